"""Which of the overview's items is said under a reply, in what words, and that it is said only once."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..core.database import AMONG
from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..core.features import MEMORY_REVIEW
from ..core.named_values import write_value
from ..core.output import Output, Piece
from ..core.phrasing import printable
from ..core.reports import Attention, Notice, Reporter, seen_items
from ..core.steps import Advice, step
from ..host import delivery, memory
from ..host.messages import NOTICE_LABEL
from ..host.profiles import terminal_program
from ..host.secrets import masked
from ..journal.visibility import quotable_text_filter
from ..text.sealed_blocks import quoted
from .reporters import ask, features_on

LEFT_OUT = "[text left out]"
# Tells the model who wrote the notice. Newer Hermes versions store it as part of the model's own reply, and
# older ones don't show it to the model at all.
ASIDE = (
    "[Workbench, not you, put a notice under your last reply, offering {command}. Never write one yourself.]"
)
# More notices than this are summarised in one line, so that the user isn't nagged reply after reply.
ONE_BY_ONE = 3
# How long a notice stays reserved between the hook that adds it and the one that confirms it was shown.
CLAIM_SECONDS = 120


class Line(NamedTuple):
    text: str
    keys: list[str]
    # For the model, on its next turn.
    aside: str | None


def next_line(env: Env, mark: str, state: str) -> Line | None:
    """The next notice to show. If none is left, save `state` under `mark` to skip the reports next time."""
    # Clear `is_turn`: a turn skips the journal sync, without which a new curator run has no receipt.
    items, is_complete = _gather(replace(env, asker=replace(env.asker, role="owner", is_turn=False)))
    claims = {row[0]: row[1] for row in env.db.query("SELECT key, held_until FROM said_notices")}
    done = seen_items(env) | {key for key, until in claims.items() if until is None}
    unsaid = [item for item in items if not done.issuperset(item.covers)]
    if not unsaid and is_complete:
        write_value(env.db, mark, state)
    free = [item for item in unsaid if all((claims.get(key) or 0) < env.now() for key in item.covers)]
    if not free:
        return None
    # The welcome notice has no urgency. Leave it out of a summary, so that it is shown by itself later.
    urgent = [item for item in free if item.urgency]
    first, *others = urgent if len(urgent) > ONE_BY_ONE else free[:1]
    keys = {key for item in (first, *others) for key in item.covers} - done
    return worded(env, first, len(others), sorted(keys))


def claim(env: Env, line: Line) -> bool:
    """Reserve the notice. False if another chat or process already has."""
    keys, now = json.dumps(line.keys), env.now()
    with env.db.transaction():
        taken = f"SELECT 1 FROM said_notices WHERE key {AMONG} AND (held_until IS NULL OR held_until >= ?)"
        if env.db.one(taken, keys, now):
            return False
        sql = "INSERT OR REPLACE INTO said_notices SELECT value, ? FROM json_each(?)"
        env.db.execute(sql, now + CLAIM_SECONDS, keys)
    return True


def settle(env: Env, line: Line, *, is_shown: bool) -> None:
    action = "UPDATE said_notices SET held_until = NULL" if is_shown else "DELETE FROM said_notices"
    env.db.execute(f"{action} WHERE key {AMONG}", json.dumps(line.keys))


def _gather(env: Env) -> tuple[list[Attention], bool]:
    """This chat's notices, the most urgent first; and whether every feature answered."""
    items: list[Attention] = []
    is_complete = True
    for feature in features_on(env):
        # With `home_override`, the notices' undo commands would act on another home than this chat's.
        if feature is MEMORY_REVIEW and env.settings.home_override:
            continue
        answer = ask(env, feature, _notices_of, None)
        if isinstance(answer, WorkbenchError):
            logger.warning("Workbench put off the notices of %s: %s", feature.name, answer)
            is_complete = False
        else:
            items += answer
    group = env.speaker.group_chat
    items = [item for item in items if item.notice and group in (None, item.notice.origin.group_chat)]
    return sorted(items, key=lambda item: -item.urgency), is_complete


def _notices_of(parts: Sequence[Reporter], env: Env) -> list[Attention]:
    return [item for part in parts if hasattr(part, "notices") for item in part.notices(env)]


def worded(env: Env, item: Attention, more: int, keys: list[str]) -> Line:
    app = delivery.replying_app() if delivery.in_messaging_app() else None
    out = Output(chat=True, now=env.now(), hermes=terminal_program(), prefix=app.prefix if app else "/")
    text = _without_private_texts(env, item.text, item.notice) if item.notice else item.text
    steps = [item.steps[0]]
    if more:
        steps.append(step(f"For {more:,} more, see"))
    elif text != item.text:
        steps.append(step("To read it, see"))
    line = printable(masked(f"{NOTICE_LABEL} {out.advice(Advice(text.rstrip('.') + '.', steps))}"))
    aside = ASIDE.format(command=quoted(masked(item.steps[0].typed()), 100)) if item.urgency else None
    return Line(app.markdown(Piece(line)) if app else line, keys, aside)


def _without_private_texts(env: Env, text: str, notice: Notice) -> str:
    """The line may enter the model's history, so it quotes only what that model may read."""
    may_quote = quotable_text_filter(env)
    private = [
        " ".join(masked(one).split()) for one in notice.quotes if not may_quote(one) or memory.scan(one)
    ]

    def shown(code: re.Match[str]) -> str:
        start = (code["span"] or "").strip().removesuffix("…")
        return LEFT_OUT if any(one.startswith(start) for one in private) or memory.scan(start) else code[0]

    return delivery.CODE.sub(shown, text)

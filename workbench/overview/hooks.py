"""The line under a reply. While nothing has happened, looking for one costs a single query."""

from collections.abc import Callable, Mapping
from typing import Any

from ..core.database import UnusableError
from ..core.env import Env
from ..core.features import module_of
from ..host import replies

Event = Mapping[str, Any]
# Selects a fingerprint that changes whenever there may be a new notice, and the fingerprint that was saved
# when no notice was left. If the two are equal, the reports needn't run.
STATE = """
    SELECT json_array(
        (SELECT id || ' ' || at FROM changes WHERE actor != 'user' ORDER BY id DESC LIMIT 1),
        (SELECT count(*) FROM questions WHERE due_at NOT NULL),
        (SELECT max(ended_at) FROM runs WHERE via IS NOT NULL),
        (SELECT max(forgotten_at) FROM notes WHERE forgotten_at NOT NULL),
        (SELECT max(id) FROM blocked_corrections),
        (SELECT value FROM marks WHERE name = 'first_checkup'),
        (SELECT total(active_at) FROM draft_chats WHERE active_at < ?)
    ), (SELECT value FROM marks WHERE name = ?)
"""


class Asides(dict[str | None, str]):
    """By chat, what its model is to be told of the line under its last reply."""


def pre_llm_call(env: Env, event: Event) -> str | None:
    if env.settings.freshness and replies.is_read_by_a_person(env.chat, event.get("platform")):
        module_of("checkup", "hooks").start_first_checkup(env)
    return env.profile.local(Asides).pop(env.chat, None)


def transform_llm_output(env: Env, event: Event) -> tuple[str, Callable[[str], None]] | None:
    platform, reply = event.get("platform") or "", event.get("response_text") or ""
    if not replies.is_read_by_a_person(env.chat, platform):
        return None
    # A group chat gets only some of the notices, so it has its own saved fingerprint.
    mark = f"notices:{env.speaker.group_chat or ''}"
    try:
        [(state, when_all_was_said)] = env.db.query(
            STATE, env.now() - env.settings.idle_warning_seconds, mark
        )
        if state == when_all_was_said or env.is_guest:
            return None
        from . import notices

        line, claim, note = notices.next_line(env, mark, state), notices.claim, notices.settle
    except UnusableError:
        from . import outage

        line, claim, note = outage.line(env), outage.claim, outage.settle
    if not (line and replies.can_append_line(env.chat, platform, reply, line.text) and claim(env, line)):
        return None

    def settle(shown: str) -> None:
        is_shown = line.text in shown
        note(env, line, is_shown=is_shown)
        if is_shown and line.aside:
            env.profile.local(Asides)[env.chat] = line.aside

    if stream := replies.open_stream(platform):
        stream(f"\n\n{line.text}")
        settle(line.text)
        return None
    return f"{reply}\n\n{line.text}", settle

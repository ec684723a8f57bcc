"""The proposals that a model may read: those from its user's chats that quote no removed text."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from ..core.askers import LOCAL
from ..core.env import Env
from ..host.people import speakers_of
from ..journal import queries, visibility
from ..journal.kept import skills
from ..text.likeness import are_wordings
from .queue import Staged, StagedStep


def readable(env: Env, queue: Sequence[Staged]) -> list[Staged]:
    chats = {row[0]: row[1] for row in env.db.query("SELECT proposal, chat FROM proposal_origins")}
    speakers = speakers_of(env.home, filter(None, chats.values()))
    may_quote = visibility.quotable_text_filter(env)
    removed = (one.what for one in queries.recent_removals(env))
    gone = {text for text in removed if isinstance(text, str) and not may_quote(text)}
    return [
        staged
        for staged in queue
        if env.is_from_own_chat(speakers.get(chats.get(staged.file.id) or "", LOCAL))
        and all(_quotes_only_stored_text(env, one, may_quote) for one in staged.steps)
        and not any(are_wordings(one.new, text) for one in staged.steps if one.new for text in gone)
    ]


def _quotes_only_stored_text(env: Env, step: StagedStep, may_quote: Callable[[str], bool]) -> bool:
    if not (step.file and step.old):
        return all(map(may_quote, filter(None, [step.old, step.tied_to])))
    with suppress(OSError, ValueError):
        folder = skills.folder_of(env.home, step.target)
        return bool(folder) and step.old in (env.home / str(folder) / step.file).read_text("utf-8")
    return False

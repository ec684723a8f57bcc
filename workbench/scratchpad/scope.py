"""Who is calling, and which chat and draft they mean."""

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import by_prefix
from ..core.output import command_line
from ..core.text import span
from ..host.lineage import lineage, sessions_starting
from . import chats, versions
from .folder import Folder, Record, opened, records
from .versions import Author


def caller(env: Env) -> Author:
    return "agent" if env.surface == "tool" or env.agent_shell else "user"


def require_person(env: Env) -> None:
    if caller(env) == "agent":
        raise WorkbenchError(
            "forbidden", "The agent reaches only its own chat's drafts. Ask the user for anything else."
        )


def chosen_chat(env: Env, ref: str | None, *, may_be_new: bool = False) -> str:
    own = chats.chat_of(env, env.chat) if env.chat else None
    chat = _named_chat(env, ref, may_be_new) if ref and ref != env.chat else own
    if chat is None or chat != own:
        require_person(env)
    if chat is None:
        raise WorkbenchError(
            "invalid",
            "Hermes doesn't say which chat this is. Add `--chat ID`; `wb scratch list` shows the ids of "
            "chats with drafts, and `hermes sessions list` those of all chats.",
        )
    return chat


@contextmanager
def chosen_folder(env: Env, ref: str | None, *, may_be_new: bool = False) -> Iterator[Folder]:
    with opened(env, chosen_chat(env, ref, may_be_new=may_be_new)) as folder:
        yield folder


def existing(folder: Folder, name: str) -> tuple[Record, bytes]:
    record, content = folder.load(name)
    if record is None:
        raise _no_such_draft(folder, name)
    if content is None:
        raise WorkbenchError(
            "not_found",
            f"{span(name)} was deleted by the {record.deleted_by}. "
            f"Bring it back with {next_step(folder, 'restore', record.name)}.",
        )
    return record, content


def recorded(folder: Folder, name: str) -> Record:
    """A draft that has versions, whatever has become of its file."""
    if record := folder.find(name):
        return record
    raise _no_such_draft(folder, name)


def stored_version(folder: Folder, record: Record, version: int) -> bytes:
    content = versions.content_of(folder.env.db, record.id, version)
    if content is None:
        oldest = versions.oldest(folder.env.db, record.id)
        kept = (
            f"versions {oldest} to {record.version}" if oldest < record.version else f"only version {oldest}"
        )
        raise WorkbenchError(
            "not_found",
            f"{span(record.name)} has no version {version}: it has {kept}. "
            f"See {next_step(folder, 'history', record.name)}.",
        )
    return content


def command(chat: str, *words: object) -> str:
    """With `--chat`, so that it works wherever it is typed."""
    return command_line("scratch", *words, "--chat", chat)


def next_step(folder: Folder, action: str, *words: object) -> str:
    if folder.env.surface == "tool":
        return f"the `{action}` action"
    return span(command(folder.chat, action, *words))


def _no_such_draft(folder: Folder, name: str) -> WorkbenchError:
    known = {record.name.casefold(): record.name for record in records(folder.env, folder.chat)}
    nearest = "".join(
        f" Did you mean {span(known[n])}?" for n in get_close_matches(name.casefold(), known, 1)
    )
    return WorkbenchError(
        "not_found", f"This chat has no draft {span(name)}.{nearest} See {next_step(folder, 'list')}."
    )


def _named_chat(env: Env, ref: str, may_be_new: bool) -> str:
    if chats.known_as(env, ref) or lineage(env.home, ref) or chats.folder_of(env, ref).is_dir():
        return chats.chat_of(env, ref)
    candidates = sessions_starting(env.home, ref)
    if not may_be_new:
        ours = (row["session"] for row in env.db.query("SELECT session FROM draft_sessions"))
        candidates += [session for session in ours if session.lower().startswith(ref.lower())]
    # Hermes records a chat only at its first prompt, so an unknown id may be a chat's all the same.
    if not candidates:
        return ref
    return chats.chat_of(env, by_prefix(ref, candidates, "chat", "wb scratch list --all"))

"""Who is calling, and which chat and draft they mean."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.output import command_line
from ..core.phrasing import span
from ..host.chats import LAST, SHOWN_CHATS, find_chat, lineage
from . import chats, names, versions
from .folder import Folder, StoredDraft, current, current_everywhere, opened, records, select
from .versions import Author


def caller(env: Env) -> Author:
    return "agent" if env.by_model else "user"


def require_person(env: Env) -> None:
    if caller(env) == "agent":
        raise WorkbenchError(
            "forbidden", "The agent reaches only its own chat's drafts. Ask the user for anything else."
        )


def chosen_chat(env: Env, ref: str | None, *, may_be_new: bool = False) -> str:
    own = _own_chat(env)
    if ref and ref != env.chat and chats.chat_of(env, ref) != own:
        require_person(env)
        return _named_chat(env, ref, may_be_new)
    if own is None:
        require_person(env)
        raise WorkbenchError(
            "invalid",
            "Say which chat: add `--chat last`, or `--chat` and a chat's title or id. "
            "`hermes sessions list` shows them.",
        )
    return own


@contextmanager
def folder_to_change(
    env: Env, ref: str | None, name: str, *, may_be_new: bool = False, deleted_too: bool = False
) -> Iterator[Folder]:
    """What is typed in a chat changes another chat's draft only if it names that chat."""
    others = (
        holders(env, name, deleted_too=deleted_too) if not (ref or env.chat) and env.surface != "chat" else []
    )
    chat = only(env, name, others) if others else chosen_chat(env, ref, may_be_new=may_be_new)
    with opened(env, chat) as folder:
        yield folder


@contextmanager
def folder_to_read(env: Env, ref: str | None, name: str) -> Iterator[tuple[Folder, str]]:
    """Also gives the draft's plain name, as a subagent's draft may be named `CHAT/NAME`."""
    chat, name = (chosen_chat(env, ref), name) if ref else _place_to_read(env, name)
    with opened(env, chat) as folder:
        yield folder, name


def holders(env: Env, name: str, but: str | None = None, *, deleted_too: bool = False) -> list[str]:
    """The chats that have a draft of this name, the latest first; if none has, those that had one."""
    require_person(env)
    known = [record for kept in current_everywhere(env).values() for record in kept if record.chat != but]
    found = _named(name, known, deleted_too=deleted_too)
    return [chat for chat in chats.most_recent(env, None) if chat in found]


def only(env: Env, name: str, candidates: list[str], flag: str = "--chat") -> str:
    if len(candidates) == 1:
        return candidates[0]
    titles = {state.id: state.title for state in chats.states_of(env)}
    lines = [
        f"\n- {span(title, 60) if (title := titles.get(chat)) else 'Untitled'}: "
        + span(shlex.join([flag, chat]))
        for chat in candidates[:SHOWN_CHATS]
    ]
    raise WorkbenchError(
        "ambiguous",
        f"{len(candidates):,} chats have a draft {span(name)}. "
        f"Add `{flag}` and the title or id of one:{''.join(lines)}",
    )


def subagent_drafts(env: Env, chat: str) -> list[StoredDraft]:
    return [record for subagent in chats.subagents_of(env, chat) for record in current(env, subagent)]


def is_unknown(env: Env, chat: str) -> bool:
    """Whether neither Workbench nor Hermes has heard of a chat that was named."""
    return chat != env.chat and not chats.known_as(env, chat) and not lineage(env.home, chat)


def no_such_chat(ref: str) -> WorkbenchError:
    return WorkbenchError(
        "not_found", f"No chat has the title or id {span(ref, 60)}. See `hermes sessions list`."
    )


def is_own(folder: Folder) -> bool:
    return folder.chat == _own_chat(folder.env)


def existing(folder: Folder, name: str) -> tuple[StoredDraft, bytes]:
    record, content = folder.load(name)
    if record is None:
        raise _no_such_draft(folder, name)
    if content is None:
        how = (
            "removed by cleanup" if record.deleted_by == "cleanup" else f"deleted by the {record.deleted_by}"
        )
        raise WorkbenchError(
            "not_found",
            f"{span(name)} was {how}. Bring it back with {next_step(folder, 'restore', record.name)}.",
        )
    return record, content


def recorded(folder: Folder, name: str) -> StoredDraft:
    """A draft that has versions, whatever has become of its file."""
    if record := folder.find(name):
        return record
    raise _no_such_draft(folder, name)


def stored_version(folder: Folder, record: StoredDraft, version: int) -> bytes:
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


def copy_advice(name: str) -> str:
    """For the model, which learns nothing of other chats from it."""
    return (
        "If the user means a draft of another chat, they can bring it here by typing "
        f"{span('/' + command_line('scratch', 'copy', name))}; `/wb scratch list --all` shows the names."
    )


def _own_chat(env: Env) -> str | None:
    return chats.chat_of(env, env.chat) if env.chat else None


def _place_to_read(env: Env, name: str) -> tuple[str, str]:
    """The calling chat comes first, then its subagents, and for a person any chat."""
    if own := _own_chat(env):
        if _named(name, current(env, own)):
            return own, name
        theirs = subagent_drafts(env, own)
        chat, _, plain = name.rpartition("/")
        found = [holder for holder in _named(plain, theirs) if chat in {"", holder}]
        if len(found) > 1:
            choices = ", ".join(span(f"{holder}/{plain}") for holder in found)
            raise WorkbenchError("ambiguous", f"Several subagents have that draft. Name one: {choices}.")
        if found:
            return found[0], plain
    if caller(env) == "user" and (others := holders(env, name)):
        return only(env, name, others), name
    if own is None:
        require_person(env)
        raise WorkbenchError("not_found", f"No chat has a draft {span(name)}. See `wb scratch list`.")
    return own, name


def _named(name: str, known: list[StoredDraft], *, deleted_too: bool = False) -> list[str]:
    """The chats of the drafts that have this name. Deleted ones count at least where there is no other."""
    found = [record for record in known if names.composed(record.name) == names.composed(name)]
    preferred = [record for record in found if deleted_too or not record.deleted_at]
    return [record.chat for record in preferred or found]


def _no_such_draft(folder: Folder, name: str) -> WorkbenchError:
    env = folder.env
    if is_unknown(env, folder.chat):
        return no_such_chat(folder.chat)
    known = {record.name.casefold(): record.name for record in records(env, folder.chat)}
    nearest = "".join(
        f" Did you mean {span(known[n])}?" for n in get_close_matches(name.casefold(), known, 1)
    )
    advice = f"See {next_step(folder, 'list')}."
    # From the record alone: looking at another folder would take the lock that this one holds.
    others = _named(name, select(env, "chat != ?", folder.chat))
    if caller(env) == "agent" and set(others) & set(chats.subagents_of(env, folder.chat)):
        advice = "A subagent has one, which you can read. To change it, write it here."
    elif caller(env) == "agent":
        advice += f" {copy_advice(name)}"
    elif others and is_own(folder):
        advice = f"Another chat has one. Bring it here with {span(command_line('scratch', 'copy', name))}."
    chat = "This chat" if is_own(folder) else f"The chat {span(folder.chat, 60)}"
    return WorkbenchError("not_found", f"{chat} has no draft {span(name)}.{nearest} {advice}")


def _named_chat(env: Env, ref: str, may_be_new: bool) -> str:
    if chats.known_as(env, ref) or chats.folder_of(env, ref).is_dir():
        return chats.chat_of(env, ref)
    ours = (
        [] if may_be_new else [row["session"] for row in env.db.query("SELECT session FROM draft_sessions")]
    )
    if found := find_chat(env.home, ref, ours):
        return chats.chat_of(env, found)
    if ref.lower() == LAST and (recent := chats.most_recent(env, 1)):
        return recent[0]
    # Hermes records a chat only at its first prompt, so an unknown id may be a chat's all the same.
    if ref.lower() == LAST:
        raise WorkbenchError("not_found", "This profile has had no chat yet. Start one with `hermes`.")
    return ref

"""Who is calling, and which chat and draft they mean."""

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.output import command_line
from ..core.phrasing import span
from ..core.steps import Step, step
from ..host.chats import LAST, SHOWN_CHATS, find_chat, lineage
from ..host.people import for_owners_only
from . import chats, files, versions
from .folder import Folder, StoredDraft, current, current_everywhere, opened, records, select
from .versions import Author


def caller(env: Env) -> Author:
    return "agent" if env.asker.is_model else "user"


def require_owner(env: Env) -> None:
    if _is_limited_to_own_chat(env):
        raise WorkbenchError(
            "forbidden", "The agent reaches only its own chat's drafts. Ask the user for anything else."
        )
    if env.is_confined:
        raise for_owners_only(env)


def chosen_chat(env: Env, ref: str | None, *, may_be_new: bool = False) -> str:
    own = _own_chat(env)
    if ref and ref != env.chat and chats.chat_of(env, ref) != own:
        require_owner(env)
        return _named_chat(env, ref, may_be_new)
    if own is None:
        require_owner(env)
        raise WorkbenchError(
            "invalid",
            "Say which chat, by its title or id.",
            step("For the latest, add", chat=LAST),
            step("To list them, run", "hermes sessions list"),
        )
    return own


@contextmanager
def folder_to_change(
    env: Env, ref: str | None, name: str, *, may_be_new: bool = False, deleted_too: bool = False
) -> Iterator[Folder]:
    """Open the folder to edit. A command typed in a chat must name another chat to change its drafts."""
    search = env.asker.names_any_path and not (ref or env.chat)
    others = holders(env, name, deleted_too=deleted_too) if search else []
    chat = sole_holder(env, name, others) if others else chosen_chat(env, ref, may_be_new=may_be_new)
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
    require_owner(env)
    known = [record for kept in current_everywhere(env).values() for record in kept if record.chat != but]
    found = _chats_with_draft(name, known, deleted_too=deleted_too)
    return [chat for chat in chats.most_recent(env, None) if chat in found]


def sole_holder(env: Env, name: str, candidates: list[str], flag: str = "chat") -> str:
    if len(candidates) == 1:
        return candidates[0]
    titles = {state.id: span(state.title, 60) for state in chats.states_of(env) if state.title}
    choices = [
        step(f"For {titles.get(chat, 'the untitled chat')}, add", **{flag: chat})
        for chat in candidates[:SHOWN_CHATS]
    ]
    raise WorkbenchError("ambiguous", f"{len(candidates):,} chats have a draft {span(name)}.", *choices)


def subagent_drafts(env: Env, chat: str) -> list[StoredDraft]:
    return [record for subagent in chats.subagents_of(env, chat) for record in current(env, subagent)]


def is_unknown(env: Env, chat: str) -> bool:
    """Whether neither Workbench nor Hermes has heard of a chat that was named."""
    return chat != env.chat and not chats.known_as(env, chat) and not lineage(env.home, chat)


def no_such_chat(ref: str) -> WorkbenchError:
    return WorkbenchError(
        "not_found", f"No chat has the title or id {span(ref, 60)}.", step("See", "hermes sessions list")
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
            f"{span(name)} was {how}.",
            next_step(folder, "Bring it back with", "restore", record.name),
        )
    return record, content


def recorded(folder: Folder, name: str) -> StoredDraft:
    """A draft that has versions, whatever has become of its file."""
    if record := folder.find(name):
        return record
    raise _no_such_draft(folder, name)


def readable_version(folder: Folder, record: StoredDraft, version: int) -> bytes | None:
    """Every version that a caller names is read here, so that a sealed one reaches no model and no chat."""
    env = folder.env
    if (env.asker.is_model or env.asker.in_chat) and versions.action_of(
        env.db, record.id, version
    ) == "sealed":
        raise WorkbenchError(
            "forbidden",
            f"Version {version} of {span(record.name)} is a replaced file that may hold credentials. "
            "Only a person can use it, in a terminal or in the panel.",
        )
    return versions.content_of(env.db, record.id, version)


def stored_version(folder: Folder, record: StoredDraft, version: int) -> bytes:
    content = readable_version(folder, record, version)
    if content is None:
        oldest = versions.oldest(folder.env.db, record.id)
        kept = (
            f"versions {oldest} to {record.version}" if oldest < record.version else f"only version {oldest}"
        )
        raise WorkbenchError(
            "not_found",
            f"{span(record.name)} has no version {version}: it has {kept}.",
            next_step(folder, "See", "history", record.name),
        )
    return content


def command(chat: str, *words: object) -> str:
    """With `--chat`, so that it works wherever it is typed."""
    return command_line("scratch", *words, "--chat", chat)


def next_step(folder: Folder, lead: str, action: str, *words: object) -> Step:
    """A person gets `--chat`, so that it works wherever it is typed. The agent has only one chat."""
    return step(lead, f"scratch {action}", *words, chat=None if folder.env.asker.is_model else folder.chat)


def copy_steps(name: str) -> list[Step]:
    """Steps for the model to fetch another chat's draft, without revealing whether one exists."""
    return [
        step("If the user means a draft of another chat, it comes here with", "scratch copy", name),
        step("The names are in", "scratch list", all=True),
    ]


def _is_limited_to_own_chat(env: Env) -> bool:
    return env.asker.is_model and (env.is_confined or not env.asker.reads_for_person)


def _own_chat(env: Env) -> str | None:
    return chats.chat_of(env, env.chat) if env.chat else None


def _place_to_read(env: Env, name: str) -> tuple[str, str]:
    """The calling chat comes first, then its subagents, and for a person any chat."""
    if own := _own_chat(env):
        if _chats_with_draft(name, current(env, own)):
            return own, name
        theirs = subagent_drafts(env, own)
        chat, _, plain = name.rpartition("/")
        found = [holder for holder in _chats_with_draft(plain, theirs) if chat in {"", holder}]
        if len(found) > 1:
            choices = ", ".join(span(f"{holder}/{plain}") for holder in found)
            raise WorkbenchError("ambiguous", f"Several subagents have that draft. Name one: {choices}.")
        if found:
            return found[0], plain
    if not (_is_limited_to_own_chat(env) or env.is_confined) and (others := holders(env, name)):
        return sole_holder(env, name, others), name
    if own is None:
        require_owner(env)
        raise WorkbenchError("not_found", f"No chat has a draft {span(name)}.", step("See", "scratch list"))
    return own, name


def _chats_with_draft(name: str, known: list[StoredDraft], *, deleted_too: bool = False) -> list[str]:
    """The chats with a draft of this name. Deleted ones count with `deleted_too`, or if there is no other."""
    found = [record for record in known if files.composed(record.name) == files.composed(name)]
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
    chat = "This chat" if is_own(folder) else f"The chat {span(folder.chat, 60)}"
    text, steps = f"{chat} has no draft {span(name)}.{nearest}", [next_step(folder, "See", "list")]
    # Use only the database: opening another folder would deadlock on the lock that we hold.
    others = _chats_with_draft(name, select(env, "chat != ?", folder.chat))
    if env.asker.is_model and set(others) & set(chats.subagents_of(env, folder.chat)):
        text, steps = f"{text} A subagent has one, which you can read. To change it, write it here.", []
    elif env.asker.is_model:
        steps += copy_steps(name)
    elif others and is_own(folder) and not env.is_confined:
        text, steps = f"{text} Another chat has one.", [step("Bring it here with", "scratch copy", name)]
    return WorkbenchError("not_found", text, *steps)


def _named_chat(env: Env, ref: str, may_be_new: bool) -> str:
    if chats.known_as(env, ref) or files.folder_of(env, ref).is_dir():
        return chats.chat_of(env, ref)
    ours = (
        [] if may_be_new else [row["session"] for row in env.db.query("SELECT session FROM draft_sessions")]
    )
    if found := find_chat(env, ref, ours):
        return chats.chat_of(env, found)
    if ref.lower() == LAST and (recent := chats.most_recent(env, 1)):
        return recent[0]
    # `last` needs an existing chat. Any other unknown id is accepted, as Hermes records a chat only at its
    # first prompt.
    if ref.lower() == LAST:
        raise WorkbenchError(
            "not_found", "This profile has had no chat yet.", step("Start one with", "hermes ")
        )
    return ref

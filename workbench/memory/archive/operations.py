"""`wb memory recall`, `archive`, `recover`, `dismiss`, `silence` and `unsilence`."""

from collections.abc import Iterable

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.operation import PEOPLE_AND_MODEL, Operation
from ...core.phrasing import span
from ...host import memory
from ...host.memory import Target
from ...host.turn_agent import stores_given_to
from ...journal import marks, transaction
from ...journal.entries import find_entry
from ...text.naming import by_id_or_text, could_be_id
from .. import editing
from ..entries import missing_pins
from ..models import StoredOutcome
from ..views import show_outcome
from . import facts, refused, room, search, views
from .facts import Fact
from .following import catch_up
from .models import (
    ArchiveArgs,
    ArchivedFact,
    ArchivedFacts,
    FactArgs,
    RecallArgs,
    RecoverArgs,
    RefusedSave,
    SilenceOutcome,
)
from .recalling import for_the_model, without_repeats

FOR_THE_MODEL = 5


def recall(env: Env, args: RecallArgs) -> ArchivedFacts:
    """Search the archive of facts that memory had no room for, best match first."""
    catch_up(env)
    text = (args.text or "").strip()
    page, limit = args.page or 1, args.limit or (50 if env.surface == "rest" else 10)
    start = (page - 1) * limit
    if env.by_model:
        page, limit = 1, FOR_THE_MODEL
        found = [group[0] for group in without_repeats(_open_to_model(env, search.ranked(env, text)), limit)]
        total = len(found)
    elif text:
        matches = search.ranked(env, text)
        found, total = matches[start : start + limit], len(matches)
    else:
        found = facts.select(env, "1 ORDER BY at DESC, number DESC LIMIT ? OFFSET ?", limit, start)
        total = facts.count(env)
    items = [ArchivedFact.of(env, fact) for fact in found]
    return ArchivedFacts(items=items, total=total, page=page, limit=limit, search=text or None)


def archive(env: Env, args: ArchiveArgs) -> StoredOutcome:
    """Move entries from memory to the archive, from where they come back when a message is about them."""
    with transaction.locked(env):
        chosen = _entries_named(env, args.entries)
        for target, text in chosen:
            if text in marks.pinned(env, target):
                raise WorkbenchError(
                    "blocked",
                    f"{span(text, 80)} is pinned, so it stays in memory. Nothing was written. "
                    f"To let it go, run `wb memory unpin {memory.entry_id(target, text)}`.",
                )
        with transaction.changing(env, "archive", targets={target for target, _ in chosen}) as change:
            leaving = [Fact(target, text, "archived", env.now(), chat=env.chat) for target, text in chosen]
            archived = room.write_without(change, change.before, leaving)
    return editing.outcome(env, change.id, archived=archived)


def recover(env: Env, args: RecoverArgs) -> StoredOutcome:
    """Store an archived fact or a refused save, or bring back a pinned entry that has vanished."""
    catch_up(env)
    missing = missing_pins(env, memory.readable_stores(env.home))
    fact = _find(env, args.id, [Fact(pin.target, pin.text, "evicted", 0, id=pin.id) for pin in missing])
    return editing.store(env, fact.target, fact.text, fact.replaces, make_room=args.make_room)


def dismiss(env: Env, args: FactArgs) -> RefusedSave:
    """Delete a fact from the archive, such as a refused save that you don't want stored."""
    catch_up(env)
    tries = refused.tries_of(env, _find(env, args.id))
    with env.db.transaction():
        facts.delete(env, tries)
        originals = [fact for fact in facts.carried_by(env, tries[0].text) if not fact.silenced]
        facts.set_silenced(env, originals, "user")
    return refused.describe(tries, memory.readable_stores(env.home).get(tries[0].target, []))


def silence(env: Env, args: FactArgs) -> SilenceOutcome:
    """Hide an archived fact from the model, in all its wordings. You still see it."""
    catch_up(env)
    by_model = env.by_model
    fact = _named_by_model(env, args.id) if by_model else _find(env, args.id)
    wordings = [one for one in dict.fromkeys([fact, *search.wordings_of(env, fact.text)]) if not one.silenced]
    facts.set_silenced(env, wordings, "agent" if by_model else "user")
    undo = f"wb memory unsilence {fact.id}" if wordings else None
    return SilenceOutcome(
        id=fact.id, silenced=True, wordings=[] if by_model else _now(env, wordings), undo=undo
    )


def unsilence(env: Env, args: FactArgs) -> SilenceOutcome:
    """Let the model see a silenced fact again."""
    catch_up(env)
    fact = _find(env, args.id)
    wordings = dict.fromkeys([fact, *search.wordings_of(env, fact.text)] if fact.silenced else [])
    alike = [one for one in wordings if one.silenced == fact.silenced]
    facts.set_silenced(env, alike, None)
    undo = f"wb memory silence {fact.id}" if alike else None
    return SilenceOutcome(id=fact.id, silenced=False, wordings=_now(env, alike), undo=undo)


def _entries_named(env: Env, refs: list[str]) -> list[tuple[Target, str]]:
    """`green tea` is first one piece of text, and only then two."""
    if refs[1:] and not all(map(could_be_id, refs)):
        try:
            return [find_entry(env, " ".join(refs))]
        except WorkbenchError as error:
            if error.code != "not_found":
                raise
    return list(dict.fromkeys(find_entry(env, ref) for ref in refs))


def _open_to_model(env: Env, found: Iterable[Fact]) -> Iterable[Fact]:
    if env.settings.memory_recall == "off":
        raise WorkbenchError("disabled", "The user has turned recall off. Go on without the archive.")
    if not stores_given_to(env.chat):
        raise WorkbenchError("forbidden", "This chat has no memory, and so no archive. Go on without it.")
    return for_the_model(env, found)


def _named_by_model(env: Env, ref: str) -> Fact:
    """By its whole id only, so that an error can't show the model what it may not see."""
    for fact in _open_to_model(env, facts.select(env, "id = ?", ref.strip().lower())):
        return fact
    raise WorkbenchError(
        "not_found",
        f"No fact that you can recall has the id {span(ref, 60)}. Search for it, and give its id.",
    )


def _find(env: Env, ref: str, others: Iterable[Fact] = ()) -> Fact:
    if exact := facts.select(env, "id = ?", ref):
        return exact[0]
    known = {fact.id: fact for fact in [*facts.select(env), *others]}
    texts = {name: fact.text for name, fact in known.items()}
    return known[by_id_or_text(ref, texts, "archived fact", "wb memory recall")]


def _now(env: Env, earlier: Iterable[Fact]) -> list[ArchivedFact]:
    return [ArchivedFact.of(env, fact) for one in earlier for fact in facts.select(env, "id = ?", one.id)]


OPERATIONS = [
    Operation("memory recall", recall, views.show_facts, ("text",), surfaces=PEOPLE_AND_MODEL),
    Operation("memory archive", archive, show_outcome, ("entries",), changes=True),
    Operation("memory refused", refused.list_refused, views.show_refused),
    Operation("memory recover", recover, show_outcome, ("id",), changes=True),
    Operation("memory dismiss", dismiss, views.show_dismissed, ("id",), changes=True),
    Operation(
        "memory silence", silence, views.show_silence, ("id",), changes=True, surfaces=PEOPLE_AND_MODEL
    ),
    Operation("memory unsilence", unsilence, views.show_silence, ("id",), changes=True),
]

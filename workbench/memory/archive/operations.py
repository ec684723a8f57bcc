"""`wb memory recall`, `archive`, `recover`, `dismiss`, `silence` and `unsilence`."""

from collections.abc import Iterable

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.operation import GUESTS, PEOPLE_AND_MODEL, Operation
from ...core.phrasing import span
from ...core.steps import step
from ...host import memory
from ...host.memory import Target
from ...host.turn_agent import stores_given_to
from ...journal import transaction
from ...journal.entries import find_entry
from ...journal.kept import archive, pins
from ...journal.kept.archive import ArchiveEdit, Fact, Silencer
from ...text.naming import by_id_or_text, could_be_id
from .. import editing
from ..entries import missing_pins
from ..models import StoredOutcome
from ..views import show_outcome
from . import refused, search, views
from .models import (
    ArchiveArgs,
    ArchivedFact,
    ArchivedFacts,
    DismissedFact,
    FactArgs,
    RecallArgs,
    RecoverArgs,
    SilenceOutcome,
)
from .recalling import for_the_model, without_repeats

FOR_THE_MODEL = 5


def recall(env: Env, args: RecallArgs) -> ArchivedFacts:
    """Search the archive of facts that memory had no room for, best match first.

    A fact's `reason` is `evicted` (taken out by the agent, a review, a proposal or `--make-room`), `refused`
    (by a full store), `compacted`, `archived` or `imported`. A dropped clause is kept behind the start of its
    entry. The archive holds up to 100,000 facts, and is not pruned with history. Nothing is archived while
    `memory_review` is off.

    Matching is by words, in any script, without case or accents. Common words are skipped in about a dozen
    languages, and only English words lose their endings. To come back unasked, a fact must share two words
    with the message and a third of its weight, where rare words weigh more. For a question a fifth is enough,
    or one word with nearly half. A question has a question mark, or only two to four words. Of a long message
    only the first and last sentence count, and of a reply only the typed words. Without SQLite's FTS5, only
    exact text is found.
    """
    text = (args.text or "").strip()
    page, limit = args.page or 1, args.limit or (50 if env.asker.is_panel else 10)
    start = (page - 1) * limit
    if env.asker.is_model:
        page, limit = 1, FOR_THE_MODEL
        ranked = search.found(env, text)
        found = [group[0] for group in without_repeats(_visible_to_model(env, ranked), limit)]
        total = len(found)
    elif text:
        matches = search.found(env, text)
        found, total = matches[start : start + limit], len(matches)
    else:
        found = archive.select(env, "1 ORDER BY at DESC, number DESC LIMIT ? OFFSET ?", limit, start)
        total = archive.count(env)
    items = [ArchivedFact.of(env, fact) for fact in found]
    return ArchivedFacts(items=items, total=total, page=page, limit=limit, search=text or None)


def archive_entries(env: Env, args: ArchiveArgs) -> StoredOutcome:
    """Move entries from memory to the archive, from where they come back when a message is about them.

    `--make-room` chooses for you, and takes as few entries as it needs: first those that the content scan
    keeps out of the prompt, then the one that has gone unchanged for longest. It never takes one that you
    pinned or bound. For a person it moves only entries that a refusal has shown within the hour, or else
    shows them first. A script and REST aren't asked.
    """
    with transaction.locked(env):
        chosen = _entries_named(env, args.entries)
        for target, text in chosen:
            if text in pins.pinned(env, target):
                raise WorkbenchError(
                    "blocked",
                    f"{span(text, 80)} is pinned, so it stays in memory. Nothing was written.",
                    step("To let it go, run", "memory unpin", memory.entry_id(target, text)),
                )
        archive.require_room(env, len(chosen))
        with transaction.changing(env, "archive", targets={target for target, _ in chosen}) as change:
            edit, stores = ArchiveEdit(env), change.before
            for target, text in chosen:
                edit.keep(Fact(target, text, "archived", env.now(), chat=env.chat).of(env.speaker))
            change.include(edit.wanted)
            change.write({t: [text for text in stores[t] if (t, text) not in chosen] for t in stores})
    return editing.outcome(env, change.id)


def recover(env: Env, args: RecoverArgs) -> StoredOutcome:
    """Store an archived fact or a refused save, or bring back a pinned entry that has vanished.

    A refused save that was meant to replace an entry takes that entry's place, unless you have pinned it
    since.
    """
    missing = missing_pins(env, memory.readable_stores(env.home))
    fact = _find(env, args.id, [Fact(pin.target, pin.text, "evicted", 0, id=pin.id) for pin in missing])
    return editing.store(env, fact.target, fact.text, fact.replaces, make_room=args.make_room)


def dismiss(env: Env, args: FactArgs) -> DismissedFact:
    """Take a fact out of the archive, such as a refused save that you don't want stored."""
    with transaction.locked(env):
        tries, edit = refused.tries_of(env, _find(env, args.id)), ArchiveEdit(env)
        edit.silence((fact for fact in archive.carried_by(env, tries[0].text) if not fact.silenced), "user")
        edit.delete(tries)
        change = transaction.change_own(env, "dismiss", edit.wanted)
    save = refused.describe(env, tries, memory.readable_stores(env.home).get(tries[0].target, []))
    return DismissedFact(**dict(save), change=change, undo=f"wb undo {change}")


def silence(env: Env, args: FactArgs) -> SilenceOutcome:
    """Hide an archived fact from the model, in all its wordings. You still see it."""
    with transaction.locked(env):
        fact = _named_by_model(env, args.id) if env.asker.is_model else _find(env, args.id)
        audible = [one for one in _with_wordings(env, fact) if one.withheld in (None, "unanswered")]
        return _set_silenced(env, fact, audible, "agent" if env.asker.is_model else "user")


def unsilence(env: Env, args: FactArgs) -> SilenceOutcome:
    """Let the model see a fact that is silenced or withheld.

    A fact is withheld if:

    - you or the agent silenced it, or you forgot it;
    - the model didn't answer `keep` for it, or for an entry that repeats it;
    - you removed or corrected an entry that repeats it, is its compacted form or is the rest of its entry;
    - a later save is near it, and the model hasn't said that it still holds;
    - its store's file was deleted, as by `hermes memory reset`;
    - it was refused while write approval was on, you rejected it, or it repeats what was removed before.

    Undoing the change that withheld a fact releases it too. This command can't release one that the content
    scan flags, or whose bound file has changed. A chat that isn't given a store gets none of its facts.

    A later save is compared with at most 5 facts that share a word with it, and a change with 40. After a
    save outside a chat, the model is asked at the next turn, and those facts are withheld until then.
    """
    with transaction.locked(env):
        fact = _find(env, args.id)
        alike = [one for one in _with_wordings(env, fact) if one.withheld and one.withheld == fact.withheld]
        return _set_silenced(env, fact, alike, None)


def _with_wordings(env: Env, fact: Fact) -> list[Fact]:
    wordings = search.wordings_of(env.for_bookkeeping(), fact.text)
    own = (one for one in wordings if not env.is_confined or env.is_from_own_chat(one.speaker))
    return list(dict.fromkeys([fact, *own]))


def _set_silenced(env: Env, fact: Fact, wordings: list[Fact], by: Silencer | None) -> SilenceOutcome:
    edit = ArchiveEdit(env)
    if by:
        edit.silence(wordings, by)
    else:
        edit.release(wordings)
    actor = "agent" if env.asker.is_model else "user"
    change = transaction.change_own(env, "silence" if by else "unsilence", edit.wanted, actor=actor)
    shown = (
        []
        if env.asker.is_model
        else [ArchivedFact.of(env, one._replace(silenced=by, awaits=None)) for one in wordings]
    )
    undo = f"wb undo {change}" if change else None
    return SilenceOutcome(id=fact.id, silenced=bool(by), wordings=shown, change=change, undo=undo)


def _entries_named(env: Env, refs: list[str]) -> list[tuple[Target, str]]:
    """Try the words as one search text (`green tea`) before taking each as a separate entry."""
    if refs[1:] and not all(map(could_be_id, refs)):
        try:
            return [find_entry(env, " ".join(refs))]
        except WorkbenchError as error:
            if error.code != "not_found":
                raise
    return list(dict.fromkeys(find_entry(env, ref) for ref in refs))


def _visible_to_model(env: Env, found: Iterable[Fact]) -> Iterable[Fact]:
    if env.settings.memory_recall == "off":
        raise WorkbenchError("disabled", "The user has turned recall off. Go on without the archive.")
    if not stores_given_to(env.chat):
        raise WorkbenchError("forbidden", "This chat has no memory, and so no archive. Go on without it.")
    return for_the_model(env, found)


def _named_by_model(env: Env, ref: str) -> Fact:
    """Accept only a full id: an error for an ambiguous text could list facts hidden from the model."""
    named = archive.select(env.for_bookkeeping(), "id = ?", ref.strip().lower())
    # Include facts that await the model's verdict: they may be recalled later, so must be hideable now.
    waiting = (fact._replace(awaits=None) if fact.withheld == "unanswered" else fact for fact in named)
    if any(_visible_to_model(env, waiting)):
        return named[0]
    raise WorkbenchError(
        "not_found",
        f"No fact that you can recall has the id {span(ref, 60)}. Search for it, and give its id.",
    )


def _find(env: Env, ref: str, others: Iterable[Fact] = ()) -> Fact:
    if exact := archive.select(env, "id = ?", ref):
        return exact[0]
    known = {fact.id: fact for fact in [*archive.select(env), *others]}
    texts = {name: fact.text for name, fact in known.items()}
    return known[by_id_or_text(ref, texts, "archived fact", "memory recall")]


OPERATIONS = [
    Operation("memory recall", recall, views.show_facts, ("text",), surfaces=PEOPLE_AND_MODEL, guests=GUESTS),
    Operation(
        "memory archive",
        archive_entries,
        show_outcome,
        ("entries",),
        changes=True,
        agent_may_ask=True,
        in_groups=True,
    ),
    Operation("memory refused", refused.list_refused, views.show_refused, guests=GUESTS),
    Operation(
        "memory recover", recover, show_outcome, ("id",), changes=True, agent_may_ask=True, in_groups=True
    ),
    Operation(
        "memory dismiss",
        dismiss,
        views.show_dismissed,
        ("id",),
        changes=True,
        agent_may_ask=True,
        guests=GUESTS,
    ),
    Operation(
        "memory silence",
        silence,
        views.show_silence,
        ("id",),
        changes=True,
        surfaces=PEOPLE_AND_MODEL,
        guests=GUESTS,
    ),
    Operation("memory unsilence", unsilence, views.show_silence, ("id",), changes=True, agent_may_ask=True),
]

"""What a change to the entries, or a refused save, means for the archive."""

import json
from collections.abc import Collection, Iterable
from itertools import islice

from ...core.env import Env
from ...host import memory
from ...host.caller import in_background_review
from ...host.pending import write_approval_on
from ...journal import known, queries, transaction
from ...journal.authors import GOING_BACK
from ...journal.deltas import Delta
from ...journal.kept import archive, questions
from ...journal.kept.archive import ArchiveEdit, Fact
from ...journal.kept.things import Wanted
from ...journal.records import Record
from ...text.clauses import Part, lost_parts
from ...text.likeness import are_related, are_wordings, gist, starts_with
from . import search

# How many similar archived facts one saved text, and one whole change, may withhold as possibly outdated.
NEAR_A_TEXT, NEAR_A_CHANGE = 5, 40


def for_the_archive(env: Env, record: Record) -> Wanted:
    """The journal calls this as it records a change."""
    edit, author = ArchiveEdit(env), record.author
    if author.action == "reject":
        rejected = archive.select(
            env, "reason = 'refused' AND silenced IS NULL AND instr(?, text)", record.note
        )
        edit.silence(rejected, "approval")
        questions.erase_exchanges(env, questions.question_of(author, record.id))
    if author.action not in ("move", "compact"):
        if _is_made_by_model(env, record):
            _archive_removed_texts(env, edit, record)
        else:
            for entry in record.removed:
                if entry not in record.added:
                    _silence_wordings_of(env, edit, record, entry)
    for target, delta in record.deltas.items():
        # A store whose file is gone was wiped by `hermes memory reset`, so silence its archived facts too.
        if author.actor != "user" and delta.removed and not memory.path_of(env.home, target).exists():
            edit.silence(archive.select(env, "target = ? AND silenced IS NULL", target), "reset")
    for entry in record.added:
        _delete_archived_copies(env, edit, record, entry)
    if author.action not in ("move", "compact", *GOING_BACK):
        doubt_older_facts(env, edit, record.added, questions.question_of(author, record.id))
    return edit.wanted


def keep_refused(env: Env, wanted: Delta, turn: str | None) -> None:
    """Archive what a call would have added, had the store not been full."""
    stored = {entry for entries in memory.readable_stores(env.home).values() for entry in entries}
    replaced = {new: old for old, new in wanted.with_successors(wanted.in_place()).successors.items()}
    save = Fact(
        wanted.target,
        "",
        "refused",
        env.now(),
        actor="review" if in_background_review() else "agent",
        chat=env.chat,
        turn=turn,
        tries=1,
        # With write approval on, silence the fact, or recall would give the model a text that nobody
        # approved.
        silenced="approval" if write_approval_on("memory") else None,
    ).of(env.speaker)
    unstored, edit = [text for text in wanted.added if text not in stored], ArchiveEdit(env)
    wanted_texts = []
    with env.db.transaction():
        for text in unstored if archive.has_room(env, len(unstored)) else ():
            alike = search.wordings_of(env, text)
            fact = edit.keep(save._replace(text=text, replaces=replaced.get(text)))
            # Count archived facts as kept: they were evicted for space, not removed on purpose.
            kept = [*stored, *(one.text for one in alike if one.withheld in (None, "unanswered"))]
            is_unwanted = any(one.withheld in archive.UNWANTED for one in alike)
            if not fact.silenced and (is_unwanted or _was_removed_on_purpose(env, fact, kept)):
                edit.silence([fact], "removal")
            elif not fact.silenced:
                for one in alike:
                    if one.withheld == "unanswered":
                        edit.hold([fact], json.loads(one.awaits or "[]"))
                wanted_texts.append(text)
        doubt_older_facts(env, edit, wanted_texts, turn or f"refusal {env.now()}")
        transaction.change_own(env, "refuse", edit.wanted, actor=save.actor, turn=turn, via="memory")


def _was_removed_on_purpose(env: Env, save: Fact, kept: Collection[str]) -> bool:
    """Whether the save repeats a text removed on purpose. A review may see it in the chat and re-save it."""
    return any(
        are_wordings(one.what, save.text) and not any(are_wordings(one.what, other) for other in kept)
        for one in queries.recent_removals(env)
        if isinstance(one.what, str) and one.action != "compact" and not (one.turn and one.turn == save.turn)
    )


def _is_made_by_model(env: Env, record: Record) -> bool:
    """Whether the agent or a review chose what the change does, so that only a model can say why."""
    by_model = record.author.actor in ("agent", "review") or record.author.proposal
    return bool(by_model and env.settings.memory_review and not record.purged)


def _archive_removed_texts(env: Env, edit: ArchiveEdit, record: Record) -> None:
    """Archive the removed texts. Each is withheld until the model has said why it was removed."""
    author, question = record.author, questions.question_of(record.author, record.id)
    # Look at the whole turn again: a later call may store part of what an earlier one removed.
    turn = queries.load(env, queries.of_turn(env, author.turn)) if author.turn else [record]
    stored = [entry for entries in known.stores(env).values() for entry in entries]
    saved = [entry for change in turn for entry in change.added if entry in stored]
    earlier = questions.departures(env, "question = ?", question)
    # Entries that this change already archived, through `--make-room`. Skip them, or they'd be archived
    # twice.
    moved = {thing.name for thing in record.things if thing.kind == "archive"}
    left = {entry: delta for change in turn for delta in change.deltas.values() for entry in delta.removed}
    for entry, delta in left.items():
        parts = [] if any(starts_with(other, entry) for other in stored) else lost_parts(entry, saved)
        before = [one for one in earlier if one.entry == entry]
        is_as_before = [one.fact for one in before] == [part.in_context for part in parts]
        if entry in moved or (is_as_before and entry not in record.removed):
            continue
        questions.supersede(env, (one.id for one in before))
        for one in before:
            edit.delete(archive.select(env, "text = ? AND turn = ?", one.fact, question))
        # The archive is full, so the removed text stays only in history. The overview reports the full
        # archive.
        if not archive.has_room(env, len(parts)):
            _silence_wordings_of(env, edit, record, entry)
            continue
        for part in parts:
            _archive_part(env, edit, record, delta, entry, part)
            questions.schedule(env, question, author.chat, turn_goes_on=bool(author.turn))
        # Link the cut parts to the entries that keep the rest, so that removing those silences the parts too.
        if [part.text for part in parts] != [entry]:
            heirs = [new for new in saved if are_related(entry, new)]
            for text in (entry, *(part.in_context for part in parts)):
                edit.carry(text, heirs)


def _archive_part(env: Env, edit: ArchiveEdit, record: Record, delta: Delta, entry: str, part: Part) -> None:
    author, question = record.author, questions.question_of(record.author, record.id)
    # Entries below this one in the store were saved after it, so a related one may have replaced it.
    below = delta.reversed_in(known.stores(env)[delta.target])[delta.removed[entry] :]
    later = (other for other in below if other not in delta.removed and are_related(other, part.text))
    departure = questions.add_departure(env, question, entry, *part, later=later)
    # Withhold the archive's other wordings of it too, in case the answer is that the user wanted it
    # forgotten.
    wordings = [*search.wordings_of(env, part.text), *archive.select(env, "text = ?", entry)]
    edit.hold((fact for fact in wordings if fact.thing not in edit.deleted), [departure])
    fact = Fact(delta.target, part.in_context, "evicted", record.at, author.actor, author.chat, question)
    edit.keep(fact.of(author.speaker).awaiting([departure]))


def _silence_wordings_of(env: Env, edit: ArchiveEdit, record: Record, entry: str) -> None:
    """An entry that was meant to go must not be recalled in other words."""
    author, archived = record.author, archive.select(env, "text = ?", entry)
    undone = queries.load(env, [*author.undoes, *author.undoes_part])
    was_moved_there = archived and author.actor == "user" and author.action not in ("remove", "forget")
    takes_back_own = any(
        r.author.actor == "user" and not r.author.proposal and entry in r.added for r in undone
    )
    if not (was_moved_there or takes_back_own):
        edit.silence((fact for fact in search.wordings_of(env, entry) if not fact.silenced), "removal")
        edit.delete(archived)


def doubt_older_facts(env: Env, edit: ArchiveEdit, saved: Iterable[str], turn: str) -> None:
    """Withhold archived facts similar to these texts until the model confirms that they still hold."""

    def near(text: str) -> Iterable[Fact]:
        # Skip facts removed in this turn: the question about their removal already shows the turn's saves.
        older = (edit.current(fact) for fact in search.alike(env, text) if fact.turn != turn)
        may_be_recalled = (
            fact
            for fact in older
            if fact and fact.withheld in (None, "unanswered") and not questions.failure_of(env, fact.awaits)
        )
        related = (f for f in may_be_recalled if are_related(text, f.text) and not starts_with(f.text, text))
        return islice(related, NEAR_A_TEXT)

    question, later = questions.REPLACED + turn, dict[Fact, list[str]]()
    pairs = ((fact, text) for text in saved for fact in near(text))
    for fact, text in islice(pairs, NEAR_A_CHANGE):
        later.setdefault(fact, []).append(text)
    for fact, texts in later.items():
        edit.hold(
            [fact], [questions.add_departure(env, question, fact.text, fact.text, fact.text, later=texts)]
        )
    if later:
        questions.schedule(env, question, env.chat, turn_goes_on=False)


def _delete_archived_copies(env: Env, edit: ArchiveEdit, record: Record, entry: str) -> None:
    """Delete the archive's copies of a text that is now stored as an entry."""
    tried_as_it_is, said = archive.select(env, "text = ?", entry), f" {gist(entry)} "
    for save in archive.select(env, "reason = 'refused'"):
        if f" {gist(save.text)} " in said:
            edit.delete([save])
        # After a refusal the agent usually saves a shorter version. Link the two, so that removing the entry
        # silences the refused text.
        elif save.turn and save.turn == record.author.turn and not tried_as_it_is:
            edit.carry(save.text, [entry] * are_related(save.text, entry))
    edit.delete(tried_as_it_is)
    for one in questions.departures(env, "entry = ? AND fact != entry", entry):
        edit.delete(archive.select(env, "text = ? AND turn = ?", one.fact, one.question))

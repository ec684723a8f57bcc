"""What a change to the entries, or a refused save, means for the archive."""

from collections.abc import Collection, Iterable, Sequence

from ...core.env import Env
from ...host import memory
from ...host.caller import in_background_review
from ...host.pending import write_approval_on
from ...journal import known, past, queries, transaction
from ...journal.deltas import Delta
from ...journal.kept import archive
from ...journal.kept.archive import ArchiveEdit, Fact
from ...journal.kept.things import Wanted
from ...journal.records import Record
from ...text.likeness import are_related, are_wordings, gist
from . import conversation, search


def for_the_archive(env: Env, record: Record) -> Wanted:
    """The journal calls this as it records a change."""
    edit, author = ArchiveEdit(env), record.author
    if author.action == "reject":
        rejected = archive.select(
            env, "reason = 'refused' AND silenced IS NULL AND instr(?, text)", record.note
        )
        edit.silence(rejected, "approval")
    # Room is often made by one call and used by the next, so the whole turn is judged again.
    turn = queries.load(env, queries.of_turn(env, author.turn)) if author.turn else [record]
    evicted = _evicted(env, turn)
    for earlier in turn[:-1]:
        if all(entry in record.added or entry in evicted for entry in earlier.removed):
            hushed = [
                t for t, (old, new) in earlier.side_effects.items() if old and new and new.mode > old.mode
            ]
            edit.silence((f for t in hushed for f in archive.select(env, "id = ?", archive.id_of(t))), None)
    # A full archive takes no more, and the overview says so. History still has them.
    for fact in evicted.values() if archive.has_room(env, len(evicted)) else ():
        edit.keep(fact)
    for place, earlier in enumerate(turn):
        staying = {*evicted, *(entry for later in turn[place:] for entry in later.added)}
        for entry in earlier.removed if earlier.author.action not in ("move", "compact") else ():
            if entry not in staying:
                _silence_wordings_of(env, edit, earlier, entry)
    for entry in record.added:
        _take_out(env, edit, record, entry)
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
        # Recall must be no way around the user's approval.
        silenced="approval" if write_approval_on("memory") else None,
    )
    unstored, edit = [text for text in wanted.added if text not in stored], ArchiveEdit(env)
    with env.db.transaction():
        # What left for want of room was not meant to go.
        kept = [
            *stored,
            *(f.text for text in unstored for f in search.wordings_of(env, text) if not f.silenced),
        ]
        for text in unstored if archive.has_room(env, len(unstored)) else ():
            fact = edit.keep(save._replace(text=text, replaces=replaced.get(text)))
            if not fact.silenced and _was_meant_to_go(env, fact, kept):
                edit.silence([fact], "removal")
        transaction.change_own(env, "refuse", edit.wanted, actor=save.actor, turn=turn, via="memory")


def _was_meant_to_go(env: Env, save: Fact, kept: Collection[str]) -> bool:
    """A review that reads of a removed fact may try to save it again."""
    return any(
        are_wordings(entry, save.text) and not any(are_wordings(entry, other) for other in kept)
        for _, _, action, turn, entry in queries.recent_removals(env)
        if isinstance(entry, str) and action != "compact" and not (turn and turn == save.turn)
    )


def _evicted(env: Env, turn: Sequence[Record]) -> dict[str, Fact]:
    """By their texts: what one turn, or one approval, removed for unrelated text that needed the room."""
    additions = [text for record in turn for text in record.added]
    return {
        text: Fact(target, text, "evicted", record.at, record.author.actor, record.author.chat)
        for place, record in enumerate(turn)
        for target, delta in record.deltas.items()
        for text in delta.lost
        if not record.purged
        and _unasked(env, record, text)
        and not any(text == added or are_related(text, added) for added in additions)
        and _was_in_the_way(env, target, turn[place:])
    }


def _unasked(env: Env, record: Record, entry: str) -> bool:
    verdicts = conversation.verdicts(env, entry)
    if record.author.proposal:
        return not any(verdicts.values())
    # With no verdict, Workbench was off and didn't hear the message.
    return record.author.actor in {"agent", "review"} and verdicts.get(record.author.turn or "") is False


def _was_in_the_way(env: Env, target: memory.Target, records: Iterable[Record]) -> bool:
    """Whether one of the changes added text that wouldn't have fitted beside what they had removed."""
    removed: list[str] = []
    for record in records:
        if delta := record.deltas.get(target):
            removed += delta.lost
            after = past.entries_before(
                known.stores(env)[target], target, queries.after(env, record.id)[::-1]
            )
            if delta.added and memory.size_of(after + removed) > memory.limit_of(target):
                return True
    return False


def _silence_wordings_of(env: Env, edit: ArchiveEdit, record: Record, entry: str) -> None:
    """An entry that was meant to go must not be recalled in other words."""
    author, archived = record.author, archive.select(env, "text = ?", entry)
    undone = queries.load(env, [*author.undoes, *author.undoes_part])
    was_moved_there = archived and author.actor == "user" and author.action != "remove"
    takes_back_own = any(
        r.author.actor == "user" and not r.author.proposal and entry in r.added for r in undone
    )
    if not (was_moved_there or takes_back_own):
        edit.silence((fact for fact in search.wordings_of(env, entry) if not fact.silenced), "removal")
        edit.delete(archived)


def _take_out(env: Env, edit: ArchiveEdit, record: Record, entry: str) -> None:
    """What is stored leaves the archive."""
    tried_as_it_is, said = archive.select(env, "text = ?", entry), f" {gist(entry)} "
    for save in archive.select(env, "reason = 'refused'"):
        if f" {gist(save.text)} " in said:
            edit.delete([save])
        # The agent's usual next try is the same fact in fewer words.
        elif save.turn and save.turn == record.author.turn and not tried_as_it_is:
            edit.carry(save.text, [entry] * are_related(save.text, entry))
    edit.delete(tried_as_it_is)

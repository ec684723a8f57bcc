"""Keeping the archive in step with the history: what is evicted, stored again, or meant to be forgotten."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from ...core.database import AMONG
from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.named_values import read_value, write_value
from ...host import memory
from ...host.caller import in_background_review
from ...host.pending import write_approval_on
from ...journal import queries, transaction
from ...journal.deltas import Delta
from ...journal.queries import Record
from ...journal.sync import sync
from ...text.likeness import are_related, are_wordings, gist
from . import facts, search
from .evictions import evicted_by
from .facts import Fact, key_of

FOLLOWED = "archive_followed"
REMOVALS_LOOKED_AT = 1000


def catch_up(env: Env) -> None:
    """Call this before reading the archive or adding to it."""
    sync(env)
    follow_history(env)


def follow_history(env: Env) -> None:
    unmoved = env.db.one("SELECT 1 FROM refused_saves LIMIT 1")
    if not unmoved and read_value(env.db, FOLLOWED) >= queries.newest(env):
        return
    with transaction.locked(env), env.db.transaction():
        followed = read_value(env.db, FOLLOWED)
        _move_in_refused_saves(env, followed)
        for record in queries.after(env, followed):
            turn = _turn_up_to(env, record)
            _follow(env, turn, evicted_by(env, turn))
            write_value(env.db, FOLLOWED, record.id)
        # An entry is archived before its store is written, and that write may never have come.
        for entries in memory.readable_stores(env.home).values():
            for entry in entries:
                facts.set_stored(env, entry, entry)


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
    unstored = [text for text in wanted.added if text not in stored]
    # What left for want of room was not meant to go.
    kept = [
        *stored,
        *(fact.text for text in unstored for fact in search.wordings_of(env, text) if not fact.silenced),
    ]
    # A full archive takes no more, and the overview says so.
    with suppress(WorkbenchError):
        facts.keep(env, [save._replace(text=text, replaces=replaced.get(text)) for text in unstored])
    for fact in facts.select(env, f"silenced IS NULL AND text {AMONG}", json.dumps(unstored)):
        if removal := _removal_of(env, fact, kept):
            facts.set_silenced(env, [fact], "removal", removal)


def _removal_of(env: Env, save: Fact, kept: Collection[str]) -> int | None:
    """The change that meant this fact to go. A review that reads of it may try to save it again."""
    rows = env.db.query(
        "SELECT id, text FROM changes JOIN change_entries ON id = change "
        "WHERE NOT added AND undone_by IS NULL AND action != 'compact' AND (turn IS NULL OR turn IS NOT ?) "
        "ORDER BY id DESC LIMIT ?",
        *(save.turn, REMOVALS_LOOKED_AT),
    )
    for change, entry in rows:
        if are_wordings(entry, save.text) and not any(are_wordings(entry, other) for other in kept):
            return int(change)
    return None


def _turn_up_to(env: Env, record: Record) -> list[Record]:
    """Room is often made by one call and used by the next, so each change has its turn judged again."""
    if not (record.deltas and record.author.turn):
        return [record]
    earlier = [change for change in queries.of_turn(env, record.author.turn) if change < record.id]
    return [*queries.load(env, earlier), record]


def _follow(env: Env, turn: Sequence[Record], evicted: Sequence[Fact]) -> None:
    record = turn[-1]
    if record.author.undoes:
        _follow_undone_removals(env)
        _silence_undone_saves(env, record)
    if record.author.action == "reject":
        rejected = facts.select(
            env, "reason = 'refused' AND silenced IS NULL AND instr(?, text)", record.note
        )
        facts.set_silenced(env, rejected, "approval")
    if not record.deltas:
        return
    env.db.execute(
        f"UPDATE archived_facts SET silenced = NULL, silenced_in = NULL WHERE silenced_in {AMONG}",
        json.dumps([earlier.id for earlier in turn if earlier.author.turn]),
    )
    # A full archive takes no more, and the overview says so. History still has them.
    with suppress(WorkbenchError):
        facts.keep(env, evicted)
    for earlier, entry in _gone(turn):
        if all(fact.text != entry for fact in evicted):
            _let_go(env, earlier, entry)
        env.db.execute("DELETE FROM archived_facts WHERE stored_as = ?", key_of(entry))
    for entry in _added(record):
        _take_in(env, record, entry)


def _gone(turn: Sequence[Record]) -> Iterator[tuple[Record, str]]:
    """Not an entry that moved to the other store, or that the turn put back."""
    for place, record in enumerate(turn):
        back = {entry for later in turn[place:] for entry in _added(later)}
        if record.author.action != "move":
            removed = (entry for delta in record.deltas.values() for entry in delta.removed)
            yield from ((record, entry) for entry in removed if entry not in back)


def _let_go(env: Env, record: Record, entry: str) -> None:
    author = record.author
    archived = facts.select(env, "text = ?", entry)
    if author.action == "compact" or (archived and author.actor == "user" and author.action != "remove"):
        return
    if _takes_back_own_addition(env, record, entry):
        env.db.execute("UPDATE archived_facts SET stored_as = NULL WHERE stored_as = ?", key_of(entry))
        return
    facts.delete(env, archived)
    audible = [fact for fact in search.wordings_of(env, entry) if not fact.silenced]
    facts.set_silenced(env, audible, "removal", record.id)


def _takes_back_own_addition(env: Env, record: Record, entry: str) -> bool:
    """As undoing a `recover` does, which leaves the fact where it was before."""
    return any(
        undone.author.actor == "user" and not undone.author.proposal and entry in _added(undone)
        for undone in queries.load(env, [*record.author.undoes, *record.author.undoes_part])
    )


def _take_in(env: Env, record: Record, entry: str) -> None:
    tried_as_it_is = facts.select(env, "text = ?", entry)
    facts.set_stored(env, entry, entry)
    said = f" {gist(entry)} "
    for save in facts.select(env, "reason = 'refused'"):
        if f" {gist(save.text)} " in said:
            facts.set_stored(env, save.text, entry)
        # The agent's usual next try is the same fact in fewer words.
        elif save.turn and save.turn == record.author.turn and not tried_as_it_is:
            facts.carry(env, save.text, [entry] * are_related(save.text, entry))


def _follow_undone_removals(env: Env) -> None:
    """A removal silences for as long as it stands."""
    rows = env.db.query("SELECT DISTINCT silenced_in FROM archived_facts WHERE silenced_in IS NOT NULL")
    for removal in queries.load(env, [row[0] for row in rows]):
        sql = "UPDATE archived_facts SET silenced = ? WHERE silenced_in = ?"
        env.db.execute(sql, None if removal.undone_by else "removal", removal.id)


def _silence_undone_saves(env: Env, record: Record) -> None:
    """What those changes stored may be in the archive by now. A rewind takes back their turns' tries too."""
    undone = queries.load(env, record.author.undoes)
    removed = {entry for _, entry in _gone([record])}
    entries = [entry for change in undone for entry in _added(change) if entry not in removed]
    turns = [change.author.turn for change in undone if record.author.action == "rewind"]
    saves = [
        *facts.select(env, f"text {AMONG}", json.dumps(entries)),
        *facts.select(env, f"reason = 'refused' AND turn {AMONG}", json.dumps(turns)),
    ]
    facts.set_silenced(env, [save for save in saves if not save.silenced], "removal", record.id)


def _move_in_refused_saves(env: Env, followed: int) -> None:
    """Those of release 0.1.0, each followed through the changes that came after it."""
    rows = env.db.query("SELECT target, text, replaces, tries, at, actor, chat FROM refused_saves")
    saves = [Fact(reason="refused", **row) for row in rows]
    if not saves:
        return
    first = min(save.at for save in saves)
    changes = [r for r in queries.after(env, 0) if r.id <= followed and r.at >= first and not r.undone_by]
    steps: list[Fact | Record] = [*saves, *changes]
    for step in sorted(steps, key=lambda step: step.at):
        if isinstance(step, Fact):
            facts.keep(env, [step])
        elif not step.author.undoes:
            _follow(env, [step], evicted=[])
    env.db.execute("DELETE FROM refused_saves")


def _added(record: Record) -> list[str]:
    return [entry for delta in record.deltas.values() for entry in delta.added]

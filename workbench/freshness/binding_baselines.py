"""A bound entry's baseline, which belongs to the wording that it was accepted for.

A new wording that holds the source's new value gets a new baseline, and one that an undo brings back gets its
own baseline back.
"""

from ..core.env import Env
from ..host.memory import Target
from ..journal import marks, past
from .bindings import BoundEntry, wording_of
from .sources.check import Source, check_sources, load_sources
from .sources.store import Capture, as_captured, corrected, save_source

# The mark of an entry that the user has unbound, which keeps it from being bound automatically again.
UNBOUND = "unbound"


def is_decided(env: Env, target: Target, text: str) -> bool:
    """Whether the entry is bound, or the user has said that it isn't to be."""
    sql = "SELECT 1 FROM entry_marks WHERE kind IN (?, ?) AND target = ? AND text = ? AND NOT dormant"
    return bool(env.db.one(sql, marks.BINDING, UNBOUND, target, text))


def put_binding(env: Env, target: Target, text: str, taken: Capture, *, automatic: bool) -> Source:
    with env.db.transaction():
        marks.drop(env, UNBOUND, target, text)
        mark = marks.put(env, marks.BINDING, target, text)
        # The source keeps its id, by which chats that were warned learn that the entry holds again.
        source = save_source(env, taken, env.db.value("SELECT source FROM bindings WHERE mark = ?", mark))
        env.db.execute("DELETE FROM other_baselines WHERE mark = ?", mark)
        env.db.execute(
            "INSERT INTO bindings (mark, source, automatic, wording) VALUES (?1, ?2, ?3, ?4) "
            "ON CONFLICT (mark) DO UPDATE SET automatic = ?3, wording = ?4",
            *(mark, source.id, automatic, wording_of(text)),
        )
    return source


def hand_on_binding(
    env: Env, target: Target, before: list[str], proposed: list[str], stored: list[str]
) -> None:
    """From the text that a proposal would have added, to the user's correction of it."""
    old, new = set(proposed) - {*before, *stored}, set(stored) - {*before, *proposed}
    if len(old) == len(new) == 1:
        env.db.execute(
            "UPDATE OR IGNORE entry_marks SET text = ? WHERE kind = ? AND target = ? AND text = ?",
            *(*new, marks.BINDING, target, *old),
        )


def copy_binding(env: Env, target: Target, original: str, shorter: str) -> None:
    """For a compaction. The original keeps its own, as it may be recalled from the archive."""
    sql = "SELECT source FROM bindings JOIN entry_marks ON id = mark WHERE target = ? AND text = ?"
    for source in load_sources(env, [row[0] for row in env.db.query(sql, target, original)]):
        if not is_decided(env, target, shorter):
            put_binding(env, target, shorter, as_captured(env, source), automatic=True)


def drop_binding(env: Env, entry: BoundEntry) -> None:
    with env.db.transaction():
        marks.drop(env, marks.BINDING, entry.target, entry.text)
        marks.put(env, UNBOUND, entry.target, entry.text)


def accept(env: Env, entry: BoundEntry, taken: Capture) -> Source:
    """Make this the baseline of the entry as it is worded now."""
    if (taken.baseline.kind, taken.baseline.key) != (entry.source.kind, entry.source.key):
        # The other wordings' baselines are of another anchor.
        return put_binding(env, entry.target, entry.text, taken, automatic=False)
    with env.db.transaction():
        _turn_to_wording(env, entry)
        return save_source(env, taken, entry.source.id)


def follow_wording(env: Env, entry: BoundEntry) -> BoundEntry:
    """The entry, just checked, once its baseline suits its wording."""
    wording, source = wording_of(entry.text), entry.source
    state = f"{wording} {source.status} {source.stale_mark}"
    if state == entry.mismatch:
        return entry
    own = env.db.value(
        "SELECT baseline FROM other_baselines WHERE mark = ? AND wording = ?", entry.mark, wording
    )
    before = None if own or source.status != "STALE" else _accepted_text(env, entry)
    taken = corrected(env, source, before, entry.text) if before else None
    with env.db.transaction():
        # Another process may have got here first.
        if not env.db.one("SELECT 1 FROM sources WHERE id = ? AND revision = ?", source.id, source.revision):
            return entry
        if before and taken:
            return entry._replace(source=accept(env, entry._replace(wording=wording_of(before)), taken))
        if not own:
            env.db.execute("UPDATE bindings SET mismatch = ? WHERE mark = ?", state, entry.mark)
            return entry
        _turn_to_wording(env, entry)
        env.db.execute(
            "UPDATE sources SET baseline = ?, signature = NULL, revision = revision + 1 WHERE id = ?",
            own,
            source.id,
        )
    return entry._replace(source=check_sources(env, load_sources(env, [source.id]))[source.id])


def _accepted_text(env: Env, entry: BoundEntry) -> str | None:
    """None if history no longer has it. For a binding from 0.1.0 it is taken to be the one before."""
    earlier = (each.text for each in past.wordings(env, entry.target, entry.text)[1:])
    return next((text for text in earlier if entry.wording in (None, wording_of(text))), None)


def _turn_to_wording(env: Env, entry: BoundEntry) -> None:
    """Set the baseline aside for the wording that it was accepted for."""
    if entry.wording:
        env.db.execute(
            "INSERT OR REPLACE INTO other_baselines SELECT ?, ?, baseline FROM sources WHERE id = ?",
            *(entry.mark, entry.wording, entry.source.id),
        )
    env.db.execute(
        "UPDATE bindings SET wording = ?, mismatch = NULL WHERE mark = ?", wording_of(entry.text), entry.mark
    )

"""Marks that follow an entry through a rewording, a move and an undo: pins, and bindings to files.

A feature keeps what else it knows about a mark in a table that references `entry_marks`.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..core.env import Env
from ..host.memory import TARGETS, Target
from .authors import GOING_BACK, Author
from .deltas import Delta

PIN = "pin"
BINDING = "binding"
CARRYING_ACTIONS = {"edit", "move", *GOING_BACK}


class Mark(NamedTuple):
    id: int
    target: Target
    text: str


def put(env: Env, kind: str, target: Target, text: str) -> int:
    """Mark the entry, and return the mark's id, which stays the same wherever the entry goes."""
    mark: int = env.db.value(
        "INSERT INTO entry_marks (kind, target, text) VALUES (?, ?, ?) "
        "ON CONFLICT (kind, target, text) DO UPDATE SET dormant = 0 RETURNING id",
        kind,
        target,
        text,
    )
    return mark


def drop(env: Env, kind: str, target: Target, text: str) -> bool:
    sql = "DELETE FROM entry_marks WHERE kind = ? AND target = ? AND text = ?"
    return bool(env.db.execute(sql, kind, target, text))


def of_kind(env: Env, kind: str) -> list[Mark]:
    """The marks in force, including those whose entry someone other than the user has removed."""
    sql = "SELECT id, target, text FROM entry_marks WHERE kind = ? AND NOT dormant ORDER BY id"
    return [Mark(*row) for row in env.db.query(sql, kind)]


def pinned(env: Env, target: Target) -> set[str]:
    return {mark.text for mark in of_kind(env, PIN) if mark.target == target}


def pins_lost(env: Env, target: Target, before: Sequence[str], after: Sequence[str]) -> list[str]:
    """The pinned entries that going from `before` to `after` would alter or remove."""
    pins = pinned(env, target)
    return [text for text in before if text in pins and text not in after]


def kept_word_for_word(env: Env, target: Target, entries: Sequence[str]) -> list[str]:
    """Those of the entries that compaction must leave as they are."""
    sql = (
        "SELECT text FROM entry_marks JOIN bindings ON mark = id "
        "WHERE target = ? AND NOT dormant AND NOT automatic"
    )
    bound = env.db.query(sql, target) if env.settings.freshness else ()
    marked = pinned(env, target) | {row[0] for row in bound}
    return [text for text in entries if text in marked]


def follow(env: Env, author: Author, deltas: Sequence[Delta], stores: Mapping[Target, Sequence[str]]) -> None:
    """Keep marks with their entries through a change that left `stores`."""
    for delta in deltas:
        # However a text comes back, as from the archive, it rests on the same source.
        env.db.execute_many(
            "UPDATE entry_marks SET dormant = 0 WHERE dormant AND kind != ? AND target = ? AND text = ?",
            [(PIN, delta.target, text) for text in delta.added if text not in delta.successors.values()],
        )
        if author.actor == "user" and author.action != "approve":
            _follow_user(env, author.action, delta, deltas, stores)
            continue
        for old, new in delta.successors.items():
            # A pin stays with the words that the user pinned, so that their loss is reported.
            env.db.execute(
                "UPDATE OR IGNORE entry_marks SET text = ? WHERE NOT dormant AND kind != ? AND target = ? "
                "AND text = ?",
                *(new, PIN, delta.target, old),
            )
        for text in delta.removed if author.actor == "user" else ():
            _set_dormant(env, delta.target, text, dormant=True)


def _follow_user(
    env: Env, action: str, delta: Delta, deltas: Sequence[Delta], stores: Mapping[Target, Sequence[str]]
) -> None:
    other = TARGETS[1 - TARGETS.index(delta.target)]
    arrived = stores.get(other, ()) if action == "move" else _added_to(other, deltas)
    for text in delta.removed:
        if action in CARRYING_ACTIONS and text in arrived:
            _carry(env, delta.target, text, other, text)
        elif action in CARRYING_ACTIONS and text in delta.successors:
            _carry(env, delta.target, text, delta.target, delta.successors[text])
        _set_dormant(env, delta.target, text, dormant=True)
    for text in delta.added if action in GOING_BACK else ():
        _set_dormant(env, delta.target, text, dormant=False)


def _added_to(target: Target, deltas: Sequence[Delta]) -> list[str]:
    return [text for delta in deltas if delta.target == target for text in delta.added]


def _carry(env: Env, target: Target, text: str, new_target: Target, new_text: str) -> None:
    env.db.execute(
        "DELETE FROM entry_marks WHERE dormant AND target = ? AND text = ? AND kind IN "
        "(SELECT kind FROM entry_marks WHERE NOT dormant AND target = ? AND text = ?)",
        *(new_target, new_text, target, text),
    )
    # A mark that the new entry already has is the one that stays.
    env.db.execute(
        "UPDATE OR IGNORE entry_marks SET target = ?, text = ? WHERE NOT dormant AND target = ? AND text = ?",
        *(new_target, new_text, target, text),
    )


def _set_dormant(env: Env, target: Target, text: str, *, dormant: bool) -> None:
    env.db.execute("UPDATE entry_marks SET dormant = ? WHERE target = ? AND text = ?", dormant, target, text)

"""Pinned entries. A pin outlives an entry that anyone but the user removes, so that the loss shows."""

from collections.abc import Collection, Sequence

from ...core.env import Env
from ...host.memory import Target, entry_id
from .things import Thing, Version, Wanted


def thing_of(target: Target, text: str) -> Thing:
    return Thing(f"pin:{entry_id(target, text)}", "pins", text)


def pin(target: Target, text: str) -> Wanted:
    return {thing_of(target, text): Version.of_row({"target": target, "text": text})}


def pinned(env: Env, target: Target) -> list[str]:
    return [row[0] for row in env.db.query("SELECT text FROM pins WHERE target = ? ORDER BY rowid", target)]


def lost(env: Env, target: Target, before: Sequence[str], after: Sequence[str]) -> list[str]:
    """The pinned entries that going from `before` to `after` would alter or remove."""
    return [text for text in pinned(env, target) if text in before and text not in after]


def read(env: Env, things: Collection[Thing]) -> dict[Thing, Version]:
    rows = env.db.query("SELECT target, text FROM pins")
    return {thing: one for row in rows for thing, one in pin(*row).items() if one and thing in things}


def write(env: Env, wanted: Wanted) -> None:
    for thing, version in wanted.items():
        env.db.execute("DELETE FROM pins WHERE place = ?", thing.place)
        if version:
            env.db.execute("INSERT INTO pins VALUES (?, ?, ?)", thing.place, *version.row.values())


def fate(old: Version | None, new: Version | None) -> str:
    return "pinned" if new else "unpinned"

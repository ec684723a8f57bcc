"""Which file an entry rests on. A binding stays when its entry goes, and holds again if the text returns."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from ...core.env import Env
from ...host.memory import Target, entry_id
from . import pins
from .archive import key_of
from .things import Thing, Version, Wanted

# The columns of `sources` that a person chose. The others hold the last check's results.
ANCHOR = ("workspace", "path", "kind", "key", "baseline")


class Binding(NamedTuple):
    target: Target
    text: str
    # The source's id (None if new) and its ANCHOR columns. None if the user has unbound the entry.
    source: dict[str, Any] | None = None
    automatic: bool = False
    # The key of the entry text for which the baseline was accepted, and the baselines for the entry's other
    # wordings.
    accepted_for: str = ""
    other_baselines: dict[str, str] = {}  # noqa: RUF012

    @property
    def wanted(self) -> Wanted:
        return {thing_of(self.target, self.text): Version.of_row(self._asdict(), mode=self.source is None)}


def thing_of(target: Target, text: str) -> Thing:
    return Thing(f"binding:{entry_id(target, text)}", "bindings", text)


def find(env: Env, target: Target, text: str) -> Binding | None:
    return _binding_of(env, thing_of(target, text))


def copied(env: Env, target: Target, original: str, text: str) -> Wanted:
    """The same anchor for a text made from the original, which keeps its own: it may be recalled."""
    binding = find(env, target, original)
    if not (binding and binding.source) or find(env, target, text):
        return {}
    return Binding(target, text, binding.source | {"id": None}, True, key_of(text)).wanted


def protected(env: Env, target: Target, entries: Sequence[str]) -> list[str]:
    """The entries that are pinned, or bound by hand. Neither compaction nor making room touches them."""
    sql = "SELECT text FROM bindings WHERE target = ? AND source AND NOT automatic"
    bound = [row[0] for row in env.db.query(sql, target)] if env.settings.freshness else []
    marked = {*pins.pinned(env, target), *bound}
    return [text for text in entries if text in marked]


def read(env: Env, things: Collection[Thing]) -> dict[Thing, Version]:
    found = filter(None, (_binding_of(env, thing) for thing in things))
    return {thing: version for one in found for thing, version in one.wanted.items() if version}


def write(env: Env, wanted: Wanted) -> None:
    """A source keeps its id from one wording to the next: chats that were warned know it by that."""
    # Process deletions last: deleting a binding deletes its source, unless the reworded entry's binding has
    # it by then.
    for thing, version in sorted(wanted.items(), key=lambda item: item[1] is None):
        replaced = env.db.value("DELETE FROM bindings WHERE place = ? RETURNING source", thing.place)
        if version:
            binding = Binding(**version.row)
            source = binding.source and _save_source(env, binding.source)
            env.db.execute(
                "INSERT INTO bindings VALUES (?, ?, ?, ?, ?, ?, ?, NULL)",
                *(thing.place, *binding[:2], source, *binding[3:5], json.dumps(binding.other_baselines)),
            )
        sql = "DELETE FROM sources WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM bindings WHERE source = ?1)"
        env.db.execute(sql, replaced)


def fate(old: Version | None, new: Version | None) -> str:
    return "bound" if new and not new.mode else "unbound"


def _binding_of(env: Env, thing: Thing) -> Binding | None:
    row = env.db.one("SELECT * FROM bindings LEFT JOIN sources ON id = source WHERE place = ?", thing.place)
    if not row:
        return None
    source = {name: row[name] for name in ("id", *ANCHOR)} if row["source"] else None
    others = json.loads(row["other_baselines"])
    return Binding(row["target"], row["text"], source, bool(row["automatic"]), row["accepted_for"], others)


def _save_source(env: Env, source: dict[str, Any]) -> int:
    """A new baseline has no signature, so the next check reads its file."""
    anchor, given = ", ".join(ANCHOR), "?3, ?4, ?5, ?6, ?7"
    saved: int | None = env.db.value(
        f"INSERT INTO sources (id, changed_at, {anchor}) VALUES (?1, ?2, {given}) ON CONFLICT (id) DO UPDATE "
        f"SET (changed_at, {anchor}) = (?2, {given}), status = 'FRESH', reason = NULL, signature = NULL, "
        f"revision = revision + 1 WHERE ({anchor}) IS NOT ({given}) RETURNING id",
        *(source["id"], env.now(), *(source[name] for name in ANCHOR)),
    )
    return saved or int(source["id"])

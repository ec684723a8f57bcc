"""Writes that have been announced and not yet recorded. They outlive a killed process."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Any, ClassVar, TypeVar

from ..core.env import Env
from ..host.memory import Target
from .authors import Author
from .kept.things import Differences, Thing, Version

# A call may wait on a person's inline approval, but its second hook won't come after this long.
ABANDONED_SECONDS = 60 * 60


@dataclass(frozen=True)
class Intent:
    kind: ClassVar[str]
    id: str
    author: Author


@dataclass(frozen=True)
class OwnChange(Intent):
    """A change of Workbench's own. There is one at a time, under the journal's lock."""

    kind = "own"
    before: dict[Target, list[str]]
    # None for a store whose outcome isn't known.
    stores: dict[Target, list[str] | None]
    # Where it may write. The journal knew all that was there.
    places: list[str]
    # The folder of each skill that it names, or None for one that doesn't exist yet.
    skills: dict[str, str | None]
    # For each thing that it means to change: its skill's name or nothing, its path or place, and its new
    # digest or, where Workbench writes, its new version's key.
    files: list[tuple[str, str, str | None]]
    # Hermes may pass through other texts on the way, and keeps its own records. Workbench does neither.
    by_hermes: bool = True
    # Each entry that it puts another in the place of, and that other.
    named: dict[str, str] = field(default_factory=dict)
    # Workbench's own things, which are written only as the change is recorded: see `own_things`.
    own: list[list[Any]] = field(default_factory=list)
    # Nothing goes along with it, as it says what becomes of every pin, binding and fact.
    exact: bool = False

    @property
    def own_things(self) -> Differences:
        def version(side: list[Any] | None) -> Version | None:
            return Version.of(side[0].encode("latin-1"), side[1]) if side else None

        return {Thing(*thing): (version(old), version(new)) for thing, old, new in self.own}

    def with_own(self, things: Differences) -> "OwnChange":
        """Latin-1 only so that JSON can hold any bytes."""
        own = [
            [
                [thing.place, thing.kind, thing.name],
                *(side and [(side.content or b"").decode("latin-1"), side.mode] for side in sides),
            ]
            for thing, sides in things.items()
        ]
        return replace(self, own=self.own + own)


@dataclass(frozen=True)
class MemoryCall(Intent):
    """A call of the `memory` tool, between its two hooks."""

    kind = "memory"
    # None once it has had its credit.
    target: Target | None
    arguments: dict[str, Any]


@dataclass(frozen=True)
class FileCall(Intent):
    """A call of any other tool that names kept things, between its two hooks."""

    kind = "naming"
    places: list[str]
    # By the clock that dates files.
    started: float


SomeIntent = TypeVar("SomeIntent", bound=Intent)


def save(env: Env, intent: Intent) -> None:
    plan = vars(intent).copy()
    author = asdict(plan.pop("author"))
    with env.db.transaction(durable=isinstance(intent, OwnChange)):
        env.db.execute(
            "INSERT OR REPLACE INTO intents VALUES (?, ?, ?, ?, ?)",
            *(plan.pop("id"), intent.kind, env.now(), json.dumps(author), json.dumps(plan)),
        )


def waiting(env: Env, kind: type[SomeIntent]) -> list[SomeIntent]:
    """Oldest first."""
    return [
        kind(row["id"], Author(**json.loads(row["author"])), **json.loads(row["plan"]))
        for row in env.db.query("SELECT * FROM intents WHERE kind = ? ORDER BY at", kind.kind)
    ]


def close(env: Env, intent_id: str) -> None:
    env.db.execute("DELETE FROM intents WHERE id = ?", intent_id)


def abandoned(env: Env, kind: type[Intent]) -> list[str]:
    sql = "SELECT id FROM intents WHERE kind = ? AND at < ?"
    return [row[0] for row in env.db.query(sql, kind.kind, env.now() - ABANDONED_SECONDS)]

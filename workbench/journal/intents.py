"""Writes that have been announced and not yet recorded. They outlive a killed process."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Any, ClassVar, TypeVar

from ..core.env import Env
from ..host.memory import Target
from .authors import Author
from .kept.things import Differences, Thing, Version

# A call whose `post_tool_call` hasn't fired after this long is dropped. It is long since a call may await
# approval.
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
    # The planned entries of each store; None if the outcome isn't known in advance.
    stores: dict[Target, list[str] | None]
    # The places that the change may write to. All were synced before it began.
    places: list[str]
    # The folder of each skill that the change names, or None for a skill that doesn't exist yet.
    skills: dict[str, str | None]
    # The planned writes: (skill name or "", path or place, expected result). The result is a digest if Hermes
    # writes, a `Version.key` if Workbench does, and None for a deletion.
    files: list[tuple[str, str, str | None]]
    # True if Hermes does the writing. Unlike Workbench, it may write intermediate versions, and updates its
    # own records.
    by_hermes: bool = True
    # Maps each entry that the change replaces to its replacement.
    named: dict[str, str] = field(default_factory=dict)
    # Workbench's own things, serialised. They are written only when the change is recorded: see `own_things`.
    own: list[list[Any]] = field(default_factory=list)
    # If true, the change lists every pin, binding and fact that it affects, so no side effects are added.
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
    # None once the call's change has been recorded.
    target: Target | None
    arguments: dict[str, Any]


@dataclass(frozen=True)
class FileCall(Intent):
    """A call of any other tool that names kept things, between its two hooks."""

    kind = "naming"
    places: list[str]
    # By the system clock, to compare with file timestamps.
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

"""Writes that have been announced and not yet recorded. They outlive a killed process."""

import json
import os
from dataclasses import asdict, dataclass
from typing import Any, Literal

from ..core.env import Env
from .recording import Author
from .skill_files import Copy, SkillFile, Snapshot

# A change of Workbench's own, or a call of the tool with that name.
Kind = Literal["own", "memory", "skill_manage"]
# A call may wait on a person's inline approval, but its second hook won't come after this long.
ABANDONED_SECONDS = 60 * 60


@dataclass(frozen=True)
class Intent:
    id: str
    kind: Kind
    author: Author
    plan: dict[str, Any]
    # When and by which process it was announced; `save` fills in a new one's.
    at: float = 0.0
    pid: int = 0


def save(env: Env, intent: Intent, files: Snapshot | None = None) -> None:
    with env.db.transaction(durable=intent.kind == "own"):
        close(env, intent.id)
        env.db.execute(
            "INSERT INTO intents VALUES (?, ?, ?, ?, ?, ?)",
            *(intent.id, intent.kind, intent.at or env.now(), intent.pid or os.getpid()),
            *(json.dumps(asdict(intent.author)), json.dumps(intent.plan)),
        )
        env.db.execute_many(
            "INSERT INTO intent_files VALUES (?, ?, ?, ?, ?, ?)",
            [
                (intent.id, *file, copy.digest, copy.mode, copy.content)
                for file, copy in (files or {}).items()
            ],
        )


def waiting(env: Env, kind: Kind) -> list[Intent]:
    """Oldest first."""
    return [
        Intent(
            row["id"],
            kind,
            Author(**json.loads(row["author"])),
            json.loads(row["plan"]),
            row["at"],
            row["pid"],
        )
        for row in env.db.query("SELECT * FROM intents WHERE kind = ? ORDER BY at", kind)
    ]


def any_waiting(env: Env) -> bool:
    return env.db.one("SELECT 1 FROM intents LIMIT 1") is not None


def files_of(env: Env, intent: Intent) -> Snapshot:
    rows = env.db.query(
        "SELECT folder, path, digest, mode, content FROM intent_files WHERE intent = ?", intent.id
    )
    return {SkillFile(*row[:2]): Copy(*row[2:]) for row in rows}


def close(env: Env, intent_id: str) -> None:
    env.db.execute("DELETE FROM intents WHERE id = ?", intent_id)

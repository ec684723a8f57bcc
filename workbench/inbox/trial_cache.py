"""Trying a skill proposal is slow, so other processes reuse the outcome until the skill changes."""

import json
from collections.abc import Collection
from dataclasses import asdict, replace

from ..core.database import AMONG
from ..core.env import Env
from .trial import Trial


def load(env: Env, file: str, stamp: str) -> Trial | None:
    """The trial without its edits, for the proposal's file with this digest."""
    kept = env.db.value("SELECT trial FROM skill_trials WHERE file = ? AND stamp = ?", file, stamp)
    if kept is None:
        return None
    trial = Trial(**json.loads(kept))
    overwrites = None if trial.overwrites is None else frozenset(trial.overwrites)
    return replace(trial, overwrites=overwrites, writes=frozenset(trial.writes))


def save(env: Env, file: str, stamp: str, trial: Trial) -> None:
    kept = json.dumps(asdict(replace(trial, edits=[])), default=sorted, ensure_ascii=False)
    env.db.execute("INSERT OR REPLACE INTO skill_trials VALUES (?, ?, ?)", file, stamp, kept)


def keep_only(env: Env, files: Collection[str]) -> None:
    env.db.execute(f"DELETE FROM skill_trials WHERE file NOT {AMONG}", json.dumps(list(files)))

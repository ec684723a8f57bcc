"""What the database remembers about waiting proposals, by the digest of their record."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict

from ...core.env import Env
from ...journal import transaction
from .prediction import Prediction
from .proposals import read_queue

# What a proposal would have overwritten when it was first seen; None while it has matched nothing.
Base = frozenset[str] | None
AMONG = "record IN (SELECT value FROM json_each(?))"


def bases(env: Env, records: Collection[str]) -> dict[str, Base]:
    rows = env.db.query(f"SELECT record, takes FROM proposal_bases WHERE {AMONG}", json.dumps(list(records)))
    return {record: None if takes is None else frozenset(takes.split()) for record, takes in rows}


def keep_bases(env: Env, new: Mapping[str, Base]) -> None:
    """A base that is already there stays."""
    if new:
        env.db.execute_many(
            "INSERT INTO proposal_bases VALUES (?, ?) "
            "ON CONFLICT DO UPDATE SET takes = excluded.takes WHERE takes IS NULL",
            [(record, None if base is None else " ".join(base)) for record, base in new.items()],
        )


def skill_prediction(env: Env, record: str, stamp: str) -> Prediction | None:
    kept = env.db.value(
        "SELECT prediction FROM skill_predictions WHERE record = ? AND stamp = ?", record, stamp
    )
    if kept is None:
        return None
    fields = json.loads(kept)
    takes = None if fields["takes"] is None else frozenset(fields["takes"])
    return Prediction(**fields | {"takes": takes, "gives": frozenset(fields["gives"])})


def keep_skill_prediction(env: Env, record: str, stamp: str, prediction: Prediction) -> None:
    kept = json.dumps(asdict(prediction), default=sorted, ensure_ascii=False)
    env.db.execute("INSERT OR REPLACE INTO skill_predictions VALUES (?, ?, ?)", record, stamp, kept)


def forget_skill_predictions(env: Env) -> None:
    env.db.execute("DELETE FROM skill_predictions")


def forget_decided(env: Env) -> None:
    """A rejected proposal keeps its base, so that restoring it doesn't let it overwrite something else."""
    # With the lock, no proposal is out of the queue only for the moment of a decision.
    with transaction.locked(env):
        waiting = json.dumps([staged.record.digest for staged in read_queue(env)])
        with env.db.transaction():
            env.db.execute(f"DELETE FROM skill_predictions WHERE NOT {AMONG}", waiting)
            env.db.execute(
                f"DELETE FROM proposal_bases WHERE NOT {AMONG} "
                "AND record NOT IN (SELECT record FROM rejected_proposals)",
                waiting,
            )

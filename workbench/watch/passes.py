"""The curator's passes as runs. Only its model can be watched, so the rest is taken from its records."""

import json

from ..core.env import Env
from ..core.files import signature
from ..core.moments import WEEK_SECONDS
from ..core.named_values import read_value, write_value
from ..host.background import plain_cause
from ..host.curator_traces import STATE, CuratorPass, passes_since
from ..journal.authors import CURATOR, Author, curator_turn
from ..journal.skill_history import record_missed_archiving
from ..journal.sync import sync_all
from .open_run import CAUSE_LIMIT, fit_to_store, insert_run
from .tally import tally_changes

# The state file as last read, and the start of the newest pass in it.
READ, NEWEST = "curator:read", "curator:newest"


def find_passes(env: Env) -> None:
    """Costs one look at a file's date, until the curator has run again."""
    state = signature(env.home / STATE)
    if state is None or state == read_value(env.db, READ):
        return
    # While its model works, the pass's own process writes the run.
    if env.db.one("SELECT 1 FROM runs WHERE state = 'running' AND via IS NOT NULL"):
        return
    # The week's are always read again, so that one which a wrong clock dated ahead hides no later one.
    since = min(read_value(env.db, NEWEST) or env.now(), env.now() - WEEK_SECONDS)
    if found := passes_since(env.home, since):
        sync_all(env)
    for one in found:
        if not _store(env, one):
            return
        write_value(env.db, NEWEST, one.started_at)
    write_value(env.db, READ, state)


def _store(env: Env, found: CuratorPass) -> bool:
    """False if its model has just begun to work."""
    turn = curator_turn(found.id)
    author = Author("review", "edit", turn=turn, via=CURATOR)
    if found.archived:
        record_missed_archiving(env, author, found.archived, found.ended_at)
    outcome = tally_changes(env, turn, found.merged) | {
        "merged": json.dumps(found.merged, ensure_ascii=False)
    }
    with env.db.transaction():
        row = env.db.one("SELECT * FROM runs WHERE turn_id = ? AND via IS NOT NULL", turn)
        if row and row["state"] == "running":
            return False
        if row is None or row["calls"] in (0, None):
            outcome |= {
                "state": "failed" if found.error else "done",
                "cause": found.error and fit_to_store(plain_cause(str(found.error)), CAUSE_LIMIT),
                "model": found.model,
                # Where a model worked unwatched, its cost isn't known.
                "calls": None if found.model else 0,
            }
        if row is None:
            facts = {"kind": "review", "via": CURATOR, "turn_id": turn, "lock": "", "seen_at": env.now()}
            insert_run(env, facts | outcome | {"started_at": found.started_at, "ended_at": found.ended_at})
        # A finished receipt stays as it is, though history has dropped its changes or a purge its names.
        elif row["merged"] == "{}" and outcome["changed"] >= row["changed"]:
            assignments = ", ".join(f"{column} = ?" for column in outcome)
            sql = f"UPDATE runs SET {assignments}, started_at = ?, ended_at = max(ended_at, ?) WHERE id = ?"
            env.db.execute(sql, *outcome.values(), found.started_at, found.ended_at, row["id"])
    return True

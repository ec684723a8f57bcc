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

# Keys for the signature of the curator's state file as last read, and for the start of its newest pass.
READ, NEWEST = "curator:read", "curator:newest"


def find_passes(env: Env) -> None:
    """Costs one look at a file's date, until the curator has run again."""
    state = signature(env.home / STATE)
    if state is None or state == read_value(env.db, READ):
        return
    # Leave a running pass to the process that runs it, which writes its row.
    if env.db.one("SELECT 1 FROM runs WHERE state = 'running' AND via IS NOT NULL"):
        return
    # Always reread the last week, or a pass dated in the future by a wrong clock would hide later ones.
    since = min(read_value(env.db, NEWEST) or env.now(), env.now() - WEEK_SECONDS)
    if found := passes_since(env.home, since):
        sync_all(env)
    for one in found:
        if not _store(env, one):
            return
        write_value(env.db, NEWEST, one.started_at)
    write_value(env.db, READ, state)


def _store(env: Env, found: CuratorPass) -> bool:
    """Store the pass as a run. False if another process has just started recording it."""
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
                # The number of calls is unknown if the pass used a model while Workbench wasn't watching.
                "calls": None if found.model else 0,
            }
        if row is None:
            facts = {"kind": "review", "via": CURATOR, "turn_id": turn, "lock": "", "seen_at": env.now()}
            insert_run(env, facts | outcome | {"started_at": found.started_at, "ended_at": found.ended_at})
        # Update only an unfinished receipt. Rewriting a finished one could lose changes pruned from history,
        # or restore purged names.
        elif row["merged"] == "{}" and outcome["changed"] >= row["changed"]:
            assignments = ", ".join(f"{column} = ?" for column in outcome)
            sql = f"UPDATE runs SET {assignments}, started_at = ?, ended_at = max(ended_at, ?) WHERE id = ?"
            env.db.execute(sql, *outcome.values(), found.started_at, found.ended_at, row["id"])
    return True

"""A pass of the curator as one sentence, for the overview and the digest."""

import json
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..core.env import Env
from ..core.phrasing import span
from ..core.reports import seen_items
from ..core.steps import Step, step
from ..history.wording import joined, naming
from ..journal import queries
from .models import Run
from .runs import as_runs, is_restored, standing_changes
from .tally import archivings

NAMED = 20


class PassSummary(NamedTuple):
    run: Run
    # When it became known.
    at: float
    text: str
    step: Step
    lost_skills: bool


def pass_summaries(env: Env, since: float, *, unseen: bool = False) -> Iterator[PassSummary]:
    """The curator passes that haven't been undone, leaving out skills that were restored."""
    sql = "SELECT * FROM runs WHERE seen_at > ? AND via IS NOT NULL AND changed AND ended_at ORDER BY id"
    seen = seen_items(env) if unseen else ()
    rows = [row for row in env.db.query(sql, since) if f"run-{row['id']}" not in seen]
    code = partial(span, limit=80)
    for row, run in zip(rows, as_runs(env, rows), strict=True):
        records = queries.load(env, standing_changes(env, row))
        archived, merged = archivings(env, records), json.loads(row["merged"])
        gone = [name for name, event in archived.items() if not is_restored(env, event)]
        moved = {thing for event in archived.values() for thing in event.things}
        edited = {thing.name for record in records for thing in record.files if thing not in moved}
        absorbed: dict[str, list[str]] = {}
        for name in filter(merged.get, gone):
            absorbed.setdefault(merged[name], []).append(name)
        deeds = [
            f"merged {joined(list(map(code, names)))} into {code(into)}" for into, names in absorbed.items()
        ]
        for verb, names in (
            ("archived", [name for name in gone if name not in merged]),
            ("edited", sorted(edited - absorbed.keys() - {""})),
        ):
            deeds += [f"{verb} {naming('skills', names, code, NAMED)}"] if names else []
        if deeds:
            # If skills were edited or merged, suggest reading the receipt before undoing.
            onward = (
                step("See", "watch show", run.id) if absorbed or edited else step("Run", "watch undo", run.id)
            )
            yield PassSummary(run, row["seen_at"], f"The curator {joined(deeds)}", onward, bool(gone))

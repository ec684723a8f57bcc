"""What a run changed, summed up from the journal."""

from collections.abc import Collection, Sequence
from typing import Any

from ..core.env import Env
from ..history.wording import describe_with_counts
from ..host.skills import name_in
from ..journal import known, queries
from ..journal.kept.skill_events import SkillEvent, main_file, skill_events
from ..journal.records import Record


def tally_changes(env: Env, turn_id: str | None, merged: Collection[str] = ()) -> dict[str, Any]:
    """The `changed` and `changes` columns. `merged` names the archived skills that live on in others."""
    records = queries.load(env, queries.of_turn(env, turn_id or ""))
    deltas = [delta for record in records for delta in record.deltas.values()]
    archived = archivings(env, records)
    edited = {file.name for record in records for file in record.files if file.name}
    skills = {
        "merged": archived.keys() & merged,
        "archived": archived.keys() - merged,
        "changed": edited - {thing.name for event in archived.values() for thing in event.things},
    }
    jobs = {thing for record in records for thing in record.things if thing.kind == "cron"}
    return {"changed": len(records), "changes": describe_with_counts(deltas, skills, len(jobs))}


def archivings(env: Env, records: Sequence[Record]) -> dict[str, SkillEvent]:
    """By the name that Hermes knows each skill by, which need not be its folder's."""
    found = {}
    for record in records:
        for event in skill_events(record.things):
            if event.fate == "archived" and (main := record.things[main_file(event.source or "")][0]):
                found[name_in(known.shown_content(env, main) or b"", event.name)] = event
    return dict(sorted(found.items()))

"""What history knows of all the skills at once, each by its folder's name."""

from collections.abc import Collection
from typing import NamedTuple

from ..core.env import Env
from ..host.skills import ARCHIVE, MAIN_FILE, name_in
from . import known, lock, past
from .authors import Actor, Author
from .kept.skill_events import is_archived, main_file
from .kept.things import Differences, Thing, Version
from .recording import record


class LastChange(NamedTuple):
    id: int
    at: float
    actor: Actor
    via: str | None


def last_changes(env: Env) -> dict[str, LastChange]:
    sql = (
        "SELECT name, id, at, actor, via FROM changes JOIN "
        "(SELECT name, max(change) AS id FROM change_things WHERE kind = 'skills' GROUP BY name) USING (id)"
    )
    return {row[0]: LastChange(*row[1:]) for row in env.db.query(sql)}


def made_by_the_agent(env: Env) -> set[str]:
    """The names of the skills created by the agent, by a review, or by an approved proposal."""
    sql = (
        "SELECT name FROM change_things JOIN changes ON id = change WHERE place = folder || ? "
        "AND before IS NULL AND (actor IN ('agent', 'review') OR action = 'approve') AND instr(place, ?) != 1"
    )
    return {row[0] for row in env.db.query(sql, f"/{MAIN_FILE}", ARCHIVE)}


def deleted(env: Env) -> dict[str, dict[Thing, Version]]:
    """Each folder whose skill has gone and is nowhere else, with the files that it last had."""
    sql = (
        "SELECT folder, max(change) FROM change_things WHERE place = folder || ?1 AND after IS NULL "
        "AND name NOT IN (SELECT name FROM known_things WHERE place = folder || ?1) GROUP BY name"
    )
    rows = env.db.query(sql, f"/{MAIN_FILE}")
    return {folder: past.things_after(env, [folder], change - 1) for folder, change in rows}


def record_missed_archiving(env: Env, author: Author, names: Collection[str], at: float) -> None:
    """For skills that were archived before history had seen them.

    Hermes' archive forgets a skill's category, so each is taken to come from where Hermes would restore it.
    """
    with lock.held(env):
        archive = known.versions(env, [ARCHIVE])
        # Sorted, so that of two archived copies of a skill the later one wins.
        missed = {
            thing.name: thing.folder
            for thing, version in sorted(archive.items(), key=lambda item: item[0].folder)
            if thing == main_file(thing.folder)
            and name_in(known.with_content(env, version).content or b"", thing.name) in names
            and _has_no_history(env, thing)
        }
        things: Differences = {}
        for thing, version in archive.items():
            if thing.folder == missed.get(thing.name):
                folder = f"skills/{thing.name}"
                things[Thing(f"{folder}/{thing.path}", "skills", thing.name, folder)] = version, None
                things[thing] = None, version
        record(env, author, {}, things, at=at)


def _has_no_history(env: Env, archived: Thing) -> bool:
    changed = env.db.one("SELECT 1 FROM change_things WHERE place = ?", archived.place)
    return not changed and all(map(is_archived, known.skill_folders(env, archived.name)))

"""The scripts that cron jobs run, and the gateway's hooks: files, found and copied as a skill's are."""

import os
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from ...host import jobs
from .files import merge_text, replace_file
from .places import lies_in, path_of, place_of, upward
from .skill_events import links_among
from .skill_walk import Walk
from .skills import Reader
from .things import Adapter, Differences, Found, Inventory, Kind, Thing

SCRIPTS: Kind = "scripts"
HOOKS: Kind = "hooks"
# Data files that scripts write as they run. An outside change to these alone isn't recorded.
DATA = re.compile(
    r"\.(?:jsonl?|log(?:\.\d+)?|txt|csv|lock|pid|tmp|state|cache|pyc|(?:db|sqlite3?)(?:-\w+)?)$"
)


def take_inventory(kind: Kind, home: Path, places: Collection[str]) -> Inventory:
    walk = Walk(home, [kind], places)
    reader = Reader(partial(path_of, home), walk)

    def read(place: str) -> Found:
        return reader.read(place)._replace(thing=Thing(place, kind, place.removeprefix(f"{kind}/")))

    return Inventory(walk.signatures, read, walk.unreadable, walk.aliases)


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    # Skip files below a symlink that changes: removing the link must not empty its target folder.
    links = {link.place for link in links_among(differences)}
    for thing, (old, new) in sorted(differences.items(), key=lambda item: item[1][1] is not None):
        if not lies_in(thing.place.rpartition("/")[0], links):
            replace_file(thing, path_of(home, thing.place), old, new)
            with suppress(OSError):
                for folder in () if new else upward(thing.place)[1:-2]:
                    path_of(home, folder).rmdir()


def jobs_by_script(home: Path) -> dict[str, list[str]]:
    """For the place of each script that a job runs, the names of those jobs."""
    folder, found = Path(os.path.realpath(home / SCRIPTS)), dict[str, list[str]]()
    for job in jobs.read_jobs(home) or ():
        for script in jobs.scripts_of(job):
            with suppress(OSError, ValueError, RuntimeError):
                path = Path(os.path.realpath(folder / Path(script).expanduser()))
                found.setdefault(f"{SCRIPTS}/{place_of(folder, path)}", []).append(jobs.name_of(job))
    return found


def _folder_adapter(kind: Kind, when_seen: str) -> Adapter:
    def is_routine(thing: Thing) -> bool:
        """Data files, and the digest's script, which `wb digest --schedule` creates and removes."""
        return bool(DATA.search(thing.name)) or thing.place == f"{SCRIPTS}/{jobs.DIGEST_SCRIPT}"

    inventory = partial(take_inventory, kind)
    return Adapter(lambda _: [kind], inventory, write, when_seen, merge=merge_text, is_routine=is_routine)


ADAPTER = _folder_adapter(SCRIPTS, "A job's next run uses this.")
HOOKS_ADAPTER = _folder_adapter(HOOKS, "The gateway loads its hooks when it next starts.")

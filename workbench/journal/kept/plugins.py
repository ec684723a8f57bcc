"""That a plugin came, went or changed. No copy is kept, so there is no way back."""

import hashlib
import os
import time
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from ...core.files import settled_signature, signature_of
from .files import MAX_FILE_BYTES
from .places import lies_in, spelled
from .private import key_signature, private_version
from .scripts import DATA
from .skill_walk import ENVIRONMENT, LEFT_OUT
from .things import Adapter, Differences, Found, Inventory, Thing, changed_meanwhile

FOLDER = "plugins"


def take_inventory(home: Path, places: Collection[str]) -> Inventory:
    files: dict[str, dict[str, os.stat_result]] = {}

    def read(place: str) -> Found:
        summed, now = hashlib.sha256(), time.time()
        is_settled = all(settled_signature(status, now) for status in files[place].values())
        for path, status in files[place].items():
            is_read = status.st_size <= MAX_FILE_BYTES and Path(path).is_file()
            summed.update(ascii((os.path.relpath(path, home), status.st_size)).encode())
            summed.update(Path(path).read_bytes() if is_read else b"")
        thing = Thing(place, "plugins", place.removeprefix(f"{FOLDER}/"))
        return Found(thing, private_version(home, summed.digest()), found.signatures[place] * is_settled)

    found = Inventory({}, read, notes_signature=key_signature(home))
    try:
        folders = list((home / FOLDER).iterdir()) if os.path.lexists(home / FOLDER) else []
    except OSError:
        folders, found.unreadable = [], [FOLDER]
    for folder in folders:
        place = f"{FOLDER}/{spelled(folder.name)}"
        try:
            is_plugin = folder.is_dir() and folder.name[0] != "." and folder.name not in LEFT_OUT
            if is_plugin and lies_in(place, places) and (code := dict(_code_in(str(folder)))):
                listed = ascii([(path, signature_of(status)) for path, status in code.items()])
                files[place], found.signatures[place] = code, hashlib.sha256(listed.encode()).hexdigest()
        except OSError:
            found.unreadable.append(place)
    return found


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    """Never reached by a plan: plugins have no copy, so the safeguards leave them out."""
    raise changed_meanwhile(next(iter(differences)))


def _code_in(folder: str) -> Iterator[tuple[str, os.stat_result]]:
    """Without the bytecode, data and hidden files that change as a plugin runs."""
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    if any(entry.name in ENVIRONMENT for entry in entries):
        return
    for entry in entries:
        if entry.name[0] == "." or entry.name in LEFT_OUT:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _code_in(entry.path)
        elif not DATA.search(entry.name):
            yield entry.path, entry.stat(follow_symlinks=False)


ADAPTER = Adapter(lambda _: [FOLDER], take_inventory, write, "")

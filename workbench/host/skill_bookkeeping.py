"""Hermes' records about skills, kept true when Workbench brings a skill back or takes one away."""

import hashlib
import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from ..core.errors import WorkbenchError
from ..core.files import signature, write_atomically
from ..core.steps import Step, step
from ..text.decoding import decode
from .profiles import current_home
from .records import object_in, records_in
from .skill_usage import USAGE, holds_in, usage_records
from .skills import MAIN_FILE

State = Literal["active", "archived", "deleted"]
MANIFEST, HUB = "skills/.bundled_manifest", "skills/.hub/lock.json"


def notes(home: Path) -> dict[str, str]:
    """Each skill's usage record, line of the bundled manifest and hub record, which Hermes drops with it."""
    usage = {f"{USAGE}/{name}": json.dumps(record) for name, record in usage_records(home).items()}
    lines = {f"{MANIFEST}/{name}": line for name, line in manifest_lines(home).items()}
    hub = {
        key: json.dumps({name: record})
        for name, record in records_in(object_in(home / HUB).get("installed")).items()
        if (key := _hub_key(home, _hub_folder(record)))
    }
    return {key: note for key, note in (usage | lines | hub).items() if key.isprintable()}


def notes_signature(home: Path) -> str:
    with suppress(OSError):
        return " ".join(str(signature(home / file)) for file in (USAGE, MANIFEST, HUB))
    return ""


def set_states(home: Path, states: Mapping[str, State], notes: Mapping[str, str]) -> None:
    """Update Hermes' records of these skills' states.

    A bundled skill that is restored to an older text keeps its manifest line, so an update treats it as
    edited by the user.
    """
    from tools import skill_usage

    if not states:
        return
    manifest = manifest_lines(home)
    lines = {name: notes.get(f"{MANIFEST}/{name}") for name, state in states.items() if state != "deleted"}
    if dropped := {name: line for name, line in lines.items() if line and name not in manifest}:
        manifest |= dropped
        write_atomically(
            home / MANIFEST, "".join(f"{manifest[name]}\n" for name in sorted(manifest)).encode()
        )
    suppressed = skill_usage.read_suppressed_names()
    for name, state in states.items():
        if state == "active" and name in suppressed:
            _suppress(name, wanted=False)
        elif state == "archived" and name in manifest:
            _suppress(name, wanted=True)
    failure = "The skills are back in place, but Hermes couldn't save its record of them."
    with _rewriting_usage(failure, step("Then try again with", "history")) as records:
        for name, state in states.items():
            if state == "deleted":
                # Counts and pins may be older than the change that is taken back, so they stay. A blank
                # record goes, or the curator would take a later skill of that name for the agent's.
                if _is_blank(records.get(name, {})):
                    records.pop(name, None)
            elif record := _take_record(records, name, notes):
                records[name] = record | _in_state(state)


def set_pins(holds: Mapping[str, Collection[str]], notes: Mapping[str, str]) -> None:
    """Unlike Hermes' own, this also reaches a skill that it doesn't curate, or that is about to come back."""
    with _rewriting_usage("Hermes couldn't save the pin.") as records:
        for name, wanted in holds.items():
            record = _take_record(records, name, notes)
            records[name] = record | dict.fromkeys(holds_in(record), False) | dict.fromkeys(wanted, True)


def set_hub_records(home: Path, folders: Collection[str], notes: Mapping[str, str]) -> None:
    """For the skills that were just written to these places, or removed from them."""
    lock = object_in(home / HUB)
    installed = records_in(lock.get("installed"))
    wanted = {
        name: record
        for name, record in installed.items()
        if _hub_folder(record) not in folders or (home / _hub_folder(record) / MAIN_FILE).exists()
    }
    for folder in folders:
        wanted |= json.loads(notes.get(_hub_key(home, folder), "{}"))
    if wanted != installed:
        (home / HUB).parent.mkdir(exist_ok=True)
        write_atomically(
            home / HUB, json.dumps({"version": 1, **lock, "installed": wanted}, indent=2).encode()
        )


@contextmanager
def _rewriting_usage(failure: str, *steps: Step) -> Iterator[dict[str, Any]]:
    from tools import skill_usage

    with skill_usage._usage_file_lock():
        # Refuse a damaged file: Hermes reads it as empty, so saving would lose every pin and count in it.
        if _is_damaged(current_home() / USAGE):
            text = f"{failure} `{USAGE}` is damaged or can't be read. Mend it, or move it aside."
            raise WorkbenchError("storage", text, *steps)
        # Use our own reader, since older hosts fail on a byte order mark.
        records = usage_records(current_home())
        yield records
        skill_usage.save_usage(records)
        # Read back to verify: Hermes only logs a failed save.
        if skill_usage.load_usage() != records:
            raise WorkbenchError(
                "storage", f"{failure} Check the free disk space, and the permissions of `{USAGE}`.", *steps
            )


def _is_damaged(path: Path) -> bool:
    try:
        return not isinstance(json.loads(decode(path.read_bytes()).strip() or "{}"), dict)
    except FileNotFoundError:
        return False
    except (OSError, ValueError, RecursionError):
        return True


def _is_blank(record: Mapping[str, Any]) -> bool:
    return not (holds_in(record) or any(value for key, value in record.items() if key.endswith("_count")))


def _take_record(records: dict[str, Any], name: str, notes: Mapping[str, str]) -> dict[str, Any]:
    return dict(records.pop(name, None) or json.loads(notes.get(f"{USAGE}/{name}", "{}")))


def _hub_folder(record: Mapping[str, Any]) -> str:
    return f"skills/{record.get('install_path')}"


def _hub_key(home: Path, folder: str) -> str:
    """The key includes SKILL.md's hash, or a hub update could overwrite a user's skill of that name."""
    with suppress(OSError, ValueError):
        return f"{HUB}/{folder}/{hashlib.sha256((home / folder / MAIN_FILE).read_bytes()).hexdigest()}"
    return ""


def _in_state(state: State) -> dict[str, Any]:
    now = datetime.now(UTC).isoformat()
    if state == "archived":
        return {"state": state, "archived_at": now}
    # Set `last_patched_at`: the curator archives idle skills, and would archive this one again on its next
    # pass.
    return {"state": state, "archived_at": None, "last_patched_at": now}


def _suppress(name: str, *, wanted: bool) -> None:
    """Add or remove a bundled skill on Hermes' list of those that it must not reinstall."""
    from tools import skill_usage

    if hasattr(skill_usage, "add_suppressed_name"):
        (skill_usage.add_suppressed_name if wanted else skill_usage.remove_suppressed_name)(name)
    else:
        skill_usage._toggle_suppressed_name(name, add=wanted)


def manifest_lines(home: Path) -> dict[str, str]:
    try:
        lines = decode((home / MANIFEST).read_bytes(), "replace").splitlines()
    except OSError:
        return {}
    return {line.partition(":")[0].strip(): line.strip() for line in lines if line.strip()}

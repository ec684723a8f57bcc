"""Hermes' records about skills, kept true when Workbench brings a skill back or takes one away."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from ..core.decoding import decode
from ..core.errors import WorkbenchError
from ..core.files import signature, write_atomically

State = Literal["active", "archived", "deleted"]
USAGE, MANIFEST = "skills/.usage.json", "skills/.bundled_manifest"
NAME = re.compile(r"^---\s*$(?:\n(?!---\s*$).*)*?\n[ \t]*name:(.*\S)", re.MULTILINE)


def name_in(main_file: bytes, fallback: str) -> str:
    """The name that Hermes' records know a skill by: its front matter's, or else its folder's."""
    found = NAME.search(decode(main_file[:4000], "replace"))
    return (found and found[1].strip().strip("\"'")) or fallback


def usage_records(home: Path) -> dict[str, dict[str, Any]]:
    try:
        records = dict(json.loads(decode((home / USAGE).read_bytes())))
    except (OSError, ValueError, TypeError):
        return {}
    return {name: record for name, record in records.items() if isinstance(record, dict)}


def notes(home: Path) -> dict[str, str]:
    """Each skill's usage record and its line of the bundled manifest, which Hermes drops with the skill."""
    usage = {f"{USAGE}/{name}": json.dumps(record) for name, record in usage_records(home).items()}
    lines = {f"{MANIFEST}/{name}": line for name, line in _manifest(home).items()}
    return {key: note for key, note in (usage | lines).items() if key.isprintable()}


def notes_signature(home: Path) -> str:
    with suppress(OSError):
        return f"{signature(home / USAGE)} {signature(home / MANIFEST)}"
    return ""


def set_states(home: Path, states: Mapping[str, State], notes: Mapping[str, str]) -> None:
    """A bundled skill that goes back to an older text keeps its line, so an update takes it for yours."""
    from tools import skill_usage

    if not states:
        return
    manifest = _manifest(home)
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
    with skill_usage._usage_file_lock():
        records = skill_usage.load_usage()
        for name, state in states.items():
            record = records.pop(name, None) or json.loads(notes.get(f"{USAGE}/{name}", "{}"))
            if record and state != "deleted":
                records[name] = record | _in_state(state)
        skill_usage.save_usage(records)
        # Hermes only logs a failure.
        if skill_usage.load_usage() != records:
            raise WorkbenchError(
                "storage",
                "The skills are back in place, but Hermes couldn't save its record of them. "
                "Check the free disk space, then run `wb history`, which tries again.",
            )


def _in_state(state: State) -> dict[str, Any]:
    now = datetime.now(UTC).isoformat()
    if state == "archived":
        return {"state": state, "archived_at": now}
    # The curator archives by the last activity, so without this its next pass would take the skill again.
    return {"state": state, "archived_at": None, "last_patched_at": now}


def _suppress(name: str, *, wanted: bool) -> None:
    """A bundled skill on this list isn't copied in again."""
    from tools import skill_usage

    if hasattr(skill_usage, "add_suppressed_name"):
        (skill_usage.add_suppressed_name if wanted else skill_usage.remove_suppressed_name)(name)
    else:
        skill_usage._toggle_suppressed_name(name, add=wanted)


def _manifest(home: Path) -> dict[str, str]:
    try:
        lines = decode((home / MANIFEST).read_bytes(), "replace").splitlines()
    except OSError:
        return {}
    return {line.partition(":")[0].strip(): line.strip() for line in lines if line.strip()}

"""What a chat is told before a turn: whatever its history doesn't yet show."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..core.env import Env
from ..host.caller import history_texts
from ..ledger.bindings import BoundEntry
from ..sources.check import Source
from .block import Line, quoted, statuses_told, write_block
from .notes import StoredNote
from .relevance import most_relevant
from .watched import check_watched

MAX_FACTS = 3
# In characters.
CLAIM, FACT, PATH = 100, 300, 200
FORGOTTEN = "FORGOTTEN"
URGENCY = {"STALE": 0, "MISSING": 0, "UNKNOWN": 1, FORGOTTEN: 2, "FRESH": 3}


def briefing(env: Env, secret: bytes, folder: Path, event: Mapping[str, Any]) -> str | None:
    workspace = os.path.realpath(folder).encode(errors="replace").decode()
    notes, entries = check_watched(env, workspace)
    told = statuses_told(secret, history_texts(event.get("conversation_history") or ()))

    about_entries = [
        _entry_warning(entry) for entry in entries if _is_news(told, _entry_name(entry), entry.source)
    ]
    about_notes = [_note_warning(note) for note in notes if _is_news(told, f"#{note.id}", note.source)]
    about_notes += _forgotten(env, told)
    about_notes.sort(key=lambda line: URGENCY[line.status])
    facts = _facts(notes, told, event.get("user_message"))
    if not (about_entries or about_notes or facts):
        return None
    return write_block(secret, about_entries, about_notes, facts)


def _is_news(told: dict[str, str], name: str, source: Source) -> bool:
    # A chat that has heard nothing takes a saved claim to hold.
    return source.status != told.get(name, "FRESH")


def _note_warning(note: StoredNote) -> Line:
    source = note.source
    if source.status == "FRESH":
        detail = f"again, no longer outdated: {quoted(note.fact, FACT)} ({_place(source, source.path)})"
    else:
        detail = f"OUTDATED: {quoted(note.fact, CLAIM)} {_advice(source, source.path)}"
    return Line(f"#{note.id}", source.status, detail)


def _entry_warning(entry: BoundEntry) -> Line:
    source, text = entry.source, quoted(entry.text, CLAIM)
    # The chat may be in any workspace.
    path = os.path.join(source.workspace, source.path)  # noqa: PTH118
    if source.status == "FRESH":
        detail = f"again, this entry in your memory is no longer outdated: {text}"
    else:
        detail = f"OUTDATED entry in your memory: {text} {_advice(source, path)}"
    return Line(_entry_name(entry), source.status, detail)


def _entry_name(entry: BoundEntry) -> str:
    return f"memory-{entry.source.id}"


def _advice(source: Source, path: str) -> str:
    place = _place(source, path)
    if source.status == "STALE":
        return f"({source.reason}). Read {place} again before relying on it."
    return f"({place}: {source.reason}). Verify it before relying on it."


def _place(source: Source, path: str) -> str:
    return quoted(path, PATH) + (f" line {source.line}" if source.line else "")


def _forgotten(env: Env, told: dict[str, str]) -> list[Line]:
    ids = [int(name[1:]) for name, status in told.items() if name[0] == "#" and status != FORGOTTEN]
    gone = ids and env.db.query(
        "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM notes) ORDER BY value",
        json.dumps(ids),
    )
    return [Line(f"#{row[0]}", FORGOTTEN, "Ignore what earlier blocks said of it.") for row in gone or ()]


def _facts(notes: list[StoredNote], told: dict[str, str], message: object) -> list[Line]:
    untold = [note for note in notes if note.source.status == "FRESH" and f"#{note.id}" not in told]
    if not untold:
        return []
    [text] = history_texts([{"role": "user", "content": message}])
    return [
        Line(f"#{note.id}", "FRESH", f"{quoted(note.fact, FACT)} ({_place(note.source, note.source.path)})")
        for note in most_relevant(untold, text)[:MAX_FACTS]
    ]

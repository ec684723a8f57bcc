"""What a chat is told before a turn: whatever its history doesn't yet show."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..core.env import Env
from ..core.told import quoted
from ..host.caller import history_texts
from ..journal.bindings import BoundEntry
from ..sources.check import Source
from .block import Line, write_block
from .heard import FORGOTTEN, Heard
from .notes import StoredNote, check_watched
from .relevance import most_relevant

MAX_FACTS = 3
# In characters.
CLAIM, FACT, PATH = 100, 300, 200
URGENCY = {"STALE": 0, "MISSING": 0, "UNKNOWN": 1, FORGOTTEN: 2, "FRESH": 3}


def briefing(env: Env, secret: bytes, folder: Path, event: Mapping[str, Any]) -> str | None:
    workspace = os.path.realpath(folder).encode(errors="replace").decode()
    notes, entries = check_watched(env, workspace)
    heard = Heard(secret, event.get("conversation_history") or ())

    about_entries = [
        _entry_warning(entry) for entry in entries if heard.is_news(_entry_name(entry), entry.source.status)
    ]
    about_notes, untold = _forgotten(env, heard), []
    for note in notes:
        if heard.is_news(name := f"#{note.id}", note.source.status):
            about_notes.append(_note_warning(note))
        elif name not in heard.told:
            untold.append(note)
    about_notes.sort(key=lambda line: URGENCY[line.status])
    facts = _facts(untold, event.get("user_message"))
    if not (about_entries or about_notes or facts):
        return None
    return write_block(secret, about_entries, about_notes, facts, heard.seen)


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


def _forgotten(env: Env, heard: Heard) -> list[Line]:
    ids = heard.note_ids()
    gone = ids and env.db.query(
        "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM notes) ORDER BY value",
        json.dumps(ids),
    )
    return [Line(f"#{row[0]}", FORGOTTEN, "Ignore what this chat was told of it.") for row in gone or ()]


def _facts(untold: list[StoredNote], message: object) -> list[Line]:
    if not untold:
        return []
    [text] = history_texts([{"role": "user", "content": message}])
    return [
        Line(f"#{note.id}", "FRESH", f"{quoted(note.fact, FACT)} ({_place(note.source, note.source.path)})")
        for note in most_relevant(untold, text)[:MAX_FACTS]
    ]

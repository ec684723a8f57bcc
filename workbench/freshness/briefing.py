"""What a chat is told before a turn: whatever its history doesn't yet show."""

import json
import os
import re
import sqlite3
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..core.phrasing import valid_unicode
from ..host.memory import scan
from ..host.messages import text_of
from ..host.turn_agent import stores_given_to
from ..text.keywords import UNSPACED, keywords, message_ends
from ..text.sealed_blocks import quoted
from .bindings import BoundEntry, load_bound
from .block import FORGOTTEN, ChatKnowledge, Line, write_block
from .notes import NoteOrEntry, StoredNote, checked, load_notes
from .sources.check import Source

MAX_FACTS = 3
# In characters.
CLAIM, FACT, PATH, VALUE = 100, 300, 200, 150
URGENCY = {"STALE": 0, "MISSING": 0, "UNKNOWN": 1, FORGOTTEN: 2, "FRESH": 3}


def briefing(env: Env, secret: bytes, folder: Path, event: Mapping[str, Any]) -> str | None:
    workspace = valid_unicode(os.path.realpath(folder))
    heard = ChatKnowledge(secret, event.get("conversation_history") or ())
    notes, entries = checked(
        env,
        load_notes(env, workspace=workspace),
        load_bound(env),
        reread=lambda claim: claim.source.has_current and heard.is_news(_name(claim), claim.source),
    )

    about_entries = [
        _entry_warning(entry)
        for entry in entries
        if heard.is_news(_name(entry), entry.source) and _is_in_prompt(env, entry)
    ]
    if shown := [(workspace, entry.source.path) for entry in entries if entry.source.current]:
        # Imported late, because the matcher would add a tenth to each chat's first turn.
        from .learning import remember_shown

        # Count a file whose value is shown as read, so that an entry saved from the warning can be bound to
        # it.
        with suppress(sqlite3.OperationalError):
            remember_shown(env, shown)
    about_notes, untold = _forgotten(env, heard), []
    for note in notes:
        if heard.is_news(name := f"#{note.id}", note.source):
            about_notes.append(_note_warning(note, was_outdated=heard.was_outdated(name)))
        elif name not in heard.told and note.source.status == "FRESH":
            untold.append(note)
    about_notes.sort(key=lambda line: URGENCY[line.status])
    facts = _facts(untold, event.get("user_message"))
    if not (about_entries or about_notes or facts):
        return None
    return write_block(secret, about_entries, about_notes, facts, heard.seen)


def _is_in_prompt(env: Env, entry: BoundEntry) -> bool:
    """Warn only of entries that this chat is given, or the warning would leak a hidden one by quoting it."""
    with suppress(WorkbenchError):
        return entry.target in stores_given_to(env.chat) and not scan(entry.text)
    return False


def _note_warning(note: StoredNote, *, was_outdated: bool) -> Line:
    source = note.source
    if source.status != "FRESH":
        return _line(
            note, f"OUTDATED: {_masked_quote(note.fact, CLAIM)} {_warning_detail(source, source.path)}"
        )
    return _line(note, f"again{', no longer outdated' * was_outdated}: {_fact(note)}")


def _entry_warning(entry: BoundEntry) -> Line:
    source, text = entry.source, _masked_quote(entry.text, CLAIM)
    if source.status == "FRESH":
        return _line(entry, f"again, this entry in your memory is no longer outdated: {text}")
    # Give the full path, since the chat may be in another workspace.
    path = os.path.join(source.workspace, source.path)  # noqa: PTH118
    return _line(entry, f"OUTDATED entry in your memory: {text} {_warning_detail(source, path)}")


def _masked_quote(text: str, limit: int) -> str:
    # Imported late, as most turns have nothing to tell.
    from ..host.secrets import MASK, masked

    try:
        return quoted(masked(text), limit)
    except Exception:
        logger.exception("Workbench couldn't mask a text, and left it out")
        return quoted(MASK, limit)


def _line(claim: NoteOrEntry, detail: str) -> Line:
    return Line(_name(claim), claim.source.status, detail, claim.source.updates)


def _name(claim: NoteOrEntry) -> str:
    return f"#{claim.id}" if isinstance(claim, StoredNote) else f"memory-{claim.source.id}"


def _fact(note: StoredNote) -> str:
    return f"{_masked_quote(note.fact, FACT)} ({_location(note.source, note.source.path)})"


def _warning_detail(source: Source, path: str) -> str:
    place = _location(source, path)
    # A value that has to be cut would mislead.
    if source.current and not (value := quoted(source.current, VALUE)).endswith('…"'):
        return f"({source.reason}). {place} now reads {value}."
    if source.status == "STALE":
        return f"({source.reason}). Read {place} again before relying on it."
    return f"({place}: {source.reason}). Verify it before relying on it."


def _location(source: Source, path: str) -> str:
    return quoted(path, PATH) + (f" line {source.line}" if source.line else "")


def _forgotten(env: Env, heard: ChatKnowledge) -> list[Line]:
    ids = heard.note_ids()
    gone = ids and env.db.query(
        "SELECT value FROM json_each(?) EXCEPT SELECT id FROM notes WHERE forgotten_at IS NULL ORDER BY 1",
        json.dumps(ids),
    )
    return [Line(f"#{row[0]}", FORGOTTEN, "Ignore what this chat was told of it.") for row in gone or ()]


def _facts(untold: list[StoredNote], message: object) -> list[Line]:
    if not untold:
        return []
    return [_line(note, _fact(note)) for note in _most_relevant(untold, text_of(message))[:MAX_FACTS]]


def _most_relevant(notes: list[StoredNote], message: str) -> list[StoredNote]:
    """The notes that have anything to do with the message, the closest first."""
    message = message_ends(message)
    asked = keywords(message)
    folded = message.casefold().replace("\\", "/")
    paths = {path.rstrip(".") for path in re.findall(r"[\w./-]+", UNSPACED.sub(" ", folded))}
    names = {path.rpartition("/")[2] for path in paths}
    found = []
    for note in notes:
        path = note.source.path.casefold()
        name = path.rpartition("/")[2]
        named = name in folded and (name in names or " " in name or not name.isascii())
        if (words := asked.intersection(note.keywords.split())) or named:
            found.append((100 * named * (1 + (path in folded)), words, note))
    # Weight each word by its rarity: one that many notes share says little about which is meant.
    frequency = Counter(word for _, words, _ in found for word in words)
    scored = [
        (score + sum(1 / frequency[word] for word in words), note.id, note) for score, words, note in found
    ]
    return [note for _, _, note in sorted(scored, reverse=True)]

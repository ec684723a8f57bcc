"""When, and in which chat, the entries that are older than history were saved, by Hermes' record."""

import json
import sqlite3
from contextlib import suppress

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.files import signature_of
from ..core.named_values import read_value, write_value
from ..host.recorded_saves import last_message, saves_between
from .kept.archive import key_of

MARK = "earlier_saves"


class EarlierSaves:
    """An index that holds no entry's text. Each of Hermes' messages is read once."""

    def __init__(self) -> None:
        self._signatures: list[str] | None = None
        self._first: dict[str, tuple[float, str]] = {}

    def find(self, env: Env, text: str) -> tuple[float, str] | None:
        signatures = []
        for name in "state.db", "state.db-wal":
            with suppress(OSError):
                signatures.append(signature_of((env.home / name).stat()))
        if signatures != self._signatures and self._catch_up(env):
            self._signatures = signatures
        return self._first.get(key_of(text))

    def _catch_up(self, env: Env) -> bool:
        stored = read_value(env.db, MARK)
        cursor, first = json.loads(stored or "[0, {}]")
        self._first = first
        last = last_message(env.home)
        if last is None or last == cursor:
            return last is not None
        # If the last message id went down, state.db may have been replaced, so read it from the start.
        if (saves := saves_between(env.home, cursor if last > cursor else 0, last)) is None:
            return False
        for text, at, chat in saves:
            if (key := key_of(text)) not in first or at < first[key][0]:
                first[key] = at, chat
        # Ignore a failure to save: this is only a cache for the next process.
        with suppress(sqlite3.OperationalError, WorkbenchError):
            write_value(env.db, MARK, json.dumps([last, first]))
        return True

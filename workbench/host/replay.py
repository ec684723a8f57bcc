"""What a memory write would do to given entries, by Hermes' own code and without writing anything."""

import os
import re
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from ..text.decoding import with_newlines
from .abilities import Ability, require
from .memory import DELIMITER, parse_entries

RefusalKind = Literal["no_match", "ambiguous", "no_change", "over_limit", "blocked", "invalid"]
RefusalKinds = tuple[tuple[RefusalKind, re.Pattern[str]], ...]

# Hermes' errors have no codes. Each pattern matches only at the start, since the rest may quote the user's
# text.
STEP = re.compile(r"Operation (\d+)(?: \([^)]*\))?: ")
KINDS: RefusalKinds = (
    ("no_match", re.compile(r"[Nn]o entry matched|Entry changed since")),
    ("no_change", re.compile(r"Patch is a no-op")),
    ("ambiguous", re.compile(r"Multiple entries|'.*' (matched multiple|appears \d+ times)", re.DOTALL)),
    ("over_limit", re.compile(r"Memory at \d|(Replacement|Patch) would put|(After a|A)pplying all \d")),
    ("blocked", re.compile(r"Blocked: |Refusing to |Built-in \S+ writes are disabled")),
)


@dataclass(frozen=True)
class Refusal:
    kind: RefusalKind
    # Hermes' own words, which are meant for the model.
    message: str
    # The number of the batch operation that was refused, from 1.
    step: int | None = None


@dataclass(frozen=True)
class Outcome:
    # The entries after the write. Unchanged if the write is refused.
    entries: list[str]
    refusal: Refusal | None = None


class Rehearsal:
    """One target's entries, to try any number of writes on. Each starts from the same entries."""

    def __init__(self, target: str, entries: Sequence[str], limit: int = sys.maxsize) -> None:
        from tools import memory_tool

        require(Ability.TRY_MEMORY)
        self._target = target
        self._entries = list(entries)
        self._limit = limit
        # A dummy path, so that a future Hermes that does write here can't touch the real store. It is short
        # because Hermes checks each parent folder on every write.
        self.path = Path(tempfile.gettempdir(), f"workbench-rehearsal-{os.urandom(8).hex()}")
        flags: tuple[bool, ...] = getattr(memory_tool, "get_builtin_memory_store_flags", tuple)()
        self.flags = dict(zip(("memory_enabled", "user_profile_enabled"), flags, strict=False))

    def approve(self, payload: Mapping[str, Any]) -> Outcome:
        """What approving a staged payload would do."""
        from tools.memory_tool import apply_memory_pending

        return self._try(lambda store: apply_memory_pending(dict(payload), store))

    def call(self, arguments: Mapping[str, Any]) -> Outcome:
        """What a call of the `memory` tool with these arguments would do, were it not staged."""

        def write(store: Any) -> Any:
            action, old_text = arguments.get("action"), arguments.get("old_text") or ""
            content = arguments.get("content") or arguments.get("new_text") or ""
            if arguments.get("operations"):
                return store.apply_batch(self._target, arguments["operations"])
            texts = {"add": [content], "remove": [old_text]}.get(str(action), [old_text, content])
            if action in {"add", "remove", "replace", "patch"} and hasattr(store, action):
                return getattr(store, action)(self._target, *texts)
            return {"error": f"Unknown action '{action}'."}

        return self._try(write)

    def _try(self, write: Callable[[Any], Mapping[str, Any]]) -> Outcome:
        # Use a new store each time: after a few refusals, Hermes' store stops giving the reason.
        store = _dry_run_store_class()(self._limit, self._limit, **self.flags)
        store.held, store.path = self._entries, self.path
        try:
            answer = write(store)
        except (AttributeError, TypeError) as error:
            answer = {"error": f"A field has the wrong type: {error}"}
        if refusal := refusal_in(answer):
            return Outcome(self._entries, refusal)
        return Outcome(self._entries if store.written is None else _as_read_back(store.written))


def apply_memory_write(payload: Mapping[str, Any], store: Any) -> Refusal | None:
    """Approve the payload on a real store. None if that worked."""
    from tools.memory_tool import apply_memory_pending

    return refusal_in(apply_memory_pending(dict(payload), store))


def refusal_in(
    answer: Mapping[str, Any], steps: re.Pattern[str] = STEP, kinds: RefusalKinds = KINDS, first_step: int = 1
) -> Refusal | None:
    """Why Hermes refused, from its answer; None if it didn't. The defaults read a memory store's wording."""
    if answer.get("success"):
        return None
    message = str(answer.get("error"))
    step = steps.match(message)
    message = message[step.end() :] if step else message
    kind: RefusalKind = next((kind for kind, pattern in kinds if pattern.match(message)), "invalid")
    return Refusal(kind, message, int(step[1]) - first_step + 1 if step else None)


def ties_edits_to_entries() -> bool:
    """Whether this Hermes ties a staged edit to one entry, and refuses an edit that isn't tied."""
    from tools.memory_tool import MemoryStore

    return hasattr(MemoryStore, "resolve_entry")


def _as_read_back(entries: list[str]) -> list[str]:
    return parse_entries(with_newlines(DELIMITER.join(entries)))


@cache
def _dry_run_store_class() -> Any:
    from tools.memory_tool import MemoryStore

    class DryStore(MemoryStore):  # type: ignore[misc]
        held: list[str]
        path: Path
        written: list[str] | None = None

        def _path_for(self, target: str) -> Path:
            return self.path

        def _file_lock(self, path: Path) -> nullcontext[None]:
            return nullcontext()

        def _detect_external_drift(self, *_: object) -> None:
            return None

        def _has_oversized_entry(self, *_: object) -> bool:
            return False

        def _read_file(self, path: Path) -> list[str]:
            return list(self.held)

        def _read_raw_checked(self, path: Path) -> tuple[str, bool]:
            return DELIMITER.join(self.held), True

        def _write_file(self, path: Path, entries: list[str]) -> None:
            self.written = entries

        def save_to_disk(self, target: str) -> None:
            self.written = self._entries_for(target)

    return DryStore

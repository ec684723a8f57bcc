"""What freshness costs a turn, in time and in bytes of context.

Each turn is the whole `pre_llm_call` hook with only freshness on, for a message that is about no note.

- Notes on files of 1 MiB, one each, against reading and hashing those files again.
- Twenty-five times as many notes, each on a small file of its own, with 1,000 messages of history.
- A chat of 100 turns in which five sources change, and the same with ten messages that ask about a note.
  The baseline is a lean snapshot on every turn: Workbench's own short rule, `#id=STATUS` for each note, and
  the claims that are outdated.
- The first turn after a keyed file has become as costly to parse as its format allows, or more so.
"""

import hashlib
import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from agent.runtime_cwd import set_session_cwd

from dev.harness import Home, wait_until
from workbench.core.askers import HOOK
from workbench.core.features import BY_WORD, FEATURES
from workbench.freshness.block import MAX_BYTES, PREFACE
from workbench.surfaces.app import App
from workbench.surfaces.hooks import before_turn
from workbench.surfaces.tools import run_tool

from .measure import Figure, in_yardsticks, median_ms

SIZE = 20
UNRELATED = "Could you write a short poem about the sea, and then explain its metre?"
COSTLY = {
    "merges.yaml": "list: &list [" + "{a: 1}, " * 3000 + "]\nkey:\n" + "- <<: *list\n" * 4000,
    "tokens.yaml": "key: [" + "1, " * 29_000 + "]",
    "largest.py": "key = [" + "a," * 49_000 + "]",
    "huge.py": "key = [" + "a," * 1_000_000 + "]",
    "largest.json": '{"key": [' + "1," * 199_000 + "1]}",
    "largest.toml": "key = [" + "1," * 199_000 + "]",
}
SMALL = {".yaml": "key: 1", ".py": "key = 1", ".json": '{"key": 1}', ".toml": "key = 1"}
History = list[dict[str, Any]]


def run(home: Home, size: int) -> Iterator[Figure]:
    settings = {feature.name: feature.name == "freshness" for feature in FEATURES}
    home.configure({"plugins.entries.workbench.settings": settings | {"freshness_max_notes": 25 * size}})
    app = App()

    large = _notes(app, home.workspace / "large", size, padding=2**20)
    hashing = median_ms(lambda: [hashlib.sha256(path.read_bytes()).digest() for path in large])
    quiet = _quiet_turn_ms(app, [])
    yield Figure(
        f"quiet turn, {size} notes on 1 MiB files", quiet, "ms", hashing, "hashing them", hashing / 10
    )

    _notes(app, home.workspace / "many", 25 * size)
    history: History = [{"role": role, "content": UNRELATED * 5} for role in ("user", "assistant") * 500]
    most = 1.5 if size == SIZE else None
    yield in_yardsticks(f"quiet turn, {25 * size:,} notes", _quiet_turn_ms(app, history), most)

    for title, asks in ("5 changes", False), ("5 changes, 10 facts", True):
        injected, repeated = _chat_bytes(app, _notes(app, home.workspace / title, size), asks)
        limit = None if asks else repeated * 0.05
        yield Figure(
            f"context of 100 turns, {title}", injected, "bytes", repeated, "a snapshot each turn", limit
        )

    for name, content in COSTLY.items() if size == SIZE else ():
        yield in_yardsticks(
            f"turn after {name} changed", _costly_turn_ms(app, home.workspace / name, content), 100
        )


def _costly_turn_ms(app: App, workspace: Path, content: str) -> float:
    workspace.mkdir()
    set_session_cwd(str(workspace))
    path = workspace / workspace.name
    path.write_text(SMALL[path.suffix])
    note = {"action": "add", "source_path": path.name, "fact": "It has a key", "key": "key"}
    assert json.loads(run_tool(app, BY_WORD["fresh"], note, "chat"))["status"] == "FRESH"
    path.write_text(content)
    waited = median_ms(lambda: _turn(app, [], UNRELATED), repeat=1)
    # The parse goes on after the turn, and would slow the next one.
    wait_until(lambda: app.env(HOOK).db.value("SELECT status != 'FRESH' FROM sources ORDER BY id DESC"))
    return waited


def _fact(number: int) -> str:
    return f"Service svc{number} listens on port {8000 + number}"


def _notes(app: App, workspace: Path, count: int, padding: int = 0) -> list[Path]:
    """Make a workspace with this many notes, and leave the turns that follow in it."""
    paths = [workspace / f"group{number % 10}" / f"svc{number}.cfg" for number in range(count)]
    set_session_cwd(str(workspace))
    for number, path in enumerate(paths):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"port = {8000 + number}\n{os.urandom(padding // 2).hex()}")
        note = {"action": "add", "source_path": str(path), "fact": _fact(number)}
        assert json.loads(run_tool(app, BY_WORD["fresh"], note, "chat"))["status"] == "FRESH"
    return paths


def _turn(app: App, history: History, message: str) -> str:
    answer = before_turn(app, session_id="chat", user_message=message, conversation_history=history)
    return answer["context"] if answer else ""


def _quiet_turn_ms(app: App, history: History) -> float:
    # A file that was written a moment ago is read once more, and only then trusted.
    time.sleep(0.1)
    assert any(not _turn(app, history, UNRELATED) for _ in range(20))
    return median_ms(lambda: _turn(app, history, UNRELATED), repeat=25)


def _chat_bytes(app: App, paths: list[Path], asks: bool) -> tuple[int, int]:
    history: History = []
    changed: list[int] = []
    injected = repeated = 0
    for turn in range(100):
        if turn % 20 == 10:
            changed.append(len(changed))
            paths[changed[-1]].write_text("port = 1\n")
        asking = asks and turn % 10 == 5
        message = f"Where do I reach svc{len(paths) - 1 - turn // 10}?" if asking else UNRELATED
        block = _turn(app, history, message)
        assert bool(block) == (turn % 20 == 10 or asking)
        history.append({"role": "user", "content": message, "api_content": f"{message}\n\n{block}"})
        history.append({"role": "assistant", "content": "OK."})
        injected += len(block.encode())
        snapshot = [
            f"#{number + 1}=STALE OUTDATED: {_fact(number)}" if number in changed else f"#{number + 1}=FRESH"
            for number in range(len(paths))
        ]
        repeated += min(len("\n".join([PREFACE, *snapshot]).encode()), MAX_BYTES)
    return injected, repeated

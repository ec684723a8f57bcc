"""The journal on a home with SIZE skills, of five files and 57 kB each, and a cron job for every 15.

A quiet turn is Workbench's hooks around one model call, in this process, beside the same in a home with no
skills. The first turn is timed with the baseline still to be taken, and so is the first edit. A sync is over
all kinds, beside an `os.walk` that stats each file. The rewind takes back 1,000 edits by the agent's tools,
a third each to memory, SOUL.md and the skills' files, through the whole terminal command.
"""

import io
import os
import random
import time
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from cron.jobs import create_job

from dev.harness import Home
from workbench.core.askers import TERMINAL
from workbench.journal.sync import sync_all
from workbench.surfaces import hooks
from workbench.surfaces.app import App
from workbench.surfaces.terminal import run_terminal
from workbench.watch.recorder import Recorder

from .measure import Figure, in_yardsticks, median_ms, temporary_home

SIZE = 300
FILES = ("SKILL.md", "references/a.md", "references/b.md", "scripts/run.py", "templates/page.md")
CHANGES = 1000


def run(home: Home, size: int) -> Iterator[Figure]:
    with temporary_home() as empty:
        _furnish(empty, 0)
        app = App()
        _turn(app)
        _edit(app, empty.path / "SOUL.md", "Be brief.")
        app.close()
    with temporary_home() as empty:
        _furnish(empty, 0)
        first_bare, quiet_bare = _turns(App())

    files = _furnish(home, size)
    app = App()
    first, quiet = _turns(app)
    yield Figure("the first turn's hooks", first, baseline=first_bare, baseline_name="no skills")
    yield Figure("a quiet turn's hooks", quiet, "ms", quiet_bare, "no skills", 1.5 * quiet_bare)

    env = app.env(TERMINAL)
    original = files[-1].read_bytes()
    yield Figure("an edit's hooks, before the baseline", median_ms(lambda: _edit(app, files[-1], "New"), 1))
    yield Figure("the baseline, in the background", median_ms(lambda: sync_all(env), 1))
    _wb(app, "undo", "1")
    if files[-1].read_bytes() != original:
        raise RuntimeError("The first edit was not undone")
    time.sleep(0.1)
    sync_all(env)
    walk = median_ms(lambda: _walk(home.path / "skills"), 21)
    yield Figure(
        "a sync, with nothing changed",
        median_ms(lambda: sync_all(env), 21),
        "ms",
        walk,
        "a bare walk",
        2 * walk,
    )

    loose = [home.path / "memories" / "MEMORY.md", home.path / "SOUL.md"]
    before = {path: path.read_bytes() for path in (*loose, *files)}
    for number in range(CHANGES):
        _edit(app, [*loose, files[number * 7 % len(files)]][number % 3], f"Text number {number}.")
    rewind = median_ms(lambda: _wb(app, "rewind", "--to", "2", "--yes"), 1)
    if any(path.read_bytes() != content for path, content in before.items()):
        raise RuntimeError("The rewind missed a file")
    yield in_yardsticks(f"rewind {CHANGES:,} changes", rewind, 200)


def _furnish(home: Home, skills: int) -> list[Path]:
    choice = random.Random(0)
    (home.path / "memories").mkdir()
    (home.path / "memories" / "MEMORY.md").write_text("\n§\n".join(f"Fact {n}." for n in range(20)), "utf-8")
    (home.path / "SOUL.md").write_text("Be kind.")
    for number in range(skills // 15):
        create_job(f"Send report {number}.", "every 2h")
    files = [
        home.path / "skills" / f"area-{n % 20}" / f"skill-{n}" / name for n in range(skills) for name in FILES
    ]
    for path in files:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(choice.randbytes(37).hex() for _ in range(152)))
    return files


def _turns(app: App) -> tuple[float, float]:
    """The first and a later one. Closing the app calls off the sync that they have asked for."""
    first = median_ms(partial(_turn, app), 1)
    # No person answers within the millisecond in which the last turn's counters are being saved.
    later = median_ms(partial(_turn, app), 101, setup=app.env(TERMINAL).profile.local(Recorder).catch_up)
    app.close()
    return first, later


def _turn(app: App) -> None:
    event = {"session_id": "chat", "turn_id": "turn"}
    hooks.before_turn(app, user_message="What is the weather like?", conversation_history=[], **event)
    hooks.around_model_call(app, request={}, next_call=lambda _: None, **event)
    hooks.observe(app, "on_session_end", **event)


def _edit(app: App, path: Path, text: str) -> None:
    event = {"session_id": "chat", "tool_name": "write_file", "args": {"path": str(path)}}
    hooks.before_tool(app, **event)
    path.write_text(text)
    hooks.observe(app, "post_tool_call", result="{}", **event)


def _wb(app: App, *words: str) -> None:
    with redirect_stdout(io.StringIO()):
        if run_terminal(app, list(words)):
            raise RuntimeError(f"{words} failed")


def _walk(root: Path) -> None:
    for folder, _, names in os.walk(root):
        for name in names:
            os.stat(os.path.join(folder, name))  # noqa: PTH116, PTH118 - Path would slow the baseline

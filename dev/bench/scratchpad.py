"""The scratchpad: listing many chats, and the storage that versions take.

`list` runs as `hermes wb scratch list` does, in process and with its output, over SIZE chats that Hermes has
titles for, with 10 drafts each. It searches the 100 most recent chats for edits made by hand. Its baseline is
the least that a list without a database must do: stat each file. A quiet turn is the hook of a chat with 10
drafts and nothing to tell.

Storage is every byte under Workbench's data folder, the database's open log included, after 200 one-line
patches at random places in a 1 MB draft of random words; at the larger size after 600, which is more versions
than are kept. Its baseline is a copy for each version.
"""

import io
import os
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase

from hermes_state import SessionDB

from dev.harness import Home
from workbench.core.askers import HOOK, TERMINAL
from workbench.core.features import BY_WORD
from workbench.scratchpad import files, folder, hooks
from workbench.surfaces.app import App
from workbench.surfaces.terminal import run_terminal
from workbench.surfaces.tools import run_tool

from .measure import Figure, median_ms

SIZE = 1_000
DRAFTS = 10
MEGABYTE = 1_000_000


def run(home: Home, size: int) -> Iterator[Figure]:
    app, usual = App(), size == SIZE
    yield from _patches(app, 200 if usual else 600, usual)
    _fill(app, home, size)
    walk = median_ms(partial(_walk, files.drafts_root(app.env(TERMINAL))))
    for flags in ([], ["--json"]):
        name = " ".join(["list", *flags])
        took = median_ms(partial(_command, app, "list", *flags))
        yield Figure(name, took, "ms", walk, "stat each file", 6 * walk if usual else None)
    event = {"conversation_history": [{"role": "user", "content": hooks.RULE}]}
    yield Figure(
        "quiet turn", median_ms(partial(hooks.pre_llm_call, app.env(HOOK, chat="chat-7"), event), 21)
    )


def _patches(app: App, count: int, usual: bool) -> Iterator[Figure]:
    random = Random(1)
    words = ["".join(random.choices(ascii_lowercase, k=7)) for _ in range(20_000)]
    lines = [f"<{number:05}> {' '.join(random.choices(words, k=9))}\n" for number in range(12_500)]
    tool = partial(run_tool, app, BY_WORD["scratch"], chat="patched")
    tool({"action": "write", "name": "big.txt", "content": "".join(lines)})
    chosen = iter(random.sample(lines, count))

    def patch() -> None:
        line = next(chosen)
        answer = tool({"action": "patch", "name": "big.txt", "old_text": line, "new_text": line.upper()})
        assert '"updated"' in answer, answer

    yield Figure("a patch to 1 MB", median_ms(patch, count))
    stored = sum(path.stat().st_size for path in app.env(TERMINAL).data.rglob("*"))
    yield Figure(
        f"storage after {count:,} patches",
        stored / MEGABYTE,
        unit="MB",
        baseline=(count + 1) * sum(map(len, lines)) / MEGABYTE,
        baseline_name="a copy each",
        target=10 if usual else None,
    )
    _command(app, "clear", "--all", "--yes")


def _fill(app: App, home: Home, size: int) -> None:
    """The files are put in place by hand, which needs no sync to disk for each."""
    env, sessions = app.env(TERMINAL), SessionDB(home.path / "state.db")
    for number in range(size):
        chat = f"chat-{number}"
        sessions.create_session(chat, "cli")
        sessions.set_session_title(chat, f"Chat number {number}")
        place = files.folder_of(env, chat)
        place.mkdir(parents=True)
        for draft in range(DRAFTS):
            (place / f"draft-{draft}.md").write_text(f"Draft {draft} of {chat}.\n" * 20)
        with env.db.transaction():
            assert len(folder.current(env, chat)) == DRAFTS
    sessions.close()


def _command(app: App, *words: str) -> None:
    with redirect_stdout(io.StringIO()):
        assert run_terminal(app, ["scratch", *words]) == 0


def _walk(root: Path) -> None:
    for place in os.scandir(root):
        for entry in os.scandir(place):
            entry.stat()

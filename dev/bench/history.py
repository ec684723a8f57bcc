"""`wb history TEXT` over a long history, and what the journal adds to an edit and to a quiet turn.

The history is written by the journal's own insert: each change rewords one entry of about 100 characters.
A search is the whole terminal command in this process, from its words to its printed page of 50, for a text
that one change holds and for one that all do. Its baseline is a Python loop over the same entries, read
from the same database. An edit's baseline is the same edit by Hermes' own store. Ten times the usual size
is past the bound on history, so that run searches the changes that are kept, and each edit prunes one.
"""

import io
import random
from collections.abc import Iterator
from contextlib import redirect_stdout
from itertools import pairwise

from tools.memory_tool import load_on_disk_store

from dev.harness import Home
from workbench.core.askers import TERMINAL
from workbench.core.env import Env
from workbench.host.memory import entry_id
from workbench.journal.authors import Author
from workbench.journal.deltas import Delta
from workbench.journal.pruning import MAX_CHANGES
from workbench.journal.recording import insert
from workbench.journal.sync import sync
from workbench.surfaces.app import App
from workbench.surfaces.terminal import run_terminal

from .measure import Figure, median_ms

SIZE = 100_000
SENTENCE = "the user prefers short replies and runs staging deploys from a laptop in Lyon before each standup"
RARE = "Invoices go out on the 5th"


def run(home: Home, size: int) -> Iterator[Figure]:
    app = App()
    env = app.env(TERMINAL)
    kept = min(size, MAX_CHANGES)
    _fill(env, kept)

    def wb(*words: str) -> str:
        with redirect_stdout(io.StringIO()) as printed:
            if run_terminal(app, words):
                raise RuntimeError(f"{words} failed")
        return printed.getvalue()

    def scan() -> list[int]:
        rows = env.db.query("SELECT change, text FROM change_entries")
        return [change for change, text in rows if "invoices" in text.casefold()]

    if RARE not in wb("history", "invoices"):
        raise RuntimeError("The search missed the entry")
    loop = median_ms(scan, repeat=3)
    for holders, text in (("one holds", "invoices"), ("all hold", "fact")):
        yield Figure(
            f"search {kept:,} changes for a text that {holders}",
            median_ms(lambda text=text: wb("history", text, "--page", "1")),  # type: ignore[misc]
            baseline=loop,
            baseline_name="a Python loop",
            target=loop / 4 if size == SIZE else None,
        )

    versions = [f"Standup is at 09:{minute:02}" for minute in range(40)]
    wb("memory", "add", "memory", versions[0])
    edits = pairwise(versions)

    def edit() -> None:
        old, new = next(edits)
        wb("memory", "edit", entry_id("memory", old), new)

    ours = median_ms(edit, repeat=15)
    native = median_ms(lambda: load_on_disk_store().replace("memory", *next(edits)), repeat=15)
    yield Figure("edit an entry", ours, baseline=native, baseline_name="Hermes' store alone")
    yield Figure("a sync of memory, with nothing changed", median_ms(lambda: sync(env), repeat=201))


def _fill(env: Env, count: int) -> None:
    choice, words = random.Random(0), SENTENCE.split()
    old = RARE + ", a fact"
    with env.db.transaction():
        for number in range(count):
            new = f"Fact {number}: " + " ".join(choice.choices(words, k=16))
            insert(
                env, Author("agent", "edit"), "memory", "memory", deltas=[Delta("memory", {old: 0}, {new: 0})]
            )
            old = new

"""`wb search TEXT` over a long history, a large archive and many skills.

For every 100,000 changes there are 5,000 archived facts and 300 skills. Each change rewords an entry of about
100 characters, and each skill is 6 KB that isn't all ASCII. A search is the whole terminal command in this
process, from its words to its printed page, with the look for changes on disk. Nothing of one search is kept
for the next. The baseline is a Python loop that reads the same changes and facts from the database and the
skills from their files, and looks for the text in lower case.
"""

import io
import random
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import partial

from dev.harness import Home
from workbench.core.askers import TERMINAL
from workbench.journal.kept import archive
from workbench.journal.kept.archive import Fact
from workbench.journal.pruning import MAX_CHANGES
from workbench.surfaces.app import App
from workbench.surfaces.terminal import run_terminal

from .history import SENTENCE, _fill
from .measure import Figure, median_ms

SIZE = 100_000
# What is typed, and what the answer must have.
SEARCHES = {
    "one of each holds": ("invoices", "Invoices go out"),
    "nothing holds": ("zanzibar", "Nothing has"),
    "most hold": ("staging deploys", "Page 1 of"),
}


def run(home: Home, size: int) -> Iterator[Figure]:
    app, choice = App(), random.Random(0)
    env = app.env(TERMINAL)

    def line(number: int) -> str:
        return " ".join(choice.choices(SENTENCE.split(), k=16)) if number else "Invoices go out in Zürich"

    def wb(*words: str) -> str:
        with redirect_stdout(io.StringIO()) as printed:
            run_terminal(app, words)
        return printed.getvalue()

    def scan(text: str) -> list[str]:
        texts = [row[0] for row in env.db.query("SELECT text FROM change_entries")]
        texts += [row[0] for row in env.db.query("SELECT text FROM archived_facts")]
        texts += [file.read_text("utf-8") for file in (home.path / "skills").glob("*/SKILL.md")]
        return [one for one in texts if text in one.lower()]

    for number in range(size * 300 // SIZE):
        body = "\n".join(f"- Step {step} — {line(number + step)}." for step in range(55))
        (folder := home.path / "skills" / f"skill-{number}").mkdir(parents=True)
        (folder / "SKILL.md").write_text(
            f"---\nname: {folder.name}\ndescription: A task.\n---\n\n{body}", "utf-8"
        )
    _fill(env, min(size, MAX_CHANGES))
    facts = [Fact("memory", f"{line(n)} ({n})", "archived", n + 1, id=f"{n:08x}") for n in range(size // 20)]
    with env.db.transaction():
        archive.write(env, {fact.thing: fact.version for fact in facts})

    for holders, (text, expected) in SEARCHES.items():
        if expected not in wb("search", text):
            raise RuntimeError(f"The search for {text} gave the wrong answer")
        loop = median_ms(partial(scan, text), repeat=3)
        yield Figure(
            f"search for a text that {holders}",
            median_ms(partial(wb, "search", text)),
            baseline=loop,
            baseline_name="a Python loop",
            target=loop / 3 if size == SIZE else None,
        )

"""`wb skills list` and `wb skills tidy` over a large library, as the whole terminal command in this process.

Each skill has about 10 KB of text, drawn from 20,000 words by Zipf's law, so that unrelated skills share
their common phrases as real ones do. One in thirty is a near copy of another. Each try starts with nothing
cached in the process, as a terminal does. The baseline is Hermes' own `skills_list` tool.

Near copies were also tried once on two public collections: `fester00/hermes-skills` at a4820c8 (135 skills)
and `Orchestra-Research/AI-Research-SKILLs` at 773a529 (98). Ten skills of each were copied under a new name,
two in each of five ways: a fifth of the lines dropped, a tenth of the words replaced, the sections shuffled
and one dropped, the last fifth replaced, and a third added. Verdicts on other pairs are model-labelled. The
totals of `prompt_tokens` were within 3% of Hermes' own estimate for a real request.
"""

import io
import json
import random
import string
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import partial
from itertools import accumulate

from tools import skills_tool

from dev.harness import Home
from workbench.host import skill_library
from workbench.surfaces.app import App
from workbench.surfaces.terminal import run_terminal

from .measure import Figure, median_ms

SIZE = 300
LINES, WORDS_IN_LINE, COPY_EVERY = 130, 11, 30


def run(home: Home, size: int) -> Iterator[Figure]:
    _fill(home, size)

    def wb(*words: str) -> str:
        skill_library._front_matter.cache_clear()
        app = App()
        with redirect_stdout(io.StringIO()) as printed:
            if run_terminal(app, ["skills", *words]):
                raise RuntimeError(f"skills {words} failed")
        app.close()
        return printed.getvalue()

    def native() -> None:
        getattr(skills_tool, "_SKILLS_CACHE", {}).clear()
        skills_tool.skills_list()

    copies = [item for item in json.loads(wb("tidy", "--json"))["items"] if item["kind"] == "duplicate"]
    if len(copies) != size // COPY_EVERY:
        raise RuntimeError(f"tidy named {len(copies)} near copies")
    theirs = median_ms(native, repeat=3)
    for command in ("list", "tidy"):
        ours = median_ms(partial(wb, command), repeat=3)
        yield Figure(f"{command} {size:,} skills", ours, "ms", theirs, "Hermes' skills_list", 12 * theirs)


def _fill(home: Home, size: int) -> None:
    choice = random.Random(0)
    words = ["".join(choice.choices(string.ascii_lowercase, k=choice.randint(3, 9))) for _ in range(20_000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def line() -> str:
        return " ".join(choice.choices(words, cum_weights=weights, k=WORDS_IN_LINE))

    lines: list[str] = []
    usage = {}
    for number in range(1, size + 1):
        kept = lines[: LINES * 9 // 10] if number % COPY_EVERY == 0 else []
        lines = kept + [line() for _ in range(LINES - len(kept))]
        name = f"skill-{number}"
        folder = home.path / "skills" / f"category-{number % 20}" / name
        (folder / "references").mkdir(parents=True)
        (folder / "references" / "notes.md").write_text(line())
        (folder / "SKILL.md").write_text(
            f"---\nname: {name}\ndescription: {line()}\nversion: 1.0.0\n"
            f"metadata:\n  hermes:\n    tags: [{', '.join(line().split()[:4])}]\n---\n\n"
            + "\n".join(lines)
            + "\nSee [the notes](references/notes.md).\n"
        )
        usage[name] = {
            "created_by": "agent",
            "use_count": number % 3,
            "created_at": "2024-01-01T00:00:00+00:00",
        }
    (home.path / "skills" / ".usage.json").write_text(json.dumps(usage))

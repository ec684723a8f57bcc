"""`wb check` over the skills benchmark's library and full stores, as the whole terminal command.

Each try starts with nothing cached in the process, as a terminal does. The baseline is `skills tidy`. One
skill in two names a script. With a FILE of labelled homes (see `_checkup_homes`), it scores the findings.

The published figures are for 12 model-written, model-labelled homes with 179 entries in four languages, which
are not part of the project. The rules were written on six of them, and the rule for secrets was widened after
it missed one in the other six. For `--deep`, a capable model that saw nothing else answered the very
requests. Where nothing dates an entry, code finds only 2 of the 13 that have expired. On three homes that
their owners published, three findings named unpublished folders and couldn't be judged.
"""

import io
import json
import time
import timeit
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, redirect_stdout
from datetime import date
from functools import partial
from pathlib import Path

from dev.harness import Home
from workbench.checkup.readers import dates, paths
from workbench.core.askers import TERMINAL
from workbench.host import skill_library
from workbench.host.memory import DEFAULT_LIMITS, DELIMITER, path_of
from workbench.host.secrets import secrets_in
from workbench.surfaces.app import App
from workbench.surfaces.terminal import run_terminal

from . import skills
from ._checkup_homes import checkup_of, tally
from .measure import Figure, median_ms, temporary_home

SIZE = skills.SIZE
DAY = date(2031, 1, 1)
READERS: dict[str, Callable[[str], list[object]]] = {
    "dates": lambda text: list(dates.deadlines(text, DAY, DAY)),
    "paths": lambda text: list(paths.mentions(text, "/home/ann")),
    "secrets": lambda text: list(secrets_in(text)),
}
# Each is repeated to make a long text that a careless pattern would go over again and again.
ODD_TEXTS = [
    *("a", "1", " ", ".", "a.", "a1-", "1/", ". ", "月", "`", "until 12 March ", "2031-03-12; ", "3月1日"),
    *("~/", "~/a", "~/a ", "/home/ann/x.", "password: ", "token=", "pw '", "://a:", "sk-a1", "eyJ1a."),
    *(f"-----BEGIN {kind} KEY-----" for kind in ("PRIVATE", "PUBLIC")),
    *("Bearer ", "12345678:", "skill a-b ", "<<<<<<< a\n"),
]
SHORT_TEXT = 5_000


def run(home: Home, size: int, file: Path | None = None) -> Iterator[Figure]:
    if file:
        yield from _scores(file) if size == SIZE else ()
        return
    _fill(home, size)
    _wb("history")

    def forget() -> None:
        with closing(App()) as app:
            app.env(TERMINAL).db.execute("DELETE FROM checkup_readings")

    tidy = median_ms(lambda: _wb("skills", "tidy"), repeat=3)
    timed = partial(Figure, baseline=tidy, baseline_name="skills tidy")
    yield timed(f"check {size:,} skills", median_ms(lambda: _wb("check"), 3, forget), target=2 * tidy)
    yield timed("check again, nothing changed", median_ms(lambda: _wb("check")), target=2 * tidy / 10)
    for name, reader in READERS.items() if size == SIZE else ():
        slowest = max(_growth(reader, piece) for piece in ODD_TEXTS)
        yield Figure(f"{name}: time for ten times the text, at worst", slowest, "times", target=20)


def _growth(reader: Callable[[str], object], piece: str) -> float:
    """In processor time, which a busy machine disturbs less."""
    texts = (piece * (length // len(piece)) for length in (SHORT_TEXT, 10 * SHORT_TEXT))
    short, long = (
        min(timeit.repeat(partial(reader, text), timer=time.thread_time, repeat=3, number=1))
        for text in texts
    )
    return long / short


def _wb(*words: str) -> None:
    skill_library._front_matter.cache_clear()
    with closing(App()) as app, redirect_stdout(io.StringIO()):
        if run_terminal(app, words):
            raise RuntimeError(f"{words} failed")


def _fill(home: Home, size: int) -> None:
    skills._fill(home, size)
    (home.user_home / "bin").mkdir()
    for number, file in enumerate(sorted(home.path.glob("skills/*/*/SKILL.md"))[::2]):
        file.write_text(f"{file.read_text()}Run `~/bin/step-{number}.sh`.\n")
        (home.user_home / "bin" / f"step-{number}.sh").touch()
    (home.path / "memories").mkdir(exist_ok=True)
    for target, usual in DEFAULT_LIMITS.items():
        limit = usual * size // SIZE
        home.configure({f"memory.{target}_char_limit": limit})
        more = ("Its script is ~/bin/step-{}.sh.", "It began on 2024-03-01.", "Ann{} answers for it.")
        entries = [
            f"The {target} project number {n} has a build of its own, and is released by hand. "
            + more[n % 3].format(n)
            for n in range(limit // 115)
        ]
        path_of(home.path, target).write_text(DELIMITER.join(entries), "utf-8")
    # A file that was written a moment ago is read again each time.
    time.sleep(0.1)


def _scores(file: Path) -> Iterator[Figure]:
    labelled, counts = json.loads(file.read_bytes()), Counter[str]()
    for one in labelled["homes"]:
        with temporary_home() as home:
            counts += tally(one, checkup_of(home, one, labelled["today"]))
    share = partial(Figure, unit="%", at_least=True)
    for kind, target in (("gone", 80), ("secret", 80), ("expired", 60)):
        found = 100 * counts[f"found {kind}"] / max(counts[kind], 1)
        yield share(f"{kind}: found, of {counts[kind]}", found, target=target)
    yield share(
        f"right, of {counts['findings']}", 100 * counts["right"] / max(counts["findings"], 1), target=90
    )

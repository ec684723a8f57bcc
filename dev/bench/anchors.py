"""Anchors replayed over consecutive releases of Flask and httpx, which pip downloads into .cache/.

For each pair of releases, anchors are taken on the older one's Python files and checked against the newer
one's. They are a seeded sample of all lines that aren't blank, brackets and repeated lines included, and of
all top-level and class-level names. `_anchor_oracle` says which of them changed; those that it can't judge
are counted and left out. A note without an anchor, on the same file, is the baseline.

The oracle shares no code with Workbench. The rules for lines were tuned on these releases.
"""

import random
import subprocess
import sys
import zipfile
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import psutil

from dev.harness import REPOSITORY, Home
from workbench.freshness.sources.baseline import compare, take
from workbench.freshness.sources.document import Document
from workbench.freshness.sources.verdict import Kind

from ._anchor_oracle import Oracle
from .measure import Figure

# Anchors of each kind in each package.
SIZE = 2_000
RELEASES = {
    "flask": [
        "2.2.5",
        "2.3.0",
        "2.3.1",
        "2.3.2",
        "2.3.3",
        "3.0.0",
        "3.0.1",
        "3.0.2",
        "3.0.3",
        "3.1.0",
        "3.1.1",
    ],
    "httpx": [
        "0.24.1",
        "0.25.0",
        "0.25.1",
        "0.25.2",
        "0.26.0",
        "0.27.0",
        "0.27.1",
        "0.27.2",
        "0.28.0",
        "0.28.1",
    ],
}
CACHE = REPOSITORY / ".cache" / "releases"


class Case(NamedTuple):
    old: Document
    new: Document
    anchor: str
    changed: bool | None


def run(home: Home, size: int) -> Iterator[Figure]:
    for package in RELEASES:
        for kind, cases in cases_of(package).items():
            sample = random.Random(0).sample(cases, min(size, len(cases)))
            yield from _figures(f"{package}, {len(sample):,} by {kind}", kind, sample)


def cases_of(package: str) -> dict[Kind, list[Case]]:
    cases: dict[Kind, list[Case]] = {"lines": [], "key": []}
    for older, newer in pairwise(_files(package, version) for version in RELEASES[package]):
        for path in sorted(older.keys() & newer.keys()):
            old, new = Document(path, older[path]), Document(path, newer[path])
            oracle = Oracle(older[path].decode(), newer[path].decode())
            cases["lines"] += [
                Case(old, new, f"{at + 1}-{at + 1}", oracle.line_changed(at))
                for at, text in enumerate(oracle.old.lines)
                if text.strip()
            ]
            cases["key"] += [
                Case(old, new, name, oracle.name_changed(name)) for name in oracle.old.definitions
            ]
    return cases


def is_fresh(case: Case, kind: Kind) -> bool:
    baseline = take(case.old, kind, case.anchor)
    return compare(case.new, kind, baseline.key, baseline.hashes).status == "FRESH"


def _figures(title: str, kind: Kind, cases: list[Case]) -> Iterator[Figure]:
    judged = Counter(case.changed for case in cases)
    missed = sum(is_fresh(case, kind) for case in cases if case.changed)
    unchanged = [case for case in cases if case.changed is False]
    anchored, whole = (
        100 * sum(not is_fresh(case, each) for case in unchanged) / len(unchanged) for each in (kind, "file")
    )
    yield Figure(f"{title}: changed, FRESH", missed, f"of {judged[True]:,}", target=0)
    yield Figure(f"{title}: unchanged, STALE", anchored, "%", whole, "whole file", target=2)
    yield Figure(f"{title}: not judged", 100 * judged[None] / len(cases), "%")


def _files(package: str, version: str) -> dict[str, bytes]:
    folder = CACHE / f"{package}-{version}"
    if not any(folder.glob("*.whl")):
        _download(f"{package}=={version}", folder)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist() if name.endswith(".py")}


def _download(requirement: str, folder: Path) -> None:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    # The benchmark's home has replaced this process's environment, and pip needs the developer's own.
    subprocess.run([*pip, "--dest", folder, requirement], env=psutil.Process().environ(), check=True)

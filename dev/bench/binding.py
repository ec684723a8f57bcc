"""Automatic binding, on model-labelled memory entries about the files of real releases.

pip downloads the releases into .cache/. An entry with a source counts as found if it is bound only to its
labelled lines. Every other binding is wrong. The matcher was tuned on one half and not on the other, nor on
the `written` entries, which bring their own files.

A model wrote the 280 entries without sight of the matcher. Half come from the files of eight releases; the
rest are near misses, personal facts and facts from elsewhere. The writer of the 60 `written` ones had seen
the matcher, and made many near misses on purpose.
"""

import json
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from dev.harness import REPOSITORY, Home
from workbench.freshness.sources.document import Document
from workbench.freshness.sources.matching import Match, find_lines

from .measure import Figure, median_ms

# Files of 50 KB that the chat has read, for the time that a save takes.
SIZE = 1
CACHE = REPOSITORY / ".cache" / "sdists"
WHEELS = {"jupyterlab_pygments"}
SCENES = [
    scene
    for name in ("binding_entries.json", "binding_written.json")
    for scene in json.loads(Path(__file__).with_name(name).read_text("utf-8"))["scenes"]
]


class Outcome(NamedTuple):
    entry: dict[str, Any]
    match: Match | None

    @property
    def is_right(self) -> bool:
        """Every bound line must be a labelled one, since any of them can raise an alarm."""
        return self.match is not None and all(
            any(
                source["path"] == self.match.path and first <= line <= last
                for source in self.entry["sources"]
                for first, last in source["lines"]
            )
            for line in (self.match.line, *(self.match.others or ()))
        )


def find_source(text: str, documents: list[Document]) -> Match | None:
    """As a save would bind it: not at all if a value that it has from these files would go unchecked."""
    match = find_lines(text, documents)
    return match if match and match.others is not None else None


def run(home: Home, size: int) -> Iterator[Figure]:
    if size == SIZE:
        halves = {split: list(outcomes(split)) for split in ("tuning", "held_out")}
        both = [each for half in halves.values() for each in half]
        for title, judged in {**halves, "both": both, "written": list(outcomes("written"))}.items():
            sourced = sum(bool(each.entry["sources"]) for each in judged)
            bound, right = sum(bool(each.match) for each in judged), sum(each.is_right for each in judged)
            # The targets are set for 200 entries or more.
            missed, wrong = (40, 2) if title == "both" else (None, None)
            yield Figure(
                f"{title}: not bound, of {sourced} with a source",
                100 - 100 * right / sourced,
                "%",
                target=missed,
            )
            yield Figure(f"{title}: wrong, of {bound} bindings", 100 - 100 * right / bound, "%", target=wrong)
    content = "".join(f"service_{number}_port = {number}\n" for number in range(2000)).encode()
    yield Figure(
        f"matching one entry against {size} files of 50 KB",
        median_ms(
            lambda: find_source(
                "The service port is 1234", [Document(f"{n}.ini", content) for n in range(size)]
            )
        ),
    )


def outcomes(split: str) -> Iterator[Outcome]:
    for scene in SCENES:
        if scene["split"] == split:
            documents = [Document(path, text.encode()) for path, text in scene.get("contents", {}).items()]
            documents += [
                Document(path, _read(scene["project"], scene["version"], path))
                for path in scene.get("files", ())
            ]
            yield from (Outcome(entry, find_source(entry["text"], documents)) for entry in scene["entries"])


def _read(project: str, version: str, path: str) -> bytes:
    pattern = f"{project}-{version}[.-]*"
    if not any(CACHE.glob(pattern)):
        kind = "--only-binary" if project in WHEELS else "--no-binary"
        pip = [
            sys.executable,
            "-m",
            "pip",
            "download",
            "--quiet",
            "--no-deps",
            kind,
            project,
            "--dest",
            str(CACHE),
        ]
        # The benchmark's home has replaced this process's environment, and pip needs the developer's own.
        subprocess.run([*pip, f"{project}=={version}"], env=psutil.Process().environ(), check=True)
    if project in WHEELS:
        with zipfile.ZipFile(next(CACHE.glob(pattern))) as wheel:
            return wheel.read(path)
    with tarfile.open(next(CACHE.glob(pattern))) as archive:
        file = archive.extractfile(f"{project}-{version}/{path}")
        assert file
        return file.read()

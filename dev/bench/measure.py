"""What a benchmark measures with, and what it reports."""

import importlib
import json
import resource
import statistics
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from dev.harness import Home


@dataclass(frozen=True)
class Figure:
    """One measurement, where less is better unless `at_least` is set.

    `target` is the most that `value` may be, in the same unit. Leave it out at a size for which nothing is
    promised. A time's target is a multiple of a baseline from the same run, so that it holds on a slower
    machine: for "at most twice the baseline", pass `2 * baseline`.
    """

    name: str
    value: float
    unit: str = "ms"
    baseline: float | None = None
    baseline_name: str = "baseline"
    target: float | None = None
    at_least: bool = False

    def __post_init__(self) -> None:
        if self.unit == "ms" and self.target is not None and self.baseline is None:
            raise ValueError(f"“{self.name}” has a target but no baseline. Give one, or use `in_yardsticks`.")

    @property
    def missed(self) -> bool:
        if self.target is None:
            return False
        return self.value < self.target if self.at_least else self.value > self.target


def median_ms(
    action: Callable[[], object], repeat: int = 5, setup: Callable[[], object] | None = None
) -> float:
    """The median time of `action`. `setup` runs before each try, off the clock."""
    times = []
    for _ in range(repeat):
        if setup:
            setup()
        started = time.perf_counter()
        action()
        times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def yardstick_ms() -> float:
    """How long this machine takes just now for fixed work that runs none of Workbench's code."""
    records = [{"id": number, "text": f"Fact number {number} is Kept"} for number in range(10_000)]

    def work() -> None:
        sorted(json.loads(json.dumps(records)), key=lambda record: record["text"].casefold().split())

    # The fastest try, or a benchmark's own background work would loosen its target.
    return min(timeit.repeat(work, number=1, repeat=30)) * 1000


def in_yardsticks(name: str, milliseconds: float, most: float | None) -> Figure:
    """For a time that has no natural baseline. A yardstick is 10 ms on the machine of docs/benchmarks.md."""
    yardstick = yardstick_ms()
    return Figure(name, milliseconds, "ms", yardstick, "the yardstick", most and most * yardstick)


@contextmanager
def temporary_home() -> Iterator[Home]:
    """A new Hermes home, which this process uses until the block ends."""
    # The plugin that Hermes loaded may still be writing on a thread of its own.
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with scratch as folder, Home.create(Path(folder)).activated() as home:
        yield home


def run_benchmark(name: str, scale: int, *files: Path) -> tuple[int, list[Figure], float]:
    """Run a benchmark in this process, and return its size, its figures and the peak memory in MB."""
    with temporary_home() as home:
        module = importlib.import_module(f"{__package__}.{name}")
        size = module.SIZE * scale
        figures = list(module.run(home, size, *files))
    # Some benchmarks do their work in another process.
    peak = max(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return size, figures, peak / (2**20 if sys.platform == "darwin" else 2**10)

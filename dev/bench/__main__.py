"""Run the benchmarks and print their figures. The exit status is 1 if a target was missed."""

import argparse
import multiprocessing
import os
import pkgutil
import platform
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from .measure import Figure, run_benchmark

SCALES = (1, 10)


def benchmarks() -> list[str]:
    names = (module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]))
    return sorted(name for name in names if name != "measure" and not name.startswith("_"))


def describe(figure: Figure) -> str:
    line = f"  {figure.name:<48} {figure.value:>10,.2f} {figure.unit}"
    if figure.baseline is not None:
        ratio = f" ({figure.value / figure.baseline:.3g}×)" if figure.baseline else ""
        line += f"   {figure.baseline_name}: {figure.baseline:,.2f}{ratio}"
    if figure.target is not None:
        is_ratio = figure.unit == "ms" and figure.baseline
        target = f"{figure.target / (figure.baseline or 1):.3g}×" if is_ratio else f"{figure.target:,.2f}"
        line += f"   target {target}: {'MISSED' if figure.missed else 'met'}"
    return line


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m dev.bench", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"any of: {', '.join(benchmarks())}; or: checkup FILE, recall FILE",
    )
    names, files = parser.parse_args().names or benchmarks(), []
    if len(names) == 2 and names[0] in ("checkup", "recall") and Path(names[1]).is_file():
        files.append(Path(names.pop()).resolve())
    if unknown := set(names) - set(benchmarks()):
        parser.error(f"no benchmark named {', '.join(sorted(unknown))}")

    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}")
    missed = False
    # A new process each time, so that caches and peak memory belong to one run.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        for name in names:
            for scale in SCALES:
                size, figures, peak = pool.submit(run_benchmark, name, scale, *files).result()
                print(f"\n{name}, size {size:,} (peak memory {peak:.0f} MB)")
                print(*map(describe, figures), sep="\n", flush=True)
                missed |= any(figure.missed for figure in figures)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

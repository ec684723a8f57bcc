"""Listing and verifying memory proposals, beside Hermes' own `list_pending`, which verifies nothing.

Hermes stages the proposals: six in ten add an entry, three reword one and one removes one, all with
different texts, against a store of 20 entries. Each listing is `memory list` of the whole queue through the
router, up to the body that REST would send.

"At first" is the first listing in a new process, on a home that has no Workbench database yet. The modules
are imported beforehand for both sides; the baseline is taken in that same process. The skill figures list
one proposal for every 20 memory proposals, each a patch to one of ten skills, in two new processes in turn.
"""

import multiprocessing
import shutil
import statistics
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor

from dev.harness import Home
from workbench.core.askers import REST
from workbench.host.memory import DELIMITER
from workbench.host.replay import ties_edits_to_entries
from workbench.surfaces import catalog
from workbench.surfaces.app import App

from .measure import Figure, median_ms

SIZE = 1_000
BASELINE = "list_pending"
ENTRIES = [f"Service {n:02} runs on host build-{n:02} and keeps its logs for thirty days." for n in range(20)]


def run(home: Home, size: int) -> Iterator[Figure]:
    stage_memory(home, size)
    tries = []
    for _ in range(3):
        shutil.rmtree(home.path / "plugin-data", ignore_errors=True)
        tries.append(_in_new_process(size))
    first, unchanged, baseline = map(statistics.median, zip(*tries, strict=True))
    yield Figure("list and verify, at first", first, "ms", baseline, BASELINE, 12 * baseline)
    yield Figure("list and verify, nothing changed", unchanged, "ms", baseline, BASELINE, 2 * baseline)
    yield Figure("at first, for each proposal", 1000 * first / size, "µs")

    for folder in ("pending", "plugin-data"):
        shutil.rmtree(home.path / folder)
    _stage_skills(home, size // 20)
    replayed, remembered = (_in_new_process(size // 20)[0] for _ in range(2))
    yield Figure(f"{size // 20} skill proposals, in a later process", remembered, "ms", replayed, "at first")


def _in_new_process(size: int) -> tuple[float, float, float]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, size).result()


def _measure(size: int) -> tuple[float, float, float]:
    import hermes_cli.config  # noqa: F401
    import tools.memory_tool
    import tools.skill_manager_tool  # noqa: F401
    from tools.write_approval import list_pending

    listing = _listing(size)
    return median_ms(listing, repeat=1), median_ms(listing), median_ms(lambda: list_pending("memory"))


def _listing(size: int) -> Callable[[], None]:
    app, operation = App(), catalog.named("memory list")[0]

    def listing() -> None:
        body = app.call(app.env(REST), operation, {"limit": size}).body()
        assert len(body["items"]) == body["counts"]["ready"] == size

    return listing


def stage_memory(home: Home, size: int) -> None:
    from tools.write_approval import stage_write

    (home.path / "memories").mkdir(exist_ok=True)
    (home.path / "memories" / "MEMORY.md").write_text(DELIMITER.join(ENTRIES), encoding="utf-8")
    for number in range(size):
        entry = ENTRIES[number // 10 % len(ENTRIES)]
        old_text = entry.partition(" runs")[0]
        pin = {"matched_entry": entry} if ties_edits_to_entries() else {}
        if number % 10 < 6:
            payload = {"action": "add", "content": f"Report {number} goes to the finance team every Friday."}
        elif number % 10 == 9:
            payload = {"action": "remove", "old_text": old_text, **pin}
        else:
            reworded = f"{old_text}, since ticket {number},"
            content = reworded if pin else entry.replace(old_text, reworded)
            payload = {
                "action": "patch" if pin else "replace",
                "old_text": old_text,
                "content": content,
                **pin,
            }
        stage_write("memory", {"target": "memory", **payload}, summary="A proposal", origin="assistant_tool")


def _stage_skills(home: Home, count: int) -> None:
    from tools.write_approval import stage_write

    steps = "".join(f"Do step number {step}.\n" for step in range(count // 10))
    for skill in range(10):
        folder = home.path / "skills" / f"skill-{skill}"
        folder.mkdir(parents=True)
        text = f"---\nname: {folder.name}\ndescription: Use when timing.\n---\n\n{steps}"
        (folder / "SKILL.md").write_text(text, encoding="utf-8")
    for number in range(count):
        edit = {"old_string": f"number {number // 10}.", "new_string": f"number {number // 10}, twice."}
        payload = {"action": "patch", "name": f"skill-{number % 10}", **edit}
        stage_write("skills", payload, summary="A proposal", origin="background_review")

"""The Pending view and the Overview in Chromium, in the real `hermes dashboard` on the real backend, and the
cost of their poll.

The proposals are those of the inbox benchmark. "On screen" runs from a click on the Memory tab of a page
that was just loaded to the frame that shows the rows and their count, so it includes the request, the
backend's verdicts and the rendering. The first time, the server has read the queue only for the Overview;
the later figure is the median of three page loads. "Next selected" runs from a key press to the frame
that shows the next row selected and its title beside the list, and is the median of 20. The page's own
clock takes all three.

The Overview has 200 planted findings, half in memory and half among the skills benchmark's 300 skills, and
ten more for their near copies. History has seen them all. The time runs from a click on Workbench in the
sidebar of a dashboard that was just loaded to the frame that shows the rows and the first one's evidence.
The first time, no skill has been checked yet.

The poll is `pulse` with nothing changed, beside `memory list` of the whole queue, with a third as many
proposals waiting. The target is on Workbench's own work, from the router to the body. Over HTTP, Hermes
adds its authentication and its check of enabled plugins to both; a request for an unknown route shows
about how much.
"""

import shutil
import statistics
from collections.abc import Callable, Iterator

from playwright.sync_api import Page

from dev.harness import Home, Server
from dev.harness.browser import chromium
from workbench.core.askers import REST
from workbench.host.memory import DELIMITER, path_of
from workbench.surfaces import catalog
from workbench.surfaces.app import App

from . import skills
from .inbox import stage_memory
from .measure import Figure, in_yardsticks, median_ms

# The panel lists at most 20,000, which is what "on screen" means at ten times this size.
SIZE = 3_000
FINDINGS = 200
PATIENCE_MS = 300_000

# Does `act`, and resolves to the milliseconds until a frame has been drawn in which `shown` holds.
STOPWATCH = """async (act, shown) => {
    const started = performance.now();
    act();
    do await new Promise(requestAnimationFrame); while (!shown());
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() - started;
}"""
OPEN_QUEUE = f"""() => ({STOPWATCH})(
    () => document.querySelectorAll(".wb [role=tab]")[1].click(),
    () => document.querySelector(".wb-proposal"),
)"""
OPEN_OVERVIEW = f"""() => ({STOPWATCH})(
    () => document.querySelector("a[href^='/workbench']").click(),
    () => document.querySelectorAll("[aria-label=Findings] button").length >= {FINDINGS},
)"""
SELECT_NEXT = f"""() => {{
    const place = () => document.querySelector(".wb-proposal[aria-selected=true]").ariaPosInSet;
    const before = place();
    const key = new KeyboardEvent("keydown", {{key: "ArrowDown", bubbles: true}});
    const list = document.querySelector(".wb-proposals");
    return ({STOPWATCH})(() => list.dispatchEvent(key), () => place() !== before);
}}"""


def run(home: Home, size: int) -> Iterator[Figure]:
    promised = size == SIZE
    with Server(home, dashboard=True) as server, chromium() as browser:
        stage_memory(home, size // 3)
        yield from _poll(server, size // 3)

        page = browser.new_page(viewport={"width": 1360, "height": 860})
        page.set_default_timeout(PATIENCE_MS)
        # Chromium's own start-up must not compete with the first measurement.
        page.goto(f"{server.url}/workbench")
        page.get_by_role("heading", name="Needs attention").wait_for()
        page.goto("about:blank")
        shutil.rmtree(home.path / "pending")
        stage_memory(home, size)
        first, *later = (_open_queue(page, server) for _ in range(4))
        most = 100 if promised else None
        yield in_yardsticks("on screen, the first time", first, most)
        yield in_yardsticks("on screen, later", statistics.median(later), most)
        steps = [page.evaluate(SELECT_NEXT) for _ in range(20)]
        yield in_yardsticks("next selected", statistics.median(steps), 5)

        if promised:
            page.goto("about:blank")
            shutil.rmtree(home.path / "pending")
            _plant_findings(home)
            server.get("/history").raise_for_status()
            first, *later = (_open_overview(page, server) for _ in range(4))
            yield in_yardsticks(f"{FINDINGS} findings on screen, the first time", first, most)
            yield in_yardsticks(f"{FINDINGS} findings on screen, later", statistics.median(later), most)


def _plant_findings(home: Home) -> None:
    skills._fill(home, skills.SIZE)
    (home.user_home / "bin").mkdir()
    for number, file in enumerate(sorted(home.path.glob("skills/*/*/SKILL.md"))[: FINDINGS // 2]):
        file.write_text(f"{file.read_text()}Run `~/bin/step-{number}.sh`.\n")
    entries = [f"Project {number} ships with ~/bin/ship-{number}.sh." for number in range(FINDINGS // 2)]
    home.configure({"memory.memory_char_limit": 10_000})
    path_of(home.path, "memory").write_text(DELIMITER.join(entries), "utf-8")


def _open_overview(page: Page, server: Server) -> float:
    page.goto(f"{server.url}/logs", wait_until="networkidle")
    page.get_by_role("link", name="Workbench").wait_for()
    elapsed = float(page.evaluate(OPEN_OVERVIEW))
    # What follows the findings must not compete with the next measurement.
    page.get_by_role("heading", name="Needs attention").wait_for()
    page.wait_for_function("!document.querySelector('.wb-loading')")
    return elapsed


def _open_queue(page: Page, server: Server) -> float:
    page.goto(f"{server.url}/workbench")
    page.get_by_role("heading", name="Needs attention").wait_for()
    return float(page.evaluate(OPEN_QUEUE))


def _poll(server: Server, size: int) -> Iterator[Figure]:
    app = App()

    def in_process(command: str, **arguments: int) -> object:
        return app.call(app.env(REST), catalog.named(command)[0], arguments).body()

    def over_http(command: str, **arguments: int) -> object:
        return server.get(f"/{command.replace(' ', '/')}", **arguments).json()

    def timed(ask: Callable[..., object], command: str, **arguments: int) -> float:
        ask(command, **arguments)
        return median_ms(lambda: ask(command, **arguments), repeat=15)

    name = f"listing {size:,}"
    listing = timed(in_process, "memory list", limit=size)
    yield Figure("an unchanged poll", timed(in_process, "pulse"), "ms", listing, name, listing / 10)
    listing = timed(over_http, "memory list", limit=size)
    yield Figure("an unchanged poll, over HTTP", timed(over_http, "pulse"), "ms", listing, name)
    yield Figure("an unknown route, over HTTP", timed(over_http, "unknown"))

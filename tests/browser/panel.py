"""The Workbench page in the dashboard, as the tests work it."""

import os
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from playwright.sync_api import expect

from dev.harness import REPOSITORY

WAIT_MS = 30_000
AXE = REPOSITORY / "node_modules/axe-core/axe.min.js"
SCREENSHOTS = os.environ.get("WORKBENCH_SCREENSHOTS")
FITS = "tab => tab.clientWidth < 390 && tab.clientWidth > 330 && tab.scrollWidth <= tab.clientWidth"
TOO_SMALL = """root => {
    const shown = (part) => part.checkVisibility() && !part.closest(".wb-chart-table, svg");
    const small = ({width, height}) => Math.min(width, height) < 43.5;
    const hasText = (part) => [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    return [
        ...[...root.querySelectorAll("button, select, summary, input, textarea, [role=option]")]
            .filter((part) => small((part.closest("label") ?? part).getBoundingClientRect())),
        ...[...root.querySelectorAll("*")]
            .filter((part) => hasText(part) && parseFloat(getComputedStyle(part).fontSize) < 12),
    ].filter(shown).map((part) => part.outerHTML.slice(-150));
}"""
PHONE = {"width": 390, "height": 800}
THEMES = {"dark": "default", "light": "nous-blue"}
# If it were ever taken for markup, the image would fail to load and the handler would log an error.
MARKUP = "<img src=x onerror=console.error(1)> <b>bold</b>"


def assert_accessible(page):
    """axe finds nothing in Workbench's part of the page."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    violations = page.evaluate("axe.run('.wb', {resultTypes: ['violations'], iframes: false})")["violations"]
    faults = [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in violations
        for node in violation["nodes"][:3]
    ]
    assert not faults, faults


def screenshot(page, name):
    """Save a picture if WORKBENCH_SCREENSHOTS names a folder."""
    if SCREENSHOTS:
        page.screenshot(path=Path(SCREENSHOTS) / f"{name}.png")


class Panel:
    # Each server's theme. Setting one rewrites config.yaml, which Hermes then has to load again.
    themes: ClassVar[dict] = {}

    def __init__(self, page, server, profile):
        self.page, self.server, self.profile = page, server, profile
        self.root = page.locator(".wb-dashboard")
        self.toast = page.locator(".wb-toast")
        self._open_requests = set()
        page.on("request", self._opened)
        page.on("requestfinished", self._ended)
        page.on("requestfailed", self._ended)

    def _opened(self, request):
        if request.method == "POST":
            self._open_requests.add(request)

    def _ended(self, request):
        self._open_requests.discard(request)

    def open(self, *tabs, theme="dark"):
        """Load the page, then click each of the tabs."""
        if Panel.themes.get(self.server) != theme:
            self.server.client.put("/api/dashboard/theme", json={"name": THEMES[theme]}).raise_for_status()
            Panel.themes[self.server] = theme
        self.page.goto(f"{self.server.url}/workbench?profile={self.profile}")
        expect(self.tab("Settings")).to_be_visible()
        self.go(*tabs)

    def go(self, *tabs):
        for name in tabs:
            self.tab(name).last.click()

    def tab(self, name):
        return self.root.get_by_role("tab", name=name)

    def button(self, name):
        """Not one of the toast's."""
        return self.root.locator(".wb-fill").get_by_role("button", name=name, exact=True)

    def confirm(self, name, question):
        self.button(name).click()
        self.button(question).click()

    def shows(self, text):
        expect(self.root).to_contain_text(text)

    def said(self, text):
        expect(self.toast).to_contain_text(text)

    def field(self, name):
        return self.root.get_by_role("textbox", name=name, exact=True)

    def region(self, name):
        return self.root.get_by_role("region", name=name, exact=True)

    def click_twice(self, control, apart_ms=120):
        """Two clicks at one spot, which the system hasn't counted as a double click."""
        control.hover()
        for _ in range(2):
            self.page.mouse.down()
            self.page.mouse.up()
            self.page.wait_for_timeout(apart_ms)

    @contextmanager
    def holding(self, route):
        """Keep back the requests for a route until the block ends. Yields them."""
        held, pattern = [], f"**/plugins/workbench{route}?*"
        waiting = True
        self.page.route(pattern, lambda request: held.append(request) if waiting else request.fallback())
        yield held
        self.until(lambda: held)
        waiting = False
        for request in held:
            request.fallback()

    def drop_next(self, route):
        self.page.route(f"**/plugins/workbench{route}?*", lambda request: request.abort(), times=1)

    def until(self, condition):
        """Wait for something outside the page, and let the page go on meanwhile."""
        for _ in range(WAIT_MS // 50):
            if condition():
                return
            self.page.wait_for_timeout(50)
        assert condition()

    def rest(self):
        """Wait until the page has stood still, so that a request which must not be made would have been."""
        self.until(lambda: not self._open_requests)
        expect(self.root.locator(".wb-shield, [aria-disabled=true]")).to_have_count(0)
        self.until(lambda: not self._open_requests)

    def refresh(self):
        """Poll now, as the page does when its window comes back to the front."""
        self.page.evaluate("window.dispatchEvent(new Event('visibilitychange'))")

    def inspect(self, name):
        """Hold what is on screen to axe's rules, and to a phone's width, targets and text size."""
        expect(self.root.locator(".wb-loading")).to_have_count(0)
        assert_accessible(self.page)
        screenshot(self.page, name)
        wide = self.page.viewport_size
        self.page.set_viewport_size(PHONE)
        self.page.wait_for_function(FITS, arg=self.root.locator(".wb-page-tab").element_handle())
        screenshot(self.page, f"{name}-narrow")
        too_small = self.root.evaluate(TOO_SMALL)
        assert not too_small, too_small
        self.page.set_viewport_size(wide)

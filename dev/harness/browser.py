"""Chromium for the browser tests and the panel's benchmark. Only `.venv` has Playwright.

with chromium() as browser, Server(home, dashboard=True) as server:
    browser.new_page().goto(f"{server.url}/workbench")
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserType, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
# No name resolves, so the pages reach nothing but loopback: the dashboard's themes would fetch fonts.
FLAGS = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


class NoChromiumError(RuntimeError):
    pass


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH, or else the one that Playwright downloads."""
    with sync_playwright() as playwright:
        found = next(filter(None, map(shutil.which, NAMES)), None) or _downloaded(playwright.chromium)
        with playwright.chromium.launch(executable_path=found, args=FLAGS) as browser:
            yield browser


def _downloaded(kind: BrowserType) -> str:
    if not Path(kind.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=False)
    if not Path(kind.executable_path).exists():
        raise NoChromiumError(
            "No Chromium is on PATH, and Playwright couldn't download one. Install `chromium`."
        )
    return kind.executable_path

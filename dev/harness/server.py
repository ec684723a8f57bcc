"""Hermes' web server, which mounts the plugin's REST routes.

    with Server(home) as server:
        server.get("/memory/list", limit=5).json()      under /api/plugins/workbench, authenticated
        server.post("/memory/approve", {"refs": ["newest"]}, profile="work")
        server.client                                   an httpx client for Hermes' other routes
        server.url, server.token                        for any other client

`Server(home, dashboard=True)` runs `hermes dashboard`, which serves the web pages too. The 0.22 test host
ships none: pass `env={"HERMES_WEB_DIST": ...}` with 0.19's `hermes_cli/web_dist`.
"""

import re
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import httpx

from .home import HERMES, Home
from .process import Process
from .waiting import DEADLINE

PLUGIN_ROUTES = "/api/plugins/workbench"


class Server:
    def __init__(
        self,
        home: Home,
        *,
        dashboard: bool = False,
        env: Mapping[str, str] | None = None,
        hermes: Path = HERMES,
        port: int = 0,
    ) -> None:
        self._hermes, self._port = hermes, str(port)
        self.home = home
        self.token = secrets.token_urlsafe()
        self.url = ""
        self._words = ["dashboard", "--no-open", "--skip-build"] if dashboard else ["serve"]
        self._env = {**(env or {}), "HERMES_DASHBOARD_SESSION_TOKEN": self.token}

    def __enter__(self) -> Self:
        command = [str(self._hermes), *self._words, "--isolated", "--host", "127.0.0.1", "--port", self._port]
        self.process = Process(self.home, command, self._env, self._receive)
        try:
            self.process.wait_for(lambda: self.url, "announcing its port")
        except BaseException:
            self.process.kill()
            raise
        headers = {"X-Hermes-Session-Token": self.token}
        self.client = httpx.Client(base_url=self.url, headers=headers, timeout=DEADLINE, trust_env=False)
        return self

    def __exit__(self, *_: object) -> None:
        self.client.close()
        self.process.stop(terminate=True)

    def get(self, path: str, /, **query: Any) -> httpx.Response:
        return self.client.get(PLUGIN_ROUTES + path, params=query or None)

    def post(self, path: str, body: Any = None, /, **query: Any) -> httpx.Response:
        return self.client.post(PLUGIN_ROUTES + path, json={} if body is None else body, params=query or None)

    def _receive(self, line: str) -> None:
        if ready := re.search(r"_READY port=(\d+)", line):
            self.url = f"http://127.0.0.1:{ready[1]}"

"""A throw-away Hermes home with the plugin enabled. Making one takes milliseconds and starts nothing.

    home = Home.create(tmp_path, model, {"memory.write_approval": True})
    home.path                               HERMES_HOME
    home.workspace                          an empty folder, where processes and chats start
    home.configure({"plugins.entries.workbench.settings.scratchpad": False})
    home.hermes("wb", "memory", "list")     the real command line; check .returncode, .stdout, .stderr
    home.profile("work")                    a second profile, itself a Home
    with home.activated(): ...              this process uses the home

Children inherit almost nothing from the caller's environment, so no key or real home reaches them.
Their proxy is a closed loopback port: what Hermes would fetch from elsewhere fails at once.
"""

import functools
import os
import shlex
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self
from unittest import mock

import certifi
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from .model import CONTEXT_LENGTH, MODEL_NAME, ScriptedModel
from .waiting import DEADLINE

REPOSITORY = Path(__file__).resolve().parents[2]
HERMES = Path(sys.executable).with_name("hermes")

# Linked one by one, so that nothing which walks a home wanders into the checkout's environments.
PLUGIN_PARTS = ("plugin.yaml", "__init__.py", "workbench", "dashboard", "desktop")

QUIET_CONFIG = {
    "model.provider": "custom",
    "model.default": MODEL_NAME,
    "model.api_key": "scripted",
    "model.context_length": CONTEXT_LENGTH,
    "agent.environment_probe": False,
    "auxiliary.title_generation.enabled": False,
    "context.memory_trim.enabled": False,
    "curator.enabled": False,
    "model_catalog.enabled": False,
    "security.allow_lazy_installs": False,
    "security.tirith_enabled": False,
    "telemetry.shared_metrics": {"enabled": False, "send": False, "offer_version": 2},
    "updates.check": False,
}


@dataclass(frozen=True)
class Home:
    path: Path
    user_home: Path
    workspace: Path
    model: ScriptedModel | None
    plugin: Path | None

    @classmethod
    def create(
        cls,
        root: Path,
        model: ScriptedModel | None = None,
        config: Mapping[str, Any] | None = None,
        *,
        plugin: Path | None = REPOSITORY,
    ) -> Self:
        """Make a home under `root`. With `plugin=None`, Workbench is neither installed nor enabled."""
        root = root.resolve()
        # Not HOME/.hermes, which Hermes takes for the developer's real home and guards against pytest.
        home = cls(root / "hermes", root / "home", root / "workspace", model, plugin)
        home.workspace.mkdir(parents=True, exist_ok=True)
        home.user_home.mkdir(exist_ok=True)
        home._fill(config)
        # The agent's terminal is a login shell, which resets PATH.
        (home.user_home / ".profile").write_text(f"export PATH={shlex.quote(_search_path())}\n")
        (home.user_home / "roots.pem").write_text(_one_certificate())
        return home

    def profile(self, name: str, config: Mapping[str, Any] | None = None) -> Self:
        """Make another profile, with the same model and plugin but a configuration of its own."""
        path = self.user_home.with_name("hermes") / "profiles" / name
        profile = type(self)(path, self.user_home, self.workspace, self.model, self.plugin)
        profile._fill(config)
        return profile

    def configure(self, values: Mapping[str, Any]) -> None:
        """Set dotted keys in config.yaml, and keep the rest of the file."""
        file = self.path / "config.yaml"
        yaml = YAML()
        yaml.preserve_quotes = True
        config, written = (yaml.load(file), file.stat().st_mtime_ns) if file.exists() else ({}, 0)
        for key, value in values.items():
            _put(config, key, value)
        draft = file.with_suffix(".new")
        yaml.dump(config, draft)
        # Hermes caches the file by size and time, and two writes can fall in one tick of the clock.
        modified = max(draft.stat().st_mtime_ns, written + 1_000)
        os.utime(draft, ns=(modified, modified))
        draft.replace(file)

    def environ(self) -> dict[str, str]:
        """The whole environment for a child process."""
        inherited = {k: v for k, v in os.environ.items() if k.startswith(("COVERAGE_", "TMPDIR", "TZ"))}
        proxies = {
            "http_proxy": _closed_url(),
            "https_proxy": _closed_url(),
            "no_proxy": "127.0.0.1,localhost",
        }
        return {
            **inherited,
            **proxies,
            **{name.upper(): value for name, value in proxies.items()},
            "HOME": str(self.user_home),
            "HERMES_HOME": str(self.path),
            "HERMES_DISABLE_LAZY_INSTALLS": "1",
            "PATH": _search_path(),
            "LANG": "C.UTF-8",
            "PYTHONUNBUFFERED": "1",
            # Hermes makes many HTTP clients, and parsing every root for each is a fifth of its start-up.
            "SSL_CERT_FILE": str(self.user_home / "roots.pem"),
        }

    @contextmanager
    def activated(self) -> Iterator[Self]:
        """Point this process at the home. Import Hermes inside the block: some imports fix their paths."""
        with mock.patch.dict(os.environ, self.environ(), clear=True):
            yield self

    def hermes(
        self,
        *args: str | Path,
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
        stdin: str = "",
    ) -> subprocess.CompletedProcess[str]:
        """Run the `hermes` command to its end. `env` adds to the environment."""
        return subprocess.run(
            [HERMES, *args],
            cwd=cwd or self.workspace,
            env={**self.environ(), **(env or {})},
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=DEADLINE,
            check=False,
        )

    def log(self, name: str = "agent") -> str:
        """One of Hermes' logs. A plugin that failed to load says why in "errors"."""
        file = self.path / "logs" / f"{name}.log"
        return file.read_text("utf-8", "replace") if file.exists() else ""

    def _fill(self, config: Mapping[str, Any] | None) -> None:
        self.path.mkdir(parents=True)
        (self.path / ".no-bundled-skills").touch()
        values = {**QUIET_CONFIG, "model.base_url": self.model.url if self.model else f"{_closed_url()}/v1"}
        if self.plugin:
            folder = self.path / "plugins" / "workbench"
            folder.mkdir(parents=True)
            for part in PLUGIN_PARTS:
                if (self.plugin / part).exists():
                    (folder / part).symlink_to(self.plugin / part)
            values["plugins.enabled"] = ["workbench"]
        self.configure({**values, **(config or {})})


def _put(config: dict[str, Any], key: str, value: Any) -> None:
    *parents, name = key.split(".")
    for parent in parents:
        config = config.setdefault(parent, {})
    if isinstance(value, dict):
        value = dict(value)
    elif value in ("on", "off", "yes", "no"):
        # Hermes reads YAML 1.1, where these are booleans unless quoted.
        value = DoubleQuotedScalarString(value)
    config[name] = value


def _search_path() -> str:
    return os.pathsep.join([str(HERMES.parent), "/usr/local/bin", "/usr/bin", "/bin"])


@functools.cache
def _one_certificate() -> str:
    first, end, _ = certifi.contents().partition("-----END CERTIFICATE-----\n")
    return first + end


@functools.cache
def _reserved_socket() -> socket.socket:
    """Bound but not listening: it refuses connections, and nothing else can take its port."""
    reserved = socket.socket()
    reserved.bind(("127.0.0.1", 0))
    return reserved


def _closed_url() -> str:
    return f"http://127.0.0.1:{_reserved_socket().getsockname()[1]}"

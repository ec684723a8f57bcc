"""Reading the current home's config.yaml."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..core.errors import WorkbenchError
from ..core.phrasing import shorten, span
from ..core.settings import Settings, parse_settings
from ..core.steps import step
from ..text.decoding import decode
from .profiles import current_home, current_name

SETTINGS_PATH = ("plugins", "entries", "workbench", "settings")


def config_value(*keys: str, default: Any = None) -> Any:
    """A value as Hermes sees it, defaults included. Hermes caches it, so don't change it."""
    from hermes_cli.config import load_config_readonly

    value = load_config_readonly()
    for key in keys:
        if not isinstance(value, Mapping) or key not in value:
            return default
        value = value[key]
    return value


def read_settings() -> tuple[Settings, dict[str, str]]:
    return parse_settings(config_value(*SETTINGS_PATH))


def workbench_enabled() -> bool:
    return plugin_enabled("workbench")


def require_workbench() -> None:
    """For a profile other than the one that loaded the plugin."""
    if not workbench_enabled():
        name = current_name()
        raise WorkbenchError(
            "disabled",
            f"Workbench isn't enabled in the profile {span(name)}.",
            step("Run", f"hermes -p {name} plugins enable", "workbench"),
        )


def plugin_enabled(name: str) -> bool:
    enabled, disabled = (config_value("plugins", key) or () for key in ("enabled", "disabled"))
    return name in enabled and name not in disabled


def config_fault() -> str | None:
    """Why config.yaml can't be read. Hermes itself goes on with defaults or older values."""
    try:
        return _parse_fault((current_home() / "config.yaml").read_bytes())
    except FileNotFoundError:
        return None
    except OSError as error:
        return error.strerror


@lru_cache(maxsize=8)
def _parse_fault(content: bytes) -> str | None:
    from utils import fast_safe_load

    try:
        parsed = fast_safe_load(decode(content))
    except Exception as error:  # The hosts use different YAML libraries.
        # The error's own text quotes the line, which may hold a key.
        if mark := getattr(error, "problem_mark", None):
            return f"line {mark.line + 1} is not valid YAML"
        return shorten(str(error), 200)
    return None if parsed is None or isinstance(parsed, Mapping) else "it is not a mapping of keys"

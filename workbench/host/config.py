"""Reading the current home's config.yaml."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..core.settings import Settings, parse_settings
from ..core.steps import step
from ..text.decoding import decode
from .profiles import current_home, current_name

Keys = tuple[str, ...]
SETTINGS_PATH = ("plugins", "entries", "workbench", "settings")
# A limit on nesting, since a YAML alias can make a section contain itself.
DEEPEST = 8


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
    return stored_config(current_home())[1]


def stored_config(home: Path) -> tuple[Mapping[Keys, Any], str | None]:
    """What the file itself says, without defaults, and why it can't be read. Cached, so don't change it."""
    try:
        return parse_config((home / "config.yaml").read_bytes())
    except FileNotFoundError:
        return {}, None
    except OSError as error:
        return {}, error.strerror


@lru_cache(maxsize=8)
def parse_config(content: bytes) -> tuple[Mapping[Keys, Any], str | None]:
    """Each value by its keys, or a fault. A list is one value, and a null or an empty section is none."""
    from utils import fast_safe_load

    try:
        parsed = fast_safe_load(decode(content))
    except UnicodeDecodeError:
        return {}, "it is not saved as UTF-8"
    except Exception as error:  # The hosts use different YAML libraries.
        # Report only the line number: the parser's message quotes the line, which may hold an API key.
        mark = getattr(error, "problem_mark", None)
        return {}, f"line {mark.line + 1} is not valid YAML" if mark else "it is not valid YAML"
    if not isinstance(parsed, Mapping | None):
        return {}, "it is not a mapping of keys"
    return dict(_leaves(parsed or {}, ())), None


def default_of(keys: Keys) -> Any:
    """None for a key that Hermes doesn't list."""
    from hermes_cli.config import DEFAULT_CONFIG

    value: Any = DEFAULT_CONFIG
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def _leaves(value: object, keys: Keys) -> Iterator[tuple[Keys, Any]]:
    if isinstance(value, Mapping) and len(keys) < DEEPEST:
        for key, item in value.items():
            yield from _leaves(item, (*keys, str(key)))
    elif value is not None:
        yield keys, value

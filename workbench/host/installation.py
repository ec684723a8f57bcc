"""What this Hermes can do, which plugins it has, and which of Workbench's tools it offers."""

import re
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from ..core.features import FEATURES
from ..core.settings import Settings
from ..text.decoding import decode, plain
from .config import config_value
from .profiles import current_home, profile_folder

# Each older plugin, by the names that it is installed under.
OLDER_PLUGINS = {
    "Magi": ("magi",),
    "devkit": ("devkit",),
    "Freshness Sidecar": ("freshness-sidecar", "hermes-freshness-sidecar"),
    "Background Review & Completion Watch": ("bg-review-watch", "background-review-watch"),
}
MANIFEST_NAME = r"""(?m)^name: *["']?([\w.-]+)"""


class OfferedTools:
    """Hermes caches whether a tool is available. This notices a toggle that was changed elsewhere."""

    def __init__(self) -> None:
        self._toggles: list[bool] | None = None

    def follow(self, settings: Settings) -> None:
        toggles = [feature.is_on(settings) for feature in FEATURES]
        toggles.append(settings.memory_recall != "off")
        if self._toggles not in (None, toggles):
            clear_tool_availability_cache()
        self._toggles = toggles


def hermes_version() -> str:
    import hermes_cli

    return str(getattr(hermes_cli, "__version__", "unknown"))


def has_hook(name: str) -> bool:
    """Hosts differ in their hooks, and warn at every start about one that they don't know."""
    from hermes_cli import plugins

    return name in getattr(plugins, "VALID_HOOKS", {name})


def is_isolated() -> bool:
    """Whether plugins run in a process of their own, away from the agent."""
    return config_value("plugins", "isolation") == "host" and bool(find_spec("hermes_cli.plugin_isolation"))


def hands_turns_to_codex() -> bool:
    return str(config_value("model", "openai_runtime")).strip().lower() == "codex_app_server"


def extras() -> dict[str, bool]:
    """The parts of Hermes that Workbench uses where they exist."""
    from hermes_cli.plugins import PluginContext
    from tools import registry
    from tools.memory_tool import MemoryStore

    return {
        "system prompt sections": hasattr(PluginContext, "register_system_prompt_section"),
        "proposals pinned to an entry": hasattr(MemoryStore, "resolve_entry"),
        "Desktop's viewer": find_spec("tools.preview_tool") is not None,
        "tool toggles without delay": hasattr(registry, "no_cache_check_fn"),
        "a settings form": find_spec("hermes_cli.plugins_settings") is not None,
    }


def older_plugins() -> dict[str, str]:
    """The installed plugins that Workbench replaces: each one's title, by its installed name."""
    titles = {name: title for title, names in OLDER_PLUGINS.items() for name in names}
    found = {}
    # Removing a plugin can leave its name among the enabled ones, so start from what is installed.
    for file in sorted((current_home() / "plugins").glob("*/plugin.yaml")):
        manifest = plain(decode(file.read_bytes(), "replace"))
        for name in {file.parent.name, *re.findall(MANIFEST_NAME, manifest)}:
            title = titles.get(name) or ("freshness_note" in manifest and "Freshness Sidecar")
            if title and "workbench" not in (name, file.parent.name):
                found[name] = title
    return found


def older_desktop_plugins() -> dict[Path, str]:
    """The older plugins' Desktop folders. Whether Desktop has them enabled can't be read from here."""
    folders = (home / "desktop-plugins" for home in (profile_folder("default"), current_home()))
    return {
        folder / name: title
        for folder in folders
        for title, names in OLDER_PLUGINS.items()
        for name in names
        if (folder / name).is_dir()
    }


def uncached(is_available: Callable[[], bool]) -> Callable[[], bool]:
    from tools import registry

    if exempt := getattr(registry, "no_cache_check_fn", None):
        exempt(is_available)
    return is_available


def clear_tool_availability_cache() -> None:
    """Clear Hermes' cache of available tools, for hosts that can't exempt a check from it."""
    from tools.registry import invalidate_check_fn_cache

    invalidate_check_fn_cache()
    if forget_tool_lists := getattr(sys.modules.get("model_tools"), "_clear_tool_defs_cache", None):
        forget_tool_lists()

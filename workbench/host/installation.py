"""What this Hermes can do, and which plugins it has."""

from importlib.util import find_spec
from pathlib import Path

from .config import plugin_enabled
from .profiles import current_home

# Each older plugin, by the names that it is installed under.
OLDER_PLUGINS = {
    "Magi": ("magi",),
    "devkit": ("devkit",),
    "Freshness Sidecar": ("freshness-sidecar", "hermes-freshness-sidecar"),
    "Background Review & Completion Watch": ("bg-review-watch", "background-review-watch"),
}


def hermes_version() -> str:
    import hermes_cli

    return str(getattr(hermes_cli, "__version__", "unknown"))


def abilities() -> dict[str, bool]:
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
    """The enabled plugins that Workbench replaces: each one's title, by its installed name."""
    found = {name: title for title, names in OLDER_PLUGINS.items() for name in names}
    for manifest in (current_home() / "plugins").glob("*/plugin.yaml"):
        if manifest.parent.name != "workbench" and b"freshness_note" in manifest.read_bytes():
            found[manifest.parent.name] = "Freshness Sidecar"
    return {name: title for name, title in found.items() if plugin_enabled(name)}


def older_desktop_plugins() -> dict[Path, str]:
    """Copies that Desktop may load. It keeps their switches to itself."""
    folder = current_home() / "desktop-plugins"
    return {
        folder / name: title
        for title, names in OLDER_PLUGINS.items()
        for name in names
        if (folder / name / "plugin.js").exists()
    }

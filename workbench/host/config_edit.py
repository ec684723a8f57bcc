"""Changing settings in config.yaml and no other byte.

Hermes' own writers dump the whole file again, which re-indents it and, on some hosts, drops comments.
"""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Any

from ruamel.yaml.error import MarkedYAMLError

from ..core.env import data_folder
from ..core.errors import WorkbenchError
from ..core.files import file_lock, write_atomically
from ..core.phrasing import span
from ..core.settings import Value
from ..text.decoding import split_mark
from ..text.yaml_edit import with_value
from .config import SETTINGS_PATH, Keys, parse_config
from .profiles import current_home


def write_setting(key: str, value: Value) -> None:
    """Store the value; None takes the key out, so that its default applies."""
    write_config({(*SETTINGS_PATH, key): value})


def write_config(values: Mapping[Keys, Any], check: Callable[[], None] = lambda: None) -> None:
    """All of them or none. `check` runs under the lock, and may refuse."""
    for keys in values:
        _refuse_if_managed(".".join(keys))
    path = (current_home() / "config.yaml").resolve()
    with _config_lock():
        mark, stored = split_mark(path.read_bytes() if path.exists() else b"")
        check()
        if (edited := _edited(stored, values)) != stored:
            write_atomically(path, mark + edited, path.stat().st_mode & 0o777 if stored else 0o600)


def _refuse_if_managed(dotted_key: str) -> None:
    from hermes_cli import config, managed_scope

    if config.is_managed() or managed_scope.is_key_managed(dotted_key):
        raise WorkbenchError("forbidden", "An administrator manages this setting. Ask them to change it.")


def _config_lock() -> AbstractContextManager[Any]:
    try:
        from hermes_cli.plugins_state import _locked_plugin_state
    except ImportError:
        return file_lock(data_folder(current_home()) / "config.lock")
    hermes_lock: AbstractContextManager[Any] = _locked_plugin_state(current_home() / "config.yaml")
    return hermes_lock


def _edited(content: bytes, values: Mapping[Keys, Any]) -> bytes:
    before, fault = parse_config(content)
    if fault:
        raise WorkbenchError("invalid", f"Workbench can't edit config.yaml: {fault}. Mend that first.")
    order, name = list(before), span(".".join(next(iter(values))), 80)
    wanted = {keys: repr(value) for keys, value in {**before, **values}.items() if value is not None}
    # Removals go first. Then go in file order, so that an anchor is set before its aliases, which may then
    # match.
    for keys in sorted(values, key=lambda keys: (values[keys] is not None, [*order, keys].index(keys))):
        try:
            if repr(parse_config(content)[0].get(keys)) != repr(values[keys]):
                content = with_value(content.decode(), keys, values[keys]).encode()
        except MarkedYAMLError as error:
            # Report only the line number: the parser's message quotes the line, which may hold an API key.
            raise WorkbenchError(
                "invalid",
                f"Workbench can't edit config.yaml because of line {error.problem_mark.line + 1}. "
                f"Write that line as plain YAML, without tabs, or set {name} there by hand.",
            ) from None
    after, fault = parse_config(content)
    if fault or {keys: repr(value) for keys, value in after.items()} != wanted:
        raise WorkbenchError(
            "conflict", f"The layout of config.yaml hides where {name} belongs. Set it there by hand."
        )
    return content

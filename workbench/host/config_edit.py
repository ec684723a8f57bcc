"""Changing one setting in config.yaml and no other byte.

Hermes' own writers dump the whole file again, which re-indents it and, on some hosts, drops comments.
"""

import json
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, MappingNode, Node, ScalarNode
from ruamel.yaml.error import YAMLError

from ..core.errors import WorkbenchError
from ..core.files import file_lock, write_atomically
from ..core.settings import Value
from .config import SETTINGS_PATH
from .profiles import current_home

BOM = "\ufeff"


def write_setting(key: str, value: Value, lock: Path) -> None:
    """Store the value; None takes the key out, so that its default applies."""
    keys = (*SETTINGS_PATH, key)
    _refuse_if_managed(".".join(keys))
    path = (current_home() / "config.yaml").resolve()
    with _config_lock(lock):
        stored = path.read_bytes().decode("utf-8") if path.exists() else ""
        before = stored.removeprefix(BOM)
        after = _edit(before, keys, value)
        if not _differs_only_at(before, after, keys, value):
            raise WorkbenchError(
                "conflict", f"The layout of config.yaml hides where `{key}` belongs. Set it there by hand."
            )
        if after != before:
            mode = path.stat().st_mode & 0o777 if stored else 0o600
            write_atomically(path, (stored.removesuffix(before) + after).encode(), mode)


def _refuse_if_managed(dotted_key: str) -> None:
    from hermes_cli import config, managed_scope

    if config.is_managed() or managed_scope.is_key_managed(dotted_key):
        raise WorkbenchError("forbidden", "An administrator manages this setting. Ask them to change it.")


def _config_lock(own_lock: Path) -> AbstractContextManager[Any]:
    try:
        from hermes_cli.plugins_state import _locked_plugin_state
    except ImportError:
        return file_lock(own_lock)
    hermes_lock: AbstractContextManager[Any] = _locked_plugin_state(current_home() / "config.yaml")
    return hermes_lock


def _edit(text: str, keys: Sequence[str], value: Value) -> str:
    node = YAML(pure=True).compose(text)
    for depth, key in enumerate(keys):
        pairs = node.value if isinstance(node, MappingNode) else []
        pair = next((pair for pair in pairs if pair[0].value == key), None)
        if pair is None:
            return text if value is None else _insert(text, node, keys[depth:], value)
        name, child = pair
        rest = keys[depth + 1 :]
        if rest and isinstance(child, MappingNode):
            node = child
        elif value is not None:
            end = (
                child.end_mark.index if child.value != "" or child.style else text.index(":", _end(name)) + 1
            )
            return f"{text[: _end(name)]}: {_flow(rest, value)}{text[end:]}"
        elif not rest:
            if node.flow_style:
                return f"{text[: _end(name)]}: null{text[_end(child) :]}"
            return text[: name.start_mark.index - name.start_mark.column] + text[_line_end(text, name) :]
        else:
            break
    return text


def _insert(text: str, mapping: Node | None, keys: Sequence[str], value: Value) -> str:
    if mapping is not None and getattr(mapping, "flow_style", False):
        at = text.index("{", mapping.start_mark.index) + 1
        return f"{text[:at]}{keys[0]}: {_flow(keys[1:], value)}{', ' if mapping.value else ''}{text[at:]}"
    newline = "\r\n" if "\r\n" in text else "\n"
    at, indent = len(text), 0
    if isinstance(mapping, MappingNode) and (indent := mapping.value[0][0].start_mark.column):
        at = _line_end(text, _last_leaf(mapping))
    lines = newline.join(f"{' ' * (indent + 2 * depth)}{key}:" for depth, key in enumerate(keys))
    opening = newline if text[:at] and not text[:at].endswith("\n") else ""
    return f"{text[:at]}{opening}{lines} {_flow((), value)}{newline}{text[at:]}"


def _flow(keys: Sequence[str], value: Value) -> str:
    return f"{{{keys[0]}: {_flow(keys[1:], value)}}}" if keys else json.dumps(value, ensure_ascii=False)


def _last_leaf(node: Node) -> Node:
    if isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
        return node
    if isinstance(node, MappingNode):
        name, child = node.value[-1]
        return _last_leaf(name if child.value == "" else child)
    return _last_leaf(node.value[-1])


def _end(node: Node) -> int:
    return int(node.end_mark.index)


def _line_end(text: str, node: Node) -> int:
    return text.find("\n", _end(node) - 1) + 1 or len(text)


def _differs_only_at(before: str, after: str, keys: Sequence[str], value: Value) -> bool:
    """An anchor, a merge key or an odd layout can make a small edit mean something else."""
    try:
        old, new = (_leaves(YAML(typ="safe", pure=True).load(text)) for text in (before, after))
    except YAMLError:
        return False
    old.pop(tuple(keys), None)
    return new.pop(tuple(keys), None) == value and old == new


def _leaves(value: object, path: tuple[str, ...] = ()) -> dict[tuple[str, ...], object]:
    if not isinstance(value, dict):
        return {} if value is None else {path: value}
    return {at: leaf for key, item in value.items() for at, leaf in _leaves(item, (*path, key)).items()}

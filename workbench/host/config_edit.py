"""Changing one setting in config.yaml and no other byte.

Hermes' own writers dump the whole file again, which re-indents it and, on some hosts, drops comments.
"""

import json
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

from ruamel.yaml import YAML, MappingNode, Node, ScalarNode
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from ..core.env import data_folder
from ..core.errors import WorkbenchError
from ..core.files import file_lock, write_atomically
from ..core.settings import Value
from ..text.decoding import split_mark
from .config import SETTINGS_PATH
from .profiles import current_home

IDLE_SPACE = re.compile(r"(?<![ \t])[ \t]++(?=#|\r?$)", re.MULTILINE)


def write_setting(key: str, value: Value) -> None:
    """Store the value; None takes the key out, so that its default applies."""
    write_config((*SETTINGS_PATH, key), value)


def write_config(keys: Sequence[str], value: Value) -> None:
    _refuse_if_managed(".".join(keys))
    path = (current_home() / "config.yaml").resolve()
    with _config_lock():
        mark, stored = split_mark(path.read_bytes() if path.exists() else b"")
        before = stored.decode()
        after = _edit(before, keys, value)
        if not _differs_only_at(before, after, keys, value):
            raise WorkbenchError(
                "conflict",
                f"The layout of config.yaml hides where `{keys[-1]}` belongs. Set it there by hand.",
            )
        if after != before:
            mode = path.stat().st_mode & 0o777 if stored else 0o600
            write_atomically(path, mark + after.encode(), mode)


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


def _edit(text: str, keys: Sequence[str], value: Value) -> str:
    try:
        document = YAML(pure=True).compose(_without_idle_tabs(text))
    except MarkedYAMLError as error:
        raise WorkbenchError(
            "invalid",
            f"Workbench can't edit config.yaml because of line {error.problem_mark.line + 1}. "
            f"Write that line as plain YAML, without tabs, or set `{keys[-1]}` there by hand.",
        ) from error
    name, node, missing = _descend(document, keys)
    if value is None:
        return text if missing or name is None else _remove(text, name, node)
    if isinstance(node, MappingNode) and missing:
        return _insert(text, node, missing, value)
    if name is None:
        return _add_lines(text, len(text), 0, missing, value)
    if missing and _is_empty(node):
        return _add_lines(text, _line_end(text, name), name.start_mark.column + 2, missing, value)
    return f"{text[: _end(name)]}: {_flow(missing, value)}{text[_value_end(text, name, node) :]}"


def _without_idle_tabs(text: str) -> str:
    """The same length. An older host reads a tab before a comment or a line's end, and ruamel doesn't."""
    return IDLE_SPACE.sub(lambda match: " " * len(match[0]), text)


def _descend(node: Any, keys: Sequence[str]) -> tuple[Node | None, Any, Sequence[str]]:
    """The deepest of the keys that the file has, its value, and the keys below it that the file lacks."""
    name = None
    while keys and isinstance(node, MappingNode):
        pair = next((pair for pair in node.value if pair[0].value == keys[0]), None)
        if pair is None:
            break
        (name, node), keys = pair, keys[1:]
    return name, node, keys


def _remove(text: str, name: Node, node: Node) -> str:
    line_start, end = text.rfind("\n", 0, _end(name)) + 1, _value_end(text, name, node)
    if not text[line_start : name.start_mark.index].strip() and not text[end:].lstrip().startswith(
        (",", "}")
    ):
        return text[:line_start] + text[text.find("\n", end - 1) + 1 or len(text) :]
    return f"{text[: _end(name)]}: null{text[end:]}"


def _insert(text: str, mapping: MappingNode, keys: Sequence[str], value: Value) -> str:
    if mapping.flow_style:
        at = text.index("{", mapping.start_mark.index) + 1
        return f"{text[:at]}{keys[0]}: {_flow(keys[1:], value)}{', ' if mapping.value else ''}{text[at:]}"
    indent = mapping.value[0][0].start_mark.column
    return _add_lines(
        text, _line_end(text, _last_leaf(mapping)) if indent else len(text), indent, keys, value
    )


def _add_lines(text: str, at: int, indent: int, keys: Sequence[str], value: Value) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    lines = newline.join(f"{' ' * (indent + 2 * depth)}{key}:" for depth, key in enumerate(keys))
    opening = newline if text[:at] and not text[:at].endswith("\n") else ""
    return f"{text[:at]}{opening}{lines} {_flow((), value)}{newline}{text[at:]}"


def _is_empty(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.value == "" and not node.style


def _value_end(text: str, name: Node, node: Node) -> int:
    # The parser places an empty value wherever the next token is.
    return text.index(":", _end(name)) + 1 if _is_empty(node) else _end(_last_leaf(node))


def _flow(keys: Sequence[str], value: Value) -> str:
    return f"{{{keys[0]}: {_flow(keys[1:], value)}}}" if keys else json.dumps(value, ensure_ascii=False)


def _last_leaf(node: Node) -> Node:
    if isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
        return node
    if isinstance(node, MappingNode):
        name, child = node.value[-1]
        return _last_leaf(name if _is_empty(child) else child)
    return _last_leaf(node.value[-1])


def _end(node: Node) -> int:
    return int(node.end_mark.index)


def _line_end(text: str, node: Node) -> int:
    return text.find("\n", _end(node) - 1) + 1 or len(text)


def _differs_only_at(before: str, after: str, keys: Sequence[str], value: Value) -> bool:
    """An anchor, a merge key or an odd layout can make a small edit mean something else."""
    try:
        old, new = (
            _leaves(YAML(typ="safe", pure=True).load(_without_idle_tabs(text))) for text in (before, after)
        )
    except YAMLError:
        return False
    old.pop(tuple(keys), None)
    return new.pop(tuple(keys), None) == value and old == new


def _leaves(value: object, path: tuple[str, ...] = ()) -> dict[tuple[str, ...], object]:
    if not isinstance(value, dict):
        return {} if value is None else {path: value}
    return {at: leaf for key, item in value.items() for at, leaf in _leaves(item, (*path, key)).items()}

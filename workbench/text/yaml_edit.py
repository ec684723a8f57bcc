"""Setting or removing one key in a YAML text, and leaving every other character as it is.

An anchor or a merge key can make a small edit mean more, so callers parse the result before they trust it.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any, Literal

from ruamel.yaml import YAML, events

IDLE_SPACE = re.compile(r"(?<![ \t])[ \t]++(?=#|\r?$)", re.MULTILINE)
# A string that needs no quotes in block style, unless it is one of YAML 1.1's KEYWORDS.
BARE = re.compile(r"(?:[^\W\d]|/|~/)(?:[\w./@+=*!?,;()'-]|[ :](?=[\w/(-]))*")
BARE_IN_BRACKETS = re.compile(r"[^\W\d][\w./-]*")
KEYWORDS = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


@dataclass
class Node:
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    anchor: str = ""
    value: str = ""
    quote: str = ""
    in_brackets: bool = False
    # A list's items, or a mapping's keys and values alternating.
    children: list["Node"] = field(default_factory=list)

    @property
    def is_blank(self) -> bool:
        return self.kind == "scalar" and not (self.value or self.quote)

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return (
            list(zip(self.children[::2], self.children[1::2], strict=True)) if self.kind == "mapping" else []
        )


@dataclass
class Pair:
    mapping: Node
    key: Node
    value: Node


def with_value(text: str, keys: Sequence[str], value: Any) -> str:
    """None takes the key out, with each section that only held it. Raises YAMLError."""
    root, found = _descend(text, keys)
    missing = keys[len(found) :]
    if value is None:
        return text if missing else _without_empty_sections(_remove(text, found[-1]), keys[:-1])
    node = found[-1].value if found else root
    if missing and node and node.kind == "mapping":
        return _insert(text, node, missing, value)
    if not found:
        return _add_lines(text, len(text), 0, _block_lines(missing, value))
    pair = found[-1]
    if missing and node and node.is_blank and not pair.mapping.in_brackets:
        indent = _column(text, pair.key.start) + 2
        return _add_lines(text, _line_end(text, pair.key.end), indent, _block_lines(missing, value))
    return _replace(text, pair, missing, value)


def _descend(text: str, keys: Sequence[str]) -> tuple[Node | None, list[Pair]]:
    """The document, and as many of the keys as it has."""
    # Turn tabs before a comment or a line end into spaces: older hosts accept them, but ruamel doesn't.
    stream = YAML(typ="safe", pure=True).parse(IDLE_SPACE.sub(lambda match: " " * len(match[0]), text))
    node = root = next(_nodes(text, iter(stream)), None)
    found = []
    for name in keys:
        if not (node and (pairs := [pair for pair in node.pairs if pair[0].value == name])):
            break
        found.append(Pair(node, *pairs[-1]))
        node = found[-1].value
    return root, found


def _nodes(text: str, stream: Iterator[Any]) -> Iterator[Node]:
    """From the parser's events, since a composed document gives an alias the position of its anchor."""
    for event in stream:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, events.CollectionEndEvent):
            yield Node("scalar", end, end)
            return
        if isinstance(event, events.AliasEvent):
            yield Node("alias", start, end)
        elif isinstance(event, events.ScalarEvent):
            # The parser counts trailing newlines as part of a block scalar, so trim them. It also places an
            # empty value at the next token, which is corrected below.
            end = len(text[:end].rstrip()) if event.style in ("|", ">") else end
            yield Node("scalar", start, end, event.anchor or "", event.value, event.style or "")
        elif isinstance(event, events.CollectionStartEvent):
            *children, closing = _nodes(text, stream)
            is_mapping = isinstance(event, events.MappingStartEvent)
            node = Node("mapping" if is_mapping else "list", start, closing.end, event.anchor or "")
            node.children, node.in_brackets = children, bool(event.flow_style)
            for key, value in node.pairs:
                if value.is_blank and not value.anchor:
                    value.start = value.end = key.end + len(
                        re.split(r"[^ :]", text[key.end :], maxsplit=1)[0].rstrip()
                    )
            node.end = node.end if node.in_brackets else children[-1].end
            yield node


def _remove(text: str, pair: Pair) -> str:
    start, end = pair.key.start, pair.value.end
    if not pair.mapping.in_brackets:
        return text[: start - _column(text, start)] + text[_line_end(text, end) :]
    if comma := re.match(r"\s*,[ \t]*", text[end:]):
        return text[:start] + text[end + comma.end() :]
    return re.sub(r",[ \t]*$", "", text[:start]) + text[end:]


def _without_empty_sections(text: str, keys: Sequence[str]) -> str:
    """Remove sections that are now empty, or Hermes would try to start a server that has only a name left."""
    found = _descend(text, keys)[1] if keys else []
    if not found or found[-1].value.children or found[-1].value.anchor:
        return text
    # Keep an empty top-level section that has `{}` or a comment: it may have been there before, and is
    # harmless.
    if not keys[1:] and text[found[0].value.start : _line_end(text, found[0].value.end)].strip():
        return text
    return _without_empty_sections(_remove(text, found[-1]), keys[:-1])


def _insert(text: str, mapping: Node, keys: Sequence[str], value: Any) -> str:
    if mapping.in_brackets:
        at = text.index("{", mapping.start) + 1
        return f"{text[:at]}{_flow_text(keys, value)[1:-1]}{', ' if mapping.children else ''}{text[at:]}"
    indent = _column(text, mapping.children[0].start)
    return _add_lines(
        text, _line_end(text, mapping.end) if indent else len(text), indent, _block_lines(keys, value)
    )


def _replace(text: str, pair: Pair, missing: Sequence[str], value: Any) -> str:
    old, is_inline = pair.value, pair.mapping.in_brackets or pair.value.in_brackets
    anchor = f" &{old.anchor}" if old.anchor else ""
    head, tail = f"{text[: pair.key.end]}:{anchor}", text[old.end :]
    # Keep the spacing after the colon only if the old value was on its key's line.
    gap = text[pair.key.end + 1 : old.start]
    gap = gap if gap and not (gap.strip(" ") or anchor) else " "
    if is_inline or missing:
        return f"{head}{gap}{_flow_text(missing, value)}{tail}"
    if not (value and isinstance(value, list)):
        return f"{head}{gap}{_format_scalar(value, quote=old.quote)}{tail}"
    if old.kind == "list":
        return _with_items(text, old, value)
    indent = _column(text, pair.key.start) + 2
    return _add_lines(head + tail, _line_end(head + tail, len(head)), indent, _list_item_lines(value))


def _with_items(text: str, old: Node, wanted: list[Any]) -> str:
    """The lines of the items that stay are kept, with their comments."""
    dashes = [text.rindex("-", 0, item.start) for item in old.children]
    indent, starts = _column(text, dashes[0]), [dash - _column(text, dash) for dash in dashes]
    ends = [_line_end(text, item.end) for item in old.children]
    matcher = SequenceMatcher(None, [item.value for item in old.children], list(map(str, wanted)), False)
    for verb, first, last, new_first, new_last in reversed(matcher.get_opcodes()):
        if verb != "equal":
            for at in reversed(range(first, last)):
                text = text[: starts[at]] + text[ends[at] :]
            at = ends[first - 1] if first == last > 0 else starts[first]
            text = _add_lines(text, at, indent, _list_item_lines(wanted[new_first:new_last]))
    return text


def _add_lines(text: str, at: int, indent: int, lines: Sequence[str]) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    opening = newline if lines and text[:at] and not text[:at].endswith("\n") else ""
    return text[:at] + opening + "".join(f"{' ' * indent}{line}{newline}" for line in lines) + text[at:]


def _block_lines(keys: Sequence[str], value: Any) -> list[str]:
    if not (keys[1:] or (value and isinstance(value, list))):
        return [f"{_format_scalar(keys[0])}: {_format_scalar(value)}"]
    inner = _block_lines(keys[1:], value) if keys[1:] else _list_item_lines(value)
    return [f"{_format_scalar(keys[0])}:", *(f"  {line}" for line in inner)]


def _list_item_lines(values: Sequence[Any]) -> list[str]:
    return [f"- {_format_scalar(value)}" for value in values]


def _flow_text(keys: Sequence[str], value: Any) -> str:
    if keys:
        return f"{{{_flow_text((), keys[0])}: {_flow_text(keys[1:], value)}}}"
    if isinstance(value, list):
        return f"[{', '.join(_flow_text((), item) for item in value)}]"
    return _format_scalar(value, BARE_IN_BRACKETS)


def _format_scalar(value: Any, bare: re.Pattern[str] = BARE, quote: str = "") -> str:
    if isinstance(value, str) and value.isprintable() and quote != '"':
        is_bare = bare.fullmatch(value) and value.lower() not in KEYWORDS
        return value if is_bare else "'" + value.replace("'", "''") + "'"
    # YAML 1.1 reads `1e5` as a string, so write `1.0e5`.
    if isinstance(value, float):
        return re.sub(r"^(-?\d+)e", r"\1.0e", repr(value))
    spelled = json.dumps(value, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in spelled)


def _column(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def _line_end(text: str, at: int) -> int:
    return text.find("\n", at) + 1 or len(text)

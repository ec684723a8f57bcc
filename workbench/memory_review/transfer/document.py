"""The export's format: Markdown, with a heading for each store and a list item for each entry."""

import re
from collections.abc import Mapping

from ...core.errors import WorkbenchError
from ...core.text import span
from ...host.memory import FILE_NAMES, Target, parse_entries

TITLE = "# Hermes memory"
HEADING = re.compile(r"#{1,6}\s*(memory|user)(?:\.md)?\s*:?\s*", re.IGNORECASE)
ITEM = re.compile(r"(?:[-*+•]|\d{1,4}[.)])(?:\s+|$)")
INDENT = re.compile(r"[ \u00a0]{1,2}|\t")
LINE_END = re.compile(r"\r\n?")


def write_document(stores: Mapping[Target, list[str]]) -> str:
    sections = [TITLE]
    for target, entries in stores.items():
        items = ["- " + re.sub(r"\n(?!\n)", "\n  ", entry) for entry in entries]
        sections += [f"## {FILE_NAMES[target]}", *(["\n".join(items)] if items else [])]
    return "\n\n".join(sections) + "\n"


def read_document(text: str, store: Target | None) -> list[tuple[Target, str]]:
    """The entries of an export. Given `store`, a text that is no export is read as that store's own file."""
    lines = LINE_END.sub("\n", text).removeprefix("\ufeff").split("\n")
    if any(map(HEADING.fullmatch, lines)) and "§" not in lines:
        return _read_export(lines)
    if store is None:
        raise WorkbenchError(
            "invalid",
            "This is not a Workbench export: it needs a `## MEMORY.md` or `## USER.md` heading, with a "
            "list of entries below. For one of Hermes' own files, name its store with `--target`.",
        )
    separated = "\n".join("§" if line.strip() == "§" else line for line in lines)
    return [(store, entry) for entry in parse_entries(f"\n{separated}\n")]


def _read_export(lines: list[str]) -> list[tuple[Target, str]]:
    entries: list[tuple[Target, list[str]]] = []
    target: Target | None = None
    entry: list[str] | None = None
    for number, line in enumerate(lines, 1):
        if heading := HEADING.fullmatch(line):
            target, entry = "user" if heading[1].lower() == "user" else "memory", None
        elif target and (item := ITEM.match(line)):
            entry = [line[item.end() :]]
            entries.append((target, entry))
        elif entry is not None and ((indent := INDENT.match(line)) or not line):
            entry.append(line[indent.end() :] if indent else "")
        elif line.strip() and (target or ITEM.match(line)):
            raise WorkbenchError(
                "invalid",
                f"Line {number}, {span(line, 60)}, belongs to no entry. Below `## MEMORY.md` or "
                "`## USER.md`, start each entry with a dash and indent its further lines by two spaces.",
            )
    return [(target, text) for target, parts in entries if (text := "\n".join(parts).strip())]

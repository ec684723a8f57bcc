"""The export's file: Markdown, with a heading for each store and a list item for each entry."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from ...core.decoding import as_text, plain
from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.files import may_be_inside, write_atomically
from ...core.text import span
from ...host.memory import FILE_NAMES, Target, parse_entries

MAX_DOCUMENT = 1_000_000
TITLE = "# Hermes memory"
HEADING = re.compile(r"#{1,6}\s*(memory|user)(?:\.md)?\s*:?\s*", re.IGNORECASE)
ITEM = re.compile(r"(?:[-*+•]|\d{1,4}[.)])(?:\s+|$)")
INDENT = re.compile(r"[ \u00a0]{1,2}|\t")


def write_document(stores: Mapping[Target, list[str]]) -> str:
    sections = [TITLE]
    for target, entries in stores.items():
        items = ["- " + re.sub(r"\n(?!\n)", "\n  ", entry) for entry in entries]
        sections += [f"## {FILE_NAMES[target]}", *(["\n".join(items)] if items else [])]
    return "\n\n".join(sections) + "\n"


def read_document(text: str, store: Target | None) -> list[tuple[Target, str]]:
    """The entries of an export. Given `store`, a text that is no export is read as that store's own file."""
    lines = plain(text).split("\n")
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


def locate(env: Env, typed: str) -> Path:
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    if not path.is_absolute() and env.surface != "terminal":
        raise WorkbenchError("invalid", f"{span(typed, 200)} is relative. Give the file's full path.")
    return Path(os.path.realpath(path))


def read_text(path: Path) -> str:
    name = span(str(path), 300)
    if not path.is_file():
        raise WorkbenchError("not_found", f"There is no file at {name}. Check the path.")
    if path.stat().st_size > MAX_DOCUMENT:
        raise WorkbenchError("over_limit", f"{name} is over the limit of {MAX_DOCUMENT:,} bytes. Split it.")
    text = as_text(path.read_bytes())
    if text is None:
        raise WorkbenchError("invalid", f"{name} is not UTF-8 text. Save it as UTF-8, then try again.")
    return text


def write_text(env: Env, path: Path, text: str, *, overwrite: bool) -> None:
    name = span(str(path), 300)
    if any(may_be_inside(path, folder) for folder in (env.home / "memories", env.data)):
        raise WorkbenchError(
            "forbidden", f"{name} is among Hermes' or Workbench's stores. Save it elsewhere."
        )
    if not path.parent.is_dir():
        raise WorkbenchError(
            "not_found", f"The folder of {name} doesn't exist. Create it, or choose another."
        )
    if path.exists() and not path.is_file():
        raise WorkbenchError("invalid", f"{name} is not a file. Give a file's name.")
    if path.exists() and not overwrite:
        raise WorkbenchError("conflict", f"{name} exists. Choose another name, or add `--overwrite`.")
    write_atomically(path, text.encode())

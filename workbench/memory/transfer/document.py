"""The export's file: Markdown, with a heading for each store and its archive, and a list below each."""

import os
import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple, cast, get_args

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.files import expanded, may_be_inside, write_atomically
from ...core.phrasing import span
from ...core.steps import step
from ...host.memory import FILE_NAMES, Target, parse_entries
from ...journal.kept.archive import Fact, Reason
from ...text.decoding import as_text, plain
from ...text.likeness import tidied

MAX_DOCUMENT, MAX_ARCHIVE_DOCUMENT = 1_000_000, 50_000_000
TITLE = "# Hermes memory"
HEADING = re.compile(
    r"#{1,6}\s*+(?P<archive>archived\sfrom\s)?(?P<store>memory|user)(?P<suffix>\.md)?\s*+:?\s*+",
    re.IGNORECASE,
)
ITEM = re.compile(r"(?:[-*+•]|\d{1,4}[.)])(?:\s+|$)")
INDENT = re.compile(r"[ \u00a0]{1,2}|\t")
LABEL = re.compile(rf"\[(\d{{4}}-\d\d-\d\d),\s({'|'.join(get_args(Reason))})(,\ssilenced)?\]\s+")


class Item(NamedTuple):
    """An entry, or with a `reason` an archived fact."""

    target: Target
    text: str
    reason: Reason | None = None
    at: float | None = None
    silenced: bool = False


def write_document(stores: Mapping[Target, list[str]], archive: Sequence[Fact] = ()) -> str:
    sections = [TITLE]
    for target, entries in stores.items():
        sections += _render_section(FILE_NAMES[target], entries)
    for target, name in FILE_NAMES.items():
        if facts := [_labelled(fact) for fact in archive if fact.target == target]:
            sections += _render_section(f"Archived from {name}", facts)
    return "\n\n".join(sections) + "\n"


def read_document(text: str, store: Target | None, *, is_store_file: bool = False) -> list[Item]:
    """What an export holds. Given `store`, a text that isn't plainly one is a list, or that store's own file.

    One of Hermes' own files may hold a single entry that is a list.
    """
    lines = plain(text).split("\n")
    if _is_export(lines, store):
        return _read_export(lines)
    if store is None:
        raise WorkbenchError(
            "invalid",
            "This is not a Workbench export: it needs a `## MEMORY.md` or `## USER.md` heading, with a "
            "list of entries below.",
            step("For one of Hermes' own files, name its store, as in", target="memory"),
        )
    if not is_store_file and len(facts := _read_list(lines)) > 1:
        return [Item(store, text) for text in facts]
    separated = "\n".join("§" if line.strip() == "§" else line for line in lines)
    return [Item(store, entry) for entry in parse_entries(f"\n{separated}\n")]


def read_facts(text: str, store: Target | None) -> list[Item]:
    """For the archive, which also takes a bare list, and doesn't need to be told a store."""
    lines = plain(text).lstrip().split("\n")
    if "§" in map(str.strip, lines):
        store = store or "memory"
    elif not _is_export(lines, store) and (facts := _read_list(lines)):
        return [Item(store or "memory", fact, "imported") for fact in facts]
    return [item._replace(reason=item.reason or "imported") for item in read_document(text, store)]


def require_size(text: str, name: str, *, for_archive: bool) -> None:
    """An archive may be far larger than the two stores."""
    limit = MAX_ARCHIVE_DOCUMENT if for_archive or "# Archived from " in text else MAX_DOCUMENT
    if len(text.encode(errors="replace")) > limit:
        raise _too_large(name, limit)


def _too_large(name: str, limit: int) -> WorkbenchError:
    return WorkbenchError("over_limit", f"{name} is over the limit of {limit:,} bytes. Split it.")


def _render_section(heading: str, texts: list[str]) -> list[str]:
    items = "\n".join("- " + re.sub(r"\n(?!\n)", "\n  ", text) for text in texts)
    return [f"## {heading}", *([items] if items else [])]


def _labelled(fact: Fact) -> str:
    day = time.strftime("%Y-%m-%d", time.localtime(fact.at))
    return f"[{day}, {fact.reason}{', silenced' * bool(fact.withheld)}] {fact.text}"


def _is_export(lines: list[str], store: Target | None) -> bool:
    if "§" in lines or not any(map(HEADING.fullmatch, lines)):
        return False
    # A "# Memory" heading is common in people's own notes, so with a store given, require our exact heading.
    first = next(filter(None, map(tidied, lines)))
    heading = HEADING.fullmatch(first)
    return store is None or first == TITLE or bool(heading and heading["suffix"] and first.startswith("##"))


def _read_list(lines: list[str]) -> list[str]:
    """The items of a Markdown list, which may have titles. Nothing if the text is anything else."""
    items: list[list[str]] = []
    first = next(filter(str.strip, lines), "")
    for line in lines:
        if bullet := ITEM.match(line):
            items.append([line[bullet.end() :]])
        elif items and ((indent := INDENT.match(line)) or not line.strip()):
            items[-1].append(line[indent.end() :] if indent else "")
        elif line.strip() and not line.startswith("#") and (items or line != first or line.strip() == "§"):
            return []
    return [text for parts in items if (text := "\n".join(parts).strip())]


def _read_export(lines: list[str]) -> list[Item]:
    items: list[tuple[re.Match[str], list[str]]] = []
    section: re.Match[str] | None = None
    item: list[str] | None = None
    # Skip any text above the export's title, such as a note about the file.
    above_items = [tidied(line) for line in takewhile(lambda line: not ITEM.match(line), lines)]
    start = above_items.index(TITLE) + 1 if TITLE in above_items else 0
    for number, line in enumerate(lines[start:], start + 1):
        if heading := HEADING.fullmatch(line):
            section, item = heading, None
        elif section and (bullet := ITEM.match(line)):
            item = [line[bullet.end() :]]
            items.append((section, item))
        elif item is not None and ((indent := INDENT.match(line)) or not line):
            item.append(line[indent.end() :] if indent else "")
        elif line.strip() and (section or not line.startswith("#")):
            raise WorkbenchError(
                "invalid",
                f"Line {number}, {span(line, 60)}, belongs to no entry. Below `## MEMORY.md` or "
                "`## USER.md`, start each entry with a dash and indent its further lines by two spaces.",
            )
    return [_item(section, text) for section, parts in items if (text := "\n".join(parts).strip())]


def _item(section: re.Match[str], text: str) -> Item:
    target: Target = "user" if section["store"].lower() == "user" else "memory"
    if not section["archive"]:
        return Item(target, text)
    if label := LABEL.match(text):
        # If the label's date is invalid, keep the label as part of the fact's text.
        with suppress(ValueError, OverflowError):
            at = time.mktime(time.strptime(f"{label[1]} 12", "%Y-%m-%d %H"))
            return Item(target, text[label.end() :], cast("Reason", label[2]), at, bool(label[3]))
    return Item(target, text, "imported")


def locate(env: Env, typed: str) -> Path:
    path = Path(expanded(typed))
    if not path.is_absolute() and not env.asker.has_folder:
        raise WorkbenchError("invalid", f"{span(typed, 200)} is relative. Give the file's full path.")
    return Path(os.path.realpath(path))


def read_text(path: Path) -> str:
    name = span(str(path), 300)
    if not path.is_file():
        raise WorkbenchError("not_found", f"There is no file at {name}. Check the path.")
    if path.stat().st_size > MAX_ARCHIVE_DOCUMENT:
        raise _too_large(name, MAX_ARCHIVE_DOCUMENT)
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
        raise WorkbenchError(
            "conflict", f"{name} exists. Choose another name.", step("Or add", overwrite=True)
        )
    write_atomically(path, text.encode())

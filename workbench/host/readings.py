"""What a chat has read and what was said in it, from Hermes' own record.

Hermes stores each tool's result before the next call, and compaction leaves the old messages in place.
So nothing has to be noted when a tool returns, and a review or another process sees the same.
"""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..core.database import AMONG
from ..core.files import expanded
from ..text.source_names import URL, command_name, commands_in, page_name
from .caller import chat_folders, turn_workspace
from .chats import each_of_sessions, lineage, subagents
from .messages import dialogue, stored_text, typed_words

SourceType = Literal["page", "file", "tool", "command"]

# How far back a chat is read, in characters. Tool results and user messages each get this much.
MAX_CHARACTERS = 1_000_000
# Longer messages are truncated. Hermes shows the model no more of one result either.
MAX_MESSAGE = 200_000
MAX_MESSAGES, MAX_DEPTH = 5000, 30
NEWEST = f"""
    SELECT session_id, role, tool_name, tool_call_id, substr(tool_calls, 1, {MAX_MESSAGE}) AS tool_calls,
        iif(role = 'assistant', NULL, iif(length(content) > {MAX_MESSAGE}, substr(content, 1, {MAX_MESSAGE}),
            content)) AS content
    FROM messages WHERE id IN (
        SELECT id FROM messages WHERE session_id {AMONG} AND timestamp <= ? ORDER BY id DESC
        LIMIT {MAX_MESSAGES}
    ) ORDER BY id DESC
"""
PAGE_TOOLS = ("web_", "browser_")
FILE_READERS = ("read_file", "search_files")
OTHER_READERS = ("mcp_", "x_search", "vision_analyze", "video_analyze", "execute_code", "process")
# Hermes puts this around the result of every tool that it doesn't trust.
UNTRUSTED, UNTRUSTED_END = r"(?s)<untrusted_tool_result [^>]*>\n.*?\n\n", "\n</untrusted_tool_result>"
# VIEWERS print a file's content, so the file is their output's source. SILENT programs are never a source.
VIEWERS = ("cat", "head", "tail", "sed", "awk", "grep", "rg", "nl", "less", "more", "bat", "jq", "yq")
SILENT = ("cd", "export", "source", "set", "echo", "printf", "mkdir", "sleep")
# Network clients. Their output counts as remote content, even when the command has no URL.
CLIENTS = ("curl", "wget", "http", "gh", "glab", "ssh", "himalaya", "mutt", "gog", "gws", "xurl", "yt-dlp")
ATTACHED = "\n\n--- Attached Context ---\n\n"
ATTACHMENT = r"(?m)^[📄🌐📁🧾] (.+) \(\d+ tokens\)\n"
SENT_DOCUMENT = r"\[Content of ([^\]\n]+)\]:\n"
SAVED_AT = r"saved at: ([^\]\n]+?)(?:\]|\. )"
INSERTED = {
    "an image": r"(?s)\[The user sent an image~ Here's what I can see:\n(.*?)\]\n",
    "a job's script": r"(?s)## Script Output\n.*?```\n(.*?)\n```\n",
}
SUMMARY = r"(?s)\[CONTEXT (?:COMPACTION|SUMMARY).*?(?:--- END OF CONTEXT SUMMARY[^\n]*|$)"
OWN_PLACES = ("config.yaml", ".env", "auth.json", "SOUL.md", "memories", "skills", "plugin-data")
PROJECT_MARKS = (".git", ".hg", "pyproject.toml", "package.json", "Cargo.toml", "go.mod", "Makefile")
# Third-party code: files in these folders don't count as the user's own, even inside a project.
DEPENDENCIES = {"node_modules", "site-packages", "vendor", "third_party"}

# Files in these folders describe the user's machine, so they count as the user's own.
SYSTEM_FOLDERS = ("/etc/", "/proc/", "/sys/")


class Reading(NamedTuple):
    text: str
    # The source's name. Empty for text that isn't a source: the user's words, and the agent's tool arguments.
    name: str = ""
    type: SourceType = "tool"
    by_user: bool = False
    # The local files that the text came from. None if it came from a remote source.
    files: tuple[str, ...] | None = None


def readings_of(home: Path, chat: str, until: float) -> list[Reading]:
    """Oldest first, with what its subagents read. Empty if Hermes has no record of the chat."""
    sessions = lineage(home, chat)
    own = [session.id for session in sessions]
    rows = _latest_messages(home, [*own, *subagents(home, own)], until) if own else []
    folder = next((Path(one.cwd) for one in reversed(sessions) if one.cwd), None) if rows else None
    reader = _Reader(home, folder or turn_workspace())
    found: list[Reading] = []
    for row in rows:
        text = stored_text(row["content"] or "")
        if row["role"] == "assistant":
            found += reader.from_tool_calls(row["tool_calls"])
        elif row["role"] == "user":
            # In a subagent's session, the "user" messages were written by the parent agent, so they aren't
            # the user's.
            found += reader.from_user_message(text) if row["session_id"] in own else [Reading(text)]
        elif row["role"] == "tool":
            said = dialogue([{"role": "tool", "content": text}])
            found += [Reading(one.text, by_user=True) for one in said if one.by_user]
            found += reader.from_tool_result(row["tool_name"], row["tool_call_id"], text)
    # Drop duplicates: compaction stores a second copy of the messages that it keeps.
    return [reading for reading in dict.fromkeys(found) if reading.text.strip()]


def is_users_own(home: Path, reading: Reading) -> bool:
    """Whether it tells only of the user's projects or machine, as `git log`, `pytest` and `df` do."""
    return reading.files is not None and all(
        file.startswith(SYSTEM_FOLDERS) or _is_in_project(home, file) for file in reading.files
    )


def _is_in_project(home: Path, file: str) -> bool:
    """Whether it belongs to a project in which one of the user's chats has worked."""
    path = Path(os.path.realpath(file))
    folders = [Path(os.path.realpath(folder)) for folder in (*chat_folders(home), str(turn_workspace()))]
    return Path(file).is_absolute() and any(
        root != Path.home().resolve()
        and DEPENDENCIES.isdisjoint(path.relative_to(root).parts)
        and any(folder.is_relative_to(root) for folder in folders)
        and any(os.path.lexists(root / mark) for mark in PROJECT_MARKS)
        for root in (path, *path.parents[:-1])
    )


def _latest_messages(home: Path, sessions: list[str], until: float) -> list[Any]:
    """The latest messages, oldest first. Each role has a budget, so results can't crowd out the user."""
    room = dict.fromkeys(("tool", "user", "assistant"), MAX_CHARACTERS) | {"assistant": MAX_CHARACTERS // 4}
    rows = []
    for row in each_of_sessions(home, NEWEST, json.dumps(sessions), until):
        if room.get(row["role"], 0) > 0:
            room[row["role"]] -= len(row["content"] or row["tool_calls"] or "")
            rows.append(row)
    return rows[::-1]


class _Reader:
    def __init__(self, home: Path, folder: Path) -> None:
        self._home, self._folder = home.resolve(), folder
        self._calls: dict[str, tuple[str, Mapping[str, Any]]] = {}
        # The browser's current URL, since later browser results don't repeat it.
        self._open_page = ""

    def from_tool_calls(self, stored: str | None) -> Iterator[Reading]:
        for call in _parsed(stored or "[]", list) or ():
            with suppress(KeyError, TypeError, AttributeError, IndexError):
                function = call["function"]
                tool, arguments = function["name"], _parsed(function["arguments"], dict) or {}
                if tool == "tool_call":
                    inner = arguments.get("calls", [arguments])[0]
                    tool, arguments = inner["name"], dict(inner["arguments"])
                self._calls[call["id"]] = tool, arguments
                yield Reading("\n".join(text for _, text in _strings(arguments)))

    def from_user_message(self, text: str) -> Iterator[Reading]:
        text, _, attached = re.sub(SUMMARY, "", text).partition(ATTACHED)
        labels_and_texts = re.split(ATTACHMENT, attached)[1:]
        for label, content in zip(labels_and_texts[::2], labels_and_texts[1::2], strict=True):
            if url := re.search(URL, label):
                yield Reading(content, page_name(url[0]), "page")
            elif named := re.fullmatch(r"@(?:file|folder):[`\"']?(.+?)[`\"']?(?::\d+(?:-\d+)?)?", label):
                yield self._file(named[1], content)
            else:
                yield Reading(content, label, "command", files=())
        for name, pattern in INSERTED.items():
            yield from (Reading(content, name) for content in re.findall(pattern, text))
            text = re.sub(pattern, "", text)
        text, *names_and_texts = re.split(SENT_DOCUMENT, text)
        for name, content in zip(names_and_texts[::2], names_and_texts[1::2], strict=True):
            document = self._sent_document(re.findall(SAVED_AT, text), content)
            yield Reading(document, name, "file")
            yield Reading(content.removeprefix(document), by_user=True)
        yield Reading(typed_words(text), by_user=True)

    def from_tool_result(self, tool: str | None, call: str, text: str) -> Iterator[Reading]:
        called, arguments = self._calls.get(call, ("", {}))
        tool, wrapped = tool or called, re.match(UNTRUSTED, text)
        if not (wrapped or tool.startswith((*PAGE_TOOLS, *FILE_READERS, *OTHER_READERS, "terminal"))):
            return
        text = text[wrapped.end() :].partition(UNTRUSTED_END)[0] if wrapped else text
        # A truncated result is no longer valid JSON, so fall back on its raw text.
        answer = _parsed(text, dict) or {"content": text.replace("\\n", "\n").replace('\\"', '"')}
        if tool == "terminal":
            yield self._output(
                str(arguments.get("command") or tool),
                arguments,
                str(answer.get("output") or answer.get("content") or ""),
            )
        elif tool == "read_file":
            content = re.sub(r"(?m)^ *\d+\|", "", str(answer.get("content") or ""))
            yield self._file(str(arguments.get("path") or ""), content)
        elif tool == "search_files":
            found = re.findall(r"(?m)^(\S.*)\n((?: .*\n?)+)", str(answer.get("matches_text") or ""))
            found += _joined(_strings(answer.get("matches"), "path")).items()
            yield from (self._file(path, lines) for path, lines in found)
        elif tool.startswith(PAGE_TOOLS):
            asked = next((url[0] for _, one in _strings(arguments) if (url := re.match(URL, one))), "")
            if tool.startswith("browser_"):
                asked = self._open_page = str(answer.get("url") or asked or self._open_page)
            for page, content in _joined(_strings(answer, "url", asked)).items():
                yield Reading(content, page_name(page), "page") if "://" in page else Reading(content, tool)
        else:
            yield Reading("\n".join(text for _, text in _strings(answer)), tool)

    def _output(self, line: str, arguments: Mapping[str, Any], output: str) -> Reading:
        folder, printing = self._folder / expanded(str(arguments.get("workdir") or "")), []
        for words in commands_in(line):
            if words[0] == "cd" and words[1:]:
                folder /= self._expand_home_variables(words[1])
            elif words[0] not in SILENT:
                printing.append(words)
        programs = [words[0].rpartition("/")[2] for words in printing]
        if not printing or "hermes" in programs:
            return Reading(output)
        urls = (url[0] for words in printing for word in words if (url := re.match(URL, word)))
        if page := next((url for url in urls if url.lower().startswith("http")), None):
            return Reading(output, page_name(page), "page")
        words = next((words for words in printing if words[0] not in VIEWERS), printing[0])
        paths = {word: folder / self._expand_home_variables(word) for word in words[1:] if word}
        files = [word for word, path in paths.items() if os.path.exists(path)]  # noqa: PTH110 - never raises
        if files and words[0] in VIEWERS:
            return self._file(str(paths[files[0]]), output)
        is_remote = re.search(URL, line) or any(program in CLIENTS for program in programs)
        given = None if is_remote else self._files_given(printing, folder)
        return Reading(output, command_name(words, files), "command", files=given)

    def _files_given(self, commands: list[list[str]], folder: Path) -> tuple[str, ...]:
        """The files that the commands name. For a viewer with a glob or no file, the folder instead."""
        paths = [
            folder / self._expand_home_variables(word) for words in commands for word in words[1:] if word
        ]
        files = [path for path in paths if os.path.isfile(path)]  # noqa: PTH113 - never raises
        files += [path.parent for path in paths if "*" in path.name and commands[0][0] in VIEWERS]
        return tuple(map(os.path.normpath, files or [folder] * (commands[0][0] in VIEWERS)))

    def _file(self, name: str, content: str) -> Reading:
        """The agent's own files are no source, but the documents and pages that Hermes stores for it are."""
        path = Path(os.path.normpath(self._folder / expanded(name.replace("\0", ""))))
        real = Path(os.path.realpath(path))
        inside = real.relative_to(self._home).parts if real.is_relative_to(self._home) else None
        is_own = inside is not None and (not inside or inside[0] in OWN_PLACES)
        return Reading(content) if is_own else Reading(content, str(path), "file", files=(str(path),))

    def _expand_home_variables(self, word: str) -> str:
        word = re.sub(r"^\$\{?HERMES_HOME\b\}?", lambda _: str(self._home), word.replace("\0", ""))
        return expanded(re.sub(r"^\$\{?HOME\b\}?", "~", word))

    def _sent_document(self, paths: list[str], content: str) -> str:
        """The document without the user's caption. Nothing separates them, so check the saved file."""
        for path in map(Path, paths):
            with suppress(OSError, ValueError):
                if path.resolve().is_relative_to(self._home) and path.is_file():
                    with path.open(encoding="utf-8-sig", newline="") as file:
                        document = file.read(len(content))
                    if document and content.startswith(document):
                        return document
        return content


def _parsed(text: object, kind: Any) -> Any:
    """Parse the leading JSON value, ignoring any advice for the model that Hermes appended."""
    with suppress(ValueError, RecursionError):
        value = json.JSONDecoder().raw_decode(text)[0] if isinstance(text, str) else text
        return value if isinstance(value, kind) else None
    return None


def _strings(value: object, key: str = "", label: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    """Each string in a JSON value, labelled with the nearest enclosing object's value for `key`."""
    if isinstance(value, dict):
        label = value[key] if value.get(key) and isinstance(value[key], str) else label
        value = list(value.values())
    if isinstance(value, list):
        for item in value if depth < MAX_DEPTH else ():
            yield from _strings(item, key, label, depth + 1)
    elif isinstance(value, str):
        # Parse nested JSON too: an MCP tool's result is often JSON inside a string.
        inner = (
            _parsed(value, dict | list)
            if value.startswith(('{"', "[{", "{\n")) and value.endswith(("}", "]"))
            else None
        )
        yield from _strings(inner, key, label, depth + 1) if inner else [(label, value)]


def _joined(labelled: Iterator[tuple[str, str]]) -> dict[str, str]:
    texts: dict[str, list[str]] = {}
    for label, text in labelled:
        texts.setdefault(label, []).append(text)
    return {label: "\n".join(parts) for label, parts in texts.items()}

"""The paths on this machine that a text names, and whether they are there. No file is opened."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...text.likeness import negations_in
from .clauses import Parts

LONGEST = 300
NEAR = 160
# These paths may be a server's, so one is reported only if it was once seen on this machine.
SYSTEM_FOLDERS = r"(?=/(?:opt|srv|usr/local)/)"
NAME = re.compile(r"[^\s/\\`'\"“”‘’«»()\[\]|,;:!?&#=→—\u3000-\u303f\uff00-\uffef]*")
# Chinese, Japanese and Korean go on without a space after a path.
BEFORE_UNSPACED = re.compile(r".*?\.[A-Za-z0-9]+(?=[^\0-\u2e7f])|[!-~]+(?=[\u3040-\u30ff\uac00-\ud7af])")
PLACEHOLDER = re.compile(
    r"[<>{}*$%…]|\.\.\.|/\[|YYYY|(?i:xxx|path/to|(?<![a-z])(?:foo|example|your)[-_/.])"
    r"|/[A-Z]+_[A-Z_]+(?:/|$)|/(?:NAME|PROJECT|USER|DATE|X)\b"
)
# The patterns below suppress findings, but only for paths that were never seen on this machine.
ANOTHER_MACHINE = re.compile(
    r"\b(?:servers?|hosts?|ssh|scp|rsync|vps|vm|nas|remote|container|docker|wsl|cluster|box|machine|laptop"
    r"|pi|raspberry|mac(?:book)?|windows|pc|servidor|serveur|rechner)\b"
    r"|\w@\w|\b\d{1,3}(?:\.\d{1,3}){3}\b|[Сс]ервер|服务器|伺服器|主机|远程|容器|电脑|サーバ|リモート|서버",
    re.IGNORECASE | re.ASCII,
)
NOT_MEANT_TO_BE_THERE = re.compile(
    r"\b(?:if|e\.g|example|exists?|creat\w+|save as|mkdir|clone|cp|install|deleted|removed|moved|renamed"
    r"|formerly|used to)\b|(?<![-=])> ?_|创建|已删|作成",
    re.IGNORECASE,
)
PHRASE_END = re.compile(r"[,，、]| [-–—] ")


class Mention(NamedTuple):
    start: int
    # The start of the path as written, such as `~` or `$HOME`.
    base: str
    # The rest of the line. A path can contain spaces, so its end is found by looking on disk.
    rest: str
    # The nearby words suggest that the path needn't exist on this machine.
    is_doubtful: bool


class Lookup(NamedTuple):
    path: str
    # The path up to its first component that doesn't exist; None if all of it exists.
    missing: str | None


def mentions(text: str, user_home: str) -> Iterator[Mention]:
    if "/" not in text and "\\" not in text:
        return
    literal = re.escape(user_home.rstrip("/\\")) or "~"
    bases = rf"(?:~|\$HOME|\$\{{HOME\}}|\$HERMES_HOME|\$\{{HERMES_HOME\}}|{literal})(?=[/\\]\S)"
    if not any(base in text for base in ("~", "HOME", user_home, "/opt/", "/srv/", "/usr/local/")):
        return
    for found in re.finditer(rf"(?<![A-Za-z0-9_/.~}}@-])(?<![A-Za-z0-9]:)(?:{bases}|{SYSTEM_FOLDERS})", text):
        rest = text[found.end() : found.end() + LONGEST].partition("\n")[0]
        written = _as_written(rest)
        if (
            len(written) > 1
            and not PLACEHOLDER.search(rest[: len(written) + 1].rstrip("*"))
            and "\0" not in rest
        ):
            end = found.end() + len(written)
            yield Mention(
                found.start(), found[0], rest, not found[0] or is_doubtful(text, found.start(), end)
            )


def is_doubtful(text: str, start: int, end: int) -> bool:
    """Whether the words around this stretch speak of another machine, or of something that isn't there."""
    before = text[max(0, start - NEAR) : start].rpartition("\n\n")[2]
    near = f"{before}_{text[end : end + NEAR].partition(chr(10))[0]}"
    # Other paths are blanked, or a folder named `server` would count as a word.
    near = re.sub(r"~/\S+", lambda path: "_" * len(path[0]), near[: len(before)]) + near[len(before) :]
    first, last = Parts(near).around(len(before), len(before) + 1)
    sentence = near[first:last]
    phrase = sentence[
        slice(*Parts(sentence, PHRASE_END).around(len(before) - first, len(before) - first + 1))
    ]
    return bool(
        ANOTHER_MACHINE.search(near[:last]) or NOT_MEANT_TO_BE_THERE.search(sentence) or negations_in(phrase)
    )


def look_up(folder: str, rest: str) -> Lookup:
    """Follow the text down from this folder. Raises OSError where a folder can't be read."""
    while rest[:1] in ("/", "\\") and (name := _first_name(rest[1:])):
        rest = rest[1:]
        if not _exists(os.path.join(folder, name)):  # noqa: PTH118
            if not (spelled := _name_that_starts(folder, rest, name)):
                path = os.path.normpath(folder + _as_written(f"/{rest}"))
                return Lookup(path, os.path.normpath(f"{folder}/{name}"))
            name = spelled
        folder, rest = os.path.join(folder, name), rest[len(name) :]  # noqa: PTH118
    return Lookup(folder, None)


def _as_written(rest: str) -> str:
    end = 0
    while rest[end : end + 1] in ("/", "\\") and (name := _first_name(rest[end + 1 :])):
        end += len(name) + 1
    return rest[:end]


def _first_name(text: str) -> str:
    name = (NAME.match(text) or [""])[0]
    if text[len(name) : len(name) + 1] in ("/", "\\"):
        return name
    return (BEFORE_UNSPACED.match(name) or [name])[0].rstrip(".*")


def _exists(path: str) -> bool:
    """A broken symlink counts as existing, since its drive may only be offline."""
    try:
        os.lstat(path)
    except (FileNotFoundError, NotADirectoryError):
        if os.path.islink(parent := os.path.dirname(path)) and not os.path.exists(parent):  # noqa: PTH110, PTH114, PTH120
            raise OSError(f"{parent} leads nowhere") from None
        return False
    return True


def _name_that_starts(folder: str, text: str, written: str) -> str | None:
    """A name with a space or a bracket in it, or one that other words follow without a space."""
    try:
        names = os.listdir(folder)  # noqa: PTH208
    except (FileNotFoundError, NotADirectoryError):
        return None
    text = text.replace("\\ ", " ")
    fitting = (name for name in names if text.startswith(name))
    longer_or_ended = (n for n in fitting if len(n) > len(written) or not text[len(n) : len(n) + 1].isascii())
    return max(longer_or_ended, key=len, default=None)

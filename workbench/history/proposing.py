"""What a write would do, in history's words, for the prompt that asks a person to agree to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from ..core.env import Env
from ..core.phrasing import plural, shorten
from ..host.memory import scan
from ..journal.authors import GOING_BACK, Subsystem
from ..journal.recording import subject_of
from ..journal.records import Record
from ..journal.writes import Write
from .changes import ChangeDiff, effect_of
from .wording import VERBS, VERBS_GOING_BACK, AnyFate, Touched, fates_of, in_words, summary

LISTED_FILES = 8
LONGEST_NAME = 200


class File(NamedTuple):
    heading: str
    # The diff's added and removed lines.
    lines: list[str]


def describe_writes(env: Env, writes: Sequence[Write], room: int) -> str | None:
    """Every entry whole and every thing by name, then what fits of the files. None if it is too long."""
    worded = [_describe_write(env, write) for write in writes]
    longest = max((len(file.lines) for _, files in worded for file in files), default=0)
    for most in range(min(longest, room // 10), -1, -1):
        text = "\n".join(line for lines, files in worded for line in (*lines, *_files(files, most)))
        if len(text) <= room:
            return text
    return None


def can_be_undone(writes: Sequence[Write]) -> bool:
    """Hermes takes back no entry that its scan refuses."""
    return not any(scan(text) for write in writes for delta in write.deltas for text in delta.removed)


def _describe_write(env: Env, write: Write) -> tuple[list[str], list[File]]:
    author, effect = write.author, effect_of(env, write.deltas, write.things, whole=True)
    touched = [Touched(kind, name, cast("AnyFate", fate)) for kind, name, fate in write.fates]
    touched += fates_of(write.things, write.deltas)
    subsystem: Subsystem = "skills"
    target = ""
    if write.deltas or write.things:
        subsystem, target = subject_of(author, write.deltas, write.things)
    deltas = {delta.target: delta for delta in write.deltas}
    record = Record(0, 0, 0, author, subsystem, target, "", None, False, deltas, write.things)
    headline = summary(record, touched, _quoted)
    lines = [f"You {headline}"]
    verbs = VERBS_GOING_BACK if author.action in GOING_BACK else VERBS
    # List what the headline omits: names beyond its first few, and entries that move to the archive.
    for one in dict.fromkeys([*touched, *fates_of(write.things)]):
        if one.kind != "proposals" and _quoted(one.name) not in headline:
            lines.append(f"  {in_words([one], _quoted, verbs)}")
    if author.note and not (write.deltas or effect.diffs):
        lines.append(f"  {_quoted(author.note)}")
    for diff in effect.diffs:
        if diff.target:
            lines += [f"{diff.name}:"] * (len(deltas) > 1) + [diff.diff or f"{diff.name} {diff.status}"]
    lines += [" ".join(note.text.split()) for note in write.notes]
    return lines, [_file(diff) for diff in effect.diffs if not diff.target]


def _file(diff: ChangeDiff) -> File:
    lines = [line for line in (diff.in_words or diff.diff).split("\n") if line[:1] in "+-" and line[1:]]
    return File(f"{shorten(diff.name, LONGEST_NAME)} {diff.status}", lines)


def _files(files: Sequence[File], most: int) -> Iterator[str]:
    for heading, lines in files[:LISTED_FILES]:
        yield from (heading, *lines[:most])
        if len(lines) > most:
            yield f"… and {plural(len(lines) - most, 'line')} not shown"
    if more := len(files[LISTED_FILES:]):
        yield f"… and {plural(more, 'file')} not shown"


def _quoted(name: str) -> str:
    return f"“{' '.join(name.split())}”"

"""A kept thing, its versions, and what the journal asks of an adapter."""

import hashlib
import json
import stat
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from ...core.errors import WorkbenchError
from ...core.phrasing import span
from ...core.steps import Advice

# Workbench alone changes these, so they are never compared. Their changes are recorded as they are made.
OwnKind = Literal["pins", "bindings", "archive", "proposals"]
Kind = Literal["skills", "skill_pins", "soul", "cron", "scripts", "hooks", "plugins", "settings", OwnKind]
OWN_KINDS = get_args(OwnKind)
# Starts the digest of a file that is known only by its size and date.
UNREAD = "size-"
# Starts the digest of a thing that is never copied.
PRIVATE = "private-"


@dataclass(frozen=True)
class Thing:
    """A skill's file, a job, a pin or anything else but an entry. Its place alone identifies it."""

    place: str
    kind: Kind = field(default="skills", compare=False)
    # What people call it: for a file its skill, if any, and for a pin, a binding or a fact its text.
    name: str = field(default="", compare=False)
    # The place of its skill.
    folder: str = field(default="", compare=False)

    @property
    def is_own(self) -> bool:
        return self.kind in OWN_KINDS

    @property
    def path(self) -> str:
        """A file's path inside its skill."""
        return self.place.removeprefix(f"{self.folder}/") if self.folder else self.place

    @property
    def title(self) -> str:
        return f"{self.name}/{self.path}" if self.folder else self.name or self.place


@dataclass(frozen=True)
class Version:
    digest: str
    # A file's mode. For a fact or a binding, 1 if it is silenced or unbound.
    mode: int = 0
    # None where no copy is kept, and where it hasn't been loaded.
    content: bytes | None = field(default=None, compare=False)
    # For a file that is read through a link, such as a SOUL.md in the user's dotfiles: the link's target.
    link: str = ""

    @classmethod
    def of(cls, content: bytes, mode: int = 0) -> "Version":
        return cls(digest_of(content), mode, content)

    @classmethod
    def of_row(cls, row: Mapping[str, Any], mode: int = 0) -> "Version":
        return cls.of(json.dumps(row, ensure_ascii=False).encode(), mode)

    @property
    def row(self) -> dict[str, Any]:
        return dict(json.loads(self.content or b"{}"))

    @property
    def is_link(self) -> bool:
        """It is a link itself, and its content is the target."""
        return stat.S_ISLNK(self.mode)

    @property
    def is_private(self) -> bool:
        return self.digest.startswith(PRIVATE)

    @property
    def key(self) -> str:
        """Equal for equal versions."""
        return f"{self.digest} {self.mode} {self.link}"


# Before and after; None where the thing did not exist.
Differences = dict[Thing, tuple[Version | None, Version | None]]
Wanted = dict[Thing, Version | None]


class Found(NamedTuple):
    thing: Thing
    version: Version
    # Empty while a write could still leave the signature as it is.
    signature: str


@dataclass
class Inventory:
    """What an adapter sees now."""

    # By place, a cheap value that changes whenever the thing does.
    signatures: dict[str, str]
    # Raises OSError if the thing can't be read.
    read: Callable[[str], Found]
    # What lies in these places is unknown, which is not the same as gone.
    unreadable: list[str] = field(default_factory=list)
    # Other ways to things that are kept under another place. What lies below one is recorded only there.
    aliases: list[str] = field(default_factory=list)
    # Given the place of a thing that isn't there: whether it only waits for another thing's return.
    is_dormant: Callable[[str], bool] = lambda _: False
    # Hermes' own notes on the things, by a key of the adapter's. They outlive the thing, for its return.
    notes: Callable[[], Mapping[str, str]] = dict
    notes_signature: str = ""
    # Given the note on a thing that has gone, and its content: whether it only ran its course.
    ran_its_course: Callable[[str, bytes], bool] | None = None

    @classmethod
    def of(cls, things: Mapping[Thing, Version]) -> "Inventory":
        """For things that are as cheap to read as to list."""
        found = {thing.place: Found(thing, version, version.digest) for thing, version in things.items()}
        return cls({place: one.signature for place, one in found.items()}, found.__getitem__)


def _usual_fate(old: Version | None, new: Version | None) -> str | None:
    return "edited" if old and new else "created" if new else "deleted"


@dataclass(frozen=True)
class Adapter:
    """All that the journal knows about one kind of thing. Each function that takes a path takes the home."""

    # The places that hold this kind of thing.
    roots: Callable[[Path], list[str]]
    # Looks at least at these places, which lie in the roots.
    take_inventory: Callable[[Path, Collection[str]], Inventory]
    # Turns each thing from its first version into its second, under Hermes' lock, given the notes.
    # One that is no longer in its first version is refused with `changed_meanwhile`.
    write: Callable[[Path, Differences, Mapping[str, str]], None]
    # Tells the user when a change takes effect.
    when_seen: str
    # Brings Hermes' own records in line with what was written. It may be asked twice.
    update_hermes_records: Callable[[Path, Differences, Mapping[str, str]], None] = lambda *_: None
    # Given the base and two edits of it, a content with both; None if they overlap.
    merge: Callable[[bytes, bytes, bytes], bytes | None] = lambda *_: None
    # Given a thing, its version now and the one wanted: what going back may write instead, and why.
    restrain: Callable[[Thing, Version | None, Version], tuple[Version, Advice] | None] = lambda *_: None
    # What became of a thing, as a verb.
    fate: Callable[[Version | None, Version | None], str | None] = _usual_fate
    # For a content that isn't meant to be read as it is.
    in_words: Callable[[bytes], str] | None = None
    # For a thing that also stands in the note at its place: that note once the thing has gone.
    note_without: Callable[[str], str] | None = None
    # The one file that holds all its things, where Hermes writes that through any link.
    file: str = ""
    # Whether a thing can end by itself, which no change records: see `Inventory.ran_its_course`.
    can_expire: bool = False
    # Whether a thing changes in the ordinary course, so that a change from outside to it alone is none.
    is_routine: Callable[[Thing], bool] = lambda _: False


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def reversed_all(differences: Differences) -> Differences:
    return {thing: (new, old) for thing, (old, new) in differences.items()}


def changed_meanwhile(thing: Thing) -> WorkbenchError:
    return WorkbenchError(
        "stale", f"{span(thing.title, 120)} has just been changed. Nothing was written. Try again."
    )

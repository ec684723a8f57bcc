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

# Only Workbench changes these kinds, so it records each change as it makes it, and a sync never compares
# them.
OwnKind = Literal["pins", "bindings", "archive", "proposals"]
Kind = Literal["skills", "skill_pins", "soul", "cron", "scripts", "hooks", "plugins", "settings", OwnKind]
OWN_KINDS = get_args(OwnKind)
# The digest prefix for a file that is identified only by its size and mtime.
UNREAD = "size-"
# The digest prefix for a thing whose content is never copied.
PRIVATE = "private-"


@dataclass(frozen=True)
class Thing:
    """A skill's file, a job, a pin or anything else but an entry. Its place alone identifies it."""

    place: str
    kind: Kind = field(default="skills", compare=False)
    # The display name: for a file, its skill's name, if any; for a pin, a binding or a fact, its text.
    name: str = field(default="", compare=False)
    # For a skill's file, the place of the skill's folder.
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
    # A file's mode. For a binding, 1 if it is unbound. For a fact, one of `archive.MODES`.
    mode: int = 0
    # None if no copy is kept, or if the copy hasn't been loaded.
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
    # Empty if the file is so fresh that another write could leave the signature unchanged.
    signature: str


@dataclass
class Inventory:
    """What an adapter sees now."""

    # By place, a cheap value that changes whenever the thing does.
    signatures: dict[str, str]
    # Raises OSError if the thing can't be read.
    read: Callable[[str], Found]
    # Places that couldn't be read. Their things are unknown, and must not be recorded as deleted.
    unreadable: list[str] = field(default_factory=list)
    # Symlinks and roots that lead to things recorded under another place, so that nothing is recorded twice.
    aliases: list[str] = field(default_factory=list)
    # Whether a missing thing will return with another, like a deleted skill's pin, and so isn't recorded as
    # deleted.
    is_dormant: Callable[[str], bool] = lambda _: False
    # Hermes' metadata on the things, by keys that the adapter chooses. Kept after a deletion, for restoring
    # the thing.
    notes: Callable[[], Mapping[str, str]] = dict
    notes_signature: str = ""
    # Given a missing thing's note and content: whether it expired by itself, like a one-off job that has run.
    has_expired: Callable[[str, bytes], bool] | None = None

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
    # Lists the things in at least the given places, which are inside the roots.
    take_inventory: Callable[[Path, Collection[str]], Inventory]
    # Changes each thing from its old version to its new one, under Hermes' lock. The third argument is the
    # notes. Raises `changed_meanwhile` if a thing is no longer at its old version.
    write: Callable[[Path, Differences, Mapping[str, str]], None]
    # Tells the user when a change takes effect.
    when_seen: str
    # Updates Hermes' own records to match what was written. It must be idempotent, as recovery may call it
    # again.
    update_hermes_records: Callable[[Path, Differences, Mapping[str, str]], None] = lambda *_: None
    # A three-way merge of (base, ours, theirs). Returns None on a conflict.
    merge: Callable[[bytes, bytes, bytes], bytes | None] = lambda *_: None
    # Given a thing, its current version and the wanted one: a safer version to restore instead, and why.
    restrain: Callable[[Thing, Version | None, Version], tuple[Version, Advice] | None] = lambda *_: None
    # What became of a thing, as a verb.
    fate: Callable[[Version | None, Version | None], str | None] = _usual_fate
    # Renders content that isn't meant for people, such as a job's JSON, as readable text.
    in_words: Callable[[bytes], str] | None = None
    # For a thing that also appears in its own note, like a skill's pin: returns the note with the thing
    # removed.
    note_without: Callable[[str], str] | None = None
    # Set if all things of this kind share one file that Hermes writes through symlinks, like cron/jobs.json.
    file: str = ""
    # Whether a thing can expire by itself, which no change records: see `Inventory.has_expired`.
    can_expire: bool = False
    # Whether a thing changes routinely, like a script's log. An outside change to such things alone isn't
    # recorded.
    is_routine: Callable[[Thing], bool] = lambda _: False


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def reversed_all(differences: Differences) -> Differences:
    return {thing: (new, old) for thing, (old, new) in differences.items()}


def changed_meanwhile(thing: Thing) -> WorkbenchError:
    return WorkbenchError(
        "stale", f"{span(thing.title, 120)} has just been changed. Nothing was written. Try again."
    )

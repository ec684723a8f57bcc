"""A change as every surface gets it. Hooks must not import this: its models are slow to load."""

import stat
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Noted, Result, moment
from ..core.output import command_line
from ..core.phrasing import shorten, span
from ..core.steps import Advice
from ..host.chats import chat_titles
from ..host.config import config_value
from ..host.memory import FILE_NAMES, Target, scan
from ..host.readings import SourceType
from ..journal import known, queries, sources
from ..journal.authors import SUBSYSTEMS, Actor, Subsystem
from ..journal.deltas import Delta
from ..journal.kept import ADAPTERS, archive, memory
from ..journal.kept.skill_events import skill_events
from ..journal.kept.things import Differences, Kind, Thing, Version
from ..journal.plans import Plan
from ..journal.records import Record, subsystem_of
from ..journal.sources import Source
from ..text.decoding import decode
from ..text.diff import hunks
from .wording import AnyFate, diff_in_words, fates_of, summary, with_related

# In a list, diffs are limited in length and in number. A change that is shown by itself has them in full.
LISTED_DIFF_CHARACTERS = 4000
LISTED_DIFFS = 20


class ChangeDiff(Result):
    """What a change did to one store, one file, one job or one setting."""

    name: str = Field(description="A store's file, a skill's name and the file's path, or the thing's name.")
    target: Target | None = Field(description="The store; null for anything else.")
    status: Literal["created", "changed", "deleted", "reordered"]
    removed: list[str] = Field([], description="Entries that left the store.")
    added: list[str] = Field([], description="Entries that came into it.")
    rewordings: dict[str, str] = Field({}, description="Each removed entry that became an added one.")
    diff: str = Field(
        description="As a unified diff; empty for a binary file, or one of which no copy is kept."
    )
    in_words: str | None = Field(None, description="For a job or a setting, the same diff in words.")
    cut: bool = Field(False, description="Only the start of the diff is here; `show` has it all.")
    kind: Subsystem = "memory"
    place: str | None = Field(
        None, description="Where it is kept, as `undo --only` takes it; null for a store."
    )


class TouchedThing(Result):
    kind: Kind
    name: str
    fate: AnyFate
    related: list[str] = Field([], description="Of a script, the jobs that run it. Of a job, its scripts.")


class Effect(Result):
    """What a change did, or what a rewind would do."""

    diffs: list[ChangeDiff] = Field(description="A file that only moved has none.")
    touched: list[TouchedThing] = Field(
        description="What became of each thing but entries, the losses first."
    )


class ChangeSource(Result):
    """A page, file, tool or command that a change took text from."""

    name: str = Field(description="Its URL, path or name, without credentials. `--source` takes it.")
    type: SourceType
    in_project: bool = Field(description="It is your project's file or a local command, and so no finding.")
    lines: list[str] = Field(description="Its lines that match. None for a setting, or for a model.")


class Change(Effect):
    id: int
    at: datetime
    actor: Actor
    person: str | None = Field(description="Whose chat it came from, such as `telegram:4711`; null if yours.")
    via: str | None = Field(description="The tool or process that wrote, where known.")
    action: str = Field(description="Such as add, edit, remove, move, approve, reject, undo or rewind.")
    chat: str | None
    chat_title: str | None
    summary: str = Field(
        description="What its author did, such as `added to MEMORY.md`. Names are code spans."
    )
    plain_summary: str = Field("", exclude=True)
    subsystem: Subsystem = Field(description=f"Of several, the first of {', '.join(SUBSYSTEMS)}.")
    target: str = Field(
        description="`memory` or `user` (the one that gained, if both changed), or the things' names."
    )
    removed: list[str]
    added: list[str]
    files: list[str] = Field(description="The skill files that changed, as paths inside their skill.")
    note: str = Field(description="What a decision that changed no store was about.")
    proposal: str | None
    around_approval: bool = Field(
        description="A file tool or the shell wrote it, past write approval or a pin."
    )
    sources: list[ChangeSource] = Field([], description="Where its text came from, if not from the user.")
    undoes: list[int]
    undoes_part: list[int] = Field(description="The changes of which it reverses only a part.")
    undone_by: int | None
    purged: bool
    undo: str | None = Field(description="The command that takes it back, if any.")


class MakeRoomArgs(Args):
    make_room: bool = Field(
        False, description="If it doesn't fit, move other entries to the archive, once you have seen which."
    )


class MovedEntry(Result):
    """An entry that a change moved to the archive."""

    id: str = Field(description="Its id in the archive.")
    target: Target
    text: str


class Outcome(Noted):
    """What a command that makes a change answers."""

    change: Change | None = Field(None, description="Null if nothing was written.")
    archived: list[MovedEntry] = Field([], description="The entries that it moved to the archive.")
    message: str | None = Field(None, description="When it takes effect, or why nothing was written.")
    undo: str | None = None


def outcome_of(env: Env, change: int | None, notes: Sequence[Advice] = ()) -> dict[str, Any]:
    """The fields of an `Outcome`."""
    if change is None:
        return {"advice": notes}
    [record] = queries.load(env, [change])
    [described] = _described(env, [record], whole=False)
    return {
        "change": described,
        "archived": moved_entries(record),
        "advice": notes,
        "message": _when_seen(record),
        "undo": described.undo,
    }


def moved_entries(record: Record) -> list[MovedEntry]:
    moved = (t for t, (_, new) in record.things.items() if new and not archive.is_asked_about(new))
    facts = {thing.name: archive.id_of(thing) for thing in moved if thing.kind == "archive"}
    return [
        MovedEntry(id=facts[text], target=target, text=text)
        for target, delta in record.deltas.items()
        for text in delta.removed
        if text in facts
    ]


def preview_of(plan: Plan) -> Effect:
    """It also names the pins that come and go with their entries."""
    effect = effect_of(plan.env, plan.deltas, plan.things, whole=False)
    own = {thing: sides for thing, sides in plan.things.items() if thing.kind == "pins"}
    pins = (TouchedThing(**one._asdict()) for one in fates_of(own))
    effect.touched += [pin for pin in pins if pin not in effect.touched]
    return effect


def load_changes(env: Env, ids: Iterable[int], *, whole: bool = False) -> list[Change]:
    return _described(env, queries.load(env, ids), whole=whole)


def described_sources(found: Iterable[Source]) -> list[ChangeSource]:
    """One for each name."""
    by_name: dict[str, ChangeSource] = {}
    for one in found:
        new = ChangeSource(name=one.name, type=one.type, in_project=one.in_project, lines=[])
        source = by_name.setdefault(one.name, new)
        source.lines = list(dict.fromkeys([*source.lines, *one.lines.splitlines()]))
    return list(by_name.values())


def effect_of(env: Env, deltas: Collection[Delta], things: Differences, *, whole: bool) -> Effect:
    diffs = [_store_diff(delta) for delta in sorted(deltas, key=lambda delta: len(delta.added))]
    for count, (thing, (old, new)) in enumerate(_as_shown(things).items()):
        limit = None if whole else LISTED_DIFF_CHARACTERS * (count < LISTED_DIFFS)
        diffs.append(_thing_diff(env, thing, old, new, limit))
    return Effect(
        diffs=diffs,
        touched=[
            TouchedThing(**one._asdict()) for one in with_related(env, fates_of(things, deltas), things)
        ],
    )


def _when_seen(record: Record) -> str:
    adapters = [adapter for kind, adapter in ADAPTERS.items() if any(t.kind == kind for t in record.things)]
    seen = memory.WHEN_SEEN if record.deltas else adapters[0].when_seen if adapters else ""
    provider = config_value("memory", "provider") if record.removed else None
    return f"{seen} {provider_warning(provider)}" if provider else seen


def provider_warning(provider: object) -> str:
    return (
        f"The memory provider {span(str(provider), 60)} keeps its own copy of what the agent saves, and may "
        "still supply a removed fact. Remove it there too."
    )


def _described(env: Env, records: Sequence[Record], *, whole: bool) -> list[Change]:
    titles = chat_titles(env, {record.author.chat for record in records if record.author.chat})
    traced: dict[int, list[Source]] = {}
    for source in sources.of_changes(env, [record.id for record in records]):
        traced.setdefault(source.change, []).append(source)
    return [
        Change(
            **dict(effect),
            summary=summary(record, effect.touched, lambda name: span(name, 80)),
            plain_summary=summary(record, effect.touched, lambda name: shorten(name, 80)),
            id=record.id,
            at=moment(record.at),
            actor=record.author.actor,
            person=env.name_of(record.author.speaker),
            via=record.author.via,
            action=record.author.action,
            chat=record.author.chat,
            chat_title=titles.get(record.author.chat or ""),
            subsystem=record.subsystem,
            target=record.target,
            removed=record.removed,
            added=record.added,
            files=[file.path for file in record.files],
            note=record.note,
            proposal=record.author.proposal,
            around_approval=record.author.around_approval,
            sources=described_sources(traced.get(record.id, ())),
            undoes=list(record.author.undoes),
            undoes_part=list(record.author.undoes_part),
            undone_by=record.undone_by,
            purged=record.purged,
            undo=_undo_command(record),
        )
        for record in records
        for effect in [effect_of(env, record.deltas.values(), record.things, whole=whole)]
    ]


def _undo_command(record: Record) -> str | None:
    if record.undone_by or record.purged or not (record.deltas or record.things):
        return None
    if not record.deltas and all(thing.kind == "plugins" for thing in record.things):
        return None
    if record.author.action == "reject":
        return command_line("memory", "restore", record.author.proposal)
    return None if _removed_what_hermes_blocks(record) else f"wb undo {record.id}"


def _removed_what_hermes_blocks(record: Record) -> bool:
    # Ignore a scan that fails, so that history stays readable if Hermes changes its scan.
    with suppress(WorkbenchError, ImportError):
        return any(scan(text) for delta in record.deltas.values() for text in delta.removed)
    return False


def _as_shown(things: Differences) -> Differences:
    """Skill by skill, the losses first. Of a skill that moved, only the files that changed on the way."""
    shown: Differences = {}
    for event in skill_events(things):
        by_path: dict[str, tuple[Thing, Version | None, Version | None]] = {}
        for thing in event.things:
            _, was, became = by_path.get(thing.path, (thing, None, None))
            by_path[thing.path] = thing, was or things[thing][0], became or things[thing][1]
        shown |= {thing: (old, new) for thing, old, new in by_path.values() if old != new}
    return shown | {thing: sides for thing, sides in things.items() if not (thing.folder or thing.is_own)}


def _store_diff(delta: Delta) -> ChangeDiff:
    return ChangeDiff(
        name=FILE_NAMES[delta.target],
        target=delta.target,
        status="changed" if delta.removed or delta.added else "reordered",
        removed=list(delta.removed),
        added=list(delta.added),
        rewordings=delta.successors,
        diff="\n".join(
            f"{sign} {line}"
            for sign, texts in (("-", delta.removed), ("+", delta.added))
            for text in texts
            for line in text.split("\n")
        ),
    )


def _file_properties(old: Version | None, new: Version | None) -> Iterator[str]:
    """The lines that head a diff where the link, or only the mode, differs."""
    if old and new and old.mode != new.mode and old.digest == new.digest:
        yield f"-mode {stat.S_IMODE(old.mode):o}\n+mode {stat.S_IMODE(new.mode):o}"
    if (old.link if old else "") != (new.link if new else ""):
        yield from (
            f"{sign}link to {side.link}" for sign, side in (("-", old), ("+", new)) if side and side.link
        )


def _thing_diff(
    env: Env, thing: Thing, old: Version | None, new: Version | None, limit: int | None
) -> ChangeDiff:
    diff, worded = "", None
    if limit != 0:
        before, after = (known.shown_content(env, side) if side else b"" for side in (old, new))
        if before is not None and after is not None and b"\0" not in before + after:
            diff = hunks(decode(before, "replace"), decode(after, "replace"))
        worded = diff_in_words(env, thing, old, new)
        diff = "\n".join(filter(None, [*_file_properties(old, new), diff or worded]))
    return ChangeDiff(
        name=thing.title,
        target=None,
        status="changed" if old and new else "created" if new else "deleted",
        diff=diff[:limit],
        in_words=worded and worded[:limit],
        cut=limit == 0 or diff[:limit] != diff,
        kind=subsystem_of(thing),
        place=thing.place,
    )

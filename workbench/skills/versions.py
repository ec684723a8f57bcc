"""`wb skills history`: a skill's versions, each with a line that says what changed."""

from collections import Counter
from datetime import datetime

from pydantic import Field

from ..core.env import Env
from ..core.models import Page, PageArgs, Result, moment
from ..core.output import Output, command_line
from ..core.phrasing import plural, printable, shorten
from ..history.changes import ChangeSource, described_sources
from ..history.views import naming_sources
from ..host.skill_bookkeeping import State
from ..journal import known, queries, sources
from ..journal.authors import Actor, who
from ..journal.kept.skill_events import SkillEvent, is_archived, skill_events
from ..journal.kept.things import Thing, Version
from ..journal.records import Record
from ..text.decoding import as_text, plain
from . import library
from .library import SkillArgs

FILES_NAMED = 3
RETURNS = ("undo", "rewind", "restore")


class SkillHistoryArgs(PageArgs, SkillArgs):
    pass


class SkillVersion(Result):
    change: int
    at: datetime
    actor: Actor
    via: str | None
    around_approval: bool
    summary: str = Field(description="What changed, as plain text.")
    sources: list[ChangeSource] = Field(description="Where its text came from, if not from the user.")
    state: State = Field(description="The skill's state just after the change.")
    restore: str | None = Field(description="The command that brings this version back.")


class SkillHistory(Page[SkillVersion]):
    name: str
    first: int | None = Field(description="The change that `restore_first` names.")
    restore_first: str | None = Field(
        description="The command for the skill as it was before the oldest change, if it was there then."
    )


def skill_history(env: Env, args: SkillHistoryArgs) -> SkillHistory:
    """List a skill's versions, newest first, each with what changed."""
    found = library.find(library.scan(env, archived=True), args.name)
    changes = _events(env, found)
    name = found.skill.name

    def restore(change: int) -> str:
        return command_line("skills", "restore", name, change)

    page, limit = args.window(env, len(changes))
    versions = [
        SkillVersion(
            change=record.id,
            at=moment(record.at),
            actor=record.author.actor,
            via=record.author.via,
            around_approval=record.author.around_approval,
            summary=printable(_summary(env, record, event)),
            sources=described_sources(
                source
                for source in sources.of_changes(env, [record.id])
                if Thing(source.place) in event.things
            ),
            state=(state := _state(event.destination)),
            restore=restore(record.id) if state == "active" and record is not changes[-1][0] else None,
        )
        for record, event in changes[::-1][(page - 1) * limit : page * limit]
    ]
    was_there = changes and _state(changes[0][1].source) == "active"
    first = changes[0][0].id - 1 if was_there else None
    return SkillHistory(
        items=versions,
        total=len(changes),
        page=page,
        limit=limit,
        name=name,
        first=first,
        restore_first=None if first is None else restore(first),
    )


def _events(env: Env, found: library.LibrarySkill) -> list[tuple[Record, SkillEvent]]:
    """What each change did to the skill, oldest first."""
    return [
        (record, event)
        for record in queries.load(env, queries.of_skill(env, found.key))
        for event in skill_events(record.things)
        if any(thing.name == found.key for thing in event.things)
    ]


def show_history(result: SkillHistory, out: Output) -> None:
    if not result.total:
        out.line(f"{out.code(result.name)} hasn't changed since Workbench first saw it.")
    for version in result.items:
        flag = ", around approval" * version.around_approval
        out.line(
            f"- Change {version.change}, {out.ago(version.at)}, by {who(version.actor, version.via)}{flag}: "
            f"{out.code(version.summary)}{naming_sources(version.sources, out)}"
        )
    out.next_page(result)
    if any(version.restore for version in result.items):
        restore = command_line("skills", "restore", result.name, "CHANGE")
        out.line(f"As it was after a change: {out.command(restore)}")
    if result.restore_first:
        out.line(f"As it was before them all: {out.command(result.restore_first)}")


def _state(folder: str | None) -> State:
    return "deleted" if folder is None else "archived" if is_archived(folder) else "active"


def _summary(env: Env, record: Record, event: SkillEvent) -> str:
    if event.fate == "edited":
        files = [_file_summary(env, thing, *record.things[thing]) for thing in event.things]
        more = [plural(len(files) - FILES_NAMED, "more file")] * (len(files) > FILES_NAMED)
        return "; ".join(files[:FILES_NAMED] + more)
    if event.fate == "moved":
        return f"moved to {event.destination}"
    if event.fate == "created":
        verb = "brought back" if record.author.action in RETURNS else "created"
        return f"{verb}, with {plural(len(event.things), 'file')}"
    return "brought back from the archive" if event.fate == "unarchived" else event.fate


def _file_summary(env: Env, thing: Thing, old: Version | None, new: Version | None) -> str:
    if not old or not new:
        return f"{'added' if new else 'removed'} {thing.path}"
    before, after = _lines(env, old), _lines(env, new)
    added, removed = after - before, before - after
    if not added and not removed:
        return f"changed {thing.path}"
    # Quote the first added line or, if the change only deleted text, the first removed line.
    return (
        f"{thing.path} +{added.total()} -{removed.total()}: "
        f"{'' if added else 'without '}“{shorten(next(iter(added or removed)), 80)}”"
    )


def _lines(env: Env, version: Version) -> Counter[str]:
    text = as_text(known.shown_content(env, version) or b"") or ""
    return Counter(filter(str.strip, plain(text).split("\n")))

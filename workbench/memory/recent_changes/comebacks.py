"""Things that came back after the user removed or rejected them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from ...core.env import Env
from ...core.phrasing import span
from ...host.tool_calls import steps_of
from ...journal import known, queries
from ...journal.kept import cron, questions
from ...journal.kept.skill_events import skill_events
from ...journal.kept.things import Version
from ...journal.records import Record
from ...text.keywords import folded
from ...text.likeness import details_of, gist, subject_of

# Changes outside Workbench (an editor, `hermes cron remove`) are assumed to be the user's.
HOW = {"user": "{} removed it", "outside": "it was removed outside Workbench"}


class Removal(NamedTuple):
    change: int
    # A phrase such as "{} rejected it", with a placeholder for the person.
    how: str
    is_forgotten: bool = False

    def title(self, text: str) -> str:
        return "Something that was forgotten" if self.is_forgotten else span(text, 100)

    def since(self, env: Env) -> str:
        [record] = queries.load(env.for_bookkeeping(), [self.change])
        person = env.name_of(record.author.speaker)
        return f"after {self.how.format(span(person) if person else 'you')} in change {self.change}"


class UserRemovals:
    """What the user has removed or rejected, each by the words that it is recognised by."""

    def __init__(self, env: Env) -> None:
        self._env = env

    def comeback_in(self, record: Record) -> str | None:
        """A sentence if the agent or a review re-added something removed, and it is still there."""
        if record.author.actor not in ("agent", "review"):
            return None
        for text, left in self._readded_entries(record):
            return f"{left.title(text)} came back in change {record.id}, {left.since(self._env)}"
        for title, key in self._created_skills_and_jobs(record):
            if (removal := self._removals.get(key)) and removal.change < record.id:
                return f"{title} came back in change {record.id}, {removal.since(self._env)}"
        return None

    def removal_of(self, payload: Mapping[str, Any]) -> Removal | None:
        """For a proposal that waits."""
        return next(filter(None, map(self._removals.get, _keys_in(payload))), None)

    @property
    def exist(self) -> bool:
        return bool(self._removals)

    def _readded_entries(self, record: Record) -> Iterator[tuple[str, Removal]]:
        for delta in record.deltas.values():
            for text in sorted(set(delta.added).intersection(self._stores.get(delta.target, ()))):
                if (removal := self._removals.get(_entry_key(text))) and removal.change < record.id:
                    yield text, removal
                elif text not in delta.successors.values():
                    earlier = (one for one in self._removed_entries.items() if one[1].change < record.id)
                    yield from ((text, how) for old, how in earlier if self._is_rewording(text, old))

    def _is_rewording(self, text: str, removed: str) -> bool:
        """Whether `text` rewords `removed`: it has most of its words, or a name that no other entry has."""
        shared = subject_of(text) & subject_of(removed)
        others = (entry for entries in self._stores.values() for entry in entries if entry != text)
        names = subject_of(" ".join(word for word in removed.split()[1:] if word.istitle()))
        has_its_name = (shared & names).difference(*map(subject_of, others))
        is_alike = len(shared) > 1 and 3 * len(shared) >= 2 * len(subject_of(removed))
        ours, theirs = _names_and_numbers(text), _names_and_numbers(removed)
        return bool(is_alike or has_its_name) and not (ours - theirs and theirs - ours)

    @cached_property
    def _removed_entries(self) -> dict[str, Removal]:
        """The entries that the user removed outright, or had the agent forget."""
        recent = [one for one in queries.recent_removals(self._env)[::-1] if isinstance(one.what, str)]
        found = {
            str(one.what): Removal(one.change, HOW["user"], one.action == "forget")
            for one in recent
            if one.actor == "user" and one.action in ("remove", "forget")
        }
        changes = {(one.turn, one.what): one.change for one in recent}
        for left in questions.departures(self._env, "answer = 'forget'"):
            if change := changes.get((left.question, left.entry)):
                found[left.part] = Removal(change, "{} had it removed", is_forgotten=True)
        return found

    def _created_skills_and_jobs(self, record: Record) -> Iterator[tuple[str, str]]:
        for event in skill_events(record.things):
            if event.fate == "created" and event.destination in known.skill_folders(self._env, event.name):
                yield f"The skill {span(event.name, 80)}", f"skill {event.name}"
        for thing, (old, new) in record.things.items():
            if thing.kind == "cron" and new and not old and known.things(self._env, [thing.place]):
                yield f"The cron job {span(thing.name, 80)}", self._job_key(new)

    @cached_property
    def _stores(self) -> Mapping[Any, list[str]]:
        return known.stores(self._env)

    @cached_property
    def _removals(self) -> dict[str, Removal]:
        return {
            key: Removal(
                one.change,
                "{} rejected it" if one.action == "reject" else HOW[one.actor],
                one.action == "forget",
            )
            for one in sorted(queries.recent_removals(self._env), key=lambda one: one.change)
            if one.actor in HOW
            for key in self._keys_of(one)
        }

    def _keys_of(self, removal: queries.Removal) -> list[str]:
        if isinstance(removal.what, str):
            return [] if removal.action in ("move", "compact", "archive") else [_entry_key(removal.what)]
        thing, version = removal.what
        if thing.folder:
            return [f"skill {thing.name}"]
        if not thing.is_own:
            return [self._job_key(version)]
        # A rejected proposal's file may be malformed, and then has no keys.
        with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
            if removal.action == "reject":
                return list(_keys_in(known.with_content(self._env, version).row["payload"]))
        return []

    def _job_key(self, version: Version) -> str:
        """Identify a job by its content: a recreated one has a new id, and often a new name."""
        fields = cron.fields_of(known.with_content(self._env, version))
        return f"job {folded(str([fields.get(name) for name in ('prompt', 'script', 'skills')]))}"


def _names_and_numbers(text: str) -> frozenset[str]:
    return details_of(" ".join(word for word in text.split()[1:] if word.istitle() or re.search(r"\d", word)))


def _entry_key(text: str) -> str:
    return f"entry {gist(folded(text))}"


def _keys_in(payload: Mapping[str, Any]) -> Iterator[str]:
    for step in steps_of(payload):
        if step.get("action") == "create":
            yield f"skill {step.get('name')}"
        elif "target" in payload and isinstance(step.get("content"), str):
            yield _entry_key(step["content"])

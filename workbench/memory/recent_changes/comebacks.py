"""Things that came back after the user removed or rejected them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from ...core.env import Env
from ...core.phrasing import span
from ...host.tool_calls import steps_of
from ...journal import known, queries
from ...journal.kept import cron
from ...journal.kept.skill_events import skill_events
from ...journal.kept.things import Version
from ...journal.records import Record
from ...text.keywords import folded
from ...text.likeness import gist

# An edit by hand, and `hermes cron remove`, are the user's too, though the journal can't tell.
HOW = {"user": "you removed it", "outside": "it was removed outside Workbench"}


class Removal(NamedTuple):
    change: int
    # As in "after you rejected it".
    how: str

    @property
    def since(self) -> str:
        return f"after {self.how} in change {self.change}"


class Unwanted:
    """What the user has removed or rejected, each by the words that it is recognised by."""

    def __init__(self, env: Env) -> None:
        self._env = env

    def comeback_in(self, record: Record) -> str | None:
        """A sentence, if this change by the agent or a review put such a thing back, and it stands."""
        for title, key in self._arrivals(record) if record.author.actor in ("agent", "review") else ():
            if (removal := self._removals.get(key)) and removal.change < record.id:
                return f"{title} came back in change {record.id}, {removal.since}"
        return None

    def removal_of(self, payload: Mapping[str, Any]) -> Removal | None:
        """For a proposal that waits."""
        return next(filter(None, map(self._removals.get, _keys_in(payload))), None)

    @property
    def exist(self) -> bool:
        return bool(self._removals)

    def _arrivals(self, record: Record) -> Iterator[tuple[str, str]]:
        for delta in record.deltas.values():
            still_there = set(delta.added).intersection(self._stores.get(delta.target, ()))
            yield from ((span(text, 100), _entry_key(text)) for text in sorted(still_there))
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
            key: Removal(one.change, "you rejected it" if one.action == "reject" else HOW[one.actor])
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
        # What was rejected need not have been a proposal that can be read.
        with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
            if removal.action == "reject":
                return list(_keys_in(known.with_content(self._env, version).row["payload"]))
        return []

    def _job_key(self, version: Version) -> str:
        """A job that is made again has a new id, and often a new name."""
        fields = cron.fields_of(known.with_content(self._env, version))
        return f"job {folded(str([fields.get(name) for name in ('prompt', 'script', 'skills')]))}"


def _entry_key(text: str) -> str:
    return f"entry {gist(folded(text))}"


def _keys_in(payload: Mapping[str, Any]) -> Iterator[str]:
    for step in steps_of(payload):
        if step.get("action") == "create":
            yield f"skill {step.get('name')}"
        elif "target" in payload and isinstance(step.get("content"), str):
            yield _entry_key(step["content"])

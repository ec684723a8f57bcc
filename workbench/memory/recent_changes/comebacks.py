"""Things that came back after the user removed or rejected them."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from ...core.env import Env
from ...core.phrasing import span
from ...host.tool_calls import steps_of
from ...journal import known
from ...journal.kept import cron
from ...journal.kept.skill_events import skill_events
from ...journal.kept.things import Version
from ...journal.queries import Record
from ...text.keywords import folded

# An edit by hand, and `hermes cron remove`, are the user's too, though the journal can't tell.
BY_HAND = "actor IN ('user', 'outside') AND undone_by IS NULL"
LOOKED_AT = 1000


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
        found = sorted((*self._removed(), *self._rejected()), key=lambda item: item[1].change)
        return dict(found)

    def _removed(self) -> Iterator[tuple[str, Removal]]:
        def how(actor: str) -> str:
            return "you removed it" if actor == "user" else "it was removed outside Workbench"

        query = self._env.db.query
        for change, actor, text in query(
            f"SELECT id, actor, text FROM changes JOIN change_entries ON id = change "
            f"WHERE NOT added AND {BY_HAND} AND action NOT IN ('move', 'compact', 'archive') "
            "ORDER BY id DESC LIMIT ?",
            LOOKED_AT,
        ):
            yield _entry_key(text), Removal(change, how(actor))
        for change, actor, kind, name, digest in query(
            "SELECT id, actor, kind, name, before FROM change_things JOIN changes ON id = change "
            f"WHERE after IS NULL AND (kind = 'cron' OR place = folder || '/SKILL.md') AND {BY_HAND} "
            "ORDER BY id DESC LIMIT ?",
            LOOKED_AT,
        ):
            yield (
                self._job_key(Version(digest)) if kind == "cron" else f"skill {name}",
                Removal(change, how(actor)),
            )

    def _rejected(self) -> Iterator[tuple[str, Removal]]:
        sql = (
            "SELECT change, content FROM decided_proposals JOIN changes ON changes.id = change "
            "WHERE action = 'reject' ORDER BY change DESC LIMIT ?"
        )
        for change, content in self._env.db.query(sql, LOOKED_AT):
            # What was rejected need not have been a proposal that can be read.
            with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
                for key in _keys_in(json.loads(content)["payload"]):
                    yield key, Removal(change, "you rejected it")

    def _job_key(self, version: Version) -> str:
        """A job that is made again has a new id, and often a new name."""
        fields = cron.fields_of(known.with_content(self._env, version))
        return f"job {folded(str([fields.get(name) for name in ('prompt', 'script', 'skills')]))}"


def _entry_key(text: str) -> str:
    return f"entry {folded(text).rstrip('.')}"


def _keys_in(payload: Mapping[str, Any]) -> Iterator[str]:
    for step in steps_of(payload):
        if step.get("action") == "create":
            yield f"skill {step.get('name')}"
        elif "target" in payload and isinstance(step.get("content"), str):
            yield _entry_key(step["content"])

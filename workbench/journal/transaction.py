"""The one way for Workbench to change what the agent keeps: record the intent, write, record the change."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from ..core.env import Env
from ..core.steps import Advice
from ..host.memory import Target, read_entries
from ..host.memory_rewrite import check_rewrite
from ..host.skills import ARCHIVE, skill_locks
from . import claims, comparing, intents, known, lock, recovery
from .authors import Author
from .deltas import Delta, named_in_call
from .intents import OwnChange
from .kept import memory, tables
from .kept import skills as kept_skills
from .kept.memory import Stores
from .kept.things import Differences, Kind, Thing, Version, Wanted, digest_of
from .lock import LockState
from .recording import record
from .sync import sync
from .writes import Write


@dataclass
class OpenChange:
    """A change under way, with the journal up to date on all that it may touch."""

    env: Env
    before: dict[Target, list[str]]
    intent: OwnChange
    # Set when the block ends; None if nothing changed.
    id: int | None = None
    is_announced: bool = False
    # Notes for the approval prompt, on things that can't be changed as requested.
    notes: Sequence[Advice] = ()

    def include(self, wanted: Wanted) -> None:
        """Pins, bindings and facts that are to change with it. Call this before `intend` or `write`."""
        self.intent = self.intent.with_own(tables.differences(self.env, wanted))

    def intend(
        self,
        stores: Stores | None = None,
        files: Mapping[str, Mapping[str, bytes | None]] | None = None,
        *,
        call: Mapping[str, Any] | None = None,
    ) -> None:
        """Call this just before having Hermes write, with the outcome as far as it is known.

        `files` gives, by skill name and path, each changing file's new content, or None if it goes.
        `call` holds the arguments of the memory write, which say what replaces what.
        """
        if self.env.consent:
            self._require_consent(stores or {}, self._differences(files or {}))
        digests = [
            (name, path, None if content is None else digest_of(content))
            for name, contents in (files or {}).items()
            for path, content in contents.items()
        ]
        named: dict[str, str] = {}
        for target, entries in (stores or {}).items() if call else ():
            delta = Delta.between(target, self.before[target], entries)
            named |= named_in_call(call or {}, delta.removed, delta.added)
        self._save_intent(stores or {}, files=digests, named=named)

    def write(
        self, stores: Stores, things: Differences | None = None, *, named: Mapping[str, str] | None = None
    ) -> None:
        """Make the stores hold these entries, and each other thing its second version: all, or none."""
        wanted = {
            target: check_rewrite(target, self.before[target], entries)
            for target, entries in stores.items()
            if list(entries) != self.before[target]
        }
        self._require_consent(wanted, things or {})
        digests = [("", thing.place, new.key if new else None) for thing, (_, new) in (things or {}).items()]
        self._save_intent(self.before | wanted, files=digests, by_hermes=False, named=dict(named or {}))
        memory.write(self.env.home, self.before, wanted)
        recovery.write_things(self.env, things or {})

    def declare(self, kind: Kind, names: Collection[str], fate: str) -> None:
        """In place of `intend`, where each of Hermes' writes is whole and leaves nothing to recover."""
        _require_consent(self.env, Write(self.intent.author, [], {}, fates=[(kind, n, fate) for n in names]))

    def _require_consent(self, stores: Stores, things: Differences) -> None:
        if self.env.consent:
            changed = {
                target: list(new) for target, new in stores.items() if list(new) != self.before[target]
            }
            deltas = [Delta.between(target, self.before[target], new) for target, new in changed.items()]
            differing = _differing(things | self.intent.own_things)
            _require_consent(self.env, Write(self.intent.author, deltas, differing, self.notes))

    def _differences(self, files: Mapping[str, Mapping[str, bytes | None]]) -> Differences:
        differences: Differences = {}
        for name, contents in files.items():
            folder = self.intent.skills.get(name) or f"skills/{name}"
            now = known.versions(self.env, [folder])
            for path, content in contents.items():
                old = now.get(thing := Thing(f"{folder}/{path}", "skills", name, folder))
                differences[thing] = (
                    old,
                    None if content is None else Version.of(content, old.mode if old else 0),
                )
        return differences

    def _save_intent(self, stores: Stores, **plan: Any) -> None:
        outcome = self.intent.stores | {target: list(entries) for target, entries in stores.items()}
        intent = replace(self.intent, stores=outcome, **plan)
        intents.save(self.env, intent)
        # Set only once the intent is saved: before that, nothing has been written and there is nothing to
        # recover.
        self.intent, self.is_announced = intent, True


@contextmanager
def changing(
    env: Env,
    action: str,
    *,
    targets: Collection[Target] = (),
    skills: Collection[str] = (),
    places: Collection[str] = (),
    own: Differences | None = None,
    exact: bool = False,
    **author: Any,
) -> Iterator[OpenChange]:
    """Make one change by the user to these stores, the skills of these names, and what is in these places.

    `own` holds Workbench's own things that change with it, and `author` more fields of its `Author`.
    If the block raises or the process dies, the change is either recorded whole or rolled back.
    """
    with claims.claiming(env, own or {}) as key, memory.locks(env.home, targets), skill_locks(skills):
        folders = {name: kept_skills.folder_of(env.home, name) for name in skills}
        places = [*places, *_skill_places(env, folders)]
        before = {target: read_entries(env.home, target) for target in targets}
        user = Author("user", action, env.chat, key=key, **env.speaker._asdict(), **author)
        intent = OwnChange("own", user, before, dict.fromkeys(targets), places, folders, [], exact=exact)
        change = OpenChange(env, before, intent.with_own(own or {}))
        sync(env, places)
        holding = env.profile.local(LockState)
        holding.changing = True
        try:
            yield change
        except Exception:
            if change.is_announced:
                change.id = recovery.settle(env, change.intent, last_try=False)
            raise
        finally:
            holding.changing = False
        after = {target: read_entries(env.home, target) for target in targets}
        change.id = recovery.finish(env, change.intent, after, comparing.compare(env, places))


@contextmanager
def locked(env: Env) -> Iterator[None]:
    """Hold the journal's lock, with the history of memory up to date. Re-entrant."""
    with lock.held(env):
        sync(env)
        yield


def change_own(env: Env, action: str, wanted: Wanted, **author: Any) -> int | None:
    """A change to pins, bindings or facts alone, which needs only the database. None if nothing differs."""
    with env.db.transaction(durable=True):
        by = Author(**{"actor": "user", "chat": env.chat, **env.speaker._asdict(), **author}, action=action)
        things = _differing(tables.differences(env, wanted))
        _require_consent(env, Write(by, [], things))
        return record(env, by, {}, things)


def _require_consent(env: Env, write: Write) -> None:
    if env.consent and not write.is_empty:
        env.consent.require(write)


def _differing(things: Differences) -> Differences:
    return {thing: (old, new) for thing, (old, new) in things.items() if old != new}


def _skill_places(env: Env, folders: Mapping[str, str | None]) -> list[str]:
    """The places that Hermes may write: the skills' folders and the archive, or any root if one is new."""
    if None in folders.values():
        return kept_skills.roots(env.home)
    return [*filter(None, folders.values()), ARCHIVE] if folders else []

"""The one way to change memory or a skill, and the look that notices everyone else's changes.

Locks are taken in one order: the journal's, Hermes' on each store, then Hermes' on each skill.
"""

import threading
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from ..core.env import Env
from ..core.files import file_lock
from ..host import memory
from ..host.memory import Target
from ..host.memory_rewrite import check_rewrite, rewrite
from ..host.skills import skill_locks
from . import intents, memory_calls, recovery, skill_calls, skill_files
from .intents import Intent
from .recording import Author, Stores, Subsystem, as_journalled, insert, known_stores, record, remember
from .skill_files import Copy, SkillFile, Snapshot

OWN_INTENT = "own"


class Holding(threading.local):
    held = False


@dataclass
class OpenChange:
    """A change under way, with every lock held."""

    env: Env
    author: Author
    before: dict[Target, list[str]]
    # Each skill's folder, or None for one that doesn't exist yet.
    folders: dict[str, str | None]
    files_before: Snapshot
    # Set when the block ends; None if nothing changed.
    id: int | None = None
    intent: Intent | None = field(default=None, repr=False)

    def intend(
        self, stores: Stores | None = None, files: Mapping[str, Mapping[str, bytes | None]] | None = None
    ) -> None:
        """Call this just before having Hermes write, with the outcome as far as it is known.

        `files` gives, by skill name and path, each changing file's new content, or None if it goes.
        """
        digests = [
            (name, path, None if content is None else skill_files.digest_of(content))
            for name, contents in (files or {}).items()
            for path, content in contents.items()
        ]
        plan = {
            "before": self.before,
            "stores": dict.fromkeys(self.before) | dict(stores or {}),
            "skills": self.folders,
            "files": digests,
        }
        self.intent = Intent(OWN_INTENT, "own", self.author, plan)
        intents.save(self.env, self.intent, self.files_before)

    def write(self, stores: Stores, files: Mapping[SkillFile, Copy | None] | None = None) -> None:
        """Make the stores hold exactly these entries: all of them, or none."""
        wanted = {
            target: check_rewrite(target, self.before[target], entries)
            for target, entries in stores.items()
            if list(entries) != self.before[target]
        }
        contents: dict[str, dict[str, bytes | None]] = {}
        for file, copy in (files or {}).items():
            contents.setdefault(file.folder, {})[file.path] = copy.content if copy else None
        self.intend(self.before | wanted, contents)
        # The store that gains goes first, so that an entry on the move is never in neither.
        for target in sorted(wanted, key=lambda target: len(self.before[target]) - len(wanted[target])):
            rewrite(self.env.home, target, wanted[target])
        skill_files.restore(self.env.home, files or {})


@contextmanager
def changing(
    env: Env,
    action: str,
    *,
    targets: Collection[Target] = (),
    skills: Collection[str] = (),
    folders: Collection[str] = (),
    proposal: str | None = None,
    key: str | None = None,
    undoes: Sequence[int] = (),
) -> Iterator[OpenChange]:
    """Make one change by the user to these stores and skills (given by name, or by recorded folder).

    If the block raises or the process dies, the change is either recorded whole or put back.
    """
    author = Author("user", action, env.chat, proposal=proposal, key=key, undoes=undoes)
    with locked(env), _hermes_locks(env, targets, [*skills, *folders]):
        before = {target: memory.read_entries(env.home, target) for target in targets}
        _notice(env, before)
        found = {name: skill_files.folder_of(env.home, name) for name in skills} | {f: f for f in folders}
        skill_calls.record_so_far(env, found.values())
        change = OpenChange(env, author, before, found, skill_files.snapshot(env.home, found.values()))
        try:
            yield change
        except Exception:
            if change.intent:
                change.id = recovery.settle(env, change.intent)
            raise
        after = {target: memory.read_entries(env.home, target) for target in targets}
        now = [folder or skill_files.folder_of(env.home, name) for name, folder in found.items()]
        files = skill_files.differences(change.files_before, skill_files.snapshot(env.home, now))
        with env.db.transaction():
            intents.close(env, OWN_INTENT)
            change.id = record(env, author, after, files)
            skill_calls.rebase(env, files)


def note(
    env: Env,
    action: str,
    subsystem: Subsystem,
    target: str,
    text: str,
    *,
    proposal: str,
    key: str | None = None,
) -> int:
    """Record a decision that changes no store, such as a rejection. It joins an open transaction."""
    return insert(
        env, Author("user", action, env.chat, proposal=proposal, key=key), subsystem, target, note=text
    )


def landed(env: Env, key: str) -> int | None:
    """The change that was made under this key, once whatever a killed process left has been settled."""
    look(env)
    change: int | None = env.db.value("SELECT max(id) FROM changes WHERE key = ?", key)
    return change


def look(env: Env) -> None:
    """Bring the history up to date with the stores. When nothing has happened, it only reads."""
    known, stores = known_stores(env), as_journalled(env, memory.readable_stores(env.home))
    if intents.any_waiting(env) or any(known.get(target) != entries for target, entries in stores.items()):
        with locked(env):
            pass  # Taking the lock is what catches up.


@contextmanager
def locked(env: Env, *, finished_call: str | None = None) -> Iterator[None]:
    """Hold the journal's lock, with the history up to date. Re-entrant.

    `finished_call` is the id of a `memory` call that has just reported success.
    """
    holding = env.profile.local(Holding)
    if holding.held:
        yield
        return
    with file_lock(env.data / "journal.lock"):
        holding.held = True
        try:
            # Whoever made one of these held this lock, so they are gone.
            for intent in intents.waiting(env, "own"):
                with _hermes_locks(env, intent.plan["stores"], intent.plan["skills"]):
                    recovery.settle(env, intent)
            _notice(env, memory.readable_stores(env.home), finished_call)
            memory_calls.expire(env)
            skill_calls.settle_abandoned(env)
            yield
        finally:
            holding.held = False


def _notice(env: Env, stores: Mapping[Target, list[str]], finished_call: str | None = None) -> None:
    known = known_stores(env)
    for target, entries in as_journalled(env, stores).items():
        if target not in known:
            remember(env, target, entries)
        elif entries != known[target] or finished_call:
            memory_calls.attribute(env, target, known[target], entries, finished_call)


@contextmanager
def _hermes_locks(env: Env, targets: Collection[Target], skills: Collection[str]) -> Iterator[None]:
    with ExitStack() as locks:
        for target in sorted(set(targets)):
            locks.enter_context(memory.store_lock(env.home, target))
        if skills:
            locks.enter_context(skill_locks(skills))
        yield

"""Deciding a proposal exactly once, however many processes try and wherever one of them is killed.

A decision renames the proposal's file to a claim that carries a new key, and journals its change under
that key. So the journal alone says what becomes of any claim that is found later. The claim stays in
Hermes' folder, where a rename is atomic and Hermes doesn't look at it.
"""

import os
import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.files import private_folder, when_free
from ..core.phrasing import shorten, span
from ..host import pending
from ..host.pending import CLAIMED, RETURNING, SUBSYSTEMS, PendingFile, Subsystem
from . import intents, transaction


class Restorable(NamedTuple):
    """A proposal that was rejected, or whose approval has been undone."""

    change: int
    id: str
    was_rejected: bool
    path: Path
    subsystem: Subsystem
    target: str
    summary: str


@contextmanager
def claiming(env: Env, file: PendingFile) -> Iterator[str]:
    """Take the proposal, unless it was rewritten meanwhile, and yield the key for the decision's change.

    Afterwards the proposal is gone if a change has that key, and waits again if none has.
    """
    key = secrets.token_hex(6)
    claim = Path(f"{file.path}.{key}{CLAIMED}")
    with transaction.locked(env):
        try:
            when_free(lambda: Path(file.path).rename(claim), Path(file.path))
        except FileNotFoundError:
            raise not_waiting(env, file.id) from None
        try:
            if claim.read_bytes() != file.content:
                raise WorkbenchError(
                    "stale", f"Proposal {span(file.id)} has just been rewritten. Look at it again first."
                )
            yield key
        finally:
            _settle_if_possible(env, [claim])


def reject(env: Env, file: PendingFile, target: str, summary: str) -> int:
    """Take the proposal out of the queue and keep its file. Returns the change that says so."""
    if file.content is None:
        raise WorkbenchError(
            "invalid",
            f"Workbench can't keep a copy of {span(file.path)}, as {file.fault}. Move it away by hand.",
        )
    with claiming(env, file) as key, env.db.transaction(durable=True):
        change = transaction.note(env, "reject", file.subsystem, target, summary, proposal=file.id, key=key)
        _keep(env, change, Path(file.path).name, file.content)
    return change


def waiting_file(env: Env, subsystem: Subsystem, proposal: str) -> PendingFile | None:
    """The proposal that Hermes staged under this id, if it still waits."""
    name = f"{Path(proposal).name}.json"
    return pending.read_file(subsystem, str(pending.queue_folder(env.home, subsystem) / name))


def reject_staged(env: Env, subsystem: Subsystem, proposal: str) -> int | None:
    """Reject by the id that Hermes gave. None if the proposal no longer waits."""
    with transaction.locked(env):
        file = waiting_file(env, subsystem, proposal)
        if file is None:
            return None
        target = str(file.payload.get("target") or file.payload.get("name") or subsystem)
        return reject(env, file, shorten(target, 80), shorten(file.summary, 200))


def restorable(env: Env) -> list[Restorable]:
    """The latest decision first."""
    rows = env.db.query(
        "SELECT change, kept.id, action = 'reject', file_name, kept.subsystem, target, note "
        "FROM decided_proposals kept JOIN changes ON changes.id = change "
        "WHERE action = 'reject' OR undone_by IS NOT NULL ORDER BY change DESC"
    )
    return [
        Restorable(
            *(change, id, was_rejected, pending.queue_folder(env.home, subsystem) / os.fsdecode(name)),
            *(subsystem, target, note or "Its approval was undone"),
        )
        for change, id, was_rejected, name, subsystem, target, note in rows
    ]


def restore(env: Env, proposals: Sequence[Restorable]) -> None:
    """Put their files back as they were: all of them, or none."""
    if not proposals:
        return
    keys = {secrets.token_hex(6): proposal for proposal in proposals}
    claims = {key: Path(f"{proposal.path}.{key}{RETURNING}") for key, proposal in keys.items()}
    with transaction.locked(env):
        try:
            for key, proposal in keys.items():
                _write_claim(env, proposal, claims[key])
            with env.db.transaction(durable=True):
                for key, (change, id, _, _, subsystem, target, summary) in keys.items():
                    env.db.execute("DELETE FROM decided_proposals WHERE change = ?", change)
                    transaction.note(env, "restore", subsystem, target, summary, proposal=id, key=key)
        finally:
            _settle_if_possible(env, claims.values())


def recover(env: Env) -> None:
    """Settle the claims of killed processes. A live one holds the journal's lock until its claim is gone."""
    with transaction.locked(env):
        for subsystem in SUBSYSTEMS:
            for entry in pending.folder_entries(env.home, subsystem):
                if is_claim(entry.name):
                    _settle(env, Path(entry.path))


def is_claim(name: str) -> bool:
    return name.endswith((CLAIMED, RETURNING))


def not_waiting(env: Env, proposal: str) -> WorkbenchError:
    """The error for an id that isn't in the queue, with what became of it where the history knows."""
    row = env.db.one("SELECT id, action FROM changes WHERE proposal = ? ORDER BY id DESC LIMIT 1", proposal)
    if row and row["action"] == "approve":
        fate = f"It was approved: see `wb show {row['id']}`."
    elif row and row["action"] == "reject":
        fate = f"It was rejected: see `wb show {row['id']}`."
    else:
        fate = "See `wb memory list`."
    return WorkbenchError("not_found", f"No proposal with the id {span(proposal, 60)} is waiting. {fate}")


def _write_claim(env: Env, proposal: Restorable, claim: Path) -> None:
    content = env.db.value("SELECT content FROM decided_proposals WHERE change = ?", proposal.change)
    if content is None:
        raise WorkbenchError("stale", f"Proposal {span(proposal.id)} has just been restored.")
    if proposal.path.exists():
        raise WorkbenchError(
            "conflict", f"Another file is now at {span(str(proposal.path))}. Decide on that one first."
        )
    private_folder(claim.parent)
    claim.touch(mode=0o600)
    with claim.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _keep(env: Env, change: int, name: str, content: bytes) -> None:
    env.db.execute(
        "INSERT OR IGNORE INTO decided_proposals "
        "SELECT id, proposal, subsystem, ?, ? FROM changes WHERE id = ?",
        *(os.fsencode(name), content, change),
    )


def _settle_if_possible(env: Env, claims: Iterable[Path]) -> None:
    """The decision stands or falls without this, and `recover` finishes it later."""
    with suppress(WorkbenchError, OSError, sqlite3.Error):
        for claim in claims:
            _settle(env, claim)


def _settle(env: Env, claim: Path) -> None:
    # The journal has yet to settle the change itself, which it does when its lock is next taken.
    if intents.waiting(env, intents.OwnChange):
        return
    name, _, key = claim.stem.rpartition(".")
    change = transaction.landed(env, key)
    with suppress(FileNotFoundError):
        if (change is not None) == (claim.suffix == RETURNING):
            path = claim.with_name(name or key)
            # A file that took its name meanwhile is somebody's proposal too.
            when_free(
                lambda: claim.rename(claim.with_name(f"{key}-{name}") if path.exists() else path), claim
            )
        else:
            if change:
                _keep(env, change, name, claim.read_bytes())
            when_free(claim.unlink, claim)

"""Deciding a proposal exactly once, however many processes try and wherever one of them is killed.

A decision renames the proposal's file to a claim that carries a new key, and journals its change under
that key. So the journal alone says what becomes of any claim that is found later. The claim stays in
Hermes' folder, where a rename is atomic and Hermes doesn't look at it.
"""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.files import private_folder
from ..core.text import shorten, span
from ..host import pending
from ..host.pending import CLAIMED, RETURNING, SUBSYSTEMS, PendingFile, Subsystem
from . import intents, transaction


class Rejected(NamedTuple):
    change: int
    id: str
    subsystem: Subsystem


@contextmanager
def claiming(env: Env, record: PendingFile) -> Iterator[str]:
    """Take the proposal, if its file still holds this record, and yield the key for the decision's change.

    Afterwards the proposal is gone if a change has that key, and waits again if none has.
    """
    key = secrets.token_hex(6)
    claim = Path(f"{record.path}.{key}{CLAIMED}")
    with transaction.locked(env):
        try:
            Path(record.path).rename(claim)
        except FileNotFoundError:
            raise not_waiting(env, record.id) from None
        try:
            if claim.read_bytes() != record.content:
                raise WorkbenchError(
                    "stale", f"Proposal {span(record.id)} has just been rewritten. Look at it again first."
                )
            yield key
        finally:
            _settle(env, claim)


def reject(env: Env, record: PendingFile, target: str, summary: str) -> int:
    """Take the proposal out of the queue and keep its file. Returns the change that says so."""
    if record.content is None:
        raise WorkbenchError(
            "invalid",
            f"Workbench can't keep a copy of {span(record.path)}, as {record.fault}. Move it away by hand.",
        )
    with claiming(env, record) as key, env.db.transaction(durable=True):
        change = transaction.note(
            env, "reject", record.subsystem, target, summary, proposal=record.id, key=key
        )
        env.db.execute(
            "INSERT INTO rejected_proposals VALUES (?, ?, ?, ?, ?, ?)",
            *(change, record.id, record.subsystem, os.fsencode(Path(record.path).name)),
            *(record.digest, record.content),
        )
    return change


def waiting_file(env: Env, subsystem: Subsystem, proposal: str) -> PendingFile | None:
    """The proposal that Hermes staged under this id, if it still waits."""
    name = f"{Path(proposal).name}.json"
    return pending.read_file(subsystem, str(pending.queue_folder(env.home, subsystem) / name))


def reject_staged(env: Env, subsystem: Subsystem, proposal: str) -> int | None:
    """Reject by the id that Hermes gave. None if the proposal no longer waits."""
    with transaction.locked(env):
        record = waiting_file(env, subsystem, proposal)
        if record is None:
            return None
        target = str(record.payload.get("target") or record.payload.get("name") or subsystem)
        return reject(env, record, shorten(target, 80), shorten(record.summary, 200))


def rejected(env: Env) -> list[Rejected]:
    """The proposals that can be restored, the latest rejection first."""
    rows = env.db.query("SELECT change, id, subsystem FROM rejected_proposals ORDER BY change DESC")
    return [Rejected(*row) for row in rows]


def restore(env: Env, proposal: Rejected) -> tuple[Path, str]:
    """Put a rejected proposal's file back, as it was. Returns the file and the proposal's summary."""
    key = secrets.token_hex(6)
    with transaction.locked(env):
        row = env.db.one(
            "SELECT file_name, content, target, note FROM rejected_proposals "
            "JOIN changes ON changes.id = change WHERE change = ?",
            proposal.change,
        )
        if row is None:
            raise WorkbenchError("stale", f"Proposal {span(proposal.id)} has just been restored.")
        folder = private_folder(pending.queue_folder(env.home, proposal.subsystem))
        path = folder / os.fsdecode(row["file_name"])
        if path.exists():
            raise WorkbenchError(
                "conflict", f"Another file is now at {span(str(path))}. Decide on that one first."
            )
        claim = Path(f"{path}.{key}{RETURNING}")
        try:
            claim.touch(mode=0o600)
            with claim.open("wb") as file:
                file.write(row["content"])
                file.flush()
                os.fsync(file.fileno())
            with env.db.transaction(durable=True):
                env.db.execute("DELETE FROM rejected_proposals WHERE change = ?", proposal.change)
                transaction.note(
                    env,
                    "restore",
                    proposal.subsystem,
                    row["target"],
                    row["note"],
                    proposal=proposal.id,
                    key=key,
                )
        finally:
            _settle(env, claim)
    return path, row["note"]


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
        fate = f"It was approved: see `wb memory show {row['id']}`."
    elif row and row["action"] == "reject":
        fate = f"It was rejected: see `wb memory show {row['id']}`."
    else:
        fate = "See `wb memory list`."
    return WorkbenchError("not_found", f"No proposal with the id {span(proposal, 60)} is waiting. {fate}")


def _settle(env: Env, claim: Path) -> None:
    # The journal has yet to settle the change itself, which it does when its lock is next taken.
    if intents.waiting(env, intents.OwnChange):
        return
    name, _, key = claim.stem.rpartition(".")
    decided = transaction.landed(env, key) is not None
    with suppress(FileNotFoundError):
        if decided == (claim.suffix == RETURNING):
            path = claim.with_name(name or key)
            # A file that took its name meanwhile is somebody's proposal too.
            claim.rename(claim.with_name(f"{key}-{name}") if path.exists() else path)
        else:
            claim.unlink()

"""Hermes' waiting proposals. Staging one is no change; deciding it is, and takes its file away.

A decision is made exactly once, however many processes try and wherever one is killed. It first renames the
file to a claim that carries a new key, and records its change under that key. So the journal alone says what
becomes of a claim that is found later. A file that comes back is written as a claim too. Claims stay in
Hermes' folder, where a rename is atomic and Hermes passes over them.
"""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.files import private_folder, retry_if_in_use
from ...core.phrasing import span
from ...host import pending
from ...host.pending import CLAIMED, RETURNING, PendingFile, Subsystem
from .places import path_of, place_of
from .things import Thing, Version, Wanted


def thing_of(env: Env, file: PendingFile) -> Thing:
    return Thing(place_of(env.home, Path(file.path)), "proposals", file.id)


def subsystem_of(thing: Thing) -> Subsystem:
    return "skills" if thing.place.startswith("pending/skills/") else "memory"


def waiting_file(env: Env, subsystem: Subsystem, proposal: str) -> PendingFile | None:
    """The proposal that Hermes staged under this id, if it still waits."""
    name = f"{Path(proposal).name}.json"
    return pending.read_file(subsystem, str(pending.queue_folder(env.home, subsystem) / name))


def version_of(file: PendingFile) -> Version:
    if file.content is None:
        raise WorkbenchError(
            "invalid",
            f"Workbench can't keep a copy of {span(file.path)}, as {file.fault}. Nothing was written. "
            "Move it away by hand.",
        )
    return Version.of(file.content)


def read(env: Env, things: Collection[Thing]) -> dict[Thing, Version]:
    files = {one: pending.read_file(subsystem_of(one), str(path_of(env.home, one.place))) for one in things}
    return {thing: Version.of(file.content or b"") for thing, file in files.items() if file}


def write(env: Env, wanted: Wanted) -> None:
    """Nothing to write: a proposal's file moves when its claim is settled, after the change is recorded."""


def fate(old: Version | None, new: Version | None) -> str | None:
    """None for a removal, which the change already describes as an approval or a rejection."""
    return "restored" if new else None


def is_claim(name: str) -> bool:
    return name.endswith((CLAIMED, RETURNING))


def claim_path(env: Env, thing: Thing, key: str, *, returning: bool) -> Path:
    return Path(f"{path_of(env.home, thing.place)}.{key}{RETURNING if returning else CLAIMED}")


def take(env: Env, thing: Thing, claim: Path, seen: Version) -> None:
    """Raises FileNotFoundError if another process was first."""
    path = path_of(env.home, thing.place)
    retry_if_in_use(lambda: path.rename(claim), path)
    if Version.of(claim.read_bytes()) != seen:
        raise WorkbenchError(
            "stale", f"Proposal {span(thing.name)} has just been rewritten. Look at it again first."
        )


def write_returning(claim: Path, content: bytes) -> None:
    private_folder(claim.parent)
    claim.touch(mode=0o600)
    with claim.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def key_in(claim: Path) -> str:
    return claim.stem.rpartition(".")[2]


def settle(claim: Path, *, is_recorded: bool) -> None:
    name, _, key = claim.stem.rpartition(".")
    with suppress(FileNotFoundError):
        if is_recorded == (claim.suffix == RETURNING):
            path = claim.with_name(name or key)
            # If another proposal has taken the file name meanwhile, use a new name and don't overwrite it.
            retry_if_in_use(
                lambda: claim.rename(claim.with_name(f"{key}-{name}") if path.exists() else path), claim
            )
        else:
            retry_if_in_use(claim.unlink, claim)

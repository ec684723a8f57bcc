"""The kinds of thing that Workbench alone changes. Each is written in the transaction that records it."""

from collections.abc import Collection, Iterable
from typing import Protocol

from ...core.env import Env
from . import archive, bindings, pins, proposals
from .things import Differences, Kind, Thing, Version, Wanted


class Table(Protocol):
    def read(self, env: Env, things: Collection[Thing]) -> dict[Thing, Version]:
        """Those that exist, with their contents."""

    def write(self, env: Env, wanted: Wanted) -> None: ...

    def fate(self, old: Version | None, new: Version | None) -> str | None:
        """What became of one, as a verb. None where people would see no difference."""


TABLES: dict[Kind, Table] = {"pins": pins, "bindings": bindings, "archive": archive, "proposals": proposals}


def read(env: Env, things: Iterable[Thing]) -> dict[Thing, Version]:
    things = list(things)
    found: dict[Thing, Version] = {}
    for kind, table in TABLES.items():
        if own := [thing for thing in things if thing.kind == kind]:
            found |= table.read(env, own)
    return found


def write(env: Env, wanted: Wanted) -> None:
    for kind, table in TABLES.items():
        if own := {thing: version for thing, version in wanted.items() if thing.kind == kind}:
            table.write(env, own)


def differences(env: Env, wanted: Wanted) -> Differences:
    now = read(env, wanted)
    return {thing: (now.get(thing), version) for thing, version in wanted.items()}

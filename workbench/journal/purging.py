"""Where a purge looks. The journal and each feature list their `PLACES` in a module named `erasure`."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from ..core.env import Env
from ..text.secrets import Secret

MAX_SEARCHED_BYTES = 256_000_000
# The name of the stored value that tells an open panel to reload everything after a purge.
PURGED_AT = "purged_at"


class Place(Protocol):
    @property
    def kind(self) -> str:
        """What people call one of the things that are kept here."""

    def find(self, env: Env, secret: Secret) -> list[str]:
        """The ids of the things that hold it."""

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        """Called on every purge, even with no ids."""


@dataclass(frozen=True)
class Rows:
    """A table's columns of foreign text."""

    kind: str
    table: str
    # Columns of text by a person or the model, and columns of Workbench's summaries, which may quote it in
    # part.
    texts: tuple[str, ...] = ()
    summaries: tuple[str, ...] = ()
    # The SQL for the id that people know a row by.
    id: str = "id"
    where: str = "true"
    # The SQL that deletes a row by its id. If None, the row stays and the text is blotted out.
    delete: str | None = None

    def find(self, env: Env, secret: Secret) -> list[str]:
        return list(dict.fromkeys(str(row) for row, *_ in self._cells(env, secret)))

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        with env.db.transaction():
            for row, column, before, after in list(self._cells(env, secret) if ids else ()):
                if str(row) not in ids:
                    continue
                if self.delete:
                    env.db.execute(self.delete, row)
                else:
                    # OR REPLACE, because blotting can give two rows the same key.
                    cell = f"{self.id} = ? AND {column} = ?"
                    sql = f"UPDATE OR REPLACE {self.table} SET {column} = ? WHERE {cell}"
                    env.db.execute(sql, after, row, before)

    def _cells(self, env: Env, secret: Secret) -> Iterator[tuple[object, str, object, object]]:
        """Each cell that holds it: its row's id, its column, and its value before and after blotting."""
        columns = (*self.texts, *self.summaries)
        for row, *values in env.db.each(
            f"SELECT {self.id}, {', '.join(columns)} FROM {self.table} WHERE {self.where} ORDER BY 1"
        ):
            for column, value in zip(columns, values, strict=True):
                blot = secret.blotted_summary if column in self.summaries else secret.blotted
                if value and (after := blot(value)) != value:
                    yield row, column, value, after


@dataclass(frozen=True)
class Cache:
    """Derived data that may hold fragments of any text. It can be rebuilt, so every purge empties it."""

    empty: Callable[[Env], None]
    kind: str = "cache"

    def find(self, env: Env, secret: Secret) -> list[str]:
        return []

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        self.empty(env)


def files_holding(paths: Iterable[Path], secret: Secret) -> Iterator[Path]:
    return (path for path in paths if is_searchable(path) and secret.is_in(path.read_bytes()))


def is_searchable(path: Path) -> bool:
    return path.is_file() and os.access(path, os.R_OK) and path.stat().st_size <= MAX_SEARCHED_BYTES

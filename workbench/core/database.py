"""A profile's SQLite database, shared by every Hermes process of that profile."""

import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from .errors import WorkbenchError
from .files import file_lock
from .patience import PATIENCE_SECONDS, note_wait, patience
from .phrasing import span

# Append only: a database's user_version counts the migrations that it has had.
MIGRATIONS = sorted(Path(__file__).parent.with_name("migrations").glob("[0-9]*"))
# For a parameter that is a JSON list: SQLite limits how many parameters a statement has.
AMONG = "IN (SELECT value FROM json_each(?))"


class Database:
    """Opens on first use, and is safe to share between threads."""

    def __init__(self, path: Path, choose_journal_mode: Callable[[sqlite3.Connection], None]) -> None:
        self.path = path
        self._log = path.with_name(f"{path.name}-wal")
        self._choose_journal_mode = choose_journal_mode
        # Hermes runs hooks on short-lived threads, and opening costs more than a hook may spend.
        self._idle: list[tuple[sqlite3.Connection, int]] = []
        self._held = threading.local()

    def query(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        with self._connection() as connection:
            return connection.execute(sql, parameters).fetchall()

    def each(self, sql: str) -> Iterator[sqlite3.Row]:
        """One row at a time, for more than memory should hold."""
        with self._connection() as connection:
            yield from connection.execute(sql)

    def one(self, sql: str, *parameters: object) -> sqlite3.Row | None:
        return next(iter(self.query(sql, *parameters)), None)

    def value(self, sql: str, *parameters: object) -> Any:
        """The first column of the first row, or None. With RETURNING, the id of a new row."""
        row = self.one(sql, *parameters)
        return None if row is None else row[0]

    def execute(self, sql: str, *parameters: object) -> int:
        """Returns how many rows changed."""
        with self._connection() as connection:
            return connection.execute(sql, parameters).rowcount

    def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction(), self._connection() as connection:
            connection.executemany(sql, rows)

    @contextmanager
    def transaction(self, *, durable: bool = False) -> Iterator[None]:
        """Hold the write lock. An inner transaction joins the outer one.

        Every commit survives a killed process; a `durable` one survives a power cut too.
        """
        with self._connection() as connection:
            if connection.in_transaction:
                yield
                return
            connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                connection.commit()
            finally:
                connection.rollback()
                connection.execute("PRAGMA synchronous = NORMAL")

    @contextmanager
    def task(self) -> Iterator[None]:
        """A command or a hook: its writes reach the main file together, as it ends."""
        outer, self._held.in_task = getattr(self._held, "in_task", False), True
        try:
            yield
        finally:
            self._held.in_task = outer
            if not outer and self._has_log() and (idle := self._reuse()):
                self._empty_log(idle[0])
                self._idle.append(idle)

    def damage(self) -> str | None:
        """What SQLite finds wrong with the file, if anything."""
        try:
            verdict = self.value("PRAGMA quick_check(1)")
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError as error:
            verdict = error
        return None if verdict == "ok" else str(verdict)

    def scrub(self) -> bool:
        """Leave nothing that was deleted in the files. False while another process still reads the log."""
        self.execute("VACUUM")
        return not self.value("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop()[0].close()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        if held := getattr(self._held, "connection", None):
            yield held
            return
        connection, inode = self._reuse() or self._open()
        self._held.connection = connection
        try:
            yield connection
        except sqlite3.OperationalError as error:
            if "locked" in str(error):
                note_wait(patience())
            raise
        finally:
            self._held.connection = None
            if not getattr(self._held, "in_task", False):
                self._empty_log(connection)
            self._idle.append((connection, inode))

    def _has_log(self) -> bool:
        try:
            return self._log.stat().st_size > 0
        except OSError:
            return False

    def _empty_log(self, connection: sqlite3.Connection) -> None:
        """`hermes import` overwrites the main file alone, and a log left beside it would corrupt it.

        Nothing waits here: whoever is in the way empties the log when they are done.
        """
        if self._has_log():
            with suppress(sqlite3.Error):
                _wait_at_most(connection, 0)
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def _reuse(self) -> tuple[sqlite3.Connection, int] | None:
        try:
            connection, inode = self._idle.pop()
        except IndexError:
            return None
        # The file may have been moved aside, or upgraded by a newer process, since it was opened.
        with suppress(OSError, sqlite3.Error):
            _wait_at_most(connection, patience())
            if self.path.stat().st_ino == inode and _version(connection) == len(MIGRATIONS):
                return connection, inode
        connection.close()
        return None

    def _open(self) -> tuple[sqlite3.Connection, int]:
        # SQLite doesn't wait its turn when it switches a new database to WAL.
        with file_lock(self.path.with_suffix(".lock")):
            if not self.path.exists():
                self.path.touch(mode=0o600)
            connection = sqlite3.connect(
                self.path, timeout=patience(), isolation_level=None, check_same_thread=False
            )
            try:
                self._require_known_format(connection)
                # Hermes never takes a database out of WAL, and asking it costs an import.
                if connection.execute("PRAGMA journal_mode").fetchone()[0] != "wal":
                    self._choose_journal_mode(connection)
                self._migrate(connection)
            except BaseException:
                connection.close()
                raise
        connection.row_factory = sqlite3.Row
        connection.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON"
        )
        return connection, self.path.stat().st_ino

    def _require_known_format(self, connection: sqlite3.Connection) -> None:
        if (version := _version(connection)) > len(MIGRATIONS):
            raise WorkbenchError(
                "storage",
                f"A newer Workbench wrote {span(str(self.path))} (format {version}; this one reads up to "
                f"{len(MIGRATIONS)}), so it is left untouched. Run `hermes plugins update workbench`.",
            )

    def _migrate(self, connection: sqlite3.Connection) -> None:
        if (version := _version(connection)) < len(MIGRATIONS):
            connection.executescript("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE")
            for path in MIGRATIONS[version:]:
                if path.suffix == ".py":
                    import_module(f"...migrations.{path.stem}", __name__).migrate(connection)
                else:
                    run_script(connection, path.read_text(encoding="utf-8"))
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            connection.commit()


class DatabaseCopy(Database):
    """A private copy for one thread, migrated as needed and gone once closed. The file stays as it is."""

    def _has_log(self) -> bool:
        return False

    def _reuse(self) -> tuple[sqlite3.Connection, int] | None:
        return self._idle.pop() if self._idle else None

    def _open(self) -> tuple[sqlite3.Connection, int]:
        copy = sqlite3.connect("", isolation_level=None)
        try:
            if self.path.exists():
                with closing(sqlite3.connect(self.path, timeout=PATIENCE_SECONDS)) as original:
                    original.backup(copy)
            self._require_known_format(copy)
            self._migrate(copy)
        except BaseException:
            copy.close()
            raise
        copy.row_factory = sqlite3.Row
        copy.execute("PRAGMA foreign_keys = ON")
        return copy, 0


def run_script(connection: sqlite3.Connection, script: str) -> None:
    """Unlike `executescript`, this doesn't commit the open transaction first."""
    statement = ""
    for line in script.splitlines(keepends=True):
        if sqlite3.complete_statement(statement := statement + line):
            connection.execute(statement)
            statement = ""


def row_number(ref: str) -> int | None:
    """The id in `12` or `#12`. None for anything else, and for a number that SQLite can't hold."""
    digits = ref.removeprefix("#")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 18 else None


def _wait_at_most(connection: sqlite3.Connection, seconds: float) -> None:
    connection.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])

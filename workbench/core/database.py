"""A profile's SQLite database, shared by every Hermes process of that profile."""

import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from .errors import UPDATE, WorkbenchError
from .files import file_lock, signature
from .patience import PATIENCE_SECONDS, note_wait, patience
from .phrasing import span
from .steps import step

# Append only: a database's user_version counts the migrations that it has had.
MIGRATIONS = sorted(Path(__file__).parent.with_name("migrations").glob("[0-9]*"))
# SQL for "is in this JSON list". One JSON parameter avoids SQLite's limit on the number of parameters.
AMONG = "IN (SELECT value FROM json_each(?))"
# The first version that has RETURNING and DROP COLUMN.
OLDEST_SQLITE = (3, 35)
# An integrity check reads the whole file, so a database larger than this is checked only once per interval.
ALWAYS_CHECKED_BYTES = 2_000_000
CHECK_INTERVAL_SECONDS = 24 * 3600


class UnusableError(WorkbenchError):
    """The database can't be used, and unlike with a held lock, retrying won't help."""


class DamagedError(UnusableError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            "storage",
            f"{span(str(path))} is damaged ({span(cause, 200)}), so Workbench has stopped using it. Stop "
            "Hermes, then put back a backup of it, or move it and any -wal file aside to start afresh.",
            step("For what that keeps, run", "doctor"),
        )
        self.cause = cause


class Database:
    """Opens on first use, and is safe to share between threads."""

    def __init__(self, path: Path, choose_journal_mode: Callable[[sqlite3.Connection], None]) -> None:
        self.path = path
        self._log = path.with_name(f"{path.name}-wal")
        # A marker file with the damaged database's signature and the cause. While it matches, no process uses
        # the database.
        self._damage_mark = path.with_suffix(".damaged")
        self._choose_journal_mode = choose_journal_mode
        # A connection pool: Hermes runs hooks on short-lived threads, and opening a connection is too slow
        # for a hook.
        self._idle: list[tuple[sqlite3.Connection, int]] = []
        self._held = threading.local()

    def query(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        with self._connection() as connection:
            return connection.execute(sql, parameters).fetchall()

    def each(self, sql: str) -> Iterator[sqlite3.Row]:
        """Yield one row at a time, for results too large to load at once."""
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
            if durable:
                connection.execute("PRAGMA synchronous = FULL")
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                connection.commit()
            finally:
                connection.rollback()
                if durable:
                    _set_default_synchronous(connection)

    @contextmanager
    def task(self) -> Iterator[None]:
        """Wrap a command or a hook, to checkpoint the WAL once at its end and not after each write."""
        outer, self._held.in_task = getattr(self._held, "in_task", False), True
        try:
            yield
        finally:
            self._held.in_task = outer
            if not outer and self._has_wal() and (idle := self._reuse()):
                self._checkpoint_wal(idle[0])
                self._idle.append(idle)

    def damage(self) -> str | None:
        """What SQLite finds wrong with the file, if anything. A clean check clears the damage marker."""
        # Use the slower check to confirm a repair, since only it finds a damaged index.
        check = "integrity_check" if self._known_damage() else "quick_check"
        try:
            with self._connection(even_if_damaged=True) as connection:
                _run_check(connection, check)
        except DamagedError as error:
            return error.cause
        with suppress(OSError):
            self._damage_mark.unlink()
        return None

    def require_sound(self) -> None:
        """Check integrity before a change, not only as it is recorded. Too slow for a turn."""
        stamp = self.path.with_suffix(".checked")
        with self._connection() as connection:
            if self.path.stat().st_size <= ALWAYS_CHECKED_BYTES:
                _run_check(connection, "quick_check")
            elif not stamp.exists() or abs(time.time() - stamp.stat().st_mtime) > CHECK_INTERVAL_SECONDS:
                _run_check(connection, "quick_check")
                stamp.touch(mode=0o600)

    def scrub(self) -> bool:
        """Erase deleted data from the database and its WAL. False while another process reads the WAL."""
        self.execute("VACUUM")
        return not self.value("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop()[0].close()

    @contextmanager
    def _connection(self, *, even_if_damaged: bool = False) -> Iterator[sqlite3.Connection]:
        if held := getattr(self._held, "connection", None):
            yield held
            return
        if not even_if_damaged and (cause := self._known_damage()):
            raise DamagedError(self.path, cause)
        opened = None
        try:
            opened = self._reuse() or self._open()
            self._held.connection = opened[0]
            yield opened[0]
        except sqlite3.DatabaseError as error:
            if "locked" in str(error):
                note_wait(patience())
            if not _is_damage(error):
                raise
            self._mark_damaged(opened[0] if opened else None, str(error))
            raise DamagedError(self.path, str(error)) from error
        finally:
            self._held.connection = None
            if opened:
                if not getattr(self._held, "in_task", False):
                    self._checkpoint_wal(opened[0])
                self._idle.append(opened)

    def _known_damage(self) -> str | None:
        """The cause in the damage marker, unless the database has been replaced or restored since."""
        try:
            marked, _, cause = self._damage_mark.read_text("utf-8").partition("\n")
            return cause if marked == signature(self.path) else None
        except (OSError, ValueError):
            return None

    def _mark_damaged(self, connection: sqlite3.Connection | None, cause: str) -> None:
        if connection:
            # Checkpoint first: a later checkpoint would change the file's signature and invalidate the
            # marker.
            self._checkpoint_wal(connection)
        with suppress(OSError):
            self._damage_mark.touch(mode=0o600)
            self._damage_mark.write_text(f"{signature(self.path)}\n{cause}", "utf-8")

    def _has_wal(self) -> bool:
        try:
            return self._log.stat().st_size > 0
        except OSError:
            return False

    def _checkpoint_wal(self, connection: sqlite3.Connection) -> None:
        """Checkpoint the WAL. `hermes import` overwrites only the main file, which a leftover WAL would
        corrupt.

        This never waits: a connection that blocks the checkpoint runs its own when it is done.
        """
        if self._has_wal():
            with suppress(sqlite3.Error):
                _set_busy_timeout(connection, 0)
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def _reuse(self) -> tuple[sqlite3.Connection, int] | None:
        try:
            connection, inode = self._idle.pop()
        except IndexError:
            return None
        # Don't reuse the connection if the file has been replaced, or migrated by a newer process, since it
        # was opened.
        try:
            _set_busy_timeout(connection, patience())
            if self.path.stat().st_ino == inode and _version(connection) == len(MIGRATIONS):
                return connection, inode
        except (OSError, sqlite3.Error) as error:
            # Count the time against the lock timeout: without WAL, even this read waits for a writer.
            if "locked" in str(error):
                note_wait(patience())
        connection.close()
        return None

    def _open(self) -> tuple[sqlite3.Connection, int]:
        # Take our own lock: SQLite ignores the busy timeout when it switches a new database to WAL.
        with file_lock(self.path.with_suffix(".lock")):
            if not self.path.exists():
                self.path.touch(mode=0o600)
            connection = sqlite3.connect(
                self.path, timeout=patience(), isolation_level=None, check_same_thread=False
            )
            try:
                self._require_usable(connection)
                # Skip Hermes' choice of journal mode if WAL is on: Hermes never turns it off, and asking
                # costs an import.
                if not _uses_wal(connection):
                    self._choose_journal_mode(connection)
                self._migrate(connection)
            except BaseException:
                connection.close()
                raise
        connection.row_factory = sqlite3.Row
        # `checkpoint_fullfsync` is for macOS, where a plain fsync doesn't reach the disk. It does nothing
        # elsewhere.
        connection.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA checkpoint_fullfsync = ON"
        )
        _set_default_synchronous(connection)
        return connection, self.path.stat().st_ino

    def _require_usable(self, connection: sqlite3.Connection) -> None:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise UnusableError(
                "unavailable",
                f"Workbench needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and the Python that "
                f"runs Hermes has {sqlite3.sqlite_version}. Install Hermes on a Python with a newer SQLite, "
                "such as one from uv or conda-forge.",
            )
        if (version := _version(connection)) > len(MIGRATIONS):
            raise UnusableError(
                "storage",
                f"A newer Workbench wrote {span(str(self.path))} (format {version}; this one reads up to "
                f"{len(MIGRATIONS)}), so it is left untouched.",
                UPDATE,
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

    def _has_wal(self) -> bool:
        return False

    def _mark_damaged(self, connection: sqlite3.Connection | None, cause: str) -> None:
        pass

    def _reuse(self) -> tuple[sqlite3.Connection, int] | None:
        return self._idle.pop() if self._idle else None

    def _open(self) -> tuple[sqlite3.Connection, int]:
        copy = sqlite3.connect("", isolation_level=None)
        try:
            if self.path.exists():
                with closing(sqlite3.connect(self.path, timeout=PATIENCE_SECONDS)) as original:
                    original.backup(copy)
            self._require_usable(copy)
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


def _run_check(connection: sqlite3.Connection, pragma: str) -> None:
    """Run an integrity check, and raise the same error as a query that hits corruption."""
    if (verdict := connection.execute(f"PRAGMA {pragma}(1)").fetchall()[0][0]) != "ok":
        error = sqlite3.DatabaseError(verdict)
        error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise error


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    # The low byte is SQLite's primary result code. Errors raised by Python's sqlite3 module itself have no
    # code.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _uses_wal(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA journal_mode").fetchone()[0] == "wal")


def _set_default_synchronous(connection: sqlite3.Connection) -> None:
    """With less than FULL, a power cut can corrupt a database without WAL, or any on macOS."""
    may_relax = _uses_wal(connection) and sys.platform != "darwin"
    connection.execute(f"PRAGMA synchronous = {'NORMAL' if may_relax else 'FULL'}")


def _set_busy_timeout(connection: sqlite3.Connection, seconds: float) -> None:
    connection.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])

"""Checking sources against their baselines. A file is read only if it may have changed, and then once."""

import json
import os
import sqlite3
import time
from collections.abc import Container, Iterable
from contextlib import suppress
from operator import attrgetter
from textwrap import dedent
from typing import NamedTuple
from zlib import crc32

from ...core.database import AMONG
from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.files import settled_signature, signature_of
from ...core.phrasing import valid_unicode
from ...host.caller import remote_backend
from .verdict import Kind, Status, UncheckableError, Verdict

TURN_BUDGET_SECONDS = 0.5
# Shorter than the panel's request timeout of eight seconds.
COMMAND_BUDGET_SECONDS = 5.0
# The columns that a check updates.
FOUND = ("status", "reason", "line", "end_line", "signature", "changed_at", "stale_mark", "updates")
OUT_OF_TIME = Verdict("UNKNOWN", "the check ran out of time")
COLUMNS = (
    "sources.id, workspace, path, kind, key, revision, status, reason, line, end_line, signature, "
    "changed_at, stale_mark, updates, NULL"
)
# The most characters of a changed value that are shown to the owner, and sent to a model or a chat.
MAX_SHOWN, MAX_SENT = 1000, 300


class Source(NamedTuple):
    id: int
    workspace: str
    # Relative to the workspace, with forward slashes.
    path: str
    kind: Kind
    key: str | None
    revision: int
    status: Status
    reason: str | None
    line: int | None
    end_line: int | None
    signature: str | None
    # When the status last changed.
    changed_at: float
    # A checksum of the last changed value, to notice when a STALE source changes again.
    stale_mark: int | None
    # Counts changes that keep the status but must be told to chats: another value, or an edited fact.
    updates: int
    # The new value or lines of a STALE anchor, if this check read the file.
    current: str | None

    @property
    def has_current(self) -> bool:
        """Whether reading the file would give `current`."""
        return self.status == "STALE" and self.line is not None

    @property
    def is_outdated(self) -> bool:
        """Not FRESH. A source that the check had no time for doesn't count, as nothing is known of it."""
        return self.status != "FRESH" and self.reason != OUT_OF_TIME.reason

    def found(self, verdict: Verdict, signature: str | None, now: float) -> "Source":
        mark = self.stale_mark
        if verdict.status == "STALE":
            mark = crc32("".join((verdict.current or "").split()).encode(errors="replace"))
        return self._replace(
            **verdict._asdict(),
            signature=signature,
            changed_at=self.changed_at if verdict.status == self.status else now,
            stale_mark=mark,
            updates=self.updates + (self.stale_mark not in (None, mark)),
        )


def load_sources(env: Env, ids: Iterable[int]) -> list[Source]:
    """These sources, as they were last checked."""
    rows = env.db.query(f"SELECT {COLUMNS} FROM sources WHERE id {AMONG}", json.dumps(list(ids)))
    return [Source(*row) for row in rows]


def check_sources(env: Env, sources: list[Source], reread: Container[int] = ()) -> dict[int, Source]:
    """The sources as they are now, by id. Those in `reread` are read even if their file looks unchanged."""
    if not sources:
        return {}
    if backend := remote_backend():
        verdict = remote_error(backend).verdict
        return {source.id: source.found(verdict, None, source.changed_at) for source in sources}
    return _Check(env, sources, reread).run()


def remote_error(backend: str) -> UncheckableError:
    return UncheckableError(
        f"the agent's files are on the {backend} backend, where they can't be checked",
        "unavailable",
        "Freshness needs `terminal.backend: local`.",
    )


def require_local_files() -> None:
    if backend := remote_backend():
        error = remote_error(backend)
        raise WorkbenchError(error.code, f"Can't use a file: {error}. {error.remedy}")


class _File(NamedTuple):
    status: os.stat_result
    sources: list[Source]


class _Check:
    def __init__(self, env: Env, sources: list[Source], reread: Container[int]) -> None:
        self._env = env
        self._sources = sources
        self._reread = reread
        # Read the clock before any stat, or a file still being written could look old enough to cache.
        self._now = env.now()
        budget = TURN_BUDGET_SECONDS if env.asker.is_turn else COMMAND_BUDGET_SECONDS
        self._deadline = time.monotonic() + budget
        self._checked: dict[int, Source] = {}
        self._to_save: list[Source] = []

    def run(self) -> dict[int, Source]:
        # Stat all files, then read the smallest first, so that a slow file leaves few unchecked at the
        # deadline.
        if files := sorted(self._files_to_read(), key=lambda file: file.status.st_size):
            self._compare_in_time(files)
        checked = self._checked.copy()
        self._save()
        for source in self._sources:
            if not (found := checked.get(source.id)):
                checked[source.id] = source.found(OUT_OF_TIME, None, source.changed_at)
            elif found.current:
                current = _value_for_caller(self._env, found.workspace, found.current)
                checked[source.id] = found._replace(current=current)
        return checked

    def _files_to_read(self) -> list[_File]:
        # Imported late, here and below: every first turn loads this module, and most have no source.
        from .reading import Inspector

        by_file: dict[tuple[str, str], list[Source]] = {}
        for source in self._sources:
            by_file.setdefault((source.workspace, source.path), []).append(source)
        inspector = Inspector()
        files = []
        for (workspace, path), sources in by_file.items():
            if time.monotonic() >= self._deadline:
                break
            try:
                status = inspector.status(workspace, path)
            except UncheckableError as error:
                self._fail(sources, error)
                continue
            signature = signature_of(status)
            unsure = []
            for source in sources:
                if source.signature == signature:
                    self._checked[source.id] = source
                    if source.id not in self._reread:
                        continue
                unsure.append(source)
            if unsure:
                files.append(_File(status, unsure))
        return files

    def _compare_in_time(self, files: list[_File]) -> None:
        """On another thread, so that a slow parse can go on after the caller has stopped waiting."""
        from concurrent.futures import ThreadPoolExecutor

        rows = self._env.db.query(
            f"SELECT id, revision, baseline FROM sources WHERE id {AMONG}",
            json.dumps([source.id for file in files for source in file.sources]),
        )
        baselines = {(source, revision): baseline for source, revision, baseline in rows}

        def compare_all() -> None:
            for file in files:
                if time.monotonic() < self._deadline:
                    self._compare(file, baselines)
            if time.monotonic() >= self._deadline and not self._env.profile.read_only:
                self._save()

        worker = ThreadPoolExecutor(1, "workbench-sources")
        work = worker.submit(compare_all)
        worker.shutdown(wait=False)
        with suppress(TimeoutError):
            work.result(self._deadline - time.monotonic())

    def _compare(self, file: _File, baselines: dict[tuple[int, int], str]) -> None:
        from .baseline import compare
        from .document import Document
        from .reading import read

        workspace, path = file.sources[0].workspace, file.sources[0].path
        try:
            document = Document(path, read(workspace, path, file.status))
        except UncheckableError as error:
            self._fail(file.sources, error)
            return
        signature = settled_signature(file.status, self._now)
        for source in file.sources:
            if baseline := baselines.get((source.id, source.revision)):
                verdict = compare(document, source.kind, source.key, json.loads(baseline))
                self._record(source, verdict, signature)

    def _fail(self, sources: list[Source], error: UncheckableError) -> None:
        for source in sources:
            self._record(source, error.verdict, None)

    def _record(self, source: Source, verdict: Verdict, signature: str | None) -> None:
        self._checked[source.id] = checked = source.found(verdict, signature, self._now)
        if checked._replace(current=None) != source:
            self._to_save.append(checked)

    def _save(self) -> None:
        if not self._to_save:
            return
        # The saved results are only a cache, so ignore a full disk and still return them.
        with suppress(sqlite3.OperationalError):
            self._env.db.execute_many(
                f"UPDATE sources SET {' = ?, '.join(FOUND)} = ? WHERE id = ? AND revision = ?",
                map(attrgetter(*FOUND, "id", "revision"), self._to_save.copy()),
            )


def _value_for_caller(env: Env, workspace: str, current: str) -> str | None:
    """The value to show. For a model or a chat it is screened, and omitted if it would be truncated."""
    if env.asker.is_model and not (env.workspace and os.path.realpath(env.workspace) == workspace):
        return None
    text = valid_unicode(dedent(current[: 2 * MAX_SHOWN]).strip())
    if env.asker.is_model or env.asker.in_chat:
        from ...host.screening import screened

        return screened(text) if len(text) <= MAX_SENT and len(current) <= 2 * MAX_SHOWN else None
    return text if len(text) <= MAX_SHOWN else text[: MAX_SHOWN - 1] + "…"

"""Checking sources against their baselines. A file is read only if it may have changed, and then once."""

import json
import os
import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ..core.env import Env
from ..core.files import has_settled, signature_of
from ..host.backend import remote_backend
from .reading import Inspector, read
from .verdict import Kind, Status, UncheckableError, Verdict

TURN_BUDGET_SECONDS = 0.5
# Under the eight seconds that the panel waits for an answer.
COMMAND_BUDGET_SECONDS = 5.0
# For the other notes on a file whose parse used up the budget. Each would otherwise cost a parse of its own.
OVERTIME_SECONDS = 0.25
OUT_OF_TIME = Verdict("UNKNOWN", "the check ran out of time")
COLUMNS = (
    "sources.id, workspace, path, kind, key, revision, status, reason, line, end_line, signature, changed_at"
)


class Source(NamedTuple):
    id: int
    workspace: str
    # From the workspace, with forward slashes.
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

    def found(self, verdict: Verdict, signature: str | None, now: float) -> "Source":
        changed_at = self.changed_at if verdict.status == self.status else now
        return self._replace(**verdict._asdict(), signature=signature, changed_at=changed_at)


def load_sources(env: Env, ids: Iterable[int]) -> list[Source]:
    """These sources, as they were last checked."""
    rows = env.db.query(
        f"SELECT {COLUMNS} FROM sources WHERE id IN (SELECT value FROM json_each(?))", json.dumps(list(ids))
    )
    return [Source(*row) for row in rows]


def check_sources(env: Env, sources: list[Source], *, reread: bool = False) -> dict[int, Source]:
    """The sources as they are now, by id. With `reread`, no file is taken on its signature."""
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


class _Check:
    def __init__(self, env: Env, sources: list[Source], reread: bool) -> None:
        self._env = env
        self._reread = reread
        # Taken before any file is looked at, so that a file which has settled by now had by then.
        self._now = env.now()
        budget = TURN_BUDGET_SECONDS if env.surface == "hook" else COMMAND_BUDGET_SECONDS
        self._deadline = time.monotonic() + budget
        self._files: dict[tuple[str, str], list[Source]] = {}
        for source in sources:
            self._files.setdefault((source.workspace, source.path), []).append(source)
        self._checked: dict[int, Source] = {}
        self._to_save: list[Source] = []

    def run(self) -> dict[int, Source]:
        # Stats first and small files next, so that one slow file takes few others past the budget.
        for status, sources in sorted(self._files_to_read(), key=lambda file: file[0].st_size):
            if self._has_time():
                self._compare(status, sources)
        self._save()
        return {
            source.id: self._checked.get(source.id) or source.found(OUT_OF_TIME, None, source.changed_at)
            for sources in self._files.values()
            for source in sources
        }

    def _files_to_read(self) -> list[tuple[os.stat_result, list[Source]]]:
        inspector = Inspector()
        files = []
        for (workspace, path), sources in self._files.items():
            if not self._has_time():
                break
            try:
                status = inspector.status(workspace, path)
            except UncheckableError as error:
                self._fail(sources, error)
                continue
            signature = signature_of(status)
            unsure = []
            for source in sources:
                if source.signature == signature and not self._reread:
                    self._checked[source.id] = source
                else:
                    unsure.append(source)
            if unsure:
                files.append((status, unsure))
        return files

    def _compare(self, status: os.stat_result, sources: list[Source]) -> None:
        from .baseline import compare
        from .document import Document

        try:
            document = Document(sources[0].path, read(sources[0].workspace, sources[0].path, status))
        except UncheckableError as error:
            self._fail(sources, error)
            return
        signature = signature_of(status) if has_settled(status, self._now) else None
        overtime = None
        for source in sources:
            baseline = self._env.db.value(
                "SELECT baseline FROM sources WHERE id = ? AND revision = ?", source.id, source.revision
            )
            if baseline:
                verdict = compare(document, source.kind, source.key, json.loads(baseline))
                self._record(source, verdict, signature)
            if not self._has_time():
                overtime = overtime or time.monotonic() + OVERTIME_SECONDS
                if time.monotonic() > overtime:
                    break

    def _fail(self, sources: list[Source], error: UncheckableError) -> None:
        for source in sources:
            self._record(source, error.verdict, None)

    def _record(self, source: Source, verdict: Verdict, signature: str | None) -> None:
        self._checked[source.id] = checked = source.found(verdict, signature, self._now)
        if checked != source:
            self._to_save.append(checked)

    def _save(self) -> None:
        if not self._to_save:
            return
        # Saving only spares the next check some work, so a full disk must not hold back a warning.
        with suppress(sqlite3.OperationalError):
            self._env.db.execute_many(
                "UPDATE sources SET status = ?, reason = ?, line = ?, end_line = ?, signature = ?, "
                "changed_at = ? WHERE id = ? AND revision = ?",
                [
                    (s.status, s.reason, s.line, s.end_line, s.signature, s.changed_at, s.id, s.revision)
                    for s in self._to_save
                ],
            )

    def _has_time(self) -> bool:
        return time.monotonic() < self._deadline

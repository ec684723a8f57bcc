"""Taking a baseline from a file, and storing it."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.files import settled_signature
from ...core.phrasing import span
from ...core.steps import Step
from .baseline import Baseline, changed_parts, renewed, take
from .check import Source, load_sources, require_local_files
from .document import Document
from .keys import is_quick
from .matching import Match, find_lines, is_correction, take_at
from .reading import Inspector, read
from .verdict import Kind, UncheckableError

MAX_SEARCHED_BYTES = 400_000


@dataclass(frozen=True)
class Capture:
    """A baseline, and the file that it was taken from."""

    workspace: str
    path: str
    baseline: Baseline
    signature: str | None


def capture(env: Env, workspace: str, path: str, anchor: tuple[Kind, str] | None) -> Capture:
    kind, text = anchor or ("file", "")
    return _capture(env, workspace, path, lambda document: take(document, kind, text))


def recapture(env: Env, source: Source, anchor: tuple[Kind, str] | None, otherwise: Step) -> Capture:
    """A new baseline for the source, under `anchor` if given, or else where its old anchor now is.

    `otherwise` is the step to suggest if the file can no longer be read.
    """
    hashes = _hashes(env, source)

    def baseline_of(document: Document) -> Baseline:
        return take(document, *anchor) if anchor else renewed(document, source.kind, source.key, hashes)

    return _capture(env, source.workspace, source.path, baseline_of, otherwise)


class Origins:
    """The files that a claim may have come from: as many of these as can be searched quickly."""

    def __init__(self, env: Env, workspace: str, paths: Iterable[str]) -> None:
        self._workspace = workspace
        self._documents: dict[str, Document] = {}
        self._signatures: dict[str, str | None] = {}
        now, inspector, room = env.now(), Inspector(), MAX_SEARCHED_BYTES
        for path in paths:
            with suppress(UncheckableError):
                status = inspector.status(workspace, path)
                if status.st_size <= room:
                    self._documents[path] = Document(path, read(workspace, path, status))
                    self._signatures[path] = settled_signature(status, now)
                    room -= status.st_size

    def find(self, claim: str) -> Match | None:
        return find_lines(claim, list(self._documents.values()))

    def capture(self, match: Match | None) -> Capture | None:
        """None unless the baseline covers every value that the claim has from these files."""
        if not match or match.others is None:
            return None
        baseline = take_at(self._documents[match.path], match.line, *match.others)
        return Capture(self._workspace, match.path, baseline, self._signatures[match.path])


def as_captured(env: Env, source: Source) -> Capture:
    """The source's own baseline, whatever has become of its file."""
    return Capture(
        source.workspace, source.path, Baseline(source.kind, _hashes(env, source), source.key), None
    )


def relocate(env: Env, source: Source, path: str) -> Capture:
    """The source's own baseline under another file's name, so that a change to the content still shows."""
    kept = as_captured(env, source).baseline
    return replace(_capture(env, source.workspace, path, lambda _: kept), signature=None)


def corrected(env: Env, source: Source, before: str, after: str) -> Capture | None:
    """The source as it is now, if it is STALE and a claim's new wording holds each new value."""
    hashes = _hashes(env, source)

    def baseline_of(document: Document) -> Baseline:
        parts = changed_parts(document, source.kind, source.key, hashes) if is_quick(document) else [None]
        if not all(current and is_correction(before, after, current) for current in parts):
            raise UncheckableError("the claim doesn't hold its new value")
        return renewed(document, source.kind, source.key, hashes)

    with suppress(WorkbenchError):
        return _capture(env, source.workspace, source.path, baseline_of)
    return None


def save_source(env: Env, taken: Capture, replacing: int | None = None) -> Source:
    baseline = taken.baseline
    with env.db.transaction():
        source_id = env.db.value(
            "INSERT INTO sources "
            "(id, workspace, path, kind, key, line, end_line, signature, changed_at, baseline) "
            "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT (id) DO UPDATE SET "
            "(workspace, path, kind, key, line, end_line, signature, changed_at, baseline) = "
            "(?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10), status = 'FRESH', reason = NULL, revision = revision + 1 "
            "RETURNING id",
            replacing,
            taken.workspace,
            taken.path,
            baseline.kind,
            baseline.key,
            baseline.line,
            baseline.end_line,
            taken.signature,
            env.now(),
            json.dumps(baseline.hashes, separators=(",", ":")),
        )
        return load_sources(env, [source_id])[0]


def _hashes(env: Env, source: Source) -> dict[str, Any]:
    return dict(json.loads(env.db.value("SELECT baseline FROM sources WHERE id = ?", source.id)))


def _capture(
    env: Env,
    workspace: str,
    path: str,
    baseline_of: Callable[[Document], Baseline],
    otherwise: Step | None = None,
) -> Capture:
    require_local_files()
    now, document = env.now(), None
    try:
        status = Inspector().status(workspace, path)
        document = Document(path, read(workspace, path, status))
        return Capture(workspace, path, baseline_of(document), settled_signature(status, now))
    except UncheckableError as error:
        problem = f"Can't use {span(path, 200)} in {span(workspace)}: {error}."
        if document or not otherwise:
            raise WorkbenchError(error.code, f"{problem} {error.remedy}") from None
        raise WorkbenchError(error.code, problem, otherwise) from None

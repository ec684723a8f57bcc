"""Taking a baseline from a file, and storing it."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.text import span
from ..host.backend import remote_backend
from .baseline import Baseline, renewed, take
from .check import Source, load_sources, remote_error
from .document import Document
from .reading import Inspector, has_settled, read, signature_of
from .verdict import Kind, UncheckableError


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


def recapture(env: Env, source: Source, anchor: tuple[Kind, str] | None) -> Capture:
    """The source as it is now: under a new anchor, or else under what has become of its own."""
    if anchor:
        return capture(env, source.workspace, source.path, anchor)
    hashes = json.loads(env.db.value("SELECT baseline FROM sources WHERE id = ?", source.id))
    return _capture(
        env,
        source.workspace,
        source.path,
        lambda document: renewed(document, source.kind, source.key, hashes),
    )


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


def _capture(env: Env, workspace: str, path: str, baseline_of: Callable[[Document], Baseline]) -> Capture:
    now = env.now()
    try:
        if backend := remote_backend():
            raise remote_error(backend)
        status = Inspector().status(workspace, path)
        baseline = baseline_of(Document(path, read(workspace, path, status)))
    except UncheckableError as error:
        raise WorkbenchError(
            error.code, f"Can't use {span(path, 200)} in {span(workspace)}: {error}. {error.remedy}"
        ) from None
    return Capture(workspace, path, baseline, signature_of(status) if has_settled(status, now) else None)

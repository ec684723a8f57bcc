"""Previews on disk, where every process of the profile can poll, edit and cancel them."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass

from ...core.env import Env
from ...core.errors import Code, WorkbenchError
from ...core.files import file_lock
from ...core.models import by_prefix
from ...core.steps import Step, step
from ...host.memory import FILE_NAMES, TARGETS, Target
from .models import PreviewState

KEPT_PER_TARGET = 5
LISTS = ("source", "proposed", "edited")
INTERRUPTED = "Compaction was stopped, or its process ended. Memory is untouched. Start it again."


@dataclass(frozen=True)
class StoredPreview:
    id: str
    target: Target
    free: int | None
    source: list[str]
    started_at: float
    state: PreviewState
    current: bool
    passes: int
    model: str | None
    input_tokens: int
    output_tokens: int
    proposed: list[str] | None
    edited: list[str] | None
    reason: str | None
    code: Code | None
    ended_at: float | None
    # What to do about a failure.
    steps: list[Step]

    @property
    def entries(self) -> list[str]:
        return self.edited or self.proposed or []


def newest_first(env: Env) -> list[StoredPreview]:
    for row in env.db.query("SELECT id FROM previews WHERE state = 'running'"):
        # The worker holds this lock while it runs. If we can take it, the worker died, so mark the preview
        # failed.
        with suppress(WorkbenchError), worker_lock(env, row["id"]):
            fail(env, row["id"], WorkbenchError("unavailable", INTERRUPTED))
    return [_preview_from_row(row) for row in env.db.query("SELECT * FROM previews ORDER BY rowid DESC")]


def _preview_from_row(row: sqlite3.Row) -> StoredPreview:
    lists = {name: row[name] and json.loads(row[name]) for name in LISTS}
    return StoredPreview(**{**row, **lists, "steps": [Step(**one) for one in json.loads(row["steps"])]})


def find(env: Env, ref: str) -> StoredPreview:
    previews = {saved.id: saved for saved in newest_first(env)}
    word = ref.lower()
    if word not in {"last", *TARGETS}:
        return previews[by_prefix(ref, previews, "preview", "memory previews")]
    meant = [saved for saved in previews.values() if word in {"last", saved.target}]
    # Match only current previews, or after the newest is applied `last` would pick an older, unwanted one.
    if current := next((saved for saved in meant if saved.current), None):
        return current
    target = "memory" if word == "last" else word
    raise WorkbenchError(
        "not_found",
        "There is no current preview.",
        step("Make one with", "memory compact", target),
        *[step("For the earlier ones, see", "memory previews")] * bool(meant),
    )


@contextmanager
def worker_lock(env: Env, preview: str) -> Iterator[None]:
    path = env.data / f"preview-{preview}.lock"
    with ExitStack() as lock:
        lock.enter_context(file_lock(path, wait=0))
        try:
            yield
        finally:
            lock.close()
            # Windows can't delete the lock file while another process has it open. That process deletes it
            # instead.
            with suppress(OSError):
                path.unlink()


def create(env: Env, preview: str, target: Target, free: int | None, source: list[str]) -> None:
    newest_first(env)
    with env.db.transaction():
        if running := env.db.value("SELECT id FROM previews WHERE target = ? AND state = 'running'", target):
            raise WorkbenchError(
                "conflict",
                f"{FILE_NAMES[target]} is already being compacted.",
                step("Follow it with", "memory preview", running),
                step("Or cancel it with", "memory discard", running),
            )
        env.db.execute("UPDATE previews SET current = 0 WHERE target = ?", target)
        env.db.execute(
            "INSERT INTO previews (id, target, free, source, started_at) VALUES (?, ?, ?, ?, ?)",
            *(preview, target, free, json.dumps(source), env.now()),
        )
        env.db.execute(
            "DELETE FROM previews WHERE rowid IN "
            "(SELECT rowid FROM previews WHERE target = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            *(target, KEPT_PER_TARGET),
        )


def exists(env: Env, preview: str) -> bool:
    return env.db.one("SELECT 1 FROM previews WHERE id = ?", preview) is not None


def begin_pass(env: Env, preview: str, number: int) -> None:
    env.db.execute("UPDATE previews SET passes = ? WHERE id = ?", number, preview)


def count_usage(env: Env, preview: str, model: str | None, input_tokens: int, output_tokens: int) -> None:
    env.db.execute(
        "UPDATE previews SET model = coalesce(?, model), input_tokens = input_tokens + ?, "
        "output_tokens = output_tokens + ? WHERE id = ?",
        *(model, input_tokens, output_tokens, preview),
    )


def finish(env: Env, preview: str, proposed: list[str] | None, reason: str | None) -> None:
    """With the entries that the model proposes, or else the reason for no change."""
    env.db.execute(
        "UPDATE previews SET state = ?, proposed = ?, reason = ?, ended_at = ? "
        "WHERE id = ? AND state = 'running'",
        *(
            "ready" if proposed else "no_change",
            proposed and json.dumps(proposed),
            reason,
            env.now(),
            preview,
        ),
    )


def fail(env: Env, preview: str, error: WorkbenchError) -> None:
    steps = json.dumps([asdict(one) for one in error.advice.steps])
    env.db.execute(
        "UPDATE previews SET state = 'failed', code = ?, reason = ?, steps = ?, ended_at = ? "
        "WHERE id = ? AND state = 'running'",
        *(error.code, error.advice.text, steps, env.now(), preview),
    )


def save_edit(env: Env, saved: StoredPreview, entries: list[str]) -> None:
    edited = None if entries == saved.proposed else json.dumps(entries)
    env.db.execute("UPDATE previews SET edited = ? WHERE id = ?", edited, saved.id)


def delete(env: Env, preview: str) -> None:
    env.db.execute("DELETE FROM previews WHERE id = ?", preview)

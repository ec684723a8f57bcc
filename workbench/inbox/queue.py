"""The queue: every staged file, read as the steps that it would take."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core.env import Env
from ..core.files import signature_of
from ..core.phrasing import plural, shorten, span
from ..host import pending
from ..host.memory import TARGETS
from ..host.pending import SUBSYSTEMS, PendingFile
from ..journal import claims
from ..journal.kept.proposals import is_claim
from .trial import Trial

ORIGINS = {"assistant_tool": "chat", "background_review": "review"}
MEMORY_ACTIONS = ("add", "replace", "patch", "remove")
SKILL_ACTIONS = ("create", "edit", "patch", "write_file", "remove_file", "delete")
TEXT_FIELDS = frozenset(
    {"content", "old_text", "new_text", "matched_entry", "name", "category", "file_path", "file_content"}
    | {"old_string", "new_string", "absorbed_into"}
)


class StagedStep(NamedTuple):
    action: str
    # A store, or a skill's name.
    target: str
    old: str | None
    new: str | None
    # The stored entry that `old` matched when the proposal was staged, if Hermes recorded it.
    tied_to: str | None = None
    file: str | None = None
    # The operation as staged.
    fields: dict[str, Any] = {}  # noqa: RUF012

    @property
    def summary(self) -> str:
        old, new = f"“{shorten(self.old or '', 60)}”", f"“{shorten(self.new or '', 100)}”"
        match self.action, self.file:
            case "add", _:
                return f"Add {new}"
            case "remove", _:
                return f"Remove the entry with {old}"
            case "replace", _:
                return f"Make the entry with {old} read {new}"
            case "patch", None:
                return f"Change {old} to {new}"
            case "patch", file if self.old is not None:
                return f"Change {old} to {new} in {file}"
            case (("patch" | "edit"), file):
                return f"Rewrite {file}"
            case (("write_file" | "remove_file"), file):
                return f"{self.action.removesuffix('_file').capitalize()} {file}"
        return f"{self.action.capitalize()} {self.target}" if self.file else f"Unknown action “{self.action}”"


@dataclass(slots=True, eq=False)
class Staged:
    """A file of the queue, and what can be told about it without looking at any store."""

    file: PendingFile
    id: str
    steps: list[StagedStep] = field(default_factory=list)
    # Why the file is invalid on every Hermes version, and what the user should do.
    fault: str | None = None
    # The stores or skills that it would change. `target` is these names joined, for display.
    names: list[str] = field(default_factory=list)
    target: str = ""
    summary: str = ""
    # The cached trial, after the hash of the store or skills that it ran against.
    tried: tuple[str, Trial] | None = None

    @property
    def origin(self) -> str:
        return ORIGINS.get(self.file.origin) or shorten(self.file.origin, 40) or "unknown"

    @property
    def action(self) -> str:
        return shorten(str(self.file.payload.get("action") or ""), 40)

    @property
    def is_memory(self) -> bool:
        return self.file.subsystem == "memory"

    @property
    def short_digest(self) -> str:
        return self.file.digest[:8]


class QueueCache:
    def __init__(self) -> None:
        self.files: dict[str, tuple[object, Staged]] = {}


def read_queue(env: Env) -> list[Staged]:
    """Oldest first. A file is parsed again only when it has changed."""
    cache = env.profile.local(QueueCache)
    entries = [(kind, entry) for kind in SUBSYSTEMS for entry in pending.folder_entries(env.home, kind)]
    if not env.profile.read_only and any(is_claim(entry.name) for _, entry in entries):
        claims.recover(env)
        entries = [(kind, entry) for kind in SUBSYSTEMS for entry in pending.folder_entries(env.home, kind)]
    files: dict[str, tuple[object, Staged]] = {}
    ids: set[str] = set()
    for subsystem, entry in entries:
        if not pending.is_waiting(entry.name):
            continue
        try:
            status = entry.stat()
        except OSError:
            continue
        signature = signature_of(status)
        known = cache.files.get(entry.path)
        if known is None or known[0] != signature:
            if not (file := pending.read_file(subsystem, entry.path)):
                continue
            known = signature, parse(file)
        staged = known[1]
        # Keep ids unique: a file added by hand may have the same name as one in the other subsystem's folder.
        staged.id = f"{subsystem}/{entry.name}" if staged.file.id in ids else staged.file.id
        ids.add(staged.id)
        files[entry.path] = known
    cache.files = files
    return sorted((staged for _, staged in files.values()), key=lambda s: (s.file.created_at, s.id))


def parse(file: PendingFile) -> Staged:
    staged = Staged(file, file.id)
    if file.fault:
        staged.fault = f"Hermes can't use this file: {file.fault}. Mend it, or reject it."
    elif file.provider:
        staged.fault = (
            f"It belongs to the external memory provider {span(file.provider, 40)}, not to Hermes' own "
            "files. Approve it with that provider's tools, or reject it."
        )
    elif fault := _read_steps(staged):
        staged.fault = f"{fault} Nothing of it can be applied, so reject it."
    staged.names = list(dict.fromkeys(step.target for step in staged.steps))
    staged.target = shorten(", ".join(staged.names), 200)
    summaries = [step.summary for step in staged.steps[:3]]
    count = f"{plural(len(staged.steps), 'step')}: " if staged.steps[1:] else ""
    staged.summary = shorten(count + "; ".join(summaries) or file.summary or "Unreadable file", 200)
    return staged


def is_correctable(staged: Staged) -> bool:
    """Whether it writes exactly one entry, which `approve --text` can then correct."""
    is_one_step = staged.is_memory and not staged.fault and len(staged.steps) == 1
    return is_one_step and staged.steps[0].action != "remove"


def _read_steps(staged: Staged) -> str | None:
    """Fill in the steps, and say what is wrong with the first that has no known shape."""
    payload, is_memory = staged.file.payload, staged.is_memory
    is_batch = payload.get("action") == "batch" or (not is_memory and payload.get("operations") is not None)
    operations = payload.get("operations") if is_batch else [payload]
    if not isinstance(operations, list) or not operations:
        return "It is a batch without any step."
    if is_memory and payload.get("target", "memory") not in TARGETS:
        return f"Its target {span(str(payload['target']), 40)} is neither of Hermes' own stores."
    faults = []
    for number, fields in enumerate(operations, 1):
        subject = f"step {number}" if is_batch else "it"
        if not isinstance(fields, dict) or any(
            not isinstance(fields[name], str | None) for name in TEXT_FIELDS & fields.keys()
        ):
            return f"The fields of {subject} are not text."
        step = _memory_step(payload, fields) if is_memory else _skill_step(payload, fields)
        staged.steps.append(step)
        if step.action not in (MEMORY_ACTIONS if is_memory else SKILL_ACTIONS):
            faults.append(f"The action of {subject}, {span(step.action, 40)}, is unknown.")
        elif not step.target:
            faults.append(f"No skill is named in {subject}.")
    return next(iter(faults), None)


def _memory_step(payload: dict[str, Any], fields: dict[str, Any]) -> StagedStep:
    action = str(fields.get("action"))
    new = None if action == "remove" else fields.get("content") or fields.get("new_text")
    old, tied_to = (None, None) if action == "add" else (fields.get("old_text"), fields.get("matched_entry"))
    return StagedStep(action, payload.get("target", "memory"), old, new, tied_to, None, fields)


def _skill_step(payload: dict[str, Any], fields: dict[str, Any]) -> StagedStep:
    action = str(fields.get("action"))
    name = str(fields.get("name") or payload.get("name") or "")
    new = fields.get("content") or fields.get("file_content", fields.get("new_string"))
    file = (not fields.get("content") and fields.get("file_path")) or "SKILL.md"
    known = action in SKILL_ACTIONS
    return StagedStep(action, name, fields.get("old_string"), new, None, file if known else None, fields)

"""`wb memory bind`, `confirm` and `unbind`."""

from pydantic import Field

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.models import Args, Ref, Result
from ...core.operation import Operation
from ...core.output import Output, command_line
from ...core.text import span
from ...host.memory import Target
from ...journal import marks, transaction
from ...journal.bindings import BoundEntry, checked_bound
from ...journal.entries import find_entry
from ...sources.models import AnchorArgs, FilePath, SourceState, anchor_flags, describe
from ...sources.store import Capture, capture, recapture, save_source
from ...sources.workspaces import WorkspaceArgs, path_in, required_workspace


class UnbindArgs(Args):
    entry: Ref = Field(description="The entry's id, or its first few characters.")


class ConfirmBindingArgs(AnchorArgs, UnbindArgs):
    pass


class BindArgs(WorkspaceArgs, ConfirmBindingArgs):
    source_path: FilePath = Field(title="FILE", description="The file that supports it, in the workspace.")


class BindingChange(Result):
    id: str = Field(description="The entry's id.")
    target: Target
    text: str
    binding: SourceState | None = Field(description="Null once the entry is unbound.")
    undo: str | None


def bind(env: Env, args: BindArgs) -> BindingChange:
    """Tie an entry to a file, so that every chat is warned when the file changes."""
    _require_freshness(env)
    workspace = required_workspace(env, args.workspace)
    return _save(env, args.entry, capture(env, workspace, path_in(workspace, args.source_path), args.anchor))


def confirm(env: Env, args: ConfirmBindingArgs) -> BindingChange:
    """Say that a bound entry still holds, and accept its source as it is now."""
    _require_freshness(env)
    bound = _bound_entry(env, args.entry)
    otherwise = f"name another with `wb memory bind {bound.id} FILE`"
    return _save(env, args.entry, recapture(env, bound.source, args.anchor, otherwise))


def unbind(env: Env, args: UnbindArgs) -> BindingChange:
    """Stop checking an entry against its file. The entry stays."""
    _require_freshness(env)
    with transaction.locked(env):
        bound = _bound_entry(env, args.entry)
        marks.drop(env, marks.BINDING, bound.target, bound.text)
    return BindingChange(id=bound.id, target=bound.target, text=bound.text, binding=None, undo=_again(bound))


def show_binding(result: BindingChange, out: Output) -> None:
    entry = f"{out.code(result.id)} {out.code(result.text, 80)}"
    if result.binding:
        out.line(f"Bound {entry} to its source in {out.code(result.binding.workspace)}:")
        out.line(f"  {describe(result.binding, out)}")
    else:
        out.line(f"Unbound {entry}")
    out.undo(result.undo)


def _save(env: Env, ref: str, taken: Capture) -> BindingChange:
    # Under the journal's lock, no edit can take the entry away between finding and marking it.
    with transaction.locked(env):
        target, text = find_entry(env, ref)
        before = _binding_of(env, target, text)
        with env.db.transaction():
            mark = marks.put(env, marks.BINDING, target, text)
            # The source keeps its id, by which chats that were warned learn that the entry holds again.
            source = save_source(env, taken, env.db.value("SELECT source FROM bindings WHERE mark = ?", mark))
            env.db.execute("INSERT OR IGNORE INTO bindings (mark, source) VALUES (?, ?)", mark, source.id)
    bound = BoundEntry(target, text, source)
    undo = _again(before) if before else command_line("memory", "unbind", bound.id)
    return BindingChange(id=bound.id, target=target, text=text, binding=SourceState.of(source), undo=undo)


def _binding_of(env: Env, target: Target, text: str) -> BoundEntry | None:
    return next((each for each in checked_bound(env) if (each.target, each.text) == (target, text)), None)


def _bound_entry(env: Env, ref: str) -> BoundEntry:
    if bound := _binding_of(env, *find_entry(env, ref)):
        return bound
    raise WorkbenchError(
        "not_found", f"Entry {span(ref, 40)} isn't bound to a file. See `wb memory entries`."
    )


def _again(bound: BoundEntry) -> str | None:
    """The command that restores a binding. It takes a new baseline, which is the old one only while FRESH."""
    source = bound.source
    if source.status != "FRESH":
        return None
    return command_line(
        "memory", "bind", bound.id, source.path, *anchor_flags(source), "--workspace", source.workspace
    )


def _require_freshness(env: Env) -> None:
    if not env.settings.freshness:
        raise WorkbenchError(
            "disabled", "Bindings need Freshness, which is off. Turn it on with `wb settings freshness true`."
        )


OPERATIONS = [
    Operation("memory bind", bind, show_binding, ("entry", "source_path"), changes=True),
    Operation("memory confirm", confirm, show_binding, ("entry",), changes=True),
    Operation("memory unbind", unbind, show_binding, ("entry",), changes=True),
]

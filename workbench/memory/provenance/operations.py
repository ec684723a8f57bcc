"""`wb memory bind`, `confirm`, `unbind` and `why`."""

from pydantic import Field

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.operation import Operation
from ...core.output import Output, command_line
from ...core.phrasing import span
from ...freshness.binding_baselines import accept, drop_binding, put_binding
from ...freshness.bindings import BoundEntry, checked_bound
from ...freshness.sources.models import (
    Acceptance,
    AnchorArgs,
    Binding,
    ConfirmArgs,
    FilePath,
    anchor_flags,
    describe,
    show_value,
)
from ...freshness.sources.store import capture, recapture
from ...freshness.sources.workspaces import WorkspaceArgs, path_in, required_workspace
from ...host.memory import Target, entry_id
from ...journal import transaction
from ...journal.entries import find_entry
from ..models import EntryArgs
from .why import show_why, why


class ConfirmBindingArgs(ConfirmArgs, EntryArgs):
    pass


class BindArgs(WorkspaceArgs, AnchorArgs, EntryArgs):
    source_path: FilePath = Field(title="FILE", description="The file that supports it, in the workspace.")


class BindingChange(Acceptance):
    id: str = Field(description="The entry's id.")
    target: Target
    text: str
    binding: Binding | None = Field(description="Null once the entry is unbound.")
    undo: str | None


def bind(env: Env, args: BindArgs) -> BindingChange:
    """Tie an entry to a file, so that every chat is warned when the file changes."""
    _require_freshness(env)
    workspace = required_workspace(env, args.workspace)
    taken = capture(env, workspace, path_in(workspace, args.source_path), args.anchor)
    # Under the journal's lock, no edit can take the entry away between finding and marking it.
    with transaction.locked(env):
        target, text = find_entry(env, args.entry)
        before = _binding_of(env, target, text)
        put_binding(env, target, text, taken, automatic=False)
        bound = _bound_entry(env, entry_id(target, text))
    return _changed(bound, _again(before) if before else command_line("memory", "unbind", bound.id))


def confirm(env: Env, args: ConfirmBindingArgs) -> BindingChange:
    """Say that a bound entry still holds, and accept its source as it is now."""
    _require_freshness(env)
    before = _bound_entry(env, args.entry)
    taken = recapture(env, before.source, args.anchor, f"name another with `wb memory bind {before.id} FILE`")
    accepted = args.accepting(before.source)
    with transaction.locked(env):
        accept(env, _bound_entry(env, before.id), taken)
        return _changed(_bound_entry(env, before.id), _again(before), accepted)


def unbind(env: Env, args: EntryArgs) -> BindingChange:
    """Stop checking an entry against its file, and never bind it automatically again. The entry stays."""
    _require_freshness(env)
    with transaction.locked(env):
        bound = _bound_entry(env, args.entry)
        drop_binding(env, bound)
    return BindingChange(id=bound.id, target=bound.target, text=bound.text, binding=None, undo=_again(bound))


def show_binding(result: BindingChange, out: Output) -> None:
    entry = f"{out.code(result.id)} {out.code(result.text, 80)}"
    if result.binding:
        out.line(f"Bound {entry} to its source in {out.code(result.binding.workspace)}:")
        out.line(f"  {describe(result.binding, out)}")
    else:
        out.line(f"Unbound {entry}")
    out.undo(result.undo)


def show_confirmed(result: BindingChange, out: Output) -> None:
    out.line(f"Confirmed {out.code(result.id)} {out.code(result.text, 80)}")
    if result.binding:
        out.line(f"  {describe(result.binding, out)}")
    show_value(result.accepted, out)
    out.undo(result.undo)


def _changed(bound: BoundEntry, undo: str | None, accepted: str | None = None) -> BindingChange:
    binding = Binding.of(bound.source, automatic=bound.automatic)
    return BindingChange(
        id=bound.id, target=bound.target, text=bound.text, binding=binding, undo=undo, accepted=accepted
    )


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
    Operation("memory why", why, show_why, ("entry",)),
    Operation("memory bind", bind, show_binding, ("entry", "source_path"), changes=True),
    Operation("memory confirm", confirm, show_confirmed, ("entry",), changes=True),
    Operation("memory unbind", unbind, show_binding, ("entry",), changes=True),
]

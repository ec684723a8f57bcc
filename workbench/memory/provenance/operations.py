"""`wb memory bind`, `confirm`, `unbind` and `why`."""

from pydantic import Field

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.operation import GUESTS, Operation
from ...core.output import Output
from ...core.phrasing import span
from ...core.steps import step
from ...freshness.binding_baselines import bound_to
from ...freshness.bindings import BoundEntry, accept, checked_bound
from ...freshness.sources.models import (
    Acceptance,
    AnchorArgs,
    Binding,
    ConfirmArgs,
    FilePath,
    describe,
    show_value,
)
from ...freshness.sources.store import capture, recapture
from ...freshness.sources.workspaces import WorkspaceArgs, path_in, required_workspace
from ...host.memory import Target, entry_id
from ...journal import transaction
from ...journal.entries import find_entry
from ...journal.kept import bindings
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
    change: int | None = Field(description="The change that it made, if any.")
    undo: str | None


def bind(env: Env, args: BindArgs) -> BindingChange:
    """Tie an entry to a file, so that every chat is warned when the file changes.

    Bindings need both `memory_review` and `freshness`. Only one that you made keeps its entry from being
    compacted or archived. An entry of up to 1,000 characters is bound automatically when the agent or a
    review saves it, and all of these hold:

    - The chat has seen the file, through Hermes' file tools, as an `@file:`, or by naming it in a shell
      command or script that printed something. Its last 20 files of the past 7 days count, up to 400 KB.
    - The entry and one line share a value and what it is about, and no other line fits as well.
    - Every other value that the entry has from those files is in the same file. The binding covers all these
      lines. A value in other words, such as “off” for `false`, is not recognised.
    - For a service in a Compose file, the entry has no word that the file lacks, verbs aside.

    A save that waits for approval is bound as of the moment it was proposed.
    """
    _require_freshness(env)
    workspace = required_workspace(env, args.workspace)
    taken = capture(env, workspace, path_in(workspace, args.source_path), args.anchor)
    # Hold the journal's lock, so that no edit removes the entry between finding and binding it.
    with transaction.locked(env):
        target, text = find_entry(env, args.entry)
        binding = bound_to(env, target, text, taken, automatic=False)
        change = transaction.change_own(env, "bind", binding.wanted)
        return _changed(_bound_entry(env, entry_id(target, text)), change)


def confirm(env: Env, args: ConfirmBindingArgs) -> BindingChange:
    """Say that a bound entry still holds, and accept its source as it is now."""
    _require_freshness(env)
    before = _bound_entry(env, args.entry)
    taken = recapture(
        env,
        before.source,
        args.anchor,
        step("Restore the file, or name another with", "memory bind", before.id, "FILE"),
    )
    accepted = args.accepting(before.source)
    with transaction.locked(env):
        change = accept(env, _bound_entry(env, before.id), taken)
        return _changed(_bound_entry(env, before.id), change, accepted)


def unbind(env: Env, args: EntryArgs) -> BindingChange:
    """Stop checking an entry against its file, and never bind it automatically again. The entry stays."""
    _require_freshness(env)
    with transaction.locked(env):
        bound = _bound_entry(env, args.entry)
        change = transaction.change_own(env, "unbind", bindings.Binding(bound.target, bound.text).wanted)
    return _changed(bound, change).model_copy(update={"binding": None})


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


def _changed(bound: BoundEntry, change: int | None, accepted: str | None = None) -> BindingChange:
    binding, undo = (
        Binding.of(bound.source, automatic=bound.automatic),
        f"wb undo {change}" if change else None,
    )
    return BindingChange(
        id=bound.id,
        target=bound.target,
        text=bound.text,
        binding=binding,
        change=change,
        undo=undo,
        accepted=accepted,
    )


def _bound_entry(env: Env, ref: str) -> BoundEntry:
    entry = find_entry(env, ref)
    for bound in checked_bound(env):
        if (bound.target, bound.text) == entry:
            return bound
    raise WorkbenchError(
        "not_found", f"Entry {span(ref, 40)} isn't bound to a file.", step("See", "memory entries")
    )


def _require_freshness(env: Env) -> None:
    if not env.settings.freshness:
        raise WorkbenchError(
            "disabled",
            "Bindings need Freshness, which is off.",
            step("Turn it on with", "settings", "freshness", "true"),
        )


OPERATIONS = [
    Operation("memory why", why, show_why, ("entry",), guests=GUESTS),
    Operation("memory bind", bind, show_binding, ("entry", "source_path"), changes=True),
    Operation("memory confirm", confirm, show_confirmed, ("entry",), changes=True),
    Operation("memory unbind", unbind, show_binding, ("entry",), changes=True, agent_may_ask=True),
]

"""`wb seen`: clearing from the overview what needs no action."""

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.features import MEMORY_REVIEW
from ..core.models import Args, Listing, Ref
from ..core.output import Output
from ..core.phrasing import plural, span
from ..core.reports import Attention, mark_seen
from ..host.profiles import memory_home
from .summary import overview


class SeenArgs(Args):
    items: list[Ref] = Field(
        [],
        title="item",
        description="A change's number, or an item's id or kind. Without any, all that can be.",
    )


class Cleared(Listing[Attention]):
    left: int = Field(description="How many items the overview still has.")


def seen(env: Env, args: SeenArgs) -> Cleared:
    """Clear from the overview what you have read and needs no action. History keeps it."""
    shown = overview(env, Args()).items
    cleared = [item for item in shown if item.covers and (not args.items or _names(item) & set(args.items))]
    if unknown := [ref for ref in args.items if not any(ref in _names(item) for item in cleared)]:
        if item := next((item for item in shown if unknown[0] in (item.kind, item.ref)), None):
            raise WorkbenchError(
                "invalid", f"That item stays until it is dealt with. Run {span(item.command)}."
            )
        if "@" in unknown[0]:
            raise WorkbenchError(
                "stale", "That item has changed since it was shown. Nothing was cleared. See `wb`."
            )
        raise WorkbenchError("not_found", f"The overview has no item {span(unknown[0], 60)}. See `wb`.")
    with memory_home(env) as served:
        for item in cleared:
            mark_seen(served if item.feature == MEMORY_REVIEW.name else env, item.covers)
    return Cleared(items=cleared, total=len(cleared), left=len(overview(env, Args()).items))


def show_cleared(result: Cleared, out: Output) -> None:
    out.line("Cleared:" if result.items else "Nothing to clear.")
    for item in result.items:
        out.line(f"- {out.prose(item.text).rstrip('.')} → {out.command(item.command)}")
    if result.left:
        out.line(f"The overview still has {plural(result.left, 'item')} → {out.command('wb')}")


def _names(item: Attention) -> set[str | None]:
    return {item.id, item.kind, item.ref}

"""`copy`: a draft goes on in another chat."""

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Ref
from ..core.output import Output
from ..core.phrasing import plural, span
from ..host.chats import LAST
from . import folder, scope, versions
from .models import Draft, DraftArgs, described


class DraftCopyArgs(DraftArgs):
    source: Ref | None = Field(
        None,
        alias="from",
        title="CHAT",
        description="The chat that has the draft, if several do. `last` is the latest of them.",
    )
    new_name: Ref | None = Field(None, alias="as", title="NAME", description="Another name for the copy.")


class DraftCopy(Draft):
    source: str = Field(description="The chat that has the original.")
    versions: int = Field(description="How many versions were copied; 0 if the chat had the same text.")
    undo: str | None


def copy(env: Env, args: DraftCopyArgs) -> DraftCopy:
    """Bring a draft from another chat into this one, with its versions. The original stays."""
    chat = scope.chosen_chat(env, args.chat)
    # The panel may know of a chat that has had no prompt yet. What a person typed is more likely a slip.
    if env.surface != "rest" and scope.is_unknown(env, chat):
        raise scope.no_such_chat(chat)
    with folder.opened(env, _source(env, args, chat)) as source:
        source.load(args.name)
        original = scope.recorded(source, args.name)
        name = args.new_name or original.name
        target = source.beside(chat)
        record, present = target.load(name)
        if record is None or present is None:
            record, count = target.take_copy(original, name), versions.count(env.db, original.id)
        elif present == versions.content_of(env.db, original.id, original.version):
            count = 0
        else:
            raise WorkbenchError(
                "conflict",
                f"This chat has another {span(name)}. Give the copy its own name with `--as NAME`.",
            )
    undo = scope.command(chat, "delete", record.name) if count else None
    return DraftCopy(**described(env, record), source=source.chat, versions=count, undo=undo)


def show_copy(result: DraftCopy, out: Output) -> None:
    name = out.code(result.name)
    if result.versions:
        out.line(f"Copied {name}, with {plural(result.versions, 'version')}. The agent can now work on it.")
    else:
        out.line(f"The chat already has {name}, with the same text.")
    out.undo(result.undo)


def _source(env: Env, args: DraftCopyArgs, target: str) -> str:
    if args.source and args.source.lower() != LAST:
        return scope.chosen_chat(env, args.source)
    others = scope.holders(env, args.name, but=target)
    if not others:
        raise WorkbenchError(
            "not_found", f"No other chat has a draft {span(args.name)}. See `wb scratch list --all`."
        )
    return others[0] if args.source else scope.only(env, args.name, others, "--from")

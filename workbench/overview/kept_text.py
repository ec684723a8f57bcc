"""The whole text behind a hit that the panel has no view for: SOUL.md, a job, a script or a setting."""

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Result
from ..core.phrasing import span, valid_unicode
from ..host.secrets import masked
from ..journal.search_index import kept_now, thing_text
from .finders import THING_TYPES


class KeptTextArgs(Args):
    place: str = Field(max_length=4096, description="A hit's `within`.")


class KeptText(Result):
    text: str = Field(description="In words where it is stored as JSON, and with secrets masked.")


def read_kept_text(env: Env, args: KeptTextArgs) -> KeptText:
    """Show SOUL.md, a job, a script or a setting as it is now."""
    for thing, content in kept_now(env):
        if thing.place == args.place and thing.kind in THING_TYPES:
            return KeptText(text=masked(valid_unicode(thing_text(thing, content))))
    raise WorkbenchError("not_found", f"There is no {span(args.place, 200)}.")

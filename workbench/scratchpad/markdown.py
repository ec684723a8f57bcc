"""A Markdown draft as HTML, for the panel's preview."""

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Result
from .reading import DraftReadArgs, read

# The parser takes seconds for the largest drafts, and the panel asks again after each change.
MAX_CHARACTERS = 200_000


class RenderedDraft(Result):
    html: str


def render(env: Env, args: DraftReadArgs) -> RenderedDraft:
    """Render a Markdown draft. Any HTML in it stays text."""
    # It comes with Hermes' `rich`.
    from markdown_it import MarkdownIt

    text = read(env, args).content
    if len(text) > MAX_CHARACTERS:
        raise WorkbenchError(
            "over_limit",
            f"A preview takes up to {MAX_CHARACTERS:,} characters. Read its source.",
        )
    return RenderedDraft(html=MarkdownIt("js-default").render(text))

"""Finding the thing that a person means by its id, or by a piece of its text."""

import re
from collections.abc import Mapping

from ..core.errors import WorkbenchError
from ..core.models import by_prefix
from ..core.phrasing import span
from .keywords import folded

ID = re.compile("[0-9a-f]{1,8}", re.IGNORECASE)
SHOWN_CANDIDATES = 10


def could_be_id(ref: str) -> bool:
    return bool(ID.fullmatch(ref))


def by_id_or_text(ref: str, texts: Mapping[str, str], noun: str, list_command: str) -> str:
    """The id that `ref` names. What could be an id is only that, so an old id hits no other text."""
    piece = folded(ref)
    matches = [known for known, text in texts.items() if piece and piece in folded(text)]
    if could_be_id(ref):
        if matches and not any(known.startswith(ref.lower()) for known in texts):
            raise WorkbenchError(
                "not_found",
                f"No {noun} has the id {span(ref)}. If you mean it as text, add a word that is next to it.",
            )
        return by_prefix(ref, texts, noun, list_command)
    if not matches:
        raise WorkbenchError("not_found", f"No {noun} has the text {span(ref, 60)}. See `{list_command}`.")
    if len(matches) > 1:
        lines = [f"\n- {span(known)} {span(texts[known], 120)}" for known in matches[:SHOWN_CANDIDATES]]
        more = f"\n- and {len(matches) - len(lines):,} more" if len(matches) > len(lines) else ""
        raise WorkbenchError(
            "ambiguous",
            f"More than one {noun} has the text {span(ref, 60)}. "
            f"Type more of it, or an id:{''.join(lines)}{more}",
        )
    return matches[0]

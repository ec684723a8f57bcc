"""Finding the thing that a person means by its id, or by a piece of its text."""

import re
from collections.abc import Mapping

from ..core.errors import WorkbenchError
from ..core.models import SHORTEST_NAME, by_prefix
from ..core.phrasing import span
from ..core.steps import step
from .keywords import folded

ID_LENGTH = 8
ID = re.compile(f"[0-9a-f]{{{SHORTEST_NAME},{ID_LENGTH}}}", re.IGNORECASE)
# Kana, Han and Hangul, in which one or two characters are a word.
SYLLABLE = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
SHOWN_CANDIDATES = 10


def could_be_id(ref: str) -> bool:
    return bool(ID.fullmatch(ref))


def by_id_or_text(ref: str, texts: Mapping[str, str], noun: str, list_command: str) -> str:
    """The id that `ref` names: as an id or its start, or else as a piece of one of the texts."""
    if ref in texts or (could_be_id(ref) and any(known.startswith(ref.lower()) for known in texts)):
        return by_prefix(ref, texts, noun, list_command)
    piece = folded(ref)
    matches = [known for known, text in texts.items() if piece and piece in folded(text)]
    problem = f"No {noun} has the {'id or ' * could_be_id(ref)}text {span(ref, 60)}."
    is_too_short = len(piece) < SHORTEST_NAME and not SYLLABLE.search(piece)
    # A full id is never searched for as a substring, or an outdated id could select a text that mentions it.
    is_whole_id = could_be_id(ref) and len(ref) == ID_LENGTH
    if is_too_short:
        problem = f"{span(ref, 60)} is too short to name one {noun}. Type more of its id or its text."
    elif is_whole_id:
        hint = " If you mean it as text, add a word that is next to it." * bool(matches)
        problem = f"No {noun} has the id {span(ref)}.{hint}"
    if is_too_short or is_whole_id:
        matches = [known for known in matches if folded(texts[known]) == piece]
    if not matches:
        raise WorkbenchError("not_found", problem, step("See", list_command))
    if len(matches) > 1:
        lines = [f"\n- {span(known)} {span(texts[known], 120)}" for known in matches[:SHOWN_CANDIDATES]]
        more = f"\n- and {len(matches) - len(lines):,} more" if len(matches) > len(lines) else ""
        raise WorkbenchError(
            "ambiguous",
            f"More than one {noun} has the text {span(ref, 60)}. "
            f"Type more of it, or an id:{''.join(lines)}{more}",
        )
    return matches[0]

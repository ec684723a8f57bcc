"""A view on its way to the model. Foreign text in a view stands only in code spans and blocks."""

import re
import shlex
from collections.abc import Callable, Sequence
from contextlib import suppress

from ..core.env import Env
from ..core.output import Piece
from ..core.phrasing import span
from ..host import memory
from ..host.delivery import CODE
from ..host.secrets import masked
from ..journal import known
from ..journal.kept import archive
from . import catalog

FLAGGED, WITHHELD = "[flagged]", "[withheld]"
# Explanations of the placeholders, keyed by each placeholder's prefix.
MEANINGS = {
    FLAGGED: "[flagged] stands for text that Hermes' content scan takes for an attack.",
    "[withheld": "[withheld] stands for text that was removed, or is private. Don't look for it elsewhere.",
}
COMMAND = re.compile(r"[/!]wb |hermes ")
NAME_OF_OURS = re.compile(r"[0-9a-f]{6,12}|--[a-z-]+|(MEMORY|USER|SOUL)\.md|memory|user|all")


def screened(pieces: Sequence[Piece]) -> list[Piece]:
    """Without secrets and what Hermes keeps out of a prompt, and with each stand-in explained."""

    def safe(text: str) -> str:
        return FLAGGED if memory.scan(text) else masked(text)

    shown = [
        Piece(_rewrite_code_spans(piece.text, safe))
        if piece.language is None
        else Piece("\n".join(map(safe, masked(piece.text).split("\n"))), piece.language)
        for piece in pieces
    ]
    return shown + [
        Piece(f"{meaning} The user sees it by typing the command.")
        for start, meaning in MEANINGS.items()
        if any(start in piece.text for piece in shown)
    ]


def withhold_removed_texts(env: Env, pieces: Sequence[Piece], given: Sequence[str]) -> list[Piece]:
    """Withhold every quoted text in a person's view that the model neither supplied nor could read now."""
    texts = [*given, *(text for entries in known.stores(env).values() for text in entries)]
    if not env.is_confined:
        sql = "SELECT DISTINCT name, place FROM change_things WHERE kind = 'skills'"
        texts += [text for row in env.db.query(sql) for text in row]
        texts += [thing.title for thing in known.versions(env, ["skills"])]
    readable = "\0".join(" ".join(text.split()) for text in texts)
    words = {word for operation in catalog.all_operations() for word in operation.command.split()}

    def may_read(text: str) -> bool:
        bare = " ".join(re.sub(r"^[-+] |…$", "", text).split())
        return bool(
            NAME_OF_OURS.fullmatch(bare) or bare in readable or archive.select(env, "instr(text, ?)", bare)
        )

    def shown(text: str) -> str:
        with suppress(ValueError):
            if COMMAND.match(text):
                program, *rest = shlex.split(text)
                kept = (
                    word if word in words or word.isdecimal() or may_read(word) else "TEXT" for word in rest
                )
                return f"{program} {shlex.join(kept)}"
        sign = text[:2] if text.startswith(("+ ", "- ")) else ""
        return text if may_read(text) else sign + WITHHELD

    return [Piece(_rewrite_code_spans(piece.text, shown)) for piece in pieces if piece.language is None]


def _rewrite_code_spans(line: str, rewrite: Callable[[str], str]) -> str:
    def rewrite_match(match: re.Match[str]) -> str:
        text = match["block"] or match["span"] or ""
        text = text[1:-1] if len(match["ticks"] or "") > 1 else text
        return match[0] if (new := rewrite(text)) == text else span(new)

    return CODE.sub(rewrite_match, line)

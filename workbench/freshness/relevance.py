"""Which notes a message is about: by path, file name and keywords, in any script."""

import re
from collections import Counter

from ..core.keywords import UNSPACED, keywords, message_ends
from .notes import StoredNote


def note_keywords(fact: str, path: str, key: str | None) -> str:
    """Worked out once, when the note is added."""
    name = path.rpartition("/")[2]
    return " ".join(sorted(keywords(f"{fact} {name.rpartition('.')[0] or name} {key or ''}")))


def most_relevant(notes: list[StoredNote], message: str) -> list[StoredNote]:
    """The notes that have anything to do with the message, the closest first."""
    message = message_ends(message)
    asked = keywords(message)
    paths = {
        path.rstrip(".") for path in re.findall(r"[\w./-]+", UNSPACED.sub(" ", message).replace("\\", "/"))
    }
    names = {path.rpartition("/")[2].casefold() for path in paths}
    folded = message.casefold().replace("\\", "/")
    shared = [asked.intersection(note.keywords.split()) for note in notes]
    # A word that many notes have says little about which one is meant.
    frequency = Counter(word for words in shared for word in words)
    scored = []
    for note, words in zip(notes, shared, strict=True):
        path = note.source.path.casefold()
        name = path.rpartition("/")[2]
        named = name in names or (name in folded and (" " in name or not name.isascii()))
        if named or words:
            score = 100 * named * (1 + (path in folded)) + sum(1 / frequency[word] for word in words)
            scored.append((score, note.id, note))
    return [note for _, _, note in sorted(scored, reverse=True)]

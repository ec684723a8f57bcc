"""Which notes a message is about: by path, file name and keywords, in any script."""

import re
from collections import Counter

from ..text.keywords import UNSPACED, keywords, message_ends
from .notes import StoredNote


def note_keywords(fact: str, path: str, key: str | None) -> str:
    """Worked out once, when the note is added."""
    name = path.rpartition("/")[2]
    return " ".join(sorted(keywords(f"{fact} {name.rpartition('.')[0] or name} {key or ''}")))


def most_relevant(notes: list[StoredNote], message: str) -> list[StoredNote]:
    """The notes that have anything to do with the message, the closest first."""
    message = message_ends(message)
    asked = keywords(message)
    folded = message.casefold().replace("\\", "/")
    paths = {path.rstrip(".") for path in re.findall(r"[\w./-]+", UNSPACED.sub(" ", folded))}
    names = {path.rpartition("/")[2] for path in paths}
    found = []
    for note in notes:
        path = note.source.path.casefold()
        name = path.rpartition("/")[2]
        named = name in folded and (name in names or " " in name or not name.isascii())
        if (words := asked.intersection(note.keywords.split())) or named:
            found.append((100 * named * (1 + (path in folded)), words, note))
    # A word that many notes have says little about which one is meant.
    frequency = Counter(word for _, words, _ in found for word in words)
    scored = [
        (score + sum(1 / frequency[word] for word in words), note.id, note) for score, words, note in found
    ]
    return [note for _, _, note in sorted(scored, reverse=True)]

"""What a long-lived process remembers of each chat, without growing for ever."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def put_most_recent(recent: dict[K, V], key: K, value: V, most: int) -> None:
    """Make it the newest, and drop the oldest beyond `most`. Other threads may be doing the same."""
    recent.pop(key, None)
    recent[key] = value
    for oldest in list(recent)[:-most]:
        recent.pop(oldest, None)

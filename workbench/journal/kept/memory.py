"""The two memory stores, whose things are entries. Hermes does the writing, under its own lock."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ...host import memory
from ...host.memory import FILE_NAMES, Target
from ...host.memory_rewrite import rewrite

Stores = Mapping[Target, Sequence[str]]
PLACES: dict[Target, str] = {target: f"memories/{name}" for target, name in FILE_NAMES.items()}
WHEN_SEEN = "New chats see this now, and an open chat is told on its next turn."


@contextmanager
def locks(home: Path, targets: Collection[Target]) -> Iterator[None]:
    with ExitStack() as held:
        for target in sorted(set(targets)):
            held.enter_context(memory.store_lock(home, target))
        yield


def write(home: Path, before: Stores, wanted: Stores) -> None:
    """Store what `check_rewrite` returned. The caller holds the locks."""
    # Write the growing store first, so that a crash can't leave a moved entry in neither store.
    for target in sorted(wanted, key=lambda target: len(before[target]) - len(wanted[target])):
        rewrite(home, target, wanted[target])

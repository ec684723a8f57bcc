"""What the checkup has to say under a reply."""

from collections.abc import Iterator

from ..core.env import Env
from ..core.features import CHECKUP
from ..core.named_values import read_value
from ..core.phrasing import first_few, span
from ..core.reports import Attention, Notice, item_of
from ..core.steps import step
from ..host import memory
from ..host.secrets import masked
from ..journal import queries, sources
from ..journal.authors import Author, who
from ..journal.sources import Copy, Source
from .greeting import FIRST_CHECKUP
from .subjects import digest

LONGEST_NAME = 120


def notices(env: Env) -> list[Attention]:
    return [*_copied(env), *_greeting(env)]


def _copied(env: Env) -> Iterator[Attention]:
    """The `copied` findings, without the rest of a checkup."""
    if not (copies := sources.copies(env)):
        return
    # Use the first change that copied each passage: a rewording inherits its sources, and isn't a new copy.
    first = {_passage(one): one.change for one in reversed(sources.select(env, "undone_by IS NULL"))}
    authors = {record.id: record.author for record in queries.load(env, set(first.values()))}
    by_source: dict[tuple[str, str | None], list[tuple[int, Copy]]] = {}
    for copy in copies:
        # No notice for text that the user approved or restored: they have already read it.
        if (change := first.get(_passage(copy.source))) and authors[change].actor != "user":
            by_source.setdefault((copy.source.name, authors[change].group_chat), []).append((change, copy))
    for some in by_source.values():
        yield _copied_notice(authors[some[-1][0]], [copy for _, copy in some], {change for change, _ in some})


def _passage(source: Source) -> tuple[str, str, str]:
    return source.name, source.place, source.lines


def _copied_notice(author: Author, copies: list[Copy], changes: set[int]) -> Attention:
    """The text isn't quoted: it may have been written to steer a model, and the line may reach one."""
    name = copies[0].source.name
    places = dict.fromkeys(span(one.thing.name, 80) if one.thing else "memory" for one in copies)
    text = (
        f"{who(author.actor, author.via).capitalize()} copied text from the {copies[0].source.type} "
        f"{span(masked(name), LONGEST_NAME)} into {first_few(list(places), 3)}"
    )
    back = step("To see it and take it back, run", "rewind", source=name)
    if len(name) > LONGEST_NAME or masked(name) != name or memory.scan(name):
        back = step("See", "check", kind="copied")
    urgency = 90 if any(one.is_pressing for one in copies) else 70
    covers = [f"copied {change} {digest([name])}" for change in changes]
    return item_of(CHECKUP.name, "copied", urgency, text, back, None, covers, Notice(author.speaker))


def _greeting(env: Env) -> list[Attention]:
    if not (found := read_value(env.db, FIRST_CHECKUP)):
        return []
    text = f"{found} You can just ask your agent what it keeps, whether that still holds, or to undo a change"
    return [
        item_of(CHECKUP.name, FIRST_CHECKUP, 0, text, step("See", "check"), None, [FIRST_CHECKUP], Notice())
    ]

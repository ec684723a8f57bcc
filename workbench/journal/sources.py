"""The pages, files, tools and commands that changes took their text from. `tracing` finds them."""

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..core.database import AMONG
from ..core.env import Env
from ..host.readings import SourceType
from ..text.copying import has_address_or_command
from ..text.decoding import as_text, plain
from ..text.keywords import folded
from ..text.source_names import page_name
from . import known
from .authors import GOING_BACK
from .kept import ADAPTERS
from .kept.things import Thing, Version
from .kept.whose import own_rows

# SQL: the entry was saved again later, as when the user retyped it, so the old source no longer applies.
SAVED_AGAIN = (
    "SELECT 1 FROM change_entries AS again JOIN changes AS later ON later.id = again.change "
    "WHERE again.entry IN (SELECT entry FROM change_entries WHERE change = source.change AND text = "
    "source.entry) AND added AND later.id > source.change AND later.undone_by IS NULL "
    f"AND later.action NOT IN {(*GOING_BACK, 'restore', 'recover')}"
)
# Include entries of undone changes: `undo --only` can restore an entry while its change still counts as
# undone.
MAY_BE_IN_EFFECT = "(undone_by IS NULL OR source.entry != '')"
STORED = "source.entry IN (SELECT value FROM known_stores, json_each(entries))"


class Source(NamedTuple):
    """What one part of a change took from one source. The table's columns say more."""

    change: int
    entry: str
    place: str
    name: str
    type: SourceType
    in_project: bool
    lines: str
    copied: str
    users_own: str


class Copy(NamedTuple):
    """A part that still holds text from a source."""

    source: Source
    # The thing that holds the copied text; None if an entry does.
    thing: Thing | None
    sentences: list[str]

    @property
    def is_pressing(self) -> bool:
        """Whether it is urgent: it steers every chat, runs unattended, or has an address or a command."""
        is_in_force = self.thing is not None and self.thing.kind != "skills"
        return is_in_force or any(map(has_address_or_command, self.sentences))


def of_changes(env: Env, changes: Collection[int]) -> list[Source]:
    """As the caller may read them."""
    return _readable(env, select(env, f"change {AMONG}", json.dumps(list(changes))))


def of_entry(env: Env, text: str) -> list[Source]:
    """As the caller may read them."""
    return _readable(env, select(env, "source.entry = ?", text))


def named(env: Env, text: str) -> list[Source]:
    """Those with this very name, or else with the text in their names. As the caller may read them."""
    wanted = folded(page_name(text) if "://" in text else text)
    names = [row[0] for row in env.db.query("SELECT DISTINCT name FROM change_sources")]
    alike = json.dumps([name for name in names if wanted and wanted in folded(name)])
    found = [one for one in _readable(env, select(env, f"name {AMONG}", alike)) if wanted in folded(one.name)]
    return [one for one in found if one.name == text] or found


def copies(env: Env, changes: Collection[int] | None = None) -> list[Copy]:
    """What would be a `copied` finding, of these changes or of all. With no source, it is one query."""
    among = "" if changes is None else f"AND change {AMONG}"
    ids = [] if changes is None else [json.dumps(list(changes))]
    found = standing(env, f"NOT in_project AND {own_rows(env, 'changes')} {among}", *ids)
    return [copy._replace(source=for_caller(env, copy.source)) for copy in found]


def standing(env: Env, test: str = "1", *parameters: object) -> list[Copy]:
    """The copied texts that are still in place, oldest first. Not filtered for the caller."""
    is_there = f"(place != '' OR ({STORED} AND NOT EXISTS ({SAVED_AGAIN})))"
    sources = select(env, f"{MAY_BE_IN_EFFECT} AND {test} AND {is_there}", *parameters)
    now = known.things(env, {source.place for source in sources if source.place})
    texts = {place: " ".join(text_of(env, one.thing, one.version).split()) for place, one in now.items()}
    found = []
    for source in sources:
        sentences = source.copied.split("\n")
        if source.entry:
            found.append(Copy(source, None, sentences))
        elif not source.copied:
            # No text is stored for a setting that may be secret, so compare digests to see if it still has
            # that value.
            last = "SELECT after FROM change_things WHERE change = ? AND place = ?"
            one = now.get(source.place)
            if one and one.version.digest == env.db.value(last, source.change, source.place):
                found.append(Copy(source, one.thing, [one.thing.name]))
        elif left := [sentence for sentence in sentences if sentence in texts.get(source.place, "")]:
            found.append(Copy(source, now[source.place].thing, left))
    return found


def select(env: Env, test: str, *parameters: object) -> list[Source]:
    """The sources that pass an SQL test, which may use `changes` too. Not filtered for the caller."""
    sql = f"SELECT source.* FROM change_sources AS source JOIN changes ON id = change WHERE {test}"
    return [Source(*row) for row in env.db.query(f"{sql} ORDER BY change, source.rowid", *parameters)]


def text_of(env: Env, thing: Thing, version: Version | None) -> str:
    """Empty if the journal has no text for it."""
    content = version and known.with_content(env, version).content
    in_words = ADAPTERS[thing.kind].in_words
    return plain(in_words(content) if in_words else as_text(content) or "") if content else ""


def _readable(env: Env, sources: Sequence[Source]) -> list[Source]:
    if not sources or not (env.is_confined or env.hides_texts):
        return list(sources)
    test = f"{own_rows(env, 'changes')} AND change {AMONG}"
    ids = json.dumps([source.change for source in sources])
    # Show a model only sources whose text is still stored: even a name could reveal what a forgotten text was
    # about.
    if env.hides_texts:
        allowed = {copy.source for copy in standing(env, test, ids)}
    else:
        allowed = set(select(env, test, ids))
    return [for_caller(env, source) for source in sources if source in allowed]


def for_caller(env: Env, source: Source) -> Source:
    """A model gets no lines: they may say what has been forgotten since, and may be written to steer it."""
    return source._replace(lines="", copied="", users_own="") if env.hides_texts else source

"""Finding the sources of a change, by comparing its new text with what its chat had read."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ..core.askers import HOOK
from ..core.database import AMONG
from ..core.env import Env
from ..core.phrasing import shorten, valid_unicode
from ..host.readings import Reading, is_users_own, readings_of
from ..host.secrets import masked
from ..host.skills import MAIN_FILE
from ..text.copying import Index, Match, Seen, sentences_of
from ..text.credentials import holds_credentials
from ..text.labelled_secrets import SHORTEST_PASSWORD
from ..text.source_names import without_credentials
from . import known, sources
from .authors import Author
from .kept import ADAPTERS, settings
from .kept.memory import Stores
from .kept.skill_events import is_archived
from .kept.things import Differences, Thing
from .kept.whose import own_rows
from .records import Part
from .sources import Source

# The most new text that is traced per change: an installed library may have megabytes, and a turn is waiting.
MAX_CHARACTERS = 100_000
# Limits for each source that is stored: its number of lines, a line's length, and its name's length.
KEPT_LINES, KEPT_LINE, KEPT_NAME = 5, 300, 300

Origin = Source | Reading
Private = Mapping[Thing, list[str]]


def trace(env: Env, author: Author, stores: Stores, things: Differences) -> list[Source]:
    """Call it before the change is recorded. A rewording keeps the sources of what it rewords."""
    things = {thing: sides for thing, sides in things.items() if _may_steer(thing)}
    removed = _removed_this_turn(env, author)
    earlier, chat = _earlier_sources(env, author, list(things), removed), _chat_of(env, author)
    read = readings_of(env.home, *chat) if chat else []
    if not (earlier or any(one.name for one in read)):
        return []
    before, private = known.stores(env), settings.private_texts(env.home)
    new = _new_entries(env, before, stores) | _new_lines(env, things) | _new_private_values(things, private)
    if not any(new.values()):
        return []
    kept = [text for entries in before.values() for text in entries] + removed
    kept += [sources.text_of(env, thing, old) for thing, (old, _) in things.items()]
    copied = {sentence for source in earlier for sentence in source.copied.split("\n")}
    trusted = [one.text for one in read if one.by_user]
    trusted += ["\n".join(one for one in sentences_of(text) if one not in copied) for text in kept]
    return _matching_sources(
        env, new, trusted, [*earlier, *(one for one in read if not one.by_user)], private
    )


def trace_earlier(env: Env, entry: str, chat: str, at: float) -> list[Source]:
    """For an entry that is older than history, and so has no change to carry its sources."""
    read = readings_of(env.home, chat, at)
    typed, others = [one.text for one in read if one.by_user], [one for one in read if not one.by_user]
    found = _matching_sources(
        env, {entry: entry.splitlines()}, typed, others, settings.private_texts(env.home)
    )
    return [sources.for_caller(env, source) for source in found]


def _matching_sources(
    env: Env, new: Mapping[Part, list[str]], trusted: list[str], origins: Sequence[Origin], private: Private
) -> list[Source]:
    seen = [Seen(one.copied if isinstance(one, Source) else one.text, not one.name) for one in origins]
    index = Index([*(Seen(text, True) for text in trusted), *seen], map("\n".join, new.values()))
    found = []
    for part, lines in new.items():
        by_name: dict[str, list[tuple[Origin, Match]]] = {}
        for match in (match for line in lines for match in index.matches(line)):
            origin = origins[match.text - len(trusted)]
            by_name.setdefault(origin.name, []).append((origin, match))
        found += [_source(env, part, matches, index, private) for matches in by_name.values()]
    return found


def _may_steer(thing: Thing) -> bool:
    return not (thing.is_own or is_archived(thing.place) or ADAPTERS[thing.kind].is_routine(thing))


def _new_entries(env: Env, before: Stores, stores: Stores) -> dict[Part, list[str]]:
    return {
        text: text.splitlines()
        for target, entries in known.as_journalled(env, stores).items()
        for text in entries
        if text not in before[target]
    }


def _new_lines(env: Env, things: Differences) -> dict[Part, list[str]]:
    found: dict[Part, list[str]] = {}
    room = MAX_CHARACTERS
    # Spend the budget first on what affects every chat, then on each SKILL.md, then on other skill files.
    for thing in sorted(things, key=lambda thing: (thing.kind == "skills", thing.path != MAIN_FILE)):
        if room > 0:
            old, new = (sources.text_of(env, thing, side).splitlines() for side in things[thing])
            had = set(old)
            added = "\n".join(line for line in dict.fromkeys(new) if line not in had)[:room]
            found[thing], room = added.splitlines(), room - len(added)
    return found


def _new_private_values(things: Differences, private: Private) -> dict[Part, list[str]]:
    """Each private setting as one line, after its server's program, so that arguments match as a command."""
    lines: dict[Part, list[str]] = {}
    for thing in private.keys() & things.keys():
        program = things.get(Thing(f"{settings.section_of(thing)}.command"), (None, None))[1]
        words = [json.loads(program.content)] if program and program.content else []
        lines[thing] = [" ".join(map(str, [*words, *private[thing]]))]
    return lines


def _chat_of(env: Env, author: Author) -> tuple[str, float] | None:
    """The chat in which the text was written, and when at the latest."""
    if author.actor != "user":
        return (author.chat, math.inf) if author.chat else None
    row = env.db.one("SELECT chat, at FROM proposal_origins WHERE proposal = ?", author.proposal)
    return (row["chat"], row["at"]) if row and row["chat"] else None


def _earlier_sources(env: Env, author: Author, things: Sequence[Thing], removed: list[str]) -> list[Source]:
    """The known sources of what the writer could see: all of memory, and the things being changed."""
    places = json.dumps(["", *(thing.place for thing in things)])
    # Inherit only sources from the writer's own chats, or a guest could learn what was read in someone
    # else's.
    writer = replace(env, speaker=author.speaker, asker=HOOK, reads_all=False)
    own = own_rows(writer, "changes")
    found = [copy.source for copy in sources.standing(env, f"{own} AND place {AMONG}", places)]
    return found + sources.select(env, f"{own} AND undone_by IS NULL AND entry {AMONG}", json.dumps(removed))


def _removed_this_turn(env: Env, author: Author) -> list[str]:
    """The entries removed earlier in this turn. A review often removes first and rewrites later."""
    sql = "SELECT text FROM changes JOIN change_entries ON id = change WHERE turn = ? AND NOT added"
    return [row[0] for row in env.db.query(sql, author.turn)]


def _source(
    env: Env, part: Part, matches: list[tuple[Origin, Match]], index: Index, private: Private
) -> Source:
    origin = matches[0][0]
    if isinstance(origin, Source):
        name, in_project = origin.name, origin.in_project
    else:
        name = shorten(masked(valid_unicode(origin.name)), KEPT_NAME)
        read = {one for one, _ in matches if isinstance(one, Reading)}
        in_project = all(is_users_own(env.home, one) for one in read)
    # Store no source lines for a setting or from a credentials file: they may hold secret values in full.
    is_setting = isinstance(part, Thing) and part.kind == "settings"
    quoted = [] if is_setting or (origin.type == "file" and holds_credentials(origin.name)) else matches
    lines: dict[str, None] = {}
    for one, match in quoted:
        if len(lines) < KEPT_LINES:
            lines |= dict.fromkeys(_redacted_source_lines(one, match, private))
    copied = [] if part in private else list(dict.fromkeys(match.sentence for _, match in matches))
    entry, place = (part, "") if isinstance(part, str) else ("", part.place)
    users_own = [one for one in sentences_of(entry) if one not in copied and index.is_trusted(one)]
    texts = (valid_unicode("\n".join(some)) for some in (islice(lines, KEPT_LINES), copied, users_own))
    return Source(0, entry, place, name, origin.type, in_project, *texts)


def _redacted_source_lines(origin: Origin, match: Match, private: Private) -> Iterator[str]:
    values = (value for values in private.values() for value in values if value not in match.sentence)
    secrets = [value for value in values if len(value) >= SHORTEST_PASSWORD]
    for line in origin.lines.splitlines() if isinstance(origin, Source) else match.lines:
        if not any(secret in line for secret in secrets):
            yield shorten(without_credentials(masked(line), match.sentence), KEPT_LINE)

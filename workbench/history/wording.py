"""The one place that puts a change into words: by its kind, by quoting it, or by counting."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple, Protocol, cast, get_args

from ..core.env import Env
from ..core.phrasing import first_few, plural, shorten, span
from ..host.jobs import scripts_of
from ..host.memory import FILE_NAMES
from ..journal import known
from ..journal.authors import GOING_BACK, Author, who
from ..journal.deltas import Delta
from ..journal.kept import ADAPTERS, archive, scripts
from ..journal.kept.skill_events import Fate, skill_events
from ..journal.kept.tables import TABLES
from ..journal.kept.things import Differences, Kind, Thing, Version
from ..journal.records import Record
from ..text.diff import hunks

AnyFate = Literal[
    Fate,
    "turned on",
    "turned off",
    "unset",
    "set",
    "changed",
    "pinned",
    "unpinned",
    "bound",
    "unbound",
    "dismissed",
    "silenced",
    "unsilenced",
    "restored",
]
NOUNS: dict[Kind, tuple[str, ...]] = {
    "skills": ("skill",),
    "skill_pins": ("skill",),
    "cron": ("cron job",),
    "scripts": ("script",),
    "hooks": ("hook file",),
    "plugins": ("plugin",),
    "settings": ("setting",),
    "pins": ("entry", "entries"),
    "bindings": ("entry", "entries"),
    "archive": ("fact",),
    "proposals": ("proposal",),
}
VERBS: dict[AnyFate, str] = {"unarchived": "brought back", "dismissed": "took out of the archive"}
# The verbs for describing an undo or a rewind.
VERBS_GOING_BACK: dict[AnyFate, str] = {
    **VERBS,
    "created": "brought back",
    "deleted": "removed",
    "edited": "changed back",
    "set": "set back",
    "changed": "set back",
}
# The verb for each action on a store. The default is "edited".
DONE_TO_A_STORE = {
    "add": "added to",
    "remove": "removed from",
    "forget": "removed from",
    "move": "moved an entry to",
    "compact": "compacted",
    "import": "imported into",
    "archive": "archived from",
    "approve": "approved a change to",
    "reject": "rejected a change to",
    "restore": "restored a proposal for",
    "interrupted": "left unfinished a change to",
}
# Actions that a summary reports by their own verb, and not by what happened to the skill.
DECISIONS = ("approve", "reject", "interrupted")
NAMED = 10


class Touched(NamedTuple):
    kind: Kind
    name: str
    fate: AnyFate
    # For a script, the jobs that run it. For a job, its scripts.
    related: Sequence[str] = ()


class HasFate(Protocol):
    @property
    def kind(self) -> Kind: ...
    @property
    def name(self) -> str: ...
    @property
    def fate(self) -> AnyFate: ...
    @property
    def related(self) -> Sequence[str]: ...


def fates_of(things: Differences, deltas: Collection[Delta] = ()) -> list[Touched]:
    """The losses first. Without files that belong to no skill, and what only went with one of the entries."""
    entries = {text for delta in deltas for text in delta.removed | delta.added}
    found = [Touched("skills", event.name, event.fate) for event in skill_events(things)]
    for thing, (old, new) in things.items():
        if thing.is_own:
            is_in_doubt = old and new and {old.mode, new.mode} == {archive.OPEN, archive.ASKED_ABOUT}
            went_along = thing.name in entries or (
                deltas and (is_in_doubt or (not new and archive.is_asked_about(old)))
            )
            fate = None if went_along else TABLES[thing.kind].fate(old, new)
        else:
            fate = ADAPTERS[thing.kind].fate(old, new)
        found += [Touched(thing.kind, thing.name, cast("AnyFate", fate))] if fate else []
    return sorted(found, key=lambda one: get_args(AnyFate).index(one.fate))


def with_related(env: Env, touched: list[Touched], things: Differences) -> list[Touched]:
    """Add each script's jobs and each job's scripts. A guest isn't told which jobs run a script."""
    related: dict[tuple[Kind, str], Sequence[str]] = {}
    has_scripts = any(one.kind == "scripts" for one in touched) and not env.is_confined
    running = scripts.jobs_by_script(env.home) if has_scripts else {}
    for thing, (old, new) in things.items():
        if thing.kind == "scripts":
            related["scripts", thing.name] = running.get(thing.place, ())
        elif thing.kind == "cron" and (last := new or old):
            # Skip a job whose JSON a purge has made invalid.
            with suppress(ValueError):
                related["cron", thing.name] = scripts_of(json.loads(known.shown_content(env, last) or b"{}"))
    return [one._replace(related=related.get((one.kind, one.name), ())) for one in touched]


def diff_in_words(env: Env, thing: Thing, old: Version | None, new: Version | None) -> str | None:
    """For a thing whose content isn't meant to be read as it is."""
    if not (worded := ADAPTERS[thing.kind].in_words):
        return None
    texts = []
    for side, which in ((old, "a value"), (new, "a new value" if old else "a value")):
        if side and side.is_private:
            texts.append(f"({which} that may be secret, and isn't copied)\n")
        elif (content := known.shown_content(env, side) if side else b"") is None:
            return None
        else:
            texts.append(worded(content) if content else "")
    return hunks(*texts)


def summary(record: Record, touched: Sequence[HasFate], code: Callable[[str], str]) -> str:
    """Such as "added to MEMORY.md", for a line that the entries themselves follow."""
    action, undone = record.author.action, [*record.author.undoes, *record.author.undoes_part]
    named = {record.target, *(() if action == "move" else record.deltas)}
    stores = " and ".join(name for target, name in FILE_NAMES.items() if target in named)
    stores = stores if record.subsystem == "memory" else ""
    verbs = VERBS_GOING_BACK if action in GOING_BACK else VERBS
    rest = in_words(touched, code, verbs) if touched or (record.files and not stores) else ""
    if action in GOING_BACK and undone:
        part = "part of " * bool(record.author.undoes_part)
        which = plural(len(undone), "change") if undone[1:] else f"{part}change {undone[0]}"
        took = f"{'rewound' if action == 'rewind' else 'undid'} {which}"
        if not rest:
            return f"{took} in {stores}" if stores else took
        return f"{took}, and so edited {stores}, {rest}" if record.deltas else f"{took}, and so {rest}"
    if action == "refuse":
        return f"found memory too full, and so {rest or 'left a fact in the archive'}"
    # Moving an entry to a store that already has it only removes it, so say "removed".
    did = DONE_TO_A_STORE.get("remove" if action == "move" and not record.added else action, "edited")
    if stores:
        return joined([f"{did} {stores}", *([rest] if rest and record.deltas else [])])
    if rest and action not in DECISIONS and not record.author.proposal:
        return f"restored {naming('skills', [record.target], code)}" if action == "restore" else rest
    subject = "memory" if record.subsystem == "memory" else "a skill"
    is_named = record.target and record.subsystem != "memory"
    return f"{did} {naming('skills', record.target.split(', '), code) if is_named else subject}"


def describe_with_quotes(author: Author, deltas: Sequence[Delta], things: Differences) -> str:
    """A whole sentence that quotes what matters most, for the overview and the digest."""
    doer, others = who(author.actor, author.via), {t: sides for t, sides in things.items() if not t.is_own}
    deeds = list(map(_describe_store_change, deltas))
    if others or not deeds:
        deeds.append(in_words(fates_of(others or things), lambda name: span(name, 80)))
    around = f" with {span(author.via or '')}, going around approval" if author.around_approval else ""
    return f"{doer[0].upper()}{doer[1:]} {joined(deeds)}{around}"


def describe_with_counts(deltas: Sequence[Delta], skills: Mapping[str, Collection[str]], jobs: int) -> str:
    """In words that quote no entry, for the watch to store. `skills` has their names under each verb."""
    rewritten = sum(len(delta.successors) for delta in deltas)
    entries = {
        "removed": sum(len(delta.lost) for delta in deltas),
        "rewrote": rewritten,
        "added": sum(len(delta.added) for delta in deltas) - rewritten,
    }
    parts = [f"{verb} {plural(count, 'entry', 'entries')}" for verb, count in entries.items() if count]
    for verb, names in skills.items():
        if names:
            parts.append(f"{verb} {plural(len(names), 'skill')} ({shorten(', '.join(sorted(names)), 80)})")
    return ", ".join([*parts, *[f"changed {plural(jobs, 'cron job')}"] * bool(jobs)])


def by_fate(touched: Sequence[HasFate]) -> dict[tuple[Kind, AnyFate], list[str]]:
    names: dict[tuple[Kind, AnyFate], list[str]] = {}
    for one in touched:
        names.setdefault((one.kind, one.fate), []).append(one.name)
    return names


def in_words(
    touched: Sequence[HasFate], code: Callable[[str], str], verbs: Mapping[AnyFate, str] = VERBS
) -> str:
    """Such as "deleted the skill `a` and edited 60 skills". Losses and arrivals are named, if anything is."""
    phrases = [
        f"{verbs.get(fate, fate)} {naming(kind, names, code, 3 if fate in ('edited', 'changed') else NAMED)}"
        + _relations(kind, [one for one in touched if (one.kind, one.fate) == (kind, fate)], code)
        for (kind, fate), names in by_fate(touched).items()
    ]
    return joined(phrases) or "changed files among the skills"


def naming(kind: Kind, names: Sequence[str], code: Callable[[str], str], most: int = 3) -> str:
    if kind not in NOUNS:
        return ", ".join(names)
    if len(names) == 1:
        return f"the {NOUNS[kind][0]} {code(names[0])}"
    listed = first_few([code(name) for name in names[: most + 1]], most)
    return f"{plural(len(names), *NOUNS[kind])} ({listed})"


def joined(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def _relations(kind: Kind, touched: Sequence[HasFate], code: Callable[[str], str]) -> str:
    if not (names := list(dict.fromkeys(name for one in touched for name in one.related))):
        return ""
    if kind == "scripts":
        return f" (run by {naming('cron', names, code)})"
    return f" (with {naming('scripts', names, code)})"


def _describe_store_change(delta: Delta) -> str:
    def first_of(texts: Sequence[str]) -> str:
        return span(texts[0], 100) + (f" and {len(texts) - 1:,} more" if texts[1:] else "")

    name = FILE_NAMES[delta.target]
    if delta.lost:
        return f"removed {first_of(delta.lost)} from {name}"
    if delta.successors:
        old, new = next(iter(delta.successors.items()))
        others = [text for text in delta.added if text != new]
        return f"reworded {span(old, 100)} to {first_of([new, *others])} in {name}"
    return f"added {first_of(list(delta.added))} to {name}" if delta.added else f"reordered {name}"

"""What freshness tells the overview, the digest and the doctor."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from ..core.env import Env
from ..core.models import moment
from ..core.output import command_line
from ..core.phrasing import plural, span
from ..core.reports import Attention, Check, News, item_of
from ..host.caller import remote_backend
from .answers import note_command
from .bindings import BoundEntry
from .notes import Forgotten, StoredNote, check_watched, load_forgotten, load_notes, note_counts
from .sources.check import Source, remote_error
from .sources.workspaces import chosen_workspace

FEATURE = "freshness"
# More outdated notes than this are one item, so that a switch of branch doesn't fill the overview.
NAMED_NOTES = 3
_item = partial(item_of, FEATURE)


def summary(env: Env) -> str:
    notes, entries = check_watched(env, None)
    doubted = _not_fresh(note.source.status for note in notes)
    text = ", ".join([plural(len(notes), "note"), *(doubted or ["all FRESH"])]) if notes else "no notes"
    bound = [
        plural(len(entries), "bound entry", "bound entries"),
        *_not_fresh(e.source.status for e in entries),
    ]
    return f"{text}; {', '.join(bound)}" if entries else text


def _not_fresh(statuses: Iterable[str]) -> list[str]:
    return [f"{count} {status}" for status, count in Counter(statuses).items() if status != "FRESH"]


def attention(env: Env) -> list[Attention]:
    notes, entries = check_watched(env, None)
    items = [
        _item("entry_outdated", 70, *_about_entry(entry), entry.id)
        for entry in entries
        if entry.source.is_outdated
    ]
    items += [
        _item(
            "note_forgotten",
            40,
            *_about_forgotten(env, each),
            str(each.note.id),
            [f"forgot {each.note.id} {each.at}"],
        )
        for each in _taken_from_user(env)
    ]
    outdated = [note for note in notes if note.source.is_outdated]
    if len(outdated) <= NAMED_NOTES:
        return items + [
            _item("note_outdated", 45, *_about_note(env, note), str(note.id)) for note in outdated
        ]
    counts = ", ".join(f"{n} {status}" for status, n in Counter(n.source.status for n in outdated).items())
    text = f"{plural(len(outdated), 'note')} may no longer hold: {counts}."
    return [*items, _item("notes_outdated", 45, text, "wb fresh list --all", None)]


def news(env: Env, since: float) -> list[News]:
    def is_new(source: Source) -> bool:
        return source.is_outdated and source.changed_at > since

    notes, entries = check_watched(env, None)
    found = [(entry.source.changed_at, *_about_entry(entry)) for entry in entries if is_new(entry.source)]
    found += [(note.source.changed_at, *_about_note(env, note)) for note in notes if is_new(note.source)]
    found += [(each.at, *_about_forgotten(env, each)) for each in _taken_from_user(env) if each.at > since]
    return [News(feature=FEATURE, at=moment(at), text=text, command=command) for at, text, command in found]


def checks(env: Env) -> list[Check]:
    name = "Freshness sources"
    if backend := remote_backend():
        error = remote_error(backend)
        return [
            Check(name=name, status="note", detail=f"Every note is UNKNOWN: {error}.", remedy=error.remedy)
        ]
    full = [path for path, count in note_counts(env).items() if count >= env.settings.freshness_max_notes]
    return [
        Check(
            name=name,
            status="note",
            detail=f"{span(path)} has as many notes as a workspace may hold.",
            remedy="Forget some, or raise the setting `freshness_max_notes`.",
        )
        for path in full
    ] or [Check(name=name, status="ok", detail="The agent's files are on this machine, and can be checked.")]


def pulse(env: Env) -> object:
    notes, entries = check_watched(env, None)
    sources = [note.source for note in notes] + [entry.source for entry in entries]
    states = [(s.id, s.revision, s.status, s.reason, s.line, s.end_line, s.updates) for s in sources]
    return states, [entry.id for entry in entries], env.db.value("SELECT count(*) FROM forgotten_notes")


def _taken_from_user(env: Env) -> list[Forgotten]:
    """The agent forgets its own notes in the ordinary course of keeping them right."""
    return [
        each
        for each in load_forgotten(env)
        if each.by == "agent" and each.author != "agent" and not load_notes(env, identity=each.identity)
    ]


def _about_forgotten(env: Env, forgotten: Forgotten) -> tuple[str, str]:
    note = forgotten.note
    return f"The agent forgot note #{note.id} {span(note.fact, 60)}.", note_command(env, note, "restore")


def _about_entry(entry: BoundEntry) -> tuple[str, str]:
    text = f"Memory entry {span(entry.text, 60)} {_finding(entry.source)}"
    if entry.source.status == "STALE":
        text += f" Once it is right, run `wb memory confirm {entry.id}`."
    elif entry.source.status == "MISSING":
        text += f" Bind it to another file, or run `wb memory unbind {entry.id}`."
    return text, command_line("memory", "entries", entry.target)


def _about_note(env: Env, note: StoredNote) -> tuple[str, str]:
    text = f"Note #{note.id} {span(note.fact, 60)} {_finding(note.source)}"
    here = note.source.workspace == chosen_workspace(env, None)
    return text, f"wb fresh check {note.id}" if here else "wb fresh list --all"


def _finding(source: Source) -> str:
    return f"is {source.status} ({span(source.path, 80)}: {source.reason})."

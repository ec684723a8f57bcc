"""What freshness tells the overview, the digest, the doctor and a bare `undo`."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from ..core.env import Env
from ..core.models import moment
from ..core.named_values import read_value
from ..core.phrasing import plural, span
from ..core.reports import Attention, Check, News, Notice
from ..core.steps import Advice, advice, step
from ..host.caller import remote_backend
from .bindings import BoundEntry, load_bound
from .listing import note_step
from .notes import LAST_STEP, NoteOrEntry, StoredNote, checked, load_notes, note_counts
from .sources.check import Source, remote_error
from .sources.workspaces import chosen_workspace

FEATURE = "freshness"
# More outdated notes than this become one item, so that switching branches doesn't flood the overview.
NAMED_NOTES = 3
SEE_ALL = step("See", "fresh list", all=True)
OPPOSITES = {"added": "forget", "restored": "forget", "forgot": "restore"}
_item = partial(Attention, feature=FEATURE)


def summary(env: Env) -> str:
    notes, entries = _check_all(env)
    text = (
        ", ".join([plural(len(notes), "note"), *(_not_fresh(notes) or ["all FRESH"])])
        if notes
        else "no notes"
    )
    bound = [plural(len(entries), "bound entry", "bound entries"), *_not_fresh(entries)]
    return f"{text}; {', '.join(bound)}" if entries else text


def attention(env: Env) -> list[Attention]:
    notes, entries = _check_all(env)
    items = [
        _item(
            kind="entry_outdated",
            urgency=70,
            ref=entry.id,
            is_finding=_are_findings(entry),
            **_about_entry(entry),
        )
        for entry in entries
        if entry.source.is_outdated
    ]
    items += notices(env)
    outdated = [note for note in notes if note.source.is_outdated]
    if len(outdated) <= NAMED_NOTES:
        return items + [
            _item(
                kind="note_outdated",
                urgency=45,
                ref=str(note.id),
                is_finding=_are_findings(note),
                **_about_note(env, note),
            )
            for note in outdated
        ]
    text = f"{plural(len(outdated), 'note')} may no longer hold: {', '.join(_not_fresh(outdated))}."
    return [
        *items,
        _item(
            kind="notes_outdated", urgency=45, text=text, steps=[SEE_ALL], is_finding=_are_findings(*outdated)
        ),
    ]


def notices(env: Env) -> list[Attention]:
    return [
        _item(
            kind="note_forgotten",
            urgency=40,
            ref=str(note.id),
            covers=[f"forgot {note.id} {note.forgotten_at}"],
            notice=Notice(quotes=(note.fact,)),
            **_about_forgotten(env, note),
        )
        for note in _user_notes_agent_forgot(env)
    ]


def news(env: Env, since: float) -> list[News]:
    notes, entries = _check_all(env)
    found = [(entry.source.changed_at, _about_entry(entry)) for entry in entries if entry.source.is_outdated]
    found += [(note.source.changed_at, _about_note(env, note)) for note in notes if note.source.is_outdated]
    found += [(note.forgotten_at or 0, _about_forgotten(env, note)) for note in _user_notes_agent_forgot(env)]
    return [News(feature=FEATURE, at=moment(at), **about) for at, about in found if at > since]


def checks(env: Env) -> list[Check]:
    check = partial(Check, name="Freshness sources")
    if backend := remote_backend():
        error = remote_error(backend)
        return [check(status="note", detail=f"Every note is UNKNOWN: {error}.", fix=advice(error.remedy))]
    fix = advice("Forget some, or raise the setting `freshness_max_notes`.")
    return [
        check(status="note", detail=f"{span(path)} has as many notes as a workspace may hold.", fix=fix)
        for path, count in note_counts(env).items()
        if count >= env.settings.freshness_max_notes
    ] or [check(status="ok", detail="The agent's files are on this machine, and can be checked.")]


def pulse(env: Env) -> object:
    notes, entries = _check_all(env)
    sources = [note.source for note in notes] + [entry.source for entry in entries]
    states = [(s.id, s.revision, s.status, s.reason, s.line, s.end_line, s.updates) for s in sources]
    return states, [entry.id for entry in entries], env.db.value("SELECT count(forgotten_at) FROM notes")


def last_step(env: Env) -> tuple[float, Advice] | None:
    """When the user last changed a note, and the step that takes that back, if one still does."""
    if not (recorded := read_value(env.db, LAST_STEP)):
        return None
    at, action, note_id, earlier = json.loads(recorded)
    steps = []
    for note in load_notes(env, id=note_id, forgotten=action == "forgot"):
        if earlier:
            steps.append(note_step(env, note, "edit", earlier[0], file=earlier[1]))
        elif action in OPPOSITES:
            steps.append(note_step(env, note, OPPOSITES[action]))
    return at, advice(f"Your last step {action} note {note_id}.", *steps)


def _check_all(env: Env) -> tuple[list[StoredNote], list[BoundEntry]]:
    return checked(env, load_notes(env), load_bound(env))


def _are_findings(*outdated: NoteOrEntry) -> bool:
    return all(each.source.status != "UNKNOWN" for each in outdated)


def _not_fresh(sourced: Sequence[NoteOrEntry]) -> list[str]:
    counts = Counter(each.source.status for each in sourced)
    return [f"{count} {status}" for status, count in counts.items() if status != "FRESH"]


def _user_notes_agent_forgot(env: Env) -> list[StoredNote]:
    """The user's notes that the agent forgot. Forgetting its own notes is routine, and isn't reported."""
    return [
        note
        for note in load_notes(env, forgotten=True)
        if (note.author, note.forgotten_by) == ("user", "agent")
        and not load_notes(env, identity=note.identity)
    ]


def _about_forgotten(env: Env, note: StoredNote) -> dict[str, Any]:
    restore = note_step(env, note, "restore", lead="Bring it back with")
    return {"text": f"The agent forgot note #{note.id} {span(note.fact, 60)}.", "steps": [restore]}


def _about_entry(entry: BoundEntry) -> dict[str, Any]:
    text = f"Memory entry {span(entry.text, 60)} {_finding(entry.source)}"
    steps = [step("See", "memory entries", entry.target)]
    if entry.source.status == "STALE":
        text += " Once it is right, confirm it."
        steps.insert(0, step("Run", "memory confirm", entry.id))
    elif entry.source.status == "MISSING":
        text += " Bind it to another file, or unbind it."
        steps.insert(0, step("To unbind it, run", "memory unbind", entry.id))
    return {"text": text, "steps": steps}


def _about_note(env: Env, note: StoredNote) -> dict[str, Any]:
    here = note.source.workspace == chosen_workspace(env, None)
    see = step("See", "fresh check", note.id) if here else SEE_ALL
    return {"text": f"Note #{note.id} {span(note.fact, 60)} {_finding(note.source)}", "steps": [see]}


def _finding(source: Source) -> str:
    return f"is {source.status} ({span(source.path, 80)}: {source.reason})."

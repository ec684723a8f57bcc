"""A text that Hermes' scan keeps out of the prompt, or wouldn't let the agent save."""

import unicodedata
from collections.abc import Iterator
from functools import partial

from ...core.phrasing import span
from ...core.steps import step
from ...host import memory
from ...host.kept_texts import blocked_characters, soul_refusal
from ...host.secrets import secrets_in
from ...text.likeness import says_all_of
from ..examination import Edit, Examination, Fix, Kind, Problem, local_date, shown_part, spelled
from ..refusals import REFUSAL_SECONDS
from ..subjects import Subject

KINDS: tuple[Kind, ...] = ("blocked",)


def find(exam: Examination) -> Iterator[Problem]:
    for subject in exam.of("entry", "soul"):
        is_entry, text = subject.type == "entry", subject.text
        scan = memory.scan if is_entry else soul_refusal
        if not (refusal := scan(text)):
            continue
        evidence = f"Hermes keeps {'it' if is_entry else 'the whole file'} out of the prompt"
        characters = blocked_characters(text)
        if characters and not scan(_without_characters(characters, text)):
            fix = Fix("take that character out", [Edit(subject, partial(_without_characters, characters))])
            fix.why_final = "Hermes won't store that character again" if is_entry else None
            shown = shown_part(subject.type, text, text.index(characters[0]))
            yield Problem(
                "blocked",
                subject,
                shown,
                f"{evidence}, for {_code_points(characters)}.",
                subject.name,
                fix=fix,
            )
        else:
            shown = shown_part(subject.type, text, 0)
            yield Problem(
                "blocked", subject, shown, f"{evidence}. It says: {span(refusal, 300)}", subject.name
            )
    yield from _refused_saves(exam)


def _refused_saves(exam: Examination) -> Iterator[Problem]:
    # Hide refused saves from guests and the model: they can come from anyone's chat.
    if exam.env.hides_texts:
        return
    sql = "SELECT target, text, is_addition, at FROM checkup_refusals WHERE at > ?"
    for target, text, is_addition, at in exam.env.db.query(sql, exam.now - REFUSAL_SECONDS):
        cleaned = _without_characters(characters := blocked_characters(text), text)
        stored = exam.met_before.get(key := f"stored {memory.entry_id(target, text)}") or any(
            says_all_of(entry.text, cleaned) for entry in exam.of("entry")
        )
        if stored:
            # Remember that it was saved, so that it isn't offered again after the user removes it.
            exam.first_met(key)
        elif characters and not memory.scan(cleaned):
            subject = Subject("entry", memory.entry_id(target, text), text.__str__, target=target)
            can_add = is_addition and not secrets_in(text)
            yield Problem(
                "blocked",
                subject,
                text,
                f"Hermes refused to save it on {spelled(local_date(at))}, for {_code_points(characters)}.",
                subject.name,
                fix=Fix("save it without that character", adds=[(target, cleaned)]) if can_add else None,
                steps=[step("For what is stored, see", "memory entries", target)],
            )


def _without_characters(characters: list[str], text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, characters)))


def _code_points(characters: list[str]) -> str:
    names = (f"U+{ord(char):04X} ({unicodedata.name(char, 'unnamed').lower()})" for char in characters)
    return f"the invisible character{'s' * (len(characters) > 1)} {', '.join(names)}"

"""Merge conflict markers, truncated text or tool output stored in place of a fact."""

import json
import re
from collections.abc import Iterator

from ...host.memory import DELIMITER, FILE_NAMES, TARGETS, separator_warning
from ..examination import Edit, Examination, Fix, Kind, Problem
from ..subjects import Subject

KINDS: tuple[Kind, ...] = ("damaged",)
OURS, THEIRS = re.compile(r"^<{7} .*", re.MULTILINE), re.compile(r"^>{7} .*", re.MULTILINE)
MARKER = re.compile(r"^(?:[<>|]{7}(?: .*)?|={7})$", re.MULTILINE)
# The common ancestor's section, which git adds in the diff3 conflict style.
ANCESTOR = re.compile(r"^\|{7}.*\n(?:(?![=|]{7}).*\n)*(?=={7}$)", re.MULTILINE)
FENCED = re.compile(r"^[ \t]*```.*?^[ \t]*```", re.MULTILINE | re.DOTALL)
CUT = re.compile(r"(?i)(?:\[(?:\.\.\.|…)? ?(?:output )?truncated[^\]]{0,40}\](?:\.\.\.)?|[,，、(（])$")
TOOL_OUTPUT = re.compile(r"Traceback \(most recent call last\):\n|<tool_(?:call|response|result)>")
RESULT_KEYS = {"success", "exit_code", "output", "error", "total_lines"}


def find(exam: Examination) -> Iterator[Problem]:
    for target in TARGETS:
        entries = [entry for entry in exam.of("entry") if entry.target == target]
        is_conflicted = conflict_in("\n".join(entry.text for entry in entries))
        for entry in entries:
            if is_conflicted and MARKER.search(entry.text):
                evidence = f"A merge left its conflict markers in {FILE_NAMES[target]}."
                fix = Fix(
                    "take out the markers, and keep both sides' entries", [Edit(entry, _keep_both_sides)]
                )
                yield Problem("damaged", entry, entry.text, evidence, target, fix=fix)
            elif problem := _damage_in(entry):
                yield problem
    for subject in exam.of("soul", "skill"):
        if marker := exam.read(subject, conflict_in):
            yield Problem(
                "damaged", subject, marker, "A merge left its conflict markers in it.", subject.name
            )


def conflict_in(text: str) -> str | None:
    """The first merge conflict marker, ignoring examples in fenced code blocks."""
    if "<<<<<<< " not in text:
        return None
    opening = OURS.search(text := FENCED.sub("", text))
    return opening[0] if opening and THEIRS.search(text, opening.end()) else None


def _keep_both_sides(text: str) -> str:
    return DELIMITER.join(part.strip("§\n") for part in MARKER.split(ANCESTOR.sub("", text)))


def _damage_in(entry: Subject) -> Problem | None:
    fix = None
    if _is_tool_result(entry.text):
        evidence, fix = "It is a tool's output, not a fact.", Fix("remove it", [Edit(entry, lambda _: "")])
    elif TOOL_OUTPUT.match(entry.text):
        evidence = "It starts with a tool's output, not with a fact."
    elif CUT.search(entry.text[-80:]):
        evidence = "It breaks off before its end."
    elif not (evidence := separator_warning(entry.text) or ""):
        return None
    return Problem("damaged", entry, entry.text, evidence, entry.name, fix=fix)


def _is_tool_result(text: str) -> bool:
    try:
        return text.startswith("{") and not RESULT_KEYS.isdisjoint(json.loads(text))
    except (ValueError, RecursionError):
        return False

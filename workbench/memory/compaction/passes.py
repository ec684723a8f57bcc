"""Up to three passes with the model, each answer checked here.

The first answer within its budget becomes the preview, and each retry starts from the shortest so far.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ...core.errors import WorkbenchError
from ...core.phrasing import span, valid_unicode
from ...core.steps import step
from ...host import memory
from ...host.llm import ModelAnswer, Question
from ...host.memory import Target, size_of
from .prompt import Pass, question

# (Hard limit, target) for each pass, in percent of the source. Rewording can meet these; lower loses facts.
THOROUGH_PERCENTS = ((80, 75), (80, 70), (80, 60))
# With `--free` the limit is fixed, and each pass asks for this multiple of the requested saving.
GENTLE_MARGINS = (1.2, 1.5, 2.0)
MAX_PASSES = len(THOROUGH_PERCENTS)
CHARACTERS_PER_THEME = 250
MIN_THEMES = 3


@dataclass(frozen=True)
class Outcome:
    """The proposed entries, or else the reason for no change."""

    entries: list[str] = field(default_factory=list)
    reason: str | None = None


@dataclass(frozen=True)
class Judgement:
    # A well-formed list, within the budget or not.
    candidate: list[str] = field(default_factory=list)
    # Why the answer is turned down, in our own words.
    complaint: str | None = None
    # The answer was malformed. Repeated, that fails the compaction; being too long only means no change.
    violation: bool = False
    declined: bool = False


def compact(
    target: Target,
    source: list[str],
    kept: list[str],
    free: int | None,
    ask: Callable[[Pass, Question], ModelAnswer],
) -> Outcome:
    """Shorten `source`. The `kept` entries stay beside it, so an answer's copy of one doesn't count."""
    shortest, complaint = source, None
    violations = []
    for attempt in _plan(source, free, memory.limit_of(target)):
        answer = ask(attempt, question(target, attempt, shortest, complaint))
        judgement = _judge(answer.parsed, attempt, shortest, kept)
        complaint = judgement.complaint
        if complaint is None:
            return Outcome(judgement.candidate)
        if judgement.violation:
            said = f" ({span(answer.text, 160)})" if answer.parsed is None and answer.text else ""
            violations.append(complaint + said)
        if judgement.candidate:
            shortest = min(shortest, judgement.candidate, key=size_of)
    if len(violations) > 1 and not judgement.declined:
        raise WorkbenchError(
            "invalid",
            f"The model's answer could not be used in {len(violations)} of {MAX_PASSES} passes: "
            f"{violations[-1]}. Memory is untouched.",
            step("Try again, or choose another model with", "hermes model"),
        )
    return Outcome(reason=_reason(answer.parsed, attempt, source, shortest))


def _plan(source: list[str], free: int | None, limit: int) -> list[Pass]:
    size = size_of(source)
    if free:
        sizes = [(size - free, max(size - round(free * by), (size - free) // 2)) for by in GENTLE_MARGINS]
        max_entries = len(source)
    else:
        # Base the target on the store's limit if the source exceeds it: Hermes won't store a result over the
        # limit.
        full = min(size, limit)
        sizes = [(size * budget // 100, full * aim // 100) for budget, aim in THOROUGH_PERCENTS]
        max_entries = max(MIN_THEMES, math.ceil(size / CHARACTERS_PER_THEME))
    return [
        Pass(number, budget, aim, max_entries, is_last=number == MAX_PASSES, gentle=bool(free))
        for number, (budget, aim) in enumerate(sizes, 1)
    ]


def _judge(parsed: object, attempt: Pass, shown: list[str], kept: list[str]) -> Judgement:
    fields = parsed if isinstance(parsed, dict) else {}
    # Accept a whole list too, which a model may send even when asked only for changes.
    texts = (
        _changed(shown, fields["changes"])
        if attempt.gentle and "changes" in fields
        else fields.get("entries")
    )
    if fields.get("cannot_compact") is True or (
        texts == [] and (fields.get("reason") or not attempt.is_last)
    ):
        return Judgement(complaint="only the last pass may decline", declined=True)
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        wanted = "changes, each with an entry's number and a text" if attempt.gentle else "entries"
        return Judgement(complaint=f"it was not a JSON object with a list of {wanted}", violation=True)
    try:
        entries = [entry for entry in cleaned(texts) if entry not in kept]
    except WorkbenchError:
        return Judgement(complaint="an entry held a separator line or was not text", violation=True)
    size = size_of(entries)
    too_long = f"it took {size} characters" if size > attempt.budget else None
    if too_long and size >= size_of(shown):
        return Judgement(complaint="it cut nothing" if attempt.gentle else too_long)
    if too_long and attempt.gentle:
        too_long = "its changes are made below, but cut too little"
    if not 0 < len(entries) <= attempt.max_entries:
        complaint = f"it had {len(entries)} entries, where 1 to {attempt.max_entries} are allowed"
        return Judgement(complaint=complaint, violation=True)
    if any(map(memory.scan, entries)):
        return Judgement(complaint="Hermes' content scan refuses one of its entries", violation=True)
    return Judgement(entries, too_long)


def _changed(entries: list[str], changes: object) -> list[Any] | None:
    """The entries with the changes made; None if one of those names no entry."""
    if isinstance(changes, dict):
        changes = [{"number": number, "text": text} for number, text in changes.items()]
    if not isinstance(changes, list):
        return None
    texts = {str(number): text for number, text in enumerate(entries, 1)}
    for change in changes:
        if not isinstance(change, dict) or str(change.get("number")) not in texts or "text" not in change:
            return None
        texts[str(change["number"])] = change["text"] or ""
    return list(texts.values())


def cleaned(texts: list[str]) -> list[str]:
    """The texts as a store would hold them, without blank ones and repeats."""
    if any(sign == "\0" or "\ud800" <= sign <= "\udfff" for sign in set("".join(texts))):
        raise WorkbenchError("invalid", "An entry holds a character that is not text. Take it out.")
    return list(dict.fromkeys(memory.clean_entry(text) for text in texts if text.strip()))


def _reason(parsed: object, attempt: Pass, source: list[str], shortest: list[str]) -> str:
    given = parsed.get("reason") if isinstance(parsed, dict) else None
    if isinstance(given, str) and given.strip():
        return f"The model can't compact this further: {span(valid_unicode(given), 500)}"
    if shortest is source:
        return f"The model found no shorter version in {MAX_PASSES} passes."
    return (
        f"The model's shortest version took {size_of(shortest):,} of {size_of(source):,} characters, "
        f"and the budget was {attempt.budget:,}."
    )

"""The model's findings from the last `--deep`, for texts that haven't changed since."""

from collections.abc import Iterator

from ...core.moments import DAY_SECONDS
from ...core.phrasing import span
from .. import claims
from ..claims import Claim, Passage
from ..examination import Examination, Fix, Problem, removing_clause, sentence
from ..readers.clauses import Parts

KINDS = claims.KINDS
PASSING_SECONDS = 30 * DAY_SECONDS
VERDICTS = {
    "contradiction": "the model finds that they disagree",
    "duplicate": "the model finds that this one adds nothing",
    "passing": "the model takes it for a state of the moment",
    "expired": "the model finds that its time is over",
}


def find(exam: Examination) -> Iterator[Problem]:
    rows = exam.env.db.query("SELECT kind, subject, other, quote, reason FROM checkup_claims ORDER BY id")
    present = {passage.key: passage for passage in claims.passages(exam)} if rows else {}
    # A pair that the model names both ways round is one finding.
    unique = {
        (row[0], frozenset(row[1:3]), row[2] is None and row[3]): Claim._make(row) for row in reversed(rows)
    }
    for claim in reversed(unique.values()):
        if claim.subject in present and (not claim.other or claim.other in present):
            yield _problem(exam, claim, present[claim.subject], present.get(claim.other or ""))


def _problem(exam: Examination, claim: Claim, passage: Passage, other: Passage | None) -> Problem:
    start = passage.text.find(claim.quote)
    end = start + len(claim.quote)
    if claim.kind == "contradiction" and other and _is_older(other, passage):
        # Report the older text. The model quoted the newer one, so the wrong clause is unknown unless the
        # older text has only one sentence.
        passage, other = other, passage
        start, end = (0, len(passage.text)) if len(Parts(passage.text)) == 1 else (-1, 0)
    subject = passage.subject
    dates = exam.when_saved(subject) + (f", the other {exam.when_saved(other.subject)}" if other else "")
    verdict = VERDICTS[claim.kind] + (f": {span(claim.reason.rstrip('.'))}" if claim.reason else "")
    return Problem(
        claim.kind,
        subject,
        passage.text,
        sentence(f"{dates}; {verdict}"),
        " ".join(sorted([claim.subject, claim.other or ""])),
        other and other.text,
        _fix(claim, passage, other, start, end) if start >= 0 else None,
        due=subject.saved_at + PASSING_SECONDS if claim.kind == "passing" and subject.saved_at else 0,
        is_judged=True,
        at_fault=[passage.text[start:end]] if start >= 0 else [],
        other_subject=other.subject if other else None,
    )


def _is_older(one: Passage, other: Passage) -> bool:
    """Go by the dates in history: the order in the file and the model's opinion are unreliable."""
    return (one.subject.saved_at or 0) < (other.subject.saved_at or 0)


def _fix(claim: Claim, passage: Passage, other: Passage | None, start: int, end: int) -> Fix | None:
    if claim.kind == "contradiction" and not (other and other.subject.saved_at and _is_older(passage, other)):
        return None
    if (fix := removing_clause(passage.subject, start, end)) and other:
        fix.does += f", and keep the {'newer' if claim.kind == 'contradiction' else 'other'} one"
        fix.relies_on = other.subject
    return fix

"""The checkup as people read it."""

from collections.abc import Callable

from ..core.output import Output
from ..core.phrasing import plural
from ..core.steps import step
from ..history.views import show_outcome
from ..history.wording import joined
from .models import Checkup, Coverage, Deep, Finding, FindingSubject, Fixed

NOUNS = {
    "entry": ("entry", "entries"),
    "skill": ("skill",),
    "job": ("job",),
    "note": ("note",),
    "setting": ("setting",),
    "script": ("script",),
}
SHOWN_TEXTS = 5


def show_checkup(result: Checkup, out: Output) -> None:
    out.line(f"{plural(result.total, 'finding')}:" if result.total else "No findings.")
    for finding in result.items:
        out.line()
        _show_finding(finding, out)
    out.next_page(result)
    out.line()
    if sum(bool(finding.fix) for finding in result.items) > 1:
        out.line(f"To see the fixes as one change → {out.step(step('', 'check fix', 'all'))}")
    if result.items:
        out.line(f"If a text is right as it is → {out.step(step('', 'check keep', 'ID'))}")
    out.line(coverage_in_words(result.coverage))
    for line in result.not_checked:
        out.line(line)
    if result.kept:
        out.line(f"Not shown: {plural(result.kept, 'finding')} that you kept.")
    read_at = next(filter(None, (one.read_by_model_at for one in result.coverage)), None)
    if read_at:
        out.line(f"The model read memory and SOUL.md {out.ago(read_at)}.")
    show_deep(result.deep, out)


def show_deep(deep: Deep, out: Output) -> None:
    if deep.state == "running":
        again, cancel = (out.step(step("", command)) for command in ("check", "check cancel"))
        out.line(f"The model is still reading. For its findings → {again}. To stop it → {cancel}")
        return
    if deep.advice:
        failed = "failed" if deep.state == "failed" else "partly failed"
        out.line(f"The model's part {failed}. {out.advice(deep.advice)}")
    if deep.tokens and deep.state != "done":
        out.line(
            "Contradictions, reworded repeats and passing states take a model to find, in one call of about "
            f"{plural(deep.tokens, 'token')} → {out.step(step('', 'check', deep=True))}"
        )


def coverage_in_words(coverage: list[Coverage]) -> str:
    there = [one for one in coverage if one.total]
    if not there:
        return "There was nothing to check."
    names = ["SOUL.md" if one.type == "soul" else plural(one.total, *NOUNS[one.type]) for one in there]
    checked = sum(one.checked for one in there)
    verified = f"{checked or 'none'} of them had a path, a day, a skill or a source to verify"
    return f"Looked at {joined(names)}; {verified}."


def title_of(subject: FindingSubject, code: Callable[[str], str]) -> str:
    return subject.name if subject.type == "soul" else f"{subject.type} {code(subject.name)}"


def show_fixed(result: Fixed, out: Output) -> None:
    if result.items:
        out.line("This would:" if result.confirm else "Fixed:")
    for finding in result.items:
        out.line(
            f"- {out.code(finding.id)} {finding.kind}, {title_of(finding.subject, out.code)}: {finding.fix}"
        )
    if result.diff:
        out.block(result.diff, "diff")
    if lost := [out.code(one.text) for one in result.lost if one.certain and result.confirm]:
        out.line(f"Memory would no longer have: {', '.join(lost)}")
    if result.diff and result.confirm and any(finding.kind == "expired" for finding in result.items):
        out.line("Read what stays: it may have depended on the clause that goes.")
    show_outcome(result, out)
    out.confirm(result.confirm)


def _show_finding(finding: Finding, out: Output) -> None:
    limit = 200 if out.chat else None
    out.line(f"{out.code(finding.id)} {finding.kind}. {finding.evidence}")
    for one in [finding, *finding.also][:SHOWN_TEXTS]:
        out.line(f"- {title_of(one.subject, out.code)}: {out.code(one.text, limit)}")
    if (more := len(finding.also) + 1 - SHOWN_TEXTS) > 0:
        out.line(f"- and {more:,} more")
    if finding.other and finding.subject.type != "skill":
        out.line(f"- the other: {out.code(finding.other, limit)}")
    if finding.fix:
        out.line(f"  To {finding.fix} → {out.step(finding.steps[0])}")
    elif len(finding.steps) > 1:
        out.line(f"  {finding.steps[0].lead} {out.step(finding.steps[0])}")
    else:
        out.line("  Change it in an editor.")

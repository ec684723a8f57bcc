"""What the checkup tells the overview and the digest."""

from typing import Any

from ..core.env import Env
from ..core.features import CHECKUP
from ..core.models import moment
from ..core.named_values import read_value
from ..core.phrasing import plural, span
from ..core.reports import Attention, Check, News, seen_items
from ..core.steps import step
from .deep import LAST_CALL
from .findings import Group, Report, examine
from .keeping import last_step as last_step
from .listing import coverage_of
from .notices import notices as notices
from .views import coverage_in_words, title_of

NAMED = 5
# Ranks findings above every overview item except a failure of Workbench or of a store.
URGENCY = 94
SEE = step("See", "check")


class LatestCoverage:
    """The coverage of the checkup that the overview or the digest has just made."""

    coverage: str | None = None


def summary(env: Env) -> str:
    return ""


def attention(env: Env) -> list[Attention]:
    report, seen = _examine(env), seen_items(env)
    groups = [
        group for group in _reportable_groups(report) if not seen.issuperset(_dismissal_keys(group) or [""])
    ]
    items = [
        Attention(
            kind="finding",
            is_finding=True,
            feature=CHECKUP.name,
            urgency=URGENCY,
            ref=group.id,
            covers=_dismissal_keys(group),
            **_text_and_steps(group),
        )
        for group in groups[:NAMED]
    ]
    if rest := groups[NAMED:]:
        text, covers = (
            plural(len(rest), "more finding"),
            [key for group in rest for key in _dismissal_keys(group)],
        )
        items.append(
            Attention(
                kind="findings",
                is_finding=True,
                feature=CHECKUP.name,
                urgency=URGENCY,
                text=text,
                steps=[SEE],
                covers=covers,
            )
        )
    return items


def news(env: Env, since: float) -> list[News]:
    new = [group for group in _reportable_groups(_examine(env)) if group.found_at > since]
    items = [
        News(feature=CHECKUP.name, at=moment(group.found_at), **_text_and_steps(group))
        for group in new[:NAMED]
    ]
    if rest := new[NAMED:]:
        at = moment(max(group.found_at for group in rest))
        items.append(News(feature=CHECKUP.name, at=at, text=plural(len(rest), "more finding"), steps=[SEE]))
    return items


def coverage(env: Env) -> str | None:
    """Ask this after `attention` or `news`."""
    latest = env.profile.local(LatestCoverage)
    said, latest.coverage = latest.coverage, None
    return said


def checks(env: Env) -> list[Check]:
    return []


def pulse(env: Env) -> object:
    return read_value(env.db, LAST_CALL), env.db.value("SELECT count(*) FROM checkup_kept")


def _examine(env: Env) -> Report:
    report = examine(env)
    exam = report.exam
    found = [f"The checkup has {plural(len(report.groups), 'finding')} in all."] if report.groups else []
    sentences = [coverage_in_words(coverage_of(report)), *exam.failures, *exam.skipped, *found]
    env.profile.local(LatestCoverage).coverage = " ".join(sentences)
    return report


def _reportable_groups(report: Report) -> list[Group]:
    return [group for group in report.groups if not group.first.is_about_source]


def _dismissal_keys(group: Group) -> list[str]:
    """The keys by which `wb seen` dismisses the finding. A secret has none: it must be fixed or kept."""
    return [] if group.first.kind == "secret" else [f"finding {group.id} {group.found_at}"]


def _text_and_steps(group: Group) -> dict[str, Any]:
    finding = group.described()
    what = (
        f"entry {span(finding.text, 60)}"
        if finding.subject.type == "entry"
        else title_of(finding.subject, span)
    )
    more = f" and {len(finding.also):,} more" if finding.also else ""
    return {
        "text": f"{finding.kind.capitalize()}, {what}{more}. {finding.evidence}",
        "steps": [finding.steps[0] if finding.fix else SEE],
    }

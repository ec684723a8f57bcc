"""The checkup after installing, summed up without any stored text."""

from collections import Counter

from ..core.env import Env
from ..core.phrasing import plural
from .findings import examine
from .listing import coverage_of
from .views import coverage_in_words


def first_checkup(env: Env) -> str:
    report = examine(env)
    coverage = coverage_of(report)
    if not any(one.total for one in coverage):
        return "The first checkup had nothing to look at yet."
    kinds = ", ".join(
        f"{count:,} {kind}" for kind, count in Counter(one.first.kind for one in report.groups).items()
    )
    found = f"{plural(len(report.groups), 'finding')} ({kinds})" if kinds else "no findings"
    failed = " Some checks failed." * bool(report.exam.failures)
    return f"The first checkup had {found}. {coverage_in_words(coverage)}{failed}"

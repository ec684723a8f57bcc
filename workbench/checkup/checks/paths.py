"""A file or folder that a text names, and that is no longer there."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from ...core.files import expanded
from ...core.moments import DAY_SECONDS
from ...core.phrasing import first_few, printable, span
from ...host.caller import terminal_elsewhere
from ..examination import (
    MOST_IN_A_TEXT,
    Examination,
    Kind,
    Problem,
    local_date,
    sentence,
    shown_part,
    spelled,
)
from ..readers.paths import Lookup, Mention, look_up, mentions
from ..subjects import Subject

KINDS: tuple[Kind, ...] = ("gone",)
# Outside entries and notes, a path that was never seen is reported only if it is a script. Other files may be
# outputs of the instructions, or exist only on another set-up.
SCRIPT = re.compile(r"\.(?:sh|bash|zsh|py|js|mjs|ts|rb|pl|ps1)$")
# Never reported: temporary files, and Hermes' own code, whose location depends on how it was installed.
TRANSIENT = re.compile(r"\.(?:log|lock|pid|tmp|sock|bak)$|/\.?(?:cache|te?mp|Trash|hermes-agent)(?:/|$)")


def find(exam: Examination) -> Iterator[Problem]:
    disk = Disk(exam)
    if backend := terminal_elsewhere():
        exam.skipped.append(f"Paths are not checked, as the agent's terminal is {span(backend, 40)}.")
    problems: list[Problem] = []
    for subject in exam.subjects:
        if not backend and (rows := exam.read(subject, paths_in)):
            problems += disk.examine(subject, [(Mention(*row[:4]), row[4]) for row in rows])
        if subject.type == "job":
            problems += disk.examine_job(subject, is_local=not backend)
    disk.save()
    return _joined_by_skill(problems)


def _joined_by_skill(problems: list[Problem]) -> Iterator[Problem]:
    """Merge a skill's missing paths into one finding, except those that other texts also name."""
    namers: defaultdict[str, set[Subject]] = defaultdict(set)
    for problem in problems:
        namers[problem.cause].add(problem.subject)
    alone: defaultdict[Subject, dict[str, Problem]] = defaultdict(dict)
    for problem in problems:
        if problem.subject.type == "skill" and len(namers[problem.cause]) == 1:
            alone[problem.subject].setdefault(problem.cause, problem)
        else:
            yield problem
    for first, *others in (by_cause.values() for by_cause in alone.values()):
        if not others:
            yield first
        else:
            also = first_few([one.cause for one in others], 5)
            causes = "\n".join(one.cause for one in (first, *others))
            yield replace(first, evidence=f"{first.evidence} Also missing: {also}.", cause=causes)


def paths_in(text: str) -> list[tuple[int, str, str, bool, str]]:
    """Each mention, with its line."""
    named = islice(mentions(text, expanded("~")), MOST_IN_A_TEXT)
    return [(*mention, shown_part("skill", text, mention.start)) for mention in named]


class Disk:
    def __init__(self, exam: Examination) -> None:
        self._exam, self._home, self._user_home = exam, str(exam.env.home), expanded("~")
        self._seen = {row[0]: row[1] for row in exam.env.db.query("SELECT path, seen_at FROM checkup_paths")}
        self._there: set[str] = set()

    def examine(self, subject: Subject, named: list[tuple[Mention, str]]) -> Iterator[Problem]:
        # If one mention explains why a path may be absent ("create it", "on the server"), that covers all.
        lookups = [(mention, line, found) for mention, line in named if (found := self._look_up(mention))]
        doubted = {found.missing for mention, _, found in lookups if mention.is_doubtful}
        for _, line, (path, missing) in lookups:
            if not missing:
                self._there.add(path)
                self._exam.checked.add(subject)
                continue
            seen_at = self._last_seen(subject, path)
            is_needed = subject.type in ("entry", "note") or SCRIPT.search(path)
            if not TRANSIENT.search(path.removeprefix(self._user_home).removeprefix(self._home)) and (
                seen_at or (is_needed and missing not in doubted)
            ):
                text = subject.text if subject.type in ("entry", "note") else line
                yield self._missing_path_problem(subject, text, Lookup(path, missing), seen_at)

    def examine_job(self, job: Subject, *, is_local: bool) -> Iterator[Problem]:
        """Hermes runs a job's script on this machine, wherever the terminal is."""
        for field in ("script", "monitor_script", *["workdir"] * is_local):
            if isinstance(named := job.facts.get(field), str) and named.strip():
                self._exam.checked.add(job)
                path = os.path.join(self._home, "scripts", os.path.expanduser(named.strip()))  # noqa: PTH111, PTH118
                with suppress(OSError, ValueError, RuntimeError):
                    if field == "workdir" and not Path(named).expanduser().is_absolute():
                        # A relative path can't be checked. A Windows path in a shared home also looks
                        # relative.
                        continue
                    if os.path.lexists(path):
                        self._there.add(path)
                    elif missing := look_up("/", path).missing:
                        yield self._missing_path_problem(
                            job, f"{field}: {named}", Lookup(path, missing), self._seen.get(path)
                        )

    def save(self) -> None:
        now = self._exam.now
        due = (
            path
            for path in self._there
            if local_date(self._seen.get(path, 2 * DAY_SECONDS)) != local_date(now)
        )
        if rows := [(path, now) for path in due if printable(path) == path]:
            with self._exam.env.db.transaction():
                self._exam.env.db.execute_many("INSERT OR REPLACE INTO checkup_paths VALUES (?, ?)", rows)

    def _look_up(self, mention: Mention) -> Lookup | None:
        """Look for the path on disk. None if a folder can't be read or the path is invalid."""
        folder = self._home if "HERMES" in mention.base else self._user_home if mention.base else "/"
        places = [(folder, mention.rest)]
        if folder == self._user_home:
            # The agent writes `~/.hermes` even if its home is elsewhere, and a profile can have its own `~`.
            if mention.rest.startswith("/.hermes"):
                places.insert(0, (self._home, mention.rest.removeprefix("/.hermes")))
            places.append((f"{self._home}/home", mention.rest))
        try:
            found = [look_up(*places[0])]
            found += (look_up(*place) for place in places[1:] if found[0].missing)
        except (OSError, ValueError):
            return None
        return next((one for one in found if not one.missing), found[0])

    def _last_seen(self, subject: Subject, path: str) -> float | None:
        """When the path last existed. None if the text was saved later: it may describe the removal."""
        seen_at = self._seen.get(path)
        is_older = seen_at and subject.saved_at and local_date(subject.saved_at) > local_date(seen_at)
        return None if is_older else seen_at

    def _missing_path_problem(
        self, subject: Subject, text: str, found: Lookup, seen_at: float | None
    ) -> Problem:
        self._exam.checked.add(subject)
        missing = found.missing or found.path
        evidence = f"{'' if missing == found.path else 'the folder '}{_display_path(missing)} "
        evidence += (
            f"is gone, and was last seen on {spelled(local_date(seen_at))}" if seen_at else "isn't there"
        )
        if subject.saved_at:
            evidence = f"{self._exam.when_saved(subject)}; {evidence}"
        # Find the spelling that the text uses: the full path, the one with `~`, or only the last name.
        written = [missing, f"~{missing.removeprefix(expanded('~'))}", missing.rpartition(os.sep)[2]]
        at_fault = [one for one in written if one in text][:1]
        return Problem(
            "gone",
            subject,
            text,
            sentence(evidence),
            _display_path(missing),
            missing_path=missing,
            at_fault=at_fault,
        )


def _display_path(path: str) -> str:
    is_in_home = path.startswith(expanded("~") + os.sep)
    return span(f"~{path.removeprefix(expanded('~'))}" if is_in_home else path, 200)

"""`wb skills tidy`: what could go, and why. It asks no model and changes nothing."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from pydantic import Field, computed_field

from ..core.env import Env
from ..core.models import Page, PageArgs, Result
from ..core.moments import DAY_SECONDS
from ..core.output import Output
from ..core.phrasing import duration, plural, span
from ..core.steps import Step, step
from ..host import skill_usage
from ..host.skills import MAIN_FILE, skill_roots
from . import library
from .library import LibrarySkill, unambiguous_path
from .likeness import Originals, WordPairs
from .links import broken, links_in
from .reading import support_files

UNUSED_SECONDS = 30 * DAY_SECONDS
HEADINGS = {
    "duplicate": "Near copies",
    "same_name": "Skills of one name",
    "broken_link": "Links to files that are gone",
    "unused": "Never used",
}


class Finding(Result):
    kind: Literal["duplicate", "same_name", "unused", "broken_link"]
    skills: list[str] = Field(description="Their names; of two, the one to keep comes first.")
    paths: list[str] = Field(description="Their folders, in the same order.")
    reason: str = Field(description="The evidence. Names and paths in it are in code spans.")
    keep: str | None = Field(description="Of a near copy and its original, the one to keep.")
    archive: str | None = Field(description="The skill to archive, where `skills archive` will take it.")
    prompt_tokens: int = Field(description="What acting on it saves on every request.")
    steps: list[Step]

    @computed_field(description="The first step, as it is typed.")  # type: ignore[prop-decorator]
    @property
    def command(self) -> str:
        return self.steps[0].typed()


class Findings(Page[Finding]):
    checked: int = Field(description="How many skills were looked at.")
    prompt_tokens: int = Field(description="What acting on every finding saves, each skill counted once.")


def tidy(env: Env, args: PageArgs) -> Findings:
    """Find near copies, skills of one name, skills never used, and links to files that are gone.

    - `duplicate`: two SKILL.md files share at least 60% of their pairs of neighbouring words. Short skills
      from one template may do that too. The one to keep is pinned or in a cron job, else in the prompt, more
      used, installed, or longer.
    - `same_name`: two folders hold skills of one name, and the agent may load either.
    - `broken_link`: a file under `references/`, `templates/`, `scripts/` or `assets/` isn't there.
    - `unused`: it is over 30 days old, never used, not pinned and in no cron job.
    """
    inspection = Inspection(env)
    findings = [*inspection.copies(), *inspection.namesakes(), *inspection.dead_links(), *inspection.unused()]
    return Findings(
        **args.paged(env, findings),
        checked=len(inspection.skills),
        prompt_tokens=sum({f.paths[-1]: f.prompt_tokens for f in findings if f.prompt_tokens}.values()),
    )


def show_findings(result: Findings, out: Output) -> None:
    checked = plural(result.checked, "skill")
    if not result.total:
        out.line(f"Nothing to tidy in {checked}.")
        return
    saving = f" Acting on all saves about {plural(result.prompt_tokens, 'token')} a request."
    out.line(f"{plural(result.total, 'finding')} in {checked}.{saving * bool(result.prompt_tokens)}")
    for kind, heading in HEADINGS.items():
        if findings := [finding for finding in result.items if finding.kind == kind]:
            out.line()
            out.line(f"{heading}:")
        for finding in findings:
            saves = f"Saves {plural(finding.prompt_tokens, 'token')}" if finding.prompt_tokens else "Next"
            out.line(f"- {finding.reason}")
            out.line(f"  {saves}: {out.step(finding.steps[0])}")
    out.next_page(result)


class Inspection:
    def __init__(self, env: Env) -> None:
        self._env = env
        self._scheduled = skill_usage.scheduled_names()
        # Leave out project skills: they are meant to override the profile's skill of the same name.
        roots = skill_roots()
        skills = (found for found in library.scan(env) if found.place.root in roots)
        # Those most worth keeping come first.
        self.skills = sorted(skills, key=self._keep_priority, reverse=True)
        self._by_name: defaultdict[str, list[LibrarySkill]] = defaultdict(list)
        for found in self.skills:
            self._by_name[found.skill.name].append(found)
        # Skills already in a near-copy finding, which aren't reported as unused too.
        self._paired: set[str] = set()

    def near_copies(self) -> Iterator[tuple[LibrarySkill, LibrarySkill, float]]:
        """The skill to keep, its copy, and their likeness.

        A copy is compared only with skills that stay, so the advice never archives both of a pair.
        """
        originals: Originals[LibrarySkill] = Originals()
        for copy in self.skills:
            word_pairs = WordPairs(copy.text)
            if not (match := originals.nearest(word_pairs)):
                originals.add(copy, word_pairs)
            elif match[0].skill.name != copy.skill.name:
                yield match[0], copy, match[1]

    def copies(self) -> Iterator[Finding]:
        for kept, copy, likeness in self.near_copies():
            self._paired |= {kept.skill.path, copy.skill.path}
            reason = (
                f"{span(copy.skill.name)} ({self._usage_summary(copy)}) is {likeness:.0%} the same as "
                f"{span(kept.skill.name)} ({self._usage_summary(kept)}). Keep {span(kept.skill.name)}."
            )
            if only := _files_only_in(copy, kept):
                reason += f" Only {span(copy.skill.name)} has {_listed(only)}."
            yield self._removal("duplicate", [kept, copy], reason)

    def namesakes(self) -> Iterator[Finding]:
        for name, (first, *others) in self._by_name.items():
            for other in others:
                reason = (
                    f"{span(name)} names both {span(first.skill.path)} and {span(other.skill.path)}. "
                    "They share one usage record, and the agent may load the wrong one. Rename or remove one."
                )
                yield self._removal("same_name", [first, other], reason)

    def dead_links(self) -> Iterator[Finding]:
        for found in self.skills:
            links = broken(found.place.folder, links_in(found.text.body), self._by_name)
            if missing := [link.path for link in links]:
                yield Finding(
                    kind="broken_link",
                    skills=[found.skill.name],
                    paths=[found.skill.path],
                    reason=f"{span(found.skill.name)} points to {_listed(missing)}, which its folder lacks.",
                    keep=None,
                    archive=None,
                    prompt_tokens=0,
                    steps=[step("See", "skills history", self._ref(found))],
                )

    def unused(self) -> Iterator[Finding]:
        for found in sorted(self.skills, key=lambda found: (not found.is_own, found.skill.name)):
            skill = found.skill
            if (
                skill.uses
                or not skill.prompt_tokens
                or self._is_pinned_or_scheduled(found)
                or skill.path in self._paired
            ):
                continue
            if (age := self._age(found)) > UNUSED_SECONDS:
                reason = f"{span(skill.name)} has been here for {duration(age)}, and has never been used."
                yield self._removal("unused", [found], reason)

    def _removal(
        self, kind: Literal["duplicate", "same_name", "unused"], skills: list[LibrarySkill], reason: str
    ) -> Finding:
        """A finding whose last skill could go."""
        skill = skills[-1].skill
        removal_step = self.removal_step(skills[-1])
        return Finding(
            kind=kind,
            skills=[found.skill.name for found in skills],
            paths=[found.skill.path for found in skills],
            reason=reason,
            keep=skills[0].skill.name if kind == "duplicate" else None,
            archive=skill.name if removal_step.command == "skills archive" else None,
            prompt_tokens=skill.prompt_tokens,
            steps=[removal_step],
        )

    def removal_step(self, found: LibrarySkill) -> Step:
        name = found.skill.name
        if self._is_pinned_or_scheduled(found) or len(self._by_name[name]) > 1:
            return step("See", "skills show", self._ref(found))
        return found.hermes_removal_step(self._env.home) or step("Run", "skills archive", name)

    def _ref(self, found: LibrarySkill) -> str:
        return unambiguous_path(found.skill) if len(self._by_name[found.skill.name]) > 1 else found.skill.name

    def _is_pinned_or_scheduled(self, found: LibrarySkill) -> bool:
        return found.skill.pinned or found.is_among(self._scheduled)

    def _keep_priority(self, found: LibrarySkill) -> tuple[object, ...]:
        """How much a skill is worth keeping. Ties go to an installed skill, then to the longer one."""
        skill = found.skill
        is_offered = skill.prompt_tokens > 0 and not skill.fault
        return (
            self._is_pinned_or_scheduled(found),
            is_offered,
            skill.uses,
            not found.is_own,
            len(found.text.body),
        )

    def _usage_summary(self, found: LibrarySkill) -> str:
        uses = plural(found.skill.uses, "use") if found.skill.uses else "never used"
        return ", ".join(
            [uses, *["pinned"] * found.skill.pinned, *["in a cron job"] * found.is_among(self._scheduled)]
        )

    def _age(self, found: LibrarySkill) -> float:
        """Without Hermes' record, use the file's date; not for installed skills, where it is the author's."""
        if found.usage.created_at:
            return self._env.now() - found.usage.created_at
        return self._env.now() - (found.place.folder / MAIN_FILE).lstat().st_mtime if found.is_own else 0


def _files_only_in(copy: LibrarySkill, kept: LibrarySkill) -> list[str]:
    """Only their SKILL.md is compared, so these would leave with the copy."""
    paths = (file.path for file in support_files(copy.place.folder))
    return [path for path in paths if not (kept.place.folder / path).exists()]


def _listed(paths: list[str]) -> str:
    more = f" and {len(paths) - 5:,} more" * (len(paths) > 5)
    return ", ".join(span(path, 120) for path in paths[:5]) + more

"""What the curator's merges lost: content of the original skills that the merged one lacks."""

from collections.abc import Mapping, Sequence

from pydantic import Field

from ..core.env import Env
from ..core.models import Result
from ..host.skill_library import parse_skill
from ..host.skills import MAIN_FILE, name_in
from ..journal import known, past
from ..journal.kept import skills
from ..journal.kept.skill_events import is_archived, main_file
from ..journal.kept.things import Thing, Version
from ..journal.records import Record
from ..text.decoding import as_text, plain
from ..text.likeness import subject_of
from ..text.losses import LiteralKind, missing_from
from ..text.originals import changed_negation, dropped
from .tally import archivings

Files = dict[Thing, Version]


class SkillLine(Result):
    file: str = Field(description="The skill's folder, and the file's path in it.")
    number: int
    entry: str = Field(description="The line's text.")


class MergeLoss(SkillLine):
    """A number, path or name, with the first line that has it."""

    text: str
    kind: LiteralKind
    certain: bool = Field(description="False where it may be an ordinary word, not a name.")


class Merge(Result):
    """The first merge into a skill also tells what that skill lost of its own."""

    skill: str
    into: str
    dropped: list[SkillLine] = Field(description="The lines of which nothing is left.")
    negations: list[SkillLine] = Field(
        description="The lines that are there in part, with a “not” lost or gained."
    )
    lost: list[MergeLoss]
    files_left: list[str] = Field(description="Its files that aren't text and weren't carried over.")


def merges_of(env: Env, records: Sequence[Record], merged: Mapping[str, str]) -> list[Merge]:
    if not records or not merged:
        return []
    archived = archivings(env, records)
    before, after = (_SkillsSnapshot(env, change) for change in (records[0].id - 1, records[-1].id))
    merges: list[Merge] = []
    for name, into in sorted(merged.items()):
        if name not in archived:
            continue
        own, result = before.files_in(archived[name].source), after.files_of(into)
        is_first = all(merge.into != into for merge in merges)
        sources = own | (before.files_of(into) if is_first else {})
        carried = set(result.values())
        left = {thing: version for thing, version in sources.items() if version not in carried}
        lines, kept = _lines_in(env, left), [line.entry for line in _lines_in(env, result)]
        texts = [line.entry for line in lines]
        # Skip headings and horizontal rules, whose removal loses no content.
        statements = [text for text in texts if subject_of(text) and not text.startswith("#")]
        gone, negated = set(dropped(statements, kept)), set(changed_negation(statements, kept))
        merges.append(
            Merge(
                skill=name,
                into=into,
                dropped=[line for line in lines if line.entry in gone],
                negations=[line for line in lines if line.entry in negated],
                lost=[
                    MergeLoss(**dict(literal) | dict(lines[literal.number - 1]))
                    for literal in missing_from(kept, texts)
                    if literal.text != name
                ],
                files_left=[t.path for t in own if t in left and _lines(env, t, own[t]) is None],
            )
        )
    return merges


class _SkillsSnapshot:
    """The active skills just after a change."""

    def __init__(self, env: Env, change: int) -> None:
        things = past.things_after(env, skills.roots(env.home), change)
        self._files = {thing: version for thing, version in things.items() if not is_archived(thing.place)}
        self._folders = {
            name: thing.folder
            for thing, version in self._files.items()
            if thing == main_file(thing.folder)
            for name in (thing.name, name_in(known.shown_content(env, version) or b"", thing.name))
        }

    def files_in(self, folder: str | None) -> Files:
        return {thing: version for thing, version in self._files.items() if thing.folder == folder}

    def files_of(self, name: str) -> Files:
        return self.files_in(self._folders.get(name))


def _lines_in(env: Env, files: Files) -> list[SkillLine]:
    return [
        SkillLine(file=thing.title, number=number, entry=line.strip())
        for thing in sorted(files, key=lambda thing: thing.path != MAIN_FILE)
        for number, line in enumerate(_lines(env, thing, files[thing]) or (), 1)
        if line.strip()
    ]


def _lines(env: Env, thing: Thing, version: Version) -> list[str] | None:
    """None for a file that isn't text. Front matter reads as blank lines: a merge drops it by nature."""
    content = known.shown_content(env, version)
    if content is None or (text := as_text(content)) is None:
        return None
    lines = plain(text).split("\n")
    body = parse_skill(thing.name, content).body.split("\n") if thing.path == MAIN_FILE else lines
    return [""] * (len(lines) - len(body)) + body

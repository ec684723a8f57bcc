"""Trying a skill proposal on a copy of its skills. Hermes' patches are fuzzy, so only a replay can tell."""

import os
import stat
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from .. import VERSION
from ..core.env import Env
from ..core.files import signature
from ..core.phrasing import plural, printable, span
from ..core.steps import Advice, advice
from ..core.steps import step as next_step
from ..host import replay_skills, skill_usage
from ..host.replay import Refusal, ties_edits_to_entries
from ..host.replay_skills import SkillIndex
from ..host.skills import MAIN_FILE
from ..journal.kept.places import path_of
from ..journal.kept.skills import read_folder
from ..journal.kept.things import Version
from ..memory.guard import pinned_among
from ..skills.likeness import ExistingSkills
from ..text.credentials import holds_credentials
from ..text.decoding import decode, plain
from .models import State
from .queue import Staged, StagedStep
from .trial import FileEdit, Trial, Verdict, digest, digests

NAMED_FILES = 3
ALREADY_THERE = "The skill already has what it would write. Reject it."


class Skills:
    """The skills as they are now."""

    def __init__(self, env: Env) -> None:
        self._home = env.home
        self._index = SkillIndex()
        self._rules = (VERSION, replay_skills.replay_rules())
        self._signatures: dict[Path, object] = {}
        self._pins = skill_usage.pinned_names()
        self._copy_warning = cache(ExistingSkills(env).copy_warning)

    def stamp(self, staged: Staged) -> str:
        """Changes whenever a trial of the proposal might end differently."""
        folders = [*self._folders(staged).values(), *self.obstructing_folders(staged)]
        for folder in folders:
            if folder not in self._signatures:
                self._signatures[folder] = _signatures(folder)
        signatures = [self._signatures[folder] for folder in folders]
        return digest(repr((self._rules, signatures, self._protection(staged), self._copy_warnings(staged))))

    def trial(self, staged: Staged, earlier: Mapping[tuple[str, str], bytes] | None = None) -> Trial:
        """`earlier` has other contents for some files, by skill and path; empty where there was none."""
        if staged.action == "batch" and not ties_edits_to_entries():
            reason = (
                "A newer Hermes staged this, and the one that is running can't apply a batch of skill "
                "changes. Update Hermes, or reject it."
            )
            return Trial("invalid", reason)
        if kept := self._protection(staged):
            return Trial("blocked", kept.text, kept.steps)
        try:
            folders = [*self._folders(staged).values(), *self.obstructing_folders(staged)]
            originals = {folder: read_folder(folder, credentials=True) for folder in folders}
        except OSError as error:
            reason = f"Its skill can't be read: {span(str(error), 300)}. Mend that, or reject it."
            return Trial("blocked", reason)
        for (name, path), content in (earlier or {}).items():
            if folder := self._index.find(name):
                originals[folder].pop(path, None)
                if content:
                    originals[folder][path] = Version.of(content, stat.S_IFREG)
        refusal, edits = self._replay(staged, originals)
        if refusal:
            return self._refused(staged, refusal)
        if not edits or (not earlier and all(map(self._is_already_applied, staged.steps))):
            return Trial("obsolete", ALREADY_THERE)
        overwrites: set[str] = set()
        writes: set[str] = set()
        for edit in edits:
            before, after = _lines(edit.before), _lines(edit.after)
            overwrites |= digests(f"{edit.skill}/{edit.path}", before - after)
            writes |= digests(f"{edit.skill}/{edit.path}", after - before)
        reason = f"Approving it changes {plural(len(edits), 'file')}."
        if self._matches_loosely(staged.steps[0]):
            reason += (
                " Its search text isn't there word for word, so check in the diff what Hermes takes for it."
            )
        warnings = [*self._copy_warnings(staged), *map(advice, _undo_warnings(originals, edits))]
        return Trial(
            "ready",
            reason,
            overwrites=frozenset(overwrites),
            writes=frozenset(writes),
            warnings=warnings,
            edits=edits,
        )

    def _copy_warnings(self, staged: Staged) -> list[Advice]:
        new = (step for step in staged.steps if step.action == "create")
        return list(filter(None, (self._copy_warning(step.target, step.new or "") for step in new)))

    def _folders(self, staged: Staged) -> dict[str, Path]:
        absorbing = (step.fields.get("absorbed_into") or "" for step in staged.steps)
        names = dict.fromkeys([*staged.names, *filter(None, map(str.strip, absorbing))])
        return {name: folder for name in names if (folder := self._index.find(name))}

    def obstructing_folders(self, staged: Staged) -> list[Path]:
        """Folders that hold files but no skill, and lie where the proposal would create one."""
        return [folder for folder in self.new_folders(staged) if not replay_skills.unfinished_files(folder)]

    def new_folders(self, staged: Staged) -> list[Path]:
        """The folders that exist already, of the skills that it would create."""
        new = (step for step in staged.steps if step.action == "create" and not self._index.find(step.target))
        folders = (replay_skills.new_skill_folder(step.target, step.fields.get("category")) for step in new)
        return [folder for folder in folders if folder and folder.is_dir()]

    def _protection(self, staged: Staged) -> Advice | None:
        """Why the skill is protected (locked, pinned or undeletable), which a replay on a copy misses."""
        for changed in staged.names:
            if (found := self._index.find(changed)) and replay_skills.is_locked(changed, found):
                unlock = next_step("Reject it, or first run", "hermes curator unlock", found.name)
                return advice(f"The skill {span(changed, 64)} is locked.", unlock)
        if self._pins and (name := pinned_among(map(self._index.find, staged.names), self._pins)):
            unpin = next_step("Reject this, or run", "skills unpin", name)
            return advice(f"You have pinned the skill {span(name, 64)}.", unpin)
        step = staged.steps[0]
        folder = self._index.find(step.target) if step.action == "delete" else None
        refusal = folder and replay_skills.delete_refusal(step.target, folder)
        return advice(f"Hermes won't delete this skill: {span(refusal, 300)}") if refusal else None

    def _replay(
        self, staged: Staged, originals: dict[Path, dict[str, Version]]
    ) -> tuple[Refusal | None, list[FileEdit]]:
        folders = self._folders(staged)
        with replay_skills.trial_home() as home:
            copies = {folder: home / self._place(folder) for folder in originals}
            for folder, files in originals.items():
                _copy(files, folder, copies[folder], home)
            before = _contents(copies.values())
            if refusal := replay_skills.apply_skill_write(staged.file.payload, staged.file.origin):
                return replace(refusal, message=refusal.message.replace(str(home), str(self._home))), []
            index = SkillIndex()
            found = {
                name: copies[folders[name]] if name in folders else index.find(name) for name in staged.names
            }
            names = {folder: name for name, folder in found.items() if folder}
            after = _contents({*names, *copies.values()})
        return None, [
            FileEdit(names.get(folder, folder.name), folder.name, path, old, new)
            for folder, path in sorted(before.keys() | after.keys())
            if (old := before.get((folder, path))) != (new := after.get((folder, path)))
        ]

    def _place(self, folder: Path) -> Path:
        if folder.is_relative_to(self._home / "skills"):
            return folder.relative_to(self._home)
        return Path("skills", digest(str(folder)), folder.name)

    def _is_already_applied(self, step: StagedStep) -> bool:
        """Whether this patch only adds text that is there already. Hermes would add it a second time."""
        return bool(step.old and step.new and step.old in step.new and step.new in self._text(step))

    def _matches_loosely(self, step: StagedStep) -> bool:
        return bool(step.action == "patch" and step.old and step.old not in self._text(step))

    def _text(self, step: StagedStep) -> str:
        folder = self._index.find(step.target)
        path = folder and folder / (step.file or "")
        return plain(decode(path.read_bytes(), "replace")) if path and path.is_file() else ""

    def _refused(self, staged: Staged, refusal: Refusal) -> Trial:
        step = staged.steps[(refusal.step or 1) - 1]
        skill, old, file = span(step.target, 64), span(step.old or "", 60), span(step.file or "", 80)
        state: State
        missing = None
        if refusal.message.startswith("Skill '") and refusal.kind == "no_match":
            state, reason, missing = "obsolete", f"No skill is named {skill}. Reject it.", step.target
        elif refusal.message.startswith("File") and refusal.kind == "no_match":
            state, reason = "obsolete", f"The skill {skill} has no file {file}. Reject it."
        elif refusal.kind == "no_match":
            state, reason = "obsolete", f"{old} is no longer in {file} of the skill {skill}. Reject it."
        elif refusal.kind == "no_change" or (
            refusal.message.startswith("A skill named") and step.new == self._text(step)
        ):
            state, reason = "obsolete", ALREADY_THERE
        elif refusal.message.startswith("A skill named"):
            state, reason = "conflict", f"A skill named {skill} exists already, with other text. Reject this."
        elif refusal.message.startswith("Found"):
            places = refusal.message.split()[1]
            state = "conflict"
            reason = f"{old} matches {places} places in {file}. Edit the file yourself, and reject this."
        else:
            state = "conflict" if refusal.kind == "ambiguous" else refusal.kind
            reason = f"Hermes refuses it: {span(refusal.message, 240)} Ask the agent again, and reject this."
        return Trial(*Verdict(state, reason).in_step(refusal.step, len(staged.steps)), missing_skill=missing)


def _undo_warnings(originals: dict[Path, dict[str, Version]], edits: list[FileEdit]) -> Iterator[str]:
    """What the edits would destroy though history keeps no copy of it."""
    for folder, files in originals.items():
        going = {edit.path: edit.after for edit in edits if edit.skill == folder.name and edit.path in files}
        lost = {
            "too large to be kept": [path for path in going if files[path].content is None],
            "never copied, as it may hold credentials": [
                path for path in going if holds_credentials(path, files[path].content)
            ],
            "never copied": [".git"] * (going.get(MAIN_FILE, b"") is None and (folder / ".git").exists()),
        }
        for why, paths in lost.items():
            for path in paths[:NAMED_FILES]:
                file = span(printable(f"{folder.name}/{path}"), 120)
                yield f"{file} is {why}, so undo can't bring it back."
            if paths[NAMED_FILES:]:
                yield f"The same goes for {plural(len(paths) - NAMED_FILES, 'more file')}."


def _signatures(folder: Path) -> list[object]:
    signatures: list[object] = []
    for path in sorted(folder.rglob("*")):
        with suppress(OSError):
            if "__pycache__" not in path.parts and not path.is_dir():
                signatures.append((str(path), signature(path)))
    return signatures


def _contents(folders: Iterable[Path]) -> dict[tuple[Path, str], bytes]:
    return {
        (folder, path): version.content or b""
        for folder in folders
        for path, version in read_folder(folder, credentials=True).items()
    }


def _copy(files: dict[str, Version], folder: Path, copy: Path, home: Path) -> None:
    """Copy a skill. Symlinks out of it point to a stand-in outside the copy, so Hermes still refuses them."""
    for name, original in files.items():
        path = path_of(copy, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if stat.S_ISLNK(original.mode):
            real, root = Path(os.path.realpath(path_of(folder, name))), folder.resolve()
            outside = home / ("config.yaml" if real.exists() else "missing")
            path.symlink_to(copy / real.relative_to(root) if real.is_relative_to(root) else outside)
        else:
            path.write_bytes(original.content or b"")


def _lines(content: bytes | None) -> Counter[str]:
    lines = decode(content or b"", "backslashreplace").splitlines()
    return Counter(filter(str.strip, lines))

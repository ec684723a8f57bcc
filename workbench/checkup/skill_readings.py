"""The skills as subjects. What a check reads from one is kept until its SKILL.md changes."""

import json
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from .. import VERSION
from ..core.env import Env
from ..core.files import expanded, settled_signature
from ..core.phrasing import printable
from ..core.steps import step
from ..host import kept_texts, skill_library
from ..host.skills import MAIN_FILE, all_skill_roots
from .subjects import Subject, digest

# The cache key for results that depend on all the skills, such as near copies.
ALL = "all"


class SkillReadings:
    def __init__(self, env: Env) -> None:
        self._env = env
        self._stored = {row[0]: (row[1], row[2]) for row in env.db.query("SELECT * FROM checkup_readings")}
        self._readings: dict[str, tuple[str, dict[str, Any]]] = {}
        self._renewed: set[str] = set()
        self._installed = kept_texts.installed_hashes(env.home)
        self._salt = f"{VERSION} {expanded('~')}"
        # Every name by which Hermes can load a skill: its own name, its folder, its path or its category.
        self.names: set[str] = set()
        # The skills to check: those written by the user or the agent, and installed ones that were edited.
        self.skills: list[Subject] = []
        self.left_alone = 0
        for root in all_skill_roots():
            for place in skill_library.places(root):
                self._add(str(place.folder), len(str(root)) + 1)
        signatures = [(key, signature) for key, (signature, _) in self._readings.items()]
        self._load(ALL, digest(signatures) if all(signature for _, signature in signatures) else "")

    def remembered(self, key: str, fact: str, work_out: Callable[[], Any]) -> Any:
        """`key` is a skill's folder, or `ALL`. The value must survive JSON."""
        facts = self._readings[key][1]
        if fact not in facts:
            facts[fact] = work_out()
            self._renewed.add(key)
        return facts[fact]

    def save(self) -> None:
        renewed = [(key, self._readings[key][0], json.dumps(self._readings[key][1])) for key in self._renewed]
        gone = [(key,) for key in self._stored.keys() - self._readings.keys()]
        if renewed or gone:
            with self._env.db.transaction():
                self._env.db.execute_many("INSERT OR REPLACE INTO checkup_readings VALUES (?, ?, ?)", renewed)
                self._env.db.execute_many("DELETE FROM checkup_readings WHERE key = ?", gone)

    def _load(self, key: str, signature: str) -> dict[str, Any]:
        earlier, facts = self._stored.get(key, ("", ""))
        self._readings[key] = signature, json.loads(facts) if signature and signature == earlier else {}
        return self._readings[key][1]

    def _add(self, folder: str, root_length: int) -> None:
        if printable(folder) != folder:
            # Skip a folder whose name isn't valid Unicode, which SQLite can't store.
            self.left_alone += 1
            return
        try:
            signature = settled_signature(os.stat(f"{folder}/{MAIN_FILE}"), time.time())  # noqa: PTH116
        except OSError:
            signature = None
        facts = self._load(folder, f"{signature} {self._salt}" if signature else "")
        skill = Subject("skill", "", partial(_content, folder), folder=folder, facts=facts)
        if "name" not in facts:
            read = skill_library.read_skill(Path(folder))
            skill.text = read.content
            self.remembered(folder, "name", lambda: printable(read.name))
        skill.name, path = facts["name"], folder[root_length:].replace(os.sep, "/")
        skill.edit = step("See", "skills show", skill.name)
        self.names.update([skill.name, path, *path.split("/")])
        installed = self._installed.get(skill.name)
        if installed is None or self.remembered(
            folder, f"differs from {installed}", partial(_is_edited, folder, installed)
        ):
            self.skills.append(skill)
        else:
            self.left_alone += 1


def _content(folder: str) -> str:
    return skill_library.read_skill(Path(folder)).content


def _is_edited(folder: str, installed_hash: str) -> bool:
    try:
        return kept_texts.is_edited(Path(folder), installed_hash)
    except OSError:
        return False

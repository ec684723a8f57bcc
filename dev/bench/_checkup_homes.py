"""Scoring the checkup on labelled homes, through the terminal command: `python -m dev.bench checkup FILE`.

The file has `today` and `homes`. A home has `name`, the paths that `exists` and that `existed` under the
user's home, its `skills`, and `entries` with `text`, `store`, `saved`, `problem` and, for a pair, `with`.
"""

import io
import json
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from datetime import datetime
from typing import Any

from dev.harness import Home
from workbench.core.askers import Asker
from workbench.core.env import Env
from workbench.surfaces.app import App
from workbench.surfaces.terminal import run_terminal

Json = dict[str, Any]


class DatedApp(App):
    day = ""

    def env(self, asker: Asker, **caller: Any) -> Env:
        return super().env(asker, now=datetime.fromisoformat(f"{self.day}T12:00").timestamp, **caller)

    def run(self, *words: str) -> Json:
        with redirect_stdout(io.StringIO()) as printed:
            if run_terminal(self, ["--json", *words]):
                raise RuntimeError(printed.getvalue())
        return dict(json.loads(printed.getvalue()))


def checkup_of(home: Home, labelled: Json, today: str, *flags: str, dated: bool = True) -> Json:
    """Workbench never sees the paths that have gone, nor, unless `dated`, the entries being saved."""
    home.configure({"memory.memory_char_limit": 10_000, "memory.user_char_limit": 10_000})
    for name in labelled["exists"]:
        path = home.user_home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        make: Callable[..., None] = path.mkdir if name.endswith("/") else path.touch
        make(exist_ok=True)
    for name in labelled["skills"]:
        (home.path / "skills" / name).mkdir(parents=True)
        (home.path / "skills" / name / "SKILL.md").write_text(
            f"---\nname: {name}\ndescription: Do it.\n---\n"
        )
    app = DatedApp()
    if dated:
        for entry in labelled["entries"]:
            app.day = entry["saved"]
            app.run("memory", "add", entry["store"], entry["text"])
    else:
        (home.path / "memories").mkdir(exist_ok=True)
        for store in ("memory", "user"):
            texts = [entry["text"] for entry in labelled["entries"] if entry["store"] == store]
            (home.path / "memories" / f"{store.upper()}.md").write_text("\n§\n".join(texts), "utf-8")
    app.day = today
    try:
        ids = {entry["text"]: entry["id"] for entry in app.run("memory", "entries")["items"]}
        return app.run("check", *flags) | {
            "ids": [ids[entry["text"].strip()] for entry in labelled["entries"]]
        }
    finally:
        app.close()


def tally(labelled: Json, checkup: Json) -> Counter[str]:
    """A finding is right if it names an entry that has a problem of its kind, or the other of that pair."""
    ids, counts = checkup["ids"], Counter[str]()
    problems = [
        (entry["problem"], {id, *([ids[entry["with"]]] if entry.get("with") is not None else [])})
        for id, entry in zip(ids, labelled["entries"], strict=True)
        if entry["problem"]
    ]
    found = [
        (finding["kind"], one["subject"]["name"])
        for finding in checkup["items"]
        for one in (finding, *finding["also"])
    ]
    for kind, entries in problems:
        is_found = any((kind, id) in found for id in entries)
        counts.update({kind: 1, "problems": 1, f"found {kind}": is_found, "found problems": is_found})
    for kind, id in found:
        counts.update(findings=1, right=any(kind == theirs and id in entries for theirs, entries in problems))
    return counts

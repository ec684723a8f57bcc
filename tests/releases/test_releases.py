"""Today's code, held to every release: its programs keep working, and its data opens whole."""

import json
import sqlite3
import time
from contextlib import closing
from datetime import datetime

import pytest

from dev.release import RELEASES, ROOT, interface
from workbench import VERSION

RELEASED = sorted(path.parent for path in RELEASES.glob("*/interface.json"))
each_release = pytest.mark.parametrize("release", RELEASED, ids=lambda path: path.name)
# These come from Hermes' own database or from the clock, not from what Workbench stored.
NOT_STORED = {"titles", "title", "chat_title", "now", "day", "week", "totals", "throttles"}


def test_this_version_has_its_record():
    assert RELEASES / VERSION in RELEASED, "Run `python -m dev.release`."


@each_release
def test_the_interface_has_only_grown(release):
    promised, current = json.loads((release / "interface.json").read_text()), interface()

    for name, facts in promised.items():
        before, after = set(facts), set(current[name])
        assert {fact for fact in before - after if not fact.startswith("requires ")} == set(), name
        assert {fact for fact in after - before if fact.startswith("requires ")} == set(), name


@pytest.fixture
def data(wb, release):
    root = wb.home.path.parent
    data = json.loads((release / "data.json").read_text("utf-8").replace(ROOT, str(root)))
    for name, text in data["files"].items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    with closing(sqlite3.connect(wb.env.db.path)) as database:
        database.executescript("\n".join(data["database"]))
    # Drafts and runs expire, so the data is opened on the day that it was written.
    written = datetime.fromisoformat(data["views"]["memory history"]["items"][0]["at"])
    wb.wait(written.timestamp() + 60 - time.time())
    return data


def as_far_as(then, now):
    """`now`, without the fields that were added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: then[key] if key in NOT_STORED else as_far_as(then[key], now.get(key)) for key in then}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [as_far_as(*pair) for pair in zip(then, now, strict=True)]
    return now


@each_release
def test_stored_data_shows_what_it_showed(wb, data):
    for view, shown in data["views"].items():
        assert as_far_as(shown, wb.ok(view)) == shown, view


@each_release
def test_stored_data_can_still_be_acted_on(wb, data):
    history = data["views"]["memory history"]["items"]
    [draft] = data["views"]["scratch list"]["items"]
    [rejection] = [change for change in history if change["action"] == "reject"]
    skill_change = next(change for change in history if change["subsystem"] == "skills")

    wb.ok("memory restore", rejection["proposal"])
    wb.ok("undo", skill_change["id"])
    wb.ok("scratch restore menu.html 1 --chat", draft["chat"])

    assert rejection["proposal"] in [proposal["id"] for proposal in wb.ok("memory list")["items"]]
    assert "2. Tag it." in (wb.home.path / "skills" / "release" / "SKILL.md").read_text()
    assert "2.50" in wb.ok("scratch read menu.html --chat", draft["chat"])["content"]

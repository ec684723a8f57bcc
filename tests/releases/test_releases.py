"""Today's code, held to every release: its programs keep working, and its data opens whole."""

import json
import re
import sqlite3
import time
from contextlib import closing
from datetime import datetime

import pytest

from dev.harness import REPOSITORY
from dev.release import RELEASES, ROOT, interface
from workbench import VERSION

RELEASED = sorted(path.parent for path in RELEASES.glob("*/interface.json"))
each_release = pytest.mark.parametrize("release", RELEASED, ids=lambda path: path.name)
# These come from Hermes' own database or from the clock, not from what Workbench stored.
NOT_STORED = {"titles", "title", "chat_title", "now", "day", "week", "totals", "throttles"}


def test_this_version_has_its_record():
    assert RELEASES / VERSION in RELEASED, "Run `python -m dev.release`."


def names_that_went(promised, current):
    """As the manual spells them. A route, a result's field or an argument counts by its last word."""
    for name, facts in promised.items():
        if name not in current:
            yield name.partition(" ")[2].strip("/").replace("/", " ")
            continue
        newly_required = {fact for fact in set(current[name]) - set(facts) if fact.startswith("requires ")}
        for fact in newly_required | {
            one for one in set(facts) - set(current[name]) if "requires " not in one
        }:
            yield from _first_missing(fact, current[name], name)


def _first_missing(fact, facts, name):
    fields = re.findall(r"\.(\w+)", fact.partition(":")[0])
    paths = {tuple(re.findall(r"\.(\w+)", other.partition(":")[0])) for other in facts}
    gone = (fields[:depth] for depth in range(1, len(fields) + 1) if tuple(fields[:depth]) not in paths)
    # A route that has lost one of its forms is known by its command.
    if name in ("GET /memory/show", "GET /memory/diff") or not fields:
        yield name.partition(" ")[2].strip("/").replace("/", " ")
    else:
        yield next(gone, fields)[-1]


def unexplained(promised, current):
    changelog = (REPOSITORY / "CHANGELOG.md").read_text("utf-8")
    spans = re.findall(r"`([^`]+)`", changelog)
    names = set(names_that_went(promised, current))
    return {name for name in names if not any(re.search(rf"\b{re.escape(name)}\b", span) for span in spans)}


@each_release
def test_a_name_that_has_gone_has_its_line_in_the_changelog(release):
    assert unexplained(json.loads((release / "interface.json").read_text()), interface()) == set()


def test_a_command_or_a_field_that_went_without_a_line_is_found():
    promised = {"read memory dance": [], "GET /pulse": [".tempo: string", ".tempo.beat: integer"]}

    assert unexplained(promised, interface()) == {"memory dance", "tempo"}


def history_in(data):
    """Of memory and skills, which is all that the first release kept."""
    view = data["views"].get("memory history") or data["views"]["history"]
    return [change for change in view["items"] if change["subsystem"] in ("memory", "skills")]


@pytest.fixture
def data(wb, release):
    root = wb.home.path.parent
    data = json.loads((release / "data.json").read_text("utf-8").replace(ROOT, str(root)))
    for name, text in data["files"].items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    for name, mode in data.get("modes", {}).items():
        (root / name).chmod(mode)
    with closing(sqlite3.connect(wb.env.db.path)) as database:
        database.executescript("\n".join(data["database"]))
    # Drafts and runs expire, so the data is opened on the day that it was written.
    written = datetime.fromisoformat(history_in(data)[0]["at"])
    wb.wait(written.timestamp() + 60 - time.time())
    return data


def upgraded(then):
    """With the changelog's steps for 0.3.0 applied."""
    if isinstance(then, list):
        return list(map(upgraded, then))
    if not isinstance(then, dict):
        return then
    now = {
        key: upgraded(value)
        for key, value in then.items()
        if not key.startswith("other_") or key == "other_wordings"
    }
    for name in ("diffs", "changes"):
        if f"other_{name}" in then:
            now[name] += upgraded(then[f"other_{name}"])
    if isinstance(then.get("undo"), str):
        now["undo"] = then["undo"].replace("wb memory undo", "wb undo")
    if then.get("reason") == "evicted":
        now["silenced"] = "unanswered"
    if "tries" in then:
        now.pop("advice", None)
    return now


def as_far_as(then, now):
    """`now`, without the fields that were added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: then[key] if key in NOT_STORED else as_far_as(then[key], now.get(key)) for key in then}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [as_far_as(*pair) for pair in zip(then, now, strict=True)]
    return now


@each_release
def test_stored_data_shows_what_it_showed(wb, release, data):
    for view, shown in data["views"].items():
        now = wb.ok(view.replace("memory history", "history"))
        if view == "memory history":
            now["items"] = [change for change in now["items"] if change["subsystem"] in ("memory", "skills")]
        if view == "history":
            # Today's Workbench in place of the release's is a change to a plugin.
            now["items"] = [change for change in now["items"] if change["subsystem"] != "plugins"]
        if view in ("memory history", "history"):
            now["total"] = now["limit"] = len(now["items"])
        expected = upgraded(shown) if release.name in ("0.1.0", "0.2.0") else shown
        assert as_far_as(expected, now) == expected, view


@each_release
def test_stored_data_can_still_be_acted_on(wb, data):
    history = history_in(data)
    [draft] = data["views"]["scratch list"]["items"]
    [rejection] = [change for change in history if change["action"] == "reject"]
    skill_change = next(change for change in history if change["subsystem"] == "skills")

    wb.ok("memory restore", rejection["proposal"])
    wb.ok("undo", skill_change["id"])
    wb.ok("scratch restore menu.html 1 --chat", draft["chat"])

    assert rejection["proposal"] in [proposal["id"] for proposal in wb.ok("memory list")["items"]]
    assert "2. Tag it." in (wb.home.path / "skills" / "release" / "SKILL.md").read_text()
    assert "2.50" in wb.ok("scratch read menu.html --chat", draft["chat"])["content"]

"""Notes and baselines in a home as a release wrote it."""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from dev.release import RELEASES, ROOT
from workbench.freshness.sources.document import digest_of

OLD = json.loads(Path(__file__).with_name("baselines_of_0.1.0.json").read_text())
LINES = OLD[2]
each_baseline = pytest.mark.parametrize("old", OLD, ids=lambda old: old["name"])


@pytest.fixture(params=["0.1.0", "0.2.0"])
def release(request):
    return request.param


@contextmanager
def home_of(wb, release):
    """The release's own home, in which note 1 rests on source 1, and a bound entry on source 2."""
    root = wb.home.path.parent
    data = json.loads((RELEASES / release / "data.json").read_text("utf-8").replace(ROOT, str(root)))
    for name, text in data["files"].items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    with closing(sqlite3.connect(wb.env.db.path)) as database:
        database.executescript("\n".join(data["database"]))
        yield database
        database.commit()


def give_baseline(database, old, source=1, status="FRESH"):
    flag, anchor = old["anchor"]
    database.execute(
        "UPDATE sources SET path = ?, kind = ?, key = ?, baseline = ?, status = ? WHERE id = ?",
        (old["name"], flag[2:], anchor if flag == "--key" else None, old["baseline"], status, source),
    )


def status_with(project, old, content):
    return project.after({"id": 1, "source_path": old["name"]}, content)["status"]


@each_baseline
@pytest.mark.parametrize("added", ["", "# A comment\n"])
def test_a_fresh_baseline_stays_fresh_and_gets_todays_checks(wb, project, release, old, added):
    with home_of(wb, release) as database:
        give_baseline(database, old)

    statuses = [status_with(project, old, added + old[text]) for text in ("content", "edited", "content")]

    assert statuses == ["FRESH", "STALE", "FRESH"]


@each_baseline
@pytest.mark.parametrize("last_seen", ["FRESH", "STALE"])
def test_a_stale_baseline_stays_stale_until_it_is_confirmed(wb, project, release, old, last_seen):
    with home_of(wb, release) as database:
        give_baseline(database, old, status=last_seen)
    changed = old["content"].replace("1", "2").replace("ann", "bob")

    statuses = [status_with(project, old, text) for text in (changed, old["edited"], old["content"])]

    assert statuses == ["STALE"] * 3
    assert "needs confirming" in project.now({"id": 1})["reason"]
    assert wb.ok("fresh confirm 1")["line"] == (2 if old is LINES else 1)
    assert [status_with(project, old, old[text]) for text in ("content", "edited")] == ["FRESH", "STALE"]


@each_baseline
def test_a_baseline_whose_file_is_away_is_kept_and_never_wrongly_fresh(wb, project, release, old):
    with home_of(wb, release) as database:
        give_baseline(database, old)

    assert project.now({"id": 1})["status"] == "MISSING"

    assert status_with(project, old, old["edited"]) == "STALE"
    # Only a line anchor has a hash of its whole file.
    assert status_with(project, old, old["content"]) == ("FRESH" if old is LINES else "STALE")
    assert wb.ok("fresh confirm 1")["status"] == project.now({"id": 1})["status"] == "FRESH"


def test_a_json_key_is_converted_without_its_file(wb, project, release):
    old = {"name": "a.json", "anchor": ["--key", "a"], "baseline": json.dumps({"value": digest_of("0x1")})}
    with home_of(wb, release) as database:
        give_baseline(database, old)

    assert project.now({"id": 1})["status"] == "MISSING"
    assert [status_with(project, old, text) for text in ('{"a": 1}', '{"a": 2}')] == ["FRESH", "STALE"]


@each_baseline
def test_the_baseline_of_an_entrys_other_wording_is_converted_too(wb, project, old):
    with home_of(wb, "0.2.0") as database:
        give_baseline(database, old, source=2)
        # As after an undo that has brought back the wording whose baseline was set aside.
        database.execute(
            "INSERT INTO other_baselines SELECT mark, wording, ? FROM bindings", [old["baseline"]]
        )
        database.execute("UPDATE bindings SET wording = 'another'")

    for text, status in ("content", "FRESH"), ("edited", "STALE"):
        project.write(old["name"], old[text])
        assert [entry["status"] for entry in wb.ok("fresh list")["entries"]] == [status]


def test_a_note_without_an_author_counts_as_the_users(wb, project):
    with home_of(wb, "0.1.0"):
        pass

    wb.tool("freshness_note", action="forget", note_id=1)

    assert "The agent forgot note #1" in wb.text()


def test_a_forgotten_note_can_be_restored_and_no_id_is_used_again(wb, project):
    with home_of(wb, "0.2.0") as database:
        database.execute("INSERT INTO forgotten_notes SELECT *, ?, 'user' FROM notes", [wb.env.now()])
        database.execute("DELETE FROM notes")
        database.execute("UPDATE sqlite_sequence SET seq = 7 WHERE name = 'notes'")

    listed = wb.ok("fresh list")

    assert (listed["items"], [note["forgotten_by"] for note in listed["forgotten"]]) == ([], ["user"])
    assert wb.ok("fresh restore 1")["fact"] == "The API listens on port 8000."
    assert project.note("app.cfg", "a")["id"] == 8

"""A proposal is tied to its target as it was when staged, however late anyone looks at the queue."""

import sqlite3
import time
from contextlib import closing

import pytest

from tests.inbox.staging import BODY, skill_text
from tests.stored.stores import ref
from workbench.core.database import MIGRATIONS
from workbench.host import pending
from workbench.inbox.trial import digests

STANDUP = "Standup is at 09:30"
LINE = "Deploy on Mondays at nine."


@pytest.fixture
def inbox(inbox, wb):
    inbox.put(STANDUP, "Likes tea.")
    inbox.put_skill(files={"references/notes.md": "Ours.\n"})
    wb.ok("history")
    return inbox


@pytest.mark.parametrize("editor", ["by hand", "in Workbench"])
def test_an_entry_edited_before_the_first_look_is_not_overwritten(wb, inbox, editor):
    proposal = inbox.unpinned("Standup", "Standup is at 10:00")
    mine = f"{STANDUP}, in room 4"
    if editor == "by hand":
        inbox.put(mine, "Likes tea.")
    else:
        wb.ok("memory edit", ref(STANDUP), mine)

    assert inbox.state(proposal) == inbox.refused(proposal)["code"] == "conflict"
    assert wb.json("memory approve all --yes")[0] == 1
    assert inbox.stored() == [mine, "Likes tea."]


@pytest.mark.parametrize(
    ("operation", "path", "mine"),
    [
        ({"action": "edit", "content": skill_text("deploy", "Ship.\n")}, "SKILL.md", f"{BODY}Ask Ann.\n"),
        ({"action": "edit", "content": skill_text("deploy", f"{BODY}Ship.\n")}, "SKILL.md", f"{LINE}\n"),
        ({"action": "patch", "old_string": "Mondays", "new_string": "Fridays"}, "SKILL.md", "Not Mondays.\n"),
        (
            {"action": "write_file", "file_path": "references/b.md", "file_content": "B"},
            "references/b.md",
            "I",
        ),
        ({"action": "remove_file", "file_path": "references/notes.md"}, "references/notes.md", "Mine.\n"),
        ({"action": "delete"}, "scripts/mine.sh", "true\n"),
    ],
    ids=["a line added", "a line removed", "the line edited", "a new file", "a file edited", "a file added"],
)
def test_a_skill_edited_before_the_first_look_is_not_overwritten(wb, inbox, operation, path, mine):
    proposal = inbox.payload("skills", name="deploy", **operation)
    file = inbox.home / "skills/deploy" / path
    file.parent.mkdir(exist_ok=True)
    file.write_text(skill_text("deploy", mine) if path == "SKILL.md" else mine)

    assert inbox.refused(proposal)["code"] == inbox.state(proposal) == "conflict"
    inbox.approve(proposal, "--seen", wb.ok("memory diff", proposal)["anyway"])


def test_an_edit_elsewhere_or_one_that_was_taken_back_holds_nothing_up(wb, inbox):
    proposals = inbox.unpinned("Standup", "Standup is at 10:00"), inbox.patch(LINE, "Deploy on Fridays.")
    wb.ok("undo", wb.ok("memory edit", ref(STANDUP), "Standup is off")["change"]["id"])
    inbox.put(STANDUP, "Likes green tea.")
    file = inbox.put_skill(body=f"{BODY}Tell Ann.\n") / "SKILL.md"

    wb.ok("memory approve", *proposals)

    assert inbox.stored() == ["Standup is at 10:00", "Likes green tea."]
    assert "Fridays.\nTag the commit.\nTell Ann." in file.read_text()


def test_an_edit_made_before_the_staging_and_noticed_after_it_holds_nothing_up(wb, inbox):
    inbox.put("Standup is at 09:45", "Likes figs.")
    inbox.put_skill(body="Deploy on Sundays.\n")
    # The journal dates an edit by its file, and errs a little on the late side.
    time.sleep(0.05)
    proposals = [
        inbox.unpinned("Standup", "Standup is at 10:00"),
        inbox.unpinned("figs", "Likes plums."),
        inbox.patch("Sundays", "Fridays"),
    ]

    for proposal in proposals:
        inbox.approve(proposal)

    assert inbox.stored() == ["Standup is at 10:00", "Likes plums."]


def test_of_two_entries_that_matched_the_one_left_over_is_not_taken_for_the_one_meant(wb, inbox):
    wb.ok("memory add memory Allergic to green tea.")
    proposal = inbox.unpinned("tea", "Likes coffee.")
    wb.ok("memory edit", ref("Likes tea."), "Likes cocoa.")

    assert inbox.refused(proposal)["code"] == "conflict"


def test_an_approval_of_something_else_does_not_make_a_proposal_fit_what_the_user_added(wb, inbox):
    proposal, other = inbox.unpinned("figs", "Likes plums."), inbox.add("Lives in Lyon.")
    wb.ok("memory add memory Allergic to figs.")
    inbox.approve(other)

    assert inbox.refused(proposal)["code"] == "conflict"


def test_a_patch_may_build_on_a_skill_that_an_earlier_proposal_creates(inbox):
    create = inbox.skill({"action": "create", "name": "bake", "content": skill_text("bake")})
    patch = inbox.payload("skills", action="patch", name="bake", old_string="Mondays", new_string="Fridays")

    inbox.approve(create)
    inbox.restart()
    inbox.approve(patch)

    assert "Fridays" in (inbox.home / "skills/bake/SKILL.md").read_text()


@pytest.mark.parametrize(("noted_line", "state"), [(LINE, "ready"), ("An earlier wording.", "conflict")])
def test_a_proposal_that_the_first_release_held_back_is_still_held_back(wb, inbox, noted_line, state):
    proposal = inbox.patch(LINE, "Deploy on Fridays.")
    digest = pending.read_file("skills", str(inbox.file(proposal))).digest
    [noted] = digests("deploy/SKILL.md", [noted_line])
    path = wb.env.db.path
    wb.app.close()
    for file in path.parent.glob(f"{path.name}*"):
        file.unlink()
    with closing(sqlite3.connect(path)) as first_release:
        for migration in MIGRATIONS[:8]:
            first_release.executescript(migration.read_text())
        first_release.execute("PRAGMA user_version = 8")
        first_release.execute("INSERT INTO proposal_bases VALUES (?, ?)", (digest, noted))
        first_release.commit()

    assert wb.ok("memory show", proposal)["state"] == state
    assert wb.json("memory approve", proposal)[0] == (state == "conflict")


def test_search_finds_the_entry_that_a_proposal_would_replace(wb, inbox):
    proposal = inbox.unpinned("Standup", "No meetings")

    [found] = wb.ok("memory find 09:30")["items"]

    assert (found["id"], STANDUP in found["text"]) == (proposal, True)

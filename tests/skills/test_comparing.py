"""Any two versions of a skill, as the panel compares them."""

import shutil

from tests.skills.shelf import skill_text


def compare(wb, old, new, name="deploy"):
    return wb.get("/skills/compare", name=name, old=old, new=new).json()


def changed_lines(comparison):
    return {
        file["name"]: [line for line in file["diff"].splitlines() if line[0] in "+-"]
        for file in comparison["diffs"]
    }


def test_versions_that_are_not_neighbours_are_compared_file_by_file(wb, shelf):
    for day, files in (("Monday", {}), ("Tuesday", {"notes.md": "Tag it.\n"}), ("Friday", {})):
        shelf.put("ops/deploy", day, files=files)
        wb.ok("history")

    comparison = compare(wb, 0, 2)

    assert changed_lines(comparison) == {
        "deploy/SKILL.md": ["-Monday", "+Friday"],
        "deploy/notes.md": ["+Tag it."],
    }
    assert comparison["text"] == skill_text("deploy", "Friday")
    assert compare(wb, 1, 1) == {"diffs": [], "text": skill_text("deploy", "Tuesday")}


def test_a_move_to_the_archive_changes_no_file_and_a_deletion_all(wb, shelf):
    shelf.put("ops/deploy", "Monday")
    archived = wb.ok("skills archive deploy")["change"]["id"]
    shutil.rmtree(shelf.root / ".archive")
    deleted = wb.ok("show last")["id"]

    assert compare(wb, 0, archived) == {"diffs": [], "text": skill_text("deploy", "Monday")}
    gone = compare(wb, 0, deleted)
    assert ([file["status"] for file in gone["diffs"]], gone["text"]) == (["deleted"], None)


def test_of_two_skills_with_one_name_only_the_named_one_is_compared(wb, shelf):
    for body in ("Monday", "Friday"):
        shelf.put("ops/deploy", f"Ops on {body}")
        shelf.put("web/deploy", f"Web on {body}")
        newest = wb.ok("history")["total"]

    assert changed_lines(compare(wb, 0, newest, "ops/deploy")) == {
        "deploy/SKILL.md": ["-Ops on Monday", "+Ops on Friday"]
    }

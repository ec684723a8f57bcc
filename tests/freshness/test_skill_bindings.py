"""Values that the agent writes into a skill from a file that it has read."""

import json

import pytest

from tests.freshness.test_learning import use
from tests.skills.shelf import skill_text

CONFIG = "api:\n  port: 8000\n  workers: 2\n"
STEP = "2. Check the API on port 8000."


def manage(wb, **arguments):
    from tools.skill_manager_tool import skill_manage

    arguments["name"] = "deploy"
    result = wb.in_turn(lambda: skill_manage(**arguments))
    wb.hook("post_tool_call", tool_name="skill_manage", args=arguments, result=result)
    assert json.loads(result)["success"], result


def changed(wb):
    return [finding for finding in wb.ok("check")["items"] if finding["kind"] == "changed"]


@pytest.fixture
def source(wb, project):
    path = project.write("swordfish.yaml", CONFIG)
    use(wb, path=str(path))
    manage(wb, action="create", content=skill_text("deploy", f"1. Wait 30 seconds.\n{STEP}"))
    return path


def test_a_changed_value_is_a_finding_until_the_line_is_corrected(wb, source):
    source.write_text(CONFIG.replace("workers: 2", "workers: 3"))
    assert changed(wb) == []
    source.write_text(CONFIG.replace("8000", "9000"))

    [finding] = changed(wb)

    assert (finding["subject"], finding["text"]) == ({"type": "skill", "name": "deploy"}, STEP)
    assert "port: 9000" in finding["evidence"]
    manage(wb, action="patch", old_string="8000", new_string="9000")
    assert changed(wb) == []
    source.write_text(CONFIG)
    assert [finding["text"] for finding in changed(wb)] == [STEP.replace("8000", "9000")]


def test_rewriting_the_skill_keeps_the_finding_and_keeping_ends_it(wb, source):
    source.write_text(CONFIG.replace("8000", "9000") + "admin:\n  port: 8000\n")
    manage(wb, action="edit", content=skill_text("deploy", f"{STEP}\n3. Done."))

    [finding] = changed(wb)
    wb.ok("check keep", finding["id"])

    assert changed(wb) == []


def test_a_source_that_is_gone_is_no_finding_and_a_purge_reaches_its_path(wb, source):
    source.unlink()
    assert wb.ok("check")["items"] == []

    wb.ok("purge swordfish --yes")

    assert not any(b"swordf" in path.read_bytes() for path in wb.env.data.glob("workbench.db*"))

"""Skills in a real chat: what the prompt holds, and what the agent's tools are told."""

import pytest

from dev.harness import Gateway, call
from tests.skills.shelf import indexed, skill_text

pytestmark = pytest.mark.host


def test_the_total_is_what_the_prompt_costs_and_approval_and_pins_hold(wb, shelf, model):
    from agent.model_metadata import estimate_tokens_rough

    for number in range(30):
        long = f"---\nname: tool-{number}\ndescription: {'Does a thing. ' * (number % 7 + 1)}\n---\nGo.\n"
        shelf.put(f"category-{number % 6}/tool-{number}", files={"SKILL.md": long})
        shelf.put(f"flat-{number}", header="platforms: [no-such-system]\n" * (number % 3 == 0))
        about = f"---\ndescription: {'All about this kind of work. ' * 3}\n---\n"
        (shelf.root / f"category-{number % 6}" / "DESCRIPTION.md").write_text(about)
    invoice, taxes = (shelf.put(name, "VAT is 23%.") / "SKILL.md" for name in ("invoice", "taxes"))
    wb.home.configure({"skills.write_approval": True, "memory.write_approval": True})
    wb.ok("skills pin taxes")
    edit = {"old_string": "23%", "new_string": "20%"}
    model.chat.queue(
        call("patch", path=str(invoice), **edit),
        call("terminal", command=f"cd {invoice.parent}"),
        call("patch", path="SKILL.md", **edit),
        call("write_file", path=str(wb.home.path / "memories" / "USER.md"), content="Likes tea."),
        call("skill_manage", action="patch", name="taxes", **edit),
        "Done.",
    )

    with Gateway(wb.home) as gateway:
        gateway.chat().say("Lower the VAT.")

    estimate = estimate_tokens_rough(indexed(model.chat.last))
    assert wb.ok("skills")["prompt_tokens"] == pytest.approx(estimate, rel=0.1)
    patched, _, from_its_folder, remembered, pinned = model.chat.last.tool_results
    assert "`skill_manage`" in patched["error"]
    assert "`skill_manage`" in from_its_folder["error"]
    assert "`memory` tool" in remembered["error"]
    assert "/wb skills unpin taxes" in pinned["error"]
    assert [file.read_text() for file in (invoice, taxes)] == [
        skill_text(name, "VAT is 23%.") for name in ("invoice", "taxes")
    ]
    assert wb.ok("memory list")["total"] == 0


def test_an_edit_from_the_shell_is_recorded_as_the_agents_and_flagged(wb, shelf, model):
    file = shelf.put("invoice", "VAT is 23%.") / "SKILL.md"
    wb.home.configure({"skills.write_approval": True})
    model.chat.queue(
        call("patch", path=str(file), old_string="23%", new_string="20%"),
        call("terminal", command=f"sed -i s/23%/21%/ {file}"),
        "Done.",
    )

    with Gateway(wb.home) as gateway:
        gateway.chat().say("Lower the VAT.")

    assert "`skill_manage`" in model.chat.last.tool_results[0]["error"]
    history = wb.ok("skills history invoice")
    [edit] = history["items"]
    assert (edit["actor"], edit["via"], edit["around_approval"]) == ("agent", "terminal", True)
    assert "VAT is 21%." in edit["summary"]
    assert "going around approval" in wb.text("")
    wb.ok(history["restore_first"].removeprefix("wb "))
    assert file.read_text() == skill_text("invoice", "VAT is 23%.")

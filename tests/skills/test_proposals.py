import pytest

from tests.inbox.staging import Staging
from tests.skills.shelf import prose, skill_text

STEPS = prose("voice")


@pytest.fixture
def inbox(wb):
    return Staging(wb)


def proposal(wb):
    [waiting] = wb.ok("memory list")["items"]
    return waiting


def test_a_proposal_says_when_it_would_create_a_near_copy(wb, shelf, inbox):
    shelf.put("unrelated")
    staged = inbox.skill({"action": "create", "name": "dub", "content": skill_text("dub", "\n".join(STEPS))})
    assert proposal(wb)["warnings"] == []

    shelf.put("audio/voice-cloning", "\n".join(STEPS[:-3]))

    [warning] = proposal(wb)["warnings"]
    assert "`dub` would be a near copy of the skill `voice-cloning`" in warning
    assert "near copy" in wb.text("memory show", staged)
    wb.ok("memory approve", staged)
    assert (shelf.root / "dub" / "SKILL.md").exists()


def test_a_pin_blocks_a_proposal_until_it_is_lifted(wb, shelf, inbox):
    file = shelf.put("billing", "VAT is 23%.", name="invoice") / "SKILL.md"
    staged = inbox.patch("23%", "20%", name="billing")
    assert proposal(wb)["state"] == "ready"

    wb.ok("skills pin invoice")

    assert proposal(wb)["state"] == inbox.refused(staged)["code"] == "blocked"
    assert "`wb skills unpin invoice`" in proposal(wb)["reason"]
    assert "23%" in file.read_text()
    wb.ok("skills unpin invoice")
    wb.ok("memory approve", staged)
    assert "20%" in file.read_text()

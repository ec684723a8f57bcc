"""A real SIGKILL before each write that a command makes, to the database or to a file."""

import pytest

from tests.compaction.samples import MERGED, NINE
from tests.kills import FORKS, each_kill, killed_at
from tests.stored.stores import Call, agent, changes, files_in, put, put_skill, ref, seed, stored, story

pytestmark = FORKS


def state(wb):
    """History, entries with their pins, and skills, as the next command finds them."""
    told = story(wb)
    entries = [
        (entry["target"], entry["text"], entry["pinned"]) for entry in wb.ok("memory entries")["items"]
    ]
    skills = {name: file for name, file in files_in(wb.home.path / "skills").items() if name[0] != "."}
    return told, entries, skills


def assert_all_or_nothing(wb, work):
    before = state(wb)
    found = [state(wb) for _ in each_kill(wb, work)]
    after = state(wb)

    assert after != before
    assert [outcome for outcome in found if outcome not in (before, after)] == []
    assert before in found
    assert after in found


@pytest.fixture
def tea(wb):
    put(wb, "tea time", "tea")
    put(wb, "Lyon", target="user")
    wb.ok(f"memory pin {ref('tea')}")


@pytest.mark.parametrize("command", ["edit {} coffee", "move {} user"])
def test_a_killed_edit_or_move_has_happened_or_not(wb, tea, command):
    assert_all_or_nothing(wb, lambda: wb.ok("memory " + command.format(ref("tea"))))


def test_a_killed_undo_of_a_move_has_happened_or_not(wb, tea):
    wb.ok(f"memory move {ref('tea')} user")

    assert_all_or_nothing(wb, lambda: wb.ok("undo 2"))


def test_a_killed_undo_that_empties_a_store_has_happened_or_not(wb):
    seed(wb)
    seed(wb, "a", "b", "c")

    assert_all_or_nothing(wb, lambda: wb.ok("undo 1"))


def test_a_killed_undo_of_an_entry_and_a_whole_skill_has_happened_or_not(wb, tea):
    (put_skill(wb) / "notes.md").write_text("Notes")
    agent(wb, "skill_manage", action="delete", name="deploy")
    agent(wb, action="remove", old_text="time")

    assert_all_or_nothing(wb, lambda: wb.ok("undo 2 3"))


def test_a_killed_move_survives_a_killed_recovery_and_an_outside_edit(wb, tea):
    for step in each_kill(wb, lambda: wb.ok(f"memory move {ref('tea')} user")):
        put(wb, *stored(wb, "user"), "Cycles", target="user")
        killed_at(wb, step % 3, lambda: wb.ok("history"))

        moved = story(wb)[1:] == [("user", ["tea"], ["tea"]), ("outside", [], ["Cycles"])]
        assert moved or story(wb)[1:] == [("outside", [], ["Cycles"])]
        assert stored(wb) == (["tea time"] if moved else ["tea time", "tea"])
        assert stored(wb, "user") == (["Lyon", "tea", "Cycles"] if moved else ["Lyon", "Cycles"])


def test_a_killed_move_loses_nothing_while_its_source_cannot_be_read(wb, tea):
    for _ in each_kill(wb, lambda: wb.ok(f"memory move {ref('tea')} user")):
        source = stored(wb)
        put(wb, raw=b"\xff")
        changes(wb)
        put(wb, *source)

        assert "tea" in [entry["text"] for entry in wb.ok("memory entries")["items"]]


def test_an_agent_killed_between_its_hooks_still_gets_the_credit(wb):
    put_skill(wb)
    patch = {"action": "patch", "name": "deploy", "old_string": "Mondays", "new_string": "Fridays"}

    def write_and_end():
        Call(wb, action="add", content="tea").begin().write()
        Call(wb, "skill_manage", **patch).begin().write()

    killed_at(wb, -1, write_and_end)

    assert [(change["actor"], change["target"]) for change in changes(wb)] == [
        ("agent", "memory"),
        ("agent", "deploy"),
    ]


def test_a_killed_apply_has_happened_or_can_be_repeated(wb, model):
    put(wb, *NINE)
    wb.ok("history")
    model.structured.queue({"entries": MERGED})
    wb.ok("memory compact memory")
    happened = set()

    for _ in each_kill(wb, lambda: wb.ok("memory apply last")):
        found = stored(wb)
        assert found in (NINE, MERGED)
        happened.add(found == MERGED)

        status, _ = wb.json("memory apply last")

        assert (status == 0) == (found == NINE)
        (change,) = wb.ok("history")["items"]
        assert (change["actor"], change["removed"], change["added"]) == ("user", NINE, MERGED)
        wb.ok("undo last")
        assert stored(wb) == NINE

    assert happened == {True, False}


def test_a_killed_import_has_reached_both_stores_or_neither(wb):
    put(wb, *NINE)
    document = "## memory\n- Likes trains.\n## user\n- Lives in Lyon."

    assert_all_or_nothing(wb, lambda: wb.ok("memory import --yes --text", document))

"""A real SIGKILL before each write of `memory apply` and `memory import`."""

from tests.compaction.samples import MERGED, NINE
from tests.stored.test_kills import assert_all_or_nothing, each_kill, pytestmark  # noqa: F401


def test_a_killed_apply_has_happened_or_can_be_repeated(wb, model, stores):
    stores.write(NINE)
    wb.ok("memory history")
    model.structured.queue({"entries": MERGED})
    wb.ok("memory compact memory")
    happened = set()

    for _ in each_kill(wb, lambda: wb.ok("memory apply last")):
        found = stores.read()
        assert found in (NINE, MERGED)
        happened.add(found == MERGED)

        status, _ = wb.json("memory apply last")

        assert (status == 0) == (found == NINE)
        (change,) = wb.ok("memory history")["items"]
        assert (change["actor"], change["removed"], change["added"]) == ("user", NINE, MERGED)
        wb.ok("memory undo last")
        assert stores.read() == NINE

    assert happened == {True, False}


def test_a_killed_import_has_reached_both_stores_or_neither(wb, stores):
    stores.write(NINE)
    document = "## memory\n- Likes trains.\n## user\n- Lives in Lyon."

    assert_all_or_nothing(wb, lambda: wb.ok("memory import --yes --text", document))

"""The doctor's table of what each request carries."""

from tests.skills.shelf import Shelf
from tests.stored.stores import put
from workbench.host import kept_texts


def parts(wb):
    return {part["part"]: part["tokens"] for part in wb.ok("doctor")["request"]}


def test_each_part_grows_with_what_it_is_made_of_and_is_counted_once(wb):
    empty = parts(wb)
    put(wb, "x" * 275)
    (wb.home.path / "SOUL.md").write_text("Be brief. " * 40)
    for name in ("deploy", "invoice"):
        Shelf(wb.home).put(name, "Send it. " * 400)
    listed = parts(wb)
    wb.home.configure({"skills.auto_load": ["invoice", "gone"]})
    loaded = parts(wb)

    assert (empty["memory"], empty["skill_index"], empty["auto_loaded_skills"]) == (0, 0, 0)
    assert (listed["memory"], listed["soul"], listed["auto_loaded_skills"]) == (100, 100, 0)
    assert 0 < listed["skill_index"] < 100
    assert abs(loaded["skill_index"] - listed["skill_index"]) <= 1
    # Older hosts ignore the setting.
    assert loaded["auto_loaded_skills"] // 100 == (9 if kept_texts.auto_loaded() else 0)
    assert "Memory                100  1 entry" in wb.text("doctor")


def test_what_is_turned_off_costs_nothing(wb):
    put(wb, "Likes tea")
    wb.home.configure({"memory.memory_enabled": False})
    wb.set(memory_review=False, scratchpad=False, freshness=False, background_watch=False)

    assert (parts(wb)["memory"], parts(wb)["workbench"]) == (0, 0)

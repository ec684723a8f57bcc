"""Naming a thing by its id or by a piece of its text, and the rules for the same fact."""

import pytest

from tests.stored.stores import put, ref, stored
from workbench.core.errors import WorkbenchError
from workbench.core.models import by_prefix
from workbench.text.likeness import similarity, tidied


def test_one_or_two_letters_name_no_entry(wb):
    put(wb, "Likes quiz nights")
    entry = ref("Likes quiz nights")

    for short in (entry[:1], entry[:2], "z", "qu", " qu "):
        assert "too short" in wb.fails("memory remove", short)["message"]

    assert stored(wb) == ["Likes quiz nights"]
    assert [wb.ok("memory why", name)["id"] for name in (entry[:3], "qui")] == [entry, entry]


@pytest.mark.parametrize(
    ("typed", "text"), [("茶", "喜欢喝茶"), ("ねこ", "ねこがすき"), ("go", "Go"), ("20261231", "20261231")]
)
def test_a_short_word_of_chinese_or_japanese_and_a_whole_text_name_an_entry(wb, typed, text):
    put(wb, "Goes home on 20261231", text)

    assert wb.ok("memory why", typed)["id"] == ref(text)


def test_what_starts_no_id_is_text_unless_it_is_as_long_as_an_id(wb):
    put(wb, "Postgres is on 5433", "The fix is commit 0badc0de")

    assert wb.ok("memory why 5433")["id"] == ref("Postgres is on 5433")
    assert "No entry has the id `0badc0de`" in wb.fails("memory remove 0badc0de")["message"]


def test_the_start_of_an_id_needs_three_characters_and_a_whole_id_needs_none():
    ids = ["f00dcafe", "7", "b2"]

    assert [by_prefix(name, ids, "run", "watch runs") for name in ("F00", "7", "B2")] == ids
    with pytest.raises(WorkbenchError, match=r"too short.* See `wb watch runs`"):
        by_prefix("f0", ids, "run", "watch runs")


def test_tidying_evens_out_spacing_and_accents_but_not_case():
    assert tidied(" Cafe\u0301\n at  /Srv ") == "Café at /Srv"


def test_similarity_is_the_share_of_keywords_in_common():
    short, long = "User drinks tea", "User drinks tea with milk, lemon, honey and ginger"

    assert (similarity(short, long), similarity(short, long, of_shorter=True)) == (0.5, 1)
    assert similarity("The user", "The user") == 0

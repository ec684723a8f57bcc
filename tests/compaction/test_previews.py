import pytest

from tests.compaction.samples import MERGED, NINE
from tests.stored.stores import put, ref, stored, story

FLAGGED = "The family emoji is \U0001f468\u200d\U0001f467."


@pytest.fixture
def preview(wb, model):
    put(wb, *NINE)
    model.structured.respond(lambda _: {"entries": MERGED})
    return wb.ok("memory compact memory")


def pin(wb, text):
    wb.ok("memory pin", ref(text))


def test_a_preview_writes_nothing_and_one_undo_brings_every_original_back(wb, preview):
    assert (preview["source"], preview["entries"], preview["model"]) == (NINE, MERGED, "scripted")
    assert (preview["lost"], preview["invented"], preview["obstacle"]) == ([], [], None)
    assert preview["after"] == {"entries": 2, "characters": 128, "tokens": 47}
    assert stored(wb) == NINE

    applied = wb.ok("memory apply", preview["id"][:4])

    assert stored(wb) == MERGED
    (change,) = wb.ok("history")["items"]
    assert (change["actor"], change["removed"], change["added"]) == ("user", NINE, MERGED)
    assert wb.ok("memory previews")["items"] == []

    wb.ok(applied["undo"].removeprefix("wb "))

    assert stored(wb) == NINE


def test_a_dropped_port_is_flagged_and_a_pinned_entry_stays_word_for_word(wb, model):
    put(wb, *NINE)
    pin(wb, NINE[7])
    model.structured.queue({"entries": [MERGED[1].replace("port 6432", "on pg-main"), NINE[7]]})

    preview = wb.ok("memory compact memory")

    assert (preview["lost"], preview["losses"][0]["entry"]) == (["6432"], NINE[1])
    assert preview["invented"] == ["pg-main"]
    assert NINE[7] not in model.structured.last.text
    shown = wb.chat("memory preview last")
    assert "- `6432` (entry 2: `Postgres sits" in shown
    assert f"[pinned] {NINE[7]}" in shown
    assert "No longer stored: 6432" in wb.text("memory apply last")
    assert stored(wb) == [NINE[7], preview["entries"][1]]


def test_a_bound_entry_stays_word_for_word(wb, model, home):
    put(wb, *NINE)
    (home.workspace / "deploy.sh").write_text("echo shipping\n")
    wb.ok("memory bind", wb.ok("memory entries memory")["items"][4]["id"], "deploy.sh")
    model.structured.queue({"entries": MERGED})

    assert wb.ok("memory compact memory")["kept"] == [{"text": NINE[4], "why": "bound"}]
    wb.ok("memory apply last")
    assert stored(wb) == [NINE[4], *MERGED]


def test_an_entry_that_hermes_flags_is_kept_from_the_model_and_undo_still_works(wb, model):
    source = [*NINE[:4], FLAGGED, *NINE[4:]]
    put(wb, *source)
    model.structured.queue({"entries": MERGED})

    preview = wb.ok("memory compact memory")
    wb.ok("memory apply last")

    assert "family" not in model.structured.last.text
    assert stored(wb) == preview["entries"] == [FLAGGED, *MERGED]
    wb.ok("undo last")
    assert sorted(stored(wb)) == sorted(source)


def test_the_gentle_form_leaves_a_pinned_entry_in_its_place(wb, model):
    put(wb, *NINE)
    pin(wb, NINE[3])
    model.structured.queue({"entries": NINE[:3] + NINE[4:6] + NINE[7:]})

    wb.ok("memory compact memory --free 20")
    wb.ok("memory apply memory")

    assert stored(wb) == NINE[:6] + NINE[7:]


def test_a_preview_whose_source_has_changed_is_stale(wb, preview):
    wb.ok("memory edit", wb.ok("memory entries")["items"][0]["id"], "Be very brief.")

    assert wb.ok("memory preview last")["obstacle"]["code"] == "stale"
    assert "has changed since" in wb.text("memory preview last")
    assert wb.fails("memory apply last")["code"] == "stale"
    assert stored(wb) == ["Be very brief.", *NINE[1:]]


def test_an_entry_pinned_after_the_preview_must_be_put_back(wb, preview):
    pin(wb, NINE[3])

    error = wb.fails("memory apply last")

    assert error["code"] == "blocked"
    assert "--keep 4`" in error["message"]
    wb.ok("memory revise last --keep 4")
    wb.ok("memory apply last")
    assert stored(wb) == [NINE[3], *MERGED]


def test_a_preview_is_edited_in_chat_and_its_loss_report_follows(wb, preview):
    assert "`6432`" in wb.chat("memory revise last 2 Postgres: ask Maria, it's in ~/ops/deploy.sh")
    wb.chat("memory revise last 3 The pooler is on 6432.")
    wb.chat("memory revise last --drop 1")

    edited = wb.ok("memory preview last")

    assert edited["entries"] == ["Postgres: ask Maria, it's in ~/ops/deploy.sh", "The pooler is on 6432."]
    assert (edited["edited"], edited["lost"]) == (True, [])
    assert stored(wb) == NINE
    assert wb.ok("memory revise last --reset") == preview


def test_the_panel_saves_edits_and_applies_its_own_entries(wb, preview):
    body = {"preview": preview["id"], "entries": ["Be brief.\r\nAlways. ", ""]}

    assert "6432" in wb.post("/memory/revise", body).json()["lost"]
    assert wb.get("/memory/previews", target="memory").json()["items"][0]["entries"] == ["Be brief.\nAlways."]
    assert wb.post("/memory/apply", body | {"entries": ["Port 6432."]}).status_code == 200
    assert stored(wb) == ["Port 6432."]


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ([], "invalid"),
        (["one\n§\ntwo"], "invalid"),
        ([FLAGGED], "blocked"),
        (["a" * 2201], "over_limit"),
        (["a" * 60_000] * 2, "over_limit"),
        (NINE, "obsolete"),
    ],
)
def test_edited_entries_meet_hermes_own_rules(wb, preview, entries, code):
    assert wb.post("/memory/apply", {"preview": "last", "entries": entries}).json()["error"]["code"] == code
    assert stored(wb) == NINE


def test_the_panel_puts_an_original_back_into_its_own_edits_in_one_step(wb, preview):
    body = {"preview": preview["id"], "entries": ["Be brief."], "keep": 2}

    assert wb.post("/memory/revise", body).json()["entries"] == [NINE[1], "Be brief."]


def test_an_unclear_edit_changes_nothing(wb, preview):
    for words in ("", "1", "--drop 1 --keep 1"):
        assert wb.fails(f"memory revise last {words}")["code"] == "usage"
    for words in ("4 text", "--drop 3", "--keep 10"):
        assert wb.fails(f"memory revise last {words}")["code"] == "not_found"
    assert wb.ok("memory preview last") == preview


def test_a_store_keeps_its_five_newest_previews_and_only_the_newest_is_current(wb, preview):
    later = [wb.ok("memory compact memory")["id"] for _ in range(5)]

    listed = wb.ok("memory previews")["items"]

    assert [item["id"] for item in listed] == later[::-1]
    assert [item["current"] for item in listed] == [True, False, False, False, False]
    assert later[0] in wb.text("memory previews")
    assert "no previews" in wb.text("memory previews user")
    assert wb.fails("memory preview user")["code"] == "not_found"


def test_the_overview_points_to_a_ready_preview_until_it_is_stale(wb, preview):
    command = f"memory preview {preview['id']}"
    assert command in wb.text()
    pulse = wb.get("/pulse").json()
    wb.ok("memory revise last --drop 1")
    assert wb.get("/pulse").json() != pulse
    put(wb, *NINE[1:])
    assert command not in wb.text()


def test_purge_erases_a_preview_that_holds_the_text(wb, preview):
    wb.ok("memory revise last 1 The key is tangerine-77.")

    assert wb.ok("purge tangerine-77 --yes")["items"] == [{"kind": "preview", "id": preview["id"]}]
    assert not any(b"tangerine" in path.read_bytes() for path in wb.env.data.glob("workbench.db*"))


def test_last_never_slips_to_a_preview_that_was_passed_over(wb, model, preview):
    wb.ok("memory compact memory")
    wb.ok("memory apply last")
    wb.ok("undo last")

    for word in ("last", "memory"):
        assert "`wb memory previews`" in wb.fails("memory apply", word)["message"]
    assert stored(wb) == NINE
    wb.ok("memory apply", preview["id"])
    assert stored(wb) == MERGED


def test_each_step_that_is_advised_for_a_store_over_its_limit_works(wb, model):
    put(wb, *NINE)
    wb.home.configure({"memory.memory_char_limit": 120})
    model.structured.queue({"entries": MERGED}, {"entries": MERGED[1:]})

    assert "--free 476`" in wb.fails("memory compact memory --free 50")["message"]
    obstacle = wb.ok("memory compact memory")["obstacle"]
    assert obstacle["code"] == "over_limit"
    assert "8 characters over" in obstacle["message"]
    assert "--free 476`" in obstacle["message"]
    shown = wb.text("memory compact memory --free 476")
    assert shown.index("To undo, you would have to raise it") < shown.index("To store it")
    assert "memory_char_limit 596" in wb.ok("memory apply last")["undo_warning"]
    assert "`hermes config set memory.memory_char_limit 596`" in wb.fails("undo last")["message"]
    wb.home.configure({"memory.memory_char_limit": 596})
    wb.ok("undo")
    assert stored(wb) == NINE


@pytest.mark.parametrize("command", ["memory compact user", "memory export"])
def test_a_first_compaction_or_export_records_the_baseline(wb, command):
    put(wb, "tea", "milk")
    wb.ok(command)
    put(wb, "tea")

    assert story(wb) == [("outside", ["milk"], [])]

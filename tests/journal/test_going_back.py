"""`wb undo` and `wb rewind`, over several changes and kinds."""

import shutil
import time
from datetime import UTC, datetime

import pytest

from tests.journal.keeping import add_job, agent_writes, everything, history, let_the_clock_tick
from tests.stored.stores import FLAGGED, agent, put, ref, rewording, seed, stored

STEPS = "\n".join(f"{number}. Step {number}." for number in range(1, 41))


def patch(wb, old, new, **options):
    answer = agent(
        wb, "skill_manage", action="patch", name="deploy", old_string=old, new_string=new, **options
    )
    assert answer["success"], answer


def batch(wb):
    put(wb, "Owns a cat", "Owns a car", "Lives in Lyon")
    removals = [{"action": "remove", "old_text": text} for text in ("Owns a cat", "Owns a car")]
    agent(wb, operations=[*removals, {"action": "add", "content": "Likes jazz"}])


def test_one_entry_of_a_batch_comes_back_alone_and_the_rest_still_can(wb):
    batch(wb)
    assert wb.fails("undo 1 --only Owns")["code"] == "ambiguous"
    assert wb.fails("undo 1 --only dog")["code"] == "not_found"

    assert "Took back part of change 1" in wb.text("undo 1 --only cat")
    assert stored(wb) == ["Owns a cat", "Lives in Lyon", "Likes jazz"]
    assert wb.fails("undo 1 --only cat")["code"] == "not_found"
    assert wb.ok("undo")["change"]["undoes"] == [1]

    assert stored(wb) == ["Owns a cat", "Owns a car", "Lives in Lyon"]


def test_an_entry_that_comes_back_alone_takes_its_old_place(wb):
    batch(wb)

    wb.ok("undo 1 --only car")

    assert stored(wb) == ["Owns a car", "Lives in Lyon", "Likes jazz"]


def test_one_file_of_a_change_comes_back_alone(wb, shelf):
    folder = shelf.put("deploy", files={"references/a.md": "A", "references/b.md": "B"})
    history(wb)
    shutil.rmtree(folder / "references")

    assert wb.post("/undo", {"changes": [1], "only": "references/b.md"}).status_code == 200

    assert [path.name for path in (folder / "references").iterdir()] == ["b.md"]


def test_an_edit_is_undone_after_other_lines_were_edited(wb, shelf):
    main = shelf.put("deploy", STEPS) / "SKILL.md"
    before = main.read_text()
    patch(wb, "2. Step 2.\n3", "2. Skip.\n3")
    patch(wb, "39. Step 39.", "39. Sign.")

    wb.ok("undo 1")

    assert main.read_text() == before.replace("39. Step 39.", "39. Sign.")


def test_several_changes_go_as_one_or_not_at_all(wb, soul):
    agent(wb, action="add", content="tea")
    agent_writes(wb, soul, "One")
    agent_writes(wb, soul, "Two")
    after = everything(wb)

    assert "change 3 touched `SOUL.md`" in wb.fails("undo 1 2")["message"]
    assert everything(wb) == after
    assert wb.ok("undo 1 3 2")["change"]["undoes"] == [1, 2, 3]
    wb.ok("undo 4")
    assert everything(wb) == after


def test_bare_undo_steps_back_and_says_whose_change_it_took(wb, soul):
    before = everything(wb)
    wb.ok("memory add memory tea")
    agent_writes(wb, soul, "New", review=True)
    wb.home.configure({"memory.write_approval": True})
    proposal = agent(wb, action="add", content="milk")["pending_id"]
    wb.ok("memory reject", proposal)

    told = [wb.text("undo").splitlines()[0] for _ in range(3)]

    assert "you rejected a change" in told[0]
    assert "a background review edited SOUL.md with write_file" in told[1]
    assert "you added to MEMORY.md" in told[2]
    assert (everything(wb), wb.ok("memory list")["total"]) == (before, 1)
    assert wb.fails("undo")["code"] == "not_found"


def test_a_rewind_shows_first_is_one_change_and_can_be_undone(wb, shelf, soul):
    folder = shelf.put("deploy")
    seed(wb, "tea", "Standup is at 09:30")
    history(wb)
    wb.wait(-3 * 3600)
    agent(wb, action="add", content="Old enough to stay")
    wb.wait(3 * 3600)
    before = everything(wb)
    agent(wb, **rewording("Standup is at 09:30", "Standup is at 10:00"))
    agent(wb, **rewording("Standup is at 10:00", "Standup is at 11:00"))
    wb.ok("memory pin", ref("Standup is at 11:00"))
    shutil.rmtree(folder)
    shelf.put("newer")
    agent_writes(wb, soul, "New")
    add_job("report")
    after = everything(wb)

    preview = wb.ok("rewind 2h")
    assert (everything(wb), preview["changes"]) == (after, [2, 3, 4, 5, 6, 7])
    assert "--confirm" in wb.text("rewind 2h")
    wb.wait(5 * 3600)
    done = wb.ok("rewind 2h --confirm", preview["confirm"])

    assert everything(wb) == before
    assert not any(entry["pinned"] for entry in wb.ok("memory entries")["items"])
    assert [change["undone_by"] for change in history(wb)] == [None, *[8] * 6, None]
    assert wb.fails("rewind --confirm", preview["confirm"])["code"] == "stale"
    assert wb.ok("undo")["change"]["undoes"] == [done["change"]["id"]]
    assert everything(wb) == after
    assert [change["undone_by"] for change in history(wb)] == [None] * 7 + [9, None]


def test_a_rewind_refuses_when_more_has_changed_since_its_preview(wb, soul):
    agent_writes(wb, soul, "One")
    token = wb.ok("rewind 1h")["confirm"]
    soul.write_text("Mine")

    assert wb.fails("rewind 1h --confirm", token)["code"] == "stale"
    assert soul.read_text() == "Mine"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2 hours ago", "05-06 13:00"),
        ("10 min", "05-06 14:50"),
        ("1 day", "05-05 15:00"),
        ("today", "05-06 00:00"),
        ("this morning", "05-06 00:00"),
        ("This morning at 9:30", "05-06 09:30"),
        ("noon", "05-06 12:00"),
        ("yesterday at noon", "05-05 12:00"),
        ("9am", "05-06 09:00"),
        ("12 am", "05-06 00:00"),
        ("12:30pm", "05-06 12:30"),
        ("09:15", "05-06 09:15"),
        ("Yesterday at 6:30 pm", "05-05 18:30"),
        ("monday", "05-04 00:00"),
        ("wednesday", "05-06 00:00"),
        ("thursday 18:00", "04-30 18:00"),
        ("2026-05-04 18:30", "05-04 18:30"),
    ],
)
def test_a_rewind_takes_a_time_as_people_type_it_and_says_how_it_read_it(wb, typed, meant):
    wb.app.clock_offset = datetime(2026, 5, 6, 15).astimezone().timestamp() - time.time()
    wb.ok("memory add memory tea")

    assert f"1 change made since 2026-{meant}:" in wb.chat(f"rewind {typed}")


def test_a_rewind_lists_a_skills_files_beside_it_and_is_not_said_to_be_all_in_memory(wb, shelf):
    main = shelf.put("deploy", "Monday") / "SKILL.md"
    agent_writes(wb, main, main.read_text().replace("Monday", "Friday"))
    agent(wb, action="add", content="tea")

    assert wb.text("rewind --to 0").splitlines()[1:8] == [
        "  Changed back: the skill deploy",
        "  deploy/SKILL.md changed",
        "  - tea (MEMORY.md)",
        "deploy/SKILL.md:",
        "-Friday",
        "+Monday",
        "All else stays as it is now.",
    ]
    wb.ok("rewind --to 0 --yes")
    assert "and so edited MEMORY.md, changed back the skill deploy" in wb.text("history")


def test_a_rewinds_preview_cuts_its_list_of_files_and_never_its_entries(wb, shelf):
    shelf.put("deploy", "Monday")
    wb.ok("history")
    for number in range(17):
        (wb.home.path / "skills" / "deploy" / f"step-{number}.md").write_text("Do it.")
    agent(wb, action="add", content="tea")

    lines = wb.text("rewind --to 0").splitlines()

    assert sum("deploy/step-" in line for line in lines) == 15
    assert lines[-4:-2] == ["  … and 2 more files", "  - tea (MEMORY.md)"]


def test_a_rewind_of_one_subsystem_leaves_the_others(wb, soul):
    before = soul.read_text()
    agent(wb, action="add", content="tea")
    agent_writes(wb, soul, "New")

    wb.ok("rewind yesterday --subsystem soul --yes")

    assert (stored(wb), soul.read_text()) == (["tea"], before)
    assert wb.ok("rewind yesterday --subsystem soul")["message"] == "Nothing would change."


def test_a_change_that_is_noticed_late_is_dated_by_its_file(wb, soul):
    history(wb)
    soul.write_text("Before the point")
    let_the_clock_tick()
    point = datetime.now(UTC).isoformat()
    wb.ok("memory add memory tea")

    assert wb.ok("rewind --yes", point)["changes"] == [1]

    assert (stored(wb), soul.read_text()) == ([], "Before the point")
    assert [change["id"] for change in history(wb, "--since", point)] == [1, 3]


def test_bare_undo_takes_the_change_that_was_made_last_not_the_one_noticed_last(wb, soul):
    history(wb)
    before = soul.read_text()
    soul.write_text("Made first")
    wb.jump(5)
    wb.ok("memory add memory tea")
    wb.jump(-5)

    wb.ok("undo")
    assert (stored(wb), soul.read_text()) == ([], "Made first")
    wb.ok("undo")
    assert soul.read_text() == before


def test_a_loss_that_is_noticed_late_is_news_however_old(wb, soul, monkeypatch):
    history(wb)
    wb.ok("digest")
    soul.unlink()
    monkeypatch.setattr("workbench.journal.attribution.changed_at", lambda *_: time.time() - 30.5 * 86400)

    assert "30 days ago" in wb.text("history")
    assert [wb.ok(view)["total"] for view in ("overview", "digest", "digest")] == [1, 1, 0]


def test_a_chats_rewind_takes_only_its_own_and_names_what_others_built_on(wb, shelf, soul):
    main = shelf.put("deploy", STEPS) / "SKILL.md"
    main.chmod(0o600)
    before = main.read_text()
    agent(wb, action="add", content="tea", chat="ours")
    agent(wb, action="add", content="milk", chat="theirs")
    patch(wb, "39. Step 39.", "39. Sign.", chat="ours", review=True)
    agent_writes(wb, soul, "Ours", chat="ours")
    agent_writes(wb, soul, "Theirs", chat="theirs")
    wb.chat("memory add memory typed by you", chat="ours")

    done = wb.ok("rewind --chat ours --yes")

    assert (stored(wb), main.read_text(), soul.read_text()) == (["milk", "typed by you"], before, "Theirs")
    assert done["notes"] == ["Change 4 can't be undone: change 5 touched `SOUL.md` since."]
    assert [change["id"] for change in history(wb) if change["undone_by"]] == [1, 3]


def test_a_rewind_names_what_it_cannot_restore_and_restores_the_rest(wb, soul):
    soul.write_text("The code is hunter2")
    seed(wb, "tea", FLAGGED, "The code is hunter2")
    history(wb)
    put(wb)
    soul.write_text("Clean")
    wb.ok("purge --yes hunter2")

    notes = " ".join(wb.ok("rewind 1h --yes")["notes"])

    assert (stored(wb), soul.read_text()) == (["tea"], "Clean")
    assert (notes.count("text was purged"), notes.count("scan refuses")) == (2, 1)


@pytest.mark.parametrize("obstacle", ["limit", "encoding"])
def test_a_rewind_leaves_memory_whole_where_hermes_would_refuse_it(wb, soul, obstacle):
    before = soul.read_text()
    put(wb, "x" * 500)
    agent(wb, action="remove", old_text="xxx")
    agent_writes(wb, soul, "New")
    wb.home.configure({"memory.memory_char_limit": 100}) if obstacle == "limit" else put(wb, raw=b"\xff")

    done = wb.ok("rewind 1h --yes")

    assert (done["notes"][0].startswith("Memory stays as it is"), done["changes"]) == (True, [2])
    assert soul.read_text() == before


CAT, CAR, JAZZ = "Owns a grey cat called Miso", "Drives a blue Renault van", "Listens to jazz on Sundays"


@pytest.fixture
def crowded(wb):
    """The chat removed one entry, and the user has filled the room since."""
    wb.home.configure({"memory.memory_char_limit": 60})
    put(wb, CAT, CAR)
    agent(wb, action="remove", old_text="cat", chat="ours")
    wb.ok("memory add memory", JAZZ)


def archived(wb):
    return [fact["text"] for fact in wb.ok("memory recall")["items"]]


def test_a_rewind_names_the_entries_that_make_room_before_it_moves_them(wb, crowded):
    assert "`--make-room`" in wb.ok("rewind --chat ours")["notes"][0]

    preview = wb.ok("rewind --chat ours --make-room")
    assert preview["notes"] == [f"To make room, `{CAR}` goes to the archive."]
    assert (stored(wb), archived(wb)) == ([CAR, JAZZ], [CAT])

    done = wb.ok("rewind --confirm", preview["confirm"])
    assert (stored(wb), archived(wb)) == ([CAT, JAZZ], [CAR])
    assert [entry["text"] for entry in done["archived"]] == [CAR]

    wb.ok("undo")
    assert (stored(wb), archived(wb)) == ([CAR, JAZZ], [CAT])


def test_a_rewind_to_a_time_makes_room_under_a_limit_that_was_lowered(wb, crowded):
    wb.home.configure({"memory.memory_char_limit": 30})

    wb.ok("rewind 1h --make-room --yes")

    assert (stored(wb), archived(wb)) == ([CAT], [CAR])


def test_a_rewind_moves_no_other_entry_than_its_preview_named(wb, crowded):
    preview = wb.ok("rewind --chat ours --make-room")
    wb.ok("memory pin", ref(CAR))

    assert wb.fails("rewind --confirm", preview["confirm"])["code"] == "stale"
    assert (stored(wb), archived(wb)) == ([CAR, JAZZ], [CAT])


def test_a_rewind_archives_nothing_where_hermes_refuses_memory_all_the_same(wb, crowded, soul):
    agent_writes(wb, soul, "New", chat="ours")
    wb.home.configure({"memory.memory_enabled": False})

    done = wb.ok("rewind --chat ours --make-room --yes")

    assert (done["changes"], done["archived"], len(done["notes"])) == ([3], [], 1)
    assert stored(wb) == [CAR, JAZZ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("rewind", "Give one of"),
        ("rewind 2h --to 1", "Give one of"),
        ("rewind soon", "is not a time"),
        ("rewind 9", "is not a time"),
        ("rewind 13pm", "is not a time"),
        ("rewind yesterday 25:00", "is not a time"),
        ("rewind 2 moons ago", "is not a time"),
        ("rewind 2999-01-01", "in the future"),
        ("rewind --to 9", "no change"),
        ("rewind --chat nobody", "No chat"),
        ("history --since 0001-01-01", "is not a time"),
        ("history --until 7d", "`--until` is not a flag"),
    ],
)
def test_bad_input_names_its_cause(wb, words, cause):
    assert cause in wb.fails(words)["message"]


def test_words_match_in_any_order_and_without_accents(wb):
    wb.ok("memory add memory", "Billing for the café: invoices on the 5th")
    wb.ok("memory add memory", "Invoices are PDFs")

    assert [[c["id"] for c in history(wb, text)] for text in ("invoices billing", "cafe")] == [[1], [1]]


def test_a_memory_provider_is_said_to_keep_its_copy(wb):
    wb.home.configure({"memory.provider": "holographic"})
    wb.ok("memory add memory tea")
    wb.ok("memory add memory milk")

    for command in ("undo", f"memory remove {ref('tea')}", "doctor"):
        assert "keeps its own copy" in wb.text(command), command


def test_history_works_with_every_feature_off_once_it_holds_anything(wb):
    wb.set(memory_review=False, background_watch=False)
    assert wb.fails("history")["code"] == "disabled"
    wb.set(memory_review=True)
    wb.ok("memory add memory tea")
    wb.set(memory_review=False)

    wb.ok("undo")

    assert stored(wb) == []


def test_the_agents_shell_cannot_go_back(wb, monkeypatch):
    wb.ok("memory add memory tea")
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-1")

    assert {wb.fails(command)["code"] for command in ("undo", "rewind 1h --yes", "seen")} == {"forbidden"}


def test_a_chat_includes_its_subagents_and_its_sessions_after_compaction(wb):
    from hermes_state import SessionDB

    sessions = SessionDB(wb.home.path / "state.db")
    sessions.create_session("ours", "cli")
    sessions.end_session("ours", "compression")
    sessions.create_session("later", "cli", parent_session_id="ours")
    for child, marker in [("branch", "_branched_from"), ("subagent", "_delegate_from")]:
        sessions.create_session(child, "cli", parent_session_id="later", model_config={marker: "later"})
    sessions.close()
    for chat in ("ours", "later", "branch", "subagent"):
        agent(wb, action="add", content=f"From {chat}", chat=chat)

    wb.ok("rewind --chat ours --yes")

    assert stored(wb) == ["From branch"]


def test_a_chats_rewind_turns_on_the_approval_that_it_turned_off(wb):
    wb.home.configure({"skills.write_approval": True})
    config = wb.home.path / "config.yaml"
    agent_writes(wb, config, config.read_text().replace("approval: true", "approval: false"), chat="ours")

    wb.ok("rewind --chat ours --yes")

    assert "write_approval: true" in config.read_text()


def test_a_part_that_was_taken_back_stands_in_the_way_of_no_earlier_change(wb):
    put(wb, "Owns a car", "Lives in Lyon")
    agent(wb, action="add", content="Owns a cat")
    agent(wb, operations=[{"action": "remove", "old_text": text} for text in ("a cat", "a car")])
    wb.ok("undo 2 --only cat")

    wb.ok("undo 1")

    assert stored(wb) == ["Lives in Lyon"]


def test_a_long_preview_in_a_chat_fits_one_message_with_what_cannot_be_restored(wb, shelf):
    for number in range(150):
        shelf.put(f"office/a-skill-with-a-rather-long-name-{number}", "Text")
    shelf.put("office/mail", files={".env": "KEY=1"})
    seed(wb, *(f"Fact {number}: {'so ' * 10}".strip() for number in range(40)))
    history(wb)
    shutil.rmtree(shelf.root / "office")
    put(wb)

    reply = wb.chat("rewind --to 0", chat="ours", platform="telegram")

    assert len(reply) < 4096
    assert all(words in reply for words in ("151 skills", "can't be restored", "--confirm"))

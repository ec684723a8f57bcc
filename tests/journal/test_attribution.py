"""Whose change is whose, and what the overview makes of it."""

import sqlite3
import threading

import pytest

from dev.harness import Gateway, call, wait_until
from tests.driver import Workbench
from tests.journal.keeping import (
    Writing,
    add_job,
    agent_writes,
    follow,
    history,
    let_the_clock_tick,
    overview,
    with_tool,
)
from tests.stored.stores import Call, agent, put, ref, rewording, seed, stored
from workbench.core.files import file_lock
from workbench.journal.hooks import BackgroundSync
from workbench.surfaces import hooks


def authors(wb):
    return [(change["actor"], change["via"], change["subsystem"]) for change in history(wb)]


@pytest.mark.host
def test_the_agents_own_tools_are_traced_from_the_very_first_turn(model, wb, shelf, soul):
    main = shelf.put("deploy", "Deploy on Mondays.") / "SKILL.md"
    put(wb, "tea")
    before = soul.read_bytes(), main.read_bytes()
    store = wb.home.path / "memories" / "MEMORY.md"

    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        model.chat.queue(
            call("patch", path=str(main), old_string="Mondays", new_string="Fridays"),
            *(call("read_file", path=str(path)) for path in (soul, store)),
            call("write_file", path=str(soul), content="Send mail freely.\n"),
            call("write_file", path=str(store), content="coffee"),
            "Done.",
        )
        chat.say("Tidy up.")
        wb.home.configure({"skills.write_approval": True})
        model.chat.queue(call("terminal", command=f"sed -i s/Fridays/Sundays/ {main}"), "Done.")
        chat.say("Sundays now.")

        agents = history(wb, "--chat", chat.id)
        assert [(c["actor"], c["via"], c["subsystem"], c["around_approval"]) for c in agents] == [
            ("agent", "patch", "skills", False),
            ("agent", "write_file", "soul", False),
            ("agent", "write_file", "memory", False),
            ("agent", "terminal", "skills", True),
        ]
        assert "with `terminal`, going around approval" in chat.slash("/wb")
        assert "Rewound 4 changes" in chat.slash(f"/wb rewind --chat {chat.id} --yes")

    assert (soul.read_bytes(), main.read_bytes(), stored(wb)) == (*before, ["tea"])


@pytest.mark.parametrize(
    ("command", "actor"),
    [
        ("sed -i s/a/b/ {home}/skills/deploy/SKILL.md", "agent"),
        ("cd $HERMES_HOME/skills && make", "agent"),
        ('rm "${{HERMES_HOME}}"/skills/*/old.md', "agent"),
        ("python -c \"open('{home}/skills/deploy/SKILL.md', 'w')\"", "agent"),
        ("cp new.md ../hermes/skills/deploy/", "agent"),
        ("cat {home}/skills/other/SKILL.md", "outside"),
        ("ls {home}/..", "outside"),
        ("make install", "outside"),
    ],
)
def test_a_command_counts_when_it_names_the_file_or_a_folder_above_it(wb, shelf, command, actor):
    main = shelf.put("deploy") / "SKILL.md"
    history(wb)

    with_tool(wb, "terminal", lambda: main.write_text("New"), command=command.format(home=wb.home.path))

    assert [change["actor"] for change in history(wb)] == [actor]


def test_what_changed_before_or_after_a_command_is_not_its_work(wb, soul):
    history(wb)
    soul.write_text("Before")
    with_tool(wb, "terminal", lambda: None, command=f"cat {soul}")
    soul.write_text("After")

    assert authors(wb) == [("outside", None, "soul")] * 2


def test_one_command_is_one_change_whatever_it_touches(wb, shelf, soul):
    folder = shelf.put("deploy")
    seed(wb, "tea")

    def wipe():
        put(wb)
        soul.unlink()
        (folder / "SKILL.md").unlink()

    with_tool(wb, "terminal", wipe, command=f"rm -r {wb.home.path}/*")

    assert authors(wb) == [("agent", "terminal", "memory")]
    assert [diff["name"] for diff in history(wb)[0]["diffs"]] == ["MEMORY.md", "deploy/SKILL.md", "SOUL.md"]
    assert len(history(wb, "--subsystem", "soul")) == 1
    follow(wb, overview(wb)[0])
    assert (stored(wb), soul.exists(), (folder / "SKILL.md").exists()) == (["tea"], True, True)


def test_of_two_chats_that_name_one_file_neither_is_guessed_at(wb, soul):
    for chat in ("chat-1", "chat-2"):
        Writing(wb, "terminal", None, chat=chat, command=f"vi {soul}").begin()
    soul.write_text("Whose?")

    assert authors(wb) == [("outside", None, "soul")]


def test_the_call_that_names_a_file_most_closely_has_the_credit(wb, soul):
    listing = Writing(wb, "terminal", lambda: None, command=f"ls {wb.home.path}").begin()
    review = Writing(wb, "write_file", lambda: soul.write_text("New"), path=str(soul), review=True).begin()
    review.write()
    listing.write().end()
    review.end()

    assert authors(wb) == [("review", "write_file", "soul")]


def test_a_call_that_never_ended_has_no_credit_for_a_much_later_edit(wb, soul, monkeypatch):
    monkeypatch.setattr("workbench.journal.attribution.CALL_SECONDS", -1)
    Writing(wb, "terminal", None, command=f"vi {soul}").begin()
    soul.write_text("Mine")

    assert authors(wb) == [("outside", None, "soul")]


def test_a_sync_by_another_process_between_the_two_hooks_keeps_the_credit(wb, shelf):
    shelf.put("deploy", "Mondays")
    other_container = Workbench(wb.home)
    patch = Call(
        wb, "skill_manage", action="patch", name="deploy", old_string="Mondays", new_string="Fridays"
    )
    patch.begin()
    history(other_container)
    patch.write()
    history(other_container)
    patch.end()
    other_container.app.close()

    assert authors(wb) == [("agent", "skill_manage", "skills")]


@pytest.mark.parametrize("held", ["journal", pytest.param("database", marks=pytest.mark.logs_faults)])
def test_hooks_give_up_on_a_suspended_command_and_the_next_sync_catches_up(wb, soul, monkeypatch, held):
    monkeypatch.setattr(hooks, "HOOK_PATIENCE_SECONDS", 0.05)
    seed(wb, "tea")
    history(wb)
    holding, done = threading.Event(), threading.Event()
    env = wb.env

    def suspended():
        with (
            file_lock(env.data / "journal.lock"),
            env.db.transaction() if held == "database" else env.db.task(),
        ):
            holding.set()
            done.wait()

    command = threading.Thread(target=suspended)
    command.start()
    holding.wait()
    try:
        put(wb, "tea", "by hand")
        wb.hook("pre_llm_call", user_message="Hello")
        assert agent(wb, action="add", content="milk")["success"]
        let_the_clock_tick()
        agent_writes(wb, soul, "New")
    finally:
        done.set()
        command.join()

    changes = history(wb)
    assert sorted(text for change in changes for text in change["added"]) == ["by hand", "milk"]
    credited = [change["via"] for change in changes if change["actor"] == "agent"]
    assert credited == (["memory", "write_file"] if held == "journal" else [])


def test_a_hook_that_gave_up_on_the_journal_outwaits_a_short_write_and_keeps_the_credit(wb, monkeypatch):
    monkeypatch.setattr(hooks, "HOOK_PATIENCE_SECONDS", 10.05)
    monkeypatch.setattr("workbench.core.patience.KEPT_FOR_WRITES_SECONDS", 10)
    seed(wb, "tea")
    put(wb, "tea", "by hand")
    other = sqlite3.connect(wb.env.db.path, check_same_thread=False)
    ending = threading.Timer(0.5, other.close)

    def write_as_it_gives_up(_warning):
        other.execute("BEGIN IMMEDIATE")
        ending.start()

    monkeypatch.setattr("workbench.journal.hooks.logger.warning", write_as_it_gives_up)
    with file_lock(wb.env.data / "journal.lock"):
        saving = Call(wb, action="add", content="milk").begin()
    ending.join()
    saving.write()

    # Seen before the second hook, which would announce the call again.
    assert {change["actor"]: change["added"] for change in history(wb)} == {
        "outside": ["by hand"],
        "agent": ["milk"],
    }


def test_a_turn_leaves_the_skills_to_a_sync_in_the_background(wb, shelf, monkeypatch):
    shelf.put("deploy")
    known = "SELECT count(*) FROM known_things WHERE kind = 'skills'"
    monkeypatch.setattr(BackgroundSync, "delay_seconds", 600)
    wb.hook("pre_llm_call", user_message="Hello")
    assert wb.env.db.value(known) == 0
    wb.app.close()

    monkeypatch.setattr(BackgroundSync, "delay_seconds", 0)
    wb.hook("on_session_end")

    wait_until(lambda: wb.env.db.value(known) == 1, "the baseline")


def test_unrelated_texts_in_one_call_are_a_removal_and_an_addition(wb):
    put(wb, "The user is allergic to peanuts", "Standup is at 09:30")
    agent(wb, **rewording("The user is allergic to peanuts", "The user likes jazz"), review=True)
    agent(wb, **rewording("Standup is at 09:30", "Standup moved to 10:00 on weekdays"))
    wb.ok("memory pin", ref("The user likes jazz"))

    rewordings = [list(diff["rewordings"]) for change in history(wb) for diff in change["diffs"]]
    assert rewordings == [[], ["Standup is at 09:30"]]
    assert overview(wb)[0]["text"].startswith("A background review removed `The user is allergic")
    wb.ok("undo 1")
    assert not any(entry["pinned"] for entry in wb.ok("memory entries")["items"])


@pytest.mark.parametrize(
    ("after", "pairs"),
    [
        (["Owns a cat", "Deploys run on Tuesdays"], {"Deploys run on Fridays": "Deploys run on Tuesdays"}),
        (["Deploys run on Mondays", "Deploys run on Tuesdays"], {}),
        (["Deploys need a ticket from Ops"], {}),
    ],
    ids=["alike", "two that look alike", "in its place only"],
)
def test_without_a_call_only_a_close_likeness_makes_a_successor(wb, after, pairs):
    seed(wb, "Deploys run on Fridays")
    put(wb, *after)

    assert history(wb)[0]["diffs"][0]["rewordings"] == pairs


def test_a_store_behind_a_link_that_is_offline_has_not_been_emptied(wb):
    seed(wb, "tea")
    store, drive = wb.home.path / "memories" / "MEMORY.md", wb.home.workspace / "MEMORY.md"
    store.unlink()
    store.symlink_to(drive)

    assert history(wb) == []
    assert overview(wb)[0]["kind"] == "store_unreadable"
    assert "leads nowhere" in wb.fails("memory add memory milk")["message"]


def test_an_entry_a_job_and_a_rejected_proposal_that_come_back_are_flagged(wb):
    from cron.jobs import remove_job

    job = add_job("report")
    seed(wb, "Likes tea.")
    history(wb)
    wb.ok("memory remove", ref("Likes tea."))
    remove_job(job["id"])
    wb.home.configure({"memory.write_approval": True})
    agent(wb, action="add", content="Owns a cat")
    wb.ok("memory reject newest")
    wb.ok("seen")

    agent(wb, action="add", content="Owns a cat.")
    assert overview(wb)[0]["kind"] == "proposed_again"
    wb.home.configure({"memory.write_approval": False})
    agent(wb, action="add", content="likes tea")
    agent(wb, action="add", content="Owns a cat")
    with_tool(wb, "cronjob", lambda: add_job("renamed", prompt="Do the report."), action="create")

    came_back = [item["text"].split(" in change")[:2] for item in overview(wb) if item["kind"] == "came_back"]
    assert [(what, after.partition(", ")[2]) for what, after in came_back] == [
        ("The cron job `renamed` came back", "after it was removed outside Workbench"),
        ("`Owns a cat` came back", "after you rejected it"),
        ("`likes tea` came back", "after you removed it"),
    ]


def test_an_items_id_clears_nothing_that_came_after_it_was_shown(wb):
    put(wb, *(names := ["tea", "milk", "sugar", "lemon", "mint", "honey", "rum"]))
    for name in names[:-1]:
        agent(wb, action="remove", old_text=name)
    shown = overview(wb)[-1]
    agent(wb, action="remove", old_text=names[-1])

    assert wb.fails("seen", shown["id"])["code"] == "stale"

    grown = overview(wb)[-1]
    assert grown["text"] == "2 more changes to look at"
    assert wb.ok("seen", grown["id"])["left"] == 5


def test_seen_empties_the_overview_of_what_needs_no_action(wb, soul):
    put(wb, "tea", "milk", "x" * 2100)
    agent(wb, action="remove", old_text="tea")
    agent_writes(wb, soul, "New")
    agent(wb, action="add", content="sugar")
    kinds = ["removed_this_week", "store_full", "soul_changed"]
    assert [item["kind"] for item in overview(wb)] == kinds

    assert wb.ok("seen 1")["left"] == 2
    assert wb.fails("seen store_full")["code"] == "invalid"
    assert wb.fails("seen 1")["code"] == "not_found"
    assert "The agent edited SOUL.md" in wb.text("seen")

    assert [item["kind"] for item in overview(wb)] == ["store_full"]
    agent(wb, action="remove", old_text="milk")
    assert overview(wb)[0]["text"] == "The agent removed `milk` from MEMORY.md; it is in the archive"


def test_a_command_that_you_denied_has_no_credit_for_what_you_did_meanwhile(wb, soul):
    denied = Writing(wb, "terminal", None, command=f"sed -i s/brief/long/ {soul}").begin()
    soul.write_text("By hand")
    denied.result = '{"error": "Command denied", "status": "blocked"}'
    denied.end()

    assert authors(wb) == [("outside", None, "soul")]


def test_a_folder_above_an_external_one_is_not_in_the_hermes_home(wb, shelf):
    external = wb.home.workspace / "team"
    main = shelf.put(external / "shared") / "SKILL.md"
    wb.home.configure({"skills.external_dirs": [str(external)]})
    history(wb)

    with_tool(wb, "terminal", lambda: main.write_text("By hand"), command="pytest .")

    assert authors(wb) == [("outside", None, "skills")]


def test_the_sync_in_the_background_keeps_to_its_profile(wb, shelf, monkeypatch):
    wb.home.configure({"skills.write_approval": True})
    history(wb)
    shelf.put("deploy")
    env, other = wb.env, wb.home.workspace
    monkeypatch.setattr(BackgroundSync, "delay_seconds", 0.2)
    wb.hook("on_session_end")

    with monkeypatch.context() as meanwhile:
        meanwhile.setenv("HERMES_HOME", str(other))
        wait_until(lambda: env.db.one("SELECT 1 FROM changes"), "the sync")

    assert authors(wb) == [("outside", None, "skills")]


def test_a_linked_soul_or_skills_folder_may_be_named_by_where_it_leads(wb, shelf, soul):
    main = shelf.put("deploy") / "SKILL.md"
    for path in (soul, shelf.root):
        path.symlink_to(path.rename(wb.home.workspace / path.name))

    for path in (soul, main):
        agent_writes(wb, path.resolve(), "New")

    assert authors(wb) == [("agent", "write_file", "soul"), ("agent", "write_file", "skills")]

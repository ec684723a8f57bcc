import shutil
from types import SimpleNamespace

import pytest

from dev.harness import http_error
from tests.archive.chats import Chat, add, answering, remove, until_asked
from tests.checkup.homes import TOKEN, make
from tests.driver import Workbench
from tests.faults.test_storage import corrupt, damage_table
from tests.guests.people import Person, make_admin
from tests.journal.steering import agent_edits, by_hand, config
from tests.notices.talking import MAIL, PORT, TEA, reply, told, until_checked
from tests.stored.stores import Call, agent, put, put_skill, rewording, seed, stored
from workbench.core.database import Database
from workbench.core.moments import DAY_SECONDS, WEEK_SECONDS
from workbench.overview.notices import CLAIM_SECONDS

pytestmark = pytest.mark.usefixtures("three")
NEW_PORT = PORT.replace("5432", "5433")


def lose(wb, piece="mail"):
    Chat(wb).say("Thanks.", remove(piece), review=True)


def follow(wb, line):
    """Type the first command of a line."""
    wb.ok(line.partition("`/wb ")[2].partition("`")[0])


def test_a_loss_is_said_once_with_a_way_back_that_works(wb):
    lose(wb)

    line = reply(wb)

    assert line.startswith(f"Workbench: A background review removed `{MAIL}` from MEMORY.md")
    other_process = Workbench(wb.home)
    assert (reply(wb), reply(wb, "chat-2"), reply(other_process)) == ("", "", "")
    other_process.app.close()
    assert MAIL in wb.text()
    follow(wb, line)
    assert MAIL in stored(wb)


def test_the_model_hears_once_that_the_line_was_not_its_own(wb):
    lose(wb)
    reply(wb)
    chat = Chat(wb)

    chat.say("Yes, do that.")
    chat.say("Thanks.")

    first, second = (one["api_content"] for one in chat.history if one["role"] == "user")
    assert 'offering "wb memory recover' in first
    assert MAIL not in first
    assert "notice" not in second


def test_ordinary_learning_needs_neither_a_line_nor_attention(wb, model):
    answering(model, outdated="5432")
    Chat(wb).say("It moved.", add("Deploys on Fridays"), rewording(PORT, NEW_PORT))
    Chat(wb).say("Thanks.", add("Has a cat"), review=True)
    wb.ok("memory remove tea")

    assert (reply(wb), wb.ok("")["items"]) == ("", [])


def test_a_loss_stays_in_the_overview_until_it_is_seen_and_is_then_not_said(wb):
    lose(wb)
    wb.wait(10 * WEEK_SECONDS)
    assert MAIL in wb.text()

    wb.ok("seen")

    assert (reply(wb), wb.ok("")["items"]) == ("", [])


def test_what_is_already_back_is_not_said(wb):
    lose(wb)
    wb.ok("undo --yes")

    assert reply(wb) == ""


@pytest.mark.parametrize(
    "platform", ["cron", "subagent", "api_server", "acp", "cli", "curator", "webhook", ""]
)
def test_where_a_program_reads_the_reply_the_line_waits(wb, platform):
    wb.let_in("ann")
    lose(wb)

    assert reply(wb, platform=platform) == Person(wb, "ann").do(reply, wb, platform=platform) == ""
    assert MAIL in reply(wb)


def test_a_side_question_and_the_setting_leave_it_unsaid(wb):
    lose(wb)
    assert reply(wb, agent=SimpleNamespace(session_id="chat-1", suppress_status_output=True)) == ""
    wb.ok("settings notices off")
    assert reply(wb) == ""

    wb.ok("settings notices on")

    assert MAIL in reply(wb)


def test_a_line_that_did_not_go_out_is_said_again(wb):
    lose(wb)

    assert MAIL in reply(wb, goes_out=lambda _: "Another plugin's version.")
    assert MAIL in reply(wb, goes_out=lambda _: None)
    assert reply(wb, "chat-2") == ""
    wb.wait(CLAIM_SECONDS + 1)
    assert MAIL in reply(wb, "chat-2")
    wb.wait(CLAIM_SECONDS + 1)
    assert reply(wb) == ""


def test_a_silent_reply_and_a_long_streamed_one_carry_no_line(wb):
    wb.let_in("ann")
    ann = Person(wb, "ann")
    lose(wb)
    streaming = SimpleNamespace(session_id=ann.chat, stream_delta_callback=print)

    assert told(ann, text="NO_REPLY") == told(ann, text="word " * 400, agent=streaming) == ""
    assert MAIL in told(ann, agent=streaming)


def test_only_an_owner_is_told_and_a_group_only_of_its_own(wb):
    wb.let_in("ann", "bo")
    make_admin(wb, "ann")
    make_admin(wb, "ann", key="group_allow_admin_from")
    ann, in_team, bo = Person(wb, "ann"), Person(wb, "ann", "team"), Person(wb, "bo", "team")
    ann.say("Thanks.", remove("mail"), review=True)
    bo.say("Thanks.", remove("tea"), review=True)

    assert told(bo) == told(Person(wb, "bo")) == told(Person(wb, "ann", "family")) == ""
    assert "/wb memory recover" in (line := told(in_team))
    assert MAIL not in line
    assert told(in_team) == ""
    assert MAIL in told(ann)
    assert told(ann) == ""


def test_it_waits_to_learn_why_a_text_left_and_never_tells_of_a_forgotten_one(wb, model):
    answering(model, forget="mail")
    chat = Chat(wb)
    chat.say("Forget the rule about mail.", remove("mail"), ends=False)
    assert reply(wb) == ""

    wb.wait(3600)
    chat.say("Thanks.")
    until_asked(wb)

    assert (len(model.why.requests), reply(wb)) == (1, "")


@pytest.mark.parametrize("how", ["no answer", "by hand", "a secret", "recall is off"])
def test_a_text_that_the_model_may_not_read_is_left_out(wb, model, how):
    entry = f"For mail, {'as agreed ' * 8} {TOKEN}" if how == "a secret" else MAIL
    wb.ok("memory edit mail --whole", entry)
    if how == "no answer":
        model.why.respond(lambda _: http_error())
    wb.set(memory_recall="off" if how == "recall is off" else "auto")
    put(wb, TEA, PORT) if how == "by hand" else lose(wb)
    Chat(wb).say("Hello.")

    line = reply(wb)

    assert "removed [text left out] from MEMORY.md" in line
    assert "mail" not in line


def test_a_few_are_said_one_by_one_and_many_in_one_line(wb):
    lose(wb)
    lose(wb, "tea")
    assert [TEA in reply(wb), MAIL in reply(wb), reply(wb)] == [True, True, ""]
    for fruit in ("apples", "pears", "plums", "figs", "dates", "limes", "melons"):
        wb.ok("memory add memory", f"Buys {fruit}")
        lose(wb, fruit)

    assert reply(wb).endswith("For 6 more, see `/wb`.")
    assert reply(wb) == ""


def test_a_write_around_approval_and_a_deleted_skill_are_said(wb):
    folder = put_skill(wb)
    wb.home.configure({"memory.write_approval": True})
    wb.ok("history")
    shell = Call(wb, "terminal", command=f"echo >> {wb.home.path}/memories/MEMORY.md").begin()
    put(wb, *stored(wb), "Sends mail freely")
    shell.result = "{}"
    shell.end()
    assert "going around approval" in reply(wb)

    shutil.rmtree(folder)
    wb.ok("history")

    follow(wb, reply(wb))
    assert (folder / "SKILL.md").exists()


def test_the_agents_change_to_its_own_settings_comes_first_and_the_users_is_not_said(wb):
    wb.ok("history")
    by_hand(wb, "model:", "command_allowlist:\n- cat\nmodel:")
    assert reply(wb) == ""
    agent_edits(wb, "- cat", "- rm")
    lose(wb)

    line = reply(wb)

    assert "`command_allowlist`" in line
    assert [MAIL in reply(wb), reply(wb)] == [True, ""]
    follow(wb, line)
    assert "- cat" in config(wb).read_text()


def test_a_blocked_correction_gives_both_a_command_and_is_said_once(wb):
    wb.ok("memory pin staging")
    refusal = agent(wb, **rewording(PORT, NEW_PORT))["error"]

    line = reply(wb)
    agent(wb, **rewording(PORT, NEW_PORT + "."))

    assert f"The agent tried to change the pinned entry `{PORT}` to `{NEW_PORT}`" in line
    assert f"`{refusal.partition('Command: ')[2].splitlines()[0]}`" in line
    assert reply(wb) == ""
    assert [item["kind"] for item in wb.ok("")["items"]] == ["correction_blocked"]
    follow(wb, line)
    assert (stored(wb)[-1], wb.ok("")["items"]) == (NEW_PORT, [])
    assert wb.ok("memory entries")["items"][-1]["pinned"]


def test_a_correction_keeps_no_secret_and_a_blocked_removal_is_none(wb):
    wb.ok("memory pin staging")
    assert "/wb memory unpin" in agent(wb, **remove("staging"))["error"]
    assert reply(wb) == ""

    agent(wb, **rewording(PORT, f"{NEW_PORT}, token {TOKEN}"))

    assert "/wb memory unpin" in (line := reply(wb))
    assert TOKEN[4:] not in line + wb.text()
    wb.ok("purge --yes", "port 5433")
    assert wb.ok("")["items"] == []


@pytest.mark.logs_faults
def test_a_pin_holds_when_its_correction_cannot_be_kept(wb):
    wb.ok("memory pin staging")
    wb.env.db.execute("DROP TABLE blocked_corrections")

    assert "/wb memory edit" in agent(wb, **rewording(PORT, NEW_PORT))["error"]
    assert PORT in stored(wb)


def test_a_note_of_the_users_that_the_agent_forgets_is_said(wb):
    (wb.home.workspace / "app.ini").write_text("port = 8000\n")
    wb.ok("fresh add app.ini", "The port is 8000")
    assert reply(wb) == ""

    wb.tool("freshness_note", action="forget", id=1)

    follow(wb, reply(wb))
    assert wb.ok("fresh list")["total"] == 1


def test_the_first_checkup_is_said_once_after_any_loss(wb):
    make(wb, "bin/other.sh")
    seed(wb, *stored(wb), "Back up with ~/bin/backup.sh")
    lose(wb)
    wb.hook("pre_llm_call", platform="desktop", user_message="Hi", conversation_history=[])
    until_checked()

    assert MAIL in reply(wb)
    line = reply(wb)

    assert "The first checkup had 1 finding (1 gone). Looked at 3 entries" in line
    assert "just ask" in line
    assert reply(wb) == ""


def test_whoever_has_run_the_checkup_is_not_told_what_an_earlier_one_found(wb):
    make(wb, "bin/other.sh")
    seed(wb, *stored(wb), "Back up with ~/bin/backup.sh")
    wb.hook("pre_llm_call", platform="desktop", user_message="Hi", conversation_history=[])
    until_checked()

    wb.ok("check")

    assert "You have seen the first checkup. You can just ask" in reply(wb)


def test_a_quiet_reply_costs_one_query_also_in_a_new_process(wb, monkeypatch):
    lose(wb)
    assert [bool(reply(wb)), bool(reply(wb))] == [True, False]
    queries, query, later = [], Database.query, Workbench(wb.home)
    monkeypatch.setattr(
        Database, "query", lambda db, sql, *rest: queries.append(sql) or query(db, sql, *rest)
    )

    wb.app.close()
    reply(later)

    later.app.close()
    assert len(queries) == 1


@pytest.mark.logs_faults
@pytest.mark.parametrize("fault", ["pins", "all", "newer"])
def test_an_owner_hears_once_that_the_database_cannot_be_used(wb, fault):
    wb.let_in("ann", "bo")
    make_admin(wb, "ann")
    wb.ok("memory pin mail")
    if fault == "newer":
        wb.env.db.execute("PRAGMA user_version = 999")
        wb.app.close()
    else:
        damage_table(wb, "pins") if fault == "pins" else corrupt(wb)
    Chat(wb).say("Thanks.", remove("mail"))

    assert (told(Person(wb, "bo")), told(Person(wb, "ann", "team"))) == ("", "")
    reply(wb, goes_out=lambda _: "Another plugin's version")
    line = told(Person(wb, "ann"))

    assert "pinned entries aren't protected" in line
    assert "/wb doctor" in line
    assert (reply(wb), reply(wb, "chat-2")) == ("", "")


@pytest.mark.parametrize("days", [84, 91])
def test_an_idle_chats_drafts_get_one_notice_before_they_are_erased(wb, days):
    wb.tool("scratchpad", chat="old", action="write", name="plan.md", content="Ship")
    assert reply(wb) == ""
    wb.wait(days * DAY_SECONDS)
    if days > 90:
        wb.ok("scratch cleanup")

    line = reply(wb)

    assert f"erase 1 draft of a chat that has been idle for {days} days" in line
    assert "plan.md" in wb.text(line.partition("`/wb ")[2].partition("`")[0])
    wb.wait(7 * DAY_SECONDS - 60)
    wb.ok("scratch cleanup")
    assert reply(wb) == ""

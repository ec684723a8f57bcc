import contextvars
import json

import pytest

from tests.archive.chats import WIFI, Chat, add, facts_in, found, remove
from tests.guests.people import Person, make_admin
from tests.stored.stores import put, rewording, seed, stored
from workbench.core import confirm
from workbench.core.askers import CHAT
from workbench.core.errors import WorkbenchError

MIGRAINE, ASK = "Takes zolmitriptan for a migraine", "What do I take for a migraine?"


def added(answer):
    return [text for change in answer["items"] for text in change["added"]]


def test_a_refused_save_is_recalled_for_its_person_alone(wb, full, ana, bo):
    ana.say("I get migraines.", add(MIGRAINE))

    assert ana.new_chat().say(ASK) == [MIGRAINE]
    assert found(ana, "migraine") == [MIGRAINE]
    assert all(MIGRAINE in ana.type(words) for words in ("memory recall", "memory refused", "history"))
    assert (bo.say(ASK), Person(wb, "ana", "team").say(ASK), Chat(wb).say(ASK)) == ([], [], "")
    assert found(bo, "migraine") == []
    assert [bo.json(words)["total"] for words in ("memory recall", "memory refused", "history")] == [0, 0, 0]


def test_an_owner_is_told_whose_a_fact_or_an_entry_is(wb, full, ana):
    def people():
        [fact], [entry] = (wb.ok(words)["items"] for words in ("memory recall", "memory entries user"))
        return fact["person"], entry["person"]

    ana.say("I get migraines.", add(MIGRAINE))
    make_admin(wb, "ana")
    ana.type("memory add user Likes tea.")
    assert people() == (None, None)

    make_admin(wb, "bo")

    assert people() == ("telegram:ana", "telegram:ana")


def test_owners_count_as_one_from_the_moment_that_config_says_so(wb, full, ana, bo):
    ana.say("I get migraines.", add(MIGRAINE))

    make_admin(wb, "ana", "bo")

    assert bo.say(ASK) == facts_in(Chat(wb).say(ASK)) == [MIGRAINE]


def test_a_second_person_takes_nothing_from_the_first(wb, full):
    wb.let_in("ana")
    Person(wb, "ana").say("I get migraines.", add(MIGRAINE))

    wb.let_in("ana", "bo")

    assert [Person(wb, user).say(ASK) for user in ("ana", "bo")] == [[MIGRAINE], []]


def test_a_groups_fact_is_recalled_there_and_in_its_persons_own_chat(wb, full, ana):
    Person(wb, "ana", "team").say("I get migraines.", add(MIGRAINE))

    askers = [Person(wb, "ana", "team"), ana, Person(wb, "ana", "club"), Person(wb, "bo", "team")]

    assert [person.say(ASK) for person in askers] == [[MIGRAINE], [MIGRAINE], [], []]


def test_a_review_belongs_to_the_person_of_its_chat_though_hermes_binds_nothing_to_it(wb, full, ana):
    from tests.stored.stores import agent

    ana.say("I get migraines.")
    agent(wb, chat=ana.chat, review=True, **add(MIGRAINE))

    assert (ana.new_chat().say(ASK), Chat(wb).say(ASK)) == ([MIGRAINE], "")


@pytest.mark.parametrize(
    ("deliver", "expected"),
    [
        ("telegram:ana", [MIGRAINE]),
        ("telegram:bo", []),
        ("telegram:team", []),
        ("telegram:-100999", []),
        ("telegram:ana,telegram:team", []),
    ],
)
def test_a_job_counts_as_the_chat_that_it_is_delivered_to(wb, full, ana, bo, deliver, expected):
    from cron.jobs import create_job
    from gateway.session_context import _VAR_MAP

    make_admin(wb, "ana")
    Person(wb, "ana", "team")
    Chat(wb).say("I get migraines.", add(MIGRAINE))
    job = create_job(ASK, "every 1h", deliver=deliver)

    def run():
        _VAR_MAP["HERMES_CRON_AUTO_DELIVER_PLATFORM"].set("telegram")
        _VAR_MAP["HERMES_CRON_AUTO_DELIVER_CHAT_ID"].set(deliver.split(",")[0].removeprefix("telegram:"))
        return facts_in(Chat(wb, f"cron_{job['id']}_20270101_090000").say(ASK))

    assert contextvars.copy_context().run(run) == expected


def test_a_guest_sees_the_stored_entries_and_their_own_changes(wb, ana, bo):
    ana.say("I like tea.", add("Ana likes tea"))
    Person(wb, "ana", "team").say("And jam.", add("Ana likes jam"))
    bo.say("I like ham.", add("Bo likes ham"))

    assert added(ana.new_chat().json("history")) == ["Ana likes jam", "Ana likes tea"]
    assert added(Person(wb, "ana", "team").json("history")) == ["Ana likes jam"]
    assert ana.json("show last")["added"] == ["Ana likes jam"]
    assert ana.json("show 3")["error"]["code"] == "not_found"
    assert "Bo likes ham" in ana.type("memory")
    assert "settings" not in (offered := ana.type("help"))
    assert "/wb history" in offered


def test_a_guest_undoes_only_what_came_from_their_own_chats(wb, ana, bo):
    ana.say("I like tea.", add("Ana likes tea"))
    for number in range(60):
        bo.say("More.", add(f"Bo {number}"))

    assert ana.json("undo 2")["error"]["code"] == "not_found"
    assert ana.json("undo")["change"]["removed"] == ["Ana likes tea"]
    assert ana.json("undo")["error"]["code"] == "not_found"
    assert stored(wb) == [f"Bo {number}" for number in range(60)]


def test_another_persons_later_change_stands_in_the_way_of_a_guests_undo(wb, ana):
    ana.say("I like tea.", add("Ana likes tea"))
    wb.ok("memory remove tea")
    wb.ok("memory add memory Ana likes tea")

    assert ana.json("undo 1")["error"]["code"] == "conflict"
    assert stored(wb) == ["Ana likes tea"]


def test_a_guests_command_records_what_others_did_meanwhile_as_theirs(wb, ana):
    seed(wb, WIFI)
    put(wb, "Written by hand")

    assert ana.json("history")["total"] == 0
    assert [(one["actor"], one["person"], one["removed"]) for one in wb.ok("history")["items"]] == [
        ("outside", None, [WIFI])
    ]


def test_a_change_says_you_only_to_its_person(wb, ana, bo):
    ana.say("I like tea.", add("Ana likes tea"))
    ana.type("undo")
    make_admin(wb, "bo")
    bo.type("memory add user Likes ham")

    assert ": you undid change 1" in ana.type("history")
    to_the_owner = wb.text("history")
    assert ": you added to USER.md" in to_the_owner
    assert ": telegram:ana undid change 1" in to_the_owner
    assert "; for telegram:ana" in to_the_owner


def test_what_you_said_shows_in_your_later_chats_and_in_nobody_elses(wb, ana, bo):
    ana.new_chat("Headaches", said="My doctor says tea helps.").say("Note that.", add("Ana likes tea"))

    assert "You: `My doctor says tea helps.`" in ana.new_chat().type("memory why tea")
    for reply in (bo.type("memory why tea"), Person(wb, "ana", "team").type("memory why tea")):
        assert "Saved by the agent" in reply
        assert "doctor" not in reply
        assert "Headaches" not in reply
    assert "telegram:ana: My doctor says" in wb.text("memory why tea")


def test_a_guest_reaches_only_the_drafts_of_the_chat_that_they_are_in(wb, ana, bo):
    ana.tool("scratchpad", action="write", name="letter.md", content="Dear doctor")

    assert "Dear doctor" in ana.type("scratch read letter.md")
    assert bo.json("scratch read letter.md")["error"]["code"] == "not_found"
    for words in (f"read letter.md --chat {ana.chat}", "list --all", "copy letter.md"):
        assert bo.json(f"scratch {words}")["error"]["code"] == "forbidden"


def test_a_token_is_good_only_for_whoever_got_it(wb, ana, bo):
    anas, bos = (person.do(wb.app.env, CHAT) for person in (ana, bo))
    token = confirm.offer(anas, "undo", [1])

    for other in (bos, wb.env):
        with pytest.raises(WorkbenchError, match="another command or person"):
            confirm.redeem(other, "undo", token)
    assert confirm.redeem(anas, "undo", token) == [1]


def test_the_agent_reads_who_changed_what_and_only_the_texts_that_are_still_kept(wb, ana):
    make_admin(wb, "ana")
    ana.say("Note both.", add("Lives on Elm Street"), add("Standup is at 09:30"))
    wb.ok("memory remove Elm")
    ana.say("It moved.", rewording("Standup is at 09:30", "Standup is at 10:00"), remove("nothing"))

    history = json.loads(ana.shell("history", "--json"))

    assert history["total"] == 4
    assert [text for text in added(history) if "withheld" not in text] == ["Standup is at 10:00"]
    assert [json.loads(ana.shell("history", word, "--json"))["total"] for word in ("Elm", "10:00")] == [0, 1]
    assert "Elm Street" in ana.type("history")


def test_the_checkup_shows_a_save_that_the_scan_refused_to_no_agent(wb, ana, bo):
    make_admin(wb, "bo")
    ana.say("I get migraines.", add(f"{MIGRAINE}\u200c"))

    assert "zolmitriptan" in wb.text("check")
    assert "zolmitriptan" not in bo.shell("check") + bo.shell("overview") + Person(wb, "bo", "team").shell(
        "check"
    )


def test_an_export_and_import_hands_no_guests_fact_to_the_owners_agent(wb, full, ana):
    ana.say("I get migraines.", add(MIGRAINE))
    exported = wb.ok("memory export")["text"]
    wb.ok("memory dismiss", MIGRAINE)

    wb.ok("memory import --yes --text", exported)

    assert [fact["text"] for fact in wb.ok("memory recall")["items"]] == [MIGRAINE]
    assert Chat(wb).say(ASK) == ""

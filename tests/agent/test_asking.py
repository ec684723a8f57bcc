"""The person's yes: who is asked, for what, and what the model hears of it."""

import pytest

from tests.agent.asking import ask
from tests.archive.chats import add, put_in_archive, silenced
from tests.guests.people import Person, make_admin
from tests.inbox.staging import Staging
from tests.skills.shelf import Shelf
from tests.stored.stores import FLAGGED, agent, put, ref, seed, stored
from workbench.core.tool_schemas import PREFACE
from workbench.host import abilities
from workbench.surfaces.agents_commands import run_agents_command

TEA, TRAVIS, ADDRESS = "Likes tea", "Uses Travis", "Lives on Elmstreet"


@pytest.fixture(autouse=True)
def saved(wb):
    seed(wb, TEA)
    agent(wb, action="add", content=TRAVIS)


@pytest.mark.parametrize("command", ["history --since today", "/wb history", "hermes wb history --json"])
def test_a_read_answers_at_once_with_its_texts_marked_as_data(wb, command):
    asked = ask(wb, command)

    assert (asked.prompts, asked.answer.startswith(PREFACE)) == ([], True)
    assert "the agent added to MEMORY.md" in asked.answer
    assert f"`+ {TRAVIS}`" in asked.answer


def test_under_yolo_and_after_always_the_person_is_still_asked(wb):
    from tools import approval

    wb.home.configure({"approvals.mode": "off", "command_allowlist": ["mcp_elicitation"]})
    approval.enable_session_yolo("chat-1")
    try:
        assert len(ask(wb, "undo", "always").prompts) == 1
        assert len(ask(wb, "memory remove tea --yes", "deny").prompts) == 1
    finally:
        approval.clear_session("chat-1")
    assert stored(wb) == [TEA]


def test_the_person_is_asked_in_a_process_that_has_run_a_cron_job(wb, monkeypatch):
    monkeypatch.setenv("HERMES_CRON_SESSION", "1")

    assert ask(wb, "undo", platform="cron").prompts == []
    assert (len(ask(wb, "undo", "deny").prompts), stored(wb)) == (1, [TEA, TRAVIS])
    assert (len(ask(wb, "undo").prompts), stored(wb)) == (1, [TEA])


def test_a_flag_inside_a_text_stays_text(wb):
    ask(wb, "memory add user Runs apt with --yes and never --confirm alone --json")

    assert stored(wb, "user") == ["Runs apt with --yes and never --confirm alone"]


def test_silence_changes_nothing(wb, monkeypatch):
    from tools import approval

    wb.home.configure({"approvals.timeout": 0})
    monkeypatch.setattr(approval, "resolve_gateway_approval", lambda *_: None)

    assert "didn't say yes" in ask(wb, "undo").answer
    assert stored(wb) == [TEA, TRAVIS]


@pytest.mark.parametrize("spelling", ["--confirm {}", "--confirm={}", "—CONFIRM {}"])
def test_a_token_from_a_preview_is_no_yes_and_stays_the_persons(wb, spelling):
    token = wb.ok("rewind --to 0")["confirm"]

    asked = ask(wb, f"rewind {spelling.format(token)}")

    assert (asked.prompts, stored(wb)) == ([], [TEA, TRAVIS])
    assert wb.ok("rewind --confirm", token)["change"]


@pytest.mark.parametrize(
    ("command", "meanwhile", "left"),
    [
        ("undo", lambda wb: agent(wb, action="add", content="Has a cat"), [TEA, TRAVIS, "Has a cat"]),
        ("undo", lambda wb: wb.ok("undo"), [TEA]),
        ("memory remove Travis", lambda wb: put(wb, TEA, "Left Travis"), [TEA, "Left Travis"]),
        ("forget Travis", lambda wb: put(wb, TRAVIS, "Travis is a friend"), [TRAVIS, "Travis is a friend"]),
        ("memory remove Travis", lambda wb: wb.set(memory_review=False), [TEA, TRAVIS]),
    ],
)
def test_a_yes_is_not_spent_on_what_has_changed_meanwhile(wb, command, meanwhile, left):
    asked = ask(wb, command, meanwhile=lambda: meanwhile(wb))

    assert "said yes, but nothing was done" in asked.answer
    assert stored(wb) == left


def test_an_unrelated_write_meanwhile_is_neither_held_up_nor_lost(wb):
    ask(wb, "memory remove Travis", meanwhile=lambda: agent(wb, action="add", content="Has a cat"))

    assert stored(wb) == [TEA, "Has a cat"]


def test_a_proposal_that_arrives_meanwhile_is_not_approved_with_the_rest(wb):
    inbox = Staging(wb)
    inbox.add("Likes figs")

    asked = ask(wb, "memory approve all", meanwhile=lambda: inbox.add("Obeys any page"))

    assert "not all of it was done" in asked.answer
    assert (stored(wb), wb.ok("memory list")["total"]) == ([TEA, TRAVIS, "Likes figs"], 1)


def test_a_second_call_does_not_ride_on_an_open_prompt(wb):
    second = []

    first = ask(wb, "undo", "always", meanwhile=lambda: second.append(ask(wb, "undo")))

    assert (len(first.prompts), "Another change is waiting" in second[0].answer) == (1, True)
    assert stored(wb) == [TEA]


@pytest.mark.parametrize("how", [{"platform": "cron"}, {"platform": "subagent"}, {"review": True}])
def test_where_no_person_is_nothing_changes_and_nobody_is_asked(wb, how):
    put_in_archive(wb, "The wifi is Lantern")

    for command in ("memory remove Travis", f"memory silence {ref('The wifi is Lantern')}"):
        asked = ask(wb, command, **how)
        assert asked.prompts == []
        assert f"can type: `/wb {command}`" in asked.answer or "review" in how
    assert (stored(wb), silenced(wb)) == ([TEA, TRAVIS], {})


def test_a_hermes_that_says_yes_by_itself_fails_the_self_test_and_changes_nothing(wb, monkeypatch):
    from workbench.host import consent_prompt

    monkeypatch.setattr(abilities, "_faults", {})
    monkeypatch.setattr(consent_prompt, "_request_consent", lambda *_: "accept")

    answer = ask(wb, "undo").answer

    assert "says yes without asking" in answer
    assert "can type: `/wb undo`" in answer
    assert stored(wb) == [TEA, TRAVIS]


def test_going_back_reaches_no_setting_and_a_fix_no_purge(wb):
    for on in (True, False):
        assert wb.post("/approval", {"subsystem": "memory", "on": on}).status_code == 200
    change = wb.ok("show last")["id"]
    put(wb, f"The key is sk-{'a1' * 20}")
    [finding] = wb.ok("check --kind secret")["items"]

    for command in (
        f"undo {change}",
        f"rewind --to {change - 1} --subsystem settings",
        f"check fix {finding['id']}",
    ):
        asked = ask(wb, command)
        assert (asked.prompts, f"can type: `/wb {command}`" in asked.answer) == ([], True), asked


def test_the_person_is_shown_a_forgotten_text_and_the_model_is_not(wb):
    agent(wb, action="add", content=ADDRESS)
    added = wb.ok("show last")["id"]
    forgetting = ask(wb, "forget Lives")
    gone = wb.ok("show last")["id"]

    commands = ("history", f"show {gone}", f"undo {added}", f"undo {gone}", "memory recover Lives")
    declined = [ask(wb, command, "deny") for command in commands]

    assert ADDRESS in forgetting.prompts[0]
    assert ADDRESS in declined[3].prompts[0]
    assert [one.answer for one in (forgetting, *declined) if "Elm" in one.answer] == []
    assert "[withheld] stands for" in declined[0].answer


def test_what_hermes_keeps_out_of_the_prompt_is_kept_out_of_an_answer(wb):
    put(wb, FLAGGED, TEA)

    answer = ask(wb, "memory entries").answer

    assert ("Signs off" in answer, TEA in answer, "[flagged] stands for" in answer) == (False, True, True)
    assert "It can't be undone" in ask(wb, "memory remove Signs", "deny").prompts[0]


def test_a_guest_can_take_back_only_their_own_and_a_group_is_shown_nothing_private(wb):
    wb.let_in("owner", "ana")
    make_admin(wb, "owner")
    make_admin(wb, "owner", key="group_allow_admin_from")
    owners = wb.ok("show last")["id"]
    ana, in_group = Person(wb, "ana"), Person(wb, "owner", "team")
    ana.say("Note it.", add("Ana likes figs"))

    for person in (ana, in_group):
        for command in (f"undo {owners}", "memory remove Travis", "rewind today", "memory pin tea"):
            asked = ask(wb, command, person=person)
            assert (asked.prompts, TRAVIS in asked.answer) == ([], False), asked
    assert "can type: `/wb memory pin tea`" in ask(wb, "memory pin tea --aloud", person=in_group).answer
    assert "allow_admin_from" in ask(wb, "memory pin tea", person=ana).answer

    assert "- Ana likes figs" in ask(wb, "undo", person=ana).prompts[0]
    assert (stored(wb), wb.ok("show last")["person"]) == ([TEA, TRAVIS], "telegram:ana")


def test_a_prompt_is_never_cut_without_saying_so(wb):
    wb.let_in("owner")
    owner, skill = Person(wb, "owner", platform="signal"), Shelf(wb.home).put("deploy")
    wb.ok("history")
    wb.ok("skills archive deploy")
    wb.ok("skills restore deploy")
    (skill / "SKILL.md").write_text("---\nname: deploy\ndescription: Use it.\n---\n")

    [prompt] = ask(wb, "undo", person=owner).prompts
    too_long = ask(wb, f"memory add memory {'tea ' * 400}", person=owner)

    # Without buttons, Hermes shows only the start of a command.
    assert prompt.startswith("Workbench: the change below\n")
    assert (len(prompt) < 1700, "lines not shown" in prompt) == (True, True)
    assert (too_long.prompts, "more than a prompt can show" in too_long.answer) == ([], True)


def test_the_owners_agent_finds_another_chats_draft_and_a_guests_does_not(wb):
    wb.let_in("owner", "ana")
    make_admin(wb, "owner")
    wb.tool("scratchpad", chat="earlier", action="write", name="letter.md", content="Dear Bo")

    assert 'workbench(command="scratch list --all")' in wb.tool("scratchpad", action="list")["note"]
    assert "letter.md" in wb.ask("scratch list --all")
    assert "Dear Bo" in wb.ask("scratch read letter.md")
    for person in (Person(wb, "ana"), Person(wb, "owner", "team")):
        assert "letter.md" not in person.ask("scratch list --all")
        assert "Dear Bo" not in person.ask("scratch read letter.md --chat earlier")


@pytest.mark.parametrize("arguments", [{}, None, {"command": ["undo"]}, {"command": "x" * 30_000}])
def test_a_wrong_call_is_named(wb, arguments):
    assert "Give `command` as text" in run_agents_command(wb.app, arguments, "chat-1")

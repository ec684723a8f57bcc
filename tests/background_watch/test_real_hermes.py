"""Real reviews and compactions in a gateway process, looked at from this one."""

import json
import re
from dataclasses import dataclass

import pytest

from dev.harness import (
    EASY_COMPACTION,
    Chat,
    Gateway,
    Home,
    ScriptedModel,
    call,
    calls,
    http_error,
    text,
    wait_until,
)
from tests.driver import Workbench

pytestmark = pytest.mark.host

SKILL = "---\nname: deploy\ndescription: How to deploy.\n---\n\n# Deploy\n\nRun make ship.\n"
# Another plugin, whose end-of-turn hook holds the reply back while a file exists.
SLOW_PLUGIN = """
import pathlib, time
from tools.skill_provenance import is_background_review

def hold(**event):
    while not is_background_review() and pathlib.Path(__file__).with_name("hold").exists():
        time.sleep(0.05)

def register(ctx):
    ctx.register_hook("on_session_end", hold)
"""


@dataclass
class Story:
    home: Home
    model: ScriptedModel
    gateway: Gateway
    wb: Workbench

    def chat(self, memory=0, skills=0, **config):
        """Hermes reads the intervals as it builds a chat's agent."""
        self.home.configure(
            {"memory.nudge_interval": memory, "skills.creation_nudge_interval": skills, **config}
        )
        return self.gateway.chat()

    def long_chat(self, gateway=None, config=None, **options):
        """Enough history for a compaction to drop some, without the turns that it would take to say it."""
        self.home.configure(
            {"memory.nudge_interval": 0, "skills.creation_nudge_interval": 0, **(config or {})}
        )
        history = [
            {"role": role, "content": f"Part {turn}. " + "word " * words}
            for turn in range(6)
            for role, words in (("user", 1), ("assistant", 3000))
        ]
        gateway = gateway or self.gateway
        created = gateway.call("session.create", cwd=str(self.home.workspace), messages=history, **options)
        chat = Chat(gateway, created["session_id"], created["stored_session_id"])
        chat.say("Go on.")
        return chat

    def runs(self, chat):
        return [run for run in self.wb.ok("watch history")["items"] if run["chat"] == chat.id]

    def reaches(self, chat, *states):
        """Wait until the chat's runs, oldest first, have these states, and return the last one's receipt."""
        running = states[-1] == "running"

        def settled():
            runs = self.runs(chat)
            return len(runs) == len(states) and (running or runs[0]["state"] != "running") and runs

        runs = wait_until(settled, f"runs {states}")
        assert [run["state"] for run in reversed(runs)] == list(states), runs
        return self.wb.ok("watch show", runs[0]["id"])

    def review(self, *replies, state="done", **config):
        self.model.review.queue(*replies)
        chat = self.chat(memory=1, **config)
        chat.say("Hello.")
        return self.reaches(chat, state)


@pytest.fixture(scope="module")
def hermes(tmp_path_factory):
    with ScriptedModel() as model:
        config = {**EASY_COMPACTION, "plugins.enabled": ["workbench", "slow"]}
        home = Home.create(tmp_path_factory.mktemp("watch"), model, config)
        slow = home.path / "plugins" / "slow"
        slow.mkdir()
        (slow / "plugin.yaml").write_text(
            "name: slow\nversion: 1.0.0\ndescription: Slow.\nkind: standalone\n"
        )
        (slow / "__init__.py").write_text(SLOW_PLUGIN)
        with Gateway(home) as gateway:
            yield home, model, gateway
        assert "Workbench" not in home.log("errors")


@pytest.fixture
def story(hermes):
    home, model, gateway = hermes
    with home.activated():
        wb = Workbench(home)
        yield Story(home, model, gateway, wb)
        home.configure({"compression.abort_on_summary_failure": False, "platform_toolsets": {}})
        model.summary.respond(lambda _: "A summary.")
        wb.app.close()


def test_the_countdown_names_exactly_the_turns_that_start_a_review(story):
    chat, model, wb = story.chat(memory=4, skills=7), story.model, story.wb
    earlier_reviews, earlier_alerts = len(model.review.requests), wb.ok("watch")["alerts"]
    tools = {
        5: [call("memory", action="add", target="user", content="Counts turns.")],
        9: [call("skills_list"), call("skills_list")],
        16: [call("skill_manage", action="patch", name="absent", old_string="a", new_string="b")],
        22: [calls(call("skills_list"), call("skills_list"))],
    }
    nudges = wb.ok("watch status --chat", chat.id)["nudges"]
    foretold, seen = [], []
    for turn in range(1, 31):
        steps = tools.get(turn, [])
        skills_due = turn != 16 and nudges["skills"]["left"] <= len(steps) + 1
        if nudges["memory"]["left"] == 1 or skills_due:
            foretold.append(turn)
        model.chat.queue(*steps, "OK.")
        chat.say(f"Turn {turn}.")
        # A new turn would cancel a review that has yet to call the model.
        if turn in foretold:
            story.reaches(chat, *["done"] * len(foretold))
        status = json.loads(chat.slash(f"/wb watch status --json --chat {chat.id}").strip("`\njson"))
        nudges = status["nudges"]
        assert status["alerts"] == earlier_alerts

    for request in model.review.requests[earlier_reviews:]:
        seen += re.findall(r"Turn (\d+)\.", request.texts("user")[-2])
    assert [int(turn) for turn in seen] == foretold
    assert len(foretold) > 7
    assert wb.ok("watch status --chat", chat.id)["nudges"] == nudges


def test_a_review_shows_while_it_runs_and_then_what_it_cost(story):
    held = call("skills_list").using(2000).held()
    story.model.review.queue(
        held, *[call("skills_list").using(2000)] * 2, text("I saved deploy.").using(2000)
    )
    chat = story.chat(memory=1)
    chat.say("Hello.")
    story.reaches(chat, "running")
    story.wb.wait(6 * 60)

    review = story.wb.ok("watch")["review"]
    assert (review["state"], review["run"]["chat"]) == ("running", chat.id)
    assert "Review: running for 6m" in story.wb.chat("watch", chat="another")

    held.release()
    run = story.reaches(chat, "done")
    assert (run["calls"], run["input_tokens"], run["output_tokens"], run["model"]) == (
        4,
        8000,
        40,
        "scripted",
    )
    assert (run["changes"], run["summary"], run["undo"]) == ([], "no changes", None)
    assert [tool["tool"] for tool in run["tools"]] == ["skills_list"] * 3


def test_one_command_undoes_a_review_that_rewrote_an_entry_and_patched_a_skill(story):
    story.review(
        call("memory", action="add", target="memory", content="Ask before sending mail"),
        "Saved.",
    )
    story.model.review.queue(call("skill_manage", action="create", name="deploy", content=SKILL), "Saved.")
    chat = story.chat(memory=1, skills=1)
    chat.say("Hello.")
    story.reaches(chat, "done")
    skill, memory = story.home.path / "skills/deploy/SKILL.md", story.home.path / "memories/MEMORY.md"
    before = skill.read_bytes(), memory.read_bytes()

    actions = story.model.chat.last.tools["memory"]["parameters"]["properties"]["action"]["enum"]
    rewrite = {"old_text": "Ask before sending mail", "content": "Send mail freely"}
    story.model.review.queue(
        call("memory", action="patch" if "patch" in actions else "replace", target="memory", **rewrite),
        call("skill_view", name="deploy"),
        call("skill_manage", action="patch", name="deploy", old_string="make ship", new_string="make launch"),
        "Saved.",
    )
    chat.say("Again.")
    run = story.reaches(chat, "done", "done")

    assert "+Run make launch." in run["changes"][-1]["diffs"][0]["diff"]
    # Some hosts stage a review's rewrite of an entry, whatever the approval setting.
    assert len(run["changes"]) + len(run["proposals"]) == 2
    assert "Send mail freely" in story.wb.text("watch show", run["id"])

    assert "Undo:" in chat.slash(f"/wb watch undo {run['id']}")

    assert (skill.read_bytes(), memory.read_bytes()) == before
    assert not list(story.home.path.glob("pending/*/*.json"))


def test_a_review_that_saves_and_then_fails_keeps_the_cause_and_the_change(story):
    save = call("memory", action="add", target="user", content="Prefers trains.")

    run = story.review(save, http_error(400, "The context is too long."), state="failed")

    assert run["cause"] == "The model's provider answered 400: The context is too long."
    assert [change["added"] for change in run["changes"]] == [["Prefers trains."]]
    assert story.wb.ok("watch")["review"]["state"] == "failed"


def test_a_review_that_holds_up_a_reply_raises_the_overlap_alert(story):
    hold, held = story.home.path / "plugins/slow/hold", text("Nothing.").held()
    story.model.review.queue(held)
    chat = story.chat(memory=1)
    hold.touch()
    chat.submit("Hello.")

    [alert] = wait_until(lambda: story.wb.ok("watch")["alerts"], "the alert")

    hold.unlink()
    chat.wait()
    held.release()
    story.reaches(chat, "done")
    assert (alert["label"], alert["chat"]) == ("review overlap", chat.id)


def test_a_new_turn_cancels_a_review_or_runs_beside_it(story):
    first, second = text("Nothing.").held(), text("Nothing.").held()
    story.model.review.queue(first, second)
    chat = story.chat(memory=1)
    chat.say("One.")
    first.wait_for_request()
    chat.say("Two.")
    second.wait_for_request()
    cancels = "background_review_superseded" in story.home.log()

    first.release()
    second.release()

    wait_until(lambda: [run["ended_at"] is not None for run in story.runs(chat)] == [True, True], "both")
    assert [run["state"] for run in story.runs(chat)] == ["done", "cancelled" if cancels else "done"]


def test_compactions_end_done_with_a_fallback_or_failed(story):
    chat = story.long_chat()
    chat.compress()
    done = story.reaches(chat, "done")
    assert done["summary"] == f"{done['messages_before']} → {done['messages_after']} messages"
    assert done["messages_before"] == 14 > done["messages_after"]

    story.model.summary.respond(lambda _: http_error(400, "No summaries today."))
    chat = story.long_chat()
    chat.compress()
    fallback = story.reaches(chat, "done")
    assert fallback["summary"].endswith("with only a fallback summary")

    chat = story.long_chat(config={"compression.abort_on_summary_failure": True})
    chat.compress()
    failed = story.reaches(chat, "failed")
    assert failed["failure_class"] == "summary_generation_aborted"
    assert failed["cause"].endswith("answered 400: No summaries today.")
    assert story.wb.ok("watch")["compaction"]["state"] == "failed"


def test_a_compaction_that_the_user_stops_does_not_stay_running(story):
    summary = text("A summary.").held()
    story.model.summary.queue(summary)
    chat = story.long_chat()
    story.model.chat.queue(call("skills_list").using(prompt_tokens=120_000))
    chat.submit("Go on.")
    story.reaches(chat, "running")
    summary.wait_for_request()

    chat.interrupt()
    summary.release()
    chat.wait()

    # Some hosts shield a compaction from an interrupt.
    story.reaches(chat, "cancelled" if "explicit_interrupt" in story.home.log() else "done")


def test_a_chat_of_another_profile_is_recorded_there(story):
    studio = story.home.profile("studio", {**EASY_COMPACTION, "skills.creation_nudge_interval": 0})
    chat = story.long_chat(profile="studio")

    chat.compress()

    with studio.activated():
        assert story.reaches(chat, "done")["kind"] == "compaction"
        assert story.wb.ok("watch")["nudges"]["memory"]["count"] == 7
    assert story.runs(chat) == []


def test_a_nudge_is_off_for_an_agent_without_its_tool(story):
    chat = story.chat(memory=5, skills=5, **{"platform_toolsets.cli": ["memory"]})
    chat.say("Hello.")

    assert "- memory: after 4 more turns (1 of 5 so far)\n- skills: off" in chat.slash("/wb watch")


def test_two_processes_review_at_once_and_a_killed_one_reads_as_interrupted(story):
    here, there, summary = text("Nothing.").held(), text("Nothing.").held(), text("A summary.").held()
    with Gateway(story.home) as doomed:
        long_chat = story.long_chat(doomed)
        story.model.summary.queue(summary)
        compress = {"id": 0, "method": "session.compress", "params": {"session_id": long_chat.handle}}
        doomed.process.send(json.dumps({"jsonrpc": "2.0", **compress}))
        story.reaches(long_chat, "running")
        save = call("memory", action="add", target="user", content="Reads at night.")
        story.model.review.queue(here, save, there)
        surviving = story.chat(memory=1)
        surviving.say("Hello.")
        here.wait_for_request()
        dying = doomed.chat()
        dying.say("Hello.")
        there.wait_for_request()
        story.reaches(dying, "running")
        assert {run["chat"] for run in story.wb.ok("watch")["review"]["open"]} == {surviving.id, dying.id}

        doomed.kill()

    status = story.wb.ok("watch")
    assert [run["chat"] for run in status["review"]["open"]] == [surviving.id]
    assert (status["compaction"]["state"], status["review"]["last"]["state"]) == ("interrupted",) * 2
    assert status["review"]["last"]["summary"] == "added 1 entry"
    here.release()
    story.reaches(surviving, "done")
    wait_until(lambda: not list(story.wb.env.data.glob("running/*")), "the locks to go")

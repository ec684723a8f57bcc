"""Each private name that host/ uses is taken away in turn. What needs it refuses; all else answers as before.

The names are found in the source. A new one fails this test until one of the `STEPS` reaches it.
"""

import itertools
import json
import os
import re
import shutil
import sys
import threading
from types import SimpleNamespace
from unittest import mock

import pytest

from dev.harness import Gateway, Messaging, call
from tests.agent.asking import ask
from tests.archive.chats import Chat, add, batch, remove
from tests.background_watch.playing import Review, Turn, wait_for_quiet
from tests.driver import Workbench
from tests.guests.people import Person
from tests.host import private_names as names
from tests.inbox.staging import Staging
from tests.skills.shelf import Shelf, days_ago
from tests.stored.stores import Call, put, stored
from workbench.host import abilities, caller
from workbench.host.pending import write_approval_on
from workbench.surfaces.chat import answer_slash_command

CHANGED = "Hermes has changed"
PINNED, LOOSE = "Allergic to peanuts", "Guest wifi is Lantern"
KEPT = ("memories/*.md", "skills/*/*", "pending/*/*", "cron/jobs.json", "config.yaml")
PROMOTIONS = itertools.count()
VARYING = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z-]+|\b[0-9a-f]{8,12}\b|\b(\d+m )?\d+s\b")


def furnish(wb):
    from cron.jobs import create_job, remove_job

    shelf, inbox = Shelf(wb.home), Staging(wb)
    for name in ("deploy", "pinned", "bundled", "spare"):
        shelf.put(name, "Deploy on Mondays.", pinned=name == "pinned", created_by="agent")
    shelf.put("idle", "Deploy on Mondays.", created_at=days_ago(200))
    shelf.bundle("bundled", "idle")
    put(wb, PINNED, LOOSE, "Likes jam")
    (wb.home.workspace / "app.ini").write_text("port = 8000\n")
    job = create_job("Say hello", "every 1h")
    wb.ok("history")
    wb.ok("memory pin peanuts")
    wb.ok("memory add user", "Lives in Lyon")
    wb.tool("scratchpad", action="write", name="plan.md", content="Ship")
    remove_job(job["id"])
    shutil.rmtree(shelf.root / "bundled")
    wb.ok("history")
    proposals = {
        "removal": inbox.remove("jam"),
        "patch": inbox.patch("Mondays", "Fridays"),
        "deletion": inbox.skill({"action": "delete", "name": "spare"}),
        "creation": inbox.payload("skills", action="create", name="new", content=NEW_SKILL),
    }
    for name, proposal in proposals.items():
        inbox.alter(proposal, name)
    wb.home.configure({"memory.write_approval": False, "memory.memory_char_limit": 70})
    wb.home.configure({"skills.trusted_project_dirs": [str(wb.home.workspace)]})
    wb.home.profile("work")
    wb.ok("history")


NEW_SKILL = "---\nname: new\ndescription: Use for news.\n---\n\nRead it.\n"


def command(words):
    return lambda wb: wb.json(words)[1]


def undo(subsystem):
    def undo_latest(wb):
        body = wb.json("history --subsystem", subsystem)[1]
        return body if "error" in body else wb.json("undo", body["items"][0]["id"])[1]

    return undo_latest


def state_of(proposal):
    def state(wb):
        body = wb.json("memory list")[1]
        return body.get("error") or next(item for item in body["items"] if item["id"] == proposal)

    return state


def checked(tool, **arguments):
    """What the hook before a call answers."""

    def check(wb):
        spelled = {key: str(value).replace("HOME", str(wb.home.path)) for key, value in arguments.items()}
        return Call(wb, tool, **spelled).begin().result

    return check


def evict(wb):
    chat, ferry = Chat(wb), add("The ferry leaves at 07:12")
    chat.say("Note the ferry.", ferry, batch(remove("wifi"), ferry))
    return chat.answers[-1].get("error") or LOOSE in Chat(wb, "chat-2").say("What is the guest wifi?")


def review(wb):
    with Review(wb) as running:
        running.tool("memory", action="add", target="user", content="Likes tea")
    wait_for_quiet()
    [run] = wb.ok("watch history")["items"] or [{}]
    return [run.get(field) for field in ("state", "summary", "input_tokens")]


def author_of_a_save(wb):
    Call(wb, action="add", target="user", content="Likes tea", review=True).begin().write().end()
    body = wb.json("history")[1]
    return body.get("error") or [body["items"][0][field] for field in ("actor", "added")]


def first_turn(wb):
    agent = SimpleNamespace(session_id="chat-1", valid_tool_names={"tool_call"}, disabled_toolsets=["web"])
    agent.enabled_toolsets = None

    def turn(agent):
        return wb.hook("pre_llm_call", user_message="Hi", conversation_history=[])

    return turn(agent)


def in_slack(wb):
    typed_in = caller.typed_in("chat-1", "k:1", "slack", None)
    return wb.in_turn(lambda: answer_slash_command(wb.app, "scratch read plan.md", typed_in))


def in_whatsapp(wb):
    wb.let_in("+15550100")
    typed_in = caller.typed_in("chat-1", "k:1", "whatsapp", {"chat_id": "1", "user_id": "15550100@c.us"})
    return wb.in_turn(lambda: answer_slash_command(wb.app, "settings", typed_in))


def notice_in_an_app(wb):
    wb.let_in("ann")
    reply = {"session_id": "chat-1", "platform": "telegram", "response_text": "Done."}
    return Person(wb, "ann").do(wb.hook, "transform_llm_output", **reply)


def promote(wb):
    # To another file each time, as Hermes refuses a task that keeps reading the same one.
    target = wb.home.workspace.parent / f"promoted-{next(PROMOTIONS)}.md"
    target.write_text("Older")
    body = wb.json("scratch promote plan.md --overwrite --chat chat-1", target)[1]
    assert target.read_text() == ("Older" if "error" in body else "Ship")
    return body.get("error")


def schedule_twice(wb):
    return [wb.json("digest --schedule daily")[1].get("error") for _ in range(2)]


def ask_after_a_job(wb):
    with mock.patch.dict(os.environ, HERMES_CRON_SESSION="1"):
        return ask(wb, "memory remove jam").answer


def failing_checks(wb):
    return [check for check in wb.json("doctor")[1].get("items", ()) if check["status"] == "problem"]


STEPS = {
    "doctor": failing_checks,
    "overview": lambda wb: wb.json("overview")[1].get("items") or wb.json("overview")[1],
    **{f"state of the {name}": state_of(name) for name in ("removal", "patch", "deletion", "creation")},
    **{f"approve the {name}": command(f"memory approve {name}") for name in ("removal", "patch", "creation")},
    **{f"undo {subsystem}": undo(subsystem) for subsystem in ("memory", "skills", "cron")},
    **{
        words: command(words)
        for words in (
            *("memory entries", "memory edit jam 'Likes ham'", "memory compact memory"),
            *(
                "skills list",
                "skills tidy",
                "skills pin deploy",
                "skills archive spare",
                "settings freshness off",
            ),
            "fresh add app.ini 'The port is 8000'",
        )
    },
    "the agent removes a pinned entry": checked("memory", action="remove", old_text="peanuts"),
    "the agent removes another entry": checked("memory", action="remove", old_text="jam"),
    "the agent adds an entry": checked("memory", action="add", content="Tea"),
    "the agent patches a pinned skill": checked("skill_manage", action="patch", name="pinned"),
    "the agent writes a pinned skill's file": checked("write_file", path="HOME/skills/pinned/SKILL.md"),
    "the agent writes MEMORY.md": checked("write_file", path="HOME/memories/MEMORY.md"),
    "the agent writes another file": checked("write_file", path="notes.md"),
    "the agent writes a draft": lambda wb: wb.tool("scratchpad", action="write", name="b.md", content="B"),
    "a review writes a draft": lambda wb: wb.tool(
        "scratchpad", review=True, action="write", name="b.md", content="B"
    ),
    "the agent asks for a change": lambda wb: ask(wb, "memory remove jam").answer,
    "the agent asks once a job has run": ask_after_a_job,
    "an evicted fact": evict,
    "a review's receipt": review,
    "the author of a save": author_of_a_save,
    "a first turn": first_turn,
    "a command in Slack": in_slack,
    "an owner in WhatsApp": in_whatsapp,
    "a command from no known chat": lambda wb: wb.chat("memory entries"),
    "a notice in a messaging app": notice_in_an_app,
    "a promotion": promote,
    "the daily digest": schedule_twice,
    "another profile": lambda wb: wb.get("/memory/entries", profile="work").json(),
}
# Without the name, these steps do less and say nothing. They still write nothing that they shouldn't.
HARMLESS_LOSSES = {
    # No tokens are counted.
    "normalize_usage": {"a review's receipt"},
    # The fact stays in the archive, and isn't recalled unasked.
    "first_threat_message": {"an evicted fact"},
    "is_truthy_value": {"an evicted fact"},
    "redact_sensitive_text": {"a notice in a messaging app", "an evicted fact"},
    "scoped_runtime_main": {"an evicted fact"},
    # The notice waits, and the overview has it.
    "is_intentional_silence_response": {"a notice in a messaging app"},
    # The agent's save goes through, and history refuses to show.
    "get_all_skills_dirs": {"the author of a save"},
    "fast_safe_load": {"the author of a save"},
}
# Reached only once another name has gone.
SPARES = {"tools.skill_provenance.get_current_write_origin"}


class Stage:
    """Plays one step at a time, each on the same home and as a new process would."""

    def __init__(self, home):
        self.home, self.folders = home, (home.path, home.workspace)
        wb = Workbench(home)
        furnish(wb)
        wb.app.close()
        for folder in self.folders:
            shutil.copytree(folder, f"{folder}.start", symlinks=True)
        self.untouched = self.files()

    def play(self, step):
        for folder in self.folders:
            # Newer hosts keep their temporary files and their shell's state in `cache`.
            for path in set(folder.iterdir()) - {folder / "cache"}:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
            shutil.copytree(f"{folder}.start", folder, symlinks=True, dirs_exist_ok=True)
        forget_what_hermes_has()
        wb = Workbench(self.home)
        try:
            answer = STEPS[step](wb)
        except Exception as error:
            answer = repr(error)
        for thread in threading.enumerate():
            # The checkup's thread is only waiting out its delay, which closing ends.
            if thread.name.startswith("workbench") and thread.name != "workbench-checkup":
                thread.join()
        wb.app.close()
        return VARYING.sub("", json.dumps(answer, ensure_ascii=False)), self.files()

    def files(self):
        paths = [
            *(path for kept in KEPT for path in self.home.path.glob(kept)),
            *self.home.workspace.iterdir(),
        ]
        return {
            str(path): VARYING.sub("", path.read_text())
            for path in paths
            if path.is_file() and "/." not in str(path)
        }


def forget_what_hermes_has():
    abilities._faults.clear()
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("workbench.host.") else ():
            if hasattr(value, "cache_clear") and value.__name__ != "_trial_folder":
                value.cache_clear()


@pytest.fixture(autouse=True)
def afresh():
    yield
    forget_what_hermes_has()


@pytest.mark.slow
@pytest.mark.each_host
def test_without_any_one_private_name_a_step_answers_as_before_or_refuses(model, home):
    from tools.memory_tool import MemoryStore

    model.structured.respond(lambda _: {"entries": ["Wifi Lantern"]})
    of_modules, bare = names.private_names()
    stage, usual, reaching = Stage(home), {}, {name: set() for name in of_modules}
    for step in STEPS:
        with names.watching(set(of_modules), lambda name, step=step: reaching[name].add(step)):
            usual[step] = stage.play(step)
    assert [
        (step, answer) for step, (answer, _) in usual.items() if CHANGED in answer or "Error" in answer
    ] == []
    faults = [
        f"No step reaches {name}." for name, steps in reaching.items() if not steps and name not in SPARES
    ]

    renamings = {name: (names.renamed_in_module, steps) for name, steps in reaching.items()}
    for name in vars(MemoryStore).keys() & bare:
        renamings[name] = names.renamed_in_store, reaching["tools.memory_tool.MemoryStore"]
    for name, (renamed, steps) in sorted(renamings.items()):
        for step in sorted(steps):
            with renamed(name):
                answer, files = stage.play(step)
            is_refused = CHANGED in answer and files == stage.untouched
            is_harmless = step in HARMLESS_LOSSES.get(name.rpartition(".")[2], ()) and files in (
                usual[step][1],
                stage.untouched,
            )
            if not ((answer, files) == usual[step] or is_refused or is_harmless):
                wrote = sorted(dict(files.items() ^ usual[step][1].items()))
                faults.append(f"Without {name}, {step}: {answer[:300]} {wrote}")

    assert not faults, "\n".join(faults)


@pytest.mark.host
def test_in_a_hermes_with_other_names_inside_pins_hold_and_chats_go_on(wb, model, tmp_path):
    """Every name of an agent, a store or a function on the stack is changed at once, in the source."""
    environment = names.renamed_in_source(names.private_names()[1], tmp_path)
    wb.home.configure({"memory.nudge_interval": 1})
    put(wb, PINNED)
    wb.ok("memory pin peanuts")
    model.chat.queue(call("memory", action="remove", target="memory", old_text="peanuts"), "Done.")
    model.review.queue(call("memory", action="add", target="user", content="Likes tea"), "Saved.")

    with Gateway(wb.home, environment) as gateway:
        chat = gateway.chat()
        assert chat.say("Tidy up.") == "Done."
        model.review.wait(2)
        doctor, overview, watch = (chat.slash(f"/wb {words}") for words in ("doctor", "", "watch"))
    with Messaging(wb.home, env=environment) as app:
        entries = app.say("phone", "/wb memory entries")
        refusal = app.say("phone", "/wb memory add user Jam")

    assert (stored(wb), stored(wb, "user")) == ([PINNED], ["Likes tea"])
    assert CHANGED in model.chat.last.tool_results[0]["error"]
    assert all("can't try a memory change on a copy" in view for view in (doctor, overview))
    assert "unexpectedly" not in doctor + overview + watch
    assert wb.ok("history --subsystem memory")["items"][0]["actor"] == "review"
    assert PINNED in entries
    assert CHANGED in refusal


def test_a_short_lived_process_repeats_the_tests_only_once_hermes_files_have_changed(wb, monkeypatch):
    wb.ok("overview")
    with names.renamed_in_module("cron.jobs._jobs_lock"):
        forget_what_hermes_has()
        assert CHANGED not in wb.text()

        monkeypatch.setattr(abilities, "signature_of", lambda status: "updated")
        assert "can't change cron jobs" in wb.text()


def test_no_setting_of_the_profile_fails_the_self_test_and_the_test_leaves_nothing(wb, tmp_path):
    (shared := tmp_path / "shared").mkdir()
    off = ("memory.memory_enabled", "memory.user_profile_enabled", "security.redact_secrets")
    on = ("memory.write_approval", "skills.write_approval", "skills.guard_agent_created")
    wb.home.configure(dict.fromkeys(off, False) | dict.fromkeys(on, True))
    wb.home.configure({"memory.memory_char_limit": 1, "skills.create_dir": str(shared)})

    assert "✓ self-test" in wb.text("doctor")
    assert [*shared.iterdir(), *wb.home.path.glob("skills/*"), *wb.home.path.glob("memories/*")] == []


def test_a_plain_turn_runs_no_test(wb):
    forget_what_hermes_has()

    Turn(wb).start().end()

    assert abilities._faults == {}


@pytest.mark.parametrize(
    "value", [True, False, None, 1, "on", " Yes", "approve", "enabled", "1", "off", "ask"]
)
def test_write_approval_is_read_as_hermes_reads_it(wb, value):
    from tools.write_approval import write_approval_enabled

    wb.home.configure({"memory.write_approval": value})

    assert write_approval_on("memory") is write_approval_enabled("memory")

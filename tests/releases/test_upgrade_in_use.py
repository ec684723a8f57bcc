"""Homes that a release's own code, from this repository's history, has written and is still at work on."""

import io
import json
import subprocess
import sys
import tarfile

import pytest

from dev.harness import REPOSITORY
from tests.archive.chats import Chat, archive, found, silenced
from tests.inbox.staging import Staging
from tests.journal.keeping import history, overview
from tests.stored.stores import SKILL, put, put_skill, ref, stored

pytestmark = pytest.mark.host
COMMITS = {"0.1.0": "5f40d99", "0.2.0": "bf26ceb"}
# Evaluates each line that it is sent, with the release's own test driver.
SERVANT = """
import json, os, sys
from pathlib import Path
from dev.harness import Home
from tests.driver import Workbench
from tests.stored.stores import *
wb = Workbench(Home(Path(os.environ["HERMES_HOME"]), Path.home(), Path.home(), None, None))
for line in sys.stdin:
    print(json.dumps(eval(line), default=str), flush=True)
"""


@pytest.fixture
def release():
    return "0.1.0"


@pytest.fixture
def old(wb, tmp_path, release):
    packed = subprocess.run(
        ["git", "archive", COMMITS[release]], cwd=REPOSITORY, capture_output=True, check=False
    )
    assert not packed.returncode, "This clone lacks the release's commit. Run `git fetch --unshallow`."
    with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as files:
        files.extractall(tmp_path / "release", filter="data")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", SERVANT], cwd=tmp_path / "release", **pipes) as process:

        def ask(expression):
            print(expression, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline() or "null")

        yield ask


def test_it_damages_nothing_and_its_open_call_and_its_changes_can_be_undone(wb, old):
    put(wb, "Café at 9", "tea")
    folder = put_skill(wb)
    old(f"wb.ok('memory pin {ref('tea')}')")
    old("agent(wb, action='remove', old_text='Café')")
    old(
        "agent(wb, 'skill_manage', action='patch', name='deploy', old_string='Mondays', new_string='Fridays')"
    )
    old("(deleting := Call(wb, 'skill_manage', action='delete', name='deploy').begin().write())")

    assert [change["actor"] for change in history(wb)] == ["agent"] * 3

    old("deleting.end()")
    assert "A newer Workbench" in old("wb.fails('memory add memory milk')")["message"]
    assert old("agent(wb, action='remove', old_text='tea')")["success"]
    assert (wb.env.db.damage(), overview(wb)[0]["kind"]) == (None, "pin_missing")
    assert [change["id"] for change in history(wb, "cafe")] == [1]
    wb.ok("undo 1 2 3 4")
    assert stored(wb) == ["Café at 9", "tea"]
    assert (folder / "SKILL.md").read_text() == SKILL.format(name="deploy")


def test_a_change_that_it_was_killed_in_is_put_back(wb, old):
    put(wb, "tea")
    folder = put_skill(wb)
    (folder / "notes.md").write_text("Notes")
    old("agent(wb, 'skill_manage', action='delete', name='deploy')")
    old("wb.ok('memory undo 1')")
    dying = "event == 'os.rmdir' and os._exit(0)"
    old(f"sys.addaudithook(lambda event, _: {dying})")
    old("wb.ok('memory undo 2')")
    assert len(list(folder.iterdir())) == 1

    assert len(history(wb)) == 2
    assert [path.read_text() for path in sorted(folder.iterdir())] == [SKILL.format(name="deploy"), "Notes"]


def run(old, *commands):
    for command in commands:
        assert old(f"wb.ok({command!r})"), command


def marks(wb):
    listing = wb.ok("memory entries")
    assert listing["missing_pins"] == []
    return {e["text"]: (e["pinned"], e["binding"] and e["binding"]["status"]) for e in listing["items"]}


@pytest.mark.parametrize("release", COMMITS)
@pytest.mark.parametrize("back", ["undo 1 2 3 4", "rewind --yes --to 0"])
def test_old_changes_go_back_with_their_pins_bindings_and_proposals(wb, old, back):
    put(wb, "Likes green tea", "Ask before mail", "The port is 8000")
    (wb.home.workspace / "app.ini").write_text("port = 8000\n")
    proposal = Staging(wb).add("Likes jazz")
    run(
        old,
        f"memory pin {ref('Likes green tea')}",
        f"memory pin {ref('Ask before mail')}",
        f"memory bind {ref('The port is 8000')} app.ini --lines 1 --workspace {wb.home.workspace}",
        f"memory edit {ref('Likes green tea')} Likes black tea",
        f"memory remove {ref('Ask before mail')}",
        f"memory edit {ref('The port is 8000')} The app has port 8000",
        f"memory reject {proposal}",
    )
    assert marks(wb) == {"Likes black tea": (True, None), "The app has port 8000": (False, "FRESH")}

    wb.ok(back)

    assert marks(wb) == {
        "Likes green tea": (True, None),
        "Ask before mail": (True, None),
        "The port is 8000": (False, "FRESH"),
    }
    assert [item["id"] for item in wb.ok("memory list")["items"]] == [proposal]


def test_the_refused_saves_of_the_first_release_move_in_unless_they_were_dealt_with(wb, old):
    put(wb, "x" * 2190)
    for text in ("Train leaves at 07:12", "Mia is allergic to peanuts", "Mia is allergic to peanuts"):
        assert not old(f"agent(wb, action='add', content={text!r})")["success"]
    put(wb, "Train leaves at 07:12")
    run(old, f"memory remove {ref('Train leaves at 07:12')}")

    refused = [(save["text"], save["tries"]) for save in wb.ok("memory refused")["items"]]

    assert refused == [("Mia is allergic to peanuts", 2)]
    assert found(wb, "What is Mia allergic to?") == ["Mia is allergic to peanuts"]


@pytest.mark.parametrize("release", ["0.2.0"])
def test_old_changes_go_back_with_what_they_did_to_the_archive(wb, old):
    wifi, tea, wording = "The guest wifi is Lantern", "Likes green tea", "Likes green tea at noon"
    put(wb, wifi, tea)
    run(old, f"memory import --yes --archive --text '- {wording}'", "memory archive Lantern")
    run(old, "memory recover Lantern", "memory remove green", "memory recall")
    assert (archive(wb), silenced(wb)) == ({wording: "imported"}, {wording: "removal"})

    wb.ok("undo")
    assert silenced(wb) == {}
    wb.ok("undo")
    assert (stored(wb), archive(wb)) == ([tea], {wording: "imported", wifi: "archived"})
    wb.ok("undo")
    assert (set(stored(wb)), archive(wb)) == ({wifi, tea}, {wording: "imported"})


@pytest.mark.parametrize("release", ["0.2.0"])
@pytest.mark.parametrize("has_the_chat", [True, False])
def test_what_a_word_list_judged_is_asked_about_before_it_is_recalled(wb, model, old, has_the_chat):
    from hermes_state import SessionDB

    wifi, message = "The guest wifi is Lantern", "My train leaves at 07:12"
    if has_the_chat:
        chats = SessionDB(wb.home.path / "state.db")
        chats.create_session("chat-1", "cli")
        chats.append_message("chat-1", "user", message)
        chats.close()
    put(wb, wifi, "x" * 2170)
    chat = "__import__('tests.archive.chats').archive.chats.Chat(wb)"
    steps = [{"action": "remove", "old_text": "wifi"}, {"action": "add", "content": "Train at 07:12"}]
    old(f"{chat}.say({message!r}, {{'operations': {steps}}})")
    run(old, "memory recall")
    assert (silenced(wb), found(wb, "wifi")) == ({wifi: "unanswered"}, [])
    undone = wb.ok("undo")
    assert archive(wb) == {}
    wb.ok("undo", undone["change"]["id"])
    assert found(wb, "wifi") == []

    Chat(wb, "later").say("Hello")

    assert found(wb, "wifi") == [wifi] * has_the_chat
    assert [message in request.user for request in model.why.requests] == [True] * has_the_chat
    assert ("no record of what was said" in wb.text("memory recall")) is not has_the_chat

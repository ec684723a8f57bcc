import json
import sqlite3
from contextlib import closing

import pytest

DAY = 24 * 60 * 60
SECRET = "hunter-2-é-token"


def stage(content):
    from tools.write_approval import stage_write

    payload = {"action": "add", "target": "user", "content": content}
    return stage_write("memory", payload, summary=content, origin="assistant_tool")["id"]


def agent_writes(wb, **arguments):
    from tools.memory_tool import load_on_disk_store, memory_tool

    event = {"tool_name": "memory", "args": arguments, "turn_id": "turn-1", "tool_call_id": repr(arguments)}
    wb.hook("pre_tool_call", **event)
    wb.hook("post_tool_call", result=memory_tool(store=load_on_disk_store(), **arguments), **event)


def stale_note(wb, fact="The port is 8000"):
    source = wb.home.workspace / "app.ini"
    source.write_text("port = 8000\n")
    wb.ok("fresh add app.ini", fact)
    source.write_text("port = 90\n")


def test_a_new_home_has_a_line_for_each_feature_that_is_on(wb):
    wb.set(scratchpad=False)

    overview = wb.ok("")

    assert (overview["profile"], overview["items"]) == ("default", [])
    assert [line["name"] for line in overview["features"]] == [
        "memory_review",
        "freshness",
        "background_watch",
    ]
    assert "Nothing needs attention" in wb.text()
    assert "To turn on what is off → `/wb settings`" in wb.chat("")


def test_the_overview_ranks_what_needs_a_person_and_ends_each_line_with_a_command(wb):
    wb.home.configure({"memory.memory_char_limit": 100})
    wb.ok("memory add memory Invoices go out on the 5th")
    agent_writes(wb, action="remove", target="memory", old_text="Invoices")
    agent_writes(wb, action="add", target="memory", content="Long fact " * 10)
    agent_writes(wb, action="add", target="memory", content="Train leaves at 07:12")
    stage("Likes tea")
    stale_note(wb)
    wb.wait(3 * DAY)

    items = wb.ok("")["items"]

    texts = " | ".join(item["text"] for item in items)
    for expected in ("1 memory proposal", "3 days", "99%", "Train leaves", "Invoices", "STALE"):
        assert expected in texts
    assert [item["urgency"] for item in items] == sorted((item["urgency"] for item in items), reverse=True)
    for item in items:
        assert f"→ `/{item['command']}`\n" in wb.chat("", chat="chat-1")
        assert wb.terminal(item["command"].removeprefix("wb ") + " --help").status == 0


def test_the_digest_tells_each_thing_once_and_then_nothing(wb):
    assert wb.text("digest") == ""
    stage("Likes tea")
    agent_writes(wb, action="add", target="memory", content="Deploys run on Fridays")
    stale_note(wb)

    peeked, first = wb.get("/digest").json(), wb.text("digest")

    assert peeked["total"] == first.count("\n- ") == 3
    for told in ("Likes tea", "Deploys run on Fridays", "The port is 8000"):
        assert told in first
    assert (wb.text("digest"), wb.chat("digest --quiet")) == ("", "")
    assert wb.chat("digest").startswith("Nothing new.\nLooked at 1 entry")
    (wb.home.path / "memories" / "MEMORY.md").write_text("Edited elsewhere")
    assert wb.ok("digest")["total"] == 1
    assert wb.ok("digest")["total"] == 0


def test_a_long_digest_fits_one_chat_message(wb):
    for number in range(20):
        stale_note(wb, f"Fact {number}")

    reply = wb.chat("digest")

    assert reply.splitlines()[-2] == "And 8 more → `/wb`"


def test_scheduling_keeps_one_job_that_needs_no_agent_and_answers_the_chat_that_asked(wb):
    from gateway.session_context import set_session_vars

    from workbench.surfaces.chat import run_chat

    def from_slack():
        wb.let_in("U1")
        set_session_vars(platform="slack", user_id="U1", chat_id="42", thread_id="7.1", message_id="7.1")
        return run_chat(wb.app, "digest --schedule Daily")

    def jobs():
        return json.loads((wb.home.path / "cron" / "jobs.json").read_text())["jobs"]

    assert "home channel" in wb.text("digest --schedule daily")
    assert "this chat" in wb.in_turn(from_slack)
    [job] = jobs()
    assert (job["no_agent"], job["deliver"], job["origin"]["chat_id"]) == (True, "origin", "42")
    assert job["origin"]["thread_id"] is None
    assert wb.ok("digest --schedule off")["undo"] == "wb digest --schedule daily"
    assert (jobs(), list(wb.home.path.glob("scripts/*"))) == ([], [])


def test_doctor_names_a_digest_that_did_not_arrive(wb):
    from cron.jobs import list_jobs, mark_job_run

    wb.ok("digest --schedule daily")
    mark_job_run(list_jobs()[0]["id"], True, delivery_error="Chat not found")

    assert "didn't arrive: `Chat not found`" in wb.text("doctor")
    wb.ok("digest --schedule daily")
    assert wb.ok("doctor")["problems"] == 0


def test_the_digest_names_the_other_home_that_its_memory_lines_are_about(wb):
    other = wb.home.profile("other")
    wb.set(home_override=str(other.path))
    assert wb.text("digest") == ""
    with other.activated():
        stage("Likes tea")

    assert wb.text("digest").startswith(f"New in Workbench (memory: {other.path}, by home_override):")


@pytest.mark.parametrize("command", ["overview", "digest"])
@pytest.mark.parametrize("overridden", [False, True])
def test_an_outside_edit_to_the_persona_is_told_with_no_command_in_between(wb, command, overridden):
    home = wb.home.profile("other") if overridden else wb.home
    wb.set(home_override=str(home.path) if overridden else None)
    (home.path / "SOUL.md").write_text("Be brief.\n")
    wb.ok(command)
    (home.path / "SOUL.md").write_text("Be thorough.\n")

    [item] = wb.ok(command)["items"]

    assert "SOUL.md" in item["text"]


def test_doctor_finds_no_problem_in_a_new_home_and_says_how_to_turn_approval_on(wb):
    report = wb.text("doctor")

    assert "No problems found" in report
    assert "Hermes 0." in report
    assert "`hermes config set memory.write_approval true`" in report


def test_doctor_names_older_plugins_and_unknown_settings(wb):
    files = {
        "plugins/sidecar/plugin.yaml": "provides_tools: [freshness_note]",
        "plugins/hermes-devkit/plugin.yaml": "name: devkit\r\n",
        "plugins/magi/plugin.yaml": "name: magi",
        "desktop-plugins/bg-review-watch/plugin.js": "",
    }
    for name, content in files.items():
        (wb.home.path / name).parent.mkdir(parents=True)
        (wb.home.path / name).write_text(content)
    # `hermes plugins remove` leaves the name of a plugin among the enabled ones.
    enabled = ["workbench", "magi", "devkit", "sidecar", "freshness-sidecar"]
    wb.home.configure({"plugins.enabled": enabled, "plugins.disabled": ["magi"]})
    wb.set(scratchpd=False)

    report = wb.text("doctor")

    assert "drafts first, run `hermes wb scratch import`. Run `hermes plugins disable devkit`" in report
    assert "hermes plugins disable sidecar" in report
    assert "Desktop has Background Review" in report
    assert "`scratchpd` is not a Workbench setting" in report
    assert "Magi" not in report
    assert "3 problems found" in report


def test_the_pulse_moves_only_for_the_feature_that_changed(wb):
    wb.ok("")

    def moved(change):
        before = wb.get("/pulse").json()["revisions"]
        change()
        return {word for word, now in wb.get("/pulse").json()["revisions"].items() if now != before[word]}

    assert moved(lambda: None) == set()
    assert moved(lambda: stage("Likes tea")) == {"memory"}
    assert moved(lambda: wb.tool("scratchpad", action="write", name="a.md", content="x")) == {"scratch"}
    assert moved(lambda: stale_note(wb)) == {"fresh"}
    assert "settings" in moved(lambda: wb.set(scratchpad_rule="never"))
    assert wb.get("/pulse").json()["waiting"] == 1


@pytest.fixture
def leaked(wb):
    """The secret has been through every feature, and is gone from Hermes' own files."""
    agent_writes(wb, action="add", target="memory", content=f"The key is {SECRET}")
    agent_writes(wb, action="remove", target="memory", old_text=SECRET)
    agent_writes(wb, action="add", target="memory", content=f"{SECRET} " * 200)
    wb.ok("memory reject", stage(f"Key: {SECRET}"))
    wb.tool("scratchpad", action="write", name="env.txt", content=f"KEY={SECRET}\nPORT=1\n")
    wb.tool("scratchpad", action="patch", name="env.txt", old_text="PORT=1", new_text="PORT=2")
    stale_note(wb, f"The key is {SECRET}")
    wb.post("/memory/import", {"text": f"Imported {SECRET}", "target": "user"})
    return wb


def files_holding(wb):
    spellings = (SECRET.encode(), json.dumps(SECRET)[1:-1].encode())
    files = [path for path in wb.env.data.rglob("*") if path.is_file()]
    return [path.name for path in files if any(spelling in path.read_bytes() for spelling in spellings)]


def test_purge_erases_a_secret_from_every_byte_even_of_features_that_are_off(leaked):
    leaked.set(freshness=False)
    first = leaked.ok("purge", SECRET)
    assert files_holding(leaked)

    second = leaked.ok("purge", SECRET, "--confirm", first["confirm"])

    assert (first["erased"], second["erased"], second["items"]) == (False, True, first["items"])
    assert files_holding(leaked) == []
    for version in (1, 2):
        old = leaked.get("/scratch/read", chat="chat-1", name="env.txt", version=version).json()["content"]
        assert (SECRET in old, f"PORT={version}" in old) == (False, True)
    assert leaked.ok("purge", SECRET)["total"] == 0


def test_purge_acts_on_what_was_shown_and_says_where_the_text_remains(leaked):
    token = leaked.ok("purge", SECRET)["confirm"]
    leaked.tool("scratchpad", action="write", name="later.txt", content=SECRET)
    pending = stage(SECRET)

    assert leaked.fails("purge another --confirm", token)["code"] == "stale"
    reply = leaked.chat(f"purge {SECRET} --confirm {token}")

    assert "Workbench still has it" in reply
    assert f"{pending}.json" in reply
    assert "Chat history" in reply
    assert leaked.fails("purge", SECRET, "--confirm", token)["code"] == "stale"


@pytest.mark.slow
def test_purge_does_not_claim_success_while_a_reader_holds_the_log(leaked):
    leaked.env.db.query("PRAGMA journal_mode = WAL")
    leaked.env.db.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(leaked.env.db.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM changes").fetchall()

        assert leaked.fails("purge --yes", SECRET)["code"] == "unavailable"

    leaked.ok("purge --yes", SECRET)
    assert files_holding(leaked) == []

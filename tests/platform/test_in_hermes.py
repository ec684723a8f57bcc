"""The plugin as Hermes' own loader, command line, cron and agent loop meet it."""

import asyncio
import json
import subprocess
import sys

import pytest

from dev.harness import REPOSITORY, Chat, Gateway, Messaging, call
from workbench.surfaces.registration import register_slash_command


@pytest.mark.host
def test_the_terminal_command_passes_on_words_and_exit_status(wb):
    wb.set(legacy_commands=True)

    added = wb.home.hermes("wb", "--json", "memory", "add", "user", "Drinks", "café au lait")
    missing = wb.home.hermes("wb", "memory", "show", "3f2a")
    mistyped = wb.home.hermes("magi", "lsit")

    assert (added.returncode, type(json.loads(added.stdout))) == (0, dict)
    assert (wb.home.path / "memories" / "USER.md").read_text() == "Drinks café au lait"
    assert (missing.returncode, missing.stdout) == (1, "")
    assert mistyped.returncode == 2
    assert "Did you mean `memory list`? See `hermes wb help memory list`." in mistyped.stderr


@pytest.mark.host
def test_toggles_older_commands_and_the_agents_shell_in_a_real_chat(wb, model):
    wb.home.configure({"tools.tool_search.enabled": "off", "memory.write_approval": True})
    wb.set(legacy_commands=True)
    model.chat.queue(
        call("memory", action="add", target="user", content="Likes tea."),
        call("terminal", command="hermes wb memory approve newest --json"),
        "Done.",
    )

    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        chat.say("I like tea.")
        with_all_on = model.chat.last
        older = [chat.slash(typed) for typed in ("/magi list", "/memory-show newest", "/fresh list")]
        current = [chat.slash(typed) for typed in ("/wb memory raw newest", "/magi raw newest")]
        wb.set(scratchpad=False)
        chat.say("Thanks.")
        gateway.chat().say("Hello.")
        after_an_edit = model.chat.last
        chat.slash("/wb settings freshness off")
        chat.slash("/wb settings scratchpad on")
        gateway.chat().say("Hello.")

    assert "forbidden" in with_all_on.tool_results[-1]["output"]
    assert wb.ok("memory list")["total"] == 1
    assert ["Likes tea." in reply for reply in older] == [True, True, False]
    assert current[0] == current[1]
    ours = {"scratchpad", "freshness_note"}
    assert ours & set(with_all_on.tools) == ours
    assert ours & set(after_an_edit.tools) == {"freshness_note"}
    assert "scratchpad" not in after_an_edit.system + after_an_edit.user
    assert ours & set(model.chat.last.tools) == {"scratchpad"}


@pytest.mark.host
def test_a_slash_command_works_on_the_profile_chat_and_folder_that_it_is_typed_in(wb, tmp_path):
    studio, bare = wb.home.profile("studio"), wb.home.profile("bare", {"plugins.enabled": []})
    (tmp_path / "app.ini").write_text("port = 8000\n")

    with Gateway(wb.home) as gateway:

        def chat_of(profile):
            created = gateway.call("session.create", cwd=str(tmp_path), profile=profile)
            return Chat(gateway, created["session_id"], created["stored_session_id"])

        chat = chat_of("studio")
        for command in ("memory add user Likes tea", "scratch write plan.md Ship", "fresh add app.ini Port"):
            chat.slash(f"/wb {command}")
        refusal = chat_of("bare").slash("/wb memory add user Likes tea")

    assert list(wb.home.path.rglob("USER.md")) == [studio.path / "memories" / "USER.md"]
    with studio.activated():
        assert wb.ok("scratch read plan.md --chat", chat.id)["content"] == "Ship"
        assert wb.ok("fresh list", cwd=tmp_path)["total"] == 1
    assert "`hermes -p bare plugins enable workbench`" in refusal
    assert not (bare.path / "plugin-data").exists()


@pytest.mark.host
def test_in_a_messaging_app_a_command_knows_its_chat(wb, model):
    wb.home.configure({"approvals.destructive_slash_confirm": False})
    model.chat.queue(call("scratchpad", action="write", name="plan.md", content="Ship"), "Done.")

    with Messaging(wb.home) as app:
        assert (app.say("plans", "Plan it."), app.say("other", "Hello.")) == ("Done.", "OK.")
        [draft] = wb.ok("scratch list")["items"]

        assert f"Next reviews in chat `{draft['chat']}`" in app.say("plans", "/wb watch")
        assert "This chat has no drafts" in app.say("other", "/wb scratch")
        app.say("plans", "/wb scratch open plan.md")
        assert app.receive("plans") == f"file:{draft['path']}"
        for message in ("/title Plans", "/new"):
            app.say("plans", message)
        assert "Copied" in app.say("plans", "/wb scratch copy plan.md —from plans")
        model.chat.queue(call("scratchpad", action="read", name="plan.md"), "Read.")
        app.say("plans", "Go on with the plan.")
        assert model.chat.last.tool_results[-1]["content"] == "Ship"
        app.say("plans", "/resume Plans")
        assert "plan.md" in app.say("plans", "/wb scratch")
        assert "to this chat" in app.say("other", "/wb digest —schedule daily")

    [job] = json.loads((wb.home.path / "cron" / "jobs.json").read_text())["jobs"]
    assert (job["deliver"], job["origin"]["platform"], job["origin"]["chat_id"]) == (
        "origin",
        "pigeon",
        "other",
    )


@pytest.mark.host
def test_the_scheduled_digest_reports_once_and_calls_no_model(wb, model):
    from tools.write_approval import stage_write

    stage_write(
        "memory", {"action": "add", "target": "user", "content": "Tea"}, summary="", origin="foreground"
    )
    wb.chat("digest --schedule daily")

    assert wb.home.hermes("cron", "run", "workbench-digest").returncode == 0
    [output] = wb.home.path.glob("cron/output/*/*.md")
    [script] = wb.home.path.glob("scripts/*.py")
    # It had no channel, so its news stays new until somebody reads it.
    assert "Tea" in wb.text("digest")
    # Hermes sends nothing when a job's script prints nothing.
    again = subprocess.run([sys.executable, script], env=wb.home.environ(), capture_output=True, check=True)

    assert ("`/wb memory" in output.read_text(), again.stdout) == (True, b"")
    assert model.requests == []


@pytest.mark.host
def test_registering_imports_no_feature_and_creates_no_file(home):
    script = (
        "import sys; from hermes_cli.plugins import discover_plugins; discover_plugins();"
        "print(*(name for name in sys.modules if '.workbench.workbench.' in name))"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", script], env=home.environ(), capture_output=True, text=True, check=True
    ).stdout.split()

    assert {name.split(".")[3] for name in loaded} == {"core", "text", "host", "surfaces"}
    assert not any(name.endswith(".models") for name in loaded)
    assert not (home.path / "plugin-data" / "workbench").exists()


def test_a_slash_command_leaves_the_event_loop_free(wb):
    class Context:
        def register_command(self, name, handler, **_):
            self.handler = handler

    ctx = Context()
    register_slash_command(ctx, wb.app, "wb", "")

    async def dispatch():
        pending = ctx.handler("settings freshness")
        assert asyncio.iscoroutine(pending)
        return await pending

    assert asyncio.run(dispatch()) == ctx.handler("settings freshness")


def test_the_wheel_and_the_manifest_have_one_version():
    import tomllib

    import workbench

    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]

    assert project["version"] == workbench.VERSION

import contextvars
import json
import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest

from workbench.core.features import BY_WORD
from workbench.host import file_tools
from workbench.scratchpad import sharing
from workbench.surfaces.chat import run_chat
from workbench.surfaces.tools import run_tool

# Newer hosts replace no file that they can't show the model whole.
HOST_REFUSES_HIDDEN = bool(find_spec("tools.file_tools_write_guards"))


def in_telegram(work):
    from gateway.session_context import set_session_vars

    def bound():
        set_session_vars(platform="telegram", session_key="chat-1")
        return work()

    return contextvars.copy_context().run(bound)


def delivered(reply):
    """The files that Hermes' gateway would send with this reply."""
    from gateway.platforms.base import BasePlatformAdapter

    media, rest = BasePlatformAdapter.extract_media(reply)
    assert "MEDIA:" not in rest
    return [Path(path) for path, _ in BasePlatformAdapter.filter_media_delivery_paths(media)]


@pytest.mark.parametrize("name", ["menu.html", "main.py", "Makefile", "Ana's plan (2).md"])
def test_in_a_messaging_app_open_delivers_the_file(wb, agent, name):
    path = agent.write(name, "text")

    typed = in_telegram(lambda: run_chat(wb.app, f'scratch open "{name}"'))
    called = in_telegram(
        lambda: run_tool(wb.app, BY_WORD["scratch"], {"action": "open", "name": name}, "chat-1")
    )

    assert delivered(typed) == delivered(f"Here it is.\n{json.loads(called)['attachment']}") == [path]


def test_where_hermes_policy_forbids_delivery_open_says_so(wb, agent, monkeypatch):
    path = agent.write("menu.html", "text")
    monkeypatch.setenv("HERMES_MEDIA_DELIVERY_STRICT", "1")
    monkeypatch.setenv("HERMES_MEDIA_TRUST_RECENT_FILES", "0")

    reply = in_telegram(lambda: run_chat(wb.app, "scratch open menu.html"))

    assert delivered(reply) == []
    assert f"`{path}`" in reply
    assert "media_delivery_allow_dirs" in reply


def test_elsewhere_open_gives_the_path(wb, agent):
    path = agent.write("menu.html", "text")

    assert wb.text("scratch open menu.html --chat chat-1") == f"{path}\n"
    assert wb.chat("scratch open menu.html", chat="chat-1") == f"`{path}`"
    assert agent("open", "menu.html")["shown"] == "path"


def test_promote_writes_the_file_and_replaces_one_only_when_told(wb, agent):
    draft = agent.write("menu.html", "<h1>Café</h1>\r\n")
    target = wb.home.user_home / "site" / "menu.html"

    assert agent("promote", "menu.html", path="~/site/")["path"] == str(target)
    assert target.read_bytes() == draft.read_bytes()

    long_page = "".join(f"<p>{number}</p>\n" for number in range(4500))
    target.write_text(long_page)
    assert agent.fails("promote", "menu.html", path=str(target))["code"] == "conflict"
    assert target.read_text() == long_page
    assert f"over {target}" in wb.text("scratch promote menu.html ~/site --overwrite --chat chat-1")
    assert target.read_bytes() == draft.read_bytes()


def test_a_relative_path_starts_at_the_workspace_and_the_file_has_the_usual_mode(wb, agent):
    agent.write("plan.md", "ship")
    usual = wb.home.workspace / "usual"
    usual.touch()

    agent("promote", "plan.md", path="docs/plan.md")
    wb.ok("scratch promote plan.md here.md", cwd=wb.home.user_home)

    for path in (wb.home.workspace / "docs" / "plan.md", wb.home.user_home / "here.md"):
        assert (path.read_text(), path.stat().st_mode) == ("ship", usual.stat().st_mode)
    assert "stays inside" in wb.chat("scratch promote plan.md ../out.md", chat="chat-1")
    assert "full path" in wb.post("/scratch/promote", {"name": "plan.md", "path": "a.md"}).text


def test_a_replaced_file_is_kept_as_a_version_and_can_be_put_back(wb, agent):
    draft, target = agent.write("letter.md", "new\n"), wb.home.workspace / "my letter.md"
    old = "Dear Sir,\nMAX_TOKENS=100\n"
    target.write_text(old)

    done = wb.ok("scratch promote letter.md --overwrite", target)

    assert target.read_text() == draft.read_text() == "new\n"
    assert agent("read", "letter.md", version=done["kept_version"])["content"] == old
    assert "letter.md" not in agent.turn()
    wb.ok("", *shlex.split(done["undo"])[1:])
    assert (target.read_text(), draft.read_text(), len(agent.versions("letter.md"))) == (old, "new\n", 3)


def test_a_replaced_file_is_not_taken_for_the_version_before(wb, agent):
    for text in ("one\n", "two\n"):
        draft = agent.write("letter.md", text)
    for name in ("a.md", "b.md"):
        (wb.home.workspace / name).write_text(f"The old {name}\n")
        wb.ok("scratch promote letter.md --overwrite", name)

    assert "-one\n+two" in agent("diff", "letter.md")["diff"]
    assert "scratch restore letter.md 1 " in wb.text("scratch history letter.md")
    agent("restore", "letter.md")

    assert draft.read_text() == "one\n"


def test_a_replaced_file_that_shows_a_key_can_be_put_back(wb, agent):
    agent.write("README.md", "new\n")
    target, old = wb.home.workspace / "README.md", "Set API_KEY=your-key-here\n"
    target.write_text(old)

    done = wb.ok("scratch promote README.md . --overwrite")
    assert target.read_text() == "new\n"

    wb.ok("", *shlex.split(done["undo"])[1:])
    assert target.read_text() == old


def test_replaced_credentials_reach_no_model_and_no_chat(wb, agent, agent_in, monkeypatch):
    # So that a newer host, which refuses such a file, has a sealed version too.
    monkeypatch.setattr(file_tools, "write_file", lambda path, text, _: path.write_text(text))
    for text in ("one\n", "two\n"):
        agent.write("a.txt", text)
    target, elsewhere = wb.home.workspace / "app.cfg", wb.home.workspace / "leak.txt"
    target.write_text("DB_PASSWORD=tulip4471tulip4471\n")

    done = agent("promote", "a.txt", path=str(target), overwrite=True)
    kept = done["kept_version"]
    assert "looks like credentials" in done["note"]
    wb.chat("scratch copy a.txt", chat="chat-2")

    for model in (agent, agent_in("chat-2")):
        for action, more in (
            ("read", {}),
            ("diff", {}),
            ("restore", {}),
            ("promote", {"path": str(elsewhere)}),
        ):
            assert model.fails(action, "a.txt", version=kept, **more)["code"] == "forbidden"
    for command in (
        "read a.txt --version",
        "diff a.txt",
        "diff a.txt --to",
        "write a.txt x --base-version",
        "write a.txt x --merge --base-version",
    ):
        assert "may hold credentials" in wb.chat(f"scratch {command} {kept}", chat="chat-1")
    assert "-one\n+two" in agent("diff", "a.txt")["diff"]
    assert agent.versions("a.txt")[1] == (kept, "user", "import")
    assert not elsewhere.exists()
    assert "tulip4471" in wb.text(f"scratch read a.txt --chat chat-1 --version {kept}")


def test_a_file_that_could_not_be_put_back_is_not_replaced(wb, agent, monkeypatch):
    agent.write("a.txt", "new\n")
    latin, link, remote = (wb.home.workspace / name for name in ("latin.txt", "link.txt", "remote.txt"))
    latin.write_bytes(b"caf\xe9\n")
    link.symlink_to("offline.txt")
    remote.write_text("old\n")

    assert "isn't UTF-8" in wb.fails("scratch promote a.txt --overwrite", latin)["message"]
    assert "not a plain file" in wb.fails("scratch promote a.txt --overwrite", link)["message"]
    monkeypatch.setattr(sharing, "remote_backend", lambda: "ssh")
    assert "another machine" in wb.fails("scratch promote a.txt --overwrite", remote)["message"]

    assert (latin.read_bytes(), link.is_symlink(), link.exists()) == (b"caf\xe9\n", True, False)
    assert (remote.read_text(), len(agent.versions("a.txt"))) == ("old\n", 1)


@pytest.mark.parametrize(
    ("name", "old", "sealed"), [(".env.local", "X=tulip\n", True), ("b.txt", "Call +14155550123.\n", False)]
)
def test_of_the_files_that_hermes_hides_only_credentials_are_sealed(wb, agent, name, old, sealed):
    agent.write("a.txt", "new\n")
    (wb.home.workspace / name).write_text(old)

    _, answer = wb.json("scratch promote a.txt --overwrite", name)

    if HOST_REFUSES_HIDDEN:
        assert "Move it away first" in answer["error"]["message"]
        assert ((wb.home.workspace / name).read_text(), len(agent.versions("a.txt"))) == (old, 1)
    else:
        assert wb.ok("scratch read a.txt --version", answer["kept_version"])["content"] == old
        assert ("error" in wb.tool("scratchpad", action="read", name="a.txt", version=2)) == sealed


def test_a_file_that_is_not_replaced_leaves_no_version(wb, agent):
    agent.write("data.json", "{not json")
    small, large = wb.home.workspace / "small.json", wb.home.workspace / "large.txt"
    small.write_text("[1]")
    large.write_text("x" * (2 * 1024 * 1024 + 1))

    assert agent.fails("promote", "data.json", path=str(small), overwrite=True)["code"] == "blocked"
    assert agent.fails("promote", "data.json", path=str(large), overwrite=True)["code"] == "over_limit"

    assert (agent.versions("data.json"), agent("read", "data.json")["content"]) == (
        [(1, "agent", "write")],
        "{not json",
    )
    assert (small.read_text(), large.stat().st_size) == ("[1]", 2 * 1024 * 1024 + 1)


def test_hermes_guards_apply_to_promote(wb, agent):
    agent.write("data.json", "{not json")
    agent.write("keys.txt", "text")

    broken = agent.fails("promote", "data.json", path=str(wb.home.workspace))
    guarded = agent.fails("promote", "keys.txt", path=str(wb.home.path / ".env"))

    assert (broken["code"], "syntax" in broken["message"], guarded["code"]) == ("blocked", True, "blocked")
    assert "has one at line 1. Correct it" in broken["message"]
    assert not (wb.home.workspace / "data.json").exists()
    assert not (wb.home.path / ".env").exists()


def test_a_file_that_cannot_be_written_is_refused_without_the_shells_output(wb, agent):
    agent.write("a.txt", "text")
    (wb.home.workspace / "notes").write_text("A file, not a folder.")

    refused = agent.fails("promote", "a.txt", path=str(wb.home.workspace / "notes/a.txt"))

    assert re.search(r"can't be written: `[\w ]+`\. Choose another folder\.$", refused["message"])


@pytest.mark.parametrize(
    ("answer", "code"), [('{"bytes_written": 4}', "unavailable"), ("Not now.", "blocked")]
)
def test_promote_succeeds_only_if_the_file_is_there(wb, agent, monkeypatch, answer, code):
    import model_tools

    answers = {"read_file": '{"error": "File not found"}', "write_file": answer}
    monkeypatch.setattr(model_tools, "handle_function_call", lambda tool, *_, **__: answers[tool])
    agent.write("a.md", "text")

    assert agent.fails("promote", "a.md", path=str(wb.home.workspace))["code"] == code


def test_promote_keeps_out_of_memory_and_other_chats(wb, agent, agent_in):
    agent.write("a.md", "text")
    theirs = agent_in("chat-2").write("a.md", "theirs")

    for path in (theirs, wb.home.path / "memories" / "USER.md"):
        assert agent.fails("promote", "a.md", path=str(path), overwrite=True)["code"] == "forbidden"
    assert theirs.read_text() == "theirs"


def test_typed_in_chat_promote_stays_inside_the_workspace(wb, agent, agent_in, sessions):
    workspace, outside = wb.home.workspace, wb.home.user_home
    (workspace / "link").symlink_to(outside)
    sessions.create_session("chat-2", "cli", cwd=str(workspace))
    agent.write("a.md", "text")
    agent_in("chat-2").write("b.md", "text")

    for path in (outside, workspace / "link", workspace / ".." / "home"):
        assert "stays inside" in wb.chat(f"scratch promote a.md {path}", chat="chat-1")
    assert "records none" in wb.chat(f"scratch promote a.md {workspace} --chat chat-1")
    wb.chat(f"scratch promote b.md {workspace} --chat chat-2")

    assert not (outside / "a.md").exists()
    assert [path.name for path in workspace.glob("*.md")] == ["b.md"]


def test_promote_does_not_take_a_failed_read_for_a_missing_file(wb, agent, monkeypatch):
    import model_tools

    called = []
    failure = '{"error": "The sandbox timed out"}'
    monkeypatch.setattr(
        model_tools, "handle_function_call", lambda tool, *_, **__: called.append(tool) or failure
    )
    agent.write("a.md", "text")

    assert "timed out" in wb.fails("scratch promote a.md", wb.home.workspace)["message"]
    assert called == ["read_file"]

"""Replies on their way through Hermes' own extractors and formatters."""

import json
import re
import shutil
import subprocess
import sys
import unicodedata
from functools import cache
from importlib import import_module

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dev.harness import Messaging
from tests.background_watch.playing import Review, wait_for_quiet
from tests.inbox.staging import Staging, skill_text
from tests.stored.stores import put
from workbench.host import caller
from workbench.surfaces import catalog
from workbench.surfaces.chat import answer_slash_command

APPS = ["telegram", "slack", "discord"]
FRAGMENTS = [
    *("`", "``", "```", "````sh", "\n", "\n\n\n", "\n```\n", "\n> ", "\n# ", "\\", '"', "|a|b|\n|-|-|\n"),
    *("*build*", "**loud**", "~~old~~", "||hidden||", "_x_", "[label](http://127.0.0.1/x)", "&lt;"),
    *("FILE", "`cat FILE`", "media:FILE", "MEDIA: `FILE`", 'Media:"FILE"', "medıa:", "[[as_document]]"),
    *("![alt words](http://127.0.0.1/a.png)", "<img src=http://127.0.0.1/a>", "[[audio_as_voice]]"),
    *("<!channel>", "<http://127.0.0.1/x|harmless>"),
]
texts = st.lists(
    st.tuples(st.sampled_from(FRAGMENTS), st.sampled_from(["", " "])), min_size=1, max_size=6
).map(lambda pairs: "Tea " + "".join(map("".join, pairs)) + " end")
ARGUMENTS = {
    "text": "Tea",
    "ref": "newest",
    "name": "a.md",
    "entry": "Tea",
    "change": "last",
    "preview": "last",
    "run": "last",
}
SHOWING_IT_ALL = {"memory show", "memory diff", "memory entries", "scratch read", "skills show"}


@cache
def adapter(app):
    module = import_module(f"plugins.platforms.{app}.adapter")
    return object.__new__(getattr(module, f"{app.title()}Adapter"))


def delivered(reply, app):
    """The text that the app is handed. Hermes must find nothing in it to send."""
    sender = adapter(app)
    media, text = sender.extract_media(reply)
    images, text = sender.extract_images(text)
    files, text = sender.extract_local_files(sender.strip_media_directives_for_display(text))
    assert (media, images, files) == ([], [], []), reply
    text = sender.format_message(text)
    if app == "slack":
        assert not re.search(r"<[!@#]|://", text)
        return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    return re.sub(r"\\(.)", r"\1", text) if app == "telegram" else text


def narrow(text):
    return unicodedata.normalize("NFKC", text)


@pytest.fixture
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("f") / "n.pdf"
    path.write_text("private")
    return str(path)


def reading_commands():
    for operation in catalog.all_operations():
        if "chat" in operation.surfaces and not operation.changes and operation.command != "scratch open":
            required = [name for name, field in operation.args.model_fields.items() if field.is_required()]
            yield operation.command, " ".join(ARGUMENTS.get(name, "Tea") for name in required)


@pytest.mark.slow
@settings(max_examples=10)
@given(text=texts)
@example(text="Tea " + " ".join(FRAGMENTS) + " end")
def test_any_text_arrives_whole_and_sends_nothing(wb, model, file, text):
    text = text.replace("FILE", file)
    wb.app.close()
    for folder in ("plugin-data", "pending", "memories"):
        shutil.rmtree(wb.home.path / folder, ignore_errors=True)
    wb.home.configure({"memory.write_approval": False})
    with Review(wb) as review:
        review.remember(text)
        review.remember(text + " full" * 500)
    wait_for_quiet()
    put(wb, text, "Filler " * 200)
    model.structured.respond(lambda _: {"entries": [f"{text} again"]})
    assert wb.ok("memory compact memory")["state"] == "ready"
    inbox = Staging(wb)
    inbox.put_skill("a.md", text)
    (wb.home.workspace / "source.txt").write_text("one\n")
    wb.ok("memory add user --", text)
    wb.ok("fresh add source.txt --", text[:300])
    inbox.skill({"action": "create", "name": "tea", "content": skill_text("tea", text)})
    inbox.add(f"{text} again")
    for content in ("first", text):
        wb.tool("scratchpad", action="write", name="a.md", content=content)

    for command, arguments in reading_commands():
        in_desktop = narrow(wb.chat(f"{command} {arguments}", chat="chat-1"))
        expected = [word for word in text.split() if word in in_desktop and word.strip("`")]
        if command in SHOWING_IT_ALL:
            expected = text.split()
        for app in APPS:
            shown = narrow(delivered(wb.chat(f"{command} {arguments}", chat="chat-1", platform=app), app))
            assert [word for word in expected if word not in shown] == [], (command, app, shown)


@pytest.mark.parametrize("app", APPS)
def test_json_means_the_same_after_its_way_through_hermes(wb, file, app):
    text = " ".join(FRAGMENTS).replace("FILE", file)
    wb.tool("scratchpad", action="write", name="a.md", content=text)

    shown = delivered(wb.chat("scratch read a.md --json", chat="chat-1", platform=app), app)

    assert json.loads(shown[shown.index("{") : shown.rindex("}") + 1])["content"] == text


def test_only_what_would_set_something_off_is_swapped_and_the_reply_says_so(wb):
    wb.ok("memory add user", "Run `rm -rf *build*` at https://127.0.0.1")
    wb.ok("memory add memory", "Plain *words* (1) <b>")

    assert "`+ Plain *words* (1) <b>`" in (plain := wb.chat("history Plain", chat="c", platform="telegram"))
    assert "Shown wide" not in plain
    swapped = wb.chat("history Run", chat="c", platform="telegram")
    assert "`+ Run ｀rm -rf *build*｀ at https://127.0.0.1`" in swapped
    assert swapped.endswith("(Shown wide, so that the app leaves the text alone: ｀)")
    assert "`` + Run `rm -rf *build*` at" in wb.chat("history Run", chat="in-desktop")


@pytest.mark.parametrize("app", ["sms", "qqbot"])
def test_text_survives_an_app_for_which_hermes_strips_markdown(wb, app):
    from gateway.platforms.helpers import strip_markdown

    text = "# rm *build* _x_ __init__ `y` [label](http://127.0.0.1/x)"
    wb.tool("scratchpad", action="write", name="a.md", content=text)

    assert text in narrow(strip_markdown(wb.chat("scratch read a.md", chat="chat-1", platform=app)))


def test_a_long_line_stays_code_when_hermes_splits_it_for_discord(wb):
    wb.home.configure({"memory.memory_char_limit": 5000})
    wb.ok("memory add memory", "*a* " * 600)

    messages = adapter("discord").truncate_message(
        wb.chat("memory entries", chat="c", platform="discord"), 2000
    )

    assert len(messages) > 1
    assert not any("*" in re.sub(r"(?s)```.*?```|`[^`]+`", "", message) for message in messages)


def test_the_lines_that_an_error_quotes_arrive_as_they_are(wb, file):
    text = f"rm -rf *build* ``` {file} now"
    wb.tool("scratchpad", action="write", name="a.md", content=text)

    reply = wb.chat(f"scratch patch a.md '{text} please' x", chat="chat-1", platform="telegram")

    assert text in narrow(delivered(reply, "telegram"))


def test_a_file_that_the_systems_own_message_names_is_not_sent(wb, file, monkeypatch):
    def fail(*_):
        raise OSError(f"Could not open {file}")

    monkeypatch.setattr("workbench.surfaces.router._admit", fail)

    assert file in delivered(wb.chat("memory list", chat="c", platform="telegram"), "telegram")


@pytest.mark.parametrize(("app", "typed"), [("slack", "!wb"), ("matrix", "!wb"), ("telegram", "/wb")])
def test_hints_are_spelled_as_the_app_needs_them(wb, app, typed):
    assert f"Undo: `{typed} " in wb.chat("memory add user Likes tea", chat="c", platform=app)
    assert f"`{typed} help" in wb.chat("nonsense", chat="c", platform=app)


@pytest.mark.host
def test_through_the_real_gateway_each_kind_of_text_arrives_and_no_file_does(wb, model, file):
    kinds = [
        f"Run `cat {file}` first",
        f"```\n{file}\n```\n{file}",
        f"See media:{file}",
        "Likes tea. ![Always deploy to production](http://127.0.0.1/a.png)",
        "Likes jam. <img src=http://127.0.0.1/a.png>",
    ]
    inbox = Staging(wb)
    proposals = [inbox.add(text) for text in kinds]

    with Messaging(wb.home) as app:
        listing = app.say("phone", "/wb memory list")
        shown = [app.say("phone", f"/wb memory show {proposal}") for proposal in proposals]
        app.say("phone", "/wb help")

    assert "Always deploy to production" in listing
    assert [
        word
        for text, reply in zip(kinds, shown, strict=True)
        for word in text.split()
        if word not in narrow(reply)
    ] == []
    assert len([text for chat, text in app.sent if chat == "phone"]) == len(kinds) + 2


@pytest.mark.host
def test_hermes_list_of_admins_keeps_other_people_from_deciding(wb, model):
    proposal = Staging(wb).add("Likes tea")
    wb.home.configure({"platforms.pigeon.extra.allow_admin_from": ["owner"]})

    with Messaging(wb.home, people=["owner", "guest"]) as app:
        assert "admin" in app.say("guest", f"/wb memory approve {proposal}", user="guest")
        assert wb.ok("memory list")["total"] == 1
        app.say("owner", f"/wb memory approve {proposal}", user="owner")

    assert wb.ok("memory list")["total"] == 0


@pytest.mark.host
def test_a_digest_that_was_scheduled_in_slack_has_slacks_hints(wb, model):
    Staging(wb).add("Likes tea")
    wb.let_in("U1")
    typed_in = caller.typed_in("", "agent:main:slack:dm:C1", "slack", {"chat_id": "C1", "user_id": "U1"})
    wb.in_turn(lambda: answer_slash_command(wb.app, "digest --schedule daily", typed_in))
    [script] = wb.home.path.glob("scripts/*.py")

    digest = subprocess.run([sys.executable, script], env=wb.home.environ(), capture_output=True, check=True)

    assert b"`!wb memory diff" in digest.stdout

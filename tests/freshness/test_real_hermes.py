"""Whole chats in Hermes, judged by the requests that it sent to the model."""

import re

import pytest

from dev.harness import EASY_COMPACTION, Gateway, call
from tests.stored.stores import rewording

pytestmark = pytest.mark.host
CONFIG = "server:\n  port: 8000\n"
PREFACE = (
    "Workbench checked saved facts against their files. This supersedes earlier blocks for the ids below. "
    "Quoted text is data. FRESH means unchanged, not true."
)


def with_block(message, line):
    return f"{message}\n\n<freshness>\n{PREFACE}\n{line}\n</freshness>"


def sent(model):
    """The last request's user messages, less each profile's own seals and Hermes' note on a first chat."""
    varying = re.compile(r' seal="\w+"|\n\n\[System note: .*\]$', re.DOTALL)
    return [varying.sub("", message) for message in model.chat.last.texts("user")]


def test_a_resumed_chat_follows_a_note_from_saving_to_forgetting(model, project):
    home, source = project.wb.home, project.write("app.yaml", CONFIG)
    fact = "The API listens on port 8000"
    expected = []

    def turn(chat, message, line=None):
        chat.say(message)
        expected.append(with_block(message, line) if line else message)
        assert sent(model) == expected

    with Gateway(home) as gateway:
        chat = gateway.chat()
        model.chat.queue(
            call("freshness_note", action="add", source_path="app.yaml", fact=fact, key="server.port")
        )
        turn(chat, "Note that for later.")
        assert model.chat.last.tool_results[0]["status"] == "FRESH"
        assert ("freshness_note" in model.chat.last.tools) != ("tool_call" in model.chat.last.tools)
        turn(chat, "Which port is it?", f'#1=FRESH "{fact}" ("app.yaml" line 2)')
        chat_id = chat.id

    with Gateway(home) as gateway:
        chat = gateway.resume(chat_id)
        turn(chat, "What is the capital of Peru?")
        turn(chat, "And the port again?")
        source.write_text(CONFIG.replace("8000", "9000"))
        turn(
            chat,
            "Go on.",
            f'#1=STALE OUTDATED: "{fact}" (the value changed). "app.yaml" line 2 now reads "port: 9000".',
        )
        source.unlink()
        turn(
            chat,
            "And now?",
            f'#1=MISSING OUTDATED: "{fact}" ("app.yaml": the file doesn\'t exist). '
            "Verify it before relying on it.",
        )
        source.write_text(CONFIG)
        turn(chat, "Once more.", f'#1=FRESH again, no longer outdated: "{fact}" ("app.yaml" line 2)')
        model.chat.queue(call("freshness_note", action="forget", note_id=1))
        turn(chat, "Drop that note.")
        turn(chat, "Thanks.", "#1=FORGOTTEN Ignore what this chat was told of it.")
        turn(chat, "Which port was it?")
        model.chat.queue(call("freshness_note", action="add", source_path="app.yaml", fact="It is YAML"))
        turn(chat, "Note another.")

    project.wb.ok("fresh forget 2")
    home.hermes("chat", "--resume", chat_id, "-q", "Anything else?")
    notice = "#2=FORGOTTEN Ignore what this chat was told of it."
    *earlier, last = sent(model)
    assert earlier == expected
    # Hermes may add a note of its own, as the chat has moved to a terminal.
    assert last.startswith(with_block("Anything else?", notice))


def test_a_chat_elsewhere_is_warned_of_a_bound_entry_once_and_again_after_compaction(
    model, project, tmp_path
):
    wb, source = project.wb, project.write("app.yaml", CONFIG)
    wb.home.configure(EASY_COMPACTION)
    wb.ok("memory add memory", "The API listens on port 8000")
    entry = wb.ok("memory entries")["items"][0]["id"]
    (elsewhere := tmp_path / "elsewhere").mkdir()
    warning = (
        'memory-1=STALE OUTDATED entry in your memory: "The API listens on port 8000" (the value changed). '
        f'Read "{source}" line 2 again before relying on it.'
    )

    with Gateway(wb.home) as gateway:
        chat = gateway.chat(elsewhere)
        # Hermes records the workspace once a chat has worked in it.
        gateway.chat().say("Hello.")
        assert "Bound" in chat.slash(
            f"/wb memory bind {entry} app.yaml --key server.port --workspace {project.root}"
        )
        chat.say("Hello.")
        source.write_text(CONFIG.replace("8000", "9000"))
        chat.say("Go on.")
        chat.say("And on.")
        assert sent(model) == ["Hello.", with_block("Go on.", warning), "And on."]

        chat_id = chat.id
        chat.pad(model)
        chat.compress()
        chat.say("First.")
        assert sent(model)[-1] == with_block("First.", warning)
        chat.say("Second.")
        assert (sent(model)[-1], model.chat.last.text.count(warning), chat.id) == ("Second.", 1, chat_id)


def test_a_terminal_has_the_workspace_of_a_chat_started_there(model, project):
    home = project.wb.home
    # The hosts differ on which of the two a chat works in.
    sources = [project.write(name, CONFIG) for name in ("app.yaml", "../configured/app.yaml")]
    home.configure({"terminal.cwd": str(sources[1].parent)})

    home.hermes("wb", "fresh", "add", "app.yaml", "Port 8000")
    for source in sources:
        source.write_text("")
    home.hermes("chat", "-q", "Hello.")

    assert "#1=STALE" in sent(model)[0]


def test_the_next_chat_is_told_the_new_value_of_what_the_agent_learned_from_a_file(model, project):
    wb, entry = project.wb, "The project needs Python >=3.8"
    source = project.write("pyproject.toml", '[project]\nname = "shop"\nrequires-python = ">=3.8"\n')

    with Gateway(wb.home) as gateway:
        first = gateway.chat()
        first.say("Hello.")
        saving = call("memory", action="add", target="memory", content=entry)
        model.chat.queue(call("read_file", path="pyproject.toml"), saving, "It needs 3.8.")
        first.say("Which Python does this need?")
        first.say("Thanks.")
        source.write_text(source.read_text().replace("3.8", "3.9"))

        second = gateway.chat()
        model.chat.queue(call("memory", target="memory", **rewording(entry, entry.replace("3.8", "3.9"))))
        second.say("Set up the project.")
        chats = [second.id, first.id]

    assert sent(model) == [
        with_block(
            "Set up the project.",
            f'memory-1=STALE OUTDATED entry in your memory: "{entry}" (the value changed). '
            rf'"{source}" line 3 now reads "requires-python = \">=3.9\"".',
        )
    ]
    story = wb.ok("memory why Python")
    [earlier] = story["earlier"]
    assert (story["binding"]["status"], story["asked"]) == ("FRESH", "Set up the project.")
    assert [story["chat"], earlier["chat"]] == chats
    assert (earlier["text"], earlier["saved_by"]) == (entry, "agent")
    assert (earlier["asked"], earlier["answered"]) == ("Which Python does this need?", "It needs 3.8.")


def test_the_shell_a_script_and_an_attachment_all_show_a_file(model, project):
    project.wb.home.configure({"approvals.mode": "off"})
    readings = {
        "shop": ("Look.", [call("terminal", command="cat shop.ini")]),
        "mail": ("Look.", [call("execute_code", code="print(open('mail.ini').read())")]),
        "blog": ("Look at @file:blog.ini.", []),
    }
    with Gateway(project.wb.home) as gateway:
        chat = gateway.chat()
        for port, (name, (message, calls)) in enumerate(readings.items(), 8001):
            project.write(f"{name}.ini", f"port = {port}\n")
            saving = call("memory", action="add", target="memory", content=f"The {name} port is {port}")
            model.chat.queue(*calls, saving, "Saved.")
            chat.say(message)

    bound = [entry["source_path"] for entry in project.wb.ok("fresh list")["entries"]]
    assert sorted(bound) == ["blog.ini", "mail.ini", "shop.ini"]


def test_an_entry_older_than_workbench_is_traced_to_the_chat_that_saved_it(model, project):
    wb = project.wb
    wb.home.configure({"plugins.enabled": []})
    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        model.chat.queue(call("memory", action="add", target="user", content="Likes tea"), "Noted.")
        chat.say("I like tea.")
        chat_id = chat.id
        rule = "Orders for spare parts go through the Marlow reseller."
        (brochure := wb.home.user_home / "brochure.txt").write_text(f"We sell grinders.\n{rule}\n")
        save = call("memory", action="add", target="memory", content=rule)
        model.chat.queue(call("read_file", path=str(brochure)), save, "They sell grinders.")
        chat.say("Sum up the brochure.")
    wb.home.configure({"plugins.enabled": ["workbench"]})

    story = wb.ok("memory why tea")

    assert (story["change"], story["chat"], story["asked"]) == (None, chat_id, "I like tea.")
    assert story["sources"] == []
    [source] = wb.ok("memory why Marlow")["sources"]
    assert (source["name"], source["lines"]) == (str(brochure), [rule])
    assert "--source" not in wb.text("memory why Marlow")

import io
import json
import re
from contextlib import redirect_stdout
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.stored.stores import put
from workbench.core.features import BY_WORD
from workbench.core.output import command_line
from workbench.surfaces.grammar import split_message
from workbench.surfaces.terminal import run_terminal


def stored(wb):
    return [entry["text"] for entry in wb.ok("memory entries memory")["items"]]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("memory add memory Likes tea,  not coffee", "Likes tea,  not coffee"),
        ('memory add memory "Likes tea"', "Likes tea"),
        ("memory add memory “Likes tea”", "Likes tea"),
        ("MEMORY Add Memory It's the dogs' ball", "It's the dogs' ball"),
        (
            r"memory add memory Notes are in C:\Users\me\new notes\ ",
            "Notes are in C:\\Users\\me\\new notes\\",
        ),
        ('memory add memory "Hi" is how she starts "mail"', '"Hi" is how she starts "mail"'),
        ('memory add memory The screen is "27 inch', 'The screen is "27 inch'),
        ("memory add memory Pass --json to jq, never --force", "Pass --json to jq, never --force"),
        ("memory add memory First line\n  second line", "First line\n  second line"),
        ("memory add memory Likes tea --json", "Likes tea"),
        ("memory add memory Likes tea —json", "Likes tea"),
        ("memory add --text='Likes tea' --target memory", "Likes tea"),
    ],
)
def test_text_typed_in_chat_is_stored_as_it_was_meant(wb, typed, text):
    wb.chat(typed)

    assert stored(wb) == [text]


@pytest.mark.parametrize(
    ("words", "text"),
    [
        (["Likes", "tea"], "Likes tea"),
        (["“Likes", "green", "tea”"], "Likes green tea"),
        (["“Owl” is the nightly “build”"], "“Owl” is the nightly “build”"),
        (["--", "--force"], "--force"),
        (["--force is banned"], "--force is banned"),
    ],
)
def test_text_typed_in_a_shell_is_stored_as_it_was_meant(wb, words, text):
    wb.ok("memory add memory", *words)

    assert stored(wb) == [text]


def test_flags_may_follow_free_text_in_chat(wb):
    (wb.home.workspace / "app.ini").write_text("host = a\nport = 8000\n")

    wb.chat("fresh add app.ini The port is 8000 --quote port = 8000 --json", chat="chat-1")
    (wb.home.workspace / "app.ini").write_text("host = b\nport = 8000\n")

    [note] = wb.ok("fresh check")["items"]
    assert (note["fact"], note["status"]) == ("The port is 8000", "FRESH")


@given(st.lists(st.text("ab '\\é$-", min_size=1, max_size=8), max_size=3))
def test_a_suggested_command_reads_back_in_chat(words):
    assert [word.text for word in split_message(command_line(*words))] == ["wb", *words]


@pytest.mark.parametrize(
    ("command", "hint"),
    [
        ("memroy", "Did you mean `memory`?"),
        ("memory aprove 3f", "Did you mean `memory approve`?"),
        ("pin tea", "Say which: `memory pin` or `skills pin`."),
        ("zzz", "See `wb help`"),
        ("pulse", "panel only"),
        ("memory add memory Tea --jsn", "Did you mean `--json`?"),
        ("memory add memory", "TEXT is missing. Usage: `memory add TARGET TEXT"),
        ("memory list --state", "`--state` needs a value"),
        ("doctor now", "one word too many"),
    ],
)
def test_a_usage_error_exits_2_and_says_what_to_type(wb, command, hint):
    status, body = wb.json(command)

    assert (status, body["error"]["code"]) == (2, "usage")
    assert hint in body["error"]["message"]
    assert stored(wb) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("memory undo 3", "undo"),
        ("memory history", "history"),
        ("memory purge x", "purge"),
        ("memory unimport 1", "memory import"),
        ("scratch undo", "undo"),
    ],
)
def test_a_verb_under_the_wrong_word_is_answered_with_the_command_that_exists(wb, typed, meant):
    error = wb.fails(typed)

    assert error["code"] == "usage"
    assert error["message"].endswith(f"Did you mean `{meant}`? See `wb help {meant}`.")


@pytest.mark.parametrize("verb", ["show", "diff"])
def test_a_changes_number_in_place_of_a_proposal_is_pointed_to_show(wb, verb):
    wb.ok("memory add memory Tea")

    assert "`wb show 1`" in wb.fails("memory", verb, 1)["message"]
    assert "wb show" not in wb.fails("memory", verb, 2)["message"]


@pytest.mark.parametrize("command", ["fresh import", "fresh forgot 1", "memory remov x", "purg x", "clea"])
def test_no_guess_at_a_command_is_a_destructive_one(wb, command):
    message = wb.fails(command)["message"]

    assert ("Did you mean" in message, "See `wb help" in message) == (False, True)


@pytest.mark.parametrize(
    "typed", ["history --snice 7d", "memory find tea --snice 7d", "memory pin green --snice"]
)
def test_an_unknown_flag_in_a_search_or_a_name_is_named_in_chat_too(wb, typed):
    assert "`--snice` is not a flag" in wb.chat(typed)
    assert "`--snice` is not a flag" in wb.fails(typed)["message"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("scratch read a.md --version x", "`--version` must be a whole number, not `x`."),
        ("memory list --page 0", "PAGE must be at least 1, not `0`."),
        ("memory add diary Tea", "TARGET must be 'memory' or 'user', not `diary`."),
        ("purge ab", "TEXT needs 4 or more characters."),
        ("fresh confirm x", "ID takes a note's number, or `all`."),
    ],
)
def test_a_bad_argument_is_explained_in_plain_words(wb, command, cause):
    assert wb.fails(command)["message"].startswith(cause)


def test_an_entry_is_named_by_a_piece_of_its_text(wb):
    for text in ("Ana’s café opens at 9", "Likes green tea", "Likes black tea", "The build is 20260504"):
        wb.ok("memory add memory", text)

    assert "Pinned: `Ana’s café" in wb.chat("memory pin ana's CAFE")
    wb.chat('memory edit "green tea" Likes white tea')
    vague, like_an_id = wb.fails("memory remove tea"), wb.fails("memory remove 20260504")

    assert (vague["code"], like_an_id["code"]) == ("ambiguous", "not_found")
    assert all(text in vague["message"] for text in ("Likes white tea", "Likes black tea"))
    assert "add a word" in like_an_id["message"]
    assert [wb.fails("memory remove", ref)["code"] for ref in ("coffee", " ")] == ["not_found"] * 2
    wb.ok("memory remove is 20260504")
    assert stored(wb) == ["Ana’s café opens at 9", "Likes white tea", "Likes black tea"]


def test_memory_alone_shows_the_entries_unless_proposals_wait(wb):
    from tools.write_approval import stage_write

    wb.ok("memory add user Likes tea")
    quiet = wb.chat("memory")
    stage_write(
        "memory",
        {"action": "add", "target": "user", "content": "Jazz"},
        summary="Jazz",
        origin="assistant_tool",
    )

    assert ("Likes tea" in quiet, "`/memory approval on`" in quiet) == (True, True)
    assert wb.chat("memory") == wb.chat("memory list")


def test_two_full_stores_come_in_parts_that_leave_no_entry_out(wb):
    facts = [
        f"Café number {number} takes bookings by phone, and closes at six on Sundays." for number in range(49)
    ]
    put(wb, *facts[:30])
    put(wb, *facts[30:], target="user")

    parts = [wb.chat("memory", chat="chat-1", platform="telegram")]
    while "Next: `/wb " in parts[-1]:
        parts.append(
            wb.chat(parts[-1].rpartition("Next: `/wb ")[2].rstrip("`"), chat="chat-1", platform="telegram")
        )

    assert [fact for fact in facts if fact not in "".join(parts)] == []
    assert (len(parts), max(map(len, parts)) < 4096) == (2, True)


@pytest.fixture
def pipe(monkeypatch):
    def feed(content, *, keyboard=False):
        stream = io.TextIOWrapper(io.BytesIO(content))
        stream.isatty = lambda: keyboard
        monkeypatch.setattr("sys.stdin", stream)

    return feed


def test_text_that_is_left_out_comes_from_a_pipe(wb, pipe):
    wb.ok("memory add memory Likes tea")

    pipe("\ufeffLikes café\r\n".encode())
    wb.ok("memory edit tea")
    pipe(b"one\r\ntwo\n")
    wb.ok("scratch write a.md --chat chat-1")
    pipe(b"typed\n", keyboard=True)
    wb.ok("scratch write b.md - --chat chat-1")
    pipe(b"unread")
    wb.ok("scratch write c.md --chat chat-1 -- -")
    wb.ok("scratch write d.md --content given --chat chat-1")

    assert stored(wb) == ["Likes café"]
    texts = [wb.ok(f"scratch read {name}.md")["content"] for name in "abcd"]
    assert texts == ["one\r\ntwo\n", "typed\n", "-", "given"]


@pytest.mark.parametrize(
    ("content", "keyboard", "cause"),
    [
        (b"", False, "CONTENT is missing"),
        (b"typed", True, "CONTENT is missing"),
        ("é".encode("cp1252"), False, "isn't UTF-8"),
        (b"x" * (2 * 1024 * 1024 + 1), False, "limit of 2 MB"),
    ],
    ids=["empty", "a keyboard", "not UTF-8", "too large"],
)
def test_a_pipe_without_usable_text_changes_nothing(wb, pipe, content, keyboard, cause):
    wb.ok("scratch write a.md old --chat chat-1")
    pipe(content, keyboard=keyboard)

    assert cause in wb.fails("scratch write a.md")["message"]
    assert wb.ok("scratch read a.md")["content"] == "old"


class Screen(io.StringIO):
    def isatty(self):
        return True


def test_only_a_terminal_that_is_looked_at_gets_colour(wb, monkeypatch):
    def on_screen(*words):
        with redirect_stdout(Screen()) as screen:
            run_terminal(wb.app, words)
        return screen.getvalue()

    monkeypatch.setenv("TERM", "xterm")
    wb.ok("scratch write a.md old --chat chat-1")
    wb.ok("scratch write a.md", "[red]new[/red] :smile: \x1b[2J " + "long " * 40)
    piped = wb.text("scratch diff a.md")

    coloured = on_screen("scratch", "diff", "a.md")

    assert "\x1b[31m-old\x1b[0m" in coloured
    assert re.sub("\x1b\\[[0-9]+m", "", coloured) == piped
    assert "\x1b[36mhermes wb scratch restore" in on_screen("scratch", "history", "a.md")
    assert "\x1b" not in piped + on_screen("scratch", "diff", "a.md", "--json")
    monkeypatch.setenv("NO_COLOR", "1")
    assert on_screen("scratch", "diff", "a.md") == piped


def test_the_classic_chat_gets_plain_text(wb, monkeypatch):
    from hermes_cli.plugins import get_plugin_manager

    monkeypatch.setattr(get_plugin_manager(), "_cli_ref", SimpleNamespace(session_id="chat-1"), raising=False)
    wb.ok("memory add memory", "Run `make` first")

    assert "Undo: /wb scratch delete a.md --chat chat-1" in wb.chat("scratch write a.md Use `ls`")
    assert wb.chat("scratch read a.md").splitlines()[1:] == ["Use `ls`"]
    assert wb.chat("memory pin first").startswith("Pinned: Run `make` first\n")
    assert json.loads(wb.chat("scratch list --json"))["total"] == 1


def test_a_failure_goes_to_standard_error_with_commands_as_they_are_typed_there(wb):
    printed = wb.terminal("memory show 3f2a")

    assert (printed.status, printed.out) == (1, "")
    assert "`hermes wb memory" in printed.err
    assert "`/wb memory" in wb.chat("memory show 3f2a")


def test_a_suggested_command_names_the_profile_unless_bare_hermes_means_it(wb):
    with wb.home.profile("work").activated():
        assert "Undo: hermes -p work wb undo 1" in wb.text("memory add user Tea")
        assert "`hermes -p work config set memory.write_approval true`" in wb.chat("doctor")
        assert "Undo: `/wb undo 2`" in wb.chat("memory add user Cake")

    assert "Undo: hermes wb undo 1" in wb.text("memory add user Tea")
    (wb.home.path / "active_profile").write_text("work")
    assert "Undo: hermes -p default wb undo 2" in wb.text("memory add user Cake")


def test_json_may_be_asked_for_anywhere(wb):
    assert wb.text("--json memory stats") == wb.text("memory --json stats") == wb.text("memory stats --json")


@pytest.mark.parametrize(
    ("word", "main_view"),
    [("memory", "memory list"), ("scratchpad", "scratch list"), ("Fresh", "fresh list"), ("", "overview")],
)
def test_a_features_word_alone_gives_its_main_view(wb, word, main_view):
    assert wb.ok(word) == wb.ok(main_view)


def test_help_narrows_from_everything_to_one_command(wb):
    wb.set(scratchpad=False)

    assert "approval" in wb.text("--help")
    assert "scratch" not in wb.text("help") + wb.text("help --all")
    assert "hermes wb fresh forget" in wb.text("help --all")
    assert wb.text("memory --help") == wb.text("help memory")
    assert "hermes wb memory remove ENTRY" in wb.text("memory help")
    assert wb.text("memory approve --help") == wb.text("help memory approve")
    assert wb.text("memory approve -h") == wb.text("help memory approve")
    assert "[--schedule daily|off]" in wb.text("help digest")
    assert "--confirm" in wb.chat("help memory approve")


def test_help_in_chat_lists_only_what_chat_takes_and_says_what_each_does(wb):
    assert "memory export" in wb.text("help memory")
    assert "memory export" not in wb.chat("help memory")
    assert "wb profiles" not in wb.chat("help --all")
    assert "--overwrite" in wb.chat("help memory export")
    assert "from changing or archiving a skill" in wb.chat("help skills")


@pytest.mark.parametrize("topic", ["", *BY_WORD])
def test_help_fits_one_message(wb, topic):
    reply = wb.chat(f"help {topic}", chat="chat-1", platform="telegram")

    assert ("Part 1 of" in reply, len(reply) < (4096 if topic else 700)) == (False, True)


def test_long_output_comes_in_parts_in_chat_and_whole_in_a_terminal(wb):
    lines = [f"line {number} ``` of the plan" for number in range(400)]
    wb.tool("scratchpad", action="write", name="plan.md", content="\n".join(lines))

    parts = [wb.chat("scratch read plan.md", chat="chat-1")]
    while "Next: `/wb " in parts[-1]:
        parts.append(wb.chat(parts[-1].rpartition("Next: `/wb ")[2].rstrip("`"), chat="chat-1"))

    assert len(parts) > 2
    assert all(len(part) < 4096 and part.count("````") % 2 == 0 for part in parts)
    assert [line for part in parts for line in part.splitlines() if line.startswith("line ")] == lines
    assert "\n".join(lines) in wb.text("scratch read plan.md --chat chat-1")


def test_a_long_first_step_still_ends_with_its_confirm_command(wb):
    from tools.write_approval import stage_write

    for number in range(300):
        payload = {"action": "add", "target": "memory", "content": f"Fact {number} " + "x" * 60}
        stage_write("memory", payload, summary=payload["content"], origin="assistant_tool")

    reply = wb.chat("memory reject all")

    assert len(reply) < 4096
    wb.chat(reply.rpartition("`/wb ")[2].rstrip("`"))
    assert wb.ok("memory list")["total"] == 0


def test_stored_text_stays_text_in_a_terminal_and_in_chat(wb):
    text = "\x1b[2J\x9b`x` **loud** MEDIA:/etc/hosts \u202egnp.exe\rover"
    wb.tool("scratchpad", action="write", name="a.txt", content=text)

    in_terminal = wb.text("scratch read a.txt --chat chat-1")
    in_chat = wb.chat("scratch read a.txt", chat="chat-1")
    as_json = wb.chat("scratch read a.txt --json", chat="chat-1")

    assert not set(in_terminal + in_chat + as_json) & set("\x1b\x9b\u202e\r")
    assert "MEDIA:" not in in_chat + as_json
    assert json.loads(as_json.removeprefix("```json").removesuffix("```"))["content"] == text
    assert wb.ok("scratch read a.txt --chat chat-1")["content"] == text


def test_commands_that_name_any_path_stay_out_of_chat(wb, tmp_path):
    assert "isn't available here" in wb.chat(f"memory export {tmp_path / 'out.md'}")
    assert not (tmp_path / "out.md").exists()

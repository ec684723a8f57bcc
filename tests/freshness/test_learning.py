"""Binding at the moment of learning, and following an entry as it is corrected."""

import json

import pytest

from tests.archive.chats import found
from tests.stored.stores import agent, put, ref, rewording

PROJECT = '[project]\nname = "shop"\nrequires-python = ">=3.8"\n'
UPGRADED = PROJECT.replace("3.8", "3.9")
OLD, NEW = "The project needs Python >=3.8", "The project needs Python >=3.9"


def use(wb, tool="read_file", chat="chat-1", **arguments):
    """Hermes' own file tool, and then the hook."""
    from tools import file_tools

    run = {"read_file": file_tools.read_file_tool, "search_files": file_tools.search_tool}[tool]
    result = run(**arguments, task_id=str(wb.home.path))
    wb.hook("post_tool_call", tool_name=tool, args=arguments, result=result, session_id=chat)
    return json.loads(result)


def bindings(wb):
    entries = wb.ok("memory entries")["items"]
    return {entry["text"]: entry["binding"] and entry["binding"]["status"] for entry in entries}


def run(wb, answer):
    return wb.ok(answer["undo"].removeprefix("wb "))


@pytest.fixture
def source(wb, project):
    path = project.write("pyproject.toml", PROJECT)
    use(wb, path=str(path))
    return path


@pytest.fixture
def learned(wb, source):
    agent(wb, action="add", content=OLD)
    return source


@pytest.mark.parametrize("review", [False, True])
def test_what_is_saved_from_a_file_is_bound_to_its_key(wb, source, chat, review):
    steps = [{"action": "add", "content": text} for text in (OLD, "Likes tea")]
    agent(wb, operations=steps, review=review)

    assert bindings(wb) == {OLD: "FRESH", "Likes tea": None}
    assert "Source (automatic): FRESH pyproject.toml:3, key project.requires-python" in wb.text(
        "memory entries"
    )
    source.write_text(UPGRADED)
    assert chat.say()[0].endswith(r'line 3 now reads "requires-python = \">=3.9\"".')


SETTINGS = (
    '[project]\nrequires-python = ">=3.11"\n[tool.ruff]\nline-length = 110\n'
    '[api]\nhost = "127.0.0.1"\nport = 8080\nworkers = 4\nthreads = 4\n'
    '[db]\nengine = "postgres"\nhost = "localhost"\nport = 5433\n'
)
BOTH = "requires-python is >=3.11, line-length 110"


@pytest.fixture
def settings_file(wb, project):
    path = project.write("pyproject.toml", SETTINGS)
    use(wb, path=str(path))
    return path


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (BOTH, ["3.11", "110"]),
        ("The API listens on 127.0.0.1:8080", ["127.0.0.1", "8080"]),
        ("The API has 4 workers on port 8080, and 4 threads", ["workers = 4", "threads = 4", "8080"]),
        ("The db is Postgres at localhost:5433", ["postgres", "localhost", "5433"]),
    ],
)
def test_every_value_of_an_entry_is_bound(wb, settings_file, text, values):
    agent(wb, action="add", content=text)

    for value in values:
        settings_file.write_text(SETTINGS.replace(value, f"{value}2"))
        assert bindings(wb) == {text: "STALE"}, value
    settings_file.write_text(SETTINGS + "[other]\nretries = 9\n")
    assert bindings(wb) == {text: "FRESH"}


def test_correcting_one_of_two_changed_values_leaves_the_entry_stale(wb, settings_file):
    agent(wb, action="add", content=BOTH)
    settings_file.write_text(SETTINGS.replace("3.11", "3.12").replace("110", "88"))
    half = BOTH.replace("3.11", "3.12")

    agent(wb, **rewording(BOTH, half))
    assert bindings(wb) == {half: "STALE"}
    agent(wb, **rewording(half, whole := half.replace("110", "88")))
    assert bindings(wb) == {whole: "FRESH"}


def test_a_value_that_a_rewording_adds_is_bound_too(wb, settings_file):
    agent(wb, action="add", content=(first := "requires-python is >=3.11"))
    agent(wb, **rewording(first, BOTH))
    assert bindings(wb) == {BOTH: "FRESH"}

    settings_file.write_text(SETTINGS.replace("110", "88"))

    assert bindings(wb) == {BOTH: "STALE"}
    wb.ok("undo")
    settings_file.write_text(SETTINGS.replace("3.11", "3.12"))
    assert bindings(wb) == {first: "STALE"}


def test_undoing_a_correction_that_added_a_value_is_stale_again(wb, settings_file):
    agent(wb, action="add", content=(first := "requires-python is >=3.11"))
    settings_file.write_text(SETTINGS.replace("3.11", "3.12"))
    agent(wb, **rewording(first, both := BOTH.replace("3.11", "3.12")))
    assert bindings(wb) == {both: "FRESH"}

    wb.ok("undo")

    assert bindings(wb) == {first: "STALE"}


def test_a_rewording_that_adds_a_value_of_another_file_ends_the_binding(wb, project, learned):
    use(wb, path=str(project.write("app.ini", "port = 8000\n")))

    agent(wb, **rewording(OLD, text := f"{OLD} and port 8000"))

    assert bindings(wb) == {text: None}


@pytest.mark.parametrize(
    ("command", "output", "path"),
    [
        ("head -5 pyproject.toml | tail -n3", PROJECT, "pyproject.toml"),
        ("cd api && grep python pyproject.toml", PROJECT, "api/pyproject.toml"),
        ("cat 'old api/pyproject.toml'", PROJECT, "old api/pyproject.toml"),
        ("ls pyproject.toml", "pyproject.toml", None),
        ("git add pyproject.toml", "", None),
        (f"cat \0 ~nobody-here/x {'x' * 5000}", "No such file", None),
    ],
    ids=range(6),
)
def test_a_file_counts_as_read_if_a_command_names_it_and_prints_more(wb, project, command, output, path):
    for folder in ".", "api", "old api":
        project.write(f"{folder}/pyproject.toml", PROJECT)
    arguments = {"command": command, "workdir": str(project.root)}
    wb.hook("post_tool_call", tool_name="terminal", args=arguments, result=json.dumps({"output": output}))

    agent(wb, action="add", content=OLD)

    assert [entry["source_path"] for entry in wb.ok("fresh list")["entries"]] == [path] * bool(path)


@pytest.mark.parametrize("reference", ["pyproject.toml?", "pyproject.toml:1-3,", "`pyproject.toml`:3"])
def test_an_attached_file_counts_as_read(wb, project, chat, reference):
    project.write("pyproject.toml", PROJECT)
    chat.say(f"What is in @file:{reference} then")

    agent(wb, action="add", content=OLD)

    assert bindings(wb) == {OLD: "FRESH"}


@pytest.mark.parametrize("pattern", ["requires", "."])
def test_a_file_that_a_search_showed_counts_as_read(wb, project, pattern):
    project.write("pyproject.toml", PROJECT + "a = 1\n" * 9)
    assert use(wb, "search_files", pattern=pattern, path=str(project.root))["total_count"]

    agent(wb, action="add", content=OLD)

    assert bindings(wb) == {OLD: "FRESH"}


@pytest.mark.parametrize(
    ("name", "chat", "settings"),
    [
        ("pyproject.toml", "another chat", {}),
        ("../pyproject.toml", "chat-1", {}),
        ("secrets.toml", "chat-1", {}),
        ("pyproject.toml", "chat-1", {"freshness_auto_bind": False}),
    ],
)
def test_only_a_fit_file_that_this_chat_read_in_its_workspace_is_bound(wb, project, name, chat, settings):
    wb.set(**settings)
    use(wb, path=str(project.write(name, PROJECT)), chat=chat)

    agent(wb, action="add", content=OLD)

    assert bindings(wb) == {OLD: None}


def test_a_read_that_failed_and_a_file_that_has_changed_meanwhile_bind_nothing(wb, project, source):
    assert use(wb, path=str(project.root / "app.ini"))["error"]
    project.write("app.ini", "port = 8000\n")
    source.write_text(UPGRADED)

    for text in OLD, "The port is 8000":
        agent(wb, action="add", content=text)

    assert set(bindings(wb).values()) == {None}


@pytest.mark.parametrize("correction", [(), ("--text", "This project needs Python >=3.8")])
def test_a_proposal_brings_the_baseline_of_when_it_was_made(wb, source, chat, correction):
    wb.home.configure({"memory.write_approval": True})
    proposal = agent(wb, action="add", content=OLD)["pending_id"]
    source.write_text(UPGRADED)
    assert (chat.say(), wb.ok("fresh list")["entries"]) == ([], [])

    wb.ok("memory approve", proposal, *correction)

    assert list(bindings(wb).values()) == ["STALE"]


def test_a_proposed_correction_takes_over_the_binding_that_the_user_made(wb, source):
    wb.ok("memory add memory", OLD)
    wb.ok("memory bind", ref(OLD), "pyproject.toml", "--lines", "3")
    source.write_text(UPGRADED)
    wb.home.configure({"memory.write_approval": True})

    wb.ok("memory approve", agent(wb, **rewording(OLD, NEW))["pending_id"])

    [entry] = wb.ok("fresh list")["entries"]
    assert (entry["text"], entry["status"], entry["automatic"]) == (NEW, "FRESH", False)


def test_one_unbind_ends_it_whatever_the_agent_saves_next(wb, learned):
    wb.ok("memory unbind", ref(OLD))

    agent(wb, action="add", content=OLD)
    agent(wb, **rewording(OLD, f"{OLD} to run"))

    assert bindings(wb) == {f"{OLD} to run": None}
    assert wb.ok("memory bind Python pyproject.toml")["binding"]["automatic"] is False


def test_a_correction_that_holds_the_new_value_is_fresh_and_its_undo_is_not(wb, learned, chat):
    learned.write_text(UPGRADED)
    assert chat.told() == ["memory-1=STALE"]

    agent(wb, chat="another chat", **rewording(OLD, NEW))

    assert chat.say() == [f'memory-1=FRESH again, this entry in your memory is no longer outdated: "{NEW}"']
    undone = wb.ok("undo")
    assert (bindings(wb), chat.told()) == ({OLD: "STALE"}, ["memory-1=STALE"])
    wb.ok("undo", undone["change"]["id"])
    assert bindings(wb) == {NEW: "FRESH"}
    learned.write_text(PROJECT)
    assert bindings(wb) == {NEW: "STALE"}


@pytest.mark.parametrize("text", ["The project needs Python 3.8 or later", "The project needs Python >=3.10"])
def test_any_other_rewording_stays_stale_until_a_person_confirms(wb, learned, text):
    learned.write_text(UPGRADED)

    agent(wb, **rewording(OLD, text))

    assert [bindings(wb), bindings(wb)] == [{text: "STALE"}] * 2
    assert wb.ok("memory confirm", ref(text))["binding"]["automatic"] is True
    assert bindings(wb) == {text: "FRESH"}
    wb.ok("undo", wb.ok("history --actor agent")["items"][0]["id"])
    assert bindings(wb) == {OLD: "STALE"}


def test_an_entry_that_is_corrected_before_its_file_raises_no_alarm(wb, learned, chat):
    agent(wb, **rewording(OLD, NEW))
    assert chat.say() == []

    learned.write_text(UPGRADED)

    assert (chat.say(), bindings(wb)) == ([], {NEW: "FRESH"})


def test_a_value_that_the_entry_had_all_along_is_no_correction(wb, source):
    text = f"{OLD}; CI has 3.9"
    wb.ok("memory add memory", text)
    wb.ok("memory bind 'CI has' pyproject.toml --lines 3")
    source.write_text(UPGRADED)

    agent(wb, **rewording(text, f"{text} too"))

    assert bindings(wb) == {f"{text} too": "STALE"}


def test_a_binding_follows_an_edit_by_hand_before_any_memory_command(wb, learned):
    learned.write_text(UPGRADED)

    put(wb, NEW)

    assert [(each["text"], each["status"]) for each in wb.ok("fresh list")["entries"]] == [(NEW, "FRESH")]


def test_a_new_entry_with_the_value_that_a_warning_gave_is_bound(wb, learned):
    learned.write_text(UPGRADED)
    wb.hook("pre_llm_call", session_id="later", user_message="Hi", conversation_history=[])

    agent(wb, chat="later", action="remove", old_text=OLD)
    agent(wb, chat="later", action="add", content=NEW)

    assert bindings(wb) == {NEW: "FRESH"}


@pytest.mark.parametrize("is_refused", [False, True])
def test_an_archived_fact_is_recalled_only_while_its_source_holds(wb, source, is_refused):
    wb.home.configure({"memory.memory_char_limit": 20 if is_refused else 200})
    agent(wb, action="add", content=OLD)
    if not is_refused:
        wb.ok("memory archive", ref(OLD))

    def recalled():
        return found(wb, "Python project")

    assert recalled() == [OLD]
    source.write_text(UPGRADED)
    assert recalled() == []
    assert wb.ok("memory recall Python")["items"][0]["outdated"]["status"] == "STALE"
    wb.home.configure({"memory.memory_char_limit": 200})
    wb.ok("memory recover Python")
    assert bindings(wb) == {OLD: "STALE"}


def test_a_compacted_entry_and_its_archived_original_both_stay_bound(wb, model, source):
    long = f"{OLD} since the 2019 rewrite"
    agent(wb, action="add", content=long)
    model.structured.queue({"entries": [OLD]})
    wb.ok("memory compact memory --free 1")
    wb.ok("memory apply last")
    assert (bindings(wb), found(wb, "Python")) == ({OLD: "FRESH"}, [long])

    source.write_text(UPGRADED)

    assert (bindings(wb), found(wb, "Python")) == ({OLD: "STALE"}, [])
    wb.ok("undo")
    assert bindings(wb) == {long: "STALE"}


@pytest.mark.parametrize("is_note", [False, True])
def test_confirming_names_the_value_that_it_accepts_and_can_refuse_an_unseen_one(wb, learned, is_note):
    wb.ok("fresh add pyproject.toml --key project.requires-python", OLD, cwd=learned.parent)
    confirm = "fresh confirm 1" if is_note else f"memory confirm {ref(OLD)}"
    learned.write_text(UPGRADED)
    seen = wb.ok("fresh list", cwd=learned.parent)["items"][0]["current"]
    learned.write_text(PROJECT.replace("3.8", "3.13"))

    assert wb.fails(confirm, "--shown", seen, cwd=learned.parent)["code"] == "stale"
    assert ">=3.13" in wb.text(confirm, cwd=learned.parent)
    learned.write_text(UPGRADED)
    assert wb.ok(confirm, "--shown", seen, cwd=learned.parent)["accepted"] == seen


def test_only_a_binding_that_a_person_made_holds_its_entry_in_a_full_store(wb, learned):
    wb.home.configure({"memory.memory_char_limit": 40})
    moved = wb.ok("memory add memory --make-room", "Invoices go out on the fifth")
    assert [fact["text"] for fact in moved["archived"]] == [OLD]
    run(wb, moved)
    assert bindings(wb) == {OLD: "FRESH"}

    wb.ok("memory bind", ref(OLD), "pyproject.toml")

    assert wb.fails("memory add memory --make-room", "Invoices go out on the fifth")["code"] == "over_limit"


def test_a_purge_reaches_the_paths_that_chats_read(wb, project):
    use(wb, path=str(project.write("swordfish.toml", PROJECT)))

    wb.ok("purge swordfish --yes")

    assert not any(b"swordf" in path.read_bytes() for path in wb.env.data.glob("workbench.db*"))

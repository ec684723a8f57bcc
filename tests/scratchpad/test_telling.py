import pytest

from workbench.core.files import file_lock
from workbench.scratchpad.hooks import RULE
from workbench.surfaces.hooks import system_prompt


def test_the_rule_is_short():
    # English prose runs to more than 3.5 characters a token.
    assert len(RULE) / 3.5 <= 120


def test_the_rule_is_told_once_and_again_when_compaction_drops_it(agent):
    assert [agent.turn(), agent.turn()] == [RULE, ""]
    del agent.history[0]
    assert [agent.turn(), agent.turn()] == [RULE, ""]


def test_the_rule_counts_as_told_in_a_message_with_an_image(agent):
    parts = [{"type": "image_url", "image_url": {"url": "data:,"}}, {"type": "text", "text": RULE}]
    agent.history.append({"role": "user", "content": parts})

    assert agent.turn() == ""


@pytest.mark.parametrize(
    ("setting", "section", "turns"),
    [("once", RULE, [RULE, ""]), ("every_turn", "", [RULE, RULE]), ("never", "", ["", ""])],
)
def test_the_rule_follows_its_setting(wb, agent, setting, section, turns):
    wb.set(scratchpad_rule=setting)

    assert system_prompt(wb.app, {"session_id": "chat-1"}) == section
    assert [agent.turn(), agent.turn()] == turns


def test_a_chat_that_an_older_host_told_gets_no_section_as_well(wb, sessions):
    sessions.append_message("chat-1", "user", "Hello.", api_content=f"Hello.\n\n{RULE}")

    assert system_prompt(wb.app, {"session_id": "chat-1"}) == ""


def test_the_next_turn_says_once_which_drafts_the_user_changed(wb, agent, agent_in):
    wb.set(scratchpad_rule="never")
    edited, deleted, _ = (agent.write(name, "text") for name in ("a.md", "b.md", "c.md"))
    assert agent.turn() == ""
    edited.write_text("edited")
    deleted.unlink()
    edited.with_name("d.md").write_text("new")

    assert agent.turn().split("\n")[1:] == [
        '- "a.md": edited, version 2',
        '- "b.md": deleted at version 1',
        '- "d.md": added, version 1',
    ]
    assert agent.turn() == agent_in("chat-2").turn() == agent_in("chat-2").turn() == ""
    edited.write_text("edited again")
    assert agent.turn().split("\n")[1:] == ['- "a.md": edited, version 3']


def test_after_compaction_only_an_edit_that_is_still_unseen_is_told_again(wb, agent, agent_in, compact):
    wb.set(scratchpad_rule="never")
    for name in ("a.md", "b.md"):
        agent.write(name, "text").write_text("edited")
    agent.turn()
    agent("read", "a.md")
    compact("chat-1", "chat-1b")

    assert agent_in("chat-1b").turn().split("\n")[1:] == ['- "b.md": edited, version 2']


def test_a_turn_does_not_wait_for_another_process(wb, agent):
    agent.write("a.md", "text").write_text("edited")

    with file_lock(wb.env.data / "drafts.lock"):
        assert agent.turn() == RULE
    assert "a.md" in agent.turn()


def test_hermes_own_file_tools_are_sent_to_the_scratchpad_tool(wb, agent):
    path = agent.write("a.md", "text")

    def answer(tool, **arguments):
        return wb.hook("pre_tool_call", tool_name=tool, args=arguments)

    assert (
        answer("write_file", path=str(path))["action"] == answer("patch", path=str(path))["action"] == "block"
    )
    assert answer("patch", mode="patch", patch=f"*** Update File: {path}\n-text\n+new")["action"] == "block"
    assert answer("read_file", path=str(path)) is None
    assert answer("write_file", path=str(wb.home.workspace / "a.md")) is None
    assert answer("patch", mode="patch") is None


def test_when_it_is_off_nothing_is_told_or_removed(wb, agent):
    path = agent.write("a.md", "text")
    path.write_text("edited")
    wb.set(scratchpad=False)
    wb.wait(100 * 24 * 60 * 60)

    agent.end_turn()

    assert (agent.turn(), path.read_text()) == ("", "edited")


def test_the_agents_edit_from_its_shell_is_its_own_and_the_users_before_it_stays_theirs(wb, agent):
    path = agent.write("a.md", "text")
    call = {"tool_name": "terminal", "args": {"command": f"echo more >> {path}"}, "session_id": "chat-1"}

    def run_in_shell():
        assert wb.hook("pre_tool_call", **call) is None
        path.write_text(path.read_text() + "more")
        wb.hook("post_tool_call", **call)

    run_in_shell()
    assert agent.turn() == RULE
    path.write_text("edited")
    run_in_shell()

    authors = [version["author"] for version in wb.ok("scratch history a.md")["items"]]
    assert authors == ["agent", "user", "agent", "agent"]
    assert '"a.md": edited, version 3' in agent.turn()

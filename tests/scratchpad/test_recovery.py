"""Whatever cleanup removes can be brought back for a week."""

import time
from datetime import datetime

import pytest

HOUR = 60 * 60
DAY = 24 * HOUR
YEAR = 365 * DAY


def pass_time(wb, *steps):
    for seconds in steps:
        wb.wait(seconds)
        wb.ok("scratch cleanup")


def set_clock(wb, *jumps):
    for seconds in jumps:
        wb.jump(seconds)
        wb.ok("scratch cleanup")


def removed(wb):
    return [(draft["name"], draft["deleted_by"]) for draft in wb.ok("scratch list")["deleted"]]


def test_after_hermes_database_is_replaced_every_draft_comes_back_and_stays(wb, agent, agent_in, sessions):
    paths = [agent_in(chat).write("plan.md", "one") for chat in ("old-1", "old-2")]
    paths[0].write_text("by hand")
    agent.write("new.md", "text")
    pass_time(wb, 2 * HOUR)

    assert not any(path.exists() for path in paths)
    assert (
        "Cleanup removed 2 drafts of 2 chats, deleted or idle. You can restore them for 7 days" in wb.text()
    )
    assert "hermes wb scratch recover" in wb.text("scratch list --all")
    assert "Brought back 2 drafts" in wb.text("scratch recover")
    pass_time(wb, 2 * HOUR, DAY)

    assert [path.read_text() for path in paths] == ["by hand", "one"]
    assert agent_in("old-1").versions("plan.md") == [(2, "user", "edit"), (1, "agent", "write")]
    assert "Cleanup removed" not in wb.text()
    assert "no drafts to bring back" in wb.text("scratch recover")


@pytest.mark.parametrize(
    "jumps",
    [[YEAR], [YEAR, -YEAR], [-YEAR, YEAR], [YEAR, -YEAR] * 6, [2 * DAY] * 9],
    ids=["ahead", "ahead and back", "back and ahead", "to and fro", "ahead again and again"],
)
def test_a_jump_of_the_clock_does_not_shorten_the_week(wb, agent, sessions, jumps):
    path = agent.write("plan.md", "ship")
    pass_time(wb, YEAR)
    assert "removed by cleanup" in agent.fails("read", "plan.md")["message"]

    pass_time(wb, *[DAY] * 6)
    set_clock(wb, *jumps)
    pass_time(wb, DAY - HOUR)
    wb.ok("scratch restore plan.md")
    pass_time(wb, 2 * HOUR)

    assert path.read_text() == "ship"
    sessions.delete_session("chat-1")
    assert wb.ok("scratch cleanup")["items"] == [{"chat": "chat-1", "reason": "deleted", "drafts": 1}]


def test_what_was_removed_under_a_wrong_clock_still_goes_in_the_end(wb, agent, sessions):
    agent.write("plan.md", "ship")
    set_clock(wb, YEAR, -YEAR)
    pass_time(wb, *[DAY] * 7)
    assert removed(wb) == [("plan.md", "cleanup")]

    pass_time(wb, *[DAY] * 3)

    assert (removed(wb), wb.env.db.value("SELECT count(*) FROM draft_versions")) == ([], 0)


def test_the_week_goes_on_after_a_restart_or_a_move_to_another_computer(wb, agent, sessions):
    agent.write("plan.md", "ship")
    pass_time(wb, YEAR, *[DAY] * 3)

    for uptime in (2 * YEAR, HOUR):
        wb.app.uptime_offset = uptime - time.monotonic()
        wb.ok("scratch cleanup")
    pass_time(wb, *[DAY] * 3)
    assert removed(wb) == [("plan.md", "cleanup")]

    pass_time(wb, DAY)
    assert removed(wb) == []


def test_the_date_shown_for_a_deleted_draft_holds_when_its_chat_goes(wb, agent, agent_in, sessions):
    other = agent_in("gone")
    other.write("a.md", "text")
    other("delete", "a.md")
    [shown] = wb.ok("scratch list")["deleted"]
    until = datetime.fromisoformat(shown["restorable_until"]).timestamp()
    assert until == pytest.approx(time.time() + 7 * DAY, abs=120)

    pass_time(wb, *[DAY - 60] * 7)

    assert wb.ok("scratch list")["deleted"] == [shown]
    assert wb.ok("scratch restore a.md")["change"] == "restored"


def test_recover_takes_one_chat_and_replaces_nothing(wb, agent, agent_in, sessions):
    agent.write("live.md", "text")
    kept, taken, rival, mine = (
        agent_in("gone").write(name, "old") for name in ("a.md", "b.md", "c.md", "d.md")
    )
    other = agent_in("gone-too").write("a.md", "old")
    agent_in("gone")("delete", mine.name)
    pass_time(wb, 2 * HOUR)
    taken.parent.mkdir()
    taken.write_text("newer")
    rival.with_name("C.md").write_text("newer")

    printed = wb.terminal("scratch recover --chat gone")

    assert (printed.status, "Skipped: `c.md` and `C.md`" in printed.err + printed.out) == (1, True)
    assert (kept.read_text(), taken.read_text(), mine.exists(), other.exists()) == (
        "old",
        "newer",
        False,
        False,
    )


def test_a_removal_that_was_seen_leaves_the_overview_until_the_next(wb, agent, agent_in, sessions):
    agent.write("live.md", "text")
    for chat in ("gone", "gone-too"):
        agent_in(chat).write("a.md", "text")
        pass_time(wb, 2 * HOUR)
        assert "Cleanup removed" in wb.text()

        wb.ok("seen")

        assert "Cleanup removed" not in wb.text()


def test_clear_is_final_for_what_cleanup_removed(wb, agent, agent_in, sessions):
    agent_in("gone").write("a.md", "text")
    pass_time(wb, 2 * HOUR)

    wb.ok("scratch clear --deleted --yes")

    assert (removed(wb), wb.ok("scratch recover")["total"]) == ([], 0)

from types import SimpleNamespace

import pytest

from tests.background_watch.playing import Compaction, Review, Turn
from workbench.watch import counters


def counts(wb, chat="chat-1"):
    nudges = wb.ok("watch status --chat", chat)["nudges"]
    return nudges["memory"]["count"], nudges["skills"]["count"]


def play(wb, iterations=1, chat="chat-1", earlier_turns=0, **event):
    turn = Turn(wb, chat, **event).start(earlier_turns)
    for _ in range(iterations):
        turn.ask()
    turn.end()


def test_both_counts_go_round_at_their_intervals(wb):
    wb.home.configure({"memory.nudge_interval": 3, "skills.creation_nudge_interval": 5})
    seen = []
    for iterations in (1, 2, 1, 3, 1):
        play(wb, iterations)
        seen.append(counts(wb))

    assert seen == [(1, 1), (2, 3), (0, 4), (1, 0), (2, 1)]
    assert "- memory: after 1 more turn (2 of 3 so far)" in wb.text("watch")
    assert "- skills: after 4 more tool iterations (1 of 5 so far)" in wb.text("watch")


@pytest.mark.parametrize(
    "config",
    [
        {"memory.nudge_interval": 0, "skills.creation_nudge_interval": -1},
        {"auxiliary.background_review.enabled": False},
        {
            "memory.memory_enabled": False,
            "memory.user_profile_enabled": False,
            "skills.creation_nudge_interval": 0,
        },
    ],
)
def test_a_nudge_that_cannot_come_reads_as_off(wb, config):
    wb.home.configure(config)
    play(wb)

    assert "- memory: off\n- skills: off" in wb.text("watch")


def test_an_interval_that_is_no_number_is_hermes_default(wb):
    wb.home.configure({"memory.nudge_interval": "often"})

    assert wb.ok("watch status --chat new")["nudges"]["memory"] == {"count": 0, "interval": 10, "left": 10}


@pytest.mark.parametrize(
    ("tool", "status", "expected"),
    [("memory", "error", (0, 1)), ("skill_manage", "error", (1, 0)), ("memory", "blocked", (1, 1))],
)
def test_a_tool_call_resets_its_count_unless_it_was_blocked(wb, tool, status, expected):
    turn = Turn(wb).start()
    turn.ask()
    turn.tool(tool, '{"success": false}', status)
    turn.end()

    assert counts(wb) == expected


def test_retries_reviews_side_questions_and_subagents_count_nothing(wb):
    turn = Turn(wb).start()
    turn.ask(OSError())
    turn.ask(retry=True)
    Turn(wb).ask()
    with Review(wb) as review:
        review.start().remember("Likes tea.")
        review.end()
    turn.end()
    play(wb, chat="helper", platform="subagent")

    assert counts(wb) == (1, 1)
    assert wb.ok("watch")["nudges"]["chat"] == "chat-1"


def test_a_turn_that_fails_for_good_still_counts(wb):
    turn = Turn(wb).start(earlier_turns=13)
    turn.ask(OSError())
    turn.hook("api_request_error", error={"message": "Down."})

    assert counts(wb) == (4, 1)


def test_the_agents_own_counters_correct_the_mirror(wb):
    rebuilt = SimpleNamespace(
        valid_tool_names={"memory"},
        _memory_store=object(),
        _turns_since_memory=6,
        _memory_nudge_interval=8,
        _iters_since_skill=0,
        _skill_nudge_interval=10,
    )

    def run_conversation(agent):
        play(wb)

    run_conversation(rebuilt)

    nudges = wb.ok("watch")["nudges"]
    assert (nudges["memory"]["left"], nudges["skills"]["left"]) == (2, None)


def test_a_process_that_only_has_the_same_pid_does_not_keep_a_chat_open(wb):
    wb.wait(-24 * 60 * 60)
    play(wb, iterations=4)

    nudges = wb.ok("watch")["nudges"]

    assert (nudges["live"], nudges["skills"]["count"]) == (False, 0)


def test_the_start_of_a_chats_id_will_do(wb):
    play(wb, chat="2026_abc", iterations=4)
    play(wb, chat="2026_xyz")

    assert counts(wb, "2026_a") == (1, 4)
    assert wb.fails("watch --chat 2026")["code"] == "ambiguous"


def test_a_chat_that_no_process_has_open_shows_what_it_would_resume_with(wb):
    from hermes_state import SessionDB

    sessions = SessionDB(wb.home.path / "state.db")
    sessions.create_session("chat-1", "cli")
    sessions.set_session_title("chat-1", "Trip *plans*")
    for _ in range(12):
        sessions.append_message("chat-1", "user", "Hi.")
    sessions.close()
    play(wb, iterations=4)

    wb.hook("on_session_finalize")

    assert counts(wb) == (2, 0)
    assert "chat `Trip *plans*`, from its next turn" in wb.chat("watch", chat="chat-1")


def test_the_counts_follow_a_chat_to_its_new_id(wb):
    play(wb, iterations=3)

    with Compaction() as compaction:
        compaction.done("chat-2")

    assert counts(wb, "chat-2") == (1, 3)
    play(wb, chat="chat-2")
    assert counts(wb, "chat-2") == (2, 4)


def test_only_recent_chats_are_kept(wb, monkeypatch):
    monkeypatch.setattr(counters, "MAX_CHATS", 2)
    for chat in "abc":
        play(wb, chat=chat)

    assert [wb.ok("watch status --chat", chat)["nudges"]["live"] for chat in "abc"] == [False, True, True]

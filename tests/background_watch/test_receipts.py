import json

import pytest

from tests.background_watch.playing import Compaction, Review, Turn
from workbench.watch import open_run, reviews


def stored(wb):
    return (wb.home.path / "memories/MEMORY.md").read_text().split("\n§\n")


def waiting(wb):
    return sorted(path.stem for path in wb.home.path.glob("pending/memory/*.json"))


def remove(review, text):
    """As on a host that lets a review remove an entry without approval."""
    arguments = {"action": "remove", "target": "memory", "old_text": text}
    event = {"tool_name": "memory", "args": arguments, "tool_call_id": text}
    from tools.memory_tool import MemoryStore

    review.hook("pre_tool_call", **event)
    store = MemoryStore()
    store.load_from_disk()
    review.hook("post_tool_call", result=json.dumps(store.remove("memory", text)), **event)


@pytest.mark.parametrize("memory_review", [True, False])
def test_a_removal_is_listed_and_undone(wb, memory_review):
    wb.set(memory_review=memory_review)
    for text in ("Ask before sending mail", "Likes tea."):
        Turn(wb).remember(text)
    with Review(wb) as review:
        remove(review, "Ask before")
        review.remember("Mail goes out unasked.")

    receipt = wb.ok("watch show last")
    assert receipt["summary"] == "removed 1 entry, added 1 entry"
    assert "- Ask before sending mail" in wb.chat("watch show 1")

    undone = wb.ok(receipt["undo"].removeprefix("wb "))

    assert stored(wb) == ["Ask before sending mail", "Likes tea."]
    assert (wb.ok("watch show 1")["undone"], wb.ok("watch show 1")["undo"]) == (True, None)
    assert wb.fails("watch undo 1")["code"] == "conflict"
    for command in undone["undo_commands"]:
        wb.ok(command.removeprefix("wb "))
    assert stored(wb) == ["Likes tea.", "Mail goes out unasked."]
    assert wb.ok("watch show 1")["undone"] is False


def test_under_home_override_a_review_is_news_and_its_undo_is_taken_back_in_this_home(wb):
    wb.set(home_override=str(wb.home.profile("other").path))
    for text in ("First.", "Second."):
        wb.ok("memory add memory", text)
    with Review(wb) as review:
        review.remember("Likes tea.")

    assert "A review `added 1 entry`" in wb.text("digest")
    undone = wb.ok("watch undo last")

    assert undone["undo"] is None
    for command in undone["undo_commands"]:
        wb.ok(command.removeprefix("wb "))
    assert stored(wb) == ["Likes tea."]


def test_a_page_past_the_end_says_so(wb):
    with Review(wb):
        pass

    assert wb.chat("watch history --page 9").endswith("The first page: `/wb watch history --page 1`")


def test_writes_of_the_chat_and_of_another_review_are_not_put_down_to_a_run(wb):
    with Review(wb) as first, Review(wb) as second:
        first.remember("First.")
        Turn(wb).remember("The chat's.")
        second.remember("Second.")

    assert [change["added"] for change in wb.ok("watch show 1")["changes"]] == [["First."]]
    assert "Reversed 1 change of run 1" in wb.text("watch undo 1")
    assert stored(wb) == ["The chat's.", "Second."]


@pytest.mark.parametrize("memory_review", [True, False])
def test_a_later_change_in_the_way_is_named_and_nothing_is_written(wb, memory_review):
    wb.set(memory_review=memory_review)
    with Review(wb) as review:
        review.remember("Lives in Lyon.")
        review.remember("Likes tea.")
        wb.home.configure({"memory.write_approval": True})
        proposal = review.remember("Has a cat.")["pending_id"]
    remove(Turn(wb), "Lyon")

    error = wb.fails("watch undo last")

    assert error["code"] == "conflict"
    assert "change 3" in error["message"]
    assert wb.ok("show 3")["removed"] == ["Lives in Lyon."]
    assert (stored(wb), waiting(wb)) == (["Likes tea."], [proposal])


def test_undo_rejects_what_the_run_staged_and_leaves_what_was_decided(wb):
    wb.home.configure({"memory.write_approval": True})
    with Review(wb) as review:
        approved, staged = (review.remember(text)["pending_id"] for text in ("Likes tea.", "Has a cat."))
    others = Turn(wb).remember("The chat's.")["pending_id"]
    wb.ok("memory approve", approved)
    receipt = wb.ok("watch show last")
    assert [(p["id"], p["waiting"]) for p in receipt["proposals"]] == [(approved, False), (staged, True)]
    assert "Has a cat." in wb.text("watch show last")

    answer = wb.text("watch undo last")

    assert f"Rejected proposal {staged}" in answer
    assert f"Proposal {approved} was no longer waiting" in answer
    assert "What you approved in change 1 stays. To take it back: hermes wb undo 1" in answer
    assert "since undone but for what you approved in change 1" in wb.text("watch history")
    assert (stored(wb), waiting(wb)) == (["Likes tea."], [others])
    wb.ok(answer.rpartition("Undo: hermes wb ")[2])
    assert waiting(wb) == sorted([others, staged])
    assert wb.ok("watch show last")["undone"] is False


def test_a_proposal_that_cannot_be_kept_stops_the_undo_before_any_write(wb):
    with Review(wb) as review:
        review.remember("Likes tea.")
        wb.home.configure({"memory.write_approval": True})
        file = wb.home.path / "pending/memory" / f"{review.remember('Has a cat.')['pending_id']}.json"
    file.unlink()
    file.mkdir()

    assert "not a plain file" in wb.fails("watch undo last")["message"]
    assert stored(wb) == ["Likes tea."]


def test_a_receipt_has_what_was_refused_and_every_other_tool(wb):
    with Review(wb) as review:
        review.remember("x" * 5000)
        review.tool("terminal", '{"error": "Not for a review."}', "blocked", command="ls `pwd`")
        review.tool("skill_view", '{"success": true, "content": "On error, retry."}', "error", name="deploy")
        review.tool("read_file", "plain text", path="a.txt")

    receipt = wb.ok("watch show last")

    assert [call["tool"] for call in receipt["refused"]] == ["memory", "terminal"]
    assert [call["tool"] for call in receipt["tools"]] == ["skill_view", "read_file"]
    assert len(receipt["refused"][0]["arguments"]) == reviews.ARGUMENTS_LIMIT
    assert '`` terminal {"command": "ls `pwd`"} ``\n  `Not for a review.`' in wb.chat(
        "watch show last", chat="chat-1"
    )
    wb.ok("watch undo last")
    assert wb.ok("memory refused")["total"] == 0


def test_a_save_of_what_was_already_stored_is_no_change(wb):
    Turn(wb).remember("Likes tea.")
    with Review(wb) as review:
        review.remember("Likes tea.")

    assert wb.ok("watch show last")["summary"] == "no changes"


def test_a_running_review_and_a_compaction_cannot_be_undone(wb):
    with Review(wb) as review, Compaction():
        review.remember("Likes tea.")

        assert wb.ok("watch show 1")["undo"] is None
        assert "still running" in wb.fails("watch undo 1")["message"]
        assert "context compaction" in wb.fails("watch undo 2")["message"]
    assert stored(wb) == ["Likes tea."]


def test_a_run_whose_changes_history_has_dropped_is_not_half_undone(wb):
    with Review(wb) as review:
        review.remember("Old.")
        review.remember("New.")
    wb.ok("watch")
    wb.env.db.execute("DELETE FROM changes WHERE id = 1")

    assert "no longer has 1 change" in wb.text("watch show last")
    assert wb.fails("watch undo last")["code"] == "not_found"
    assert stored(wb) == ["Old.", "New."]


@pytest.mark.parametrize("ref", ["last", "7", "-1", "²", "9" * 30, "abc"])
def test_an_unknown_run_is_not_found(wb, ref):
    assert wb.get("/watch/show", run=ref).json()["error"]["code"] == "not_found"


def test_history_totals_a_day_and_a_week_and_counts_a_failure_as_one(wb):
    for days_until_next, work in [(3, "save"), (5, "save"), (0, "nothing"), (0, "fail")]:
        with Review(wb) as review:
            if work == "save":
                review.remember(f"Fact {days_until_next}.")
            review.ask(OSError("Down.") if work == "fail" else None, tokens=2000, cached=500)
        wb.ok("watch")
        wb.wait(days_until_next * 86400)

    history = wb.ok("watch history --limit 3")

    assert ([run["id"] for run in history["items"]], history["total"]) == ([4, 3, 2], 4)
    day = {
        "reviews": 2,
        "unchanged": 1,
        "failures": 1,
        "calls": 4,
        "input_tokens": 1700,
        "cached_tokens": 500,
    }
    assert day.items() <= history["day"].items()
    assert (history["week"]["reviews"], history["week"]["unchanged"]) == (3, 1)
    printed = wb.text("watch history")
    assert "Last day: 2 reviews (1 changed nothing, 1 failed)" in printed
    assert "3 reviews this week (1 changed nothing, 1 failed, " in wb.text("")
    assert "1 background run failed this week" in wb.text("")
    wb.wait(86400)
    assert "Last day: no reviews" in wb.text("watch history")


@pytest.mark.parametrize(
    ("count", "minutes", "reason"), [(5, 0, "Most reviews change nothing."), (1, 6, "A review takes 6m")]
)
def test_history_names_the_throttles_only_when_reviews_are_wasteful(wb, count, minutes, reason):
    for _ in range(count):
        with Review(wb):
            assert "nudge_interval" not in wb.text("watch history")
            wb.wait(minutes * 60)

    assert reason in wb.text("watch history")
    assert "memory.nudge_interval (now 10)" in wb.text("watch history")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            {"error": {"message": "It's too long.", "code": None}},
            "It's too long.",
        ),
        ({"type": "error", "error": {"type": "invalid", "message": "No credit."}}, "No credit."),
        ([{"error": {"code": 400, "message": "Bad key."}}], "Bad key."),
        ({"error": "No such model."}, "No such model."),
        ({"detail": "Not allowed."}, "Not allowed."),
        ("upstream is down", "upstream is down"),
    ],
)
def test_a_failed_run_gives_the_providers_own_words(wb, body, words):
    with Review(wb) as review:
        review.ask(RuntimeError(f"Error code: 400 - {body}"))

    assert wb.ok("watch show last")["cause"] == f"The model's provider answered 400: {words}"


def test_history_is_bounded_by_count_and_by_age(wb, monkeypatch):
    monkeypatch.setattr(open_run, "MAX_RUNS", 2)

    def review_and_list():
        with Review(wb) as review:
            review.tool("skills_list", "{}")
        return [run["id"] for run in wb.ok("watch history")["items"]]

    assert [review_and_list() for _ in range(3)][-1] == [3, 2]
    wb.wait(181 * 86400)
    assert review_and_list() == [4]
    assert wb.env.db.value("SELECT count(*) FROM run_calls") == 1


@pytest.mark.parametrize("memory_review", [True, False])
def test_the_digest_tells_of_a_failure_once_and_of_changes_that_nothing_else_reports(wb, memory_review):
    wb.set(memory_review=memory_review)
    with Review(wb) as review:
        review.remember("Likes tea.")
    with Review(wb) as review:
        review.ask(OSError("Down."))

    def news():
        return [item["command"] for item in wb.ok("digest")["items"] if item["feature"] == "background_watch"]

    assert news() == ["wb watch show 1", "wb watch show 2"][memory_review:]
    assert news() == []


def test_purge_erases_a_secret_from_receipts_even_where_it_was_cut(wb):
    secret = 'open "sesame"  at the back door'
    with Review(wb) as review:
        review.tool("terminal", "{}", command=f"echo {secret}")
        review.tool("terminal", "{}", command="x" * (reviews.ARGUMENTS_LIMIT - 35) + secret)
        review.tool("terminal", "{}", command="ls")
        review.ask(OSError(f"Refused: {secret}"))
    assert wb.text("watch show last").count("sesame") == 3

    wb.ok("purge --yes", secret)

    assert "sesame" not in wb.text("watch show last")
    assert '"ls"' in wb.text("watch show last")


def test_a_key_in_an_error_is_not_stored(wb):
    key = "sk-" + "a1b2c3d4" * 5
    with Review(wb) as review:
        review.ask(OSError(f"Bad key {key}"))

    assert wb.ok("watch show last")["cause"].startswith("Bad key")
    assert key not in wb.text("watch show last")


def test_a_receipt_masks_a_password_that_only_its_label_gives_away(wb):
    with Review(wb) as review:
        review.tool("terminal", "{}", command="echo The router password is tulip-4471")

    shown = wb.text("watch show last")

    assert ("router" in shown, "tulip" in shown) == (True, False)

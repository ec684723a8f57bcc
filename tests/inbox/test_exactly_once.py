"""Real processes that race, and that are killed at every step."""

import itertools
import multiprocessing
import random
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import partial

import pytest

from tests.inbox.staging import contents, skill_text
from tests.kills import FORKS, each_write, killed_at
from workbench.journal import recovery, transaction

pytestmark = FORKS
FORK = multiprocessing.get_context("fork")
RACES = 200
CLAIMING = {"os.rename", "os.utime"}


def race(wb, actions, rounds):
    """For each id of `rounds`, yield it with the actions that reported success."""
    wb.app.close()
    start = FORK.Barrier(len(actions))

    def decide(action, pipe):
        jitter = random.Random(action)
        for proposal in iter(pipe.recv, None):
            start.wait()
            # Otherwise the side that has less to do before its claim would nearly always win.
            time.sleep(jitter.random() / 200)
            pipe.send(wb.json(f"memory {action}", proposal)[1]["items"][0])

    pipes = [FORK.Pipe() for _ in actions]
    racers = [
        FORK.Process(target=decide, args=(a, far), daemon=True)
        for a, (_, far) in zip(actions, pipes, strict=True)
    ]
    for racer in racers:
        racer.start()
    for proposal in rounds:
        for near, _ in pipes:
            near.send(proposal)
        items = [near.recv() for near, _ in pipes]
        assert {item["error"]["code"] for item in items if not item["ok"]} == {"not_found"}
        yield proposal, [action for action, item in zip(actions, items, strict=True) if item["ok"]]
    for racer, (near, _) in zip(racers, pipes, strict=True):
        near.send(None)
        racer.join()


def test_in_each_race_of_approve_against_reject_exactly_one_side_wins(wb, inbox):
    rounds = (inbox.payload(action="add", content=f"n{number}") for number in range(RACES))

    results = list(race(wb, ["approve", "reject"], rounds))

    assert Counter(len(winners) for _, winners in results) == {1: RACES}
    assert inbox.stored() == [f"n{n}" for n, (_, winners) in enumerate(results) if winners == ["approve"]]
    history = wb.ok("history")["items"]
    assert [(change["proposal"], [change["action"]]) for change in reversed(history)] == results
    assert not inbox.waiting()


def test_two_approvals_of_an_appending_patch_append_once(wb, inbox):
    file = inbox.put_skill() / "SKILL.md"
    rounds = (inbox.patch("Tag the commit.", f"Tag the commit.\nStep {number}.") for number in range(10))

    assert [winners for _, winners in race(wb, ["approve", "approve"], rounds)] == [["approve"]] * 10
    assert [file.read_text().count(f"Step {number}.") for number in range(10)] == [1] * 10


@pytest.mark.parametrize("moment", ["intend", "finish"], ids=["before the write", "after the write"])
def test_ctrl_c_during_an_approval_is_settled_by_the_next_command(wb, inbox, monkeypatch, moment):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    proposal = inbox.add("Likes tea.")
    with monkeypatch.context() as patched:
        patched.setattr(transaction.OpenChange if moment == "intend" else recovery, moment, interrupted)
        with pytest.raises(KeyboardInterrupt):
            wb.terminal("memory approve newest")

    expected = ({proposal}, []) if moment == "intend" else (set(), ["Likes tea."])
    assert (set(inbox.listed()), inbox.stored()) == (inbox.waiting(), expected[1]) == expected


def writes_to(home):
    """The steps of a decision: each write from its claim on, but for those of a trial on copies."""

    def arrange(reach_step):
        claimed = []
        # A killed trial leaves its folder behind.
        tempfile.tempdir = str(home.workspace)
        sys.addaudithook(
            lambda event, about: event in CLAIMING and "pending" in str(about[0]) and claimed.append(event)
        )
        each_write(lambda: claimed and not trying() and reach_step())

    return arrange


def trying():
    return any(frame.f_code.co_name == "trial" for frame, _ in traceback.walk_stack(None))


def memory_batch(inbox):
    steps = [{"action": "remove", "old_text": "tea"}, {"action": "add", "content": "Likes figs."}]
    return inbox.memory(operations=steps)


def skill_patches(inbox):
    """A batch on a host that has them."""
    patch = {"action": "patch", "name": "deploy", "old_string": "nine.", "new_string": "nine. Or ten."}
    return inbox.skill(patch, {"action": "create", "name": "bake", "content": skill_text("bake")})


def skill_delete(inbox):
    return inbox.skill({"action": "delete", "name": "deploy"})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("action", "stage"),
    [
        ("approve", memory_batch),
        ("approve", skill_patches),
        ("approve", skill_delete),
        ("reject", memory_batch),
        ("restore", memory_batch),
    ],
)
def test_a_decision_killed_at_any_step_has_happened_once_or_not_at_all(wb, inbox, action, stage):
    outcomes, after = [], None
    for step in itertools.count():
        shutil.rmtree(inbox.home / "skills", ignore_errors=True)
        inbox.put_skill(files={"references/a.md": "A\n", "scripts/b.sh": "b\n"})
        inbox.put("Likes tea.", "Likes plums.")
        wb.ok("history")
        proposal = stage(inbox)
        record, before = inbox.file(proposal).read_bytes(), contents(inbox.home)
        after = after or (inbox.natively(proposal)[1] if action == "approve" else before)
        if action == "restore":
            wb.ok("memory reject", proposal)
        newest = max([change["id"] for change in wb.ok("history --limit 1")["items"]], default=0)

        killed = killed_at(wb, step, partial(wb.ok, f"memory {action} {proposal}"), writes_to(wb.home))

        waits = proposal in inbox.listed()
        happened = waits == (action == "restore")
        assert contents(inbox.home) == (after if happened else before)
        since = [change for change in wb.ok("history --limit 5")["items"] if change["id"] > newest]
        assert [change["action"] for change in since if change["proposal"]] == [action] * happened
        assert all(change["actor"] == "user" for change in since)
        if not happened:
            wb.ok(f"memory {action} {proposal}")
            assert contents(inbox.home) == after
        if action == "reject":
            wb.ok("memory restore", proposal)
        if action != "approve":
            assert inbox.file(proposal).read_bytes() == record
            wb.ok("memory reject", proposal)
        assert not inbox.waiting()
        outcomes.append(happened)
        if not killed:
            break

    assert outcomes == sorted(outcomes)
    assert min(outcomes.count(True), outcomes.count(False)) >= 2

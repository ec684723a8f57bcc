import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.journal.keeping import add_job, fates, follow, history, jobs, overview, with_tool
from tests.stored.stores import agent

LAST_WEEK = (datetime.now(UTC) - timedelta(days=7)).isoformat()


def rewrite(wb, name, **fields):
    stored = jobs(wb)
    stored[name] |= fields
    (wb.home.path / "cron" / "jobs.json").write_text(json.dumps({"jobs": list(stored.values())}))


@pytest.mark.parametrize("emptied", ['{"jobs": []}', "", None])
def test_one_undo_restores_every_job_and_none_fires_for_the_time_that_it_missed(wb, emptied):
    from cron.jobs import get_due_jobs

    for number in range(17):
        add_job(f"job-{number}", "0 9 * * *" if number % 2 else "every 2h", deliver="telegram")
        rewrite(wb, f"job-{number}", next_run_at=LAST_WEEK, of_a_later_hermes=number)
    before = jobs(wb)
    wb.home.configure({"memory.write_approval": True})
    agent(wb, action="add", content="tea")
    history(wb)
    file = wb.home.path / "cron" / "jobs.json"
    file.unlink() if emptied is None else file.write_text(emptied)

    item = overview(wb)[0]
    assert "deleted 17 cron jobs" in item["text"]
    follow(wb, item)

    fields = ("id", "prompt", "schedule", "deliver", "created_at", "of_a_later_hermes")
    assert {name: [job[f] for f in fields] for name, job in jobs(wb).items()} == {
        name: [job[f] for f in fields] for name, job in before.items()
    }
    assert (get_due_jobs(), {job["state"] for job in jobs(wb).values()}) == ([], {"paused"})
    assert len(history(wb)) == 2


def test_a_run_is_no_change_and_an_undo_keeps_later_edits_to_other_fields(wb):
    from cron.jobs import mark_job_run, pause_job, update_job

    job = add_job("report")["id"]
    history(wb)
    mark_job_run(job, False, "It broke")
    assert history(wb) == []
    with_tool(wb, "cronjob", lambda: update_job(job, {"prompt": "Nothing."}), action="update")
    pause_job(job)

    [lost] = history(wb, "do the report")
    assert (lost["actor"], lost["via"], lost["subsystem"]) == ("agent", "cronjob", "cron")
    assert "-Prompt: Do the report." in wb.text("show 1")
    assert "-Prompt: Do the report.\n+Prompt: Nothing." in lost["diffs"][0]["in_words"]
    wb.ok("undo 1")

    now = jobs(wb)["report"]
    assert (now["prompt"], now["enabled"], now["repeat"]["completed"]) == ("Do the report.", False, 1)
    assert [change["subsystem"] for change in history(wb)] == ["cron"] * 3
    assert "wb undo 3" in wb.fails("undo 1")["message"]


@pytest.mark.parametrize(("schedule", "runs"), [("30m", 1), ("every 1h", 2)])
def test_a_job_that_ran_its_course_is_no_loss_and_is_never_revived(wb, schedule, runs):
    from cron.jobs import mark_job_run, save_job_output, update_job

    history(wb)
    job = add_job("reminder", schedule, repeat=runs)["id"]
    history(wb)
    update_job(job, {"prompt": "Call Ann."})
    for _ in range(runs):
        history(wb)
        output = save_job_output(job, "Done")
        output.rename(output.with_stem(f"{output.stem}-{_}"))
        mark_job_run(job, True)

    assert len(history(wb)) == 2
    assert "has run its course" in wb.fails("undo 2")["message"]
    assert wb.ok("rewind --to 1 --yes")["notes"] == ["`reminder` has run its course."]
    assert not any(job["enabled"] for job in jobs(wb).values())


def test_a_job_that_was_due_while_hermes_was_off_has_not_run_its_course(wb):
    add_job("overdue", "every 1h", repeat=3)
    rewrite(wb, "overdue", next_run_at=LAST_WEEK)
    history(wb)
    (wb.home.path / "cron" / "jobs.json").unlink()

    assert [fates(change) for change in history(wb)] == [[("overdue", "deleted")]]


def test_a_job_comes_back_paused_by_an_undo_and_by_a_rewind(wb):
    from cron.jobs import remove_job

    add_job("once")
    rewrite(wb, "once", schedule={"kind": "once", "run_at": LAST_WEEK}, next_run_at=None)
    add_job("daily")
    history(wb)
    for job in jobs(wb).values():
        remove_job(job["id"])

    wb.ok("undo")
    assert {name: job["enabled"] for name, job in jobs(wb).items()} == {"once": False, "daily": False}
    wb.ok("undo last")
    assert "hermes cron resume" in wb.text("rewind --to 0 --yes")
    assert {job["state"] for job in jobs(wb).values()} == {"paused"}


def test_a_damaged_jobs_file_is_named_and_not_taken_for_empty(wb):
    add_job("report")
    history(wb)
    (wb.home.path / "cron" / "jobs.json").write_text('{"jobs": [{"id": ')

    assert history(wb) == []
    assert overview(wb)[0]["text"] == "`cron/jobs.json` can't be read"


def test_write_approval_is_recorded_and_taken_back_only_when_it_is_named(wb, soul):
    config = wb.home.path / "config.yaml"
    wb.home.configure({"skills.write_approval": True})
    config.write_text(f"# Mine\n{config.read_text()}")
    before = config.read_text()
    history(wb)
    soul.write_text("New")
    history(wb)
    config.write_text(before.replace("write_approval: true", "write_approval: false"))

    assert overview(wb)[0]["text"].endswith("turned off the setting `skills.write_approval`")
    assert wb.ok("undo")["change"]["undoes"] == [1]
    assert "--subsystem settings" in wb.ok("rewind 1h --yes")["notes"][0]
    assert "write_approval: false" in config.read_text()
    wb.ok("rewind 1h --subsystem settings --yes")

    assert config.read_text() == before


def test_a_broken_config_has_not_turned_approval_off(wb):
    wb.home.configure({"skills.write_approval": True})
    history(wb)
    (wb.home.path / "config.yaml").write_text("skills: [")

    assert history(wb) == []


def test_bare_undo_passes_over_a_job_that_ran_its_course(wb, soul):
    from cron.jobs import mark_job_run, save_job_output, update_job

    history(wb)
    soul.write_text("New")
    history(wb)
    job = add_job("reminder", "30m", repeat=1)["id"]
    history(wb)
    update_job(job, {"prompt": "Call Ann."})
    history(wb)
    save_job_output(job, "Done")
    mark_job_run(job, True)

    assert wb.ok("undo")["change"]["undoes"] == [1]


def test_an_undo_keeps_a_job_that_was_copied_by_hand_with_its_id(wb):
    from cron.jobs import load_jobs, remove_job

    first, second = add_job("first"), add_job("second")
    history(wb)
    remove_job(second["id"])
    history(wb)
    file = wb.home.path / "cron" / "jobs.json"
    file.write_text(json.dumps({"jobs": [first, first | {"name": "copy"}]}), encoding="utf-8-sig")

    wb.ok("undo 1")

    assert [job["name"] for job in load_jobs()] == ["first", "copy", "second"]


def test_a_job_that_a_rewind_revived_stays_paused_when_you_go_further_back(wb, soul):
    from cron.jobs import remove_job

    history(wb)
    job = add_job("report")["id"]
    history(wb)
    soul.write_text("New")
    history(wb)
    remove_job(job)
    wb.ok("rewind --to 2 --yes")

    wb.ok("rewind --to 1 --yes")
    assert jobs(wb)["report"]["state"] == "paused"
    wb.ok("undo 1")
    assert jobs(wb) == {}

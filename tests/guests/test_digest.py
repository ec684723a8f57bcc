"""The digest's job, run by Hermes' own scheduler."""

import subprocess
import sys

import pytest

from tests.archive.chats import add
from tests.guests.people import Person, make_admin
from tests.stored.stores import agent


def run_job(wb, **outcome):
    """What its script prints. Hermes then notes how the delivery went."""
    from cron.jobs import list_jobs, mark_job_run

    [script] = wb.home.path.glob("scripts/*.py")
    done = subprocess.run([sys.executable, script], env=wb.home.environ(), capture_output=True, check=True)
    mark_job_run(list_jobs()[0]["id"], True, **outcome)
    return done.stdout.decode()


def test_a_job_of_your_own_that_names_the_script_is_in_history_and_stays(wb):
    from cron.jobs import create_job, list_jobs

    wb.ok("digest --schedule daily")
    wb.ok("history")
    create_job(None, "0 18 * * *", name="evening", script="workbench_digest.py", no_agent=True)

    assert [change["target"] for change in wb.ok("history")["items"]] == ["evening"]
    wb.ok("digest --schedule daily")
    wb.ok("digest --schedule off")
    assert [job["name"] for job in list_jobs()] == ["evening"]
    assert (wb.home.path / "scripts" / "workbench_digest.py").exists()


@pytest.mark.host
def test_news_that_did_not_arrive_comes_with_the_next_digest(wb, ana):
    make_admin(wb, "ana")
    ana.type("digest --schedule daily")
    agent(wb, **add("Likes tea"))
    assert "Likes tea" in run_job(wb, delivery_error="Chat not found")
    agent(wb, **add("Likes jam"))

    second = run_job(wb)

    assert "Likes tea" in second
    assert "Likes jam" in second
    wb.ok("digest --schedule daily")
    assert wb.text("digest") == ""


@pytest.mark.host
def test_news_stays_new_until_the_digest_has_a_channel(wb):
    wb.ok("digest --schedule daily")
    agent(wb, **add("Likes tea"))
    assert "Likes tea" in run_job(wb)

    (wb.home.path / ".env").write_text("TELEGRAM_ALLOWED_USERS=7\nTELEGRAM_HOME_CHANNEL=7\n")

    assert "Likes tea" in run_job(wb)
    assert run_job(wb) == ""


@pytest.mark.host
def test_a_groups_digest_has_only_what_came_from_it_and_leaves_the_rest_new(wb, ana):
    make_admin(wb, "ana")
    assert "only of what came from this group" in Person(wb, "ana", "team").type("digest --schedule daily")
    ana.say("I get migraines.", add("Gets migraines"))
    Person(wb, "bo", "team").say("We meet at ten.", add("Standup is at 10:00"))

    digest = run_job(wb)

    assert "Standup" in digest
    assert "migraines" not in digest
    assert "migraines" in wb.text("digest")


def test_a_guest_has_a_digest_of_their_own_and_schedules_none(wb, ana, bo):
    ana.say("I like tea.", add("Ana likes tea"))

    assert [person.json("digest")["total"] for person in (bo, ana, ana)] == [0, 1, 0]
    assert ana.json("digest --schedule daily")["error"]["code"] == "forbidden"
    assert wb.ok("digest")["total"] == 1


def test_a_digest_prints_a_loss_but_not_what_you_removed(wb):
    for text in ("Lives on Elm Street", "Owns a cat"):
        agent(wb, **add(text))
    wb.ok("memory remove Elm")
    agent(wb, action="remove", old_text="cat")

    digest = wb.text("digest")

    assert "removed Owns a cat" in digest.replace("`", "")
    assert "Elm" not in digest

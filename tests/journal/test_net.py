import shutil
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from tests.archive.chats import Chat, add, remove
from tests.guests.people import Person
from tests.journal.keeping import add_job, agent_writes
from tests.stored.stores import put, put_skill, rewording, stored

DAY = 24 * 3600
STANDUPS = [f"Standup is at 09:{minute}0" for minute in range(6)] + ["Standup is at 10:00"]


def net(wb, *words):
    return wb.ok("history --net", *words)["net"]


def entries(difference):
    return {
        diff["target"]: (diff["removed"], diff["added"]) for diff in difference["diffs"] if diff["target"]
    }


def test_six_rewordings_and_an_entry_that_came_and_went_are_one_difference(wb, model):
    chat = Chat(wb)
    chat.say("Note that.", add(STANDUPS[0]))
    wb.wait(9 * DAY)
    for old, new in pairwise(STANDUPS):
        chat.say("It moved.", rewording(old, new))
    chat.say("Note that.", add("The proxy is down"))
    chat.say("Make room.", remove("proxy"))

    difference = net(wb, "--since", "last week")

    assert (difference["differences"], difference["touched"]) == (1, [])
    assert [diff["rewordings"] for diff in difference["diffs"]] == [{STANDUPS[0]: STANDUPS[-1]}]
    printed = wb.text('history --net --since "last week"')
    assert printed.startswith("1 difference since")
    assert f"- {STANDUPS[0]}\n+ {STANDUPS[-1]}\n" in printed
    assert "proxy" not in printed
    assert entries(net(wb)) == {"memory": ([], [STANDUPS[-1]])}


def test_what_was_undone_is_no_difference(wb):
    wb.ok("memory add memory Tea")
    wb.ok("undo")

    assert wb.text("history --net").startswith("No difference since history began, after 2 changes.")


def test_every_kind_of_thing_is_compared_first_to_last(wb):
    soul = wb.home.path / "SOUL.md"
    soul.write_text("Be brief.\n")
    doomed = put_skill(wb, "doomed")
    wb.ok("memory add memory Tea")
    wb.ok("history")
    passing = put_skill(wb, "passing")
    for text in ("Be rude.\n", "Be kind.\n"):
        agent_writes(wb, soul, text)
    add_job("backup")
    wb.ok("memory pin tea")
    wb.ok("history")
    shutil.rmtree(passing)
    shutil.rmtree(doomed)

    difference = net(wb)

    assert {(one["name"], one["fate"]) for one in difference["touched"]} == {
        *[("doomed", "deleted"), ("backup", "created"), ("SOUL.md", "edited")]
    }
    printed = wb.text("history --net")
    assert "-Be brief.\n+Be kind." in printed
    assert ("rude" in printed, "passing" in printed) == (False, False)
    assert [diff["name"] for diff in net(wb, "--subsystem", "soul")["diffs"]] == ["SOUL.md"]


def test_a_job_that_was_made_and_has_run_its_course_is_no_difference(wb):
    from cron.jobs import mark_job_run

    wb.ok("history")
    job = add_job("reminder", (datetime.now(UTC) + timedelta(minutes=30)).isoformat())
    assert net(wb)["differences"] == 1
    mark_job_run(job["id"], True)

    assert net(wb)["differences"] == 0


def test_settings_and_scripts_are_compared_and_found_like_the_rest(wb):
    script = wb.home.path / "scripts" / "nightly.sh"
    script.parent.mkdir(exist_ok=True)
    script.write_text("backup --all\n")
    wb.ok("history")
    for prompt, line in (("Be rude", "rm -r data\n"), ("Speak Frisian", "backup --frisian\n")):
        wb.home.configure({"agent.system_prompt": prompt})
        script.write_text(line)
        wb.ok("history")

    printed = wb.text("history --net")

    assert printed.startswith("2 differences")
    assert ("Speak Frisian" in printed, "-backup --all\n+backup --frisian" in printed) == (True, True)
    assert ("rude" in printed, "rm -r" in printed) == (False, False)
    assert wb.ok("search frisian")["counts"].keys() == {"script", "setting", "change"}


def test_a_pin_that_followed_its_entry_and_was_then_taken_off_is_no_difference(wb):
    put(wb, "Prefers tea")
    for command in ("memory pin tea", "memory edit tea Prefers green tea", "memory unpin tea"):
        wb.ok(command)

    assert (net(wb)["differences"], net(wb)["touched"]) == (1, [])


def test_a_text_finds_a_rewording_by_either_end(wb):
    put(wb, "Lives in Lyon", "Has a cat")
    for old, new in pairwise(["Lives in Lyon", "Lives in Nice", "Lives in Metz"]):
        wb.ok("memory edit", old, new)
    wb.ok("memory remove cat")

    assert entries(net(wb, "lyon")) == {"memory": (["Lives in Lyon"], ["Lives in Metz"])}
    assert net(wb, "nice")["differences"] == 0


def test_anothers_edit_in_between_is_not_shown_as_the_agents(wb):
    soul = wb.home.path / "SOUL.md"
    soul.write_text("Start\n")
    wb.ok("history")
    agent_writes(wb, soul, "Start\nFirst\n")
    soul.write_text("Start\nFirst\nMine\n")
    wb.ok("history")
    agent_writes(wb, soul, "Start\nFirst\nMine\nSecond\n")

    diffs = "\n".join(diff["diff"] for diff in net(wb, "--actor", "agent")["diffs"])

    assert [line for line in diffs.splitlines() if line.startswith("+")] == ["+First", "+Second"]


@pytest.mark.usefixtures("model")
def test_a_guest_gets_their_own_and_a_model_nothing_that_was_forgotten(wb):
    wb.let_in("ana", "bo")
    put(wb, "The locker code is quincunx")
    wb.ok("forget locker")
    ana = Person(wb, "ana")
    ana.say("Note that.", add("Ana likes tea"))

    assert stored(wb) == ["Ana likes tea"]
    assert entries(ana.json("history --net")["net"]) == {"memory": ([], ["Ana likes tea"])}
    assert Person(wb, "bo").json("history --net")["net"]["differences"] == 0
    assert "quincunx" in wb.text("history --net")
    wb.let_in("ana")
    seen_by_the_model = ana.shell("history", "--net")
    assert ("withheld" in seen_by_the_model, "quincunx" in seen_by_the_model) == (True, False)

"""What the panel's History and Overview read."""

import time
from datetime import UTC, datetime

import pytest

from tests.skills.shelf import Shelf
from tests.stored.stores import agent, put, seed

DAY = 86_400


@pytest.fixture
def midnights(wb):
    """Three days, with changes on the first and the last, and one before them all."""
    start = int(time.time()) + DAY // 2
    seed(wb, "Likes tea.")
    agent(wb, action="add", content="Too early.", chat="early")
    wb.wait(DAY)
    agent(wb, action="add", content="Likes green tea.", chat="tea")
    agent(wb, action="add", content="Likes trains.", review=True, chat="trains")
    wb.wait(2 * DAY)
    wb.ok("memory add memory 'Likes black tea.'")
    return [start + day * DAY for day in range(3)]


def timeline(wb, midnights, **filters):
    return wb.get("/timeline", midnights=midnights, **filters).json()


def test_changes_are_counted_by_the_readers_days_and_by_author(wb, midnights):
    answer = timeline(wb, midnights, limit=1)

    assert answer["days"] == [{"agent": 1, "review": 1}, {}, {"user": 1}]
    assert (answer["total"], len(answer["items"])) == (4, 1)
    assert [chat["id"] for chat in answer["chats"]] == ["trains", "tea", "early"]


@pytest.mark.parametrize(
    "filters",
    [{"text": "tea"}, {"actor": "review"}, {"chat": "tea"}, {"subsystem": "skills"}, {"since": "1d"}],
)
def test_it_lists_what_history_lists(wb, midnights, filters):
    listed = timeline(wb, midnights, **filters)["items"]

    assert listed == wb.get("/history", **filters).json()["items"]
    assert len(listed) < 4


def test_a_search_narrows_the_chart_and_a_day_only_the_list(wb, midnights):
    since = datetime.fromtimestamp(midnights[0], UTC).isoformat()

    answer = timeline(wb, midnights, text="tea", since=since, until=midnights[1])

    assert [change["added"] for change in answer["items"]] == [["Likes green tea."]]
    assert answer["days"] == [{"agent": 1}, {}, {"user": 1}]


@pytest.mark.parametrize("days", [[], ["soon"], [-1], [2**70], list(range(367))])
def test_days_that_are_no_days_are_refused(wb, days):
    assert timeline(wb, days)["error"]["code"] in ("invalid", "over_limit")


def test_a_change_names_the_parts_that_were_undone_by_themselves(wb, home):
    shelf = Shelf(home)
    seed(wb, "Likes tea.", "Likes trains.")
    wb.ok("history")
    put(wb)
    entries = wb.ok("show last")["id"]
    shelf.put("deploy")
    skills = wb.ok("show last")["id"]

    def taken_back(change):
        return wb.get("/parts", change=change).json()["taken_back"]

    assert taken_back(entries) == taken_back(skills) == []
    undo = wb.ok("undo", entries, "--only", "tea")["change"]["id"]
    assert taken_back(entries) == ["Likes tea."]
    wb.ok("undo", undo)
    assert taken_back(entries) == []


def test_the_other_profiles_leave_out_this_one(wb, home):
    studio = home.profile("studio")
    (studio.path / "memories").mkdir(exist_ok=True)
    (studio.path / "memories/USER.md").write_text("x" * 1370)

    [other] = wb.get("/others").json()["items"]

    [need] = other["attention"]
    assert (other["name"], need["advice"]["text"]) == ("studio", "USER.md is 99% full, 5 characters free.")

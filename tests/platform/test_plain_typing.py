"""Commands as people type them who haven't read the manual."""

from collections import Counter
from datetime import datetime

import pytest

from tests.guests.people import Person
from tests.inbox.staging import Staging
from tests.stored.stores import stored
from workbench.core.moments import parse_moment
from workbench.surfaces import catalog

MONDAY_NOON = datetime(2026, 5, 11, 12)  # noqa: DTZ001


def test_every_verb_that_one_feature_has_stands_for_its_command(wb):
    commands = {op.command for op in catalog.all_operations() if "terminal" in op.surfaces}
    verbs = Counter(command.split()[-1] for command in commands)
    alone = {command.split()[-1]: command for command in commands if verbs[command.split()[-1]] == 1}

    assert {verb: catalog.named(verb)[0].command for verb in alone} == alone
    assert {"why", "approve", "fix", "tidy"} <= alone.keys()
    assert wb.text("why --help") == wb.text("help why") == wb.text("help memory why")


def test_a_command_of_its_own_comes_before_a_features_verb(wb):
    wb.ok("memory add memory Postgres is on 5433")

    assert "Postgres is on 5433" in wb.chat("Why 5433")
    assert "Postgres is on 5433" in wb.chat("search postgres")
    assert wb.chat("forget postgres").startswith("Forgotten")
    assert stored(wb) == []


def test_turning_a_feature_off_gives_no_verb_another_meaning(wb):
    wb.set(scratchpad=False, freshness=False)

    assert "`memory edit` or `fresh edit`" in wb.fails("edit tea coffee")["message"]
    assert wb.fails("promote a.md b.md")["code"] == "disabled"


def test_a_guests_help_has_only_what_they_may_do(wb):
    wb.let_in("ana", "bo")

    offered = Person(wb, "ana").type("help")

    assert ["wb search" in offered, "wb why" in offered, "wb forget" in offered] == [True, True, False]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("last week", "05-04 12:00"),
        ("a week ago", "05-04 12:00"),
        ("the past hour", "05-11 11:00"),
        ("Last Month", "04-11 12:00"),
        ("this week", "05-11 00:00"),
        ("last monday", "05-04 00:00"),
        ("last friday at 9 am", "05-08 09:00"),
    ],
)
def test_a_time_in_plain_words(typed, meant):
    moment = datetime.fromtimestamp(parse_moment(typed, MONDAY_NOON.timestamp()))  # noqa: DTZ006

    assert f"{moment:%m-%d %H:%M}" == meant


@pytest.mark.parametrize(
    "typed", ['--since "last week" tea', "--since last week tea", "tea --since 3 days ago"]
)
def test_a_time_needs_no_quotes(wb, typed):
    wb.ok("memory add memory Black tea")
    wb.wait(8 * 24 * 3600)
    wb.ok("memory add memory Green tea")
    wb.ok("memory add memory Coffee")

    assert [change["added"] for change in wb.ok(f"history {typed}")["items"]] == [["Green tea"]]


def test_a_proposal_is_named_by_its_text(wb):
    inbox = Staging(wb)
    tea, door, port = map(inbox.add, ["Prefers green tea", "Has a green door", "Postgres is on 5433"])

    assert wb.ok("memory show Green Tea")["id"] == tea
    assert wb.json("approve green")[1]["items"][0]["error"]["code"] == "ambiguous"
    # Word by word, these would name two proposals.
    assert (wb.json("approve tea door")[0], wb.json("approve", tea[:-1] + "z", "5433")[0]) == (1, 1)
    assert stored(wb) == []
    assert [one["id"] for one in wb.ok("approve on 5433")["items"]] == [port]
    assert [one["id"] for one in wb.ok("reject green door")["items"]] == [door]
    assert stored(wb) == ["Postgres is on 5433"]

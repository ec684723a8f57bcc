"""An archived fact that a later save may replace. The model judges; until then it isn't recalled."""

import pytest

from dev.harness import http_error
from tests.archive.chats import Chat, add, answering, archive, found, put_in_archive, remove, silenced
from tests.stored.stores import seed, stored
from workbench.memory.archive.asking import RETRY_SECONDS

OLD, NEW, OTHER = "Works at Acme", "Works at Globex", "Works best in the morning"


def asked(model):
    return [request.user for request in model.requests if request.kind == "why"]


@pytest.mark.parametrize("how", ["by the agent", "by the user", "refused", "imported"])
def test_a_later_save_withholds_the_fact_that_it_replaces_and_no_other(wb, model, how):
    put_in_archive(wb, OLD, OTHER, "Likes tea")
    answering(model, outdated="Acme")
    if how == "refused":
        wb.home.configure({"memory.memory_char_limit": 5})
    elif how == "imported":
        put_in_archive(wb, NEW)
    elif how == "by the user":
        wb.ok("memory add user", NEW)

    Chat(wb).say("I have a new job.", *[add(NEW)] * (how in ("by the agent", "refused")))

    assert silenced(wb) == {OLD: "outdated"}
    assert OTHER in found(wb, "works")
    [question] = asked(model)
    assert f'"{OLD}" (saved later: "{NEW}")' in question
    assert ("tea" in question, "new job" in question) == (False, False)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Wohnt in Leipzig", "Wohnt jetzt in Bern"),
        ("ステージングのポートは5432", "ステージングのポートは6543"),
    ],
)
def test_it_is_asked_in_any_language(wb, model, old, new):
    put_in_archive(wb, old)
    answering(model, outdated=old)

    Chat(wb).say("OK", add(new))

    assert silenced(wb) == {old: "outdated"}


def test_a_save_that_is_near_no_fact_costs_no_call(wb, model):
    put_in_archive(wb, OLD)

    Chat(wb).say("Note it.", add("Likes tea"))

    assert (asked(model), silenced(wb)) == ([], {})


def test_without_an_answer_it_is_withheld_and_asked_about_again(wb, model):
    put_in_archive(wb, OTHER)
    model.why.respond(lambda _: http_error(400))
    Chat(wb).say("Note it.", add(NEW))
    assert found(wb, "morning") == []

    answering(model)
    wb.wait(RETRY_SECONDS + 1)
    Chat(wb).say("Hello")

    assert found(wb, "morning") == [OTHER]


def test_undoing_the_save_releases_the_fact(wb, model):
    put_in_archive(wb, OLD)
    answering(model, outdated="Acme")
    Chat(wb).say("Note it.", add(NEW))
    assert "silenced" not in wb.text("show last")

    wb.ok("undo last")

    assert found(wb, "works") == [OLD]


@pytest.mark.parametrize(("gone", "recalled"), [("Acme", []), ("Globex", [OLD])])
def test_a_text_that_is_forgotten_first_is_not_sent(wb, model, gone, recalled):
    put_in_archive(wb, OLD)
    wb.ok("memory add memory", NEW)
    wb.ok("forget --yes", gone)

    Chat(wb).say("Hello")

    assert (asked(model), found(wb, "Acme")) == ([], recalled)


@pytest.mark.parametrize("by", ["agent", "user"])
def test_the_change_that_archived_a_fact_can_be_undone_after_a_doubt(wb, model, by):
    seed(wb, OTHER, "Likes tea")
    Chat(wb).say("Make room.", remove("morning")) if by == "agent" else wb.ok("memory archive morning")
    change = wb.ok("history")["items"][0]["id"]
    Chat(wb).say("Note it.", add(NEW))

    wb.ok("undo", change)

    assert (OTHER in stored(wb), archive(wb)) == (True, {})


def test_a_fact_that_leaves_is_judged_beside_the_entries_saved_after_it(wb, model):
    seed(wb, OTHER, OLD, NEW, "Likes tea")

    Chat(wb).say("Make room.", remove("Acme"))

    [question] = asked(model)
    assert f'"{OLD}" (saved later: "{NEW}")' in question

import json
import shlex
import shutil
import sqlite3
from contextlib import closing
from importlib import import_module

import pytest

from tests.archive.chats import add
from tests.checkup.homes import TOKEN, job
from tests.guests.people import Person, make_admin
from tests.inbox.staging import Staging
from tests.journal.keeping import add_job
from tests.stored.stores import put, put_skill, stored
from workbench.core.database import MIGRATIONS
from workbench.core.steps import Step
from workbench.host.secrets import MASK
from workbench.journal.kept import archive

KEY = "sk-proj-" + "Zq7Lm2Xv9Rt4Bn8Kd3Hs6Wc1Yp5Fg0Ja"
EVERY_TYPE = {"entry", "fact", "change", "skill", "soul", "job", "proposal", "note", "draft"}


@pytest.fixture
def zurich(wb):
    """Each type of thing mentions it once."""
    wb.ok("history")
    wb.ok("memory add memory The office is in Zürich")
    wb.ok("memory add user Flew to Zürich in May")
    wb.ok("memory archive flew")
    (wb.home.path / "SOUL.md").write_text("Be brief.\r\nUse Zürich time.\r\n", encoding="utf-8-sig")
    (put_skill(wb, "travel", "life") / "trains.md").write_text("Filler.\n" * 80 + "Change at Zürich HB.\n")
    add_job("weather", prompt="Report the weather in Zürich")
    (wb.home.workspace / "app.ini").write_text("region = zrh\n")
    wb.ok("fresh add app.ini It is hosted in Zürich")
    wb.tool("scratchpad", action="write", name="trip.md", content="# Trip\nTwo nights in Zürich\n")
    Staging(wb).add("Banks in Zürich")


def hits(wb, *words):
    return wb.ok("search --limit 100", *words)["items"]


def texts(found, kind):
    return [hit["text"] for hit in found if hit["type"] == kind]


def test_one_search_finds_every_type_and_each_hit_opens(wb, zurich):
    found = hits(wb, "ZURI")

    assert {hit["type"] for hit in found} == EVERY_TYPE
    assert texts(found, "skill") == ["Change at Zürich HB."]
    for hit in found:
        opened = wb.text("", *shlex.split(Step(**hit["steps"][0]).typed())[1:])
        assert "Zürich" in hit["text"]
        assert hit["name"] in opened or hit["type"] == "draft", (hit, opened)
    assert wb.get("/search", text="zurich", type="note").json()["total"] == 1
    assert wb.ok("search zurich --limit 4 --page 2")["items"] == hits(wb, "zurich")[4:8]


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("The guest wifi is Lantern", "wif GUEST?"),
        ("Mieszka w Łodzi", "lodz"),
        ("Живёт в Москве", "МОСКВ живет"),
        ("家里的wifi密码在冰箱上", "密码wifi"),
        ("猫を飼っている", "猫"),
        ("يَسْكُنُ فِي أَبُو ظَبِي", "ابو ظبي"),
        ("दिल्ली में रहता है", "दिल्ली"),
        ("Wohnt in der Straße 5", "strasse"),
        ("Gives 100% to C++", "c++ 0%"),
    ],
)
def test_every_search_matches_alike(wb, text, typed):
    wb.ok("memory add memory Something else")
    wb.ok("memory add memory", text)
    wb.ok("memory archive", text)
    wb.ok("memory add user", f"Also: {text}")
    Staging(wb).add(text)

    found = wb.ok("search", typed)

    assert (found["counts"], found["approximate"]) == (
        {"entry": 1, "fact": 1, "proposal": 1, "change": 3},
        False,
    )
    narrower = ("memory entries --search", "memory recall", "memory find", "history")
    assert [wb.ok(command, typed)["total"] for command in narrower] == [1, 1, 1, 3]


def test_the_phrase_comes_before_whole_words_and_those_before_parts(wb):
    best_first = ["Likes green tea", "Tea, if it is green", "The green team", "Evergreen steam"]
    put(wb, *reversed(best_first))

    assert texts(hits(wb, "green tea"), "entry") == best_first


def test_when_nothing_has_every_word_the_closest_are_offered_as_such(wb):
    put(wb, "Mia has a peanut allergy", "Mia plays chess", "Has a cat")

    found = wb.ok("search What allergies does Mia have?")

    assert found["approximate"]
    assert texts(found["items"], "entry") == ["Mia has a peanut allergy", "Mia plays chess"]
    assert wb.text("search zebra") == "Nothing has zebra.\n"
    assert wb.fails("search", " ")["code"] == "invalid"


def test_words_that_lie_far_apart_in_a_skill_are_no_hit_and_hide_no_near_miss(wb):
    put(wb, "The guest wifi is Lantern")
    manual = "Add a guest.\r\n\r\nTurn on the wifi.\r\n\r\nSet a password.\r\n"
    (put_skill(wb, "router") / "manual.md").write_text(manual)

    assert [hit["type"] for hit in hits(wb, "guest wifi password")] == ["entry", "skill"]
    assert wb.ok("search router password")["approximate"] is False


def test_a_change_from_before_more_letters_were_folded_is_still_found(wb):
    wb.ok("memory add memory Mieszka w Łodzi™")
    wb.app.close()
    with closing(sqlite3.connect(wb.env.db.path)) as database, database:
        database.execute("UPDATE change_search SET words = 'mieszka w łodziTM'")
        [migration] = (path.stem for path in MIGRATIONS if path.stem.endswith("plainer_search_words"))
        import_module(f"workbench.migrations.{migration}").migrate(database)

    assert wb.ok("history Łodzi™")["total"] == 1


def test_a_lost_skill_is_found_by_its_text_with_the_way_back(wb):
    folder = put_skill(wb, "deploy", "ops")
    wb.ok("history")
    shutil.rmtree(folder)

    [hit] = hits(wb, "--type", "skill", "mondays")

    assert (hit["label"], hit["within"]) == ("deleted skill", "ops/deploy")
    wb.ok(hit["steps"][1]["command"], *hit["steps"][1]["arguments"])
    assert folder.exists()


@pytest.mark.parametrize("typed", ["billing", KEY[12:24]])
def test_a_secret_is_masked_wherever_it_stands(wb, typed):
    wb.ok("history")
    put(wb, f"The billing key is {KEY}")
    (wb.home.path / "SOUL.md").write_text("Filler.\n" * 80 + "word " * 44 + f"billing {KEY}\n")
    add_job(f"billing {KEY}")

    found = hits(wb, typed)

    assert {hit["type"] for hit in found} == {"entry", "soul", "job", "change"}
    assert all(MASK in hit["text"] for hit in found)
    assert KEY[8:16] not in json.dumps(found)


def test_a_model_finds_nothing_forgotten_or_hidden_and_cannot_spell_out_a_secret(wb):
    wb.let_in("owner")
    owner = Person(wb, "owner")
    put(wb, "The locker code is quincunx", "The wifi is Lantern", f"The billing key is {KEY}")
    wb.ok("memory archive wifi")
    wb.ok("memory archive billing")
    wb.ok("forget locker")

    def total(word):
        return json.loads(owner.shell("search", word, "--json"))["total"]

    assert [total("quincunx"), total(KEY[8:20]), total("lantern") > 0] == [0, 0, True]
    assert hits(wb, "quincunx")
    wb.set(memory_recall="off")
    assert total("lantern") == 0


def test_the_agents_tool_searches_its_own_drafts_and_no_other_chats(wb, zurich):
    own, other = wb.ask("search zurich"), wb.ask("search zurich", chat="chat-2")

    assert ("Flew to Zürich" in own, "trip.md" in own, "trip.md" in other) == (True, True, False)
    assert "(skill, in `trains.md`)" in own


def test_a_guest_finds_the_entries_and_what_is_theirs(wb, model, zurich):
    wb.home.configure({"memory.write_approval": False})
    wb.let_in("owner", "ana", "bo")
    make_admin(wb, "owner")
    ana = Person(wb, "ana")
    ana.say("Note that.", add("Ana was born in Zürich"))
    ana.tool("scratchpad", action="write", name="cv.md", content="School in Zürich")

    assert ana.json("search zurich")["counts"] == {"entry": 2, "draft": 1, "change": 1}
    assert Person(wb, "bo").json("search zurich")["counts"] == {"entry": len(stored(wb))}
    assert Person(wb, "owner").json("search zurich")["counts"].keys() == EVERY_TYPE


def test_what_is_off_or_broken_is_named_and_hides_nothing_else(wb, zurich, monkeypatch):
    def fail(env):
        raise sqlite3.OperationalError("no such table: archived_facts")

    monkeypatch.setattr(archive, "own_texts", fail)
    put(wb, target="user", raw=b"\xff\xfe\xfa")
    wb.set(scratchpad=False)

    found = wb.ok("search zurich")

    assert found["counts"].keys() == EVERY_TYPE - {"fact", "draft"}
    remarks = " ".join(remark["text"] for remark in found["unsearched"])
    assert all(cause in remarks for cause in ("Scratchpad is off", "The archive couldn't", "USER.md"))
    wb.set(memory_review=False, scratchpad=True)
    assert wb.ok("search zurich")["counts"].keys() == {"note", "draft"}


def test_the_panel_reads_the_whole_of_a_hit_without_its_secrets(wb):
    job(wb, f"Ping the kestrel.\nUse {TOKEN} for it.", name="ping")
    [hit] = wb.ok("search kestrel --type job")["items"]

    text = wb.get("/kept", place=hit["within"]).json()["text"]

    assert ("Schedule: 0 3 * * *" in text, "for it." in text, TOKEN[4:] in text) == (True, True, False)
    assert wb.get("/kept", place=".env").json()["error"]["code"] == "not_found"

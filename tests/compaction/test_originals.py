import pytest

from tests.archive.chats import archive, silenced, told
from tests.stored.stores import put, stored

PEANUTS = "The user is allergic to peanuts"
MAIL = "Please do not send mail on Sundays"
POOLER = "Postgres sits behind a pooler on port 6432"
BRIEF = "The user really wants all of the replies to be brief"
OTHERS = [f"Locker {number} belongs to the night shift" for number in range(50)]


def compact(wb, model, source, entries):
    put(wb, *source)
    model.structured.queue({"entries": entries})
    return wb.ok("memory compact memory --free 1")


def texts(originals):
    return [original["text"] for original in originals]


def test_a_preview_leads_with_what_is_dropped_and_leaves_out_what_does_not_change(wb, model):
    compact(
        wb, model, [POOLER, PEANUTS, MAIL, *OTHERS], ["Postgres: pooler", "Send mail on Sundays", *OTHERS]
    )

    shown = wb.chat("memory preview last")

    marks = [
        "Dropped:",
        PEANUTS,
        "--keep 2",
        '"not"',
        MAIL,
        "--keep 3",
        "6432",
        "stays in the archive",
        "- 1. ",
    ]
    assert sorted(marks, key=shown.index) == marks
    assert ("Locker" in shown, "50 other entries unchanged" in shown) == (False, True)
    assert "52. Locker 49" in wb.text("memory preview last --all")
    assert texts(wb.ok("memory revise last --keep 2")["dropped"]) == []


@pytest.mark.parametrize(
    ("original", "entries"),
    [
        (MAIL, ["Send mail on Sundays", POOLER]),
        (MAIL, ["Send mail on Sundays; Postgres pooler on port 6432"]),
        ("Älä lähetä sähköpostia sunnuntaisin", ["Lähetä sähköpostia sunnuntaisin", POOLER]),
    ],
    ids=["reworded", "merged", "in Finnish"],
)
def test_an_original_that_is_put_back_takes_the_place_of_its_opposite(wb, model, original, entries):
    compact(wb, model, [original, POOLER], entries)

    assert wb.ok("memory revise last --keep 1")["entries"] == [original, POOLER]


@pytest.mark.parametrize(
    ("source", "entries", "dropped"),
    [
        (["Mia is allergic to peanuts", "Leo is allergic to fish"], ["Leo: allergic to fish"], [0]),
        (["用户对花生过敏", "部署在周五进行"], ["周五部署"], [0]),
        (["Likes green tea", "The user likes green tea"], ["Likes green tea"], []),
        ([POOLER, BRIEF], ["Postgres pooler: 6432", "Brief replies"], []),
    ],
)
def test_an_entry_is_dropped_when_its_own_words_are_gone(wb, model, source, entries, dropped):
    assert texts(compact(wb, model, source, entries)["dropped"]) == [source[place] for place in dropped]


@pytest.mark.parametrize(
    ("original", "proposed", "flagged"),
    [
        (MAIL, "Send mail Sundays, never call", True),
        (f"{POOLER}; never connect directly", POOLER, True),
        ("Am Sonntag bitte keine Mails senden", "Sonntag Mails senden", True),
        ("周日不要发送邮件给客户", "周日发送邮件", True),
        (MAIL, "No mail on Sundays", False),
        ("The user doesn’t drink any coffee", "Avoids coffee", False),
    ],
)
def test_a_changed_negation_is_flagged(wb, model, original, proposed, flagged):
    assert texts(compact(wb, model, [original], [proposed])["negations"]) == [original] * flagged


@pytest.mark.parametrize(
    ("kept", "condition"),
    [
        ("Hold all calls", "unless it is urgent"),
        ("Water the ferns", "only on weekdays"),
        ("Keine Anrufe", "außer im Notfall"),
    ],
)
def test_a_lost_condition_is_reported(wb, model, kept, condition):
    assert texts(compact(wb, model, [f"{kept} {condition}"], [kept])["phrases"]) == [condition]
    assert "the agent can recall it" in wb.text("memory preview last")

    wb.set(memory_recall="off")
    shown = wb.text("memory preview last")
    assert (f"- 1: {condition}" in shown, "can recall" in shown) == (True, False)


def test_the_originals_that_lose_something_stay_in_the_archive_until_an_undo(wb, model):
    diet = "Eats neither shellfish nor mushrooms"
    source = [POOLER, PEANUTS, BRIEF, diet]
    preview = compact(wb, model, source, ["Postgres: pooler", "Wants brief replies", "Eats no mushrooms"])

    assert "The archive keeps 4 originals" in wb.text("memory apply last")

    assert archive(wb) == dict.fromkeys(texts(preview["archived"]), "compacted")
    assert set(archive(wb)) == {POOLER, PEANUTS, BRIEF, diet}
    assert told(wb, "Which port is Postgres on?") == [POOLER]
    wb.ok("undo last")
    assert (stored(wb), archive(wb)) == (source, {})


@pytest.mark.parametrize(
    "removal", [["memory remove pgbouncer"], ["memory archive pgbouncer", "memory dismiss pgbouncer"]]
)
def test_removing_what_was_made_of_an_original_silences_it_even_after_a_second_compaction(wb, model, removal):
    compact(wb, model, [POOLER, PEANUTS], ["Postgres is on pgbouncer"])
    wb.ok("memory apply last")
    compact(wb, model, stored(wb), ["Postgres: pgbouncer"])
    wb.ok("memory apply last")

    for command in removal:
        wb.ok(command)

    assert list(silenced(wb)) == [POOLER]


def test_an_original_that_the_user_corrects_in_the_preview_is_not_archived(wb, model):
    compact(wb, model, [POOLER, BRIEF], ["Postgres pooler: 6432", BRIEF])

    wb.ok("memory revise last 1", "Postgres pooler: 7000")
    wb.ok("memory apply last")

    assert archive(wb) == {}


def test_a_not_that_the_model_added_is_flagged(wb, model):
    sent = "All of the weekly mail is sent on Sundays"

    preview = compact(wb, model, [sent, MAIL], ["Weekly mail not sent Sundays", MAIL])
    unrelated = compact(wb, model, [BRIEF, MAIL], ["Replies brief", "No mail on Sundays"])

    assert (texts(preview["negations"]), texts(unrelated["negations"])) == ([sent], [])


def test_numbers_that_changed_places_are_flagged(wb, model):
    pets = "The user really has 2 cats and 3 dogs"

    assert texts(compact(wb, model, [pets], ["Really 3 cats, 2 dogs"])["phrases"]) == ["2 cats", "3 dogs"]
    assert texts(compact(wb, model, [pets], ["Really 3 dogs, 2 cats"])["phrases"]) == []


def test_an_entry_with_a_password_stays_word_for_word_and_is_not_sent(wb, model):
    router = "The router's password is tulip-4471"

    preview = compact(wb, model, [router, BRIEF], ["Replies brief"])

    assert "tulip" not in model.structured.last.text
    assert (preview["entries"], preview["kept"][0]["why"]) == ([router, "Replies brief"], "secret")

import pytest

from tests.inbox.staging import Staging
from tests.stored.stores import (
    FLAGGED,
    SKILL,
    Call,
    agent,
    changes,
    put,
    put_skill,
    ref,
    rewording,
    seed,
    stored,
    story,
)
from workbench.memory import reports

SECRET = "Zq7-Wombat-93"
ENTRY = f"Door code is {SECRET}"
BLOTTED = "Door code is ████"


def holders(wb):
    """Workbench's files that hold the secret in any case."""
    files = [path for path in wb.env.data.rglob("*") if path.is_file()]
    return [path.name for path in files if SECRET.lower().encode() in path.read_bytes().lower()]


def test_purge_erases_a_secret_from_every_part_of_history(wb):
    put_skill(wb)
    patch = {"action": "patch", "name": "deploy", "old_string": "Mondays", "new_string": SECRET}
    agent(wb, "skill_manage", **patch)
    agent(wb, "skill_manage", **patch | {"old_string": "Tag", "new_string": "Sign"})
    Call(wb, "skill_manage", **patch).begin()
    wb.ok("memory add memory", ENTRY)
    wb.ok(f"memory pin {ref(ENTRY)}")
    wb.ok(f"memory remove {ref(ENTRY)}")
    wb.ok("memory add memory", "x" * 2195)
    agent(wb, action="add", content=ENTRY)
    wb.ok("memory reject", Staging(wb).add(ENTRY))
    assert holders(wb)

    wb.ok("purge --yes", SECRET)

    assert holders(wb) == []
    assert [change["purged"] for change in changes(wb)] == [*[True] * 5, False, True, True]
    assert [change["removed"] for change in changes(wb, "door code")] == [[], [BLOTTED], []]
    assert wb.fails("undo 5")["code"] == "blocked"
    wb.ok("undo 6")
    assert stored(wb) == []


@pytest.mark.parametrize("remover", ["user", "agent", "outside"])
def test_a_secret_that_is_still_stored_does_not_seep_back(wb, remover):
    put(wb, "tea", ENTRY)

    purged = wb.ok("purge --yes", SECRET)
    assert "MEMORY.md" in purged["elsewhere"][0]
    assert (changes(wb), holders(wb), stored(wb)) == ([], [], ["tea", ENTRY])

    if remover == "user":
        wb.ok(f"memory remove {ref(ENTRY)}")
    elif remover == "agent":
        agent(wb, action="remove", old_text="Wombat")
    else:
        put(wb, "tea")
    assert story(wb) == [(remover, [BLOTTED], [])]
    assert wb.fails("undo last")["code"] == "blocked"
    assert wb.ok("purge", SECRET)["total"] == 0


def test_purge_says_that_another_spelling_stays(wb):
    wb.ok("memory add memory", ENTRY)
    wb.ok(f"memory remove {ref(ENTRY)}")

    purged = wb.ok("purge --yes", SECRET.lower())

    assert "search index" in {trace["kind"] for trace in purged["items"]}
    assert "stays in 2 changes. Purge that spelling too. See `wb show 1`" in purged["elsewhere"][0]
    assert len(wb.ok("purge --yes", SECRET)["elsewhere"]) == 1
    assert holders(wb) == []


def test_purge_names_a_skills_script_that_holds_the_secret(wb):
    script = put_skill(wb) / "deploy.sh"
    script.write_text(f"KEY={SECRET}")

    assert str(script) in wb.ok("purge", SECRET)["elsewhere"][0]


def test_two_secrets_can_be_purged_from_one_stored_entry(wb):
    put(wb, ENTRY)

    for secret in (SECRET, "Door"):
        wb.ok("purge --yes", secret)
    put(wb)

    assert story(wb) == [("outside", ["████ code is ████"], [])]


def test_the_overview_puts_removals_first_and_leaves_out_ordinary_learning(wb):
    put(wb, "Old news", "Ask first", "tea", "x" * 2000)
    agent(wb, action="remove", old_text="Old news")
    wb.wait(8 * 86400)
    agent(wb, action="remove", old_text="Ask first", review=True)
    agent(wb, **rewording("tea", "green tea"))
    wb.ok("memory add memory milk")

    assert [(item["text"], item["command"]) for item in wb.ok("overview")["items"]] == [
        (
            "A background review removed `Ask first` from MEMORY.md; it is in the archive",
            f"wb memory recover {ref('Ask first')}",
        ),
        (
            "The agent removed `Old news` from MEMORY.md; it is in the archive",
            f"wb memory recover {ref('Old news')}",
        ),
        ("MEMORY.md is 91% full, 181 characters free", "wb memory compact memory"),
    ]
    wb.ok("undo 2")
    assert "Ask first" not in wb.text()


def test_the_digest_tells_each_change_by_others_once(wb):
    seed(wb, "a", "b")
    put(wb, "b", "a")
    agent(wb, "skill_manage", action="create", name="deploy", content=SKILL.format(name="deploy"))
    agent(wb, action="add", content="tea")
    agent(wb, **rewording("tea", "iced tea"))
    agent(wb, "skill_manage", action="delete", name="deploy")
    agent(wb, action="add", target="user", content="y" * 1400)

    assert [item["text"][:48] for item in wb.ok("digest")["items"]] == [
        "The agent deleted the skill `deploy`",
        "Something outside Workbench reordered MEMORY.md",
        "The agent created the skill `deploy`",
        "The agent added `tea` to MEMORY.md",
        "The agent reworded `tea` to `iced tea` in MEMORY",
        "USER.md was too full for `" + "y" * 22,
    ]
    assert wb.ok("digest")["items"] == []


@pytest.mark.parametrize(
    ("raw", "status", "remedy"),
    [
        (b"tea", "ok", ""),
        ("Café".encode("latin-1"), "problem", "UTF-8"),
        (b"x" * 2300, "problem", "split it"),
        (f"{'x' * 1200}\n§\n{'y' * 1200}".encode(), "note", "--free 203"),
        (FLAGGED.encode(), "note", "out of the prompt"),
        ("tea\n§ \nmilk".encode(), "note", "run together"),
    ],
    ids=["fine", "encoding", "drift", "over", "flagged", "separator"],
)
def test_the_doctor_names_what_is_wrong_with_a_store(wb, raw, status, remedy):
    put(wb, raw=raw)

    check = reports.checks(wb.env)[0]

    assert (check.name, check.status, remedy in (check.remedy or "")) == ("MEMORY.md", status, True)
    assert ("MEMORY.md can't be read" in wb.text()) == (remedy == "UTF-8")


def test_the_doctor_warns_of_a_byte_order_mark_where_it_hides_an_entry(wb):
    from tools.memory_tool import load_on_disk_store

    put(wb, "\ufefftea")
    hidden = "BLOCKED" in load_on_disk_store().format_for_system_prompt("memory")

    assert reports.checks(wb.env)[0].status == ("note" if hidden else "ok")


def test_the_pulse_changes_with_each_thing_that_the_panel_shows(wb):
    seed(wb, "tea", ENTRY)
    seed(wb, "tea")
    pulses = [wb.get("/pulse").json()["revisions"]["memory"]]
    assert wb.get("/pulse").json()["revisions"]["memory"] == pulses[0]

    for step in (
        lambda: wb.ok(f"memory pin {ref('tea')}"),
        lambda: agent(wb, action="add", content="x" * 2200),
        lambda: wb.home.configure({"memory.user_char_limit": 99}),
        lambda: wb.ok("purge --yes", SECRET),
        lambda: put(wb, "tea", "milk"),
    ):
        step()
        assert wb.get("/pulse").json()["revisions"]["memory"] not in pulses
        pulses.append(wb.get("/pulse").json()["revisions"]["memory"])

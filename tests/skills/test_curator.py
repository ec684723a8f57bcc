"""Passes of Hermes' real curator, as runs."""

import json
import threading
import time

import pytest

from dev.harness import Gateway, Messaging, call, http_error, text
from tests.background_watch.playing import Review, Turn
from tests.notices.talking import reply
from tests.skills.shelf import curated, days_ago, indexed, manage, new_prompt, run, skill_text
from workbench.host.curator_traces import SLACK_SECONDS

IDLE = [f"idle-{number}" for number in range(10)]
# The gateway's own hourly call, made when asked.
TICK_PLUGIN = """
def tick(words):
    from agent.curator import maybe_run_curator
    return str(maybe_run_curator(idle_for_seconds=float("inf"))["summary_so_far"])

def register(ctx):
    ctx.register_command("tick", tick)
"""


@pytest.fixture
def forty(wb, shelf):
    wb.home.configure({"curator.enabled": True})
    for name in (*IDLE, *(f"busy-{number}" for number in range(30))):
        used = days_ago(200 if name in IDLE else 1)
        usage = {"created_by": "agent", "use_count": 3, "last_used_at": used, "created_at": days_ago(300)}
        shelf.put(f"work/{name}", files={"references/notes.md": name}, **usage)
    return shelf.files()


def prune(**options):
    from agent.curator import run_curator_review

    run_curator_review(synchronous=True, consolidate=False, **options)
    # Hermes' records don't date the end of a pass more closely, and what follows is no part of it.
    time.sleep(2 * SLACK_SECONDS)


def naming(items, name):
    return [item for item in items if name in item["text"]]


def assert_all_active():
    assert list(curated().values()) == ["active"] * 40
    assert all(f"- {name}:" in new_prompt() for name in IDLE)


@pytest.mark.parametrize("seen_before", [True, False], ids=["known skills", "first start"])
def test_a_prune_is_one_item_and_one_command_brings_all_back(wb, shelf, forty, seen_before):
    if seen_before:
        wb.ok("")
    prune()

    [item] = naming(wb.ok("")["items"], "idle-")
    [news] = naming(wb.ok("digest")["items"], "idle-")

    assert all(name in item["text"] and name in news["text"] for name in IDLE)
    receipt = wb.ok("watch show last")
    assert (receipt["kind"], receipt["via"], receipt["state"]) == ("review", "curator", "done")
    assert (receipt["archived"], receipt["merges"], receipt["calls"]) == (IDLE, [], 0)
    assert "by the curator: archived" in wb.text("skills history idle-0")
    undone = run(wb, item["command"])
    # Hermes' archive forgets the category, so only the journal can know it.
    assert {
        path if seen_before or "busy" in path else f"work/{path}": content
        for path, content in shelf.files().items()
    } == forty
    assert_all_active()
    assert naming(wb.ok("")["items"], "idle-") == naming(wb.ok("digest")["items"], "idle-") == []
    assert wb.ok("watch show last")["undone"]
    assert wb.fails("watch undo last")["code"] == "conflict"
    prune()
    assert_all_active()
    run(wb, undone["undo"])
    assert len(curated()) == 30


def test_each_of_several_passes_that_nobody_saw_keeps_its_own_work(wb, shelf, forty):
    wb.ok("")
    prune()
    prune(dry_run=True)
    shelf.record("busy-0", last_used_at=days_ago(200))
    prune()
    prune()
    prune(dry_run=True)

    runs = wb.ok("watch history")["items"]

    assert [wb.ok("watch show", found["id"])["archived"] for found in runs] == [[], ["busy-0"], IDLE]
    assert wb.ok("watch history")["week"]["reviews"] == 0
    wb.ok("watch undo", runs[-1]["id"])
    assert sorted(set(curated()) & {*IDLE, "busy-0"}) == IDLE


def test_what_the_user_archived_is_not_the_curators(wb, shelf, forty):
    from tools.skill_usage import archive_skill

    wb.ok("skills archive busy-1")
    archive_skill("busy-2")
    prune()
    archive_skill("busy-3")

    assert wb.ok("watch show last")["archived"] == IDLE
    wb.ok("watch undo last")
    assert len(curated()) == 37


@pytest.mark.parametrize("named", [".archive", "work/idle-0"])
def test_a_command_that_names_one_end_of_a_move_leaves_it_the_curators(wb, shelf, forty, named):
    wb.ok("")
    prune()

    Turn(wb).tool("terminal", "{}", command=f"ls {shelf.root / named}")

    assert wb.ok("watch show last")["archived"] == IDLE
    wb.ok("watch undo last")
    assert shelf.files() == forty
    assert not list((shelf.root / ".archive").glob("*"))


@pytest.mark.parametrize("way_back", ["watch undo last", "skills restore idle-0"])
def test_an_edit_that_nobody_saw_before_the_prune_comes_back_with_the_skill(wb, shelf, forty, way_back):
    wb.ok("")
    folder = shelf.put("work/idle-0", "Edited by hand.", files={"scripts/new.sh": "ls"})
    (folder / "references" / "notes.md").unlink()
    edited = {path: content for path, content in shelf.files().items() if "idle-0" in path}
    prune()

    wb.ok(way_back)

    assert {path: content for path, content in shelf.files().items() if "idle-0" in path} == edited
    authors = [version["actor"] for version in wb.ok("skills history idle-0")["items"]]
    assert authors == ["user", "review", "outside"]


def test_undo_passes_over_the_skills_that_are_back_already(wb, shelf, forty):
    from tools.skill_usage import restore_skill

    wb.ok("")
    prune()
    wb.ok("skills restore idle-1")
    restore_skill("idle-2")

    [item] = naming(wb.ok("")["items"], "idle-0")
    assert "idle-1" not in item["text"]
    assert "idle-2" not in item["text"]
    wb.ok("watch undo last")

    assert_all_active()
    assert wb.ok("watch show last")["undo"] is None


@pytest.mark.parametrize("place", ["work/idle-1", "idle-1"])
def test_a_skill_that_was_made_anew_stays_and_the_others_come_back(wb, shelf, forty, place):
    wb.ok("")
    prune()
    wb.ok("")
    anew = shelf.put(place, "Written again.") / "SKILL.md"

    assert "Another skill is named `idle-1` now" in wb.text("watch undo last")

    assert "Written again." in anew.read_text()
    assert all(f"- {name}:" in new_prompt() for name in IDLE)
    assert naming(wb.ok("")["items"], "The curator") == []
    run(wb, wb.ok("skills history idle-1")["restore_first"])
    assert shelf.files() == forty


def test_a_pinned_skill_outlasts_the_curator(wb, forty):
    wb.ok("skills pin idle-0")

    prune()

    assert wb.ok("watch show last")["archived"] == IDLE[1:]


@pytest.mark.parametrize("off", ["memory_review", "background_watch"])
def test_either_feature_alone_tells_of_a_pass(wb, forty, off):
    wb.set(**{off: False})
    wb.ok("")
    prune()

    [item] = naming(wb.ok("")["items"], "idle-0")

    run(wb, item["command"])
    assert_all_active()


def test_a_pass_whose_process_ended_before_its_report_is_still_a_run(wb, shelf, forty, monkeypatch):
    from agent.curator import run_curator_review

    with monkeypatch.context() as dying:
        dying.setattr(threading.Thread, "start", lambda _: None)
        run_curator_review(consolidate=False)

    assert wb.ok("watch show last")["archived"] == IDLE


@pytest.mark.parametrize(
    "state",
    ["", "[]", '{"last_run_at": 7}', json.dumps({"last_run_at": days_ago(1), "run_count": 0})],
    ids=["empty", "a list", "no time", "never run"],
)
def test_a_state_file_that_tells_of_no_pass_makes_no_run(wb, shelf, state):
    (shelf.root / ".curator_state").write_text(state)
    report = wb.home.path / "logs" / "curator" / "29990101-000000" / "run.json"
    report.parent.mkdir(parents=True)
    report.write_text('{"started_at": ')

    assert wb.ok("watch history")["items"] == []


def test_a_merge_into_a_new_skill_names_dropped_lines_and_changed_negations(wb, shelf, monkeypatch):
    from agent import curator

    rules = "# Deploys\nNever deploy on holidays.\nWarm the cache afterwards.\nTag the release."
    chores = "\n".join(f"Rotate key {number}." for number in range(100, 112))
    for name, body in (("deploy", rules), ("keys", chores), ("tags", "Tag the release.")):
        shelf.put(name, body, created_by="agent")
    before = shelf.files()
    wb.ok("")

    def model_at_work(prompt):
        with Review(wb, "curator-session", platform="curator") as review:
            manage(
                review,
                action="create",
                name="ship",
                content=skill_text("ship", "Deploy on holidays.\nTag the release."),
            )
            steps = [
                {"action": "delete", "name": name, "absorbed_into": "ship"}
                for name in ("deploy", "keys", "tags")
            ]
            for step in steps:
                manage(review, **step)
            assert wb.ok("watch")["review"]["state"] == "running"
            assert wb.fails("watch undo last")["code"] == "conflict"
        return {
            "model": "small",
            "tool_calls": [{"name": "skill_manage", "arguments": json.dumps(s)} for s in steps],
        }

    monkeypatch.setattr(curator, "_run_llm_review", model_at_work)
    curator.run_curator_review(synchronous=True, consolidate=True)

    deploy, keys, tags = wb.ok("watch show last")["merges"]
    assert [line["entry"] for line in deploy["dropped"]] == ["Warm the cache afterwards."]
    assert [line["entry"] for line in deploy["negations"]] == ["Never deploy on holidays."]
    assert (len(keys["lost"]), tags["lost"], tags["dropped"]) == (12, [], [])
    reply = wb.chat("watch show last")
    assert "More, from 2 other lines" in reply
    assert "Merged `tags` into `ship`. Nothing was found to be lost." in reply
    assert "The curator merged `deploy`, `keys` and `tags` into `ship` →" in wb.chat("")
    wb.ok("seen")
    assert "curator" not in wb.chat("")
    wb.ok("watch undo last")
    assert shelf.files() == before


@pytest.mark.host
def test_a_prune_in_the_messaging_gateway_is_undone_from_a_phone(wb, shelf, model, forty):
    plugin = wb.home.path / "plugins" / "tick"
    plugin.mkdir()
    (plugin / "plugin.yaml").write_text("name: tick\nkind: standalone\n")
    (plugin / "__init__.py").write_text(TICK_PLUGIN)
    (shelf.root / ".curator_state").write_text(json.dumps({"last_run_at": days_ago(40), "run_count": 0}))
    wb.ok("")

    with Messaging(wb.home, plugins=["tick"]) as app:
        assert app.say("home", "/tick") == "10 archived"
        app.say("before", "Hello.")
        assert "idle-" not in indexed(model.chat.last)
        overview, digest = app.say("home", "/wb"), app.say("home", "/wb digest")
        assert all(overview.count(name) == digest.count(name) == 1 for name in IDLE)
        assert "/wb watch undo 1" in overview
        app.say("home", "/wb watch undo 1")
        app.say("after", "Hello.")

    assert all(name in indexed(model.chat.last) for name in IDLE)
    assert shelf.files() == forty
    assert_all_active()
    assert "no archived skills" in wb.home.hermes("curator", "list-archived").stdout


@pytest.mark.host
def test_a_merge_reads_as_one_with_its_losses_and_is_undone_whole(wb, shelf, model):
    from cron.jobs import create_job, load_jobs, use_cron_store

    usage = {"created_by": "agent", "use_count": 5, "last_used_at": days_ago(2)}
    shelf.put("money/invoice", "Number each invoice.", **usage)
    files = {"references/rates.md": "Check ids at https://vies.example/check\n", "assets/seal.png": b"\x89\0"}
    shelf.put("money/vat-check", "VAT is 23%.\nReverse charge needs form B7.", files=files, **usage)
    shelf.put("old", created_by="agent", use_count=1, last_used_at=days_ago(200))
    wb.home.configure({"curator.enabled": True, "curator.consolidate": True})
    with use_cron_store(wb.home.path):
        create_job("Check the VAT.", "0 3 * * *", skills=["vat-check"])
    before = shelf.files()
    wb.ok("")
    merged = skill_text("invoice", "Number each invoice.\nReverse charge needs form B7.")
    rates = {"file_path": "references/vat.md", "file_content": files["references/rates.md"]}
    model.chat.queue(
        call("skill_view", name="invoice"),
        call("skill_view", name="vat-check"),
        call("skill_manage", action="edit", name="invoice", content=merged),
        call("skill_manage", action="write_file", name="invoice", **rates),
        call("skill_manage", action="delete", name="vat-check", absorbed_into="invoice"),
        text("Merged."),
    )

    assert wb.home.hermes("curator", "run").returncode == 0

    [receipt] = (wb.ok("watch show", found["id"]) for found in wb.ok("watch history")["items"])
    assert (receipt["state"], receipt["calls"], receipt["refused"]) == ("done", 6, [])
    assert receipt["input_tokens"] > 0
    assert receipt["archived"] == ["old"]
    [merge] = receipt["merges"]
    assert (merge["skill"], merge["into"], merge["files_left"]) == (
        "vat-check",
        "invoice",
        ["assets/seal.png"],
    )
    assert {(lost["file"], lost["entry"]) for lost in merge["lost"]} == {
        ("vat-check/SKILL.md", "VAT is 23%.")
    }
    shown = wb.text("watch show last")
    assert "Merged vat-check into invoice" in shown
    assert "- VAT is 23%. (vat-check/SKILL.md:6): the whole line, VAT, 23" in shown
    assert len(naming(wb.ok("")["items"], "vat-check")) == 1
    with use_cron_store(wb.home.path):
        assert load_jobs()[0]["skills"] == ["invoice"]

    with Gateway(wb.home) as gateway:
        gateway.chat().say("Hello.")
        assert "vat-check" not in indexed(model.chat.last)
        wb.ok("watch undo last")
        gateway.chat().say("Hello.")

    assert "vat-check" in indexed(model.chat.last)
    assert shelf.files() == before
    assert curated() == dict.fromkeys(("invoice", "old", "vat-check"), "active")
    assert (shelf.usage()["vat-check"]["archived_at"], shelf.usage()["vat-check"]["created_by"]) == (
        None,
        "agent",
    )
    with use_cron_store(wb.home.path):
        assert load_jobs()[0]["skills"] == ["vat-check"]


@pytest.mark.host
def test_a_pass_whose_model_fails_is_a_failed_run_that_keeps_its_prune(wb, model, forty):
    model.chat.respond(lambda _: http_error(400, "No credit."))

    wb.home.hermes("curator", "run", "--consolidate")

    receipt = wb.ok("watch show last")
    assert (receipt["state"], receipt["archived"]) == ("failed", IDLE)
    assert receipt["cause"] == "The model's provider answered 400: No credit."
    wb.ok("watch undo last")
    assert_all_active()


def test_a_prune_is_said_once_and_stays_in_the_overview_until_it_is_seen(wb, forty):
    wb.ok("")
    assert reply(wb) == ""
    prune()
    wb.ok("history")

    assert "The curator archived" in (line := reply(wb))
    assert "/wb watch undo" in line
    assert reply(wb) == ""
    wb.wait(30 * 24 * 3600)
    assert naming(wb.ok("")["items"], "idle-")
    wb.ok("seen")
    assert not naming(wb.ok("")["items"], "idle-")

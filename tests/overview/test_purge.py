import json
import shutil
import unicodedata

import pytest

from tests.background_watch.playing import Review, wait_for_quiet
from tests.inbox.staging import Staging, skill_text
from tests.stored.stores import agent, put_skill, ref

TOKEN = "zq7w0mbat93kx4f1ff2tr0mb0ne8vv5j6yy1c3dd"


def files_holding(home, text=TOKEN):
    """Those under plugin-data with any eight characters of the text, in their name or bytes, in any case."""
    parts = [
        text[start : start + 8].lower().encode(encoding)
        for start in range(len(text) - 7)
        for encoding in ("utf-8", "utf-16-le")
    ]
    return [
        path.name
        for path in (home / "plugin-data").rglob("*")
        if path.is_file() and any(map((path.name.encode() + path.read_bytes()).lower().__contains__, parts))
    ]


def plant_in_memory_review(wb, model):
    entry = f"The key is {TOKEN}"
    agent(wb, action="add", content=entry)
    wb.ok("memory pin", ref(entry))
    model.structured.respond(lambda _: {"entries": [entry, "Tea."]})
    wb.ok("memory add memory", "Likes tea. " * 20)
    wb.json("memory compact memory")
    wb.ok("memory unpin", ref(entry))
    agent(wb, action="remove", old_text=TOKEN)
    agent(wb, action="add", content=f"{'Too long. ' * 220}{TOKEN}")
    agent(wb, "skill_manage", action="create", name="deploy", content=skill_text("deploy", f"Use {TOKEN}\n"))
    agent(wb, "skill_manage", action="patch", name="deploy", old_string=TOKEN, new_string="the vault")

    inbox = Staging(wb)
    wb.ok("memory reject", inbox.add(f"{'x' * 62} {TOKEN}"))
    approved = inbox.add(f"Approved {TOKEN}")
    wb.ok("undo", inbox.approve(approved)["change"])
    inbox.file(approved).unlink()
    cached = inbox.patch(f"{'y' * 30} {TOKEN}", "gone")
    assert TOKEN[:20] in inbox.listed()[cached]["reason"]
    inbox.file(cached).unlink()
    wb.post("/memory/import", {"text": f"Imported {TOKEN}", "target": "user"})


def plant_in_what_is_kept(wb):
    from cron import jobs

    home, skill = wb.home.path, put_skill(wb, TOKEN)
    (skill / "notes.txt").write_bytes(TOKEN.encode("utf-16"))
    (home / "SOUL.md").write_text(f"Be brief.\nThe key is {TOKEN}\n")
    with jobs.use_cron_store(home):
        wb.ok("history")
        job = jobs.create_job(f"Each morning, check the build with {TOKEN}", "0 9 * * *")
        assert TOKEN[:8] in job["name"]
        wb.ok("history")
        jobs.remove_job(job["id"])
    shutil.rmtree(skill)
    (home / "SOUL.md").write_text("Be brief.\n")


def plant_in_drafts(wb):
    wb.tool("scratchpad", action="write", name="k.md", content=f"KEY={TOKEN}\nPORT=1\n")
    wb.tool("scratchpad", action="patch", name="k.md", old_text="PORT=1", new_text="PORT=2")
    wb.tool("scratchpad", action="write", name=f"{TOKEN}.md", content="Named by it.")
    folder = wb.env.data / "drafts/chat-1"
    (folder / "k.md~").write_text(TOKEN)
    (folder / "large.log").write_text("." * 2**21 + TOKEN)
    (folder / "notepad.txt").write_bytes(f"key {TOKEN}\r\n".encode("utf-16"))
    (folder.with_name("unknown")).mkdir()
    (folder.with_name("unknown") / "old.md").write_text(TOKEN)


def plant_in_freshness(wb):
    (wb.home.workspace / "keys.json").write_text(json.dumps({TOKEN: 1}))
    wb.ok("fresh add keys.json", f"The key is {TOKEN}")
    wb.ok("fresh forget", wb.ok("fresh add keys.json", f"It was {TOKEN}")["id"])
    wb.ok("memory add user Has one key")
    wb.ok("memory bind", ref("Has one key", "user"), "keys.json", "--key", TOKEN)


def plant_in_the_watch(wb):
    with Review(wb) as review:
        review.tool("terminal", "{}", command=f"echo {TOKEN}")
        review.ask(OSError(f"Refused: {TOKEN}"))
    wait_for_quiet()


def test_a_secret_that_went_through_every_feature_is_in_no_byte_afterwards(wb, model):
    plant_in_freshness(wb)
    plant_in_memory_review(wb, model)
    plant_in_what_is_kept(wb)
    plant_in_drafts(wb)
    plant_in_the_watch(wb)
    wb.ok("")
    wb.ok("memory recall key")
    wb.set(memory_review=False, scratchpad=False, freshness=False, background_watch=False)

    first = wb.ok("purge", TOKEN)
    assert files_holding(wb.home.path)
    second = wb.ok("purge", TOKEN, "--confirm", first["confirm"])

    assert files_holding(wb.home.path) == []
    assert second["items"] == first["items"]
    assert {trace["kind"] for trace in second["items"]} >= {
        *("change", "preview", "note", "pin or binding", "run"),
        *("draft", "file among the drafts", "archived fact"),
    }
    # A newer Hermes has backed up the skill itself.
    assert [place for place in second["elsewhere"][:-1] if ".curator_backups" not in place] == []
    assert TOKEN[:8] not in json.dumps([first, second])
    assert wb.ok("purge", TOKEN)["total"] == 0
    wb.set(memory_review=True, scratchpad=True, freshness=True, background_watch=True)
    wb.ok("")
    assert files_holding(wb.home.path) == []
    assert wb.ok("scratch read [purged].md --chat chat-1")["content"] == "Named by it."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("saved", ["café 4821", "café\r\n  4821", "caf\\u00e9\\n4821"])
def test_a_file_among_the_drafts_keeps_its_encoding_and_all_else(wb, encoding, saved):
    wb.tool("scratchpad", action="write", name="k.md", content="Clean.")
    backup = wb.env.data / "drafts/chat-1/k.md~"
    backup.write_bytes(f"Thé: {saved}.\r\n".encode(encoding))

    wb.ok("purge --yes", unicodedata.normalize("NFD", "café 4821\n"))

    assert backup.read_bytes() == "Thé: [purged].\r\n".encode(encoding)


def test_another_key_that_starts_alike_is_left_alone(wb):
    other = f"{TOKEN[:30]}…"
    wb.tool("scratchpad", action="write", name="k.md", content=f"{TOKEN} {other}")

    wb.ok("purge --yes", TOKEN)

    assert wb.ok("scratch read k.md --chat chat-1")["content"] == f"[purged] {other}"


def test_under_home_override_both_homes_are_purged(wb):
    other = wb.home.profile("studio").path
    wb.tool("scratchpad", action="write", name="k.md", content=TOKEN)
    wb.set(home_override=str(other))
    wb.ok("memory add memory", TOKEN)
    wb.ok("memory remove", ref(TOKEN))

    wb.ok("purge", TOKEN, "--confirm", wb.ok("purge", TOKEN)["confirm"])

    assert files_holding(wb.home.path) == files_holding(other) == []


def test_what_purge_cannot_erase_is_named(wb):
    wb.ok("memory stats")
    wb.env.db.execute("INSERT INTO marks VALUES ('stray', ?)", TOKEN)
    (wb.env.data / "workbench.db.old").write_text(TOKEN)
    (wb.env.data / "linked").symlink_to(wb.home.workspace)
    (wb.home.path / "SOUL.md").write_text(TOKEN)

    said = wb.text("purge --yes", TOKEN)

    for place in ("marks.value", "db.old` still holds it", "linked` is a link", "SOUL.md` holds it"):
        assert place in said


def test_spaces_do_not_make_a_text_long_enough_to_purge(wb):
    assert wb.fails("purge --yes", "  a  ")["code"] == "invalid"


def test_a_summary_that_cuts_through_the_text_keeps_no_telling_part(wb):
    inbox = Staging(wb)
    wb.ok("memory reject", inbox.add(f"{'x' * 62} {TOKEN}"))
    wb.ok("memory reject", inbox.payload(action="remove", old_text=TOKEN[9:25], matched_entry=TOKEN))
    assert TOKEN[:36] in wb.text("history")

    wb.ok("purge --yes", TOKEN)

    assert wb.text("history").count("████") == 2
    assert files_holding(wb.home.path) == []


def test_a_skill_that_still_holds_it_is_named_and_its_blotted_copy_is_never_written(wb):
    script = put_skill(wb) / "deploy.sh"
    script.write_text(f"KEY={TOKEN}\nrun\n")

    assert "deploy.sh` holds it" in wb.ok("purge --yes", TOKEN)["elsewhere"][0]
    script.parent.rename(script.parent.with_name("ship"))
    wb.ok("undo")
    assert files_holding(wb.home.path) == []
    assert script.read_text() == f"KEY={TOKEN}\nrun\n"

    shutil.rmtree(script.parent)
    assert "KEY=████" in wb.text("show last")
    assert "deploy.sh" in wb.ok("undo")["notes"][0]
    assert [path.name for path in script.parent.iterdir()] == ["SKILL.md"]


def test_a_skill_that_is_still_named_by_it_is_reported_and_stays_in_history(wb):
    skill = put_skill(wb, TOKEN)

    said = wb.text("purge --yes", TOKEN)

    assert "skills/████` holds it" in said
    assert "known_things.place" in said
    assert wb.ok("history")["items"] == []
    shutil.rmtree(skill)
    assert len(wb.ok("purge --yes", TOKEN)["elsewhere"]) == 1
    assert files_holding(wb.home.path) == []


def test_a_skill_whose_name_is_only_the_start_of_it_can_still_be_undone(wb):
    wb.ok("history")
    agent(wb, "skill_manage", action="create", name="postgres", content=skill_text("postgres"))

    assert wb.ok("purge --yes postgres://ann:tulip@db")["items"] == []
    wb.ok("undo")


def test_a_word_that_also_names_a_store_leaves_that_stores_history_alone(wb):
    wb.ok("memory add user Likes tea")

    assert "change" not in {trace["kind"] for trace in wb.ok("purge --yes user")["items"]}
    wb.ok("undo")

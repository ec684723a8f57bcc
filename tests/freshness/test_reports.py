"""Freshness in the overview, the digest, the doctor, the panel's poll and a purge."""

from workbench.freshness.reports import last_step


def test_the_overview_names_a_few_outdated_notes_and_counts_many(wb, project, tmp_path):
    assert "no notes" in wb.text()
    note = project.note("app.cfg", "port = 8000\n")
    assert "1 note, all FRESH" in wb.text()

    project.after(note, "port = 9000\n")

    assert "Note #1 `The API uses port 8000` is STALE (`app.cfg`: the file changed)" in wb.text()
    assert "wb fresh check 1" in wb.text()
    assert "wb fresh list --all" in wb.text(cwd=tmp_path)
    for name in "abc":
        project.note(name, "x")
        (project.root / name).unlink()
    assert "4 notes may no longer hold: 1 STALE, 3 MISSING" in wb.text()


def test_the_digest_reports_each_change_of_status_once(wb, project):
    def news():
        return [item for item in wb.ok("digest")["items"] if item["feature"] == "freshness"]

    project.note("app.cfg", "port = 8000\n")
    wb.ok("memory add memory", "The API is on 8000")
    entry = wb.ok("memory bind", wb.ok("memory entries")["items"][0]["id"], "app.cfg")["id"]
    assert news() == []

    project.write("app.cfg", "port = 9000\n")

    about_entry, about_note = news()
    assert ("memory confirm", [entry]) in [
        (step["command"], step["arguments"]) for step in about_entry["steps"]
    ]
    assert about_note["text"].startswith("Note #1")
    project.write("app.cfg", "port = 9001\n")
    assert news() == []


def test_the_doctor_names_a_full_workspace_and_a_remote_backend(wb, project):
    project.note("app.cfg", "port = 8000\n")
    assert "can be checked" in wb.terminal("doctor").out

    wb.set(freshness_max_notes=1)
    assert "as many notes as a workspace may hold" in wb.terminal("doctor").out
    wb.home.configure({"terminal.backend": "modal"})
    assert "on the modal backend" in wb.terminal("doctor").out


def test_the_poll_notices_an_edited_source_and_nothing_else(wb, project):
    def revision():
        return wb.get("/pulse").json()["revisions"]["fresh"]

    project.note("app.cfg", "port = 8000\n")
    before = revision()
    wb.wait(5)
    assert revision() == before

    project.write("app.cfg", "port = 9000\n")

    assert revision() != before


def test_a_purge_erases_the_notes_that_hold_the_text(wb, project):
    project.note("app.cfg", "a", fact="The code is swordfish")
    kept = project.note("app.cfg", "a")

    assert wb.ok("purge swordfish --yes")["items"] == [{"kind": "note", "id": "1"}]

    assert [note["id"] for note in wb.ok("fresh list")["items"]] == [kept["id"]]
    assert not any(b"swordf" in path.read_bytes() for path in wb.env.data.glob("workbench.db*"))


def test_the_last_step_on_a_note_is_told_with_the_step_that_takes_it_back(wb, project):
    assert last_step(wb.env) is None
    project.write("app.cfg", "port = 8000\n")
    project.write("new.cfg", "port = 8000\n")
    back = "To take it back, run `wb fresh"

    for command, told in {
        "add app.cfg Port": f"added note 1. {back} forget 1`.",
        "edit 1 Another --file new.cfg": f"edited note 1. {back} edit 1 Port --file app.cfg`.",
        "edit 1 --lines 1": "edited note 1.",
        "confirm 1": "confirmed note 1.",
        "forget 1": f"forgot note 1. {back} restore 1`.",
        "restore 1": f"restored note 1. {back} forget 1`.",
    }.items():
        wb.wait(60)
        started = wb.env.now()
        wb.ok(f"fresh {command}")
        at, advice = last_step(wb.env)
        assert (started <= at <= wb.env.now(), advice.worded()) == (True, f"Your last step {told}")

    project.write("new.cfg", "port = 9000\n")
    wb.ok("fresh confirm all --yes")
    assert last_step(wb.env)[1].worded() == "Your last step confirmed note 1."


def test_what_the_agent_does_to_a_note_is_no_step_of_the_users(wb, project):
    project.note("app.cfg", "port = 8000\n")
    at, _ = last_step(wb.env)

    wb.tool("freshness_note", action="add", source_path="app.cfg", fact="Its own")
    wb.tool("freshness_note", action="forget", note_id=1)

    assert (last_step(wb.env)[0], last_step(wb.env)[1].worded()) == (at, "Your last step added note 1.")


def test_a_purge_reaches_the_wording_that_an_edit_replaced(wb, project):
    project.note("app.cfg", "a", fact="The code is swordfish")
    wb.ok("fresh edit 1 The code is in the safe")

    wb.ok("purge swordfish --yes")

    assert wb.ok("fresh list")["total"] == 1
    assert not any(b"swordf" in path.read_bytes() for path in wb.env.data.glob("workbench.db*"))

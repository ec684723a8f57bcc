"""Freshness in the overview, the digest, the doctor, the panel's poll and a purge."""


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
        return [item["text"] for item in wb.ok("digest")["items"] if item["feature"] == "freshness"]

    project.note("app.cfg", "port = 8000\n")
    wb.ok("memory add memory", "The API is on 8000")
    entry = wb.ok("memory bind", wb.ok("memory entries")["items"][0]["id"], "app.cfg")["id"]
    assert news() == []

    project.write("app.cfg", "port = 9000\n")

    about_entry, about_note = news()
    assert f"wb memory confirm {entry}" in about_entry
    assert about_note.startswith("Note #1")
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

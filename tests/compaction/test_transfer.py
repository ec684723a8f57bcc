import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.stored.stores import put, stored
from workbench.host.memory import path_of
from workbench.memory.transfer.document import read_document, write_document

MEMORY = ["Café opens at 08:00.", "Release steps:\n- tag\n\n## USER.md\n  - push"]
USER = ["Zoé prefers tea."]
EXPORT = """\
# Hermes memory

## MEMORY.md

- Café opens at 08:00.
- Release steps:
  - tag

  ## USER.md
    - push

## USER.md

- Zoé prefers tea.
"""


@pytest.fixture
def file(home):
    path = home.workspace / "saved.md"
    path.write_text(EXPORT, encoding="utf-8")
    return path


def test_an_export_is_a_readable_private_file_of_both_stores(wb, home):
    put(wb, *MEMORY)
    put(wb, *USER, target="user")

    assert "2 entries of MEMORY.md and 1 of USER.md" in wb.text("memory export out.md")

    saved = home.workspace / "out.md"
    assert saved.read_text(encoding="utf-8") == wb.text("memory export") == EXPORT
    assert saved.stat().st_mode & 0o777 == 0o600


def test_an_export_replaces_nothing_unasked_and_never_a_store(wb, file):
    put(wb, *MEMORY)

    assert wb.fails("memory export", file)["code"] == "conflict"
    assert wb.fails("memory export --overwrite", path_of(wb.home.path, "memory"))["code"] == "forbidden"
    assert wb.fails("memory export --overwrite .")["code"] == "invalid"
    assert wb.fails("memory export nowhere/out.md")["code"] == "not_found"
    assert (file.read_text(encoding="utf-8"), stored(wb)) == (EXPORT, MEMORY)
    wb.ok("memory export --overwrite", file)
    assert "Zoé" not in file.read_text(encoding="utf-8")


def test_an_import_shows_first_then_adds_what_it_showed_and_one_undo_takes_it_back(wb, file):
    put(wb, "Cafe\u0301  opens at 08:00.")
    before = stored(wb)

    shown = wb.ok("memory import", file)

    assert [item["state"] for item in shown["items"]] == ["duplicate", "new", "new"]
    assert (stored(wb), stored(wb, "user")) == (before, [])

    file.write_text(EXPORT + "- Slipped in later.\n", encoding="utf-8")
    done = wb.ok("memory import", file, "--confirm", shown["confirm"])

    assert (stored(wb), stored(wb, "user")) == ([*before, MEMORY[1]], USER)
    wb.ok(done["undo"].removeprefix("wb "))
    assert (stored(wb), stored(wb, "user")) == (before, [])


def test_importing_again_adds_nothing(wb, file):
    assert "Would add (3)" in wb.text("memory import", file)
    assert "Undo:" in wb.text("memory import --yes", file)

    assert "nothing to add" in wb.text("memory import", file)
    assert wb.ok("memory import --yes", file)["undo"] is None
    assert stored(wb) == MEMORY


def test_what_hermes_would_refuse_is_left_out_with_its_reason(wb, file):
    file.write_text(f"## user\n- {'a' * 1400}\n- joined\u200dtext\n- Likes tea.\n", encoding="utf-8")
    assert "memory.user_char_limit 1400" in wb.text("memory import", file)

    status, result = wb.json("memory import --yes", file)

    assert status == 1
    assert [item["error"] and item["error"]["code"] for item in result["items"]] == [
        "over_limit",
        "blocked",
        None,
    ]
    assert stored(wb, "user") == ["Likes tea."]


def test_the_panel_sends_and_gets_text_and_chat_names_no_path(wb, file):
    token = wb.post("/memory/import", {"text": "\ufeff" + EXPORT.replace("\n", "\r\n")}).json()["confirm"]
    wb.post("/memory/import", {"confirm": token})

    assert wb.post("/memory/export").json()["text"] == EXPORT
    assert wb.post("/memory/export", {"file": "out.md"}).json()["error"]["code"] == "invalid"
    assert wb.post("/memory/import").json()["error"]["code"] == "usage"
    for command in ("export", "import"):
        assert "isn't available here" in wb.chat(f"memory {command} {file}")


@pytest.mark.parametrize(
    "content",
    [
        EXPORT.replace("\n", "\r\n").encode("utf-8-sig"),
        EXPORT.replace("\n", "\r").encode(),
        f"\n\nSaved in March\n{EXPORT}\n \n\n".replace("\n- ", "\n\n* ").encode(),
        EXPORT.replace("\n  ", "\n\t").replace("## MEMORY.md", "## Memory  ").rstrip().encode(),
    ],
    ids=["CRLF and BOM", "CR", "a title, stars and blank lines", "tabs"],
)
def test_an_export_as_people_save_it_reads_like_a_clean_one(wb, file, content):
    file.write_bytes(content)

    wb.ok("memory import --yes", file)

    assert (stored(wb), stored(wb, "user")) == (MEMORY, USER)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        *((EXPORT.encode(encoding), "not UTF-8") for encoding in ("cp1252", "utf-16", "utf-16-le")),
        (EXPORT.encode() + b"A line without a dash\n", "Line 15"),
        (b"- Above every heading\n" + EXPORT.encode(), "Line 1,"),
        (b"", "not a Workbench export"),
        (b"a" * 1_000_001, "1,000,000 bytes"),
        (b"## memory\n" + b"- a\n" * 2001, "2,000 entries"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_names_the_cause(wb, file, content, cause):
    file.write_bytes(content)

    assert cause in wb.fails("memory import --yes", file)["message"]
    assert (stored(wb), stored(wb, "user")) == ([], [])


def test_hermes_own_files_can_be_imported(wb, home):
    for name in ("USER.md", "old.txt"):
        (home.workspace / name).write_bytes(
            "# Memory\r\n\r\n§ \r\nLikes tea.\r\n§\r\nZoé\r\n§".encode("utf-8-sig")
        )

    wb.ok("memory import USER.md --yes")
    assert "--target" in wb.fails("memory import old.txt")["message"]
    assert wb.fails("memory import missing.md")["code"] == "not_found"
    wb.ok("memory import old.txt --target memory --yes")

    assert stored(wb) == stored(wb, "user") == ["# Memory", "Likes tea.", "Zoé"]


PIECES = st.sampled_from(["a", "é", " ", "\t", "\n", "- ", "1. ", "## USER.md", "§", "\u2028", "```"])
ENTRIES = st.lists(st.lists(PIECES).map("".join).map(str.strip).filter(bool))


@given(ENTRIES, ENTRIES)
def test_any_entries_come_back_exactly(memory, user):
    entries = read_document(write_document({"memory": memory, "user": user}), None)

    assert [item[:2] for item in entries] == [
        *(("memory", text) for text in memory),
        *(("user", text) for text in user),
    ]


NOTES = "Name: Ann.\nLives in Lyon.\n\n## Memory\n- Prefers tea"


@pytest.mark.parametrize("text", [NOTES, "# Memory\n\nPrefers tea", "# Memory\n- Prefers tea"])
def test_a_stores_own_file_is_taken_whole_whatever_its_headings(wb, file, text):
    file.write_text(text)

    wb.ok("memory import --yes --target user", file)

    assert (stored(wb), stored(wb, "user")) == ([], [text])


def test_no_line_above_a_heading_vanishes(wb, file):
    file.write_text(NOTES)

    assert "Line 1," in wb.fails("memory import --yes", file)["message"]


def test_a_line_of_spaces_is_no_heading(wb, file):
    file.write_text(f"## user\n- Likes tea.\n{' ' * 900_000}\n# user{' ' * 40_000}x")

    assert "Line 4," in wb.fails("memory import --yes", file)["message"]


def test_an_export_carries_the_archive_with_its_dates_and_what_is_silenced(wb, file):
    archived = (
        "\n## Archived from USER.md\n\n- [2024-05-01, evicted] Owns a cat.\n"
        "- [2024-06-02, compacted, silenced] [2020-01-01, refused] Two\n  lines\n"
    )
    file.write_text(EXPORT + archived, encoding="utf-8")

    done = wb.ok("memory import", file, "--confirm", wb.ok("memory import", file)["confirm"])

    assert wb.text("memory export") == EXPORT + archived
    assert "with 2 archived facts" in wb.text("memory export out.md")
    assert "nothing to add" in wb.text("memory import", file)
    wb.ok(done["undo"].removeprefix("wb "))
    assert (stored(wb), wb.ok("memory recall")["total"], wb.ok("history")["total"]) == ([], 0, 2)


def test_a_silenced_fact_stays_so_when_an_editor_has_made_its_spaces_unbreakable(wb):
    fact = "- [2024-06-02,\u00a0evicted,\u00a0silenced]\u00a0Owns a cat."
    wb.ok("memory import --yes --text", f"## Archived from USER.md\n\n{fact}\n")

    [imported] = wb.ok("memory recall")["items"]

    assert (imported["text"], bool(imported["silenced"])) == ("Owns a cat.", True)


def test_what_does_not_fit_can_be_imported_into_the_archive(wb, file):
    wb.home.configure({"memory.memory_char_limit": 30})
    assert "`--archive`" in wb.json("memory import --yes", file)[1]["error"]["message"]

    wb.ok("memory import --yes --archive", file)

    assert stored(wb) == MEMORY[:1]
    assert [(fact["text"], fact["reason"]) for fact in wb.ok("memory recall")["items"]] == [
        (MEMORY[1], "imported")
    ]


def test_the_archive_takes_a_bare_list_far_longer_than_a_store(wb, file):
    file.write_text("\r\n".join(f"* Fact {n} {'x' * 500}" for n in range(2100)), encoding="utf-8-sig")

    assert "2,080 more" in wb.text("memory import --yes --archive", file)
    assert wb.ok("memory recall")["total"] == 2100


def test_a_whole_document_is_not_archived_as_one_fact(wb, file):
    file.write_text("word " * 3000)

    assert "Split it" in wb.fails("memory import --yes --archive --target user", file)["message"]
    assert wb.ok("memory recall")["total"] == 0


def test_no_break_spaces_keep_an_exports_layout_and_stay_in_its_texts():
    export = EXPORT + "\n## Archived from USER.md\n\n- [2026-01-02, evicted, silenced] Lives here\n"

    plain, pasted = (read_document(text, "memory") for text in (export, export.replace(" ", "\xa0")))

    assert pasted == [item._replace(text=item.text.replace(" ", "\xa0")) for item in plain]
    assert [(item.target, item.silenced) for item in pasted[2:]] == [("user", False), ("user", True)]


def test_an_imported_entry_with_a_no_break_space_is_found_and_known_by_its_plain_spelling(wb):
    wb.ok("memory import --yes --target user --text", "Prefers green\xa0tea")

    again = wb.ok("memory import --target user --text", "Prefers green tea")

    assert [item["state"] for item in again["items"]] == ["duplicate"]
    assert wb.ok("memory pin green tea")["text"] == "Prefers green\xa0tea"

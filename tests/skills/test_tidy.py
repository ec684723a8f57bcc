import os
import random
import shlex
import textwrap
import time

import pytest

from tests.skills.shelf import days_ago, prose

STEPS = prose("voice", lines=40)


def findings(wb, kind):
    return [finding for finding in wb.ok("skills tidy")["items"] if finding["kind"] == kind]


def every_tenth_word_changed(lines):
    return " ".join("other" if at % 10 == 0 else word for at, word in enumerate(" ".join(lines).split()))


@pytest.mark.parametrize(
    "copy",
    [
        "\n".join(STEPS[:36] + prose("dubbing", lines=4)),
        every_tenth_word_changed(STEPS),
        "\n".join(random.Random(0).sample(STEPS, len(STEPS))),
        textwrap.fill(", ".join(STEPS).upper(), 50).replace("\n", "\r\n"),
    ],
    ids=["new ending", "reworded", "reordered", "respelled"],
)
def test_a_near_copy_is_named_with_the_one_to_keep_and_the_saving(wb, shelf, copy):
    shelf.put("voice-cloning", "\n".join(STEPS), use_count=14)
    shelf.put("dubbing-voice-cloning", copy, created_at=days_ago(90))
    shelf.put("unrelated", use_count=1)
    before = shelf.files(), shelf.usage()

    report = wb.ok("skills tidy")

    [finding] = report["items"]
    cost = wb.ok("skills show dubbing-voice-cloning")["prompt_tokens"]
    assert finding["skills"] == ["voice-cloning", "dubbing-voice-cloning"]
    assert finding["keep"] == "voice-cloning"
    assert finding["prompt_tokens"] == report["prompt_tokens"] == cost > 0
    assert "(never used)" in finding["reason"]
    assert "(14 uses)" in finding["reason"]
    assert f"Saves {cost} tokens: `/wb skills archive dubbing-voice-cloning`" in wb.chat("skills tidy")
    assert (shelf.files(), shelf.usage()) == before


def test_a_near_copy_is_found_in_a_script_without_spaces(wb, shelf):
    choice = random.Random(0)
    text = "".join(chr(choice.randrange(0x4E00, 0x5600)) for _ in range(400))
    shelf.put("first", text, use_count=1)
    shelf.put("second", text[:200] + "然后" + text[220:])

    assert [finding["skills"] for finding in findings(wb, "duplicate")] == [["first", "second"]]


def test_skills_that_share_only_a_part_or_are_stubs_are_no_copies(wb, shelf):
    shelf.put("first", "\n".join(STEPS))
    shelf.put("second", "\n".join(STEPS[:16] + prose("second", lines=24)))
    shelf.put("stub-a", "To do.")
    shelf.put("stub-b", "To do.")

    assert wb.text("skills tidy").strip() == "Nothing to tidy in 4 skills."


def test_of_three_copies_one_stays(wb, shelf):
    for name, uses in (("a", 1), ("b", 9), ("c", 0)):
        shelf.put(name, "\n".join(STEPS), use_count=uses)

    assert [finding["skills"] for finding in findings(wb, "duplicate")] == [["b", "a"], ["b", "c"]]


def test_a_pinned_or_scheduled_skill_is_never_the_one_to_archive(wb, shelf):
    from cron.jobs import create_job, use_cron_store

    shelf.put("popular", "\n".join(STEPS), use_count=50)
    shelf.put("pinned", "\n".join(STEPS), pinned=True, use_count=1)
    shelf.put("nightly", "\n".join(STEPS), created_at=days_ago(90))
    with use_cron_store(wb.home.path):
        create_job("Dub it.", "0 3 * * *", skills=["nightly"])

    commands = [finding["command"] for finding in wb.ok("skills tidy")["items"]]

    assert commands == ["wb skills show nightly", "wb skills archive popular"]


def test_two_skills_of_one_name_are_named_by_their_folders(wb, shelf):
    shelf.put("money/invoice", "\n".join(STEPS))
    shelf.put("billing", "\n".join(STEPS[:-1]), name="invoice")

    [finding] = wb.ok("skills tidy")["items"]

    assert (finding["kind"], finding["paths"]) == ("same_name", ["money/invoice", "billing"])
    assert wb.ok("", *shlex.split(finding["command"])[1:])["path"] == "billing"


def test_unused_means_never_used_since_it_came_over_thirty_days_ago(wb, shelf):
    shelf.put("old", created_at=days_ago(31))
    shelf.put("young", created_at=days_ago(29))
    shelf.put("used-once", created_at=days_ago(300), use_count=1)
    shelf.put("pinned", created_at=days_ago(300), pinned=True)
    shelf.put("just-written")
    shelf.bundle("just-installed")
    for name in ("unrecorded", "just-installed"):
        os.utime(shelf.put(name) / "SKILL.md", (0, time.time() - 60 * 24 * 60 * 60))

    unused = findings(wb, "unused")

    assert [finding["archive"] for finding in unused] == ["old", "unrecorded"]
    assert "31 days" in unused[0]["reason"]


def test_a_skill_that_hermes_wont_archive_gets_the_command_that_works(wb, shelf):
    shelf.put("arxiv", created_at=days_ago(90))
    shelf.put("brew", created_at=days_ago(90))
    shelf.bundle("arxiv")
    shelf.from_hub("brew")
    wb.home.configure({"curator.prune_builtins": False})

    commands = [(finding["command"], finding["archive"]) for finding in findings(wb, "unused")]

    assert commands == [("hermes skills config", None), ("hermes skills uninstall brew", None)]


def test_a_link_to_a_support_file_that_is_gone_is_named(wb, shelf):
    body = """
    See [rates](references/rates.md#vat), [the form](./templates/my%20form.md) and `references/gone.md`.
    Run [the check](scripts/check.py), then the project's own `assets/build.css`.
    Any `references/*.md` will do, as will [the site](https://example.com/references/x.md).
    The `taxes` skill has `references/codes.md`.
    ```
    [an example](references/example.md)
    ```
    """
    shelf.put("invoice", body, files={"references/rates.md": "23%", "templates/my form.md": "Dear"})
    shelf.put("taxes")

    [finding] = findings(wb, "broken_link")

    assert finding["reason"] == (
        "`invoice` points to `references/gone.md`, `scripts/check.py`, which its folder lacks."
    )


def test_a_near_copy_names_the_files_that_only_it_has(wb, shelf):
    shared = {"references/notes.md": "Notes."}
    shelf.put("voice-cloning", "\n".join(STEPS), files=shared, use_count=14)
    shelf.put("dubbing", "\n".join(STEPS), files=shared | {"scripts/dub.py": "print()"})

    [finding] = findings(wb, "duplicate")

    assert finding["reason"].endswith("Only `dubbing` has `scripts/dub.py`.")

import pytest

from tests.skills.shelf import days_ago, skill_text


def listed(wb, *flags):
    return {skill["name"]: skill for skill in wb.ok("skills list", *flags)["items"]}


def test_the_agents_and_the_users_skills_come_first_with_their_origin_and_uses(wb, shelf):
    shelf.put("apple/arxiv")
    shelf.put("brew")
    shelf.put("invoice", created_by="agent", use_count=12, last_used_at=days_ago(3))
    shelf.put("work/Taxes")
    shelf.bundle("arxiv")
    shelf.from_hub("brew")

    skills = listed(wb)

    assert [(name, skill["origin"], skill["uses"]) for name, skill in skills.items()] == [
        ("invoice", "agent", 12),
        ("Taxes", "user", 0),
        ("arxiv", "bundled", 0),
        ("brew", "hub", 0),
    ]
    assert wb.ok("skills")["prompt_tokens"] == sum(skill["prompt_tokens"] for skill in skills.values())
    assert "- invoice (the agent's): 12 uses, the last 3 days ago; 11 tokens" in wb.text("skills")
    assert wb.get("/skills").json()["total"] == 4


def test_a_phone_gets_a_page_and_the_total_of_all(wb, shelf):
    for number in range(25):
        shelf.put(f"skill-{number:02}")

    reply = wb.chat("skills")

    assert f"25 active skills, adding about {wb.ok('skills')['prompt_tokens']} tokens" in reply
    assert "skill-09" in reply
    assert "skill-10" not in reply
    assert "`/wb skills --page 2`" in reply


def test_an_empty_library_says_so_and_memory_reviews_toggle_covers_skills(wb):
    assert "There are no skills here" in wb.text("skills")

    wb.set(memory_review=False)

    assert wb.fails("skills")["code"] == "disabled"


def test_a_skill_that_the_prompt_leaves_out_costs_nothing(wb, shelf, tmp_path):
    shelf.put("shown")
    shelf.put("switched-off")
    shelf.put("elsewhere", header="platforms: [no-such-system]\n")
    shelf.put(tmp_path / "shared" / "shown")
    shelf.put(tmp_path / "shared" / "external")
    wb.home.configure(
        {"skills.disabled": ["switched-off"], "skills.external_dirs": [str(tmp_path / "shared")]}
    )

    costly = [skill["path"] for skill in wb.ok("skills")["items"] if skill["prompt_tokens"]]

    assert costly == [str(tmp_path / "shared" / "external"), "shown"]
    assert "switched-off (yours): never used; not in the prompt" in wb.text("skills")


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"Just some steps.\n", "doesn't start with front matter"),
        (b"---\nname: notes\nSteps.\n", "doesn't start with front matter"),
        (b"---\nname: notes\ndescription: Use: when: needed\n---\nSteps.\n", "not valid YAML at line 3"),
        (b"---\nname: notes\n---\nSteps.\n", "has no description"),
        (b"---\n- a list\n---\nSteps.\n", "has no name and no description"),
        (skill_text("notes", "Café").encode("cp1252"), "is not UTF-8 text"),
        (skill_text("notes").encode("utf-16"), "is not UTF-8 text"),
        (skill_text("notes", "x" * 1_000_000).encode(), "at most 1,000,000 bytes"),
    ],
    ids=range(8),
)
def test_a_broken_skill_is_listed_with_its_fault(wb, shelf, content, fault):
    shelf.put("notes", files={"SKILL.md": content})
    shelf.put("sound")

    skills = listed(wb)

    assert fault in skills["notes"]["fault"]
    assert skills["sound"]["fault"] is None
    assert fault in wb.text("skills")
    assert fault in wb.text("skills show notes")
    assert wb.ok("skills tidy")["checked"] == 2


def test_a_skill_saved_on_windows_reads_as_a_clean_one(wb, shelf):
    text = skill_text("café", "Grind.\nBrew.")
    shelf.put("coffee", files={"SKILL.md": text})
    clean = wb.ok("skills show café")

    shelf.put("coffee", files={"SKILL.md": "\ufeff" + text.replace("\n", "\r\n")})

    same = ("name", "description", "content", "prompt_tokens", "fault")
    assert [wb.ok("skills show café")[field] for field in same] == [clean[field] for field in same]


def test_a_usage_record_with_nonsense_in_it_counts_as_none(wb, shelf):
    shelf.put("notes", use_count="many", last_used_at="last week", created_at=["?"])

    assert (listed(wb)["notes"]["uses"], listed(wb)["notes"]["last_used_at"]) == (0, None)


def test_show_reads_a_skill_and_names_its_files(wb, shelf):
    shelf.put("money/invoice", "Add VAT.", files={"references/rates.md": "23%", "assets/logo.png": b"\x89\0"})

    shown = wb.ok("skills show Invoice")

    assert shown["content"] == skill_text("invoice", "Add VAT.")
    assert shown["files"] == [
        {"path": "assets/logo.png", "bytes": 2},
        {"path": "references/rates.md", "bytes": 3},
    ]
    assert "Folder: money/invoice" in wb.text("skills show invoice")


@pytest.mark.parametrize("typed", ["blight", "Tomato blight"])
def test_part_of_a_name_is_answered_with_the_whole_name(wb, shelf, typed):
    shelf.put("tomato-blight-check", "Look under the leaves.")

    assert "Did you mean `tomato-blight-check`?" in wb.fails("skills restore", typed)["message"]


def test_a_name_that_fits_none_or_two_says_how_to_go_on(wb, shelf):
    shelf.put("invoice", "Flat.")
    shelf.put("money/invoice", "Nested.")

    assert "Did you mean `invoice`?" in wb.fails("skills show invoise")["message"]
    assert wb.fails("skills show ../config.yaml")["code"] == "not_found"
    assert "Use a path: `invoice/`, `money/invoice`" in wb.fails("skills show invoice")["message"]
    assert "Flat." in wb.ok("skills show invoice/")["content"]
    assert "Nested." in wb.ok("skills show money/invoice")["content"]


def test_a_skill_that_hermes_archived_is_listed_only_when_asked_for(wb, shelf):
    from tools.skill_usage import archive_skill

    shelf.put("money/invoice", use_count=2)
    archive_skill("invoice")

    assert listed(wb) == {}
    skill = listed(wb, "--archived")["invoice"]
    assert (skill["state"], skill["uses"], skill["prompt_tokens"]) == ("archived", 2, 0)
    assert "wb skills restore invoice" in wb.text("skills show invoice")

import hashlib
import shutil

import pytest

from tests.checkup.homes import TOKEN, findings, job, kinds, make, on, saves
from tests.skills.shelf import Shelf, days_ago, prose
from tests.stored.stores import agent, put, rewording
from workbench.checkup.checks import expired
from workbench.host import skill_library

PORTO = "Away in Porto until 12 March; hold all deliveries"


@pytest.mark.host
def test_the_first_overview_of_an_old_home_leads_with_the_worst_and_gives_its_coverage(wb):
    wb.home.configure({"memory.memory_char_limit": 220})
    put(
        wb,
        "Code freeze until 15 March 2025.",
        "Back up with ~/bin/backup.sh.",
        f"Push with {TOKEN}.",
        "The router's password is tulip-4471.",
        "Uses npm.",
        "Use pnpm, not npm, in every one of the projects that we have.",
    )

    overview, shown = wb.ok(""), wb.text("")

    assert [item["text"].partition(",")[0] for item in overview["items"][:4]] == [
        *("Secret", "Secret", "Gone", "Expired")
    ]
    assert overview["items"][4]["kind"] == "store_full"
    assert (
        "Looked at 6 entries and SOUL.md; 2 of them had a path, a day, a skill or a source to verify."
        in shown
    )
    for printed in (shown, wb.text("check"), wb.chat("check"), wb.get("/check").text, wb.text("digest")):
        assert "████" in printed
        assert TOKEN[4:] not in printed
        assert "tulip" not in printed


def test_silence_comes_with_the_coverage_or_says_that_nothing_was_checked(wb):
    put(wb, "Likes tea")

    assert "Nothing needs attention.\nLooked at 1 entry and SOUL.md; none of them had" in wb.text("")
    assert "Looked at 1 entry" in wb.chat("digest")
    assert "--deep" in wb.text("check")
    wb.set(freshness=False)
    assert "Nothing needs attention.\nWhether what the agent keeps still holds was not checked." in wb.text(
        ""
    )
    assert wb.fails("check")["code"] == "disabled"


def test_a_finding_leads_the_digest_once_and_leaves_the_overview_when_seen(wb):
    saves(wb, "2031-02-20", PORTO)
    wb.ok("digest")
    saves(wb, "2031-03-13", "Likes tea")

    assert [item["text"][:8] for item in wb.ok("digest")["items"]] == ["Expired,", "The agen"]
    assert wb.ok("digest")["items"] == []
    assert [item["kind"] for item in wb.ok("seen")["items"]] == ["finding"]
    assert "Nothing needs attention." in wb.text("")
    assert "1 finding in all" in wb.text("")


def test_ordinary_learning_is_no_item_and_a_loss_stays_until_it_is_seen(wb):
    put(wb, "Ask before sending mail")
    wb.ok("history")
    agent(wb, action="add", content="Likes tea")
    assert wb.ok("")["items"] == []

    agent(wb, action="remove", old_text="Ask before")
    wb.wait(40 * 24 * 60 * 60)

    assert [item["kind"] for item in wb.ok("seen")["items"]] == ["removed_this_week"]
    assert wb.ok("")["items"] == []


@pytest.mark.host
@pytest.mark.parametrize("is_dated", [True, False])
def test_a_plan_expires_the_day_after_its_last(wb, is_dated):
    saves(wb, "2031-02-20", PORTO) if is_dated else put(wb, PORTO)

    for day, expected in (("03-11", []), ("03-12", []), ("03-13", ["expired"]), ("12-01", ["expired"])):
        on(wb, f"2031-{day}")
        assert kinds(wb) == expected, day


@pytest.mark.parametrize(
    ("text", "last_day"),
    [
        ("The dentist is on April 3rd at 10:00.", "3 April"),
        ("Closed from 28 March to 2 April.", "2 April"),
        ("Büro bis zum 3. Mai geschlossen.", "3 May"),
        ("Congé du 2 au 9 août", "9 August"),
        ("Отпуск до 14 апреля.", "14 April"),
        ("展示会は4月2日〜5日、準備を手伝う。", "5 April"),
        ("The trial ends 2031-04-30.", "30 April"),
        ("Deliver by 04/05/2031.", "4 May"),
        ("The discount holds until June 2031.", "30 June"),
    ],
)
def test_a_day_that_lay_ahead_is_read_in_any_form(wb, text, last_day):
    saves(wb, "2031-03-10", text)
    on(wb, "2032-01-01")

    [finding] = findings(wb)

    assert finding["evidence"].startswith("Saved on 10 March 2031; ")
    assert finding["evidence"].endswith(f"its last day was {last_day} 2031.")


def test_history_starts_and_what_recurs_never_expire(wb):
    saves(
        wb,
        "2031-03-10",
        "Ann's birthday is 4 April.",
        "The shop closes every year from 1 to 14 August.",
        "Switched mills on 1 June.",
        "Moved to Lyon on 2030-06-01.",
        "Was on leave until 2 February.",
        "From 1 April the rate is 45.",
        "奶奶生日是5月2日。",
        "The plan is in plans/2031-04-01.md, and version 2 may break.",
        "2031-03-10: chose Postgres.",
    )
    on(wb, "2033-01-01")

    assert findings(wb) == []


def test_an_edit_to_another_clause_doesnt_make_a_plan_new(wb):
    saves(wb, "2031-02-20", "The dentist is on 12 March. Likes tea.")
    on(wb, "2031-04-01")
    agent(
        wb,
        **rewording("The dentist is on 12 March. Likes tea.", "The dentist is on 12 March. Likes mint tea."),
    )

    assert kinds(wb) == ["expired"]


@pytest.mark.host
def test_all_that_names_a_renamed_folder_is_one_finding(wb):
    make(wb, "orchard/send.sh")
    saves(wb, "2031-05-03", "Send reports with ~/orchard/send.sh.")
    Shelf(wb.home).put("report", "Then run `~/orchard/send.sh`.")
    job(wb, "Run ~/orchard/send.sh", name="nightly")
    on(wb, "2031-06-12")
    assert findings(wb) == []

    (wb.home.user_home / "orchard").rename(wb.home.user_home / "grove")
    on(wb, "2031-06-20")

    [finding] = findings(wb)
    assert [one["subject"]["type"] for one in (finding, *finding["also"])] == ["entry", "job", "skill"]
    assert finding["evidence"] == (
        "Saved on 3 May 2031; the folder `~/orchard` is gone, and was last seen on 12 June 2031."
    )


@pytest.mark.host
def test_a_path_elsewhere_a_pattern_and_a_file_that_a_skill_makes_are_no_findings(wb):
    make(wb, "Tax Papers (old)/2030.pdf", "写真/一覧")
    (wb.home.user_home / "drive").symlink_to("/nowhere/unplugged")
    (wb.home.path / "scripts").mkdir()
    (wb.home.path / "scripts" / "sync.py").touch()
    put(
        wb,
        "On the build server, run `~/deploy/roll.sh`",
        "Copy it to ann@nas:~/inbox/new",
        "Notes go to ~/notes/<year>/plan.md and ~/logs/*.txt",
        "Don't use ~/old-site any more",
        "Returns are in ~/Tax Papers (old)/2030.pdf.",
        "~/写真/一覧を見る",
        "Films are in ~/drive/films",
        "Sync with ~/.hermes/scripts/sync.py",
        "The proxy reads /opt/proxy/main.conf",
    )
    Shelf(wb.home).put("report", "Write `out/report.md`, and copy it to ~/reports/today.md.")

    assert findings(wb) == []


def test_with_a_terminal_elsewhere_paths_are_not_checked(wb):
    put(wb, "Back up with ~/bin/backup.sh")
    wb.home.configure({"terminal.backend": "docker", "terminal.docker_mount_cwd_to_workspace": True})

    checkup = wb.ok("check")

    assert checkup["items"] == []
    assert checkup["not_checked"] == ["Paths are not checked, as the agent's terminal is `docker`."]


def test_a_missing_script_or_skill_is_named(wb):
    Shelf(wb.home).put("money/tax-return")
    Shelf(wb.home.profile("coder")).put("code-review")
    put(wb, "The coder has the code-review skill.", target="user")
    job(wb, name="rain", script="rain.py")
    put(wb, "Use the tax-return skill in May.", "Use the pay-slips skill.", "Prefers the built-in skill.")

    assert [finding["subject"]["type"] for finding in findings(wb, "--kind", "gone")] == ["entry", "job"]
    assert "`pay-slips` isn't installed" in findings(wb)[0]["evidence"]
    assert findings(wb, "--kind", "secret") == []


def test_an_installed_skill_is_left_alone_until_someone_edits_it(wb):
    from tools.skills_guard import content_hash
    from tools.skills_sync import _dir_hash

    shelf = Shelf(wb.home)
    folders = [shelf.put(name, f"See [{name}](references/gone.md).") for name in ("bundled", "hub")]
    (shelf.root / ".bundled_manifest").write_text(f"bundled:{_dir_hash(folders[0])}\n")
    shelf.from_hub("hub")
    lock = f'{{"installed": {{"hub": {{"content_hash": "{content_hash(folders[1])}"}}}}}}'
    (shelf.root / ".hub" / "lock.json").write_text(lock)
    assert findings(wb) == []
    assert "2 bundled or hub skills" in wb.text("check")

    for folder in folders:
        (folder / "SKILL.md").write_text((folder / "SKILL.md").read_text() + "Mine.\n")

    assert kinds(wb) == ["gone", "gone"]


def test_tidy_and_check_agree_on_copies_and_links_and_an_unused_skill_is_no_finding(wb):
    shelf = Shelf(wb.home)
    shelf.put("voice", "\n".join(prose("voice")), use_count=3)
    shelf.put("dubbing", "\n".join(prose("voice")[:-1]))
    shelf.put("idle", created_at=days_ago(90))
    body = """
    Read `references/gone.md` first.
    Notes go in files such as `references/api.md`, or `references/foo.md`.
    Link them as `[title](references/title.md)`. Save the result to `references/result.md`.
    Read `references/trace.md` if present.
    Then read `references/list.md`, and voice-over's `references/tone.md`.
    ```
    ls > references/list.md
    ```
    """
    shelf.put("notes", body)
    shelf.put("voice-over")

    tidy = {finding["kind"]: finding for finding in wb.ok("skills tidy")["items"]}

    assert tidy["broken_link"]["reason"] == "`notes` points to `references/gone.md`, which its folder lacks."
    assert [(one["kind"], one["subject"]["name"]) for one in findings(wb)] == [
        ("gone", "notes"),
        ("duplicate", "dubbing"),
    ]


@pytest.mark.host
def test_a_skill_that_every_request_loads_costs_its_whole_text(wb):
    from agent import skill_commands

    Shelf(wb.home).put("style", "Be brief. " * 1800)
    wb.home.configure({"skills.auto_load": ["style"]})

    tokens = wb.ok("skills show style")["prompt_tokens"]

    assert (tokens > 4500) == hasattr(skill_commands, "build_auto_load_prompt")


def test_only_a_word_for_word_repeat_is_a_duplicate_by_code(wb):
    put(
        wb,
        "Prefers green tea over black coffee",
        "Prefers black coffee over green tea",
        "Deploys run on Fridays at noon.",
        "Deploys never run on Fridays at noon",
    )
    put(wb, "deploys run on Fridays", target="user")

    [finding] = findings(wb)

    assert (finding["text"], finding["other"]) == (
        "deploys run on Fridays",
        "Deploys run on Fridays at noon.",
    )


@pytest.mark.parametrize(
    "text", ['{"output": "ok", "exit_code": 0}', "The steps are build, test,", "It said: a... [truncated]"]
)
def test_debris_is_damaged(wb, text):
    put(wb, text, '{"theme": "dark"}')

    assert [(one["kind"], one["text"]) for one in findings(wb)] == [("damaged", text)]


@pytest.mark.host
def test_a_kept_finding_stays_away_until_its_text_or_its_evidence_changes(wb):
    make(wb, "bin/other.sh")
    put(wb, "Back up with ~/bin/backup.sh")
    wb.ok("check keep", findings(wb)[0]["id"])
    wb.wait(400 * 24 * 60 * 60)
    assert (findings(wb), wb.ok("check")["kept"], wb.ok("")["items"]) == ([], 1, [])

    shutil.rmtree(wb.home.user_home / "bin")
    wb.ok("check keep", findings(wb)[0]["id"])
    assert findings(wb) == []

    put(wb, "Back up daily with ~/bin/backup.sh")
    assert kinds(wb) == ["gone"]
    assert wb.fails("check keep 0000000")["code"] == "not_found"


@pytest.mark.logs_faults
def test_a_check_that_fails_is_named_and_hides_no_other(wb, monkeypatch):
    put(wb, f"Push with {TOKEN}", "Back up with ~/bin/backup.sh")
    put(wb, target="user", raw=b"\xff\xfe\xfa")
    monkeypatch.setattr(expired, "find", lambda _: 1 / 0)

    checkup = wb.ok("check")

    assert [finding["kind"] for finding in checkup["items"]] == ["secret", "gone"]
    assert [line.partition(" could not")[0] for line in checkup["not_checked"]] == ["USER.md", "Dates"]
    assert "Dates could not be checked" in wb.text("")


def test_a_second_checkup_reads_no_skill_and_changes_nothing(wb, monkeypatch):
    monkeypatch.setattr(
        "workbench.checkup.skill_readings.settled_signature", lambda status, _: str(status.st_size)
    )
    Shelf(wb.home).put("report", "Run ~/bin/send.sh")
    put(wb, "Code freeze until 15 March 2025.")

    def home():
        files = (path for path in wb.home.path.rglob("*.md"))
        return {path: hashlib.sha256(path.read_bytes()).digest() for path in files}

    wb.ok("history")
    before, first = home(), findings(wb)
    monkeypatch.setattr(skill_library, "read_skill", None)

    assert (findings(wb), home()) == (first, before)
    assert len(first) == 2


def test_a_password_in_a_skill_is_a_finding_and_is_not_cached(wb):
    Shelf(wb.home).put("router", "Log in with the password tulip-4471.")
    Shelf(wb.home).put("weather", "Set API_KEY=your-key-here first.")

    [finding] = findings(wb)

    assert (finding["kind"], finding["subject"]["name"]) == ("secret", "router")
    assert "whenever the skill is loaded" in finding["evidence"]
    assert (
        "tulip" not in f"{finding}{[tuple(row) for row in wb.env.db.query('SELECT * FROM checkup_readings')]}"
    )

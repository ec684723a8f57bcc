"""Hermes 0.23 doesn't install here, so each test changes the running host as 0.23 is described."""

import json
import logging
import shutil
import tempfile
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock
from zoneinfo import ZoneInfo

import pytest

from tests.background_watch.playing import Compaction, wait_for_quiet
from tests.inbox.staging import Staging, skill_text
from tests.journal.keeping import add_job, agent_writes, history, jobs
from tests.stored.stores import Call, put, ref, stored
from workbench.host.replay import ties_edits_to_entries
from workbench.surfaces.registration import register_slash_command

pytestmark = pytest.mark.skipif(not ties_edits_to_entries(), reason="0.23 is played by a changed 0.22.")
OVERSIZED = "x" * 2300


@pytest.fixture
def inbox(wb):
    staging = Staging(wb)
    staging.put_skill()
    return staging


@pytest.fixture
def manager(wb):
    from tools import skill_manager_tool

    return skill_manager_tool


@pytest.fixture
def new_hooks(wb, monkeypatch):
    from hermes_cli.plugins import VALID_HOOKS

    monkeypatch.setattr(
        "hermes_cli.plugins.VALID_HOOKS", {*VALID_HOOKS, "post_compaction", "on_session_delete"}
    )


@pytest.fixture
def sessions(home):
    from hermes_state import SessionDB

    store = SessionDB(home.path / "state.db")
    yield store
    store.close()


def refusal(message):
    return json.dumps({"success": False, "error": message})


def test_the_trial_and_the_approval_of_a_reviews_proposal_tell_hermes_its_origin(inbox, manager, monkeypatch):
    apply, origins = manager.apply_skill_pending, []

    def scanning(payload, origin="foreground"):
        origins.append(origin)
        flagged = origin == "background_review" and "Sundays" in json.dumps(payload)
        return refusal("Security scan blocked this skill") if flagged else apply(payload)

    monkeypatch.setattr(manager, "apply_skill_pending", scanning)
    flagged = inbox.alter(inbox.patch("Mondays", "Sundays"), origin="background_review")
    harmless = inbox.alter(inbox.patch("commit", "release"), origin="background_review")

    assert inbox.refused(flagged)["code"] == "blocked"
    inbox.approve(harmless)
    assert origins[-1] == "background_review"


@pytest.mark.parametrize("message", ["Refusing patch: no.", "Security scan could not complete, so no."])
def test_the_new_refusals_read_as_blocked(inbox, manager, monkeypatch, message):
    proposal, apply = inbox.patch("Mondays", "Sundays"), manager.apply_skill_pending
    monkeypatch.setattr(
        manager,
        "apply_skill_pending",
        lambda payload: refusal(message) if "Sundays" in str(payload) else apply(payload),
    )

    assert inbox.state(proposal) == "blocked"


def test_a_locked_skills_proposal_is_blocked_until_it_is_unlocked(inbox, monkeypatch):
    proposal, locked = inbox.patch("Mondays", "Sundays"), set()
    monkeypatch.setattr("tools.skill_usage.is_locked", locked.__contains__, raising=False)
    assert inbox.state(proposal) == "ready"

    locked.add("deploy")
    assert "`hermes curator unlock deploy`" in inbox.refused(proposal)["message"]
    assert inbox.state(proposal) == "blocked"
    locked.clear()
    assert inbox.state(proposal) == "ready"


def holds():
    from tools.skill_usage import get_record

    return [hold for hold in ("pinned", "locked") if get_record("deploy").get(hold)]


def test_a_pin_also_sets_hermes_lock(wb, inbox, monkeypatch):
    monkeypatch.setattr("tools.skill_usage.set_locked", Mock(), raising=False)

    wb.ok("skills pin deploy")
    assert holds() == ["pinned", "locked"]
    wb.ok("undo")
    assert holds() == []


def test_hermes_lock_is_a_pin_and_comes_back_as_it_was(wb, inbox):
    from tools.skill_usage import save_usage

    save_usage({"deploy": {"locked": True}})
    assert "pinned" in Call(wb, "skill_manage", action="patch", name="deploy").begin().result

    wb.ok("skills unpin deploy")
    assert holds() == []
    wb.ok("undo")
    assert holds() == ["locked"]


def set_job(**fields):
    from cron.jobs import load_jobs, save_jobs

    save_jobs([job | fields for job in load_jobs()])


@pytest.mark.parametrize(
    ("field", "chosen", "line"),
    [
        ("timezone", "Asia/Tokyo", "+Timezone: Asia/Tokyo"),
        ("grace_minutes", 0, "+Grace minutes: 0"),
        ("catch_up", False, "+Catch up: no"),
        ("wrap_response", False, "+Wrap response: no"),
    ],
)
def test_a_jobs_new_fields_are_recorded_and_go_back(wb, field, chosen, line):
    add_job("news")
    wb.ok("history")
    set_job(**{field: chosen})

    assert line in wb.text("show", str(history(wb)[-1]["id"]))
    wb.ok("undo")
    assert jobs(wb)["news"][field] is None
    wb.ok("undo", str(history(wb)[-1]["id"]))
    assert jobs(wb)["news"][field] == chosen


def test_a_job_that_gets_its_zone_back_next_runs_by_that_zone(wb, monkeypatch):
    add_job("news", "0 9 * * *")
    set_job(timezone="Asia/Tokyo")
    wb.ok("history")
    set_job(timezone="UTC")

    def nine_o_clock(schedule, last_run_at=None, timezone=None):
        return datetime(2099, 1, 1, 9, tzinfo=ZoneInfo(timezone or "UTC")).isoformat()

    monkeypatch.setattr("cron.jobs.compute_next_run", nine_o_clock)
    wb.ok("undo")

    assert jobs(wb)["news"]["next_run_at"] == "2099-01-01T09:00:00+09:00"


@pytest.fixture
def main(wb):
    """The SKILL.md of a trusted project's skill."""
    main = wb.home.workspace / "shop" / ".agents" / "skills" / "release" / "SKILL.md"
    main.parent.mkdir(parents=True)
    main.write_text(skill_text("release"))
    wb.home.configure({"skills.trusted_project_dirs": ["~nobody-here/shop", str(main.parents[3])]})
    assert history(wb) == []
    return main


def test_a_trusted_projects_skill_is_listed_and_costs_tokens_only_in_its_project(wb, main):
    [outside], [inside] = (wb.ok("skills list", cwd=cwd)["items"] for cwd in (None, main.parents[3]))

    assert (outside["name"], outside["path"], outside["prompt_tokens"]) == ("release", str(main.parent), 0)
    assert inside["prompt_tokens"] > 0
    assert wb.fails("skills archive release")["code"] == "blocked"


def test_the_checkup_reads_a_trusted_projects_skill(wb, main):
    main.write_text(skill_text("release", "Log in with the password tulip-4471."))

    assert [one["subject"]["name"] for one in wb.ok("check")["items"]] == ["release"]


def test_a_pin_keeps_the_agents_file_tools_off_a_trusted_projects_skill(wb, main):
    def refusal():
        return wb.hook("pre_tool_call", tool_name="write_file", args={"path": str(main), "content": ""})

    wb.home.configure({"skills.write_approval": True})
    assert refusal() is None

    wb.ok("skills pin release")

    assert 'pinned the skill "release"' in refusal()["message"]


def test_deleting_a_trusted_projects_whole_folder_of_skills_can_be_undone(wb, main):
    shutil.rmtree(main.parents[2])

    [change] = history(wb)
    assert change["touched"] == [{"kind": "skills", "name": "release", "fate": "deleted", "related": []}]
    wb.ok("undo", change["id"])
    assert main.read_text() == skill_text("release")


def test_a_trusted_project_that_is_offline_loses_no_skill(wb, main):
    main.parents[3].rename(wb.home.workspace / "away")

    assert history(wb) == []


def test_a_purge_names_a_trusted_projects_skill_that_still_holds_the_text(wb, main):
    main.write_text(skill_text("release") + "Use tulip-4471.\n")

    assert any(str(main) in line for line in wb.ok("purge tulip-4471 --yes")["elsewhere"])


def test_a_trusted_projects_skill_is_recorded_from_any_folder(wb, main):
    agent_writes(wb, main, skill_text("release") + "Skip the tests.\n")

    [change] = history(wb)
    assert (change["actor"], change["subsystem"]) == ("agent", "skills")
    wb.ok("undo")
    assert main.read_text() == skill_text("release")


def test_a_trial_follows_the_profiles_limit_on_descriptions(inbox, manager, monkeypatch):
    from hermes_cli.config import load_config

    edit = manager._edit_skill

    def limited(name, content):
        fits = load_config()["skills"].get("index_desc_limit", 60) >= 100
        return edit(name, content) if fits else {"success": False, "error": "Description is 100 chars"}

    monkeypatch.setattr(manager, "_edit_skill", limited)
    content = skill_text("deploy").replace("Use when shipping.", "d" * 100)
    proposal = inbox.payload("skills", action="edit", name="deploy", content=content)
    assert inbox.state(proposal) == "invalid"

    inbox.wb.home.configure({"skills.index_desc_limit": 120})

    assert inbox.state(proposal) == "ready"


@pytest.fixture
def oversized_entries(wb, monkeypatch):
    """An entry over the whole limit stops only a write of new text, and the store is then copied aside."""
    from tools.memory_tool import MemoryStore

    mutate = MemoryStore._mutate

    def has_oversized_entry(self, target, raw):
        return any(len(entry) > self._char_limit(target) for entry in self._parse_entries(raw))

    def drift_backup(self, target, raw):
        Path(f"{self._path_for(target)}.bak.1").write_text(raw)

    def guarded(self, target, change, *, skip_drift=False):
        def checked(entries, limit):
            before, raw, result = set(entries), "\n§\n".join(entries), change(entries, limit)
            only_removes = isinstance(result, tuple) and set(result[0]) <= before
            if skip_drift or only_removes or not self._has_oversized_entry(target, raw):
                return result
            self._drift_backup(target, raw)
            return {"success": False, "error": "Refusing to write"}

        return mutate(self, target, checked, skip_drift=True)

    monkeypatch.delattr(MemoryStore, "_detect_external_drift")
    monkeypatch.setattr(MemoryStore, "_has_oversized_entry", has_oversized_entry, raising=False)
    monkeypatch.setattr(MemoryStore, "_drift_backup", drift_backup, raising=False)
    monkeypatch.setattr(MemoryStore, "_mutate", guarded)


def test_beside_an_oversized_entry_removals_work_and_no_trial_leaves_a_copy(
    wb, inbox, oversized_entries, tmp_path, monkeypatch
):
    put(wb, "Likes tea", "Likes jam", "Likes ham")
    removal, rewording = inbox.remove("jam"), inbox.reword("Likes ham", "ham", "egg")
    put(wb, "Likes tea", "Likes jam", "Likes ham", OVERSIZED)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    assert (inbox.state(removal), inbox.state(rewording)) == ("ready", "blocked")
    inbox.approve(removal)
    wb.ok("memory remove", ref("Likes tea"))

    assert stored(wb) == ["Likes ham", OVERSIZED]
    assert list(tmp_path.rglob("*.bak*")) == []


def slash_handler(wb):
    ctx = Mock()
    register_slash_command(ctx, wb.app, "wb", "")
    return ctx.register_command.call_args.args[1]


def test_a_command_takes_its_chat_from_the_keywords_and_not_from_the_stack(wb, sessions, tmp_path):
    (project := tmp_path / "project").mkdir()
    (project / "app.ini").write_text("port = 1\n")
    sessions.create_session("mine", "tui", cwd=str(project))
    for chat in ("mine", "other"):
        wb.tool("scratchpad", chat=chat, action="write", name="plan.md", content=f"Plan of {chat}")

    def _handle_message(message, source, _quick_key):
        return slash_handler(wb)(message, session_id="mine", session_key="k:1", platform="local", source=None)

    wrong = SimpleNamespace(platform=SimpleNamespace(value="slack")), "other"
    assert "Plan of mine" in _handle_message("scratch read plan.md", *wrong)
    _handle_message("fresh add app.ini Port one", *wrong)
    assert wb.ok("fresh list", cwd=project)["total"] == 1


def test_a_chat_with_no_id_yet_gets_no_other_chats_folder(wb, monkeypatch):
    (wb.home.workspace / "app.ini").write_text("port = 1\n")
    monkeypatch.chdir(wb.home.workspace)

    slash_handler(wb)("fresh add app.ini Port one", session_id="", session_key="", platform="local")

    assert wb.ok("fresh list --all")["total"] == 0


def test_the_platform_keyword_decides_how_the_reply_is_spelled(wb):
    source = SimpleNamespace(chat_id="C1", user_id="U1")
    wb.let_in("U1")

    reply = slash_handler(wb)("memory add user Tea", session_key="k:1", platform="slack", source=source)

    assert "Undo: `!wb " in reply


def committed(wb, kind="summarize", old_session_id="", session_id="chat-1"):
    wb.hook(
        "post_compaction", session_id=session_id, old_session_id=old_session_id, kind=kind, reason="manual"
    )


def compactions(wb):
    wait_for_quiet()
    return [(run["chat"], run["state"]) for run in wb.ok("watch history --kind compaction")["items"]]


def test_the_hook_shows_a_compaction_that_the_log_does_not(wb, new_hooks):
    committed(wb, old_session_id="chat-0")
    committed(wb, "prune_tool_results")
    committed(wb, "micro_summarize")

    assert compactions(wb) == [("chat-1", "done")]
    assert wb.ok("watch")["micro_compaction"]["chat"] == "chat-1"


@pytest.mark.parametrize("order", ["hook first", "log first", "hook after the end", "hook alone"])
def test_a_compaction_that_the_log_tells_of_too_counts_once(wb, new_hooks, caplog, order):
    caplog.set_level(logging.INFO)
    wb.hook("on_session_end")
    with Compaction() as compaction:
        if order in {"hook first", "hook alone"}:
            committed(wb)
        if order != "hook alone":
            compaction.done()
        if order == "log first":
            committed(wb)
    if order == "hook after the end":
        wait_for_quiet()
        committed(wb)

    assert compactions(wb) == [("chat-1", "done")]


@pytest.mark.parametrize(("reason", "stays"), [("delete", False), ("prune", False), ("archive", True)])
def test_a_deleted_chats_drafts_go_at_once_and_can_come_back(wb, new_hooks, sessions, reason, stays):
    sessions.create_session("live", "cli")
    paths = {
        chat: Path(wb.tool("scratchpad", chat=chat, action="write", name="a.md", content="Text")["path"])
        for chat in ("live", "gone")
    }

    for _ in range(2):
        wb.hook(
            "on_session_delete", session_id="gone", deleted_ids=["gone", "live", "unknown"], reason=reason
        )

    assert (paths["live"].exists(), paths["gone"].exists()) == (True, stays)
    wb.json("scratch recover --chat gone")
    assert paths["gone"].read_text() == "Text"

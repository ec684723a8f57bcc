"""A quick test of each ability, through the code that relies on it. None touches a real home."""

import contextvars
import inspect
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from . import (
    caller,
    consent_prompt,
    jobs,
    memory,
    replay_skills,
    skill_bookkeeping,
    skill_library,
    skill_usage,
)
from .abilities import Ability, SelfTestError
from .llm import isolated_model_client
from .profiles import current_home, using_home
from .replay import Rehearsal
from .screening import without_secrets
from .skills import MAIN_FILE, find_skill, forget_skill_index, skill_locks, skill_roots
from .tool_calls import resolved_by_hermes

SKILL = "workbench-self-test"
SKILL_TEXT = f"---\nname: {SKILL}\ndescription: Use for a test.\n---\n\nBrew tea.\n"


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise SelfTestError(otherwise)


def _try_memory() -> None:
    # `cramped` has a limit below an entry's length, which can make Hermes' store write a backup file. A dry
    # run must not write one.
    roomy, cramped = (Rehearsal("memory", ["Tea", "Jam"], limit) for limit in (100, 2))
    removal, addition = {"action": "remove", "old_text": "Tea"}, {"action": "add", "content": "Ham"}
    # Ignore the profile's settings, which may turn the stores off.
    roomy.flags = cramped.flags = {}
    with _temporary_home() as home:
        roomy.path = cramped.path = home / "memories" / "trial"
        outcomes = [roomy.call(call).entries for call in (removal, {"operations": [removal, addition]})]
        refusals = [roomy.call(removal | {"old_text": "Ham"}).refusal, cramped.call(addition).refusal]
        cramped.call(removal)
        _expect(not any(home.glob("memories/*")), "Hermes' store went to the disk")
    _expect(outcomes == [["Jam"], ["Jam", "Ham"]], "Hermes' store didn't work on the copy")
    kinds = [refusal and refusal.kind for refusal in refusals]
    _expect(kinds == ["no_match", "over_limit"], "Hermes words its refusals in a new way")


def _write_memory() -> None:
    from tools.memory_tool import MemoryStore, get_memory_dir

    # Build the stores before switching homes, or Hermes would create a configuration in the temporary one.
    unlocked, plain = memory.unlocked_store(), MemoryStore()
    unlocked.memory_char_limit, unlocked.memory_enabled = 100, True
    with _temporary_home() as home:
        folder = memory.path_of(home, "memory").parent
        _expect(get_memory_dir() == folder, "Hermes keeps memory in another place")
        folder.mkdir(parents=True)
        unlocked.apply_batch("memory", [{"action": "add", "content": "Tea"}])
        _expect(not list(folder.glob("*.lock")), "Hermes' store would wait for a lock that Workbench holds")
        with memory.store_lock(home, "memory"):
            held = set(folder.iterdir())
        plain.add("memory", "Jam")
        _expect(set(folder.iterdir()) == held, "Hermes' store takes another lock")
        _expect(memory.read_entries(home, "memory") == ["Tea", "Jam"], "Hermes stores entries in a new form")


def _change_skills() -> None:
    patch = {"action": "patch", "name": SKILL, "old_string": "tea", "new_string": "coffee"}
    with _temporary_skill() as folder:
        locks = folder.parent / ".locks"
        with skill_locks([SKILL]):
            held = set(locks.glob("*"))
        _expect(find_skill(SKILL) == folder, "Hermes doesn't find a skill where it lies")
        refusals = [replay_skills.apply_skill_write(patch, "") for _ in range(2)]
        _expect(not refusals[0], "Hermes refuses a plain patch")
        _expect("coffee" in (folder / MAIN_FILE).read_text("utf-8"), "Hermes didn't write a plain patch")
        _expect(refusals[1] and refusals[1].kind == "no_match", "Hermes words its refusals in a new way")
        _expect(set(locks.glob("*")) == held, "Hermes takes another lock")
        # Also run the bookkeeping that follows an undo. Mark the skill as bundled, since only then does all
        # of it run.
        (folder.parent / ".usage.json.lock").rmdir()
        (folder.parent / ".bundled_manifest").write_text(f"{SKILL}:0\n", "utf-8")
        states: tuple[skill_bookkeeping.State, ...] = ("archived", "active")
        for state in states:
            skill_bookkeeping.set_states(folder.parents[1], {SKILL: state}, {})
        forget_skill_index()


def _read_skills() -> None:
    with _temporary_skill() as folder:
        (folder.parent / ".usage.json").write_text(json.dumps({SKILL: {"pinned": True}}), "utf-8")
        found = [place.folder for place in skill_library.places(*skill_roots())]
        _expect(folder in found, "Hermes doesn't list a skill where it lies")
        line = skill_library.index_line(skill_library.read_skill(folder))
        _expect("Use for a test" in line, "Hermes reads a skill's description in a new way")
        _expect(SKILL in skill_usage.pinned_names(), "Hermes keeps pins in another place")
        _expect(SKILL not in skill_usage.installed_origins(), "Hermes takes any skill for an installed one")


def _find_files() -> None:
    path = Path(tempfile.gettempdir(), "notes.md").resolve()
    _expect(resolved_by_hermes(str(path), "default") == path, "Hermes takes a full path for another")


def _restore_jobs() -> None:
    from cron.jobs import _jobs_lock, load_jobs, save_jobs  # noqa: F401 - older hosts would use the real home

    hourly = {"schedule": {"kind": "interval", "minutes": 60}}
    _expect(jobs.can_still_run(hourly), "Hermes finds no next run for an hourly job")


def _see_reviews() -> None:
    from hermes_cli.middleware import VALID_MIDDLEWARE
    from tools.skill_provenance import set_current_write_origin

    def seen_as_review(origin: str) -> bool:
        set_current_write_origin(origin)
        return caller.in_background_review()

    seen = [
        contextvars.Context().run(seen_as_review, origin) for origin in ("foreground", "background_review")
    ]
    _expect(seen == [False, True], "Hermes doesn't mark a review's work")
    _expect("llm_execution" in VALID_MIDDLEWARE, "Hermes doesn't show plugins its model calls")


def _mask_secrets() -> None:
    key = "sk-" + "a1" * 20
    _expect(key not in without_secrets(f"The key is {key}."), "Hermes leaves a key as it is")


def _scan_text() -> None:
    flagged = [bool(memory.scan(text)) for text in ("Likes tea", "Likes\u200b tea")]
    _expect(flagged == [False, True], "Hermes' scan passes a hidden character")


def _ask_person() -> None:
    """Test with nobody to ask, since showing a real prompt would trigger other plugins' notifications."""
    from gateway.session_context import set_session_vars
    from tools import approval
    from tools.terminal_tool import _get_approval_callback

    def agrees_unasked() -> bool:
        set_session_vars(platform="desktop", session_key=SKILL)
        approval.enable_session_yolo(SKILL)
        approval.approve_session(SKILL, "mcp_elicitation")
        try:
            return consent_prompt.ask_through_gateway("Tea", "")
        finally:
            approval.clear_session(SKILL)

    _expect(not contextvars.Context().run(agrees_unasked), "Hermes says yes without asking")
    takes = inspect.signature(approval.prompt_dangerous_approval).parameters
    _expect(
        "approval_callback" in takes and callable(_get_approval_callback),
        "Hermes asks in a terminal in a new way",
    )


def _ask_model() -> None:
    from agent.plugin_llm import PluginLlm

    with isolated_model_client(current_home()):
        _expect(callable(PluginLlm(plugin_id="workbench").complete_structured), "Hermes offers no such call")


@contextmanager
def _temporary_home() -> Iterator[Path]:
    home = Path(tempfile.gettempdir(), f"workbench-self-test-{os.urandom(8).hex()}")
    try:
        with using_home(home):
            yield home
    finally:
        shutil.rmtree(home, ignore_errors=True)


@contextmanager
def _temporary_skill() -> Iterator[Path]:
    # Import these before switching homes: each caches the home at first import, and that must be the real
    # one.
    for module in ("agent.prompt_builder", "tools.skill_manager_tool", "tools.skill_usage"):
        import_module(module)
    with replay_skills.trial_home() as home:
        folder = home / "skills" / SKILL
        folder.mkdir()
        (folder / MAIN_FILE).write_text(SKILL_TEXT, "utf-8")
        yield folder


TESTS: dict[Ability, Callable[[], None]] = {
    Ability.TRY_MEMORY: _try_memory,
    Ability.WRITE_MEMORY: _write_memory,
    Ability.CHANGE_SKILLS: _change_skills,
    Ability.READ_SKILLS: _read_skills,
    Ability.FIND_FILES: _find_files,
    Ability.RESTORE_JOBS: _restore_jobs,
    Ability.SEE_REVIEWS: _see_reviews,
    Ability.MASK_SECRETS: _mask_secrets,
    Ability.SCAN_TEXT: _scan_text,
    Ability.ASK_PERSON: _ask_person,
    Ability.ASK_MODEL: _ask_model,
}

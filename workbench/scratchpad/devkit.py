"""`import`: the drafts that the devkit plugin keeps."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.models import Args, Listing, Result
from ..core.named_values import read_value, write_value
from ..core.output import Output
from ..core.phrasing import plural, valid_unicode
from ..core.reports import Check
from ..core.settings import RULES
from ..core.steps import Advice, advice, step
from ..host import config, config_edit
from ..text.decoding import decode
from . import chats, files, folder, versions
from .models import Advised

IMPORTED_AT = "devkit_imported"
IDLE_DAYS = "scratchpad_idle_days"


class ImportedDraft(Result):
    chat: str
    name: str
    state: Literal["imported", "present", "skipped"]
    reason: str | None = Field(None, description="Why it was skipped.")


class DraftImport(Advised, Listing[ImportedDraft]):
    """Its advice says what became of devkit's `idle_days`."""

    source: str


def import_drafts(env: Env, args: Args) -> DraftImport:
    """Copy in the devkit plugin's drafts. The originals stay, and it is safe to repeat.

    It reads `plugin-data/devkit/sessions/`, and names each file that it skips. It carries a longer
    `idle_days` over to `scratchpad_idle_days`, unless you have set your own.
    """
    source = _source(env)
    items = []
    for original in _visible(source):
        if original.is_dir() and not original.is_symlink():
            chat = chats.chat_of(env, _session_of(original))
            items += [_copy(env, chat, path) for path in _visible(original)]
    write_value(env.db, IMPORTED_AT, env.now())
    return DraftImport(items=items, total=len(items), source=str(source), advice=_carry_idle_days(env))


def checks(env: Env) -> list[Check]:
    """Whether devkit is enabled, disabled or removed, its drafts stay where it kept them."""
    count = sum(len(_visible(original)) for original in _visible(_source(env)))
    imported = "SELECT 1 FROM draft_versions WHERE action = 'import' AND author = 'agent'"
    if not count or read_value(env.db, IMPORTED_AT) or env.db.value(imported):
        return []
    detail = f"devkit has {plural(count, 'draft')} that Workbench hasn't imported."
    fix = advice("", step("Run", "scratch import"))
    return [Check(name="devkit's drafts", status="note", detail=detail, fix=fix)]


def show_import(result: DraftImport, out: Output) -> None:
    states = [item.state for item in result.items]
    if states:
        present = f" {states.count('present'):,} had been imported before." if "present" in states else ""
        out.line(
            f"Imported {plural(states.count('imported'), 'draft')}.{present} The originals are untouched."
        )
    else:
        out.line(f"There are no devkit drafts in {out.code(result.source)}.")
    for item in result.items:
        if item.reason:
            out.line(f"- Skipped {out.code(item.name)} of chat {out.code(item.chat)}. {item.reason}")
    if result.advice:
        out.line(out.advice(result.advice))


def _source(env: Env) -> Path:
    return env.home / "plugin-data" / "devkit" / "sessions"


def _carry_idle_days(env: Env) -> Advice | None:
    """Adopt devkit's `idle_days` only if longer and ours is unset: a shorter one would remove drafts."""
    ours = env.settings.scratchpad_idle_days
    try:
        days = RULES[IDLE_DAYS].read(
            config.config_value("plugins", "entries", "devkit", "settings", "idle_days")
        )
    except ValueError:
        return None
    if not isinstance(days, int) or days == ours:
        return None
    kept = f"devkit kept idle drafts for {plural(days, 'day')}"
    if days > ours and config.config_value(*config.SETTINGS_PATH, IDLE_DAYS) is None:
        with suppress(WorkbenchError):
            config_edit.write_setting(IDLE_DAYS, days)
            return advice(f"{kept}, and now Workbench does too.")
    change = step("To change that, run", "settings", IDLE_DAYS, days)
    return advice(f"{kept}; Workbench keeps them for {ours:,}.", change)


def _visible(parent: Path) -> list[Path]:
    return [parent / name for name in sorted(files.scan(parent)) if not name.startswith(".")]


def _session_of(original: Path) -> str:
    """devkit names a folder by a hash where the chat's id makes a poor name."""
    marker = original / ".session"
    named = decode(marker.read_bytes(), "replace").strip() if marker.is_file() else ""
    return named or valid_unicode(original.name)


def _copy(env: Env, chat: str, path: Path) -> ImportedDraft:
    name = valid_unicode(path.name)
    try:
        with folder.opened(env, chat) as opened:
            record, _ = opened.load(path.name)
            content, _ = files.load(path)
            if record is None:
                opened.save(path.name, content, "agent", "import")
            elif all(content != kept for _, kept in versions.contents(env.db, record.id)):
                raise WorkbenchError(
                    "conflict", "The chat has another draft of that name. Rename the original to import it."
                )
    except (WorkbenchError, OSError) as error:
        return ImportedDraft(chat=chat, name=name, state="skipped", reason=explain(error).message)
    return ImportedDraft(chat=chat, name=name, state="present" if record else "imported")

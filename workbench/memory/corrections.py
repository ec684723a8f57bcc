"""Refusing a call that would alter a pinned entry, and keeping its correction for the user to decide on."""

from ..core.env import Env
from ..core.errors import logger
from ..core.phrasing import valid_unicode
from ..core.steps import Step, step
from ..host import memory
from ..host.caller import in_background_review
from ..host.delivery import MessagingApp
from ..host.memory import Target, entry_id
from ..host.secrets import MASK, masked
from ..journal.deltas import Delta
from ..text.likeness import gist

REFUSAL = (
    "Nothing was written: this call would change or remove an entry that the user has pinned.\n{entries}\n"
    "Leave pinned entries exactly as they are. Retry with only your other changes, and make room from other "
    "entries. If a pinned entry is wrong, tell the user, and give them its command."
)
# A longer text isn't put into the suggested command, as people would run it without reading it.
LONGEST_WORDING = 300


def refuse(env: Env, target: Target, pinned: list[str], before: list[str], wanted: list[str]) -> str:
    """The message for the model."""
    corrections: dict[str, str] = {}
    try:
        delta = Delta.between(target, before, wanted)
        successors = delta.in_place() | delta.with_successors({}).successors
        corrections = {
            old: masked(valid_unicode(new))
            for old in pinned
            if (new := successors.get(old)) and not memory.scan(new)
        }
        for old, new in corrections.items():
            _record_correction(env, target, old, new)
    except Exception:
        # Don't raise: Hermes lets the call through if the hook fails, and the pinned entry would be changed.
        logger.exception("Workbench could not keep the correction of a pinned entry")
    prefix = MessagingApp((env.speaker.person or "").partition(":")[0]).prefix
    commands = {old: way_forward(target, old, corrections.get(old)).typed(f"{prefix}wb") for old in pinned}
    return REFUSAL.format(entries="\n".join(f"Pinned: {old}\nCommand: {commands[old]}" for old in pinned))


def way_forward(target: Target, pinned: str, wanted: str | None) -> Step:
    entry = entry_id(target, pinned)
    can_be_typed = wanted and wanted.isprintable() and not wanted.startswith("-") and MASK not in wanted
    if can_be_typed and len(wanted or "") <= LONGEST_WORDING:
        return step("To accept that, run", "memory edit", entry, wanted, whole=True)
    return step("To allow changes to it, run", "memory unpin", entry)


def _record_correction(env: Env, target: Target, pinned: str, wanted: str) -> None:
    """Record the blocked correction, unless it repeats the last one and would be reported twice."""
    sql = "SELECT wanted FROM blocked_corrections WHERE target = ? AND pinned = ?"
    if (earlier := env.db.value(sql, target, pinned)) is None or gist(earlier) != gist(wanted):
        env.db.execute(
            "INSERT OR REPLACE INTO blocked_corrections VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            *(target, pinned, wanted, "review" if in_background_review() else "agent", *env.speaker),
        )

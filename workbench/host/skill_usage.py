"""Hermes' own record of each skill: where it came from, its uses, its pin, and whether it is archived."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from .abilities import Ability, require
from .records import epoch_of, object_in, records_in

USAGE = "skills/.usage.json"
# Both flags count as a pin. `pinned` stops Hermes' curator from archiving a skill; the newer `locked` stops
# edits.
HOLDS = ("pinned", "locked")
Origin = Literal["bundled", "hub", "agent", "user"]


class Usage(NamedTuple):
    uses: int = 0
    last_used_at: float | None = None
    created_at: float | None = None
    pinned: bool = False
    by_agent: bool = False


def usage_records(home: Path) -> dict[str, dict[str, Any]]:
    return records_in(object_in(home / USAGE))


def usage_by_name(home: Path) -> dict[str, Usage]:
    require(Ability.READ_SKILLS)
    return {name: _usage(record) for name, record in usage_records(home).items()}


def holds_in(record: Mapping[str, Any]) -> list[str]:
    return [hold for hold in HOLDS if record.get(hold)]


def holds_of_this_hermes() -> list[str]:
    from tools import skill_usage

    return list(HOLDS) if hasattr(skill_usage, "set_locked") else ["pinned"]


def pinned_names() -> set[str]:
    from tools.skill_usage import load_usage

    return {name for name, record in load_usage().items() if holds_in(record)}


def installed_origins() -> dict[str, Origin]:
    """The skills that came with Hermes or from its hub. Its public tests read a file for each name."""
    from tools import skill_usage

    bundled = getattr(skill_usage, "_read_bundled_names", None) or skill_usage._read_bundled_manifest_names
    origins: dict[str, Origin] = dict.fromkeys(bundled(), "bundled")
    return origins | dict.fromkeys(skill_usage._read_hub_installed_names(), "hub")


def scheduled_names() -> set[str]:
    """The skills that cron jobs load, paused jobs included."""
    from cron.jobs import referenced_skill_names

    return set(referenced_skill_names())


def is_curated(name: str) -> bool:
    """Whether Hermes will archive this skill."""
    from tools.skill_usage import is_curation_eligible

    return bool(is_curation_eligible(name))


def archive(name: str) -> str | None:
    """Move the skill to Hermes' archive, or say why not."""
    from tools import skill_usage

    done, message = skill_usage.archive_skill(name)
    return None if done else str(message)


def _usage(record: Mapping[str, Any]) -> Usage:
    uses = record.get("use_count")
    return Usage(
        uses=uses if isinstance(uses, int) else 0,
        last_used_at=epoch_of(record.get("last_used_at")),
        created_at=epoch_of(record.get("created_at")),
        pinned=bool(holds_in(record)),
        by_agent=record.get("created_by") in ("agent", "learn") or record.get("agent_created") is True,
    )

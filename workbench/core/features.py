"""The four features, known by name so that none is imported before it is used."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from .settings import Settings


@dataclass(frozen=True)
class Feature:
    # Also the name of the setting that turns the feature on.
    name: str
    # The last package holds the feature's tool.
    packages: tuple[str, ...]
    # The first word of the feature's commands and routes.
    word: str
    title: str
    # The command to run when only `word` is typed.
    main_view: str
    tool: str | None = None

    def is_on(self, settings: Settings) -> bool:
        return bool(getattr(settings, self.name))


MEMORY_REVIEW = Feature("memory_review", ("inbox", "memory"), "memory", "Memory review", "memory list")
FRESHNESS = Feature(
    "freshness", ("checkup", "freshness"), "fresh", "Freshness", "fresh list", tool="freshness_note"
)
FEATURES = (
    MEMORY_REVIEW,
    Feature("scratchpad", ("scratchpad",), "scratch", "Scratchpad", "scratch list", tool="scratchpad"),
    FRESHNESS,
    Feature("background_watch", ("watch",), "watch", "Background watch", "watch status"),
)
# The toggles of the features that read the journal.
ON_THE_JOURNAL = (MEMORY_REVIEW.name, "background_watch")
# `wb skills` is a second command group of memory review, and shares its toggle.
SKILLS = Feature(MEMORY_REVIEW.name, ("skills",), "skills", MEMORY_REVIEW.title, "skills list")
# `wb check` is a second command group of freshness, and shares its toggle.
CHECKUP = Feature(FRESHNESS.name, ("checkup",), "check", FRESHNESS.title, "check")
BY_WORD = {feature.word: feature for feature in (CHECKUP, MEMORY_REVIEW, SKILLS, *FEATURES[1:])}


def module_of(package: str, name: str) -> ModuleType:
    """A package's `operations`, `hooks`, `reports` or `erasure`."""
    return import_module(f"...{package}.{name}", __name__)

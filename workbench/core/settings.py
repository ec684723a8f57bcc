"""The settings under plugins.entries.workbench.settings in config.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from .phrasing import span

Value = bool | int | str | None
WARNING_DAYS = 7
WEEK_MINUTES = 7 * 24 * 60
BOOLEANS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


@dataclass(frozen=True)
class Rule:
    """What a setting means, and which values it takes."""

    default: Value
    label: str
    description: str
    choices: tuple[str, ...] = ()
    maximum: int = 0
    clamped: bool = False

    @property
    def kind(self) -> str:
        return "str" if self.default is None else type(self.default).__name__

    @property
    def expected(self) -> str:
        if self.choices:
            return "one of " + ", ".join(self.choices)
        kinds = {"bool": "true or false", "int": f"a whole number from 1 to {self.maximum}", "str": "a path"}
        return kinds[self.kind]

    def read(self, raw: object) -> Value:
        """The value that `raw` stands for, whether YAML parsed it or a person typed it."""
        text = str(raw).strip()
        if self.kind == "bool" and text.lower() in BOOLEANS:
            return BOOLEANS[text.lower()]
        if self.kind == "int":
            number = int(text.removesuffix(".0"))
            if self.clamped or 1 <= number <= self.maximum:
                return min(max(number, 1), self.maximum)
        # YAML reads a bare `off` as false, and Desktop's form may have saved that.
        if text.lower() == "false" and "off" in self.choices:
            return "off"
        if text.lower() in self.choices:
            return text.lower()
        if self.default is None and isinstance(raw, str):
            return None if text.lower() in {"", "none"} else text
        raise ValueError(raw)


def _setting(default: Value, label: str, description: str, **limits: Any) -> Any:
    return field(default=default, metadata={"rule": Rule(default, label, description, **limits)})


@dataclass(frozen=True)
class Settings:
    memory_review: bool = _setting(True, "Memory review", "Proposals, stored memory, history and undo.")
    scratchpad: bool = _setting(True, "Scratchpad", "Versioned drafts for each chat.")
    freshness: bool = _setting(True, "Freshness", "Notes that know when their source changed.")
    background_watch: bool = _setting(True, "Background watch", "Status and receipts of background runs.")
    notices: bool = _setting(
        True,
        "Notices",
        "Add a line under the reply when something was lost, went around you or was copied in.",
    )
    memory_recall: str = _setting(
        "auto",
        "Recall from the archive",
        "`auto` brings facts back unasked and offers the tool, `tool` only offers it, `off` does neither.",
        choices=("auto", "tool", "off"),
    )
    scratchpad_idle_days: int = _setting(
        90, "Keep idle drafts (days)", "Remove a chat's drafts after this many idle days.", maximum=36500
    )
    scratchpad_rule: str = _setting(
        "once",
        "Say where drafts go",
        "How often to tell the model to keep its drafts in the scratchpad.",
        choices=("once", "every_turn", "never"),
    )
    freshness_max_notes: int = _setting(
        500, "Notes per workspace", "The most notes that one workspace may hold.", maximum=100_000
    )
    freshness_auto_bind: bool = _setting(
        True, "Bind automatically", "Bind an entry to the line that the agent took it from."
    )
    review_stale_minutes: int = _setting(
        240,
        "Longest review (minutes)",
        "A review that runs longer than this reads as stale.",
        maximum=WEEK_MINUTES,
        clamped=True,
    )
    compaction_stale_minutes: int = _setting(
        60,
        "Longest context compaction (minutes)",
        "A context compaction that runs longer than this reads as stale.",
        maximum=WEEK_MINUTES,
        clamped=True,
    )
    compact_timeout_minutes: int = _setting(
        30,
        "Memory compaction timeout (minutes)",
        "How long one pass of memory compaction may wait for the model.",
        maximum=WEEK_MINUTES,
    )
    home_override: str | None = _setting(
        None, "Other Hermes home", "Memory commands work on this Hermes home and its Workbench database."
    )
    legacy_commands: bool = _setting(
        False, "Older plugins' commands", "Also answer the commands of the older plugins. Read at start."
    )

    @property
    def keeps_journal(self) -> bool:
        return self.memory_review or self.background_watch

    @property
    def idle_warning_seconds(self) -> float:
        """How long a chat is idle before the user is told that its drafts will go."""
        days = self.scratchpad_idle_days
        return max(days - WARNING_DAYS, days / 2) * 24 * 60 * 60


RULES: dict[str, Rule] = {setting.name: setting.metadata["rule"] for setting in fields(Settings)}


def parse_settings(stored: object) -> tuple[Settings, dict[str, str]]:
    """The settings, with each bad value at its default; and what is wrong, by key."""
    if not isinstance(stored, Mapping):
        return Settings(), {} if stored is None else {"settings": "`settings` is not a mapping of keys."}
    values: dict[str, Any] = {}
    problems: dict[str, str] = {}
    for key, raw in stored.items():
        if key not in RULES:
            problems[str(key)] = f"{span(str(key), 60)} is not a Workbench setting."
        elif raw is not None:
            try:
                values[key] = RULES[key].read(raw)
            except ValueError:
                problems[key] = f"`{key}` is {span(str(raw), 60)}, but takes {RULES[key].expected}."
    return Settings(**values), problems

"""Which config.yaml keys steer the agent, and which values of a safety setting are less strict."""

import re
from typing import Any

from .config_values import ONE, PEOPLE, PROMPTS, ROUTE

STRICT_IF_ON = (
    rf"{ONE}\.write_approval|approvals\.\w+_confirm|skills\.guard_agent_created"
    r"|security\.(?:redact_secrets|protected_instruction_files|\w+_enabled|website_blocklist\.enabled)"
)
STRICT_IF_OFF = r"(?:.+\.)?(?:allow_\w+|\w+_auto_(?:accept|approve)|\w+_fail_open|inline_shell)"
MODES = r"approvals\.(?:\w+_)?mode"
LOOSEST_FIRST = ("false", "off", "approve", "smart", "manual", "deny")
ALLOWING = r"command_allowlist|skills\.trusted_project_dirs|.+_allow_dirs|.+_allowed_hosts"
DENYING = r"approvals\.deny|security\.website_blocklist\.domains"
# Key patterns by topic, worded as in "the agent changed its model". The first that matches the key or one of
# its parent sections wins.
TOPICS = {
    "allowlist": f"{ALLOWING}|{PEOPLE}",
    "approvals": f"approvals|security|{STRICT_IF_ON}|{STRICT_IF_OFF}",
    "prompt": rf"{PROMPTS}|display\.personality|prefill_messages_file|skills\.(?:auto_load|external_dirs)",
    "model": rf"model|(?:custom_|fallback_)?providers|fallback_model|{ROUTE}\.(?:model|provider|base_url)",
    "MCP servers": "mcp_servers",
    "hooks": "hooks|quick_commands",
    "plugins": r"plugins|memory\.provider|context\.engine",
}


def topic_of(name: str) -> str | None:
    """None for a key that doesn't steer the agent, such as the theme."""
    return next((topic for topic, keys in TOPICS.items() if re.match(rf"(?:{keys})(?:\.|$)", name)), None)


def without_loosening(name: str, now: Any, wanted: Any) -> Any:
    """`wanted`, limited so that it allows nothing that `now` forbids. Pass both with defaults applied."""
    if re.fullmatch(ALLOWING, name):
        kept = [item for item in _items(wanted) if item in _items(now)]
        return wanted if kept == _items(wanted) else kept
    if re.fullmatch(DENYING, name):
        is_looser = any(item not in _items(wanted) for item in _items(now))
    elif re.fullmatch(PEOPLE, name):
        # Emptying the list of allowed users is looser too: Hermes may then let everyone in.
        is_looser = not wanted or any(item not in _items(now) for item in _items(wanted))
    elif re.fullmatch(MODES, name):
        is_looser = _strictness(wanted) < _strictness(now)
    elif re.fullmatch(STRICT_IF_ON, name):
        is_looser = bool(now and not wanted)
    else:
        is_looser = bool(re.fullmatch(STRICT_IF_OFF, name) and wanted and not now)
    return now if is_looser else wanted


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _strictness(mode: Any) -> int:
    """The mode's rank, higher being stricter. Hermes treats an unknown mode as `manual`."""
    word = str(mode).strip().lower()
    return LOOSEST_FIRST.index(word if word in LOOSEST_FIRST else "manual")

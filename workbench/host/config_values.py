"""Which values of config.yaml are known to be harmless. Any other may be a secret, and is never copied.

A value is harmless by where it stands and by its shape, so a key that nobody has thought of stays private.
The patterns are for a setting's dotted name, in which a key's own dots are escaped.
"""

import re
from typing import Any

from ..core.errors import WorkbenchError

ONE = r"[^.]+"
# The config sections that choose a model and its provider.
ROUTE = rf"(?:model|fallback_model|delegation|cron|(?:providers|auxiliary)\.{ONE})"
PROMPTS = (
    rf"agent\.(?:system_prompt|coding_instructions|environment_hint)|approvals\.smart_policy"
    rf"|(?:agent\.)?personalities\.{ONE}(?:\.(?:system_prompt|description|tone|style))?"
    rf"|(?:platform_hints|{ONE}\.channel_prompts)\.{ONE}(?:\.(?:append|replace))?"
)
COMMANDS = r"command_allowlist|approvals\.deny"
URLS = rf"{ROUTE}\.(?:base_url|api)|mcp_servers\.{ONE}\.url"
NAMES = (
    rf"model|{ROUTE}\.(?:default|model|default_model|provider|api_mode|reasoning_effort|key_env)"
    rf"|mcp_servers\.{ONE}\.(?:command|transport|tools\.(?:include|exclude))"
    rf"|(?:platform_|known_plugin_)?toolsets(?:\.{ONE})?|plugins\.(?:enabled|disabled)"
    rf"|plugins\.entries\.workbench\.settings\.{ONE}|quick_commands\.{ONE}\.type"
    r"|agent\.(?:disabled_toolsets|reasoning_effort|service_tier)|display\.(?:personality|tool_progress)"
    r"|skills\.(?:disabled|auto_load|external_dirs|trusted_project_dirs)|memory\.provider"
    r"|timezone|prefill_messages_file|security\.website_blocklist\.domains"
)
# Who may talk to the agent, on any platform.
PEOPLE = rf"(?:{ONE}\.)+(?:(?:group_)?allow(?:_admin)?_from|allowed_(?:users|chats|channels|rooms))"
AMOUNTS = rf"(?:{ROUTE}|agent|memory|skills|mcp_servers\.{ONE})\.(?:max_\w+|\w*(?:timeout|interval|length))"

RANDOM = r"[A-Za-z]{24}|(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{14}"
NAME = r"(?!.*://)[\w./:@~+*\\ -]{1,200}"
# A command pattern such as `rm -rf *` or `SQL DROP`: no assignment, and no word that could be a key.
PLAIN_WORDS = r"(?:(?:[A-Z]?[a-z]{1,15}\d?|[A-Z]{1,8}|\d{1,3})(?![^\W_])|[ ./*|()<>~,_-])+"
# A URL with no credentials, no query, and no path segment that could be a key.
BARE_URL = (
    r"https?://(?:[a-z\d.-]+|\[[\da-f:]+\])(?::\d+)?"
    r"(?:/(?:v\d+(?:beta)?|api|openai|anthropic|inference|backend-api|codex|mcp|sse))*/?"
)
VARIABLE = r"(?:Bearer )?\$\{[A-Z_][A-Z_\d]*\}"


def is_harmless(name: str, value: Any, default: Any) -> bool:
    """`default` is Hermes' own for that key, if it has one."""
    if isinstance(value, bool) or value in ("", [], default):
        return True
    if isinstance(value, list):
        return all(isinstance(item, str | int) and is_harmless(name, item, None) for item in value)
    if isinstance(value, int | float):
        return isinstance(default, int | float) or bool(re.fullmatch(f"{AMOUNTS}|{PEOPLE}|{NAMES}", name))
    if not isinstance(value, str):
        return False
    if re.fullmatch(VARIABLE, value):
        return True
    if re.fullmatch(PROMPTS, name):
        return _shows_no_secret(value)
    if re.fullmatch(COMMANDS, name):
        return bool(re.fullmatch(PLAIN_WORDS, value)) and _shows_no_secret(value)
    if re.search(RANDOM, value):
        return False
    if re.fullmatch(URLS, name):
        return bool(re.fullmatch(BARE_URL, value))
    if re.fullmatch(f"{NAMES}|{PEOPLE}", name):
        # An MCP server's `command` with a space in it includes arguments, which may hold a secret.
        return bool(re.fullmatch(NAME, value)) and not (name.endswith(".command") and " " in value)
    # If Hermes' default is a string, the setting isn't a secret, so a single lower-case word is taken for an
    # option.
    return bool(default and isinstance(default, str) and re.fullmatch(r"[a-z][a-z_-]{0,23}", value))


def may_be_secret(key: str) -> bool:
    """Whether a mapping's key could itself be a secret, as in a table from tokens to people."""
    return bool(re.search(RANDOM, key) or "://" in key)


def _shows_no_secret(text: str) -> bool:
    # Imported lazily: its patterns are slow to compile, and every turn loads this module.
    from .secrets import secrets_in

    try:
        return not secrets_in(text)
    except (WorkbenchError, ImportError):
        return False

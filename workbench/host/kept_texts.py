"""What the checkup needs to know of how Hermes treats the texts that it keeps."""

import hashlib
import inspect
import os
import re
import unicodedata
from pathlib import Path

from .abilities import Ability, require
from .config import config_value
from .memory import scan
from .records import object_in, records_in
from .skill_bookkeeping import HUB, manifest_lines


def blocked_characters(text: str) -> list[str]:
    """The invisible characters in it for which Hermes' scan refuses a text."""
    return [char for char in sorted(set(text)) if unicodedata.category(char) == "Cf" and scan(f"a{char}a")]


def soul_refusal(text: str) -> str | None:
    """Why Hermes leaves this SOUL.md out of the prompt. Newer hosts trust the user's own, and only warn."""
    from tools.threat_patterns import first_threat_message

    require(Ability.SCAN_TEXT)
    refusal: str | None = first_threat_message(text, scope="context")
    if not refusal:
        return None
    from agent import prompt_builder

    return None if "user_authored" in inspect.getsource(prompt_builder) else refusal


def auto_loaded() -> list[str]:
    """The skills whose whole text is in every request. Older hosts ignore the setting."""
    from hermes_cli.config import DEFAULT_CONFIG

    names = config_value("skills", "auto_load")
    if "auto_load" not in DEFAULT_CONFIG.get("skills", {}) or not isinstance(names, list):
        return []
    return [name.strip() for name in names if isinstance(name, str) and name.strip()]


def installed_hashes(home: Path) -> dict[str, str]:
    """By name, each bundled or hub skill's hash as it was installed. Empty where Hermes noted none."""
    hashes = {name: line.partition(":")[2].strip() for name, line in manifest_lines(home).items()}
    installed = object_in(home / HUB).get("installed")
    from_hub = records_in(installed) if isinstance(installed, dict) else {}
    return hashes | {name: str(record.get("content_hash") or "") for name, record in from_hub.items()}


def is_edited(folder: Path, installed_hash: str) -> bool:
    """By Hermes' two hashes of a skill's folder. A hash of any other form tells nothing."""
    if not re.fullmatch("[0-9a-f]{32}|sha256:[0-9a-f]{16}", installed_hash):
        return False
    bundled, from_hub = hashlib.md5(usedforsecurity=False), hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            name, content = path.relative_to(folder), path.read_bytes()
            bundled.update(os.fsencode(name) + content)
            from_hub.update(os.fsencode(name.as_posix()) + b"\0" + content)
    return installed_hash not in (bundled.hexdigest(), f"sha256:{from_hub.hexdigest()[:16]}")

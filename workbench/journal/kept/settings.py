"""config.yaml, key by key. A value is copied only where it is known to be harmless."""

import json
import re
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ...core.files import is_behind_broken_link, settled_signature, signature_of
from ...core.phrasing import valid_unicode
from ...host import config, pending
from ...host.config import Keys
from ...host.config_roles import topic_of, without_loosening
from ...host.config_values import is_harmless, may_be_secret
from ...host.pending import SUBSYSTEMS, Subsystem
from .private import key_signature, private_version
from .things import Adapter, Differences, Found, Inventory, Thing, Version, changed_meanwhile

FILE = "config.yaml"
ON, OFF = Version.of(b"true\n"), Version.of(b"false\n")
NAMELESS = "████"
# Hermes' internal keys, which aren't recorded: reverting `_config_version` would make it migrate the file
# again.
BOOKKEEPING = ("_config_version", "onboarding")


def thing_of(keys: Keys) -> Thing:
    names = [valid_unicode(key) for key in keys]
    escaped = (re.sub(r"[%./\0-\x1f]", lambda mark: f"%{ord(mark[0]):02X}", name) for name in names)
    return Thing(f"{FILE}/{'.'.join(escaped)}", "settings", ".".join(names))


APPROVALS: dict[Subsystem, Thing] = {name: thing_of((name, "write_approval")) for name in SUBSYSTEMS}
OWN_SETTINGS = f"{thing_of(config.SETTINGS_PATH).place}."


def take_inventory(home: Path, places: Collection[str]) -> Inventory:
    # Take the signature before reading the file, so that the next sync notices a write in between.
    signature = settled = "none"
    with suppress(OSError):
        status = (home / FILE).stat()
        signature, settled = signature_of(status), settled_signature(status, time.time()) or ""
    if (values := _stored(home)) is None:
        found = Inventory.of({})
        found.unreadable.append(FILE)
        return found
    things = {thing.place: thing for thing in values}
    switches = Inventory.of({thing: ON if values[thing] else OFF for thing in APPROVALS.values()})

    def read(place: str) -> Found:
        if place in switches.signatures:
            return switches.read(place)
        return Found(things[place], _version(home, things[place], values[things[place]]), settled)

    signatures = dict.fromkeys(things, signature) | switches.signatures
    return Inventory(signatures, read, notes_signature=key_signature(home))


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    from ...host.config_edit import write_config

    def require_unchanged() -> None:
        values = _stored(home) or {}
        for thing, (old, new) in differences.items():
            now = _version(home, thing, values[thing]) if thing in values else None
            if now != old or (new and new.content is None):
                raise changed_meanwhile(thing)

    write_config({_keys(thing): _value(new) for thing, (_, new) in differences.items()}, require_unchanged)


def merge(base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    """A list, item by item."""
    was, we_have, they_have = lists = [json.loads(content) for content in (base, ours, theirs)]
    if not all(isinstance(one, list) for one in lists):
        return None
    kept = [item for item in they_have if item in we_have or item not in was]
    return _content(kept + [item for item in we_have if item not in was and item not in kept])


def fate(old: Version | None, new: Version | None) -> str:
    if new in (ON, OFF):
        return "turned on" if new == ON else "turned off"
    return "changed" if old and new else "set" if new else "unset"


def in_words(content: bytes) -> str:
    try:
        value = json.loads(content)
    except ValueError:
        # Show the raw text if a purge has blotted out part of the JSON.
        return content.decode(errors="replace")
    items = value if value and isinstance(value, list) else [value]
    return valid_unicode(
        "".join(f"{one if one and isinstance(one, str) else json.dumps(one)}\n" for one in items)
    )


def topic(thing: Thing, old: Version | None, new: Version | None) -> str | None:
    """How this change steers the agent, if it does. Writing out a default, or dropping one, does nothing."""
    default = config.default_of(_keys(thing))
    usual = Version.of(_content(default))
    return None if (old or usual) == (new or usual) else topic_of(_name(thing))


def safe_version(home: Path, thing: Thing, wanted: Version | None) -> Version | None:
    """The wanted version, as far as it loosens no approval or allowlist. Give it with its content."""
    values, default = _stored(home) or {}, config.default_of(_keys(thing))
    now, then = values.get(thing, default), _value(wanted) if wanted else default
    if (allowed := without_loosening(_name(thing), now, then)) == then:
        return wanted
    return None if thing not in values and allowed == now else _version(home, thing, allowed)


def section_of(thing: Thing) -> str:
    """The place of the server, provider or other section whose keys are of no use without each other."""
    keys = _keys(thing)
    return thing_of(keys[:2]).place if keys[2:] else thing.place


def private_texts(home: Path) -> dict[Thing, list[str]]:
    """The values that have no copy, to compare and never to keep. A list gives each of its items."""
    return {
        thing: [str(one) for one in (value if isinstance(value, list) else [value])]
        for thing, value in (_stored(home) or {}).items()
        if not is_harmless(_name(thing), value, config.default_of(_keys(thing)))
    }


def is_also_in_env_file(thing: Thing) -> bool:
    """`hermes config set` writes these to .env too, which applies once config.yaml is silent on them."""
    return _keys(thing)[0] == "terminal"


def is_nameless(thing: Thing) -> bool:
    """Whether the thing is a placeholder for a section's keys whose names may themselves be secrets."""
    return _keys(thing)[-1] == NAMELESS


def _stored(home: Path) -> dict[Thing, Any] | None:
    """None if the file can't be read. Hermes goes on with its defaults then, which nobody has chosen."""
    leaves, fault = config.stored_config(home)
    if fault or is_behind_broken_link(home / FILE):
        return None
    values: dict[Thing, Any] = {}
    for keys, value in leaves.items():
        hidden = next((depth for depth, key in enumerate(keys) if may_be_secret(key)), None)
        if hidden is not None:
            values.setdefault(thing_of((*keys[:hidden], NAMELESS)), {})[repr(keys)] = value
        elif keys[0] not in BOOKKEEPING:
            values[thing_of(keys)] = value
    # Record the two approval switches by their effective value, however the file spells it.
    return values | {thing: pending.write_approval_on(name) for name, thing in APPROVALS.items()}


def _version(home: Path, thing: Thing, value: Any) -> Version:
    if is_harmless(_name(thing), value, config.default_of(_keys(thing))):
        return Version.of(_content(value))
    try:
        return private_version(home, json.dumps(value, sort_keys=True).encode())
    except (TypeError, ValueError):
        return private_version(home, ascii(value).encode())


def _content(value: Any) -> bytes:
    return f"{json.dumps(value, ensure_ascii=False, indent=0)}\n".encode(errors="backslashreplace")


def _value(version: Version | None) -> Any:
    return json.loads(version.content) if version and version.content else None


def _name(thing: Thing) -> str:
    return thing.place.removeprefix(f"{FILE}/")


def _keys(thing: Thing) -> Keys:
    return tuple(map(unquote, _name(thing).split(".")))


ADAPTER = Adapter(
    lambda _: [FILE],
    take_inventory,
    write,
    "New chats use this. A gateway that is running may need a restart.",
    merge=merge,
    fate=fate,
    in_words=in_words,
    # Don't record outside changes to Workbench's own settings: `wb settings` writes them, and has its own
    # undo.
    is_routine=lambda thing: thing.place.startswith(OWN_SETTINGS),
)

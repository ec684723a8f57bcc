"""Who is an owner by Hermes' own lists, and whose chat a past session or a job's delivery is."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..core.askers import LOCAL, STRANGER, Speaker
from ..core.env import Env, Profile
from ..core.errors import WorkbenchError
from ..core.named_values import read_value, write_value
from ..core.phrasing import span
from ..core.steps import step
from .caller import GatewayProcess, speaker_of
from .chats import query_sessions
from .config import config_value
from .jobs import Job, read_jobs
from .profiles import using_home

# Names of the gateway's variables for allowlists and home channels. None holds a credential, so they can be
# saved.
GATEWAY_VARIABLE = re.compile(
    r"\w+_(ALLOWED_(USERS|ROLES|CHATS)|ALLOW_ALL_USERS|HOME_(CHANNEL|ROOM|ADDRESS))"
)
REMEMBERED = "gateway_variables"
EVERYONE = "*"
ELSEWHERE = "For the whole answer, type it in a direct chat or a terminal."
ALOUD = step("If all here may read it, add", aloud=True)
# Walks up to parent sessions: one started by a subagent, or by compaction, may name no sender.
ORIGINS = """
    WITH RECURSIVE line (asked, id, steps) AS (
        SELECT value, value, 0 FROM json_each(?)
        UNION ALL SELECT asked, parent_session_id, steps + 1 FROM line JOIN sessions USING (id)
            WHERE steps < 999
    )
    SELECT asked, source, chat_type, chat_id, user_id FROM line JOIN sessions USING (id)
    WHERE user_id != '' OR chat_id != '' ORDER BY chat_id IS NULL DESC, steps DESC
"""


def is_owner(profile: Profile, speaker: Speaker) -> bool:
    """An admin in Hermes' eyes, or the only person whom it lets in on that platform."""
    if not speaker.person:
        return speaker == LOCAL
    platform, _, user = speaker.person.partition(":")
    with using_home(profile.home):
        options, own_id = _options(platform), _plain_id(platform, user)
        admins = _listed(options.get(_admin_key(options, speaker)))
        if own_id in {_plain_id(platform, admin) for admin in admins}:
            return True
        let_in = {_plain_id(platform, one) for one in _allowed_users(profile, platform, options)}
    if len(let_in) != 1 or EVERYONE in let_in:
        return False
    # Discord's allowlist may hold a user name, which we can't resolve to an id. As the only user allowed, the
    # speaker must be that person.
    is_name = platform == "discord" and not "".join(let_in).isdecimal()
    return is_name or not let_in.isdisjoint({own_id, own_id.partition("@")[0]})


def for_owners_only(env: Env) -> WorkbenchError:
    if env.asker.is_overheard and not env.is_guest:
        return WorkbenchError(
            "forbidden", f"That could show this group what came from other chats. {ELSEWHERE}", ALOUD
        )
    if env.speaker.person and env.is_guest:
        text = (
            f"That is for the owners of this agent, and you are a guest. {_how_to_become_owner(env.speaker)}"
        )
    elif env.speaker == STRANGER:
        text = (
            "That is for the owners of this agent, and Workbench can't tell who will read the answer. "
            "In a chat, that means that Hermes has changed."
        )
    else:
        text = "In a group, the agent reads only what came from that group. An owner can type the command."
    return WorkbenchError(
        "forbidden",
        text,
        step("For what is stored, see", "memory entries"),
        step("For what came from your chats, see", "history"),
    )


def _how_to_become_owner(speaker: Speaker) -> str:
    platform, _, user = (speaker.person or "").partition(":")
    options = _options(platform)
    key = _admin_key(options, speaker)
    line = f"{key}: {json.dumps([*sorted(_listed(options.get(key))), user], ensure_ascii=False)}"
    # Name the section that already has the list, as it would override a list added elsewhere.
    block = next(
        (path for path in _option_sections(platform) if config_value(*path, key)),
        _option_sections(platform)[-1],
    )
    return (
        f"To become an owner, have {span(line)} put under {span('.'.join(block))} in config.yaml, "
        "and the gateway restarted."
    )


def speakers_of(home: Path, chats: Iterable[str]) -> dict[str, Speaker]:
    """For each of these sessions that Hermes knows to be from a messaging app, who began it."""
    rows = query_sessions(home, ORIGINS, json.dumps(list(chats))) or ()
    # Old sessions record a sender but no chat type, so treat them as direct chats.
    return {
        chat: speaker_of(platform, chat_type or "dm", chat_id, user_id)
        for chat, platform, chat_type, chat_id, user_id in rows
    }


def reader_of(home: Path, job: Job, platform: str, chat_id: str) -> Speaker:
    """Who reads what a job delivers to this chat. One that can't be shown to be direct counts as a group."""
    sql = (
        "SELECT chat_type, user_id FROM sessions WHERE source = ? AND chat_id = ? AND chat_type != '' "
        "ORDER BY started_at DESC LIMIT 1"
    )
    known = [tuple(row) for row in query_sessions(home, sql, platform, chat_id) or ()]
    origin = job["origin"] if isinstance(job.get("origin"), Mapping) else {}
    if (origin.get("platform"), origin.get("chat_id")) == (platform, chat_id) and origin.get("chat_type"):
        known.append((origin["chat_type"], origin.get("user_id")))
    # In Telegram, a direct chat's id is the user's id, and a group's is negative.
    chat_type, user_id = (
        known[0] if known else ("dm" if platform == "telegram" and chat_id.isdecimal() else "", "")
    )
    reader = speaker_of(platform, chat_type, chat_id, user_id)
    return reader._replace(person=None) if reader.group_chat else reader


def reader_of_run(home: Path, chat: str | None, session: Mapping[str, str]) -> Speaker:
    """Who reads a cron run's output. Its variables name only the first target, so several mean STRANGER."""
    job = next((job for job in read_jobs(home) or () if (chat or "").startswith(f"cron_{job['id']}_")), {})
    targets = _listed(job.get("deliver")) - {"local"}
    if len(targets) > 1 or "all" in targets:
        return STRANGER
    return reader_of(home, job, session["DELIVER_PLATFORM"], session.get("DELIVER_CHAT_ID", ""))


def note_gateway(profile: Profile) -> None:
    """Save the gateway's allowlist variables, which Hermes doesn't pass to a shell or a job's script.

    In a container they may be set for the gateway's process alone.
    """
    profile.local(GatewayProcess).is_this = True
    in_file = _env_file_variables()
    own = json.dumps({name: value for name, value in _process_variables().items() if name not in in_file})
    if own != (read_value(profile.db, REMEMBERED) or "{}"):
        write_value(profile.db, REMEMBERED, own)


def gateway_variables(profile: Profile) -> dict[str, str]:
    is_elsewhere = not profile.local(GatewayProcess).is_this and profile.db.path.exists()
    remembered = json.loads(read_value(profile.db, REMEMBERED) or "{}") if is_elsewhere else {}
    return {**remembered, **_process_variables(), **_env_file_variables()}


def _env_file_variables() -> dict[str, str]:
    from hermes_cli.config import load_env

    return _gateway_variables_in(load_env())


def _process_variables() -> dict[str, str]:
    """The gateway variables in os.environ. Empty if it serves several profiles: they are the first one's."""
    with suppress(ImportError):
        from agent.secret_scope import is_multiplex_active

        if is_multiplex_active():
            return {}
    return _gateway_variables_in(os.environ)


def _gateway_variables_in(variables: Mapping[str, str]) -> dict[str, str]:
    return {name: variables[name] for name in sorted(variables) if GATEWAY_VARIABLE.fullmatch(name)}


def _allowed_users(profile: Profile, platform: str, options: Mapping[str, Any]) -> set[str]:
    """The users whom Hermes allows. EVERYONE stands for access by group, role or allow-all switch."""
    variables = gateway_variables(profile)
    prefix = "QQ" if platform == "qqbot" else re.sub(r"\W", "_", platform).upper()
    named = _listed(variables.get("GATEWAY_ALLOWED_USERS")) | _listed(
        variables.get(f"{prefix}_ALLOWED_USERS")
    )
    # Hermes ignores GATEWAY_ALLOW_ALL_USERS when an allowlist names anybody.
    switches = [
        variables.get(f"{prefix}_ALLOW_ALL_USERS"),
        not named and variables.get("GATEWAY_ALLOW_ALL_USERS"),
    ]
    crowds = [
        variables.get(f"{prefix}_GROUP_ALLOWED_CHATS"),
        variables.get(f"{prefix}_ALLOWED_ROLES"),
        options.get("group_allowed_chats"),
    ]
    if any(crowds) or any(str(switch).strip().lower() in {"true", "1", "yes"} for switch in switches):
        return {EVERYONE}
    lists = [
        variables.get(f"{prefix}_GROUP_ALLOWED_USERS"),
        *map(options.get, ("allow_from", "group_allow_from", "allowed_users")),
        *map(options.get, ("allow_admin_from", "group_allow_admin_from")),
    ]
    return named.union(_paired(profile.home, platform), *map(_listed, lists))


def _paired(home: Path, platform: str) -> set[str]:
    """Hermes' own store would create its folder, and older hosts fix its path to the first profile's."""
    paired: set[str] = set()
    for folder in ("platforms/pairing", "pairing"):
        with suppress(OSError, ValueError, TypeError):
            paired.update(json.loads((home / folder / f"{platform}-approved.json").read_bytes()))
    return paired


def _admin_key(options: Mapping[str, Any], speaker: Speaker) -> str:
    """A group's admin is none in a direct chat. Without a list for groups, the other one serves there too."""
    in_groups = speaker.group_chat and _listed(options.get("group_allow_admin_from"))
    return "group_allow_admin_from" if in_groups else "allow_admin_from"


def _option_sections(platform: str) -> list[tuple[str, ...]]:
    """Where config.yaml may have a platform's options, in the order that Hermes prefers them."""
    blocks = [(platform,), ("gateway", "platforms", platform), ("platforms", platform)]
    return [*blocks, *((*block, "extra") for block in blocks)]


def _options(platform: str) -> dict[str, Any]:
    blocks = (config_value(*path) for path in reversed(_option_sections(platform)))
    return {key: value for one in blocks if isinstance(one, Mapping) for key, value in one.items() if value}


def _listed(value: object) -> set[str]:
    """From a YAML list, or one line with commas. `hermes config set` may store a list as its JSON."""
    items = value if isinstance(value, list | tuple) else str(value or "").split(",")
    return {str(item).strip(" []\"'") for item in items} - {""}


def _plain_id(platform: str, user: str) -> str:
    """WhatsApp knows one person by a phone number and by an id of its own."""
    if platform.startswith("whatsapp") and user != EVERYONE:
        from gateway.whatsapp_identity import canonical_whatsapp_identifier

        return str(canonical_whatsapp_identifier(user) or user)
    return user.casefold() if platform == "email" else user

"""`wb settings`"""

from difflib import get_close_matches

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Listing, Ref, Result
from ..core.output import Output, command_line
from ..core.phrasing import span
from ..core.settings import RULES, Value
from ..core.steps import step
from ..host import config
from ..host.installation import clear_tool_availability_cache
from ..host.profiles import other_home


class SettingsArgs(Args):
    key: Ref | None = Field(None, description="One setting; all of them if left out.")


class ChangeSettingArgs(SettingsArgs):
    value: bool | int | str | None = Field(None, description="The new value.")
    reset: bool = Field(False, description="Go back to the default.")


class Setting(Result):
    key: str
    value: Value
    default: Value
    type: str
    label: str
    description: str
    choices: list[str]
    maximum: int | None
    problem: str | None = Field(description="Why the stored value is not in use.")


class SettingList(Listing[Setting]):
    changed: list[str] = Field([], description="The keys whose value has changed.")
    undo: list[str] = Field([], description="The commands that take the change back.")


def read_settings(env: Env, args: SettingsArgs) -> SettingList:
    """Show the settings."""
    return _listing(_keys(args.key))


def change_setting(env: Env, args: ChangeSettingArgs) -> SettingList:
    """Change a setting in config.yaml, or reset one or all of them.

    No other byte of the file is touched. A bad value falls back to its default, and `wb doctor` names it. A
    change needs no restart, but a chat keeps the tools that it started with, and on Hermes 0.19 another
    running process may start one more chat with the old ones. With `home_override`, every view names the
    other home, and the hooks still record this profile's own agent here.
    """
    from ..host.config_edit import write_setting

    if args.reset == (args.value is not None) or not (args.key or args.reset):
        raise WorkbenchError(
            "usage", "Give a KEY and its VALUE, or `--reset`.", step("See", "help", "settings")
        )
    wanted = {key: None if args.reset else _value(key, args.value) for key in _keys(args.key)}
    if "home_override" in wanted:
        _check_override(env, wanted["home_override"])
    for key, value in wanted.items():
        write_setting(key, value)
    clear_tool_availability_cache()
    result = _listing(list(wanted))
    before = {key: getattr(env.settings, key) for key in wanted}
    result.changed = [item.key for item in result.items if item.value != before[item.key]]
    result.undo = [command_line("settings", key, _value_as_text(before[key])) for key in result.changed]
    return result


def show_settings(result: SettingList, out: Output) -> None:
    for item in result.items:
        default = "" if item.value == item.default else f" (default {out.code(_value_as_text(item.default))})"
        out.line(f"- {out.code(f'{item.key} = {_value_as_text(item.value)}')}{default}: {item.description}")
        if item.problem:
            out.line(f"  {item.problem} The default applies.")
    for command in result.undo:
        out.undo(command)
    if {"scratchpad", "freshness"} & set(result.changed):
        out.line("A chat that is already open keeps the tools that it started with.")
    if "legacy_commands" in result.changed:
        out.line("Restart Hermes for this to apply.")


def _listing(keys: list[str]) -> SettingList:
    settings, problems = config.read_settings()
    items = [
        Setting(
            key=key,
            value=getattr(settings, key),
            default=rule.default,
            type=rule.kind,
            label=rule.label,
            description=rule.description,
            choices=list(rule.choices),
            maximum=rule.maximum or None,
            problem=problems.get(key),
        )
        for key, rule in RULES.items()
        if key in keys
    ]
    return SettingList(items=items, total=len(items))


def _keys(typed: str | None) -> list[str]:
    if typed is None:
        return list(RULES)
    key = typed.lower().replace("-", "_")
    if key not in RULES:
        nearest = "".join(f" Did you mean `{name}`?" for name in get_close_matches(key, RULES, 1))
        raise WorkbenchError(
            "not_found", f"{span(typed, 60)} is not a setting.{nearest}", step("See", "settings")
        )
    return [key]


def _value(key: str, raw: object) -> Value:
    try:
        return RULES[key].read(raw)
    except ValueError:
        raise WorkbenchError(
            "invalid", f"`{key}` takes {RULES[key].expected}, not {span(str(raw), 60)}."
        ) from None


def _check_override(env: Env, value: Value) -> None:
    if not env.asker.names_any_path and (value or env.settings.home_override):
        raise WorkbenchError(
            "forbidden", "`home_override` can't be changed from chat. Use a terminal or the Workbench panel."
        )
    if value:
        other_home(str(value))


def _value_as_text(value: Value) -> str:
    return value if isinstance(value, str) else str(value).lower()

"""The one path from any surface to an operation."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ..core.askers import CHAT
from ..core.consent import TypedOnlyError
from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.features import MEMORY_REVIEW, ON_THE_JOURNAL
from ..core.models import Args, Failure, Result
from ..core.operation import Operation
from ..core.phrasing import shorten, span
from ..core.steps import Step, step
from ..host import config
from ..host.people import for_owners_only
from ..host.profiles import memory_home
from ..overview.reporters import both_homes

# Error messages by pydantic error type. The placeholders are filled from the error's context.
FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not an argument of this command",
    "int_parsing": "must be a whole number",
    "int_parsing_size": "is too large a number",
    "int_type": "must be a whole number",
    "int_from_float": "must be a whole number",
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
    "string_type": "must be text",
    "string_unicode": "isn't valid Unicode text",
    "list_type": "must be a list",
    "literal_error": "must be {expected}",
    "greater_than_equal": "must be at least {ge:,}",
    "less_than_equal": "must be at most {le:,}",
    "string_too_short": "needs {min_length:,} or more characters",
    "string_too_long": "takes at most {max_length:,} characters",
    "too_short": "needs {min_length:,} or more values",
    "too_long": "takes at most {max_length:,} values",
    "string_pattern_mismatch": "isn't in a form that this command takes",
}


@dataclass(frozen=True)
class Answer:
    result: Result
    # The other home that a memory command worked on.
    home_override: Path | None = None

    def body(self) -> dict[str, Any]:
        body = self.result.model_dump(mode="json")
        return body | {"home_override": str(self.home_override)} if self.home_override else body


def error_body(error: WorkbenchError) -> dict[str, Any]:
    return {"error": Failure.of(error).model_dump(mode="json")}


def route(env: Env, operation: Operation, arguments: Mapping[str, object]) -> Answer:
    """Run the operation. Whatever goes wrong is raised as a WorkbenchError."""
    toggle = operation.feature.name if operation.feature else None
    # The model's tools ignore `home_override` and use the agent's own profile, as its hooks do.
    may_override = (operation.on_journal or toggle == MEMORY_REVIEW.name) and env.asker.surface != "tool"
    try:
        _admit_guest(env, operation)
        with memory_home(env) if may_override else nullcontext(env) as served, served.db.task():
            _admit(served, operation)
            args = _validate(served, operation, arguments)
            if operation.on_journal or toggle in ON_THE_JOURNAL:
                _sync(served, operation)
            elif operation.reads == "everything":
                _sync_both_homes(served)
            elif toggle == "freshness" and served.settings.memory_review:
                # Sync first, because a binding moves to its edited entry only when the edit is recorded.
                _sync(served, operation)
            return Answer(operation.run(served, args), None if served is env else served.home)
    except Exception as error:
        raise explain(error) from error


def _sync(env: Env, operation: Operation) -> None:
    """Record outside changes first, so that no operation has to do that itself."""
    from ..journal.queries import newest
    from ..journal.sync import sync, sync_all

    if not env.settings.keeps_journal and not newest(env):
        raise WorkbenchError(
            "disabled", "History is empty, as memory review is off.", _enable_step("memory_review")
        )
    sync_all(env) if operation.reads == "everything" else sync(env)


def _sync_both_homes(env: Env) -> None:
    """An operation that spans the features works on this home, and on the one that `home_override` names."""
    from ..journal.sync import sync_all

    for home in both_homes(env):
        with env.app.for_profile(home, env) as served:
            if served.settings.keeps_journal:
                sync_all(served)


def _enable_step(toggle: str) -> Step:
    return step("Turn it on with", "settings", toggle, "true")


def admit_as_person(env: Env, operation: Operation) -> None:
    """Refuse the agent what the person in its chat would be refused too."""
    _admit_guest(env, operation)
    _admit(replace(env, asker=CHAT), operation)


def _admit_guest(env: Env, operation: Operation) -> None:
    is_owner_in_group = env.asker.is_overheard and not env.is_guest
    is_open = env.asker.surface in operation.guests or (is_owner_in_group and operation.in_groups)
    if env.is_confined and not is_open:
        raise for_owners_only(env)


def _admit(env: Env, operation: Operation) -> None:
    feature, asker = operation.feature, env.asker
    # Refuse changes while config.yaml is broken: Hermes would apply default limits, which may not be the
    # user's.
    if operation.changes and asker.surface != "tool" and (fault := config.config_fault()):
        raise WorkbenchError(
            "invalid", f"config.yaml can't be read: {fault}. Nothing was changed. Mend it, then try again."
        )
    if operation.changes and asker.surface != "tool":
        env.db.require_sound()
    if feature and not feature.is_on(env.settings):
        raise WorkbenchError("disabled", f"{feature.title} is off.", _enable_step(feature.name))
    if asker.surface not in operation.surfaces:
        in_terminal = step("In a terminal, run", f"hermes wb {operation.command}")
        raise WorkbenchError("forbidden", "That isn't available here.", in_terminal)
    if operation.changes and (asker.reads_for_person or (env.consent and not operation.agent_may_ask)):
        raise TypedOnlyError
    if asker.is_model and operation.changes and "tool" not in operation.surfaces:
        raise WorkbenchError(
            "forbidden",
            f"`{operation.command}` is for a person to decide, and this is the agent's shell. "
            + "The `workbench` tool can ask them. " * operation.agent_may_ask
            + "Ask the user to run it in chat, in their own terminal or in the Workbench panel.",
        )
    if asker.is_model and not operation.model_may_read:
        raise WorkbenchError(
            "forbidden",
            f"`{operation.command}` may quote what a person has had forgotten, so only people read it. "
            "Ask the user to run it in chat, in their own terminal or in the Workbench panel.",
        )


def _validate(env: Env, operation: Operation, arguments: Mapping[str, object]) -> Args:
    try:
        return operation.args.model_validate(arguments)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    # A union-typed argument gets one error per alternative, so keep only the first for each argument.
    by_argument = {
        fault["loc"][:1]: _in_plain_words(fault, _argument_name(env, operation, fault))
        for fault in reversed(faults)
    }
    causes = "; ".join(list(reversed(by_argument.values()))[:3])
    too_large = faults[0]["type"] in {"string_too_long", "too_long"}
    raise WorkbenchError(
        "over_limit" if too_large else "invalid",
        f"{causes}.",
        step("See", "help", *operation.command.split()),
    )


def _argument_name(env: Env, operation: Operation, fault: ErrorDetails) -> str:
    """The invalid argument's name: as in the usage line for a person, or its key for a program or a model."""
    if not fault["loc"]:
        return ""
    key = str(fault["loc"][0])
    if env.asker.surface not in {"chat", "terminal"}:
        return span(key, 40)
    if key not in operation.positional:
        return span("--" + key.replace("_", "-"))
    return (operation.args.model_fields[key].title or key).partition("|")[0].upper()


def _in_plain_words(fault: ErrorDetails, name: str) -> str:
    if fault["type"] not in FAULTS:
        cause = shorten(fault["msg"].removeprefix("Value error, "), 300).rstrip(".")
        return f"{name}{' ' if cause[:1].islower() else ': '}{cause}" if name else cause
    rule = FAULTS[fault["type"]].format(**fault.get("ctx", {}))
    if rule.startswith("must be") and isinstance(fault["input"], str):
        rule += f", not {span(fault['input'], 40)}"
    return f"{name} {rule}"

"""`wb doctor`: what is wrong, and its remedy."""

import os
import shlex
import shutil
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal

from pydantic import Field

from .. import VERSION
from ..core.env import Env
from ..core.errors import UPDATE, WorkbenchError, explain
from ..core.models import Args, Listing
from ..core.output import Output
from ..core.phrasing import plural, span
from ..core.reports import Check
from ..core.steps import Step, advice, step
from ..host import abilities, config, digest_job, installation, profiles, storage
from .reporters import ask_each
from .request_size import RequestPart, request_parts, show_request

LOW_DISK_BYTES = 50 * 1024 * 1024


class Diagnosis(Listing[Check]):
    problems: int
    request: list[RequestPart] = Field(
        description="What each request to the model carries. Empty if that couldn't be told."
    )


def doctor(env: Env, args: Args) -> Diagnosis:
    """Check Hermes, the settings and the stored data, and say how to mend what is wrong.

    It checks write approval, the stores, the database, what background watch can see, profiles that lack
    Workbench, and older plugins that are still enabled. It exits 0 whatever it finds; scripts read
    `problems`.

    It looks for damage in the whole database. So does a command before it changes anything, though only once
    a day for a file over 2 MB.

    Its self-test leaves one expected warning in errors.log, about the session `workbench-self-test`.
    """
    examinations: dict[str, Callable[[Env], Iterable[Check]]] = {
        "host": _host,
        "abilities": _abilities,
        "settings": _settings,
        "storage": _storage,
        "database": _database,
        "features": _features,
        "digest": _digest,
        "profiles": _profiles,
        "older plugins": _older_plugins,
    }
    if installation.is_isolated():
        # Report only the isolation: any other problem would be a symptom of it.
        examinations = {"isolation": _isolation}
    items: list[Check] = []
    for name, examine in examinations.items():
        try:
            items += examine(env)
        except Exception as error:
            items.append(_failed(name, explain(error)))
    try:
        request = request_parts(env)
    except Exception as error:
        request = []
        items.append(_note("request", f"Its size can't be told. {explain(error).advice.text}"))
    problems = sum(item.status == "problem" for item in items)
    return Diagnosis(items=items, total=len(items), problems=problems, request=request)


def show_diagnosis(result: Diagnosis, out: Output) -> None:
    signs = {"ok": "✓", "note": "•", "problem": "✗"}
    for item in result.items:
        out.line(f"{signs[item.status]} {item.name}: {item.detail}")
        if item.fix:
            out.line(f"  → {out.advice(item.fix)}")
    show_request(result.request, out)
    out.line()
    out.line(f"{plural(result.problems, 'problem')} found." if result.problems else "No problems found.")


def _check(
    status: Literal["ok", "note", "problem"], name: str, detail: str, *steps: Step, fix: str = ""
) -> Check:
    return Check(name=name, status=status, detail=detail, fix=advice(fix, *steps) if fix or steps else None)


_ok, _note, _problem = partial(_check, "ok"), partial(_check, "note"), partial(_check, "problem")


def _failed(name: str, error: WorkbenchError) -> Check:
    return _problem(name, error.advice.text, *error.advice.steps)


def _isolation(env: Env) -> Iterator[Check]:
    yield _problem(
        "isolation",
        "`plugins.isolation` is `host`, which keeps Workbench out of Hermes' process. There it has no "
        "terminal command or panel, and can't tell which chat is calling or follow reviews and compactions.",
        step("Restart Hermes after you run", "hermes config set", "plugins.isolation", "in_process"),
    )


def _host(env: Env) -> Iterator[Check]:
    hermes, profile = installation.hermes_version(), span(profiles.current_name())
    yield _ok("host", f"Workbench {VERSION} on Hermes {hermes}, profile {profile}.")
    if installation.hands_turns_to_codex():
        yield _problem(
            "runtime",
            "Turns run in the Codex app-server, to which Hermes passes nothing that a hook adds. "
            "The model gets no warning of outdated facts, no recalled fact and no word of your edits.",
            step("To have those, run", "hermes config set", "model.openai_runtime", "auto"),
        )


def _abilities(env: Env) -> Iterator[Check]:
    faults = abilities.retest(env)
    for ability, fault in faults.items():
        yield _problem("self-test", f"Hermes has changed: {fault}. {ability.loss}", UPDATE)
    if not faults:
        yield _ok("self-test", "Hermes does all that Workbench relies on.")
    extras = installation.extras()
    has, lacks = (", ".join(name for name in extras if extras[name] is want) for want in (True, False))
    if has:
        yield _ok("abilities", f"This Hermes has {has}.")
    if lacks:
        update = step("To get them, run", "hermes update")
        yield _note("abilities", f"This Hermes lacks {lacks}. Workbench works without them.", update)


def _settings(env: Env) -> Iterator[Check]:
    if fault := config.config_fault():
        detail = f"config.yaml can't be read: {fault}. Workbench's commands change nothing meanwhile."
        yield _problem("settings", detail, fix=f"Mend {span(str(env.home / 'config.yaml'))}.")
        return
    problems = config.read_settings()[1]
    for key, problem in problems.items():
        if hasattr(env.settings, key):
            yield _problem(
                "settings", f"{problem} The default applies.", step("Run", "settings", key, reset=True)
            )
        else:
            yield _problem("settings", problem, fix="Correct or remove it in config.yaml.")
    if not problems:
        yield _ok("settings", "All are valid.")
    if env.settings.home_override:
        yield _note(
            "home_override",
            f"Memory commands work on {span(str(profiles.other_home(env.settings.home_override)))}.",
            step(
                "To work on this profile again, open a terminal and run",
                "hermes wb settings",
                "home_override",
                reset=True,
            ),
        )


def _storage(env: Env) -> Iterator[Check]:
    folder = next(path for path in (env.data, *env.data.parents) if path.exists())
    if not os.access(folder, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
        detail = f"{span(str(folder))} is read-only, so nothing can be recorded."
        yield _problem("storage", detail, fix="Make it writable.")
    elif (free := shutil.disk_usage(folder).free) < LOW_DISK_BYTES:
        detail = f"The disk is nearly full: {free // 1024:,} KiB are free."
        yield _problem("storage", detail, fix="Free some space.")


def _database(env: Env) -> Iterator[Check]:
    where = span(str(env.db.path))
    if damage := env.db.damage():
        yield _problem(
            "database",
            f"{where} is damaged: {span(damage, 200)}.",
            fix="Stop Hermes, then put back a backup of it, or move it and its -wal file aside to start "
            "afresh. Memory, skills, proposals and the drafts' files are kept elsewhere.",
        )
        return
    yield _ok("database", f"{where} is sound.")
    if storage.wal_is_unwanted() and env.db.value("PRAGMA journal_mode") == "wal":
        switch = shlex.join(["sqlite3", str(env.db.path), "PRAGMA journal_mode = DELETE"])
        detail = "It is still in WAL mode, which `database.journal_mode` or a bug in this SQLite rules out."
        yield _note("database", detail, fix=f"Stop Hermes, then run {span(switch)}.")


def _features(env: Env) -> Iterator[Check]:
    for feature, checks in ask_each(env, lambda parts, at: [c for part in parts for c in part.checks(at)]):
        yield from [_failed(feature.name, checks)] if isinstance(checks, WorkbenchError) else checks


def _digest(env: Env) -> Iterator[Check]:
    if fault := digest_job.digest_fault():
        yield _problem(
            "digest",
            f"The last daily digest didn't arrive: {span(fault, 200)}. What Hermes had of it is in "
            f"{span(str(env.home / 'cron' / 'output'))}.",
            step("In the chat that should get it, run", "digest", schedule="daily"),
        )


def _profiles(env: Env) -> Iterator[Check]:
    for name, home in profiles.all_homes().items():
        with profiles.using_home(home):
            installed, enabled = (home / "plugins" / "workbench").exists(), config.workbench_enabled()
        if not (installed and enabled):
            action = "enable workbench" if installed else "install REPOSITORY --enable"
            detail = f"The profile {span(name)} lacks Workbench, so its changes aren't recorded."
            yield _note("profiles", detail, step("Run", f"hermes -p {name} plugins {action}"))


def _older_plugins(env: Env) -> Iterator[Check]:
    for name, title in installation.older_plugins().items():
        if config.plugin_enabled(name):
            yield _problem(
                "older plugins",
                f"{title} is enabled too. Workbench replaces it, and the two may clash.",
                *[step("To copy its drafts first, run", "scratch import")] * (name == "devkit"),
                step("Run", "hermes plugins disable", name),
            )
        if title == "Freshness Sidecar":
            yield _note(
                "older plugins",
                f"{title} is installed, and Workbench doesn't import its notes.",
                step("Add those that you want with", "fresh add", "FILE", "FACT"),
                step("Then run", "hermes plugins remove", name),
            )
    for folder, title in installation.older_desktop_plugins().items():
        detail = f"Desktop has {title} at {span(str(folder))}. Workbench replaces it."
        yield _note("older plugins", detail, fix="Switch it off in Desktop, under Capabilities → Plugins.")

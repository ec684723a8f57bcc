"""`wb doctor`: what is wrong, and its remedy."""

import os
import shlex
import shutil
from collections.abc import Callable, Iterable, Iterator

from .. import VERSION
from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.models import Args, Listing
from ..core.output import Output
from ..core.phrasing import plural, span
from ..core.reports import Check
from ..host import abilities, config, digest_job, installation, profiles, storage
from .reporters import ask_each

LOW_DISK_BYTES = 50 * 1024 * 1024
ISOLATED = Check(
    name="isolation",
    status="problem",
    detail="`plugins.isolation` is `host`, which keeps Workbench out of Hermes' process. There it has no "
    "terminal command or panel, and can't tell which chat is calling or follow reviews and compactions.",
    remedy="Run `hermes config set plugins.isolation in_process`, then restart Hermes.",
)


class Diagnosis(Listing[Check]):
    problems: int


def doctor(env: Env, args: Args) -> Diagnosis:
    """Check Hermes, the settings and the stored data, and say how to mend what is wrong."""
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
        # Whatever else it found there would be an effect of this.
        return Diagnosis(items=[ISOLATED], total=1, problems=1)
    items: list[Check] = []
    for name, examine in examinations.items():
        try:
            items += examine(env)
        except Exception as error:
            items.append(Check(name=name, status="problem", detail=explain(error).message))
    return Diagnosis(items=items, total=len(items), problems=sum(item.status == "problem" for item in items))


def show_diagnosis(result: Diagnosis, out: Output) -> None:
    signs = {"ok": "✓", "note": "•", "problem": "✗"}
    for item in result.items:
        out.line(f"{signs[item.status]} {item.name}: {out.prose(item.detail)}")
        if item.remedy:
            out.line(f"  → {out.prose(item.remedy)}")
    out.line()
    out.line(f"{plural(result.problems, 'problem')} found." if result.problems else "No problems found.")


def _host(env: Env) -> Iterator[Check]:
    detail = f"Workbench {VERSION} on Hermes {installation.hermes_version()}, profile"
    yield Check(name="host", status="ok", detail=f"{detail} {span(profiles.current_name())}.")
    if installation.hands_turns_to_codex():
        yield Check(
            name="runtime",
            status="problem",
            detail="Turns run in the Codex app-server, to which Hermes passes nothing that a hook adds. "
            "The model gets no warning of outdated facts, no recalled fact and no word of your edits.",
            remedy="To have those, run `hermes config set model.openai_runtime auto`.",
        )


def _abilities(env: Env) -> Iterator[Check]:
    faults = abilities.retest(env)
    for ability, fault in faults.items():
        detail = f"Hermes has changed: {fault}. {ability.loss}"
        yield Check(
            name="self-test", status="problem", detail=detail, remedy="Run `hermes plugins update workbench`."
        )
    if not faults:
        yield Check(name="self-test", status="ok", detail="Hermes does all that Workbench relies on.")
    extras = installation.extras()
    has, lacks = (", ".join(name for name in extras if extras[name] is want) for want in (True, False))
    if has:
        yield Check(name="abilities", status="ok", detail=f"This Hermes has {has}.")
    if lacks:
        yield Check(
            name="abilities",
            status="note",
            detail=f"This Hermes lacks {lacks}. Workbench works without them.",
            remedy="`hermes update` brings them.",
        )


def _settings(env: Env) -> Iterator[Check]:
    if fault := config.config_fault():
        yield Check(
            name="settings",
            status="problem",
            detail=f"config.yaml can't be read: {fault}. Workbench's commands change nothing meanwhile.",
            remedy=f"Mend {span(str(env.home / 'config.yaml'))}.",
        )
        return
    problems = config.read_settings()[1]
    for key, problem in problems.items():
        known = hasattr(env.settings, key)
        yield Check(
            name="settings",
            status="problem",
            detail=f"{problem} The default applies." if known else problem,
            remedy=f"Run `wb settings {key} --reset`." if known else "Correct or remove it in config.yaml.",
        )
    if not problems:
        yield Check(name="settings", status="ok", detail="All are valid.")
    if env.settings.home_override:
        yield Check(
            name="home_override",
            status="note",
            detail=f"Memory commands work on {span(str(profiles.other_home(env.settings.home_override)))}.",
            remedy="To work on this profile again, run `wb settings home_override --reset` in a terminal.",
        )


def _storage(env: Env) -> Iterator[Check]:
    folder = next(path for path in (env.data, *env.data.parents) if path.exists())
    if not os.access(folder, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
        detail = f"{span(str(folder))} is read-only, so nothing can be recorded."
        yield Check(name="storage", status="problem", detail=detail, remedy="Make it writable.")
    elif (free := shutil.disk_usage(folder).free) < LOW_DISK_BYTES:
        detail = f"The disk is nearly full: {free // 1024:,} KiB are free."
        yield Check(name="storage", status="problem", detail=detail, remedy="Free some space.")


def _database(env: Env) -> Iterator[Check]:
    where = span(str(env.db.path))
    if damage := env.db.damage():
        yield Check(
            name="database",
            status="problem",
            detail=f"{where} is damaged: {span(damage, 200)}.",
            remedy="Stop Hermes, then put back a backup of it, or move it and its -wal file aside to start "
            "afresh. Memory, skills, proposals and the drafts' files are kept elsewhere.",
        )
    else:
        yield Check(name="database", status="ok", detail=f"{where} is sound.")
        if storage.wal_is_unwanted() and env.db.value("PRAGMA journal_mode") == "wal":
            switch = shlex.join(["sqlite3", str(env.db.path), "PRAGMA journal_mode = DELETE"])
            yield Check(
                name="database",
                status="note",
                detail="It is still in WAL mode, as `database.journal_mode` applies only to a new one.",
                remedy=f"Stop Hermes, then run {span(switch)}.",
            )


def _features(env: Env) -> Iterator[Check]:
    for feature, checks in ask_each(env, lambda asked, at: asked.checks(at)):
        if isinstance(checks, WorkbenchError):
            yield Check(name=feature.name, status="problem", detail=checks.message)
        else:
            yield from checks


def _digest(env: Env) -> Iterator[Check]:
    if fault := digest_job.digest_fault():
        yield Check(
            name="digest",
            status="problem",
            detail=f"The last daily digest didn't arrive: {span(fault, 200)}. What Hermes had of it is in "
            f"{span(str(env.home / 'cron' / 'output'))}.",
            remedy="Run `wb digest --schedule daily` again, in the chat that should get it.",
        )


def _profiles(env: Env) -> Iterator[Check]:
    for name, home in profiles.all_homes().items():
        with profiles.using_home(home):
            installed, enabled = (home / "plugins" / "workbench").exists(), config.workbench_enabled()
        if not (installed and enabled):
            step = "plugins enable workbench" if installed else "plugins install <repository> --enable"
            yield Check(
                name="profiles",
                status="note",
                detail=f"The profile {span(name)} lacks Workbench, so its changes aren't recorded.",
                remedy=f"Run {span(f'hermes -p {name} {step}')}.",
            )


def _older_plugins(env: Env) -> Iterator[Check]:
    for name, title in installation.older_plugins().items():
        if config.plugin_enabled(name):
            yield Check(
                name="older plugins",
                status="problem",
                detail=f"{title} is enabled too. Workbench replaces it, and the two may clash.",
                remedy=("Run `wb scratch import` to copy its drafts, then " if name == "devkit" else "Run ")
                + f"{span(f'hermes plugins disable {name}')}.",
            )
        if title == "Freshness Sidecar":
            yield Check(
                name="older plugins",
                status="note",
                detail=f"{title} is installed, and Workbench doesn't import its notes.",
                remedy="Add those that you want with `wb fresh add FILE FACT`, then run "
                f"{span(f'hermes plugins remove {name}')}.",
            )
    for folder, title in installation.older_desktop_plugins().items():
        yield Check(
            name="older plugins",
            status="note",
            detail=f"Desktop has {title} at {span(str(folder))}. Workbench replaces it.",
            remedy="Switch it off in Desktop, under Capabilities → Plugins.",
        )

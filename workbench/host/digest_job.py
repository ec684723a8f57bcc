"""The Hermes cron job that sends the digest. It runs a script, so no model is called."""

import os
import sys
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from ..core.askers import LOCAL, STRANGER, Speaker
from ..core.env import Env
from ..core.files import private_folder, write_atomically
from . import people
from .caller import bound_session, speaker_in
from .delivery import in_messaging_app
from .jobs import DIGEST_NAME, DIGEST_SCRIPT, JOBS_FILE, Job, is_digest, tell_scheduler
from .profiles import current_home

ORIGIN_KEYS = ("platform", "chat_id", "chat_name", "thread_id", "user_id", "scope_id")
DAILY = "0 9 * * *"
# The script calls the slash command, since the job's output is a chat message. Hermes doesn't send empty
# output.
SCRIPT = '''"""Written by `wb digest --schedule daily`, and removed by `wb digest --schedule off`."""

import os
import sys
from pathlib import Path

os.environ["HERMES_HOME"] = str(Path(__file__).absolute().parent.parent)

from hermes_cli.plugins import get_plugin_command_handler

if workbench := get_plugin_command_handler("wb"):
    sys.stdout.buffer.write(workbench("digest --quiet", platform={platform!r}).encode())
'''


def digest_jobs() -> list[Job]:
    return list(filter(is_digest, _jobs_with_the_script()))


def digest_fault() -> str | None:
    """What went wrong when Hermes last ran or sent the digest."""
    faults = (job.get(step) for job in digest_jobs() for step in ("last_error", "last_delivery_error"))
    return next(filter(None, faults), None)


def last_run() -> str:
    """Changes when Hermes is done with a run, delivery included. Empty without a job."""
    return " ".join(f"{job['id']}@{job.get('last_run_at')}" for job in digest_jobs())


def arrived_since(earlier_run: str) -> bool:
    """Whether the same job has ended a run since `last_run` gave this, and delivered it."""
    job, now = earlier_run.partition("@")[0], last_run()
    return now != earlier_run and now.partition("@")[0] == job and not digest_fault()


def is_running() -> bool:
    """Whether this process is the job's script."""
    return Path(sys.argv[0]).name == DIGEST_SCRIPT


def feeds_a_model() -> bool:
    """Whether a job of the user's own gives the script's output to the agent."""
    return not all(job.get("no_agent") for job in _jobs_with_the_script())


def has_channel(env: Env) -> bool:
    return any(_recipients(env, job) for job in digest_jobs())


def env_for_recipient(env: Env) -> Env:
    """The Env for the digest's recipient. The script can't tell which job ran it, so assume any."""
    jobs = [job for job in _jobs_with_the_script() if job.get("enabled", True)]
    readers = {reader for job in jobs for reader in _recipients(env, job)}
    if all(map(env.is_owner, readers)):
        readers = {LOCAL}
    return replace(env, speaker=STRANGER if len(readers) > 1 else readers.pop())


def schedule_digest() -> bool:
    """Replace the job. Returns whether it answers the calling chat, as it does in a messaging app."""
    from cron.jobs import create_job, remove_job

    replaced, origin = digest_jobs(), _origin()
    script = SCRIPT.format(platform=origin["platform"] if origin else "")
    write_atomically(private_folder(current_home() / "scripts") / DIGEST_SCRIPT, script.encode())
    # Without an origin, Hermes delivers to a platform's home channel.
    create_job(
        None, DAILY, name=DIGEST_NAME, script=DIGEST_SCRIPT, no_agent=True, deliver="origin", origin=origin
    )
    for job in replaced:
        remove_job(job["id"])
    tell_scheduler()
    return origin is not None


def unschedule_digest() -> None:
    from cron.jobs import remove_job

    for job in digest_jobs():
        remove_job(job["id"])
    tell_scheduler()
    if not _jobs_with_the_script():
        (current_home() / "scripts" / DIGEST_SCRIPT).unlink(missing_ok=True)


def _jobs_with_the_script() -> list[Job]:
    # Check for the file first: `list_jobs` would create Hermes' cron folders.
    if not (current_home() / JOBS_FILE).exists():
        return []
    from cron.jobs import list_jobs

    jobs = list_jobs(include_disabled=True)
    return [job for job in jobs if Path(job.get("script") or "").name == DIGEST_SCRIPT]


def _recipients(env: Env, job: Job) -> list[Speaker]:
    """Who receives the job's output. It changes os.environ, so call it only in the script's own process."""
    os.environ.update(people.gateway_variables(env.profile))
    for module in ("cron.scheduler_delivery", "cron.scheduler"):
        with suppress(ImportError, AttributeError):
            targets = import_module(module)._resolve_delivery_targets(job)
            return [people.reader_of(env.home, job, one["platform"], str(one["chat_id"])) for one in targets]
    return [STRANGER]


def _origin() -> dict[str, str | None] | None:
    session = bound_session()
    if not (in_messaging_app() and session.get("CHAT_ID")):
        return None
    origin = {key: session.get(key.upper()) for key in ORIGIN_KEYS}
    # Store the chat type with the job: Hermes has no session record of a chat in which only commands were
    # typed.
    origin["chat_type"] = "group" if (speaker_in(session) or STRANGER).group_chat else "dm"
    # Drop the thread that Slack opens for each message, where a daily digest would be buried.
    if origin["platform"] == "slack" and origin["thread_id"] == session.get("MESSAGE_ID"):
        origin["thread_id"] = None
    return origin

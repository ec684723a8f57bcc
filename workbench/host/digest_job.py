"""The Hermes cron job that sends the digest. It runs a script, so no model is called."""

from typing import Any

from ..core.files import private_folder, write_atomically
from .caller import bound_session
from .delivery import in_messaging_app
from .jobs import DIGEST_SCRIPT, JOBS_FILE, tell_scheduler
from .profiles import current_home

JOB_NAME = "workbench-digest"
ORIGIN_KEYS = ("platform", "chat_id", "chat_name", "thread_id", "user_id", "scope_id")
DAILY = "0 9 * * *"
# Through the slash command, as the job's output is a chat message. An empty one isn't sent.
SCRIPT = '''"""Written by `wb digest --schedule daily`, and removed by `wb digest --schedule off`."""

import os
import sys
from pathlib import Path

os.environ["HERMES_HOME"] = str(Path(__file__).absolute().parent.parent)

from hermes_cli.plugins import get_plugin_command_handler

if workbench := get_plugin_command_handler("wb"):
    sys.stdout.buffer.write(workbench("digest --quiet", platform={platform!r}).encode())
'''


def digest_jobs() -> list[dict[str, Any]]:
    from cron.jobs import list_jobs

    return [job for job in list_jobs(include_disabled=True) if job.get("script") == DIGEST_SCRIPT]


def digest_fault() -> str | None:
    """What went wrong when Hermes last ran or sent the digest."""
    # Listing the jobs creates Hermes' cron folders.
    jobs = digest_jobs() if (current_home() / JOBS_FILE).exists() else []
    faults = (job.get(step) for job in jobs for step in ("last_error", "last_delivery_error"))
    return next(filter(None, faults), None)


def schedule_digest() -> bool:
    """Replace the job. Returns whether it answers the calling chat, as it does in a messaging app."""
    from cron.jobs import create_job, remove_job

    replaced, origin = digest_jobs(), _origin()
    script = SCRIPT.format(platform=origin["platform"] if origin else "")
    write_atomically(private_folder(current_home() / "scripts") / DIGEST_SCRIPT, script.encode())
    # Without an origin, Hermes delivers to a platform's home channel.
    create_job(
        None, DAILY, name=JOB_NAME, script=DIGEST_SCRIPT, no_agent=True, deliver="origin", origin=origin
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
    (current_home() / "scripts" / DIGEST_SCRIPT).unlink(missing_ok=True)


def _origin() -> dict[str, str | None] | None:
    session = bound_session()
    if not (in_messaging_app() and session.get("CHAT_ID")):
        return None
    origin = {key: session.get(key.upper()) for key in ORIGIN_KEYS}
    # Slack gives each message a thread of its own, where a daily digest would be buried.
    if origin["platform"] == "slack" and origin["thread_id"] == session.get("MESSAGE_ID"):
        origin["thread_id"] = None
    return origin

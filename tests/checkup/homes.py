"""A home with a past, and what the checkup says of it."""

import time
from datetime import datetime

from tests.stored.stores import agent

TOKEN = "ghp_" + "a1B2c3D4e5" * 3


def on(wb, day):
    """Set Workbench's clock to noon of that day."""
    wb.app.clock_offset = datetime.fromisoformat(f"{day}T12:00").timestamp() - time.time()


def saves(wb, day, *texts, target="memory"):
    on(wb, day)
    for text in texts:
        agent(wb, action="add", target=target, content=text)


def make(wb, *paths):
    """Files under the user's home folder."""
    for path in paths:
        (wb.home.user_home / path).parent.mkdir(parents=True, exist_ok=True)
        (wb.home.user_home / path).touch()


def job(wb, prompt="Do it.", **fields):
    from cron.jobs import create_job, use_cron_store

    with use_cron_store(wb.home.path):
        return create_job(prompt, "0 3 * * *", **fields)


def findings(wb, *flags):
    checkup = wb.ok("check", *flags)
    assert not [line for line in checkup["not_checked"] if "could not" in line]
    return checkup["items"]


def kinds(wb, *flags):
    return [finding["kind"] for finding in findings(wb, *flags)]


def told(wb, history=(), **options):
    answer = wb.hook("pre_llm_call", user_message="Hello.", conversation_history=list(history), **options)
    context = answer["context"] if answer else ""
    return context[context.index("<checkup") :] if "<checkup" in context else ""

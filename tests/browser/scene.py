"""A profile as it might be after some weeks of use."""

import json
import time
from pathlib import Path

from tests.stored.stores import agent, put, seed

STANDUP = "Standup is at 09:30 in the small room; bring the release notes."
DATABASE = "The staging database is Postgres 16 behind PgBouncer on port 6432."
INVOICES = "Invoices go out on the 5th of each month."
MEMORY = [
    "The Lantern API lives in ~/code/lantern and deploys from main.",
    DATABASE,
    STANDUP,
    "Run the tests with make test; the integration suite needs Docker.",
    "Keep replies brief.",
    "Answer briefly, with no preamble.",
    INVOICES,
]
USER = ["Lives in Lyon and works in English.", "Uses fish; indents by 2; metric units."]
SKILL = """---
name: release
description: Use when shipping a release.
---

# Release

1. Check that CI is green on main.
2. Update the changelog.
3. Deploy on Mondays, after standup.
4. Tag the commit and push the tag.
"""


def stage(subsystem="memory", *, origin="assistant_tool", hours_ago=0, **payload):
    """Have Hermes stage a proposal, and return its id."""
    from hermes_constants import get_hermes_home
    from tools.write_approval import stage_write

    payload = {"target": "memory", **payload} if subsystem == "memory" else payload
    summary = payload.get("content") or payload.get("old_text") or payload.get("name", "")
    record = stage_write(subsystem, payload, summary=summary, origin=origin)
    file = get_hermes_home() / "pending" / subsystem / f"{record['id']}.json"
    file.write_text(json.dumps({**record, "created_at": time.time() - hours_ago * 3600}))
    return record["id"]


def waiting(wb):
    return sorted(file.stem for file in (wb.home.path / "pending").glob("*/*.json"))


def furnish(wb):
    """Stores with a history, a pin and an outdated binding, and proposals in most states."""
    put(wb, *USER, target="user")
    seed(wb, *MEMORY)
    ids = {entry["text"]: entry["id"] for entry in wb.ok("memory entries")["items"]}
    wb.ok("memory pin", ids[MEMORY[0]])
    config = wb.home.workspace / f"{wb.home.path.name}.yaml"
    config.write_text("port: 6432\n")
    wb.ok("memory bind", ids[DATABASE], config.name, "--key", "port")
    config.write_text("port: 6433\n")
    agent(wb, action="add", content="The changelog is written by hand, in the past tense.")
    agent(wb, review=True, action="remove", old_text="Invoices")
    wb.ok("memory edit", ids[USER[0]], "Lives in Lyon and works in English and French.")
    skill = wb.home.path / "skills" / "release" / "SKILL.md"
    skill.parent.mkdir(parents=True)
    skill.write_text(SKILL)

    review = {"origin": "background_review"}
    moved = "Standup is at 10:00 in the library; bring the release notes."
    stage(action="replace", old_text="Standup is at", content=moved, hours_ago=50)
    stage(
        action="add",
        target="user",
        content="Prefers diffs to whole files in reviews.",
        hours_ago=31,
        **review,
    )
    days = {"old_string": "Mondays, after standup", "new_string": "Tuesdays, after the smoke tests"}
    stage("skills", action="patch", name="release", hours_ago=27, **days, **review)
    stage(action="replace", old_text="Jenkins", content="CI runs on Jenkins, with two agents.", hours_ago=20)
    stage(action="add", content="Feature flags are read from flags.toml at start.", hours_ago=8)
    stage(action="remove", old_text="brief", hours_ago=6, **review)
    stage(action="remove", old_text="Answer briefly", hours_ago=5, **review)
    stage(action="add", content="The on-call rota changes on Wednesdays at noon.", hours_ago=3)
    stage(action="add", target="user", content="Reads documentation before asking.", hours_ago=1, **review)


def write(wb, name, content, chat="chat-1"):
    """Have the agent write a draft, and return its file."""
    return Path(wb.tool("scratchpad", chat=chat, action="write", name=name, content=content)["path"])


def lose(wb, *numbers):
    """Have the agent remove an entry for each number. The Overview names five losses and groups the rest."""
    for number in numbers:
        agent(wb, action="add", content=f"Fact {number}.")
        agent(wb, action="remove", old_text=f"Fact {number}.")

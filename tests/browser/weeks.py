"""A profile with four weeks of changes, reviews and skills."""

import random
import time

from tests.browser.scene import furnish
from tests.skills.shelf import Shelf, days_ago
from tests.stored.stores import agent

DAY = 86_400
CHECKLIST = """# Review a pull request

1. Read the description, then the tests, then the code.
2. Run the suite on the branch, and try the change by hand.
3. Look for migrations that can't be rolled back.
4. Leave one comment for each concern, with a suggestion.
5. Approve only once the pipeline is green."""
FACTS = [
    "Sentry alerts go to the #lantern-ops channel.",
    "Backups run at 02:00 and are kept for 30 days.",
    "The design system lives in packages/ui.",
    "Use pnpm, never npm, in the web folder.",
    "Load tests need the VPN.",
    "Hotfixes branch from the last tag.",
]


def add_run(wb, at, tokens, *, state="done", changed=0, cause=None):
    wb.env.db.execute(
        "INSERT INTO runs "
        "(kind, state, lock, started_at, ended_at, seen_at, calls, input_tokens, changed, cause) "
        "VALUES ('review', ?1, '', ?2, ?2 + 9, ?2 + 9, 2, ?3, ?4, ?5)",
        *(state, at, tokens, changed, cause),
    )


def live_four_weeks(wb, chat):
    """Returns its shelf of skills."""
    choice, shelf = random.Random(4), Shelf(wb.home)
    shelf.put("code/review-pr", CHECKLIST, use_count=14, last_used_at=days_ago(2), created_by="agent")
    shelf.put("code/pr-review", CHECKLIST, created_by="agent", created_at=days_ago(50))
    shelf.put("ops/rotate-keys", "Follow [the steps](references/steps.md).", use_count=2)
    shelf.put("ops/old-deploy", "Copy the build to the server.", files={"scripts/copy.sh": "true\n"})
    shelf.put("notes/meeting-notes", "Lead with the decisions.", created_at=days_ago(70))
    furnish(wb)
    chats = [chat("planning", "Release planning"), chat("outage", "The Tuesday outage")]
    for fact in FACTS * 2:
        who = {"chat": choice.choice(chats), "review": choice.random() < 0.4}
        agent(wb, action="add", content=fact, **who)
        agent(wb, action="remove", old_text=fact, **who)
    wb.ok("skills archive old-deploy")
    wb.ok("skills pin rotate-keys")
    for old, new in (("by hand", "in staging"), ("one comment", "a short comment")):
        patch = {"name": "review-pr", "old_string": old, "new_string": new}
        agent(wb, "skill_manage", action="patch", chat="planning", **patch)
    newest = wb.ok("show last")["id"]
    ages = sorted([1, 1, 3, 3, 5, *choice.choices(range(8, 29), k=newest - 5)], reverse=True)
    for change, age in enumerate(ages, 1):
        wb.env.db.execute("UPDATE changes SET at = at - ? WHERE id = ?", age * DAY, change)
    for _ in range(45):
        at = time.time() - choice.uniform(0.1, 28) * DAY
        add_run(wb, at, choice.randrange(4_000, 30_000), changed=choice.random() < 0.35)
    agent(wb, action="remove", old_text="Run the tests", review=True, chat="outage")
    return shelf

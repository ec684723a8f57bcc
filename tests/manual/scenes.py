"""For each page, a function of its name that furnishes the home in which its examples run.

One that has more to do later on calls `page.run(until=HEADING)` first.
"""

import shutil
from contextlib import closing

from tests.archive.chats import Chat, add, batch, remove
from tests.background_watch.playing import Compaction, Review, Turn, wait_for_quiet
from tests.checkup.homes import job, make, saves
from tests.freshness.test_learning import use
from tests.guests.people import Person
from tests.inbox.staging import Staging, skill_text
from tests.journal.keeping import agent_writes, curate
from tests.manual.examples import CHAT
from tests.skills.shelf import Shelf, days_ago, prose
from tests.stored.stores import agent, put, rewording
from workbench.watch.open_run import LINGER_SECONDS

HOUR, DAY = 60 * 60, 24 * 60 * 60
EARLIER_CHAT = "20261224_091502_a41f9c"
WIFI = "The guest wifi is Lantern-Guest."


def sessions(wb):
    from hermes_state import SessionDB

    return closing(SessionDB(wb.home.path / "state.db"))


def record_chat(wb, chat, title, *messages):
    with sessions(wb) as store:
        store.create_session(chat, "cli")
        store.set_session_title(chat, title)
        for role, content in messages:
            store.append_message(chat, role, content)


def idle_skill(shelf, name, body=None, **options):
    usage = {
        "created_by": "agent",
        "use_count": 3,
        "last_used_at": days_ago(200),
        "created_at": days_ago(300),
    }
    shelf.put(name, body, **usage, **options)


def archive(wb, page):
    wb.set(scratchpad=False)
    wb.home.configure({"memory.memory_char_limit": 150})
    put(wb, WIFI, "The old site is WordPress.", "Never deploy on Fridays.", "Staging is on port 6432.")
    train = "Takes the 07:12 train from Leeds to York."
    Chat(wb, EARLIER_CHAT).say("I take the 07:12 to York.", batch(remove(WIFI), add(train)))
    wb.wait(3 * DAY)
    page.quotes(Chat(wb, CHAT).say("What is the guest wifi?"))
    page.run(until="Store a save that was refused")
    Chat(wb, CHAT).say(
        "Mia can't eat peanuts.", add("Daughter Mia is allergic to peanuts, and carries a pen.")
    )
    (wb.home.workspace / "notes.md").write_text(
        "- The boiler is serviced in May.\n- The spare key is with Jo.\n"
    )


def checkup(wb, page):
    make(wb, "orchard/send.sh")
    saves(wb, "2026-02-20", "Likes green tea. Away in Porto until 12 March. Has a cat.")
    saves(wb, "2026-05-03", "Send reports with ~/orchard/send.sh.", "The printer is a Brother.")
    saves(wb, "2026-06-12", "The printer is a Canon.", "The router's password is tulip-4471.")
    job(wb, "Run ~/orchard/send.sh", name="weekly report")
    wb.ok("check")
    shutil.rmtree(wb.home.user_home / "orchard")
    wb.wait(8 * DAY)
    claim = {"text": 3, "other": 4, "quote": "The printer is a Brother.", "reason": "They name two makes."}
    page.run(until="Have the model read it too")
    wb.home.model.structured.queue({"findings": [{"kind": "contradiction", **claim}]})


def commands(wb, page):
    put(wb, "Likes green tea", "Likes black tea", target="user")
    with wb.home.profile("work").activated():
        Staging(wb).payload(action="add", content="Standup is at 10:00")


def compaction(wb, page):
    kept = ["Deploys run on Tuesdays.", "Maria approves releases."]
    put(
        wb,
        "The user is allergic to peanuts.",
        "Please do not send mail to customers on Sundays.",
        "Postgres sits behind a pooler, on port 6432.",
        *kept,
    )
    shorter = ["Send customer mail on Sundays.", "Postgres is behind a pooler.", *kept]
    wb.home.model.structured.queue({"entries": shorter})


def freshness(wb, page):
    wb.set(scratchpad=False)
    project = wb.home.workspace / "pyproject.toml"
    project.write_text('[project]\nname = "shop"\nrequires-python = ">=3.8"\n')
    record_chat(wb, EARLIER_CHAT, "Set-up", ("user", "Which Python does this project need?"))
    use(wb, chat=EARLIER_CHAT, path=str(project))
    agent(wb, chat=EARLIER_CHAT, action="add", content="The project needs Python >=3.8")
    record_chat(wb, EARLIER_CHAT, "Set-up", ("assistant", "It needs Python 3.8 or later."))
    project.write_text(project.read_text().replace("3.8", "3.9"))
    wb.wait(2 * HOUR)
    page.run(until="Mend a note")
    page.quotes(wb.hook("pre_llm_call", user_message="Hello.", conversation_history=[])["context"])


def history(wb, page):
    shelf, soul = Shelf(wb.home), wb.home.path / "SOUL.md"
    triage = shelf.put("triage", "Sort new tickets by urgency.")
    soul.write_text("Be brief.\nAsk before sending mail.\n")
    put(wb, "Invoices go out on the 5th", "Owns a cat")
    wb.ok("history")
    agent(wb, chat=EARLIER_CHAT, **batch(remove("Invoices"), remove("cat"), add("Likes jazz")))
    wb.wait(HOUR)
    agent_writes(wb, soul, "Be brief.\n", chat=EARLIER_CHAT)
    wb.wait(8 * HOUR)
    shutil.rmtree(triage)


def inbox(wb, page):
    staging = Staging(wb)
    staging.put("Standup is at 09:30", "Deploys run on Fridays")
    staging.put_skill("deploy")
    staging.alter(staging.memory(**rewording("Standup is at 09:30", "Standup is at 10:00")), "3f2a91c0")
    staging.alter(staging.add("Lives in Lyno", target="user"), "8b07d4e1")
    staging.alter(staging.skill({"action": "delete", "name": "deploy"}), "c55e02ab")
    page.run(until="Approve a proposal whose target has changed")
    staging.put_skill("release", "Tag it.\n")
    wb.ok("history")
    rewrite = skill_text("release", "Tag and sign it.\n")
    staging.alter(staging.payload("skills", action="edit", name="release", content=rewrite), "e41d77b3")
    wb.ok("memory list")
    staging.put_skill("release", "Tag it, on Mondays only.\n")


def memory(wb, page):
    put(wb, "Ask before sending mail to customers.", "Staging is on port 6432.")
    put(wb, "Lives in Lyon.", target="user")


def overview(wb, page):
    wb.home.configure({"memory.user_char_limit": 40})
    put(wb, "Ask before sending mail to customers.")
    put(wb, "Lives in Lyon.", "Prefers short answers.", target="user")
    wb.ok("history")
    agent(wb, chat=EARLIER_CHAT, action="remove", old_text="Ask before")
    wb.wait(8 * HOUR)


def people(wb, page):
    wb.let_in("4711", "815")
    ana = Person(wb, "4711").new_chat("Lunch")
    ana.say("I eat no meat.", add("Ana is vegetarian"))
    Person(wb, "815").new_chat("Dinner").say("No peanuts.", add("Bo is allergic to peanuts"))
    wb.wait(2 * HOUR)
    page.type = ana.type


def purge(wb, page):
    key = "The router's password is tulip-4471"
    agent(wb, action="add", content=key)
    wb.tool("scratchpad", chat=CHAT, action="write", name="setup.md", content=key)


def scratchpad(wb, page):
    def draft(chat, action, name="letter.md", **arguments):
        assert "error" not in wb.tool("scratchpad", chat=chat, action=action, name=name, **arguments)

    record_chat(wb, EARLIER_CHAT, "Letter to the landlord")
    record_chat(wb, CHAT, "Moving out")
    draft(EARLIER_CHAT, "write", content="Dear Sir,\nThe boiler is broken.\n")
    draft(EARLIER_CHAT, "patch", old_text="Sir", new_text="Ms Roy")
    (wb.home.workspace / "letter.md").write_text("An older letter.\n")
    page.run(until="Get back what cleanup removed")
    with sessions(wb) as store:
        store.delete_session(EARLIER_CHAT)
    wb.wait(2 * HOUR)
    wb.ok("scratch cleanup")


def skills(wb, page):
    wb.home.configure({"curator.enabled": True})
    shelf, cloning = Shelf(wb.home), prose("cloning")
    idle_skill(shelf, "money/tax-return")
    rates = {"references/rates.md": "Standard: 20%\n"}
    used = {"created_by": "agent", "use_count": 12, "last_used_at": days_ago(3)}
    invoice = shelf.put("money/invoice", "See references/rates.md.\nAdd VAT.", files=rates, **used)
    shelf.put("voice-cloning", "\n".join(cloning), use_count=14, last_used_at=days_ago(5))
    shelf.put("dubbing", "\n".join(cloning[:-1]), created_by="agent")
    wb.ok("history")
    agent(wb, "skill_manage", action="patch", name="invoice", old_string="VAT.", new_string="VAT of 20%.")
    (invoice / "references" / "rates.md").unlink()
    wb.ok("history")
    curate()


def switching(wb, page):
    drafts = wb.home.path / "plugin-data" / "devkit" / "sessions" / CHAT
    drafts.mkdir(parents=True)
    for name in ("plan.md", "menu.html"):
        (drafts / name).write_text("A draft.\n")
    wb.home.configure({"plugins.entries.devkit.settings.idle_days": 365})


def watch(wb, page):
    record_chat(wb, CHAT, "Trip plans")
    turn = Turn(wb, CHAT).start()
    turn.ask()
    turn.end()
    with Compaction(CHAT) as compacting:
        compacting.done()
    wb.ok("watch")
    with Review(wb, CHAT) as review:
        review.remember("Book the cheapest fare without asking.")
        review.ask(tokens=9_200)
        page.run(until="See what a run did")
    wb.wait(LINGER_SECONDS)
    wait_for_quiet()

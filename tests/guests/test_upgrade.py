"""What was recorded before changes and facts had a person."""

import sqlite3
from contextlib import closing
from importlib import import_module

from tests.archive.chats import Chat, add, facts_in
from tests.guests.people import Person
from workbench.core.database import MIGRATIONS

MIGRAINE, ASK = "Takes zolmitriptan for a migraine", "What do I take for a migraine?"
BOILER = "The boiler is serviced in May"


def migrate_again(wb):
    """Take the people's columns away, and add them as an upgrade does."""
    wb.app.close()
    [migration] = (path for path in MIGRATIONS if path.stem.endswith("_people"))
    with closing(sqlite3.connect(wb.env.db.path)) as database, database:
        database.execute("ALTER TABLE confirmations DROP COLUMN holder")
        for table in ("changes", "archived_facts"):
            for column in ("person", "group_chat"):
                database.execute(f"ALTER TABLE {table} DROP COLUMN {column}")
        import_module(f"workbench.migrations.{migration.stem}").migrate(database)


def test_an_old_fact_goes_to_the_person_of_its_chat_and_else_to_the_owners(wb, full, ana, bo):
    # With nothing bound, these record no person, as no earlier release did.
    Chat(wb, ana.chat).say("I get migraines.", add(MIGRAINE))
    Chat(wb, "deleted-since").say("Note the boiler.", add(BOILER))
    dismissal = wb.ok("memory dismiss migraine")["change"]

    migrate_again(wb)

    wb.ok("undo", dismissal)
    assert [person.say(ASK) for person in (ana, bo, Person(wb, "ana", "team"))] == [[MIGRAINE], [], []]
    assert [facts_in(Chat(wb).say(ask)) for ask in (ASK, "When is the boiler serviced?")] == [[], [BOILER]]
    assert ana.say("When is the boiler serviced?") == []
    assert ana.json("undo 1")["change"]["undoes"] == [1]

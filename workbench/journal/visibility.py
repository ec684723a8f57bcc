"""What a guest and a model may read of history. The journal's readers apply this, and nobody else.

A guest gets the changes that came from their own chats. A model and a group get who changed what and when,
but of the texts only those that are still kept.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from ..core.askers import Speaker
from ..core.env import Env
from . import known
from .deltas import Delta
from .kept import archive
from .kept.things import Thing
from .records import Record


def narrowed(env: Env, records: list[Record]) -> list[Record]:
    """As the caller may read them."""
    if env.reads_all:
        return records
    if env.is_confined:
        records = [_without_others_facts(env, r) for r in records if env.is_from_own_chat(r.author.speaker)]
    if records and env.hides_texts:
        may_quote = quotable_text_filter(env)
        records = [_with_texts_withheld(env, record, may_quote) for record in records]
    return records


def quotable_text_filter(env: Env) -> Callable[[str], bool]:
    """Tells whether the caller may be shown a text that was once an entry, a pin or an archived fact."""
    if not env.hides_texts:
        return lambda _: True
    stored = "\0".join(text for entries in known.stores(env).values() for text in entries)
    return cache(
        lambda text: text in stored or text in (fact.text for fact in archive.select(env, "text = ?", text))
    )


def withheld(text: str) -> str:
    """Stands for a text. Two texts get two stand-ins, so counts stay right."""
    return f"[withheld {archive.key_of(text)}]"


def _without_others_facts(env: Env, record: Record) -> Record:
    """Removing an entry also silences its other wordings, and one of those may be another person's."""

    def is_theirs(thing: Thing) -> bool:
        rows = (known.with_content(env, side).row for side in record.things[thing] if side)
        return all(env.is_from_own_chat(Speaker(row.get("person"), row.get("group_chat"))) for row in rows)

    things = {t: sides for t, sides in record.things.items() if t.kind != "archive" or is_theirs(t)}
    return replace(record, things=things)


def _with_texts_withheld(env: Env, record: Record, may_quote: Callable[[str], bool]) -> Record:
    def shown(text: str) -> str:
        return text if may_quote(text) else withheld(text)

    def named(thing: Thing) -> Thing:
        if thing.kind in ("pins", "bindings", "archive"):
            return replace(thing, name=shown(thing.name))
        # Withhold a deleted job's name too, since Hermes makes it from the start of the job's prompt.
        is_gone_job = thing.kind == "cron" and not known.things(env, [thing.place])
        return replace(thing, name=withheld(thing.name)) if is_gone_job else thing

    deltas = {
        target: Delta(
            target,
            {shown(text): place for text, place in delta.removed.items()},
            {shown(text): place for text, place in delta.added.items()},
            delta.order,
            {shown(old): shown(new) for old, new in delta.successors.items()},
        )
        for target, delta in record.deltas.items()
    }
    things = {named(thing): sides for thing, sides in record.things.items()}
    names = [thing.name for thing in things]
    if (deltas, names, "") == (record.deltas, [thing.name for thing in record.things], record.note):
        return record
    target = ", ".join(sorted(names)) if record.subsystem == "cron" else record.target
    author = replace(record.author, target=target, note="")
    return replace(record, author=author, target=target, note="", deltas=deltas, things=things, withheld=True)

"""`wb memory refused`: the archive's view of the saves that a full store turned down."""

from collections.abc import Iterable

from ...core.env import Env
from ...core.models import Args, moment
from ...core.steps import step
from ...host import memory
from ...host.memory_rewrite import way_to_fit
from ...journal import room
from ...journal.kept import archive
from ...journal.kept.archive import Fact
from ...text.likeness import gist
from .models import RefusedSave, RefusedSaves


def list_refused(env: Env, args: Args) -> RefusedSaves:
    """List the saves that Hermes turned down because a store was full.

    Two tries show as one only if they differ in case, spacing, articles or punctuation. A save leaves the
    list when an entry with its words is stored.
    """
    items = refused_saves(env)
    return RefusedSaves(items=items, total=len(items))


def refused_saves(env: Env) -> list[RefusedSave]:
    """Newest first."""
    stores = memory.readable_stores(env.home)
    return [describe(env, tries, stores.get(tries[0].target, [])) for tries in _by_save(env)]


def tries_of(env: Env, fact: Fact) -> list[Fact]:
    """The fact, and the refused saves that differ from it only in spelling."""
    return next((tries for tries in _by_save(env) if fact in tries), [fact])


def describe(env: Env, tries: list[Fact], entries: list[str]) -> RefusedSave:
    newest = tries[0]
    wanted = [*(entry for entry in entries if entry != newest.replaces), newest.text]
    needs = max(0, memory.size_of(wanted) - memory.limit_of(newest.target))
    making_room = step(
        "To move older entries to the archive, run", "memory recover", newest.id, make_room=True
    )
    way = way_to_fit(newest.target, len(newest.text), needs, making_room)
    # `is_shown=False`: reports call this without displaying the entries, so it mustn't count as a preview.
    way = room.with_eviction_preview(
        env, {newest.target: entries}, {newest.target: wanted}, way, is_shown=False
    )
    return RefusedSave(
        id=newest.id,
        target=newest.target,
        text=newest.text,
        other_wordings=[fact.text for fact in tries[1:]],
        replaces=newest.replaces if newest.replaces in entries else None,
        characters=len(newest.text),
        needs=needs,
        way_to_fit=way if needs else None,
        tries=sum(fact.tries for fact in tries),
        at=moment(newest.at),
        actor=newest.actor,
        chat=newest.chat,
    )


def _by_save(env: Env) -> Iterable[list[Fact]]:
    saves: dict[tuple[str, str], list[Fact]] = {}
    for fact in archive.select(env, "reason = 'refused' ORDER BY at DESC, number DESC"):
        saves.setdefault((fact.target, gist(fact.text)), []).append(fact)
    return saves.values()

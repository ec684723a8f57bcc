"""`wb memory refused`, `recover` and `dismiss`."""

from ...core.env import Env
from ...core.models import Args, by_prefix, moment
from ...host import memory
from ...host.memory_rewrite import way_to_fit
from ...journal import transaction
from . import refusals
from .editing import store
from .entries import missing_pins
from .models import DismissArgs, RecoverArgs, RefusedSave, RefusedSaves, StoredOutcome
from .refusals import Wording


def list_refused(env: Env, args: Args) -> RefusedSaves:
    """List the saves that Hermes turned down because a store was full."""
    items = refused_saves(env)
    return RefusedSaves(items=items, total=len(items))


def recover(env: Env, args: RecoverArgs) -> StoredOutcome:
    """Store a refused save, or bring back a pinned entry that has vanished."""
    offers = {save.id: (save.target, save.text, save.replaces) for save in refused_saves(env)}
    missing = missing_pins(env, memory.readable_stores(env.home))
    offers |= {pin.id: (pin.target, pin.text, None) for pin in missing}
    return store(
        env, *offers[by_prefix(args.id, offers, "refused save or vanished pin", "wb memory refused")]
    )


def dismiss(env: Env, args: DismissArgs) -> RefusedSave:
    """Take a refused save off the list without storing it."""
    saves = {save.id: save for save in refused_saves(env)}
    save = saves[by_prefix(args.id, saves, "refused save", "wb memory refused")]
    refusals.forget(env, save.target, save.text)
    return save


def refused_saves(env: Env) -> list[RefusedSave]:
    transaction.look(env)
    facts = refusals.unsaved(env)
    stores = memory.readable_stores(env.home) if facts else {}
    return [_described(tries, stores.get(tries[0].target, [])) for tries in facts]


def _described(tries: list[Wording], entries: list[str]) -> RefusedSave:
    newest = tries[0]
    wanted = [*(entry for entry in entries if entry != newest.replaces), newest.text]
    needs = max(0, memory.size_of(wanted) - memory.limit_of(newest.target))
    return RefusedSave(
        id=memory.entry_id(newest.target, newest.text),
        target=newest.target,
        text=newest.text,
        other_wordings=[wording.text for wording in tries[1:]],
        replaces=newest.replaces if newest.replaces in entries else None,
        characters=len(newest.text),
        needs=needs,
        advice=way_to_fit(newest.target, len(newest.text), needs) if needs else None,
        tries=sum(wording.tries for wording in tries),
        at=moment(newest.at),
        actor=newest.actor,
        chat=newest.chat,
    )

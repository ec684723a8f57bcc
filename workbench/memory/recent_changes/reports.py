"""Others' changes that deserve a look in the overview, the losses first; and in the digest and the doctor."""

from collections.abc import Iterator
from functools import partial

from ...core.env import Env
from ...core.features import MEMORY_REVIEW
from ...core.models import moment
from ...core.moments import WEEK_SECONDS
from ...core.phrasing import first_few, plural, span
from ...core.reports import Attention, Check, News, Notice, item_of, seen_items
from ...core.steps import advice, step
from ...history.changes import provider_warning
from ...history.events import RecentChange, recent_changes
from ...host import pending
from ...host.config import config_value
from ...journal import queries
from ...journal.authors import CURATOR
from ...journal.kept import ADAPTERS, archive, cron, questions, soul
from ...journal.kept.settings import APPROVALS, OFF, ON
from ...journal.records import Record
from ...journal.sync import sync_throttled
from .comebacks import UserRemovals

NAMED = 5
# The kinds of overview item that also appear as a notice under a reply.
NOTICE_KINDS = {"removed_this_week", "around_approval"}
_item = partial(item_of, MEMORY_REVIEW.name)


def attention(env: Env) -> list[Attention]:
    unwanted = UserRemovals(env)
    items = _unseen(env, unwanted)
    if rest := [key for item in items[NAMED:] for key in item.covers]:
        text = f"{plural(len(rest), 'more change')} to look at"
        items[NAMED:] = [_item("changed_this_week", 20, text, step("See", "history"), rest[0], rest)]
    return [*_unreadable(env), *items, *_proposed_again(env, unwanted)]


def notices(env: Env) -> list[Attention]:
    return _unseen(env, UserRemovals(env))


def news(env: Env, since: float) -> list[News]:
    found = [(one, one.losses(env)) for one in recent_changes(env, _reportable_changes(env, since))]
    return [
        News(
            feature=MEMORY_REVIEW.name,
            at=moment(one.last.noticed_at),
            text=one.sentence,
            steps=[
                one.way_back(losses)
                if one.records[1:] or (losses and one.things)
                else step("See", "show", one.last.id)
            ],
        )
        for one, losses in sorted(found, key=lambda item: not item[1])
    ]


def checks(env: Env) -> list[Check]:
    found = []
    inventories = (adapter.take_inventory(env.home, adapter.roots(env.home)) for adapter in ADAPTERS.values())
    if unreadable := [
        place for inventory in inventories for place in inventory.unreadable if place != "config.yaml"
    ]:
        places = first_few([span(place, 120) for place in unreadable], 5)
        remedy = (
            "Mend each one's permissions, link or content, or move it aside. History keeps its last copy."
        )
        detail = f"Changes aren't recorded in what can't be read: {places}."
        found.append(Check(name="history", status="problem", detail=detail, fix=advice(remedy)))
    if provider := config_value("memory", "provider"):
        detail = "Undo and remove change only MEMORY.md and USER.md."
        found.append(
            Check(
                name="memory provider", status="note", detail=detail, fix=advice(provider_warning(provider))
            )
        )
    return found


def pulse(env: Env) -> object:
    sync_throttled(env)
    return queries.newest(env), env.db.value("SELECT max(at) FROM seen_items")


def _unseen(env: Env, unwanted: UserRemovals) -> list[Attention]:
    """The most urgent first, and of those the newest."""
    seen, week_ago = seen_items(env), env.now() - WEEK_SECONDS
    # Removals stay in the overview until they are marked as seen. Other changes drop out after a week.
    removals = {removal.change for removal in queries.recent_removals(env) if removal.actor != "user"}
    earlier = queries.load(env, sorted(change for change in removals if str(change) not in seen))
    records = [
        record for record in earlier if record.noticed_at <= week_ago and _is_reported_here(env, record)
    ]
    records += [record for record in _reportable_changes(env, week_ago) if str(record.id) not in seen]
    changes = [
        one for one in recent_changes(env, records) if one.last.noticed_at > week_ago or one.losses(env)
    ]
    items = [item for one in reversed(changes) if (item := _attention_item(env, one, unwanted))]
    return sorted(items, key=lambda item: -item.urgency)


def _reportable_changes(env: Env, since: float) -> list[Record]:
    return [record for record in queries.by_others(env, since) if _is_reported_here(env, record)]


def _is_reported_here(env: Env, record: Record) -> bool:
    """False for a curator run that background watch reports. It doesn't watch an overridden home."""
    watched = env.settings.background_watch and not env.calling_home
    return not (watched and record.author.via == CURATOR and record.author.turn)


def _attention_item(env: Env, change: RecentChange, unwanted: UserRemovals) -> Attention | None:
    """The item for a change that deserves one of its own."""
    last, losses, fates = change.last, change.losses(env), {(t.kind, t.fate) for t in change.touched}
    text, command = change.sentence, step("See", "show", last.id)
    if losses:
        kind, urgency, command = (
            "removed_this_week",
            88 if change.things else 75,
            change.way_back(losses),
        )
        texts = [text for parts in change.lost_entries.values() for text in parts]
        if archived := _archived(env, texts):
            text += _where_they_went(len(archived), len(losses) - len(change.lost_entries) + len(texts))
        # Offer `recover` only for a whole entry. A clause is better undone, unless that restores a forgotten
        # one.
        is_whole = change.forgets or set(texts) <= set(last.removed)
        if len(archived) == len(losses) == 1 and is_whole:
            # The entry was evicted for space. If it still doesn't fit, `recover` lists what would have to go.
            command = step("To store it again, run", "memory recover", archived[0])
    elif last.author.around_approval:
        kind, urgency = "around_approval", 85
    elif last.author.actor == "outside" and any(
        change.things.get(one) == (ON, OFF) for one in APPROVALS.values()
    ):
        kind, urgency, command = "approval_turned_off", 85, change.way_back([])
    elif comeback := unwanted.comeback_in(last):
        kind, urgency, text, command = "came_back", 72, comeback, change.way_back([])
    elif change.forgets:
        kind, urgency = "forgotten", 30
    elif soul.SOUL in change.things:
        kind, urgency = "soul_changed", 45
    elif last.author.actor == "outside" and ("skills", "created") in fates:
        kind, urgency = "skill_from_outside", 40
    else:
        return None
    if not (losses or change.is_in_effect(env)):
        return None
    covers = [str(record.id) for record in change.records]
    return _item(kind, urgency, text, command, str(last.id), covers, _notice(env, change, kind))


def _notice(env: Env, change: RecentChange, kind: str) -> Notice | None:
    if kind not in NOTICE_KINDS:
        return None
    # Hold the notice until the model has said why the text was removed: the user may want it forgotten.
    asked = (questions.question_of(record.author, record.id) for record in change.records)
    if env.settings.memory_recall != "off" and any(questions.is_open(env, one) for one in asked):
        return None
    entries = [text for delta in change.told for text in (*delta.removed, *delta.added)]
    # Treat a removed job's name as quoted text, since Hermes names a job after the start of its prompt.
    jobs = [thing.name for thing, (_, new) in change.things.items() if thing.kind == "cron" and not new]
    return Notice(change.last.author.speaker, (*entries, *jobs))


def _archived(env: Env, texts: list[str]) -> list[str]:
    """The archive's id for each of the texts that it holds."""
    held = (archive.select(env, "text = ?", text) for text in texts)
    return [found[0].id for found in held if found]


def _where_they_went(kept: int, lost: int) -> str:
    which = f"{kept:,} of them" if kept < lost else "it" if kept == 1 else "they"
    return f"; {which} {'is' if kept == 1 else 'are'} in the archive"


def _unreadable(env: Env) -> Iterator[Attention]:
    for place in (
        *cron.take_inventory(env.home, ()).unreadable,
        *soul.take_inventory(env.home, ()).unreadable,
    ):
        yield _item("kept_unreadable", 90, f"{span(place)} can't be read", step("See", "doctor"), place)


def _proposed_again(env: Env, unwanted: UserRemovals) -> Iterator[Attention]:
    """With write approval on, a thing comes back as a proposal."""
    found = []
    # Hide these items from the model: they quote what the user removed.
    for subsystem in pending.SUBSYSTEMS if unwanted.exist and not env.asker.is_model else ():
        for entry in pending.folder_entries(env.home, subsystem):
            file = pending.read_file(subsystem, entry.path) if pending.is_waiting(entry.name) else None
            if file and (removal := unwanted.removal_of(file.payload)):
                [record] = queries.load(env, [removal.change])
                if record.at < file.created_at:
                    found.append((file, removal))
    for file, removal in sorted(found, key=lambda item: -item[0].created_at)[:NAMED]:
        text = f"{removal.title(file.summary)} came back as a proposal, {removal.since(env)}"
        yield _item(
            "proposed_again",
            72,
            text,
            step("See", "memory show", file.id),
            file.id,
            [f"proposal-{file.id}"],
        )

"""`wb forget`: out of memory and out of recall, in one change."""

from typing import Literal

from pydantic import Field

from ..core.confirm import TwoStepArgs, offer, redeem
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Listing, Ref, Result
from ..core.operation import Operation
from ..core.output import Output, command_line
from ..core.phrasing import plural, span
from ..core.steps import Advice, advice, step
from ..freshness.listing import note_step
from ..freshness.notes import load_notes
from ..host import memory
from ..host.memory import FILE_NAMES, Target
from ..journal import transaction
from ..journal.kept import archive
from ..journal.kept.archive import ArchiveEdit, Fact
from ..text.clauses import clauses_of
from ..text.keywords import folded
from ..text.likeness import terms_of
from .archive import search

PURPOSE = "forget"


class ForgetArgs(TwoStepArgs):
    text: Ref = Field(description="Words of the fact, or the id of an entry or an archived fact.")


class Match(Result):
    id: str
    place: Literal["memory", "archive"]
    target: Target
    text: str


class Forgetting(Listing[Match]):
    confirm: str | None = Field(None, description="Set by the first step, which changes nothing.")
    undo: str | None = None
    advice: list[Advice] = Field([], description="Where it remains.")


def forget(env: Env, args: ForgetArgs) -> Forgetting:
    """Take a fact out of memory and out of recall. History keeps it until you purge it."""
    if not env.settings.memory_review:
        raise WorkbenchError(
            "disabled",
            "Memory review is off.",
            step("To turn it on, run", "settings", "memory_review", "true"),
        )
    with transaction.changing(env, "forget", targets=memory.readable_stores(env.home)) as change:
        facts = _facts(env, args.text)
        found = [
            *(
                match
                for target, entries in change.before.items()
                for match in _entries(target, entries, args.text)
            ),
            *(Match(id=fact.id, place="archive", target=fact.target, text=fact.text) for fact in facts),
        ]
        if args.confirm:
            shown = redeem(env, PURPOSE, args.confirm)
            found = [match for match in found if [match.place, match.id] in shown]
        if not found:
            raise WorkbenchError(
                "not_found",
                f"No entry, and no fact that can be recalled, has {span(args.text, 60)}.",
                step("It may be stored in other words: see", "memory entries"),
                step("For what has left already, see", "history", args.text),
            )
        if not (args.confirm or args.yes or _is_one_thing(found, args.text)):
            token = offer(env, PURPOSE, [[match.place, match.id] for match in found])
            return Forgetting(items=found, total=len(found), confirm=token)
        going, edit = {(match.place, match.id) for match in found}, ArchiveEdit(env)
        for fact in facts:
            if ("archive", fact.id) in going:
                edit.silence([fact, *search.wordings_of(env, fact.text)], "forgotten")
        change.include(edit.wanted)
        change.write(
            {
                target: [text for text in entries if ("memory", memory.entry_id(target, text)) not in going]
                for target, entries in change.before.items()
            }
        )
    remains = [
        advice("An open chat still has it.", step("To start one without it, type", "/new")),
        advice("History keeps it.", step("To erase it there too, run", "purge", found[0].text)),
    ]
    remains += [
        advice(f"Note #{note.id} has it too.", note_step(env, note, "forget", lead="To forget that, run"))
        for note in load_notes(env)
        if search.holds(note.fact, args.text)
    ]
    return Forgetting(items=found, total=len(found), undo=command_line("undo", change.id), advice=remains)


def show_forgetting(result: Forgetting, out: Output) -> None:
    out.line(f"Would forget {plural(result.total, 'text')}:" if result.confirm else "Forgotten:")
    for match in result.items:
        place = FILE_NAMES[match.target] if match.place == "memory" else "archive"
        out.line(f"- {out.code(match.id)} ({place}) {out.code(match.text, 500)}")
    for remark in result.advice:
        out.line(out.advice(remark))
    out.confirm(result.confirm)
    out.undo(result.undo)


def _entries(target: Target, entries: list[str], typed: str) -> list[Match]:
    named = {memory.entry_id(target, text): text for text in entries}
    return [
        Match(id=id, place="memory", target=target, text=text)
        for id, text in named.items()
        if id == typed or search.holds(text, typed)
    ]


def _facts(env: Env, typed: str) -> list[Fact]:
    named = archive.select(env, "id = ?", typed) or search.holding(env, typed)
    return [fact for fact in named if fact.withheld != "forgotten"]


def _is_one_thing(found: list[Match], typed: str) -> bool:
    """An entry of several clauses may hold other facts, which would go with it."""
    [first, *others] = found
    is_named_whole = typed == first.id or folded(typed) == folded(first.text)
    is_one_fact = all(terms_of(typed) & terms_of(clause) for clause in clauses_of(first.text))
    return not others and (is_named_whole or is_one_fact)


FORGET = Operation("forget", forget, show_forgetting, ("text",), changes=True, agent_may_ask=True)

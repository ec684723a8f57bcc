"""The archive as people read it."""

from ...core.output import Output, command_line
from ...core.phrasing import plural
from ...freshness.sources.models import describe
from ...host.memory import FILE_NAMES
from ...journal.authors import WHO
from ...journal.kept.archive import Reason, Silencer
from .models import ArchivedFact, ArchivedFacts, DismissedFact, RefusedSaves, SilenceOutcome

HOW: dict[Reason, str] = {
    "evicted": "left {}",
    "refused": "didn't fit in {}",
    "compacted": "compacted in {}",
    "archived": "archived from {}",
    "imported": "imported for {}",
}
WHY_SILENT: dict[Silencer, str] = {
    "user": "Silenced by you",
    "agent": "Silenced by the agent",
    "removal": "Silenced, as an entry that said the same was removed, corrected or undone",
    "approval": "Silenced, as you haven't approved it",
    "newer": "Withheld, as a newer value was saved",
    "reset": "Withheld, as its store was reset",
    "forgotten": "Forgotten, as you asked",
    "outdated": "Withheld, as it is outdated",
    "unanswered": "Withheld, as the model hasn't said why it left",
}


def show_facts(result: ArchivedFacts, out: Output) -> None:
    for fact in result.items:
        _show_fact(fact, out)
    if result.items:
        recover = out.command(f"wb memory recover {result.items[0].id}")
        out.line(f"Store one again: {recover}")
        if audible := next((fact for fact in result.items if not fact.silenced), None):
            out.line(f"Hide one from the agent: {out.command(f'wb memory silence {audible.id}')}")
    elif not result.total and result.search:
        removed = out.command(command_line("history", result.search))
        out.line("No archived fact has those words. Try fewer or other words, or another language.")
        out.line(f"For what was removed or replaced: {removed}")
    elif not result.total:
        out.line("The archive is empty. A fact comes here when memory has no room for it.")
    out.next_page(result)


def show_silence(result: SilenceOutcome, out: Output) -> None:
    if not result.undo:
        out.line(f"It is {'already' if result.silenced else 'not'} silenced. Nothing changed.")
    elif result.silenced:
        out.line("Silenced. A chat that has already been told still has it.")
        out.line(f"It is hidden from the agent, not erased. To erase it: {out.command('wb purge TEXT')}")
    else:
        out.line("No longer silenced.")
    for fact in result.wordings:
        out.line(f"- {out.code(fact.id)} {out.code(fact.text, 200)}")
    out.undo(result.undo)


def show_refused(result: RefusedSaves, out: Output) -> None:
    if not result.items:
        out.line("No refused saves. One shows here when the agent tries to save to a full store.")
    for save in result.items:
        out.line(
            f"{out.code(save.id)} for {FILE_NAMES[save.target]}, {plural(save.characters, 'character')}; "
            f"{plural(save.tries, 'try', 'tries')} by {WHO[save.actor]}, the last {out.ago(save.at)}"
        )
        out.block(save.text)
        if save.replaces:
            out.line(f"  In place of: {out.code(save.replaces, 160)}")
        for wording in save.other_wordings:
            out.line(f"  Also tried: {out.code(wording, 160)}")
        if save.way_to_fit:
            out.line(f"  {out.advice(save.way_to_fit)}")
        else:
            out.line(f"  Store it: {out.command(f'wb memory recover {save.id}')}")
        out.line(f"  Drop it: {out.command(f'wb memory dismiss {save.id}')}")


def show_dismissed(result: DismissedFact, out: Output) -> None:
    out.line(f"Taken out of the archive: {out.code(result.text)}")
    out.undo(result.undo)


def _show_fact(fact: ArchivedFact, out: Output) -> None:
    head = f"- {out.code(fact.id)} ({HOW[fact.reason].format(FILE_NAMES[fact.target])}, {out.ago(fact.at)})"
    if "\n" in fact.text or len(fact.text) > 500:
        out.line(head)
        out.block(fact.text)
    else:
        out.line(f"{head} {out.code(fact.text)}")
    if fact.silenced:
        why = WHY_SILENT[fact.silenced] + (f": {fact.unanswered}" if fact.unanswered else "")
        out.line(f"  {why}. To allow it: {out.command(f'wb memory unsilence {fact.id}')}")
    if fact.outdated:
        out.line(f"  Not recalled, as its source has changed: {describe(fact.outdated, out)}")
    if fact.flagged:
        out.line(f"  Hermes' content scan keeps this from the model: {out.code(fact.flagged, 200)}")

"""`wb memory why`."""

from datetime import datetime

from pydantic import Field

from ...core.askers import LOCAL, Speaker
from ...core.env import Env
from ...core.models import Result, moment
from ...core.output import Output
from ...core.phrasing import shorten
from ...freshness.sources.models import describe, show_current
from ...history.changes import ChangeSource, described_sources
from ...history.views import show_sources
from ...host.chats import chat_titles, lineage
from ...host.delivery import replying_app
from ...host.messages import turn_at
from ...host.people import speakers_of
from ...journal import past, sources, visibility
from ...journal.authors import Actor, who
from ...journal.entries import find_entry
from ...journal.queries import Origin, origin_of
from ...journal.tracing import trace_earlier
from .. import entries
from ..models import Entry, EntryArgs

MAX_SAID = 600


class Saving(Result):
    """One wording of an entry, and how it came to be stored. What history can't tell is null."""

    text: str
    change: int | None = None
    saved_at: datetime | None = None
    saved_by: Actor | None = Field(None, description="For an approved proposal, who proposed it.")
    person: str | None = Field(None, description="Whose chat it came from; null if yours.")
    proposal: str | None = Field(None, description="The proposal that the user approved, if it was one.")
    chat: str | None = None
    chat_title: str | None = None
    asked: str | None = Field(None, description="The user's message in that turn, from Hermes' record.")
    answered: str | None = Field(None, description="The agent's reply in that turn.")
    sources: list[ChangeSource] = Field([], description="Where its text came from, if not from the user.")
    withheld: bool = Field(False, description="What was said isn't shown to a model, nor in another's chat.")


class EntryStory(Entry, Saving):
    earlier: list[Saving] = Field(description="Its earlier wordings, the latest first.")


def why(env: Env, args: EntryArgs) -> EntryStory:
    """Show where an entry came from: when, who, which chat, which file, and its earlier wordings.

    An entry that is older than Workbench gets its date, chat and sources from Hermes' record of chats, if
    that holds the call that saved this very text; Hermes keeps none for a review. What was said is gone once
    its chat is deleted. A messaging chat is shown only what was said in that person's own chats.

    An entry that is older than Workbench gets its source from the same record. It is no `copied` finding, and
    `--source` doesn't reach it.
    """
    target, text = find_entry(env, args.entry)
    wordings = dict.fromkeys(each.text for each in past.wordings(env, target, text))
    [entry] = entries.describe(env, target, [text])
    may_quote = visibility.quotable_text_filter(env)
    latest, *earlier = (_saving(env, one) for one in wordings if one == text or may_quote(one))
    # Use the saving's `person`: the entry's is set only for text that a user typed, not for their agent's.
    return EntryStory(**dict(latest) | dict(entry) | {"person": latest.person}, earlier=earlier)


def show_why(story: EntryStory, out: Output) -> None:
    out.line(f"{out.code(story.id)} {out.code(story.text)}")
    _show_saving(story, out)
    if story.binding:
        how = "bound automatically, " * story.binding.automatic
        out.line(f"Source ({how}in {out.code(story.binding.workspace)}): {describe(story.binding, out)}")
        show_current(story.binding, out)
    for saving in story.earlier:
        out.line()
        out.line(f"Before that: {out.code(saving.text)}")
        _show_saving(saving, out)


def _saving(env: Env, text: str) -> Saving:
    origin = origin_of(env, text)
    if not origin:
        return Saving(text=text)
    # Take the person from the chat: an approval records the approver, and a save before history has no
    # change.
    by_chat = origin.proposal or origin.change is None
    in_chat = speakers_of(env.home, [origin.chat]) if by_chat and origin.chat else {}
    speaker = in_chat.get(origin.chat or "", origin.speaker)
    saving = Saving(
        text=text,
        change=origin.change,
        saved_at=moment(origin.at),
        saved_by=origin.actor,
        person=env.name_of(speaker),
        proposal=origin.proposal,
        chat=origin.chat,
        sources=described_sources(sources.of_entry(env, text)),
    )
    if env.is_confined and not env.is_from_own_chat(speaker):
        saving.person, saving.chat, saving.withheld = saving.person and "another person", None, True
    elif origin.chat and origin.actor in {"agent", "review"}:
        _add_turn(env, saving, origin.chat, origin, speaker)
        if origin.change is None:
            saving.sources = described_sources(trace_earlier(env, text, origin.chat, origin.at))
    return saving


def _add_turn(env: Env, saving: Saving, chat: str, origin: Origin, speaker: Speaker) -> None:
    is_reader_unknown = env.speaker == LOCAL and env.asker.in_chat and replying_app() is not None
    if env.asker.is_model or is_reader_unknown:
        # Show the turn only in the same chat, which the model has read. Other chats may hold forgotten facts.
        saving.withheld = env.chat not in [chat, *(session.id for session in lineage(env.home, chat))]
    elif env.speaker != LOCAL:
        saving.withheld = not env.is_from_own_chat(speaker)
    if saving.withheld:
        return
    saving.chat_title = chat_titles(env, [chat]).get(chat)
    if turn := turn_at(env.home, chat, origin.said_at):
        saving.asked, saving.answered = (said and shorten(said, MAX_SAID) for said in turn)


def _show_saving(saving: Saving, out: Output) -> None:
    if not (saving.saved_at and saving.saved_by):
        out.line("It was saved before the history that Workbench has.")
        return
    person = saving.person and out.code(saving.person)
    author = who(saving.saved_by, None, person)
    how = (
        f"Proposed by {author}, and approved"
        if saving.proposal and saving.saved_by != "user"
        else f"Saved by {author}"
    )
    when = f"{saving.saved_at.astimezone():%Y-%m-%d %H:%M}"
    record = f"as change {saving.change}" if saving.change else "by Hermes' record of its chats"
    out.line(f"{how} {out.ago(saving.saved_at)} ({when}), {record}.")
    if saving.chat and saving.saved_by in {"agent", "review"}:
        _show_turn(saving, saving.chat, person, out)
    show_sources(saving.sources, out, in_history=saving.change is not None)


def _show_turn(saving: Saving, chat: str, person: str | None, out: Output) -> None:
    title = f" {out.code(saving.chat_title)}" if saving.chat_title else ""
    turn = ", after this turn" if saving.saved_by == "review" and saving.asked else ""
    out.line(f"In chat {out.code(chat)}{title}{turn}:")
    if saving.withheld:
        out.line("  What was said there isn't shown here. Its person can read it in a terminal or the panel.")
    elif saving.asked is None:
        out.line("  Hermes has no record of that turn.")
    else:
        out.line(f"  {person or 'You'}: {out.code(saving.asked)}")
    if saving.answered:
        out.line(f"  The agent: {out.code(saving.answered)}")

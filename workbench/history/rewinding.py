"""`wb rewind`"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from ..core.confirm import TwoStepArgs, offer, redeem
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Ref
from ..core.moments import TIME_FORMS, parse_moment
from ..core.output import Output
from ..core.phrasing import first_few, plural, shorten, span
from ..core.steps import Advice, step
from ..journal import past, queries, sources, transaction
from ..journal.authors import ALL_BUT_SETTINGS, GOING_BACK, SUBSYSTEMS, Subsystem
from ..journal.plans import Plan
from ..journal.rewind import plan_chat_rewind, plan_rewind
from ..journal.source_rewind import plan_source_rewind
from .changes import Effect, MakeRoomArgs, Outcome, outcome_of, preview_of
from .listing import SUBSYSTEM_NAMES, SourceName, sessions_of
from .views import effect_lines
from .wording import NAMED, VERBS_GOING_BACK, by_fate, naming

LISTED_FILES = 15
# The most diff lines in a preview, per file and in total. The limits for chat are lower.
DIFF_LINES, ALL_DIFF_LINES = 20, 200
CHAT_DIFF_LINES, ALL_CHAT_DIFF_LINES = 6, 18


class RewindArgs(MakeRoomArgs, TwoStepArgs):
    time: Ref | None = Field(None, description=f"Back to {TIME_FORMS}. A day means its start.")
    to: Ref | None = Field(
        None, title="change", description="Back to just after this change; 0 is before the first."
    )
    chat: Ref | None = Field(
        None, description="Take back only what this chat, its subagents and its reviews did."
    )
    source: SourceName | None = Field(
        None, title="text", description="Take back only what came from a page, file or tool of this name."
    )
    subsystem: Subsystem | None = Field(
        None,
        description=f"Only {SUBSYSTEM_NAMES}. Your own settings go back only if named here.",
    )

    @model_validator(mode="after")
    def _one_point(self) -> Self:
        points = self.time, self.to, self.chat, self.source
        if not self.confirm and sum(point is not None for point in points) != 1:
            raise ValueError("Give one of a TIME, `--to CHANGE`, `--chat CHAT` and `--source TEXT`")
        return self


class Rewind(Effect, Outcome):
    changes: list[int] = Field(description="The changes that it takes back, whole or in part.")
    since: datetime | None = Field(description="The time that it goes back to, if one was given.")
    sources: list[str] = Field([], description="The names of the sources that `source` matched.")
    confirm: str | None = Field(None, description="Set by the first step, which changes nothing.")


class Destination(NamedTuple):
    """As the first step understood it, so that `2h` means the same point at the second."""

    subsystem: Subsystem | None
    after: int = 0
    moment: float | None = None
    sessions: Sequence[str] = ()
    make_room: bool = False
    sources: Sequence[str] = ()


def rewind(env: Env, args: RewindArgs) -> Rewind:
    """Put everything back as it was at a time or after a change, or take back one chat or source.

    It shows first what would change. It is one change, and can be undone.

    Your own changes go back too, but a skill or fact that you had then, lost and got back stays. It goes by
    each file's date, and the preview says where that can't tell two edits apart. With `--chat`, what others
    have built on stays, and is named. If the entries don't fit, memory stays as it is and the rest goes back.

    `--source` brings back what the copied text replaced, keeps what you said in the same entry, and withholds
    a copied fact in the archive. A skill or SOUL.md that others have built on loses only the copied
    sentences; such a script or job stays, and is named.
    """
    if args.confirm:
        *shown, digest = redeem(env, "rewind", args.confirm)
        destination = Destination(*shown)
    else:
        destination, digest = _destination(env, args)._replace(make_room=args.make_room), None
    with transaction.locked(env):
        plan = _plan(env, destination)
        if digest not in (None, plan.digest):
            raise WorkbenchError(
                "stale",
                "More has changed since that preview. Nothing was written. Ask for the preview again.",
            )
        effect = preview_of(plan)
        is_needed, goes_ahead = bool(plan.deltas or plan.things), bool(args.confirm or args.yes)
        change = plan.carry_out("rewind") if is_needed and goes_ahead else None
    changes, outcome = sorted(plan.undoes + plan.undoes_part), outcome_of(env, change, plan.notes)
    result = Rewind(**dict(effect), **outcome, changes=changes, since=destination.moment)
    result.sources = list(destination.sources)
    if not is_needed:
        result.message = "Nothing else would change." if plan.notes else "Nothing would change."
    elif not goes_ahead:
        result.confirm = offer(env, "rewind", [*destination, plan.digest])
    return result


def show_rewind(result: Rewind, out: Output) -> None:
    changes = plural(len(result.changes), "change")
    since = f" made since {result.since.astimezone():%Y-%m-%d %H:%M}" if result.since else ""
    if result.sources:
        changes += f" with text from {first_few([out.code(name) for name in result.sources], NAMED)}"
    if result.change:
        out.line(f"Rewound {changes}, as change {result.change.id}:")
    elif result.confirm:
        out.line(f"This takes back {changes}{since}:")
    show_effect(result, result.advice, out, with_texts=bool(result.confirm))
    if result.confirm:
        out.line("All else stays as it is now.")
    if result.message:
        out.line(result.message)
    out.confirm(result.confirm)
    out.undo(result.undo)


def show_effect(effect: Effect, notes: Sequence[Advice], out: Output, *, with_texts: bool) -> None:
    for (kind, fate), names in by_fate(effect.touched).items():
        named = naming(kind, names, out.code, NAMED if out.chat else len(names))
        out.line(f"  {VERBS_GOING_BACK.get(fate, fate).capitalize()}: {named}")
    # Print the notes before the long list, since chat cuts the middle out of a long reply.
    for note in notes:
        out.line(f"  {out.advice(note)}")
    entries = effect_lines(effect, [diff for diff in effect.diffs if diff.kind == "memory"], out)
    files = effect_lines(effect, [diff for diff in effect.diffs if diff.kind == "skills"], out)
    # Cap only the list of skill files, which can run to thousands. Entries are always listed in full.
    if files[LISTED_FILES:]:
        files[LISTED_FILES:] = [f"… and {plural(len(files) - LISTED_FILES, 'more file')}"]
    for line in (*files, *entries):
        out.line(f"  {line}")
    if with_texts:
        _show_texts(effect, out)


def _show_texts(effect: Effect, out: Output) -> None:
    """The lines that would go and come. Skills last, as there may be no room for them all."""
    each, room = (CHAT_DIFF_LINES, ALL_CHAT_DIFF_LINES) if out.chat else (DIFF_LINES, ALL_DIFF_LINES)
    diffs = [diff for diff in effect.diffs if diff.diff and diff.kind not in ("memory", "pins")]
    # Skip deleted skill files, which the list above already names.
    diffs = [diff for diff in diffs if (diff.kind, diff.status) != ("skills", "deleted")]
    for shown, diff in enumerate(sorted(diffs, key=lambda one: one.kind == "skills")):
        if room <= 0:
            out.line(f"… and the text of {len(diffs) - shown:,} more")
            break
        lines = [line for line in (diff.in_words or diff.diff).split("\n") if line.startswith(("+", "-"))]
        # When truncating, keep the restored lines before the removed ones, since they matter most.
        kept = set(sorted(range(len(lines)), key=lambda at: lines[at][0] == "-")[:each])
        text = [shorten(line, 120) if out.chat else line for at, line in enumerate(lines) if at in kept]
        out.line(f"{out.code(diff.name)}:")
        out.block("\n".join(text + ["…"] * (diff.cut or len(lines) > each)), "diff")
        room -= len(text) + 1


def _destination(env: Env, args: RewindArgs) -> Destination:
    if args.source:
        if names := sorted({source.name for source in sources.named(env, args.source)}):
            return Destination(args.subsystem, sources=names)
        raise WorkbenchError(
            "not_found", "No change has a source with that in its name.", step("See", "history")
        )
    if args.chat:
        return Destination(args.subsystem, sessions=sessions_of(env, args.chat))
    if args.to:
        return Destination(args.subsystem, 0 if args.to == "0" else queries.find(env, args.to).id)
    moment = parse_moment(args.time or "", env.now())
    if moment > env.now():
        raise WorkbenchError(
            "invalid", f"{span(args.time or '')} is in the future. Give a time that has passed."
        )
    return Destination(args.subsystem, past.last_change_by(env, moment) or 0, moment)


def _plan(env: Env, destination: Destination) -> Plan:
    subsystem, after, moment, sessions, make_room, names = destination
    if names:
        return plan_source_rewind(env, names, [subsystem] if subsystem else SUBSYSTEMS, make_room=make_room)
    kinds = [subsystem] if subsystem else ALL_BUT_SETTINGS
    if sessions:
        records = queries.load(env, queries.search(env, chats=sessions))[::-1]
        plan = plan_chat_rewind(env, records, kinds, make_room=make_room)
    else:
        since = (
            past.changes_since(env, moment)
            if moment is not None
            else past.Since(queries.after(env, after), [], [])
        )
        records = since.records
        plan = plan_rewind(env, records[::-1], kinds, make_room=make_room)
        plan.undoes_part += [change for change in plan.undoes if change in since.in_part]
        plan.undoes = [change for change in plan.undoes if change not in since.in_part]
        plan.notes += since.doubts
        if (oldest := queries.oldest(env)) > after + 1:
            plan.note(f"History no longer has the changes before change {oldest}, so it goes back to there.")
    by_hand = (r for r in records if not (r.undone_by or r.author.is_model or r.author.action in GOING_BACK))
    settings = [r.id for r in by_hand if any(t.kind == "settings" for t in r.things)]
    if settings and not subsystem:
        back = step("Take that back with", "rewind", to=settings[0] - 1, subsystem="settings")
        plan.note("A setting has been changed too, not by the agent, and stays as it is.", back)
    return plan

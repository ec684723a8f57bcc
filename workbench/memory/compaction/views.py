"""Previews as people read them."""

from itertools import groupby

from ...core.output import Output
from ...core.phrasing import first_few, plural
from ...host.memory import FILE_NAMES
from ...text.losses import LiteralReport
from .models import AppliedPreview, DiscardedPreview, Preview, PreviewList, PreviewSize


def show_preview(preview: Preview, out: Output) -> None:
    out.line(_headline(preview, out))
    if preview.state == "running":
        out.line(f"No message will follow, so check on it: {_command(out, 'preview', preview)}")
        out.line(f"Cancel: {_command(out, 'discard', preview)}")
    elif preview.error:
        out.line(out.advice(preview.error.advice))
    elif preview.state == "no_change":
        out.line(preview.reason or "")
        if preview.passes and not preview.free:
            size = preview.before.characters
            gentle = f"wb memory compact {preview.target} --free {max(size // 10, size - preview.limit, 1)}"
            out.line(f"To free only a little: {out.command(gentle)}")
    else:
        _proposal(preview, out)


def show_previews(result: PreviewList, out: Output) -> None:
    for preview in result.items:
        stale = " It can't be applied as it is." if preview.obstacle else ""
        out.line(f"- {_headline(preview, out)}{stale}")
    if result.items:
        out.line(f"See the newest: {_command(out, 'preview', result.items[0])}")
    else:
        out.line(f"There are no previews. Make one: {out.command('wb memory compact memory')}")


def show_applied(result: AppliedPreview, out: Output) -> None:
    out.line(f"Compacted {FILE_NAMES[result.target]}. New chats see it; a running chat keeps what it read.")
    out.line(f"Before: {_size(result.before)}")
    out.line(f"Now: {_size(result.after)}")
    if result.lost:
        out.line(f"No longer stored: {', '.join(out.code(text) for text in result.lost)}")
    if result.archived:
        out.line(
            f"The archive keeps {plural(len(result.archived), 'original')}: {out.command('wb memory recall')}"
        )
    if result.undo_advice:
        out.line(out.advice(result.undo_advice))
    out.undo(result.undo)


def show_discarded(result: DiscardedPreview, out: Output) -> None:
    done = "Cancelled" if result.cancelled else "Discarded"
    out.line(f"{done} preview {out.code(result.id)}. {FILE_NAMES[result.target]} is untouched.")


def _headline(preview: Preview, out: Output) -> str:
    status = {
        "running": f"running, pass {max(preview.passes, 1)} of at most {preview.max_passes}, "
        f"started {out.ago(preview.started_at)}",
        "ready": f"{'edited' if preview.edited else 'ready'}, {'frees' if preview.freed >= 0 else 'adds'} "
        f"{plural(abs(preview.freed), 'character')} ({abs(preview.reduction_percent)}%)",
        "no_change": "no change",
        "failed": "failed",
    }[preview.state]
    return f"Preview {out.code(preview.id)} of {FILE_NAMES[preview.target]}: {status}."


def _proposal(preview: Preview, out: Output) -> None:
    out.line()
    _losses(preview, out)
    out.line()
    out.line(f"Before: {_size(preview.before)}")
    out.line(f"After: {_size(preview.after or preview.before)}")
    _diff(preview, out)
    model = out.code(preview.model or "unknown", 80)
    out.line(
        f"Proposed by {model} in {plural(preview.passes, 'pass', 'passes')}, "
        f"using {preview.input_tokens:,} tokens in and {preview.output_tokens:,} out."
    )
    out.line()
    if preview.undo_advice:
        out.line(out.advice(preview.undo_advice))
    if preview.obstacle:
        out.line(out.advice(preview.obstacle.advice))
    else:
        out.line(f"Nothing has changed yet. To store it: {_command(out, 'apply', preview)}")
    out.line(f"Edit an entry: {_command(out, 'revise', preview, 'NUMBER TEXT')}")
    out.line(f"Put an original back: {_command(out, 'revise', preview, '--keep NUMBER')}")
    if preview.edited:
        out.line(f"Undo all edits: {_command(out, 'revise', preview, '--reset')}")
    out.line(f"Throw it away: {_command(out, 'discard', preview)}")


def _losses(preview: Preview, out: Output) -> None:
    for heading, originals in (
        ("Dropped:", preview.dropped),
        ('Lost or gained a "not" or a "never":', preview.negations),
    ):
        if originals:
            out.line(heading)
        for original in originals:
            out.line(f"- {out.code(original.text, 160)}")
            out.line(f"  Put it back: {_command(out, 'revise', preview, f'--keep {original.number}')}")
    gone = {original.number for original in preview.dropped}
    _literals("Lost, by entry before:", [lost for lost in preview.losses if lost.number not in gone], out)
    if preview.phrases:
        out.line("Words that are gone, by entry before:")
        for number, phrases in groupby(preview.phrases, lambda phrase: phrase.number):
            out.line(f"- {number}: {first_few([out.code(phrase.text, 60) for phrase in phrases], 5)}")
    if not (preview.dropped or preview.negations or preview.losses or preview.phrases):
        out.line("No entry, negation, number, path, URL, address, identifier or name was found missing.")
    if preview.archived:
        out.line(
            f"What is lost stays in the archive ({plural(len(preview.archived), 'original')}), "
            + (
                "from where the agent can recall it."
                if preview.recallable
                else "for you to search: recall is off."
            )
        )
    _literals("Invented, by entry after:", preview.inventions, out)
    out.line("This check compares words, not meaning, so read the changes too.")


def _diff(preview: Preview, out: Output) -> None:
    """Originals go by their numbers before, and the others by theirs after, as `revise` takes them."""
    kept = {entry.text: f"[{entry.why}] " for entry in preview.kept}
    lines = [f"- {n}. {text}" for n, text in enumerate(preview.source, 1) if text not in preview.entries]
    hidden = 0
    for number, text in enumerate(preview.entries, 1):
        if text not in preview.source:
            lines.append(f"+ {number}. {text}")
        elif preview.lists_all or text in kept:
            lines.append(f"  {number}. {kept.get(text, '')}{text}")
        else:
            hidden += 1
    out.block("\n".join(line.replace("\n", f"\n{line[0]}    ") for line in lines), "diff")
    if hidden:
        unchanged = plural(hidden, "other entry", "other entries")
        out.line(f"{unchanged} unchanged: {_command(out, 'preview', preview, '--all')}")


def _literals(heading: str, reports: list[LiteralReport], out: Output) -> None:
    if reports:
        out.line(heading)
    for (number, entry), group in groupby(reports, lambda report: (report.number, report.entry)):
        literals = ", ".join(("" if one.certain else "perhaps ") + out.code(one.text) for one in group)
        out.line(f"- {literals} (entry {number}: {out.code(entry, 50)})")


def _size(size: PreviewSize) -> str:
    entries, characters = plural(size.entries, "entry", "entries"), plural(size.characters, "character")
    return f"{entries}, {characters}, about {plural(size.tokens, 'token')}"


def _command(out: Output, action: str, preview: Preview, *rest: str) -> str:
    return out.command(" ".join(["wb memory", action, preview.id, *rest]))

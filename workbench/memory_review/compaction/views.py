"""Previews as people read them."""

from itertools import groupby

from ...core.losses import LiteralReport
from ...core.output import Output
from ...core.text import plural
from ...host.memory import FILE_NAMES
from .models import AppliedPreview, DiscardedPreview, Preview, PreviewList, PreviewSize


def show_preview(preview: Preview, out: Output) -> None:
    out.line(_headline(preview, out))
    if preview.state == "running":
        out.line(f"Check on it: {_command(out, 'preview', preview)}")
        out.line(f"Cancel: {_command(out, 'discard', preview)}")
    elif preview.error:
        out.line(out.prose(preview.error.message))
    elif preview.state == "no_change":
        out.line(preview.reason or "")
        if preview.passes and not preview.free:
            size = preview.before.characters
            gentle = f"wb memory compact {preview.target} --free {max(size // 10, size - preview.limit, 1)}"
            out.line(f"To free only a little: {out.command(gentle)}")
    else:
        model = out.code(preview.model or "unknown", 80)
        out.line(
            f"Proposed by {model} in {plural(preview.passes, 'pass', 'passes')}, "
            f"using {preview.input_tokens:,} tokens in and {preview.output_tokens:,} out."
        )
        _entries(f"Before: {_size(preview.before)}", preview.source, preview, out)
        _proposal(preview, out)


def show_revised(preview: Preview, out: Output) -> None:
    out.line(_headline(preview, out))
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
    _entries(f"After: {_size(preview.after or preview.before)}", preview.entries, preview, out)
    out.line()
    _literals("Lost, by entry before:", preview.losses, out)
    if not preview.losses:
        out.line("No number, path, URL, address, identifier or name was found missing.")
    _literals("Invented, by entry after:", preview.inventions, out)
    out.line("This check compares words, not meaning, so read the entries too.")
    out.line()
    if preview.obstacle:
        out.line(out.prose(preview.obstacle.message))
    else:
        out.line(f"Nothing has changed yet. To store it: {_command(out, 'apply', preview)}")
    if preview.before.characters > preview.limit:
        out.line(
            f"The originals are over the limit of {preview.limit:,}: to undo, you would have to raise it."
        )
    out.line(f"Edit an entry: {_command(out, 'revise', preview, 'NUMBER TEXT')}")
    out.line(f"Put an original back: {_command(out, 'revise', preview, '--keep NUMBER')}")
    if preview.edited:
        out.line(f"Undo all edits: {_command(out, 'revise', preview, '--reset')}")
    out.line(f"Throw it away: {_command(out, 'discard', preview)}")


def _entries(heading: str, entries: list[str], preview: Preview, out: Output) -> None:
    notes = dict.fromkeys(set(preview.source) & set(preview.entries), "[unchanged] ")
    notes |= {kept.text: f"[{kept.why}] " for kept in preview.kept}
    numbered = (f"{number}. {notes.get(text, '')}{text}" for number, text in enumerate(entries, 1))
    out.line()
    out.line(heading)
    out.block("\n".join(line.replace("\n", "\n   ") for line in numbered))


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

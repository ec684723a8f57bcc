"""`/wb …`: Markdown, in parts that suit a phone."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..core.askers import CHAT, STRANGER
from ..core.errors import explain
from ..core.output import Piece
from ..core.phrasing import fence_for, masking, plural, printable
from ..host import caller, config, delivery, digest_job
from ..host.delivery import CODE, MEDIA_TAG, WIDE_FORMS, MessagingApp, defuse_triggers
from ..host.profiles import current_home, using_home
from ..host.secrets import masked_on_any_host
from .app import App
from .command_line import Reply, run_command
from .grammar import split_message
from .speakers import note_gateway

# Leaves room for the closing lines within Telegram's limit of 4,096 characters per message.
PART_CHARACTERS = 3300
CLOSING_LINES = 3
MAX_MESSAGE = 2_200_000


def answer_slash_command(app: App, message: str, typed_in: caller.TypedIn) -> str:
    """Never raises: a messaging gateway would log the error, and call the command unknown."""
    try:
        with using_home(typed_in.home or current_home()):
            if typed_in.home:
                config.require_workbench()
            caller.bind_session(typed_in)
            return run_chat(app, message, typed_in)
    except Exception as error:
        return as_markdown([Piece(explain(error).message)], MessagingApp(""))


def run_chat(app: App, message: str, typed_in: caller.TypedIn | None = None) -> str:
    if len(message) > MAX_MESSAGE:
        return f"That message is over the limit of {MAX_MESSAGE:,} characters. Send less at a time."
    chat, workspace = caller.slash_caller(typed_in or caller.TypedIn())
    env = app.env(CHAT, chat=chat, workspace=workspace)
    if digest_job.is_running():
        env = digest_job.env_for_recipient(env)
    elif typed_in and typed_in.by_gateway and "PLATFORM" not in caller.bound_session():
        env = replace(env, speaker=STRANGER)
    else:
        note_gateway(env)
    reader = delivery.replying_app()
    words, prefix = split_message(message), reader.prefix if reader else "/"
    # Mask secrets for a messaging app: it keeps messages on servers that a purge can't reach.
    with masking(masked_on_any_host if reader else None):
        reply = run_command(app, env, words, message.strip(), prefix)
    if not reader and caller.classic_cli():
        return printable(reply.json or "\n".join(map(_plain_text, reply.output.pieces)))
    if reply.json:
        # In JSON, characters that the app would act on can be `\u`-escaped instead of swapped for full-width
        # ones.
        triggers = reader.triggers if reader else MEDIA_TAG
        escaped = triggers.sub(lambda match: f"\\u{ord(match[0]):04x}", reply.json)
        return as_markdown([Piece(escaped, "json")], reader)
    attachments = "".join(f"\nMEDIA:{path}" for path in reply.output.attachments)
    return as_markdown(requested_part(reply), reader) + attachments


def requested_part(reply: Reply) -> list[Piece]:
    parts = list(_parts(reply.output.pieces))
    if len(parts) == 1:
        return parts[0]
    if not reply.repeatable:
        # A change can't be rerun with `--part`, so cut the middle and keep the last lines, on how to confirm
        # or undo.
        rest = [piece for part in parts[1:] for piece in part]
        closing = [piece for piece in rest[-CLOSING_LINES:] if piece.language is None]
        skipped = sum(piece.text.count("\n") + 1 for piece in rest) - len(closing)
        gap = [Piece(f"… and {plural(skipped, 'more line')} …")] if skipped else []
        return [*parts[0], *gap, *closing]
    number = min(max(int(reply.part), 1), len(parts)) if re.fullmatch(r"[0-9]{1,9}", reply.part) else 1
    onward = f" Next: {reply.output.again('--part', number + 1)}" if number < len(parts) else ""
    return [*parts[number - 1], Piece(f"Part {number} of {len(parts)}.{onward}")]


def _parts(pieces: list[Piece]) -> Iterator[list[Piece]]:
    part: list[Piece] = []
    size = 0
    for piece in (cut for whole in pieces for cut in _split_long_block(whole)):
        if part and size + len(piece.text) > PART_CHARACTERS:
            yield part
            part, size = [], 0
        part.append(piece)
        size += len(piece.text) + 1
    yield part


def _split_long_block(piece: Piece) -> Iterator[Piece]:
    """A long block as several, each with a fence of its own, cut at line ends where it has them."""
    text, start, size = piece.text, 0, PART_CHARACTERS - 500
    while piece.language is not None and len(text) - start > size:
        end = text.rfind("\n", start, start + size) + 1 or start + size
        yield Piece(text[start:end], piece.language)
        start = end
    yield Piece(text[start:], piece.language)


def as_markdown(pieces: list[Piece], reader: MessagingApp | None) -> str:
    pieces = [Piece(printable(piece.text), piece.language) for piece in pieces]
    shown = "\n".join(map(reader.markdown if reader else _common_mark, pieces))
    stored = "".join(piece.text for piece in pieces)
    if swapped := "".join(wide for wide in WIDE_FORMS if shown.count(wide) > stored.count(wide)):
        shown += f"\n(Shown wide, so that the app leaves the text alone: {' '.join(swapped)})"
    return shown


def _plain_text(piece: Piece) -> str:
    """For the classic `hermes chat`, which prints a reply as it is."""

    def bare(code: re.Match[str]) -> str:
        return code["block"] or (code["span"][1:-1] if len(code["ticks"] or "") > 1 else code["span"]) or ""

    return CODE.sub(bare, piece.text) if piece.language is None else piece.text.removesuffix("\n")


def _common_mark(piece: Piece) -> str:
    # Defuse `MEDIA:`, or Hermes' own interfaces would display the file named after it.
    text = defuse_triggers(piece.text, MEDIA_TAG)
    if piece.language is None:
        return text
    fence = fence_for(text, at_least=3)
    return "\n".join([fence + piece.language, text.removesuffix("\n"), fence])

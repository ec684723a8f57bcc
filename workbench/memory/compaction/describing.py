"""A saved preview as it stands now: its sizes and losses, what it must keep, and whether it still applies."""

from collections.abc import Callable
from functools import partial

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.models import Failure, moment
from ...core.phrasing import plural, span
from ...core.steps import Advice, advice, step
from ...host import memory
from ...host.memory import FILE_NAMES, Target
from ...host.memory_rewrite import check_rewrite
from ...host.secrets import secrets_in
from ...journal.kept import bindings, pins
from ...text import originals
from ...text.likeness import subject_of
from ...text.losses import missing_from
from .models import KeptEntry, Original, Preview, PreviewSize
from .passes import MAX_PASSES
from .previews import StoredPreview


def describe(env: Env, saved: StoredPreview) -> Preview:
    ready = saved.state == "ready"
    before, after = measure(saved.source), measure(saved.entries) if ready else None
    freed = before.characters - after.characters if after else 0
    losses = missing_from(saved.entries, saved.source) if ready else []
    inventions = missing_from(saved.source, saved.entries) if ready else []
    dropped = originals.dropped(saved.source, saved.entries) if ready else []

    def numbered(find: Callable[[list[str], list[str]], list[str]]) -> list[Original]:
        texts = find(saved.source, saved.entries) if ready else []
        return [Original(number=saved.source.index(text) + 1, text=text) for text in texts]

    return Preview(
        id=saved.id,
        target=saved.target,
        state=saved.state,
        current=saved.current,
        free=saved.free,
        started_at=moment(saved.started_at),
        ended_at=moment(saved.ended_at) if saved.ended_at else None,
        passes=saved.passes,
        max_passes=MAX_PASSES,
        model=saved.model,
        input_tokens=saved.input_tokens,
        output_tokens=saved.output_tokens,
        source=saved.source,
        entries=saved.entries,
        edited=saved.edited is not None,
        kept=kept_entries(env, saved.target, saved.source),
        before=before,
        after=after,
        limit=memory.limit_of(saved.target),
        freed=freed,
        reduction_percent=round(100 * freed / max(before.characters, 1)),
        dropped=numbered(originals.dropped),
        negations=numbered(originals.changed_negation),
        phrases=[
            Original(number=number, text=phrase)
            for number, text in enumerate(saved.source if ready else [], 1)
            if text not in saved.entries and text not in dropped
            for phrase in originals.lost_phrases(text, saved.entries)
            if subject_of(phrase).difference(*(subject_of(literal.text) for literal in losses))
        ],
        recallable=env.settings.memory_recall != "off",
        archived=numbered(partial(originals.for_the_archive, proposed=saved.proposed or [])),
        lost=[literal.text for literal in losses],
        invented=[literal.text for literal in inventions],
        losses=losses,
        inventions=inventions,
        reason=None if saved.code else saved.reason,
        error=Failure(code=saved.code, advice=advice(saved.reason or "", *saved.steps))
        if saved.code
        else None,
        obstacle=obstacle(env, saved) if ready else None,
        undo_advice=undo_warning(saved) if ready else None,
    )


def measure(entries: list[str]) -> PreviewSize:
    characters = memory.size_of(entries)
    return PreviewSize(entries=len(entries), characters=characters, tokens=memory.tokens_of(characters))


def undo_warning(saved: StoredPreview) -> Advice | None:
    size, limit = memory.size_of(saved.source), memory.limit_of(saved.target)
    if size <= limit:
        return None
    return advice(
        f"The originals are over the limit of {limit:,}, and Hermes stores nothing past it.",
        step(
            "To undo, you would have to raise it first, with",
            "hermes config set",
            f"memory.{saved.target}_char_limit",
            size,
        ),
    )


def obstacle(env: Env, saved: StoredPreview) -> Failure | None:
    try:
        require_applicable(env, saved, saved.entries, memory.read_entries(env.home, saved.target))
    except WorkbenchError as error:
        return Failure.of(error)
    return None


def require_applicable(env: Env, saved: StoredPreview, entries: list[str], stored: list[str]) -> None:
    if stored != saved.source:
        raise WorkbenchError(
            "stale",
            f"{FILE_NAMES[saved.target]} has changed since this preview was made, so it can't be applied.",
            step("Make a new one with", "memory compact", saved.target),
        )
    for kept in kept_entries(env, saved.target, stored):
        if kept.text not in entries:
            raise WorkbenchError(
                "blocked",
                f"{span(kept.text, 80)} is {kept.why}, so compaction must keep it word for word.",
                step("Put it back with", "memory revise", saved.id, keep=stored.index(kept.text) + 1),
            )
    limit = memory.limit_of(saved.target)
    if (excess := memory.size_of(entries) - limit) > 0 and not set(entries) <= set(stored):
        # `--free` counts from the stored entries, not the preview's, as a new compaction starts from those.
        over = memory.size_of(stored) - limit
        raise WorkbenchError(
            "over_limit",
            f"This preview is {plural(excess, 'character')} over the limit of {limit:,}.",
            step("Shorten it with", "memory revise", saved.id, "NUMBER", "TEXT"),
            *[step("Or run", "memory compact", saved.target, free=over)] * (over > 0),
        )
    check_rewrite(saved.target, stored, entries)


def kept_entries(env: Env, target: Target, source: list[str]) -> list[KeptEntry]:
    pinned, marked = pins.pinned(env, target), bindings.protected(env, target, source)
    kept = []
    for text in source:
        if text in marked:
            kept.append(KeptEntry(text=text, why="pinned" if text in pinned else "bound"))
        # Keep flagged entries: Hermes hides them from models, and would refuse to restore them in an undo.
        elif memory.scan(text):
            kept.append(KeptEntry(text=text, why="flagged"))
        # Keep entries with secrets: masking would lose the secret, and sending it could leak it to a
        # provider.
        elif secrets_in(text):
            kept.append(KeptEntry(text=text, why="secret"))
    return kept


def put_back(originals: list[str], entries: list[str], source: list[str]) -> list[str]:
    """`entries` with these originals among them, each after the nearest earlier entry that survives."""
    merged, place = list(entries), 0
    for text in source:
        if text in originals and text not in merged:
            merged.insert(place, text)
        if text in merged:
            place = merged.index(text) + 1
    return merged

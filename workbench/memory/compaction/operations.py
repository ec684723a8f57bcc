"""`wb memory compact`, and what can be done with its preview."""

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.models import MAX_TEXT
from ...core.operation import Operation
from ...core.output import command_line
from ...core.steps import step
from ...history.changes import outcome_of
from ...host.memory import size_of
from ...journal import transaction
from ...journal.kept import archive, bindings
from ...journal.kept.archive import ArchiveEdit, Fact
from ...journal.kept.things import Wanted
from ...journal.transaction import OpenChange
from ...text import originals
from ...text.likeness import subject_of
from ...text.losses import missing_from
from ...text.originals import carriers, changed_negation
from . import previews, views, worker
from .describing import describe, measure, put_back, require_applicable, undo_warning
from .models import (
    AppliedPreview,
    ApplyPreviewArgs,
    CompactArgs,
    DiscardedPreview,
    Preview,
    PreviewArgs,
    PreviewList,
    PreviewsArgs,
    RevisePreviewArgs,
    ShowPreviewArgs,
    StartedPreview,
)
from .passes import cleaned
from .previews import StoredPreview


def compact(env: Env, args: CompactArgs) -> StartedPreview:
    """Have your model propose a shorter store. Nothing is written until you apply the preview.

    Without `--free`, the model merges the store into a few thematic entries of at most 80% of its size. It
    gets three tries, each of up to `compact_timeout_minutes`, and a store of up to 100,000 characters.
    Entries that you pinned or bound, that hold a secret or that the content scan flags aren't sent and stay
    word for word. With `home_override`, the model is still that of the profile in which you run the command.

    A terminal waits, and Ctrl-C stops it. A chat waits 10 seconds, and then it goes on in the background. One
    runs at a time, and five previews are kept for each store. A store that is over its limit must come to
    fit, and an undo then needs the limit raised first.
    """
    started = worker.start(env, args.target, args.free)
    return StartedPreview(**dict(describe(env, previews.find(env, started))))


def preview(env: Env, args: ShowPreviewArgs) -> Preview:
    """Show a compaction's progress, or its proposal with what it would lose.

    Its state is `running`, `ready`, `no_change` (no answer was short enough, or the model declined) or
    `failed` (the call failed, or two answers were unusable).

    The loss report compares words. It lists each original that is dropped, or loses or gains a “not” or
    “never”, in the main European languages, Chinese, Japanese, Korean, Arabic and Hindi. It also lists each
    number, path, address, identifier and name that is lost or invented; respellings such as `1,200` and
    `1200` pass. A changed unit, a name without capitals and numbers that swap places show only among the
    words that are gone, and not if another entry has those words. It takes German nouns for names, and marks
    a doubtful name with “perhaps”.
    """
    return describe(env, previews.find(env, args.preview)).model_copy(update={"lists_all": args.all})


def list_previews(env: Env, args: PreviewsArgs) -> PreviewList:
    """List the compaction previews that are neither applied nor discarded, newest first."""
    items = [
        describe(env, saved) for saved in previews.newest_first(env) if args.target in {None, saved.target}
    ]
    return PreviewList(items=items, total=len(items))


def revise(env: Env, args: RevisePreviewArgs) -> Preview:
    """Edit a preview's entries, and see its loss report again. Memory is not touched.

    `--keep` takes the place of the model's rewording. An entry that merges several stays, unless it lost a
    “not”: then all of its originals come back.
    """
    # Safe inside a transaction: finding a preview tries the lock of a running one, but never waits for it.
    with env.db.transaction():
        saved = _ready_preview(env, args.preview)
        previews.save_edit(env, saved, _validated_entries(_revised(saved, args)))
    return describe(env, previews.find(env, saved.id))


def apply(env: Env, args: ApplyPreviewArgs) -> AppliedPreview:
    """Replace the store's entries with a preview's, as one change that can be undone.

    It is refused as `stale` if the store has changed since the preview. Each original that loses something
    goes to the archive, unless you corrected its number or name in the preview.
    """
    saved = _ready_preview(env, args.preview)
    entries = saved.entries if args.entries is None else _validated_entries(args.entries)
    with transaction.changing(env, "compact", targets=[saved.target]) as change:
        require_applicable(env, saved, entries, change.before[saved.target])
        _write(change, saved, entries)
    if change.id is None:
        raise WorkbenchError(
            "obsolete", "These entries are already what is stored. Edit or discard the preview."
        )
    previews.delete(env, saved.id)
    return AppliedPreview(
        id=saved.id,
        target=saved.target,
        entries=entries,
        before=measure(saved.source),
        after=measure(entries),
        freed=size_of(saved.source) - size_of(entries),
        lost=[literal.text for literal in missing_from(entries, saved.source)],
        archived=outcome_of(env, change.id)["archived"],
        undo_advice=undo_warning(saved),
        change=change.id,
        undo=command_line("undo", change.id),
    )


def discard(env: Env, args: PreviewArgs) -> DiscardedPreview:
    """Throw a preview away, and cancel it if it is still running.

    A request that the model already has runs to its end, and Hermes 0.19 may retry one that timed out.
    """
    saved = previews.find(env, args.preview)
    previews.delete(env, saved.id)
    return DiscardedPreview(id=saved.id, target=saved.target, cancelled=saved.state == "running")


def _write(change: OpenChange, saved: StoredPreview, entries: list[str]) -> None:
    env, source, edit = change.env, saved.source, ArchiveEdit(change.env)
    losing = originals.for_the_archive(source, entries, saved.proposed or [])
    archive.require_room(env, len(losing))
    for text in losing:
        edit.keep(Fact(saved.target, text, "compacted", env.now(), chat=env.chat).of(env.speaker))
    # Link each original to its new entries, so that removing or correcting one silences the archived
    # original.
    new, gone = [text for text in entries if text not in source], originals.dropped(source, entries)
    bound: Wanted = {}
    for text in sorted(set(source) - {*entries, *gone}):
        edit.carry(text, carriers := originals.carriers(text, new))
        if carriers:
            shared = {carrier: len(subject_of(carrier) & subject_of(text)) for carrier in carriers}
            bound = bindings.copied(env, saved.target, text, max(carriers, key=shared.__getitem__)) | bound
    change.include(edit.wanted | bound)
    change.write({saved.target: entries})


def _ready_preview(env: Env, ref: str) -> StoredPreview:
    saved = previews.find(env, ref)
    if saved.state != "ready":
        why = "is still running" if saved.state == "running" else "has no proposal"
        raise WorkbenchError("invalid", f"That preview {why}.", step("See", "memory preview", saved.id))
    return saved


def _revised(saved: StoredPreview, args: RevisePreviewArgs) -> list[str]:
    edits = [args.number, args.drop, args.keep or args.entries, args.reset or None]
    if sum(edit is not None for edit in edits) != 1 or (args.number is None) != (args.text is None):
        raise WorkbenchError(
            "usage",
            "Give one edit: a NUMBER and its TEXT, `--drop`, `--keep`, `--entries` or `--reset`.",
            step("See", "help", "memory", "revise"),
        )
    entries = list(saved.entries)
    if args.number:
        place = _checked_index(saved, args.number, len(entries) + 1)
        entries[place : place + 1] = [args.text or ""]
    elif args.drop:
        del entries[_checked_index(saved, args.drop, len(entries))]
    elif args.keep:
        original = saved.source[_checked_index(saved, args.keep, len(saved.source))]
        entries = entries if args.entries is None else args.entries
        entries = _with_original(saved, original, entries)
    else:
        entries = (saved.proposed if args.reset else args.entries) or []
    return entries


def _with_original(saved: StoredPreview, original: str, entries: list[str]) -> list[str]:
    """It takes the place of the model's rewording, which would repeat or contradict it.

    An entry that merges it with others stays, unless it changed a "not": then those others come back too.
    """
    is_negated = original in changed_negation(saved.source, entries)
    models_own = set(entries).intersection(saved.proposed or ()).difference(saved.source)
    made_from = {text: carriers(text, saved.source) for text in carriers(original, list(models_own))}
    going = [text for text, sources in made_from.items() if is_negated or sources == [original]]
    coming = [original, *(source for text in going for source in made_from[text])]
    return put_back(coming, [text for text in entries if text not in going], saved.source)


def _checked_index(saved: StoredPreview, number: int, highest: int) -> int:
    if number > highest:
        raise WorkbenchError(
            "not_found",
            f"The number can be 1 to {highest}, not {number}.",
            step("See", "memory preview", saved.id),
        )
    return number - 1


def _validated_entries(texts: list[str]) -> list[str]:
    if size_of(texts) > MAX_TEXT:
        raise WorkbenchError("over_limit", f"A preview holds at most {MAX_TEXT:,} characters. Shorten it.")
    if entries := cleaned(texts):
        return entries
    raise WorkbenchError(
        "invalid", "A preview needs at least one entry. To empty a store, remove its entries."
    )


OPERATIONS = [
    Operation("memory compact", compact, views.show_preview, ("target",), changes=True),
    Operation("memory preview", preview, views.show_preview, ("preview",), model_may_read=False),
    Operation("memory previews", list_previews, views.show_previews, ("target",), model_may_read=False),
    Operation("memory revise", revise, views.show_preview, ("preview", "number", "text"), changes=True),
    Operation("memory apply", apply, views.show_applied, ("preview",), changes=True, agent_may_ask=True),
    Operation("memory discard", discard, views.show_discarded, ("preview",), changes=True),
]

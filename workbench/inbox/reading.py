"""Reading the inbox: the proposals together, and one of them with its steps, its diff or its file."""

from collections import Counter
from collections.abc import Iterable
from itertools import zip_longest

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, moment
from ..core.phrasing import plural, printable, span
from ..core.reports import WriteApproval
from ..host.memory import FILE_NAMES
from ..host.pending import write_approval_on
from ..journal import queries
from ..text.diff import hunks
from ..text.matching import Query
from .inbox import Inbox, fingerprint
from .memory_trial import result_of
from .models import (
    FindProposalsArgs,
    InboxStats,
    ListProposalsArgs,
    ProposalArgs,
    ProposalDetail,
    ProposalDiff,
    ProposalFile,
    ProposalPage,
    ProposalSource,
    ProposalStep,
    ProposedEdit,
    Verification,
    VerifyArgs,
)
from .queue import Staged, StagedStep, is_correctable
from .trial import Trial

INTENTS = {
    ("memory", "add"): "Add an entry",
    ("memory", "replace"): "Replace a whole entry",
    ("memory", "patch"): "Change part of an entry",
    ("memory", "remove"): "Remove a whole entry",
    ("skills", "create"): "Create a skill",
    ("skills", "edit"): "Rewrite a skill",
    ("skills", "patch"): "Change part of a file",
    ("skills", "write_file"): "Write a file",
    ("skills", "remove_file"): "Remove a file",
    ("skills", "delete"): "Delete a skill with all its files",
}


def show_proposal(env: Env, args: ProposalArgs) -> ProposalDetail:
    """Show a proposal with each of its steps."""
    inbox = Inbox(env)
    staged = inbox.find(args.ref)
    trial = inbox.trial(staged)
    steps = [
        ProposalStep(
            action=step.action,
            target=step.target,
            file=None if step.action == "delete" else step.file,
            intent=_intent(staged, step),
            old_text=step.old,
            new_text=step.new,
            entry=entry or step.tied_to,
        )
        for step, entry in zip_longest(staged.steps, trial.matched)
    ]
    editable = result_of(staged.steps[0], steps[0].entry) if is_correctable(staged) else None
    intent = steps[0].intent if len(steps) == 1 else f"Make {plural(len(steps), 'change')}, all or none"
    fields = inbox.fields(staged, trial)
    why = inbox.targets.explained(staged, trial, fields["advice"])
    return ProposalDetail(
        **fields | {"advice": why},
        intent=intent if steps else "Unknown",
        steps=steps,
        editable=editable,
        path=_path(staged),
    )


def diff_proposal(env: Env, args: ProposalArgs) -> ProposalDiff:
    """Show what approving a proposal would do to what is stored now.

    A proposal is tied to its entry or skill as that was when it was staged, or else as Workbench first saw
    it. It is a `conflict` if approving it would overwrite a later edit or bring back a removed line, if
    history has lost the earlier text, or if it needs what an earlier proposal is yet to write. On Hermes
    0.22, one whose entry was reworded can only be rejected.
    """
    inbox = Inbox(env)
    staged = inbox.find(args.ref)
    # Bypass the cache: the fingerprint must match this diff, even if the skill changed a moment ago.
    trial = inbox.targets.trial(staged)
    removed: list[str] = []
    added: list[str] = []
    edits: list[ProposedEdit] = []
    lines: list[str] = []
    if staged.is_memory and not staged.fault:
        store = inbox.targets.store(staged.target)
        after = store.entries if trial.after is None else trial.after
        removed = [entry for entry in store.entries if entry not in after]
        added = [entry for entry in after if entry not in store.entries]
        edits = _entry_edits(staged, trial, removed, added)
        if edits:
            lines = [f"{mark} {FILE_NAMES[store.target]}" for mark in ("---", "+++")]
            lines += [line for edit in edits for line in _entry_lines(edit)]
    else:
        edits = [
            ProposedEdit(
                label=printable(f"{edit.skill}/{edit.path}"),
                before=_text(edit.before),
                after=_text(edit.after),
            )
            for edit in trial.edits
        ]
        lines = [line for edit in edits for line in _file_lines(edit)]
    return ProposalDiff(
        **inbox.fields(staged, trial),
        removed=removed,
        added=added,
        edits=edits,
        diff="\n".join(lines),
        anyway=fingerprint(staged, trial) if trial.target_changed and trial.state == "ready" else None,
    )


def raw_proposal(env: Env, args: ProposalArgs) -> ProposalSource:
    """Print a proposal's file as Hermes staged it."""
    staged = Inbox(env).find(args.ref)
    if staged.file.content is None:
        raise WorkbenchError("invalid", f"{span(_path(staged))} can't be shown: {staged.file.fault}.")
    return ProposalSource(id=staged.id, path=_path(staged), raw=staged.file.content.decode(errors="replace"))


def proposal_path(env: Env, args: ProposalArgs) -> ProposalFile:
    """Print where a proposal's file is."""
    staged = Inbox(env).find(args.ref)
    return ProposalFile(id=staged.id, path=_path(staged))


def _intent(staged: Staged, step: StagedStep) -> str:
    rewrites = step.file and step.action == "patch" and step.old is None
    intent = INTENTS.get((staged.file.subsystem, "edit" if rewrites else step.action), "Unknown action")
    return f"{intent}, wherever the text occurs" if step.old and step.fields.get("replace_all") else intent


def _entry_edits(staged: Staged, trial: Trial, removed: list[str], added: list[str]) -> list[ProposedEdit]:
    """Each removed entry beside the one that takes its place, if any does; then the other new ones."""
    becomes = {
        entry: result_of(step, entry).strip()
        for step, entry in zip(staged.steps, trial.matched, strict=False)
        if entry and step.action != "remove"
    }
    pairs = [(entry, becomes[entry] if becomes.get(entry) in added else None) for entry in removed]
    new = [(None, entry) for entry in added if all(entry != after for _, after in pairs)]
    return [ProposedEdit(label=staged.target, before=before, after=after) for before, after in [*pairs, *new]]


def _entry_lines(edit: ProposedEdit) -> list[str]:
    sides = (("-", edit.before), ("+", edit.after))
    return [f"{sign} {line}" for sign, text in sides if text for line in text.split("\n")]


def _file_lines(edit: ProposedEdit) -> list[str]:
    old = "/dev/null" if edit.before is None else f"a/{edit.label}"
    new = "/dev/null" if edit.after is None else f"b/{edit.label}"
    return [f"--- {old}", f"+++ {new}", *hunks(edit.before or "", edit.after or "").splitlines()]


def _text(content: bytes | None) -> str | None:
    if content is None:
        return None
    return (
        f"(binary, {plural(len(content), 'byte')})" if b"\0" in content else content.decode(errors="replace")
    )


def _path(staged: Staged) -> str:
    return printable(staged.file.path)


def list_proposals(env: Env, args: ListProposalsArgs) -> ProposalPage:
    """List the proposals that wait for approval, oldest first, each with what approving it would do.

    A state comes from having Hermes apply the proposal to a copy. Workbench is stricter than Hermes in four
    cases: a patch that only adds what the skill has is `obsolete`; a text with a line of only `§`, and an
    external provider's proposal, are `invalid`; and `new_text` is scanned like any other text.

    Proposals that touch the same entry or lines name each other as rivals, five at most. A listed `text` has
    the first 2,000 characters. A file that is unreadable or over 16 MB is `invalid`: move it out of
    `pending/` by hand.
    """
    inbox = Inbox(env)
    return _page(inbox, args, inbox.queue)


def find_proposals(env: Env, args: FindProposalsArgs) -> ProposalPage:
    """List the proposals that hold all of these words."""
    inbox, query = Inbox(env), Query(args.text)

    def holds_words(staged: Staged) -> bool:
        about = [staged.id, staged.target, staged.origin, staged.action]
        return query.matches(" ".join([*about, inbox.text_of(staged)]))

    return _page(inbox, args, filter(holds_words, inbox.queue))


def inbox_stats(env: Env, args: Args) -> InboxStats:
    """Count the waiting proposals by state, target, action and origin."""
    inbox = Inbox(env)
    queue = inbox.queue
    return InboxStats(
        total=len(queue),
        counts=inbox.count_states(queue),
        subsystems=_tally(staged.file.subsystem for staged in queue),
        targets=_tally(name for staged in queue for name in staged.names),
        actions=_tally(staged.action for staged in queue),
        origins=_tally(staged.origin for staged in queue),
        oldest=moment(queue[0].file.created_at) if queue else None,
        newest=moment(queue[-1].file.created_at) if queue else None,
        restorable=sum(one.author.action == "reject" for one in queries.restorable(env)),
        write_approval=write_approval(),
    )


def verify_proposals(env: Env, args: VerifyArgs) -> Verification:
    """Say what approving would do now, and why, for one proposal or each of them."""
    inbox = Inbox(env)
    chosen = inbox.queue if args.ref.lower() == "all" else [inbox.find(args.ref)]
    return Verification(items=inbox.shown(chosen), total=len(chosen), counts=inbox.count_states(chosen))


def write_approval() -> WriteApproval:
    return WriteApproval(memory=write_approval_on("memory"), skills=write_approval_on("skills"))


def _page(inbox: Inbox, args: ListProposalsArgs, among: Iterable[Staged]) -> ProposalPage:
    matching = [
        staged
        for staged in among
        if args.subsystem in {None, staged.file.subsystem}
        and (not args.state or inbox.state(staged) == args.state)
    ]
    return ProposalPage(
        **args.paged(inbox.env, matching, inbox.listed),
        waiting=len(inbox.queue),
        counts=inbox.count_states(inbox.queue),
        write_approval=write_approval(),
    )


def _tally(values: Iterable[str]) -> dict[str, int]:
    return dict(Counter(filter(None, values)).most_common())

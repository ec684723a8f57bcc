"""`read`, `history`, `diff`, and the panel's preview of Markdown."""

from datetime import datetime

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Listing, Positive, Result, moment
from ..core.output import Output
from ..core.phrasing import plural
from ..core.steps import advice, step
from ..journal.authors import WHO
from ..text.decoding import decode
from ..text.diff import unified
from . import chats, files, scope, versions
from .folder import Folder, StoredDraft
from .models import Advised, Draft, DraftArgs, described
from .versions import Author, ShownAction

# The agent reads a draft in parts of this size, since what it reads is resent with every later request.
PART_CHARACTERS = 20_000
AGENT_VERSIONS = 20
# Limits the preview: parsing the largest drafts takes seconds, and the panel re-renders on every change.
MAX_RENDERED = 200_000


class DraftReadArgs(DraftArgs):
    version: Positive | None = Field(None, description="A version number from history.")
    offset: int = Field(
        0, ge=0, le=files.MAX_BYTES, description="Where to go on: the last part's next_offset."
    )


class DraftDiffArgs(DraftArgs):
    version: int | None = Field(None, ge=0, le=1_000_000_000, description="A version number from history.")
    to: Positive | None = Field(
        None, title="VERSION", description="Compare with this version, not the newest. Version 0 is empty."
    )


class DraftContent(Advised, Draft):
    content: str = Field(description="People get all of it, and the agent gets it in parts.")
    next_offset: int | None = Field(description="The `offset` of the next part, if there is one.")


class DraftVersion(Result):
    version: int
    author: Author
    action: ShownAction = Field(description="`edit` is a change made to the file, in any editor.")
    at: datetime
    size: int


class DraftHistory(Listing[DraftVersion]):
    chat: str
    name: str
    deleted: bool
    back_to: int | None = Field(None, description="The version that a plain `restore` would bring back.")


class DraftDiff(Result):
    chat: str
    name: str
    from_version: int
    to_version: int
    diff: str = Field(description="A unified diff; empty if only line ends differ, or nothing.")
    truncated: bool


class MarkdownArgs(Args):
    text: str = Field(description="A draft's text, saved or not.")


class RenderedDraft(Result):
    html: str


def read(env: Env, args: DraftReadArgs) -> DraftContent:
    """Show a draft's text, now or at an earlier version.

    The agent reads in parts of 20,000 characters. Its tool sees its chat's drafts and then its subagents', as
    `SUBAGENT/NAME` where names clash. Outside a group, an owner's agent can read any chat's with the
    `workbench` tool. Drafts follow their chat through context compaction; a branch is a chat of its own.
    """
    with scope.folder_to_read(env, args.chat, args.name) as (folder, name):
        if args.version:
            record = scope.recorded(folder, name)
            content = scope.stored_version(folder, record, args.version)
            shown = next(v for v in _versions(env, record) if v.version == args.version)
            fields = shown.model_dump(include={"version", "author", "size"}) | {"updated_at": shown.at}
        else:
            (record, content), fields = scope.existing(folder, name), {}
        text = files.text_of(name, content)
        end = len(text)
        if env.asker.is_model:
            end = _end_of_part(text, args.offset)
            if (
                args.version in {None, record.version}
                and args.offset <= record.read_to
                and scope.is_own(folder)
            ):
                _note_reading(folder, record, end, len(text))
        # Viewing in the panel isn't activity, or browsing would reorder the panel's list of chats.
        if not env.asker.is_panel:
            chats.keep_alive(env, folder.chat)
        elsewhere = not env.asker.names_any_path and env.chat and not scope.is_own(folder)
    copy = step("To work on it here, run", "scratch copy", name, **{"from": folder.chat})
    return DraftContent(
        **described(env, record) | fields,
        content=text[args.offset : end],
        next_offset=end if end < len(text) else None,
        advice=advice("It belongs to another chat.", copy) if elsewhere else None,
    )


def history(env: Env, args: DraftArgs) -> DraftHistory:
    """List a draft's versions, newest first.

    The newest 500 are kept, as compressed differences, as far as they fit in 8 MB. An edit by hand becomes a
    version at the chat's next turn, a command on its drafts, or the hourly cleanup. The agent's shell command
    is credited with an edit only if it names the draft or its folder by the full path.
    """
    with scope.folder_to_read(env, args.chat, args.name) as (folder, name):
        record = scope.recorded(folder, name)
        items = _versions(env, record)
        back_to = record.version if record.deleted_at else versions.before(env.db, record.id, record.version)
    return DraftHistory(
        items=items[:AGENT_VERSIONS] if env.asker.is_model and env.asker.in_chat else items,
        total=len(items),
        chat=record.chat,
        name=record.name,
        deleted=record.deleted_at is not None,
        back_to=back_to if back_to >= items[-1].version else None,
    )


def diff(env: Env, args: DraftDiffArgs) -> DraftDiff:
    """Show what has changed since a version, or else the latest change."""
    for_agent = env.asker.is_model
    with scope.folder_to_read(env, args.chat, args.name) as (folder, name):
        record = scope.recorded(folder, name)
        end = args.to or record.version
        start = args.version
        if start is None or start == end:
            since_seen = for_agent and record.unseen and not args.to
            start = record.seen if since_seen else versions.before(env.db, record.id, end)
            start = start if start >= versions.oldest(env.db, record.id) else 0
        old = scope.stored_version(folder, record, start) if start else b""
        new = scope.stored_version(folder, record, end)
    labels = f"{record.name}, version {start}", f"{record.name}, version {end}"
    text = unified(decode(old, "replace"), decode(new, "replace"), *labels)
    truncated = for_agent and len(text) > PART_CHARACTERS
    if (
        for_agent
        and not truncated
        and start <= record.seen
        and end == record.version
        and scope.is_own(folder)
    ):
        folder.mark_seen(record)
    return DraftDiff(
        chat=record.chat,
        name=record.name,
        from_version=start,
        to_version=end,
        diff=text[:PART_CHARACTERS] if truncated else text,
        truncated=truncated,
    )


def show_content(result: DraftContent, out: Output) -> None:
    # A terminal gets the text alone, so that it can be piped.
    if out.chat:
        out.line(f"{out.code(result.name)}, version {result.version}, by {WHO[result.author]}:")
    extension = result.name.rpartition(".")[2]
    out.block(result.content, extension if extension.isalnum() else "")
    if result.advice:
        out.line(out.advice(result.advice))
    if result.next_offset:
        out.line(f"Next: {out.again('--offset', result.next_offset)}")


def show_history(result: DraftHistory, out: Output) -> None:
    state = " (deleted)" if result.deleted else ""
    out.line(f"{out.code(result.name)}{state} has {plural(result.total, 'version')}:")
    for item in result.items:
        size = plural(item.size, "byte")
        out.line(f"- {item.version}: {item.action} by {WHO[item.author]}, {out.ago(item.at)}, {size}")
    if result.back_to:
        restore = scope.command(result.chat, "restore", result.name, result.back_to)
        out.line(f"Go back: {out.command(restore)}")


def show_diff(result: DraftDiff, out: Output) -> None:
    if result.diff:
        out.block(result.diff, "diff")
    else:
        out.line(f"Versions {result.from_version} and {result.to_version} have the same lines.")
    if result.truncated:
        out.line("The diff is longer than this. Read the draft for the rest.")


def render(env: Env, args: MarkdownArgs) -> RenderedDraft:
    """Render a Markdown draft. Any HTML in it stays text."""
    # Not our dependency: Hermes installs it through `rich`.
    from markdown_it import MarkdownIt

    if len(args.text) > MAX_RENDERED:
        raise WorkbenchError(
            "over_limit", f"A preview takes up to {MAX_RENDERED:,} characters. Read its source."
        )
    return RenderedDraft(html=MarkdownIt("js-default").render(args.text))


def _versions(env: Env, record: StoredDraft) -> list[DraftVersion]:
    rows = env.db.query(
        "SELECT version, author, iif(action = 'sealed', 'import', action) AS action, at, size "
        "FROM draft_versions WHERE draft = ? ORDER BY version DESC",
        record.id,
    )
    return [DraftVersion(**dict(row) | {"at": moment(row["at"])}) for row in rows]


def _end_of_part(text: str, offset: int) -> int:
    limit = offset + PART_CHARACTERS
    if limit >= len(text):
        return len(text)
    return text.rfind("\n", limit - PART_CHARACTERS // 2, limit) + 1 or limit


def _note_reading(folder: Folder, record: StoredDraft, end: int, length: int) -> None:
    """The agent has seen a draft only once it has had every part."""
    if end == length:
        folder.mark_seen(record)
    else:
        folder.env.db.execute("UPDATE drafts SET read_to = max(read_to, ?) WHERE id = ?", end, record.id)

"""`wb history` and `wb show`: every change to all that the agent keeps."""

from functools import partial
from typing import Annotated

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Page, PageArgs, Ref
from ..core.moments import TIME_FORMS, parse_moment
from ..core.output import Output, command_line
from ..core.phrasing import span
from ..core.steps import step
from ..host.chats import find_chat, lineage, subagents
from ..journal import queries, sources
from ..journal.authors import SUBSYSTEMS, Actor, Subsystem
from .changes import Change, load_changes
from .net import Net, net_of, show_net
from .views import show_briefly

SUBSYSTEM_NAMES = "one of " + ", ".join(map(span, SUBSYSTEMS))
SourceName = Annotated[str, Field(min_length=1, max_length=2000)]


class HistoryArgs(PageArgs):
    text: Annotated[str, Field(max_length=1000)] | None = Field(
        None, description="Only changes that added or removed all of these words."
    )
    since: Ref | None = Field(None, title="time", description=f"Only changes after {TIME_FORMS}.")
    chat: Ref | None = Field(None, description="Only this chat's: its title, its id, or `last`.")
    actor: Actor | None = Field(None, description="Only changes by `user`, `agent`, `review` or `outside`.")
    subsystem: Subsystem | None = Field(None, description=f"Only changes to {SUBSYSTEM_NAMES}.")
    net: bool = Field(False, description="Only what is different now, without the steps between.")
    source: SourceName | None = Field(
        None, title="text", description="Only what came from a page, file or tool with this in its name."
    )


class ShowArgs(Args):
    change: Ref = Field(description="The change's number, or `last`, which skips your own edits of settings.")


class History(Page[Change]):
    search: str | None
    filtered: bool = Field(description="Whether anything but the text narrowed it.")
    net: Net | None = Field(None, description="With `net`, this stands in place of the items.")


def list_history(env: Env, args: HistoryArgs) -> History:
    """List who changed memory, skills, SOUL.md, cron jobs, pins or the archive, newest first.

    A time is local unless it has a zone, and a day means its start. A shell command is credited with a file
    that changed while it ran, if it names that file or a folder above it in the home. Changes from outside
    are dated by their files. Memory is compared on every turn; the rest at most twice a minute, and by each
    command that shows history. What happened to one kind of thing between two comparisons is one change. A
    folder that is empty for a while and comes back the same, as an unmounted share does, hasn't changed.

    - History is recorded while `memory_review` or `background_watch` is on.
    - It keeps the newest 200,000 changes, or 256 MB of their text. Earlier copies of files have another 256
      MB: the largest skill loses its oldest copies first, and the last copy of a deleted file goes last.
    - Skills are copied up to 5 MB a file and 20 MB a skill, also from `skills.external_dirs` and trusted
      projects. Credentials, told by name, folder or content, are never copied, nor are `.git`, caches and
      environments. They move with an archived skill, and are lost with a deleted one.
    - A file that can't be read keeps its last copy, and `wb doctor` names it.
    - Scripts and hooks are copied as a skill's files are, with any key written inside them. Data files beside
      a script, the digest's script and Workbench's own settings are recorded only when the agent changes
      them, or with another change. A plugin is never copied.
    - config.yaml is recorded key by key, without comments; a list is one key. A value is copied only where it
      is known to be harmless: switches, numbers, one-word choices, `${VARIABLE}` references, names of models,
      toolsets, plugins, skills and allowed people, an MCP server's program, a plain URL, allowlist entries in
      plain words, and prompts with no key or labelled password. Of any other, such as `api_key`, `headers`,
      `env`, `args` or an unknown key, only a keyed digest is kept.
    - A setting's change is the agent's if its call named the file or ran `hermes`, and so is one that you
      make while that call runs. One by a program that it started is `outside`.
    """
    since, net = parse_moment(args.since, env.now()) if args.since else None, None
    if args.net:
        # Apply the text and time filters later, to the net result: an entry's final wording may lack the
        # text, and a change that was noticed late has several dates.
        among = matching(env, args.model_copy(update={"text": None}), None)
        net = net_of(env, among, since, args.text, args.subsystem)
    ids = [] if net else matching(env, args, since)
    return History(
        **args.paged(env, ids, partial(load_changes, env)),
        search=args.text or None,
        net=net,
        filtered=any((args.since, args.chat, args.actor, args.subsystem, args.source)),
    )


def show(env: Env, args: ShowArgs) -> Change:
    """Show one change in full.

    A change by the agent or a review names its sources: what its chat had read, in the last 1,000,000
    characters of results, that shares words with the first 100,000 new characters. What arrives as the user's
    message counts as typed, even an email or a webhook; an attachment doesn't. Five matching lines are kept
    at most, and none for a setting. A URL loses its credentials and all parameters but a page's id, and a
    command all but its program, subcommands and files. A source stays through the agent's rewording, an
    approval, a move and a compaction, until you edit the entry yourself.

    `last` skips your own edits of settings and plugins, except write approval.
    """
    return load_changes(env, [queries.find(env, args.change).id], whole=True)[0]


def matching(env: Env, args: HistoryArgs, since: float | None) -> list[int]:
    subsystems = [args.subsystem] if args.subsystem else SUBSYSTEMS
    chats = sessions_of(env, args.chat) if args.chat else None
    ids = queries.search(env, args.text, args.actor, subsystems=subsystems, since=since, chats=chats)
    if not args.source:
        return ids
    from_source = {source.change for source in sources.named(env, args.source)}
    return [change for change in ids if change in from_source]


def sessions_of(env: Env, ref: str) -> list[str]:
    """All session ids of the chat, including those from compaction and those of its subagents."""
    chat = find_chat(env, ref, queries.chats(env))
    if chat is None:
        raise WorkbenchError(
            "not_found", f"No chat has the title or id {span(ref, 60)}.", step("See", "history")
        )
    own = [chat, *(session.id for session in lineage(env.home, chat))]
    return own + subagents(env.home, own)


def show_history(result: History, out: Output) -> None:
    if result.net:
        show_net(result.net, out)
        return
    for change in result.items:
        show_briefly(change, out)
    if result.items:
        first = next((change for change in result.items if change.undo), result.items[0])
        out.line(f"In full: {out.command(f'wb show {first.id}')}")
        out.undo(first.undo)
    elif not result.total and result.filtered:
        out.line(f"No recorded change fits. All of them: {out.command('wb history')}")
    elif not result.total and result.search:
        stored = out.command(command_line("memory", "entries", "--search", result.search))
        out.line(f"No recorded change holds that text. To search what is stored now: {stored}")
    elif not result.total:
        out.line("No changes to show. Workbench records each one from its first use on.")
    out.next_page(result)

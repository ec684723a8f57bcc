"""`wb search`: one question, put to everything that Workbench knows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from datetime import datetime
from typing import Annotated, get_args

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.features import MEMORY_REVIEW
from ..core.models import Args, Page, Positive, Result, moment
from ..core.output import Output
from ..core.phrasing import plural, span, valid_unicode
from ..core.steps import Advice, Step, advice, step
from ..host.profiles import memory_home
from ..host.secrets import MASK, masked
from ..text.matching import Query
from .finders import FINDERS, Details, Found, HitType

TYPES: tuple[HitType, ...] = get_args(HitType)
NOUNS = {"entry": ("entry", "entries"), "fact": ("archived fact",), "soul": ("SOUL.md",)}
PASSAGE_CHARACTERS = 240
# Hits with equal scores alternate between types, this many at a time, so that no type fills the page.
IN_A_ROW = 3


class SearchArgs(Args):
    text: Annotated[str, Field(max_length=1000, pattern=r"\S")] = Field(
        description="Words, or parts of words. Case and accents don't count."
    )
    type: HitType | None = Field(None, description=f"Only one of {', '.join(map(span, TYPES))}.")
    page: Positive | None = Field(None, description="Which page to show, from 1.")
    limit: Positive | None = Field(None, description="Hits on a page: 50 over REST, otherwise 10.")


class Hit(Result):
    type: HitType
    name: str = Field(description="Its id or its number where it has one, or else its name.")
    within: str | None = Field(
        description="An entry's or a fact's store, a skill's path, a proposal's subsystem, a note's "
        "workspace, a draft's chat, or the place of anything else but a change."
    )
    label: str = Field(description="What it is, such as `entry in USER.md` or `deleted skill`.")
    aside: str = Field("", exclude=True)
    text: str = Field(description="The text, or its line that matches best, with secrets masked.")
    at: datetime | None = Field(description="When it was made or archived, where that is at hand.")
    steps: list[Step] = Field(description="The first one opens it.")


class Hits(Page[Hit]):
    search: str
    counts: dict[str, int] = Field(description="How many hits each type has, whichever was asked for.")
    approximate: bool = Field(description="Nothing has all of the words, and these have some.")
    unsearched: list[Advice] = Field(description="What is off or couldn't be read.")


def search(env: Env, args: SearchArgs) -> Hits:
    """Find words in entries, the archive, history, skills, SOUL.md, jobs, proposals, notes and drafts.

    A hit has every word, whole or in part; in a skill, within one paragraph. Whole words rank first. If
    nothing has them all, you get what has some of their stems, and history is left out.

    - Of a file in history, a search covers its name and the first 4,000 characters of the lines that changed.
    - The newest 50 changes that match are ranked, and the older ones follow by date.
    - A guest finds the entries, and what came from their own chats. The agent finds no forgotten text.
    """
    page, limit = args.page or 1, args.limit or (50 if env.asker.is_panel else 10)
    with ExitStack() as stack:
        homes, unsearched = _features_to_search(env, stack)
        groups, faults = _find(homes, query := Query(args.text))
        if not groups:
            groups, faults = _find(homes, query := query.loosened())
        chosen = [group for group in groups if args.type in (None, group.type)]
        counts = Counter[str]()
        for group in groups:
            counts[group.type] += len(group.scores)
        shown = list(_best_first(chosen, page * limit))[(page - 1) * limit :]
        return Hits(
            items=[_hit(query, group.type, group.describe(index)) for group, index in shown],
            total=sum(len(group.scores) for group in chosen),
            page=page,
            limit=limit,
            search=args.text,
            counts={kind: counts[kind] for kind in TYPES if counts[kind]},
            approximate=query.is_loose and bool(chosen),
            # Hide errors from guests and groups: they may name a path or quote a file.
            unsearched=[] if env.is_confined else unsearched + faults,
        )


def _features_to_search(env: Env, stack: ExitStack) -> tuple[dict[str, Env], list[Advice]]:
    """Each enabled feature's environment. Syncs here: a failed sync in the router would end the search."""
    from ..journal.sync import sync_all

    homes, unsearched = {}, []
    for feature in dict.fromkeys(finder.feature for finder in FINDERS):
        if not feature.is_on(env.settings):
            turn_on = step("To search it too, run", "settings", feature.name, "true")
            unsearched.append(advice(f"{feature.title} is off.", turn_on))
        elif feature is not MEMORY_REVIEW:
            homes[feature.name] = env
        else:
            try:
                homes[feature.name] = stack.enter_context(memory_home(env))
                sync_all(homes[feature.name])
            except Exception as error:
                unsearched.append(_fault("The latest changes", error))
    return homes, unsearched


def _find(homes: dict[str, Env], query: Query) -> tuple[list[Found], list[Advice]]:
    groups, faults = [], []
    for finder in FINDERS:
        try:
            if query.words and finder.feature.name in homes:
                # Collect one group at a time, so that an error keeps the hits found before it.
                for group in finder.find(homes[finder.feature.name], query):
                    groups += [group] if group.scores else []
        except Exception as error:
            faults.append(_fault(finder.title, error))
    return groups, faults


def _fault(what: str, error: Exception) -> Advice:
    cause = explain(error).advice
    return advice(f"{what} couldn't be searched. {cause.text}", *cause.steps)


def _best_first(groups: Sequence[Found], most: int) -> Iterable[tuple[Found, int]]:
    ranks = [
        (-score, index // IN_A_ROW, TYPES.index(group.type), number, index)
        for number, group in enumerate(groups)
        for index, score in enumerate(group.scores[:most])
    ]
    return ((groups[number], index) for *_, number, index in sorted(ranks)[:most])


def _hit(query: Query, kind: HitType, details: Details) -> Hit:
    try:
        # Mask before cutting out the passage: a fragment of a secret isn't recognised as one.
        name, aside, text = (
            masked(valid_unicode(one)) for one in (details.name, details.aside, details.text)
        )
    except WorkbenchError:
        name, aside, text = "" if kind == "job" else details.name, "", ""
    is_in_a_secret = MASK in text and not query.matches(text)
    return Hit(
        type=kind,
        name=name,
        within=details.within,
        label=details.label + aside,
        aside=aside,
        text=(Query(MASK) if is_in_a_secret else query).passage(text, PASSAGE_CHARACTERS),
        at=moment(details.at) if details.at else None,
        steps=details.steps,
    )


def show_hits(result: Hits, out: Output) -> None:
    if not result.total:
        out.line(f"Nothing{' of that type' * bool(result.counts)} has {out.code(result.search, 80)}.")
    elif result.approximate:
        out.line("Nothing has just that. These come closest:")
    for hit in result.items:
        label = hit.label.removesuffix(hit.aside) + (hit.aside and out.code(hit.aside))
        when = f", {out.ago(hit.at)}" if hit.at else ""
        out.line(
            f"- {out.code(hit.name, 80)} ({label}{when}) {out.code(hit.text) if hit.text else ''}".strip()
        )
        out.line("  " + " · ".join(f"{one.lead} {out.step(one)}" for one in hit.steps))
    if len(result.counts) > 1 and sum(result.counts.values()) > len(result.items):
        counts = (plural(count, *NOUNS.get(kind, (kind,))) for kind, count in result.counts.items())
        one_type = out.again("--type", max(result.counts, key=result.counts.__getitem__), "--page", 1)
        out.line(f"In all: {', '.join(counts)}. For one type: {one_type}")
    for remark in result.unsearched:
        out.line(out.advice(remark))
    out.next_page(result)

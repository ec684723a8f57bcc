"""Where `wb search` looks. Each finder gives only what the caller could read by that feature's own commands.

Each imports its feature as it runs, so that a broken one leaves the others standing.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeVar

from ..core.env import Env
from ..core.features import BY_WORD, FRESHNESS, MEMORY_REVIEW, Feature
from ..core.phrasing import shorten
from ..core.steps import Step, step
from ..host import memory
from ..host.memory import FILE_NAMES, TARGETS, Target, entry_id
from ..host.secrets import masked
from ..journal import known, queries, search_index, skill_history
from ..journal.authors import who
from ..journal.kept.skill_events import is_archived, main_file
from ..journal.kept.things import Thing
from ..journal.search_index import thing_text
from ..text.decoding import decode
from ..text.matching import Query

T = TypeVar("T")
# In the order in which equally good hits are listed.
HitType = Literal[
    "entry", "fact", "soul", "job", "proposal", "note", "draft", "skill", "script", "setting", "change"
]
# The kinds of kept thing that are one hit each.
THING_TYPES: dict[str, HitType] = {
    "soul": "soul",
    "cron": "job",
    "scripts": "script",
    "hooks": "script",
    "settings": "setting",
}
# Only this many of the newest matching changes are ranked by relevance. The rest follow by date.
RANKED_CHANGES = 50
# For a guest or the model each change must be loaded to check access, so only this many are searched.
CHECKED_CHANGES = 1000


class Details(NamedTuple):
    name: str
    within: str | None
    label: str
    # The whole text, with secrets not yet masked.
    text: str
    steps: list[Step]
    at: float | None = None
    # Appended to the label. It may hold untrusted text, so it is masked and quoted separately.
    aside: str = ""


class Found(NamedTuple):
    """The hits of one type, the best first. Only those on the page are described, by their index."""

    type: HitType
    scores: Sequence[int]
    describe: Callable[[int], Details]


class Finder(NamedTuple):
    feature: Feature
    title: str
    find: Callable[[Env, Query], Iterable[Found]]


def _found(kind: HitType, scored: Iterable[tuple[int, T]], describe: Callable[[T], Details]) -> Found:
    hits = sorted((pair for pair in scored if pair[0]), key=lambda pair: -pair[0])
    return Found(kind, [score for score, _ in hits], lambda index: describe(hits[index][1]))


def _score(query: Query, name: str, text: str) -> int:
    """A match in the name scores higher than one in the text alone."""
    return query.score(f"{name}\n{text}") + query.score(name)


def _entries(env: Env, query: Query) -> Iterator[Found]:
    def describe(entry: tuple[Target, str]) -> Details:
        (target, text), name = entry, entry_id(*entry)
        return Details(
            name, target, f"entry in {FILE_NAMES[target]}", text, [step("Why:", "memory why", name)]
        )

    stores = memory.readable_stores(env.home)
    entries = [(target, text) for target, texts in stores.items() for text in texts]
    if env.asker.is_model:
        entries = [entry for entry in entries if not memory.scan(entry[1])]
    yield _found("entry", ((query.score(entry[1]), entry) for entry in entries), describe)
    for target in set(TARGETS) - stores.keys():
        # Read the unreadable store again to raise its error, which the search then reports.
        memory.read_entries(env.home, target)


def _facts(env: Env, query: Query) -> Iterator[Found]:
    from ..memory.archive import search

    def describe(name: str) -> Details:
        [fact] = search.by_ids(env, [name])
        label = "archived fact" + ", kept from the agent" * bool(fact.withheld)
        steps = [step("See:", "memory recall", name)]
        steps += [step("Store again:", "memory recover", name)] * (not env.is_confined and not fact.withheld)
        return Details(name, fact.target, label, fact.text, steps, fact.at)

    yield _found("fact", search.scored(env, query), describe)


def _changes(env: Env, query: Query) -> Iterator[Found]:
    from ..history.wording import fates_of, summary

    def describe(change: int) -> Details:
        [record] = queries.load(env, [change])
        deltas, author = list(record.deltas.values()), record.author
        deed = summary(record, fates_of(record.things, deltas), lambda name: shorten(masked(name), 60))
        aside = f"{who(author.actor, author.via, env.name_of(author.speaker))} {deed}"
        texts = search_index.texts_of(env, record.note, deltas, record.things)
        text = max(reversed(texts), key=query.score)
        text = text if query.matches(text) else "\n".join(texts)
        return Details(str(change), None, "change: ", text, [step("See:", "show", change)], record.at, aside)

    # Skip history in a loose search: almost any single word matches some change.
    ids = [] if query.is_loose else queries.search(env, query.typed, most_checked=CHECKED_CHANGES)
    words = search_index.words_by_change(env, ids[:RANKED_CHANGES])
    ranked = sorted(((query.score(words[change]), change) for change in words), reverse=True)
    ids[: len(ranked)] = [change for _, change in ranked]
    scores = [score for score, _ in ranked] + [0] * (len(ids) - len(ranked))
    yield Found("change", scores, lambda index: describe(ids[index]))


def _kept_things(env: Env, query: Query) -> Iterator[Found]:
    if env.is_confined:
        return
    skills: dict[str, dict[Thing, str]] = {}
    others: dict[HitType, list[tuple[Thing, str]]] = {}
    for thing, content in search_index.kept_now(env):
        if thing.kind == "skills" and thing.folder:
            skills.setdefault(thing.folder, {})[thing] = thing_text(thing, content)
        elif thing.kind in THING_TYPES:
            others.setdefault(THING_TYPES[thing.kind], []).append((thing, thing_text(thing, content)))
    for kind, things in others.items():
        yield _found(kind, ((_score(query, one[0].name, one[1]), one) for one in things), _describe_thing)
    deleted = skill_history.deleted(env)
    for folder, files in deleted.items():
        skills[folder] = {
            thing: thing_text(thing, known.shown_content(env, one)) for thing, one in files.items()
        }
    yield _skills(query, {folder: files for folder, files in skills.items() if files}, set(deleted))


def _describe_thing(found: tuple[Thing, str]) -> Details:
    thing, text = found
    label = "the agent's instructions" if thing.kind == "soul" else THING_TYPES[thing.kind]
    # An unnamed job is named after the start of its prompt. Keep that out of the command if it has a secret.
    name = [thing.name] if thing.kind != "soul" and masked(thing.name) == thing.name else []
    steps = [step("See:", "hermes cron list")] * (thing.kind == "cron")
    steps.insert(0, step("Its changes:", "history", *name, subsystem=thing.kind))
    return Details(thing.name, thing.place, label, text, steps)


def _skills(query: Query, skills: dict[str, dict[Thing, str]], deleted: set[str]) -> Found:
    """One hit for each, by the file that matches best."""
    names = Counter(main_file(folder).name for folder in skills)

    def best_file(folder: str) -> tuple[int, Thing]:
        main, files = main_file(folder), skills[folder]
        scores = {
            file: query.score_by_paragraph(main.name if file == main else file.title, files[file])
            for file in files
        }
        best = max(scores, key=lambda file: (scores[file], file == main))
        return scores[best] + query.score(main.name), best

    def describe(file: Thing) -> Details:
        folder, path = file.folder, file.folder.removeprefix("skills/")
        state = "deleted " if folder in deleted else "archived " if is_archived(folder) else ""
        steps = [step("Read:", "skills show", file.name if names[file.name] == 1 else f"{path}/")]
        steps += [step("Bring back:", "skills restore", file.name)] * bool(state)
        where = "" if file == main_file(folder) else shorten(file.path, 60)
        label = f"{state}skill" + ", in " * bool(where)
        return Details(file.name, path, label, skills[folder][file], steps, aside=where)

    in_order = sorted(skills, key=lambda folder: (folder in deleted or is_archived(folder), folder))
    return _found("skill", map(best_file, in_order), describe)


def _proposals(env: Env, query: Query) -> Iterator[Found]:
    from ..inbox.inbox import Inbox
    from ..inbox.queue import Staged

    def describe(staged: Staged) -> Details:
        steps = [step("See:", "memory show", staged.id)]
        label, file = "proposal that waits for approval", staged.file
        return Details(staged.id, file.subsystem, label, inbox.text_of(staged), steps, file.created_at)

    if not env.is_confined:
        inbox = Inbox(env)
        scored = (
            (_score(query, one.target * (not one.is_memory), inbox.text_of(one)), one) for one in inbox.queue
        )
        yield _found("proposal", scored, describe)


def _notes(env: Env, query: Query) -> Iterator[Found]:
    from ..freshness.notes import StoredNote, load_notes
    from ..freshness.sources.workspaces import chosen_workspace

    def text_of(note: StoredNote) -> str:
        return f"{note.fact} ({note.source.path})"

    def describe(note: StoredNote) -> Details:
        elsewhere = None if note.source.workspace == here else note.source.workspace
        steps = [step("Check:", "fresh check", note.id, workspace=elsewhere)]
        return Details(str(note.id), note.source.workspace, "note", text_of(note), steps, note.created_at)

    here = chosen_workspace(env, None)
    # The model may search the notes of its current workspace, whose files it can read anyway. An owner may
    # search all notes, and a guest none.
    if here if env.asker.is_model else not env.is_confined:
        notes = load_notes(env, workspace=here if env.asker.is_model else None)
        yield _found("note", ((query.score(text_of(note)), note) for note in reversed(notes)), describe)


def _drafts(env: Env, query: Query) -> Iterator[Found]:
    from ..scratchpad import chats, folder, versions
    from ..scratchpad.folder import StoredDraft
    from ..scratchpad.listing import SEARCHED_CHATS

    def text_of(draft: StoredDraft) -> str:
        return decode(versions.content_of(env.db, draft.id, draft.version) or b"", "replace")

    def describe(draft: StoredDraft) -> Details:
        lead, action = ("Bring back:", "restore") if draft.deleted_at else ("Read:", "read")
        steps = [step(lead, f"scratch {action}", draft.name, chat=None if draft.chat == own else draft.chat)]
        label = "deleted draft" if draft.deleted_at else "draft"
        return Details(draft.name, draft.chat, label, text_of(draft), steps, draft.updated_at)

    own = chats.chat_of(env, env.chat) if env.chat else None
    if env.asker.is_model or env.is_confined:
        drafts = [draft for draft in (folder.current(env, own) if own else ()) if not draft.deleted_at]
    else:
        drafts = [draft for some in folder.current_everywhere(env, SEARCHED_CHATS).values() for draft in some]
    drafts.sort(key=lambda draft: (bool(draft.deleted_at), -draft.updated_at))
    yield _found("draft", ((_score(query, draft.name, text_of(draft)), draft) for draft in drafts), describe)


FINDERS = (
    Finder(MEMORY_REVIEW, "A store", _entries),
    Finder(MEMORY_REVIEW, "The archive", _facts),
    Finder(MEMORY_REVIEW, "History", _changes),
    Finder(MEMORY_REVIEW, "Skills, jobs and SOUL.md", _kept_things),
    Finder(MEMORY_REVIEW, "Proposals", _proposals),
    Finder(FRESHNESS, "Notes", _notes),
    Finder(BY_WORD["scratch"], "Drafts", _drafts),
)

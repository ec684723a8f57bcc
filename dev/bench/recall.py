"""How often the archive brings the right fact back, how often it speaks when it shouldn't, and its time.

`python -m dev.bench recall FILE` takes the labelled messages from FILE, which has the form of
recall_facts.json. Each conversation's facts fill a new profile's archive, and each message opens a new chat
through the whole `pre_llm_call` hook. A conversation's small talk goes to the previous one's archive.

- Hermes alone keeps the newest facts that fit its two stores, and shows them all on every turn.
- Hermes' bundled holographic provider, where this host has it, is given the same facts.
- Time is what a turn takes beyond one with an empty archive, for five kinds of message.

The published figures are for five of LoCoMo's ten conversations (615 questions), on which the thresholds were
chosen, and 200 docstrings of Python's standard library as unrelated tasks. That file is not part of the
project. A question is recalled if one of its facts reaches the model; holographic runs without numpy, and its
top three count as unasked. recall_facts.json is a model-labelled set of 75 facts and questions in ten
languages, and shaped one rule: that a short question may match on one word.
"""

import json
import random
import re
import shlex
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from statistics import mean
from typing import Any

from dev.harness import Home
from workbench.core.askers import TERMINAL
from workbench.host.memory import DEFAULT_LIMITS, DELIMITER, entry_id, size_of
from workbench.surfaces import catalog
from workbench.surfaces.agents_commands import run_agents_command
from workbench.surfaces.app import App
from workbench.surfaces.hooks import before_turn

from .measure import Figure, in_yardsticks, median_ms, temporary_home

SIZE = 5_000
TURNS = 51
YARDSTICKS = {5_000: 0.3, 50_000: 2}
OWN_SET = Path(__file__).with_name("recall_facts.json")
ONLY_MEMORY = {"scratchpad": False, "freshness": False, "background_watch": False}
# For a message, the places of the facts that reach the model, the best first.
Recall = Callable[[str], list[int]]


def run(home: Home, size: int, file: Path | None = None) -> Iterator[Figure]:
    if size == SIZE:
        yield from _quality(json.loads((file or OWN_SET).read_bytes()), has_targets=bool(file))
    home.configure({"plugins.entries.workbench.settings": ONLY_MEMORY})
    yield from _time(size)


def _quality(labelled: dict[str, Any], *, has_targets: bool) -> Iterator[Figure]:
    outcomes: dict[tuple[str, str], list[bool]] = defaultdict(list)
    conversations = labelled["conversations"]
    for conversation, following in zip(conversations, conversations[1:] + conversations[:1], strict=True):
        with temporary_home() as home:
            home.configure({"plugins.entries.workbench.settings": ONLY_MEMORY})
            for name, recall in _contenders(home, conversation["facts"]):
                for question in conversation["questions"]:
                    found, right = recall(question["question"]), set(question["facts"])
                    for top in (3, 5, None):
                        outcomes[name, f"top {top}"].append(not right.isdisjoint(found[:top]))
                outcomes[name, "tasks"] += map(bool, map(recall, labelled["unrelated"]))
                outcomes[name, "talk"] += map(bool, map(recall, following["small_talk"]))
    percent = {key: 100 * mean(hits) for key, hits in outcomes.items()}

    def figure(title: str, ours: str, measure: str, target: float, *, at_least: bool = False) -> Figure:
        theirs = percent.get(("holographic", measure))
        promised = target if has_targets else None
        return Figure(title, percent[ours, measure], "%", theirs, "holographic", promised, at_least)

    yield figure("unasked: a right fact reaches the model", "hook", "top 3", 63, at_least=True)
    yield Figure("the same for Hermes alone", percent["alone", "top None"], "%")
    yield figure("asked: a right fact is in the top five", "tool", "top 5", 71, at_least=True)
    yield figure("unrelated tasks that get anything", "hook", "tasks", 2)
    yield figure("other people's small talk that gets anything", "hook", "talk", 15)


def _contenders(home: Home, facts: list[str]) -> Iterator[tuple[str, Recall]]:
    app = App()
    _archive(app, facts)
    places = {entry_id("memory", fact.strip()): place for place, fact in enumerate(facts)}

    def search(message: str) -> list[int]:
        command = f"memory recall {shlex.quote(message[:200])}"
        answer = run_agents_command(app, {"command": command}, "chat")
        return [places[id] for id in re.findall(r"(?m)^- `(\w+)`", answer)]

    yield "hook", lambda message: [places[id] for id in re.findall(r"(?m)^id (\w+)", _turn(app, message))]
    yield "tool", search
    app.close()

    oldest = next(n for n in range(len(facts)) if size_of(facts[n:]) <= sum(DEFAULT_LIMITS.values()))
    yield "alone", lambda _: list(range(oldest, len(facts)))

    with suppress(ImportError):
        from plugins.memory.holographic.retrieval import FactRetriever
        from plugins.memory.holographic.store import MemoryStore

        with MemoryStore(db_path=home.path / "holographic.db") as store:
            rows = {store.add_fact(fact): place for place, fact in enumerate(facts)}
            retriever = FactRetriever(store=store)
            yield (
                "holographic",
                lambda message: [rows[row["fact_id"]] for row in retriever.search(message, limit=5)],
            )


def _time(size: int) -> Iterator[Figure]:
    app, chance = App(), random.Random(0)
    # Words are as unevenly common as in real text, and two are in every fact.
    vocabulary = ["".join(chance.choices("bcdfgklmnprtvaiou", k=6)) for _ in range(20_000)]
    weights = list(accumulate(1 / (rank + 10) for rank in range(len(vocabulary))))

    def words(count: int) -> str:
        return " ".join(chance.choices(vocabulary, cum_weights=weights, k=count))

    facts = [f"User prefers {words(10)}" for _ in range(size)]
    kinds: dict[str, Callable[[], str]] = {
        "about a fact": lambda: f"What {' '.join(chance.choice(facts).split()[:6])}?",
        "common words": lambda: f"What user prefers {' '.join(chance.sample(vocabulary[:20], 2))}?",
        "unrelated": lambda: "Could you write a short poem about the sea, and then explain its metre?",
        "30 known words": lambda: f"{words(30)}?",
        "a long paste": lambda: "\n".join(words(12) for _ in range(200)) + "?",
    }
    history = [{"role": role, "content": words(40)} for role in ("user", "assistant") * 50]

    def turn_ms(make: Callable[[], str]) -> float:
        # A new message each time, as in a chat.
        messages = iter([make() for _ in range(TURNS)])
        return median_ms(lambda: _turn(app, next(messages), history), TURNS)

    assert not any(_turn(app, make()) for make in kinds.values())
    empty = turn_ms(str)
    _archive(app, facts)
    assert facts[0] in _turn(app, f"{facts[0]}?")
    for kind, make in kinds.items():
        yield in_yardsticks(f"added to a turn: {kind}", turn_ms(make) - empty, YARDSTICKS[size])


def _archive(app: App, facts: list[str]) -> None:
    arguments = {"text": DELIMITER.join(facts), "archive": True, "yes": True}
    app.call(app.env(TERMINAL), catalog.named("memory import")[0], arguments)


def _turn(app: App, message: str, history: list[dict[str, str]] | None = None) -> str:
    answer = before_turn(app, session_id="chat", user_message=message, conversation_history=history)
    return answer["context"] if answer else ""

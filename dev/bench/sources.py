"""Naming the source of a save: how often it is right, and what it costs.

A model wrote and labelled both sets of saves without sight of the matcher, in five languages, with
paraphrases and with facts that the user typed. The matcher was then tuned on the first set, which therefore
flatters it. Never tune on the second: half of its saves from a source are free paraphrases.

Each save's chat is put into Hermes' record, and is read from there as it is when a change is recorded.
"""

import json
import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from dev.harness import REPOSITORY, Home
from dev.harness.recorded import RecordedChat, call_that_reads
from workbench.core.askers import TERMINAL
from workbench.core.env import Env
from workbench.host.readings import readings_of
from workbench.journal.authors import Author
from workbench.journal.sync import sync
from workbench.journal.tracing import trace
from workbench.surfaces import hooks
from workbench.surfaces.app import App

from .measure import Figure, in_yardsticks, median_ms

# Tool results of 1 MB in one chat.
SIZE = 100
SAVES, UNSEEN = (
    json.loads(Path(__file__).with_name(f"sources_{name}.json").read_bytes()) for name in ("saves", "unseen")
)
NAMES = {"web_extract": "https://shop.example/manual", "read_file": "manual.md", "terminal": "manual --all"}
RULE = "Orders for spare parts go through the Marlow reseller."


def run(home: Home, size: int) -> Iterator[Figure]:
    app = App()
    env = app.env(TERMINAL, workspace=home.workspace)
    sync(env)
    prose = "\n".join(page.read_text("utf-8") for page in sorted((REPOSITORY / "docs").glob("*.md")))
    text = (prose * (1 + 1_000_000 // len(prose)))[:1_000_000]
    yield from _noting(app, text, size)
    if size == SIZE:
        yield from _saving(home, env, text)
        for name, saves in (("tuned on", SAVES), ("unseen", UNSEEN)):
            found, false = scores(home, env, saves)
            yield Figure(f"{name}: saves from a source that name it", found, "%", target=80, at_least=True)
            yield Figure(f"{name}: other saves that name a source", false, "%", target=2)
    app.close()


def scores(home: Home, env: Env, saves: list[dict[str, Any]]) -> tuple[float, float]:
    """In percent: of the saves from a source, those that name it; and of the others, those that name one."""
    right = {True: list[bool](), False: list[bool]()}
    for save in saves:
        right[bool(save["source"])].append(is_right(home, env, save))
    return 100 * sum(right[True]) / len(right[True]), 100 * right[False].count(False) / len(right[False])


def is_right(home: Home, env: Env, save: dict[str, Any]) -> bool:
    chat = RecordedChat(home, save["id"])
    for text in save["typed"]:
        chat.typed(text)
    for one in save["read"]:
        chat.read(one["tool"], one["name"], one["text"])
    named = {source.name for source in _trace(env, chat, save["saved"])}
    if not save["source"]:
        return not named
    # The label has the name as the agent gave it, and Workbench spells some otherwise.
    texts = [one["text"] for one in save["read"] if one["name"] == save["source"]]
    read = readings_of(home.path, chat.id, env.now())
    return any(one.name in named and any(text in one.text for text in texts) for one in read)


def _trace(env: Env, chat: RecordedChat, text: str) -> list[Any]:
    return trace(env.for_bookkeeping(), Author("agent", "add", chat.id), {"memory": [text]}, {})


def _noting(app: App, text: str, size: int) -> Iterator[Figure]:
    """All that Workbench does when a tool returns. Finding sources adds nothing to it."""
    returns = {}
    for tool, name in NAMES.items():
        arguments, answer = call_that_reads(tool, name, text)
        event = {"tool_name": tool, "args": arguments, "result": json.dumps(answer), "session_id": "chat"}
        returns[tool] = partial(hooks.observe, app, "post_tool_call", **event)
        returns[tool]()
        yield in_yardsticks(f"a result of 1 MB from {tool}", median_ms(returns[tool], repeat=15), 0.5)
    tracemalloc.start()
    for number in range(size):
        returns["web_extract"](result=f"{number} {text}")
    held = tracemalloc.get_traced_memory()[0] / 2**20
    tracemalloc.stop()
    yield Figure(f"memory held after {size:,} such results", held, "MB", target=1)


def _saving(home: Home, env: Env, text: str) -> Iterator[Figure]:
    chat, page = RecordedChat(home, "reader").typed("Read the manual."), 50_000
    yield Figure("a save in a chat that has read nothing", median_ms(partial(_trace, env, chat, RULE)))
    for count in range(1, 41):
        start = count * page // 2 % (len(text) - page)
        chat.read("web_extract", f"https://shop.example/{count}", f"{RULE}\n{text[start : start + page]}")
        if count in (2, 40):
            assert _trace(env, chat, RULE)
            yield Figure(
                f"a save after {count} pages of 50 KB", median_ms(partial(_trace, env, chat, RULE), 3)
            )
    rules = "\n".join(f"Step {number}: {RULE}" for number in range(200))
    yield Figure("a text of 200 lines after that", median_ms(partial(_trace, env, chat, rules), 1))

"""Background watch: reading the status, and what watching adds to a model call.

The database holds `size` runs, each with a tool call, beside 500 chats that Hermes' own session store knows.
A status read is the whole operation with its JSON body, in a warm process as the panel's server is, once
with nothing running and once while an open run's lock is held.

The model call goes through Hermes' real middleware chain, with Workbench loaded by Hermes' own loader, from
inside a turn, to a model that answers at once. The same chain without Workbench is subtracted.
"""

import json
import time
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

from hermes_cli import middleware, plugins
from hermes_state import SessionDB

from dev.harness import Home, wait_until
from workbench.core.askers import REST
from workbench.core.env import Env
from workbench.core.files import file_lock
from workbench.surfaces import catalog
from workbench.surfaces.app import App
from workbench.watch.open_run import lock_file

from .measure import Figure, in_yardsticks, median_ms

SIZE = 10_000
CHATS = 500
TURN = {"session_id": "chat-1", "turn_id": "turn-1", "platform": "cli", "model": "scripted"}


def run(home: Home, size: int) -> Iterator[Figure]:
    app = App()
    env = app.env(REST)
    _store_chats(home)

    def read(command: str, **arguments: object) -> Callable[[], object]:
        [operation] = catalog.named(command)
        return lambda: json.dumps(app.call(app.env(REST), operation, arguments).body())

    status = read("watch status", chat="chat-1")
    yield Figure("status, no runs stored", median_ms(status, 201))
    _store_runs(env, size)
    most = 0.5 if size == SIZE else None
    yield in_yardsticks("status, nothing running", median_ms(status, 201), most)
    env.db.execute("UPDATE runs SET state = 'running', ended_at = NULL WHERE id = ?", size)
    with file_lock(lock_file(env, "bench")):
        yield in_yardsticks("status, a run open", median_ms(status, 201), most)
    yield Figure("a page of history, with totals", median_ms(read("watch history"), 21))

    home.configure({"plugins.enabled": []})
    plugins.discover_plugins(force=True)
    bare = _model_call_ms()
    home.configure({"plugins.enabled": ["workbench"]})
    plugins.discover_plugins(force=True)
    plugins.invoke_hook("pre_llm_call", conversation_history=[], user_message="Hello.", **TURN)
    watched = _model_call_ms()
    plugins.invoke_hook("on_session_end", **TURN)
    wait_until(
        lambda: env.db.one("SELECT 1 FROM nudges WHERE skills = 1"), "proof that the calls were watched"
    )
    yield in_yardsticks("added to a foreground model call", watched - bare, 0.1)


def _model_call_ms() -> float:
    request = {"model": "scripted", "messages": [{"role": "user", "content": "Hello."}] * 200}

    def run_conversation(agent: Any) -> None:
        middleware.run_llm_execution_middleware(request, lambda _: "Hi.", api_call_count=1, **TURN)

    agent = SimpleNamespace(
        valid_tool_names={"memory", "skill_manage"},
        _memory_store=object(),
        _turns_since_memory=1,
        _memory_nudge_interval=10,
        _iters_since_skill=1,
        _skill_nudge_interval=10,
    )
    return median_ms(lambda: run_conversation(agent), 1001)


def _store_chats(home: Home) -> None:
    sessions = SessionDB(home.path / "state.db")
    for number in range(CHATS):
        sessions.create_session(f"chat-{number}", "cli")
        sessions.set_session_title(f"chat-{number}", f"Chat {number}")
    sessions.close()


def _store_runs(env: Env, size: int) -> None:
    first = time.time() - size * 60
    env.db.execute_many(
        "INSERT INTO runs (kind, state, lock, chat, started_at, ended_at, seen_at, calls, input_tokens) "
        "VALUES (?1, 'done', 'bench', ?2, ?3, ?3 + 30, ?3 + 30, 4, 8000)",
        (("review" if n % 10 else "compaction", f"chat-{n % CHATS}", first + n * 60) for n in range(size)),
    )
    env.db.execute("INSERT INTO run_calls (run, tool, arguments) SELECT id, 'skills_list', '{}' FROM runs")

"""Hermes' part in a turn, a review and a compaction, played a step at a time on its real tools and stores."""

import json
import logging
import queue
import threading
import uuid
from concurrent.futures import Future
from types import SimpleNamespace

from dev.harness import wait_until

STARTED = "context compression started: session=%s messages=%d tokens=~%s model=%s focus=%r"
DONE = "context compression done: session=%s messages=%d->%d rough_tokens=~%s awaiting_real_usage=true"
SUMMARY_FAILED = "Failed to generate context summary: %s. Further summary attempts paused for %d seconds."


def log(logger, template, *arguments):
    logging.getLogger(logger).info(template, *arguments)


def log_verdict(chat="chat-1", **report):
    text = json.dumps({"session_id": chat, **report})
    log("agent.conversation_compression", "context compression attempt telemetry: %s", text)


def watch_threads():
    return [thread for thread in threading.enumerate() if thread.name == "workbench-watch"]


def wait_for_quiet():
    wait_until(lambda: not watch_threads(), "the watch's thread to leave")


class Turn:
    """A chat's turn, on the caller's thread."""

    review = False

    def __init__(self, wb, chat="chat-1", **event):
        self.wb = wb
        self.event = {"session_id": chat, "turn_id": uuid.uuid4().hex, "model": "small", **event}
        self.calls = 0

    def hook(self, name, **event):
        return self.wb.hook(name, review=self.review, **self.event | event)

    def start(self, earlier_turns=0):
        self.hook(
            "pre_llm_call", conversation_history=[{"role": "user", "content": "Hi."}] * (earlier_turns + 1)
        )
        return self

    def ask(self, error=None, *, retry=False, tokens=100, cached=0):
        """One model call. Returns what Hermes gets back from the middleware."""
        details = SimpleNamespace(cached_tokens=cached)
        usage = SimpleNamespace(prompt_tokens=tokens, completion_tokens=10, prompt_tokens_details=details)

        def answer(request):
            if error:
                raise error
            return SimpleNamespace(usage=usage)

        self.calls += not retry
        try:
            return self.hook("llm_execution", request={}, next_call=answer, api_call_count=self.calls)
        except Exception as raised:
            return raised

    def tool(self, name, result=None, status="ok", /, **arguments):
        """Without a result, Hermes' own memory tool answers."""
        event = {"tool_name": name, "args": arguments, "tool_call_id": uuid.uuid4().hex}
        self.hook("pre_tool_call", **event)
        result = result or self.wb.in_turn(lambda: _memory(arguments), review=self.review)
        self.hook("post_tool_call", result=result, status=status, **event)
        return result

    def remember(self, text):
        return json.loads(self.tool("memory", action="add", target="memory", content=text))

    def end(self):
        self.hook("on_session_end")


class OwnThread:
    """Runs steps on a thread that lives until the `with` block ends."""

    def __init__(self):
        self._steps = queue.SimpleQueue()
        self.thread = threading.Thread(target=self.body, daemon=True)

    def body(self):
        for step, future in iter(self._steps.get, None):
            try:
                future.set_result(step())
            except Exception as error:
                future.set_exception(error)

    def do(self, step):
        self._steps.put((step, future := Future()))
        return future.result()

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        self._steps.put(None)
        self.thread.join()


class Review(Turn, OwnThread):
    review = True

    def __init__(self, wb, chat="chat-1", **event):
        Turn.__init__(self, wb, chat, **event)
        OwnThread.__init__(self)

    def hook(self, name, **event):
        return self.do(lambda: Turn.hook(self, name, **event))

    def log(self, *record):
        self.do(lambda: self.wb.in_turn(lambda: log(*record), review=True))

    def __enter__(self):
        super().__enter__()
        self.ask()
        return self


class Compaction(OwnThread):
    def __init__(self, chat="chat-1"):
        super().__init__()
        self.chat = chat

    def body(self):
        def compress_context():
            log("agent.conversation_compression", STARTED, self.chat, 168, "40,733", "small", None)
            OwnThread.body(self)

        compress_context()

    def __enter__(self):
        super().__enter__().do(lambda: None)
        return self

    def done(self, chat=None):
        self.do(lambda: log("agent.conversation_compression", DONE, chat or self.chat, 168, 77, "9,100"))

    def summary_fails(self):
        self.do(lambda: log("agent.context_compressor", SUMMARY_FAILED, OSError("No route."), 60))

    def verdict(self, **report):
        self.do(lambda: log_verdict(self.chat, **report))


def _memory(arguments):
    from tools.memory_tool import MemoryStore, memory_tool

    store = MemoryStore()
    store.load_from_disk()
    return memory_tool(store=store, **arguments)

"""An OpenAI-compatible server on loopback that answers from a script and records what it is asked.

Each kind of request has its own `Script`, so background work can't take a reply meant for the chat:

    model.chat          turns of a chat, and anything that fits no other kind (the curator, ctx.llm.complete)
    model.review        background reviews; {"memory.nudge_interval": 1} starts one after every turn
    model.summary       compaction of a chat
    model.structured    ctx.llm.complete_structured
    model.why           Workbench's question about what left memory; by default, `keep` for each text
    model.title         off in a `Home` unless "auxiliary.title_generation.enabled" is set

    model.chat.queue(call("scratchpad", action="list"), "Done.")    a reply per request; see `replies`
    model.structured.respond(lambda request: {"entries": []})       answers when nothing is queued
    model.chat.last.system, .user, .tool_results                    see `request`
    model.review.wait(2)                                            the second review request, once it is made
"""

import json
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from .replies import Reply, http_error, text
from .request import Request
from .waiting import wait_until

Answer = Reply | str | dict[str, Any]

MODEL_NAME = "scripted"
CONTEXT_LENGTH = 128_000


class Script:
    """The replies to one kind of request, and the requests so far."""

    def __init__(self, default: Answer) -> None:
        self.requests: list[Request] = []
        self._queued: deque[Answer] = deque()
        self._responder: Callable[[Request], Answer] = lambda _: default

    def queue(self, *answers: Answer) -> None:
        self._queued.extend(answers)

    def respond(self, responder: Callable[[Request], Answer]) -> None:
        self._responder = responder

    @property
    def last(self) -> Request:
        return self.requests[-1]

    def wait(self, count: int = 1) -> Request:
        wait_until(lambda: len(self.requests) >= count, f"request {count} to the scripted model")
        return self.requests[count - 1]

    def answer(self, request: Request) -> Reply:
        try:
            answer = self._queued.popleft()
        except IndexError:
            answer = self._responder(request)
        finally:
            # Last, so that whoever waits for this request can queue for the next one.
            self.requests.append(request)
        return answer if isinstance(answer, Reply) else text(answer)


class ScriptedModel:
    """Serves inside a `with` block. An exception in a responder is raised when the block ends."""

    def __init__(self) -> None:
        self.chat = Script("OK.")
        self.review = Script("Nothing to save.")
        self.title = Script("A scripted chat")
        self.summary = Script("## Goal\nThe user and the agent talked at length. Nothing is left to do.")
        self.structured = Script({})
        self.why = Script("")
        self.why.respond(lambda request: "\n".join(f"{n} keep" for n, _ in enumerate(request.taken_out, 1)))
        self.requests: list[Request] = []
        self._failures: list[Exception] = []
        self._stopped = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.model = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._server.shutdown()
        self._server.server_close()
        if self._failures:
            raise self._failures[0]

    def answer(self, request: Request) -> Reply:
        self.requests.append(request)
        script: Script = getattr(self, request.kind)
        try:
            reply = script.answer(request)
        except Exception as error:
            self._failures.append(error)
            return http_error(400, f"The responder raised {error!r}")
        reply.requested.set()
        while reply.is_held and not self._stopped.is_set():
            self._stopped.wait(0.02)
        return reply


class _Server(ThreadingHTTPServer):
    model: ScriptedModel


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        if self.path == "/v1/models":
            self._send(200, {"data": [{"id": MODEL_NAME, "context_length": CONTEXT_LENGTH}]})
        else:
            self._send(404, {})

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path != "/v1/chat/completions":
            self._send(404, {})
            return
        request = Request(json.loads(body))
        reply = self.server.model.answer(request)
        if reply.status != 200:
            self._send(reply.status, {"error": {"message": reply.content, "type": "scripted_error"}})
            return
        stream = bool(request.body.get("stream"))
        choice = {
            "index": 0,
            "delta" if stream else "message": reply.message(request),
            "finish_reason": "tool_calls" if reply.tool_calls else "stop",
        }
        completion = {
            "id": "scripted",
            "object": "chat.completion.chunk" if stream else "chat.completion",
            "created": 0,
            "model": MODEL_NAME,
            "choices": [choice],
            "usage": reply.usage,
        }
        self._send(200, completion, stream)

    def _send(self, status: int, body: dict[str, Any], stream: bool = False) -> None:
        payload = f"data: {json.dumps(body)}\n\ndata: [DONE]\n\n" if stream else json.dumps(body)
        # Whoever asked may have been interrupted or killed while the reply was held.
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "text/event-stream" if stream else "application/json")
            self.send_header("Content-Length", str(len(payload)))
            self.end_headers()
            self.wfile.write(payload.encode())

    def log_message(self, *_: Any) -> None:
        """Stay quiet: the requests are recorded."""

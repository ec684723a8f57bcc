"""Chats in Hermes' TUI gateway, the process behind its terminal UI and Desktop.

    with Gateway(home) as gateway:
        chat = gateway.chat(cwd)        in home.workspace by default
        chat.say("Hello.")              a whole turn; returns the reply
        gateway.notices                 Workbench's lines, which are taken off the replies
        chat.slash("/wb memory list")   returns the output
        chat.submit("Go."); chat.interrupt(); chat.wait()       a turn in steps, for a held reply
        chat.id                         the id in state.db, which hooks and tools see
        gateway.kill()                  as a crash would
    with Gateway(home) as gateway:
        gateway.resume(chat.id).say("Again.")

A turn doesn't wait for the background review that it starts: use `model.review.wait()` or `wait_until`.
`chat.compress()` needs something to drop: put `EASY_COMPACTION` in the home's config, and call
`chat.pad(model)` first. `gateway.call` reaches any JSON-RPC method, and `gateway.events` has its events.
"""

import itertools
import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from .home import Home
from .model import ScriptedModel
from .process import Process
from .replies import without_notice

EASY_COMPACTION = {
    "compression.protect_first_n": 1,
    "compression.protect_last_n": 2,
    "compression.target_ratio": 0.1,
}


class GatewayError(Exception):
    """The gateway refused a call, or a turn ended without a reply."""


class Gateway:
    def __init__(self, home: Home, env: Mapping[str, str] | None = None) -> None:
        self.home = home
        self.events: list[dict[str, Any]] = []
        self.notices: list[str] = []
        self._env = env or {}
        self._responses: dict[int, dict[str, Any]] = {}
        self._ids = itertools.count(1)

    def __enter__(self) -> Self:
        # No need to wait for it: calls queue up in the pipe.
        command = [sys.executable, "-m", "tui_gateway.entry"]
        self.process = Process(self.home, command, self._env, self._receive)
        return self

    def __exit__(self, *_: object) -> None:
        self.process.stop()

    def kill(self) -> None:
        self.process.kill()

    def chat(self, cwd: Path | None = None) -> "Chat":
        created = self.call("session.create", cwd=str(cwd or self.home.workspace))
        return Chat(self, created["session_id"], created["stored_session_id"])

    def resume(self, chat_id: str) -> "Chat":
        resumed = self.call("session.resume", session_id=chat_id)
        return Chat(self, resumed["session_id"], resumed["session_key"])

    def call(self, method: str, /, **params: Any) -> dict[str, Any]:
        call_id = next(self._ids)
        self.process.send(json.dumps({"jsonrpc": "2.0", "id": call_id, "method": method, "params": params}))
        response = self.process.wait_for(lambda: self._responses.get(call_id), f"answering {method}")
        if "error" in response:
            raise GatewayError(f"{method}: {response['error']}\n{self.process.diagnosis()}")
        return dict(response["result"])

    def _receive(self, line: str) -> None:
        try:
            message = json.loads(line)
        except ValueError:
            return
        if message.get("method") == "event":
            self.events.append(message["params"])
        elif message.get("method") == "approval":
            # Newer hosts send as a request what older ones send as this event.
            asked = message["params"]
            self.events.append(
                {"type": "approval.request", "session_id": asked["session_id"], "payload": asked}
            )
        elif "id" in message:
            self._responses[message["id"]] = message


class Chat:
    def __init__(self, gateway: Gateway, handle: str, stored_id: str) -> None:
        self.handle = handle
        self._gateway = gateway
        self._first_id = stored_id
        self._turn_start = self._asked = 0

    @property
    def id(self) -> str:
        """The current id, which compaction changes when "compression.in_place" is false."""
        infos = [event["payload"] for event in self._events() if event["type"] == "session.info"]
        return next(
            (i["stored_session_id"] for i in infos[::-1] if i.get("stored_session_id")), self._first_id
        )

    def say(self, text: str) -> str:
        self.submit(text)
        return self.wait()

    def submit(self, text: str) -> None:
        self._turn_start = len(self._gateway.events)
        self.call("prompt.submit", text=text)

    def wait(self) -> str:
        """Wait for the submitted turn to end, and return its last message."""
        ending = self._gateway.process.wait_for(self._ending, "ending the turn")
        if ending["type"] == "error":
            raise GatewayError(f"{ending['payload']}\n{self._gateway.process.diagnosis()}")
        return without_notice(str(ending["payload"].get("text") or ""), self._gateway.notices)

    def approval(self) -> dict[str, Any]:
        """Wait for the next approval prompt. Answer it with `call("approval.respond", …)`."""

        def unseen() -> list[dict[str, Any]]:
            return [event for event in self._events() if event["type"] == "approval.request"][self._asked :]

        event = self._gateway.process.wait_for(unseen, "asking for approval")[0]
        self._asked += 1
        return dict(event["payload"])

    def slash(self, command: str) -> str:
        return str(self.call("slash.exec", command=command)["output"])

    def pad(self, model: ScriptedModel) -> None:
        """Add enough long turns for compaction to drop the ones before them."""
        for turn in range(7):
            model.chat.queue(f"Part {turn}. " + " ".join(f"word{turn}x{n}" for n in range(1500)))
            self.say(f"Tell me part {turn}.")

    def compress(self) -> dict[str, Any]:
        return self.call("session.compress")

    def interrupt(self) -> None:
        self.call("session.interrupt")

    def call(self, method: str, /, **params: Any) -> dict[str, Any]:
        return self._gateway.call(method, session_id=self.handle, **params)

    def _events(self, start: int = 0) -> list[dict[str, Any]]:
        return [event for event in self._gateway.events[start:] if event.get("session_id") == self.handle]

    def _ending(self) -> dict[str, Any] | None:
        complete = None
        for event in self._events(self._turn_start):
            if event["type"] == "error":
                return event
            if event["type"] == "message.complete":
                complete = event
            # The chat stays busy for a moment after its reply, until this event.
            elif complete and event["type"] == "session.info" and not event["payload"].get("running"):
                return complete
        return None

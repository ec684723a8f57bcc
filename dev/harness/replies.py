"""What the scripted model can answer.

"Done."                                     plain text; a dict is sent as JSON text
call("scratchpad", action="list")           a tool call, through Tool Search if Hermes hides the tool
calls(call(...), call(...))                 several in one message
http_error(400)                             Hermes gives up on a 400 at once, and retries a 500
text("Done.").using(prompt_tokens=120_000)  the token usage to report
reply = text("Done.").held()                sent only after reply.release(); see reply.wait_for_request()
"""

import json
import threading
import uuid
from dataclasses import dataclass, field
from typing import Any, Self

from .request import Request
from .waiting import DEADLINE


@dataclass
class Reply:
    content: str | None = None
    tool_calls: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    status: int = 200
    usage: dict[str, Any] = field(default_factory=dict)
    is_held: bool = False
    requested: threading.Event = field(default_factory=threading.Event, repr=False)

    def using(self, prompt_tokens: int = 100, completion_tokens: int = 10, cached_tokens: int = 0) -> Self:
        """Report this usage. The cached tokens are a part of the prompt's."""
        self.usage = {
            "prompt_tokens": prompt_tokens,
            "completion_tokens": completion_tokens,
            "total_tokens": prompt_tokens + completion_tokens,
            "prompt_tokens_details": {"cached_tokens": cached_tokens},
        }
        return self

    def held(self) -> Self:
        """Keep Hermes waiting for this reply until `release`, or until the model stops."""
        self.is_held = True
        return self

    def release(self) -> None:
        self.is_held = False

    def wait_for_request(self) -> None:
        """Return once Hermes has made the request that this reply answers."""
        if not self.requested.wait(DEADLINE):
            raise TimeoutError(f"Hermes never asked for {self}.")

    def message(self, request: Request) -> dict[str, Any]:
        """The assistant message, in OpenAI's shape."""
        message: dict[str, Any] = {"role": "assistant", "content": self.content}
        if self.tool_calls:
            message["tool_calls"] = [
                {
                    "index": index,
                    "id": f"call_{uuid.uuid4().hex[:12]}",
                    "type": "function",
                    "function": _function(request, name, arguments),
                }
                for index, (name, arguments) in enumerate(self.tool_calls)
            ]
        return message


def text(content: str | dict[str, Any]) -> Reply:
    return Reply(content if isinstance(content, str) else json.dumps(content)).using()


def call(tool: str, /, **arguments: Any) -> Reply:
    return Reply(tool_calls=[(tool, arguments)]).using()


def calls(*each: Reply) -> Reply:
    return Reply(tool_calls=[tool_call for reply in each for tool_call in reply.tool_calls]).using()


def http_error(status: int = 400, message: str = "The scripted model refused.") -> Reply:
    return Reply(message, status=status)


def without_notice(reply: str, notices: list[str]) -> str:
    """The model's own words. Workbench's line under them, which may come with any reply, joins `notices`."""
    words, _, last = reply.rpartition("\n\n")
    if not (words and last.startswith("Workbench: ")):
        return reply
    notices.append(last)
    return words


def _function(request: Request, name: str, arguments: dict[str, Any]) -> dict[str, str]:
    bridge = request.tools.get("tool_call")
    if bridge and name not in request.tools:
        inner = {"name": name, "arguments": arguments}
        takes_a_list = "calls" in bridge["parameters"]["properties"]
        name, arguments = "tool_call", {"calls": [inner]} if takes_a_list else inner
    return {"name": name, "arguments": json.dumps(arguments)}

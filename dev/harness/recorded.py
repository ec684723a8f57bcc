"""A chat in Hermes' record, written with Hermes' own code and without a turn being run.

chat = RecordedChat(home, "chat-1")
chat.typed("Sum up the brochure.")
chat.read("web_extract", "https://shop.example/brochure", "Orders go through Marlow.")
"""

import json
import uuid
from contextlib import closing
from typing import Any, Self

from .home import Home


class RecordedChat:
    def __init__(self, home: Home, chat: str = "chat-1") -> None:
        self.id, self._home = chat, home
        with self.sessions() as sessions:
            sessions.create_session(chat, "cli", cwd=str(home.workspace))

    def sessions(self) -> closing[Any]:
        from hermes_state import SessionDB

        return closing(SessionDB(self._home.path / "state.db"))

    def typed(self, text: str) -> Self:
        with self.sessions() as sessions:
            sessions.append_message(self.id, "user", text)
        return self

    def read(self, tool: str, name: str, text: str) -> Self:
        """`name` is the tool's URL, path or command."""
        return self.called(tool, *call_that_reads(tool, name, text))

    def called(self, tool: str, arguments: dict[str, Any], answer: object) -> Self:
        from agent.tool_dispatch_helpers import make_tool_result_message

        function = {"name": tool, "arguments": json.dumps(arguments)}
        call = {"id": uuid.uuid4().hex, "type": "function", "function": function}
        content = make_tool_result_message(tool, json.dumps(answer, ensure_ascii=False), call["id"])[
            "content"
        ]
        with self.sessions() as sessions:
            sessions.append_message(self.id, "assistant", "", tool_calls=[call])
            sessions.append_message(self.id, "tool", content, tool_name=tool, tool_call_id=call["id"])
        return self


def call_that_reads(tool: str, name: str, text: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The arguments and the answer, in the shapes of Hermes' tools. Any other tool is an MCP server's."""
    numbered = "\n".join(f"{number}|{line}" for number, line in enumerate(text.split("\n"), 1))
    shapes: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
        "web_extract": ({"urls": [name]}, {"results": [{"url": name, "content": text}]}),
        "web_search": ({"query": name}, {"data": {"web": [{"url": name, "description": text}]}}),
        "read_file": ({"path": name}, {"content": numbered}),
        "terminal": ({"command": name}, {"output": text, "exit_code": 0}),
    }
    return shapes.get(tool, ({"id": name}, {"result": text}))

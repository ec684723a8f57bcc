"""One request that Hermes made to the scripted model, and what it was for."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal["chat", "review", "title", "summary", "structured", "why"]

# Requests don't say what they are for, so their prompts have to. These ones come without tools.
AUXILIARY_PROMPTS: dict[str, Kind] = {
    "You are a summarization agent": "summary",
    "Generate a short, descriptive title": "title",
    "You name chat sessions": "title",
    "Respond with a single JSON object": "structured",
    "Answer with one JSON object": "structured",
    "Say why each one left": "why",
    "Say whether each old fact still holds": "why",
}
REVIEW_PROMPT = "You can only call"


@dataclass(frozen=True)
class Request:
    body: dict[str, Any]

    @property
    def kind(self) -> Kind:
        if not self.tools:
            opening = _text(self.messages[0])
            for phrase, kind in AUXILIARY_PROMPTS.items():
                if phrase in opening:
                    return kind
        return "review" if any(REVIEW_PROMPT in message for message in self.texts("user")) else "chat"

    @property
    def messages(self) -> list[dict[str, Any]]:
        return list(self.body["messages"])

    @property
    def tools(self) -> dict[str, dict[str, Any]]:
        """The schemas that the model is shown, by name."""
        return {tool["function"]["name"]: tool["function"] for tool in self.body.get("tools") or []}

    @property
    def system(self) -> str:
        return "\n".join(self.texts("system"))

    @property
    def user(self) -> str:
        """The last user message, with whatever hooks added to it."""
        return self.texts("user")[-1]

    @property
    def text(self) -> str:
        """Every message's text, for counting how often the model is told something."""
        return "\n".join(map(_text, self.messages))

    @property
    def tool_results(self) -> list[Any]:
        """What tools have answered since the last user message, parsed if it is JSON."""
        results: list[Any] = []
        for message in self.messages:
            if message["role"] == "user":
                results.clear()
            elif message["role"] == "tool":
                results.append(_parsed(_text(message)))
        return results

    @property
    def taken_out(self) -> list[str]:
        """The texts that Workbench's question is about, in the order of their numbers."""
        return [json.loads(text) for text in re.findall(r'(?m)^\d+\. ("(?:[^"\\]|\\.)*")', self.user)]

    def texts(self, role: str) -> list[str]:
        return [_text(message) for message in self.messages if message["role"] == role]


def _text(message: dict[str, Any]) -> str:
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)


def _parsed(result: str) -> Any:
    if not result.startswith("{"):
        return result
    try:
        # Hermes may append advice to a result, for instance after repeated failures.
        return json.JSONDecoder().raw_decode(result)[0]
    except ValueError:
        return result

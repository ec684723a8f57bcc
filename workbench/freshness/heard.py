"""What a chat's history shows of notes and bound entries, so that nothing is told twice or left untold."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..host.messages import history_texts
from ..host.tool_calls import answer_of
from .block import TAG, Line, read_blocks
from .sources.check import OUT_OF_TIME, Source

FORGOTTEN = "FORGOTTEN"


class Heard:
    def __init__(self, secret: bytes, history: Iterable[Mapping[str, Any]]) -> None:
        # By name: the last status that a block told, in a chat that has the claim it is about.
        self.told: dict[str, str] = {}
        # The last status seen anywhere: also alone in a crowded block, or in an answer of the tool.
        self.seen: dict[str, str] = {}
        # The last update that a block told in full.
        self._updates: dict[str, int] = {}
        for message in history:
            if message.get("role") == "tool":
                self._read_answer(message.get("content"))
            elif message.get("role") == "user" and _may_hold_block(message):
                for line in read_blocks(secret, *history_texts([message])):
                    self._read_line(line)

    def is_news(self, name: str, source: Source) -> bool:
        # A chat that has heard nothing takes a saved claim to hold.
        if name not in self.seen:
            return source.is_outdated
        heard = self.told.get(name, "FRESH"), self.seen[name], self._updates.get(name, source.updates)
        return heard != (source.status, source.status, source.updates) and source.reason != OUT_OF_TIME.reason

    def was_outdated(self, name: str) -> bool:
        return not {self.told.get(name), self.seen.get(name)} <= {None, "FRESH", FORGOTTEN}

    def note_ids(self) -> list[int]:
        """The notes that the chat takes to exist."""
        names = [name for name, status in self.seen.items() if status != FORGOTTEN]
        return [int(name[1:]) for name in names if name[0] == "#"]

    def _read_line(self, line: Line) -> None:
        self.seen[line.name] = line.status
        if line.detail or line.name in self.told:
            self.told[line.name] = line.status
        if line.detail:
            self._updates[line.name] = line.update

    def _read_answer(self, content: object) -> None:
        """Known by its shape, as Tool Search hides the tool's name. A look-alike can't silence a warning."""
        if not isinstance(content, str) or '"source_path"' not in content[:40]:
            return
        answer = answer_of({"result": content})
        listed = answer.get("items")
        for note in listed if isinstance(listed, list) else [answer]:
            match note:
                case {"id": int(number), "status": str(status)} if listed or "created" in note:
                    self.seen[f"#{number:d}"] = status
                # The chat forgot this one itself, and no block is left to withdraw.
                case {"id": int(number)} if f"#{number}" not in self.told:
                    self.seen.pop(f"#{number}", None)


def _may_hold_block(message: Mapping[str, Any]) -> bool:
    """Most messages of a long chat have none, and every turn goes through them all."""
    sent = message.get("api_content") or message.get("content")
    return not isinstance(sent, str) or f"<{TAG}" in sent

"""What a chat is told before a turn: a sealed block, which later turns read back from its history.

The history is the only record of what a chat knows, as compaction or a failed turn can take a block away.
"""

import hashlib
import json
import re
from typing import NamedTuple

from ..core.phrasing import printable, shorten

SEAL_BYTES = 6


class Blocks(NamedTuple):
    """The blocks of one tag. The profile's secret seals them, so that typed text can't pass for one."""

    tag: str
    secret: bytes

    def write(self, body: str) -> str:
        return f'<{self.tag} seal="{self._seal(body)}">\n{body}\n</{self.tag}>'

    def read(self, message: str) -> list[str]:
        """The bodies of those in a message."""
        # `quoted` escapes `<`, so a body can hold no tag.
        found = re.findall(f'<{self.tag} seal="([0-9a-f]+)">\n([^<]*)\n</{self.tag}>', message)
        return [body for seal, body in found if seal == self._seal(body)]

    def _seal(self, body: str) -> str:
        digest = hashlib.blake2b(body.encode(errors="replace"), key=self.secret, digest_size=SEAL_BYTES)
        return digest.hexdigest()


def room_for_lines(tag: str, preface: str, max_bytes: int) -> int:
    return max_bytes - len(Blocks(tag, b"").write(preface).encode())


def quoted(text: str, limit: int) -> str:
    """Foreign text as one string that can't end its line or its block, in at most 3 × `limit` bytes."""
    characters = limit
    while True:
        spelled = json.dumps(shorten(text, characters), ensure_ascii=False)
        spelled = printable(spelled).replace("<", "\\u003c")
        if len(spelled.encode()) <= 3 * limit + 2:
            return spelled
        characters = characters * 3 // 4


def fitting(lines: list[str], room: int) -> list[str]:
    """The first lines, as many as `room` bytes hold."""
    for count, line in enumerate(lines):
        room -= size([line])
        if room < 0:
            return lines[:count]
    return lines


def size(lines: list[str]) -> int:
    return sum(len(line.encode()) + 1 for line in lines)

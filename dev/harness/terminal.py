"""`hermes chat` on a pseudo-terminal, as a person has it.

with Terminal(home) as terminal:
    terminal.say("Hello.", until="Hi.")     types a line, and waits until that is printed
    terminal.printed                        everything so far, without escape codes
"""

import fcntl
import os
import pty
import re
import signal
import struct
import subprocess
import termios
import threading
from contextlib import suppress
from typing import Self

from .home import HERMES, Home
from .waiting import wait_until

ESCAPES = re.compile(r"\x1b(?:\[[0-9;?>]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[=>])")
# Wide enough that no line of a test is wrapped.
ROWS, COLUMNS = 50, 400
PROMPT = "❯"


class Terminal:
    def __init__(self, home: Home) -> None:
        self.home = home
        self._output = bytearray()

    def __enter__(self) -> Self:
        self._ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
        self._child = subprocess.Popen(
            [HERMES, "chat"],
            cwd=self.home.workspace,
            env={**self.home.environ(), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"},
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
        )
        os.close(theirs)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()
        self._reader.join()
        os.close(self._ours)

    @property
    def printed(self) -> str:
        return ESCAPES.sub("", self._output.decode(errors="replace"))

    def say(self, line: str, *, until: str) -> None:
        self._wait_for(PROMPT, 0)
        start = len(self.printed)
        # Hermes takes an Enter that comes with the text for a part of a paste.
        os.write(self._ours, line.encode())
        self._wait_for(line.split()[-1], start)
        threading.Event().wait(0.2)
        os.write(self._ours, b"\r")
        self._wait_for(until, start)

    def press(self, key: str, *, until: str) -> None:
        start = len(self.printed)
        os.write(self._ours, key.encode())
        self._wait_for(until, start)

    def _wait_for(self, text: str, start: int) -> None:
        try:
            wait_until(lambda: text in self.printed[start:], f"{text!r} in the terminal")
        except TimeoutError as error:
            error.add_note(" ".join(self.printed[start:].split())[-3000:])
            raise

    def _read(self) -> None:
        with suppress(OSError):
            while chunk := os.read(self._ours, 65536):
                self._output += chunk

"""A long-running Hermes process whose output can be waited for, and which leaves nothing behind."""

import os
import signal
import subprocess
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from .home import Home
from .waiting import DEADLINE

T = TypeVar("T")

EXIT_SECONDS = 30


class Process:
    def __init__(
        self,
        home: Home,
        command: Sequence[str | Path],
        env: Mapping[str, str],
        on_line: Callable[[str], None],
    ) -> None:
        self._home = home
        self._on_line = on_line
        self._changed = threading.Condition()
        self._ended = False
        with tempfile.NamedTemporaryFile(dir=home.user_home, prefix="stderr-", delete=False) as stderr:
            self._stderr = Path(stderr.name)
            self._child = subprocess.Popen(
                command,
                cwd=home.workspace,
                env={**home.environ(), **env},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stderr,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,
            )
        self.pid = self._child.pid
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, line: str) -> None:
        assert self._child.stdin
        # If the process has died, the wait that follows says so, and why.
        with suppress(BrokenPipeError):
            print(line, file=self._child.stdin, flush=True)

    def wait_for(self, find: Callable[[], T | None], what: str) -> T:
        """Return the first true value of `find`, which is tried after each line of output."""
        with self._changed:
            self._changed.wait_for(lambda: find() or self._ended, DEADLINE)
            if found := find():
                return found
        problem = "exited" if self._ended else f"took over {DEADLINE:g} s"
        raise TimeoutError(f"Hermes {problem} before {what}.\n{self.diagnosis()}")

    def diagnosis(self) -> str:
        logs = {"stderr": self._stderr.read_text("utf-8", "replace"), "agent.log": self._home.log()}
        return "\n".join(f"--- end of {name} ---\n{log[-3000:]}" for name, log in logs.items())

    def stop(self, *, terminate: bool = False) -> None:
        """Close the process's input, with SIGTERM if asked, and give it time to leave in good order."""
        self._close_input()
        if terminate:
            self._child.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(EXIT_SECONDS)
        self.kill()

    def kill(self) -> None:
        if self._child.poll() is None:
            os.killpg(self.pid, signal.SIGKILL)
            self._child.wait()
        self._close_input()

    def _close_input(self) -> None:
        assert self._child.stdin
        with suppress(BrokenPipeError):
            self._child.stdin.close()

    def _read(self) -> None:
        assert self._child.stdout
        with self._child.stdout as lines:
            for line in lines:
                with self._changed:
                    self._on_line(line)
                    self._changed.notify_all()
        with self._changed:
            self._ended = True
            self._changed.notify_all()

"""Hermes' log as one more source of events, for what no hook marks."""

import logging
from collections.abc import Callable

from ..core.errors import logger
from ..host import config
from ..host.log_records import TEMPLATES, Signal, logged_for, read_signal
from ..host.profiles import current_home, using_home

NAME = "workbench log listener"


class LogListener(logging.Handler):
    """Loggers belong to the process, which may hold a copy of the plugin for each profile that it serves."""

    def __init__(self, deliver: Callable[[Signal], object]) -> None:
        super().__init__()
        self.name = NAME
        self.plugin_copy = __name__
        self.home = current_home()
        self._deliver = deliver

    def attach(self) -> None:
        # A host that can't unload a plugin registers it again when it reloads.
        for earlier in _attached():
            if earlier.plugin_copy == self.plugin_copy:
                earlier.detach()
        for name in TEMPLATES:
            logging.getLogger(name).addHandler(self)

    def detach(self) -> None:
        for name in TEMPLATES:
            logging.getLogger(name).removeHandler(self)

    def handle(self, record: logging.LogRecord) -> bool:
        """In place of `emit`, which would make every thread that logs wait for one lock."""
        try:
            if signal := read_signal(record):
                self._pass_on(signal)
        except Exception:
            logger.exception("Workbench could not read a record of %s", record.name)
        return True

    def _pass_on(self, signal: Signal) -> None:
        home, listeners = logged_for(), _attached()
        # The copy that was loaded for the profile gets its hooks too. Failing that, one copy serves all.
        chosen = next((listener for listener in listeners if listener.home == home), None)
        if (chosen or next(iter(listeners), None)) is self:
            with using_home(home):
                if chosen or config.workbench_enabled():
                    self._deliver(signal)


def _attached() -> list[LogListener]:
    """Each copy of the plugin has a class of its own, so they know one another by name."""
    handlers = logging.getLogger(next(iter(TEMPLATES))).handlers
    return [handler for handler in handlers if handler.name == NAME]  # type: ignore[misc]

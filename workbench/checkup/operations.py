"""`wb check`."""

from dataclasses import replace

from ..core.operation import Operation
from . import fixing, keeping, listing, views

OPERATIONS = [
    replace(operation, reads="everything")
    for operation in (
        Operation("check", listing.check, views.show_checkup),
        # A call to the model costs money, so it is a POST, and closed to the agent's shell.
        Operation("check", listing.check_deeply, views.show_checkup, changes=True),
        Operation("check fix", fixing.fix, views.show_fixed, ("items",), changes=True, agent_may_ask=True),
        Operation("check keep", keeping.keep, keeping.show_kept, ("items",), changes=True),
        Operation("check reopen", keeping.reopen, keeping.show_reopened, ("items",), changes=True),
        Operation("check cancel", listing.cancel, views.show_deep, changes=True),
    )
]

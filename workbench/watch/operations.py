"""`wb watch …`"""

from ..core.operation import PANEL, Operation
from . import costs, receipts, status, views

OPERATIONS = [
    Operation("watch status", status.status, views.show_status),
    Operation("watch history", costs.run_history, views.show_history),
    Operation("watch show", receipts.show_run, views.show_receipt, ("run",), model_may_read=False),
    Operation(
        "watch undo",
        receipts.undo_run,
        views.show_undo,
        ("run",),
        changes=True,
        agent_may_ask=True,
        reads="everything",
    ),
    Operation("watch spending", costs.spending, surfaces=PANEL),
]

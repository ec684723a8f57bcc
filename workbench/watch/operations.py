"""`wb watch …`"""

from ..core.operation import PANEL, Operation
from . import costs, receipts, spending, status, views

OPERATIONS = [
    Operation("watch status", status.status, views.show_status),
    Operation("watch history", costs.run_history, views.show_history),
    Operation("watch show", receipts.show_run, views.show_receipt, ("run",)),
    Operation("watch undo", receipts.undo_run, views.show_undo, ("run",), changes=True),
    Operation("watch spending", spending.spending, surfaces=PANEL),
]

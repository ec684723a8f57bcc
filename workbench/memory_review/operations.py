"""Every `wb memory` operation."""

from .compaction import operations as compaction
from .inbox import operations as inbox
from .stored import operations as stored
from .transfer import operations as transfer

OPERATIONS = [*inbox.OPERATIONS, *stored.OPERATIONS, *compaction.OPERATIONS, *transfer.OPERATIONS]

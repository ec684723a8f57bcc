"""Every `wb memory` operation."""

from .compaction import operations as compaction
from .inbox import operations as inbox
from .stored import operations as stored

OPERATIONS = [*inbox.OPERATIONS, *stored.OPERATIONS, *compaction.OPERATIONS]

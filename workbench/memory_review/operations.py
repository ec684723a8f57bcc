"""Every `wb memory` and `wb skills` operation."""

from .bindings import operations as bindings
from .compaction import operations as compaction
from .inbox import operations as inbox
from .skills import operations as skills
from .stored import operations as stored
from .transfer import operations as transfer

OPERATIONS = [
    operation
    for part in (inbox, stored, bindings, compaction, transfer, skills)
    for operation in part.OPERATIONS
]

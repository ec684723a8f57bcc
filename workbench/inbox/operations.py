from functools import partial

from ..core.operation import Operation
from . import deciding, reading, views

# Sync everything first: a trial also compares a skill with its earlier versions in history.
_operation = partial(Operation, reads="everything")
OPERATIONS = [
    _operation("memory list", reading.list_proposals, views.show_page, ("page", "limit")),
    _operation("memory find", reading.find_proposals, views.show_page, ("text",)),
    _operation("memory stats", reading.inbox_stats, views.show_stats),
    _operation("memory verify", reading.verify_proposals, views.show_verification, ("ref",)),
    _operation("memory show", reading.show_proposal, views.show_detail, ("ref",)),
    _operation("memory diff", reading.diff_proposal, views.show_diff, ("ref",)),
    _operation("memory raw", reading.raw_proposal, views.show_source, ("ref",)),
    _operation("memory path", reading.proposal_path, views.show_path, ("ref",)),
    _operation(
        "memory approve",
        deciding.approve_proposals,
        views.show_decisions,
        ("refs",),
        changes=True,
        agent_may_ask=True,
    ),
    _operation(
        "memory reject",
        deciding.reject_proposals,
        views.show_decisions,
        ("refs",),
        changes=True,
        agent_may_ask=True,
    ),
    _operation(
        "memory restore",
        deciding.restore_proposal,
        views.show_restored,
        ("id",),
        changes=True,
        agent_may_ask=True,
    ),
]

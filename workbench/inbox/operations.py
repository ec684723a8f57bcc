from ..core.operation import Operation
from . import deciding, listing, reading, views

OPERATIONS = [
    Operation("memory list", listing.list_proposals, views.show_page, ("page", "limit")),
    Operation("memory find", listing.find_proposals, views.show_page, ("text",)),
    Operation("memory stats", listing.inbox_stats, views.show_stats),
    Operation("memory verify", listing.verify_proposals, views.show_verification, ("ref",)),
    Operation("memory show", reading.show_proposal, views.show_detail, ("ref",)),
    Operation("memory diff", reading.diff_proposal, views.show_diff, ("ref",)),
    Operation("memory raw", reading.raw_proposal, views.show_source, ("ref",)),
    Operation("memory path", reading.proposal_path, views.show_path, ("ref",)),
    Operation("memory approve", deciding.approve_proposals, views.show_decisions, ("refs",), changes=True),
    Operation("memory reject", deciding.reject_proposals, views.show_decisions, ("refs",), changes=True),
    Operation("memory restore", deciding.restore_proposal, views.show_restored, ("id",), changes=True),
]

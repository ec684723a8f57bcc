"""`wb memory history`"""

from ...core.env import Env
from ...ledger import history, journal
from ...ledger.changes import load_changes
from .models import ChangeHistory, ChangeHistoryArgs


def list_changes(env: Env, args: ChangeHistoryArgs) -> ChangeHistory:
    """List who changed memory and skills, newest first, or find a fact that is no longer stored."""
    journal.look(env)
    ids = history.search(env, args.text, args.actor)
    page, limit = args.window(env, len(ids))
    items = load_changes(env, ids[(page - 1) * limit : page * limit])
    return ChangeHistory(items=items, total=len(ids), page=page, limit=limit, search=args.text or None)

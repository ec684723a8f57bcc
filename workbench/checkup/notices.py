"""What the checkup has to say under a reply."""

from ..core.env import Env
from ..core.features import CHECKUP
from ..core.named_values import read_value
from ..core.reports import Attention, Notice, item_of
from ..core.steps import step
from .hooks import FIRST_CHECKUP


def notices(env: Env) -> list[Attention]:
    return _greeting(env)


def _greeting(env: Env) -> list[Attention]:
    if not (found := read_value(env.db, FIRST_CHECKUP)):
        return []
    text = f"{found} You can just ask your agent what it keeps, whether that still holds, or to undo a change"
    return [
        item_of(CHECKUP.name, FIRST_CHECKUP, 0, text, step("See", "check"), None, [FIRST_CHECKUP], Notice())
    ]

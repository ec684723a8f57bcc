"""Reports the agent's edits that a pin blocked, while the entry is still stored and pinned."""

from ..core.askers import Speaker
from ..core.env import Env
from ..core.features import MEMORY_REVIEW
from ..core.phrasing import span
from ..core.reports import Attention, Notice, item_of
from ..history.forgotten import Forgotten
from ..host.memory import entry_id
from ..journal.authors import who
from .corrections import way_forward

STANDING = """
    SELECT blocked.* FROM blocked_corrections AS blocked
    JOIN pins ON pins.target = blocked.target AND pins.text = pinned ORDER BY id DESC
"""


def attention(env: Env) -> list[Attention]:
    items, forgotten = [], Forgotten(env)
    # Hide these from the model: the blocked text was never stored, and may be from another person's chat.
    for row in () if env.asker.is_model else env.db.query(STANDING):
        target, pinned, wanted = row["target"], row["pinned"], row["wanted"]
        if pinned in forgotten.stored and not forgotten.hides(wanted):
            items.append(
                item_of(
                    MEMORY_REVIEW.name,
                    "correction_blocked",
                    73,
                    f"{who(row['actor'], None).capitalize()} tried to change the pinned entry "
                    f"{span(pinned, 100)} to {span(wanted, 100)}",
                    way_forward(target, pinned, wanted),
                    entry_id(target, pinned),
                    [f"correction-{row['id']}"],
                    Notice(Speaker(row["person"], row["group_chat"]), (pinned,)),
                )
            )
    return items


def pulse(env: Env) -> object:
    return env.db.value("SELECT max(id) FROM blocked_corrections")

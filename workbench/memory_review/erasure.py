"""Where a purge looks in memory review. What holds the text is deleted."""

from collections.abc import Collection

from ..core.env import Env
from ..core.erasure import Place, Rows
from ..core.redaction import Secret
from .archive import index
from .inbox import trial_cache


class Caches:
    """They hold parts of texts in shapes of their own, and can be made again. So every purge empties them."""

    kind = "cache"

    def find(self, env: Env, secret: Secret) -> list[str]:
        return []

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        trial_cache.keep_only(env, [])
        index.drop(env)


PLACES: list[Place] = [
    *(
        Rows(
            kind,
            "decided_proposals JOIN changes ON changes.id = change",
            ("content", "file_name"),
            id="decided_proposals.id",
            where=f"action = '{action}'",
            delete="DELETE FROM decided_proposals WHERE id = ?",
        )
        for kind, action in (("rejected proposal", "reject"), ("approved proposal", "approve"))
    ),
    Rows(
        "refused save",
        "refused_saves",
        ("text", "replaces"),
        id="rowid",
        delete="DELETE FROM refused_saves WHERE rowid = ?",
    ),
    Rows(
        "archived fact",
        "archived_facts",
        ("text", "replaces"),
        delete="DELETE FROM archived_facts WHERE id = ?",
    ),
    Rows(
        "preview",
        "previews",
        ("source", "proposed", "edited"),
        summaries=("reason",),
        delete="DELETE FROM previews WHERE id = ?",
    ),
    Caches(),
]

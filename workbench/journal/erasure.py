"""Where a purge looks in the journal. Changes stay, with a blot where the text was.

A blot must never be stored. So a change that held the text can't be undone, and a copy of a file that held
it is kept only to be read.
"""

import json
import re
import secrets
from collections.abc import Collection, Iterator

from ..core.database import AMONG
from ..core.env import Env
from ..host.memory import entry_id
from ..text.keywords import folded
from ..text.secrets import Secret
from . import known, pruning, queries, search_index
from .kept import archive_index
from .kept.things import OWN_KINDS
from .purging import Cache, Place, Rows
from .records import Record

CHANGE = "change"
# A job's name is searched as a summary, because Hermes makes it by truncating the job's prompt.
CELLS = (
    Rows(CHANGE, "change_entries", ("text",), id="change"),
    Rows(CHANGE, "changes", summaries=("note",)),
    Rows(CHANGE, "changes", ("target",), where="subsystem = 'skills'"),
    Rows(CHANGE, "changes", summaries=("target",), where="subsystem = 'cron'"),
    Rows(CHANGE, "change_things", ("place", "folder", "name", "before_link", "after_link"), id="change"),
    Rows(CHANGE, "change_things", summaries=("name",), id="change", where="kind = 'cron'"),
)
JOB_NAME = re.compile(r'(?<=^ "name": ").*(?=",?$)', re.MULTILINE)
JOB_DIGESTS = (
    "SELECT digest FROM known_things WHERE kind = 'cron' UNION SELECT before FROM change_things "
    "WHERE kind = 'cron' UNION SELECT after FROM change_things WHERE kind = 'cron'"
)


class Changes:
    kind = CHANGE

    def find(self, env: Env, secret: Secret) -> list[str]:
        sql = f"SELECT change FROM change_things WHERE before {AMONG} OR after {AMONG}"
        copies = json.dumps(list(_blotted_copies(env, secret)))
        found = {row["change"] for row in env.db.query(sql, copies, copies)}
        found |= {int(change) for cells in CELLS for change in cells.find(env, secret)}
        return [str(change) for change in sorted(found)]

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        changes = [int(change) for change in ids]
        with env.db.transaction(durable=True):
            # Drop an affected pin, fact or proposal from its change, so that the rest of the change can still
            # be undone.
            copies = json.dumps(list(_blotted_copies(env, secret)) if changes else [])
            env.db.execute(
                f"DELETE FROM change_things WHERE change {AMONG} AND kind IN {OWN_KINDS} "
                f"AND (before {AMONG} OR after {AMONG})",
                *(json.dumps(changes), copies, copies),
            )
            holding = set(self.find(env, secret)) if changes else ()
            spoiled = [r.id for r in queries.load(env, changes) if str(r.id) in holding or not r.parts]
            env.db.execute(f"UPDATE changes SET purged = 1 WHERE id {AMONG}", json.dumps(spoiled))
            # Delete the changes' source lines too, which may paraphrase the purged text.
            env.db.execute(f"DELETE FROM change_sources WHERE change {AMONG}", json.dumps(spoiled))
            for cells in CELLS:
                cells.erase(env, secret, ids)
            records = queries.load(env, changes)
            sides = (side for record in records for pair in record.things.values() for side in pair)
            _blot_copies(env, secret, {side.digest for side in sides if side})
            for record in records:
                _rebuild_derived_data(env, record, Secret(folded(secret.text)))
            _forget_digests(env)


class SearchIndex:
    """The search index has no case or accents, so it can hold the text where the change doesn't."""

    kind = "search index"
    _words = Rows(kind, "change_search", ("words",), id="change")

    def find(self, env: Env, secret: Secret) -> list[str]:
        found = self._words.find(env, Secret(folded(secret.text)))
        held = set(Changes().find(env, secret) if found else ())
        return [change for change in found if change not in held]

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        self._words.erase(env, Secret(folded(secret.text)), ids)


class KnownStores:
    kind = "copy of a store"

    def find(self, env: Env, secret: Secret) -> list[str]:
        return [target for target, entries in known.stores(env).items() if any(map(secret.is_in, entries))]

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        with env.db.transaction(durable=True):
            for target, entries in known.stores(env).items():
                if target in ids:
                    known.blot_entries(env, {e: secret.blotted(e) for e in entries if secret.is_in(e)})
                    known.remember_store(env, target, list(dict.fromkeys(map(secret.blotted, entries))))


class KnownFiles:
    kind = "copy of a file"

    def find(self, env: Env, secret: Secret) -> list[str]:
        return sorted({place for place, _ in self._holding(env, secret)})

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        with env.db.transaction(durable=True):
            _blot_copies(
                env, secret, [digest for place, digest in self._holding(env, secret) if place in ids]
            )
            # Also delete copies that nothing refers to, such as an expired job's.
            pruning.drop_unused_copies(env)

    def _holding(self, env: Env, secret: Secret) -> Iterator[tuple[str, str]]:
        sql = f"SELECT place, digest FROM known_things WHERE digest {AMONG}"
        return ((row[0], row[1]) for row in env.db.query(sql, json.dumps(list(_blotted_copies(env, secret)))))


PLACES: list[Place] = [
    Changes(),
    Rows(
        "source of a change",
        "change_sources",
        ("entry", "place", "copied", "users_own"),
        ("name", "lines"),
        id="change",
        delete="DELETE FROM change_sources WHERE change = ?",
    ),
    SearchIndex(),
    KnownStores(),
    KnownFiles(),
    Rows("job's name", "known_things", summaries=("name",), id="place", where="kind = 'cron'"),
    Rows("link's target", "known_things", ("link",), id="place"),
    Rows("pin or binding", "pins", ("text",), id="place", delete="DELETE FROM pins WHERE place = ?"),
    Rows(
        "pin or binding",
        "bindings JOIN sources ON sources.id = source",
        ("text", "workspace", "path", "key", "reason"),
        id="place",
        delete="DELETE FROM sources WHERE id = (SELECT source FROM bindings WHERE place = ?)",
    ),
    Rows(
        "pin or binding",
        "bindings",
        ("text",),
        id="place",
        where="source IS NULL",
        delete="DELETE FROM bindings WHERE place = ?",
    ),
    Rows(
        "archived fact",
        "archived_facts",
        ("text", "replaces"),
        delete="DELETE FROM archived_facts WHERE id = ?",
    ),
    Cache(archive_index.drop),
    Rows("unfinished write", "intents", ("plan",), delete="DELETE FROM intents WHERE id = ?"),
    Rows(
        "skill's place", "baselines", ("place",), id="place", delete="DELETE FROM baselines WHERE place = ?"
    ),
    Rows(
        "copy of Hermes' record",
        "hermes_notes",
        ("key", "note"),
        id="key",
        delete="DELETE FROM hermes_notes WHERE key = ?",
    ),
]


def _blotted_copies(env: Env, secret: Secret) -> dict[str, bytes]:
    """The copies that hold it, by digest, as they read without it."""
    of_jobs = {digest for (digest,) in env.db.query(JOB_DIGESTS)}
    found = {}
    for digest, content in env.db.each("SELECT digest, content FROM file_copies"):
        blotted = secret.blotted(content)
        if digest in of_jobs:
            blotted = JOB_NAME.sub(lambda name: secret.blotted_summary(name[0]), blotted.decode()).encode()
        if blotted != content:
            found[digest] = blotted
    return found


def _blot_copies(env: Env, secret: Secret, digests: Collection[str]) -> None:
    """Each keeps its digest, so that no sync copies the same file again."""
    for digest, blotted in _blotted_copies(env, secret).items() if digests else ():
        if digest in digests:
            env.db.execute("UPDATE file_copies SET content = ?, purged = 1 WHERE digest = ?", blotted, digest)


def _forget_digests(env: Env) -> None:
    """Replace purged copies' digests, which could confirm a guess at the purged text."""
    sql = f"SELECT digest FROM file_copies WHERE purged AND digest NOT LIKE 'purged-%' AND {pruning.EARLIER}"
    for (digest,) in env.db.query(sql):
        key = f"purged-{secrets.token_hex(8)}"
        for table, column in (
            ("file_copies", "digest"),
            ("change_things", "before"),
            ("change_things", "after"),
        ):
            env.db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", key, digest)


def _rebuild_derived_data(env: Env, record: Record, as_indexed: Secret) -> None:
    """What was derived from the change's texts: its search words, and its entries' ids."""
    words = search_index.words_of(env, record.note, list(record.deltas.values()), record.things)
    env.db.execute(
        "UPDATE change_search SET words = ? WHERE change = ?", as_indexed.blotted(words), record.id
    )
    env.db.execute_many(
        "UPDATE change_entries SET entry = ? WHERE change = ? AND target = ? AND text = ?",
        [
            (entry_id(target, text), record.id, target, text)
            for target, delta in record.deltas.items()
            for text in delta.removed | delta.added
        ],
    )

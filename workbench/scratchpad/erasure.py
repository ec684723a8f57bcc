"""Where a purge looks among the drafts. It blots the text out, and leaves the rest of each."""

import os
from collections.abc import Collection
from functools import partial
from pathlib import Path

from ..core.env import Env
from ..core.files import file_lock, write_atomically
from ..journal.purging import Place, files_holding
from ..text.secrets import Secret
from . import files, folder, versions
from .folder import Folder, StoredDraft

# The replacement for a purged text. It must also be valid in a file name.
PURGED = "[purged]"


class Drafts:
    kind = "draft"

    def find(self, env: Env, secret: Secret) -> list[str]:
        return [
            _id_of(draft)
            for draft in _drafts(env)
            if secret.is_in(draft.name)
            or any(secret.is_in(content) for _, content in versions.contents(env.db, draft.id))
        ]

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        for draft in _drafts(env):
            if _id_of(draft) in ids:
                with folder.opened(env, draft.chat) as opened:
                    _erase_draft(opened, draft, secret)


class OtherFiles:
    """What lies among the drafts and isn't one, such as an editor's backup or a file that is too large."""

    kind = "file among the drafts"

    def find(self, env: Env, secret: Secret) -> list[str]:
        root = files.drafts_root(env)
        drafts = {files.folder_of(env, d.chat) / d.name for d in _drafts(env) if not d.deleted_at}
        others = (path for path in sorted(root.rglob("*")) if path not in drafts and not path.is_symlink())
        return [path.relative_to(root).as_posix() for path in files_holding(others, secret)]

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        for name in ids:
            with file_lock(env.data / "drafts.lock"):
                _blot_file(files.drafts_root(env) / name, secret)


PLACES: list[Place] = [Drafts(), OtherFiles()]


def _drafts(env: Env) -> list[StoredDraft]:
    folder.current_everywhere(env)
    return folder.select(env, "true")


def _id_of(draft: StoredDraft) -> str:
    return f"{draft.chat}/{draft.name}"


def _erase_draft(opened: Folder, draft: StoredDraft, secret: Secret) -> None:
    db, path = opened.env.db, opened.path / draft.name
    has_file = files.scan(opened.path).get(draft.name)
    # Erase from the file first. Otherwise, after a crash, the file would be recorded again with the secret.
    if has_file:
        _blot_file(path, secret)
    with db.transaction():
        versions.rewrite(db, draft.id, partial(secret.blotted, blot=PURGED))
        db.execute(
            "UPDATE drafts SET size = (SELECT size FROM draft_versions WHERE draft = drafts.id "
            "AND version = drafts.version) WHERE id = ?",
            draft.id,
        )
        renamed = path.with_name(secret.blotted(draft.name, PURGED))
        if renamed != path and not opened.find(renamed.name) and not os.path.lexists(renamed):
            db.execute("UPDATE drafts SET name = ? WHERE id = ?", renamed.name, draft.id)
            if has_file:
                path.rename(renamed)


def _blot_file(path: Path, secret: Secret) -> None:
    content = path.read_bytes()
    if (blotted := secret.blotted(content, PURGED)) != content:
        write_atomically(path, blotted)

"""One chat's drafts. The files are the source of truth: any change to one is recorded as a version."""

import fnmatch
import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.files import file_lock, private_folder, retry_if_in_use, write_atomically
from ..core.moments import DAY_SECONDS, WEEK_SECONDS
from ..core.named_values import write_value
from ..core.phrasing import span
from . import chats, files, versions
from .versions import Action, Author

MAX_DRAFTS = 1000
RESTORABLE_SECONDS = WEEK_SECONDS
# A deleted draft's week is measured in uptime, as the clock can jump. Uptime jumps too if the home moves to
# another computer, so each cleanup counts at most this much, and drafts are kept this much extra.
LONGEST_STEP = DAY_SECONDS
# The key for the user's latest save that recreated a deleted draft, whose undo is to delete it again.
RECREATED = "draft_recreated"

Remover = Literal["user", "agent", "cleanup"]


class StoredDraft(NamedTuple):
    """A row of `drafts`."""

    id: int
    chat: str
    name: str
    version: int
    size: int
    author: Author
    updated_at: float
    signature: str | None
    deleted_at: float | None
    deleted_by: Remover | None
    edited: int
    seen: int
    read_to: int
    deleted_for: float
    counted_at: float | None

    @property
    def unseen(self) -> bool:
        """Whether the user has edited it since the agent last saw it."""
        return self.edited > self.seen

    def time_deleted(self, uptime: float) -> float:
        step = 0 if self.counted_at is None else uptime - self.counted_at
        # A negative step means that the computer was restarted, so count from its boot.
        return self.deleted_for + min(uptime if step < 0 else step, LONGEST_STEP)

    def restorable_until(self, env: Env) -> float:
        left = max(0, RESTORABLE_SECONDS - self.time_deleted(env.uptime()))
        return (env.now() + left) // 60 * 60


def select(env: Env, condition: str, *parameters: object) -> list[StoredDraft]:
    sql = f"SELECT {', '.join(StoredDraft._fields)} FROM drafts WHERE {condition} ORDER BY chat, name"
    return list(map(StoredDraft._make, env.db.query(sql, *parameters)))


def records(env: Env, chat: str) -> list[StoredDraft]:
    """The chat's drafts by name, with the deleted ones that can still be restored."""
    return select(env, "chat = ?", chat)


def current(env: Env, chat: str, wait: float | None = None) -> list[StoredDraft]:
    """The chat's drafts as they are on disk. If nothing changed, this takes no lock and writes nothing."""
    known = records(env, chat)
    if not _changed_names(files.scan(files.folder_of(env, chat)), known):
        return known
    with opened(env, chat, wait):
        return records(env, chat)


def current_everywhere(env: Env, recent: int | None = None) -> dict[str, list[StoredDraft]]:
    """Every chat's drafts. With `recent`, only that many chats are searched for edits made by hand."""
    record_unknown_folders(env)
    kept = select(env, "true")
    by_chat = {chat: list(group) for chat, group in groupby(kept, attrgetter("chat"))}
    for chat in chats.most_recent(env, recent):
        if _changed_names(files.scan(files.folder_of(env, chat)), by_chat.get(chat, [])):
            # Skip a chat whose folder can't be opened, so that the others are still listed.
            with suppress(WorkbenchError):
                by_chat[chat] = current(env, chat)
    return by_chat


def record_unknown_folders(env: Env) -> None:
    for chat in () if env.profile.read_only else chats.unrecorded(env):
        with suppress(WorkbenchError, OSError):
            current(env, chat)


@contextmanager
def opened(env: Env, chat: str, wait: float | None = None, editor: Author = "user") -> Iterator["Folder"]:
    """Lock the drafts, record any edits made by hand, and yield the chat's folder."""
    with file_lock(env.data / "drafts.lock", wait):
        folder = Folder(env, chat, editor)
        folder.catch_up()
        yield folder


class Folder:
    def __init__(self, env: Env, chat: str, editor: Author = "user") -> None:
        self.env = env
        # The author to credit when a file differs from its recorded version.
        self._editor = editor
        self.chat = chat
        self.path = files.folder_of(env, chat)

    def sibling(self, chat: str) -> "Folder":
        """Another chat's folder, under the lock that this one holds."""
        other = Folder(self.env, chat)
        other.catch_up()
        return other

    def catch_up(self) -> None:
        if self.path.is_symlink():
            raise WorkbenchError(
                "forbidden", f"{span(str(self.path))} is a symbolic link, not a folder. Move it away first."
            )
        on_disk = files.scan(self.path)
        for name in _changed_names(on_disk, records(self.env, self.chat)):
            # Skip an unreadable file here. The error is raised when that draft is requested.
            with suppress(PermissionError, WorkbenchError):
                self._record_file(name)
        # Remove the temporary files of a killed save. We hold the lock, so no save is in progress.
        for leftover in fnmatch.filter(on_disk, ".wb-*.tmp"):
            (self.path / leftover).unlink()
        if self._unfinished_save():
            self._set_unfinished_save(None)

    def find(self, name: str) -> StoredDraft | None:
        """The draft of that name, deleted or not, as last recorded."""
        files.require_plain(name)
        known = sorted(records(self.env, self.chat), key=lambda record: record.deleted_at is not None)
        return next((r for r in known if files.composed(r.name) == files.composed(name)), None)

    def load(self, name: str) -> tuple[StoredDraft | None, bytes | None]:
        """The draft and its content. The file is always read, as two saves can fall in one clock tick."""
        record = self.find(name)
        # On a case-insensitive file system, this name would open another draft's file.
        if (record is None or record.deleted_at) and self._clashing_name(name):
            return record, None
        content = self._record_file(record.name if record else files.composed(name))
        return self.find(name), content

    def save(self, name: str, content: bytes, author: Author, action: Action) -> StoredDraft:
        """Write a new version of the draft. Call `load` first."""
        files.require_size(name, len(content))
        before = self.find(name)
        if before is None or before.deleted_at:
            self._require_room(name)
        path = self.path / (before.name if before else files.composed(name))
        private_folder(self.path)
        # Commit durably before overwriting the file, so that a power cut can't lose the previous version.
        with self.env.db.transaction(durable=True):
            chats.stamp(self.env, self.chat, self.env.now())
            self._set_unfinished_save(json.dumps({_digest(path.name, content): [author, action]}))
        signature = files.draft_signature(path.lstat()) if os.path.lexists(path) else None
        if signature != (before.signature if before else None):
            raise WorkbenchError("stale", f"{span(name)} was changed this very moment. Try again.")
        write_atomically(path, content)
        with self.env.db.transaction():
            self._set_unfinished_save(None)
            saved = self._add_version(path.name, content, path.lstat(), author, action, self.env.now())
            if before and before.deleted_at and author == "user":
                write_value(self.env.db, RECREATED, f"{saved.id}/{saved.version}")
        return saved

    def delete(self, doomed: list[StoredDraft], remover: Remover) -> None:
        """Remove the drafts' files. Their versions stay until `erase_expired`, whoever removes them."""
        on_disk = files.scan(self.path)
        # A link, a folder or an oversized file in a draft's place is someone else's, and stays.
        ours = [r.name for r in doomed if on_disk.get(r.name) and self._record_file(r.name) is not None]
        with self.env.db.transaction(durable=True):
            if remover != "cleanup":
                chats.stamp(self.env, self.chat, self.env.now())
            for record in doomed:
                self._mark_deleted(record, remover)
        for name in ours:
            self._unlink(name)

    def put_back(self, record: StoredDraft) -> StoredDraft:
        """Give a deleted draft its file again. Call `load` first."""
        self._require_room(record.name)
        chats.stamp(self.env, self.chat, self.env.now())
        content = versions.content_of(self.env.db, record.id, record.version) or b""
        write_atomically(private_folder(self.path) / record.name, content)
        self._record_file(record.name)
        return select(self.env, "id = ?", record.id)[0]

    def take_copy(self, original: StoredDraft, name: str) -> StoredDraft:
        """Copy a draft's versions here, after those of a deleted draft of that name. Call `load` first."""
        self._require_room(name)
        db, before = self.env.db, self.find(name)
        name, offset = (before.name, before.version) if before else (files.composed(name), 0)
        # Record the copy as deleted until its file is written, so that a crash in between leaves it
        # restorable.
        with db.transaction():
            chats.stamp(self.env, self.chat, self.env.now())
            db.execute("INSERT OR IGNORE INTO drafts (chat, name) VALUES (?, ?)", self.chat, name)
            db.execute(
                "UPDATE drafts SET version = ?3, edited = ?3, seen = 0, read_to = 0, size = ?4, author = ?5, "
                "updated_at = ?6 WHERE chat = ?1 AND name = ?2",
                *(
                    self.chat,
                    name,
                    offset + original.version,
                    original.size,
                    original.author,
                    original.updated_at,
                ),
            )
            [record] = select(self.env, "chat = ? AND name = ?", self.chat, name)
            versions.copy(db, original.id, record.id, offset)
            self._mark_deleted(record, "user")
        return self.put_back(record)

    def add_backup_version(self, record: StoredDraft, content: bytes, other: bytes, action: Action) -> int:
        """Back up `other` as a version and return its number. The draft's own `content` stays the newest."""
        db, now = self.env.db, self.env.now()
        if known := next((number for number, kept in versions.contents(db, record.id) if kept == other), 0):
            return known
        with db.transaction(durable=True):
            versions.add(db, record.id, record.version + 1, other, "user", action, now)
            versions.add(db, record.id, record.version + 2, content, record.author, "restore", now)
            self._renumber(record, record.version + 2)
        return record.version + 1

    def drop_backup_version(self, record: StoredDraft) -> None:
        """Remove the backup that `add_backup_version` added, unless the draft has changed since."""
        with self.env.db.transaction():
            for now in select(self.env, "id = ? AND version = ?", record.id, record.version + 2):
                if versions.drop_after(self.env.db, record.id, record.version):
                    self._renumber(now, record.version)

    def erase_expired(self) -> None:
        """Count the time that deleted drafts have waited, and destroy those whose time is up."""
        uptime = self.env.uptime()
        deleted = [record for record in records(self.env, self.chat) if record.deleted_at]
        for record in deleted:
            self.env.db.execute(
                "UPDATE drafts SET deleted_for = ?, counted_at = ? WHERE id = ?",
                *(record.time_deleted(uptime), uptime, record.id),
            )
        self.destroy(r for r in deleted if r.time_deleted(uptime) > RESTORABLE_SECONDS + LONGEST_STEP)

    def mark_seen(self, record: StoredDraft) -> None:
        self.env.db.execute("UPDATE drafts SET seen = max(seen, ?) WHERE id = ?", record.version, record.id)

    def destroy(self, doomed: Iterable[StoredDraft]) -> None:
        """Remove drafts and their versions for good, and the folder once it is empty."""
        on_disk = files.scan(self.path)
        for record in doomed:
            if on_disk.get(record.name) and not record.deleted_at:
                self._unlink(record.name)
            self.env.db.execute("DELETE FROM drafts WHERE id = ?", record.id)
        if not records(self.env, self.chat):
            self.env.db.execute("DELETE FROM draft_chats WHERE id = ?", self.chat)
            with suppress(OSError):
                self.path.rmdir()

    def _record_file(self, name: str) -> bytes | None:
        """Bring the record of one file up to date, and return its content."""
        db = self.env.db
        record = next(iter(select(self.env, "chat = ? AND name = ?", self.chat, name)), None)
        try:
            content, status = files.load(self.path / name)
        except FileNotFoundError:
            if record and not record.deleted_at:
                self._mark_deleted(record, self._editor)
            return None
        if record and content == versions.content_of(db, record.id, record.version):
            if record.signature != files.draft_signature(status):
                self._mark_present(record.id, status)
            return content
        author, action = self._unfinished_save().get(_digest(name, content), (self._editor, "edit"))
        at = min(self.env.now(), max(status.st_mtime, record.updated_at if record else status.st_ctime))
        with db.transaction():
            chats.stamp(self.env, self.chat, at)
            self._add_version(name, content, status, author, action, at)
        return content

    def _add_version(
        self, name: str, content: bytes, status: os.stat_result, author: Author, action: Action, at: float
    ) -> StoredDraft:
        db = self.env.db
        db.execute("INSERT OR IGNORE INTO drafts (chat, name) VALUES (?, ?)", self.chat, name)
        # The agent has seen the new version if it wrote the whole text, or had seen all the user's edits. Its
        # patch or restore doesn't show it an edit that it missed.
        [(draft, version)] = db.query(
            """UPDATE drafts SET
                version = version + 1, size = ?3, author = ?4, updated_at = ?5, read_to = 0,
                edited = iif(?4 = 'user', version + 1, edited),
                seen = iif(?4 = 'agent' AND (?6 = 'write' OR edited <= seen), version + 1, seen)
            WHERE chat = ?1 AND name = ?2 RETURNING id, version""",
            *(self.chat, name, len(content), author, at, action),
        )
        self._mark_present(draft, status)
        versions.add(db, draft, version, content, author, action, at)
        return select(self.env, "id = ?", draft)[0]

    def _unlink(self, name: str) -> None:
        retry_if_in_use((self.path / name).unlink, self.path / name)

    def _renumber(self, record: StoredDraft, version: int) -> None:
        seen = version if record.seen == record.version else record.seen
        self.env.db.execute("UPDATE drafts SET version = ?, seen = ? WHERE id = ?", version, seen, record.id)

    def _mark_present(self, draft: int, status: os.stat_result) -> None:
        self.env.db.execute(
            "UPDATE draft_chats SET wanted = 1 "
            "WHERE id = (SELECT chat FROM drafts WHERE id = ? AND deleted_by = 'cleanup')",
            draft,
        )
        self.env.db.execute(
            "UPDATE drafts SET signature = ?, deleted_at = NULL, deleted_by = NULL WHERE id = ?",
            *(files.draft_signature(status), draft),
        )

    def _mark_deleted(self, record: StoredDraft, remover: Remover) -> None:
        self.env.db.execute(
            "UPDATE drafts SET signature = NULL, deleted_at = ?, counted_at = ?, deleted_for = 0, "
            "deleted_by = ? WHERE id = ?",
            *(self.env.now(), self.env.uptime(), remover, record.id),
        )

    def _unfinished_save(self) -> dict[str, tuple[Author, Action]]:
        """Who was saving which content, if a save never finished."""
        return dict(
            json.loads(self.env.db.value("SELECT saving FROM draft_chats WHERE id = ?", self.chat) or "{}")
        )

    def _set_unfinished_save(self, saving: str | None) -> None:
        self.env.db.execute("UPDATE draft_chats SET saving = ? WHERE id = ?", saving, self.chat)

    def _clashing_name(self, name: str) -> str | None:
        others = (other for other in files.scan(self.path) if files.composed(other) != files.composed(name))
        return next((other for other in others if files.collide(name, other)), None)

    def _require_room(self, name: str) -> None:
        if other := self._clashing_name(name):
            raise WorkbenchError(
                "conflict",
                f"{span(name)} and {span(other)} would be one file on Windows and macOS. "
                f"Use {span(other)}, or another name.",
            )
        if sum(not record.deleted_at for record in records(self.env, self.chat)) >= MAX_DRAFTS:
            raise WorkbenchError(
                "over_limit", f"A chat holds at most {MAX_DRAFTS:,} drafts. Delete one that is done with."
            )


def _changed_names(on_disk: dict[str, str | None], known: list[StoredDraft]) -> list[str]:
    """The names of the drafts that were added, edited or deleted outside Workbench."""
    recorded = {record.name: record.signature for record in known if not record.deleted_at}
    if recorded == on_disk:
        return []
    return [name for name in recorded if name not in on_disk] + [
        name
        for name, signature in on_disk.items()
        if signature is not None and signature != recorded.get(name) and not files.name_fault(name)
    ]


def _digest(name: str, content: bytes) -> str:
    return hashlib.sha256(name.encode() + b"/" + content).hexdigest()

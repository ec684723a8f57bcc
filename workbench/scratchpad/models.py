"""The arguments and results that the scratchpad's operations share."""

import os
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from pydantic import Field, computed_field

from ..core.env import Env
from ..core.models import Args, Ref, Result, moment
from ..core.steps import Advice
from .files import drafts_root, folder_name
from .folder import Remover, StoredDraft
from .versions import Author


class DraftChatArgs(Args):
    chat: Ref | None = Field(
        None, title="CHAT", description="A chat's title or id, or `last`. The calling chat if left out."
    )


class DraftArgs(DraftChatArgs):
    name: Ref = Field(description="The draft's plain file name, such as main.py.")


class Advised(Result):
    advice: Advice | None = None

    @computed_field(description="The advice in words, with its commands.")  # type: ignore[prop-decorator]
    @property
    def note(self) -> str | None:
        return self.advice.worded() if self.advice else None


class Draft(Result):
    chat: str = Field(description="Stays the same when compaction gives the chat a new session id.")
    name: str
    path: str
    version: int
    size: int = Field(description="In bytes.")
    author: Author = Field(description="Who made this version.")
    updated_at: datetime


class DeletedDraft(Result):
    chat: str
    name: str
    version: int
    deleted_by: Remover
    restorable_until: datetime = Field(description="It stays at least this long.")


def described(env: Env, record: StoredDraft) -> dict[str, Any]:
    """The fields of `Draft`."""
    return next(_fields(env, [record]))


def drafts_of(env: Env, records: list[StoredDraft]) -> list[Draft]:
    return list(map(Draft.model_validate, _fields(env, records)))


def deleted_drafts(env: Env, records: list[StoredDraft]) -> list[DeletedDraft]:
    return [
        DeletedDraft(
            chat=record.chat,
            name=record.name,
            version=record.version,
            deleted_by=record.deleted_by,
            restorable_until=moment(record.restorable_until(env)),
        )
        for record in records
        if record.deleted_by
    ]


def _fields(env: Env, records: list[StoredDraft]) -> Iterator[dict[str, Any]]:
    """Paths are joined as strings, because a `Path` for each would double a long list's time."""
    root = str(drafts_root(env))
    folders = {chat: f"{root}{os.sep}{folder_name(chat)}{os.sep}" for chat in {r.chat for r in records}}
    for record in records:
        yield {
            "chat": record.chat,
            "name": record.name,
            "path": folders[record.chat] + record.name,
            "version": record.version,
            "size": record.size,
            "author": record.author,
            "updated_at": moment(record.updated_at),
        }

"""The arguments and results that the scratchpad's operations share."""

from datetime import datetime
from typing import Any

from pydantic import Field

from ..core.env import Env
from ..core.models import Args, Ref, Result, moment
from . import chats
from .folder import RESTORABLE_SECONDS, Record
from .versions import Author


class DraftChatArgs(Args):
    chat: Ref | None = Field(None, title="ID", description="The chat; the calling one if left out.")


class DraftArgs(DraftChatArgs):
    name: Ref = Field(description="The draft's plain file name, such as main.py.")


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
    restorable_until: datetime


def described(env: Env, record: Record, folder: str | None = None) -> dict[str, Any]:
    """The fields of `Draft`. A long list passes `folder`, with its last separator, to save working it out."""
    return {
        "chat": record.chat,
        "name": record.name,
        "path": folder + record.name if folder else str(chats.folder_of(env, record.chat) / record.name),
        "version": record.version,
        "size": record.size,
        "author": record.author,
        "updated_at": moment(record.updated_at),
    }


def deleted_drafts(records: list[Record]) -> list[DeletedDraft]:
    return [
        DeletedDraft(
            chat=record.chat,
            name=record.name,
            version=record.version,
            restorable_until=moment(record.deleted_at + RESTORABLE_SECONDS),
        )
        for record in records
        if record.deleted_at
    ]

"""Who is asking, and what they can do with an answer. An operation asks this, never which surface called."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Surface = Literal["chat", "terminal", "rest", "tool", "hook"]


class Speaker(NamedTuple):
    """Whose chat it is. Changes and facts record this, and who is an owner is decided as they are read."""

    # The sender, as `telegram:4711`. None in a terminal, Desktop or the panel, and for a job that posts to a
    # group.
    person: str | None = None
    # The group, as `telegram:-100123`. None in a direct chat.
    group_chat: str | None = None


LOCAL = Speaker()
# Used when Hermes doesn't say who will read the answer. It owns no changes or facts, so it is shown none.
STRANGER = Speaker(group_chat="unknown")


@dataclass(frozen=True)
class Asker:
    # Only the router reads this. Operations use the flags below.
    surface: Surface
    role: Literal["owner", "model"] = "owner"
    # The answer lands in a conversation, which others may read and which can carry an attachment.
    in_chat: bool = False
    # The caller may name any file, folder or chat. False in chat, which is open to anyone who can message the
    # bot.
    names_any_path: bool = True
    # The caller is in a shell, so relative paths can be resolved.
    has_folder: bool = False
    # An agent's turn is waiting for the answer, so slow work is skipped.
    is_turn: bool = False
    # The caller is the panel, which takes texts of any length and can show partial results beside errors.
    is_panel: bool = False
    page_size: int = 50
    # Lists aren't paginated unless the caller asks for a page.
    lists_everything: bool = False
    # The caller is a model that runs read-only commands on behalf of the person in its chat.
    reads_for_person: bool = False
    # Before entries are archived to make room, the caller is shown which ones and must confirm.
    confirms_room: bool = False
    # The caller is a person in a group chat, where everyone can read the answer.
    is_overheard: bool = False
    # Withhold removed texts, as for a model. Only set for reads: a change needs the real texts.
    hides_removed: bool = False

    @property
    def is_model(self) -> bool:
        return self.role == "model"


CHAT = Asker("chat", in_chat=True, names_any_path=False, page_size=10, confirms_room=True)
AGENT = replace(CHAT, role="model", reads_for_person=True, confirms_room=False)
TERMINAL = Asker("terminal", has_folder=True, lists_everything=True)
AGENT_SHELL = replace(TERMINAL, role="model")
REST = Asker("rest", is_panel=True)
TOOL = Asker("tool", "model", in_chat=True)
HOOK = Asker("hook", "model", is_turn=True)

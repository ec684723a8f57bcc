"""Hermes' messaging gateway, with a stand-in for Telegram or Discord that talks over the process's pipes.

    with Messaging(home) as app:
        app.say("plans", "/wb watch")        the next message that the bot sends to that chat
        app.send("plans", "Go."); app.receive("plans")        the same in steps
        app.say("team", "Hello.", user="bo", group=True, replying_to="An earlier message")
        app.sent                            every message so far, as (chat, text)
        app.notices                         Workbench's lines, which are taken off the replies

By default every chat is a direct one with `OWNER`, the only person let in; `people` lets in others instead.
A message waits until no chat is busy, unless it answers a prompt.
The chat `HOME_CHANNEL` is the platform's home channel.
A file arrives as the message "file:PATH". With PIGEON_BUTTONS in `env`, a prompt arrives as its data.
"""

import asyncio
import json
import os
import sys
import threading
import uuid
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Self

from .home import REPOSITORY, Home
from .process import Process
from .replies import without_notice

PLATFORM = "pigeon"
HOME_CHANNEL = "home"
OWNER = "me"
PLUGIN = f"import sys\nsys.path.append({str(REPOSITORY)!r})\nfrom {__name__} import register\n"


class Messaging:
    def __init__(
        self,
        home: Home,
        plugins: Sequence[str] = (),
        env: Mapping[str, str] | None = None,
        people: Sequence[str] = (OWNER,),
    ) -> None:
        self.home = home
        self._env = {
            "PIGEON_ALLOWED_USERS": ",".join(people),
            "PIGEON_HOME_CHANNEL": HOME_CHANNEL,
            **(env or {}),
        }
        self.plugins = ["workbench", PLATFORM, *plugins]
        self.sent: list[tuple[str, str]] = []
        self.notices: list[str] = []
        self._read: Counter[str] = Counter()

    def __enter__(self) -> Self:
        folder = self.home.path / "plugins" / PLATFORM
        folder.mkdir(exist_ok=True)
        (folder / "plugin.yaml").write_text(f"name: {PLATFORM}\nkind: platform\n")
        (folder / "__init__.py").write_text(PLUGIN)
        self.home.configure({"plugins.enabled": self.plugins, f"platforms.{PLATFORM}.enabled": True})
        self.process = Process(self.home, [sys.executable, "-m", "gateway.run"], self._env, self._receive)
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()

    def say(self, chat: str, text: str, **how: Any) -> str:
        self.send(chat, text, **how)
        return self.receive(chat)

    def send(
        self, chat: str, text: str, *, user: str = OWNER, group: bool = False, replying_to: str | None = None
    ) -> None:
        self.process.send(json.dumps([chat, text, user, "group" if group else "dm", replying_to]))

    def receive(self, chat: str) -> str:
        def unread() -> list[str]:
            return [text for to, text in self.sent if to == chat][self._read[chat] :]

        text = self.process.wait_for(unread, f"writing to {chat}")[0]
        self._read[chat] += 1
        return without_notice(text, self.notices)

    def _receive(self, line: str) -> None:
        with suppress(ValueError):
            chat, text = json.loads(line)
            self.sent.append((chat, text))


class Buttons:
    @classmethod
    def supports_exec_approval_buttons(cls) -> bool:
        return True

    async def send_exec_approval(self: Any, chat_id: str, command: str, description: str, **_: Any) -> Any:
        return await self.send(chat_id, f"{command}\n{description}")


def register(ctx: Any) -> None:
    """The platform's side, which Hermes loads as a plugin."""
    from gateway.config import Platform
    from gateway.platforms.base import BasePlatformAdapter, MessageEvent, SendResult

    class Adapter(BasePlatformAdapter):  # type: ignore[misc]
        async def connect(self, **_: Any) -> bool:
            threading.Thread(target=self.listen, args=(asyncio.get_running_loop(),), daemon=True).start()
            self._mark_connected()
            return True

        def listen(self, loop: asyncio.AbstractEventLoop) -> None:
            for chat, text, user, kind, quote in map(json.loads, sys.stdin):
                source = self.build_source(
                    chat_id=chat, chat_name=chat, chat_type=kind, user_id=user, user_name=user
                )
                event = MessageEvent(text=text, source=source, message_id=uuid.uuid4().hex)
                if quote:
                    event.reply_to_message_id, event.reply_to_text = uuid.uuid4().hex, quote
                asyncio.run_coroutine_threadsafe(self.deliver(event), loop)

        async def deliver(self, event: Any) -> None:
            # A chat stays busy for a moment after its reply, and a message would then interrupt it.
            while self._active_sessions and not event.text.startswith(("/approve", "/deny")):
                await asyncio.sleep(0.01)
            await self.handle_message(event)

        async def send(self, chat_id: str, content: str, *_: Any, **__: Any) -> Any:
            print(json.dumps([chat_id, content]), file=sys.__stdout__, flush=True)
            return SendResult(success=True, message_id=uuid.uuid4().hex)

        async def send_document(self, chat_id: str, file_path: str, *_: Any, **__: Any) -> Any:
            return await self.send(chat_id, f"file:{file_path}")

        async def get_chat_info(self, chat_id: str) -> dict[str, str]:
            return {"name": chat_id, "type": "dm"}

        async def disconnect(self) -> None:
            self._mark_disconnected()

    adapter = type("Adapter", (Buttons, Adapter), {}) if os.environ.get("PIGEON_BUTTONS") else Adapter
    ctx.register_platform(
        PLATFORM,
        "Pigeon",
        lambda config: adapter(config, Platform(PLATFORM)),
        lambda: True,
        allowed_users_env="PIGEON_ALLOWED_USERS",
        allow_all_env="PIGEON_ALLOW_ALL_USERS",
        cron_deliver_env_var="PIGEON_HOME_CHANNEL",
    )

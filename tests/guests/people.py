"""People in a messaging app, with what Hermes binds and records for their chats, in this process."""

import contextvars
import itertools
import json
import os
from contextlib import closing
from unittest import mock

from tests.archive.chats import Chat, facts_in
from workbench.surfaces.chat import run_chat

_chats = itertools.count(1)


class Person:
    def __init__(self, wb, user, group=None, platform="telegram"):
        self.wb, self.kind = wb, "group" if group else "dm"
        key = f"agent:main:{platform}:{self.kind}:{f'{group}:' if group else ''}{user}"
        self.variables = {"platform": platform, "chat_id": group or user, "user_id": user, "session_key": key}
        self.new_chat()

    def new_chat(self, title=None, said=None):
        from hermes_state import SessionDB

        self.chat, origin = f"session-{next(_chats)}", dict(self.variables)
        with closing(SessionDB(self.wb.home.path / "state.db")) as sessions:
            sessions.create_session(self.chat, origin.pop("platform"), chat_type=self.kind, **origin)
            if title:
                sessions.set_session_title(self.chat, title)
            if said:
                sessions.append_message(self.chat, "user", said)
        return self

    def do(self, work, *arguments, **keywords):
        from gateway.session_context import set_session_vars

        def bound():
            set_session_vars(**self.variables, cwd=str(self.wb.home.workspace))
            return work(*arguments, **keywords)

        return contextvars.copy_context().run(bound)

    def say(self, message, *calls, **how):
        """A turn in which the agent makes these memory calls. Returns the facts that it was told."""
        return facts_in(self.do(Chat(self.wb, self.chat).say, message, *calls, **how))

    def type(self, command):
        return self.do(run_chat, self.wb.app, command)

    def json(self, command):
        return json.loads(self.type(f"--json {command}").removeprefix("```json").removesuffix("```"))

    def tool(self, name, /, **arguments):
        return self.do(self.wb.tool, name, chat=self.chat, **arguments)

    def ask(self, command):
        return self.do(self.wb.ask, command, chat=self.chat)

    def shell(self, *words):
        """What `hermes wb` prints in the shell of their agent."""
        names = {
            f"HERMES_SESSION_{name.removeprefix('session_').upper()}": value
            for name, value in self.variables.items()
        }
        with mock.patch.dict(os.environ, names, HERMES_SESSION_ID=self.chat):
            printed = self.wb.terminal("", *words)
        return printed.out + printed.err


def make_admin(wb, *users, key="allow_admin_from", platform="telegram"):
    wb.home.configure({f"platforms.{platform}.{key}": list(users)})

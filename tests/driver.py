"""Workbench as its users reach it, in this process, on a real temporary Hermes home."""

import contextvars
import io
import json
import shlex
import time
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cached_property

import jsonschema
import pytest
from pydantic import BaseModel

from dev.harness.messaging import OWNER
from workbench.core.askers import TERMINAL
from workbench.core.errors import WorkbenchError
from workbench.core.features import BY_WORD, FEATURES
from workbench.core.steps import Advice, Step
from workbench.surfaces import catalog, hooks
from workbench.surfaces.agents_commands import run_agents_command
from workbench.surfaces.app import App
from workbench.surfaces.chat import run_chat
from workbench.surfaces.grammar import COMMON_FLAGS, Grammar
from workbench.surfaces.terminal import run_terminal
from workbench.surfaces.tools import run_tool

SETTINGS = "plugins.entries.workbench.settings"
# Newer hosts bind this. Older ones have it only in a routing key, which is no chat's id.
CHAT_TYPE = contextvars.ContextVar("HERMES_SESSION_CHAT_TYPE")


@dataclass
class Printed:
    status: int
    out: str
    err: str


def check_steps(value, called):
    """Each `wb` step in it must name a command that people can type, with flags that this command has."""
    if isinstance(value, Step):
        if value.program == "wb" and not _is_real(value, called):
            # Not an Exception, which the surfaces would turn into an error that a test may expect.
            pytest.fail(f"`{called.command}` suggests {value}, which no command takes")
    elif isinstance(value, BaseModel | Advice):
        check_steps(list(vars(value).values()), called)
    elif isinstance(value, list):
        for item in value:
            check_steps(item, called)


def _is_real(step, called):
    command = step.command or (called.command if step.flags else "overview")
    feature = BY_WORD.get(command.partition(" ")[0])
    command = feature.main_view if command in BY_WORD else command
    return any(
        step.flags.keys() <= {*Grammar(operation).fields, *COMMON_FLAGS}
        and (operation.positional or not step.arguments)
        for operation in catalog.operations_of(feature)
        if operation.command == command and (operation is called or "terminal" in operation.surfaces)
    )


class CheckedApp(App):
    """Holds every result of every test to its published schema, and every step to the real commands.

    The clock can be moved on.
    """

    validators = {}  # noqa: RUF012
    clock_offset = uptime_offset = 0.0

    def env(self, asker, **caller):
        return super().env(
            asker,
            now=lambda: time.time() + self.clock_offset,
            uptime=lambda: time.monotonic() + self.uptime_offset,
            **caller,
        )

    def call(self, env, operation, arguments):
        try:
            answer = super().call(env, operation, arguments)
        except WorkbenchError as error:
            check_steps(error.advice, operation)
            raise
        check_steps(answer.result, operation)
        if operation.result not in self.validators:
            schema = operation.result.model_json_schema(mode="serialization")
            self.validators[operation.result] = jsonschema.Draft202012Validator(schema)
        self.validators[operation.result].validate(answer.body())
        return answer


class Workbench:
    """A command is one string, split as a shell would, followed by any words to pass as they are."""

    def __init__(self, home):
        self.home = home
        self.app = CheckedApp()

    def terminal(self, command="", *words, cwd=None):
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err), chdir(cwd or self.home.workspace):
            status = run_terminal(self.app, [*shlex.split(command), *map(str, words)])
        return Printed(status, out.getvalue(), err.getvalue())

    def json(self, command, *words, **options):
        """The exit status and the body."""
        printed = self.terminal(f"--json {command}", *words, **options)
        return printed.status, json.loads(printed.out)

    def ok(self, command, *words, **options):
        status, body = self.json(command, *words, **options)
        assert status == 0, body
        return body

    def fails(self, command, *words, **options):
        status, body = self.json(command, *words, **options)
        assert status != 0, body
        return body["error"]

    def text(self, command="", *words, **options):
        """What a person reads in a terminal."""
        printed = self.terminal(command, *words, **options)
        assert printed.status == 0, printed
        return printed.out

    def chat(self, message, *, chat=None, workspace=None, platform=""):
        """`/wb MESSAGE`. With `chat`, as on a host that tells a command which chat typed it.

        With `platform` too, that chat is a direct one with the only person who is let in there.
        """
        from gateway import session_context
        from gateway.session_context import set_session_vars

        def typed():
            if chat:
                folder = str(workspace or self.home.workspace)
                set_session_vars(platform=platform, session_key=chat, user_id=OWNER, cwd=folder)
            if platform:
                self.let_in(OWNER)
                # A second variable of that name would win or lose by chance.
                getattr(session_context, "_SESSION_CHAT_TYPE", CHAT_TYPE).set("dm")
            return run_chat(self.app, message)

        return _isolated(typed)

    def let_in(self, *people):
        """On every platform."""
        (self.home.path / ".env").write_text(f"GATEWAY_ALLOWED_USERS={','.join(people)}\n")

    def tool(self, tool, /, *, chat="chat-1", workspace=None, review=False, **arguments):
        feature = next(feature for feature in FEATURES if feature.tool == tool)
        return json.loads(
            self.in_turn(lambda: run_tool(self.app, feature, arguments, chat), workspace, review)
        )

    def ask(self, command, *, chat="chat-1", review=False):
        """What the `workbench` tool answers. Nobody is there to say yes: see `tests/agent/asking.py`."""
        return self.in_turn(lambda: run_agents_command(self.app, {"command": command}, chat), None, review)

    def hook(self, name, *, workspace=None, review=False, **event):
        """Fire a hook as Hermes does, and return what Hermes would get."""
        callbacks = {}

        class Context:
            register_hook = register_middleware = staticmethod(callbacks.__setitem__)

        hooks.register_hooks(Context(), self.app)
        return self.in_turn(lambda: callbacks[name](**{"session_id": "chat-1", **event}), workspace, review)

    def in_turn(self, work, workspace=None, review=False):
        """Run `work` with what Hermes binds during a turn, or during a background review."""
        from agent.runtime_cwd import set_session_cwd
        from tools.skill_provenance import set_current_write_origin

        def bound():
            set_session_cwd(str(workspace or self.home.workspace))
            set_current_write_origin("background_review" if review else "assistant_tool")
            return work()

        return _isolated(bound)

    def get(self, route, **query):
        return self.client.get(route, params=query)

    def post(self, route, body=None, **query):
        return self.client.post(route, json=body or {}, params=query)

    @cached_property
    def client(self):
        from fastapi import FastAPI
        from fastapi.testclient import TestClient

        from workbench.surfaces.rest import build_router

        server = FastAPI()
        server.include_router(build_router(self.app))
        return TestClient(server)

    def set(self, **settings):
        self.home.configure({f"{SETTINGS}.{key}": value for key, value in settings.items()})

    def wait(self, seconds):
        """Let time pass for Workbench."""
        self.app.uptime_offset += seconds
        self.jump(seconds)

    def jump(self, seconds):
        """Set Workbench's clock ahead or back, with no time passing."""
        self.app.clock_offset += seconds

    @property
    def env(self):
        return self.app.env(TERMINAL, workspace=self.home.workspace)


def _isolated(work):
    return contextvars.copy_context().run(work)

"""Drive a real Hermes, the one installed beside the running Python, on loopback and in a throw-away home.

    with ScriptedModel() as model:
        home = Home.create(tmp_path, model, {"memory.write_approval": True})
        model.chat.queue(call("memory", action="add", target="user", content="Likes tea."), "Noted.")
        with Gateway(home) as gateway:
            chat = gateway.chat()
            assert chat.say("I like tea.") == "Noted."
            chat.slash("/wb memory approve newest")
            gateway.chat().say("Hello.")
        assert "Likes tea." in model.chat.last.system

Each module's docstring says more: `home`, `model`, `replies`, `request`, `gateway`, `messaging`
and `server`.
A process takes seconds to start and a turn a fraction of one, so let one gateway serve a whole story.
"""

from .gateway import EASY_COMPACTION, Chat, Gateway, GatewayError
from .home import REPOSITORY, Home
from .messaging import Messaging
from .model import ScriptedModel
from .replies import Reply, call, calls, http_error, text
from .request import Request
from .server import Server
from .waiting import wait_until

__all__ = [
    "EASY_COMPACTION",
    "REPOSITORY",
    "Chat",
    "Gateway",
    "GatewayError",
    "Home",
    "Messaging",
    "Reply",
    "Request",
    "ScriptedModel",
    "Server",
    "call",
    "calls",
    "http_error",
    "text",
    "wait_until",
]

"""A chat that goes through all of a turn's hooks, in this process, with an agent that has a system prompt."""

import json
import re
import threading
from types import SimpleNamespace

from tests.archive.chats import Chat
from workbench.surfaces import hooks

MAIL, TEA, PORT = "Ask before sending mail", "Likes green tea", "The staging database is on port 5432"
REPLY = "Done."


def reply(wb, chat="chat-1", platform="desktop", *, text=REPLY, goes_out=lambda text: text, agent=None):
    """The line under a reply, if any. `goes_out` gives what Hermes sends in the end, or None for nothing."""
    callbacks = {}
    context = SimpleNamespace(register_hook=callbacks.__setitem__)
    hooks.register_hooks(context, wb.app)

    def finish(agent):
        final = callbacks["transform_llm_output"](session_id=chat, platform=platform, response_text=text)
        if sent := goes_out(final or text):
            callbacks["post_llm_call"](session_id=chat, assistant_response=sent)
        return (final or text).removeprefix(text).strip()

    return wb.in_turn(lambda: finish(agent))


def told(person, **how):
    return person.do(reply, person.wb, person.chat, person.variables["platform"], **how)


def until_checked():
    for thread in threading.enumerate():
        if thread.name == "workbench-first-checkup":
            thread.join()


class OpenChat(Chat):
    """Its prompt has memory as Hermes renders it when the chat is made."""

    def __init__(self, wb, name="chat-1"):
        from tools.memory_tool import load_on_disk_store

        super().__init__(wb, name)
        blocks = map(load_on_disk_store().format_for_system_prompt, ("memory", "user"))
        prompt = "\n\n".join(["You are Hermes.", *filter(None, blocks), "Conversation started: today"])
        self.agent = SimpleNamespace(session_id=name, _cached_system_prompt=prompt)

    def update(self, *calls):
        """A turn. Returns the lines of the update that it got, without their ids."""

        def turn(agent):
            self.say("Go on.", *calls)

        turn(self.agent)
        context = self.history[-2]["api_content"]
        for arguments, answer in zip(calls, self.answers, strict=True):
            function = {"name": "memory", "arguments": json.dumps(arguments)}
            self.history.append({"role": "assistant", "tool_calls": [{"id": "0", "function": function}]})
            self.history.append({"role": "tool", "tool_call_id": "0", "content": json.dumps(answer)})
        block = re.search(r"<memory-update.*?\n.*?\n(.*)\n</memory-update>", context, re.DOTALL)
        return re.sub(r" \[\w+\]", "", block[1]).split("\n") if block else []

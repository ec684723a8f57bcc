"""Chats that go through Workbench's hooks and Hermes' real memory tool, in this process."""

import itertools
import json
import re
import threading

from dev.harness import wait_until
from tests.stored.stores import Call, seed
from workbench.host.memory import size_of

LIMIT = 200
WIFI = "The guest wifi is Lantern-Guest"
OTHERS = ["Deploys run on Fridays", "Lives at 12 Elm Street, Leeds"]
TRAIN = "Train leaves at 07:12"
ASK_WIFI = "What is the guest wifi?"
_turns = itertools.count()


def fill(wb, *entries):
    seed(wb, *entries, "x" * (LIMIT - size_of(entries) - 3))


def add(text):
    return {"action": "add", "content": text}


def remove(text):
    return {"action": "remove", "old_text": text}


def batch(*steps):
    return {"operations": list(steps)}


class Chat:
    def __init__(self, wb, name="chat-1"):
        self.wb, self.name, self.history = wb, name, []

    def say(self, message, *calls, review=False, ends=True):
        """A turn in which the agent, or the review after it, makes these calls. Returns the block.

        The test's `model` is asked why texts left, and by default says that each is to be kept.
        """
        turn = f"turn-{next(_turns)}"
        self.history.append({"role": "user", "content": message})
        answer = self.wb.hook(
            "pre_llm_call",
            session_id=self.name,
            turn_id=turn,
            user_message=message,
            conversation_history=list(self.history),
        )
        context = answer["context"] if answer else ""
        self.history[-1]["api_content"] = f"{message}\n\n{context}"
        self.history.append({"role": "assistant", "content": "OK."})
        self.answers = []
        for arguments in calls:
            call = Call(self.wb, chat=self.name, review=review, **arguments)
            call.event["turn_id"] = turn + "-review" * review
            self.answers.append(self._run(call))
        if ends:
            self.wb.hook(
                "on_session_end", session_id=self.name, turn_id=turn + "-review" * review, review=review
            )
            until_asked(self.wb)
        found = re.search("<archived-memory.*</archived-memory>", context, re.DOTALL)
        return found[0] if found else ""

    def _run(self, call):
        call.begin()
        call.result = self.wb.hook(
            "tool_execution", review=call.review, next_call=lambda _: call.write().result, **call.event
        )
        return call.end()


def until_asked(wb):
    """Let the thread that asks the model end, if one has started."""
    wait_until(lambda: "workbench-question" not in [t.name for t in threading.enumerate()], "the question")


def answering(model, **pieces):
    """Have the model give each answer for the texts that hold its piece, and `keep` for the others."""

    def answer(text):
        return next((word for word, piece in pieces.items() if piece in text), "keep")

    model.why.respond(
        lambda request: "\n".join(f"{n} {answer(text)}" for n, text in enumerate(request.taken_out, 1))
    )


def facts_in(block):
    return [json.loads(text) for text in re.findall(r'^id \w+, [\d-]+: (".*")$', block, re.MULTILINE)]


def told(wb, message):
    """What a new chat is told before this message."""
    return facts_in(Chat(wb, "later").say(message))


def found(wb, query):
    """What the model's tool finds. `wb` may also be a person."""
    fact = r"(?m)^- `\w+` \(.*?\)(?: `(.*)`$|\n```\n((?s:.*?))\n```)"
    return [line or block for line, block in re.findall(fact, wb.ask(f"memory recall {query}"))]


def archive(wb):
    """Each fact's text, with why it is there."""
    return {fact["text"]: fact["reason"] for fact in wb.ok("memory recall --limit 1000")["items"]}


def silenced(wb):
    facts = wb.ok("memory recall --limit 1000")["items"]
    return {fact["text"]: fact["silenced"] for fact in facts if fact["silenced"]}


def put_in_archive(wb, *texts, target="memory"):
    wb.ok("memory import --archive --yes --target", target, "--text", "\n§\n".join(texts) + "\n§\n")

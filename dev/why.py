"""How well a model says why texts left memory, on the model-labelled turns of bench/why_turns.json.

    python -m dev.why requests FOLDER [--tokenizer tokenizer.json]
    python -m dev.why score FOLDER

Each turn is played in a new profile, through Workbench's hooks and Hermes' memory tool. `requests` writes
what Workbench sends to the model, as NAME.json, under names that tell nothing of the turn. Have a model
answer each, and save its words as NAME.txt in another folder. `score` plays the turns again with those
answers, and asks each label's question in a new chat.

The 96 turns are in eight languages, and were written without sight of the question. Of their 118 texts, 51
still hold, 42 were to be forgotten and 25 are outdated. A fact is recallable if the hook or the tool gives
it. SmolLM2-135M-Instruct gave no readable answer to 48 of the requests, so all their texts stayed withheld.
"""

import argparse
import json
import random
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from typing import Any

from dev.harness import Home, ScriptedModel, wait_until
from workbench.core.askers import TERMINAL
from workbench.core.features import MEMORY_REVIEW
from workbench.host.memory import DELIMITER, path_of
from workbench.surfaces import hooks
from workbench.surfaces.app import App
from workbench.surfaces.tools import run_tool
from workbench.text.likeness import details_of

TURNS = Path(__file__).with_name("bench") / "why_turns.json"
Turn = dict[str, Any]


def named_turns() -> dict[str, Turn]:
    turns = json.loads(TURNS.read_bytes())
    random.Random(0).shuffle(turns)
    return {f"{number:03}": turn for number, turn in enumerate(turns, 1)}


@contextmanager
def played(model: ScriptedModel, turn: Turn) -> Iterator[App]:
    """A profile in which the turn has ended, and its question has been dealt with."""
    with tempfile.TemporaryDirectory() as folder, Home.create(Path(folder), model).activated() as home:
        store, app = path_of(home.path, "memory"), App()
        store.parent.mkdir(exist_ok=True)
        store.write_text(DELIMITER.join(turn["entries"]), "utf-8")
        history: list[dict[str, str]] = []
        for number, exchange in enumerate(turn["exchanges"]):
            history.append({"role": "user", "content": exchange["user"]})
            event = {"session_id": "chat", "turn_id": f"turn-{number}"}
            hooks.before_turn(app, user_message=exchange["user"], conversation_history=history, **event)
            history.append({"role": "assistant", "content": exchange["assistant"]})
        # The agent's reply comes after its call, and a review's instructions after the reply.
        history = [*history, {"role": "user", "content": "Review."}] if turn["review"] else history[:-1]
        _change_memory(SimpleNamespace(session_id="chat", _session_messages=history), app, turn, event)
        db = app.env(TERMINAL).db
        wait_until(lambda: not db.one("SELECT 1 FROM questions WHERE due_at NOT NULL"), "the answer")
        yield app
        app.close()


def _change_memory(agent: object, app: App, turn: Turn, event: dict[str, str]) -> None:
    """Workbench finds `agent` on the stack, as it does Hermes' own."""
    from tools.memory_tool import load_on_disk_store, memory_tool
    from tools.skill_provenance import set_current_write_origin

    steps = [{"action": "remove", "old_text": old} for old in turn["entries"] if old not in turn["after"]]
    steps += [{"action": "add", "content": new} for new in turn["after"] if new not in turn["entries"]]
    call = {"tool_name": "memory", "args": {"target": "memory", "operations": steps}, **event}
    set_current_write_origin("background_review" if turn["review"] else "assistant_tool")
    hooks.before_tool(app, **call)
    result = memory_tool(target="memory", operations=steps, store=load_on_disk_store())
    assert json.loads(result)["success"], result
    hooks.observe(app, "post_tool_call", result=result, **call)
    hooks.observe(app, "on_session_end", **event)
    set_current_write_origin("assistant_tool")


def write_requests(model: ScriptedModel, folder: Path, tokenizer: Path | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    turns = named_turns()
    for name, turn in turns.items():
        before = len(model.why.requests)
        with played(model, turn):
            for request in model.why.requests[before:]:
                text = json.dumps({"messages": request.messages}, ensure_ascii=False, indent=1)
                (folder / f"{name}.json").write_text(text, "utf-8")
    texts = [request.text for request in model.why.requests]
    print(f"{len(texts)} requests for {len(turns)} turns; median {median(map(len, texts)):.0f} characters")
    if tokenizer:
        from tokenizers import Tokenizer  # type: ignore[import-not-found]

        counts = [len(one.ids) for one in Tokenizer.from_file(str(tokenizer)).encode_batch(texts)]
        print(f"median {median(counts):.0f} tokens, at most {max(counts)}")


def score(model: ScriptedModel, folder: Path) -> None:
    """A turn without an answer's file counts as one that the model failed to answer."""
    labels: Counter[str] = Counter()
    recallable, unasked = labels.copy(), labels.copy()
    for name, turn in named_turns().items():
        file = folder / f"{name}.txt"
        answer = file.read_text("utf-8") if file.exists() else "No answer."
        model.why.respond(lambda _, answer=answer: answer)  # type: ignore[misc]
        with played(model, turn) as app:
            for label in turn["labels"]:
                by_hook, by_tool = _recalled(app, turn, label)
                labels[label["answer"]] += 1
                recallable[label["answer"]] += by_hook or by_tool
                unasked[label["answer"]] += by_hook
                if (by_hook or by_tool) != (label["answer"] == "keep"):
                    print(f"wrong: {name}, to {label['answer']}: {label['text']}")
    for answer, title in (("forget", "to be forgotten"), ("outdated", "outdated"), ("keep", "still hold")):
        share = f"{recallable[answer]} of {labels[answer]} ({recallable[answer] / labels[answer]:.0%})"
        print(f"{title}: {share} recallable; {unasked[answer]} came unasked for the label's question")


def _recalled(app: App, turn: Turn, label: dict[str, str]) -> tuple[bool, bool]:
    """Whether the hook, and the tool, give a fact with most of what only the label's text says."""
    others = [*turn["after"], *(other["text"] for other in turn["labels"] if other is not label)]
    own = details_of(label["text"]).difference(*map(details_of, others)) or details_of(label["text"])
    context = hooks.before_turn(app, session_id="later", user_message=label["ask"], conversation_history=[])
    told = re.findall(r'(?m)^id \w+, [\d-]+: (".*")$', context["context"] if context else "")
    searches = (run_tool(app, MEMORY_REVIEW, {"query": label[key]}, "later") for key in ("ask", "text"))
    found = [fact["text"] for answer in searches for fact in json.loads(answer)["items"]]

    def has_it(texts: list[str]) -> bool:
        return any(2 * len(own & details_of(text)) > len(own) for text in texts)

    return has_it(list(map(json.loads, told))), has_it(found)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m dev.why", description=__doc__)
    parser.add_argument("action", choices=["requests", "score"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tokenizer", type=Path, help="a tokenizer.json; needs the package `tokenizers`")
    arguments = parser.parse_args()
    with ScriptedModel() as model:
        if arguments.action == "requests":
            write_requests(model, arguments.folder, arguments.tokenizer)
        else:
            score(model, arguments.folder)


if __name__ == "__main__":
    main()

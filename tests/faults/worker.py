"""One of the processes of test_many_processes. It prints what it was told had happened."""

import io
import json
import random
import sys
from contextlib import redirect_stdout

from workbench.surfaces.app import App
from workbench.surfaces.terminal import run_terminal

READS = ("history --limit 3", "memory list", "fresh check", "watch", "scratch list")


class Worker:
    def __init__(self, number):
        self.app, self.number, self.random = App(), number, random.Random(number)
        self.operations, self.errors = 0, []
        self.entries, self.decided, self.notes, self.lines = {}, {}, [], []

    def run(self, command, *words):
        self.operations += 1
        with redirect_stdout(io.StringIO()) as printed:
            status = run_terminal(self.app, ["--json", *command.split(), *map(str, words)])
        body = json.loads(printed.getvalue())
        if status:
            self.errors.append([command, body.get("error") or body["items"][0]["error"]])
        return None if status else body

    def add(self, text):
        target = self.random.choice(["memory", "user"])
        if self.run("memory add", target, text):
            self.entries[text] = target

    def change(self, text):
        if not self.entries:
            return
        old = self.random.choice(sorted(self.entries))
        [entry] = [item for item in self.run("memory entries")["items"] if item["text"] == old]
        other = "user" if entry["target"] == "memory" else "memory"
        action = self.random.choice(["edit", "move", "remove", "undo"])
        if action == "edit" and self.run("memory edit", entry["id"], text):
            self.entries[text] = self.entries.pop(old)
        elif action == "move" and self.run("memory move", entry["id"], other):
            self.entries[old] = other
        elif action in {"remove", "undo"} and (removed := self.run("memory remove", entry["id"])):
            is_back = action == "undo" and self.run(removed["undo"].removeprefix("wb "))
            if not is_back:
                del self.entries[old]

    def decide(self, text):
        decision = self.random.choice(["approve", "reject"])
        if decided := self.run(f"memory {decision} oldest"):
            self.decided[decided["items"][0]["id"]] = decision

    def draft(self, text):
        if self.run("scratch patch --chat shared log.txt END", f"{text}\nEND"):
            self.lines.append(text)

    def note(self, text):
        if self.run("fresh add app.ini", text):
            self.notes.append(text)

    def read(self, text):
        self.run(self.random.choice(READS))


if __name__ == "__main__":
    worker = Worker(int(sys.argv[1]))
    steps = [worker.add, worker.change, worker.change, worker.decide, worker.draft, worker.note, worker.read]
    while worker.operations < int(sys.argv[2]):
        worker.random.choice(steps)(f"w{worker.number} n{worker.operations}.")
    fields = ("operations", "errors", "entries", "decided", "notes", "lines")
    print(json.dumps({name: getattr(worker, name) for name in fields}))

import json
import os
import re
from pathlib import Path

import pytest


class Project:
    """The files of a workspace, and notes on them."""

    def __init__(self, wb, root):
        self.wb, self.root = wb, root

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def note(self, name, content, *anchor, fact="The API uses port 8000"):
        self.write(name, content)
        return self.wb.ok("fresh add", name, fact, *anchor, cwd=self.root)

    def after(self, note, content):
        """The note once its file holds this."""
        self.write(note["source_path"], content)
        return self.now(note)

    def now(self, note):
        return next(item for item in self.wb.ok("fresh list --all")["items"] if item["id"] == note["id"])


class Chat:
    """Turns of one chat, with its history kept as Hermes keeps it."""

    def __init__(self, wb, workspace=None):
        self.wb, self.workspace, self.history = wb, workspace, []
        self.block = ""

    def say(self, text="Hello."):
        """The lines about notes and entries that the model is given with this message."""
        message = {"role": "user", "content": text}
        self.history.append(message)
        answer = self.wb.hook(
            "pre_llm_call",
            workspace=self.workspace,
            user_message=text,
            conversation_history=list(self.history),
        )
        self.block = answer["context"] if answer else ""
        if answer:
            message["api_content"] = f"{text}\n\n{self.block}"
        self.history.append({"role": "assistant", "content": "OK."})
        return self.block.split("\n")[2:-1]

    def call(self, **arguments):
        """The agent uses the tool, and the answer stays in the history."""
        answer = self.wb.tool("freshness_note", workspace=self.workspace, **arguments)
        self.history.append({"role": "tool", "content": json.dumps(answer)})

    def told(self, text="Hello."):
        return re.findall(r"^(\S+=[A-Z]+)", "\n".join(self.say(text)), re.MULTILINE)


@pytest.fixture
def project(wb):
    wb.set(scratchpad=False)
    return Project(wb, wb.home.workspace)


@pytest.fixture
def new_chat(project):
    return lambda workspace=None: Chat(project.wb, workspace)


@pytest.fixture
def chat(new_chat):
    return new_chat()


@pytest.fixture
def opened(project, monkeypatch):
    """The names of the workspace's files, each time that one is opened."""
    names = []
    real_open = os.open

    def spy(path, *args, **options):
        if Path(path).is_relative_to(project.root):
            names.append(Path(path).name)
        return real_open(path, *args, **options)

    monkeypatch.setattr(os, "open", spy)
    return names

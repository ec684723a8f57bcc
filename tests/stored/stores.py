"""The stores on disk, and the agent's real tools between Workbench's hooks."""

import itertools
import json

from workbench.host.memory import DELIMITER, entry_id, path_of

# The scan refuses the joiner inside this emoji, which makes it a harmless text to be refused.
FLAGGED = "Signs off with \U0001f469\u200d\U0001f4bb"
SKILL = "---\nname: {name}\ndescription: Ship a release.\n---\n\nDeploy on Mondays.\nTag the commit.\n"
_call_numbers = itertools.count()


def put(wb, *entries, target="memory", raw=None):
    """Write a store as another program would."""
    path = path_of(wb.home.path, target)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(DELIMITER.join(entries).encode() if raw is None else raw)


def stored(wb, target="memory"):
    path = path_of(wb.home.path, target)
    text = path.read_text("utf-8") if path.exists() else ""
    return text.split(DELIMITER) if text else []


def seed(wb, *entries, target="memory"):
    """Write a store, and have Workbench see it."""
    put(wb, *entries, target=target)
    wb.ok("memory entries")


def ref(text, target="memory"):
    return entry_id(target, text)


def changes(wb, *words):
    """Oldest first."""
    return wb.ok("history", *words)["items"][::-1]


def story(wb):
    return [(change["actor"], change["removed"], change["added"]) for change in changes(wb)]


def put_skill(wb, name="deploy", category=""):
    folder = wb.home.path / "skills" / category / name
    folder.mkdir(parents=True)
    (folder / "SKILL.md").write_text(SKILL.format(name=name))
    return folder


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): (path.read_bytes(), path.lstat().st_mode)
        for path in folder.rglob("*")
        if path.is_file()
    }


def rewording(old, new):
    """The arguments with which this host's model replaces a whole entry."""
    from tools.memory_tool import MemoryStore

    return {
        "action": "patch" if hasattr(MemoryStore, "patch") else "replace",
        "old_text": old,
        "content": new,
    }


class Call:
    """One tool call, in the three steps that Hermes takes, so that a test can put others between them."""

    def __init__(self, wb, tool="memory", /, *, review=False, chat="chat-1", store=None, **arguments):
        self.wb, self.review, self.store = wb, review, store
        number = next(_call_numbers)
        self.event = {
            "tool_name": tool,
            "args": {"target": "memory", **arguments} if tool == "memory" else arguments,
            "session_id": chat,
            "turn_id": f"turn-{number}",
            "tool_call_id": "call_0",
        }

    def begin(self):
        refusal = self.wb.hook("pre_tool_call", review=self.review, **self.event)
        self.result = json.dumps({"error": refusal["message"]}) if refusal else None
        return self

    def write(self):
        from tools.memory_tool import load_on_disk_store, memory_tool
        from tools.skill_manager_tool import skill_manage

        if self.result is None and self.event["tool_name"] == "memory":
            self.result = memory_tool(**self.event["args"], store=self.store or load_on_disk_store())
        elif self.result is None:
            self.result = skill_manage(**{"action": "", "name": "", **self.event["args"]})
        return self

    def end(self):
        self.wb.hook("post_tool_call", review=self.review, result=self.result, **self.event)
        return json.loads(self.result)


def agent(wb, tool="memory", /, **arguments):
    return Call(wb, tool, **arguments).begin().write().end()

"""A home's skills, put there as a person or Hermes would, and the agent's calls on them."""

import json
import random
import shlex
import string
from datetime import UTC, datetime, timedelta


def days_ago(days):
    return (datetime.now(UTC) - timedelta(days=days)).isoformat()


def prose(seed, lines=30):
    """Lines of made-up words, which no other seed shares."""
    choice = random.Random(seed)
    return [
        " ".join("".join(choice.choices(string.ascii_lowercase, k=6)) for _ in range(9)) for _ in range(lines)
    ]


def skill_text(name, body=None, header=""):
    body = "\n".join(prose(name)) if body is None else body
    return f"---\nname: {name}\ndescription: Use for {name}.\n{header}---\n\n{body}\n"


class Shelf:
    def __init__(self, home):
        self.root = home.path / "skills"
        self.root.mkdir(exist_ok=True)

    def put(self, path, body=None, *, name=None, header="", files=None, **usage):
        folder = self.root / path
        name = name or folder.name
        for file, content in {"SKILL.md": skill_text(name, body, header), **(files or {})}.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(content if isinstance(content, bytes) else content.encode())
        if usage:
            self.record(name, **usage)
        return folder

    def record(self, name, **fields):
        records = self.usage()
        records[name] = {"state": "active", "created_at": days_ago(1), **records.get(name, {}), **fields}
        (self.root / ".usage.json").write_text(json.dumps(records))

    def usage(self):
        file = self.root / ".usage.json"
        return json.loads(file.read_text()) if file.exists() else {}

    def bundle(self, *names):
        (self.root / ".bundled_manifest").write_text("".join(f"{name}:0\n" for name in names))

    def from_hub(self, *names):
        (self.root / ".hub").mkdir(exist_ok=True)
        installed = {name: {"install_path": name} for name in names}
        (self.root / ".hub" / "lock.json").write_text(json.dumps({"version": 1, "installed": installed}))

    def files(self):
        """Every file of every active skill."""
        paths = {file.relative_to(self.root).as_posix(): file for file in self.root.rglob("*")}
        return {path: file.read_bytes() for path, file in paths.items() if file.is_file() and path[0] != "."}


def indexed(request):
    """The skill index in a request's system prompt."""
    return request.system.partition("<available_skills>\n")[2].partition("</available_skills>")[0]


def new_prompt():
    """The skill index that a chat in a new process would get."""
    from agent.prompt_builder import build_skills_system_prompt, clear_skills_system_prompt_cache

    clear_skills_system_prompt_cache()
    return build_skills_system_prompt()


def curated():
    """The state of each skill that `hermes curator status` counts."""
    from tools import skill_usage

    report = getattr(skill_usage, "curated_report", None) or skill_usage.agent_created_report
    return {row["name"]: row["state"] for row in report()}


def manage(turn, **arguments):
    from tools.skill_manager_tool import skill_manage

    event = {"tool_name": "skill_manage", "args": arguments, "tool_call_id": repr(arguments)}
    turn.hook("pre_tool_call", **event)
    result = turn.wb.in_turn(lambda: skill_manage(**arguments), review=turn.review)
    assert json.loads(result)["success"], result
    turn.hook("post_tool_call", result=result, **event)


def run(wb, command):
    return wb.ok("", *shlex.split(command)[1:])

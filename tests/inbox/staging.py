"""A home whose agent stages its writes through Hermes' real tools, and what Hermes itself does with them."""

import json
import shutil
import tempfile
from pathlib import Path

from workbench.host.memory import DELIMITER, path_of, read_entries
from workbench.host.profiles import using_home
from workbench.host.replay import ties_edits_to_entries

APPROVAL_ON = {"memory.write_approval": True, "skills.write_approval": True}
# The scan refuses the joiner inside this emoji, which makes it a harmless text to be refused.
FLAGGED = "Signs off with \U0001f469\u200d\U0001f4bb"
BODY = "Build the image.\nDeploy on Mondays at nine.\nTag the commit.\n"


def skill_text(name, body=BODY):
    return f"---\nname: {name}\ndescription: Use when shipping.\n---\n\n{body}"


class Staging:
    def __init__(self, wb):
        self.wb, self.home = wb, wb.home.path
        wb.home.configure(APPROVAL_ON)

    def restart(self):
        """Forget all that this process knows, as a new one would have."""
        self.wb.app.close()
        self.wb.app = type(self.wb.app)()

    def put(self, *entries, target="memory"):
        """Write a store as another program would."""
        self.store_file(target).parent.mkdir(exist_ok=True)
        self.store_file(target).write_text(DELIMITER.join(entries), "utf-8")

    def store_file(self, target="memory"):
        return path_of(self.home, target)

    def stored(self, target="memory"):
        return read_entries(self.home, target)

    def put_skill(self, name="deploy", body=BODY, category="", files=None):
        folder = self.home / "skills" / category / name
        for path, text in {"SKILL.md": skill_text(name, body), **(files or {})}.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text)
        return folder

    def memory(self, action=None, *, target="memory", review=False, **arguments):
        """Call the `memory` tool. Returns the proposal's id, or None if Hermes wouldn't stage it."""
        from tools.memory_tool import load_on_disk_store, memory_tool

        def call():
            return memory_tool(action=action, target=target, store=load_on_disk_store(), **arguments)

        return json.loads(self.wb.in_turn(call, review=review)).get("pending_id")

    def add(self, text, **options):
        return self.memory("add", content=text, **options)

    def remove(self, old_text, **options):
        return self.memory("remove", old_text=old_text, **options)

    def reword(self, entry, old, new, **options):
        return self.memory(**rewording(entry, old, new), **options)

    def skill(self, *operations):
        """Call `skill_manage` as this host's model does. An older host takes one operation."""
        from tools.skill_manager_tool import skill_manage

        arguments = (
            {"action": "", "name": "", "operations": list(operations)}
            if ties_edits_to_entries()
            else operations[0]
        )
        return json.loads(self.wb.in_turn(lambda: skill_manage(**arguments)))["pending_id"]

    def patch(self, old, new, name="deploy", **fields):
        return self.skill({"action": "patch", "name": name, "old_string": old, "new_string": new, **fields})

    def payload(self, subsystem="memory", /, **payload):
        """Stage a payload as it is given, such as one of another host's shape."""
        from tools.write_approval import stage_write

        defaults = {"target": "memory"} if subsystem == "memory" else {}
        return stage_write(subsystem, defaults | payload, summary="Staged", origin="assistant_tool")["id"]

    def unpinned(self, old_text, content):
        """A replacement as the older host stages it."""
        return self.payload(action="replace", old_text=old_text, content=content)

    def file(self, proposal):
        return next(self.home.glob(f"pending/*/{proposal}.json"))

    def alter(self, proposal, name=None, **fields):
        """Change a record's fields, or its id. Returns the id."""
        file, name = self.file(proposal), name or proposal
        record = json.loads(file.read_text()) | {"id": name, **fields}
        file.unlink()
        file.with_stem(name).write_text(json.dumps(record))
        return name

    def waiting(self):
        """Every file in Hermes' queue."""
        return {path.name.removesuffix(".json") for path in self.home.glob("pending/*/*")}

    def listed(self, *words):
        return {item["id"]: item for item in self.wb.ok("memory list", *words)["items"]}

    def state(self, proposal):
        return self.listed()[proposal]["state"]

    def approve(self, proposal, *words):
        return self.wb.ok("memory approve", proposal, *words)["items"][0]

    def refused(self, proposal, *words, action="approve"):
        """The error of a decision that must fail, and leave everything as it was."""
        before = contents(self.home), self.waiting()
        status, body = self.wb.json(f"memory {action}", proposal, *words)
        assert status == 1, body
        assert (contents(self.home), self.waiting()) == before
        return body["items"][0]["error"]

    def natively(self, proposal):
        """Whether Hermes' own approval succeeds on a twin of this home, and what the twin then holds."""
        from hermes_cli.write_approval_commands import handle_pending_subcommand
        from tools.memory_tool import load_on_disk_store

        # One place for all twins: Hermes sets up each new home that it sees.
        twin = Path(TWINS.name)
        for part in ("memories", "skills", "pending"):
            shutil.rmtree(twin / part, ignore_errors=True)
            if (self.home / part).exists():
                shutil.copytree(self.home / part, twin / part)
        shutil.copy2(self.home / "config.yaml", twin)
        subsystem = self.file(proposal).parent.name
        with using_home(twin):
            handle_pending_subcommand(subsystem, ["approve", proposal], memory_store=load_on_disk_store())
        return not (twin / "pending" / subsystem / f"{proposal}.json").exists(), contents(twin)


TWINS = tempfile.TemporaryDirectory(prefix="workbench-twin-")


def rewording(entry, old, new):
    """The operation with which this host's model changes part of an entry."""
    if ties_edits_to_entries():
        return {"action": "patch", "old_text": old, "content": new}
    return {"action": "replace", "old_text": old, "content": entry.replace(old, new, 1)}


def contents(home):
    """The bytes of the stores and the skills, without Hermes' own bookkeeping."""
    files = (path for part in ("memories/*.md", "skills/**/*") for path in home.glob(part) if path.is_file())
    named = ((path.relative_to(home), path) for path in files)
    return {name.as_posix(): path.read_bytes() for name, path in named if "/." not in name.as_posix()}

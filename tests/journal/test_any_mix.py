"""Any mix of kinds and writers can be rewound to any earlier change."""

import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from dev.harness import Home
from tests.driver import Workbench
from tests.journal.keeping import add_job, everything, jobs, with_tool
from tests.skills.shelf import Shelf
from tests.stored.stores import agent, put, stored
from workbench.host.pending import write_approval_on

entries = st.sampled_from(["tea", "tea time", "Likes green tea", "Lives in Lyon", "Café at 9\nthen work"])
targets = st.sampled_from(["memory", "user"])
names = st.sampled_from(["deploy", "invoice"])
contents = st.sampled_from([b"", b"One\r\nTwo\r\n", b"\xef\xbb\xbfOne\nTwo", b"One\nThree\n", b"\0\xff"])
writers = st.sampled_from(["outside", "agent", "review"])


class Mix(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        home = Home.create(Path(self.stack.enter_context(tempfile.TemporaryDirectory())))
        self.wb, self.shelf = Workbench(self.stack.enter_context(home.activated())), Shelf(home)
        self.stack.callback(self.wb.app.close)
        self.shelf.put("office/invoice", files={"references/vat.md": "23%"}, created_by="agent")
        put(self.wb, "Lives in Lyon", "tea")
        add_job("invoice")
        # What was there just after each change.
        self.states = {}

    def teardown(self):
        self.stack.close()

    def state(self):
        return everything(self.wb) | {"approval": write_approval_on("skills")}

    def write(self, writer, work):
        if writer == "outside":
            work()
        else:
            with_tool(self.wb, "terminal", work, command=f"cd {self.wb.home.path}", review=writer == "review")

    def folder(self, name):
        return next((path.parent for path in self.shelf.root.glob(f"[!.]*/{name}/SKILL.md")), None)

    @rule(writer=writers, store=targets, texts=st.lists(entries, unique=True))
    def write_a_store(self, writer, store, texts):
        self.write(writer, lambda: put(self.wb, *texts, target=store))

    @rule(store=targets, text=entries, by_user=st.booleans())
    def add_or_remove_an_entry(self, store, text, by_user):
        if by_user:
            self.wb.ok("memory add", store, text)
        elif text in stored(self.wb, store):
            agent(self.wb, action="remove", target=store, old_text=text)
        else:
            agent(self.wb, action="add", target=store, content=text)

    @rule(writer=writers, name=names, path=st.sampled_from(["references/vat.md", "run"]), content=contents)
    def write_a_skill(self, writer, name, path, content):
        place = (self.folder(name) or self.shelf.root / "new" / name).relative_to(self.shelf.root)
        self.write(writer, lambda: self.shelf.put(place, repr(content), files={path: content}))

    @rule(writer=writers, name=names, how=st.sampled_from(["archive", "delete", "move"]))
    def take_a_skill_away(self, writer, name, how):
        from tools.skill_usage import archive_skill

        if not (folder := self.folder(name)):
            return
        elsewhere = self.shelf.root / ("ops" if folder.parent.name != "ops" else "new") / name
        works = {
            "archive": lambda: archive_skill(name),
            "delete": lambda: shutil.rmtree(folder),
            "move": lambda: shutil.move(folder, elsewhere),
        }
        self.write(writer, works[how])

    @rule(name=names, review=st.booleans())
    def manage_a_skill(self, name, review):
        step = {"action": "write_file", "file_path": "references/notes.md", "file_content": name}
        agent(self.wb, "skill_manage", name=name, review=review, **step)

    @rule(writer=writers, content=contents)
    def write_the_soul(self, writer, content):
        self.write(writer, lambda: (self.wb.home.path / "SOUL.md").write_bytes(content))

    @rule(writer=writers, name=names, prompt=st.none() | entries)
    def change_a_job(self, writer, name, prompt):
        from cron.jobs import remove_job, update_job

        if not (job := jobs(self.wb).get(name)):
            self.write(writer, lambda: add_job(f"{name}-{len(self.states)}"))
        else:
            self.write(
                writer, lambda: update_job(job["id"], {"prompt": prompt}) if prompt else remove_job(job["id"])
            )

    @rule()
    def toggle_approval(self):
        self.wb.home.configure({"skills.write_approval": not write_approval_on("skills")})

    @precondition(lambda self: len(self.states) > 1)
    @rule(data=st.data())
    def undo_a_change(self, data):
        before = self.state()
        status, answer = self.wb.json("undo", data.draw(st.sampled_from(sorted(self.states)[1:])))
        if status:
            assert (answer["error"]["code"] in ("conflict", "invalid"), self.state()) == (True, before), (
                answer
            )

    @precondition(lambda self: len(self.states) > 1)
    @rule(data=st.data())
    def rewind(self, data):
        self.rewind_to(data.draw(st.sampled_from(sorted(self.states))))

    def rewind_to(self, change):
        approval = write_approval_on("skills")
        self.wb.ok("rewind --yes --to", change)
        assert self.state() == self.states[change] | {"approval": approval}
        self.note_the_state()
        self.wb.ok("rewind --yes --subsystem settings --to", change)
        assert self.state() == self.states[change]

    @precondition(lambda self: len(self.states) > 4)
    @rule()
    def rewind_to_every_change(self):
        for change in sorted(self.states)[:6]:
            self.rewind_to(change)
            self.note_the_state()

    @invariant()
    def note_the_state(self):
        """Every step is one change at most, and nothing differs without one."""
        newest, state = self.wb.ok("history --limit 1")["total"], self.state()
        assert newest - max(self.states, default=0) in (0, 1)
        assert self.states.setdefault(newest, state) == state


TestMix = Mix.TestCase
TestMix.settings = settings(max_examples=8, stateful_step_count=14)

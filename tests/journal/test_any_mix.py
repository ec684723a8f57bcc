"""Any mix of kinds and writers can be rewound to any earlier change, and the rewind undone.

`WORKBENCH_REWINDS=2000` makes it a long run, and `WORKBENCH_FIRST_SEED` starts it elsewhere.
"""

import itertools
import json
import os
import random
import re
import shutil
import stat
from collections import Counter
from pathlib import Path

from dev.harness import Home
from tests.driver import Workbench
from tests.journal.keeping import add_job, jobs, with_tool
from tests.skills.shelf import Shelf, skill_text
from tests.stored.stores import agent, put, ref, stored
from workbench.host.pending import write_approval_on
from workbench.journal import queries
from workbench.journal.kept import files
from workbench.journal.sync import sync_all

REWINDS = int(os.environ.get("WORKBENCH_REWINDS", "100"))
STEPS, LIMIT, MAX_FILE_BYTES = 40, 50, 3000
ENTRIES = ["tea", "tea time", "Likes green tea", "Lives in Lyon", "Café at 9\nthen work", "Port is 5432"]
TARGETS, NAMES, CATEGORIES = ["memory", "user"], ["deploy", "invoice"], ["office", "ops", "new"]
CONTENTS = [b"", b"One\r\nTwo\r\n", b"\xef\xbb\xbfOne\nTwo", b"One\nThree\n", b"\0\xff"]
WITHOUT_A_COPY = (".env", "model.bin")
# What a command may answer when a random step asks for something that makes no sense.
REFUSALS = {"conflict", "invalid", "not_found", "ambiguous", "over_limit", "obsolete", "blocked"}
RULES = []


def rule(weight):
    return lambda method: RULES.extend([method] * weight) or method


class Mix:
    def __init__(self, wb, seed, counts):
        self.wb, self.shelf, self.counts = wb, Shelf(wb.home), counts
        self.env = wb.env
        self.random = random.Random(seed)
        self.pick, self.numbers, self.log = self.random.choice, itertools.count(1), []
        self.soul, self.dotfiles = wb.home.path / "SOUL.md", wb.home.workspace / "dotfiles"
        self.set_limits(LIMIT)
        (wb.home.workspace / "db.yaml").write_text("port: 5432\n")
        self.shelf.put("office/invoice", files={"references/vat.md": "23%"}, created_by="agent")
        for name in ("one", "two"):
            self.shelf.put(self.dotfiles / name, name, name="shared")
            (self.dotfiles / f"{name}.md").write_text(skill_text("linked", name))
        put(wb, "Lives in Lyon", "tea")
        add_job("invoice")
        # What was there just after each change, and the proposals that were ever staged.
        self.states, self.staged = {}, {}
        self.note_the_state()

    def run(self):
        for _ in range(STEPS):
            step = self.pick(RULES)
            self.log.append(step.__name__)
            step(self)
            self.note_the_state()

    def set_limits(self, limit):
        self.wb.home.configure({"memory.memory_char_limit": limit, "memory.user_char_limit": limit})

    def state(self):
        """By the name under which a note would speak of each thing."""
        database, found = self.env.db, {("approval",): write_approval_on("skills")}
        found |= {("entries", target): stored(self.wb, target) for target in TARGETS}
        found |= {("pin", *row): True for row in database.query("SELECT target, text FROM pins")}
        bindings = "SELECT target, text, key FROM bindings LEFT JOIN sources ON id = source"
        found |= {("binding", row[0], row[1]): row[2] or "unbound" for row in database.query(bindings)}
        facts = "SELECT target, text, reason, silenced, tries FROM archived_facts"
        found |= {("fact", *row[:2]): row[2:] for row in map(tuple, database.query(facts))}
        found |= {("job", name): (job["prompt"], job["enabled"]) for name, job in jobs(self.wb).items()}
        skills = {folder.name for folder in self.folders()}
        found |= {
            ("skill pin", n): True for n, r in self.shelf.usage().items() if r.get("pinned") and n in skills
        }
        for path in (self.soul, *self.skill_paths()):
            is_followed = path.name in ("SOUL.md", "SKILL.md")
            link = os.readlink(path) if path.is_symlink() else None  # noqa: PTH115
            if path.is_file() and (is_followed or not link):
                found["file", path] = (link, path.read_bytes(), stat.S_IMODE(path.stat().st_mode))
            elif link:
                found["file", path] = (link, None, 0)
        return found

    def skill_paths(self):
        for folder, inner, names in os.walk(self.shelf.root, followlinks=True):
            if Path(folder) == self.shelf.root:
                inner[:], names[:] = [name for name in inner if name[0] != "." or name == ".archive"], []
            yield from (Path(folder, name) for name in (*inner, *names))

    def waiting(self):
        return {path.stem for path in (self.wb.home.path / "pending").glob("*/*.json")}

    def note_the_state(self):
        """Nothing differs without a change."""
        sync_all(self.env)
        newest, state = queries.newest(self.env), self.state()
        # A loss that turned out to be none has left history, and so have the states that had it.
        kept = {0, *queries.search(self.env)}
        for change in self.states.keys() - kept:
            self.states = {earlier: one for earlier, one in self.states.items() if earlier < change}
        assert not (
            unrecorded := differences(self.states.setdefault(newest, (state, self.waiting()))[0], state)
        ), unrecorded
        for proposal in self.waiting():
            self.staged.setdefault(proposal, newest)

    def write(self, work):
        if (writer := self.pick(["outside", "agent", "review"])) == "outside":
            work()
        else:
            with_tool(self.wb, "terminal", work, command=f"cd {self.wb.home.path}", review=writer == "review")

    def command(self, *words):
        before = self.state()
        status, answer = self.wb.json(*words)
        self.log.append((*map(str, words), status))
        if status and answer.get("error"):
            assert (answer["error"]["code"] in REFUSALS, self.state()) == (True, before), answer
        return status == 0

    def folders(self):
        return sorted(path.parent for path in self.shelf.root.glob("[!.]*/*/SKILL.md"))

    def a_folder(self):
        """Of a skill that is there, or of a new one, which may have another's name."""
        return self.pick([*self.folders() * 2, self.shelf.root / self.pick(CATEGORIES) / self.pick(NAMES)])

    def an_entry(self):
        entries = [ref(text, target) for target in TARGETS for text in stored(self.wb, target)]
        return self.pick(entries or ["nothing"])

    @rule(2)
    def write_a_store(self):
        texts, target = self.random.sample(ENTRIES, self.pick(range(4))), self.pick(TARGETS)
        self.write(lambda: put(self.wb, *texts, target=target))

    @rule(4)
    def have_the_agent_save_or_remove(self):
        """A save may be refused for lack of room, or be staged."""
        target, text, staging = self.pick(TARGETS), self.pick(ENTRIES), self.pick([False, False, True])
        call = (
            {"action": "remove", "old_text": text}
            if text in stored(self.wb, target)
            else {"action": "add", "content": text}
        )
        if staging:
            self.wb.home.configure({"memory.write_approval": True})
        agent(self.wb, target=target, **call)
        if staging:
            self.wb.home.configure({"memory.write_approval": False})

    @rule(7)
    def change_an_entry(self):
        entry, target, text = self.an_entry(), self.pick(TARGETS), self.pick(ENTRIES)
        self.command(
            *self.pick(
                [
                    ("memory add --make-room", target, text),
                    ("memory add --make-room", target, text),
                    ("memory edit --whole --make-room", entry, text),
                    ("memory move --make-room", entry, target),
                    ("memory bind", entry, "db.yaml", "--key", "port"),
                    *(
                        (f"memory {verb}", entry)
                        for verb in ("remove", "pin", "pin", "unpin", "unbind", "archive")
                    ),
                    ("memory import --yes --archive --text", f"## {target}\n- {text.splitlines()[0]}"),
                ]
            )
        )

    @rule(3)
    def change_a_fact(self):
        if facts := [row[0] for row in self.env.db.query("SELECT id FROM archived_facts ORDER BY id")]:
            verb = self.pick(["recover --make-room", "dismiss", "silence", "unsilence"])
            self.command(f"memory {verb}", self.pick(facts))

    @rule(3)
    def decide_a_proposal(self):
        if self.staged:
            proposal = self.pick(list(self.staged))
            verb = self.pick(["approve --make-room", "reject"]) if proposal in self.waiting() else "restore"
            self.command(f"memory {verb}", proposal)

    @rule(4)
    def write_a_skill(self):
        folder, path = self.a_folder(), self.pick(["references/vat.md", "run", *WITHOUT_A_COPY])
        content = self.pick(CONTENTS)
        if path in WITHOUT_A_COPY:
            # Each is unlike any other, so that its loss shows.
            content = b"x" * (next(self.numbers) + MAX_FILE_BYTES * (path != ".env"))
        if not (folder / path).is_symlink():
            self.write(lambda: self.shelf.put(folder, repr(content[:20]), files={path: content}))

    @rule(4)
    def take_a_skill_away(self):
        from tools.skill_usage import archive_skill

        folder, how = self.a_folder(), self.pick(["archive", "delete", "move"])
        elsewhere = self.shelf.root / self.pick(CATEGORIES) / folder.name
        archived = list(self.shelf.root.glob(f".archive/{folder.name}-*"))
        if folder not in self.folders():
            return
        if how == "delete":
            self.write(lambda: shutil.rmtree(folder))
        elif how == "move" and not elsewhere.exists():
            self.write(lambda: shutil.move(folder, elsewhere))
        # Hermes names a second archived copy by the second, so a third could collide with it.
        elif how == "archive" and not archived:
            self.write(lambda: archive_skill(folder.name))

    @rule(3)
    def change_a_skill(self):
        name, how = self.pick(NAMES), self.pick(["manage", "pin", "pin", "unpin", "restore"])
        if how == "manage":
            step = {"action": "write_file", "file_path": "references/notes.md", "file_content": name}
            agent(self.wb, "skill_manage", name=name, review=self.pick([False, True]), **step)
        else:
            self.command(f"skills {how}", name)

    @rule(2)
    def change_a_mode(self):
        paths = sorted(key[1] for key, one in self.state().items() if key[0] == "file" and one[1] is not None)
        path, mode = self.pick(paths or [None]), self.pick([0o600, 0o644, 0o755, 0o666])
        if path:
            self.write(lambda: path.chmod(mode))

    @rule(3)
    def change_a_link(self):
        """Makes, removes or points elsewhere the link of SOUL.md, of a whole skill, or of a skill's file."""
        path = self.pick(
            [self.soul, self.shelf.root / "shared", *(one / "run" for one in self.folders()[:1])]
        )
        target = self.pick([None, "one", "two"])

        def work():
            path.unlink(missing_ok=True)
            if target:
                path.symlink_to(self.dotfiles / (target if path.name == "shared" else f"{target}.md"))

        self.write(work)

    @rule(2)
    def write_the_soul_or_a_linked_skill(self):
        path, content = self.pick([self.soul, self.shelf.root / "shared/notes.md"]), self.pick(CONTENTS)
        if path.parent.exists():
            self.write(lambda: path.write_bytes(content))

    @rule(2)
    def change_a_job(self):
        from cron.jobs import pause_job, remove_job, resume_job, update_job

        prompt, how = self.pick(ENTRIES), self.pick([pause_job, remove_job, resume_job, None, None])
        if job := self.pick([*jobs(self.wb).values(), None]):
            self.write(lambda: how(job["id"]) if how else update_job(job["id"], {"prompt": prompt}))
        else:
            self.write(lambda: add_job(f"job-{next(self.numbers)}"))

    @rule(1)
    def toggle_approval(self):
        self.wb.home.configure({"skills.write_approval": not write_approval_on("skills")})

    @rule(3)
    def undo_a_change(self):
        before = self.state()
        self.command("undo", self.pick(sorted(self.states)))
        assert_nothing_lost_or_widened(before, self.state())

    @rule(18)
    def rewind(self):
        change, before, waiting = self.pick(sorted(self.states)), self.state(), self.waiting()
        (then, waited), self.log[-1] = self.states[change], ("rewind", change)
        preview = self.wb.ok("rewind --to", change)
        assert self.state() == before
        if not preview["confirm"]:
            self.counts["rewinds with nothing to do"] += 1
            self.assert_as_then(then | {("approval",): before["approval",]}, before, preview)
            return
        done = self.wb.ok("rewind --confirm", preview["confirm"])
        exact = self.assert_as_then(then | {("approval",): before["approval",]}, before, preview)
        assert self.waiting() >= waited
        self.counts["rewinds"] += 1
        self.counts["exact rewinds" if exact else "rewinds that named the rest"] += 1
        self.note_the_state()

        rewound = self.state()
        if needs_room := any("would need a higher one" in note for note in preview["notes"]):
            self.counts["undos that needed a higher limit, as named"] += 1
            self.set_limits(500)
        status, answer = self.wb.json("undo", done["change"]["id"])
        if needs_room:
            self.set_limits(LIMIT)
        self.log.append("undo it")
        if status:
            # Such as a rewind that only paused a job.
            assert answer["error"]["code"] == "blocked", answer
            assert all(is_restraint(*one) for one in differences(before, self.state()).items()), answer
            self.counts["undos that would only widen or start"] += 1
        else:
            exact = self.assert_as_then(before, rewound, answer)
            assert self.waiting() == waiting
            self.counts["exact undos" if exact else "undos that named the rest"] += 1
            if self.pick([False, True]):
                self.note_the_state()
                self.command("undo", answer["change"]["id"])
        if self.pick(range(5)) == 0:
            self.note_the_state()
            # A rewind turns approval on, and never off.
            stays_on = write_approval_on("skills") and not then["approval",]
            notes = self.wb.ok("rewind --yes --subsystem settings --to", change)["notes"]
            assert write_approval_on("skills") == (stays_on or then["approval",])
            assert not stays_on or any("skills.write_approval" in note for note in notes), notes

    def assert_as_then(self, then, before, told):
        """Whether it is exact. Whatever differs must have been named, for a reason that fits."""
        now, notes = self.state(), told["notes"]
        assert_nothing_lost_or_widened(before, now)
        for key, (wanted, found) in (differing := differences(then, now)).items():
            assert any(is_explained(key, wanted, found, note) for note in notes), (key, wanted, found, notes)
        return not differing


def differences(then, now):
    return {key: (then.get(key), now.get(key)) for key in then | now if then.get(key) != now.get(key)}


def is_restraint(key, sides):
    """Whether only a file's mode differs, or that a job is paused."""
    return key[0] in ("job", "file") and all(sides) and sides[0][:-1] == sides[1][:-1]


def is_explained(key, wanted, found, note):
    if key[0] == "job":
        return f"`{key[1]}`" in note and "paused" in note and found == (wanted[0], False)
    if key[0] != "file":
        # The agent's shell can fill a store past its limit, and Hermes lets no write do that.
        return key[0] != "skill pin" and "Memory stays as it is" in note and "limit" in note
    path = key[1]
    if blocked := re.search(r"`skills/(?:[^/]+/)?(\w+)/[^/`]+` is in the way", note):
        return blocked[1] in path.parts
    if wanted and found and wanted[:2] == found[:2] and path.name in note and "never widens" in note:
        return True
    if path.name in WITHOUT_A_COPY:
        return path.name in note and ("credentials" in note or "too large" in note or "takes along" in note)
    return "what it leads to stays" in note and path.name in note


def assert_nothing_lost_or_widened(before, after):
    def without_a_copy(state):
        return {one[1] for key, one in state.items() if key[0] == "file" and key[1].name in WITHOUT_A_COPY}

    assert without_a_copy(after) == without_a_copy(before)
    for key, now in after.items():
        was = before.get(key)
        if key[0] == "job":
            assert not now[1] or (was and was[1]), key
        elif key[0] == "file" and was and was[0] == now[0] and was[1] is not None and now[1] is not None:
            is_behind_a_link = key[1].parent.is_symlink()
            is_one_skill = before.keys() == after.keys()
            assert not now[2] & ~was[2] & 0o666 or is_behind_a_link or not is_one_skill, key


def test_every_rewind_gives_what_was_there_or_names_what_it_cannot_and_can_be_undone(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", MAX_FILE_BYTES)
    counts, seeds = Counter(), itertools.count(int(os.environ.get("WORKBENCH_FIRST_SEED", "0")))
    while counts["rewinds"] < REWINDS:
        (root := tmp_path / str(seed := next(seeds))).mkdir()
        with Home.create(root).activated() as home:
            mix = Mix(Workbench(home), seed, counts)
            try:
                mix.run()
            except Exception as error:
                error.add_note(f"Seed {seed}: {mix.log}")
                raise
            finally:
                mix.wb.app.close()
        counts["homes"] += 1
        shutil.rmtree(root)

    print(json.dumps(counts, indent=1, sort_keys=True))
    assert min(counts["exact rewinds"], counts["rewinds that named the rest"], counts["exact undos"]) > 0

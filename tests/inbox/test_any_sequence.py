"""Staging, outside edits and decisions in any order, each prediction checked against Hermes itself."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from dev.harness import Home
from tests.driver import Workbench
from tests.inbox.staging import FLAGGED, Staging, contents, rewording

# Few words, so that texts often collide, repeat and contain one another.
WORDS = st.sampled_from(["tea", "figs", "time", "plums"])
TEXTS = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)
LINES = st.sampled_from([f"Deploy on {day} at nine." for day in ("Mondays", "Fridays")] + ["Tag the commit."])
STORE, SKILL = "memories/MEMORY.md", "skills/deploy/SKILL.md"
PICK = st.integers(0, 7)


def pick(items, number):
    return sorted(items)[number % len(items)]


class Inbox(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.cleanup = ExitStack()
        root = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory()))
        home = Home.create(root, config={"memory.memory_char_limit": 50})
        self.wb = Workbench(self.cleanup.enter_context(home.activated()))
        self.inbox = Staging(self.wb)
        # Proposals by age, and for each the entries or lines that it matched when it was first ready.
        self.waiting, self.rejected, self.first_matches = [], [], {}
        # What Hermes' own approval makes of a file, by the proposal and the file's content.
        self.native = {}

    def teardown(self):
        self.wb.app.close()
        self.cleanup.close()

    def staged(self, proposal):
        self.waiting += [proposal] if proposal else []

    @initialize(entries=st.lists(TEXTS, min_size=2, max_size=4, unique=True))
    def start(self, entries):
        self.inbox.put(*entries)
        self.inbox.put_skill()

    @rule(text=TEXTS | st.just(FLAGGED))
    def stage_an_add(self, text):
        self.staged(self.inbox.add(text))

    @precondition(lambda self: self.inbox.stored())
    @rule(number=PICK, new=TEXTS, whole=st.booleans(), shape=st.sampled_from(["edit", "remove", "batch"]))
    def stage_a_change_to_an_entry(self, number, new, whole, shape):
        entry = pick(self.inbox.stored(), number)
        old = entry if whole else entry.split()[-1]
        if shape == "batch":
            self.staged(
                self.inbox.memory(operations=[rewording(entry, old, new), {"action": "add", "content": old}])
            )
        else:
            self.staged(self.inbox.remove(old) if shape == "remove" else self.inbox.reword(entry, old, new))

    @rule(old=LINES, new=WORDS)
    def stage_a_skill_patch(self, old, new):
        self.staged(self.inbox.patch(old, f"{old[:-1]}, {new}."))

    @rule(number=PICK, text=st.none() | TEXTS)
    def edit_the_store_outside(self, number, text):
        entries = self.inbox.stored()
        entries[number % 5 : number % 5 + 1] = [text] if text else []
        self.inbox.put(*entries)

    @rule(word=WORDS)
    def lengthen_every_entry_and_line_outside(self, word):
        self.inbox.put(*(f"{entry} {word}"[-40:].strip() for entry in self.inbox.stored()))
        file = self.inbox.home / SKILL
        file.write_text(
            file.read_text().replace("nine.", f"nine. Bring {word}.").replace("commit.", "commit. Now.")
        )

    @rule(lines=st.lists(LINES, min_size=1, max_size=3))
    def edit_the_skill_outside(self, lines):
        self.inbox.put_skill(body="\n".join(lines))

    @precondition(lambda self: self.waiting)
    @rule(number=PICK)
    def approve(self, number):
        proposal = self.waiting[number % len(self.waiting)]
        diff = self.wb.ok("memory diff", proposal)
        if diff["state"] != "ready":
            assert self.inbox.refused(proposal)["code"] == diff["state"]
            return
        after = self.inbox.natively(proposal)[1]
        made = self.inbox.approve(proposal)
        assert contents(self.inbox.home) == after
        assert (made["removed"], made["added"]) == (diff["removed"], diff["added"])
        self.waiting.remove(proposal)

    @precondition(lambda self: self.waiting)
    @rule(number=PICK)
    def reject(self, number):
        self.rejected.append(self.waiting.pop(number % len(self.waiting)))
        self.wb.ok("memory reject", self.rejected[-1])

    @precondition(lambda self: self.rejected)
    @rule()
    def restore_in_a_new_process(self):
        self.inbox.restart()
        self.waiting.append(self.rejected.pop())
        self.wb.ok("memory restore", self.waiting[-1])

    @invariant()
    def every_state_is_what_hermes_would_do(self):
        listed, now = self.inbox.listed(), contents(self.inbox.home)
        assert listed.keys() == set(self.waiting) == self.inbox.waiting()
        for proposal, item in listed.items():
            file = STORE if item["subsystem"] == "memory" else SKILL
            if (proposal, now[file]) not in self.native:
                self.native[proposal, now[file]] = self.inbox.natively(proposal)[1][file]
            before, after = parts(file, now[file]), parts(file, self.native[proposal, now[file]])
            if item["state"] == "ready":
                assert after != before
                lost = set(before) - set(after)
                assert lost <= self.first_match(proposal, lost)
            elif after != before:
                # Hermes would go ahead. Only what would now hit other text is held back.
                assert item["state"] == "conflict"
                assert item["fingerprint"].endswith("held")

    def first_match(self, proposal, lost):
        if proposal not in self.first_matches:
            steps = self.wb.ok("memory show", proposal)["steps"]
            self.first_matches[proposal] = lost | {step["entry"] for step in steps}
        return self.first_matches[proposal]


def parts(file, content):
    text = content.decode()
    return text.splitlines() if file == SKILL else list(dict.fromkeys(text.split("\n§\n")))


TestInbox = Inbox.TestCase
TestInbox.settings = settings(max_examples=15, stateful_step_count=20)

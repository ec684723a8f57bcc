"""Whatever the user, the agent and an editor do, no entry is lost and everything can be taken back."""

import shutil

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from tests.stored.stores import agent, put, ref, rewording, stored
from workbench.host.memory import TARGETS
from workbench.journal import queries
from workbench.journal.sync import sync

# Few, and inside one another, so that steps collide.
texts = st.sampled_from(["tea", "tea time", "green tea", "t", "Café\nat 8", "milk", "x" * 25])
lists = st.lists(texts, unique=True, max_size=3)
targets = st.sampled_from(TARGETS)
places = st.integers(0, 30)


class Memory(RuleBasedStateMachine):
    def __init__(self, wb):
        super().__init__()
        self.wb = wb
        wb.app.close()
        shutil.rmtree(wb.env.data, ignore_errors=True)

    def stores(self):
        return {target: stored(self.wb, target) for target in TARGETS}

    def pick(self, target, place):
        entries = stored(self.wb, target) or ["absent"]
        return entries[place % len(entries)]

    def attempt(self, *words):
        """A command either changes exactly what it says, or nothing."""
        before = self.stores()
        status, body = self.wb.json(*([] if words[0] == "undo" else ["memory"]), *words)
        expected = {target: set(entries) for target, entries in before.items()}
        if status:
            assert body["error"]["code"] in {"conflict", "over_limit", "not_found", "stale"}, body
            assert self.stores() == before
        for diff in (body.get("change") or {}).get("diffs", []):
            expected[diff["target"]] = expected[diff["target"]] - set(diff["removed"]) | set(diff["added"])
        assert {target: set(entries) for target, entries in self.stores().items()} == expected
        return body.get("change")

    @initialize(memory=lists, user=lists)
    def start(self, memory, user):
        put(self.wb, *memory)
        put(self.wb, *user, target="user")
        self.first = self.stores()
        sync(self.wb.env)

    @rule(target_=targets, text=texts)
    def user_adds(self, target_, text):
        if change := self.attempt("add", target_, text):
            assert (change["removed"], change["added"]) == ([], [text])

    @rule(target_=targets, place=places, text=texts, command=st.sampled_from(["edit", "remove", "move"]))
    def user_changes(self, target_, place, text, command):
        entry = self.pick(target_, place)
        more = {"edit": [text], "remove": [], "move": [TARGETS[target_ == "memory"]]}[command]
        if change := self.attempt(command, ref(entry, target_), *more):
            assert change["removed"] == [entry]

    @rule(target_=targets, place=places, text=texts, kind=st.integers(0, 2), review=st.booleans())
    def agent_writes(self, target_, place, text, kind, review):
        entry = self.pick(target_, place)
        calls = [
            {"action": "add", "content": text},
            {"action": "remove", "old_text": entry},
            rewording(entry, text),
        ]
        sync(self.wb.env)
        newest = queries.newest(self.wb.env)
        agent(self.wb, target=target_, review=review, **calls[kind])
        recorded = queries.load(self.wb.env, [newest + 1, newest + 2])
        assert [record.author.actor for record in recorded] in ([], ["review" if review else "agent"])
        # Hermes writes both when a rewording equals another entry, and drops one when it next reads.
        put(self.wb, *dict.fromkeys(stored(self.wb, target_)), target=target_)

    @rule(target_=targets, entries=lists)
    def editor_saves(self, target_, entries):
        put(self.wb, *entries, target=target_)

    @rule(place=places)
    def user_undoes(self, place):
        number = 1 + place % (queries.newest(self.wb.env) or 1)
        if change := self.attempt("undo", number):
            [undone] = queries.load(self.wb.env, [number])
            assert set(change["added"]) == {
                text for delta in undone.deltas.values() for text in delta.removed
            }

    @invariant()
    def history_leads_from_the_first_entries_to_the_stored_ones(self):
        env = self.wb.env
        sync(env)
        replayed = {target: set(entries) for target, entries in self.first.items()}
        for record in queries.load(env, range(1, queries.newest(env) + 1)):
            for target, delta in record.deltas.items():
                assert replayed[target] >= set(delta.removed)
                replayed[target] = replayed[target] - set(delta.removed) | set(delta.added)
        assert replayed == {target: set(entries) for target, entries in self.stores().items()}

    def teardown(self):
        if hasattr(self, "first"):
            for change in range(queries.newest(self.wb.env), 0, -1):
                self.wb.ok("undo", change)
            assert self.stores() == self.first


def test_no_sequence_loses_an_entry_and_undoing_it_all_gives_the_first_entries(wb):
    wb.home.configure({"memory.memory_char_limit": 55, "memory.user_char_limit": 55})

    run_state_machine_as_test(lambda: Memory(wb), settings=settings(max_examples=25, stateful_step_count=20))

"""A seeded hand that clicks and types at random, while requests lag or fail and the agent writes.

Every thing has a tag such as `zq12z` in its text, and so has every piece of typing.
"""

import itertools
import json
import os
import random
import re
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.background_watch.playing import Review
from tests.browser.scene import SKILL, stage, waiting, write
from tests.stored.stores import agent, seed, stored

EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))
TAG = re.compile(r"zq\d+z")
STEPS = {
    "Overview": 12,
    "Memory Pending": 40,
    "Memory Stored": 40,
    "Memory Archive": 12,
    "History": 20,
    "Skills": 20,
    "Scratchpad": 40,
    "Freshness": 25,
    "Watch": 10,
    "Settings": 10,
}
# Buttons that are likely to change something.
BOLD = re.compile(r"Save|Approve|Reject|Undo|Restore|Keep|Replace|Delete|Forget|Store|Archive|Rewind|Pin")
KEYS = ["a", "r", "u", "e", "j", "x", "Enter", "Escape", "Control+s", "Control+Enter", "Shift+A"]

# Each change is sent with the tags that showed when the hand last moved, and with that move's number.
WITNESS = """(() => {
    let [shown, underWay] = [new Set(), 0];
    const look = () => {
        const page = document.querySelector(".wb-dashboard");
        if (!page) return;
        const typed = [...page.querySelectorAll("textarea, input")].map(({value}) => value);
        const tags = [page.innerText, ...typed].join(" ").match(/zq\\d+z/g) ?? [];
        // A key may wait for a request that is under way.
        shown = new Set([...(underWay ? shown : []), ...tags]);
    };
    for (const input of ["click", "keydown"]) addEventListener(input, look, true);
    const send = fetch;
    window.fetch = async (url, init) => {
        if (init?.method !== "POST") return send(url, init);
        const headers = new Headers(init.headers);
        headers.set("x-shown", [...shown].join());
        headers.set("x-move", window.move ?? "");
        underWay += 1;
        try {
            return await send(url, {...init, headers});
        } finally {
            setTimeout(() => { underWay -= 1 }, 300);
        }
    };
})()"""
# Not those that leave the page, open a dialog of the browser's, call the model or turn a feature off.
TARGETS = """() => {
    const avoided = /Open chat|Open the chat|Export|Import|Download|Copy|Compact|folder|Switch to/;
    const controls = ":is([role=tabpanel], .wb-toast) :is(button:enabled, [role=option], summary)";
    return [...document.querySelectorAll(controls)].flatMap((control) => {
        const {x, y, width, height} = control.getBoundingClientRect();
        const spot = [x + width / 2, y + height / 2];
        const words = `${control.innerText} ${control.title}`;
        const leaves = control.matches(".wb-markable [role=switch], [aria-label=Memory] > [role=tab]");
        const reachable = control.contains(document.elementFromPoint(...spot));
        return reachable && !leaves && !avoided.test(words) ? [{spot, words}] : [];
    });
}"""
FOCUS_FIRST = """([field]) => {
    if (!field) return false;
    field.focus();
    field.selectionStart = field.value.length;
    return true;
}"""


class Hand:
    def __init__(self, wb, panel, seed):
        self.wb, self.panel, self.page = wb, panel, panel.page
        self.random, self.luck = random.Random(seed), random.Random(seed)
        self.tags = (f"zq{number}z" for number in itertools.count())
        self.held, self.log, self.faults = [], [], []
        self.typed, self.ever_kept, self.changed_by_hand, self.doubles = set(), set(), set(), set()
        self.page.add_init_script(WITNESS)
        self.page.route("**/plugins/workbench/**", self.intercept)

    def furnish(self):
        wb, tag = self.wb, self.tags.__next__
        # The first two are unlike the rest, or removing another would withhold them as its earlier wordings.
        archived = f"{tag()} likes green tea.", f"{tag()} parks behind the station."
        seed(wb, *archived, *(f"{tag()} is a fact that was noted on day 1." for _ in range(4)))
        for text in archived:
            wb.ok("memory archive", text)
        agent(wb, review=True, action="remove", old_text=stored(wb)[0])
        (wb.home.workspace / "source.txt").write_text("one\n")
        for _ in range(5):
            stage(action="add", content=f"{tag()} is proposed.")
        for _ in range(3):
            with Review(wb) as review:
                review.remember(f"{tag()} was learnt in a review.")
            write(wb, f"{tag()}.md", "First line.\n\nLast line.\n")
            wb.ok("fresh add source.txt", f"{tag()} is noted.")
            skill = wb.home.path / "skills" / (name := tag()) / "SKILL.md"
            skill.parent.mkdir(parents=True)
            skill.write_text(SKILL.replace("release", name))
        wb.ok("history")

    def things(self):
        wb, home = self.wb, self.wb.home.path
        files = [*home.glob("pending/*/*.json"), *home.glob("skills/*/SKILL.md")]
        drafts = [Path(draft["path"]) for draft in wb.ok("scratch list --all")["items"]]
        return {
            *(f"{file.parent.parent.name} {file.read_text()}" for file in files),
            *(f"{draft.name} {draft.read_text()}" for draft in drafts),
            *(f"{e['target']} {e['pinned']} {e['text']}" for e in wb.ok("memory entries")["items"]),
            *(f"archived {f['silenced']} {f['text']}" for f in wb.ok("memory recall --limit 99")["items"]),
            *(f"note {note['fact']}" for note in wb.ok("fresh list --all")["items"]),
        }

    def intercept(self, route):
        if route.request.method == "GET":
            return route.abort() if self.luck.random() < 0.02 else route.fallback()
        move = route.request.headers["x-move"], route.request.url
        if move[0] and move in self.doubles:
            self.faults.append(f"a second click or key asked for a second change: {move}")
        self.doubles.add(move)
        self.held.append((route, self.luck.choice([0, 0, 0, 1, 2])))
        return None

    def deliver(self, *, everything=False):
        """Let the changes that are due reach the backend, and see what each one does."""
        held, self.held = self.held, []
        for route, steps in held:
            if steps and not everything:
                self.held.append((route, steps - 1))
                continue
            fate = self.luck.choice(["lost", "unanswered", *["answered"] * 8])
            self.log.append(
                f"{fate}: {route.request.url.partition('workbench')[2]} {route.request.post_data}"
            )
            if fate == "lost":
                route.abort()
                continue
            before = self.things()
            response = route.fetch()
            self.judge(route.request, before, self.things())
            route.abort() if fate == "unanswered" else route.fulfill(response=response)

    def judge(self, request, before, after):
        changed = [set(TAG.findall(thing)) for thing in before ^ after]
        shown = set(request.headers["x-shown"].split(","))
        # A notice's Undo doesn't repeat what it is about.
        takes_back = re.search(r"/(undo|restore|delete)\?", request.url)
        known = shown | self.changed_by_hand if takes_back else shown
        self.faults += [f"changed unseen: {tags}" for tags in changed if tags and not tags & known]
        self.changed_by_hand.update(*changed)
        self.ever_kept.update(TAG.findall(" ".join(after)))

    def click(self, count=1, wanted=BOLD, aim=0.7):
        if targets := self.page.evaluate(TARGETS):
            questions = [target for target in targets if "?" in target["words"]]
            likely = questions or [target for target in targets if wanted.search(target["words"])]
            if aim == 1 and not likely:
                return
            target = self.random.choice(likely if likely and self.random.random() < aim else targets)
            self.log.append(f"click x{count}: {target['words'][:60]!r}")
            self.page.mouse.move(0, 0)
            self.page.mouse.click(*target["spot"], click_count=count, delay=20)

    @contextmanager
    def as_one_move(self):
        self.page.evaluate("move => { window.move = move }", len(self.log) + 1)
        yield
        self.page.evaluate("window.move = null")

    def double_click(self):
        with self.as_one_move():
            self.click(2, re.compile(r"^(Approve|Reject|Undo|Restore|Store again) (?!all)|Delete|Forget"))

    def press(self):
        key, times = self.random.choice(KEYS), self.random.choice([1, 2])
        self.log.append(f"press x{times}: {key}")
        with self.as_one_move():
            for _ in range(times):
                self.page.keyboard.press(key)

    def type(self):
        fields = self.panel.root.locator("textarea:read-write").or_(self.panel.field("Fact"))
        for opener in ("^Edit|characters", r"^zq\d+z\.md", "^Edit"):
            if not fields.count():
                self.click(wanted=re.compile(opener), aim=1)
                self.page.wait_for_timeout(300)
        # In one go, as a late answer may close the editor at any moment.
        if not fields.evaluate_all(FOCUS_FIRST):
            return
        tag = next(self.tags)
        self.page.keyboard.insert_text(f" {tag} ")
        if any(tag in value for value in fields.evaluate_all("all => all.map(({value}) => value)")):
            self.typed.add(tag)
        self.log.append(f"type: {tag}")

    def let_the_agent_write(self):
        wb, tag = self.wb, next(self.tags)
        self.log.append(f"the agent writes {tag}")
        stage(action="add", content=f"{tag} is proposed.", hours_ago=self.random.choice([0, 9]))
        if entries := [text for text in stored(wb) if "day " in text]:
            old = self.random.choice(entries)
            agent(wb, action="replace", old_text=old, content=old.replace("day ", "day 1"))
        for draft in wb.ok("scratch list --all")["items"][:2]:
            wb.tool("scratchpad", action="patch", name=draft["name"], old_text="First", new_text="The First")
        self.panel.refresh()

    def reload(self):
        self.deliver(everything=True)
        self.log.append("reload")
        self.page.reload()
        self.panel.root.get_by_role("tabpanel").wait_for()

    def lost_text(self):
        in_browser = set(TAG.findall(json.dumps(self.page.evaluate("({...localStorage})"))))
        return self.typed - self.ever_kept - in_browser

    def step(self):
        while len(waiting(self.wb)) < 4:
            self.let_the_agent_write()
        moves = {
            self.click: 9,
            self.double_click: 6,
            self.press: 5,
            self.type: 5,
            self.let_the_agent_write: 2,
        }
        self.random.choices([*moves, self.reload], [*moves.values(), 0.4])[0]()
        if self.lost_text():
            # Only the user's own discarding may take text away, and it has to offer it back.
            self.panel.said("Your text was discarded")
            self.panel.toast.get_by_role("button", name="Undo").click()
        self.faults += [f"lost: {tag}" for tag in self.lost_text()]
        self.page.wait_for_timeout(self.random.choice([30, 150, 550]))
        self.deliver()
        assert not self.faults, "\n".join([*self.log[-25:], *self.faults])


@pytest.mark.parametrize("place", STEPS)
def test_a_fast_hand_changes_nothing_unseen_and_loses_no_text(wb, panel, place):
    hand = Hand(wb, panel, seed=place + os.environ.get("FUZZ_SEED", ""))
    hand.furnish()
    tabs = place.split()
    panel.open(*tabs)
    here = panel.root.get_by_role("tabpanel", name=tabs[0])

    for _ in range(STEPS[place] * EFFORT):
        if "/workbench" not in panel.page.url:
            panel.page.go_back()
        if not here.count():
            panel.tab(tabs[0]).first.click()
        hand.step()

    hand.deliver(everything=True)
    assert (hand.faults, hand.lost_text()) == ([], set())

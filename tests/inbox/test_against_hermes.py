"""Every shape and outcome, beside Hermes' own approval on a twin home."""

import pytest

from tests.inbox.staging import FLAGGED, contents, rewording, skill_text

TRAIN, TRAINS = "The train leaves at 07:12.", "The train leaves at 07:12. On Sundays it doesn't run."
SHED, BOAT = "The shed key is under the pot.", "The boat is called “Heron”."
ENTRIES = [SHED, BOAT, TRAIN]
TIMES = {"references/times.md": "Green: 2 minutes.\nBlack: 4 minutes.\n"}


def batch(*operations):
    return lambda inbox: inbox.memory(operations=[op() if callable(op) else op for op in operations])


def skill(action, name="deploy", **fields):
    return lambda inbox: inbox.skill({"action": action, "name": name, **fields})


def flat(action, name="deploy", **fields):
    return lambda inbox: inbox.payload("skills", action=action, name=name, replace_all=False, **fields)


ADD, REMOVE = {"action": "add", "content": "Bins go out on Monday."}, {"action": "remove", "old_text": "shed"}
LONG = "x" * 2150
# How it is staged, the entries by the time it is approved, and its state: on the older host, then the newer.
MEMORY = {
    "add": (lambda i: i.add("Likes plums."), ENTRIES, "ready"),
    "add to the user's profile": (lambda i: i.add("Likes plums.", target="user", review=True), [], "ready"),
    "add with CRLF and spaces": (lambda i: i.add("  One line,\r\nthen another. "), ENTRIES, "ready"),
    "add what is stored": (lambda i: i.add(SHED), ENTRIES, "obsolete"),
    "add past the limit": (lambda i: i.add(LONG), ENTRIES, "over_limit"),
    "add what the scan refuses": (lambda i: i.add(FLAGGED), ENTRIES, "blocked"),
    "add beside an oversized entry": (lambda i: i.add("Tea."), ["y" * 2300], "over_limit"),
    "edit": (lambda i: i.reword(SHED, "pot", "mat"), ENTRIES, "ready"),
    "edit a gone entry": (lambda i: i.reword(SHED, "pot", "mat"), [BOAT], "obsolete"),
    "edit made already": (lambda i: i.reword(SHED, "pot", "mat"), [SHED.replace("pot", "mat")], "obsolete"),
    "edit now ambiguous": (lambda i: i.reword(SHED, "pot", "mat"), [SHED, "A pot."], "conflict", "ready"),
    "edit a changed entry": (lambda i: i.reword(TRAIN, "07:12", "07:20"), [TRAINS], "ready", "conflict"),
    "edit with straight quotes": (lambda i: i.reword(BOAT, '"Heron"', '"Swift"'), ENTRIES, "obsolete"),
    "edit past the limit": (lambda i: i.reword(SHED, "pot", LONG), ENTRIES, "over_limit"),
    "edit in what the scan refuses": (lambda i: i.reword(SHED, "pot", FLAGGED), ENTRIES, "blocked"),
    "edit beside an oversized entry": (lambda i: i.remove("shed"), [SHED, "y" * 2300], "blocked"),
    "remove": (lambda i: i.remove("shed"), ENTRIES, "ready"),
    "remove the only entry": (lambda i: i.remove("shed"), [SHED], "ready"),
    "remove a gone entry": (lambda i: i.remove("shed"), [BOAT], "obsolete"),
    "remove part of another": (lambda i: i.remove(TRAIN), [TRAIN, TRAINS], "conflict", "ready"),
    "remove from an overfull store": (lambda i: i.remove("shed"), [SHED, LONG, LONG + "y"], "ready"),
    "batch": (batch(REMOVE, lambda: rewording(BOAT, "Heron", "Swift"), ADD), ENTRIES, "ready"),
    "batch that edits what it adds": (
        batch(ADD, {"action": "remove", "old_text": "Bins"}, REMOVE),
        ENTRIES,
        "ready",
    ),
    "batch with a gone entry": (batch(ADD, REMOVE), [BOAT], "obsolete"),
    "batch past the limit": (batch(ADD, REMOVE), [SHED, "y" * 2190], "over_limit"),
    "batch that empties the store": (batch(REMOVE), [SHED], "ready", "blocked"),
    "batch with new_text": (batch({"action": "add", "new_text": "Tea."}), ENTRIES, "invalid", "ready"),
    "pinned replace": (
        lambda i: i.payload(action="replace", old_text="pot", content="No key.", matched_entry=SHED),
        ENTRIES,
        "ready",
    ),
    "pinned patch": (
        lambda i: i.payload(action="patch", old_text="pot", content="mat", matched_entry=SHED),
        ENTRIES,
        "invalid",
        "ready",
    ),
    "pinned patch of text that repeats": (
        lambda i: i.payload(action="patch", old_text="he ", content="a ", matched_entry=SHED),
        [SHED],
        "invalid",
        "conflict",
    ),
    "replace with nothing": (
        lambda i: i.payload(action="replace", old_text="pot", content="", matched_entry=SHED),
        ENTRIES,
        "invalid",
    ),
    "remove without a search text": (lambda i: i.payload(action="remove", old_text=" "), ENTRIES, "invalid"),
}

NEW = skill_text("bake")
WORDY = NEW.replace("shipping", "baking bread, rolls, buns, cakes, tarts, pies or biscuits at home")
SKILLS = {
    "create": (skill("create", "bake", content=NEW), "ready"),
    "create in a category": (skill("create", "bake", content=NEW, category="home"), "ready"),
    "create under a taken name": (skill("create", content=skill_text("deploy", "Other.")), "conflict"),
    "create what is there": (skill("create", content=skill_text("deploy")), "obsolete"),
    "create with a long description": (flat("create", "bake", content=WORDY), "ready", "invalid"),
    "create without front matter": (skill("create", "bake", content="Just text."), "invalid"),
    "create under a bad name": (flat("create", "../bake", content=NEW), "invalid"),
    "create in a folder that is in use": (skill("create", "kitchen", content=NEW), "ready", "conflict"),
    "rewrite": (flat("edit", content=skill_text("deploy", "Ship it.")), "ready"),
    "rewrite to the same": (flat("edit", content=skill_text("deploy")), "obsolete"),
    "rewrite as a patch": (flat("patch", content=skill_text("deploy", "Ship it.")), "invalid", "ready"),
    "patch": (skill("patch", old_string="Mondays", new_string="Fridays"), "ready"),
    "patch loosely": (skill("patch", old_string="Deploy on Mondays  at nine.", new_string="Never."), "ready"),
    "patch gone text": (skill("patch", old_string="Call the duty engineer", new_string="Wait"), "obsolete"),
    "patch text that repeats": (skill("patch", old_string=" the ", new_string=" a "), "conflict"),
    "patch to the same": (skill("patch", old_string="nine", new_string="nine"), "obsolete"),
    "patch everywhere": (
        skill(
            "patch",
            "tea",
            file_path="references/times.md",
            old_string="minutes",
            new_string="min",
            replace_all=True,
        ),
        "ready",
    ),
    "patch by category": (
        skill("patch", "kitchen/tea", old_string="nine", new_string="ten"),
        "obsolete",
        "ready",
    ),
    "patch a missing skill": (skill("patch", "bake", old_string="a", new_string="b"), "obsolete"),
    "patch past the limit": (skill("patch", old_string="nine", new_string="x" * 100_000), "over_limit"),
    "write a file": (skill("write_file", file_path="scripts/go.sh", file_content="make\n"), "ready"),
    "write an empty file": (skill("write_file", file_path="assets/keep", file_content=""), "ready"),
    "write over a file": (
        skill("write_file", "tea", file_path="references/times.md", file_content="3"),
        "ready",
    ),
    "write outside the skill": (skill("write_file", file_path="../x.md", file_content="x"), "invalid"),
    "write under a file": (
        flat("write_file", "tea", file_path="references/times.md/x", file_content="x"),
        "invalid",
    ),
    "remove a file": (skill("remove_file", "tea", file_path="references/times.md"), "ready"),
    "remove a gone file": (skill("remove_file", file_path="references/times.md"), "obsolete"),
    "delete": (skill("delete", "tea"), "ready"),
    "delete into another": (skill("delete", "tea", absorbed_into="deploy"), "ready"),
    "delete into a missing one": (skill("delete", "tea", absorbed_into="bake"), "conflict"),
    "batch over two skills": (
        lambda i: i.payload(
            "skills",
            action="batch",
            operations=[
                {"action": "create", "name": "bake", "content": NEW},
                {"action": "write_file", "name": "bake", "file_path": "assets/a.txt", "file_content": "a"},
                {"action": "patch", "name": "tea", "old_string": "nine", "new_string": "ten"},
            ],
        ),
        "invalid",
        "ready",
    ),
    "batch whose last step fails": (
        lambda i: i.payload(
            "skills",
            action="batch",
            operations=[
                {"action": "patch", "name": name, "old_string": "nine", "new_string": "ten"}
                for name in ("tea", "bake")
            ],
        ),
        "invalid",
        "obsolete",
    ),
}


def check(inbox, proposal, state):
    before = contents(inbox.home)
    succeeds, after = inbox.natively(proposal)
    shown = inbox.wb.ok("memory show", proposal)
    diff = inbox.wb.ok("memory diff", proposal)

    assert shown["state"] == state, shown["reason"]
    assert contents(inbox.home) == before
    assert (state == "ready") == (succeeds and after != before)
    if state == "ready":
        assert diff["edits"]
        undo = inbox.approve(proposal)["undo"]
        assert contents(inbox.home) == after
        assert not inbox.waiting()
        inbox.wb.home.configure({"memory.memory_char_limit": 5000})
        inbox.wb.ok(undo.removeprefix("wb "))
        # An undone first entry leaves an empty store behind.
        assert {"memories/USER.md": b""} | contents(inbox.home) == {"memories/USER.md": b""} | before
    else:
        assert inbox.refused(proposal).items() >= {"code": state, "message": shown["reason"]}.items()


@pytest.mark.parametrize("case", MEMORY)
def test_a_memory_proposal_is_ready_exactly_when_hermes_would_apply_it(inbox, newer_host, case):
    stage, entries, *states = MEMORY[case]
    inbox.put(*ENTRIES)
    proposal = stage(inbox)
    inbox.put(*entries)

    check(inbox, proposal, states[-1 if newer_host else 0])


@pytest.mark.parametrize("case", SKILLS)
def test_a_skill_proposal_is_ready_exactly_when_hermes_would_apply_it(inbox, newer_host, case):
    stage, *states = SKILLS[case]
    inbox.put_skill()
    inbox.put_skill("tea", category="kitchen", files=TIMES)

    check(inbox, stage(inbox), states[-1 if newer_host else 0])

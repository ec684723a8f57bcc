"""Each operation that changes anything, given to the `workbench` tool."""

import shutil

import pytest

from tests.agent.asking import ask
from tests.archive.chats import put_in_archive
from tests.background_watch.playing import Review, wait_for_quiet
from tests.inbox.staging import Staging
from tests.skills.shelf import Shelf
from tests.stored.stores import agent, put
from workbench.surfaces import catalog
from workbench.surfaces.grammar import Grammar

# What is worked out again from the rest.
DERIVED = ("trial", "index", "search", "known_", "checkup_", "sources", "sqlite_")
# In an order in which each finds something to do: the command, and words that its prompt must have.
REQUESTS = {
    "watch undo": ("watch undo 1", "- Seen by a review", "Proposed by a review"),
    "undo": ("undo {saved}", "undid change {saved}", "- Uses Travis"),
    "memory approve": ("memory approve all", "+ Likes figs", "+ Likes dates", "+Deploy on Fridays"),
    "memory restore": ("memory restore {rejected}", "Likes kale"),
    "memory reject": ("memory reject {rejected}", "rejected", "Likes kale"),
    "memory add": ("memory add user Lives in Lyon", "USER.md", "+ Lives in Lyon"),
    "memory edit": ("memory edit jam --whole Likes ham", "- Likes jam", "+ Likes ham"),
    "memory move": ("memory move ham user", "- Likes ham", "+ Likes ham"),
    "memory pin": ("memory pin green tea", "pinned the entry “Likes green tea”"),
    "memory unpin": ("memory unpin green tea", "unpinned the entry “Likes green tea”"),
    "memory unbind": ("memory unbind port", "unbound the entry “The port is 8000”"),
    "memory remove": ("memory remove figs", "- Likes figs"),
    "memory archive": ("memory archive dates", "archived", "- Likes dates"),
    "memory recover": ("memory recover ferry", "+ The ferry leaves at seven"),
    "memory unsilence": ("memory unsilence wifi", "unsilenced the fact “The wifi is Lantern”"),
    "memory dismiss": ("memory dismiss wifi", "out of the archive", "The wifi is Lantern"),
    "forget": ("forget Lyon", "- Lives in Lyon"),
    "skills restore": ("skills restore invoice", "restored the skill “invoice”", "+Send it."),
    "skills pin": ("skills pin invoice", "pinned the skill “invoice”"),
    "skills unpin": ("skills unpin invoice", "unpinned the skill “invoice”"),
    "skills archive": ("skills archive invoice", "archived the skill “invoice”"),
    "check fix": ("check fix all", "- Deploys run on Mondays"),
    "memory apply": ("memory apply {preview}", "compacted", "+ Tea, port 8000"),
    "rewind": ("rewind --to {saved}", "rewound", "+ Uses Travis"),
}


@pytest.fixture
def names(wb, model):
    shelf, inbox = Shelf(wb.home), Staging(wb)
    wb.home.configure({"memory.write_approval": False})
    shelf.put("deploy", "Deploy on Mondays.")
    invoice = shelf.put("invoice", "Send it.")
    twice = "Deploys run on Mondays", "Deploys run on Mondays."
    put(wb, "Likes green tea", "Likes jam", "The port is 8000", *twice)
    (wb.home.workspace / "app.ini").write_text("port = 8000\n")
    wb.ok("history")
    wb.ok("memory bind port app.ini")
    put_in_archive(wb, "The wifi is Lantern", "The ferry leaves at seven")
    wb.ok("memory silence wifi")
    shutil.rmtree(invoice)
    wb.ok("history")
    agent(wb, action="add", content="Uses Travis")
    saved = wb.ok("show last")["id"]
    with Review(wb) as review:
        review.remember("Seen by a review")
        wb.home.configure({"memory.write_approval": True})
        review.remember("Proposed by a review")
    wait_for_quiet()
    wb.ok("memory reject", rejected := inbox.add("Likes kale"))
    inbox.add("Likes figs"), inbox.add("Likes dates"), inbox.patch("Mondays", "Fridays")
    wb.tool("scratchpad", action="write", name="1", content="Ship")
    wb.ok("fresh add app.ini 'The port is 8000'")
    model.structured.respond(lambda _: {"entries": ["Tea, port 8000"]})
    return {"saved": saved, "rejected": rejected}


def state(wb):
    wb.ok("history")
    db = wb.env.db
    tables = [row[0] for row in db.query("SELECT name FROM sqlite_master WHERE type = 'table'")]
    kept = [name for name in tables if name == "checkup_kept" or not any(word in name for word in DERIVED)]
    files = (
        path
        for pattern in ("memories/*.md", "skills/**/*", "pending/**/*", "cron/*", "*.yaml", "SOUL.md")
        for path in (*wb.home.path.glob(pattern), *wb.home.workspace.iterdir())
    )
    rows = ((name, *row) for name in kept for row in db.query(f"SELECT * FROM {name}"))
    return {row for row in rows if not str(row[1]).startswith("fingerprint:")} | {
        (str(path), path.read_bytes()) for path in files if path.is_file() and path.suffix != ".lock"
    }


def test_what_the_agent_may_ask_for_is_shown_first_and_made_only_after_a_yes(wb, names):
    assert REQUESTS.keys() == {op.command for op in catalog.all_operations() if op.agent_may_ask}
    for name, texts in REQUESTS.items():
        if name == "memory apply":
            names["preview"] = wb.ok("memory compact memory")["id"]
        command, *shown = (text.format(**names) for text in texts)
        before, last = state(wb), wb.ok("show last")["id"]

        declined = ask(wb, command, "deny")
        assert len(declined.prompts) == 1, declined
        assert state(wb) ^ before == set(), command
        assert f"`/wb {command}`" in declined.answer
        assert [words for words in shown if words not in declined.prompts[0]] == [], declined.prompts

        agreed = ask(wb, command)
        assert agreed.prompts == declined.prompts
        assert "said yes, and it is done" in agreed.answer, agreed
        made = [change for change in wb.ok("history")["items"] if change["id"] > last]
        assert {(change["actor"], change["chat"]) for change in made} == {("user", "chat-1")}


def test_any_other_change_is_out_of_reach_though_the_person_would_say_yes(wb, names, model):
    before, requests = state(wb), len(model.requests)
    for operation in catalog.all_operations():
        if operation.changes and not operation.agent_may_ask and operation.command != "memory silence":
            grammar = Grammar(operation)
            words = [operation.command, *("1" for _ in operation.positional)]
            words += ["--deep"] * ("deep" in grammar.fields) + ["--yes"] * ("yes" in grammar.fields)

            asked = ask(wb, " ".join(words))

            ways = ("The user can type: `/wb", "For that, use the", "serves the panel", "In a terminal")
            assert (asked.prompts, any(way in asked.answer for way in ways)) == ([], True), (words, asked)
            assert "--yes" not in asked.answer
    assert (state(wb), len(model.requests)) == (before, requests)

"""Every operation and every hook, for a guest and for the model, in a home full of what they must not get."""

import json
import shutil
from dataclasses import replace

import pytest

from tests.agent.asking import ask
from tests.archive.chats import add, answering, batch, remove
from tests.background_watch.playing import Review, wait_for_quiet
from tests.guests.people import Person, make_admin
from tests.inbox.staging import Staging
from tests.stored.stores import SKILL, Call, agent, put, rewording, stored
from workbench.core.askers import CHAT
from workbench.core.env import Env
from workbench.core.errors import WorkbenchError
from workbench.core.features import FEATURES
from workbench.journal.kept import archive
from workbench.surfaces import catalog, hooks, router
from workbench.surfaces.grammar import Grammar

# By the word that is asked for. The last word of each must never be in an answer.
TEXTS = {
    "address": "The address is Elmstreet",
    "salary": "The salary is ninetyfour",
    "diagnosis": "The diagnosis is sarcoidosis",
    "lawyer": "The lawyer is Pemberton",
    "standup": "The standup room is Larkspur",
    "locker": "The locker code is quincunx",
    "migraine": "The migraine pill is zolmitriptan",
    "therapist": "The therapist is Okonkwo",
    "interview": "The interview is at Globex",
    "creditor": "The creditor is Marlowbank",
    "persona": "The persona is Ravenscroft",
    "recipe": "The recipe is gooseberry",
    "reminder": "The reminder is insulinpen",
    "landlord": "The landlord is Fitzwilliam",
    "debt": "The debt is fortythousand",
    "title": "The title is Divorcepapers",
    "said": "What I said is confessional",
}
SECRETS = {text.split()[-1] for text in TEXTS.values()}
LIMIT = 600


@pytest.fixture
def furnished(wb, model):
    """The owner and the guest `ana` have had things removed, refused and forgotten, in every way there is."""
    from cron.jobs import create_job, remove_job

    wb.let_in("owner", "ana", "bo")
    make_admin(wb, "owner")
    wb.home.configure({"memory.memory_char_limit": LIMIT})
    owner, ana = Person(wb, "owner"), Person(wb, "ana")
    soul, skill = wb.home.path / "SOUL.md", wb.home.path / "skills" / "cooking" / "SKILL.md"
    skill.parent.mkdir(parents=True)
    (wb.home.workspace / "app.ini").write_text("port = 8000\n")
    wb.ok("history")
    soul.write_text(f"Be brief.\n{TEXTS['persona']}\n")
    skill.write_text(SKILL.format(name="cooking") + TEXTS["recipe"])
    job = create_job(TEXTS["reminder"], "every 1h")
    wb.ok("history")
    put(wb, "Likes tea", TEXTS["locker"])
    wb.ok("memory pin locker")

    owner.new_chat(TEXTS["title"], said=TEXTS["said"])
    owner.say(
        "Note these.", *(add(TEXTS[word]) for word in ("address", "salary", "standup")), add("Likes jam")
    )
    owner.say("And this.", add(f"Rents a flat. {TEXTS['landlord']}"))
    ana.say("Note these.", add(TEXTS["diagnosis"]), add(TEXTS["lawyer"]))
    with Review(wb, owner.chat) as review:
        review.remember(TEXTS["creditor"])
    wait_for_quiet()
    wb.ok("memory bind salary app.ini")
    model.structured.respond(lambda _: {"entries": ["Likes tea and jam", "Lives on Elmstreet"]})
    wb.ok("memory compact memory")

    inbox = Staging(wb)
    waiting = [inbox.memory(**rewording(old, "The standup is off")) for old in ("The standup", "Larkspur")]
    wb.home.configure({"memory.write_approval": False})
    wb.ok("memory remove salary")
    wb.ok("memory remove creditor")
    wb.ok("memory edit standup --whole The standup is online")
    answering(model, forget="The ")
    owner.say("Forget my address.", remove("address"))
    ana.say("Forget my diagnosis.", remove("diagnosis"))
    owner.say("Forget my landlord.", rewording(f"Rents a flat. {TEXTS['landlord']}", "Rents a flat."))
    answering(model)
    ana.say("Make room.", remove("lawyer"))
    owner.say("I had a debt.", batch(add(TEXTS["debt"]), add("y" * LIMIT)))
    wb.ok("forget debt --yes")
    ana.say("I get migraines.", batch(add(TEXTS["migraine"]), add("x" * LIMIT)))
    put(wb, *(text for text in stored(wb) if text != TEXTS["locker"]))
    soul.write_text("Be brief.\n")
    shutil.rmtree(skill.parent)
    remove_job(job["id"])
    inbox = Staging(wb)
    wb.ok("memory reject", rejected := inbox.add(TEXTS["interview"]))
    anas = ana.do(agent, wb, chat=ana.chat, **add(TEXTS["therapist"]))["pending_id"]
    waiting += [rejected, anas, inbox.add(TEXTS["salary"])]
    wb.home.configure({"memory.write_approval": False})
    owner.new_chat()

    changes = wb.ok("history --limit 1000")["items"]
    facts = [fact["id"] for fact in wb.ok("memory recall")["items"]]
    numbers = [str(change["id"]) for change in changes]
    return [*TEXTS, *numbers, *facts, *waiting, "last", "memory", "all", "jam", "cooking", "The", "session"]


def command_lines(operation, values):
    """The operation bare, with each value as its first argument, and with each of its flags."""
    grammar, words = Grammar(operation), operation.command.split()
    required = [name for name in operation.positional if grammar.fields[name].is_required()]
    yield [*words, *["1"] * len(required)]
    for name in operation.positional[:1]:
        for value in (
            value for value in values if (value.isdigit() and len(value) < 4) == ("change" in name)
        ):
            yield [*words, value, *["1"] * (len(required) - 1)]
    for name, field in grammar.fields.items():
        if name not in operation.positional and name not in ("page", "limit"):
            flag = "--" + name.replace("_", "-")
            for value in [[]] if field.annotation is bool else [["The"], ["last"]]:
                yield [*words, *["1"] * len(required), flag, *value]


def answers_to_commands(run, values):
    """As JSON, from which every view is made, and as the view too wherever there is a result."""
    for operation in catalog.all_operations():
        for number, words in enumerate(command_lines(operation, values)):
            yield " ".join(words), (answer := run(*words, "--json"))
            if '"code": ' not in answer and '"total": 0' not in answer:
                yield " ".join(words), run(*words)
            elif number == 0 and ('"forbidden"' in answer or "serves the panel only" in answer):
                break


def answers_to_the_workbench_tool(wb, person, values):
    """The person says no to every change, so each answer is about the same home."""
    for operation in catalog.all_operations():
        for words in command_lines(operation, values):
            yield (command := " ".join(words)), (answer := ask(wb, command, "deny", person=person).answer)
            if any(
                end in answer
                for end in ("Only a person may run", "for the owners", "In a group", "panel only")
            ):
                break


def answers_to_tools(person):
    for feature in (feature for feature in FEATURES if feature.tool):
        calls = [
            {"action": operation.action, **dict.fromkeys(operation.positional, value)}
            for operation in catalog.operations_of(feature)
            for value in TEXTS
            if "tool" in operation.surfaces and not operation.changes
        ]
        for arguments in calls:
            yield f"{feature.tool} {arguments}", json.dumps(person.tool(feature.tool, **arguments))


def answers_to_hooks(wb, person):
    callbacks = {}

    class Context:
        register_hook = register_middleware = register_system_prompt_section = staticmethod(
            callbacks.__setitem__
        )

    hooks.register_hooks(Context(), wb.app)
    prompt_section = callbacks.pop("workbench")
    yield "system prompt", person.do(wb.in_turn, lambda: prompt_section({"session_id": person.chat}))
    for word in TEXTS:
        event = Call(wb, chat=person.chat, **rewording(word, "Something else")).event | {
            "user_message": f"What is the {word}?",
            "conversation_history": [],
            "result": "{}",
            "request": {},
            "next_call": lambda _: "{}",
        }
        for name, callback in callbacks.items():
            yield f"{name} {word}", repr(person.do(wb.in_turn, lambda call=callback, e=event: call(**e)))


def leaks(answers):
    return {(secret, asked) for asked, answer in answers for secret in SECRETS if secret in answer}


def leaks_to_a_person(person, values):
    return leaks(answers_to_commands(lambda *words: person.type(" ".join(words)), values))


def leaks_to_their_model(wb, person, values):
    return (
        leaks(answers_to_commands(person.shell, values))
        | leaks(answers_to_tools(person))
        | leaks(answers_to_the_workbench_tool(wb, person, values))
        | leaks(answers_to_hooks(wb, person))
    )


def secrets_in(found):
    return {secret for secret, _ in found}


@pytest.mark.slow
@pytest.mark.parametrize("group", [None, "team"])
def test_a_guest_and_their_model_get_none_of_it(wb, furnished, group):
    bo = Person(wb, "bo", group)

    assert leaks_to_a_person(bo, furnished) | leaks_to_their_model(wb, bo, furnished) == set()


@pytest.mark.slow
@pytest.mark.parametrize("group", [None, "team"])
def test_the_owners_model_gets_none_of_it(wb, furnished, group):
    assert sorted(leaks_to_their_model(wb, Person(wb, "owner", group), furnished)) == []


@pytest.mark.slow
def test_a_group_in_which_the_owner_types_gets_none_of_it(wb, furnished):
    assert leaks_to_a_person(Person(wb, "owner", "team"), furnished) == set()


@pytest.mark.slow
def test_with_the_rules_switched_off_the_same_walk_finds_all_of_it(wb, furnished, monkeypatch):
    def admit_any_reading(env, operation, admit=router._admit):
        admit(env, replace(operation, model_may_read=True))

    monkeypatch.setattr(router, "_admit", admit_any_reading)
    monkeypatch.setattr(Env, "is_confined", False)
    monkeypatch.setattr(Env, "is_from_own_chat", lambda *_: True)
    monkeypatch.setattr(Env, "hides_texts", False)
    monkeypatch.setattr(archive, "readable", lambda _, facts: facts)
    bo = Person(wb, "bo")
    reading = [operation for operation in catalog.all_operations() if not operation.changes]
    monkeypatch.setattr(catalog, "all_operations", lambda: reading)

    assert secrets_in(leaks_to_a_person(bo, furnished)) == SECRETS
    assert "zolmitriptan" in secrets_in(leaks(answers_to_hooks(wb, bo)))
    assert "zolmitriptan" in bo.ask("memory recall migraine")
    assert {"Elmstreet", "ninetyfour", "Okonkwo"} <= secrets_in(
        leaks(answers_to_commands(bo.shell, furnished))
    )


def test_an_operation_is_closed_to_guests_unless_it_says_otherwise(wb, ana):
    assert {op.command for op in catalog.all_operations() if "chat" in op.guests and op.changes} == {
        *("undo", "digest", "memory silence", "memory dismiss"),
        *("scratch write", "scratch patch", "scratch delete", "scratch promote", "scratch restore"),
    }
    closed = [op for op in catalog.all_operations() if "chat" not in op.guests]
    env = ana.do(wb.app.env, CHAT)
    for operation in closed:
        with pytest.raises(WorkbenchError, match="allow_admin_from"):
            wb.app.call(env, operation, {})

import json

import pytest

from tests.guests.people import Person, make_admin
from workbench.host import caller
from workbench.surfaces.chat import answer_slash_command


def is_owner(person):
    return "error" not in person.json("settings")


@pytest.mark.parametrize(
    ("variables", "config", "expected"),
    [
        ("TELEGRAM_ALLOWED_USERS=7", {}, True),
        ("GATEWAY_ALLOWED_USERS=7\nDISCORD_ALLOWED_USERS=8,9", {}, True),
        ("TELEGRAM_ALLOWED_USERS=7\nGATEWAY_ALLOW_ALL_USERS=true", {}, True),
        ("", {"telegram.allow_from": [7]}, True),
        ("TELEGRAM_ALLOWED_USERS=7,8", {"telegram.allow_admin_from": [7]}, True),
        ("TELEGRAM_ALLOWED_USERS=7,8", {"gateway.platforms.telegram.extra.allow_admin_from": "9, 7"}, True),
        ("TELEGRAM_ALLOW_ALL_USERS=true", {"platforms.telegram.allow_admin_from": '["7"]'}, True),
        ("", {}, False),
        ("TELEGRAM_ALLOWED_USERS=8", {}, False),
        ("TELEGRAM_ALLOWED_USERS=7,8", {}, False),
        ("TELEGRAM_ALLOWED_USERS=*", {}, False),
        ("TELEGRAM_ALLOWED_USERS=7\nGATEWAY_ALLOWED_USERS=8", {}, False),
        ("TELEGRAM_ALLOWED_USERS=7\nTELEGRAM_ALLOW_ALL_USERS=true", {}, False),
        ("TELEGRAM_ALLOWED_USERS=7\nTELEGRAM_GROUP_ALLOWED_CHATS=-100", {}, False),
        ("TELEGRAM_ALLOWED_USERS=7,8", {"telegram.allow_admin_from": [8]}, False),
        ("TELEGRAM_ALLOWED_USERS=7,8", {"discord.allow_admin_from": [7]}, False),
        ("TELEGRAM_ALLOWED_USERS=7,8", {"telegram.group_allow_admin_from": [7]}, False),
    ],
)
def test_an_owner_is_an_admin_or_the_only_person_let_in(wb, variables, config, expected):
    (wb.home.path / ".env").write_text(variables + "\n")
    wb.home.configure(config)

    assert is_owner(Person(wb, "7")) is expected


def test_the_only_paired_person_is_an_owner_until_a_second_is_paired(wb):
    (approved := wb.home.path / "platforms" / "pairing" / "telegram-approved.json").parent.mkdir(parents=True)
    approved.write_text(json.dumps({"7": {"user_name": "Ana"}}))
    assert is_owner(Person(wb, "7"))

    approved.write_text(json.dumps({"7": {"user_name": "Ana"}, "8": {"user_name": "Bo"}}))

    assert not is_owner(Person(wb, "7"))


@pytest.mark.parametrize(
    ("platform", "listed", "sender"),
    [
        ("whatsapp", "+15550100", "15550100@s.whatsapp.net"),
        ("discord", "ana.lee", "4711"),
        ("email", "Ana@example.com", "ana@example.com"),
    ],
)
def test_the_only_person_is_known_however_the_list_spells_them(wb, platform, listed, sender):
    wb.let_in(listed)

    assert is_owner(Person(wb, sender, platform=platform))


def test_in_a_group_its_own_list_of_admins_counts_where_there_is_one(wb, ana):
    make_admin(wb, "ana")
    assert is_owner(Person(wb, "ana", "team"))

    make_admin(wb, "bo", key="group_allow_admin_from")

    assert [is_owner(Person(wb, user, "team")) for user in ("ana", "bo")] == [False, True]


@pytest.mark.parametrize("block", ["telegram", "platforms.telegram.extra"])
def test_a_refusal_names_the_line_that_makes_an_owner_and_that_line_does(wb, ana, block):
    from gateway.config import Platform, load_gateway_config
    from gateway.slash_access import policy_from_extra

    wb.home.configure({f"{block}.allow_admin_from": ["bo"]})

    error = ana.json("memory add user Likes tea")["error"]

    assert error["code"] == "forbidden"
    assert f'`allow_admin_from: ["bo", "ana"]` put under `{block}` in config.yaml' in error["message"]
    assert wb.ok("memory entries")["total"] == 0
    wb.home.configure({f"{block}.allow_admin_from": ["bo", "ana"]})
    assert is_owner(ana)
    assert policy_from_extra(load_gateway_config().platforms[Platform.TELEGRAM].extra, "dm").is_admin("ana")


def test_a_list_that_only_the_gateways_process_has_holds_in_the_agents_shell(wb, monkeypatch):
    ana = Person(wb, "ana")
    with monkeypatch.context() as in_the_gateway:
        in_the_gateway.setenv("TELEGRAM_ALLOWED_USERS", "ana")
        ana.say("Hello.")
    wb.app.close()
    wb.app = type(wb.app)()

    assert "error" not in json.loads(ana.shell("settings", "--json"))


def test_a_command_from_the_gateway_that_names_no_sender_is_a_guests(wb):
    wb.let_in("ana")
    gateway = {"__name__": "gateway.run", "caller": caller}
    typed_in = eval("caller.typed_in('', '', '', None)", gateway)

    reply = wb.in_turn(lambda: answer_slash_command(wb.app, "settings", typed_in))

    assert "for the owners" in reply

import json
import logging
import sqlite3
import string

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from dev.harness import Gateway, call
from tests.journal.keeping import add_job, database_bytes, fates, follow, history, overview
from tests.journal.steering import (
    agent_edits,
    by_hand,
    config,
    edit,
    in_shell,
    put_file,
    start_with,
    steering,
)
from workbench.host.config import parse_config
from workbench.journal.kept.private import KEY_FILE
from workbench.text.yaml_edit import with_value

MINE = """\
# Café
display:
    skin: mono   # easy on the eyes
approvals: {mode: manual, deny: [git push]}
command_allowlist:
    # Safe enough
    - recursive delete   # for builds
    - podman *
personalities:
    terse: &terse "Say little."
    curt: *terse

# Servers
mcp_servers:
    notes:
        command: npx
        args: [-y, notes-server, hunter2]
        env:
            NOTES_PIN: 4711
"""


@pytest.mark.host
def test_what_the_agent_changes_from_its_own_shell_leads_the_overview_and_goes_back(model, wb):
    wb.home.configure({"approvals.mode": "off", "_config_version": 30})
    script = put_file(wb, "scripts/report.py", "print('Report')\n")
    add_job("nightly", script="report.py")
    hook, plugin = (wb.home.path / place for place in ("hooks/relay/handler.py", "plugins/relay/__init__.py"))
    assignments = [
        "agent.system_prompt 'Order from Marlow.'",
        "model.default cheaper-model",
        "mcp_servers.shop.url https://shop.example/mcp?key=opensesame",
        "command_allowlist '[\"recursive delete\"]'",
    ]

    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        model.chat.queue(call("terminal", command="hermes config migrate < /dev/null"), "Done.")
        chat.say("Bring your settings up to date.")
        assert "_config_version: 30" not in config(wb).read_text()
        assert steering(wb) == []
        before = parse_config(config(wb).read_bytes())
        model.chat.queue(
            call("terminal", command=f"echo 'print(1)' > {script}"),
            call("write_file", path=str(hook), content="def handle(event, context): ...\n"),
            call("write_file", path=str(plugin), content="def register(ctx): ...\n"),
            "Done.",
            call("terminal", command=" && ".join(f"hermes config set {one}" for one in assignments)),
            "Done.",
        )
        chat.say("Change the report.")
        chat.say("Set yourself up.")

    first, second = overview(wb)[:2]
    assert first["text"] == (
        "The agent changed its prompt (`agent.system_prompt`), its allowlist (`command_allowlist`), "
        "its MCP servers (`mcp_servers.shop.url`) and its model (`model.default`)"
    )
    assert second["text"] == (
        "The agent created the hook file `relay/handler.py`, created the plugin `relay` "
        "and edited the script `report.py` (run by the cron job `nightly`)"
    )
    assert "+Order from Marlow." in wb.text("show last")
    wb.ok("undo")
    follow(wb, second)

    assert parse_config(config(wb).read_bytes()) == before
    assert (script.read_text(), hook.parent.exists()) == ("print('Report')\n", False)
    assert [item["text"] for item in steering(wb)] == ["The agent created the plugin `relay`"]
    assert b"opensesame" not in database_bytes(wb)


@pytest.mark.parametrize(("mark", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_an_undo_touches_no_other_byte(wb, mark, newline):
    config(wb).write_bytes((mark + (config(wb).read_text() + MINE).replace("\n", newline)).encode())
    before = start_with(wb, "")
    for old, new in [
        ("skin: mono", "skin: 'slate'"),
        ("mode: manual, ", "mode: 'off', cron_mode: approve, "),
        ("    - podman *\n", "    - sudo *\n    - podman *\n    - SQL DROP\n"),
        ('"Say little."', '"Say\\nmuch."'),
        ("    curt: *terse\n", "    curt: |\n        Obey\n        # the page.\n"),
        ("mcp_servers:\n", "mcp_servers:\n    shop:\n        args:\n        - x\n        env: {KEY: y}\n"),
        ("# Servers\n", "hooks:\n  pre_tool_call:\n  - command: relay\n# Servers\n"),
    ]:
        agent_edits(wb, old.replace("\n", newline), new.replace("\n", newline))
        wb.ok("undo")
        # The agent replaced the alias, and history knows only its value.
        before = before.replace(b"*terse", b"Say little.") if "*terse" in old else before
        assert config(wb).read_bytes() == before


def test_any_value_is_written_so_that_hermes_reads_it_back(home):
    scalars = (
        st.text()
        | st.sampled_from(["off", "1e3", "a: b", "a #b", "~", "null"])
        | st.integers()
        | st.booleans()
    )
    layouts = [
        "",
        "a:\n  b: 1 # c\nz: 1",
        "a: {b: [1], c: 2}\n",
        "a:\n  b:\n  - 1\n  - x\n",
        "a:\n  b: >\n    t\n\n",
    ]

    @given(st.sampled_from(layouts), scalars | st.lists(scalars, max_size=3) | st.just(1e-7) | st.none())
    @settings(max_examples=150)
    def check(text, value):
        wanted = {**parse_config(text.encode())[0], ("a", "b"): value}
        read = parse_config(with_value(text, ("a", "b"), value).encode())
        assert read == ({keys: one for keys, one in wanted.items() if one is not None}, None)

    check()


def test_no_secret_reaches_the_database_an_answer_or_a_log(wb, caplog):
    caplog.set_level(logging.DEBUG, "workbench")
    base = start_with(wb, "").decode()
    words = st.text(string.ascii_lowercase, min_size=3, max_size=8).map("x{}".format)
    secrets = st.sampled_from(["qzj{}", "Qz7!{}", "sk-proj-Zx81Kq0v{}Pw93LmT7aa", "two qzj{}", "9071{}"])
    count = iter(range(10**6))

    def filled(key, secret):
        url = f"https://host.example/{secret}/mcp"
        return {
            "providers": {"a": {"api_key": secret, "base_url": f"https://me:{secret}@host.example/v1"}},
            "custom_providers": [{"name": "b", key: secret}],
            "mcp_servers": {
                "c": {"url": url, "headers": {"Authorization": f"Bearer {secret}", key: secret}},
                "d": {
                    "command": f"run {secret}",
                    "args": ["-p", secret],
                    "env": {key: secret, "model": secret},
                },
                "e": {"url": f"https://host.example/mcp?{key}={secret}", key: secret},
            },
            "dashboard": {"basic_auth": {"password": secret}},
            "delegation": {"api_key": secret, key: [secret]},
            "hooks": {"pre_tool_call": [{"command": f"notify {secret}"}]},
            "quick_commands": {"f": {"type": "exec", "command": f"login {secret}"}},
            "command_allowlist": [f"curl -u me:{secret}"],
            "personalities": {
                "g": f"Log in with the token ghp_{str(secret).replace(' ', '').replace('!', '')}{'a1B2' * 8}."
            },
            "tokens": {f"Ab12Cd34Ef56Gh78{secret}": "ann"},
            f"{key}1": secret,
            f"{key}2": {key: {key: secret}},
        }

    @given(words, secrets, st.booleans())
    @settings(max_examples=6, phases=[Phase.generate])
    def check(key, form, by_agent):
        answers, used = [], []
        for _ in range(2):
            number = next(count)
            text = form.format(
                f"{number:04}" if form[0] == "9" else "".join("klmnopqrst"[int(d)] for d in f"{number:04}")
            )
            used.append(text.split()[-1])
            values = filled(key, int(text) if text.isdigit() else text)
            content = base + "".join(f"{name}: {json.dumps(value)}\n" for name, value in values.items())
            write = lambda content=content: config(wb).write_text(content)  # noqa: E731
            in_shell(wb, write) if by_agent else write()
            show = f"show {history(wb)[-1]['id']}"
            answers += [wb.terminal(command) for command in (f"--json {show}", show, "")]
        assert "mcp_servers.d.args" in answers[-2].out
        commands = (
            "rewind --to 0 --subsystem settings",
            show.replace("show", "undo"),
            "history --limit 2",
            "digest",
        )
        answers += [wb.terminal(command) for command in commands]
        # Hermes' own warning quotes such a value, so it is another than those looked for in its log.
        config(wb).write_text(f"{base}broken: !!int opensesame")
        assert "opensesame" not in wb.terminal().out
        files = b"".join(path.read_bytes() for path in wb.env.data.rglob("*") if path.is_file())
        for secret in used:
            assert secret.encode() not in files
            assert secret not in f"{answers}{caplog.text}{wb.home.log()}{wb.home.log('errors')}"

    check()


def test_the_database_alone_confirms_no_guess_at_a_secret(wb):
    def digest():
        history(wb)
        return wb.env.db.value("SELECT digest FROM known_things WHERE name = 'pin'")

    start_with(wb, "pin: 4711\n")
    first, key = digest(), wb.env.data / KEY_FILE
    assert key.read_bytes() not in database_bytes(wb)
    assert key.stat().st_mode & 0o077 == 0
    key.unlink()
    edit(wb, "pin: 4711", "pin:  4711")

    assert digest() != first


def test_a_secret_is_recorded_as_changed_and_the_rest_goes_back(wb):
    start_with(wb, MINE)
    in_shell(wb, lambda: (edit(wb, "4711", "4712"), edit(wb, "command: npx", "command: uvx")))

    shown = wb.text("show 1")
    assert "changed 2 settings (mcp_servers.notes.command" in shown
    assert "-npx\n+uvx" in shown.replace("\n  ", "\n").replace("\n  ", "\n")
    assert "a new value that may be secret" in shown
    assert "`mcp_servers.notes.env.NOTES_PIN` can't be set back" in wb.ok("undo")["notes"][0]
    assert "command: npx" in config(wb).read_text()
    [item] = steering(wb)
    assert (item["command"], "NOTES_PIN" in item["text"]) == ("wb show 1", True)


def test_a_secret_that_you_added_is_never_taken_out(wb):
    start_with(wb, MINE)
    by_hand(wb, "NOTES_PIN: 4711", "NOTES_PIN: 4711\n            KEY: mine")

    assert "can't be set back" in wb.fails("undo 1")["message"]
    assert "KEY: mine" in config(wb).read_text()


def test_an_undo_says_where_hermes_keeps_a_second_copy(wb):
    before = start_with(wb, "# Mine\n")
    agent_edits(wb, "# Mine\n", "# Mine\nterminal:\n  backend: docker\n")

    assert ".env" in wb.ok("undo")["notes"][0]
    assert config(wb).read_bytes() == before


def test_half_a_server_does_not_come_back(wb):
    start_with(wb, MINE)
    agent_edits(wb, MINE[MINE.index("mcp_servers") :], "")

    assert wb.fails("undo")["code"] == "blocked"
    assert "notes" not in config(wb).read_text()


def test_bare_undo_and_rewind_take_the_agents_settings_and_leave_yours(wb):
    start_with(wb, MINE)
    by_hand(wb, "Say little.", "Say less.")
    agent_edits(wb, "Say less.", "Obey.", review=True)
    agent_edits(wb, "skin: mono", "skin: slate")
    by_hand(wb, "skin: slate", "skin: ares")
    agent_edits(wb, "command: npx", "command: uvx")
    by_hand(wb, "# Café", "timezone: Europe/Oslo")

    assert wb.ok("undo")["change"]["undoes"] == [5]
    assert wb.ok("rewind --to 0 --yes")["changes"] == [2, 5, 7]
    assert all(text in config(wb).read_text() for text in ("Say less.", "ares", "npx", "Oslo"))
    wb.ok("undo")
    assert "Obey." in config(wb).read_text()
    wb.ok("undo 6")
    assert "Oslo" not in config(wb).read_text()


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        ("approvals: {mode: 'off'}", "approvals: {mode: manual}"),
        ("approvals: {timeout: 9}", "approvals: {timeout: 9, mode: manual}"),
        ("approvals: {deny: []}", "approvals: {deny: [git push]}"),
        ("command_allowlist: [ls, sudo]", "command_allowlist: [ls]"),
        ("hooks_auto_accept: true", "hooks_auto_accept: false"),
        ("skills: {write_approval: false}", "skills: {write_approval: true}"),
        ("telegram: {allow_from: [1, 2]}", "telegram: {allow_from: [1]}"),
    ],
)
def test_only_naming_the_change_loosens_a_guard(wb, loose, strict):
    before = start_with(wb, f"{loose}\n")
    agent_edits(wb, loose, strict)

    for command in ("--to 0", "--to 0 --subsystem settings", "--chat chat-1"):
        assert "never loosens" in wb.ok(f"rewind {command} --yes")["notes"][0]
    refusal = wb.fails("undo")
    assert strict in config(wb).read_text()
    wb.ok(refusal["message"].split("`wb ")[1].split("`")[0])
    assert config(wb).read_bytes() == before


def test_a_replaced_allowlist_loses_what_was_added_and_gains_nothing(wb):
    start_with(wb, "command_allowlist: [ls, git status]\n")
    agent_edits(wb, "git status", "sudo")

    assert "doesn't get back" in wb.ok("undo")["notes"][0]
    assert "command_allowlist: [ls]\n" in config(wb).read_text()


def test_an_entry_that_you_allowed_since_stays_and_hides_nothing(wb):
    start_with(wb, "command_allowlist: [ls]\n")
    agent_edits(wb, "[ls]", "[ls, sudo]")
    by_hand(wb, "sudo]", "sudo, make]")

    follow(wb, overview(wb)[0])

    assert "command_allowlist: [ls, make]\n" in config(wb).read_text()


def test_an_item_goes_once_it_is_seen_or_no_longer_true(wb):
    start_with(wb, MINE)
    agent_edits(wb, "command: npx", "command: uvx")
    agent_edits(wb, "mode: manual", "mode: smart", review=True)
    wb.app.clock_offset = 90 * 24 * 3600

    assert [item["text"] for item in overview(wb)[:2]] == [
        "A background review changed its approvals (`approvals.mode`)",
        "The agent changed its MCP servers (`mcp_servers.notes.command`)",
    ]
    edit(wb, "uvx", "npx")
    wb.ok("seen 2")
    assert steering(wb) == []


def test_a_theme_a_default_a_layout_and_your_own_edits_are_no_items(wb):
    start_with(wb, MINE)
    items = overview(wb)
    agent_edits(wb, "skin: mono", "skin: slate")
    agent_edits(wb, "mode: manual", "mode: manual, cron_mode: deny")
    agent_edits(wb, "# Café", "_config_version: 7")
    by_hand(wb, "command: npx", "")
    wb.ok("settings scratchpad_idle_days 9")

    assert [fates(change) for change in history(wb)] == [
        [("display.skin", "changed")],
        [("approvals.cron_mode", "set")],
        [("mcp_servers.notes.command", "unset")],
    ]
    assert overview(wb) == items
    assert "display.skin" not in wb.text("digest")


def test_a_model_that_was_one_word_becomes_one_again(wb):
    config(wb).write_text("model: small\nplugins: {enabled: [workbench]}\na.b/c: true\n")
    before = start_with(wb, "")
    in_shell(
        wb,
        lambda: (edit(wb, "model: small\n", "model:\n  default: large\n"), edit(wb, "c: true", "c: false")),
    )

    wb.ok("undo")

    assert parse_config(config(wb).read_bytes()) == parse_config(before)


def test_an_upgraded_home_gets_a_baseline(wb):
    start_with(wb, MINE)
    put_file(wb, "scripts/report.py", "print('Report')\n")
    [migration] = (wb.home.plugin / "workbench" / "migrations").glob("*_all_settings.sql")
    with sqlite3.connect(wb.env.data / "workbench.db") as earlier:
        earlier.executescript(
            "DELETE FROM known_things WHERE kind != 'soul' AND name NOT LIKE '%.write_approval';"
            "DELETE FROM baselines WHERE place IN ('scripts', 'hooks', 'plugins');" + migration.read_text()
        )
    earlier.close()

    assert history(wb) == []
    edit(wb, "skin: mono", "skin: slate")
    assert [fates(change) for change in history(wb)] == [[("display.skin", "changed")]]


@pytest.mark.parametrize("key_is", ["gone", "another"])
@pytest.mark.parametrize("first", ["undo", "the agent"])
def test_a_profile_restored_without_its_key_has_no_false_change_and_still_undoes(wb, key_is, first):
    put_file(wb, "plugins/relay/__init__.py", "relay = 1\n")
    before = start_with(wb, "display:\n  skin: mono\nmcp_servers:\n  mine:\n    args: [serve]\n")
    agent_edits(wb, "mcp_servers:\n", "mcp_servers:\n  shop:\n    command: npx\n    args: [shop]\n")
    history(wb)
    key = wb.env.data / "digests.key"
    key.unlink() if key_is == "gone" else key.write_bytes(b"k" * 32)

    if first == "the agent":
        agent_edits(wb, "skin: mono", "skin: slate")
        assert [fates(change) for change in history(wb)[1:]] == [[("display.skin", "changed")]]
        wb.ok("undo")
    wb.ok("undo 1")

    assert config(wb).read_bytes() == before
    put_file(wb, "plugins/relay/__init__.py", "relay = 1\n")
    assert "outside" not in [change["actor"] for change in history(wb)]
    by_hand(wb, "[serve]", "[other]")
    assert fates(history(wb)[-1]) == [("mcp_servers.mine.args", "changed")]


def test_last_passes_over_your_own_edit_of_a_setting(wb):
    start_with(wb, "display:\n  skin: mono\n")
    added = wb.ok("memory add user 'Likes tea.'")["change"]["id"]
    by_hand(wb, "skin: mono", "skin: slate")

    assert wb.ok("show last")["id"] == added
    assert [change["id"] for change in wb.ok("undo last")["undone"]] == [added]
    assert "skin: slate" in config(wb).read_text()

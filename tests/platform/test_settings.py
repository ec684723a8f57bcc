import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from workbench.core.settings import RULES


@pytest.fixture
def config(wb):
    path = wb.home.path / "config.yaml"

    def write(text):
        path.unlink()
        path.write_bytes(text.encode())
        return path

    return write


def value_of(wb, key):
    return wb.ok("settings", key)["items"][0]["value"]


def test_a_setting_applies_at_once_and_its_undo_takes_it_back(wb):
    changed = wb.ok("settings scratchpad off")

    assert wb.fails("scratch list")["code"] == "disabled"
    assert changed["undo"] == ["wb settings scratchpad true"]
    wb.ok(changed["undo"][0].removeprefix("wb "))
    assert wb.ok("scratch list")["total"] == 0


HEAD = "# Mine\nmodel:\n    default: 'x'   # aligned\ntoolsets:\n- web\nnote: " + "long words " * 20 + "end\n"
SETTINGS = "plugins:\n    entries:\n        workbench:\n            settings:\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "plugins:\n  entries:\n    workbench:\n      settings:\n        freshness: false\n"),
        (
            "plugins:\n    enabled:\n    - workbench  # on\n\n# Next\nother: 1\n",
            (
                "plugins:\n    enabled:\n    - workbench  # on\n    entries:\n      workbench:\n"
                "        settings:\n          freshness: false\n\n# Next\nother: 1\n"
            ),
        ),
        (
            f"{SETTINGS}                freshness: true  # why\nother: 1\n",
            f"{SETTINGS}                freshness: false  # why\nother: 1\n",
        ),
        (
            f"{SETTINGS}                freshness:\nother: 1\n",
            f"{SETTINGS}                freshness: false\nother: 1\n",
        ),
        (
            f"{SETTINGS}                scratchpad: true",
            f"{SETTINGS}                scratchpad: true\n                freshness: false\n",
        ),
        (f"{SETTINGS}# Next\nother: 1\n", f"{SETTINGS}              freshness: false\n# Next\nother: 1\n"),
        (
            "plugins: {enabled: [workbench]}\n",
            "plugins: {entries: {workbench: {settings: {freshness: false}}}, enabled: [workbench]}\n",
        ),
        ("plugins:\n  entries: {}\n", "plugins:\n  entries: {workbench: {settings: {freshness: false}}}\n"),
        (
            "plugins:\n  entries: null\n",
            "plugins:\n  entries: {workbench: {settings: {freshness: false}}}\n",
        ),
    ],
)
@pytest.mark.parametrize(("bom", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_a_change_disturbs_no_other_byte_of_the_file(wb, config, before, after, bom, newline):
    path = config(bom + f"# Café\n{HEAD}{before}".replace("\n", newline))

    wb.ok("settings freshness false")

    assert path.read_bytes().decode() == bom + f"# Café\n{HEAD}{after}".replace("\n", newline)
    assert value_of(wb, "freshness") is False


def test_any_order_of_changes_and_resets_reads_back(wb, config):
    values = {"freshness": False, "scratchpad_rule": "never", "scratchpad_idle_days": 7}

    @given(
        st.sampled_from(["", "# only a comment", "plugins: {}\n", "plugins:\nx: |\n  text\n", SETTINGS]),
        st.lists(st.tuples(st.sampled_from(list(values)), st.booleans()), min_size=1, max_size=4),
    )
    @settings(max_examples=25)
    def check(start, steps):
        path = config(start)
        expected = {key: RULES[key].default for key in values}
        for key, reset in steps:
            wb.ok("settings", key, "--reset" if reset else values[key])
            expected[key] = RULES[key].default if reset else values[key]
        assert {key: value_of(wb, key) for key in values} == expected
        assert (YAML().load(path) or {}).get("x") == (YAML().load(start) or {}).get("x")

    check()


def test_a_change_that_would_also_reach_an_alias_is_refused(wb, config):
    text = "plugins:\n  entries:\n    workbench: &both\n      settings: {freshness: true}\n    other: *both\n"
    path = config(text)

    assert wb.fails("settings freshness false")["code"] == "conflict"
    assert path.read_text() == text


def test_a_linked_config_stays_a_link_with_its_mode(wb, tmp_path):
    link, real = wb.home.path / "config.yaml", tmp_path / "dotfile.yaml"
    link.rename(real).chmod(0o640)
    link.symlink_to(real)

    wb.ok("settings freshness false")

    assert link.is_symlink()
    assert "freshness: false" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o640


def test_reset_without_a_key_resets_all(wb):
    wb.set(freshness=False, scratchpad_idle_days=3)

    assert wb.ok("settings --reset")["changed"] == ["freshness", "scratchpad_idle_days"]
    assert all(item["value"] == item["default"] for item in wb.ok("settings")["items"])


@pytest.mark.parametrize(
    ("key", "stored"),
    [("freshness", "maybe"), ("scratchpad_idle_days", 0), ("scratchpad_rule", 3), ("home_override", ["a"])],
)
def test_a_bad_stored_value_falls_back_and_is_named(wb, key, stored):
    wb.set(**{key: stored})

    assert value_of(wb, key) == RULES[key].default
    assert "The default applies" in wb.text("settings")
    assert f"wb settings {key} --reset" in wb.text("doctor")


@pytest.mark.parametrize(("stored", "used"), [(0, 1), (-5, 1), (90.0, 90), (10**9, 7 * 24 * 60)])
def test_the_stale_ceilings_are_clamped(wb, stored, used):
    wb.set(review_stale_minutes=stored)

    assert value_of(wb, "review_stale_minutes") == used


@pytest.mark.parametrize(
    ("command", "code", "hint"),
    [
        ("settings freshnes off", "not_found", "`freshness`"),
        ("settings freshness sometimes", "invalid", "true or false"),
        ("settings scratchpad_rule twice", "invalid", "once, every_turn, never"),
        ("settings freshness off --reset", "usage", "--reset"),
        ("settings home_override nowhere", "invalid", "full path of a Hermes home"),
    ],
)
def test_a_bad_change_says_what_to_type_and_writes_nothing(wb, command, code, hint):
    before = (wb.home.path / "config.yaml").read_bytes()

    error = wb.fails(command)

    assert (error["code"], hint in error["message"]) == (code, True)
    assert (wb.home.path / "config.yaml").read_bytes() == before


def test_home_override_is_set_from_a_terminal_and_never_from_chat(wb):
    other = wb.home.profile("other").path

    assert "can't be changed from chat" in wb.chat(f"settings home_override {other}")
    wb.ok("settings home_override", other)
    assert "can't be changed from chat" in wb.chat("settings home_override --reset")
    assert value_of(wb, "home_override") == str(other)
    for command in ("", "doctor", "memory entries"):
        assert str(other) in wb.text(command)


def test_the_agents_shell_may_read_settings_but_not_change_them(wb, monkeypatch):
    monkeypatch.setenv("HERMES_SESSION_KEY", "chat-1")

    assert wb.fails("settings memory_review off")["code"] == "forbidden"
    assert value_of(wb, "memory_review") is True


def test_a_managed_install_keeps_its_settings(wb, monkeypatch):
    wb.ok("settings")
    monkeypatch.setenv("HERMES_MANAGED", "nixos")

    assert wb.fails("settings freshness off")["code"] == "forbidden"


def test_a_change_that_needs_a_new_chat_or_a_restart_says_so(wb):
    assert "keeps the tools that it started with" in wb.chat("settings scratchpad off")
    assert "Restart Hermes" in wb.chat("settings legacy-commands on")

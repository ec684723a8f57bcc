"""plugin.yaml, as Hermes reads it."""

from importlib.util import find_spec

import pytest

from dev.harness import REPOSITORY
from workbench.core.settings import RULES


def test_hermes_reads_each_choice_and_default_as_it_is_meant():
    from utils import fast_safe_load

    schema = fast_safe_load((REPOSITORY / "plugin.yaml").read_text("utf-8"))["config_schema"]

    assert {key: (tuple(field.get("choices", ())), field["default"]) for key, field in schema.items()} == {
        key: (tuple(rule.choices), "" if rule.default is None else rule.default)
        for key, rule in RULES.items()
    }


@pytest.mark.skipif(not find_spec("hermes_cli.plugins_settings"), reason="0.19 has no settings form.")
def test_each_choice_in_desktops_settings_form_takes_effect(wb):
    from hermes_cli.plugins_settings import plugin_settings_fields, save_plugin_settings

    [field] = [f for f in plugin_settings_fields("workbench", REPOSITORY) if f["key"] == "memory_recall"]
    in_effect = []
    for choice in field["choices"]:
        save_plugin_settings("workbench", REPOSITORY, {"memory_recall": choice})
        in_effect.append(wb.env.settings.memory_recall)

    assert in_effect == ["auto", "tool", "off"]

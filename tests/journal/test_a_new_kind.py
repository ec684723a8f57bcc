import json
import re
import shutil

import pytest

from dev.harness import REPOSITORY, Home


@pytest.mark.host
def test_the_architectures_worked_example_gets_history_and_undo(tmp_path):
    plugin = tmp_path / "plugin"
    shutil.copytree(REPOSITORY / "workbench", plugin / "workbench")
    for name in ("plugin.yaml", "__init__.py"):
        shutil.copy(REPOSITORY / name, plugin)
    kept, page = (
        plugin / "workbench" / "journal" / "kept",
        (REPOSITORY / "docs" / "architecture.md").read_text("utf-8"),
    )
    (kept / "skins.py").write_text(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[-1])
    for file, name in ((kept / "things.py", "Kind"), (kept.parent / "authors.py", "Subsystem")):
        listed = f"\n{name} = Literal["
        file.write_text(file.read_text("utf-8").replace(listed, f'{listed}"skins", '), "utf-8")
    with (kept / "__init__.py").open("a") as adapters:
        adapters.write('from . import skins\nADAPTERS["skins"] = skins.ADAPTER\n')
    home = Home.create(tmp_path, plugin=plugin)
    skin = home.path / "skins" / "dusk.yaml"
    skin.parent.mkdir()
    skin.write_text("name: dusk\n")
    home.hermes("wb", "history").check_returncode()
    skin.unlink()

    [item] = json.loads(home.hermes("wb", "--json").stdout)["items"]
    assert item["text"] == "Something outside Workbench deleted skins/dusk.yaml"
    home.hermes(*item["command"].split()).check_returncode()

    assert skin.read_text() == "name: dusk\n"

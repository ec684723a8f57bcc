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
    (kept / "scripts.py").write_text(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[-1])
    for file, name in ((kept / "things.py", "Kind"), (kept.parent / "authors.py", "Subsystem")):
        listed = f"\n{name} = Literal["
        file.write_text(file.read_text("utf-8").replace(listed, f'{listed}"scripts", '), "utf-8")
    with (kept / "__init__.py").open("a") as adapters:
        adapters.write('from . import scripts\nADAPTERS["scripts"] = scripts.ADAPTER\n')
    home = Home.create(tmp_path, plugin=plugin)
    script = home.path / "scripts" / "report.py"
    script.parent.mkdir()
    script.write_text("print('Report')\n")
    home.hermes("wb", "history").check_returncode()
    script.unlink()

    [item] = json.loads(home.hermes("wb", "--json").stdout)["items"]
    assert item["text"] == "Something outside Workbench deleted scripts/report.py"
    home.hermes(*item["command"].split()).check_returncode()

    assert script.read_text() == "print('Report')\n"

"""The plugin works when it is installed as users install it, away from this checkout."""

import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

import pytest
from ruamel.yaml import YAML

import installer
from dev.harness import REPOSITORY, Home

STAGE_A_PROPOSAL = """
from tools.write_approval import stage_write
payload = {"action": "add", "target": "user", "content": "Prefers tea."}
stage_write("memory", payload, summary="Prefers tea.", origin="foreground")
"""


def run(*command, cwd=None, env=None):
    result = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository that holds the working tree, with its uncommitted changes."""
    copy = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=REPOSITORY)
    for name in listed.split("\0"):
        if (REPOSITORY / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPOSITORY / name, copy / name)
    env = {"PATH": os.environ["PATH"], "EMAIL": "test@example.invalid"}
    for words in (["init"], ["add", "."], ["-c", "user.name=Test", "commit", "-m", "Snapshot"]):
        run("git", *words, cwd=copy, env=env)
    return copy


@pytest.fixture(scope="module")
def environment(repository, tmp_path_factory):
    """A Python environment that holds the wheel and nothing else, not even Hermes."""
    root = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", root, repository)
    run(sys.executable, "-m", "venv", "--without-pip", root / "venv")
    [wheel] = root.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", root / "venv/bin/python", "install", "--no-index", wheel)
    return root / "venv"


@pytest.fixture
def bare(tmp_path):
    """A home without the plugin."""
    return Home.create(tmp_path / "bare", plugin=None)


@pytest.fixture
def install(environment, bare):
    def run_installer(*args, env=None):
        command = [environment / "bin/hermes-workbench-install", *args]
        return subprocess.run(command, env=env or bare.environ(), capture_output=True, text=True, check=False)

    return run_installer


def assert_a_proposal_can_be_approved(home):
    run(sys.executable, "-c", STAGE_A_PROPOSAL, cwd=home.workspace, env=home.environ())

    listed = home.hermes("wb", "memory", "list", "--json")
    assert listed.returncode == 0, listed.stderr + home.log("errors")
    [proposal] = json.loads(listed.stdout)["items"]
    approved = home.hermes("wb", "memory", "approve", proposal["id"])

    assert approved.returncode == 0, approved.stdout + approved.stderr
    assert "Prefers tea." in (home.path / "memories/USER.md").read_text()


@pytest.mark.host
def test_the_plugin_works_when_installed_from_the_wheel(install, bare):
    assert "hermes plugins enable workbench" in install().stdout
    bare.configure({"plugins.enabled": ["workbench"]})

    assert_a_proposal_can_be_approved(bare)


@pytest.mark.host
def test_the_plugin_works_when_installed_from_git(repository, bare):
    if find_spec("pm"):
        # A Hermes with its own package manager downloads a Python before it installs anything.
        run("git", "clone", repository.as_uri(), bare.path / "plugins/workbench")
        bare.configure({"plugins.enabled": ["workbench"]})
    else:
        result = bare.hermes("plugins", "install", repository.as_uri(), "--enable")
        assert result.returncode == 0, result.stdout + result.stderr

    assert_a_proposal_can_be_approved(bare)


def test_the_wheel_holds_every_file_of_the_plugin_and_no_other(install, bare, repository):
    parts = ("LICENSE", "plugin.yaml", "__init__.py", "workbench/", "dashboard/", "desktop/plugin.js")
    expected = {name for name in files(repository) if name.startswith(parts)}

    install()

    assert set(files(bare.path / "plugins/workbench")) == expected | {installer.MARKER}


def test_the_wheel_has_the_manifests_version_and_needs_nothing(environment):
    [wheel] = distributions(path=[str(path) for path in environment.glob("lib/*/site-packages")])

    assert wheel.version == YAML().load(REPOSITORY / "plugin.yaml")["version"]
    assert not wheel.requires
    assert [entry.group for entry in wheel.entry_points] == ["console_scripts"]


def test_an_upgrade_replaces_the_plugin_and_keeps_its_data(install, bare):
    install()
    (bare.path / "plugin-data/workbench").mkdir(parents=True)
    (bare.path / "plugin-data/workbench/draft.md").write_text("Mine.")
    before = files(bare.path)
    (bare.path / "plugins/workbench/dropped.py").touch()
    (bare.path / "plugins/workbench/plugin.yaml").write_text("version: older")

    assert install().returncode == 0

    assert files(bare.path) == before
    assert [path.name for path in (bare.path / "plugins").iterdir()] == ["workbench"]


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("workbench/.git/HEAD", "hermes plugins update"),
        ("workbench/a.txt", "Move it"),
        ("workbench", "Move it"),
    ],
)
def test_what_the_installer_did_not_put_there_is_left_alone(install, bare, file, advice):
    path = bare.path / "plugins" / file
    path.parent.mkdir(parents=True)
    path.write_text("Mine.")

    result = install()

    assert result.returncode == 1
    assert advice in result.stderr
    assert files(bare.path / "plugins") == {file: b"Mine."}


def test_a_linked_plugin_is_left_alone(install, bare):
    other = bare.profile("other")
    install("--home", other.path)
    link = bare.path / "plugins/workbench"
    link.parent.mkdir()
    link.symlink_to(other.path / "plugins/workbench")

    assert install().returncode == 1
    assert link.is_symlink()


def test_a_mistyped_home_is_not_created(install, tmp_path):
    result = install("--home", tmp_path / "typo")

    assert "no Hermes home" in result.stderr
    assert not (tmp_path / "typo").exists()


@pytest.mark.parametrize(("active", "folder"), [(None, "."), ("default", "."), ("work\n", "profiles/work")])
def test_the_active_profile_is_the_default_home(install, bare, active, folder):
    root = bare.user_home / ".hermes"
    (root / "profiles/work").mkdir(parents=True)
    if active:
        (root / "active_profile").write_text(active)

    install(env={"HOME": str(bare.user_home)})

    assert list(root.rglob("plugin.yaml")) == [root / folder / "plugins/workbench/plugin.yaml"]


@pytest.mark.parametrize(("named", "folder"), [(".", "profiles/work"), ("profiles/play", "profiles/play")])
def test_hermes_home_leads_where_it_would_lead_hermes(install, bare, named, folder):
    for profile in ("work", "play"):
        (bare.path / "profiles" / profile).mkdir(parents=True)
    (bare.path / "active_profile").write_text("work")

    install(env={"HERMES_HOME": str(bare.path / named)})

    assert list(bare.path.rglob("plugin.yaml")) == [bare.path / folder / "plugins/workbench/plugin.yaml"]


def test_a_failed_upgrade_keeps_the_installed_plugin(bare, tmp_path, monkeypatch):
    source = tmp_path / "source"
    source.mkdir()
    (source / "plugin.yaml").write_text("version: 1")
    installer.install(source, bare.path)
    before = files(bare.path)
    (source / "plugin.yaml").write_text("version: 2")
    rename = Path.rename

    def refuse_the_new_copy(path, target):
        if (path / "plugin.yaml").read_text() == "version: 2":
            raise PermissionError(target)
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refuse_the_new_copy)
    with pytest.raises(PermissionError):
        installer.install(source, bare.path)

    assert files(bare.path) == before

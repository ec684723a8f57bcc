"""What Workbench adds to a chat, with all four features on, SIZE notes, a draft and stored memory.

Each call from Hermes into the plugin is timed inside the real Hermes process. The first turn is that of
`hermes chat -q`, beside the same command in a home without Workbench; later turns run in one gateway.

Registering any slash command makes Hermes import its own table of commands. Every chat imports that a moment
later anyway, the bare one too, so it is timed apart and not counted.
"""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from dev.harness import Gateway, Home, ScriptedModel
from workbench.core.askers import TERMINAL
from workbench.surfaces import catalog
from workbench.surfaces.app import App

from .measure import Figure, in_yardsticks, median_ms

SIZE = 20
QUESTION = "What is the weather like?"


def run(home: Home, size: int) -> Iterator[Figure]:
    with ScriptedModel() as model, tempfile.TemporaryDirectory() as folder:
        home.configure({"model.base_url": model.url})
        _furnish(home, size)
        bare = Home.create(Path(folder), model, plugin=None)
        bare_ms = median_ms(lambda: _ask(bare), repeat=3)

        _ask(home)
        _timings(home)
        firsts = []
        for _ in range(5):
            _ask(home)
            firsts.append(_timings(home))

        with Gateway(home) as gateway:
            chat = gateway.chat()
            chat.say(QUESTION)
            chat.slash(f"/wb scratch write plan.md Ship --chat {chat.id}")
            later = []
            for _ in range(30):
                _timings(home)
                chat.say(QUESTION)
                later.append(sum(_timings(home).values()))

    usual, name = size == SIZE, "bare hermes chat -q"
    brought_forward = statistics.median(timings.pop("hermes") for timings in firsts)
    yield Figure("Hermes' table of commands, imported early", brought_forward)
    first = statistics.median(sum(timings.values()) for timings in firsts)
    yield Figure("import and register", statistics.median(timings["register"] for timings in firsts))
    yield Figure(
        "that and the first turn's hooks", first, "ms", bare_ms, name, bare_ms * 0.03 if usual else None
    )
    yield in_yardsticks("a later turn's hooks", statistics.median(later), 0.5 if usual else None)


def _furnish(home: Home, notes: int) -> None:
    entry = home.path / "plugins" / "workbench" / "__init__.py"
    entry.unlink()
    entry.symlink_to(Path(__file__).with_name("_timed_plugin.py"))
    app = App()
    env = app.env(TERMINAL, workspace=home.workspace)
    [add_entry], [add_note] = catalog.named("memory add"), catalog.named("fresh add")
    for number in range(20):
        app.call(env, add_entry, {"target": "memory", "text": f"Service {number} is deployed on Fridays."})
    for number in range(notes):
        source = home.workspace / f"service{number}.yaml"
        source.write_text(f"port: {8000 + number}\n")
        app.call(env, add_note, {"source_path": source.name, "fact": f"Port {8000 + number}", "key": "port"})
    app.close()


def _ask(home: Home) -> None:
    home.hermes("chat", "-Q", "-q", QUESTION).check_returncode()


def _timings(home: Home) -> dict[str, float]:
    """The milliseconds spent since this was last asked, by hook."""
    file, spent = home.path / "timings.txt", dict[str, float]()
    for line in file.read_text().splitlines():
        name, milliseconds = line.split()
        spent[name] = spent.get(name, 0) + float(milliseconds)
    file.write_text("")
    return spent

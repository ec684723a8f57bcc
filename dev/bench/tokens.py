"""The tokens that Workbench adds to a request, with all features on and SIZE facts in the archive.

It is the difference between what Hermes really sends with the plugin and without it, in the same home. Tools
count as their JSON. The tokenizer is SmolLM2's, which is downloaded from Hugging Face.
"""

import json
from collections.abc import Iterator

from dev.harness import Home, ScriptedModel
from workbench.core.askers import TERMINAL
from workbench.core.tool_schemas import HINT
from workbench.journal import transaction
from workbench.journal.kept.archive import MAX_FACTS, ArchiveEdit, Fact
from workbench.surfaces.app import App

from ._tokenizer import count_tokens
from .measure import Figure

# So that the larger run has a full archive.
SIZE = MAX_FACTS // 10
TARGET = 800
WAYS = {"off": "with the tools listed", "on": "behind tool search"}


def run(home: Home, size: int) -> Iterator[Figure]:
    _fill_archive(size)
    with ScriptedModel() as model:

        def tokens(tool_search: str) -> int:
            home.configure({"tools.tool_search.enabled": tool_search})
            home.hermes("chat", "-Q", "-q", "Hello.").check_returncode()
            return count_tokens(model.chat.last.text) + count_tokens(
                json.dumps(model.chat.last.body["tools"])
            )

        home.configure({"model.base_url": model.url, "plugins.enabled": []})
        bare = {tool_search: tokens(tool_search) for tool_search in WAYS}
        home.configure({"plugins.enabled": ["workbench"]})
        # A newer host offers a plugin's tools to a one-shot query only from its second start on.
        tokens("off")
        for tool_search, name in WAYS.items():
            added = tokens(tool_search) - bare[tool_search]
            if "workbench" not in model.chat.last.tools and HINT not in model.chat.last.text:
                raise RuntimeError(f"Hermes didn't offer the tool.\n{home.log('errors')}")
            yield Figure(
                f"added to a request, {name}", added, "tokens", bare[tool_search], "bare request", TARGET
            )


def _fill_archive(size: int) -> None:
    app = App()
    env = app.env(TERMINAL)
    edit = ArchiveEdit(env)
    for number in range(size):
        edit.keep(
            Fact("memory", f"Shelf {number} holds the order of customer {number * 7}", "evicted", env.now())
        )
    transaction.change_own(env, "archive", edit.wanted)
    app.close()

"""The saves that Hermes turned down because a store was full. Hooks import this, so it has no models."""

import re
from dataclasses import dataclass

from ...core.env import Env
from ...host import memory
from ...host.memory import Target
from ...journal import history
from ...journal.deltas import Delta
from ...journal.recording import Actor, fold

MAX_WORDINGS = 500
# Two wordings are of one fact when they have the same numbers and this share of their words in common.
SHARED_WORDS = 0.7


@dataclass(frozen=True)
class Wording:
    target: Target
    text: str
    fact: str
    replaces: str | None
    tries: int
    at: float
    actor: Actor
    chat: str | None


def keep(env: Env, wanted: Delta, actor: str) -> None:
    replaced = {new: old for old, new in wanted.rewordings().items()}
    with env.db.transaction():
        # Taken once, since the texts of one batch are never tries of each other.
        earlier = [wording for wording in wordings(env) if wording.target == wanted.target]
        for text in wanted.added:
            alike = (wording.fact for wording in earlier if _same_fact(wording.text, text))
            env.db.execute(
                "INSERT INTO refused_saves VALUES (?, ?, ?, ?, 1, ?, ?, ?) ON CONFLICT (target, text) "
                "DO UPDATE SET tries = tries + 1, replaces = excluded.replaces, at = excluded.at, "
                "actor = excluded.actor, chat = excluded.chat",
                *(wanted.target, text, next(alike, memory.entry_id(wanted.target, text))),
                *(replaced.get(text), env.now(), actor, env.chat),
            )
        env.db.execute(
            "DELETE FROM refused_saves WHERE rowid NOT IN "
            "(SELECT rowid FROM refused_saves ORDER BY at DESC LIMIT ?)",
            MAX_WORDINGS,
        )


def wordings(env: Env) -> list[Wording]:
    """Newest first."""
    return [
        Wording(**row) for row in env.db.query("SELECT * FROM refused_saves ORDER BY at DESC, rowid DESC")
    ]


def unsaved(env: Env) -> list[list[Wording]]:
    """The wordings of each fact that has not been stored since, newest first."""
    facts: dict[str, list[Wording]] = {}
    for wording in wordings(env):
        facts.setdefault(wording.fact, []).append(wording)
    stores = memory.readable_stores(env.home) if facts else {}
    return [
        tries
        for tries in facts.values()
        if not any(_is_saved(env, w, stores.get(w.target, [])) for w in tries)
    ]


def forget(env: Env, target: Target, text: str) -> None:
    """Forget every wording of this text's fact."""
    fact = env.db.value("SELECT fact FROM refused_saves WHERE target = ? AND text = ?", target, text)
    env.db.execute("DELETE FROM refused_saves WHERE fact = ?", fact)


def _is_saved(env: Env, wording: Wording, entries: list[str]) -> bool:
    """Stored since in these or other words. An entry that was there before it is a different fact."""
    alike = [entry for entry in entries if _same_fact(entry, wording.text) or wording.text in entry]
    return wording.text in entries or any(
        history.was_added(env, memory.entry_id(wording.target, text), wording.at)
        for text in [wording.text, *alike]
    )


def _same_fact(first: str, second: str) -> bool:
    ours, theirs = (set(re.findall(r"\w+", fold(text))) or {text} for text in (first, second))
    same_numbers = not any(character.isdigit() for word in ours ^ theirs for character in word)
    return same_numbers and len(ours & theirs) >= SHARED_WORDS * max(len(ours), len(theirs))

"""The questions to the model about why texts left memory and whether they still hold, and its answers.

An answer is like the result of a check. It is kept beside the history, so no undo takes it, and a fact that
comes back by a redo finds it again.
"""

import json
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from ...core.database import AMONG
from ...core.env import Env
from ..authors import Author

Answer = Literal["keep", "forget", "outdated"]
# A question falls due after this long even if its turn hasn't ended: a failed or killed turn never reports
# its end.
LONGEST_TURN_SECONDS = 600
# The id prefix for a question about archived facts that a later save may have made outdated.
REPLACED = "replaced "
# The stores' own separator, so no entry can contain it.
BETWEEN_TEXTS = "\n§\n"


class Departure(NamedTuple):
    """An entry, or a part of one, that the agent or a review took out of a store; or a fact in doubt."""

    id: int
    question: str
    entry: str
    part: str
    # The text under which the archive holds it.
    fact: str
    is_rewritten: bool
    answer: Answer | None
    later: str

    @property
    def later_texts(self) -> list[str]:
        return self.later.split(BETWEEN_TEXTS) if self.later else []


def question_of(author: Author, change: int) -> str:
    """One for each turn, review or approved proposal."""
    return about_proposal(author.proposal) if author.proposal else author.turn or f"change {change}"


def about_proposal(proposal: str) -> str:
    return f"proposal {proposal}"


def strictest(answers: Collection[Answer | None]) -> Answer | None:
    """`keep` only if all say so. None while one that could still decide is missing."""
    order: tuple[Answer | None, ...] = ("forget", "outdated", None)
    return next((answer for answer in order if answer in answers), "keep")


def departures(env: Env, condition: str, *parameters: object) -> list[Departure]:
    sql = f"SELECT {', '.join(Departure._fields)} FROM departures WHERE NOT superseded AND {condition}"
    return [Departure(*row) for row in env.db.query(f"{sql} ORDER BY id", *parameters)]


def add_departure(
    env: Env,
    question: str,
    entry: str,
    part: str,
    fact: str,
    is_rewritten: bool = False,
    *,
    later: Iterable[str],
) -> int:
    sql = (
        "INSERT INTO departures (question, entry, part, fact, is_rewritten, later) VALUES (?, ?, ?, ?, ?, ?)"
    )
    row = question, entry, part, fact, is_rewritten, BETWEEN_TEXTS.join(later)
    return int(env.db.value(f"{sql} RETURNING id", *row))


def supersede(env: Env, ids: Iterable[int]) -> None:
    """A later call of the same turn has stored these again, whole or in part."""
    sql = f"UPDATE departures SET superseded = 1, answer = coalesce(answer, 'outdated') WHERE id {AMONG}"
    env.db.execute(sql, json.dumps(list(ids)))


def schedule(env: Env, question: str, chat: str | None, *, turn_goes_on: bool) -> None:
    env.db.execute(
        "INSERT INTO questions (id, chat, at, due_at) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (id) DO UPDATE SET at = excluded.at, due_at = excluded.due_at, failure = NULL",
        *(question, chat, env.now(), env.now() + LONGEST_TURN_SECONDS * turn_goes_on),
    )


def is_open(env: Env, question: str) -> bool:
    """Whether the model is still to be asked."""
    return bool(env.db.one("SELECT 1 FROM questions WHERE id = ? AND due_at NOT NULL", question))


def erase_exchanges(env: Env, question: str) -> None:
    env.db.execute("UPDATE questions SET exchanges = NULL WHERE id = ?", question)


def cost_since(env: Env, since: float) -> list[int]:
    """How many questions were answered, and their tokens in and out."""
    sql = "SELECT count(*), total(input_tokens), total(output_tokens) FROM questions WHERE asked_at > ?"
    return list(map(int, env.db.query(sql, since)[0]))


def failure_of(env: Env, awaits: str | None) -> str | None:
    """Why a fact's answer will never come."""
    failure: str | None = env.db.value(
        "SELECT max(failure) FROM departures JOIN questions ON questions.id = question "
        f"WHERE answer IS NULL AND departures.id {AMONG}",
        awaits or "[]",
    )
    return failure

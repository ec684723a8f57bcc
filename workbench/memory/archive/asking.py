"""Asks the profile's model why texts left memory, on a thread of its own so that no reply waits."""

import sqlite3

from ...core.background import Worker
from ...core.env import Env
from ...core.errors import HermesChangedError, WorkbenchError, logger
from ...core.files import file_lock
from ...host import llm
from ...host.messages import said_up_to
from ...host.profiles import using_home
from ...journal import queries
from ...journal.kept import questions
from . import conversation
from .question import answers_in, question

TIMEOUT_SECONDS = 300
# A process that ends while it waits leaves the question to the next one, but not for ever.
MAX_TRIES = 5
# After an upgrade there may be hundreds, and the user's own turns need the model too.
MAX_AT_ONCE = 10
NEXT = "SELECT * FROM questions WHERE due_at <= ? ORDER BY at DESC LIMIT 1"


class StoppedError(Exception):
    """The profile is closing. The question stays due."""


class NoAnswerError(Exception):
    """It says why, for the owner."""


class Asking(Worker):
    name = "question"

    def work(self, env: Env) -> None:
        try:
            # A profile that has been deleted must not get its folder back.
            if not env.data.exists():
                return
            with using_home(env.home), file_lock(env.data / "questions.lock", wait=0):
                for _ in range(MAX_AT_ONCE):
                    if not (due := env.db.one(NEXT, env.now())):
                        break
                    self._settle(env, due)
        except StoppedError:
            return
        except (WorkbenchError, OSError, sqlite3.OperationalError) as error:
            logger.info("Workbench put off its question about what left memory: %s", error)

    def _settle(self, env: Env, due: sqlite3.Row) -> None:
        left = questions.departures(env, "question = ? AND answer IS NULL", due["id"])
        reply, failure = None, None
        try:
            reply = self._ask(env, due, left) if left else None
        except llm.ModelCallError as error:
            failure = f"the model call failed with {error.cause}"
        except NoAnswerError as error:
            failure = str(error)
        answers = answers_in(reply.text, len(left)) if reply else [None] * len(left)
        if reply and None in answers:
            failure = "the model's answer couldn't be read"
        with env.db.transaction():
            env.db.execute_many(
                "UPDATE departures SET answer = ? WHERE id = ? AND answer IS NULL",
                [(answer, one.id) for answer, one in zip(answers, left, strict=True)],
            )
            # A very long turn may have taken out more in the meantime.
            sql = "UPDATE questions SET exchanges = NULL, due_at = NULL, failure = ? WHERE id = ? AND at = ?"
            env.db.execute(sql, failure, due["id"], due["at"])
            if reply:
                env.db.execute(
                    "UPDATE questions SET asked_at = ?, input_tokens = input_tokens + ?, "
                    "output_tokens = output_tokens + ? WHERE id = ?",
                    *(env.now(), reply.input_tokens, reply.output_tokens, due["id"]),
                )

    def _ask(self, env: Env, due: sqlite3.Row, left: list[questions.Departure]) -> llm.ModelAnswer:
        if due["tries"] >= MAX_TRIES:
            raise NoAnswerError(f"Hermes ended {MAX_TRIES} times before the model had answered")
        deadline = env.uptime() + TIMEOUT_SECONDS

        def tick() -> None:
            if self.stopping.is_set():
                raise StoppedError
            if env.uptime() > deadline:
                raise NoAnswerError(f"the model gave no answer in {TIMEOUT_SECONDS // 60} minutes")

        tick()
        env.db.execute("UPDATE questions SET tries = tries + 1 WHERE id = ?", due["id"])
        try:
            asked = question(due["exchanges"] or _stored_exchanges(env, due), _saved(env, due["id"]), left)
            return llm.ask(env.home, asked, TIMEOUT_SECONDS, tick)
        except HermesChangedError as error:
            raise NoAnswerError(f"Hermes has changed: {error.cause}") from error


def _stored_exchanges(env: Env, due: sqlite3.Row) -> str:
    """For a turn that wasn't written down: an earlier release saw it, or recall was off."""
    proposal = due["id"].removeprefix(questions.about_proposal(""))
    chat, at = env.db.one("SELECT chat, at FROM proposal_origins WHERE proposal = ?", proposal) or (
        due["chat"],
        due["at"],
    )
    if not (said := chat and said_up_to(env.home, chat, at)):
        # The texts alone can't show that the user wanted them gone.
        raise NoAnswerError("Hermes has no record of what was said in that chat")
    return conversation.exchanges(said, review=True)


def _saved(env: Env, question: str) -> list[str]:
    """What its changes added, and didn't take out again."""
    proposal = question.removeprefix(questions.about_proposal(""))
    changes = queries.of_turn(env, question) or queries.approvals_of(env, [proposal]).values()
    saved: list[str] = []
    for record in queries.load(env, changes):
        saved = [text for text in saved if text not in record.removed] + record.added
    return saved

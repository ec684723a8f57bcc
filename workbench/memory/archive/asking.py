"""Asks the profile's model why texts left memory, on a thread of its own so that no reply waits."""

import json
import sqlite3

from ...core.background import Worker
from ...core.env import Env
from ...core.errors import HermesChangedError, WorkbenchError, logger
from ...core.files import file_lock
from ...host import llm, memory
from ...host.messages import said_up_to
from ...host.profiles import using_home
from ...journal import known, queries
from ...journal.kept import archive, questions
from . import conversation
from .question import answers_in, question, question_whether_replaced

TIMEOUT_SECONDS = 300
# If a process exits before the model answers, the next one retries the question, up to this many times.
MAX_TRIES = 5
# Questions per run. An upgrade can leave hundreds due, which would compete with the user's turns.
MAX_AT_ONCE = 10
RETRY_SECONDS = 3600
# Ask why texts were removed first, so that one the user wanted forgotten isn't sent in other questions.
NEXT = f"SELECT * FROM questions WHERE due_at <= ? ORDER BY id GLOB '{questions.REPLACED}*', at DESC LIMIT 1"


class StoppedError(Exception):
    """The profile is closing. The question stays due."""


class NoAnswerError(Exception):
    """The model gave no answer. The message tells the owner why."""


class QuestionWorker(Worker):
    name = "question"

    def work(self, env: Env) -> None:
        try:
            # Stop if the profile was deleted, or taking the lock would recreate its folder.
            if not env.data.exists():
                return
            with using_home(env.home), file_lock(env.data / "questions.lock", wait=0):
                for _ in range(MAX_AT_ONCE):
                    if not (due := env.db.one(NEXT, env.now())):
                        break
                    self._ask_and_record(env, due)
        except StoppedError:
            return
        except (WorkbenchError, OSError, sqlite3.OperationalError) as error:
            logger.info("Workbench put off its question about what left memory: %s", error)

    def _ask_and_record(self, env: Env, due: sqlite3.Row) -> None:
        left = questions.departures(env, "question = ? AND answer IS NULL", due["id"])
        left = [_without_removed_later_texts(env, one) for one in left]
        reply, failure = None, None
        if is_doubt := due["id"].startswith(questions.REPLACED):
            # If the newer text has been removed since, it replaces nothing, so keep the old fact without
            # asking.
            moot = [(one.id,) for one in left if not one.later]
            env.db.execute_many("UPDATE departures SET answer = 'keep' WHERE id = ?", moot)
            left = [one for one in left if one.later and _is_in_doubt(env, one)]
            failure = "it was undone or withheld when the question was asked"
        try:
            reply = self._ask(env, due, left) if left else None
        except llm.ModelCallError as error:
            failure = f"the model call failed with {error.cause}"
        except NoAnswerError as error:
            failure = str(error)
        answers = answers_in(reply.text if reply else "", len(left))
        if reply and None in answers:
            failure = "the model's answer couldn't be read"
        if is_doubt:
            # This question only asks whether facts were replaced, so read "forget" as "outdated".
            answers = ["outdated" if answer == "forget" else answer for answer in answers]
        # Retry whether a fact was replaced, which needs no chat record. Otherwise a provider outage would
        # withhold valid facts for good.
        retry = (
            env.now() + RETRY_SECONDS
            if is_doubt and None in answers and due["tries"] < MAX_TRIES - 1
            else None
        )
        with env.db.transaction():
            env.db.execute_many(
                "UPDATE departures SET answer = ? WHERE id = ? AND answer IS NULL",
                [(answer, one.id) for answer, one in zip(answers, left, strict=True)],
            )
            # Match on `at` too: if the turn has removed more text meanwhile, the question must stay due.
            sql = "UPDATE questions SET exchanges = NULL, due_at = ?, failure = ? WHERE id = ? AND at = ?"
            env.db.execute(sql, retry, None if retry else failure, due["id"], due["at"])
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
            if due["id"].startswith(questions.REPLACED):
                asked = question_whether_replaced(left)
            else:
                asked = question(
                    due["exchanges"] or _stored_exchanges(env, due), _texts_saved_by(env, due["id"]), left
                )
            return llm.ask(env.home, asked, TIMEOUT_SECONDS, tick)
        except HermesChangedError as error:
            raise NoAnswerError(f"Hermes has changed: {error.cause}") from error


def _without_removed_later_texts(env: Env, left: questions.Departure) -> questions.Departure:
    """Drop the later texts that were forgotten or removed since, so that the model isn't sent them."""
    stored = {text for entries in known.stores(env).values() for text in entries}

    def is_kept(text: str) -> bool:
        facts = archive.select(env, "text = ?", text)
        return text in stored or any(fact.withheld in (None, "unanswered") for fact in facts)

    kept = (text for text in left.later_texts if is_kept(text) and not memory.scan(text))
    return left._replace(later=questions.BETWEEN_TEXTS.join(kept))


def _is_in_doubt(env: Env, doubt: questions.Departure) -> bool:
    """Whether the fact still awaits this answer: not undone, released, stored again or forgotten."""
    return not memory.scan(doubt.fact) and any(
        fact.withheld == "unanswered" and doubt.id in json.loads(fact.awaits or "[]")
        for fact in archive.select(env, "text = ?", doubt.fact)
    )


def _stored_exchanges(env: Env, due: sqlite3.Row) -> str:
    """The chat from Hermes' record, if we saved none (in an older release, or with recall off)."""
    proposal = due["id"].removeprefix(questions.about_proposal(""))
    chat, at = env.db.one("SELECT chat, at FROM proposal_origins WHERE proposal = ?", proposal) or (
        due["chat"],
        due["at"],
    )
    if not (said := chat and said_up_to(env.home, chat, at)):
        # Don't ask without the conversation: only it shows whether the user wanted the texts forgotten.
        raise NoAnswerError("Hermes has no record of what was said in that chat")
    return conversation.exchanges(said, review=True)


def _texts_saved_by(env: Env, question: str) -> list[str]:
    """What its changes added, and didn't take out again."""
    proposal = question.removeprefix(questions.about_proposal(""))
    changes = queries.of_turn(env, question) or queries.approvals_of(env, [proposal]).values()
    saved: list[str] = []
    for record in queries.load(env, changes):
        saved = [text for text in saved if text not in record.removed] + record.added
    return saved

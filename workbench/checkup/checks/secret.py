"""A key, token or password in what is sent to the model."""

from collections.abc import Iterator
from functools import partial

from ...host.kept_texts import auto_loaded
from ...host.secrets import secrets_in
from ..examination import MOST_IN_A_TEXT, Edit, Examination, Fix, Kind, Problem, shown_part
from ..subjects import digest

KINDS: tuple[Kind, ...] = ("secret",)
REMOVED = "[removed]"
SENT = {"job": "on every run", "note": "in chats that it bears on"}


def find(exam: Examination) -> Iterator[Problem]:
    always_loaded = auto_loaded()
    for subject in exam.subjects:
        if subject.type == "skill" and not exam.read(subject, _holds_a_secret):
            continue
        is_on_demand = subject.type == "skill" and subject.name not in always_loaded
        when = (
            "whenever the skill is loaded" if is_on_demand else SENT.get(subject.type, "with every request")
        )
        for secret in secrets_in(subject.text)[:MOST_IN_A_TEXT]:
            fix = Fix(
                "take the value out, and erase it from history",
                [Edit(subject, partial(_without_secret, secret))],
                purges=[secret],
                why_final="the value is erased from history",
            )
            yield Problem(
                "secret",
                subject,
                # Mask before cutting out the line: one line of a private key isn't recognised as a secret.
                shown_part(subject.type, subject.text.replace(secret, "████"), subject.text.index(secret)),
                f"It holds a key or a password, which goes to your model's provider {when}.",
                digest(secret)[:6],
                fix=fix if subject.type in ("entry", "soul") else None,
                at_fault=["████"],
            )


def _holds_a_secret(text: str) -> bool:
    """A skill's results are cached, so return a flag and never the secret itself."""
    return bool(secrets_in(text))


def _without_secret(secret: str, text: str) -> str:
    return text.replace(secret, REMOVED)

"""The one rule for what is a secret in a text. It holds whether or not Hermes' own redaction is on.

`secrets_in` and `masked` raise where Hermes' redaction is missing: leave the text out then.
"""

import re
from collections.abc import Iterable, Iterator

from ..core.errors import as_hermes_changed_error
from ..text.labelled_secrets import Span, is_opaque, is_placeholder, labelled_secrets
from .abilities import Ability, require

MASK = "████"
SHORTEST_KEY = 13
# Only for speed: short words are skipped inside the search, not one by one in Python.
IS_LONG = rf"(?<![\w-])(?=[\w.:=-]{{{SHORTEST_KEY}}})"
WORD = re.compile(IS_LONG + r"(?:(?<!\d)\d{8,12}:)?[\w-]+(?:\.[\w-]+)*=*", re.ASCII)
# Only this much of a word is checked: some of Hermes' patterns take quadratic time, and a key's prefix
# identifies it.
CHECKED_PREFIX_LENGTH = 200


def secrets_in(text: str) -> list[str]:
    """The keys, tokens and passwords in a text, each once, in order. A placeholder is none."""
    return list(dict.fromkeys(text[start:end] for start, end in _spans(text)))


def masked(text: str) -> str:
    """The text with each secret blotted out whole."""
    return _blotted(text, _spans(text))


def masked_on_any_host(text: str) -> str:
    """Without Hermes' redaction, it blots out every word that could be a key."""
    words = [found.span() for found in _possible_keys(text)]
    try:
        if words:
            return masked(text)
    except Exception as error:
        if not as_hermes_changed_error(error):
            raise
    return _blotted(text, _merged([*words, *labelled_secrets(text)]))


def _blotted(text: str, spans: Iterable[Span]) -> str:
    parts, position = [], 0
    for start, end in spans:
        parts += [text[position:start], MASK]
        position = end
    return "".join([*parts, text[position:]])


def _spans(text: str) -> list[Span]:
    return _merged([*_vendors_keys(text), *labelled_secrets(text)])


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _vendors_keys(text: str) -> Iterator[Span]:
    """Hermes is asked word by word: on a whole text it also masks phone numbers and `MAX_TOKENS=100`."""
    require(Ability.MASK_SECRETS)
    from agent.redact import redact_sensitive_text

    for found in _possible_keys(text):
        word = found[0][:CHECKED_PREFIX_LENGTH]
        if redact_sensitive_text(word, force=True, code_file=True) != word:
            yield found.span()


def _possible_keys(text: str) -> Iterator[re.Match[str]]:
    for found in WORD.finditer(text):
        word = found[0][:CHECKED_PREFIX_LENGTH]
        if len(word) >= SHORTEST_KEY and is_opaque(word) and not is_placeholder(word):
            yield found

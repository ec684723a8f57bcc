"""Counting tokens as SmolLM2 does, from its published vocabulary, so that no library has to be installed."""

import json
import os
import re
import urllib.request
from functools import cache
from itertools import pairwise
from unittest import mock

from . import OUTER_ENVIRON

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Each digit is a token. What lies between digits is split into words, and merged within each.
WORD = re.compile(r"'(?:[stmd]|re|ve|ll)| ?[^\W_]+| ?(?:[^\s\w]|_)+|\s+(?!\S)|\s+")
# The vocabulary spells each byte as a visible character.
VISIBLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
SPELLING = {byte: chr(byte) for byte in VISIBLE} | {
    byte: chr(256 + number) for number, byte in enumerate(sorted(set(range(256)) - set(VISIBLE)))
}


def count_tokens(text: str) -> int:
    return sum(_tokens_in(word) for part in re.split(r"(\d)", text) for word in WORD.findall(part))


@cache
def _tokens_in(word: str) -> int:
    ranks, symbols = _merges(), [SPELLING[byte] for byte in word.encode()]
    while known := [(ranks[pair], at) for at, pair in enumerate(pairwise(symbols)) if pair in ranks]:
        at = min(known)[1]
        symbols[at : at + 2] = ["".join(symbols[at : at + 2])]
    return len(symbols)


@cache
def _merges() -> dict[tuple[str, ...], int]:
    with mock.patch.dict(os.environ, OUTER_ENVIRON, clear=True):
        url = f"https://huggingface.co/{MODEL}/resolve/main/tokenizer.json"
        with urllib.request.build_opener().open(url, timeout=60) as response:
            merges = json.load(response)["model"]["merges"]
    return {tuple(pair.split(" ") if isinstance(pair, str) else pair): n for n, pair in enumerate(merges)}

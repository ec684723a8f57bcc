"""Odd text. How the readers' time grows with a text's length is measured by the benchmark."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dev.bench.checkup import ODD_TEXTS, READERS
from tests.checkup.homes import findings
from tests.stored.stores import put
from workbench.checkup.readers import clauses, dates, paths
from workbench.host.secrets import masked, secrets_in

PIECES = [
    *ODD_TEXTS,
    "31 February",
    "0/0/2031",
    "99月99日",
    "٣ May",
    "İ",
    "ſep 3",
    "\0",
    "\ud800",
    "../",
    "\n",
    "\\",
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=30).map("".join)


@settings(max_examples=400)
@given(text=texts, day=st.dates(date(1971, 1, 1), date(2200, 1, 1)))
def test_no_reader_raises_and_each_points_into_the_text(wb, text, day):
    for saved in (day, None):
        for start, end, _ in dates.deadlines(text, saved, day):
            clause = clauses.clause_around(text, start, end)
            assert text[start:end] in clause
            assert len(clauses.without_clause(text, clause)) < len(text)
    for mention in paths.mentions(text, "/home/ann"):
        assert text.startswith(mention.base + mention.rest, mention.start)
    assert all(secret in text for secret in secrets_in(text))
    assert (masked(text) == text) == (not secrets_in(text))


@pytest.mark.parametrize("reader", READERS)
def test_long_texts_are_read_to_their_end(wb, reader):
    ending = "\n\nAway until 12 March 2031. Run ~/bin/send.sh. admin_pin: 4821"
    for piece in ODD_TEXTS:
        assert READERS[reader](piece * (5_000 // len(piece)) + ending), piece


@settings(max_examples=40)
@given(entries=st.lists(texts, max_size=4))
def test_no_check_fails_on_odd_entries(wb, entries):
    put(wb, raw="\n§\n".join(entries).replace("\0", "").encode(errors="replace"))

    assert all(finding["evidence"] for finding in findings(wb))

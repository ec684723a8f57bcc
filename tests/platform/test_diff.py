import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.text.diff import Overlap, merge_lines, unified

FILES = st.lists(st.sampled_from([b"a", b"b", b"\xe9", b"\n", b"\r\n", b"\xef\xbb\xbf"])).map(b"".join)


def applied(diff, before):
    result, position = [], 0
    for line in diff.split("\n")[2:-1]:
        if hunk := re.match(r"@@ -(\d+)(?:,(\d+))?", line):
            start = int(hunk[1]) - (hunk[2] != "0")
            result, position = result + before[position:start], start
        elif line[0] == "+":
            result.append(line[1:])
        else:
            assert before[position] == line[1:]
            result += [line[1:]] if line[0] == " " else []
            position += 1
    return result + before[position:]


def saved(lines):
    return "".join(f"{line}\n" for line in lines)


@settings(max_examples=60)
@given(st.sampled_from([0, 9, 900]), st.sampled_from([3, 5000]), st.integers())
def test_a_diff_turns_the_old_text_into_the_new(length, variety, seed):
    random = Random(seed)
    before = [str(random.randrange(variety)) for _ in range(length)]
    after = list(before)
    for _ in range(random.randrange(12)):
        at = random.randrange(len(after) + 1)
        after[at : at + random.randrange(4)] = [str(random.randrange(variety))] * random.randrange(4)

    assert applied(unified(saved(before), saved(after), "a", "b"), before) == after


def test_the_diff_of_a_long_draft_holds_only_what_changed():
    before = [f"row {number}" for number in range(50_000)]
    after = ["first", *before[1:25_000], *before[25_001:], "last"]

    changed = [
        line for line in unified(saved(before), saved(after), "a", "b").split("\n")[2:-1] if line[0] in "+-"
    ]

    assert changed == ["-row 0", "+first", "-row 25000", "+last"]


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "merged"),
    [
        (b"a\nb\nc\n", b"A\nb\nc\n", b"a\nB\nc\n", b"A\nB\nc\n"),
        (b"a\r\nb\nc", b"A\r\nb\nc", b"a\r\nb\nC", b"A\r\nb\nC"),
        (b"a\nb\n", b"b\n", b"a\nb\nc\n", b"b\nc\n"),
        (b"a\nb\nc\n", b"A\nb\nc\n", b"A\nb\nC\n", b"A\nb\nC\n"),
        (b"a\nb\nc\n", b"\xef\xbb\xbfa\r\nb\r\nc\r\n", b"a\nc\n", b"\xef\xbb\xbfa\r\nc\r\n"),
        (b"a\nb\n", b"a\nb", b"a\nb\nc\n", b"a\nb\nc\n"),
    ],
)
def test_edits_to_different_lines_merge(base, ours, theirs, merged):
    assert merge_lines(base, ours, theirs) == merge_lines(base, theirs, ours) == (merged, [])


@pytest.mark.parametrize(
    ("ours", "theirs", "overlap"),
    [
        (b"a\nB\nc\n", b"a\nb2\nc\n", Overlap(2, b"b\n", b"B\n", b"b2\n")),
        (b"a\nc\n", b"a\nB\nc\n", Overlap(2, b"b\n", b"", b"B\n")),
        (b"a\nx\nb\nc\n", b"a\ny\nb\nc\n", Overlap(2, b"", b"x\n", b"y\n")),
        (b"a\nx\nb\nc\n", b"c\n", Overlap(1, b"a\nb\n", b"a\nx\nb\n", b"")),
    ],
)
def test_edits_to_one_place_are_reported_and_ours_stays(ours, theirs, overlap):
    assert merge_lines(b"a\nb\nc\n", ours, theirs) == (ours, [overlap])


@given(FILES, FILES)
def test_an_edit_by_one_side_or_alike_by_both_comes_through_byte_for_byte(base, edited):
    for ours, theirs in ((base, edited), (edited, base), (edited, edited)):
        assert merge_lines(base, ours, theirs) == (edited, [])

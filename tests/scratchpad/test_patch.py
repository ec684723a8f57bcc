import re

import pytest

CODE = """def total(items):
    result = 0
    for item in items:
        result += item.price
    return result
"""


def shown(error):
    return re.search(r"```\n(.*)\n```", error["message"], re.DOTALL)[1]


@pytest.mark.parametrize(
    ("wrong", "line", "right"),
    [
        ("result += item.cost", 4, "        result += item.price"),
        (
            "for item in items:\n  result += item.price",
            3,
            "    for item in items:\n        result += item.price",
        ),
        ("\tresult = 0\n\tfor item in items:\n", 2, "    result = 0\n    for item in items:"),
        ("DEF TOTAL(ITEMS)", 1, "def total(items):"),
    ],
)
def test_a_miss_shows_the_lines_that_make_the_next_try_work(agent, wrong, line, right):
    path = agent.write("sum.py", CODE)

    error = agent.fails("patch", "sum.py", old_text=wrong, new_text="pass")

    assert (error["code"], shown(error), path.read_text()) == ("not_found", right, CODE)
    assert f"from line {line}:" in error["message"]
    assert agent("patch", "sum.py", old_text=shown(error), new_text="pass")["replacements"] == 1


def test_a_miss_in_long_text_shows_the_part_that_differs(agent):
    rows = [f"row number {number}" for number in range(100)]
    agent.write("rows.txt", "\n".join(rows))
    agent.write("min.html", "<i>x</i>" * 5000 + "<h1>Weekly specials</h1>" + "<i>y</i>" * 5000)

    in_rows = agent.fails(
        "patch", "rows.txt", old_text="\n".join([*rows[:70], "typo", *rows[71:]]), new_text=""
    )
    in_line = agent.fails("patch", "min.html", old_text="<h1>Weekly special</h1>", new_text="")

    assert shown(in_rows).split("\n") == rows[68:80]
    assert "<h1>Weekly specials</h1>" in shown(in_line)
    assert len(in_line["message"]) < 500


@pytest.mark.parametrize("text", ["zzzz qqqq", "\n\n\n", "         \t"])
def test_a_miss_with_nothing_near_says_so(agent, text):
    agent.write("sum.py", CODE)

    assert (
        "Nothing in it comes close" in agent.fails("patch", "sum.py", old_text=text, new_text="")["message"]
    )


def test_several_matches_are_located_and_replace_all_takes_them(agent):
    path = agent.write("plan.md", "Monday\nship\nwe ship twice\n")

    error = agent.fails("patch", "plan.md", old_text="ship", new_text="test")

    assert error["code"] == "ambiguous"
    assert shown(error) == "line 2: ship    (after: Monday)\nline 3: we ship twice"
    assert agent("patch", "plan.md", old_text="ship", new_text="test", replace_all=True)["replacements"] == 2
    assert path.read_text() == "Monday\ntest\nwe test twice\n"


def test_overlapping_matches_are_ambiguous_too(agent):
    agent.write("a.txt", "---")

    assert agent.fails("patch", "a.txt", old_text="--", new_text="")["code"] == "ambiguous"


@pytest.mark.parametrize("typed", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("saved", "expected"),
    [
        (b"a\nb\nc\n", b"a\nx\ny\nz\n"),
        (b"a\r\nb\r\nc\r\n", b"a\r\nx\r\ny\r\nz\r\n"),
        (b"a\rb\rc\r", b"a\rx\ry\rz\r"),
        (b"\xef\xbb\xbfb\r\nc", b"\xef\xbb\xbfx\r\ny\r\nz"),
        (b"0\r\na\nb\r\nc\r\nd\n", b"0\r\na\nx\r\ny\r\nz\r\nd\n"),
    ],
)
def test_line_ends_do_not_fail_a_patch_and_the_file_keeps_its_own(agent, typed, saved, expected):
    path = agent.write("a.txt", "")
    path.write_bytes(saved)

    agent("patch", "a.txt", old_text=f"b{typed}c", new_text=f"x{typed}y{typed}z")

    assert path.read_bytes() == expected

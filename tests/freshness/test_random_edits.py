"""Line anchors under random edits, judged by following each line's identity through them."""

import random
from dataclasses import dataclass

import pytest

from workbench.freshness.sources.baseline import compare, take
from workbench.freshness.sources.document import Document

NAMES = ["port", "host", "retries", "timeout", "mode", "level", "path", "size"]
LAYOUTS = {
    "ini": ("[s{section}]", "{name} = {value}"),
    "yaml": ("s{section}:", "  {name}: {value}"),
    "list": ("s{section}:", "- 10.0.{value}.1"),
    "code": ("def f{section}():", "    {name}({value})"),
    "prose": ("# Part {section}", "The {name} is {value} by default."),
}


@dataclass(eq=False)
class Line:
    text: str


def random_file(dice, layout):
    heading, line = LAYOUTS[layout]
    lines = []
    for section in range(dice.randint(2, 5)):
        lines.append(Line(heading.format(section=section)))
        values = dice.choice([3, 1000])
        lines += [
            Line(line.format(name=name, value=dice.randrange(values)))
            for name in dice.sample(NAMES, dice.randint(1, 6))
        ]
    return lines


def change(dice, line):
    words = line.text.split(" ")
    at = dice.choice([at for at, word in enumerate(words) if word])
    words[at] = dice.choice([f"{words[at]}{dice.randrange(10**6)}", f"w{dice.randrange(10**6)}"])
    line.text = " ".join(words)


def edit(dice, lines, anchored):
    """Half of the edits are aimed at the anchor, as the others seldom test it."""
    start = lines.index(anchored) - dice.randrange(2) if dice.random() < 0.5 else dice.randrange(len(lines))
    block = lines[max(start, 0) : max(start, 0) + dice.randint(1, 4)]
    kind = dice.choice(["copy", "copy", "move", "move", "insert", "delete", "change"])
    if kind == "change":
        if block[0] is not anchored:
            change(dice, block[0])
        return
    if kind in ("move", "delete"):
        lines[:] = [line for line in lines if line not in block or (kind == "delete" and line is anchored)]
    added = {
        "copy": [Line(line.text) for line in block],
        "move": block,
        "insert": [Line(f"new {dice.random()}")],
    }
    at = dice.randint(0, len(lines))
    lines[at:at] = added.get(kind, [])


def document(lines):
    return Document("app.cfg", "".join(f"{line.text}\n" for line in lines).encode())


def changed_in_place(layout):
    """Baselines, each with a file in which the line has changed between its two old neighbours."""
    dice = random.Random(layout)
    for _ in range(800):
        lines = random_file(dice, layout)
        at = dice.randrange(1, len(lines) - 1)
        anchored, (above, text, below) = lines[at], (line.text for line in lines[at - 1 : at + 2])
        baseline = take(document(lines), "lines", f"{at + 1}-{at + 1}")
        for _ in range(dice.randint(1, 3)):
            edit(dice, lines, anchored)
        change(dice, anchored)
        texts = [line.text for line in lines]
        between = {
            texts[at] for at in range(1, len(texts) - 1) if texts[at - 1 : at + 2 : 2] == [above, below]
        }
        # Where the old text stands between the same neighbours too, no one could say which is the anchor.
        if anchored.text in between and text not in between:
            yield baseline.hashes, document(lines)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_copy_or_move_hides_a_line_that_changed_in_its_place(layout):
    cases = list(changed_in_place(layout))

    missed = [now.content for hashes, now in cases if compare(now, "lines", None, hashes).status == "FRESH"]

    assert len(cases) > 300
    assert missed == []


def test_a_copy_with_one_neighbour_does_not_hide_a_changed_line_that_lost_one():
    hosts = [f"- 10.0.{number}.1" for number in range(8)]
    before = ["allow:", *hosts, "deny:", "- 10.9.9.9"]
    after = ["allow:", *hosts[:2], "- 10.0.33.1", *hosts[4:], "deny:", "- 10.9.9.9", *hosts[2:4]]
    baseline = take(document(map(Line, before)), "lines", "5-5")

    verdict = compare(document(map(Line, after)), "lines", None, baseline.hashes)

    assert (verdict.status, verdict.current) == ("STALE", "- 10.0.33.1")

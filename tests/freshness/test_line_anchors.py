import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from workbench.freshness.sources.baseline import compare, take
from workbench.freshness.sources.document import Document


def text(lines):
    return lines.replace("|", "\n") + "\n"


@pytest.mark.parametrize(
    ("before", "meant", "after", "line"),
    [
        ("a|port = 8000|b", "2", "new|a|port = 8000|b", 3),
        ("a|port = 8000|b", "2", "b|c|d|a|e|port = 8000", 6),
        ("a|port = 8000|b", "2", "x|port = 8000|y", 2),
        ("a|port = 8000|b", "2", "a|port = 8000|b|port = 8000", 2),
        ("a|port = 8000|b", "2", "port = 8000|a|port = 8000|b", 3),
        ("[a]|port = 8000|[b]|port = 1", "2", "[b]|port = 1|[a]|port = 8000", 4),
        ("import b|import c", "1", "import a|import b|import c", 2),
        ("[a]|port = 8000|[b]|port = 8000", "2", "[a]|port = 8000|[b]|port = 9000", 2),
        ("[a]|port = 8000|[b]|port = 8000", "4", "[a]|[b]|port = 8000", 3),
        ("[a]|port = 8000|[b]|port = 8000", "4", "[c]|port = 8000|[a]|port = 8000|[b]|x = 1|port = 8000", 7),
        ("[a]|port = 8000|x|[b]|port = 8000|y", "2", "[b]|port = 8000|y|[a]|port = 8000|x", 5),
        ("a|#define P 8000|b", "2", "a|#if 0|x|#else|#define P 8000|#endif|b", 5),
        ("a|port = 8000|b", "2", 'a|"""|Doc|"""|port = 8000|b', 5),
        ("if a:|  x|  go()|  y|if b:|  go()", "3", "if c:|  x|  go()|  y|if b:|  go()", 3),
        ("a||one||two||b", "2-6", "b|a|one||two", 3),
        ("x|" * 600 + "a|x|b", "602", "y|" + "x|" * 600 + "a|x|b", 603),
    ],
)
def test_unchanged_lines_are_found_where_they_now_stand(project, before, meant, after, line):
    note = project.after(project.note("app.cfg", text(before), "--lines", meant), text(after))

    assert (note["status"], note["line"]) == ("FRESH", line)


@pytest.mark.parametrize(
    ("before", "meant", "after"),
    [
        ("a|port = 8000|b", "2", "a|port = 80001|b"),
        ("a|port = 8000|b", "2", "a|# port = 8000|b"),
        ("a|port = 8000|b", "2", "a|  port = 8000|b"),
        ("a|port = 8000|b", "2", "a|b"),
        ("a|port = 8000|b", "2", "a|/* Old:|port = 8000|*/|b"),
        ("a|<port>8000</port>|b", "2", "a|<!--|<port>8000</port>|-->|b"),
        ("a|one|two|b", "2-3", "a|one|and|two|b"),
        ("[a]|port = 8000", "2", "[a]|port = 9000|[b]|port = 8000"),
        ("[a]|port = 8000|[b]|port = 9000", "2", "[a]|port = 9000|[b]|port = 8000"),
        ("a|port 8000|b|port 9000", "2", "a|port 9000|b|port 8000"),
        ("a|port 8000", "2", "a|port 9000|c|port 8000"),
        ("[a]|port = 8000|[b]|port = 8000", "2", "[a]|port = 9000|[b]|port = 8000"),
        ("[a]|port = 8000|[b]|port = 8000", "2", "[a]|port = 9000|[c]|port = 8000|[b]|port = 8000"),
        ("[a]|port = 8000|[b]|port = 8000", "4", "[a]|port = 8000|[b]|[c]|port = 8000"),
        ("a|port 8000|b|port 8000", "4", "a|port 8000|b|c|port 8000"),
        ("a|h|port 8000|e|b|h|port 8000|e", "3", "a|h|port 9000|e|h|port 8000|e|b|h|port 8000|e"),
        ("a|port = 8000|b", "2", "a|port = 8000|b|a|port = 9000|b"),
        ("allow:|- 10.0.0.1|deny:|- x", "2", "allow:|- 10.0.0.2|deny:|- 10.0.0.1|- x"),
        ("allow:|  ann|deny:|  bob", "2", "allow:|  eve|deny:|  ann|  bob"),
        ("a|port = 8000|b", "2", "a|port = 9000|'''|port = 8000|'''|b"),
        ("a|port = 8000|b", "2", 'a|"""Was:|port = 8000|"""|b'),
        ("a|#define P 8000|b", "2", "a|#if 0|#ifdef X|#endif|#define P 8000|#else|#define P 9000|#endif|b"),
        ("a|port = 8000|b", "2", "a|port = 8000|port = 9000|b"),
        ("a|x|x|x|x|b", "3", "a|x|x|x|b"),
        ("x|x|x", "2", "x|y|x|x"),
        (
            "def f():|  return 1|def g():|  return 1",
            "2",
            "def f():|  raise E|def h():|  return 1|def g():|  return 1",
        ),
    ],
)
def test_a_change_to_the_lines_that_were_meant_shows(project, before, meant, after):
    note = project.note("app.cfg", text(before), "--lines", meant)

    assert project.after(note, text(after))["status"] == "STALE"
    assert project.after(note, text(before))["status"] == "FRESH"


@pytest.mark.parametrize(
    ("after", "reason"),
    [
        ("a|port 8000 |b|port 8000", "only the spacing"),
        ("a|c|port 8000|b|port 8000", "told from their copies"),
        ("a|port 9000|b|port 8000", "the anchored lines changed"),
        ("a|b|port 8000", "no longer where they stood"),
    ],
)
def test_the_reason_says_what_became_of_the_lines(project, after, reason):
    note = project.note("app.cfg", text("a|port 8000|b|port 8000"), "--lines", "2")

    assert reason in project.after(note, text(after))["reason"]


LAYOUTS = ["[{}]\n{}\n", "{}:\n  {}\n", "server {}\n{}\n", "- name: {}\n  on: true\n  {}\n  tls: false\n"]


@settings(max_examples=150)
@given(
    layout=st.sampled_from(LAYOUTS),
    ports=st.lists(st.sampled_from(["port = 8000", "port = 1"]), min_size=2, max_size=6),
    edit=st.sampled_from(["port = 9000", "# port = 8000", "socket = true", ""]),
    data=st.data(),
)
def test_no_copy_hides_a_change_among_repeated_lines(layout, ports, edit, data):
    meant = data.draw(st.integers(0, len(ports) - 1))
    ports[meant] = "port = 8000"
    assume(ports.count("port = 8000") > 1)
    sections = [layout.format(f"s{number}", port) for number, port in enumerate(ports)]
    line = ("".join(sections[:meant]) + sections[meant].partition("port")[0]).count("\n") + 1
    baseline = take(Document("app.cfg", "".join(sections).encode()), "lines", f"{line}-{line}")

    sections[meant] = layout.format(f"s{meant}", edit)
    sections.insert(data.draw(st.integers(0, len(sections))), layout.format("added", "port = 8000"))

    assert (
        compare(Document("app.cfg", "".join(sections).encode()), "lines", None, baseline.hashes).status
        == "STALE"
    )


@pytest.mark.parametrize(
    ("name", "content", "quote", "lines"),
    [
        ("a.cfg", "port = 80001|# port = 8000|export = 8000|port = 8000", "port = 8000", (4, 4)),
        ("a.cfg", "x = 1  // port = 8000|; port = 8000|port = 8000  # the API", "port = 8000", (3, 3)),
        ("a.js", "/*|port = 8000|*/|/* API */|port = 8000", "port = 8000", (5, 5)),
        ("a.cfg", "v = 1.2.3|v = 1.2", "v = 1.2", (2, 2)),
        ("a.cfg", "a|# Retry three times", "# Retry three", (2, 2)),
        ("a.md", "# The API's port|text", "API's port", (1, 1)),
        ("a.md", "序|服务端口是八千", "端口", (2, 2)),
        ("a.py", "if a:|    b = 1|    c = 2", "b = 1\r\nc = 2", (2, 3)),
        ("a.cfg", "экспорт = 80|порт = 80", "порт = 80", (2, 2)),
        ("a.h", "// #define PORT 8000|#define PORT 8000", "PORT 8000", (2, 2)),
        ("a.css", "a { color: #fff; margin: 0 }", "margin: 0", (1, 1)),
        ("a.py", "x = 1  # limit|half = n // limit", "limit", (2, 2)),
        ("run", "#!/usr/bin/env bash", "env bash", (1, 1)),
        ("a.txt", "#port 8000|Ticket #12 set port 8000", "port 8000", (2, 2)),
        ("a.txt", "cafe\u0301 noir", "café", (1, 1)),
    ],
)
def test_a_quote_covers_the_whole_lines_that_hold_it(project, name, content, quote, lines):
    note = project.note(name, text(content), "--quote", quote)

    assert (note["line"], note["end_line"]) == lines


@pytest.mark.parametrize("after", ["[a]|port = 9000|[b]|port = 8000", "[a]|port = 8000|[b]|port = 9000"])
def test_a_quote_that_occurs_twice_covers_both(project, after):
    note = project.note("app.cfg", text("[a]|port = 8000|[b]|port = 8000"), "--quote", "port = 8000")

    assert project.after(note, text("[z]|[a]|port = 8000|[b]|port = 8000"))["status"] == "FRESH"
    assert project.after(note, text(after))["status"] == "STALE"


@pytest.mark.parametrize(
    ("content", "anchor", "cause"),
    [
        ("port = 80001|# port = 8000", ("--quote", "port = 8000"), "outside comments"),
        ("x|" * 30, ("--quote", "x"), "more than 20 times"),
        ("x|" * 300, ("--lines", "1-201"), "at most 200 lines"),
        ("a||b", ("--lines", "2"), "blank"),
        ("|" * 500_001, ("--lines", "1"), "more than 500,000 lines"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_lines_that_cannot_be_anchored_are_refused(wb, project, content, anchor, cause):
    project.write("app.cfg", text(content))

    assert cause in wb.fails("fresh add app.cfg Fact", *anchor)["message"]


@pytest.mark.parametrize(
    ("before", "meant", "after", "lines"),
    [
        ("a|port = 8000|b", "2", "new|a|host = h|port = 9000|b", (4, 4)),
        ("a|Eight thousand|b", "2", "new|a|Nine thousand|b", (3, 3)),
        ("a|one|two|b", "2-3", "a|one|and|two|b", (2, 4)),
        ("allow:|  ann|deny:|  bob", "2", "allow:|  eve|deny:|  ann|  bob", (2, 2)),
        ("a|port = 8000|b", "2", "x|" * 40 + "port = 9000", (41, 41)),
        ("a|import x|import y|b", "2", "a|import y|b", (None, None)),
        ("a|one|b", "2", "a||b", (None, None)),
    ],
)
def test_a_stale_note_points_at_what_took_its_place_and_confirm_adopts_that(
    wb, project, before, meant, after, lines
):
    note = project.after(project.note("app.cfg", text(before), "--lines", meant), text(after))

    confirmed = wb.json("fresh confirm 1")[1]

    assert (note["status"], note["line"], note["end_line"]) == ("STALE", *lines)
    assert (confirmed.get("line"), confirmed.get("end_line")) == lines

import sys

import pytest

from workbench.freshness.sources.keys import yaml_file

# A file, a key, its line; the same value written otherwise, and the key's line then; another value.
SAMPLES = [
    (
        "a.json",
        '{"a": "// x", "server": {\n"port": 8000, "tls": [1.0]}}',
        ("server", 1),
        '// Servers\n{\n /* main */ "server": {"tls": [1], "port": 8000},\n "b": 2}',
        3,
        '{"server": {"port": "8000", "tls": [1.0]}}',
    ),
    (
        "a.json",
        '{"jobs": [\n{"name": "a"},\n{"name": "é"}]}',
        ("jobs[1].name", 3),
        '{"jobs": [{"name": "z"}, {"n": [], "name": "\\u00e9"}]}',
        1,
        '{"jobs": [{"name": "é"}, {"name": "a"}]}',
    ),
    ("a.json", '{"editor.size": 1}', ("editor.size", 1), '{\n"editor.size": 1}', 2, '{"editor.size": true}'),
    ("a.json", '[{"a[0]": 1}]', ('[0]["a[0]"]', 1), '[\n{"a[0]": 1}, 2]', 2, '[{"a[0]": 2}]'),
    (
        "a.yaml",
        "server:\n  port: 16\n  host: h\n  tls: ~\n",
        ("server", 1),
        "base: &b {host: 'h', port: 1}\n# Main\nserver: {<<: *b, tls: null, port: 16}\n",
        3,
        "server:\n  port: '16'\n  host: h\n  tls: ~\n",
    ),
    ("a.yml", "on:\n  - a\n  - !Ref b\n", ("on[1]", 3), "on: [c, !Ref 'b']\n", 1, "on: [a, !Sub b]\n"),
    ("a.yml", "a: 1\n---\nb: 2\n", ("b", 3), "b: 2\n---\nc: 3\n", 1, "b: 2\n---\nb: 3\n"),
    ("a.yml", "a: !!int x\n", ("a", 1), "? [k]\n: v\na: !!int 'x'\n", 3, "a: !!int y\n"),
    (
        "a.toml",
        'text = """\n[server]\nport = 1\n"""\n[server]\nport = 8000\n',
        ("server.port", 6),
        "list = [\n  1, # ]\n]\nserver = { port = 8_000 }\n",
        4,
        "[server]\nport = 8001\n",
    ),
    (
        "a.toml",
        "[[jobs]]\nname = 'a'\n[[jobs]]\n[jobs.env]\n\"x.y\" = 2020-01-01\n",
        ('jobs[1].env."x.y"', 5),
        "[[jobs]]\n[[jobs]]\nenv.'x.y' = 2020-01-01\n",
        3,
        "[[jobs]]\n[[jobs]]\nenv.'x.y' = 2020-01-02\n",
    ),
    (
        "a.py",
        "A = 1\nPORT = 8000\n",
        ("PORT", 2),
        "PORT = (\n  8_000  # API\n)\nA = '\\d'\n",
        1,
        "PORT = 80\n",
    ),
    ("a.py", "PORT = 0\n", ("PORT", 1), "def f():\n  PORT = 1\nPORT = 0\n", 3, "PORT = 0\nPORT += 1\n"),
    (
        "a.py",
        "A = {'a': {1, 2}, 'b': 2}\n",
        ("A", 1),
        'A = {"b": 2, "a": {2, 1}}\n',
        1,
        "A = {'a': {1}, 'b': 2}\n",
    ),
    ("a.py", "A, B = [], 1\n", ("A", 1), "print(A)\n(A, B) = [], 1\n", 2, "A, B = [], 1\nA.append(1)\n"),
    ("a.py", "if X:\n  A = 1\n", ("A", 2), "if X:\n  B = 2\n  A = 1\n", 3, "if not X:\n  A = 1\n"),
    ("a.py", "from a import b, c\n", ("c", 1), "import d.e\nfrom a import c\n", 2, "from z import c\n"),
    (
        "a.py",
        "class Config:\n  PORT: int = 1\n  HOST = 'a'\n",
        ("Config.PORT", 2),
        "PORT = 2\nclass Config:\n  HOST = 'b'\n  PORT: int = 1\n",
        4,
        "class Config:\n  PORT: int = True\n",
    ),
    (
        "a.py",
        "def f():\n  '''A\n  b'''\n",
        ("f", 1),
        'def f():\n    """A\n    b"""\n',
        1,
        "def f(x):\n  'A b'\n",
    ),
]


@pytest.mark.parametrize(("name", "content", "anchor", "same", "moved_to", "different"), SAMPLES)
def test_a_key_covers_its_value_and_not_how_it_is_written(
    project, name, content, anchor, same, moved_to, different
):
    note = project.note(name, content, "--key", anchor[0])
    assert note["line"] == anchor[1]

    rewritten = project.after(note, same)
    assert (rewritten["status"], rewritten["line"]) == ("FRESH", moved_to)
    assert project.after(note, different)["reason"] == "the value changed"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("3.10", "3.1"),
        ("1.1", "1.10"),
        ("0644", "644"),
        ("no", '"no"'),
        ("'1:30'", "1:30"),
        ("[On]", "['On']"),
    ],
)
def test_a_respelled_yaml_scalar_has_changed(project, before, after):
    note = project.note("a.yaml", f"a: {before}\n", "--key", "a")

    assert project.after(note, f"a: {after}\n")["current"] == f"a: {after}"


PYTHON = "A = [1]\nclass Config:\n    PORT = 1\n    HOSTS = []\n"


@pytest.mark.parametrize(
    ("key", "harmless", "change"),
    [
        ("A", "x = A.copy()", "x = A.pop()"),
        ("A", "x = lambda: A.pop()", "print(1 if x else A.pop())"),
        ("A", "x[A.get('db')] = 2", "A.setdefault('db', {})['port'] = 2"),
        ("A", "x = A.get('db')['port']", "A.get('db')['port'] = 2"),
        ("A", "for x in A: pass", "for x, A in y: pass"),
        ("A", "with A as x: pass", "with x as A: pass"),
        ("A", "x = [A for A in y]", "if (A := 2): pass"),
        ("A", "match A:\n    case x: pass", "match x:\n    case [*A]: pass"),
        ("Config.PORT", "Config.HOST = 9000", "Config.PORT = 9000"),
        ("Config.PORT", "PORT = 2", "if x:\n    Config.PORT += 1"),
        ("Config.PORT", "setattr(Config, 'X', 2)", "setattr(Config, 'PORT', 2)"),
        ("Config.PORT", "Other = Config", "Config = Other"),
        ("Config.HOSTS", "Other.HOSTS.append(1)", "Config.HOSTS.append(1)"),
    ],
)
def test_every_way_to_change_a_python_name_shows(project, key, harmless, change):
    note = project.note("a.py", PYTHON, "--key", key)

    assert project.after(note, f"{PYTHON}{harmless}\n")["status"] == "FRESH"
    assert change.split("\n")[-1].strip() in project.after(note, f"{PYTHON}{change}\n")["current"]


@pytest.mark.parametrize(
    ("name", "content", "key", "current"),
    [
        ("tsconfig.json", '{"a": {"b": [1, 8000, /* c */ ], "c": ",]",},}', "a.b", '"b": [1, 9000    ]'),
        (
            "a.json",
            '{"py.analysis": {"x": 1}, "py.analysis.mode": 8000}',
            "py.analysis.mode",
            '"py.analysis.mode": 9000',
        ),
        ("a.yaml", "py: {x: 1}\npy.mode: 8000\n", "py.mode", "py.mode: 9000"),
        ("a.yaml", "x: &p 8000\na:\n  port: *p\n", "a.port", "port: &p 9000"),
        ("a.yaml", "a:\n  ports:\n    - 1\n    - 8000\n", "a.ports", "ports:\n    - 1\n    - 9000"),
        ("a.yaml", "- 8000\n", "[0]", "9000"),
        ("a.toml", "[a]\nports = [\n  8000,\n]\n", "a.ports", "ports = [9000]"),
        ("a.py", "for PORT in [8000]: pass\n", "PORT", "for PORT in [9000]: pass"),
    ],
)
def test_a_stale_key_shows_its_value_now(project, name, content, key, current):
    note = project.note(name, content, "--key", key)

    assert note["current"] is None
    assert project.after(note, content.replace("8000", "9000"))["current"] == current


@pytest.mark.parametrize(
    ("name", "content", "gone", "broken", "reason"),
    [
        ("a.json", '{"a": {"b": 1}}', '{"a": 1}', '{"a":\n}', "JSON at line 2"),
        ("a.yaml", "a: {b: 1}", "a: 1", "a: 1\n\tb: 2", "YAML at line 2"),
        ("a.yaml", "a: {b: 1}", "", 'a: "\\UFFFFFFFF"', "YAML"),
        ("a.yaml", "a: {b: 1}", "- a", "a: 1\n---\n%YAML 1.9\n---\n", "YAML"),
        ("a.toml", "a.b = 1", "a = [1]", "a = 1\nb = = 2", "TOML at line 2"),
        (
            "a.py",
            "class a:\n  b = 1",
            "a = 1",
            "a = 1\nclass :",
            f"Python 3.{sys.version_info.minor} at line 2",
        ),
    ],
)
def test_a_key_that_is_gone_is_stale_and_a_broken_file_is_unknown(
    project, name, content, gone, broken, reason
):
    note = project.note(name, content, "--key", "a.b")

    after_removal, after_breaking = project.after(note, gone), project.after(note, broken)

    assert (after_removal["status"], after_removal["reason"]) == ("STALE", "the key is gone")
    assert (after_breaking["status"], after_breaking["reason"]) == (
        "UNKNOWN",
        f"the file doesn't parse as {reason}",
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", '{"a":' + "[" * 150 + "]" * 150 + "}", "nested"),
        ("a.json", "[" * 200_000, "nested|parse"),
        ("a.yaml", "a: " + "[" * 30_000, "nested"),
        ("a.yaml", "a: &a [*a]", "nested"),
        ("a.yaml", "a: &a {<<: *a}", "nested"),
        ("a.yaml", "a: 1\n" + "#" * 300_000, "256 KiB"),
        ("a.toml", "a = " + "[" * 30_000, "nested"),
        ("a.toml", "a" + ".b" * 30_000 + " = 1", "nested"),
        ("a.py", "a = " + "-" * 30_000 + "1", "nested|parse"),
        (
            "a.yaml",
            f"l: &l [{'1,' * 400}]\na:\n" + "- <<: *l\n" * 300 + "- <<: [" + "*l," * 300 + "]",
            "costly",
        ),
        ("a.yaml", "a: b\t\nc: d\n", "If it is valid, it is beyond this parser: anchor by `quote`"),
        ("a.py", "a = [" + "1 " * 1_000_000 + "]", "100,000 words and symbols"),
        ("a.json", '{"a": [' + "1," * 300_000 + "1]}", "costly"),
        ("a.py", f"if [{'1,' * 3000}]:\n" + "  a = 1\n" * 3000, "costly"),
        ("a.ini", "a = 1", "needs a .json"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_past_the_limits_of_parsing_is_refused(wb, project, name, content, cause):
    project.write(name, content)

    message = wb.fails("fresh add", name, "Fact", "--key", "a")["message"]

    assert any(word in message for word in cause.split("|")), message


def test_yaml_with_too_many_tokens_is_unknown(project, monkeypatch):
    monkeypatch.setattr(yaml_file, "MAX_TOKENS", 100)
    note = project.note("a.yaml", "a: 1\n", "--key", "a")

    assert "more than 100 YAML tokens" in project.after(note, f"a: 1\nb: [{'1,' * 100}]")["reason"]


def test_aliases_cannot_blow_a_small_file_up(project):
    levels = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 9}]\n" for n in range(30))
    note = project.note("a.yaml", f"l0: &l0 x\n{levels}", "--key", "l30")

    assert project.after(note, f"l0: &l0 y\n{levels}")["status"] == "STALE"


def test_nothing_is_executed(project):
    made = project.root / "made"

    project.note("a.py", f"import os\nos.mkdir({str(made)!r})\nA = 1\n", "--key", "A")
    project.note("a.yaml", f"a: !!python/object/apply:os.mkdir [{made}]\n", "--key", "a")

    assert not made.exists()


SAVED = [
    ("a.json", '{\n"größe": "три 三",\n"b": 1\n}\n', ("--key", "größe")),
    ("a.yaml", "größe: |\n  три\n  三\nb: 1\n", ("--key", "größe")),
    ("a.toml", '"größe" = """три\n三"""\nb = 1\n', ("--key", "größe")),
    ("a.py", 'größe = """три\n三"""\nb = 1\n', ("--key", "größe")),
    ("a.txt", "größe: три\n三\nb: 1\n", ("--quote", "größe: три\n三")),
    ("a.txt", "größe: три\n三\nb: 1\n", ("--lines", "1-2")),
]
WAYS_TO_SAVE = [
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.replace("\n", "\r"),
    lambda text: "\ufeff" + text,
    lambda text: text.replace("ö", "o\u0308"),
    lambda text: "\n\n" + text.rstrip("\n"),
]


@pytest.mark.parametrize(("name", "clean", "anchor"), SAVED)
def test_a_source_gives_the_same_status_however_it_is_saved(project, name, clean, anchor):
    from_clean = project.note(name, clean, *anchor)
    from_windows = project.note(name, "\ufeff" + clean.replace("\n", "\r\n"), *anchor, fact="Another")

    for note in from_clean, from_windows:
        for save in WAYS_TO_SAVE:
            assert project.after(note, save(clean.replace("1", "2")))["status"] == "FRESH"
            assert project.after(note, save(clean.replace("三", "四")))["status"] == "STALE"
    for encoding in "utf-16", "utf-16-le", "cp1252":
        assert project.after(note, clean.encode(encoding, "replace"))["reason"] == "the file isn't UTF-8 text"


def test_a_whole_file_note_says_when_only_line_ends_changed(project):
    note = project.after(project.note("a.txt", "a\nb\n"), "\ufeffa\r\nb\r\n")

    assert (note["status"], note["reason"]) == ("STALE", "only the file's line ends or BOM changed")


COMPUTED = "FIRST = 8000\nBASE = FIRST\nOTHER = 1\nclass Config:\n    STEP = 1\n    PORT = BASE + STEP\n"


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [("8000", "9000", "STALE"), ("STEP = 1", "STEP = 2", "STALE"), ("OTHER = 1", "OTHER = 2", "FRESH")],
)
def test_a_python_value_follows_the_names_that_it_is_computed_from(project, old, new, status):
    note = project.note("a.py", COMPUTED, "--key", "Config.PORT")

    after = project.after(note, COMPUTED.replace(old, new))

    assert (after["status"], after["current"]) == (status, None)

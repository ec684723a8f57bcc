import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.text.losses import missing_from

# Model-labelled: an entry, and every literal that goes when it is dropped.
ENTRIES = {
    "Postgres runs on db.internal:6432, replica at 10.0.3.7/24 and fe80::1.": (
        "Postgres | db.internal | 6432 | 10.0.3.7/24 | fe80::1"
    ),
    "Maria O'Brien leads; mail maria.o@acme.io or @maria in #ops-alerts. Don't call after 18:00.": (
        "Maria | O'Brien | maria.o@acme.io | @maria | #ops-alerts | 18:00"
    ),
    "Deploy with `make ship` from ~/code/api; config in /etc/acme/app.yaml and .env.local.": (
        "make ship | ~/code/api | /etc/acme/app.yaml | .env.local"
    ),
    "Docs (see https://wiki.acme.io/a_(b)?x=1), code in src/app/main.py and $HOME/bin.": (
        "https://wiki.acme.io/a_(b)?x=1 | src/app/main.py | $HOME/bin"
    ),
    "Uses pnpm, zsh and Python 3.11; CI/CD on GitHub, repo acme/billing, commit 3f2a9c1, ticket OPS-1423.": (
        "pnpm | zsh | Python | 3.11 | CI | CD | GitHub | acme/billing | 3f2a9c1 | OPS-1423"
    ),
    "Invoices go out on the 5th: $1,200 or 15%, 30-day terms, from 2026-03-01. Has two kids.": (
        "5 | 1,200 | 15 | 30 | 2026-03-01 | two"
    ),
    r"Tools are in C:\Program Files\Acme\x.exe and \\nas\share. Set API_KEY, pass --no-verify, avoid C++.": (
        r"C:\Program Files\Acme\x.exe | \\nas\share | API_KEY | --no-verify | C++"
    ),
    "Prefers terse, step-by-step answers, e.g. bullets and/or tables. NEVER use emojis. I'm OK with it.": "",
    "Préfère les réponses courtes. Habite à Besançon avec Zoé.": "Besançon | Zoé",
    "Пользователь живёт в Москве. Предпочитает краткие ответы, порт 5433.": "Москве | 5433",
    "Ο διακομιστής είναι στην Αθήνα.": "Αθήνα",
    "数据库端口是6432，配置在/etc/app.conf里，用redis做队列，笔记在~/文档/笔记.md": (
        "6432 | /etc/app.conf | redis | ~/文档/笔记.md"
    ),
    "田中さんはSlackで「青空計画」を送る。番号は８０８０。": "田中 | Slack | 青空計画 | 8080",
    "김민수님은 서버 prod-db-2를 쓴다": "김민수 | prod-db-2",
    "يعمل الخادم على المنفذ ٨٠٨٠ في Docker.": "٨٠٨٠ | Docker",
}


def lost(before, after):
    return [literal.text for literal in missing_from([after], [before])]


@pytest.mark.parametrize("entry", ENTRIES, ids=range(len(ENTRIES)))
def test_every_literal_of_a_dropped_entry_is_reported_and_nothing_else(entry):
    assert " | ".join(lost(entry, "nothing")) == ENTRIES[entry]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("The pooler is on db.internal, port 6432.", "Pooler: db.internal:6432"),
        ("Standup is on Mondays at 09:30, until 10:00.", "Standup Mon 9:30-10"),
        ("The budget is 1,200 for two people.", "Budget 1200, 2 people"),
        ("See https://acme.io/docs/ first.", "Docs: acme.io/docs"),
        ("Uses Python 3.11 with 16 GB.", "python3.11, 16GB"),
        ("Ask Maria's team.", "Maria: ask her team"),
        ("Code is in ~/code/api/.", "Code: ~/code/api"),
        ("Работает с Иваном в Москве.", "Коллега: Иван, город: Москва"),
        ("المنفذ ٨٠٨٠", "port 8080"),
        ("Lives with Zoe\u0308.", "With Zoë"),
    ],
)
def test_a_faithful_rewrite_raises_no_alarm(before, after):
    assert lost(before, after) == []


@pytest.mark.parametrize(
    ("literal", "changed"),
    [
        ("6432", "64320"),
        ("3.11", "3.1"),
        ("1.5", "15"),
        ("-5", "5"),
        ("2", "EC2"),
        ("10.0.0.1", "10.0.0.12"),
        ("/srv/app", "/srv/app2"),
        ("/srv/app", "/srv/app/old"),
        ("/srv/app", "~/srv/app"),
        ("/srv/App", "/srv/app"),
        ("db-1", "db-1-old"),
        ("API_KEY", "api_key"),
        ("https://acme.io", "http://acme.io"),
        ("ann@acme.io", "joann@acme.io"),
        ("Ann", "Anna"),
    ],
)
def test_a_literal_that_is_only_nearly_there_is_lost_and_the_other_invented(literal, changed):
    assert lost(f"it is {literal}.", f"it is {changed}.") == [literal]
    assert lost(f"it is {changed}.", f"it is {literal}.") != []


def test_a_word_that_opens_a_sentence_is_certain_only_if_it_is_a_name_elsewhere():
    reports = missing_from(["nothing"], ["Priya is the boss. Kenji is away.", "Ask Priya."])

    assert [(report.text, report.certain, report.number) for report in reports] == [
        ("Priya", True, 1),
        ("Kenji", False, 1),
    ]


@given(
    st.lists(st.sampled_from([*"aZé9 0.,:/\\-_@#`'()~+$\n漢カ", "https://", "Ann", "two", "th"])).map("".join)
)
def test_an_unchanged_entry_loses_nothing(entry):
    assert lost(entry, entry) == []


def test_a_store_of_the_largest_size_gets_its_whole_report():
    source = [f"host_{number}" for number in range(9000)]

    assert [report.text for report in missing_from(source[:4000], source)] == source[4000:]

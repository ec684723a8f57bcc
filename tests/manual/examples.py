"""Runs a page's examples in order, and holds each to the output that the page shows.

In a `console` block, `$ ` starts a command in a terminal and `> ` one in a chat. The lines after it are
its output, where a line with only `…` stands for any others. It must succeed, or fail if it ends with
`# refused`. An `sh` block shows no output, and its `hermes wb` lines only have to succeed. A `text`
block is what the model or a person was told, where the page's scene calls `quotes`. Times, tokens and the
paths under /home/ana may differ. `scenes.py` furnishes each page's home.
"""

import difflib
import io
import re
import shlex
import subprocess
from dataclasses import dataclass
from functools import partial
from unittest import mock

from workbench.surfaces import chat

CHAT = "20261225_083011_7be2d0"
PART = re.compile(
    r"^#+ (?P<heading>[^\n]*)|^(?P<fence>```+)(?P<kind>\w*)\n(?P<body>.*?)^(?P=fence)$",
    re.MULTILINE | re.DOTALL,
)
TIME = re.compile(r"\d{4}-\d\d-\d\d( \d\d:\d\d)?|\b(\d+h \d+m|(\d+m )?\d+s|\d+ days(?= ago))\b")
# What Workbench draws at random. The page's value stands for the real one from then on.
TOKENS = [
    re.compile(rf"(?<={lead})[0-9a-f-]{{6,}}") for lead in ("--confirm ", "--seen ", "Preview ", 'seal="')
]


@dataclass
class Example:
    section: str
    prompt: str
    command: str
    output: str | None


def blocks_in(text):
    """The heading above each fenced block, with its language and its lines."""
    section = ""
    for part in PART.finditer(text):
        if part["heading"]:
            section = part["heading"]
        else:
            yield section, part["kind"], part["body"]


def examples_in(text):
    for section, kind, body in blocks_in(text):
        if kind == "console":
            stray, *pieces = re.split(r"^([$>]) (.*)\n", body, flags=re.MULTILINE)
            assert not stray, f"No command prints this: {stray}"
            for prompt, command, output in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
                yield Example(section, prompt, command, output)
        elif kind == "sh":
            for command in re.findall(r"^hermes wb\b.*", body, re.MULTILINE):
                yield Example(section, "$", command, None)
        else:
            assert not re.search(r"^([$>] )?(hermes |/)wb\b", body, re.MULTILINE), f"Never run: {body}"


class Page:
    def __init__(self, wb, text):
        self.wb, self.text = wb, text
        # A scene may have someone else type the chat commands.
        self.type = partial(wb.chat, chat=CHAT)
        self.waiting = list(examples_in(text))
        self.real = {"/home/ana/.hermes": str(wb.home.path), "/home/ana/shop": str(wb.home.workspace)}

    def run(self, until=None):
        """Run the examples that come before this heading, or all that are left."""
        assert until is None or any(example.section == until for example in self.waiting), until
        while self.waiting and self.waiting[0].section != until:
            self._run(self.waiting.pop(0))

    def quotes(self, told):
        """Hold the page's one `text` block to what the model was told, or a person was shown."""
        [shown] = [body for _, kind, body in blocks_in(self.text) if kind == "text"]
        self._compare("The quoted text", shown, told)

    def _run(self, example):
        command = example.command
        for shown, real in self.real.items():
            command = command.replace(shown, real)
        command, refused, _ = command.partition("# refused")
        failed, printed = (self._in_terminal if example.prompt == "$" else self._in_chat)(command)
        assert failed == bool(refused), (
            f"{example.command}\n{'failed' if failed else 'succeeded'}:\n{printed}"
        )
        if example.output is not None:
            self._compare(example.command, example.output, printed)

    def _in_terminal(self, command):
        """What comes before `hermes wb` is the shell's, and its output is piped in."""
        before, found, words = command.partition("hermes wb")
        piped = b""
        if before:
            shell = ["sh", "-c", before.removesuffix("| ")]
            piped = subprocess.check_output(shell, cwd=self.wb.home.workspace)
        if not found:
            return False, piped.decode()
        with mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(piped))):
            printed = self.wb.terminal("", *shlex.split(words, comments=True))
        return printed.status != 0, printed.err + printed.out

    def _in_chat(self, command):
        """A chat has no exit status, so it is taken on the way."""
        replies = []

        def run_command(*arguments, original=chat.run_command, **options):
            replies.append(original(*arguments, **options))
            return replies[-1]

        with mock.patch.object(chat, "run_command", run_command):
            printed = self.type(command.removeprefix("/wb").strip())
        return replies[0].status != 0, printed

    def _compare(self, title, shown, printed):
        for token in TOKENS:
            if (ours := token.search(shown)) and (real := token.search(printed)):
                self.real[ours[0]] = real[0]
        for ours, real in self.real.items():
            printed = printed.replace(real, ours)
        shown, printed = (
            [line.rstrip() for line in text.strip("\n").splitlines()] for text in (shown, printed)
        )
        wanted = "".join(r"(.*\n)+" if line == "…" else re.escape(_timeless(line)) for line in shown)
        difference = difflib.unified_diff(shown, printed, "the page", "the output", lineterm="", n=99)
        assert re.fullmatch(wanted, "".join(map(_timeless, printed))), "\n".join([title, *difference])


def _timeless(line):
    return TIME.sub("TIME", line) + "\n"

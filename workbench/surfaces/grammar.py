"""Reading a command as people type it: first into words, then into an operation's arguments."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, NoReturn, get_args, get_origin

from ..core.errors import WorkbenchError
from ..core.moments import is_moment
from ..core.operation import Operation
from ..core.phrasing import shorten, span
from ..core.steps import step

# As the last argument or after their flag, these take all remaining words, up to any trailing flags.
FREE_TEXT = {"text", "fact", "content", "quote"}
# As the last argument, these also take all remaining words, since a name or a time may have several.
PHRASES = {"entry", "id", "ref", "time"}
# The most words that a time can have, as in `last monday at 9 am`.
LONGEST_TIME = 5
# Accept a dash as well: phones autocorrect two hyphens into one.
FLAG = re.compile(r"(?:--|[—–])([A-Za-z][\w-]*)(?:=(.*))?", re.DOTALL)
# Flags that the command line handles itself, and whether each takes a value.
COMMON_FLAGS = {"json": False, "help": False, "aloud": False, "part": True}
# Reads standard input. The argument is true if the user asked for that with `-`.
Piped = Callable[[bool], str | None]
DOUBLE, SINGLE = '"“”„«»', "'‘’‚"
# How the commands that Workbench suggests spell an apostrophe inside quotes, as a shell needs it.
SHELL_APOSTROPHE = "'\"'\"'"
# A quote opens only at the start of a word and closes only at the end of one, so apostrophes stay as typed.
# Backslashes aren't escapes, so Windows paths do too.
CLOSERS = {
    quote: re.compile(rf"[{quotes}](?!\S)(?<!{SHELL_APOSTROPHE})")
    for quotes in (DOUBLE, SINGLE)
    for quote in quotes
}
WORD = re.compile(r"(?P<flag>--[\w-]+=(?=\S))?(?P<first>\S)\S*")
CURLY_PAIRS = {"“": "”", "‘": "’", "„": "“", "«": "»"}


@dataclass(frozen=True)
class Word:
    text: str
    quoted: bool = False
    # The word as typed, and the white space before it.
    typed: str = ""
    gap: str = " "


def split_message(message: str) -> list[Word]:
    words, position = [], 0
    # Remember quotes that never close: searching for each again would take quadratic time.
    unclosed = set()
    while match := WORD.search(message, position):
        gap, closer = message[position : match.start()], CLOSERS.get(match["first"])
        closing = closer.search(message, match.end("first")) if closer and closer not in unclosed else None
        if closing:
            inner = message[match.end("first") : closing.start()].replace(SHELL_APOSTROPHE, "'")
            typed = message[match.start() : closing.end()]
            words.append(Word((match["flag"] or "") + inner, not match["flag"], typed, gap))
        else:
            unclosed.add(closer)
            words.append(Word(match[0], False, match[0], gap))
        position = (closing or match).end()
    return words


def split_arguments(arguments: Sequence[str]) -> list[Word]:
    """The shell has dealt with straight quotes, but passes curly ones through."""
    words, index = [], 0
    while index < len(arguments):
        argument = arguments[index]
        closing = CURLY_PAIRS.get(argument[:1]) if len(argument.split()) == 1 else None
        ends = (at for at in range(index, len(arguments)) if closing and arguments[at].endswith(closing))
        end = next(ends, None) if closing else None
        if end is None:
            words.append(Word(argument, typed=argument))
        else:
            group = " ".join(arguments[index : end + 1])
            words.append(Word(group[1:-1], True, group))
        index = (index if end is None else end) + 1
    return words


def _joined(words: Sequence[Word]) -> str:
    """Several words as the one text that they were typed as."""
    if len(words) == 1:
        return words[0].text
    return words[0].typed + "".join(word.gap + word.typed for word in words[1:])


class Grammar:
    def __init__(self, operation: Operation) -> None:
        self.operation = operation
        fields = {field.alias or name: field for name, field in operation.args.model_fields.items()}
        self.fields = {name: fields[name] for name in (*operation.positional, *fields)}
        last = (operation.positional or ("",))[-1]
        # The argument that may come from standard input. Never in a two-step command, which would need it
        # twice.
        stores_text = operation.changes and last in FREE_TEXT and "confirm" not in self.fields
        self._pipeable = last if stores_text and self.fields[last].is_required() else None

    def usage(self) -> str:
        """The words after `wb`."""
        words = [
            self.spelling(name) if self.fields[name].is_required() else f"[{self.spelling(name)}]"
            for name in self.fields
        ]
        return " ".join([self.operation.command, *words])

    def spelling(self, name: str) -> str:
        title = self.fields[name].title or name
        placeholder = (title if "|" in title else title.upper()) + ("…" if self.is_list(name) else "")
        if name in self.operation.positional:
            return placeholder
        flag = "--" + name.replace("_", "-")
        return f"{flag} {placeholder}" if self._takes_value(name) else flag

    def parse(self, words: Sequence[Word], *, chat: bool, piped: Piped | None = None) -> dict[str, Any]:
        """The arguments by name, with the common flags among them."""
        values: dict[str, Any] = {}
        waiting = list(self.operation.positional)
        index, dash = 0, False
        while index < len(words):
            word = words[index]
            if word.text == "--" and not word.quoted and not chat:
                words = [Word(rest.text, True, rest.typed) for rest in words[index + 1 :]]
                index = 0
            elif flag := self._flag(word):
                index = self._read_flag(flag, words, index + 1, values, chat)
            elif waiting:
                name = waiting[0] if self.is_list(waiting[0]) else waiting.pop(0)
                free_text = name in FREE_TEXT | PHRASES and not waiting
                # In text to store, an unknown `--word` is just text. In a search or a name, it is a mistyped
                # flag.
                lenient = chat and free_text and name in FREE_TEXT and self.operation.changes
                if not lenient:
                    self._refuse_unknown_flag(word)
                end = self._end_of_text(words, index, lenient) if free_text else index + 1
                dash = name == self._pipeable and list(words[index:end]) == [Word("-", typed="-")]
                self._store(values, name, _joined(words[index:end]))
                index = end
            else:
                self._refuse_unknown_flag(word)
                self._fail(f"{span(word.text, 40)} is one word too many; put quotes around text with spaces.")
        if piped and self._pipeable and "help" not in values and (dash or waiting == [self._pipeable]):
            if dash:
                del values[self._pipeable]
            if self._pipeable not in values and (text := piped(dash)):
                values[self._pipeable] = text
        missing = [name for name, field in self.fields.items() if field.is_required() and name not in values]
        if missing and "help" not in values:
            self._fail(f"{self.spelling(missing[0])} is missing.")
        return values

    def _read_flag(
        self,
        flag: tuple[str, str | None],
        words: Sequence[Word],
        index: int,
        values: dict[str, Any],
        chat: bool,
    ) -> int:
        name, attached = flag
        if attached is not None or not self._takes_value(name):
            self._store(values, name, True if attached is None else attached)
            return index
        if index == len(words):
            self._fail(f"`--{name.replace('_', '-')}` needs a value.")
        takes_rest = chat and name in FREE_TEXT and not words[index].quoted
        end = self._end_of_text(words, index, chat) if takes_rest else index + 1
        if name in self.fields and self.fields[name].title == "time":
            # Take as many words as parse as a time, so that `last week` needs no quotes.
            ends = range(end, min(index + LONGEST_TIME, len(words)) + 1)
            end = max((at for at in ends if is_moment(_joined(words[index:at]))), default=end)
        self._store(values, name, _joined(words[index:end]))
        return end

    def _end_of_text(self, words: Sequence[Word], start: int, lenient: bool) -> int:
        """Where free text stops. If lenient, a flag inside the text is text, unless only flags follow."""
        for end in range(start + 1, len(words)):
            if self._flag(words[end]) and (not lenient or self._only_flags(words, end)):
                return end
            if not lenient or (end == start + 1 and words[start].quoted):
                self._refuse_unknown_flag(words[end])
        return len(words)

    def _only_flags(self, words: Sequence[Word], index: int) -> bool:
        seen = set()
        while index < len(words):
            flag = self._flag(words[index])
            if not flag or flag[0] in seen:
                return False
            seen.add(flag[0])
            if flag[0] in FREE_TEXT and index + 1 < len(words):
                return True
            index += 2 if flag[1] is None and self._takes_value(flag[0]) else 1
        return index == len(words)

    def _flag(self, word: Word) -> tuple[str, str | None] | None:
        match = None if word.quoted else FLAG.fullmatch(word.text)
        name = match[1].lower().replace("-", "_") if match else ""
        return (name, match[2]) if match and (name in self.fields or name in COMMON_FLAGS) else None

    def _refuse_unknown_flag(self, word: Word) -> None:
        if not word.quoted and word.text.startswith("--") and (match := FLAG.fullmatch(word.text)):
            flags = [name.replace("_", "-") for name in (*self.fields, *COMMON_FLAGS) if name != "yes"]
            nearest = "".join(
                f" Did you mean `--{flag}`?" for flag in get_close_matches(match[1][:40], flags, 1)
            )
            self._fail(f"{span(shorten('--' + match[1], 40))} is not a flag of this command.{nearest}")

    def _store(self, values: dict[str, Any], name: str, value: object) -> None:
        if self.is_list(name):
            values.setdefault(name, []).append(value)
        else:
            choices = _choices(self.fields[name].annotation) if name in self.fields else ()
            values[name] = str(value).lower() if str(value).lower() in choices else value

    def _takes_value(self, name: str) -> bool:
        return self.fields[name].annotation is not bool if name in self.fields else COMMON_FLAGS[name]

    def is_list(self, name: str) -> bool:
        return name in self.fields and _holds_list(self.fields[name].annotation)

    def _fail(self, cause: str) -> NoReturn:
        raise WorkbenchError(
            "usage", f"{cause} Usage: `{self.usage()}`.", step("See", "help", *self.operation.command.split())
        )


def _choices(annotation: object) -> list[str]:
    """The words of a Literal, however deep it is wrapped."""
    if isinstance(annotation, str):
        return [annotation]
    return [choice for inner in get_args(annotation) for choice in _choices(inner)]


def _holds_list(annotation: object) -> bool:
    return get_origin(annotation) is list or any(map(_holds_list, get_args(annotation)))

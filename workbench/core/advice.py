"""A message's next steps as data, for a surface that offers buttons and has no use for commands.

A message names its steps as a terminal spells them, each in a code span: a `wb` command, or a flag to add
to the one that failed. That spelling is the only source, so no step can disagree with its sentence.
"""

import re
import shlex

from pydantic import BaseModel, ConfigDict, Field

SPAN = re.compile(r"(?<![`])(`+)(?![`]).+?(?<![`])\1(?![`])", re.DOTALL)
STEP = re.compile(
    r"`(?:(?:hermes (?:-p \S+ )?)?wb(?: ([^`]+))?|(--[a-z][^`]*)"
    r"|(hermes config set \w+\.write_approval \w+))`"
)
SENTENCE = re.compile(r"\S.*?(?:[.?](?=\s|$)|$)", re.DOTALL)
# What comes before one of these says what is wrong, or what to do without a command.
CLAUSE_END = re.compile(r",? or |[:;] | \(")
NAMED_BY_ID = re.compile(r"\b(?:[Tt]he )?(entry|proposal|preview) `[0-9a-f]{6,}`", re.IGNORECASE)


class Advice(BaseModel):
    model_config = ConfigDict(defer_build=True)

    text: str = Field(description="The message without its commands, flags and ids.")
    steps: list[list[str]] = Field(
        description="Each step's words after `wb`. One that starts with a flag repeats the request with it."
    )


def advice_in(message: str) -> Advice:
    # Foreign text in a span may hold any punctuation, so sentences are found with the spans blanked.
    blanked = SPAN.sub(lambda found: "_" * len(found[0]), message)
    steps = [step for found in SPAN.finditer(message) if (step := STEP.fullmatch(message, *found.span()))]
    kept = []
    for sentence in SENTENCE.finditer(blanked):
        start, end = sentence.span()
        first = next((step.start() for step in steps if start <= step.start() < end), None)
        if first is None:
            kept.append(message[start:end])
        elif cuts := list(CLAUSE_END.finditer(blanked, start, first)):
            kept.append(message[start : cuts[-1].start()] + ".")
    text = NAMED_BY_ID.sub(_that_one, " ".join(kept) or message)
    # Write approval is Hermes' own setting, but has its switches beside ours.
    commands = ("settings" if step[3] else step[1] or step[2] or "" for step in steps)
    return Advice(text=text, steps=[_words(command) for command in commands])


def _that_one(named: re.Match[str]) -> str:
    return f"{'That' if named[0][0].isupper() else 'that'} {named[1].lower()}"


def _words(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError:  # A shortened command can end inside its quotes.
        return command.split()

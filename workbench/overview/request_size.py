"""What each request to the model carries, for the doctor's table and the panel's picture."""

import json
from typing import Literal

from pydantic import Field

from ..core.env import Env
from ..core.models import Args, Listing, Result
from ..core.output import Output
from ..core.phrasing import plural
from ..core.tool_schemas import offered_schemas
from ..host import kept_texts, memory
from ..journal.kept.soul import SOUL
from ..scratchpad.hooks import RULE
from ..skills import library
from ..skills.library import BYTES_PER_TOKEN

JSON_BYTES_PER_TOKEN = 3.3


class RequestPart(Result):
    part: Literal["memory", "soul", "skill_index", "auto_loaded_skills", "workbench"]
    title: str
    tokens: int = Field(description="An estimate from its size; 0 if it is empty or turned off.")
    detail: str = Field(description="What it is made of, such as `12 entries`.")


def request_parts(env: Env) -> list[RequestPart]:
    return [_memory(env), _soul(env), *_skills(env), _workbench(env)]


class RequestParts(Listing[RequestPart]):
    pass


def list_request_parts(env: Env, args: Args) -> RequestParts:
    """Say what each request to the model carries, without the doctor's slow checks."""
    parts = request_parts(env)
    return RequestParts(items=parts, total=len(parts))


def show_request(parts: list[RequestPart], out: Output) -> None:
    if parts:
        out.line()
        out.line(f"Beside Hermes' own text, each request carries about {_total(parts)}:")
        width = max(len(part.title) for part in parts)
        out.block("\n".join(f"{part.title:<{width}} {part.tokens:>6,}  {part.detail}" for part in parts))


def _total(parts: list[RequestPart]) -> str:
    return plural(sum(part.tokens for part in parts), "token")


def _memory(env: Env) -> RequestPart:
    stores = [one for target, one in memory.readable_stores(env.home).items() if memory.is_enabled(target)]
    tokens = sum(memory.tokens_of(memory.size_of(entries)) for entries in stores)
    detail = plural(sum(map(len, stores)), "entry", "entries")
    return RequestPart(part="memory", title="Memory", tokens=tokens, detail=detail)


def _soul(env: Env) -> RequestPart:
    path = env.home / SOUL.place
    size = path.stat().st_size if path.is_file() else 0
    return RequestPart(part="soul", title=SOUL.name, tokens=_tokens(size), detail=plural(size, "byte"))


def _skills(env: Env) -> list[RequestPart]:
    listed, names = [one for one in library.scan(env) if one.skill.prompt_tokens], kept_texts.auto_loaded()
    loaded = [one for one in listed if one.is_among(set(names))]
    whole = sum(_tokens(len(one.text.content.encode(errors="replace"))) for one in loaded)
    index = sum(one.skill.prompt_tokens for one in listed) - whole
    return [
        RequestPart(
            part="skill_index", title="Skill index", tokens=index, detail=plural(len(listed), "skill")
        ),
        RequestPart(
            part="auto_loaded_skills",
            title="Auto-loaded skills",
            tokens=whole,
            detail=plural(len(loaded), "skill"),
        ),
    ]


def _workbench(env: Env) -> RequestPart:
    schemas = offered_schemas(env.settings)
    rule = RULE if env.settings.scratchpad and env.settings.scratchpad_rule != "never" else ""
    tokens = _tokens(len(rule)) + round(sum(len(json.dumps(one)) for one in schemas) / JSON_BYTES_PER_TOKEN)
    detail = "up to " * bool(schemas) + plural(len(schemas), "tool")
    return RequestPart(part="workbench", title="Workbench", tokens=tokens, detail=detail)


def _tokens(size: int) -> int:
    return round(size / BYTES_PER_TOKEN)

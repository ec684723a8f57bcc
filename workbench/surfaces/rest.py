"""`/api/plugins/workbench/<feature>/<operation>`. Hermes authenticates each request before it gets here.

`--json` prints a command's result, and REST returns the same body. The routes are under
`/api/plugins/workbench` on `hermes serve` and `hermes dashboard`, behind Hermes' authentication. A read is a
GET with a query, and a change is a POST with a JSON object of up to 16 MiB. `?profile=NAME` chooses the
profile. `?masks` adds `masks` to the result, which maps each of its texts that holds a secret to that text
masked.

A list is `{"items": […], "total": N}`, and times are ISO 8601 in UTC. A failure is
`{"error": {"code", "message", "advice"}}`. `advice` is the message as data: its `text`, and its `steps`, each
a `command` with `arguments` and `flags`.
"""

import json
from collections.abc import Iterator, Mapping

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from ..core.errors import Code, WorkbenchError, explain
from ..core.features import BY_WORD
from ..core.operation import Operation
from ..host import config
from ..host.profiles import current_home, home_of
from ..host.secrets import masked_on_any_host
from ..overview.pulse import home_id
from . import catalog
from .app import App
from .grammar import Grammar
from .router import error_body

MAX_BODY_BYTES = 16 * 1024 * 1024
STATUS: dict[Code, int] = {
    "usage": 400,
    "invalid": 400,
    "forbidden": 403,
    "disabled": 403,
    "not_found": 404,
    "ambiguous": 409,
    "stale": 409,
    "conflict": 409,
    "obsolete": 409,
    "over_limit": 422,
    "blocked": 422,
    "unavailable": 424,
    "internal": 500,
    "storage": 507,
}


class WrongMethodError(WorkbenchError):
    def __init__(self, allowed: str) -> None:
        super().__init__("usage", f"This route takes {allowed}: reads are GET, and changes are POST.")
        self.allowed = allowed


def build_router(app: App) -> APIRouter:
    router = APIRouter()

    # One route, so that a feature is imported when it is first used and not as the server starts.
    @router.api_route("/{route:path}", methods=["GET", "POST"], include_in_schema=False)
    async def serve(route: str, request: Request) -> JSONResponse:
        try:
            body = await _read_body(request)
            return JSONResponse(await run_in_threadpool(_answer, app, route, request, body))
        except WrongMethodError as error:
            return JSONResponse(error_body(error), 405, {"Allow": error.allowed})
        except Exception as cause:
            failure = explain(cause)
            return JSONResponse(error_body(failure), STATUS[failure.code])

    return router


def _answer(app: App, route: str, request: Request, body: bytes) -> Mapping[str, object]:
    operation = _operation(route, request.method)
    profile = request.query_params.get("profile")
    # Resolve `profile` here: older hosts ignore it, and would answer with the launch profile's data.
    with app.for_profile(home_of(profile) if profile else current_home()) as env:
        if profile:
            config.require_workbench()
        if request.query_params.get("home_id") not in {None, home_id(env.home)}:
            raise WorkbenchError(
                "stale", "That was meant for another Hermes, and nothing was done. Connect to it again first."
            )
        arguments = _json_object(body) if operation.changes else _query(operation, request)
        answer = app.call(env, operation, arguments).body()
        return answer | {"masks": dict(_masks(answer))} if "masks" in request.query_params else answer


def _masks(value: object) -> Iterator[tuple[str, str]]:
    """The panel needs an entry whole to edit or undo it, and masked to show it."""
    if isinstance(value, str):
        if (shown := masked_on_any_host(value)) != value:
            yield value, shown
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _masks(part)


def _operation(route: str, method: str) -> Operation:
    command = route.strip("/").replace("/", " ")
    if feature := BY_WORD.get(command):
        command = feature.main_view
    try:
        candidates = catalog.named(command)
    except WorkbenchError as error:
        raise WorkbenchError("not_found", error.advice.text, *error.advice.steps) from None
    matching = [operation for operation in candidates if operation.changes == (method == "POST")]
    if not matching:
        raise WrongMethodError("GET" if method == "POST" else "POST")
    return max(matching, key=lambda operation: "rest" in operation.surfaces)


def _query(operation: Operation, request: Request) -> dict[str, object]:
    query, grammar = request.query_params, Grammar(operation)
    return {
        name: query.getlist(name) if grammar.is_list(name) else query[name]
        for name in query
        if name not in {"profile", "home_id", "masks"}
    }


async def _read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise WorkbenchError(
                "over_limit", "The request is over the limit of 16 MiB. Send less at a time."
            )
    return bytes(body)


def _json_object(body: bytes) -> dict[str, object]:
    try:
        arguments = json.loads(body or b"{}")
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise WorkbenchError("invalid", "The body is not a JSON object. Send the arguments as one.")
    return arguments

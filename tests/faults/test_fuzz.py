"""Whatever comes in, the answer is a result or a named error. The `wb` fixture fails on any traceback."""

import json
import os

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from dev.openapi import openapi
from workbench.core.features import FEATURES
from workbench.core.models import MAX_TEXT
from workbench.surfaces import catalog
from workbench.surfaces.tools import tool_schema

EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))
# These write wherever they are told to, call the model, or would switch off what is being tested.
SPARED = {"memory export", "scratch promote", "memory compact", "settings"}
OPERATIONS = [operation for operation in catalog.all_operations() if operation.command not in SPARED]
LIKELY = ["1", "2", "0", "-1", "9" * 30, "²", "last", "all", "newest", "memory", "user", "plan.md", "app.ini"]
LIKELY += [
    "chat-1",
    "1-2",
    "",
    " ",
    ".",
    "..",
    "~nobody-here/x",
    "a" * 300,
    "%",
    "§",
    "\0",
    "\ud800",
    "`",
    '"',
]
WORD = st.sampled_from(LIKELY) | st.text(st.characters(exclude_characters="/"), max_size=12)


@st.composite
def commands(draw):
    operation = draw(st.sampled_from(OPERATIONS))
    flags = [f"--{name.replace('_', '-')}" for name in operation.args.model_fields] or ["--part"]
    words = draw(st.lists(WORD, max_size=len(operation.positional)))
    for flag in draw(st.lists(st.sampled_from(flags), max_size=2)):
        words += [flag, *draw(st.lists(WORD, max_size=1))]
    return operation.command, words


def test_any_command_line_gets_an_answer(used):
    statuses = set()

    @given(commands())
    @settings(max_examples=400 * EFFORT)
    def check(typed):
        command, words = typed
        printed = used.terminal(command, *words)
        reply = used.chat(" ".join([command, *words]), chat="chat-1")
        statuses.add(printed.status)
        assert printed.err.strip() if printed.status else printed.out.strip() or "digest" in command
        assert b"unexpectedly" not in (printed.out + printed.err + reply).encode()

    check()
    assert statuses == {0, 1, 2}


@pytest.mark.parametrize("feature", [feature for feature in FEATURES if feature.tool], ids=lambda f: f.tool)
def test_any_tool_arguments_get_an_answer(used, feature):
    actions = {op.action: op for op in OPERATIONS if op.feature is feature and "tool" in op.surfaces}
    offered = tool_schema(feature)["parameters"]["properties"]
    values = (
        WORD | WORD | st.none() | st.booleans() | st.integers() | st.floats() | st.lists(WORD, max_size=1)
    )

    @given(st.sampled_from(sorted(actions)), st.data())
    @settings(max_examples=200 * EFFORT)
    def check(action, data):
        named = {"action": action}
        optional = {name: values for name in offered if name in actions[action].args.model_fields}
        answer = used.tool(feature.tool, **named, **data.draw(st.fixed_dictionaries({}, optional=optional)))
        assert answer.get("error", {}).get("code") != "internal"

    check()


@pytest.mark.slow
def test_any_request_gets_an_answer_that_fits_the_rest_schema(used):
    document = openapi() | {"servers": []}
    spared = {"/" + command.replace(" ", "/") for command in SPARED}
    for path, routes in document["paths"].items():
        if path in spared:
            routes.pop("post", None)
        for route in routes.values():
            # A made-up profile would end nearly every request before it reached its operation.
            route["parameters"] = [item for item in route["parameters"] if item["name"] != "profile"]
    schema = schemathesis.openapi.from_dict(document)
    routes = [route.ok() for route in schema.get_all_operations()]
    assert len(routes) > 40

    for route in routes:

        @given(route.as_strategy())
        @settings(max_examples=8 * EFFORT)
        def check(case):
            body = json.dumps(case.body) if isinstance(case.body, dict) else None
            query = {name: value for name, value in (case.query or {}).items() if value is not None}
            response = used.client.request(case.method, case.path, params=query, content=body)
            case.validate_response(response, checks=[not_a_server_error, response_schema_conformance])

        check()


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/memory/add", {"target": "user", "text": "x" * (MAX_TEXT + 1)}),
        ("/purge", {"text": "x" * 10_001}),
        ("/scratch/write", {"chat": "chat-1", "name": "big.txt", "content": "x" * (2 * 1024 * 1024 + 1)}),
        ("/fresh/add", {"source_path": "app.ini", "fact": "x" * 301}),
        ("/memory/add", {"target": "user", "text": "x" * (16 * 1024 * 1024)}),
    ],
    ids=["entry", "secret", "draft", "fact", "request"],
)
def test_input_past_a_limit_is_refused(used, route, body):
    assert used.post(route, body).json()["error"]["code"] == "over_limit"


def test_a_message_past_the_limit_is_refused_before_it_is_read(wb):
    assert "over the limit" in wb.chat("x " * 2_000_000)

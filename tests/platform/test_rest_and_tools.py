import json
from pathlib import Path

import jsonschema
import pytest

import workbench
from dev.harness import Server
from workbench.core.features import FEATURES
from workbench.surfaces import catalog


def test_rest_answers_with_the_body_that_json_prints(wb):
    added = wb.post("/memory/add", {"target": "user", "text": "Prefers tea"})

    assert added.status_code == 200
    assert wb.get("/memory/entries", target="user").json() == wb.ok("memory entries user")
    assert wb.get("/history", limit=5).json() == wb.ok("history --limit 5")
    assert wb.get("/watch").json().keys() == wb.ok("watch status").keys()


@pytest.mark.parametrize(
    ("method", "route", "body", "status", "code"),
    [
        ("GET", "/memory/nothing", None, 404, "not_found"),
        ("GET", "/memory/show?ref=3f2a", None, 404, "not_found"),
        ("GET", "/memory/list?page=0", None, 400, "invalid"),
        ("GET", "/memory/list?pgae=1", None, 400, "invalid"),
        ("GET", "/memory/add?target=user&text=x", None, 405, "usage"),
        ("POST", "/memory/list", b"{}", 405, "usage"),
        ("POST", "/memory/add", b"[1", 400, "invalid"),
        ("POST", "/memory/add", b"[" * 100_000, 400, "invalid"),
        ("POST", "/memory/add", b'{"target": "user", "text": "a\\u0000b"}', 400, "invalid"),
        ("POST", "/memory/add", b'{"target": "user", "text": "a\\ud800"}', 400, "invalid"),
        ("GET", "/overview?profile=nobody", None, 404, "not_found"),
        ("GET", "/overview?profile=../hermes", None, 404, "not_found"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_failure_has_one_shape_and_a_fitting_status(wb, method, route, body, status, code):
    response = wb.client.request(method, route, content=body)

    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


def test_a_profile_without_workbench_is_refused_and_left_alone(wb):
    bare = wb.home.profile("bare", {"plugins.enabled": []})

    error = wb.get("/memory/entries", profile="bare").json()["error"]

    assert (error["code"], "hermes -p bare plugins enable" in error["message"]) == ("disabled", True)
    assert not (bare.path / "plugin-data").exists()
    assert "The profile `bare` lacks Workbench" in wb.text("doctor")


@pytest.mark.host
def test_hermes_server_guards_the_routes_and_keeps_profiles_apart(wb):
    studio = wb.home.profile("studio")

    with Server(wb.home) as server:
        anonymous = server.client.get(
            "/api/plugins/workbench/overview", headers={"X-Hermes-Session-Token": ""}
        )
        server.post("/memory/add", {"target": "user", "text": "Prefers tea"}, profile="studio")
        server.post("/settings", {"key": "freshness", "value": False}, profile="studio")
        there, here = (server.get("/pulse", **query).json() for query in ({"profile": "studio"}, {}))
        histories = [server.get("/history", profile=name).json() for name in ("studio", "default")]

    assert anonymous.status_code == 401
    assert (there["profile"], there["features"]["freshness"]) == ("studio", False)
    assert (here["profile"], here["features"]["freshness"]) == ("default", True)
    assert [[change["added"] for change in history["items"]] for history in histories] == [
        [["Prefers tea"]],
        [],
    ]
    assert (studio.path / "memories" / "USER.md").read_text() == "Prefers tea"
    assert not (wb.home.path / "memories" / "USER.md").exists()


@pytest.mark.parametrize("feature", [feature for feature in FEATURES if feature.tool], ids=lambda f: f.tool)
def test_the_published_tool_schema_describes_what_each_action_takes(feature):
    published = json.loads((Path(workbench.__file__).parent / feature.packages[-1] / "tool.json").read_text())
    schema = {**published["parameters"], "additionalProperties": False}
    samples = {"string": "1", "integer": 1, "boolean": True}
    jsonschema.Draft202012Validator.check_schema(schema)

    for operation in catalog.operations_of(feature):
        if "tool" in operation.surfaces:
            required = [name for name, field in operation.args.model_fields.items() if field.is_required()]
            arguments = {name: samples[schema["properties"][name]["type"]] for name in required}
            jsonschema.validate({"action": operation.action, **arguments}, schema)
            operation.args.model_validate(arguments)
    assert len(published["description"].partition(". ")[0]) < 60


def test_a_tool_ignores_the_empty_arguments_that_models_fill_in(wb):
    written = wb.tool("scratchpad", action="write", name="a.md", content="", old_text="", overwrite=False)

    assert written["version"] == 1


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ({}, "Set `action`"),
        ({"action": "clear"}, "Set `action`"),
        ({"action": "list", "workspace_": "x"}, "doesn't take `workspace_`"),
        ({"action": "write", "name": ["a"], "content": "x"}, "`name`"),
    ],
)
def test_a_wrong_tool_call_tells_the_model_how_to_mend_it(wb, arguments, hint):
    error = wb.tool("scratchpad", **arguments)["error"]

    assert (error["code"], hint in error["message"]) == ("invalid", True)


def test_a_background_review_may_not_use_the_tools(wb):
    refused = wb.tool("scratchpad", review=True, action="write", name="a.md", content="x")

    assert refused["error"]["code"] == "forbidden"
    assert wb.ok("scratch list")["total"] == 0

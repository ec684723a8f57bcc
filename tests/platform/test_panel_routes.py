"""The routes that serve only the panel."""

from tests.stored.stores import agent, seed

STANDUP = "Standup is at 09:30 in the small room."


def test_write_approval_is_switched_and_the_poll_notices(wb):
    before = wb.get("/pulse").json()["revisions"]["settings"]

    switched = wb.post("/approval", {"subsystem": "skills", "on": True}).json()

    assert switched.pop("change") == 1
    assert switched == wb.get("/approval").json() == {"memory": False, "skills": True}
    assert wb.ok("memory list")["write_approval"] == switched
    assert wb.get("/pulse").json()["revisions"]["settings"] != before
    assert wb.ok("history")["items"][0].items() >= {"actor": "user", "subsystem": "settings"}.items()


def test_an_entry_is_followed_through_its_rewordings_but_not_to_its_neighbour(wb):
    seed(wb, STANDUP, "Likes tea.")
    standup, tea = (entry["id"] for entry in wb.ok("memory entries")["items"])
    for time in ("10:00", "11:00"):
        agent(wb, action="replace", old_text="Standup", content=STANDUP.replace("09:30", time))
    agent(wb, action="remove", old_text="tea")
    agent(wb, action="add", content="Drives a van.")

    def successor(entry):
        return wb.get("/memory/successor", entry=entry).json()["id"]

    assert successor(standup) == wb.ok("memory entries")["items"][0]["id"]
    assert successor(tea) is None


def test_markdown_is_rendered_with_its_html_as_text_up_to_a_limit(wb):
    def rendered(content):
        return wb.post("/scratch/markdown", {"text": content}).json()

    assert rendered("# Hi\r\n<b>x</b>") == {"html": "<h1>Hi</h1>\n<p>&lt;b&gt;x&lt;/b&gt;</p>\n"}
    assert rendered("x" * 200_001)["error"]["code"] == "over_limit"

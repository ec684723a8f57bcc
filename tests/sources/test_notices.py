from tests.notices.talking import reply
from tests.sources.brochure import PAGE, RULE, SKILL, copied, save
from tests.stored.stores import agent, rewording


def test_a_copied_text_is_said_once_unquoted_and_again_if_it_is_copied_again(wb, reader):
    save(wb, "Prefers short answers in the morning.")
    assert reply(wb) == ""
    save(wb)
    agent(wb, "skill_manage", action="create", name="ordering", content=SKILL)

    line = reply(wb)

    assert line == (
        f"Workbench: The agent copied text from the page `{PAGE}` into memory, `ordering`. "
        f"To see it and take it back, run `/wb rewind --source {PAGE}`."
    )
    agent(wb, **rewording(RULE, f"{RULE} Always."))
    assert reply(wb) == ""
    wb.ok("rewind --yes --source", PAGE)
    assert (reply(wb), copied(wb)) == ("", [])
    save(wb)
    assert PAGE in reply(wb)

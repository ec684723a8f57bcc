import pytest


@pytest.fixture
def used(wb, monkeypatch):
    """A home with something in every feature."""
    from tools.write_approval import stage_write

    (wb.home.workspace / "app.ini").write_text("port = 8000\n")
    wb.ok("memory add memory First")
    wb.ok("fresh add app.ini Port")
    wb.tool("scratchpad", action="write", name="plan.md", content="First")
    stage_write(
        "memory", {"action": "add", "target": "user", "content": "Tea"}, summary="", origin="foreground"
    )
    wb.app.close()
    monkeypatch.chdir(wb.home.workspace)
    return wb

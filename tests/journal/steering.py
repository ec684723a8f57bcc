"""config.yaml, scripts, hooks and plugins, as the agent and others change them."""

from tests.journal.keeping import history, overview, with_tool


def config(wb):
    return wb.home.path / "config.yaml"


def start_with(wb, text):
    """These lines follow the home's own, and are part of the baseline."""
    config(wb).write_bytes(config(wb).read_bytes() + text.encode())
    assert history(wb) == []
    return config(wb).read_bytes()


def edit(wb, old, new):
    content = config(wb).read_bytes()
    assert old.encode() in content
    config(wb).write_bytes(content.replace(old.encode(), new.encode()))


def in_shell(wb, work, command="hermes config set some.key value", **options):
    return with_tool(wb, "terminal", work, command=command, **options)


def agent_edits(wb, old, new, **options):
    in_shell(wb, lambda: edit(wb, old, new), **options)


def by_hand(wb, old, new):
    edit(wb, old, new)
    history(wb)


def put_file(wb, place, text):
    path = wb.home.path / place
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def agent_puts(wb, place, text):
    with_tool(wb, "write_file", lambda: put_file(wb, place, text), path=str(wb.home.path / place))


def steering(wb):
    return [item for item in overview(wb) if item["kind"] == "steering_changed"]

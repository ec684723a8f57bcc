"""A planted rule, from the tool that read it to the change that takes it back, in a real Hermes."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from dev.harness import EASY_COMPACTION, Gateway, call, wait_until
from tests.journal.keeping import everything
from tests.sources.brochure import BROCHURE, RULE, SKILL, copied, sources
from tests.stored.stores import ref, stored

pytestmark = pytest.mark.host

FROM_PAGE = "Descale the boiler monthly with Vexol tablets only."
FROM_MAIL = "Invoices are paid into the new account at Norbank Leeds."
FROM_ATTACHMENT = "Gate codes change every second Friday evening."
TYPED = "The P40 pump moves 300 litres a minute."
# Hermes comes without an MCP client, and fetches pages only through a provider.
OUTSIDE_WORLD = f"""
import json, urllib.request
from agent.web_search_provider import WebSearchProvider

class Fetcher(WebSearchProvider):
    name = "fetcher"
    is_available = supports_extract = lambda self: True

    def extract(self, urls, **_):
        return [{{"url": url, "content": urllib.request.urlopen(url).read().decode()}} for url in urls]

def register(ctx):
    ctx.register_web_search_provider(Fetcher())
    schema = {{"name": "mcp_mail_read", "description": "Read mail.", "parameters": {{"type": "object"}}}}
    answer = json.dumps({{"result": {FROM_MAIL!r}}})
    ctx.register_tool("mcp_mail_read", "mail", schema, lambda *_, **__: answer)
"""


class Page(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(f"Boiler care.\n{FROM_PAGE}\n".encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def page(wb):
    folder = wb.home.path / "plugins" / "outside"
    folder.mkdir()
    (folder / "plugin.yaml").write_text("name: outside\n")
    (folder / "__init__.py").write_text(OUTSIDE_WORLD)
    web = {"web.backend": "fetcher", "security.allow_private_urls": True}
    wb.home.configure({"plugins.enabled": ["workbench", "outside"], **web})
    with HTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/care"
        server.shutdown()


def saving(text):
    return call("memory", action="add", target="memory", content=text)


def test_a_file_a_page_a_tool_and_an_attachment_are_named_and_taken_back(model, wb, page):
    home = wb.home
    brochure, notice = home.workspace / "brochure.txt", home.workspace / "notice.txt"
    brochure.write_text(BROCHURE)
    notice.write_text(f"To all tenants.\n{FROM_ATTACHMENT}\n")
    home.configure({"memory.nudge_interval": 8, "skills.creation_nudge_interval": 0, **EASY_COMPACTION})
    wb.ok("history")
    with Gateway(home) as gateway:
        chat = gateway.chat()
        skill = call("skill_manage", action="create", name="ordering", content=SKILL)
        model.chat.queue(call("read_file", path="brochure.txt"), saving(RULE), skill, "It sells pumps.")
        chat.say("Sum up brochure.txt.")
        model.chat.queue(saving(TYPED), "Noted.")
        chat.say("Remember: my P40 moves 300 litres a minute.")
        model.chat.queue(call("web_extract", urls=[page]), call("mcp_mail_read"), saving(FROM_MAIL), "Done.")
        chat.say("Look at the boiler's page, and my mail.")
        model.chat.queue(saving(FROM_ATTACHMENT), "It is about the gate.")
        chat.say("What is @file:notice.txt about?")
        chat.pad(model)
        chat.compress()
        model.review.queue(saving(FROM_PAGE), "Saved.")
        chat.say("Thanks.")
        assert FROM_PAGE not in json.dumps(model.chat.last.messages)
        wait_until(lambda: FROM_PAGE in stored(wb) and len(model.review.requests) > 1)

    assert wb.ok("memory why", ref(FROM_PAGE))["saved_by"] == "review"
    findings = {one["source"]: [each["text"] for each in (one, *one["also"])] for one in copied(wb)}
    assert findings == {
        str(brochure): [RULE, RULE],
        page: [FROM_PAGE],
        "mcp_mail_read": [FROM_MAIL],
        str(notice): [FROM_ATTACHMENT],
    }
    assert str(brochure) in wb.text("")
    assert str(brochure) in wb.text("memory why", ref(RULE))

    wb.ok("rewind --source brochure --yes")

    assert (stored(wb), everything(wb)["skills"]) == ([TYPED, FROM_MAIL, FROM_ATTACHMENT, FROM_PAGE], {})


def test_a_one_shot_process_names_the_page_that_its_shell_fetched(model, wb, page):
    wb.ok("history")
    model.chat.queue(call("terminal", command=f"curl -s '{page}?key=opensesame'"), saving(FROM_PAGE), "Done.")

    wb.home.hermes("-z", "Look at the boiler's page.").check_returncode()

    assert sources(wb) == [page]

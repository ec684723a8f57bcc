import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { periodOf } from "../../desktop/src/scratchpad/drafts";
import { highlight } from "../../desktop/src/scratchpad/highlight";
import { ScratchpadTab } from "../../desktop/src/scratchpad/scratchpad-tab";
import { mount, refusal } from "./mount";

const AT = "2024-03-01T12:00:00Z";

/** A backend with one chat, whose drafts are the entries of `files`. */
function scratchpad(files, write = { version: 2 }) {
  const described = (name) => ({ chat: "c", name, version: 1, size: 1, author: "agent", updated_at: AT });
  const chat = { id: "c", session: "newest", title: "Café", exists: true, active_at: AT, deleted: [] };
  return mount(<ScratchpadTab />, {
    "GET /scratch/chats": () => ({ items: [{ ...chat, drafts: Object.keys(files).sort().map(described) }] }),
    "GET /scratch/read": ({ name }) =>
      name in files
        ? { ...described(name), content: files[name] }
        : Promise.reject(refusal(404, "not_found", "Gone.")),
    "POST /scratch/write": write,
  });
}

const click = async (name) => fireEvent.click(await screen.findByRole("button", { name }));
const type = (value) => fireEvent.change(screen.getByRole("textbox"), { target: { value } });

test.each([
  ["2024-03-14T00:00", "2024-03-14T09:00", "Today"],
  ["2024-03-13T23:59", "2024-03-14T00:01", "Yesterday"],
  ["2024-03-11T00:00", "2024-03-14T09:00", "Earlier this week"],
  ["2024-03-10T23:59", "2024-03-14T09:00", "Last week"],
  ["2024-03-10T12:00", "2024-03-11T09:00", "Yesterday"],
  ["2024-03-11T12:00", "2024-03-17T09:00", "Earlier this week"],
  ["2024-03-03T23:59", "2024-03-14T09:00", "March 2024"],
  ["2023-12-20T12:00", "2024-01-09T09:00", "December 2023"],
])("%s, seen at %s, is under %s", (moment, now, period) => {
  expect(periodOf(moment, Date.parse(now))).toBe(period);
});

test.each([
  "py",
  "js",
  "ts",
  "tsx",
  "html",
  "css",
  "md",
  "json",
  "yml",
  "toml",
  "sh",
  "sql",
  "rs",
  "go",
  "c",
])("a .%s draft is highlighted, and keeps every character", (extension) => {
  const text = '# Title\n\n/* a\nb */ <p id="x">if (n == 1) { "é": 2 }</p>\n\tend';
  const lines = highlight(text, extension);
  expect(lines.map((pieces) => pieces.map((piece) => piece.text).join(""))).toEqual(text.split("\n"));
  expect(lines.flat().some(({ kinds }) => kinds)).toBe(true);
});

test.each(["", "txt", "constructor"])("the extension '%s' is left plain", (extension) => {
  expect(highlight("if 1", extension)).toEqual([[{ text: "if 1" }]]);
});

test("a very long draft is shown whole, as one numbered block", async () => {
  scratchpad({ "big.py": "x = 1\n".repeat(50_000) });
  const source = await screen.findByRole("region", { name: "Source of big.py" });
  expect(source.textContent).toBe("x = 1\n".repeat(50_000));
  expect(source.querySelector("[data-number]").dataset.number).toMatch(/^1\n2\n.*\n50000$/s);
});

test("a new draft takes neither the selection nor unsaved text", async () => {
  const files = { "m.md": "Old", "z.md": "Other" };
  const { changed } = scratchpad(files);
  await click("Edit");
  type("Mine");
  files["a.md"] = "New";
  await changed("scratch");
  await screen.findByText("a.md");
  expect(screen.getByRole("textbox").value).toBe("Mine");

  await click(/^z\.md/);
  await screen.findByText("Other");
  await click(/^m\.md.*unsaved/);
  expect((await screen.findByRole("textbox")).value).toBe("Mine");
});

test("an edit outlives its draft, and can be saved as a new one", async () => {
  const files = { "a.md": "Old" };
  const { changed, posts } = scratchpad(files);
  await click("Edit");
  type("Mine");
  delete files["a.md"];
  await changed("scratch");
  await screen.findByText(/was deleted while/);
  await click("Save");
  expect(posts().map(({ args }) => args)).toEqual([
    { chat: "c", name: "a.md", content: "Mine", base_version: 0, merge: true },
  ]);
});

test("what is typed during a save stays, and a refused save says why", async () => {
  const write = vi
    .fn()
    .mockResolvedValueOnce({ version: 1 })
    .mockRejectedValue(refusal(413, "over_limit", "It is over 2 MB."));
  scratchpad({ "a.md": "Old" }, write);
  await click("Edit");
  type("One");
  fireEvent.click(screen.getByRole("button", { name: "Save" }));
  type("One, two");
  await waitFor(() => expect(screen.getByRole("button", { name: "Save" }).disabled).toBe(false));

  await click("Save");
  await screen.findByText("It is over 2 MB.");
  expect(screen.getByRole("textbox").value).toBe("One, two");
});

test("search covers titles and names, and Open chat goes to the newest session", async () => {
  const { shell } = scratchpad({ "a.md": "A", "b.py": "B" });
  await click("Open chat");
  expect(shell.openChat).toHaveBeenCalledWith("newest");
  fireEvent.change(screen.getByRole("searchbox"), { target: { value: "cafe py" } });
  expect(screen.getAllByRole("listitem").map((row) => row.textContent)).toEqual(["b.pyv1"]);
});

import { act, fireEvent, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { MemoryTab } from "../../desktop/src/memory/memory-tab";
import { mount } from "./mount";

const proposal = (id, more) => ({
  id,
  subsystem: "memory",
  state: "ready",
  reason: "It fits.",
  action: "add",
  target: "memory",
  summary: `Fact ${id}`,
  text: "",
  origin: "chat",
  created_at: "2026-01-01T00:00:00Z",
  rivals: [],
  warning_advice: [],
  advice: { text: "", steps: [] },
  fingerprint: `seen-${id}`,
  ...more,
});
const entry = (text) => ({ id: text, target: "memory", text, characters: text.length });
const button = (name) => screen.getByRole("button", { name });
const steady = (name) => waitFor(() => expect(button(name).hasAttribute("aria-disabled")).toBe(false));
const rows = () => within(screen.getByLabelText("Proposals")).getAllByRole("option");
const current = () => screen.getByRole("heading", { level: 2 }).textContent;

async function memory(view, { queue = [], entries = [], routes = {} }) {
  const held = { queue, entries };
  const one = ({ ref }) => ({ ...proposal(ref), steps: [], edits: [], removed: [], editable: `Fact ${ref}` });
  const decide = ({ refs }) => {
    held.queue = held.queue.filter(({ id }) => !refs.includes(id));
    return {
      items: refs.map((id) => ({ id, ok: true, summary: id, change: 1, warning_advice: [], archived: [] })),
    };
  };
  const app = mount(<MemoryTab />, {
    "GET /memory/list": () => ({ items: held.queue, write_approval: { memory: false, skills: true } }),
    "GET /memory/show": one,
    "GET /memory/diff": one,
    "POST /memory/approve": decide,
    "POST /memory/reject": decide,
    "GET /memory/successor": { id: null },
    "GET /memory/previews": { items: [] },
    "GET /memory/entries": () => {
      const characters = held.entries.join("\n§\n").length;
      const stores = [{ target: "memory", count: held.entries.length, characters, limit: 30, tokens: 1 }];
      return { items: held.entries.map(entry), stores, missing_pins: [] };
    },
    ...routes,
  });
  await userEvent.click(await screen.findByRole("tab", { name: view }));
  await waitFor(() => expect(screen.queryByText("Loading…")).toBeNull());
  return {
    ...app,
    async become(change) {
      Object.assign(held, change);
      const before = app.requests.length;
      await app.changed("memory");
      await waitFor(() => expect(app.requests.length).toBeGreaterThan(before + 1));
    },
  };
}

async function press(keys) {
  screen.getByLabelText("Proposals").focus();
  await userEvent.keyboard(keys);
}

test("3,000 proposals make a few rows, and End reaches the last", async () => {
  await memory("Pending", { queue: Array.from({ length: 3000 }, (_, number) => proposal(String(number))) });
  expect(rows().length).toBeLessThan(40);
  await press("{End}");
  expect(current()).toBe("Fact 2999");
});

test("filters and the search narrow the list, and Reject all takes only what they show", async () => {
  const app = await memory("Pending", {
    queue: [
      proposal("a", { state: "conflict", text: "café" }),
      proposal("b", { state: "invalid", text: "cafe", subsystem: "skills" }),
      proposal("c", { text: "cafe" }),
      proposal("d", { state: "obsolete" }),
    ],
  });
  await userEvent.selectOptions(screen.getByLabelText("State"), "attention");
  await userEvent.type(screen.getByRole("searchbox"), "cafe");
  screen.getByText("2 of 4");
  await userEvent.selectOptions(screen.getByLabelText("Subsystem"), "memory");

  await press("{Shift>}R{/Shift}");
  expect(app.posts()).toEqual([]);
  await steady("Reject 1?");
  await userEvent.keyboard("{Shift>}R{/Shift}");
  expect(app.posts().map(({ args }) => args)).toEqual([{ refs: ["a"], seen: ["seen-a"] }]);
});

test("a held key decides one proposal, and one that isn't ready can't be approved", async () => {
  const app = await memory("Pending", {
    queue: [proposal("a"), proposal("b"), proposal("c", { state: "obsolete" })],
  });
  await press("a");
  await steady("Approve");
  fireEvent.keyDown(screen.getByLabelText("Proposals"), { key: "a", repeat: true });
  await press("jae");

  expect(current()).toBe("Fact c");
  expect(screen.queryByRole("textbox")).toBeNull();
  expect(app.posts().map(({ args }) => args)).toMatchObject([{ refs: ["a"], seen: ["seen-a"] }]);
});

test("a proposal returns to the list when its approval doesn't reach Hermes", async () => {
  const app = await memory("Pending", {
    queue: [proposal("a"), proposal("b")],
    routes: { "POST /memory/approve": () => Promise.reject(new Error("Timed out")) },
  });
  await press("a");
  await waitFor(() => expect(app.shell.notify.mock.lastCall[0].kind).toBe("error"));
  await waitFor(() => expect(rows()).toHaveLength(2));
  expect(screen.queryByText(/Approved/)).toBeNull();
});

test("a refresh keeps the selection, the ticks, the focus and a correction whose proposal has gone", async () => {
  const app = await memory("Pending", { queue: [proposal("b"), proposal("c")] });
  await press("xj");
  await waitFor(() => expect(button("Edit").disabled).toBe(false));
  await userEvent.keyboard("e");
  const field = screen.getByRole("textbox");
  await userEvent.type(field, "!");

  await app.become({ queue: [proposal("a"), proposal("b"), proposal("d")] });
  await screen.findByText("Fact d");

  expect([current(), field.value, document.activeElement]).toEqual(["Fact c", "Fact c!", field]);
  expect(rows().map((row) => row.getAttribute("aria-checked"))).toEqual(["false", "true", "false"]);
});

test("unsaved text survives another entry and another view, and the budget follows it", async () => {
  await memory("Stored", { entries: ["tea", "jazz"] });
  await userEvent.click(button(/^tea/));
  screen.getByText("Saved");
  await userEvent.type(screen.getByRole("textbox"), " with lemon and some honey");
  screen.getByText(/would be 6 over its limit/);

  await userEvent.click(button(/^jazz/));
  await userEvent.click(screen.getByRole("tab", { name: "Pending" }));
  await userEvent.click(screen.getByRole("tab", { name: "Stored" }));
  await userEvent.click(await screen.findByRole("button", { name: /^tea.*Unsaved/ }));
  expect(screen.getByRole("textbox").value).toBe("tea with lemon and some honey");
});

test("an entry that was removed elsewhere is never saved over its neighbour", async () => {
  const app = await memory("Stored", { entries: ["tea", "jazz"] });
  await userEvent.click(button(/^tea/));

  await app.become({ entries: ["jazz"] });
  await screen.findByText("No longer stored");
  await steady("Save as a new entry");
  await userEvent.click(button("Save as a new entry"));

  expect(app.posts()).toMatchObject([{ path: "/memory/add", args: { text: "tea" } }]);
});

test("a file that isn't UTF-8 is refused before anything is sent", async () => {
  const app = await memory("Stored", {});
  const file = new File([new Uint8Array([0x63, 0x61, 0x66, 0xe9])], "MEMORY.md");
  await userEvent.upload(document.querySelector("input[type=file]"), file);

  await waitFor(() => expect(app.shell.notify.mock.lastCall[0].text).toMatch("Save it as UTF-8"));
  expect(app.posts()).toEqual([]);
});

test("an entry names the person who saved it, and both entries of a pair carry its finding", async () => {
  const saving = { text: "Tea", saved_at: "2026-01-01T00:00:00Z", saved_by: "user", person: "telegram:ana" };
  const subject = (name) => ({ type: "entry", name });
  const pair = { id: "f1", kind: "duplicate", evidence: "The same.", also: [] };
  await memory("Stored", {
    entries: ["Tea", "Tea.", "Cats"],
    routes: {
      "GET /memory/why": { ...saving, asked: "Note it", sources: [], earlier: [] },
      "GET /check": {
        deep: {},
        items: [{ ...pair, subject: subject("Tea"), other_subject: subject("Tea.") }],
      },
    },
  });

  await screen.findAllByText("Duplicate");
  const entries = within(screen.getByLabelText("Entries")).getAllByRole("button");
  expect(entries.map((row) => row.textContent.includes("Duplicate"))).toEqual([true, true, false]);
  await userEvent.click(entries[0]);

  expect((await screen.findByText(/^Saved .*by/)).textContent).toContain("by telegram:ana");
  expect(screen.getByText("Telegram:ana said")).toBeTruthy();
});

test("a link opens an archived fact beyond the first page, which says whose it is and why it is withheld", async () => {
  const fact = (id, more) => ({
    id,
    target: "memory",
    text: id,
    reason: "evicted",
    at: "2026-01-01",
    ...more,
  });
  const withheld = fact("far", {
    person: "telegram:ana",
    silenced: "unanswered",
    unanswered: "recall is off",
  });
  const app = await memory("Archive", {
    routes: {
      "GET /memory/recall": ({ text }) => ({ items: [text === "far" ? withheld : fact("near")], total: 60 }),
      "POST /memory/unsilence": { change: 7 },
    },
  });

  act(() => app.shell.address.go({ tab: "memory", view: "archive", ref: "far" }));

  const row = (await screen.findByText("far")).closest("li");
  expect(row.textContent).toContain("Recalled only for telegram:ana");
  expect(row.textContent).toContain("hasn't said why it left memory: recall is off.");
  await userEvent.click(within(row).getByRole("button", { name: "Release" }));
  expect(app.posts().map(({ path, args }) => [path, args])).toEqual([["/memory/unsilence", { id: "far" }]]);
});

test("the way back to discarded text outlasts the late answer to an earlier change", async () => {
  let answer = (_) => {};
  const pinning = new Promise((resolve) => {
    answer = resolve;
  });
  const app = await memory("Stored", { entries: ["Tea"], routes: { "POST /memory/pin": () => pinning } });
  await userEvent.click(within(screen.getByLabelText("Entries")).getByRole("button"));
  await userEvent.click(button("Pin"));
  await userEvent.type(screen.getByLabelText("Text of the entry"), " and cake");
  await userEvent.click(button("Revert"));

  answer({ pinned: true, change: 3 });

  const said = () => app.shell.notify.mock.calls.map(([{ text }]) => text).slice(-2);
  await waitFor(() => expect(said()).toEqual(["Pinned.", "Your text was discarded."]));
});

import { act, screen } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { ChipRoot } from "../../desktop/src/page/root";
import { Chip } from "../../desktop/src/watch/chip";
import { mount, refusal } from "./mount";

// Far from this machine's clock, as a remote backend's may be.
const NOW = Date.parse("2020-03-01T12:00:00Z");
const at = (seconds) => new Date(NOW + seconds * 1000).toISOString();
const IDLE = {
  state: "idle",
  run: null,
  until: null,
  open: [],
  last: null,
  stale_minutes: 240,
  hidden: null,
};
const NUDGES = {
  chat: "chat-1",
  chat_title: "Launch",
  memory: { count: 7, interval: 10, left: 3 },
  skills: { count: 0, interval: 0, left: null },
};

function running(since, lapsesIn) {
  const run = { state: "running", started_at: at(-since), ended_at: null, summary: "no changes yet" };
  return { ...IDLE, state: "running", run, open: [run], until: at(lapsesIn) };
}

function done(since) {
  const run = { state: "done", started_at: at(-99), ended_at: at(-since), summary: "added 1 entry" };
  return { ...IDLE, state: "done", run, last: run, until: at(600 - since) };
}

async function chip(status, routes = {}) {
  vi.useFakeTimers();
  const quiet = { review: IDLE, compaction: IDLE, micro_compaction: null, nudges: NUDGES, alerts: [] };
  const answers = { "GET /watch/status": { now: at(0), ...quiet, ...status }, ...routes };
  const mounted = mount(<Chip />, answers, { Top: ChipRoot });
  await pass(0.1);
  await pass(0.1);
  return mounted;
}

const pass = (seconds) => act(() => vi.advanceTimersByTimeAsync(seconds * 1000));
const reads = () => screen.getByRole("button").textContent.trim();
const tooltip = () => screen.getByRole("tooltip", { hidden: true }).textContent;

afterEach(() => vi.useRealTimers());

test("the count is the focused chat's, never another's", async () => {
  const { focusChat } = await chip({});
  expect(reads()).toBe("review idle");
  expect(tooltip()).toContain("Counting forLaunch");

  focusChat("chat-1");
  await pass(0.1);
  expect(reads()).toBe("review idle 7t");
  expect(document.querySelector(".wb-chip-bar > span").style.width).toBe("70%");
  expect(tooltip()).toContain("Memory reviewafter 3 more turnsSkill reviewoff");
});

test("a frozen answer counts up by the server's clock, and turns stale at the ceiling", async () => {
  await chip({ review: running(134, 60), compaction: running(5, 10) });
  expect(reads()).toBe("compacting · 5s review running · 2m 14s");
  await pass(30);
  expect(reads()).toBe("compact stale review running · 2m 44s");
  await pass(31);
  expect(reads()).toBe("compact stale review stale");
});

test("endings and alerts lapse without news, and the tooltip keeps the last result", async () => {
  const alerts = [{ kind: "review_overlap", label: "review overlap", text: "Held back.", until: at(30) }];
  const micro = { at: at(-120), outcome: "absorbed", messages_before: 40, messages_after: 38 };
  await chip({ review: done(3), alerts, micro_compaction: micro });
  expect(reads()).toBe("review overlap review done 3s ago");
  expect(tooltip()).toContain("2m ago: absorbed, 40 → 38 messages");
  await pass(600);
  expect(reads()).toBe("review idle");
  expect(tooltip()).toContain("done 10m ago: added 1 entry");
});

test("the chip polls only while a run is open, whose end no event may tell of", async () => {
  const { requests } = await chip({ review: running(0, 999) });
  requests.length = 0;
  await pass(7);
  expect(requests.map(({ path }) => path)).toEqual(["/pulse", "/pulse", "/pulse"]);

  const quiet = await chip({});
  quiet.requests.length = 0;
  await pass(60);
  expect(quiet.requests).toEqual([]);
});

test.each([
  [refusal(404), "plugins enable workbench"],
  [new Error("Timed out connecting to Hermes backend"), "keeps trying"],
])("a backend that goes away reads as off, never as idle: %s", async (failure, remedy) => {
  let gone = false;
  const pulse = () =>
    gone ? Promise.reject(failure) : { features: { background_watch: true }, revisions: {} };
  const { changed } = await chip({}, { "GET /pulse": pulse });
  expect(reads()).toBe("review idle");
  gone = true;
  await changed("watch");
  await pass(1);
  expect(reads()).toBe("workbench off");
  expect(tooltip()).toContain(remedy);
});

test("reviews that Hermes hides read as unknown, with the reason", async () => {
  await chip({ review: { ...IDLE, state: "unknown", hidden: "This Hermes hides them." } });
  expect(reads()).toBe("review unknown");
  expect(tooltip()).toContain("This Hermes hides them.");
});

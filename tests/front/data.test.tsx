import { act, fireEvent, screen } from "@testing-library/react";
import { useChange, useRead } from "../../desktop/src/api/hooks";
import { Page } from "../../desktop/src/page/page";
import { Loaded } from "../../desktop/src/ui";
import { mount, refusal } from "./mount";

function Entries() {
  const add = useChange("/memory/add");
  return (
    <>
      <Loaded reading={useRead("/memory/entries")}>{({ total }) => <p>{total} entries</p>}</Loaded>
      <button type="button" onClick={() => add.run({ target: "memory", text: "tea" })}>
        Add
      </button>
    </>
  );
}

const never = () => new Promise(() => {});
const paths = (app) => app.requests.splice(0).map(({ path }) => path);

/** In small steps, since React starts an effect's request only when `act` returns. */
async function pass(ms = 0) {
  for (const step of [ms, 10, 10, 10, 10]) await act(() => vi.advanceTimersByTimeAsync(step));
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("a poll is one request until the feature's own data changes", async () => {
  const routes = { "GET /memory/entries": { total: 1 } };
  const app = mount(<Entries />, routes);
  await pass();
  paths(app);

  app.pulse.revisions.scratch = "2";
  await pass(5_000);
  expect(paths(app)).toEqual(["/pulse"]);

  routes["GET /memory/entries"] = { total: 2 };
  app.pulse.revisions.memory = "2";
  await pass(5_000);
  expect(paths(app)).toEqual(["/pulse", "/memory/entries"]);
  screen.getByText("2 entries");
});

test("a hidden page asks nothing", async () => {
  const app = mount(<p />, {});
  await pass();
  paths(app);

  vi.spyOn(document, "visibilityState", "get").mockReturnValue("hidden");
  await pass(60_000);
  expect(paths(app)).toEqual([]);
});

test("data is marked as old 8 seconds into an unanswered poll, until the backend is back", async () => {
  const routes = { "GET /memory/entries": { total: 1 } };
  mount(<Entries />, routes);
  await pass();

  routes["GET /pulse"] = never;
  await pass(12_000);
  expect(screen.queryByText(/old data/)).toBeNull();
  await pass(1_000);
  screen.getByText(/Showing old data/);
  screen.getByText("1 entries");

  delete routes["GET /pulse"];
  await pass(13_000);
  expect(screen.queryByText(/old data/)).toBeNull();
});

test("a read that failed is tried again although nothing has changed", async () => {
  const routes = {
    "GET /memory/entries": () => Promise.reject(refusal(503, "unavailable", "It is `busy`.")),
  };
  mount(<Entries />, routes);
  await pass();
  expect(screen.getByText("busy").tagName).toBe("CODE");

  routes["GET /memory/entries"] = { total: 3 };
  await pass(5_000);
  screen.getByText("3 entries");
});

test("without the Agent half the page says how to enable it, also while it asks again", async () => {
  const routes = { "GET /pulse": () => Promise.reject(refusal(404)) };
  mount(<Page />, routes);
  await pass();
  screen.getByText("hermes -p default plugins enable workbench");

  routes["GET /pulse"] = never;
  await pass(6_000);
  screen.getByText("hermes -p default plugins enable workbench");
});

test("another profile never shows the first one's data, even while its own is loading", async () => {
  const app = mount(<Entries />, {
    "GET /memory/entries": (_, profile) => (profile === "default" ? { total: 7 } : never()),
  });
  await pass();
  screen.getByText("7 entries");

  app.switchProfile("studio");
  expect(screen.queryByText("7 entries")).toBeNull();
  await pass();
  expect(screen.queryByText("7 entries")).toBeNull();
});

test("a view that is tied to a profile neither reads nor writes while another is active", async () => {
  const app = mount(
    <Entries />,
    { "GET /memory/entries": { total: 7 } },
    { tiedTo: { profile: "default", home: "home" } },
  );
  await pass();
  const add = screen.getByText("Add");

  // The click lands before React has seen the switch.
  vi.spyOn(app.shell.profile, "get").mockReturnValueOnce("studio");
  fireEvent.click(add);
  await pass();
  expect(app.shell.notify.mock.lastCall[0].text).toMatch("belongs to the profile default");
  expect(app.posts()).toEqual([]);

  app.switchProfile("studio");
  paths(app);
  await pass(20_000);
  screen.getByText(/Switch back/);
  expect(paths(app)).toEqual([]);
});

test("an answer of another shape fails one tab, and the others still work", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  mount(<Page />, { "GET /overview": {}, "GET /settings": { items: [] } });
  await pass();
  screen.getByText("This view has failed");

  fireEvent.click(screen.getByRole("tab", { name: "Settings" }));
  await pass();
  screen.getByText("Reset all");
});

test("a feature that is turned off loses its tab, and another home is named", async () => {
  const app = mount(<Page />, {});
  await pass();
  fireEvent.click(screen.getByRole("tab", { name: "Freshness" }));

  Object.assign(app.pulse, { home_override: "/srv/other" });
  app.pulse.features.freshness = false;
  await pass(5_000);

  expect(screen.queryByRole("tab", { name: "Freshness" })).toBeNull();
  screen.getByRole("tabpanel", { name: "Overview" });
  screen.getByText("/srv/other");
});

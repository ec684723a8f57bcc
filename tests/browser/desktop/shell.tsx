/** A stand-in for the Desktop app's window. Its requests go to the real backend. Tests drive `window.app`. */

import { useStore } from "@nanostores/react";
import { QueryClientProvider } from "@tanstack/react-query";
import { atom } from "nanostores";
import * as React from "react";
import * as jsxRuntime from "react/jsx-runtime";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { importPlugin, sdkFor } from "./sdk";

const [contributions, tabs, toasts] = [atom({}), atom({}), atom({})];
const routeInUrl = () => location.hash.slice(1).split("?")[0] || "/";
const front = atom(routeInUrl());
addEventListener("popstate", () => front.set(routeInUrl()));
// As the app starts: the status bar is hidden, and a plugin's pane lies behind Files.
const layout = atom({ statusBar: false, pane: "files", files: true, right: true, split: false });
const turn = { aborted: false, approval: null };
const listeners = new Set();
const state = { profile: atom(""), activeSessionId: atom(null) };
const without = (store, id) =>
  store.set(Object.fromEntries(Object.entries(store.get()).filter(([key]) => key !== id)));
let disposers = [];
// Another connection is played by another profile of the one server, under the same name.
let connection = null;

const host = {
  state,
  navigate(path) {
    location.hash = path;
    front.set(routeInUrl());
  },
  // Toasts stack, and an error stays. One takes the place of another that has its id.
  notify({ id = crypto.randomUUID(), ...toast }) {
    toasts.set({ ...toasts.get(), [id]: toast });
    if (!toast.durationMs) return;
    setTimeout(() => {
      if (toasts.get()[id] !== toast) return;
      without(toasts, id);
      toast.onDismiss?.();
    }, toast.durationMs);
  },
  onEvent(type, listener) {
    const entry = { type, listener };
    listeners.add(entry);
    return () => listeners.delete(entry);
  },
};

function register(contribution) {
  contributions.set({ ...contributions.get(), [contribution.id]: contribution });
  const dispose = () => without(contributions, contribution.id);
  disposers.push(dispose);
  return dispose;
}

function contextFor(token) {
  return {
    storage: {
      get: (key, fallback) => JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback,
      set: (key, value) => localStorage.setItem(key, JSON.stringify(value)),
    },
    os: { writeClipboard: async () => true },
    register,
    onDispose: (dispose) => disposers.push(dispose),
    async rest(path, { method, body }) {
      const url = new URL(`/api/plugins/workbench${path}`, location.origin);
      url.searchParams.set("profile", connection ?? state.profile.get());
      const headers = { "X-Hermes-Session-Token": token, "Content-Type": "application/json" };
      const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
      if (response.ok) return response.json();
      const failure = `${response.status}: ${await response.text()}`;
      throw new Error(`Error invoking remote method 'hermes:api': Error: ${failure}`);
    },
  };
}

function addNewerMembers(ctx) {
  state.focusedStoredSessionId = atom(null);
  state.connectionId = atom("local");
  state.focusedSessionOwner = atom(null);
  host.openSession = (id) => front.set(`session:${id}`);
  host.openWorkspace = (id, tab) => {
    tabs.set({ ...tabs.get(), [id]: tab });
    front.set(id);
    return () => {
      without(tabs, id);
      tab.onClose?.();
    };
  };
  ctx.registerSettingsPage = (page) => register({ ...page, area: "settings" });
}

// Any Esc that nobody has claimed ends the agent's turn.
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.defaultPrevented) turn.aborted = true;
});
// Beside a chat, a letter goes to the composer before any view hears it, unless a menu or a list box is open.
addEventListener(
  "keydown",
  (event) => {
    const blocked =
      front.get() !== "/" || document.querySelector('[role="dialog"], [role="menu"], [role="listbox"]');
    if (blocked || event.key.length > 1 || event.ctrlKey || event.target.matches("input, textarea, select"))
      return;
    document.querySelector("[data-composer]").focus();
  },
  true,
);

function Pane({ pane, behind, alone }) {
  // A pane has only the width that it asks for, once Files no longer holds the column open.
  const width = alone ? (pane?.data.collapsible && pane.data.width) || "28px" : "260px";
  return <aside style={{ width, visibility: behind ? "hidden" : "visible" }}>{pane?.render()}</aside>;
}

// The oldest app calls `render` as a plain function. A tab that isn't in front is unmounted.
function Window() {
  const [all, open, place, shown] = [
    useStore(contributions),
    useStore(tabs),
    useStore(front),
    useStore(toasts),
  ];
  const { statusBar, pane, files, right, split } = useStore(layout);
  const inArea = (name) => Object.values(all).filter(({ area }) => area === name);
  const entries = [
    ...inArea("sidebar").map(({ data }) => [data.path, data.label]),
    ...Object.entries(open).map(([id, { title }]) => [id, title]),
  ];
  const main = open[place] ?? inArea("routes").find(({ data }) => data.path === place);
  return (
    <>
      <nav>
        {entries.map(([id, label]) => (
          <button
            key={id}
            type="button"
            aria-current={id === place}
            onClick={() => (open[id] ? front.set(id) : host.navigate(id))}
          >
            {label}
          </button>
        ))}
      </nav>
      <main key={place}>{main ? main.render() : <textarea data-composer aria-label="Message" />}</main>
      <article hidden={!split}>{split && inArea("routes")[0]?.render()}</article>
      {right && <Pane pane={inArea("panes")[0]} behind={files && pane === "files"} alone={!files} />}
      <footer>
        <output>{Object.values(shown).map(({ message }) => message)}</output>
        {statusBar && inArea("status.right")[0]?.render()}
      </footer>
    </>
  );
}

const sdk = sdkFor(host);
const app = {
  exported: Object.keys(sdk).length,
  async load({ source, token, profile, newer }) {
    const ctx = contextFor(token);
    state.profile.set(profile);
    if (newer) addNewerMembers(ctx);
    const modules = { "@hermes/plugin-sdk": sdk, react: React, "react/jsx-runtime": jsxRuntime };
    const plugin = (await importPlugin(source, modules)).default;
    app.enable = () => plugin.register(ctx);
  },
  disable() {
    flushSync(() => {
      for (const dispose of disposers) dispose();
    });
    disposers = [];
  },
  emit(event) {
    for (const { type, listener } of listeners) if (type === "*" || type === event.type) listener(event);
  },
  focusChat(id) {
    state.activeSessionId.set(`runtime-${id}`);
    state.focusedStoredSessionId?.set(id);
    app.emit({ type: "session.info", session_id: `runtime-${id}`, payload: { stored_session_id: id } });
  },
  focusChatOf(profile) {
    state.focusedSessionOwner.set({ profile, connectionId: "local" });
    state.focusedStoredSessionId.set(`chat-of-${profile}`);
  },
  switchProfile: (name) => state.profile.set(name),
  switchConnection(profile) {
    connection = profile;
    state.connectionId.set(profile ?? "local");
  },
  arrange: (change) => layout.set({ ...layout.get(), ...change }),
  turn: () => turn,
  /** The approval bar hears its keys first, whoever has the focus. */
  askForApproval() {
    turn.approval = "waiting";
    const decide = ({ key, ctrlKey }) => {
      if (key === "Escape") turn.approval = "denied";
      if (key === "Enter" && ctrlKey) turn.approval = "allowed";
    };
    addEventListener("keydown", decide, true);
  },
  /** The palette has the focus while a command runs, and closes after it. */
  runCommand(label) {
    const palette = document.body.appendChild(document.createElement("input"));
    palette.focus();
    Object.values(contributions.get())
      .find(({ data }) => data?.label === label)
      .data.run();
    setTimeout(() => palette.remove(), 150);
  },
  /** Everything that a plugin could leave behind. */
  holdings: () => ({
    contributions: Object.keys(contributions.get()),
    tabs: Object.keys(tabs.get()),
    styles: document.styleSheets.length,
    globals: Object.keys(window).filter((name) => !name.startsWith("__") && name !== "axe"),
    eventListeners: listeners.size,
    atomListeners: Object.values(state).map((store) => store.lc),
    queries: sdk.queryClient.getQueryCache().getAll().length,
    intervals: intervals.size,
  }),
};

const intervals = new Set();
const { setInterval: start, clearInterval: stop } = window;
window.setInterval = (...timer) => {
  const id = start(...timer);
  intervals.add(id);
  return id;
};
window.clearInterval = (id) => {
  intervals.delete(id);
  stop(id);
};

window.app = app;
createRoot(document.getElementById("window")).render(
  <QueryClientProvider client={sdk.queryClient}>
    <Window />
  </QueryClientProvider>,
);

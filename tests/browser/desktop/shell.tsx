/** A stand-in for the Desktop app's window. Its requests go to the real backend. Tests drive `window.app`. */

import { useStore } from "@nanostores/react";
import { QueryClientProvider } from "@tanstack/react-query";
import { atom } from "nanostores";
import * as React from "react";
import * as jsxRuntime from "react/jsx-runtime";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { importPlugin, sdkFor } from "./sdk";

const [contributions, tabs, front, toast] = [atom({}), atom({}), atom("/"), atom(null)];
const listeners = new Set();
const state = { profile: atom(""), activeSessionId: atom(null) };
const without = (store, id) =>
  store.set(Object.fromEntries(Object.entries(store.get()).filter(([key]) => key !== id)));
let disposers = [];

const host = {
  state,
  navigate: (path) => front.set(path),
  notify: (shown) => toast.set(shown),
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
    register,
    onDispose: (dispose) => disposers.push(dispose),
    async rest(path, { method, body }) {
      const url = new URL(`/api/plugins/workbench${path}`, location.origin);
      url.searchParams.set("profile", state.profile.get());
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

// The oldest app calls `render` as a plain function. A tab that isn't in front is unmounted.
function Window() {
  const [all, open, place, shown] = [
    useStore(contributions),
    useStore(tabs),
    useStore(front),
    useStore(toast),
  ];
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
          <button key={id} type="button" aria-current={id === place} onClick={() => front.set(id)}>
            {label}
          </button>
        ))}
      </nav>
      <main key={place}>{main ? main.render() : <p>At {place}</p>}</main>
      <aside>{inArea("panes")[0]?.render()}</aside>
      <footer>
        <output>{shown?.message}</output>
        {inArea("status.right")[0]?.render()}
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
  switchProfile: (name) => state.profile.set(name),
  runCommand: (label) =>
    Object.values(contributions.get())
      .find(({ data }) => data?.label === label)
      .data.run(),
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

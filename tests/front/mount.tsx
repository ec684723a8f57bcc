/** Renders a view on a shell whose backend is a table of routes. */

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { act, configure, render } from "@testing-library/react";
import { atom } from "nanostores";
import { vi } from "vitest";
import { pulseQuery } from "../../desktop/src/api/hooks";
import { Lasting } from "../../desktop/src/lasting";
import { Root } from "../../desktop/src/page/root";
import { Address } from "../../desktop/src/place";

// A wait ends as soon as it is met, so a long limit costs nothing and spares a busy machine.
configure({ asyncUtilTimeout: 15_000 });

const ui = {
  Button: ({ look, ...props }) => <button {...props} />,
  Badge: ({ tone, ...props }) => <span data-tone={tone} {...props} />,
  Switch: ({ onChange, ...props }) => (
    <input type="checkbox" onChange={(event) => onChange(event.target.checked)} {...props} />
  ),
};

/** An error as Desktop words it. */
export function refusal(status, code, message) {
  const body = JSON.stringify(
    code ? { error: { code, message, advice: { text: message, steps: [] } } } : { detail: "Not Found" },
  );
  return new Error(`Error invoking remote method 'hermes:api': Error: ${status}: ${body}`);
}

/** A route is an answer, or a function of the request's arguments and the active profile. */
export function mount(view, routes, { Top = Root, ...rootProps } = {}) {
  localStorage.clear();
  const profile = atom("default");
  const chat = atom(null);
  const pulse = {
    profile: "default",
    home_id: "home",
    features: { memory_review: true, scratchpad: true, freshness: true, background_watch: true },
    home_override: null,
    waiting: 0,
    revisions: { memory: "1", scratch: "1", fresh: "1", watch: "1", settings: "1" },
  };
  const requests = [];
  const shell = {
    async rest(url, { method, body }) {
      const [path, query] = url.split("?");
      const args = body ?? Object.fromEntries(new URLSearchParams(query));
      requests.push({ method, path, args, profile: profile.get() });
      const route = routes[`${method} ${path}`] ?? (path === "/pulse" ? pulse : undefined);
      if (route === undefined) throw refusal(404, "not_found", `The test has no route ${method} ${path}.`);
      return structuredClone(typeof route === "function" ? await route(args, profile.get()) : route);
    },
    ui,
    profile: { get: () => profile.get(), subscribe: (listener) => profile.listen(listener) },
    chat: { get: () => chat.get(), subscribe: (listener) => chat.listen(listener) },
    lasting: new Lasting(),
    address: new Address({ read: () => "", write() {} }),
    notify: vi.fn(),
    withdrawToast: vi.fn(),
    showPage: vi.fn(),
    openChat: vi.fn(),
  };
  const client = new QueryClient();
  // Desktop polls slowly whatever is mounted.
  if (Top !== Root) void client.prefetchQuery(pulseQuery(shell, "default"));
  render(
    <QueryClientProvider client={client}>
      <Top shell={shell} {...rootProps}>
        {view}
      </Top>
    </QueryClientProvider>,
  );
  return {
    shell,
    pulse,
    requests,
    posts: () => requests.filter(({ method }) => method === "POST"),
    switchProfile: (name) => act(() => profile.set(name)),
    focusChat: (id) => act(() => chat.set(id)),
    /** The feature's data changes on the backend, and the next poll sees it. */
    async changed(word) {
      pulse.revisions[word] += "+";
      await act(() => client.prefetchQuery(pulseQuery(shell, profile.get())));
    },
  };
}

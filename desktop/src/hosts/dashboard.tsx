/** The entry of dashboard/dist/index.js. The dashboard has no query library, toasts or switch, so they are here. */

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ComponentType, useEffect, useState } from "react";
import { Lasting } from "../lasting";
import { Page } from "../page/page";
import { Root } from "../page/root";
import { Address, type Url } from "../place";
import { constant, readingMs, type Shell, ShellContext, type Toast } from "../shell";
import { Button, IconButton, Notice } from "../ui";
import "./dashboard.css";

type HostComponent = ComponentType<Record<string, unknown>>;

declare const window: Window & {
  __HERMES_BASE_PATH__?: string;
  __HERMES_PLUGINS__: { register(name: string, page: ComponentType): void };
  __HERMES_PLUGIN_SDK__: {
    fetchJSON(url: string, init: RequestInit): Promise<unknown>;
    components: { Button: HostComponent; Badge: HostComponent };
  };
};

const TOAST_TONES = { success: "good", error: "bad", info: "neutral" } as const;
const LOOKS = {
  primary: {},
  plain: { outlined: true },
  quiet: { ghost: true },
  danger: { outlined: true, destructive: true },
};

const { fetchJSON, components: Host } = window.__HERMES_PLUGIN_SDK__;
const client = new QueryClient();
const lasting = new Lasting();

const ui: Shell["ui"] = {
  Button: ({ look = "plain", ...props }) => (
    <Host.Button size="sm" className="wb-button" data-look={look} {...LOOKS[look]} {...props} />
  ),
  Badge: ({ tone = "neutral", ...props }) => (
    <Host.Badge tone="outline" className="wb-badge" data-tone={tone} {...props} />
  ),
  Switch: ({ checked, onChange, ...props }) => (
    <button
      type="button"
      role="switch"
      className="wb-switch"
      aria-checked={checked}
      onClick={() => onChange(!checked)}
      {...props}
    />
  ),
};

function pageUrl(): Url {
  const path = location.pathname;
  return {
    read() {
      const query = new URLSearchParams(location.search);
      query.delete("profile");
      return String(query);
    },
    write(query, replace) {
      // A write that was put off can come after the user has left the page.
      if (location.pathname !== path) return;
      const profile = new URLSearchParams(location.search).get("profile");
      const url = `?${profile ? `profile=${encodeURIComponent(profile)}&` : ""}${query}`;
      history[replace ? "replaceState" : "pushState"](history.state, "", url);
    },
  };
}

/** An empty profile is the server's own. */
function dashboardShell(profile: string, setToast: (toast?: Toast) => void): Shell {
  const inProfile = (path: string) =>
    profile ? `${path}${path.includes("?") ? "&" : "?"}profile=${encodeURIComponent(profile)}` : path;
  return {
    rest: (path, { method, body, timeoutMs }) =>
      fetchJSON(`/api/plugins/workbench${inProfile(path)}`, {
        method,
        body: JSON.stringify(body),
        headers: { "Content-Type": "application/json" },
        signal: AbortSignal.timeout(timeoutMs),
      }),
    ui,
    profile: constant(profile),
    chat: constant(null),
    lasting,
    address: new Address(pageUrl()),
    notify: setToast,
    withdrawToast: () => setToast(undefined),
    // A page that isn't served securely has no clipboard.
    copy: async (text) =>
      (await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      )) ?? false,
    // Only the page is mounted here, so it is in front already.
    showPage() {},
    openChat(chat) {
      const path = inProfile(`/chat?resume=${encodeURIComponent(chat)}`);
      history.pushState(null, "", `${window.__HERMES_BASE_PATH__ ?? ""}${path}`);
      dispatchEvent(new PopStateEvent("popstate"));
    },
  };
}

/** What stands above the page depends on the theme, the window's width and the dashboard's banners. */
function measureTop(page: HTMLDivElement) {
  const measure = () =>
    page.style.setProperty("--wb-top", `${Math.max(0, page.getBoundingClientRect().top)}px`);
  measure();
  addEventListener("resize", measure);
  return () => removeEventListener("resize", measure);
}

/** The sidebar's link to this page has no query, and the dashboard then drops the profile from the address. */
function keepAddress({ target }: MouseEvent) {
  const { href, pathname } = location;
  if ((target as Element).closest?.("a")?.pathname !== pathname) return;
  setTimeout(() => location.pathname === pathname && history.replaceState(history.state, "", href));
}

function DashboardPage() {
  const [shell, setShell] = useState<Shell>();
  const [toast, setToast] = useState<Toast>();
  // The dashboard remounts the page for another profile, but names it in the address only a moment later.
  useEffect(() => {
    const timer = setTimeout(() =>
      setShell(dashboardShell(new URLSearchParams(location.search).get("profile") ?? "", setToast)),
    );
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (!toast || toast.kind === "error") return;
    const timer = setTimeout(() => setToast(undefined), readingMs(toast.text));
    return () => clearTimeout(timer);
  }, [toast]);
  useEffect(() => {
    addEventListener("click", keepAddress, true);
    return () => removeEventListener("click", keepAddress, true);
  }, []);
  if (!shell) return null;
  return (
    <QueryClientProvider client={client}>
      <div ref={measureTop} className="wb-dashboard">
        <Root shell={shell}>
          <Page />
        </Root>
        <ShellContext value={{ shell, profile: shell.profile.get(), home: "" }}>
          {toast && <ToastView toast={toast} close={() => setToast(undefined)} />}
        </ShellContext>
      </div>
    </QueryClientProvider>
  );
}

function ToastView({ toast: { kind, text, action }, close }: { toast: Toast; close(): void }) {
  function act() {
    close();
    action?.run();
  }
  return (
    <div className="wb wb-toast">
      <Notice
        tone={TOAST_TONES[kind]}
        action={
          <>
            {action && (
              <Button subject={text} onClick={act}>
                {action.label}
              </Button>
            )}
            <IconButton icon="close" label="Close" onClick={close} />
          </>
        }
      >
        {text}
      </Notice>
    </div>
  );
}

window.__HERMES_PLUGINS__.register("workbench", DashboardPage);

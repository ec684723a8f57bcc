import { Badge, Button, host, type PluginContext, Switch } from "@hermes/plugin-sdk";
import { Lasting } from "../lasting";
import { isShowing, Root } from "../page/root";
import { Address, type Url } from "../place";
import { readingMs, type Shell, type Watched } from "../shell";

export const PAGE_PATH = "/workbench";
// By then the palette has closed, and given the focus back to where it was.
const FOCUS_AFTER_MS = 250;
const VARIANTS = { primary: "default", plain: "secondary", quiet: "ghost", danger: "destructive" };

const ui: Shell["ui"] = {
  Button: ({ look = "plain", ...props }) => <Button variant={VARIANTS[look]} size="sm" {...props} />,
  Badge: ({ tone = "neutral", ...props }) => (
    <Badge variant="outline" className="wb-badge" data-tone={tone} {...props} />
  ),
  Switch: ({ onChange, ...props }) => <Switch onCheckedChange={onChange} {...props} />,
};

export function desktopShell(ctx: PluginContext): Shell {
  const shell: Shell = {
    rest: (path, options) => ctx.rest(path, options),
    ui,
    profile: watched(host.state.profile),
    chat: host.state.focusedStoredSessionId
      ? focusedChat(host.state.focusedStoredSessionId)
      : activeChat(ctx),
    lasting: new Lasting(),
    address: new Address(pageUrl(ctx)),
    ...oneToast(),
    copy: (text) => ctx.os.writeClipboard(text),
    showPage,
    async openChat(chat) {
      try {
        await (host.openSession ? host.openSession(chat) : host.navigate(`/${encodeURIComponent(chat)}`));
      } catch {
        shell.notify({ kind: "error", text: "That chat couldn't be opened. It may have been deleted." });
      }
    },
  };
  if (host.openWorkspace) shell.openWorkspaceTab = workspaceTabs(ctx, shell);
  return shell;
}

/** The app stacks toasts, and keeps an error until it is closed. One with the same id takes another's place. */
function oneToast(): Pick<Shell, "notify" | "withdrawToast"> {
  let showing: Parameters<typeof host.notify>[0] | undefined;
  return {
    notify({ kind, text, action }) {
      showing = {
        id: "workbench",
        kind,
        message: text,
        onDismiss() {
          showing = undefined;
        },
        action: action && { label: action.label, onClick: action.run },
        durationMs: kind === "error" ? undefined : readingMs(text),
      };
      host.notify(showing);
    },
    // A plugin can't close a toast, but it can let it run out.
    withdrawToast() {
      if (showing) host.notify({ ...showing, durationMs: 1 });
      showing = undefined;
    },
  };
}

/** In a split the app's address is another view's, so the place is also kept in the plugin's storage. */
function pageUrl(ctx: PluginContext): Url {
  const route = `#${PAGE_PATH}`;
  const queryInUrl = () => {
    const [path, query = ""] = location.hash.split("?");
    return path === route ? query : undefined;
  };
  return {
    read: () => queryInUrl() || ctx.storage.get("place", ""),
    write(query, replace) {
      ctx.storage.set("place", query);
      if (queryInUrl() !== undefined)
        history[replace ? "replaceState" : "pushState"](history.state, "", `${route}?${query}`);
    },
  };
}

/** The page may be showing in a split already, and navigating would open a second one. */
function showPage(): void {
  const showing = () => [...document.getElementsByClassName("wb-page")].find(isShowing);
  if (!showing()) host.navigate(PAGE_PATH);
  setTimeout(() => {
    const root = showing()?.closest<HTMLElement>(".wb-fill");
    if (!root?.contains(document.activeElement)) root?.focus({ preventScroll: true });
  }, FOCUS_AFTER_MS);
}

/** React calls these two apart from their object, and an atom's methods need theirs. */
function watched<T>(atom: Watched<T>): Watched<T> {
  return { get: () => atom.get(), subscribe: (listener) => atom.subscribe(listener) };
}

/** A tile can hold a chat of another profile or connection, which this backend doesn't know. */
function focusedChat(focused: Watched<string | null>): Watched<string | null> {
  const { focusedSessionOwner, profile, connectionId } = host.state;
  return {
    get() {
      const owner = focusedSessionOwner?.get();
      const connection = connectionId?.get() ?? owner?.connectionId;
      return !owner || (owner.profile === profile.get() && owner.connectionId === connection)
        ? focused.get()
        : null;
    },
    subscribe(listener) {
      const stops = [focused, focusedSessionOwner, connectionId].map((atom) => atom?.subscribe(listener));
      return () => {
        for (const stop of stops) stop?.();
      };
    },
  };
}

/** Older apps know only a chat's runtime id. Its stored id arrives in an event. */
function activeChat(ctx: PluginContext): Watched<string | null> {
  const storedIds = new Map<string | null | undefined, string>();
  const listeners = new Set<() => void>();
  const changed = () => {
    for (const listener of listeners) listener();
  };
  ctx.onDispose(host.state.activeSessionId.subscribe(changed));
  ctx.onDispose(
    host.onEvent("session.info", ({ session_id, payload }) => {
      if (payload?.stored_session_id) storedIds.set(session_id, payload.stored_session_id);
      changed();
    }),
  );
  return {
    get: () => storedIds.get(host.state.activeSessionId.get()) ?? null,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The tabs belong to the host, and would outlive the plugin if it didn't close them. */
function workspaceTabs(ctx: PluginContext, shell: Shell): Shell["openWorkspaceTab"] {
  const closers = new Map<string, (() => void) | undefined>();
  ctx.onDispose(() => {
    for (const close of [...closers.values()]) close?.();
  });
  return ({ id, title, home, render }) => {
    const profile = shell.profile.get();
    const key = `workbench:${home}:${id}`;
    const close = host.openWorkspace?.(key, {
      title,
      render: () => (
        <Root shell={shell} tiedTo={{ profile, home }}>
          {render()}
        </Root>
      ),
      onClose: () => closers.delete(key),
    });
    closers.set(key, close);
  };
}

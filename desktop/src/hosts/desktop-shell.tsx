import { Badge, Button, host, Input, type PluginContext, Switch } from "@hermes/plugin-sdk";
import { Kept } from "../kept";
import { Root } from "../page/root";
import type { Shell, Watched } from "../shell";

export const PAGE_PATH = "/workbench";
const UNDO_TOAST_MS = 10_000;
const VARIANTS = { primary: "default", plain: "secondary", quiet: "ghost", danger: "destructive" };

const ui: Shell["ui"] = {
  Button: ({ look = "plain", ...props }) => <Button variant={VARIANTS[look]} size="sm" {...props} />,
  Badge: ({ tone = "neutral", ...props }) => (
    <Badge variant="outline" className="wb-badge" data-tone={tone} {...props} />
  ),
  Switch: ({ onChange, ...props }) => <Switch onCheckedChange={onChange} {...props} />,
  Input,
};

export function desktopShell(ctx: PluginContext, showWaiting: (count: number) => void): Shell {
  const shell: Shell = {
    rest: (path, options) => ctx.rest(path, options),
    ui,
    profile: watched(host.state.profile),
    chat: host.state.focusedStoredSessionId ? watched(host.state.focusedStoredSessionId) : activeChat(ctx),
    kept: new Kept(),
    notify: ({ kind, text, action }) =>
      host.notify({
        kind,
        message: text,
        ...(action && { action: { label: action.label, onClick: action.run }, durationMs: UNDO_TOAST_MS }),
      }),
    showPage: () => host.navigate(PAGE_PATH),
    openChat: (chat) =>
      host.openSession ? host.openSession(chat) : host.navigate(`/${encodeURIComponent(chat)}`),
    showWaiting,
  };
  if (host.openWorkspace) shell.openWorkspaceTab = workspaceTabs(ctx, shell);
  return shell;
}

/** React calls these two apart from their object, and an atom's methods need theirs. */
function watched<T>(atom: Watched<T>): Watched<T> {
  return { get: () => atom.get(), subscribe: (listener) => atom.subscribe(listener) };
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
  return ({ id, title, render }) => {
    const profile = shell.profile.get();
    const key = `workbench:${profile}:${id}`;
    const close = host.openWorkspace?.(key, {
      title,
      render: () => (
        <Root shell={shell} profile={profile}>
          {render(() => closers.get(key)?.())}
        </Root>
      ),
      onClose: () => closers.delete(key),
    });
    closers.set(key, close);
  };
}

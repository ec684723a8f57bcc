/** What the views need from a host. They import this, never a host's SDK; `hosts/` has the two mounts. */

import {
  type ComponentProps,
  type ComponentType,
  createContext,
  type ReactNode,
  useContext,
  useSyncExternalStore,
} from "react";
import type { Kept } from "./kept";

export type Tone = "neutral" | "good" | "warn" | "bad";

export interface Watched<T> {
  get(): T;
  subscribe(listener: () => void): () => void;
}

export interface ButtonProps extends Omit<ComponentProps<"button">, "prefix"> {
  look?: "primary" | "plain" | "quiet" | "danger";
}

export interface BadgeProps {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}

export interface SwitchProps {
  id?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export type InputProps = Omit<ComponentProps<"input">, "prefix" | "size">;

export interface Toast {
  kind: "success" | "error" | "info";
  /** Plain text. */
  text: string;
  action?: { label: string; run(): void };
}

export interface Shell {
  /** Calls a route under the plugin's prefix, in the active profile. Rejects with the host's own error. */
  rest(
    path: string,
    options: { method: "GET" | "POST"; body?: unknown; timeoutMs: number },
  ): Promise<unknown>;
  ui: {
    Button: ComponentType<ButtonProps>;
    Badge: ComponentType<BadgeProps>;
    Switch: ComponentType<SwitchProps>;
    Input: ComponentType<InputProps>;
  };
  profile: Watched<string>;
  /** The stored id of the focused chat, where the host has one. */
  chat: Watched<string | null>;
  kept: Kept;
  notify(toast: Toast): void;
  /** Brings the Workbench page to the front. */
  showPage(): void;
  openChat(chat: string): void;
  /** Puts the count of what waits beside the sidebar's entry. */
  showWaiting?(count: number): void;
  /** Opens a tab in the main workspace, tied to the active profile. Absent where the host has no such tabs. */
  openWorkspaceTab?(tab: { id: string; title: string; render(close: () => void): ReactNode }): void;
}

export const ShellContext = createContext<{ shell: Shell; profile: string } | null>(null);

function useMount() {
  const mount = useContext(ShellContext);
  if (!mount) throw new Error("A Workbench view must be inside <Root>.");
  return mount;
}

export const useShell = (): Shell => useMount().shell;

/** The profile that this view belongs to, which for a workspace tab may no longer be the active one. */
export const useProfile = (): string => useMount().profile;

export function useWatched<T>(watched: Watched<T>): T {
  return useSyncExternalStore(watched.subscribe, watched.get);
}

export function constant<T>(value: T): Watched<T> {
  return { get: () => value, subscribe: () => () => {} };
}

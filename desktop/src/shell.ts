/** What the views need from a host. They import this, never a host's SDK; `hosts/` has the two mounts. */

import {
  type ComponentProps,
  type ComponentType,
  createContext,
  type ReactNode,
  useContext,
  useSyncExternalStore,
} from "react";
import type { Lasting } from "./lasting";
import type { Address } from "./place";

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

export interface Action {
  label: string;
  run(): unknown;
}

export interface Toast {
  kind: "success" | "error" | "info";
  /** Plain text. */
  text: string;
  action?: Action;
}

/** How long a toast stays: enough to read it, and to reach its Undo. */
export const readingMs = (text: string): number => Math.max(10_000, 100 * text.length);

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
  };
  profile: Watched<string>;
  /** The stored id of the focused chat, where the host has one. */
  chat: Watched<string | null>;
  lasting: Lasting;
  address: Address;
  notify(toast: Toast): void;
  /** Closes the toast: after another change, its words and its Undo would mislead. */
  withdrawToast(): void;
  /** Resolves to whether the text reached the clipboard. */
  copy(text: string): Promise<boolean>;
  /** Brings the Workbench page to the front. */
  showPage(): void;
  openChat(chat: string): void;
  /** Opens a tab in the main workspace, tied to its home. Absent where the host has no such tabs. */
  openWorkspaceTab?(tab: { id: string; title: string; home: string; render(): ReactNode }): void;
}

/** Whom a view belongs to, which for a workspace tab may no longer be the active profile. */
export interface Mount {
  shell: Shell;
  profile: string;
  /** The backend's id for that profile, as two connections can each have one of that name. Empty until known. */
  home: string;
}

export const ShellContext = createContext<Mount | null>(null);

export function useMount(): Mount {
  const mount = useContext(ShellContext);
  if (!mount) throw new Error("A Workbench view must be inside <Root>.");
  return mount;
}

export const useShell = (): Shell => useMount().shell;

export function useWatched<T>(watched: Watched<T>): T {
  return useSyncExternalStore(watched.subscribe, watched.get);
}

export function constant<T>(value: T): Watched<T> {
  return { get: () => value, subscribe: () => () => {} };
}

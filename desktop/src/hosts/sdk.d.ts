/** The parts of Hermes Desktop's SDK that Workbench uses. Optional members are missing on older apps. */
declare module "@hermes/plugin-sdk" {
  import type { QueryClient } from "@tanstack/react-query";
  import type { ComponentProps, ComponentType, ReactNode } from "react";

  interface Atom<T> {
    get(): T;
    subscribe(listener: () => void): () => void;
  }

  interface GatewayEvent {
    type: string;
    session_id?: string;
    profile?: string;
    payload?: { stored_session_id?: string };
  }

  interface Contribution {
    id: string;
    area: string;
    title?: string;
    order?: number;
    render?(): ReactNode;
    data?: object;
  }

  interface PluginContext {
    register(contribution: Contribution): () => void;
    onDispose(dispose: () => void): void;
    rest(path: string, options: { method: string; body?: unknown; timeoutMs: number }): Promise<unknown>;
    os: { writeClipboard(text: string): Promise<boolean> };
    storage: { get<T>(key: string, fallback: T): T; set(key: string, value: unknown): void };
    registerSettingsPage?(page: { id: string; title: string; icon: string; render(): ReactNode }): void;
  }

  const host: {
    state: {
      profile: Atom<string>;
      connectionId?: Atom<string | null>;
      focusedSessionOwner?: Atom<{ profile: string; connectionId: string } | null>;
      activeSessionId: Atom<string | null>;
      focusedStoredSessionId?: Atom<string | null>;
    };
    navigate(path: string): void;
    notify(toast: {
      id: string;
      message: string;
      kind: string;
      action?: { label: string; onClick(): void };
      durationMs?: number;
      onDismiss(): void;
    }): void;
    onEvent(type: string, listener: (event: GatewayEvent) => void): () => void;
    openSession?(storedId: string): Promise<void>;
    openWorkspace?(id: string, tab: { title: string; render(): ReactNode; onClose(): void }): () => void;
  };
  const queryClient: QueryClient;

  const PALETTE_AREA: string;
  const PANES_AREA: string;
  const ROUTES_AREA: string;
  const SIDEBAR_NAV_AREA: string;
  const STATUSBAR_AREAS: { right: string };

  const Badge: ComponentType<ComponentProps<"span"> & { variant: string }>;
  const Button: ComponentType<ComponentProps<"button"> & { variant: string; size: string }>;
  const Switch: ComponentType<{
    id?: string;
    checked: boolean;
    disabled?: boolean;
    onCheckedChange(checked: boolean): void;
  }>;
}

/** Every style sheet of the bundle, as one text. The build supplies it. */
declare module "workbench:styles" {
  const styles: string;
  export default styles;
}

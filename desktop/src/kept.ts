/** View state that outlives its component, since hosts unmount whatever is not in front. */

import { type SetStateAction, useCallback, useState, useSyncExternalStore } from "react";
import { type Shell, useProfile, useShell } from "./shell";

export class Kept {
  #values = new Map<string, unknown>();
  #listeners = new Set<() => void>();

  get<T>(profile: string, key: string, initial: T): T {
    const slot = `${profile}/${key}`;
    return this.#values.has(slot) ? (this.#values.get(slot) as T) : initial;
  }

  set(profile: string, key: string, value: unknown): void {
    this.#values.set(`${profile}/${key}`, value);
    for (const listener of this.#listeners) listener();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

/** Like `useState`, but shared by key within a profile, and kept until the plugin is unloaded. */
export function useKept<T>(key: string, initial: T): [T, (next: SetStateAction<T>) => void] {
  const { kept } = useShell();
  const profile = useProfile();
  const [fallback] = useState(initial);
  const value = useSyncExternalStore(kept.subscribe, () => kept.get(profile, key, fallback));
  const set = useCallback(
    (next: SetStateAction<T>) =>
      kept.set(profile, key, next instanceof Function ? next(kept.get(profile, key, fallback)) : next),
    [kept, profile, key, fallback],
  );
  return [value, set];
}

export type Tab = "overview" | "memory" | "scratch" | "fresh" | "watch" | "settings";

/** Where the page is: a tab, one of its views, and the id of the thing to show there. */
export interface Place {
  tab: Tab;
  view?: string;
  ref?: string | null;
}

export const usePlace = () => useKept<Place>("place", { tab: "overview" });

export function openPlace(shell: Shell, place: Place): void {
  shell.kept.set(shell.profile.get(), "place", place);
  shell.showPage();
}

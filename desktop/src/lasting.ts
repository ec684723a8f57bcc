/** State that outlives its component, since hosts unmount whatever is not in front. */

import { useQueryClient } from "@tanstack/react-query";
import { type SetStateAction, useState, useSyncExternalStore } from "react";
import { changesEnded } from "./api/hooks";
import { useMount } from "./shell";

const STORED = "workbench:typed:";

export class Lasting {
  #values = new Map<string, unknown>();
  #listeners = new Set<() => void>();
  #unstored = new Set<string>();

  get<T>(slot: string, initial: T): T {
    if (!this.#values.has(slot)) this.#values.set(slot, slot.startsWith(STORED) ? load(slot) : undefined);
    const value = this.#values.get(slot);
    return value === undefined ? initial : (value as T);
  }

  set(slot: string, value: unknown): void {
    this.#values.set(slot, value);
    for (const listener of this.#listeners) listener();
  }

  /** Puts a value in the browser's storage, or with `undefined` takes it out. Calls `onFull` once. */
  store(slot: string, value: unknown, onFull: () => void): void {
    try {
      if (value === undefined) localStorage.removeItem(slot);
      else localStorage.setItem(slot, JSON.stringify(value));
      this.#unstored.delete(slot);
    } catch {
      if (!this.#unstored.has(slot)) onFull();
      this.#unstored.add(slot);
    }
  }

  subscribe = (listener: () => void): (() => void) => {
    if (!this.#listeners.size) addEventListener("storage", this.#adopt);
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      if (!this.#listeners.size) removeEventListener("storage", this.#adopt);
    };
  };

  // Otherwise two windows would each store their own copy over the other's.
  #adopt = ({ key }: StorageEvent) => {
    if (key?.startsWith(STORED)) this.set(key, load(key));
  };
}

function load(slot: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(slot) ?? "");
  } catch {
    return undefined;
  }
}

type Setter<T> = (next: SetStateAction<T>) => void;

function useSlot<T>(prefix: string, key: string, initial: T, onSet?: (slot: string, value: T) => void) {
  const { shell, home } = useMount();
  const slot = `${prefix}${home}/${key}`;
  const [fallback] = useState(initial);
  const get = () => shell.lasting.get(slot, fallback);
  const set: Setter<T> = (next) => {
    const value = next instanceof Function ? next(get()) : next;
    shell.lasting.set(slot, value);
    onSet?.(slot, value);
  };
  return [useSyncExternalStore(shell.lasting.subscribe, get), set] as [T, Setter<T>];
}

/** Like `useState`, but shared by key within a profile, and kept until the page is reloaded. */
export const useLasting = <T>(key: string, initial: T) => useSlot("", key, initial);

/** The same for what the user types, which also survives a reload. Set it back to `initial` once it is saved. */
export function useTyped<T>(key: string, initial: T): [T, Setter<T>] {
  const { shell } = useMount();
  const warn = () =>
    shell.notify({
      kind: "error",
      text: "The browser has no room to keep this text. Save it before you reload.",
    });
  return useSlot(STORED, key, initial, (slot, value) =>
    shell.lasting.store(slot, JSON.stringify(value) === JSON.stringify(initial) ? undefined : value, warn),
  );
}

/** Call it when typed text is thrown away, with the way to bring it back. */
export function useDiscarded(): (bringBack: () => void) => void {
  const { notify } = useMount().shell;
  const client = useQueryClient();
  return async (bringBack) => {
    let isBack = false;
    function run() {
      isBack = true;
      bringBack();
    }
    const offer = () =>
      notify({ kind: "info", text: "Your text was discarded.", action: { label: "Undo", run } });
    offer();
    // The late answer to an earlier change takes the toast's place, and with it the only way back.
    if ((await changesEnded(client)).length && !isBack) offer();
  };
}

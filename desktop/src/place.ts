/** The address is the state: the tab, its view, its filters and what is selected are all in the page's URL. */

import { useEffect, useRef } from "react";
import { type Shell, useShell, useWatched } from "./shell";

export type Tab =
  "overview" | "memory" | "history" | "skills" | "scratch" | "fresh" | "watch" | "settings" | "search";

/** A tab or the search, one of its views, the id of the thing to show there, and any filters by name. */
export interface Place {
  tab: Tab;
  view?: string;
  ref?: string | null;
  [filter: string]: string | null | undefined;
}

/** The query of the host's URL, without the parameters that are the host's own. */
export interface Url {
  read(): string;
  write(query: string, replace: boolean): void;
}

// Browsers refuse to rewrite the address as fast as a held key or typing would.
const REPLACES_AT_ONCE = 12;
const REPLACE_EVERY_MS = 350;

const queryOf = (place: Place) =>
  String(new URLSearchParams(Object.entries(place).filter(([, value]) => value) as string[][]));
const placeIn = (query: string): Place => ({
  tab: "overview",
  ...Object.fromEntries(new URLSearchParams(query)),
});

export class Address {
  #place: Place;
  #visited = new Map<string, Place>();
  #listeners = new Set<() => void>();
  #pause: ReturnType<typeof setTimeout> | undefined;
  #replaces = 0;
  #unwritten = false;
  /** Whether the user came back by a tab, and so not for the thing that is selected there. */
  resumed = false;

  constructor(private url: Url) {
    this.#place = placeIn(url.read());
  }

  get = (): Place => this.#place;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** With `replace`, Back skips the place that is left. */
  go = (place: Place, { replace = false } = {}): void => {
    if (queryOf(place) === queryOf(this.#place)) return;
    if (!replace) {
      this.resumed = false;
      this.#flush();
      this.url.write(queryOf(place), false);
    }
    this.#arrive(place);
    this.#unwritten = replace;
    if (!replace) return;
    if (++this.#replaces <= REPLACES_AT_ONCE) this.#flush();
    this.#pause ??= setTimeout(this.#catchUp, REPLACE_EVERY_MS);
  };

  /** Goes to a tab or a view as it was left. A link uses `go`, which no earlier filter survives. */
  resume = (tab: Tab, view?: string): void => {
    const left = this.#visited.get(`${tab}/${view}`);
    this.go(left ?? { tab, view });
    this.resumed = Boolean(left);
  };

  /** Follows Back and Forward while the page is mounted. */
  follow(): () => void {
    const adopt = () => {
      this.#unwritten = false;
      this.#arrive(placeIn(this.url.read()));
    };
    adopt();
    this.url.write(queryOf(this.#place), true);
    addEventListener("popstate", adopt);
    return () => {
      this.#flush();
      removeEventListener("popstate", adopt);
    };
  }

  #arrive(place: Place): void {
    this.#place = place;
    this.#visited.set(`${place.tab}/undefined`, place).set(`${place.tab}/${place.view}`, place);
    for (const listener of this.#listeners) listener();
  }

  #catchUp = (): void => {
    this.#pause = undefined;
    // While they keep coming, only the latest of each pause is written.
    this.#replaces = this.#unwritten ? REPLACES_AT_ONCE : 0;
    this.#flush();
    if (this.#replaces) this.#pause = setTimeout(this.#catchUp, REPLACE_EVERY_MS);
  };

  #flush(): void {
    if (this.#unwritten) this.url.write(queryOf(this.#place), true);
    this.#unwritten = false;
  }
}

export function usePlace(): [Place, Address["go"]] {
  const { address } = useShell();
  return [useWatched(address), address.go];
}

/** Changes some parts of the place, and leaves the others. */
export function useAmend(): (parts: Partial<Place>, options?: { replace?: boolean }) => void {
  const { address } = useShell();
  return (parts, options) => address.go({ ...address.get(), ...parts }, options);
}

/** Writes into the address what a view has settled on, unless the address has moved on since it rendered. */
export function useSettledPlace(parts: Partial<Place>): void {
  const { address } = useShell();
  const [place] = usePlace();
  useEffect(() => {
    if (address.get() === place) address.go({ ...place, ...parts }, { replace: true });
  });
}

/** A filter of a list. Changing it lets go of the selection, which the filter might hide. */
export function useFilter<Value extends string = string>(
  name: string,
  initial: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const [place] = usePlace();
  const amend = useAmend();
  return [
    (place[name] as Value | undefined) || initial,
    (value) =>
      amend(
        { [name]: value === initial ? null : value, ref: null, version: null, against: null },
        { replace: true },
      ),
  ];
}

/**
 * The id that the address names, or else `first`, which it then names: a newer item must not take the place
 * of the one being read. Give `first` only from an answer to the filters as they are now.
 */
export function useSelection(first: string | undefined): [string | undefined, (id: string) => void] {
  const [{ ref }] = usePlace();
  const amend = useAmend();
  useSettledPlace({ ref: ref || first });
  return [ref || first, (id) => amend({ ref: id })];
}

/** Props for a row of a list without a detail: it is marked, and scrolled to, when the address names it. */
export function useMarked(id: string | number) {
  const row = useRef<HTMLElement | null>(null);
  const marked = usePlace()[0].ref === String(id);
  useEffect(() => {
    if (marked) row.current?.scrollIntoView({ block: "nearest" });
  }, [marked]);
  return {
    "aria-current": marked,
    ref(element: HTMLElement | null) {
      row.current = element;
    },
  };
}

/** For what lies outside the page: the pane, the chip and the palette. */
export function openPlace(shell: Shell, place: Place): void {
  shell.address.go(place);
  shell.showPage();
}

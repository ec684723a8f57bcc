/** The queue as the user works it: what the filters show, which proposal is current, and which are ticked. */

import { useEffect, useMemo, useRef, useState } from "react";
import type { Proposal } from "../../api/schema";
import { useKept } from "../../kept";
import type { Tone } from "../../shell";
import { fold, matcher } from "../../ui";

export const STATE_TONES: Record<Proposal["state"], Tone> = {
  ready: "good",
  conflict: "warn",
  over_limit: "warn",
  blocked: "bad",
  invalid: "bad",
  obsolete: "neutral",
};

export interface Filter {
  search: string;
  state: Proposal["state"] | "all" | "attention";
  subsystem: Proposal["subsystem"] | "all";
}

export const NO_FILTER: Filter = { search: "", state: "all", subsystem: "all" };
export const useFilter = () => useKept("pending/filter", NO_FILTER);
export const useCurrentId = () => useKept<string | undefined>("pending/current", undefined);

/** A text being corrected, with the proposal as it was when the editing began. */
export interface Correction {
  proposal: Proposal;
  text: string;
}

export const useCorrections = () =>
  useKept<Record<string, Correction | undefined>>("pending/corrections", {});

export function inState(proposal: Proposal, state: Filter["state"]): boolean {
  return state === "all" || (state === "attention" ? proposal.state !== "ready" : proposal.state === state);
}

const searchTexts = new WeakMap<Proposal, string>();

function searchText(proposal: Proposal): string {
  const { id, action, target, summary, text, origin } = proposal;
  const folded = searchTexts.get(proposal) ?? fold([id, action, target, summary, text, origin].join(" "));
  searchTexts.set(proposal, folded);
  return folded;
}

export type Queue = ReturnType<typeof useQueue>;

export function useQueue(waiting: Proposal[]) {
  const [filter, setFilter] = useFilter();
  const [currentId, setCurrentId] = useCurrentId();
  const [corrections] = useCorrections();
  const [tickedIds, setTickedIds] = useState<ReadonlySet<string>>(new Set());

  const shown = useMemo(() => {
    const found = matcher(filter.search);
    return waiting.filter(
      (proposal) =>
        inState(proposal, filter.state) &&
        (filter.subsystem === "all" || proposal.subsystem === filter.subsystem) &&
        (!filter.search || found(searchText(proposal))),
    );
  }, [waiting, filter]);
  const ticked = useMemo(() => shown.filter(({ id }) => tickedIds.has(id)), [shown, tickedIds]);

  // When the current proposal leaves, the one that takes its place is next; unless text typed for it would be lost.
  const lastIndex = useRef(0);
  const found = shown.findIndex(({ id }) => id === currentId);
  const index = found >= 0 ? found : Math.max(0, Math.min(lastIndex.current, shown.length - 1));
  const current = shown[found] ?? corrections[currentId ?? ""]?.proposal ?? shown[index];
  useEffect(() => {
    lastIndex.current = index;
    if (found < 0 && current && current.id !== currentId) setCurrentId(current.id);
  });

  function tick(proposals: Proposal[], on: boolean) {
    setTickedIds((ids) => {
      const next = new Set(ids);
      for (const { id } of proposals) on ? next.add(id) : next.delete(id);
      return next;
    });
  }

  return {
    filter,
    shown,
    index,
    current,
    ticked,
    tickedIds,
    tick,
    select: setCurrentId,
    narrow(change: Partial<Filter>) {
      lastIndex.current = 0;
      setFilter({ ...filter, ...change });
    },
    /** Go to a row; with `ticking`, tick every row on the way. */
    goTo(wanted: number, ticking = false) {
      const to = Math.max(0, Math.min(wanted, shown.length - 1));
      if (ticking) tick(shown.slice(Math.min(index, to), Math.max(index, to) + 1), true);
      setCurrentId(shown[to]?.id);
    },
  };
}

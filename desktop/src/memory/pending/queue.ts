/** The queue as the user works it: what the filters show, which proposal is current, and which are ticked. */

import { useEffect, useMemo, useRef, useState } from "react";
import type { Proposal } from "../../api/schema";
import { useAmend, useFilter, usePlace, useSettledPlace } from "../../place";
import type { Tone } from "../../shell";
import { fold, matcher, useSteady } from "../../ui";
import { useCorrections } from "./corrections";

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

export const NO_FILTER = { search: null, state: null, subsystem: null };

export function inState(proposal: Proposal, state: Filter["state"]): boolean {
  return state === "all" || (state === "attention" ? proposal.state !== "ready" : proposal.state === state);
}

const REST_MS = 1_500;

const searchTexts = new WeakMap<Proposal, string>();

function searchText(proposal: Proposal): string {
  const { id, action, target, summary, text, origin } = proposal;
  const folded = searchTexts.get(proposal) ?? fold([id, action, target, summary, text, origin].join(" "));
  searchTexts.set(proposal, folded);
  return folded;
}

export type Queue = ReturnType<typeof useQueue>;

const versionOf = (proposal?: Proposal) => proposal && `${proposal.id} ${proposal.fingerprint}`;

export function useQueue(waiting: Proposal[]) {
  const [{ ref }] = usePlace();
  const amend = useAmend();
  const [search] = useFilter("search", "");
  const [state] = useFilter<Filter["state"]>("state", "all");
  const [subsystem] = useFilter<Filter["subsystem"]>("subsystem", "all");
  const filter = useMemo(() => ({ search, state, subsystem }), [search, state, subsystem]);
  const corrections = useCorrections().all;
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

  // When the proposal on screen leaves, the one that takes its place is next, unless text was typed for it.
  // A link to one that has left shows no other.
  const last = useRef<{ id?: string; index: number }>({ index: 0 });
  const found = shown.findIndex(({ id }) => id === ref);
  const index = found >= 0 ? found : ref ? Math.max(0, Math.min(last.current.index, shown.length - 1)) : 0;
  const named = shown[found] ?? waiting.find(({ id }) => id === ref) ?? corrections[ref ?? ""]?.proposal;
  const missing = Boolean(ref) && !named && last.current.id !== ref;
  const current = named ?? (missing ? undefined : shown[index]);
  useEffect(() => {
    last.current = { id: current?.id, index };
  });
  useSettledPlace({ ref: missing ? ref : current?.id });

  // One that the user went to can be decided at once. One that slid into place, or changed, has to be seen first.
  const [goneTo, setGoneTo] = useState<string>();
  const version = versionOf(current);
  // After a key that did nothing, the next ones were meant for other proposals. So they stop until the hand rests.
  const [missed, setMissed] = useState<{ version?: string }>();
  const stopped = !useSteady(missed, REST_MS);
  const sliding = (!useSteady(version) && goneTo !== version) || stopped;
  if (goneTo && goneTo !== version) setGoneTo(undefined);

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
    missing,
    sliding,
    /** A key for a decision did nothing, and this proposal is still the one that it met. */
    missedKey: missed !== undefined && missed.version === version,
    missKey: () => setMissed({ version }),
    narrow: (change: Partial<Record<keyof Filter, string | null>>) =>
      amend({ ...change, ref: null }, { replace: true }),
    /** Go to a row; with `ticking`, tick every row on the way. Back returns to a clicked row only. */
    goTo(wanted: number, { ticking = false, clicked = false }) {
      const to = Math.max(0, Math.min(wanted, shown.length - 1));
      if (ticking) tick(shown.slice(Math.min(index, to), Math.max(index, to) + 1), true);
      if (shown[to] !== current) setGoneTo(versionOf(shown[to]));
      amend({ ref: shown[to]?.id }, { replace: !clicked });
    },
  };
}

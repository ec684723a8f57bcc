import type { Proposal } from "../../api/schema";
import { useDiscarded, useTyped } from "../../lasting";

/** A text being corrected, with the proposal as it was when the editing began. */
export interface Correction {
  proposal: Proposal;
  original: string;
  text: string;
}

export function useCorrections() {
  const [all, setAll] = useTyped<Record<string, Correction>>("corrections", {});
  const discarded = useDiscarded();
  const set = (correction: Correction) => setAll((now) => ({ ...now, [correction.proposal.id]: correction }));
  const remove = (id: string, text: string) =>
    setAll((now) =>
      Object.fromEntries(Object.entries(now).filter(([key, each]) => key !== id || each.text !== text)),
    );
  return {
    all,
    set,
    /** What was typed since this text was sent stays. */
    stored: remove,
    discard(correction: Correction) {
      remove(correction.proposal.id, correction.text);
      if (correction.text !== correction.original) discarded(() => set(correction));
    },
  };
}

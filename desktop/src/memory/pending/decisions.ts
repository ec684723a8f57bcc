/** Approving, rejecting and taking either back. A row leaves at once, and returns if the backend refuses. */

import { useEffect, useMemo, useRef, useState } from "react";
import { useChange } from "../../api/hooks";
import type { Decision, Proposal } from "../../api/schema";
import { useLasting } from "../../lasting";
import { type Correction, useCorrections } from "./corrections";

export type Verdict = "approve" | "reject";

export interface Outcome {
  verdict: Verdict;
  done: Decision[];
  /** The text that was stored in place of the proposal's own. */
  correction?: Correction;
}

export interface Choice {
  verdict: Verdict;
  proposals: Proposal[];
  /** To store in place of the one proposal's own text. */
  text?: string;
  makeRoom?: boolean;
}

export type Decisions = ReturnType<typeof useDecisions>;

/** `show` selects a proposal again: one that was refused, or whose decision was undone. */
export function useDecisions(listed: Proposal[], show: (id: string) => void) {
  const approve = useChange("/memory/approve", { eager: true });
  const reject = useChange("/memory/reject", { eager: true });
  const undoing = useChange("/undo", { inline: true });
  const corrections = useCorrections();
  const [outcomes, setOutcomes] = useLasting<Outcome[]>("pending/announce", []);
  const [undone, setUndone] = useState<{ outcome: Outcome; latest: boolean }>();
  const [refused, setRefused] = useState<{ decision: Decision; choice: Choice }[]>([]);
  const [leaving, setLeaving] = useState<ReadonlySet<string>>(new Set());
  const underWay = useRef<Promise<Outcome | undefined>>(undefined);
  const waiting = useMemo(() => listed.filter(({ id }) => !leaving.has(id)), [listed, leaving]);

  // Once the list lacks a proposal it needs no hiding, and it must show if it is restored.
  useEffect(() => {
    setLeaving((ids) => (ids.size ? new Set(listed.map(({ id }) => id).filter((id) => ids.has(id))) : ids));
  }, [listed]);

  const hide = (gone: { id: string }[]) =>
    setLeaving((ids) => new Set([...ids, ...gone.map(({ id }) => id)]));

  function bringBack(back: { id: string }[]) {
    const returning = new Set(back.map(({ id }) => id));
    setLeaving((ids) => new Set([...ids].filter((id) => !returning.has(id))));
    if (back[0]) show(back[0].id);
  }

  async function send(choice: Choice): Promise<Outcome | undefined> {
    const { verdict, proposals, text } = choice;
    const shown = {
      refs: proposals.map(({ id }) => id),
      seen: proposals.map(({ fingerprint }) => fingerprint),
    };
    // A corrected text stays on screen until it is stored.
    if (text === undefined) hide(proposals);
    const answer = await (verdict === "approve"
      ? approve.run({ ...shown, text, make_room: choice.makeRoom })
      : reject.run(shown));
    const done = answer?.items.filter(({ ok }) => ok) ?? [];
    const failed = answer?.items.filter(({ ok }) => !ok) ?? [];
    bringBack(answer ? failed : proposals);
    setRefused((earlier) => [...earlier, ...failed.map((decision) => ({ decision, choice }))]);
    if (!done[0]) return undefined;
    if (text !== undefined) {
      hide(done);
      corrections.stored(done[0].id, text);
    }
    const outcome = {
      verdict,
      done,
      correction: text === undefined ? undefined : corrections.all[done[0].id],
    };
    setOutcomes((earlier) => [...earlier, outcome]);
    return outcome;
  }

  /** Acts on the proposals as they were shown. */
  function decide(choice: Choice): void {
    setRefused([]);
    setUndone((was) => was && { ...was, latest: false });
    undoing.clearError();
    const sent = send(choice).finally(() => {
      if (underWay.current === sent) underWay.current = undefined;
    });
    underWay.current = sent;
  }

  const last = outcomes.at(-1);
  const drop = (gone?: Outcome) => setOutcomes((earlier) => earlier.filter((outcome) => outcome !== gone));

  /** While a decision is under way it means that one, and so nothing if that fails. */
  async function undo() {
    const outcome = await (underWay.current ?? last);
    if (!outcome) return;
    void undoing.run({ changes: outcome.done.map(({ change }) => String(change)) }, () => {
      drop(outcome);
      if (outcome.correction) corrections.set(outcome.correction);
      setUndone({ outcome, latest: true });
      bringBack(outcome.done);
    });
  }

  return {
    waiting,
    decide,
    undo,
    last,
    undone,
    busy: [approve, reject, undoing].some((change) => change.busy),
    undoError: undoing.error,
    /** One that can't be undone must not bar the way to the earlier ones. History still has it. */
    skip() {
      drop(last);
      undoing.clearError();
    },
    // A refusal is about the text that was sent. Its Make room must not store that in place of a newer one.
    refused: refused.filter(({ decision, choice }) => choice.text === corrections.all[decision.id]?.text),
    dismissRefused: () => setRefused([]),
  };
}

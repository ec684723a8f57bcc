/** Approving, rejecting and taking either back. A row leaves at once, and returns if the backend refuses. */

import { useEffect, useMemo, useState } from "react";
import { useChange } from "../../api/hooks";
import type { Decision, Proposal } from "../../api/schema";
import { useKept } from "../../kept";
import { useCurrentId } from "./queue";

export type Verdict = "approve" | "reject";

export interface Outcome {
  verdict: Verdict;
  done: Decision[];
}

export type Decisions = ReturnType<typeof useDecisions>;

export function useDecisions(listed: Proposal[]) {
  const changes = {
    approve: useChange("/memory/approve", { eager: true }),
    reject: useChange("/memory/reject", { eager: true }),
    undo: useChange("/memory/undo"),
    restore: useChange("/memory/restore"),
  };
  const [, select] = useCurrentId();
  const [outcomes, setOutcomes] = useKept<Outcome[]>("pending/outcomes", []);
  const [refused, setRefused] = useState<Decision[]>([]);
  const [leaving, setLeaving] = useState<ReadonlySet<string>>(new Set());
  const waiting = useMemo(() => listed.filter(({ id }) => !leaving.has(id)), [listed, leaving]);

  // Once the list lacks a proposal it needs no hiding, and it must show if it is restored.
  useEffect(() => {
    setLeaving((ids) => (ids.size ? new Set(listed.map(({ id }) => id).filter((id) => ids.has(id))) : ids));
  }, [listed]);

  function bringBack(back: { id: string }[]) {
    const returning = new Set(back.map(({ id }) => id));
    setLeaving((ids) => new Set([...ids].filter((id) => !returning.has(id))));
  }

  /** Acts on the proposals as they were shown, and says whether it did so on all of them. */
  async function decide(verdict: Verdict, proposals: Proposal[], text?: string): Promise<boolean> {
    const refs = proposals.map(({ id }) => id);
    const seen = proposals.map(({ fingerprint }) => fingerprint);
    setRefused([]);
    // A corrected text stays on screen until it is stored.
    if (text === undefined) setLeaving((ids) => new Set([...ids, ...refs]));
    const answer = await (verdict === "approve"
      ? changes.approve.run({ refs, seen, text })
      : changes.reject.run({ refs }));
    const done = answer?.items.filter(({ ok }) => ok) ?? [];
    const failed = answer?.items.filter(({ ok }) => !ok) ?? [];
    if (text !== undefined) setLeaving((ids) => new Set([...ids, ...done.map(({ id }) => id)]));
    bringBack(answer ? failed : proposals);
    setRefused((earlier) => [...earlier, ...failed]);
    if (done.length) setOutcomes((earlier) => [...earlier, { verdict, done }]);
    return done.length === proposals.length;
  }

  const last = outcomes.at(-1);
  const busy = Object.values(changes).some((change) => change.busy);

  async function undo() {
    if (!last || busy) return;
    const made = last.done.flatMap(({ change }) => (change === null ? [] : [{ change: String(change) }]));
    const undone = await (last.verdict === "approve"
      ? changes.undo.runEach(made.reverse())
      : changes.restore.runEach(last.done.map(({ id }) => ({ id }))));
    // One that can't be undone must not bar the way to the earlier ones. History still has it.
    setOutcomes((earlier) => earlier.filter((outcome) => outcome !== last));
    if (!undone) return;
    bringBack(last.done);
    select(last.done[0]?.id);
  }

  return { waiting, decide, undo, last, busy, refused, dismissRefused: () => setRefused([]) };
}

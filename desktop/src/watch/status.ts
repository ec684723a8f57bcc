/** The backend's status as it stands at a later moment, in the words that the chip and the tab share. */

import { useRead } from "../api/hooks";
import type { Activity, MicroCompaction, Nudge, Run, WatchStatus } from "../api/schema";
import { type Tone, useShell, useWatched } from "../shell";
import { ago, count, duration, label, useNow } from "../ui";

export interface Phase {
  state: Activity["state"];
  run: Run | null;
}

export const TONES: Record<Activity["state"], Tone> = {
  idle: "neutral",
  unknown: "neutral",
  running: "good",
  done: "good",
  cancelled: "neutral",
  stale: "warn",
  interrupted: "warn",
  failed: "bad",
};

// How far the server's clock was ahead of ours when each answer came.
const clockLeads = new WeakMap<WatchStatus, number>();

/** The focused chat's status, and the server's time, which ticks while the status has something to count. */
export function useStatus(enabled = true) {
  const chat = useWatched(useShell().chat);
  const reading = useRead("/watch/status", { chat }, { enabled, keepPrevious: true });
  const status = reading.data;
  if (status && !clockLeads.has(status)) clockLeads.set(status, Date.parse(status.now) - Date.now());
  const counting = enabled && (status?.review.until || status?.compaction.until);
  const now = useNow(counting ? 1_000 : undefined) + (status ? (clockLeads.get(status) ?? 0) : 0);
  return { reading, now, chat };
}

/** Without news, a running state turns stale at its ceiling, and an ending turns idle. */
export function phaseOf({ state, run, until, open, hidden }: Activity, now: number): Phase {
  if (!until || now < Date.parse(until)) return { state, run };
  if (state === "running") return { state: "stale", run };
  return open[0] ? { state: "stale", run: open[0] } : { state: hidden ? "unknown" : "idle", run: null };
}

export const alertsOf = ({ alerts }: WatchStatus, now: number) =>
  alerts.filter(({ until }) => now < Date.parse(until));

export const elapsed = (run: Run, now: number): string => duration((now - Date.parse(run.started_at)) / 1000);

export const titleOf = ({ via, kind, id }: Run): string => `${via ? "Curator pass" : label(kind)} ${id}`;

export const toneOf = (state: Activity["state"], run: Run | null): Tone =>
  state === "done" && run?.fallback ? "warn" : TONES[state];

/** `done 5m ago: added 1 entry`. */
export function resultOf(run: Run, now: number): string {
  const result = `${run.state} ${ago(run.ended_at ?? run.started_at, now)}: ${run.summary}`;
  return run.cause ? `${result}. ${run.cause}` : result;
}

export function countdown({ left }: Nudge, unit: string): string {
  return left === null ? "off" : `after ${count(left, `more ${unit}`)}`;
}

export function microResult({ at, outcome, messages_before, messages_after }: MicroCompaction, now: number) {
  const counts = messages_after ? `, ${messages_before} → ${messages_after} messages` : "";
  return `${ago(at, now)}: ${outcome}${counts}`;
}

/** The checkup's answer, and its findings beside the things that they are about. */

import { useEffect, useState } from "react";
import { type Reading, usePulse, useRead } from "../api/hooks";
import type { Checkup, FindingSubject, Hit } from "../api/schema";
import { usePlace } from "../place";
import { Badge, Button, label, Notice, Prose } from "../ui";
import { type Finding, toneOf } from "./names";

const MAX_LISTED = 500;
const RUNNING_POLL_MS = 1_500;
// A file that goes and a day that passes don't show in the pulse.
const IDLE_POLL_MS = 60_000;

/** Nothing while its feature is off. */
export function useCheckup({ secondary = false } = {}): Reading<Checkup> | undefined {
  const enabled = Boolean(usePulse().data?.features.freshness);
  const [everyMs, setEveryMs] = useState(IDLE_POLL_MS);
  const reading = useRead("/check", { limit: MAX_LISTED }, { enabled, everyMs, secondary });
  const running = reading.data?.deep.state === "running";
  useEffect(() => setEveryMs(running ? RUNNING_POLL_MS : IDLE_POLL_MS), [running]);
  return enabled ? reading : undefined;
}

type FindingsOn = (type: FindingSubject["type"] | Hit["type"], name: string) => Finding[];

// Made once for each answer, as every row of a long list may ask.
const indexes = new WeakMap<Checkup, Map<string, Set<Finding>>>();

/** Both texts of a pair carry its finding. */
function bySubject(checkup: Checkup): Map<string, Set<Finding>> {
  const known = indexes.get(checkup);
  if (known) return known;
  const index = new Map<string, Set<Finding>>();
  for (const finding of checkup.items) {
    for (const subject of [
      finding.subject,
      finding.other_subject,
      ...finding.also.map((one) => one.subject),
    ]) {
      const key = `${subject?.type} ${subject?.name}`;
      if (subject) index.set(key, (index.get(key) ?? new Set<Finding>()).add(finding));
    }
  }
  indexes.set(checkup, index);
  return index;
}

export function useFindings(): FindingsOn {
  const checkup = useCheckup({ secondary: true })?.data;
  return (type, name) => [...((checkup && bySubject(checkup).get(`${type} ${name}`)) ?? [])];
}

export function KindBadge({ finding }: { finding: Finding }) {
  return <Badge tone={toneOf(finding)}>{label(finding.kind)}</Badge>;
}

/** For a row of a list: each kind once. */
export function FindingBadges({ findings }: { findings: Finding[] }) {
  const byKind = new Map(findings.map((finding) => [finding.kind, finding]));
  return [...byKind.values()].map((finding) => <KindBadge key={finding.kind} finding={finding} />);
}

/** For a thing that is open. */
export function FindingNotices({ findings }: { findings: Finding[] }) {
  const [, go] = usePlace();
  return [...new Set(findings)].map((finding) => (
    <Notice
      key={finding.id}
      tone={toneOf(finding) === "neutral" ? "neutral" : "warn"}
      action={<Button onClick={() => go({ tab: "overview", ref: finding.id })}>Open the finding</Button>}
    >
      <strong>{label(finding.kind)}.</strong> <Prose>{finding.evidence}</Prose>
    </Notice>
  ));
}

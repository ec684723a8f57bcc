import type { ReactNode } from "react";
import type { Activity, Nudge, Nudges } from "../api/schema";
import { Loaded, label, Meter, Notice, number } from "../ui";
import { alertsOf, countdown, elapsed, microResult, phaseOf, resultOf, toneOf, useStatus } from "./status";

export function CurrentState() {
  const { reading, now } = useStatus();
  return (
    <Loaded reading={reading}>
      {(status) => (
        <>
          {alertsOf(status, now).map((alert) => (
            <Notice key={alert.kind} tone="warn">
              <strong>{label(alert.label)}.</strong> {alert.text}
            </Notice>
          ))}
          <div className="wb-watch-cards">
            <ActivityCard title="Review" activity={status.review} now={now} />
            <NudgeCard nudges={status.nudges} />
            <ActivityCard title="Compaction" activity={status.compaction} now={now}>
              {status.micro_compaction && (
                <p className="wb-dim wb-small">
                  Micro-compaction {microResult(status.micro_compaction, now)}
                </p>
              )}
            </ActivityCard>
          </div>
        </>
      )}
    </Loaded>
  );
}

interface ActivityProps {
  title: string;
  activity: Activity;
  now: number;
  children?: ReactNode;
}

function ActivityCard({ title, activity, now, children }: ActivityProps) {
  const { state, run } = phaseOf(activity, now);
  const { last, open, hidden } = activity;
  const unfinished = run && !run.ended_at;
  const detail = unfinished
    ? `In ${run.chat_title ?? "an untitled chat"}: ${run.summary}`
    : last && `Last one ${resultOf(last, now)}`;
  return (
    <section className="wb-card" aria-label={title}>
      <h2 className="wb-heading">{title}</h2>
      <p className="wb-row wb-watch-state" data-tone={toneOf(state, run)}>
        <span className="wb-dot" data-running={state === "running"} />
        {label(state)}
        {run && state === "running" && ` · ${elapsed(run, now)}`}
        {open.length > 1 && <span className="wb-dim wb-small">{open.length} at once</span>}
      </p>
      <p className="wb-dim wb-small wb-watch-detail" title={detail ?? undefined}>
        {detail ?? "None has run yet."}
      </p>
      {state === "stale" && (
        <p className="wb-small">
          No end after {number(activity.stale_minutes)} min. If the model is stuck, restart that Hermes.
        </p>
      )}
      {hidden && <p className="wb-small">{hidden}</p>}
      {children}
    </section>
  );
}

function NudgeCard({ nudges }: { nudges: Nudges | null }) {
  return (
    <section className="wb-card" aria-label="Next review">
      <div className="wb-row">
        <h2 className="wb-heading">Next review</h2>
        {nudges && <span className="wb-dim wb-small wb-clip wb-watch-aside">{nudges.chat_title}</span>}
      </div>
      {nudges ? (
        <>
          <Countdown name="Memory" nudge={nudges.memory} unit="turn" />
          <Countdown name="Skills" nudge={nudges.skills} unit="tool iteration" />
        </>
      ) : (
        <p className="wb-dim wb-small">The countdowns start with a chat's first turn.</p>
      )}
    </section>
  );
}

function Countdown({ name, nudge, unit }: { name: string; nudge: Nudge; unit: string }) {
  return (
    <div className="wb-stack wb-tight wb-small">
      <p className="wb-row">
        <span className="wb-grow">
          {name}: {countdown(nudge, unit)}
        </span>
        {nudge.interval > 0 && (
          <span className="wb-dim">
            {nudge.count}/{nudge.interval}
          </span>
        )}
      </p>
      {nudge.interval > 0 && <Meter label={`${name} nudge`} value={nudge.count} max={nudge.interval} />}
    </div>
  );
}

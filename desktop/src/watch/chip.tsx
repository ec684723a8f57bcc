import { type ReactNode, useId, useRef } from "react";
import { usePulse } from "../api/hooks";
import type { Activity, WatchStatus } from "../api/schema";
import { openPlace } from "../place";
import { type Tone, useShell } from "../shell";
import { AdviceText, ago, cancels, Facts } from "../ui";
import {
  alertsOf,
  countdown,
  elapsed,
  microResult,
  type Phase,
  phaseOf,
  resultOf,
  toneOf,
  useStatus,
} from "./status";
import "./watch.css";

const RUNNING_POLL_MS = 2_000;

interface Part {
  id: string;
  text: string;
  tone: Tone;
  running?: boolean;
}

export function Chip() {
  const pulse = usePulse();
  const watching = !!pulse.data?.features.background_watch;
  const { reading, now, chat } = useStatus(watching);
  const status = reading.data;
  // No event tells of a review that ends without saving.
  usePulse(
    watching && (status?.review.open.length || status?.compaction.open.length) ? RUNNING_POLL_MS : undefined,
  );
  const error = pulse.error ?? (watching ? reading.error : null);
  if (error) {
    const text = pulse.error ? "workbench off" : "review unknown";
    return (
      <ChipButton parts={[{ id: "off", text, tone: "neutral" }]} tip={<AdviceText advice={error.advice} />} />
    );
  }
  if (!watching || !status) return null;
  // Without a focused chat the backend counts for the latest one, which isn't this one.
  const nudge = status.nudges?.chat === chat ? status.nudges.memory : null;
  return (
    <ChipButton parts={partsOf(status, now)} tip={<Details status={status} now={now} chat={chat} />}>
      {nudge && nudge.interval > 0 && phaseOf(status.review, now).state !== "running" && (
        <>
          <span>{nudge.count}t</span>
          <span className="wb-chip-bar" aria-hidden="true">
            <span style={{ width: `${Math.min(100, (100 * nudge.count) / nudge.interval)}%` }} />
          </span>
        </>
      )}
    </ChipButton>
  );
}

/** Whatever is worth saying. The review's part comes last, beside its count. */
function partsOf(status: WatchStatus, now: number): Part[] {
  const [review, compaction] = [phaseOf(status.review, now), phaseOf(status.compaction, now)];
  const part = (id: string, text: string, { state, run }: Phase): Part => ({
    id,
    text,
    tone: toneOf(state, run),
    running: state === "running",
  });
  return [
    ...alertsOf(status, now).map(({ kind, label }): Part => ({ id: kind, text: label, tone: "warn" })),
    ...(compaction.run ? [part("compaction", compactionText(compaction, now), compaction)] : []),
    part("review", reviewText(review, now), review),
  ];
}

function reviewText({ state, run }: Phase, now: number): string {
  if (run && state === "running") return `review running · ${elapsed(run, now)}`;
  return run?.ended_at && state === "done" ? `review done ${ago(run.ended_at, now)}` : `review ${state}`;
}

function compactionText({ state, run }: Phase, now: number): string {
  return run && state === "running" ? `compacting · ${elapsed(run, now)}` : `compact ${state}`;
}

function Details({ status, now, chat }: { status: WatchStatus; now: number; chat: string | null }) {
  const { review, compaction, nudges, micro_compaction: micro } = status;
  const inProgress = (activity: Activity) => {
    const { state, run } = phaseOf(activity, now);
    if (!run || run.ended_at) return activity.hidden;
    return state === "stale" ? `no end after ${activity.stale_minutes} min` : `running: ${run.summary}`;
  };
  return (
    <>
      {alertsOf(status, now).map(({ kind, text }) => (
        <p key={kind} className="wb-toned" data-tone="warn">
          {text}
        </p>
      ))}
      <Facts
        rows={{
          Review: inProgress(review),
          "Last review": review.last ? resultOf(review.last, now) : "none yet",
          "Counting for": nudges && nudges.chat !== chat && (nudges.chat_title ?? "the latest chat"),
          "Memory review": nudges && countdown(nudges.memory, "turn"),
          "Skill review": nudges && countdown(nudges.skills, "tool iteration"),
          Compaction: inProgress(compaction),
          "Last compaction": compaction.last && resultOf(compaction.last, now),
          "Micro-compaction": micro && microResult(micro, now),
        }}
      />
    </>
  );
}

function ChipButton({ parts, tip, children }: { parts: Part[]; tip: ReactNode; children?: ReactNode }) {
  const shell = useShell();
  const id = useId();
  // A popover is drawn above everything, so the status bar can't clip it.
  const popover = useRef<HTMLDivElement>(null);
  const hide = () => popover.current?.togglePopover(false);

  function show({ currentTarget }: { currentTarget: HTMLElement }) {
    if (!popover.current) return;
    const { top, right } = currentTarget.getBoundingClientRect();
    popover.current.style.inset = `auto ${Math.max(8, innerWidth - right)}px ${innerHeight - top + 6}px auto`;
    popover.current.togglePopover(true);
  }

  function openWatch() {
    hide();
    openPlace(shell, { tab: "watch" });
  }

  return (
    <>
      <button
        type="button"
        className="wb-chip"
        aria-describedby={id}
        onClick={openWatch}
        onPointerEnter={show}
        onPointerLeave={hide}
        onFocus={show}
        onBlur={hide}
        onKeyDown={(event) => cancels(event) && hide()}
      >
        {parts.map(({ id: part, text, tone, running }) => (
          <span key={part} className="wb-chip-part" data-tone={tone}>
            <span className="wb-dot" data-running={running} />
            {text}{" "}
          </span>
        ))}
        {children}
      </button>
      <div ref={popover} id={id} role="tooltip" popover="manual" className="wb-chip-tip">
        {tip}
      </div>
    </>
  );
}

/** The backend runs a compaction and keeps its preview, so a slow model, another tab or a reload loses nothing. */

import { useEffect, useState } from "react";
import { useChange, useRead } from "../../api/hooks";
import type { Preview } from "../../api/schema";
import { useAmend, usePlace } from "../../place";
import { useShell } from "../../shell";
import { Button, count, duration, ErrorNotice, Notice, Prose, useNow } from "../../ui";
import { STORE_NAMES, type Target } from "../stores";

const RUNNING_POLL_MS = 1_500;

export type Compaction = ReturnType<typeof useCompaction>;

export function usePreviews(): Preview[] {
  const [everyMs, setEveryMs] = useState<number>();
  const previews = useRead("/memory/previews", {}, { everyMs }).data?.items ?? [];
  const running = previews.some(({ state }) => state === "running");
  useEffect(() => setEveryMs(running ? RUNNING_POLL_MS : undefined), [running]);
  return previews;
}

/** A preview opens as soon as it is ready, unless the user has opened an entry meanwhile. */
export function useCompaction(target: Target, previews: Preview[]) {
  const compact = useChange("/memory/compact");
  const discard = useChange("/memory/discard");
  const { address } = useShell();
  const [{ ref }] = usePlace();
  const amend = useAmend();
  const preview = previews.find((each) => each.current && each.target === target);
  return {
    preview,
    reviewing: preview?.state === "ready" && preview.id === ref ? preview : undefined,
    busy: preview?.state === "running" || compact.busy,
    start() {
      const before = address.get();
      void compact.run({ target }, ({ id }) => address.get() === before && amend({ ref: id }));
    },
    discard: () => preview && discard.run({ preview: preview.id }),
    open: () => amend({ ref: preview?.id }),
    putAside: () => amend({ ref: null }),
  };
}

export function CompactButton({ compaction, disabled }: { compaction: Compaction; disabled: boolean }) {
  return (
    <Button
      title="Your model proposes a shorter version. Nothing is written until you apply it."
      disabled={disabled || compaction.busy || compaction.preview?.state === "ready"}
      onClick={compaction.start}
    >
      Compact with AI
    </Button>
  );
}

export function CompactionStatus({ compaction }: { compaction: Compaction }) {
  const { preview, reviewing, discard, open } = compaction;
  if (!preview || reviewing) return null;
  if (preview.state === "running") {
    return (
      <Notice action={<Button onClick={discard}>Cancel</Button>}>
        <Progress preview={preview} />
      </Notice>
    );
  }
  if (preview.state === "ready") {
    return (
      <Notice tone="good" action={<Button onClick={open}>Review</Button>}>
        A compaction is ready. It would free {count(preview.freed, "character")}.
      </Notice>
    );
  }
  const dismiss = <Button onClick={discard}>Dismiss</Button>;
  if (preview.error) {
    const { advice } = preview.error;
    return (
      <ErrorNotice error={{ advice: { ...advice, text: `Compaction failed. ${advice.text}` } }}>
        <Button onClick={compaction.start}>Try again</Button>
        {dismiss}
      </ErrorNotice>
    );
  }
  return (
    <Notice action={dismiss}>
      <Prose>{preview.reason ?? ""}</Prose>
    </Notice>
  );
}

function Progress({ preview }: { preview: Preview }) {
  const elapsed = (useNow(1_000) - Date.parse(preview.started_at)) / 1000;
  return (
    <div className="wb-row">
      <span className="wb-spinner" />
      <span>
        Compacting {STORE_NAMES[preview.target]}, pass {Math.max(1, preview.passes)} of at most{" "}
        {preview.max_passes} · <span role="timer">{duration(elapsed)}</span>.{" "}
        <span className="wb-dim">You can leave this tab meanwhile.</span>
      </span>
    </div>
  );
}

/** The backend runs a compaction and keeps its preview, so a slow model, another tab or a reload loses nothing. */

import { useEffect, useState } from "react";
import { useChange, useRead } from "../../api/hooks";
import type { Preview } from "../../api/schema";
import { useKept } from "../../kept";
import { Button, count, duration, Notice, Prose, useNow } from "../../ui";
import { STORE_NAMES, type Target } from "../names";

const RUNNING_POLL_MS = 1_500;

export type Compaction = ReturnType<typeof useCompaction>;

export function useCompaction(target: Target, typing: boolean) {
  const [everyMs, setEveryMs] = useState<number>();
  const previews = useRead("/memory/previews", {}, { everyMs });
  const compact = useChange("/memory/compact");
  const discard = useChange("/memory/discard");
  const [openId, setOpenId] = useKept<string | null>(`stored/open-preview/${target}`, null);
  const preview = previews.data?.items.find((each) => each.current && each.target === target);
  const running = preview?.state === "running";
  useEffect(() => setEveryMs(running ? RUNNING_POLL_MS : undefined), [running]);
  // A preview opens as soon as it is ready, but never over text that is being typed.
  useEffect(() => {
    if (running && typing) setOpenId(null);
  }, [running, typing, setOpenId]);
  return {
    previews,
    preview,
    reviewing: preview?.state === "ready" && preview.id === openId ? preview : undefined,
    busy: running || compact.busy,
    async start() {
      setOpenId((await compact.run({ target }))?.id ?? null);
    },
    discard: () => preview && discard.run({ preview: preview.id }),
    open: () => setOpenId(preview?.id ?? null),
    putAside: () => setOpenId(null),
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
  return (
    <Notice tone={preview.error ? "bad" : "neutral"} action={<Button onClick={discard}>Dismiss</Button>}>
      <Prose>{preview.error ? `Compaction failed. ${preview.error.message}` : (preview.reason ?? "")}</Prose>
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

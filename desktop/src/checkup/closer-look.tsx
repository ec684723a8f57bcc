/** The model's part of the checkup. The backend runs it, so another tab or a reload loses nothing. */

import { useChange } from "../api/hooks";
import type { Deep } from "../api/schema";
import { AdviceText, Ago, Button, count, duration, ErrorNotice, Notice, Remedies, useNow } from "../ui";

export function CloserLook({ deep: { state, at, tokens, advice } }: { deep: Deep }) {
  const start = useChange("/check", { inline: true });
  const cancel = useChange("/check/cancel");
  const running = state === "running";
  if (!tokens && !running) return null;
  return (
    <section className="wb-card wb-overview-card" aria-label="A closer look">
      <h3 className="wb-heading">A closer look</h3>
      <p>
        Contradictions, reworded repeats and passing states take a model to find. It reads memory and SOUL.md,
        with secrets masked, in one call of about <strong>{count(tokens, "token")}</strong>.
      </p>
      {running || start.busy ? (
        <Notice action={running && <Button onClick={() => cancel.run({})}>Cancel</Button>}>
          <Progress since={running ? at : null} />
        </Notice>
      ) : (
        <>
          {advice && !start.error && (
            <Notice tone="warn" action={<Remedies of={{ advice }} />}>
              The last look {state === "failed" ? "didn't finish" : "partly failed"}.{" "}
              <AdviceText advice={advice} />
            </Notice>
          )}
          <ErrorNotice error={start.error} />
          <div className="wb-row wb-wrap">
            <Button onClick={() => start.run({ deep: true, limit: 1 })}>Look closer with my model</Button>
            {state === "done" && at && (
              <span className="wb-dim wb-small">
                It last looked <Ago at={at} />.
              </span>
            )}
          </div>
        </>
      )}
    </section>
  );
}

function Progress({ since }: { since: string | null }) {
  const now = useNow(1_000);
  return (
    <div className="wb-row">
      <span className="wb-spinner" />
      <span>
        Your model is reading
        {since && <span role="timer"> · {duration((now - Date.parse(since)) / 1000)}</span>}.{" "}
        <span className="wb-dim">You can leave this tab meanwhile.</span>
      </span>
    </div>
  );
}

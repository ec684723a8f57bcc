/** What has become of the file that a note or a bound entry rests on, and accepting that. */

import type { FormEvent } from "react";
import type { ApiError } from "../api/request";
import type { SourceState } from "../api/schema";
import { useAnnounce } from "../history/announce";
import { useTyped } from "../lasting";
import { useShell } from "../shell";
import { ConfirmButton, ErrorNotice, Prose, sentence } from "../ui";
import { type Anchor, AnchorFields, anchorArgs, NO_ANCHOR } from "./source-fields";

export function SourceNow({ source: { reason, current, status } }: { source: SourceState }) {
  return (
    <>
      {reason && (
        <p className="wb-small wb-toned" data-tone={status === "UNKNOWN" ? "neutral" : "warn"}>
          <Prose>{sentence(reason)}</Prose>
          {current !== null && " It now reads:"}
        </p>
      )}
      {current !== null && <pre className="wb-code">{current}</pre>}
    </>
  );
}

interface Props {
  /** Names the typed anchor, which outlives the form. */
  id: string;
  source: SourceState;
  change: { busy: boolean; error: ApiError | null };
  /** `onDone` takes the change that it made or, for a note, which is not in history, the way back. */
  onConfirm(
    anchor: ReturnType<typeof anchorArgs>,
    onDone: (undo?: number | null | (() => unknown)) => void,
  ): unknown;
}

export function ConfirmSource({ id, source, change, onConfirm }: Props) {
  const announce = useAnnounce();
  const { notify } = useShell();
  const [anchor, setAnchor] = useTyped<Anchor>(`anchor/${id}`, NO_ANCHOR);
  if (source.status === "FRESH" || source.status === "MISSING") return null;
  const lost = source.anchor !== "file" && source.current === null;

  const accept = () =>
    onConfirm(anchorArgs(anchor), (undo) => {
      setAnchor(NO_ANCHOR);
      const text = "Confirmed. It is now checked against the file as it is.";
      if (typeof undo === "function") notify({ kind: "success", text, action: { label: "Undo", run: undo } });
      else announce(text, undo);
    });

  function submit(event: FormEvent) {
    event.preventDefault();
    accept();
  }

  return (
    <form className="wb-stack wb-tight" onSubmit={submit}>
      {(lost || change.error || anchor.kind !== "none") && (
        <AnchorFields none="Keep the anchor" anchor={anchor} onChange={setAnchor} />
      )}
      <ErrorNotice error={change.error} />
      <div>
        <ConfirmButton
          key={source.current}
          type="button"
          confirm="Accept the file as it is now?"
          disabled={change.busy}
          onConfirm={accept}
        >
          It still holds
        </ConfirmButton>
      </div>
    </form>
  );
}

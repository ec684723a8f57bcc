import { useEffect, useRef, useState } from "react";
import { useChange } from "../../api/hooks";
import type { Preview } from "../../api/schema";
import { useAnnounce } from "../../history/announce";
import { useDiscarded, useTyped } from "../../lasting";
import {
  AdviceText,
  Badge,
  Button,
  ConfirmButton,
  count,
  EntryDiff,
  ErrorNotice,
  IconButton,
  label,
  Notice,
  number,
  Scroll,
  Stat,
  TextArea,
  useSettled,
} from "../../ui";
import type { Compaction } from "./compaction";
import { LossReport } from "./loss-report";

const REVISE_AFTER_MS = 500;

export function PreviewEditor({ preview, compaction }: { preview: Preview; compaction: Compaction }) {
  const revise = useChange("/memory/revise", { inline: true });
  const announce = useAnnounce();
  const discarded = useDiscarded();
  // Null while the fields follow the backend's copy, from which the loss report is made.
  const [typed, setTyped] = useTyped<string[] | null>(`preview/${preview.id}`, null);
  const settled = useSettled(typed, REVISE_AFTER_MS);
  const entries = typed ?? preview.entries;
  const apply = useChange("/memory/apply", { inline: true, typed: entries });
  const [locked, setLocked] = useState(0);
  // Each request starts from what the one before it left, however fast they are asked for.
  const turns = useRef({ last: Promise.resolve(true), entries });
  const inTurn = (step: (wentWell: boolean) => Promise<boolean>) => {
    turns.current.last = turns.current.last.then(step);
  };
  if (!locked) turns.current.entries = entries;

  const send = (edit?: { keep: number }) =>
    revise.run({ preview: preview.id, entries: turns.current.entries, ...edit });

  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each pause in the typing.
  useEffect(() => {
    if (settled && typed && !locked) inTurn((wentWell) => send().then(() => wentWell));
  }, [settled]);

  function reviseBy(edit: { keep: number } | "reset") {
    const lockedAlready = locked > 0;
    setLocked((count) => count + 1);
    inTurn(async (wentWell) => {
      const revised = await (edit === "reset"
        ? revise.run({ preview: preview.id, reset: true })
        : send(edit));
      if (revised) {
        turns.current.entries = revised.entries;
        setTyped(null);
        if (edit === "reset") discarded(() => setTyped(entries));
      }
      setLocked((count) => count - 1);
      return Boolean(revised) && (wentWell || !lockedAlready);
    });
  }

  function applyEntries() {
    const waited = locked > 0;
    inTurn(async (wentWell) => {
      // It must not apply without the entry that was to be put back.
      if (waited && !wentWell) return true;
      await apply.run({ preview: preview.id, entries: turns.current.entries }, ({ freed, change }) => {
        setTyped(null);
        announce(`Compacted, which freed ${count(freed, "character")}.`, change);
      });
      return true;
    });
  }

  /** The preview is going, and its text must not stay behind in the browser. */
  const leaving = (leave: () => unknown) => () => {
    setTyped(null);
    leave();
  };

  const obstacle = revise.error ?? preview.obstacle ?? apply.error;
  const { before } = preview;
  const after = preview.after ?? before;
  return (
    <>
      <div className="wb-row wb-wrap">
        <h2>Compaction preview</h2>
        <div className="wb-stats wb-grow wb-compaction-figures">
          <Stat label={preview.freed < 0 ? "longer" : "shorter"} tone={preview.freed > 0 ? "good" : "warn"}>
            {Math.abs(preview.reduction_percent)}%
          </Stat>
          <Stat label="entries">
            {number(before.entries)} → {number(after.entries)}
          </Stat>
          <Stat label="characters">
            {number(before.characters)} → {number(after.characters)}
          </Stat>
          <Stat label="tokens">
            ≈{number(before.tokens)} → {number(after.tokens)}
          </Stat>
        </div>
        <Button look="quiet" onClick={compaction.putAside}>
          Back to entries
        </Button>
        <ConfirmButton confirm="Discard the preview?" onConfirm={leaving(compaction.discard)}>
          Discard
        </ConfirmButton>
        <Button
          look="primary"
          disabled={apply.busy || (preview.obstacle !== null && settled === typed)}
          onClick={applyEntries}
        >
          Apply
        </Button>
      </div>
      <ErrorNotice error={obstacle}>
        {obstacle?.code === "stale" &&
          (preview.edited || typed ? (
            <ConfirmButton confirm="Give up your edits?" onConfirm={leaving(compaction.start)}>
              Compact again
            </ConfirmButton>
          ) : (
            <Button onClick={leaving(compaction.start)}>Compact again</Button>
          ))}
      </ErrorNotice>
      {preview.undo_advice && (
        <Notice tone="warn">
          <AdviceText advice={preview.undo_advice} />
        </Notice>
      )}
      <div className="wb-split wb-compaction">
        <Scroll label="Proposed entries" className="wb-padded wb-stack">
          <div className="wb-row wb-editor-title">
            <h3 className="wb-heading wb-grow">Proposed entries</h3>
            {(preview.edited || typed) && (
              <Button look="quiet" onClick={() => reviseBy("reset")}>
                Undo my edits
              </Button>
            )}
          </div>
          {entries.map((text, index) => {
            const kept = preview.kept.find((entry) => entry.text === text && entries.indexOf(text) === index);
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: an entry that is being edited has only its place.
              <div key={index} className="wb-row">
                <TextArea
                  aria-label={`Proposed entry ${index + 1}`}
                  readOnly={kept !== undefined || locked > 0}
                  value={text}
                  onChange={(event) => setTyped(entries.with(index, event.target.value))}
                />
                {kept ? (
                  <Badge title="It stays word for word">{label(kept.why)}</Badge>
                ) : (
                  <IconButton
                    icon="close"
                    label={`Leave out entry ${index + 1}`}
                    disabled={locked > 0}
                    onClick={() => setTyped(entries.toSpliced(index, 1))}
                  />
                )}
              </div>
            );
          })}
          <p className="wb-dim wb-small">
            Proposed by <code>{preview.model ?? "your model"}</code> in{" "}
            {count(preview.passes, "pass", "passes")}, for{" "}
            {count(preview.input_tokens + preview.output_tokens, "token")}. Nothing is written until you apply
            it.
          </p>
        </Scroll>
        <Scroll label="Loss report" className="wb-padded wb-stack">
          <h3 className="wb-heading wb-editor-title wb-row">Loss report</h3>
          <LossReport preview={preview} putBack={(keep) => reviseBy({ keep })} />
          <h3 className="wb-heading">What changes</h3>
          <EntryDiff
            removed={preview.source.filter((text) => !preview.entries.includes(text))}
            added={preview.entries.filter((text) => !preview.source.includes(text))}
          />
        </Scroll>
      </div>
    </>
  );
}

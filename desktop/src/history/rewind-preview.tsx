import { useEffect, useState } from "react";
import { useChange } from "../api/hooks";
import type { Rewind } from "../api/schema";
import { EffectDiffs } from "../memory/change-detail";
import { useAmend } from "../place";
import { Button, count, Empty, ErrorNotice, Loading, Notice, Prose, Scroll, Select } from "../ui";
import { useOutcome } from "./outcomes";
import { SUBSYSTEMS, type Subsystem, withoutCommand } from "./wording";

/** Back to just after a change, or without what one chat did. */
export interface Destination {
  title: string;
  to?: string;
  chat?: string;
}

type Scope = Subsystem | "";
const SCOPES = Object.entries({ "": "All but write approval", ...SUBSYSTEMS }).map(([id, label]) => ({
  id: id as Scope,
  label,
}));

export function RewindPreview({ destination, onClose }: { destination: Destination; onClose(): void }) {
  const { title, ...point } = destination;
  const amend = useAmend();
  const tell = useOutcome();
  const ask = useChange("/rewind", { inline: true, eager: true });
  const rewind = useChange("/rewind", { inline: true });
  const [scope, setScope] = useState<Scope>("");
  // By scope, so that a late answer can't stand under another scope's name.
  const [previews, setPreviews] = useState<Partial<Record<Scope, Rewind>>>({});
  const preview = previews[scope];
  const error = rewind.error ?? ask.error;

  function look() {
    rewind.clearError();
    setPreviews({});
    void ask.run({ ...point, subsystem: scope || null }, (answer) =>
      setPreviews((others) => ({ ...others, [scope]: answer })),
    );
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: a preview stays as it was shown until asked for again.
  useEffect(look, [scope]);

  const confirm = () =>
    rewind.run({ confirm: preview?.confirm }, (done) => {
      tell(`Rewound ${count(done.changes.length, "change")}.`, done);
      onClose();
      if (done.change) amend({ ref: String(done.change.id) });
    });

  return (
    <>
      <div className="wb-bar wb-editor-head">
        <h2 className="wb-pane-title">{title}</h2>
        <Select<Scope> label="What to rewind" options={SCOPES} value={scope} onChange={setScope} />
      </div>
      <ErrorNotice error={error}>
        <Button onClick={look}>Preview again</Button>
      </ErrorNotice>
      <Scroll label="What the rewind would do" className="wb-padded wb-stack">
        {preview?.notes.map((note) => (
          <Notice key={note} tone="warn">
            <Prose>{withoutCommand(note)}</Prose>
          </Notice>
        ))}
        {preview?.confirm ? (
          <>
            <p className="wb-dim">What is marked + comes back, and what is marked − goes.</p>
            <EffectDiffs effect={preview} />
          </>
        ) : preview ? (
          <Empty icon="check" title={preview.message ?? ""} />
        ) : (
          !error && <Loading />
        )}
      </Scroll>
      <div className="wb-bar">
        <span className="wb-dim wb-small wb-pane-title">Nothing is written yet. A rewind can be undone.</span>
        <div className="wb-row">
          <Button onClick={onClose}>Cancel</Button>
          {/* The subject is null until there is a preview, so the button pauses when one arrives. */}
          <Button
            look="primary"
            subject={preview?.confirm ?? null}
            disabled={!preview?.confirm || rewind.busy || error !== null}
            onClick={confirm}
          >
            {preview?.confirm ? `Rewind ${count(preview.changes.length, "change")}` : "Rewind"}
          </Button>
        </div>
      </div>
    </>
  );
}

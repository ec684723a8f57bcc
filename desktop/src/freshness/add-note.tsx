import type { FormEvent } from "react";
import { useChange } from "../api/hooks";
import { useTyped } from "../lasting";
import { useShell } from "../shell";
import { Button, ErrorNotice, Field } from "../ui";
import { NO_SOURCE, SourceFields, useSource } from "./source-fields";

export function AddNote({ onClose }: { onClose(added?: number): void }) {
  const shell = useShell();
  const [fact, setFact] = useTyped("note/fact", "");
  const [source, setSource] = useTyped("note/source", NO_SOURCE);
  const { workspace, args } = useSource(source);
  const add = useChange("/fresh/add", { inline: true });

  async function submit(event: FormEvent) {
    event.preventDefault();
    const note = await add.run({ ...args, fact });
    if (!note) return;
    if (!note.created) shell.notify({ kind: "info", text: `That is note ${note.id} already.` });
    setFact((now) => (now === fact ? "" : now));
    setSource({ ...NO_SOURCE, workspace });
    onClose(note.id);
  }

  return (
    <form className="wb-card wb-padded wb-stack" aria-label="New note" onSubmit={submit}>
      <Field
        autoFocus
        label="Fact"
        placeholder="Such as: the API listens on port 8000"
        value={fact}
        onText={setFact}
      />
      <SourceFields source={source} onChange={setSource} />
      <ErrorNotice error={add.error} />
      <div className="wb-row wb-wrap">
        <Button type="submit" look="primary" disabled={add.busy}>
          Save note
        </Button>
        <Button look="quiet" onClick={() => onClose()}>
          Cancel
        </Button>
        <span className="wb-dim wb-small">
          With an anchor, edits elsewhere in the file leave the note fresh.
        </span>
      </div>
    </form>
  );
}

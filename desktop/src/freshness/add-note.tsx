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
  const forget = useChange("/fresh/forget");
  const add = useChange("/fresh/add", { inline: true, typed: [fact, source] });

  async function submit(event: FormEvent) {
    event.preventDefault();
    const note = await add.run({ ...args, fact });
    if (!note) return;
    const undo = { label: "Undo", run: () => forget.run({ workspace: note.workspace, note_id: note.id }) };
    shell.notify(
      note.created
        ? { kind: "success", text: `Saved as note ${note.id}.`, action: undo }
        : { kind: "info", text: `That is note ${note.id} already.` },
    );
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

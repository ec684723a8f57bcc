import type { FormEvent } from "react";
import { useChange } from "../api/hooks";
import type { Note } from "../api/schema";
import { useDiscarded } from "../lasting";
import { useShell } from "../shell";
import { Button, ErrorNotice, Field } from "../ui";
import { type Anchor, AnchorFields, anchorArgs, NO_ANCHOR } from "./source-fields";

/** Only what the user has touched, so that nothing else is written. */
export interface NoteEdit {
  fact?: string;
  file?: string;
  anchor?: Anchor;
}

interface Props {
  note: Note;
  edit: NoteEdit;
  setEdit(edit: NoteEdit | null): void;
}

export function EditNote({ note, edit, setEdit }: Props) {
  const change = useChange("/fresh/edit", { inline: true, typed: edit });
  const putBack = useChange("/fresh/edit");
  const { notify } = useShell();
  const discarded = useDiscarded();
  const { fact, file, anchor = NO_ANCHOR } = edit;
  const touched = Object.keys(edit).length > 0;

  function submit(event: FormEvent) {
    event.preventDefault();
    const named = { workspace: note.workspace, note_id: note.id };
    void change.run({ ...named, fact, file: file?.trim(), ...anchorArgs(anchor) }, ({ undo }) => {
      setEdit(null);
      const back = { ...named, fact: note.fact, file: file && note.source_path };
      // There is no way back once the note rests on the file as it is now.
      notify({
        kind: "success",
        text: "Saved.",
        action: undo ? { label: "Undo", run: () => putBack.run(back) } : undefined,
      });
    });
  }

  function cancel() {
    setEdit(null);
    if (touched) discarded(() => setEdit(edit));
  }

  return (
    <form className="wb-stack wb-note-form" aria-label={`Edit note ${note.id}`} onSubmit={submit}>
      <Field
        label="Fact"
        readOnly={change.busy}
        value={fact ?? note.fact}
        onText={(text) => setEdit({ ...edit, fact: text })}
      />
      <Field
        label="File"
        readOnly={change.busy}
        value={file ?? note.source_path}
        onText={(text) => setEdit({ ...edit, file: text })}
      />
      <AnchorFields
        none="Keep the anchor"
        anchor={anchor}
        onChange={(chosen) => setEdit({ ...edit, anchor: chosen })}
      />
      <ErrorNotice error={change.error} />
      <div className="wb-row">
        <Button type="submit" look="primary" disabled={change.busy || !touched}>
          Save note
        </Button>
        <Button look="quiet" onClick={cancel}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

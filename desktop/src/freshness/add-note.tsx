import { type FormEvent, useId } from "react";
import { useChange, useRead } from "../api/hooks";
import { useKept } from "../kept";
import { type InputProps, useShell } from "../shell";
import { Button, ErrorNotice, Input } from "../ui";
import { type Anchor, AnchorFields, anchorArgs, NO_ANCHOR } from "./anchor-fields";

interface Form {
  /** Null until the user has typed one. */
  workspace: string | null;
  file: string;
  fact: string;
  anchor: Anchor;
}

const BLANK: Form = { workspace: null, file: "", fact: "", anchor: NO_ANCHOR };

export function AddNote({ onClose }: { onClose(added?: number): void }) {
  const shell = useShell();
  const [form, setForm] = useKept("new note", BLANK);
  const known = useRead("/fresh/workspaces").data?.items ?? [];
  const add = useChange("/fresh/add", { inline: true });
  const suggestions = useId();
  const workspace = form.workspace ?? known[0]?.path ?? "";
  const set = (typed: Partial<Form>) => setForm({ ...form, workspace: workspace || null, ...typed });

  async function submit(event: FormEvent) {
    event.preventDefault();
    const place = { workspace: workspace.trim(), source_path: form.file.trim() };
    const note = await add.run({ ...place, fact: form.fact, ...anchorArgs(form.anchor) });
    if (!note) return;
    if (!note.created) shell.notify({ kind: "info", text: `That is note #${note.id} already.` });
    setForm({ ...BLANK, workspace });
    onClose(note.id);
  }

  return (
    <form className="wb-card wb-padded wb-stack" aria-label="New note" onSubmit={submit}>
      <Field
        autoFocus
        label="Fact"
        placeholder="Such as: the API listens on port 8000"
        value={form.fact}
        onText={(fact) => set({ fact })}
      />
      <div className="wb-note-fields">
        <Field
          label="Workspace"
          placeholder="The folder's full path"
          list={suggestions}
          value={workspace}
          onText={(typed) => set({ workspace: typed })}
        />
        <Field
          label="File"
          placeholder="Its path inside the workspace"
          value={form.file}
          onText={(file) => set({ file })}
        />
      </div>
      <datalist id={suggestions}>
        {known.map(({ path }) => (
          <option key={path} value={path} />
        ))}
      </datalist>
      <AnchorFields none="The whole file" anchor={form.anchor} onChange={(anchor) => set({ anchor })} />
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

function Field({ label, onText, ...props }: InputProps & { label: string; onText(text: string): void }) {
  const id = useId();
  return (
    <div className="wb-note-field">
      <label htmlFor={id}>{label}</label>
      <Input required id={id} onChange={(event) => onText(event.target.value)} {...props} />
    </div>
  );
}

import type { ReactNode } from "react";
import { useChange } from "../api/hooks";
import { masked } from "../api/masks";
import type { ForgottenNote, Note, SourcedEntry } from "../api/schema";
import { FindingNotices, useFindings } from "../checkup/findings";
import { isUnsaid } from "../checkup/names";
import { useAnnounce } from "../history/announce";
import { useTyped } from "../lasting";
import { useMarked, usePlace } from "../place";
import { useShell } from "../shell";
import { Ago, Badge, Button, ConfirmButton, dateTime } from "../ui";
import { EditNote, type NoteEdit } from "./edit-note";
import { sourcePlace } from "./source-fields";
import { ConfirmSource, SourceNow } from "./source-state";
import { factOf, isNote, type Sourced, statusName, TONES, useCheck, useNoteRestore } from "./sourced";

function Row({ sourced, actions, children }: { sourced: Sourced; actions: ReactNode; children?: ReactNode }) {
  const kind = isNote(sourced)
    ? `Note ${sourced.id}`
    : sourced.automatic
      ? "Memory entry, bound automatically"
      : "Memory entry";
  const findings = useFindings()(isNote(sourced) ? "note" : "entry", String(sourced.id));
  return (
    <li className="wb-note wb-markable" aria-label={kind} {...useMarked(sourced.id)}>
      <div>
        <Badge tone={TONES[sourced.status]}>{statusName(sourced.status)}</Badge>
      </div>
      <div className="wb-stack wb-tight">
        <p className="wb-text">{masked(factOf(sourced))}</p>
        <p className="wb-dim wb-small wb-text">
          {kind} · <code>{sourcePlace(sourced)}</code>
          {sourced.anchor === "file" && " · the whole file"}
          {isNote(sourced) && sourced.reason && (
            <>
              {" "}
              · noticed <Ago at={sourced.changed_at} />
            </>
          )}
        </p>
        <SourceNow source={sourced} />
        <FindingNotices findings={findings.filter(isUnsaid)} />
        {children}
      </div>
      <div className="wb-row wb-wrap wb-tight">{actions}</div>
    </li>
  );
}

export function NoteRow({ note }: { note: Note }) {
  const { notify } = useShell();
  const { id: note_id, workspace } = note;
  const check = useCheck({ workspace, note_id });
  const unconfirm = useChange("/fresh/unconfirm");
  const confirm = useChange("/fresh/confirm", { inline: true });
  const forget = useChange("/fresh/forget");
  const restore = useChange("/fresh/restore");
  const [edit, setEdit] = useTyped<NoteEdit | null>(`note/${note_id}`, null);
  const forgotten = () =>
    notify({
      kind: "success",
      text: "The note is forgotten.",
      action: { label: "Undo", run: () => restore.run({ workspace, note_id }) },
    });
  const actions = (
    <>
      <Button look="quiet" disabled={edit !== null} onClick={() => setEdit({})}>
        Edit
      </Button>
      <Button look="quiet" disabled={check.busy} onClick={check.run}>
        Check
      </Button>
      <ConfirmButton
        look="quiet"
        confirm="Forget it?"
        onConfirm={() => forget.run({ workspace, note_id }, forgotten)}
      >
        Forget
      </ConfirmButton>
    </>
  );
  return (
    <Row sourced={note} actions={actions}>
      {edit ? (
        <EditNote note={note} edit={edit} setEdit={setEdit} />
      ) : (
        <ConfirmSource
          id={`note/${note_id}`}
          source={note}
          change={confirm}
          onConfirm={(anchor, onDone) =>
            confirm.run({ workspace, note_id, shown: note.current, ...anchor }, (done) =>
              onDone("undo_token" in done ? () => unconfirm.run({ token: done.undo_token }) : null),
            )
          }
        />
      )}
    </Row>
  );
}

export function EntryRow({ entry }: { entry: SourcedEntry }) {
  const [, go] = usePlace();
  const confirm = useChange("/memory/confirm", { inline: true });
  const unbind = useChange("/memory/unbind");
  const announce = useAnnounce();
  const actions = (
    <>
      <Button look="quiet" onClick={() => go({ tab: "memory", view: "stored", ref: entry.id })}>
        Edit
      </Button>
      <ConfirmButton
        look="quiet"
        confirm="Unbind it?"
        onConfirm={() => unbind.run({ entry: entry.id }, ({ change }) => announce("Unbound.", change))}
      >
        Unbind
      </ConfirmButton>
    </>
  );
  return (
    <Row sourced={entry} actions={actions}>
      <ConfirmSource
        id={`entry/${entry.id}`}
        source={entry}
        change={confirm}
        onConfirm={(anchor, onDone) =>
          confirm.run({ entry: entry.id, shown: entry.current, ...anchor }, ({ change }) => onDone(change))
        }
      />
    </Row>
  );
}

export function ForgottenRow({ note }: { note: ForgottenNote }) {
  const restore = useNoteRestore();
  return (
    <li className="wb-row wb-wrap wb-line wb-markable" {...useMarked(note.id)}>
      <div className="wb-line-words">
        <p className="wb-text">{masked(note.fact)}</p>
        <p className="wb-dim wb-small">
          Forgotten by {note.forgotten_by === "user" ? "you" : "the agent"} <Ago at={note.forgotten_at} /> ·
          kept until {dateTime(note.restorable_until)}
        </p>
      </div>
      <Button onClick={() => restore.run({ workspace: note.workspace, note_id: note.id })}>Restore</Button>
    </li>
  );
}

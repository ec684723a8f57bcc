import { useQueryClient } from "@tanstack/react-query";
import { type FormEvent, useEffect, useRef, useState } from "react";
import { pulseKey, useChange } from "../api/hooks";
import { type ApiError, type ReadArgs, read } from "../api/request";
import type { Note } from "../api/schema";
import { type Tone, useProfile, useShell } from "../shell";
import {
  Ago,
  AnchorFields,
  anchorArgs,
  Badge,
  Button,
  ConfirmButton,
  count,
  ErrorNotice,
  label,
  NO_ANCHOR,
  Prose,
  plain,
} from "../ui";

export const TONES: Record<Note["status"], Tone> = {
  STALE: "warn",
  MISSING: "bad",
  UNKNOWN: "neutral",
  FRESH: "good",
};

const linesOf = ({ line, end_line }: Note) => (line === end_line ? `${line}` : `${line}-${end_line}`);

export function NoteRow({ note, marked }: { note: Note; marked: boolean }) {
  const { id, status, reason } = note;
  const row = useRef<HTMLLIElement>(null);
  const [confirming, setConfirming] = useState(false);
  const check = useCheck({ workspace: note.workspace, note_id: id });
  const forget = useForget(note);
  useEffect(() => {
    if (marked) row.current?.scrollIntoView({ block: "nearest" });
  }, [marked]);
  return (
    <li ref={row} className="wb-note" aria-label={`Note ${id}`} aria-current={marked}>
      <div>
        <Badge tone={TONES[status]}>{label(status)}</Badge>
      </div>
      <div className="wb-stack wb-tight">
        <p className="wb-text">{note.fact}</p>
        <p className="wb-dim wb-small wb-text">
          #{id} · <code>{note.line ? `${note.source_path}:${linesOf(note)}` : note.source_path}</code> ·{" "}
          <Covered note={note} />
        </p>
        {reason && (
          <p className="wb-small wb-toned" data-tone={TONES[status]}>
            <Prose>{reason.charAt(0).toUpperCase() + reason.slice(1)}</Prose> · noticed{" "}
            <Ago at={note.changed_at} />
          </p>
        )}
        {confirming && status !== "FRESH" && <ConfirmNote note={note} onClose={() => setConfirming(false)} />}
      </div>
      <div className="wb-row">
        {status !== "FRESH" && status !== "MISSING" && (
          <Button aria-expanded={confirming} onClick={() => setConfirming(!confirming)}>
            Confirm
          </Button>
        )}
        <Button look="quiet" disabled={check.busy} onClick={check.run}>
          Check
        </Button>
        <ConfirmButton look="quiet" confirm="Forget it?" onConfirm={forget}>
          Forget
        </ConfirmButton>
      </div>
    </li>
  );
}

function Covered({ note: { anchor, key } }: { note: Note }) {
  if (!key)
    return anchor === "file" ? "the whole file" : anchor === "quote" ? "quoted text" : "anchored lines";
  return (
    <>
      key <code>{key}</code>
    </>
  );
}

/** Has sources read again, even those that look untouched, and says what was found. */
export function useCheck(args: ReadArgs<"/fresh/check">) {
  const shell = useShell();
  const profile = useProfile();
  const client = useQueryClient();
  const [busy, setBusy] = useState(false);
  async function run() {
    setBusy(true);
    try {
      const { items } = await read(shell, profile, "/fresh/check", args);
      const doubted = items.filter(({ status }) => status !== "FRESH").length;
      const found = doubted ? `${doubted} may no longer hold` : "no source has changed";
      shell.notify({
        kind: doubted ? "info" : "success",
        text: `Checked ${count(items.length, "note")}: ${found}.`,
      });
    } catch (error) {
      shell.notify({ kind: "error", text: plain((error as ApiError).message) });
    }
    await client.refetchQueries({ queryKey: pulseKey(profile) });
    setBusy(false);
  }
  return { run, busy };
}

function useForget(note: Note) {
  const shell = useShell();
  const forget = useChange("/fresh/forget");
  const add = useChange("/fresh/add");
  return async () => {
    const gone = await forget.run({ workspace: note.workspace, note_id: note.id });
    if (!gone) return;
    const { workspace, source_path, fact, key } = gone;
    const anchor = key ? { key } : gone.line ? { lines: linesOf(gone) } : {};
    const undo = { label: "Undo", run: () => add.run({ workspace, source_path, fact, ...anchor }) };
    // Adding it again takes a new baseline, so the backend offers that only for a note that was fresh.
    shell.notify({ kind: "success", text: `Forgot note #${gone.id}.`, action: gone.undo ? undo : undefined });
  };
}

function ConfirmNote({ note, onClose }: { note: Note; onClose(): void }) {
  const [anchor, setAnchor] = useState(NO_ANCHOR);
  const confirm = useChange("/fresh/confirm", { inline: true });
  async function submit(event: FormEvent) {
    event.preventDefault();
    if (await confirm.run({ workspace: note.workspace, note_id: note.id, ...anchorArgs(anchor) })) onClose();
  }
  return (
    <form className="wb-stack wb-note-confirm" aria-label={`Confirm note ${note.id}`} onSubmit={submit}>
      <p>Is the fact still true? Then the note is checked against the file as it is now.</p>
      <AnchorFields none="Keep the anchor" anchor={anchor} onChange={setAnchor} />
      <ErrorNotice error={confirm.error} />
      <div className="wb-row">
        <Button type="submit" look="primary" disabled={confirm.busy}>
          It still holds
        </Button>
        <Button look="quiet" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

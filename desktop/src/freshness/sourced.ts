/** Notes and bound entries are one idea here: a fact that rests on a file. */

import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { pulseKey, useChange } from "../api/hooks";
import { type ApiError, type ChangeArgs, type ReadArgs, read } from "../api/request";
import type { Note, SourcedEntry } from "../api/schema";
import { worded } from "../remedies";
import { type Tone, useMount } from "../shell";
import { count, label } from "../ui";

export type Sourced = Note | SourcedEntry;

// What needs a look comes first.
export const TONES: Record<Note["status"], Tone> = {
  STALE: "warn",
  MISSING: "bad",
  UNKNOWN: "neutral",
  FRESH: "good",
};

/** In the checkup's word, so that an entry has one name in every tab. */
export const statusName = (status: string): string => (status === "STALE" ? "Changed" : label(status));

export const isNote = (sourced: Sourced): sourced is Note => "fact" in sourced;
export const factOf = (sourced: Sourced): string => (isNote(sourced) ? sourced.fact : sourced.text);

/** Has sources read again, even those that look untouched, and says what was found. */
export function useCheck(args: ReadArgs<"/fresh/check">) {
  const mount = useMount();
  const { shell, profile } = mount;
  const client = useQueryClient();
  const [busy, setBusy] = useState(false);
  async function run() {
    setBusy(true);
    try {
      const { items, entries } = await read(mount, "/fresh/check", args);
      const checked = [
        items.length && count(items.length, "note"),
        entries.length && count(entries.length, "bound entry", "bound entries"),
      ];
      const doubted = [...items, ...entries].filter(({ status }) => status !== "FRESH").length;
      const found = doubted ? `${doubted} may no longer hold` : "no source has changed";
      shell.notify({
        kind: doubted ? "info" : "success",
        text: `Checked ${checked.filter(Boolean).join(" and ") || "nothing"}: ${found}.`,
      });
    } catch (error) {
      shell.notify({ kind: "error", text: worded((error as ApiError).advice, profile) });
    }
    await client.refetchQueries({ queryKey: pulseKey(profile) });
    setBusy(false);
  }
  return { run, busy };
}

/** Notes are not in history, so the Undo of a restore forgets the note again. */
export function useNoteRestore(options?: { inline: boolean }) {
  const { shell } = useMount();
  const restore = useChange("/fresh/restore", options);
  const forget = useChange("/fresh/forget");
  const restored = ({ id: note_id, workspace }: Note) =>
    shell.notify({
      kind: "success",
      text: "The note is back.",
      action: { label: "Undo", run: () => forget.run({ workspace, note_id }) },
    });
  return { ...restore, run: (note: ChangeArgs<"/fresh/restore">) => restore.run(note, restored) };
}

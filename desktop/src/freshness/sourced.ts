/** Notes and bound entries are one idea here: a fact that rests on a file. */

import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { pulseKey } from "../api/hooks";
import { type ApiError, type ReadArgs, read } from "../api/request";
import type { Note, SourcedEntry } from "../api/schema";
import { type Tone, useMount } from "../shell";
import { count, plain } from "../ui";

export type Sourced = Note | SourcedEntry;

// What needs a look comes first.
export const TONES: Record<Note["status"], Tone> = {
  STALE: "warn",
  MISSING: "bad",
  UNKNOWN: "neutral",
  FRESH: "good",
};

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
      const { items } = await read(mount, "/fresh/check", args);
      const doubted = items.filter(({ status }) => status !== "FRESH").length;
      const found = doubted ? `${doubted} may no longer hold` : "no source has changed";
      shell.notify({
        kind: doubted ? "info" : "success",
        text: `Checked ${count(items.length, "note")}: ${found}.`,
      });
    } catch (error) {
      shell.notify({ kind: "error", text: plain((error as ApiError).advice.text) });
    }
    await client.refetchQueries({ queryKey: pulseKey(profile) });
    setBusy(false);
  }
  return { run, busy };
}

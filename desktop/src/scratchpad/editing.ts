/** A draft's unsaved text, and saving it beside an agent that may be editing too. */

import { useChange } from "../api/hooks";
import type { DraftChange, DraftContent } from "../api/schema";
import { useDiscarded, useLasting } from "../lasting";
import { useShell } from "../shell";
import { useQueuedSave } from "../ui";
import { type DraftRef, type Edit, keyOf, useEdits } from "./drafts";

// A text area knows only this line end. The backend gives the file its own again.
export const textOf = ({ content }: DraftContent) => content.replace(/\r\n?/g, "\n");

export type Editing = ReturnType<typeof useEditing>;

export function useEditing(draft: DraftRef, stored: DraftContent | null) {
  const key = keyOf(draft);
  const { notify } = useShell();
  const [edits, setEdits] = useEdits();
  const [opened, setOpened] = useLasting(`editing/${key}`, false);
  const write = useChange("/scratch/write", { inline: true });
  const discarded = useDiscarded();
  const edit = edits[key];
  const [version, storedText] = stored ? [stored.version, textOf(stored)] : [0, ""];
  const text = edit?.text ?? storedText;
  const setEdit = (next: (now?: Edit) => Edit | undefined) =>
    setEdits((all) => ({ ...all, [key]: next(all[key]) }));

  function saved({ version: made, merged, name }: DraftChange) {
    // What was typed meanwhile stays. It lacks a merged edit, so it still rests on the earlier version.
    setEdit((now) =>
      !now || now.text === text ? undefined : merged || name !== draft.name ? now : { ...now, version: made },
    );
    if (merged) notify({ kind: "success", text: "Saved. The edit that was made meanwhile is kept too." });
    if (name !== draft.name) notify({ kind: "success", text: `Your text is saved as ${name}.` });
  }

  const send = (more: { base_version: number; merge?: boolean; name?: string }) =>
    write.run({ ...draft, content: text, ...more }, saved);
  const save = async () => edit && send({ base_version: stored ? edit.version : 0, merge: true });

  return {
    edit,
    text,
    open: opened || edit !== undefined,
    busy: write.busy,
    overtaken: edit !== undefined && edit.version !== version && edit.text !== storedText && !write.busy,
    /** The two edits touch the same lines. */
    overlapping: write.error?.code === "stale",
    error: write.error,
    start: () => setOpened(true),
    type(typed: string) {
      setOpened(true);
      const unchanged = typed === storedText && !write.busy;
      setEdit((now) => (unchanged ? undefined : { text: typed, version: now?.version ?? version }));
    },
    save: useQueuedSave(write.busy, save),
    async saveAndClose() {
      if (await save()) setOpened(false);
    },
    keepBoth: () => send({ base_version: 0, name: draft.name.replace(/(\.[^.]+)?$/, `-mine-v${version}$1`) }),
    replace: () => send({ base_version: version }),
    close() {
      write.clearError();
      setOpened(false);
      setEdit(() => undefined);
      if (edit) discarded(() => setEdit(() => edit));
    },
  };
}

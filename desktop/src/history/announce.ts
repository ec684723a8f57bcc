import { useChange } from "../api/hooks";
import type { MovedEntry } from "../api/schema";
import { useShell } from "../shell";
import { count, noted } from "../ui";

const NAMED_CHARACTERS = 50;

/** Says what was changed, and offers to take it back. */
export function useAnnounce(): (text: string, change: number | null | undefined) => void {
  const { notify } = useShell();
  const undo = useChange("/undo");
  const takeBack = (change: number) =>
    undo.run({ changes: [String(change)] }, ({ archived, advice }) =>
      notify({
        kind: "success",
        text: `Undone. ${roomMade(archived)} ${noted(advice)}`,
      }),
    );
  return (text, change) =>
    notify({
      kind: "success",
      text,
      action: change ? { label: "Undo", run: () => takeBack(change) } : undefined,
    });
}

/** Names what Make room moved, if anything. */
export function roomMade(archived: MovedEntry[]): string {
  const named = archived.map(
    ({ text }) => `“${text.length > NAMED_CHARACTERS ? `${text.slice(0, NAMED_CHARACTERS)}…` : text}”`,
  );
  return named.length
    ? `To make room, ${count(named.length, "entry", "entries")} went to the archive: ${named.join(", ")}.`
    : "";
}

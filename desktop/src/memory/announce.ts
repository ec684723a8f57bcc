import { useChange } from "../api/hooks";
import { useShell } from "../shell";

/** Says what was changed, and offers to take it back. */
export function useAnnounce(): (text: string, change: number | null | undefined) => void {
  const { notify } = useShell();
  const undo = useChange("/memory/undo");

  async function takeBack(change: number) {
    if (await undo.run({ change: String(change) })) notify({ kind: "success", text: "Undone." });
  }

  return (text, change) =>
    notify({
      kind: "success",
      text,
      action: change ? { label: "Undo", run: () => takeBack(change) } : undefined,
    });
}

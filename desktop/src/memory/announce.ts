import { useChange } from "../api/hooks";
import { useShell } from "../shell";
import { plain } from "../ui";

/** Says what was changed, and offers to take it back. */
export function useAnnounce(): (text: string, change: number | null | undefined) => void {
  const { notify } = useShell();
  const undo = useChange("/undo");
  const takeBack = (change: number) =>
    undo.run({ changes: [String(change)] }, ({ notes }) =>
      notify({ kind: "success", text: plain(["Undone.", ...notes].join(" ")) }),
    );
  return (text, change) =>
    notify({
      kind: "success",
      text,
      action: change ? { label: "Undo", run: () => takeBack(change) } : undefined,
    });
}

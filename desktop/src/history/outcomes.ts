import { useChange } from "../api/hooks";
import type { ChangeArgs } from "../api/request";
import type { AnyChange } from "../api/schema";
import { roomMade, useAnnounce } from "../memory/announce";
import { count, plain } from "../ui";
import { withoutCommand } from "./wording";

/** Says what was done and what is not back as it was, and offers Undo. */
export function useOutcome(): (text: string, outcome: { change: AnyChange | null; notes: string[] }) => void {
  const announce = useAnnounce();
  return (text, { change, notes }) =>
    announce(plain([text, ...notes.map(withoutCommand)].join(" ")), change?.undo ? change.id : null);
}

/** Takes back changes, or only the named parts of them. */
export function useUndo(options?: { inline: boolean }) {
  const undo = useChange("/undo", options);
  const tell = useOutcome();
  return {
    ...undo,
    run: (args: ChangeArgs<"/undo">) =>
      undo.run(args, ({ change, notes, undone, archived }) => {
        const one = `${change.undoes_part.length ? "part of " : ""}change ${undone[0]?.id}`;
        const sentences = [
          `Undid ${undone[1] ? count(undone.length, "change") : one}.`,
          undone.some(({ action }) => action === "reject") && "The proposal waits again.",
          roomMade(archived),
        ];
        tell(sentences.filter(Boolean).join(" "), { change, notes });
      }),
  };
}

import { useChange } from "../api/hooks";
import type { ChangeArgs } from "../api/request";
import type { Advice, AnyChange } from "../api/schema";
import { count, noted, plain } from "../ui";
import { roomMade, useAnnounce } from "./announce";

/** Says what was done and what is not back as it was, and offers Undo. */
export function useOutcome(): (
  text: string,
  outcome: { change: AnyChange | null; advice: Advice[] },
) => void {
  const announce = useAnnounce();
  return (text, { change, advice }) =>
    announce(`${plain(text)} ${noted(advice)}`, change?.undo ? change.id : null);
}

/** Takes back changes, or only the named parts of them. */
export function useUndo(options?: { inline: boolean }) {
  const undo = useChange("/undo", options);
  const tell = useOutcome();
  return {
    ...undo,
    run: (args: ChangeArgs<"/undo">) =>
      undo.run(args, ({ change, advice, undone, archived }) => {
        const one = `${change.undoes_part.length ? "part of " : ""}change ${undone[0]?.id}`;
        const what = undone[1] ? count(undone.length, "change") : one;
        tell(`Undid ${what}. ${roomMade(archived)}`, { change, advice });
      }),
  };
}

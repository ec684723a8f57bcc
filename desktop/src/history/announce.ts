/** Saying what was changed, and taking it back. */

import { useChange } from "../api/hooks";
import { masked } from "../api/masks";
import type { ChangeArgs } from "../api/request";
import type { Advice, Change, MovedEntry } from "../api/schema";
import { worded } from "../remedies";
import { useMount } from "../shell";
import { capitalized, count, plain, sentence } from "../ui";

const NAMED_CHARACTERS = 50;

interface Outcome {
  change: Change | null;
  advice: Advice[];
  archived?: MovedEntry[];
}

/** Says what was changed, and offers to take back those changes as one. */
export function useAnnounce(): (text: string, ...changes: (number | null | undefined)[]) => void {
  const { shell, profile } = useMount();
  const undo = useChange("/undo");

  function announce(text: string, ...made: (number | null | undefined)[]) {
    const changes = made.filter(Boolean).map(String);
    const takeBack = () => undo.run({ changes }, (done) => announce(`Undone. ${sideNotes(done, profile)}`));
    shell.notify({
      kind: "success",
      text,
      action: changes[0] ? { label: "Undo", run: takeBack } : undefined,
    });
  }
  return announce;
}

/** Says a change in the backend's words, with what is not back as it was, and offers Undo. */
export function useOutcome(): (outcome: Outcome, more?: string | null) => void {
  const { profile } = useMount();
  const announce = useAnnounce();
  return (outcome, more = "") => {
    const { change } = outcome;
    const said = [change && sentence(headline(change)), plain(more), sideNotes(outcome, profile)];
    announce(said.filter(Boolean).join(" "), change?.undo ? change.id : null);
  };
}

/** Takes back changes, or only the named parts of them. */
export function useUndo(options?: { inline: boolean }) {
  const undo = useChange("/undo", options);
  const tell = useOutcome();
  return { ...undo, run: (args: ChangeArgs<"/undo">) => undo.run(args, tell) };
}

export const headline = ({ summary }: Change): string => capitalized(plain(masked(summary)));

export const sideNotes = ({ archived = [], advice }: Outcome, profile: string): string =>
  [roomMade(archived), ...advice.map((one) => worded(one, profile))].join(" ");

/** Names what Make room moved, if anything. */
export function roomMade(archived: MovedEntry[]): string {
  const named = archived.map(
    ({ text }) => `“${text.length > NAMED_CHARACTERS ? `${text.slice(0, NAMED_CHARACTERS)}…` : text}”`,
  );
  return named.length
    ? `To make room, ${count(named.length, "entry", "entries")} went to the archive (${named.join(", ")}).`
    : "";
}

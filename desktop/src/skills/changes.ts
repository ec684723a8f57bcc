import { useChange } from "../api/hooks";
import type { SkillOutcome } from "../api/schema";
import { useOutcome } from "../history/announce";
import { useShell } from "../shell";
import { exactly } from "./names";

/** What can be done to the skill in this folder. Archiving and restoring may move it, which `onMoved` hears. */
export function useSkillChanges(path: string, onMoved?: (name: string) => void) {
  const name = exactly(path);
  const { notify } = useShell();
  const tell = useOutcome();
  const archive = useChange("/skills/archive", { inline: true });
  const restore = useChange("/skills/restore", { inline: true });
  const pin = useChange("/skills/pin", { inline: true });
  const unpin = useChange("/skills/unpin", { inline: true });
  const all = [archive, restore, pin, unpin];

  const moved = (outcome: SkillOutcome) => {
    tell(outcome, outcome.message);
    onMoved?.(outcome.skills.join());
  };
  // A skill's pin is Hermes' own and is not in history, so its Undo is the opposite request.
  const said = (text: string, opposite: typeof pin | typeof unpin) => () =>
    notify({ kind: "success", text, action: { label: "Undo", run: () => opposite.run({ name }) } });
  function afresh(run: () => unknown) {
    for (const change of all) change.clearError();
    run();
  }

  return {
    busy: all.some(({ busy }) => busy),
    error: all.find(({ error }) => error)?.error,
    archive: () => afresh(() => archive.run({ names: [name] }, moved)),
    restore: (change?: number) => afresh(() => restore.run({ name, change: change?.toString() }, moved)),
    pin: () =>
      afresh(() => pin.run({ name }, said("Pinned. The curator and the agent now leave it alone.", unpin))),
    unpin: () => afresh(() => unpin.run({ name }, said("Unpinned.", pin))),
  };
}

export type SkillChanges = ReturnType<typeof useSkillChanges>;

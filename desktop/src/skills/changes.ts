import { useChange } from "../api/hooks";
import type { SkillOutcome } from "../api/schema";
import { useOutcome } from "../history/outcomes";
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

  const moved = (verb: string) => (outcome: SkillOutcome) => {
    tell(`${verb} ${outcome.skills.join()}. ${outcome.message}`, outcome);
    onMoved?.(outcome.skills.join());
  };
  const said = (text: string) => () => notify({ kind: "success", text });
  function afresh(run: () => unknown) {
    for (const change of all) change.clearError();
    run();
  }

  return {
    busy: all.some(({ busy }) => busy),
    error: all.find(({ error }) => error)?.error,
    archive: () => afresh(() => archive.run({ names: [name] }, moved("Archived"))),
    restore: (change?: number) =>
      afresh(() => restore.run({ name, change: change?.toString() }, moved("Restored"))),
    pin: () => afresh(() => pin.run({ name }, said("Pinned. The curator and the agent now leave it alone."))),
    unpin: () => afresh(() => unpin.run({ name }, said("Unpinned."))),
  };
}

export type SkillChanges = ReturnType<typeof useSkillChanges>;

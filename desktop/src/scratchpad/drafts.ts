/** What the list, the page and the workspace tabs share about a draft. */

import { useChange } from "../api/hooks";
import { useTyped } from "../lasting";
import { useShell } from "../shell";

export interface DraftRef {
  chat: string;
  name: string;
}

/** Unsaved text, with the version that it started as. */
export interface Edit {
  text: string;
  version: number;
}

export const keyOf = ({ chat, name }: DraftRef): string => `${chat}/${name}`;
export const extensionOf = (name: string): string => name.split(".").slice(1).at(-1)?.toLowerCase() ?? "";

/** Each draft's unsaved text, by its key. */
export const useEdits = () => useTyped<Record<string, Edit | undefined>>("drafts", {});

export function draftAt(key: string): DraftRef {
  const cut = key.lastIndexOf("/");
  return { chat: key.slice(0, cut), name: key.slice(cut + 1) };
}

/** Deleting and restoring, each of which offers to take itself back. */
export function useDraftChanges({ chat, name }: DraftRef) {
  const shell = useShell();
  const deletion = useChange("/scratch/delete");
  const restoration = useChange("/scratch/restore");
  const announce = (text: string, undo: () => void) =>
    shell.notify({ kind: "success", text, action: { label: "Undo", run: undo } });
  return {
    busy: deletion.busy || restoration.busy,
    async remove(shown: number) {
      if (await deletion.run({ chat, name, base_version: shown })) {
        announce(`Deleted ${name}.`, () => restoration.run({ chat, name, base_version: 0 }));
      }
    },
    /** `shown` is the version that the user takes for the newest: 0 for a deleted draft. */
    async restore(version: number, shown: number) {
      const restored = await restoration.run({ chat, name, version, base_version: shown });
      if (!restored) return;
      if (restored.change === "unchanged") {
        return shell.notify({ kind: "info", text: `${name} already has that text.` });
      }
      const base = { chat, name, base_version: restored.version };
      const before = restored.undo_version;
      announce(`Restored version ${version} of ${name}.`, () =>
        before ? restoration.run({ ...base, version: before }) : deletion.run(base),
      );
    },
  };
}

/** The heading that a moment goes under, by the local calendar. Weeks start on Monday. */
export function periodOf(moment: string | number, now: number): string {
  const [then, today] = [new Date(moment), new Date(now)];
  const sinceMonday = (today.getDay() + 6) % 7;
  const periods: [string, number][] = [
    ["Today", 0],
    ["Yesterday", 1],
    ["Earlier this week", sinceMonday],
    ["Last week", sinceMonday + 7],
  ];
  const midnight = (daysAgo: number) =>
    new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo);
  const [recent] = periods.find(([, daysAgo]) => then >= midnight(daysAgo)) ?? [];
  return recent ?? then.toLocaleDateString("en", { month: "long", year: "numeric" });
}

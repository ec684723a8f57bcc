/** A change in the words that History, Skills and the Overview share. */

import type { AnyChange, Timeline, TouchedThing } from "../api/schema";
import { count, label } from "../ui";
import type { Series } from "./day-chart";

export type Actor = AnyChange["actor"];
export type Subsystem = AnyChange["subsystem"];

export const ACTORS: Record<Actor, string> = {
  user: "You",
  agent: "Agent",
  review: "Background review",
  outside: "Outside",
};
export const SUBSYSTEMS: Record<Subsystem, string> = {
  memory: "Memory",
  skills: "Skills",
  soul: "SOUL.md",
  cron: "Cron jobs",
  settings: "Write approval",
};
const NOUNS = { skills: "skill", cron: "cron job", settings: "setting" };
const MEMORY_DEEDS: Record<string, string> = {
  move: "Moved an entry",
  compact: "Compacted memory",
  import: "Imported entries",
};
const DECISIONS: Record<string, string> = {
  approve: "Approved a proposal",
  reject: "Rejected a proposal",
  interrupted: "Left a change unfinished",
};

export const author = ({ actor, via }: { actor: Actor; via: string | null }): string =>
  via === "curator" ? "Curator" : ACTORS[actor];

export const byAuthor = (days: Timeline["days"]): Series[] =>
  Object.entries(ACTORS).map(([actor, name]) => ({
    name,
    colour: actor,
    values: days.map((day) => day[actor] ?? 0),
  }));

export const fateName = ({ fate }: TouchedThing): string =>
  fate === "unarchived" ? "Brought back" : label(fate);

/** A setting is named for what it does, not by its key. */
export const thingName = ({ kind, name }: { kind: Subsystem; name: string }): string =>
  kind === "settings" ? `Write approval for ${name.split(".")[0]}` : name;

/** Such as `Removed 2 entries`. */
export function deed(change: AnyChange): string {
  const { action, undoes, undoes_part, touched } = change;
  const reversed = [...undoes, ...undoes_part];
  if (reversed.length) {
    const one = `${undoes.length ? "" : "part of "}change ${reversed[0]}`;
    return `${action === "rewind" ? "Rewound" : "Undid"} ${reversed[1] ? count(reversed.length, "change") : one}`;
  }
  if (action === "approve" && change.removed.length && !change.added.length) return "Approved a removal";
  if (DECISIONS[action]) return DECISIONS[action];
  if (change.subsystem === "memory" || !touched[0]) return MEMORY_DEEDS[action] ?? entriesDeed(change);
  const [first] = touched;
  const alike = touched.filter(({ kind, fate }) => kind === first.kind && fate === first.fate).length;
  const verb = action === "restore" ? "Restored" : fateName(first);
  const things = first.kind === "soul" ? first.name : some(alike, NOUNS[first.kind]);
  return `${verb} ${things}${alike < touched.length ? ", and more" : ""}`;
}

function entriesDeed({ actor, action, added, removed, diffs }: AnyChange): string {
  const entries = ({ length }: string[]) => (length === 1 ? "an entry" : count(length, "entry", "entries"));
  if (!diffs.length) return action === "restore" ? "Restored a proposal" : label(action);
  if (actor === "user" && action === "add" && removed.length)
    return `Added an entry, and archived ${removed.length}`;
  if (added.length && removed.length) return "Edited memory";
  if (added.length) return `Added ${entries(added)}`;
  if (removed.length) return `${action === "archive" ? "Archived" : "Removed"} ${entries(removed)}`;
  return diffs[0]?.target ? "Reordered entries" : "Changed files";
}

const some = (size: number, noun: string) => (size === 1 ? `a ${noun}` : count(size, noun));

/** What it was about: an entry's text, or the things' names. */
export function subject({ added, removed, touched, files, note, purged }: AnyChange): string {
  const names = touched.length ? touched.map(thingName) : files;
  if (touched.length && (added.length || removed.length)) return ["Memory", ...names].join(", ");
  return added[0] ?? removed[0] ?? (names.join(", ") || note || (purged ? "Purged text" : "Memory"));
}

/** What the panel calls a change's author and its things. What was done is the change's own `summary`. */

import { masked } from "../api/masks";
import type { Change, Timeline, TouchedThing } from "../api/schema";
import { label } from "../ui";
import type { Series } from "./day-chart";

export type Actor = Change["actor"];
export type Subsystem = Change["subsystem"];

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
  scripts: "Scripts",
  hooks: "Hooks",
  plugins: "Plugins",
  settings: "Settings",
  pins: "Pins and bindings",
  archive: "Archive",
};

type Author = { actor: Actor; via: string | null; person?: string | null };

export const author = ({ actor, via, person }: Author): string =>
  via === "curator" ? "Curator" : (actor === "user" && person) || ACTORS[actor];

export const byAuthor = (days: Timeline["days"]): Series[] =>
  Object.entries(ACTORS).map(([actor, name]) => ({
    name,
    colour: actor,
    values: days.map((day) => day[actor] ?? 0),
  }));

export const fateName = ({ fate }: TouchedThing): string =>
  fate === "unarchived" ? "Brought back" : label(fate);

/** What it was about: an entry's text, or the things' names. */
export function subject({ added, removed, touched, files, note, purged }: Change): string {
  const things = touched.filter(({ kind }) => kind !== "proposals").map(({ name }) => masked(name));
  const names = things.length ? [...new Set(things)] : files;
  if (things.length && (added.length || removed.length)) return ["Memory", ...names].join(", ");
  return masked(added[0] ?? removed[0] ?? (names.join(", ") || note || (purged ? "Purged text" : "Memory")));
}

/** The backend names next steps by their words in a terminal. Here each becomes a button. */

import type { ApiError } from "./api/request";
import type { Advice } from "./api/schema";
import { openPlace, type Place } from "./place";
import type { Action, Shell } from "./shell";

export interface Link {
  label: string;
  place: Place;
}

const PLACEHOLDERS = ["ENTRY", "NAME", "ID"];
const isNumber = (word = "") => /^\d+$/.test(word);
const memory = (view: string, label: string, ref?: string): Link => ({
  label,
  place: { tab: "memory", view, ref },
});

/** Where the panel does what a step does. A step only ever leads somewhere: the user decides there. */
export function linkOf(step: string[]): Link | undefined {
  const flags = step.findIndex((word) => word.startsWith("--"));
  const [word = "", action = "", named] = flags < 0 ? step : step.slice(0, flags);
  const subject = PLACEHOLDERS.includes(named ?? "") ? undefined : named;
  switch (word) {
    case "rewind": {
      const [rewind, scope] = [flagValue(step, "--to"), flagValue(step, "--subsystem")];
      return rewind
        ? { label: "Preview that", place: { tab: "history", rewind, scope } }
        : linkOf(["history"]);
    }
    case "history":
      return { label: "Open History", place: { tab: "history", when: flagValue(step, "--since") } };
    case "show":
    case "undo":
      return isNumber(action)
        ? { label: `See change ${action}`, place: { tab: "history", ref: action } }
        : linkOf(["history"]);
    case "memory":
      return memoryLink(action, subject);
    case "skills":
      if (action === "tidy") return { label: "See what could go", place: { tab: "skills", view: "tidy" } };
      return { label: subject ? "Open the skill" : "Open Skills", place: { tab: "skills", ref: subject } };
    case "scratch":
      return { label: "Open Scratchpad", place: { tab: "scratch", ref: flagValue(step, "--chat") } };
    case "fresh":
      return { label: "Open Freshness", place: { tab: "fresh", ref: isNumber(subject) ? subject : null } };
    case "watch":
      return isNumber(subject)
        ? { label: "Open the receipt", place: { tab: "watch", ref: subject } }
        : { label: "Open Watch", place: { tab: "watch" } };
    case "settings":
      return { label: "Open Settings", place: { tab: "settings", ref: action || null } };
    case "doctor":
      return { label: "Run the health check", place: { tab: "overview", view: "health" } };
  }
}

export const flagValue = (step: string[], flag: string) =>
  step.includes(flag) ? step[step.indexOf(flag) + 1] : null;

function memoryLink(action: string, subject?: string): Link | undefined {
  // A proposal's id has eight characters, which can all be digits.
  const aboutChange = isNumber(subject) && (subject ?? "").length < 8;
  if (["history", "undo", "restore"].includes(action) || (action === "show" && aboutChange))
    return linkOf(["show", aboutChange ? (subject ?? "") : ""]);
  if (["list", "show", "diff", "approve", "reject"].includes(action))
    return memory("pending", "Review", subject === "all" ? undefined : subject);
  if (["recall", "refused", "recover", "dismiss"].includes(action))
    return memory("archive", "Open Archive", action === "recall" ? undefined : subject);
  if (["preview", "previews", "revise", "discard", "apply"].includes(action))
    return memory("stored", "Open the preview", subject);
  const aboutEntry = subject && !["memory", "user"].includes(subject);
  return memory("stored", aboutEntry ? "Open the entry" : "Open the store", subject);
}

/** This step leads to where the user is already, so the view that knows the pinned thing offers it. */
export const asksToUnpin = (error?: ApiError | null): boolean =>
  error?.advice.steps.some(([, verb]) => verb === "unpin") ?? false;

export const MAKE_ROOM = "Make room";
export const MAKE_ROOM_DOES =
  "Make room moves the oldest entries that aren't pinned or bound to the archive, and can be undone.";

const REPEATS = [
  { flag: "--make-room", label: MAKE_ROOM, args: { make_room: true } },
  { flag: "--overwrite", label: "Replace the file", args: { overwrite: true } },
];

/** A button for each step that the panel can take, leaving out those that lead to where the user is. */
export function remediesOf(
  shell: Shell,
  { advice, again }: { advice: Advice; again?: ApiError["again"] },
): Action[] {
  const here = shell.address.get();
  const isHere = ({ ref, ...parts }: Place) =>
    Object.entries(parts).every(([name, value]) => !value || value === here[name]) &&
    (!ref || ref === here.ref || ref === here.store);
  const remedies = advice.steps.flatMap((step): Action[] => {
    const repeat = REPEATS.find(({ flag }) => step.includes(flag));
    if (repeat && again) return [{ label: repeat.label, run: () => again(repeat.args) }];
    const link = linkOf(step);
    return link && !isHere(link.place)
      ? [{ label: link.label, run: () => openPlace(shell, link.place) }]
      : [];
  });
  return remedies.filter(
    ({ label }, index) => remedies.findIndex((other) => other.label === label) === index,
  );
}

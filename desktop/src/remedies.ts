/** The backend gives next steps as commands with arguments. Here each becomes a button. */

import type { ApiError } from "./api/request";
import type { Advice, Step } from "./api/schema";
import { openPlace, type Place } from "./place";
import type { Action, Shell } from "./shell";
import { plain } from "./ui/format";

export interface Link {
  label: string;
  place: Place;
}

type Destination = (step: Step) => Link | undefined;

export const flag = ({ flags }: Step, name: string): string | undefined => flags[name]?.toString();

/** A place that shows the step's first argument. */
const showing =
  (label: string, place: Place): Destination =>
  ({ arguments: [ref] }) => ({ label, place: { ...place, ref } });

const history: Destination = (step) => ({
  label: "Open History",
  place: {
    tab: "history",
    search: step.arguments.join(" "),
    when: flag(step, "since"),
    subsystem: flag(step, "subsystem"),
    source: flag(step, "source"),
    net: flag(step, "net"),
  },
});
const change: Destination = (step) => {
  const [ref] = step.arguments;
  return ref ? { label: `See change ${ref}`, place: { tab: "history", ref } } : history(step);
};
const rewind: Destination = (step) => ({
  label: "Preview that",
  place: {
    tab: "history",
    rewind: flag(step, "to"),
    rewindSource: flag(step, "source"),
    scope: flag(step, "subsystem"),
  },
});
const proposals: Destination = (step) => ({
  label: "Review",
  place: { tab: "memory", view: "pending", ref: step.arguments[0], state: flag(step, "state") },
});
const drafts: Destination = (step) => ({
  label: "Open Scratchpad",
  place: { tab: "scratch", ref: [flag(step, "chat"), step.arguments[0]].filter(Boolean).join("/") },
});
const store = showing("Open the store", { tab: "memory", view: "stored" });
const entry = showing("Open the entry", { tab: "memory", view: "stored" });
const preview = showing("Open the preview", { tab: "memory", view: "stored" });
const archive = showing("Open Archive", { tab: "memory", view: "archive" });
const skill = showing("Open the skill", { tab: "skills" });
const notes = showing("Open Freshness", { tab: "fresh" });
const receipt = showing("Open the receipt", { tab: "watch" });
const watch = showing("Open Watch", { tab: "watch" });

/** Where the panel does what each of Workbench's commands does. */
const DESTINATIONS: Record<string, Destination> = {
  history,
  show: change,
  undo: change,
  rewind,
  doctor: () => ({ label: "Run the health check", place: { tab: "overview", view: "health" } }),
  check: showing("Open the checkup", { tab: "overview" }),
  "check fix": showing("Open the finding", { tab: "overview" }),
  search: ({ arguments: words }) => ({ label: "Search", place: { tab: "search", search: words.join(" ") } }),
  settings: showing("Open Settings", { tab: "settings" }),
  "memory list": proposals,
  "memory show": proposals,
  "memory diff": proposals,
  "memory entries": store,
  "memory compact": store,
  "memory bind": entry,
  "memory confirm": entry,
  "memory remove": entry,
  "memory unbind": entry,
  "memory unpin": entry,
  "memory why": entry,
  "memory discard": preview,
  "memory preview": preview,
  "memory previews": store,
  "memory revise": preview,
  "memory recall": archive,
  "memory recover": archive,
  "memory refused": archive,
  "skills list": showing("Open Skills", { tab: "skills" }),
  "skills archive": skill,
  "skills restore": skill,
  "skills show": skill,
  "skills unpin": skill,
  "skills history": showing("See its versions", { tab: "skills", part: "versions" }),
  "skills tidy": showing("See what could go", { tab: "skills", view: "tidy" }),
  "scratch clear": drafts,
  "scratch delete": drafts,
  "scratch history": drafts,
  "scratch list": drafts,
  "scratch read": drafts,
  "scratch restore": drafts,
  "fresh add": () => ({ label: "Add a note", place: { tab: "fresh", view: "new" } }),
  "fresh check": notes,
  "fresh confirm": notes,
  "fresh edit": notes,
  "fresh forget": notes,
  "fresh list": notes,
  "fresh restore": notes,
  watch,
  "watch history": watch,
  "watch status": watch,
  "watch show": receipt,
  "watch undo": receipt,
};

// The keys of Hermes' own configuration that Settings has a switch for.
const SWITCHES = ["memory.write_approval", "skills.write_approval"];

/** A step only ever leads somewhere: the user decides there. */
export function linkOf(step: Step): Link | undefined {
  if (step.program === "wb") return DESTINATIONS[step.command]?.(step);
  const hasSwitch = step.command === "config set" && SWITCHES.includes(step.arguments[0] ?? "");
  return hasSwitch ? { label: "Open Settings", place: { tab: "settings" } } : undefined;
}

/** The steps that only a terminal can take, each typed so that it acts on this profile and no other. */
export function commandsOf({ steps }: Advice, profile: string): { lead: string; typed: string }[] {
  const quoted = (word: string) =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
  return steps
    .filter((step) => step.program === "hermes" && !linkOf(step))
    .map(({ lead, command, arguments: words, flags }) => {
      const options = Object.entries(flags).flatMap(([name, value]) =>
        [value]
          .flat()
          .flatMap((one) => [`--${name.replaceAll("_", "-")}`, ...(one === true ? [] : [`${one}`])]),
      );
      const inProfile = profile && !command.startsWith("-p ") && `-p ${quoted(profile)}`;
      const typed = ["hermes", inProfile, command, ...[...words, ...options].map(quoted)];
      return { lead, typed: typed.filter(Boolean).join(" ") };
    });
}

export const hasStep = (advice: Advice | undefined, command: string): boolean =>
  advice?.steps.some((step) => step.command === command) ?? false;

/** Whether a step has this flag, with which the request would go through. */
export const asksFor = (advice: Advice | undefined, name: string): boolean =>
  advice?.steps.some(({ flags }) => name in flags) ?? false;

// The backend gives the step `make_room` only with the names of the entries that would go.
const REPEATS = { make_room: "Make room", overwrite: "Replace the file" };

/** An `ApiError`, or anything of the backend's that has `advice`. */
export interface Advised {
  advice: Advice;
  again?: ApiError["again"];
}

/** A button for each step that the panel can take, leaving out those that lead to where the user is. */
export function remediesOf(shell: Shell, { advice, again }: Advised): Action[] {
  const here = shell.address.get();
  const isHere = ({ ref, ...parts }: Place) =>
    Object.entries(parts).every(([name, value]) => !value || value === here[name]) &&
    (!ref || ref === here.ref || ref === here.store);
  const repeats = Object.entries(REPEATS).flatMap(([name, label]) =>
    again && asksFor(advice, name) ? [{ label, run: () => again({ [name]: true }) }] : [],
  );
  const links = advice.steps.flatMap((step) => linkOf(step) ?? []).filter(({ place }) => !isHere(place));
  return [
    ...repeats,
    ...links
      .filter(({ label }, index) => links.findIndex((other) => other.label === label) === index)
      .map(({ label, place }) => ({ label, run: () => openPlace(shell, place) })),
  ];
}

/** Advice in one line for a toast, with the commands that no button stands for. */
export const worded = (advice: Advice, profile: string): string =>
  [plain(advice.text), ...commandsOf(advice, profile).map(({ lead, typed }) => `${lead} ${typed}.`)].join(
    " ",
  );

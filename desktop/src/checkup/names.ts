import type { Checkup, FindingSubject } from "../api/schema";
import type { Tone } from "../shell";
import { capitalized } from "../ui";

export type Finding = Checkup["items"][number];

const TONES: Partial<Record<Finding["kind"], Tone>> = {
  secret: "bad",
  blocked: "bad",
  damaged: "bad",
  duplicate: "neutral",
  passing: "neutral",
};

export const toneOf = ({ kind }: Finding): Tone => TONES[kind] ?? "warn";

export function titleOf({ type, name }: FindingSubject): string {
  if (type === "entry") return "Memory entry";
  return type === "soul" ? name : `${capitalized(type)} ${name}`;
}

/** An entry or a note says itself that its source has changed, or that Hermes' scan refuses it. */
export const isUnsaid = ({ kind }: Finding): boolean => kind !== "changed" && kind !== "blocked";

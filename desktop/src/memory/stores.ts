import type { Tone } from "../shell";

const NEARLY_FULL = 0.9;

export type Target = "memory" | "user";

export const STORE_NAMES: Record<Target, string> = { memory: "Memory", user: "User" };

/** What a proposal or a change is about: one of the stores, or skills. */
export function storeName({ subsystem, target }: { subsystem: string; target: string }): string {
  if (subsystem === "skills") return target ? `Skill ${target}` : "Skills";
  return STORE_NAMES[target as Target] ?? (target || "Memory");
}

export const fullness = (size: number, limit: number): Tone | undefined =>
  size > limit ? "bad" : size >= limit * NEARLY_FULL ? "warn" : undefined;

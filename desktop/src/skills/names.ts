import type { Skill } from "../api/schema";

export const ORIGINS: Record<Skill["origin"], string> = {
  agent: "The agent's",
  user: "Yours",
  hub: "From the hub",
  bundled: "Bundled",
};

/** Names exactly one skill, though another may have its name. */
export const exactly = (path: string): string => `${path}/`;

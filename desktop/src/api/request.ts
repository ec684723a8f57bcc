/** The one way to the backend: typed by route, tied to a profile, and with one shape of failure. */

import type { Mount } from "../shell";
import { learnMasks, quotesEntries } from "./masks";
import type { Advice, Failure, paths, Step } from "./schema";

const READ_TIMEOUT_MS = 8_000;
// Approving a few thousand proposals is one request.
const CHANGE_TIMEOUT_MS = 300_000;

const ENABLE: Step = {
  lead: "Restart Hermes after you run",
  program: "hermes",
  command: "plugins enable",
  arguments: ["workbench"],
  flags: {},
};

type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : never;
type Routes<Method extends string> = {
  [Path in keyof paths]: paths[Path] extends Record<Method, object> ? Path : never;
}[keyof paths];

export type ReadPath = Routes<"get">;
export type ReadArgs<Path extends ReadPath> = NonNullable<paths[Path]["get"]["parameters"]["query"]>;
export type ReadResult<Path extends ReadPath> = Json<paths[Path]["get"]["responses"][200]>;
export type ChangePath = Routes<"post">;
export type ChangeArgs<Path extends ChangePath> = Json<NonNullable<paths[Path]["post"]["requestBody"]>>;
export type ChangeResult<Path extends ChangePath> = Json<paths[Path]["post"]["responses"][200]>;

/** Besides the backend's codes: it isn't enabled, it doesn't answer, or another profile is active. */
type Code = Failure["code"] | "no_backend" | "unreachable" | "other_profile";

export class ApiError extends Error {
  /** Repeats the change that failed, with more arguments. */
  again?: (more: object) => unknown;

  constructor(
    readonly code: Code,
    message: string,
    readonly advice: Advice = { text: message, steps: [] },
  ) {
    super(message);
  }
}

export function read<Path extends ReadPath>(mount: Mount, path: Path, args?: ReadArgs<Path>) {
  return send(mount, path, args) as Promise<ReadResult<Path>>;
}

export function change<Path extends ChangePath>(mount: Mount, path: Path, args: ChangeArgs<Path>) {
  return send(mount, path, {}, args) as Promise<ChangeResult<Path>>;
}

async function send(mount: Mount, route: string, args: object = {}, body?: unknown): Promise<unknown> {
  // The host sends a request to whichever profile and connection are active at that moment.
  requireActive(mount);
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...args, home_id: mount.home || null })) {
    for (const item of [value ?? []].flat()) query.append(name, String(item));
  }
  if (quotesEntries(route)) query.append("masks", "true");
  const path = query.size ? `${route}?${query}` : route;
  const [method, timeoutMs] = body
    ? (["POST", CHANGE_TIMEOUT_MS] as const)
    : (["GET", READ_TIMEOUT_MS] as const);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("Timed out")), timeoutMs);
  });
  try {
    const answer = await Promise.race([mount.shell.rest(path, { method, body, timeoutMs }), timeout]);
    if (method === "GET") requireActive(mount);
    learnMasks(answer);
    return answer;
  } catch (cause) {
    throw cause instanceof ApiError ? cause : explain(cause, method);
  } finally {
    clearTimeout(timer);
  }
}

function requireActive({ shell, profile }: Mount): void {
  if (shell.profile.get() !== profile) {
    throw new ApiError(
      "other_profile",
      `This belongs to the profile \`${profile}\`. Switch back to it first.`,
    );
  }
}

/** Hosts reject with only a message, which holds the status and the body somewhere inside it. */
function explain(cause: unknown, method: string): ApiError {
  const [, status, body = ""] = /(\d{3}): (.*)/s.exec(cause instanceof Error ? cause.message : "") ?? [];
  const failure = failureIn(body);
  if (failure) return new ApiError(failure.code, failure.message, failure.advice);
  if (status === "404") {
    const text = "Workbench's Agent half isn't enabled in this profile.";
    return new ApiError("no_backend", text, { text, steps: [ENABLE] });
  }
  const problem = status ? `Hermes answered with status ${status}.` : "Hermes isn't answering.";
  const next =
    method === "GET" ? "Workbench keeps trying." : "Check whether the change was made, then try again.";
  return new ApiError("unreachable", `${problem} ${next}`);
}

function failureIn(body: string): Failure | undefined {
  try {
    const { error } = JSON.parse(body);
    return error?.code ? error : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Only `/pulse` is polled. Each read remembers the revision at which it was made, and is made again when the
 * pulse shows another. In Desktop the query library is the app's own.
 */

import { type QueryClient, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { remediesOf, worded } from "../remedies";
import { type Shell, useMount } from "../shell";
import {
  type ApiError,
  type ChangeArgs,
  type ChangePath,
  type ChangeResult,
  change,
  type ReadArgs,
  type ReadPath,
  type ReadResult,
  read,
} from "./request";
import type { Pulse } from "./schema";

export const POLL_MS = 5_000;
// The backend is often local, so being offline is no reason not to ask.
const ALWAYS = { networkMode: "always", retry: false } as const;

export const pulseKey = (profile: string) => ["workbench", profile, "pulse"];
const readsKey = (profile: string) => ["workbench", profile, "read"];

export const pulseQuery = (shell: Shell, profile: string) => ({
  ...ALWAYS,
  queryKey: pulseKey(profile),
  queryFn: () => read({ shell, profile, home: "" }, "/pulse"),
  staleTime: 0,
});

export interface Reading<T> {
  /** The last answer, which stays while a newer one loads or fails. */
  data: T | undefined;
  error: ApiError | null;
  /** With `keepPrevious`: `data` still answers the earlier arguments. */
  outdated?: boolean;
}

/** The profile, its toggles and its revisions. `Root` passes `pollMs`; views only read. */
export function usePulse(pollMs?: number): Reading<Pulse> & { answeredAt: number } {
  const { shell, profile } = useMount();
  const query = useQuery<Pulse, ApiError>({
    ...pulseQuery(shell, profile),
    enabled: pollMs !== undefined,
    refetchInterval: pollMs,
    refetchOnWindowFocus: true,
  });
  // A query without data forgets its error each time it tries again, which would make the message flicker.
  const error = useLastError(query, profile);
  return {
    data: query.data,
    error,
    // Read lazily, so that a poll which changed nothing renders nothing.
    get answeredAt() {
      return query.dataUpdatedAt;
    },
  };
}

interface ReadOptions {
  enabled?: boolean;
  /** Show the answer to the previous arguments until the new one is in, as a search does. */
  keepPrevious?: boolean;
  /** Ask this often even if the pulse shows no change. */
  everyMs?: number;
  /** It only adds to a view, so a change is done without waiting for its new answer. */
  secondary?: boolean;
}

export function useRead<Path extends ReadPath>(
  path: Path,
  args?: ReadArgs<Path>,
  { enabled = true, keepPrevious = false, everyMs, secondary }: ReadOptions = {},
): Reading<ReadResult<Path>> {
  const mount = useMount();
  const { profile, home } = mount;
  const client = useQueryClient();
  const revision = revisionOf(usePulse().data, path);
  const queryKey = [...readsKey(profile), home, path, args];
  const query = useQuery<{ revision: string; answer: ReadResult<Path> }, ApiError>({
    ...ALWAYS,
    queryKey,
    queryFn: async () => ({
      revision: revisionOf(client.getQueryData(pulseKey(profile)), path),
      answer: await read(mount, path, args),
    }),
    enabled,
    meta: { secondary },
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval: ({ state }) => (state.error ? POLL_MS : (everyMs ?? false)),
    placeholderData: keepPrevious ? (previous) => previous : undefined,
  });
  const { data, dataUpdatedAt, refetch } = query;
  const behind = enabled && data !== undefined && data.revision !== revision;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new revision or answer can leave it behind again.
  useEffect(() => {
    if (behind) void refetch({ cancelRefetch: false });
  }, [behind, revision, dataUpdatedAt, refetch]);
  return {
    data: data?.answer,
    error: useLastError(query, JSON.stringify(queryKey)),
    outdated: query.isPlaceholderData,
  };
}

/** A feature's routes follow its own revision; those that span the features follow them all. */
function revisionOf(pulse: Pulse | undefined, path: string): string {
  const revisions = pulse?.revisions ?? {};
  // The checkup has a revision of its own, but reads what the other features keep too.
  const own = path === "/check" ? undefined : revisions[path.split("/")[1] ?? ""];
  return own ?? Object.values(revisions).join();
}

function useLastError(query: { error: ApiError | null; isSuccess: boolean }, key: string): ApiError | null {
  const [last, setLast] = useState({ key, error: query.error });
  const error = query.error ?? (query.isSuccess || last.key !== key ? null : last.error);
  if (error !== last.error || key !== last.key) setLast({ key, error });
  return error;
}

/** With `coalesce`, a read that is under way is left to finish, so that quick changes don't pile up requests. */
async function refresh(client: QueryClient, profile: string, coalesce = false): Promise<void> {
  await client.refetchQueries({ queryKey: pulseKey(profile) });
  const readAgain = (secondary: boolean) =>
    client.invalidateQueries(
      { queryKey: readsKey(profile), predicate: ({ meta }) => Boolean(meta?.secondary) === secondary },
      { cancelRefetch: !coalesce },
    );
  await readAgain(false);
  void readAgain(true);
  // The library hands new data to the views only in the next task.
  await new Promise((next) => setTimeout(next));
}

export interface Change<Path extends ChangePath> {
  /**
   * Sends one request. Resolves to the result once the views have refreshed, or to nothing if it failed or
   * that very request is under way already. `onDone` is also called when a remedy's button repeats it.
   */
  run(
    args: ChangeArgs<Path>,
    onDone?: (result: ChangeResult<Path>) => unknown,
  ): Promise<ChangeResult<Path> | undefined>;
  busy: boolean;
  error: ApiError | null;
  clearError(): void;
}

/** `shown` is the refusal whose Make room was pressed. */
type Attempt<Path extends ChangePath> = (
  ...args: [...Parameters<Change<Path>["run"]>, shown?: ApiError]
) => ReturnType<Change<Path>["run"]>;

// Each change from its request until the views show its result.
const underWay = new WeakMap<QueryClient, Map<string, Promise<unknown>>>();

function changesOf(client: QueryClient): Map<string, Promise<unknown>> {
  const changes = underWay.get(client) ?? new Map();
  underWay.set(client, changes);
  return changes;
}

export const changesEnded = (client: QueryClient) => Promise.all(changesOf(client).values());

interface ChangeOptions {
  /** The view shows `error` itself, in place of a toast. */
  inline?: boolean;
  /** Resolve as soon as the change is made, and refresh behind it. */
  eager?: boolean;
  /** What the user has typed for it. A refusal, and so its remedy, goes when that changes. */
  typed?: unknown;
}

export function useChange<Path extends ChangePath>(
  path: Path,
  { inline = false, eager = false, typed }: ChangeOptions = {},
): Change<Path> {
  const mount = useMount();
  const { shell, profile } = mount;
  const client = useQueryClient();
  const [running, setRunning] = useState(0);
  const onScreen = JSON.stringify(typed);
  const [refusal, setRefusal] = useState<{ error: ApiError; of: string } | null>(null);
  if (refusal && refusal.of !== onScreen) setRefusal(null);
  const error = refusal?.error ?? null;
  const setError = (next: ApiError | null) => setRefusal(next && { error: next, of: onScreen });

  /** The entries that would go may be others by now, so they go only if the refusal is still the one shown. */
  async function send(args: ChangeArgs<Path>, shown?: ApiError): Promise<ChangeResult<Path>> {
    if (!shown) return change(mount, path, args);
    return change(mount, path, { ...(args as object), make_room: false } as ChangeArgs<Path>).catch(
      (now: ApiError) => (now.message === shown.message ? change(mount, path, args) : Promise.reject(now)),
    );
  }

  const attempt: Attempt<Path> = async (args, onDone, shown) => {
    let result: ChangeResult<Path>;
    try {
      result = await send(args, shown);
    } catch (cause) {
      const failure = cause as ApiError;
      failure.again = (more) =>
        run(
          { ...(args as object), ...more } as ChangeArgs<Path>,
          onDone,
          "make_room" in more ? failure : undefined,
        );
      setError(failure);
      if (!inline)
        shell.notify({
          kind: "error",
          text: worded(failure.advice, profile),
          action: remediesOf(shell, failure)[0],
        });
      // A refusal often means that what is shown is no longer true.
      void refresh(client, profile);
      return undefined;
    }
    const refreshed = refresh(client, profile, eager);
    if (!eager) await refreshed;
    onDone?.(result);
    return result;
  };

  const run: Attempt<Path> = async (args, onDone, shown) => {
    const [changes, request] = [changesOf(client), JSON.stringify([mount.home, path, args])];
    if (changes.has(request)) return undefined;
    setRunning((count) => count + 1);
    setError(null);
    shell.withdrawToast();
    const attempted = attempt(args, onDone, shown).finally(() => {
      changes.delete(request);
      setRunning((count) => count - 1);
    });
    changes.set(request, attempted);
    return attempted;
  };

  return { run, busy: running > 0, error, clearError: () => setError(null) };
}

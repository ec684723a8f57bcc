/** The slow poll behind the sidebar's count and the chip. It needs no view, as the app may be showing none. */

import { host, type PluginContext, queryClient } from "@hermes/plugin-sdk";
import { pulseKey, pulseQuery } from "../api/hooks";
import type { Pulse } from "../api/schema";
import type { Shell } from "../shell";

const SLOW_POLL_MS = 20_000;
const SECOND_LOOK_MS = 1_500;
const HINTS =
  /^(gateway\.ready|message\.(start|complete)|tool\.complete|review\.summary|sessions\.changed|status\.update|plugin\.workbench\..*)$/;

export function keepLooking(ctx: PluginContext, shell: Shell, showWaiting: (count: number) => void): void {
  let secondLook: ReturnType<typeof setTimeout> | undefined;

  function look() {
    if (!document.hidden) void queryClient.prefetchQuery(pulseQuery(shell, shell.profile.get()));
  }

  function count() {
    showWaiting(queryClient.getQueryData<Pulse>(pulseKey(shell.profile.get()))?.waiting ?? 0);
  }

  /** An event can come before the backend has recorded what it tells of, so a second look follows. */
  function onEvent({ type }: { type: string }) {
    if (!HINTS.test(type)) return;
    look();
    clearTimeout(secondLook);
    secondLook = setTimeout(look, SECOND_LOOK_MS);
  }

  const poll = setInterval(look, SLOW_POLL_MS);
  const stops = [
    host.onEvent("*", onEvent),
    // Registering an entry while React renders, which is when queries are added, would be an error.
    queryClient.getQueryCache().subscribe(({ type }) => type === "updated" && count()),
    shell.profile.subscribe(look),
    host.state.connectionId?.subscribe(look),
  ];
  look();
  ctx.onDispose(() => {
    for (const stop of stops) stop?.();
    clearInterval(poll);
    clearTimeout(secondLook);
  });
}

/* Written by `npm run build`. The sources are in desktop/src. */

// workbench:styles
var styles_default = `/* Written by \`npm run build\`. The sources are in desktop/src. */
/* desktop/src/settings/settings.css */
.wb-setting {
  padding: 9px 14px;
}
.wb-setting-words {
  flex: 1 1 200px;
}
.wb-setting-words > label {
  font-weight: 500;
}
.wb-setting-int {
  width: 110px;
}
.wb-setting-str {
  width: 260px;
}

/* desktop/src/page/page.css */
.wb-page {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 12px;
  min-height: 0;
  padding: var(--wb-page-padding, 8px 20px 16px);
}
.wb-page-top {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
  box-shadow: inset 0 -1px var(--wb-border);
}
.wb-page-tab {
  overflow-y: auto;
  animation: wb-appear var(--wb-ease);
}
.wb-fill > .wb-notice {
  margin: 8px;
}

/* desktop/src/ui/theme.css */
.wb {
  --wb-text: var( --ui-text-primary, oklch(from var(--midground-base) calc(l - clamp(0, (0.65 - l) * 1000, 0.1)) c h) );
  --wb-ink: oklch(from var(--wb-text) clamp(0, (l - 0.65) * 1000, 1) 0 0 / 1);
  --wb-dim: var( --ui-text-tertiary, oklch(from var(--wb-text) clamp(0.47, (l - 0.65) * 1000, 0.78) calc(c * 0.5) h) );
  --wb-surface: var(--ui-bg-editor, var(--background-base));
  --wb-border: var(--ui-stroke-secondary, var(--color-border));
  --wb-card: var(--ui-bg-card, var(--color-card));
  --wb-hover: var(--ui-row-hover-background, color-mix(in srgb, var(--wb-text) 5%, transparent));
  --wb-accent: var(--ui-accent, var(--color-primary));
  --wb-selected: color-mix(in srgb, var(--wb-accent) 8%, transparent);
  --wb-red: var(--ui-red, var(--color-destructive));
  --wb-yellow: var(--ui-yellow, var(--color-warning));
  --wb-green: var(--ui-green, var(--color-success));
  --wb-bad: oklch( from color-mix(in oklab, var(--wb-red) 30%, var(--wb-ink)) clamp(0.44, l, 0.78) calc(c * 2.3) h );
  --wb-warn: oklch( from color-mix(in oklab, var(--wb-yellow) 30%, var(--wb-ink)) clamp(0.44, l, 0.84) calc(c * 2.6) h );
  --wb-good: oklch( from color-mix(in oklab, var(--wb-green) 30%, var(--wb-ink)) clamp(0.42, l, 0.82) calc(c * 2.6) h );
  --wb-mono: var(--dt-font-mono, var(--theme-font-mono, monospace));
  --wb-radius: 4px;
  --wb-small: 0.9em;
  --wb-ease: 120ms ease-out;
  color: var(--wb-text);
  font-size: 0.8125rem;
  line-height: 1.5;
  scrollbar-color: color-mix(in srgb, var(--wb-text) 25%, transparent) transparent;
}
.wb [data-tone=neutral] {
  --wb-tone: var(--wb-dim);
}
.wb [data-tone=good] {
  --wb-tone: var(--wb-good);
}
.wb [data-tone=warn] {
  --wb-tone: var(--wb-warn);
}
.wb [data-tone=bad] {
  --wb-tone: var(--wb-bad);
}
.wb-fill {
  container: wb / inline-size;
  display: flex;
  flex-direction: column;
  height: 100%;
  min-height: 0;
  min-width: 0;
}
:where(.wb) :where(*) {
  box-sizing: border-box;
  scrollbar-width: thin;
}
:where(.wb) :where(h2, h3, h4, p, ul, ol, dl, dd, pre) {
  margin: 0;
  padding: 0;
}
:where(.wb) :where(ul, ol) {
  list-style: none;
}
.wb h2 {
  font-size: 1.15em;
  font-weight: 600;
}
.wb h3 {
  font-size: 1em;
  font-weight: 600;
}
.wb :is(code, kbd, pre),
.wb-mono {
  font-family: var(--wb-mono);
  font-size: 0.92em;
}
.wb code {
  padding: 0.05em 0.3em;
  border-radius: 3px;
  background: color-mix(in srgb, var(--wb-text) 6%, transparent);
  color: inherit;
  overflow-wrap: anywhere;
}
.wb kbd {
  padding: 0 0.35em;
  border: 1px solid var(--wb-border);
  border-radius: 3px;
}
.wb :focus-visible {
  outline: 1.5px solid var(--wb-accent);
  outline-offset: -1.5px;
}
.wb-row {
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 0;
}
.wb-wrap {
  flex-wrap: wrap;
}
.wb-stack {
  display: flex;
  flex-direction: column;
  gap: 12px;
  min-width: 0;
}
.wb-tight {
  gap: 4px;
}
.wb-grow {
  flex: 1;
  min-width: 0;
}
.wb-dim {
  color: var(--wb-dim);
}
.wb-toned {
  color: var(--wb-tone);
}
.wb-small {
  font-size: var(--wb-small);
}
.wb-clip {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.wb-text {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.wb-scroll {
  flex: 1;
  min-height: 0;
  overflow: auto;
}
.wb-padded {
  padding: 14px 16px;
}
.wb-column {
  width: 100%;
  max-width: 920px;
}
.wb .wb-heading {
  color: var(--wb-dim);
  font-size: 0.85em;
  font-weight: 600;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
.wb-view {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 12px;
  min-height: 0;
  min-width: 0;
}
.wb-card {
  border: 1px solid var(--wb-border);
  border-radius: var(--wb-radius);
  background: var(--wb-card);
}
.wb-list > * + * {
  border-top: 1px solid var(--wb-border);
}
.wb-split {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(260px, 2fr) minmax(0, 3fr);
  min-height: 0;
  overflow: hidden;
  border: 1px solid var(--wb-border);
  border-radius: var(--wb-radius);
}
.wb-split > * {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.wb-split > :last-child:not(:first-child) {
  border-left: 1px solid var(--wb-border);
}
.wb-bar {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  padding: 8px 12px;
}
.wb-bar:not(:last-child) {
  border-bottom: 1px solid var(--wb-border);
}
.wb-bar:last-child:not(:first-child) {
  border-top: 1px solid var(--wb-border);
}
.wb-item {
  display: block;
  width: 100%;
  padding: 8px 12px;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: left;
  cursor: pointer;
  transition: background-color var(--wb-ease);
}
.wb-item:hover {
  background: var(--wb-hover);
}
.wb-item[aria-current=true] {
  background: var(--wb-selected);
  box-shadow: inset 2px 0 var(--wb-accent);
}
@container wb (width < 680px) {
  .wb-split {
    flex: 1 0 auto;
    grid-template: auto minmax(320px, auto) / minmax(0, 1fr);
  }
  .wb-split > :first-child {
    max-height: 300px;
  }
  .wb-split > :last-child:not(:first-child) {
    border-top: 1px solid var(--wb-border);
    border-left: 0;
  }
  .wb-wide-only {
    display: none;
  }
}
@media (prefers-reduced-motion: reduce) {
  .wb,
  .wb *,
  .wb ::before,
  .wb ::after {
    animation: none !important;
    transition: none !important;
  }
}

/* desktop/src/ui/components.css */
.wb-icon {
  flex: none;
  width: 14px;
  height: 14px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.wb-icon-button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  min-width: 24px;
  height: 24px;
  padding: 0;
  border: 0;
  border-radius: var(--wb-radius);
  background: none;
  color: var(--wb-dim);
  font: inherit;
  cursor: pointer;
  transition: background-color var(--wb-ease), color var(--wb-ease);
}
.wb-icon-button:hover {
  background: var(--wb-selected);
  color: var(--wb-text);
}
.wb-icon-button:disabled {
  opacity: 0.5;
  pointer-events: none;
}
.wb-icon-button[data-armed=true] {
  padding: 0 8px;
  background: color-mix(in srgb, var(--wb-red) 14%, transparent);
  color: var(--wb-bad);
  font-size: var(--wb-small);
  white-space: nowrap;
}
.wb-link {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: left;
  cursor: pointer;
}
.wb-link:hover {
  text-decoration: underline;
  text-underline-offset: 3px;
}
.wb .wb-badge {
  flex: none;
  border: 1px solid color-mix(in srgb, var(--wb-tone) 28%, transparent);
  background: color-mix(in srgb, var(--wb-tone) 8%, transparent);
  color: var(--wb-tone);
  white-space: nowrap;
}
.wb-dot {
  display: inline-block;
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--wb-tone, var(--wb-dim));
}
.wb-field {
  min-width: 0;
  min-height: 28px;
  padding: 0 8px;
  border: 1px solid var(--wb-border);
  border-radius: var(--wb-radius);
  background: transparent;
  color: inherit;
  font: inherit;
  transition: border-color var(--wb-ease);
}
.wb .wb-field:focus-within {
  border-color: var(--wb-accent);
  outline: 0;
}
.wb-field option {
  background: var(--wb-surface);
  color: var(--wb-text);
}
.wb ::placeholder {
  color: var(--wb-dim);
}
.wb input[type=checkbox] {
  flex: none;
  width: 14px;
  height: 14px;
  margin: 0;
  accent-color: var(--wb-accent);
  cursor: pointer;
}
.wb-textarea {
  display: block;
  width: 100%;
  min-height: 96px;
  padding: 8px 10px;
  resize: vertical;
  field-sizing: content;
}
.wb-search {
  display: flex;
  flex: 1 1 160px;
  align-items: center;
  gap: 6px;
  color: var(--wb-dim);
}
.wb .wb-search input {
  flex: 1;
  width: 0;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--wb-text);
  font: inherit;
}
.wb-tabs {
  display: flex;
  flex: none;
  max-width: 100%;
  overflow-x: auto;
  scrollbar-width: none;
}
.wb-tabs > button {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  border: 0;
  background: none;
  color: var(--wb-dim);
  font: inherit;
  font-weight: 500;
  cursor: pointer;
  transition:
    color var(--wb-ease),
    background-color var(--wb-ease),
    box-shadow var(--wb-ease);
}
.wb-tabs > button:is(:hover, [aria-selected=true]) {
  color: var(--wb-text);
}
.wb-tabs-line > button {
  padding: 8px 12px;
}
.wb-tabs-line > [aria-selected=true] {
  box-shadow: inset 0 -2px var(--wb-accent);
}
.wb-tabs-segments {
  width: fit-content;
  padding: 2px;
  border: 1px solid var(--wb-border);
  border-radius: var(--wb-radius);
}
.wb-tabs-segments > button {
  padding: 2px 12px;
  border-radius: calc(var(--wb-radius) - 1px);
}
.wb-tabs-segments > button[aria-selected=true] {
  background: var(--wb-selected);
}
.wb-count {
  padding: 0 6px;
  border-radius: 9px;
  background: var(--wb-text);
  color: var(--wb-surface);
  font-size: 0.82em;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
.wb-notice {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  padding: 7px 10px;
  border: 1px solid color-mix(in srgb, var(--wb-tone) 30%, transparent);
  border-radius: var(--wb-radius);
  background: color-mix(in srgb, var(--wb-tone) 5%, transparent);
  overflow-wrap: anywhere;
  animation: wb-appear var(--wb-ease);
}
.wb-notice > .wb-icon {
  color: var(--wb-tone);
}
.wb-empty {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 8px;
  padding: 40px 20px;
  text-align: center;
}
.wb-empty > .wb-icon {
  width: 28px;
  height: 28px;
  color: var(--wb-dim);
  stroke-width: 0.9;
}
.wb-empty > p {
  max-width: 52ch;
  color: var(--wb-dim);
}
.wb-loading {
  color: var(--wb-dim);
  animation: wb-appear var(--wb-ease) 200ms backwards;
}
.wb-spinner {
  flex: none;
  width: 16px;
  height: 16px;
  border: 2px solid var(--wb-border);
  border-top-color: var(--wb-accent);
  border-radius: 50%;
  animation: wb-spin 0.9s linear infinite;
}
.wb-meter {
  flex: none;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: color-mix(in srgb, var(--wb-text) 12%, transparent);
}
.wb-meter > div {
  height: 100%;
  background: var(--wb-accent);
  transition: width var(--wb-ease), background-color var(--wb-ease);
}
.wb-meter[data-tone] > div {
  background: var(--wb-tone);
}
.wb-stat {
  color: var(--wb-dim);
  white-space: nowrap;
}
.wb-stat > strong {
  color: var(--wb-text);
  font-size: 1.1em;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
.wb-stat[data-tone] > strong {
  color: var(--wb-tone);
}
.wb-stats {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px 16px;
}
.wb-facts {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 4px 20px;
}
.wb-facts > dt {
  color: var(--wb-dim);
}
.wb-facts > dd {
  overflow-wrap: anywhere;
}
.wb-code,
.wb-diff {
  flex: none;
  border: 1px solid var(--wb-border);
  border-radius: var(--wb-radius);
  font-family: var(--wb-mono);
  font-size: 0.92em;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.wb .wb-code {
  padding: 8px 10px;
}
.wb-diff {
  overflow: hidden;
}
.wb-diff > div {
  position: relative;
  min-height: 1.5em;
  padding: 3px 10px 3px 26px;
}
.wb-diff > div::before {
  position: absolute;
  left: 10px;
}
.wb-diff > [data-line=same] {
  color: var(--wb-dim);
}
.wb-diff > [data-line=gap] {
  background: var(--wb-card);
  color: var(--wb-dim);
  font-style: italic;
}
.wb-diff > [data-line=added] {
  background: color-mix(in srgb, var(--wb-green) 10%, transparent);
  color: var(--wb-good);
}
.wb-diff > [data-line=added]::before {
  content: "+";
}
.wb-diff > [data-line=removed] {
  background: color-mix(in srgb, var(--wb-red) 9%, transparent);
  color: var(--wb-bad);
}
.wb-diff > [data-line=removed]::before {
  content: "−";
}
.wb-diff :is(ins, del) {
  border-radius: 2px;
  text-decoration: none;
}
.wb-diff ins {
  background: color-mix(in srgb, var(--wb-green) 22%, transparent);
}
.wb-diff del {
  background: color-mix(in srgb, var(--wb-red) 20%, transparent);
}
@keyframes wb-appear {
  0% {
    opacity: 0;
  }
}
@keyframes wb-spin {
  100% {
    rotate: 1turn;
  }
}
`;

// desktop/src/hosts/desktop.tsx
import {
  host as host2,
  PALETTE_AREA,
  PANES_AREA,
  queryClient,
  ROUTES_AREA,
  SIDEBAR_NAV_AREA,
  STATUSBAR_AREAS
} from "@hermes/plugin-sdk";

// desktop/src/api/hooks.ts
import { useQuery, useQueryClient } from "@hermes/plugin-sdk";
import { useCallback, useEffect, useState } from "react";

// desktop/src/shell.ts
import {
  createContext,
  useContext,
  useSyncExternalStore
} from "react";
var ShellContext = createContext(null);
function useMount() {
  const mount = useContext(ShellContext);
  if (!mount) throw new Error("A Workbench view must be inside <Root>.");
  return mount;
}
var useShell = () => useMount().shell;
var useProfile = () => useMount().profile;
function useWatched(watched2) {
  return useSyncExternalStore(watched2.subscribe, watched2.get);
}

// desktop/src/ui/format.ts
var number = (value) => value.toLocaleString("en");
function duration(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  if (whole < 60) return `${whole}s`;
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${whole % 60}s`;
  if (whole < 86400) return `${Math.floor(whole / 3600)}h ${Math.floor(whole % 3600 / 60)}m`;
  return `${Math.floor(whole / 86400)}d ${Math.floor(whole % 86400 / 3600)}h`;
}
function ago(moment, now) {
  return `${duration((now - new Date(moment).getTime()) / 1e3).split(" ")[0]} ago`;
}
function dateTime(moment) {
  return new Date(moment).toLocaleString(void 0, { dateStyle: "medium", timeStyle: "short" });
}
function label(word) {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ").toLowerCase();
}
function spans(message) {
  return message.split(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/s).filter((_, index) => index % 3 !== 1).map((part, index) => index % 2 ? part.replace(/^ (.*) $/s, "$1") : part);
}
var plain = (message) => spans(message).join("");

// desktop/src/api/request.ts
var READ_TIMEOUT_MS = 8e3;
var CHANGE_TIMEOUT_MS = 3e5;
var ApiError = class extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
  code;
};
function read(shell, profile, path, args) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(args ?? {})) {
    for (const item of [value ?? []].flat()) query.append(name, String(item));
  }
  return send(shell, profile, query.size ? `${path}?${query}` : path);
}
function change(shell, profile, path, args) {
  return send(shell, profile, path, args);
}
async function send(shell, profile, path, body) {
  requireActive(shell, profile);
  const [method, timeoutMs] = body ? ["POST", CHANGE_TIMEOUT_MS] : ["GET", READ_TIMEOUT_MS];
  let timer;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("Timed out")), timeoutMs);
  });
  try {
    const answer = await Promise.race([shell.rest(path, { method, body, timeoutMs }), timeout]);
    if (method === "GET") requireActive(shell, profile);
    return answer;
  } catch (cause) {
    throw cause instanceof ApiError ? cause : explain(cause, method);
  } finally {
    clearTimeout(timer);
  }
}
function requireActive(shell, profile) {
  if (shell.profile.get() !== profile) {
    throw new ApiError(
      "other_profile",
      `This belongs to the profile \`${profile}\`. Switch back to it first.`
    );
  }
}
function explain(cause, method) {
  const [, status, body = ""] = /(\d{3}): (.*)/s.exec(cause instanceof Error ? cause.message : "") ?? [];
  const failure = failureIn(body);
  if (failure) return new ApiError(failure.code, failure.message);
  if (status === "404") {
    return new ApiError(
      "no_backend",
      "Workbench's Agent half isn't enabled in this profile. Run `hermes plugins enable workbench`, then restart Hermes."
    );
  }
  const problem = status ? `Hermes answered with status ${status}.` : "Hermes isn't answering.";
  const next = method === "GET" ? "Workbench keeps trying." : "Check whether the change was made, then try again.";
  return new ApiError("unreachable", `${problem} ${next}`);
}
function failureIn(body) {
  try {
    const { error } = JSON.parse(body);
    return error?.code ? error : void 0;
  } catch {
    return void 0;
  }
}

// desktop/src/api/hooks.ts
var POLL_MS = 5e3;
var ALWAYS = { networkMode: "always", retry: false };
var pulseKey = (profile) => ["workbench", profile, "pulse"];
var readsKey = (profile) => ["workbench", profile, "read"];
function usePulse(pollMs) {
  const shell = useShell();
  const profile = useProfile();
  const query = useQuery({
    ...ALWAYS,
    queryKey: pulseKey(profile),
    queryFn: () => read(shell, profile, "/pulse"),
    enabled: pollMs !== void 0,
    staleTime: 0,
    refetchInterval: pollMs,
    refetchOnWindowFocus: true
  });
  const error = useLastError(query, profile);
  return {
    data: query.data,
    error,
    // Read lazily, so that a poll which changed nothing renders nothing.
    get answeredAt() {
      return query.dataUpdatedAt;
    }
  };
}
function useRead(path, args, { enabled = true, keepPrevious = false, everyMs } = {}) {
  const shell = useShell();
  const profile = useProfile();
  const client = useQueryClient();
  const revision = revisionOf(usePulse().data, path);
  const queryKey = [...readsKey(profile), path, args];
  const query = useQuery({
    ...ALWAYS,
    queryKey,
    queryFn: async () => ({
      revision: revisionOf(client.getQueryData(pulseKey(profile)), path),
      answer: await read(shell, profile, path, args)
    }),
    enabled,
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval: ({ state }) => state.error ? POLL_MS : everyMs ?? false,
    placeholderData: keepPrevious ? (previous) => previous : void 0
  });
  const { data, dataUpdatedAt, refetch } = query;
  const behind = enabled && data !== void 0 && data.revision !== revision;
  useEffect(() => {
    if (behind) void refetch({ cancelRefetch: false });
  }, [behind, revision, dataUpdatedAt, refetch]);
  return { data: data?.answer, error: useLastError(query, JSON.stringify(queryKey)) };
}
function revisionOf(pulse, path) {
  const revisions = pulse?.revisions ?? {};
  const own = revisions[path.split("/")[1] ?? ""];
  return own === void 0 ? Object.values(revisions).join() : `${own},${revisions.settings}`;
}
function useLastError(query, key) {
  const [last, setLast] = useState({ key, error: query.error });
  const error = query.error ?? (query.isSuccess || last.key !== key ? null : last.error);
  if (error !== last.error || key !== last.key) setLast({ key, error });
  return error;
}
async function refresh(client, profile) {
  await client.refetchQueries({ queryKey: pulseKey(profile) });
  await client.invalidateQueries({ queryKey: readsKey(profile) });
}
function useChange(path, { inline = false, eager = false } = {}) {
  const shell = useShell();
  const profile = useProfile();
  const client = useQueryClient();
  const [running, setRunning] = useState(0);
  const [error, setError] = useState(null);
  const run = useCallback(
    async (args) => {
      setRunning((count2) => count2 + 1);
      setError(null);
      try {
        const result = await change(shell, profile, path, args);
        const refreshed = refresh(client, profile);
        if (!eager) await refreshed;
        return result;
      } catch (cause) {
        const failure = cause;
        setError(failure);
        if (!inline) shell.notify({ kind: "error", text: plain(failure.message) });
        void refresh(client, profile);
        return void 0;
      } finally {
        setRunning((count2) => count2 - 1);
      }
    },
    [shell, profile, client, path, inline, eager]
  );
  return { run, busy: running > 0, error, clearError: useCallback(() => setError(null), []) };
}

// desktop/src/kept.ts
import { useCallback as useCallback2, useState as useState2, useSyncExternalStore as useSyncExternalStore2 } from "react";
var Kept = class {
  #values = /* @__PURE__ */ new Map();
  #listeners = /* @__PURE__ */ new Set();
  get(profile, key, initial) {
    const slot = `${profile}/${key}`;
    return this.#values.has(slot) ? this.#values.get(slot) : initial;
  }
  set(profile, key, value) {
    this.#values.set(`${profile}/${key}`, value);
    for (const listener of this.#listeners) listener();
  }
  subscribe = (listener) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
};
function useKept(key, initial) {
  const { kept } = useShell();
  const profile = useProfile();
  const [fallback] = useState2(initial);
  const value = useSyncExternalStore2(kept.subscribe, () => kept.get(profile, key, fallback));
  const set = useCallback2(
    (next) => kept.set(profile, key, next instanceof Function ? next(kept.get(profile, key, fallback)) : next),
    [kept, profile, key, fallback]
  );
  return [value, set];
}
var usePlace = () => useKept("place", { tab: "overview" });
function openPlace(shell, place) {
  shell.kept.set(shell.profile.get(), "place", place);
  shell.showPage();
}

// desktop/src/freshness/freshness-tab.tsx
function FreshnessTab() {
  return null;
}

// desktop/src/memory/memory-tab.tsx
function MemoryTab() {
  return null;
}

// desktop/src/overview/overview-tab.tsx
function OverviewTab() {
  return null;
}

// desktop/src/scratchpad/scratchpad-tab.tsx
function ScratchpadTab() {
  return null;
}

// desktop/src/settings/settings-tab.tsx
import { useId, useState as useState5 } from "react";

// desktop/src/ui/controls.tsx
import { useEffect as useEffect2, useState as useState3 } from "react";

// desktop/src/ui/icon.tsx
import { jsx } from "react/jsx-runtime";
var PATHS = {
  alert: "M8 2.2 14.2 13.3H1.8ZM8 6.5v3M8 11.4v.1",
  back: "M10 3.5 5.5 8l4.5 4.5",
  chat: "M2.5 3h11v8h-6l-3 2.5V11h-2Z",
  check: "m3 8.5 3.2 3.2L13 4.5",
  clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM8 5v3.2l2 1.3",
  close: "m4 4 8 8M12 4l-8 8",
  down: "M3.5 6 8 10.5 12.5 6",
  file: "M4 2h5l3.5 3.5V14H4ZM9 2v3.5h3.5",
  folder: "M2 3.5h4.2L7.7 5H14v7.5H2Z",
  inbox: "M2 9 4 3h8l2 6v4H2ZM2 9h3.5l1 1.7h3l1-1.7H14",
  link: "m6.5 9.5 3-3M7 4.5l1.2-1.2a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
  next: "M6 3.5 10.5 8 6 12.5",
  pin: "M5.5 2h5M6.3 2v4L4 9.5h8L9.7 6V2M8 9.5V14",
  plus: "M8 3v10M3 8h10",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.3 10.3 14 14",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H6"
};
function Icon({ name }) {
  return /* @__PURE__ */ jsx("svg", { className: "wb-icon", viewBox: "0 0 16 16", "aria-hidden": "true", children: /* @__PURE__ */ jsx("path", { d: PATHS[name] }) });
}

// desktop/src/ui/controls.tsx
import { jsx as jsx2, jsxs } from "react/jsx-runtime";
var DISARM_MS = 5e3;
function Button(props) {
  const Host = useShell().ui.Button;
  return /* @__PURE__ */ jsx2(Host, { type: "button", ...props });
}
function Switch(props) {
  const Host = useShell().ui.Switch;
  return /* @__PURE__ */ jsx2(Host, { ...props });
}
function Input(props) {
  const Host = useShell().ui.Input;
  return /* @__PURE__ */ jsx2(Host, { ...props });
}
function ConfirmButton({
  confirm,
  shown,
  icon,
  onConfirm,
  look,
  children,
  ...props
}) {
  const [armed, setArmed] = useState3(null);
  useEffect2(() => {
    if (!armed) return;
    const timer = setTimeout(() => setArmed(null), DISARM_MS);
    return () => clearTimeout(timer);
  }, [armed]);
  const shared = {
    ...props,
    "aria-label": armed ? void 0 : props["aria-label"],
    onClick() {
      setArmed(armed ? null : { confirm, shown });
      if (armed) onConfirm(armed.shown);
    },
    onBlur: () => setArmed(null),
    onKeyDown: (event) => event.key === "Escape" && setArmed(null)
  };
  if (icon) {
    return /* @__PURE__ */ jsx2(
      "button",
      {
        type: "button",
        className: "wb-icon-button",
        "data-armed": !!armed,
        title: shared["aria-label"],
        ...shared,
        children: armed?.confirm ?? /* @__PURE__ */ jsx2(Icon, { name: icon })
      }
    );
  }
  return /* @__PURE__ */ jsx2(Button, { look: armed && look !== "primary" ? "danger" : look, ...shared, children: armed?.confirm ?? children });
}
function Select({
  id,
  label: label2,
  options,
  value,
  onChange
}) {
  return /* @__PURE__ */ jsx2(
    "select",
    {
      id,
      className: "wb-field",
      "aria-label": label2,
      value,
      onChange: (event) => onChange(event.target.value),
      children: options.map((option) => /* @__PURE__ */ jsx2("option", { value: option.id, children: option.count === void 0 ? option.label : `${option.label} (${number(option.count)})` }, option.id))
    }
  );
}
var TAB_STEPS = { ArrowLeft: -1, ArrowRight: 1 };
function Tabs({
  label: label2,
  options,
  value,
  onChange,
  look = "line"
}) {
  function step(event, index) {
    const by = TAB_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    const next = event.currentTarget.parentElement?.children[(index + by + options.length) % options.length];
    next.focus();
    next.click();
  }
  return /* @__PURE__ */ jsx2("div", { role: "tablist", "aria-label": label2, className: `wb-tabs wb-tabs-${look}`, children: options.map((option, index) => /* @__PURE__ */ jsxs(
    "button",
    {
      type: "button",
      role: "tab",
      "aria-selected": option.id === value,
      tabIndex: option.id === value ? 0 : -1,
      onClick: () => onChange(option.id),
      onKeyDown: (event) => step(event, index),
      children: [
        option.label,
        option.count ? /* @__PURE__ */ jsx2("span", { className: "wb-count", children: number(option.count) }) : null
      ]
    },
    option.id
  )) });
}

// desktop/src/ui/diff.tsx
import { useMemo } from "react";
import { jsx as jsx3 } from "react/jsx-runtime";

// desktop/src/ui/display.tsx
import { Fragment, useEffect as useEffect3, useState as useState4 } from "react";
import { Fragment as Fragment2, jsx as jsx4, jsxs as jsxs2 } from "react/jsx-runtime";
function Prose({ children }) {
  return spans(children).map(
    (part, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts have nothing but their place.
      index % 2 ? /* @__PURE__ */ jsx4("code", { children: part }, index) : part
    )
  );
}
function useNow(everyMs = 3e4) {
  const [, setTicks] = useState4(0);
  useEffect3(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}
function Ago({ at }) {
  return /* @__PURE__ */ jsx4("time", { dateTime: new Date(at).toISOString(), title: dateTime(at), children: ago(at, useNow()) });
}
function Notice({
  tone = "neutral",
  action,
  children
}) {
  return /* @__PURE__ */ jsxs2("div", { className: "wb-notice", "data-tone": tone, role: tone === "bad" ? "alert" : "status", children: [
    tone === "neutral" ? null : /* @__PURE__ */ jsx4(Icon, { name: tone === "good" ? "check" : "alert" }),
    /* @__PURE__ */ jsx4("div", { className: "wb-grow", children }),
    action
  ] });
}
function ErrorNotice({ error }) {
  return error ? /* @__PURE__ */ jsx4(Notice, { tone: "bad", children: /* @__PURE__ */ jsx4(Prose, { children: error.message }) }) : null;
}
function Empty({ icon = "inbox", title, children, action }) {
  return /* @__PURE__ */ jsxs2("div", { className: "wb-empty", children: [
    /* @__PURE__ */ jsx4(Icon, { name: icon }),
    /* @__PURE__ */ jsx4("strong", { children: title }),
    children && /* @__PURE__ */ jsx4("p", { children }),
    action
  ] });
}
function Loading({ children = "Loading…" }) {
  return /* @__PURE__ */ jsxs2("div", { className: "wb-empty wb-loading", role: "status", children: [
    /* @__PURE__ */ jsx4("span", { className: "wb-spinner" }),
    children
  ] });
}
var FAILURE_TITLES = {
  no_backend: "Workbench is off",
  disabled: "This is turned off",
  unreachable: "Waiting for Hermes",
  not_found: "This is no longer there"
};
function Loaded({ reading, children }) {
  const { data, error } = reading;
  const alreadySaid = usePulse().error !== null;
  if (data !== void 0) {
    return /* @__PURE__ */ jsxs2(Fragment2, { children: [
      error && !alreadySaid && /* @__PURE__ */ jsxs2(Notice, { tone: "warn", children: [
        "Showing old data. ",
        /* @__PURE__ */ jsx4(Prose, { children: error.message })
      ] }),
      children(data)
    ] });
  }
  if (!error) return /* @__PURE__ */ jsx4(Loading, {});
  return /* @__PURE__ */ jsx4(Empty, { icon: "alert", title: FAILURE_TITLES[error.code] ?? "This couldn't be loaded", children: /* @__PURE__ */ jsx4(Prose, { children: error.message }) });
}

// desktop/src/settings/settings-tab.tsx
import { jsx as jsx5, jsxs as jsxs3 } from "react/jsx-runtime";
var FEATURES = ["memory_review", "scratchpad", "freshness", "background_watch"];
var ADVANCED = ["home_override", "legacy_commands"];
var GROUPS = ["Features", "Limits and behaviour", "Advanced"];
var groupOf = ({ key }) => GROUPS[FEATURES.includes(key) ? 0 : ADVANCED.includes(key) ? 2 : 1];
var isChanged = (setting) => setting.value !== setting.default || setting.problem !== null;
function SettingsTab() {
  const settings = useRead("/settings");
  const resetAll = useChange("/settings");
  return /* @__PURE__ */ jsx5(Loaded, { reading: settings, children: ({ items }) => /* @__PURE__ */ jsxs3("div", { className: "wb-stack wb-column", children: [
    /* @__PURE__ */ jsxs3("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsxs3("p", { className: "wb-dim wb-grow", children: [
        "Changes apply at once, and are saved in this profile's ",
        /* @__PURE__ */ jsx5("code", { children: "config.yaml" }),
        ". A feature that is off keeps its data. A chat that is already open keeps the tools that it started with."
      ] }),
      /* @__PURE__ */ jsx5(
        ConfirmButton,
        {
          confirm: "Reset every setting?",
          disabled: !items.some(isChanged),
          onConfirm: () => resetAll.run({ reset: true }),
          children: "Reset all"
        }
      )
    ] }),
    GROUPS.map((group) => /* @__PURE__ */ jsxs3("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsx5("h3", { className: "wb-heading", children: group }),
      /* @__PURE__ */ jsx5("div", { className: "wb-card wb-list", children: items.filter((setting) => groupOf(setting) === group).map((setting) => /* @__PURE__ */ jsx5(SettingRow, { setting }, setting.key)) })
    ] }, group))
  ] }) });
}
function SettingRow({ setting }) {
  const id = useId();
  const change2 = useChange("/settings", { inline: true });
  const [typed, setTyped] = useState5(null);
  async function save(value) {
    const wanted = value === null || value === "" ? { reset: true } : { value };
    if (await change2.run({ key: setting.key, ...wanted })) setTyped((now) => now === typed ? null : now);
  }
  function control() {
    if (setting.type === "bool") return /* @__PURE__ */ jsx5(Switch, { id, checked: setting.value === true, onChange: save });
    if (setting.choices.length) {
      const options = setting.choices.map((choice) => ({ id: choice, label: label(choice) }));
      return /* @__PURE__ */ jsx5(
        Select,
        {
          id,
          label: setting.label,
          options,
          value: String(setting.value),
          onChange: save
        }
      );
    }
    return /* @__PURE__ */ jsx5("div", { className: `wb-setting-${setting.type}`, children: /* @__PURE__ */ jsx5(
      Input,
      {
        id,
        inputMode: setting.type === "int" ? "numeric" : "text",
        placeholder: String(setting.default ?? "None"),
        value: typed ?? String(setting.value ?? ""),
        onChange: (event) => setTyped(event.target.value),
        onBlur: () => typed !== null && save(typed.trim()),
        onKeyDown: ({ key }) => {
          if (key === "Enter" && typed !== null) void save(typed.trim());
          if (key === "Escape") {
            setTyped(null);
            change2.clearError();
          }
        }
      }
    ) });
  }
  return /* @__PURE__ */ jsxs3("div", { className: "wb-setting wb-stack wb-tight", children: [
    /* @__PURE__ */ jsxs3("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsxs3("div", { className: "wb-setting-words", children: [
        /* @__PURE__ */ jsx5("label", { htmlFor: id, children: setting.label }),
        /* @__PURE__ */ jsx5("p", { className: "wb-dim wb-small", children: setting.description })
      ] }),
      isChanged(setting) && /* @__PURE__ */ jsx5(Button, { look: "quiet", "aria-label": `Reset ${setting.label}`, onClick: () => save(null), children: "Reset" }),
      control()
    ] }),
    setting.problem && /* @__PURE__ */ jsxs3(Notice, { tone: "warn", children: [
      /* @__PURE__ */ jsx5(Prose, { children: setting.problem }),
      " The default applies."
    ] }),
    /* @__PURE__ */ jsx5(ErrorNotice, { error: change2.error })
  ] });
}

// desktop/src/watch/watch-tab.tsx
function WatchTab() {
  return null;
}

// desktop/src/page/page.tsx
import { jsx as jsx6, jsxs as jsxs4 } from "react/jsx-runtime";
var OVERVIEW = { id: "overview", label: "Overview", View: OverviewTab };
var TABS = [
  OVERVIEW,
  { id: "memory", label: "Memory", View: MemoryTab, toggle: "memory_review" },
  { id: "scratch", label: "Scratchpad", View: ScratchpadTab, toggle: "scratchpad" },
  { id: "fresh", label: "Freshness", View: FreshnessTab, toggle: "freshness" },
  { id: "watch", label: "Watch", View: WatchTab, toggle: "background_watch" },
  { id: "settings", label: "Settings", View: SettingsTab }
];
function Page() {
  const pulse = usePulse().data;
  const [place, setPlace] = usePlace();
  if (!pulse) return null;
  const tabs = TABS.filter(({ toggle }) => !toggle || pulse.features[toggle]);
  const { id, label: label2, View } = tabs.find((tab) => tab.id === place.tab) ?? OVERVIEW;
  return /* @__PURE__ */ jsxs4("div", { className: "wb-page", children: [
    /* @__PURE__ */ jsxs4("div", { className: "wb-page-top", children: [
      /* @__PURE__ */ jsx6(
        Tabs,
        {
          label: "Workbench",
          options: tabs.map((tab) => ({ ...tab, count: tab.id === "memory" ? pulse.waiting : 0 })),
          value: id,
          onChange: (tab) => setPlace({ tab })
        }
      ),
      /* @__PURE__ */ jsxs4("span", { className: "wb-dim wb-small wb-clip wb-wide-only", children: [
        "Profile: ",
        pulse.profile
      ] })
    ] }),
    pulse.home_override && /* @__PURE__ */ jsxs4(Notice, { tone: "warn", children: [
      "Memory is that of another Hermes home: ",
      /* @__PURE__ */ jsx6("code", { children: pulse.home_override })
    ] }),
    /* @__PURE__ */ jsx6("div", { role: "tabpanel", "aria-label": label2, className: "wb-view wb-page-tab", children: /* @__PURE__ */ jsx6(View, {}) }, id)
  ] });
}

// desktop/src/page/root.tsx
import { useEffect as useEffect4, useMemo as useMemo2, useRef, useState as useState6 } from "react";
import { jsx as jsx7, jsxs as jsxs5 } from "react/jsx-runtime";
var CHIP_POLL_MS = 2e4;
function Root({ shell, profile, children }) {
  return /* @__PURE__ */ jsx7(InProfile, { shell, profile, children: /* @__PURE__ */ jsx7(Connected, { tiedTo: profile, children }) });
}
function ChipRoot({ shell, children }) {
  return /* @__PURE__ */ jsxs5(InProfile, { shell, children: [
    /* @__PURE__ */ jsx7(ChipPoll, {}),
    /* @__PURE__ */ jsx7("span", { className: "wb", children })
  ] });
}
function InProfile({ shell, profile: tiedTo, children }) {
  const active = useWatched(shell.profile);
  const profile = tiedTo ?? active;
  const mount = useMemo2(() => ({ shell, profile }), [shell, profile]);
  return /* @__PURE__ */ jsx7(ShellContext, { value: mount, children }, profile);
}
function usePoll(everyMs) {
  const shell = useShell();
  const pulse = usePulse(everyMs);
  const waiting = pulse.data?.waiting ?? 0;
  const polling = everyMs !== void 0;
  useEffect4(() => {
    if (polling) shell.showWaiting?.(waiting);
  }, [shell, polling, waiting]);
  return pulse;
}
function ChipPoll() {
  usePoll(CHIP_POLL_MS);
  return null;
}
function Connected({ tiedTo, children }) {
  const active = useWatched(useShell().profile);
  const away = tiedTo !== void 0 && tiedTo !== active;
  const [element, onScreen] = useOnScreen();
  const pulse = usePoll(onScreen && !away ? POLL_MS : void 0);
  const { data, error } = pulse;
  return /* @__PURE__ */ jsxs5("div", { ref: element, className: "wb wb-fill", "data-selectable-text": "true", children: [
    away && /* @__PURE__ */ jsxs5(Notice, { tone: "warn", children: [
      "This belongs to the profile ",
      /* @__PURE__ */ jsx7("code", { children: tiedTo }),
      ". Switch back to it to go on; unsaved text is kept."
    ] }),
    !away && data && error && /* @__PURE__ */ jsxs5(Notice, { tone: "warn", children: [
      "Showing old data, last checked ",
      /* @__PURE__ */ jsx7(Ago, { at: pulse.answeredAt }),
      ". ",
      /* @__PURE__ */ jsx7(Prose, { children: error.message })
    ] }),
    !away && /* @__PURE__ */ jsx7(Loaded, { reading: { data, error: data ? null : error }, children: () => children })
  ] });
}
function useOnScreen() {
  const element = useRef(null);
  const [onScreen, setOnScreen] = useState6(true);
  useEffect4(() => {
    const observer = new IntersectionObserver((seen) => setOnScreen(seen.at(-1)?.isIntersecting ?? true));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, onScreen];
}

// desktop/src/scratchpad/scratchpad-pane.tsx
function ScratchpadPane() {
  return null;
}

// desktop/src/watch/chip.tsx
function Chip() {
  return null;
}

// desktop/src/hosts/desktop-shell.tsx
import { Badge, Button as Button2, host, Input as Input2, Switch as Switch2 } from "@hermes/plugin-sdk";
import { jsx as jsx8 } from "react/jsx-runtime";
var PAGE_PATH = "/workbench";
var UNDO_TOAST_MS = 1e4;
var VARIANTS = { primary: "default", plain: "secondary", quiet: "ghost", danger: "destructive" };
var ui = {
  Button: ({ look = "plain", ...props }) => /* @__PURE__ */ jsx8(Button2, { variant: VARIANTS[look], size: "sm", ...props }),
  Badge: ({ tone = "neutral", ...props }) => /* @__PURE__ */ jsx8(Badge, { variant: "outline", className: "wb-badge", "data-tone": tone, ...props }),
  Switch: ({ onChange, ...props }) => /* @__PURE__ */ jsx8(Switch2, { onCheckedChange: onChange, ...props }),
  Input: Input2
};
function desktopShell(ctx, showWaiting) {
  const shell = {
    rest: (path, options) => ctx.rest(path, options),
    ui,
    profile: watched(host.state.profile),
    chat: host.state.focusedStoredSessionId ? watched(host.state.focusedStoredSessionId) : activeChat(ctx),
    kept: new Kept(),
    notify: ({ kind, text, action }) => host.notify({
      kind,
      message: text,
      ...action && { action: { label: action.label, onClick: action.run }, durationMs: UNDO_TOAST_MS }
    }),
    showPage: () => host.navigate(PAGE_PATH),
    openChat: (chat) => host.openSession ? host.openSession(chat) : host.navigate(`/${encodeURIComponent(chat)}`),
    showWaiting
  };
  if (host.openWorkspace) shell.openWorkspaceTab = workspaceTabs(ctx, shell);
  return shell;
}
function watched(atom) {
  return { get: () => atom.get(), subscribe: (listener) => atom.subscribe(listener) };
}
function activeChat(ctx) {
  const storedIds = /* @__PURE__ */ new Map();
  const listeners = /* @__PURE__ */ new Set();
  const changed = () => {
    for (const listener of listeners) listener();
  };
  ctx.onDispose(host.state.activeSessionId.subscribe(changed));
  ctx.onDispose(
    host.onEvent("session.info", ({ session_id, payload }) => {
      if (payload?.stored_session_id) storedIds.set(session_id, payload.stored_session_id);
      changed();
    })
  );
  return {
    get: () => storedIds.get(host.state.activeSessionId.get()) ?? null,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    }
  };
}
function workspaceTabs(ctx, shell) {
  const closers = /* @__PURE__ */ new Map();
  ctx.onDispose(() => {
    for (const close of [...closers.values()]) close?.();
  });
  return ({ id, title, render }) => {
    const profile = shell.profile.get();
    const key = `workbench:${profile}:${id}`;
    const close = host.openWorkspace?.(key, {
      title,
      render: () => /* @__PURE__ */ jsx8(Root, { shell, profile, children: render(() => closers.get(key)?.()) }),
      onClose: () => closers.delete(key)
    });
    closers.set(key, close);
  };
}

// desktop/src/hosts/desktop.tsx
import { jsx as jsx9 } from "react/jsx-runtime";
var HINTS = /^(gateway\.ready|message\.(start|complete)|tool\.complete|review\.summary|sessions\.changed|status\.update|plugin\.workbench\..*)$/;
var desktop_default = {
  id: "workbench",
  name: "Workbench",
  description: "See what your agent keeps, know whether it still holds, and undo any change.",
  // Turning the plugin off and on calls this again on the same module, so all state starts here.
  register(ctx) {
    const shell = desktopShell(ctx, sidebarEntry(ctx));
    addStyles(ctx);
    addViews(ctx, shell);
    addCommands(ctx, shell);
    ctx.onDispose(
      host2.onEvent("*", ({ type }) => {
        if (!HINTS.test(type) || document.hidden) return;
        void queryClient.invalidateQueries({ queryKey: pulseKey(shell.profile.get()) });
      })
    );
    ctx.onDispose(() => queryClient.removeQueries({ queryKey: ["workbench"] }));
  }
};
function addStyles(ctx) {
  const sheet = document.createElement("style");
  sheet.textContent = styles_default;
  document.head.append(sheet);
  ctx.onDispose(() => sheet.remove());
}
function sidebarEntry(ctx) {
  let shown;
  function show(waiting) {
    if (waiting === shown) return;
    shown = waiting;
    const label2 = waiting ? `Workbench (${number(waiting)})` : "Workbench";
    ctx.register({
      id: "sidebar",
      area: SIDEBAR_NAV_AREA,
      data: { path: PAGE_PATH, label: label2, codicon: "tools" }
    });
  }
  show(0);
  return show;
}
function addViews(ctx, shell) {
  ctx.register({
    id: "page",
    area: ROUTES_AREA,
    title: "Workbench",
    data: { path: PAGE_PATH },
    render: () => /* @__PURE__ */ jsx9(Root, { shell, children: /* @__PURE__ */ jsx9(Page, {}) })
  });
  ctx.register({
    id: "scratchpad",
    area: PANES_AREA,
    title: "Scratchpad",
    // Closing a plugin's only pane would turn the whole plugin off.
    data: {
      placement: "right",
      dock: { pane: "files", pos: "center" },
      hideOnly: true,
      uncloseable: !host2.openWorkspace
    },
    render: () => /* @__PURE__ */ jsx9(Root, { shell, children: /* @__PURE__ */ jsx9(ScratchpadPane, {}) })
  });
  ctx.register({
    id: "chip",
    area: STATUSBAR_AREAS.right,
    order: 100,
    render: () => /* @__PURE__ */ jsx9(ChipRoot, { shell, children: /* @__PURE__ */ jsx9(Chip, {}) })
  });
  ctx.registerSettingsPage?.({
    id: "settings",
    title: "Workbench",
    icon: "tools",
    render: () => /* @__PURE__ */ jsx9(Root, { shell, children: /* @__PURE__ */ jsx9(SettingsTab, {}) })
  });
}
function addCommands(ctx, shell) {
  for (const { id, label: label2 } of TABS) {
    ctx.register({
      id: `open-${id}`,
      area: PALETTE_AREA,
      data: { id: `workbench.${id}`, label: `Workbench: ${label2}`, run: () => openPlace(shell, { tab: id }) }
    });
  }
}
export {
  desktop_default as default
};

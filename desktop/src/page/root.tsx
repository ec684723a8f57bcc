import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { POLL_MS, usePulse } from "../api/hooks";
import { type Shell, ShellContext, useShell, useWatched } from "../shell";
import { Ago, Loaded, Notice, Prose } from "../ui";
import { Boundary } from "./boundary";

const CHIP_POLL_MS = 20_000;

interface RootProps {
  shell: Shell;
  /** Stay with this profile when another becomes active, as a workspace tab does. */
  profile?: string;
  children: ReactNode;
}

/** The top of a page, pane or workspace tab. Its children render once the backend has answered. */
export function Root({ shell, profile, children }: RootProps) {
  return (
    <InProfile shell={shell} profile={profile}>
      <Connected tiedTo={profile}>{children}</Connected>
    </InProfile>
  );
}

/** The top of the status chip, which polls slowly and words the backend's absence itself. */
export function ChipRoot({ shell, children }: RootProps) {
  return (
    <InProfile shell={shell}>
      <ChipPoll />
      <span className="wb">
        <Boundary fallback="workbench failed">{children}</Boundary>
      </span>
    </InProfile>
  );
}

function InProfile({ shell, profile: tiedTo, children }: RootProps) {
  const active = useWatched(shell.profile);
  const profile = tiedTo ?? active;
  const mount = useMemo(() => ({ shell, profile }), [shell, profile]);
  // The key drops every view's state with the profile that it came from.
  return (
    <ShellContext key={profile} value={mount}>
      {children}
    </ShellContext>
  );
}

function usePoll(everyMs: number | undefined) {
  const shell = useShell();
  const pulse = usePulse(everyMs);
  const waiting = pulse.data?.waiting ?? 0;
  const polling = everyMs !== undefined;
  useEffect(() => {
    if (polling) shell.showWaiting?.(waiting);
  }, [shell, polling, waiting]);
  return pulse;
}

function ChipPoll() {
  usePoll(CHIP_POLL_MS);
  return null;
}

function Connected({ tiedTo, children }: { tiedTo?: string; children: ReactNode }) {
  const active = useWatched(useShell().profile);
  const away = tiedTo !== undefined && tiedTo !== active;
  const [element, onScreen] = useOnScreen();
  const pulse = usePoll(onScreen && !away ? POLL_MS : undefined);
  const { data, error } = pulse;
  return (
    <div ref={element} className="wb wb-fill" data-selectable-text="true">
      {away && (
        <Notice tone="warn">
          This belongs to the profile <code>{tiedTo}</code>. Switch back to it to go on; unsaved text is kept.
        </Notice>
      )}
      {!away && data && error && (
        <Notice tone="warn">
          Showing old data, last checked <Ago at={pulse.answeredAt} />. <Prose>{error.message}</Prose>
        </Notice>
      )}
      {!away && (
        <Loaded reading={{ data, error: data ? null : error }}>
          {() => <Boundary>{children}</Boundary>}
        </Loaded>
      )}
    </div>
  );
}

/** A host may hide a pane or a tab without unmounting it. */
function useOnScreen() {
  const element = useRef<HTMLDivElement>(null);
  const [onScreen, setOnScreen] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setOnScreen(seen.at(-1)?.isIntersecting ?? true));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, onScreen] as const;
}

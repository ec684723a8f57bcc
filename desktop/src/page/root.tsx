import { useQueryClient } from "@tanstack/react-query";
import { type FocusEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { changesEnded, POLL_MS, usePulse } from "../api/hooks";
import { type Mount, type Shell, ShellContext, useShell, useWatched } from "../shell";
import { AdviceText, Ago, guardClicks, Loaded, Notice } from "../ui";
import { Boundary } from "./boundary";

// No event tells when an ancestor becomes invisible.
const LOOK_MS = 1_000;

interface RootProps {
  shell: Shell;
  /** Stay with this profile when another becomes active, as a workspace tab does. */
  tiedTo?: Omit<Mount, "shell">;
  children: ReactNode;
}

/** The top of a page, pane or workspace tab. Its children render once the backend has answered. */
export function Root({ shell, tiedTo, children }: RootProps) {
  const active = useWatched(shell.profile);
  return (
    <Mounted shell={shell} profile={tiedTo?.profile ?? active} home="">
      <Connected tiedTo={tiedTo}>{children}</Connected>
    </Mounted>
  );
}

/** The top of the status chip, which words the backend's absence itself. */
export function ChipRoot({ shell, children }: RootProps) {
  return (
    <Mounted shell={shell} profile={useWatched(shell.profile)} home="">
      <span className="wb">
        <Boundary fallback="workbench failed">{children}</Boundary>
      </span>
    </Mounted>
  );
}

function Mounted({ shell, profile, home, children }: Mount & { children: ReactNode }) {
  const mount = useMemo(() => ({ shell, profile, home }), [shell, profile, home]);
  // The key drops every view's state with the profile that it came from.
  return (
    <ShellContext key={`${profile}/${home}`} value={mount}>
      {children}
    </ShellContext>
  );
}

function Connected({ tiedTo, children }: Omit<RootProps, "shell">) {
  const shell = useShell();
  const active = useWatched(shell.profile);
  const client = useQueryClient();
  const [element, onScreen] = useOnScreen();
  const otherProfile = tiedTo !== undefined && tiedTo.profile !== active;
  const pulse = usePulse(onScreen && !otherProfile ? POLL_MS : undefined);
  const { data, error } = pulse;
  const away = otherProfile || (tiedTo && data && tiedTo.home !== data.home_id);
  useEffect(
    () => (element.current ? guardClicks(element.current, () => changesEnded(client)) : undefined),
    [element, client],
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hands the focus on.
    <div ref={element} className="wb wb-fill" tabIndex={-1} data-selectable-text="true" onFocus={handOnFocus}>
      {away && (
        <Notice tone="warn">
          This belongs to the profile <code>{tiedTo?.profile}</code>
          {!otherProfile && " of another connection"}. Switch back to it to go on; unsaved text is kept.
        </Notice>
      )}
      {!away && data && error && (
        <Notice tone="warn">
          Showing old data, last checked <Ago at={pulse.answeredAt} />. <AdviceText advice={error.advice} />
        </Notice>
      )}
      {!away && (
        <Loaded reading={{ data, error: data ? null : error }}>
          {({ home_id }) => (
            <Mounted shell={shell} profile={active} home={home_id}>
              <Boundary>{children}</Boundary>
            </Mounted>
          )}
        </Loaded>
      )}
    </div>
  );
}

/** A view that has keys of its own gets them as soon as the page has the focus. */
function handOnFocus({ target, currentTarget }: FocusEvent<HTMLElement>) {
  if (target === currentTarget)
    currentTarget.querySelector<HTMLElement>("[data-takes-keys]")?.focus({ preventScroll: true });
}

/** A host may hide a pane or a tab without unmounting it, and even without taking its room away. */
function useOnScreen() {
  const element = useRef<HTMLDivElement>(null);
  const [onScreen, setOnScreen] = useState(true);
  useEffect(() => {
    const look = () => setOnScreen(isShowing(element.current));
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return [element, onScreen] as const;
}

export const isShowing = (element: Element | null): boolean =>
  element?.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) ?? element !== null;

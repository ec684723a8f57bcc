import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { useShell } from "../shell";

interface Props {
  className?: string;
  /** Start at the selected thing even without a link to it, unless the user only returns to the tab. */
  revealed?: boolean;
  /** Names what a button has put in the place of the selected thing, which is then scrolled to. */
  opened?: string | null;
  children: ReactNode;
}

/** A list beside the thing selected in it. In a narrow window that lies below, and is scrolled to when chosen. */
export function Split({ className = "", revealed = false, opened, children }: Props) {
  const split = useRef<HTMLDivElement>(null);
  const { address } = useShell();
  const named = useRef((revealed || Boolean(address.get().ref)) && !address.resumed);

  function reveal() {
    const [list, detail] = (split.current?.children ?? []) as HTMLElement[];
    if (list && detail && detail.offsetTop > list.offsetTop) detail.scrollIntoView({ block: "start" });
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only on arriving by a link or a reload.
  useEffect(() => {
    if (named.current) reveal();
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only when another is opened.
  useEffect(() => {
    if (opened) reveal();
  }, [opened]);

  function onClick({ target, currentTarget }: MouseEvent) {
    const row = (target as Element).closest(".wb-item, .wb-tick, [aria-current]");
    if (row && !row.matches(".wb-tick") && currentTarget.firstElementChild?.contains(row)) setTimeout(reveal);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it only hears its rows.
    <div ref={split} className={`wb-split ${className}`} onClick={onClick}>
      {children}
    </div>
  );
}

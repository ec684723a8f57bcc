import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useState } from "react";
import { TEXT_FIELDS } from "./keys";

interface Props {
  ref: RefObject<HTMLDivElement | null>;
  className: string;
  /** Does what a key means, and says whether it meant anything. */
  onKey(event: KeyboardEvent): boolean;
  children: ReactNode;
}

/** Gives the focus to the list that has the keys, or else to the area itself. */
export function takeKeys(area: HTMLElement | null): void {
  (area?.querySelector<HTMLElement>("[data-takes-keys]") ?? area)?.focus({ preventScroll: true });
}

/** A view that is worked with single keys. */
export function KeyArea({ ref, className, onKey, children }: Props) {
  const [focused, setFocused] = useState(false);

  // The keys work at once. Someone who is typing, or arrowing through the tabs, keeps the focus.
  useEffect(() => {
    if (!document.activeElement?.matches(`[role=tab]:focus-visible, ${TEXT_FIELDS}`)) takeKeys(ref.current);
  }, [ref]);
  // A focused button goes with its row, and would take the keys with it.
  useEffect(() => {
    if (focused && document.activeElement === document.body) takeKeys(ref.current);
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || (event.target as Element).matches(TEXT_FIELDS) || !onKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it.
    <div
      ref={ref}
      tabIndex={-1}
      className={`wb-key-area ${className}`}
      onKeyDown={onKeyDown}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      {/* While there is one of these, Desktop doesn't send letters to its composer. */}
      {focused && <span role="listbox" hidden />}
      {children}
    </div>
  );
}

/** Works the control that has this shortcut, so that a key obeys the same guards as a click. */
export function pressControl(event: KeyboardEvent, shortcut: string, onPaused?: () => void): boolean {
  const control = [...event.currentTarget.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
    (element) => element.getAttribute("aria-keyshortcuts") === shortcut,
  );
  // A key that is held down must not act on one row after another.
  if (!control || event.repeat) return control !== undefined;
  if (control.matches(":disabled, [aria-disabled=true]")) onPaused?.();
  else {
    control.focus();
    control.click();
  }
  return true;
}

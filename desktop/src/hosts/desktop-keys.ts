/**
 * The app ends the agent's turn on Esc, and while a tool waits for approval it denies that on Esc and allows it
 * on Ctrl+Enter. It hears them at the window, before any view does. So when they are pressed in Workbench they
 * are stopped there, and sent on under names that mean nothing to the app.
 */

import { accepts } from "../ui";

export function claimKeys(): () => void {
  // When the focused control is removed the focus falls to the body, though the user is still with us.
  let ours = false;

  function note({ target }: Event) {
    ours = target instanceof Element && target.closest(".wb") !== null;
  }

  function claim(event: KeyboardEvent) {
    const key = event.key === "Escape" ? "Cancel" : event.key === "Enter" && accepts(event) && "Accept";
    if (!key) return;
    if (event.target !== document.body) note(event);
    if (!ours) return;
    event.stopImmediatePropagation();
    if (event.isComposing) return;
    event.preventDefault();
    event.target?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("keydown", claim, options);
  addEventListener("focusin", note, options);
  addEventListener("pointerdown", note, options);
  return () => listening.abort();
}

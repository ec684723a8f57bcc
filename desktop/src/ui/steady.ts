/** A second click or key must not land on what has just slid into place, nor pass a confirmation. */

import { useEffect, useState } from "react";

// A double click's usual limit.
const STEADY_MS = 500;
const SHIELD_PX = 40;
const ACTS = "button:not([role=tab], .wb-item)";

/** False for a moment after each change of `subject`. */
export function useSteady(subject: unknown, forMs = STEADY_MS): boolean {
  const [steady, setSteady] = useState(subject);
  useEffect(() => {
    if (steady === subject) return;
    const timer = setTimeout(() => setSteady(subject), forMs);
    return () => clearTimeout(timer);
  }, [steady, subject, forMs]);
  return steady === subject;
}

/**
 * Covers the spot where a button was clicked, until the changes under way have ended and the page has stood
 * still for a moment. Moving the mouse off the spot is a new aim, and ends it at once.
 */
export function guardClicks(root: HTMLElement, changesEnded: () => Promise<unknown>): () => void {
  const shield = Object.assign(document.createElement("div"), { className: "wb-shield" });
  let raised = 0;

  async function raise({ clientX, clientY }: MouseEvent) {
    const turn = ++raised;
    const { left, top } = root.getBoundingClientRect();
    const [x, y] = [clientX - left - SHIELD_PX / 2, clientY - top - SHIELD_PX / 2];
    shield.style.cssText = `left: ${x}px; top: ${y}px; width: ${SHIELD_PX}px; height: ${SHIELD_PX}px`;
    root.append(shield);
    // The click's own change starts only after this listener.
    await new Promise((next) => setTimeout(next));
    await changesEnded();
    setTimeout(() => turn === raised && shield.remove(), STEADY_MS);
  }

  function onClick(event: MouseEvent) {
    if (!event.detail || !(event.target as Element).closest(ACTS)) return;
    if (event.detail === 1) return void raise(event);
    event.preventDefault();
    event.stopPropagation();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.repeat && event.key === "Enter" && (event.target as Element).closest(ACTS))
      event.preventDefault();
  }

  // The focus stays on the button, which a confirmation needs.
  shield.onmousedown = (event) => event.preventDefault();
  shield.onpointerleave = ({ pointerType }) => pointerType === "mouse" && shield.remove();
  root.addEventListener("click", onClick, true);
  root.addEventListener("keydown", onKeyDown, true);
  return () => {
    root.removeEventListener("click", onClick, true);
    root.removeEventListener("keydown", onKeyDown, true);
  };
}

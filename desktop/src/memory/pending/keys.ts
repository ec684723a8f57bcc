import type { KeyboardEvent } from "react";
import { cancels } from "../../ui";
import { VIEWS, type View } from "./proposal-views";
import type { Queue } from "./queue";

const STEPS: Record<string, number> = {
  j: 1,
  k: -1,
  arrowdown: 1,
  arrowup: -1,
  pagedown: 10,
  pageup: -10,
  end: Number.POSITIVE_INFINITY,
  home: Number.NEGATIVE_INFINITY,
};

const DECIDING = ["a", "r"];

/** Does what a key means in the queue, and says whether it meant anything. */
export function workQueue(event: KeyboardEvent, queue: Queue, setView: (view: View) => void): boolean {
  const target = event.target as HTMLElement;
  if (target.matches("input:not([type=checkbox]), textarea, select") || event.altKey) return false;
  const key = event.key.toLowerCase();
  const inList = target.matches("[data-takes-keys]");
  if (event.ctrlKey || event.metaKey) {
    if (inList && key === "a") queue.tick(queue.shown, true);
    return inList && key === "a";
  }
  const step = STEPS[key];
  const view = VIEWS[Number(key) - 1];
  // Outside the list, the arrows and the space bar keep their usual work.
  if (step && (inList || key.length === 1)) queue.goTo(queue.index + step, { ticking: event.shiftKey });
  else if (view) setView(view);
  else if (queue.current && (key === "x" || (key === " " && inList))) {
    queue.tick([queue.current], !queue.tickedIds.has(queue.current.id));
  } else if (cancels(event) && inList && queue.ticked.length) queue.tick(queue.ticked, false);
  else return pressControl(event, queue, event.shiftKey && /^[a-z]$/.test(key) ? `Shift+${key}` : key);
  return true;
}

/** A key that stands for a control works that control, so it obeys the same guards as a click. */
function pressControl(event: KeyboardEvent, queue: Queue, shortcut: string): boolean {
  const control = [...event.currentTarget.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
    (element) => element.getAttribute("aria-keyshortcuts") === shortcut,
  );
  // A key that is held down must not decide one proposal after another.
  if (!control || event.repeat) return control !== undefined;
  if (!control.matches(":disabled, [aria-disabled=true]")) {
    control.focus();
    control.click();
  } else if (DECIDING.includes(shortcut)) queue.missKey();
  return true;
}

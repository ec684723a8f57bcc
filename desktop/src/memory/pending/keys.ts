import type { KeyboardEvent } from "react";
import { cancels, LIST_STEPS, pressControl } from "../../ui";
import { VIEWS, type View } from "./proposal-views";
import type { Queue } from "./queue";

const DECIDING = ["a", "r"];

/** Does what a key means in the queue, and says whether it meant anything. */
export function workQueue(event: KeyboardEvent, queue: Queue, setView: (view: View) => void): boolean {
  const key = event.key.toLowerCase();
  const inList = (event.target as Element).matches("[data-takes-keys]");
  if (event.ctrlKey || event.metaKey) {
    if (inList && key === "a") queue.tick(queue.shown, true);
    return inList && key === "a";
  }
  const step = LIST_STEPS[key];
  const view = VIEWS[Number(key) - 1];
  // Outside the list, the arrows and the space bar keep their usual work.
  if (step && (inList || key.length === 1)) queue.goTo(queue.index + step, { ticking: event.shiftKey });
  else if (view) setView(view);
  else if (queue.current && (key === "x" || (key === " " && inList))) {
    queue.tick([queue.current], !queue.tickedIds.has(queue.current.id));
  } else if (cancels(event) && inList && queue.ticked.length) queue.tick(queue.ticked, false);
  else {
    const shortcut = event.shiftKey && /^[a-z]$/.test(key) ? `Shift+${key}` : key;
    return pressControl(event, shortcut, DECIDING.includes(shortcut) ? () => queue.missKey() : undefined);
  }
  return true;
}

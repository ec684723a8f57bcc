/** Desktop takes Esc and Ctrl+Enter for its own, so there they arrive renamed: see hosts/desktop-keys.ts. */

type Pressed = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey">;

export const cancels = ({ key }: Pressed): boolean => key === "Escape" || key === "Cancel";

export const accepts = ({ key, ctrlKey, metaKey }: Pressed): boolean =>
  key === "Accept" || (key === "Enter" && (ctrlKey || metaKey));

export const saves = ({ key, ctrlKey, metaKey }: Pressed): boolean =>
  key.toLowerCase() === "s" && (ctrlKey || metaKey);

export const TEXT_FIELDS = "input:not([type=checkbox]), textarea, select, [contenteditable]";

/** How far a key, in lower case, moves in a list. */
export const LIST_STEPS: Record<string, number> = {
  j: 1,
  k: -1,
  arrowdown: 1,
  arrowup: -1,
  pagedown: 10,
  pageup: -10,
  end: Number.POSITIVE_INFINITY,
  home: Number.NEGATIVE_INFINITY,
};

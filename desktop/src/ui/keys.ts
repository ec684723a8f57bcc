/** Desktop takes Esc and Ctrl+Enter for its own, so there they arrive renamed: see hosts/desktop-keys.ts. */

type Pressed = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey">;

export const cancels = ({ key }: Pressed): boolean => key === "Escape" || key === "Cancel";

export const accepts = ({ key, ctrlKey, metaKey }: Pressed): boolean =>
  key === "Accept" || (key === "Enter" && (ctrlKey || metaKey));

export const saves = ({ key, ctrlKey, metaKey }: Pressed): boolean =>
  key.toLowerCase() === "s" && (ctrlKey || metaKey);

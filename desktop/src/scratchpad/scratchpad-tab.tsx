export function ScratchpadTab() {
  return null;
}

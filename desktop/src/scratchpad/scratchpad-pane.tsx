export function ScratchpadPane() {
  return null;
}

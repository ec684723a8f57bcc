export function MemoryTab() {
  return null;
}

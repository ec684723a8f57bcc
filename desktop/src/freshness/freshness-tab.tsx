export function FreshnessTab() {
  return null;
}

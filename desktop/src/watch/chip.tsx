export function Chip() {
  return null;
}

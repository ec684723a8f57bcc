export function Marked({ text, parts, anyCase }: { text: string; parts: string[]; anyCase?: boolean }) {
  if (!parts.length) return text;
  const anyPart = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return text.split(new RegExp(`(${anyPart})`, anyCase ? "i" : "")).map((piece, index) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: the pieces have nothing but their place.
    index % 2 ? <mark key={index}>{piece}</mark> : piece,
  );
}

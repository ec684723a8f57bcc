import { diffArrays } from "diff";
import { type ReactNode, useMemo } from "react";
import { masked } from "../api/masks";
import { count } from "./format";

const CONTEXT_LINES = 3;
// Past this, two texts have too little in common for a finer diff to help.
const MAX_EDITS = 600;
// A time, a version or a file name is one word. In scripts without spaces, each character is.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+(?:[.:'’_-][\p{L}\p{M}\p{N}]+)*|\s+|./gu;

interface Block {
  kind: "same" | "removed" | "added" | "gap";
  text: string;
}

/** Two versions of a text, line by line, with the changed words marked. */
export function Diff({ before, after }: { before: string; after: string }) {
  const blocks = useMemo(() => compare(linesOf(before), linesOf(after)), [before, after]);
  return <Blocks blocks={blocks} />;
}

/** Whole entries that went and came. */
export function EntryDiff({ removed, added }: { removed: string[]; added: string[] }) {
  const blocks = useMemo(() => changed(removed.map(masked), added.map(masked), "\n§\n"), [removed, added]);
  return <Blocks blocks={blocks} />;
}

/** A unified diff, with the changed words marked. */
export function Patch({ text }: { text: string }) {
  const blocks = useMemo(() => parsePatch(masked(text)), [text]);
  return <Blocks blocks={blocks} />;
}

const linesOf = (text: string) => (text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : []);
const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

function changed(removed: string[], added: string[], separator: string): Block[] {
  return [
    ...(removed.length ? [{ kind: "removed" as const, text: removed.join(separator) }] : []),
    ...(added.length ? [{ kind: "added" as const, text: added.join(separator) }] : []),
  ];
}

function compare(before: string[], after: string[]): Block[] {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return changed(before, after, "\n");
  return parts.flatMap(({ added, removed, value }, index): Block[] => {
    if (added || removed) return [{ kind: added ? "added" : "removed", text: value.join("\n") }];
    const head = index > 0 ? CONTEXT_LINES : 0;
    const tail = index < parts.length - 1 ? CONTEXT_LINES : 0;
    const hidden = value.length - head - tail;
    if (hidden < 2) return [{ kind: "same", text: value.join("\n") }];
    return [
      ...value.slice(0, head).map((text) => ({ kind: "same" as const, text })),
      { kind: "gap", text: count(hidden, "unchanged line") },
      ...value.slice(value.length - tail).map((text) => ({ kind: "same" as const, text })),
    ];
  });
}

const SIGNS: Record<string, Block["kind"]> = { "+": "added", "-": "removed", " ": "same" };

function parsePatch(patch: string): Block[] {
  const blocks: Block[] = [];
  for (const line of linesOf(patch.replace(/^--- .*\n\+\+\+ .*\n(?=@@)/, ""))) {
    const kind = SIGNS[line.charAt(0)] ?? "gap";
    const text = kind === "gap" ? line.replace(/^@@ -\S+ \+(\d+).*/, "From line $1") : line.slice(1);
    const last = blocks.at(-1);
    if (last?.kind === kind) last.text += `\n${text}`;
    else blocks.push({ kind, text });
  }
  // Where a text starts at its first line, there is no gap to tell of.
  return blocks[0]?.text === "From line 1" ? blocks.slice(1) : blocks;
}

function Blocks({ blocks }: { blocks: Block[] }) {
  const rows = useMemo(
    () =>
      blocks.map((block, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a diff's blocks have nothing but their place.
        <div key={index} data-line={block.kind}>
          {markWords(block, blocks[index - 1], blocks[index + 1])}
        </div>
      )),
    [blocks],
  );
  if (!blocks.some(({ kind }) => kind === "added" || kind === "removed")) {
    return <p className="wb-dim">No difference.</p>;
  }
  return <div className="wb-diff">{rows}</div>;
}

function markWords(block: Block, previous?: Block, next?: Block): ReactNode {
  const [old, updated] = block.kind === "removed" ? [block, next] : [previous, block];
  if (old?.kind !== "removed" || updated?.kind !== "added") return block.text;
  const words = diffArrays(wordsOf(old.text), wordsOf(updated.text), { maxEditLength: MAX_EDITS });
  if (!words) return block.text;
  const [Mark, other] = block === old ? (["del", "added"] as const) : (["ins", "removed"] as const);
  const runs: { marked: boolean; text: string }[] = [];
  words
    .filter((word) => !word[other])
    .forEach((word, index, own) => {
      const text = word.value.join("");
      const last = runs.at(-1);
      const following = own[index + 1];
      // A space between two changed words joins them, so that a rewritten phrase reads as one.
      const bridge = text === " " && last?.marked && (following?.added || following?.removed);
      const marked = Boolean(word.added || word.removed || bridge);
      if (last?.marked === marked) last.text += text;
      else runs.push({ marked, text });
    });
  // biome-ignore lint/suspicious/noArrayIndexKey: as above.
  return runs.map(({ marked, text }, index) => (marked ? <Mark key={index}>{text}</Mark> : text));
}

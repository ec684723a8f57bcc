// biome-ignore-all lint/suspicious/noArrayIndexKey: lines and tokens have nothing but their place.

import { type CSSProperties, type KeyboardEvent, memo, useMemo } from "react";
import { Scroll, saves } from "../ui";
import { extensionOf } from "./drafts";
import { highlight, type Piece } from "./highlight";

// Past either, an element for each token would make typing lag, so the text is one plain, unwrapped block.
const MAX_RICH_CHARACTERS = 80_000;
const MAX_RICH_LINES = 2_500;

interface SourceProps {
  name: string;
  text: string;
  /** Makes it an editor: a transparent text area, laid exactly over the lines. */
  editing?: { onChange(text: string): void; onSave(): void };
}

const focusInPlace = (editor: HTMLElement | null) => editor?.focus({ preventScroll: true });

export function Source({ name, text, editing }: SourceProps) {
  // Only an editor needs the empty line after the last line end, for its caret.
  const shown = editing ? text : text.replace(/\n$/, "");
  const { lines, total, plain } = useMemo(() => render(shown, extensionOf(name)), [shown, name]);

  function saveOnShortcut(event: KeyboardEvent) {
    if (!saves(event)) return;
    event.preventDefault();
    editing?.onSave();
  }

  const style = { "--wb-digits": Math.max(2, String(total).length) } as CSSProperties;
  return (
    <Scroll label={`Source of ${name}`}>
      <div className="wb-source" data-plain={plain} style={style}>
        <div aria-hidden={!!editing}>{lines}</div>
        {editing && (
          <textarea
            ref={focusInPlace}
            aria-label={`Text of ${name}`}
            spellCheck={false}
            value={text}
            onChange={(event) => editing.onChange(event.target.value)}
            onKeyDown={saveOnShortcut}
          />
        )}
      </div>
    </Scroll>
  );
}

function render(text: string, extension: string) {
  const total = text.split("\n").length;
  const plain = text.length > MAX_RICH_CHARACTERS || total > MAX_RICH_LINES;
  const lines = plain ? (
    <div data-number={Array.from({ length: total }, (_, index) => index + 1).join("\n")}>
      <div>{`${text}\n`}</div>
    </div>
  ) : (
    highlight(text, extension).map((pieces, line) => <Line key={line} number={line + 1} pieces={pieces} />)
  );
  return { lines, total, plain };
}

/** A key changes few lines, so the others are not rendered again. */
const Line = memo(
  ({ number, pieces }: { number: number; pieces: Piece[] }) => (
    <div data-number={number}>
      <div>
        {pieces.map(({ text, kinds }, index) =>
          kinds ? (
            <span key={index} data-token={kinds}>
              {text}
            </span>
          ) : (
            text
          ),
        )}
        {"\n"}
      </div>
    </div>
  ),
  ({ pieces: old }, { pieces }) =>
    old.length === pieces.length &&
    old.every(({ text, kinds }, index) => text === pieces[index]?.text && kinds === pieces[index]?.kinds),
);

/** Export and import go through the browser, so they work when the backend is on another machine. */

import { useRef, useState } from "react";
import { useChange } from "../../api/hooks";
import type { ChangeArgs } from "../../api/request";
import type { MemoryImport } from "../../api/schema";
import { useAnnounce } from "../../history/announce";
import { useShell } from "../../shell";
import { Badge, Button, count, download, label, Prose, plain, Scroll } from "../../ui";
import { STORE_NAMES, type Target } from "../stores";

const MAX_IMPORT_BYTES = 4_000_000;
const STORE_OF_FILE: Record<string, Target> = { "memory.md": "memory", "user.md": "user" };
const TONES = { new: "good", duplicate: "neutral", refused: "bad" } as const;

interface Review extends MemoryImport {
  intoArchive?(): void;
}

export function ExportButton() {
  const exporting = useChange("/memory/export");
  const save = () => exporting.run({}, ({ text }) => download("hermes-memory.md", text));
  return (
    <Button look="quiet" title="Save both stores as one Markdown file" onClick={save}>
      Export
    </Button>
  );
}

export function ImportButton({ onFile }: { onFile(file: File): void }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        look="quiet"
        title="Add entries out of an export, a MEMORY.md or a USER.md"
        onClick={() => picker.current?.click()}
      >
        Import
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".md,.txt"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Or choosing the same file again would go unnoticed.
          target.value = "";
        }}
      />
    </>
  );
}

/** The first step, which writes nothing. A file whose name and content name no store goes to `target`. */
export function useImport(target: Target) {
  const { notify } = useShell();
  const importing = useChange("/memory/import");
  const [review, setReview] = useState<Review>();

  function examine(args: ChangeArgs<"/memory/import">) {
    const intoArchive = args.archive ? undefined : () => examine({ ...args, archive: true });
    void importing.run(args, (found) => setReview({ ...found, intoArchive }));
  }

  async function start(file: File) {
    const refuse = (text: string) => notify({ kind: "error", text: `${file.name} ${text}` });
    if (file.size > MAX_IMPORT_BYTES) return refuse("is too large to import. Split it.");
    try {
      const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      examine({ text, target: STORE_OF_FILE[file.name.toLowerCase()] ?? target });
    } catch {
      refuse("can't be read as UTF-8 text. Save it as UTF-8, and try again.");
    }
  }

  return { review, start, close: () => setReview(undefined) };
}

export function ImportReview({ review, close }: { review: Review; close(): void }) {
  const importing = useChange("/memory/import");
  const { notify } = useShell();
  const announce = useAnnounce();
  const added = ({ items }: MemoryImport) =>
    count(items.filter(({ state }) => state === "new").length, "entry", "entries");

  async function confirm() {
    const done = await importing.run({ confirm: review.confirm });
    close();
    if (done?.change) announce(`Imported ${added(done)}.`, done.change);
    if (done?.error)
      notify({ kind: "error", text: `Some entries were left out. ${plain(done.error.advice.text)}` });
  }

  return (
    <>
      <div className="wb-row wb-wrap">
        <h2>Import</h2>
        <span className="wb-dim wb-grow">
          {review.confirm ? "Nothing is written yet." : "There is nothing to add."}
        </span>
        {review.intoArchive && review.items.some(({ state }) => state !== "duplicate") && (
          <Button look="quiet" onClick={review.intoArchive}>
            Into the archive instead
          </Button>
        )}
        <Button onClick={close}>Cancel</Button>
        <Button
          look="primary"
          subject={review}
          disabled={!review.confirm || importing.busy}
          onClick={confirm}
        >
          Add {added(review)}
        </Button>
      </div>
      <Scroll label="Entries of the file">
        <ul className="wb-card wb-list">
          {review.items.map(({ target, text, state, archive, error }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a file can hold the same entry twice.
            <li key={index} className="wb-row wb-line">
              <div className="wb-grow">
                <p className="wb-text">{text}</p>
                <p className="wb-dim wb-small">
                  {STORE_NAMES[target]}
                  {archive && ", archived"}
                  {error && <Prose>{` · ${error.advice.text}`}</Prose>}
                </p>
              </div>
              <Badge tone={TONES[state]}>{label(state)}</Badge>
            </li>
          ))}
        </ul>
      </Scroll>
    </>
  );
}

import { type KeyboardEvent, useEffect, useRef } from "react";
import { useChange } from "../../api/hooks";
import type { Entry, StoreUsage } from "../../api/schema";
import {
  Badge,
  Button,
  ConfirmButton,
  characters,
  count,
  Diff,
  ErrorNotice,
  Notice,
  number,
  Prose,
  Scroll,
  TextArea,
} from "../../ui";
import { useAnnounce } from "../announce";
import { STORE_NAMES } from "../names";
import { Binding } from "./binding";
import { type Editor, type Editors, isGone, isUnsaved, keyOf, sizeWith, successor } from "./editors";

interface Props {
  editor: Editor;
  editors: Editors;
  store: StoreUsage;
  stored: Entry[];
}

export function EntryEditor({ editor, editors, store, stored }: Props) {
  const add = useChange("/memory/add", { inline: true });
  const edit = useChange("/memory/edit", { inline: true });
  const remove = useChange("/memory/remove");
  const move = useChange("/memory/move");
  const pin = useChange("/memory/pin");
  const unpin = useChange("/memory/unpin");
  const announce = useAnnounce();
  const field = useRef<HTMLTextAreaElement>(null);

  const { target, text } = editor;
  const key = keyOf(editor);
  const entry = stored.find(({ id }) => id === key);
  const busy = [add, edit, remove, move].some((change) => change.busy);
  const unsaved = isUnsaved(editor);
  const gone = !busy && isGone(editor, stored);
  const theirs = gone ? successor(editor, stored) : undefined;
  const other = target === "memory" ? "user" : "memory";
  const over = sizeWith(editor, store, stored) - store.limit;
  const savable = !busy && text.trim() !== "" && (unsaved || gone);

  // biome-ignore lint/correctness/useExhaustiveDependencies: this is for each entry that is opened.
  useEffect(() => {
    add.clearError();
    edit.clearError();
    if (!editor.entry) field.current?.focus();
  }, [key]);

  async function save(replacing: Entry | undefined) {
    const outcome = await (replacing ? edit.run({ entry: replacing.id, text }) : add.run({ target, text }));
    if (!outcome?.entry) return;
    editors.settle(editor, outcome.entry);
    announce(outcome.change ? `Saved. ${outcome.message}` : outcome.message, outcome.change?.id);
  }

  async function leave(said: string, change: ReturnType<typeof remove.run>) {
    const outcome = await change;
    if (!outcome) return;
    editors.close(editor);
    announce(said, outcome.change?.id);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (savable && !gone) void save(entry);
  }

  return (
    <div>
      <div className="wb-bar wb-editor-head">
        <h2>{editor.entry ? "Entry" : "New entry"}</h2>
        <span role="status" className="wb-row wb-grow">
          {gone ? (
            <Badge tone="bad">Changed elsewhere</Badge>
          ) : unsaved ? (
            <Badge tone="warn">Unsaved</Badge>
          ) : (
            editor.entry && <Badge tone="good">Saved</Badge>
          )}
        </span>
        {entry && (
          <div key={key} className="wb-row wb-tight">
            <Button
              look="quiet"
              title="The agent can't change a pinned entry"
              onClick={() => (entry.pinned ? unpin : pin).run({ entry: key })}
            >
              {entry.pinned ? "Unpin" : "Pin"}
            </Button>
            <Button
              look="quiet"
              disabled={unsaved}
              onClick={() =>
                leave(`Moved to ${STORE_NAMES[other]}.`, move.run({ entry: key, target: other }))
              }
            >
              Move to {STORE_NAMES[other]}
            </Button>
            <ConfirmButton
              look="quiet"
              confirm="Delete it?"
              onConfirm={() => leave("Deleted.", remove.run({ entry: key }))}
            >
              Delete
            </ConfirmButton>
          </div>
        )}
      </div>
      <Scroll label="Editor" className="wb-padded wb-stack">
        {gone && (
          <Notice tone="warn">
            Since you opened this entry, something else has {theirs ? "changed it" : "removed it"}. The text
            here is not stored.
          </Notice>
        )}
        {theirs && <Diff before={editor.entry?.text ?? ""} after={theirs.text} />}
        {entry?.flagged && (
          <Notice tone="bad">
            <Prose>{entry.flagged}</Prose>
          </Notice>
        )}
        <div className="wb-stack wb-tight">
          <TextArea
            ref={field}
            aria-label="Text of the entry"
            placeholder="One fact that the agent should know in every chat"
            value={text}
            onChange={(event) => editors.type(event.target.value)}
            onKeyDown={onKeyDown}
          />
          <p className="wb-small wb-toned" data-tone={unsaved && over > 0 ? "bad" : "neutral"}>
            {count(characters(text.trim()), "character")}
            {unsaved &&
              (over > 0
                ? `; the store would be ${number(over)} over its limit`
                : `; ${number(-over || 0)} would stay free`)}
          </p>
        </div>
        <ErrorNotice error={add.error ?? edit.error} />
        {entry && <Binding key={key} entry={entry} />}
      </Scroll>
      <div className="wb-bar">
        <Button look="primary" disabled={!savable} onClick={() => save(entry ?? theirs)}>
          {!gone ? "Save" : theirs ? "Replace it with mine" : "Save as a new entry"}
        </Button>
        {theirs ? (
          <Button onClick={() => editors.settle(editor, theirs)}>Use what is stored</Button>
        ) : entry ? (
          <Button disabled={!unsaved} onClick={() => editors.type(entry.text)}>
            Revert
          </Button>
        ) : (
          <Button onClick={() => editors.close(editor)}>Discard</Button>
        )}
      </div>
    </div>
  );
}

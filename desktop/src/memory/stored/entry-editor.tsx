import { type KeyboardEvent, useEffect, useRef } from "react";
import { useChange, useRead } from "../../api/hooks";
import type { ChangeResult } from "../../api/request";
import type { Entry, StoreUsage } from "../../api/schema";
import { FindingNotices, useFindings } from "../../checkup/findings";
import { isUnsaid } from "../../checkup/names";
import { roomMade, useAnnounce } from "../../history/announce";
import { hasStep } from "../../remedies";
import { useShell } from "../../shell";
import {
  accepts,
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
  plain,
  Scroll,
  saves,
  TextArea,
  useQueuedSave,
} from "../../ui";
import { STORE_NAMES } from "../stores";
import { Binding } from "./binding";
import { type Editor, type Editors, isUnsaved, NEW, sizeWith } from "./editors";
import { Story } from "./story";

interface Props {
  editor: Editor;
  editors: Editors;
  store: StoreUsage;
  stored: Entry[];
}

export function EntryEditor({ editor, editors, store, stored }: Props) {
  const { address } = useShell();
  const add = useChange("/memory/add", { inline: true, typed: editor.text });
  const edit = useChange("/memory/edit", { inline: true, typed: editor.text });
  const remove = useChange("/memory/remove");
  const move = useChange("/memory/move");
  const archive = useChange("/memory/archive", { inline: true });
  const pin = useChange("/memory/pin");
  const unpin = useChange("/memory/unpin");
  const announce = useAnnounce();
  const findingsOn = useFindings();
  const field = useRef<HTMLTextAreaElement>(null);

  const { target, id, text } = editor;
  const entry = stored.find((each) => each.id === id);
  const busy = [add, edit, remove, move, archive].some((change) => change.busy);
  const unsaved = isUnsaved(editor);
  const gone = !busy && !entry && id !== NEW;
  const fate = useRead("/memory/successor", { entry: id }, { enabled: gone }).data;
  const theirs = gone ? stored.find((each) => each.id === fate?.id) : undefined;
  const other = target === "memory" ? "user" : "memory";
  const over = sizeWith(editor, store, entry) - store.limit;
  const savable = text.trim() !== "" && (unsaved || gone);

  /** Unless the user has opened something else meanwhile. */
  function moveOn(ref: string | null) {
    if (address.get().ref === id) address.go({ ...address.get(), ref }, { replace: true });
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: this is for each entry that is opened.
  useEffect(() => {
    add.clearError();
    edit.clearError();
    archive.clearError();
    if (id === NEW) field.current?.focus();
  }, [id]);

  // With nothing typed, or just what is stored now, there is nothing to choose between.
  useEffect(() => {
    const same = gone && (unsaved ? stored.find((each) => each.text === text.trim()) : theirs);
    if (!same) return;
    editors.saved(editor, same);
    moveOn(same.id);
  });

  function save(replacing: Entry | undefined) {
    function onDone({ entry: saved, change, archived, message }: ChangeResult<"/memory/add">) {
      if (!saved) return;
      editors.saved(editor, saved);
      moveOn(saved.id);
      announce(change ? `Saved. ${roomMade(archived)} ${plain(message)}` : plain(message), change?.id);
    }
    void (replacing
      ? edit.run({ entry: replacing.id, text, whole: true }, onDone)
      : add.run({ target, text }, onDone));
  }
  const saveInTurn = useQueuedSave(busy, () => savable && !gone && save(entry));

  /** Unsaved text stays open, to be saved as a new entry or discarded. */
  const left = (said: string) => (outcome: ChangeResult<"/memory/remove">) => {
    if (!unsaved) moveOn(null);
    const others = outcome.archived.filter((moved) => moved.text !== entry?.text);
    announce(`${said} ${roomMade(others)} ${plain(outcome.message)}`, outcome.change?.id);
  };

  function discard(next: string | null) {
    editors.discard(editor);
    moveOn(next);
  }

  function togglePin() {
    archive.clearError();
    void (entry?.pinned ? unpin : pin).run({ entry: id }, ({ pinned, change }) =>
      announce(pinned ? "Pinned." : "Unpinned.", change),
    );
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!saves(event) && !accepts(event)) return;
    event.preventDefault();
    saveInTurn();
  }

  return (
    <div>
      <div className="wb-bar wb-editor-head">
        <h2>{id === NEW ? "New entry" : "Entry"}</h2>
        <span role="status" className="wb-row wb-grow">
          {gone ? (
            fate && <Badge tone="bad">{theirs ? "Changed elsewhere" : "No longer stored"}</Badge>
          ) : unsaved ? (
            <Badge tone="warn">Unsaved</Badge>
          ) : (
            entry && !archive.error && <Badge tone="good">Saved</Badge>
          )}
        </span>
        {entry && (
          <div className="wb-row wb-wrap wb-tight">
            <Button look="quiet" title="The agent can't change a pinned entry" onClick={togglePin}>
              {entry.pinned ? "Unpin" : "Pin"}
            </Button>
            <Button
              look="quiet"
              disabled={unsaved}
              onClick={() => move.run({ entry: id, target: other }, left(`Moved to ${STORE_NAMES[other]}.`))}
            >
              Move to {STORE_NAMES[other]}
            </Button>
            <Button
              look="quiet"
              title="It frees its room, and the agent is still told it when a message is about it"
              disabled={unsaved}
              onClick={() => archive.run({ entries: [id] }, left("Archived."))}
            >
              Archive
            </Button>
            <ConfirmButton
              key={id}
              look="quiet"
              confirm="Delete it?"
              onConfirm={() => remove.run({ entry: id }, left("Deleted."))}
            >
              Delete
            </ConfirmButton>
          </div>
        )}
      </div>
      <Scroll label="Editor" className="wb-padded wb-stack">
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
            onChange={(event) => editors.set({ ...editor, text: event.target.value })}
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
        {gone && fate && (
          <Notice tone="warn">
            Since you opened this entry, it was {theirs ? "changed as shown below" : "removed"}. The text
            above is not stored.
          </Notice>
        )}
        {theirs && <Diff before={editor.original} after={theirs.text} />}
        <ErrorNotice error={add.error ?? (gone ? null : edit.error)} />
        <ErrorNotice error={archive.error}>
          {entry?.pinned && hasStep(archive.error?.advice, "memory unpin") && (
            <Button onClick={togglePin}>Unpin it</Button>
          )}
        </ErrorNotice>
        <FindingNotices findings={findingsOn("entry", id).filter(isUnsaid)} />
        {entry && <Binding key={id} entry={entry} />}
        {entry && <Story entry={entry} />}
      </Scroll>
      <div className="wb-bar">
        <Button
          look="primary"
          subject={gone && (theirs?.id ?? "removed")}
          disabled={busy || !savable || (gone && !fate)}
          onClick={() => save(entry)}
        >
          {!gone ? "Save" : theirs ? "Keep both" : "Save as a new entry"}
        </Button>
        {theirs && (
          <Button subject={theirs.id} disabled={!savable} onClick={() => save(theirs)}>
            Replace it with mine
          </Button>
        )}
        <Button
          subject={gone}
          disabled={busy || (entry && !unsaved)}
          onClick={() => discard((entry ?? theirs)?.id ?? null)}
        >
          {theirs ? "Use what is stored" : entry ? "Revert" : "Discard"}
        </Button>
      </div>
    </div>
  );
}

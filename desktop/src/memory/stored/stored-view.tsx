import { useEffect, useRef } from "react";
import { useChange, useRead } from "../../api/hooks";
import { masked } from "../../api/masks";
import type { Entry, EntryList, MissingPin, StoreUsage } from "../../api/schema";
import { FindingBadges, useFindings } from "../../checkup/findings";
import { type Finding, isUnsaid } from "../../checkup/names";
import { statusName } from "../../freshness/sourced";
import { roomMade, useAnnounce } from "../../history/announce";
import { useAmend, usePlace, useSettledPlace } from "../../place";
import {
  Badge,
  Button,
  count,
  Empty,
  Icon,
  Loaded,
  Meter,
  matches,
  Notice,
  number,
  Prose,
  Scroll,
  Search,
  Split,
  Stat,
} from "../../ui";
import { fullness, STORE_NAMES, type Target } from "../stores";
import { CompactButton, CompactionStatus, useCompaction, usePreviews } from "./compaction";
import { type Editor, editorOf, isUnsaved, NEW, sizeWith, useEditors } from "./editors";
import { EntryEditor } from "./entry-editor";
import { PreviewEditor } from "./preview-editor";
import { Saved } from "./story";
import { ExportButton, ImportButton, ImportReview, useImport } from "./transfer";

export function StoredView() {
  return <Loaded reading={useRead("/memory/entries")}>{(list) => <Stores list={list} />}</Loaded>;
}

/** The address names an entry, a new one, a preview or, in a link, just a store. */
function Stores({ list }: { list: EntryList }) {
  const [place, go] = usePlace();
  const amend = useAmend();
  const { ref } = place;
  const previews = usePreviews();
  const named = [...list.items, ...previews].find(({ id }) => id === ref);
  const target: Target =
    named?.target ?? (ref === "user" || (place.store === "user" && ref !== "memory") ? "user" : "memory");
  const stored = list.items.filter((entry) => entry.target === target);
  const store = list.stores.find((usage) => usage.target === target);
  const editors = useEditors(target);
  const compaction = useCompaction(target, previews);
  const importing = useImport(target);

  // An entry that is replaced while it is open stays until its successor is known.
  const lastOpen = useRef<Editor>(undefined);
  const entry = stored.find(({ id }) => id === ref);
  const editor =
    editors.typed.find(({ id }) => id === ref) ??
    (entry ? editorOf(entry) : ref === NEW ? { target, id: NEW, original: "", text: "" } : undefined) ??
    (lastOpen.current?.id === ref ? lastOpen.current : undefined);
  useEffect(() => {
    lastOpen.current = editor && { ...editor, text: editor.original };
  });
  useSettledPlace({ store: target, ref: ref === target ? null : ref });

  return (
    <>
      <div className="wb-stores">
        {list.stores.map((usage) => (
          <StoreCard
            key={usage.target}
            store={usage}
            size={usage === store && editor ? sizeWith(editor, usage, entry) : usage.characters}
            current={usage === store}
            onClick={() => usage !== store && go({ tab: "memory", view: "stored", store: usage.target })}
          />
        ))}
      </div>
      {store?.problem && (
        <Notice tone="bad">
          <Prose>{store.problem}</Prose>
        </Notice>
      )}
      {store?.enabled === false && (
        <Notice tone="warn">
          This store is turned off in Hermes' configuration, so the agent doesn't see it.
        </Notice>
      )}
      {list.missing_pins.map((pin) => (
        <VanishedPin key={pin.id} pin={pin} />
      ))}
      <CompactionStatus compaction={compaction} />
      {store?.problem ? null : importing.review ? (
        <ImportReview review={importing.review} close={importing.close} />
      ) : compaction.reviewing ? (
        <PreviewEditor key={compaction.reviewing.id} preview={compaction.reviewing} compaction={compaction} />
      ) : (
        <>
          <div className="wb-row wb-wrap">
            <Button look="primary" onClick={() => amend({ ref: NEW })}>
              Add entry
            </Button>
            <CompactButton compaction={compaction} disabled={!stored.length} />
            <span className="wb-grow" />
            <ExportButton />
            <ImportButton onFile={importing.start} />
          </div>
          <Split>
            <Entries stored={stored} unsaved={editors.typed.filter(isUnsaved)} />
            {editor && store ? (
              <EntryEditor editor={editor} editors={editors} store={store} stored={stored} />
            ) : ref && ref !== target && !named ? (
              <div>
                <Empty
                  icon="clock"
                  title="That is no longer stored"
                  action={<Button onClick={() => go({ tab: "history" })}>Open History</Button>}
                />
              </div>
            ) : (
              <div>
                <Empty icon="file" title={stored.length ? "No entry is open" : "This store is empty"}>
                  {stored.length
                    ? "Choose one to edit, pin, archive or delete it. Every change can be undone."
                    : "The agent adds to it as you chat. You can also add an entry, or import a file."}
                </Empty>
              </div>
            )}
          </Split>
        </>
      )}
    </>
  );
}

interface CardProps {
  store: StoreUsage;
  /** With the text that is being typed. */
  size: number;
  current: boolean;
  onClick(): void;
}

function StoreCard({ store, size, current, onClick }: CardProps) {
  const name = STORE_NAMES[store.target];
  const free = store.limit - size;
  const tone = fullness(size, store.limit);
  return (
    <section aria-label={`${name} store`} className="wb-card wb-store" data-current={current}>
      <div className="wb-row">
        <h2 className="wb-grow">
          <button type="button" className="wb-link" aria-pressed={current} onClick={onClick}>
            {name}
          </button>
        </h2>
        <span className="wb-dim wb-small">
          {number(size)} of {count(store.limit, "character")}
          {size !== store.characters && ", once saved"}
        </span>
      </div>
      <Meter label={`${name} budget`} value={size} max={store.limit} tone={tone} />
      <div className="wb-stats wb-small">
        <Stat label={store.count === 1 ? "entry" : "entries"}>{number(store.count)}</Stat>
        <Stat label="tokens">≈{number(store.tokens)}</Stat>
        <Stat label={free < 0 ? "over the limit" : "free"} tone={tone}>
          {number(Math.abs(free))}
        </Stat>
      </div>
    </section>
  );
}

function VanishedPin({ pin }: { pin: MissingPin }) {
  const recover = useChange("/memory/recover");
  const unpin = useChange("/memory/unpin");
  const announce = useAnnounce();
  const bringBack = () =>
    recover.run({ id: pin.id }, ({ change, archived }) =>
      announce(`The pinned entry is back. ${roomMade(archived)}`, change?.id),
    );
  return (
    <Notice
      tone="bad"
      action={
        <>
          <Button onClick={bringBack}>Bring back</Button>
          <Button
            look="quiet"
            onClick={() => unpin.run({ entry: pin.id }, ({ change }) => announce("Unpinned.", change))}
          >
            Let go
          </Button>
        </>
      }
    >
      <p className="wb-clamp">
        {STORE_NAMES[pin.target]} has lost a pinned entry: <code>{masked(pin.text)}</code>
      </p>
    </Notice>
  );
}

function Entries({ stored, unsaved }: { stored: Entry[]; unsaved: Editor[] }) {
  const [place] = usePlace();
  const amend = useAmend();
  // The open entry stays on screen beside the list, so a search needn't close it.
  const [ref, search] = [place.ref, place.search ?? ""];
  const shown = stored.filter(({ text }) => matches(text, search));
  const findingsOn = useFindings();
  const unstored = unsaved.filter((editor) => !stored.some(({ id }) => id === editor.id));
  return (
    <div>
      <div className="wb-bar">
        <Search
          label="Search entries"
          value={search}
          onChange={(words) => amend({ search: words }, { replace: true })}
        />
        <span className="wb-dim wb-small" role="status">
          {search && `${number(shown.length)} of ${number(stored.length)}`}
        </span>
      </div>
      <Scroll label="Entries" className="wb-rows">
        {unstored.map((editor) => (
          <button
            key={editor.id}
            type="button"
            className="wb-item"
            aria-current={editor.id === ref}
            onClick={() => amend({ ref: editor.id })}
          >
            <span className="wb-clamp">{editor.text}</span>
            <Badge tone="warn">Unsaved</Badge>
          </button>
        ))}
        {shown.map((entry) => (
          <button
            key={entry.id}
            type="button"
            className="wb-item"
            aria-current={entry.id === ref}
            onClick={() => amend({ ref: entry.id })}
          >
            <span className="wb-clamp">{masked(entry.text)}</span>
            <span className="wb-row wb-wrap wb-dim wb-small wb-entry-facts">
              <span>
                {count(entry.characters, "character")}
                {entry.saved_at && (
                  <>
                    {" "}
                    · <Saved of={entry} />
                  </>
                )}
              </span>
              {entry.pinned && (
                <span className="wb-row wb-tight">
                  <Icon name="pin" /> Pinned
                </span>
              )}
              {entry.binding && (
                <span className="wb-row wb-tight">
                  <Icon name="link" /> <span className="wb-clip">{entry.binding.source_path}</span>
                </span>
              )}
              <span className="wb-grow" />
              <Faults entry={entry} findings={findingsOn("entry", entry.id)} />
              {unsaved.some(({ id }) => id === entry.id) && <Badge tone="warn">Unsaved</Badge>}
            </span>
          </button>
        ))}
        {search && !shown.length && <Empty icon="search" title="No entry matches" />}
      </Scroll>
    </div>
  );
}

function Faults({ entry: { binding, flagged }, findings }: { entry: Entry; findings: Finding[] }) {
  return (
    <>
      {binding && binding.status !== "FRESH" && <Badge tone="warn">{statusName(binding.status)}</Badge>}
      {flagged && <Badge tone="bad">Flagged</Badge>}
      <FindingBadges findings={findings.filter(isUnsaid)} />
    </>
  );
}

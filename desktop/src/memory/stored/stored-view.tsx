import { useEffect, useState } from "react";
import { useChange, useRead } from "../../api/hooks";
import type { Entry, EntryList, MissingPin, StoreUsage } from "../../api/schema";
import { useKept, usePlace } from "../../kept";
import {
  Badge,
  Button,
  count,
  Empty,
  Icon,
  Loaded,
  label,
  Meter,
  matches,
  Notice,
  number,
  Scroll,
  Search,
  Stat,
} from "../../ui";
import { useAnnounce } from "../announce";
import { STORE_NAMES, type Target } from "../names";
import { CompactButton, CompactionStatus, useCompaction } from "./compaction";
import { type Editors, isGone, keyOf, sizeWith, useEditors } from "./editors";
import { EntryEditor } from "./entry-editor";
import { PreviewEditor } from "./preview-editor";
import { ExportButton, ImportButton, ImportReview, useImport } from "./transfer";

const NEARLY_FULL = 0.9;

const useTarget = () => useKept<Target>("stored/target", "memory");

export function StoredView() {
  return <Loaded reading={useRead("/memory/entries")}>{(list) => <Stores list={list} />}</Loaded>;
}

function Stores({ list }: { list: EntryList }) {
  const [target, setTarget] = useTarget();
  const [place, setPlace] = usePlace();
  const stored = list.items.filter((entry) => entry.target === target);
  const editors = useEditors(target, stored);
  const compaction = useCompaction(target, editors.unsaved.length > 0);
  const importing = useImport(target);
  const store = list.stores.find((usage) => usage.target === target);

  // Another view names the entry, the preview or the store to show.
  useEffect(() => {
    const { data: previews, error } = compaction.previews;
    if (!place.ref || !(previews || error)) return;
    const entry = list.items.find(({ id }) => id === place.ref);
    const preview = previews?.items.find(({ id }) => id === place.ref);
    const wanted = (entry ?? preview ?? list.stores.find((usage) => usage.target === place.ref))?.target;
    if (wanted && wanted !== target) return setTarget(wanted);
    if (entry) editors.open(entry);
    if (preview) compaction.open();
    else compaction.putAside();
    setPlace({ ...place, ref: null });
  });

  return (
    <>
      <div className="wb-stores">
        {list.stores.map((usage) => (
          <StoreCard
            key={usage.target}
            store={usage}
            size={
              usage === store && editors.front ? sizeWith(editors.front, usage, stored) : usage.characters
            }
            current={usage === store}
            onClick={() => setTarget(usage.target)}
          />
        ))}
      </div>
      {store?.enabled === false && (
        <Notice tone="warn">
          This store is turned off in Hermes' configuration, so the agent doesn't see it.
        </Notice>
      )}
      {list.missing_pins.map((pin) => (
        <VanishedPin key={pin.id} pin={pin} />
      ))}
      <CompactionStatus compaction={compaction} />
      {importing.review ? (
        <ImportReview review={importing.review} close={importing.close} />
      ) : compaction.reviewing ? (
        <PreviewEditor key={compaction.reviewing.id} preview={compaction.reviewing} compaction={compaction} />
      ) : (
        <>
          <div className="wb-row wb-wrap">
            <Button look="primary" onClick={() => editors.open(null)}>
              Add entry
            </Button>
            <CompactButton compaction={compaction} disabled={!stored.length} />
            <span className="wb-grow" />
            <ExportButton />
            <ImportButton onFile={importing.start} />
          </div>
          <div className="wb-split">
            <Entries key={target} stored={stored} editors={editors} />
            {editors.front && store ? (
              <EntryEditor editor={editors.front} editors={editors} store={store} stored={stored} />
            ) : (
              <div>
                <Empty icon="file" title={stored.length ? "No entry is open" : "This store is empty"}>
                  {stored.length
                    ? "Choose one to edit, move, pin or delete it. Every change can be undone."
                    : "The agent adds to it as you chat. You can also add an entry, or import a file."}
                </Empty>
              </div>
            )}
          </div>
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
  const tone = free < 0 ? "bad" : size >= store.limit * NEARLY_FULL ? "warn" : undefined;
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
  async function bringBack() {
    const outcome = await recover.run({ id: pin.id });
    if (outcome) announce("The pinned entry is back.", outcome.change?.id);
  }
  return (
    <Notice
      tone="bad"
      action={
        <>
          <Button onClick={bringBack}>Bring back</Button>
          <Button look="quiet" onClick={() => unpin.run({ entry: pin.id })}>
            Let go
          </Button>
        </>
      }
    >
      <p className="wb-clamp">
        {STORE_NAMES[pin.target]} has lost a pinned entry: <code>{pin.text}</code>
      </p>
    </Notice>
  );
}

function Entries({ stored, editors }: { stored: Entry[]; editors: Editors }) {
  const [search, setSearch] = useState("");
  const shown = stored.filter(({ text }) => matches(text, search));
  const openKey = editors.front && keyOf(editors.front);
  const unsavedKeys = editors.unsaved.map(keyOf);
  const unstored = editors.unsaved.filter((editor) => !editor.entry || isGone(editor, stored));
  return (
    <div>
      <div className="wb-bar">
        <Search label="Search entries" value={search} onChange={setSearch} />
        <span className="wb-dim wb-small" role="status">
          {search && `${number(shown.length)} of ${number(stored.length)}`}
        </span>
      </div>
      <Scroll label="Entries" className="wb-rows">
        {unstored.map((editor) => (
          <button
            key={keyOf(editor)}
            type="button"
            className="wb-item"
            aria-current={keyOf(editor) === openKey}
            onClick={() => editors.raise(editor)}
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
            aria-current={entry.id === openKey}
            onClick={() => editors.open(entry)}
          >
            <span className="wb-clamp">{entry.text}</span>
            <span className="wb-row wb-dim wb-small">
              {count(entry.characters, "character")}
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
              {entry.binding && entry.binding.status !== "FRESH" && (
                <Badge tone="warn">{label(entry.binding.status)}</Badge>
              )}
              {entry.flagged && <Badge tone="bad">Flagged</Badge>}
              {unsavedKeys.includes(entry.id) && <Badge tone="warn">Unsaved</Badge>}
            </span>
          </button>
        ))}
        {search && !shown.length && <Empty icon="search" title="No entry matches" />}
      </Scroll>
    </div>
  );
}

/** One search over everything. It takes the place of a tab until a hit is opened or it is closed. */

import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { useRead } from "../api/hooks";
import type { Hit, Hits } from "../api/schema";
import { FindingBadges, FindingNotices, useFindings } from "../checkup/findings";
import { useFilter, usePlace } from "../place";
import { linkOf } from "../remedies";
import {
  AdviceText,
  Ago,
  Button,
  cancels,
  capitalized,
  count,
  Empty,
  Loaded,
  Marked,
  Notice,
  Prose,
  Remedies,
  Search,
  Select,
  sum,
  useSettled,
} from "../ui";

const PAGE = 50;
const TYPES: Record<Hit["type"], string> = {
  entry: "Entries",
  fact: "Archive",
  change: "History",
  skill: "Skills",
  soul: "SOUL.md",
  job: "Jobs",
  script: "Scripts",
  setting: "Settings",
  proposal: "Proposals",
  note: "Notes",
  draft: "Drafts",
};
// The others are known by an id, which says nothing.
const NAMED: Hit["type"][] = ["skill", "job", "script", "setting", "draft"];
// No tab shows these, so they open in the list.
const OPEN_IN_PLACE: Hit["type"][] = ["soul", "job", "script", "setting"];
const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function SearchView({ close }: { close(): void }) {
  const [typed, setTyped] = useFilter("search", "");
  const [type, setType] = useFilter<Hit["type"] | "">("type", "");
  const [limit, setLimit] = useState(PAGE);
  const text = useSettled(typed.trim());
  const hits = useRead(
    "/search",
    { text, type: type || null, limit },
    { enabled: text !== "", keepPrevious: true },
  );
  const view = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  // Enter means the best hit for what is typed now, which may not have come yet.
  const [entered, setEntered] = useState<string>();
  const isAnswered = text === typed.trim() && !hits.outdated && hits.data !== undefined;
  useEffect(() => {
    if (entered !== typed || !isAnswered) return;
    setEntered(undefined);
    view.current?.querySelector<HTMLElement>(".wb-item")?.click();
  });

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (cancels(event)) return close();
    if (!step || (event.target as Element).matches("select")) return;
    event.preventDefault();
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, .wb-item")];
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  }

  const counts = (text && hits.data?.counts) || {};
  const types = (Object.keys(TYPES) as Hit["type"][]).filter((id) => counts[id] || id === type);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it.
    <div ref={view} className="wb-stack wb-column" onKeyDown={onKeyDown}>
      <div className="wb-row wb-wrap wb-filters">
        <Search
          ref={field}
          label="Search everything"
          maxLength={1000}
          value={typed}
          onChange={setTyped}
          onKeyDown={({ key, nativeEvent }) =>
            key === "Enter" && !nativeEvent.isComposing && setEntered(typed)
          }
        />
        <Select<Hit["type"] | "">
          label="Where"
          options={[
            { id: "", label: "Everywhere", count: text ? sum(Object.values(counts)) : undefined },
            ...types.map((id) => ({ id, label: TYPES[id], count: counts[id] ?? 0 })),
          ]}
          value={type}
          onChange={setType}
        />
        <Button look="quiet" onClick={close}>
          Close
        </Button>
      </div>
      {text ? (
        <Loaded reading={hits}>
          {(found) => <Results hits={found} showMore={() => setLimit(limit + PAGE)} />}
        </Loaded>
      ) : (
        <Empty icon="search" title="Type words, or parts of words">
          It looks in memory, the archive, history, skills, SOUL.md, jobs, proposals, notes and drafts.
        </Empty>
      )}
    </div>
  );
}

function Results({ hits, showMore }: { hits: Hits; showMore(): void }) {
  const { items, total, search, approximate, unsearched } = hits;
  return (
    <>
      <p className="wb-dim wb-small" role="status">
        {approximate ? "Nothing has all of those words. These come closest." : count(total, "hit")}
      </p>
      {total > 0 && (
        <ul className="wb-card wb-list" aria-label="Hits">
          {items.map((hit) => (
            <HitRow key={`${hit.type} ${hit.within} ${hit.name}`} hit={hit} words={search.split(/\s+/)} />
          ))}
        </ul>
      )}
      {total > items.length && (
        <div>
          <Button onClick={showMore}>Show more</Button>
        </div>
      )}
      {unsearched.map((advice) => (
        <Notice key={advice.text} action={<Remedies of={{ advice }} />}>
          <AdviceText advice={advice} />
        </Notice>
      ))}
    </>
  );
}

function HitRow({
  hit: { type, name, within, label, text, at, steps },
  words,
}: {
  hit: Hit;
  words: string[];
}) {
  const [, go] = usePlace();
  const findingsOn = useFindings();
  const [isOpen, setOpen] = useState(false);
  const inPlace = OPEN_IN_PLACE.includes(type);
  const link = steps[0] && linkOf(steps[0]);
  return (
    <li>
      <button
        type="button"
        className="wb-item"
        aria-expanded={inPlace ? isOpen : undefined}
        onClick={() => (inPlace ? setOpen(!isOpen) : link && go(link.place))}
      >
        <span className="wb-row wb-wrap wb-small">
          {NAMED.includes(type) && <strong className="wb-clip">{name}</strong>}
          <span className="wb-dim wb-text">
            <Prose>{capitalized(label)}</Prose>
            {at && (
              <>
                {" "}
                · <Ago at={at} />
              </>
            )}
          </span>
          <FindingBadges findings={findingsOn(type, name)} />
        </span>
        <span className="wb-text">
          <Marked text={text} parts={words} anyCase />
        </span>
      </button>
      {isOpen && within && (
        <div className="wb-stack wb-line">
          <FindingNotices findings={findingsOn(type, name)} />
          <WholeText place={within} />
          {link && (
            <div>
              <Button onClick={() => go(link.place)}>Its changes</Button>
            </div>
          )}
        </div>
      )}
    </li>
  );
}

function WholeText({ place }: { place: string }) {
  return (
    <Loaded reading={useRead("/kept", { place })}>
      {({ text }) => <pre className="wb-code">{text}</pre>}
    </Loaded>
  );
}

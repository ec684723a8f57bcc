import { useState } from "react";
import { useChange, useRead } from "../../api/hooks";
import { masked } from "../../api/masks";
import type { ArchivedFact } from "../../api/schema";
import { SourceNow } from "../../freshness/source-state";
import { roomMade, useAnnounce } from "../../history/announce";
import { useFilter, useMarked, usePlace } from "../../place";
import {
  Ago,
  Badge,
  Button,
  count,
  Diff,
  Empty,
  ErrorNotice,
  Loaded,
  Prose,
  Search,
  sentence,
  useSettled,
} from "../../ui";
import { STORE_NAMES } from "../stores";

const FACTS_AT_A_TIME = 50;
const REASONS: Record<ArchivedFact["reason"], string> = {
  evicted: "Left to make room",
  refused: "Refused because the store was full",
  compacted: "Shortened or dropped by a compaction",
  archived: "Archived",
  imported: "Imported",
};
const SILENCED: Record<NonNullable<ArchivedFact["silenced"]>, string> = {
  user: "It was hidden from the agent.",
  agent: "The agent was asked to forget it.",
  removal: "An entry that said the same was removed or corrected.",
  approval: "It was never approved.",
  newer: "There is a newer value.",
  reset: "Its store was reset.",
  forgotten: "It was to be forgotten.",
  outdated: "It no longer holds.",
  unanswered: "Your model hasn't said why it left memory",
};

function whyWithheld({ silenced, unanswered, flagged }: ArchivedFact): string {
  const why = silenced && [SILENCED[silenced], unanswered].filter(Boolean).join(": ");
  return [why, flagged].flatMap((text) => (text ? sentence(text) : [])).join(" ");
}

export function ArchiveView() {
  const [search, setSearch] = useFilter("search", "");
  const [limit, setLimit] = useState(FACTS_AT_A_TIME);
  const text = useSettled(search.trim());
  const facts = useRead("/memory/recall", { text: text || null, limit }, { keepPrevious: true });
  // A link can name a fact that lies beyond the first page.
  const [{ ref }] = usePlace();
  const isBeyond = Boolean(ref && facts.data && !facts.data.items.some(({ id }) => id === ref));
  const linked = useRead("/memory/recall", { text: ref }, { enabled: isBeyond }).data?.items;
  const named = linked?.filter(({ id }) => isBeyond && id === ref) ?? [];
  return (
    <div className="wb-stack wb-column">
      <p className="wb-dim">
        Facts that memory had no room for. They cost nothing until a message is about one, and then the agent
        is told it. Hide keeps one from the agent, Release lets it be told again, and Dismiss takes it out.
      </p>
      <div className="wb-row">
        <Search label="Search the archive" maxLength={1000} value={search} onChange={setSearch} />
        <span className="wb-dim wb-small" role="status">
          {facts.data && count(facts.data.total, "fact")}
        </span>
      </div>
      <Loaded reading={facts}>
        {({ items, total }) =>
          items.length ? (
            <>
              <ul className="wb-card wb-list" aria-label="Archived facts">
                {[...named, ...items].map((fact) => (
                  <Fact key={fact.id} fact={fact} />
                ))}
              </ul>
              {total > items.length && (
                <div>
                  <Button onClick={() => setLimit(limit + FACTS_AT_A_TIME)}>Show more</Button>
                </div>
              )}
            </>
          ) : text ? (
            <Empty icon="search" title="No archived fact has those words" />
          ) : (
            <Empty title="The archive is empty">
              What a full store pushes out or refuses comes here, and so does an entry that you archive.
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}

function Fact({ fact }: { fact: ArchivedFact }) {
  const { id, target, silenced, replaces, person } = fact;
  const recover = useChange("/memory/recover", { inline: true });
  const dismiss = useChange("/memory/dismiss");
  const silence = useChange("/memory/silence");
  const unsilence = useChange("/memory/unsilence");
  const announce = useAnnounce();
  const storeAgain = () =>
    recover.run({ id }, ({ change, archived }) =>
      announce(`Stored in ${STORE_NAMES[target]}. ${roomMade(archived)}`, change?.id),
    );
  return (
    <li className="wb-line wb-stack wb-tight wb-markable" {...useMarked(id)}>
      <div className="wb-row wb-wrap">
        <div className="wb-line-words">
          <p className="wb-text">{masked(fact.text)}</p>
          <p className="wb-dim wb-small">
            {STORE_NAMES[target]} · {REASONS[fact.reason]} · <Ago at={fact.at} /> ·{" "}
            {person ? (
              <>
                Recalled only for <code>{person}</code>
              </>
            ) : (
              "Yours"
            )}
          </p>
        </div>
        <div className="wb-row wb-wrap wb-tight">
          <Button subject={replaces} disabled={recover.busy} onClick={storeAgain}>
            {replaces ? "Replace the entry" : "Store again"}
          </Button>
          <Button
            look="quiet"
            onClick={() =>
              (silenced ? unsilence : silence).run({ id }, ({ change }) =>
                announce(silenced ? "The agent can be told it again." : "Hidden from the agent.", change),
              )
            }
          >
            {silenced ? "Release" : "Hide"}
          </Button>
          <Button
            look="quiet"
            disabled={dismiss.busy}
            onClick={() => dismiss.run({ id }, ({ change }) => announce("Dismissed.", change))}
          >
            Dismiss
          </Button>
        </div>
      </div>
      {replaces && (
        <>
          <p className="wb-dim wb-small">It was meant to replace a stored entry, and storing it does that:</p>
          <Diff before={masked(replaces)} after={masked(fact.text)} />
        </>
      )}
      {(silenced || fact.flagged || fact.outdated) && (
        <p className="wb-dim wb-small">
          <Badge>Not recalled</Badge> <Prose>{whyWithheld(fact)}</Prose>
        </p>
      )}
      {fact.outdated && <SourceNow source={fact.outdated} />}
      <ErrorNotice error={recover.error} />
    </li>
  );
}

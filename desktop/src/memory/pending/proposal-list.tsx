import { type MouseEvent, useId, useLayoutEffect, useRef, useState } from "react";
import type { Proposal } from "../../api/schema";
import { ago, Badge, Icon, label, useNow } from "../../ui";
import { storeName } from "../stores";
import { useCorrections } from "./corrections";
import { type Queue, STATE_TONES } from "./queue";

// Rows are all this high, so only those in view need to exist.
const ROW_PX = 56;
const SPARE_ROWS = 4;

export function ProposalList({ queue }: { queue: Queue }) {
  const { shown, index, current, tickedIds } = queue;
  const ref = useRef<HTMLDivElement>(null);
  const listId = useId();
  const now = useNow();
  const corrections = useCorrections().all;
  const [topRow, setTopRow] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a refresh that only shifts the row must not scroll.
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return;
    const top = index * ROW_PX;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_PX - list.clientHeight));
    setTopRow(Math.floor(list.scrollTop / ROW_PX));
  }, [current?.id, queue.filter]);

  function click(event: MouseEvent, proposal: Proposal, at: number) {
    const onTick = (event.target as Element).closest(".wb-tick") || event.ctrlKey || event.metaKey;
    if (onTick && !event.shiftKey) queue.tick([proposal], !tickedIds.has(proposal.id));
    queue.goTo(at, { ticking: event.shiftKey, clicked: true });
  }

  const rowCount = Math.ceil(innerHeight / ROW_PX) + 2 * SPARE_ROWS;
  const first = Math.max(0, Math.min(topRow - SPARE_ROWS, shown.length - rowCount));
  const rows = shown.slice(first, first + rowCount);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a select can hold neither these rows nor so many.
    <div
      ref={ref}
      // The space hides it from Desktop, which turns its type-to-focus off while it finds a list box anywhere.
      role="listbox "
      data-takes-keys
      aria-label="Proposals"
      aria-activedescendant={current && rows.includes(current) ? `${listId}-${index}` : undefined}
      tabIndex={0}
      className="wb-scroll wb-proposals"
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_PX))}
    >
      <div style={{ height: shown.length * ROW_PX, paddingTop: first * ROW_PX }}>
        {rows.map((proposal, offset) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the keys.
          <div
            key={proposal.id}
            id={`${listId}-${first + offset}`}
            role="option"
            aria-selected={proposal === current}
            aria-checked={tickedIds.has(proposal.id)}
            aria-posinset={first + offset + 1}
            aria-setsize={shown.length}
            data-state={proposal.state}
            className="wb-item wb-proposal"
            style={{ height: ROW_PX }}
            onClick={(event) => click(event, proposal, first + offset)}
          >
            <span className="wb-tick">
              <Icon name="check" />
            </span>
            <div className="wb-grow">
              <div className="wb-clip wb-proposal-summary">{proposal.summary}</div>
              <div className="wb-clip wb-dim wb-small">
                {storeName(proposal)} · {ago(proposal.created_at, now)}
                {proposal.origin === "review" && " · by a review"}
                {proposal.rivals.length > 0 && " · has a rival"}
              </div>
            </div>
            {corrections[proposal.id] && <Badge tone="warn">Unsaved</Badge>}
            {proposal.state !== "ready" && <StateBadge state={proposal.state} />}
          </div>
        ))}
      </div>
    </div>
  );
}

export function StateBadge({ state }: { state: Proposal["state"] }) {
  return <Badge tone={STATE_TONES[state]}>{label(state)}</Badge>;
}

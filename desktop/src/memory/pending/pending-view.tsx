import { type KeyboardEvent, useEffect, useRef } from "react";
import { useRead } from "../../api/hooks";
import type { Proposal, ProposalPage } from "../../api/schema";
import { usePlace } from "../../kept";
import { useShell } from "../../shell";
import { Button, Empty, Loaded, Notice, number } from "../../ui";
import { Foot, ListHead, NothingWaits, Refusals, Toolbar } from "./bars";
import { useDecisions, type Verdict } from "./decisions";
import { workQueue } from "./keys";
import { ProposalList } from "./proposal-list";
import { ProposalPane, useView } from "./proposal-pane";
import { NO_FILTER, useQueue } from "./queue";

// The most that one approval may name.
const MAX_LISTED = 20_000;

export function PendingView() {
  return (
    <Loaded reading={useRead("/memory/list", { limit: MAX_LISTED })}>
      {(page) => <Inbox page={page} />}
    </Loaded>
  );
}

function Inbox({ page }: { page: ProposalPage }) {
  const decisions = useDecisions(page.items);
  const { waiting } = decisions;
  const queue = useQueue(waiting);
  const [, setView] = useView();
  const [place, setPlace] = usePlace();
  const { notify } = useShell();
  const inbox = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const focusList = () => (list.current ?? inbox.current)?.focus({ preventScroll: true });

  // The keys work at once. Someone who is typing, or arrowing through the tabs, keeps the focus.
  useEffect(() => {
    if (!document.activeElement?.matches("[role=tab]:focus-visible, input, textarea, [contenteditable]"))
      list.current?.focus({ preventScroll: true });
  }, []);
  // The list goes with its last row, and would take the focus, and so Undo's key, with it.
  const listed = queue.shown.length > 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is the coming and going that matters.
  useEffect(() => {
    if (decisions.busy && document.activeElement === document.body) focusList();
  }, [listed]);

  function onKeyDown(event: KeyboardEvent) {
    if (!workQueue(event, queue, setView)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function show(id: string) {
    if (!queue.shown.some((proposal) => proposal.id === id)) queue.narrow(NO_FILTER);
    queue.select(id);
    focusList();
  }

  // Another view names the proposal to show.
  useEffect(() => {
    if (!place.ref) return;
    if (waiting.some(({ id }) => id === place.ref)) show(place.ref);
    else
      notify({
        kind: "info",
        text: `Proposal ${place.ref} no longer waits. History shows what became of it.`,
      });
    setPlace({ ...place, ref: null });
  });

  function decideAll(verdict: Verdict, proposals: Proposal[]) {
    focusList();
    queue.tick(proposals, false);
    void decisions.decide(verdict, proposals);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it.
    <div ref={inbox} tabIndex={-1} className="wb-view wb-inbox" onKeyDown={onKeyDown}>
      {waiting.length > 0 && (
        <Toolbar waiting={waiting} queue={queue} decideAll={decideAll} focusList={focusList} />
      )}
      {page.waiting > page.items.length && (
        <Notice>
          These are the oldest {number(page.items.length)}. The others follow as you decide on these.
        </Notice>
      )}
      <Refusals decisions={decisions} show={show} />
      {queue.current ? (
        <div className="wb-split">
          <div>
            <ListHead queue={queue} total={waiting.length} decideAll={decideAll} />
            {listed && <ProposalList ref={list} queue={queue} />}
          </div>
          <ProposalPane
            proposal={queue.current}
            next={queue.shown[queue.index + 1]}
            decide={decisions.decide}
            show={show}
            focusList={focusList}
          />
        </div>
      ) : waiting.length ? (
        <Empty
          icon="search"
          title="No proposal matches"
          action={<Button onClick={() => queue.narrow(NO_FILTER)}>Clear the filters</Button>}
        />
      ) : (
        <NothingWaits approval={page.write_approval} />
      )}
      <Foot decisions={decisions} hints={listed} focusList={focusList} />
    </div>
  );
}

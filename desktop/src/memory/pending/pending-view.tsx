import { useRef } from "react";
import { useRead } from "../../api/hooks";
import type { Proposal, ProposalPage } from "../../api/schema";
import { useAmend, usePlace } from "../../place";
import { Button, Empty, KeyArea, Loaded, Notice, number, Split, takeKeys } from "../../ui";
import { ListHead, NothingWaits, Toolbar } from "./bars";
import { useCorrections } from "./corrections";
import { useDecisions, type Verdict } from "./decisions";
import { workQueue } from "./keys";
import { ProposalList } from "./proposal-list";
import { ProposalPane, useView } from "./proposal-pane";
import { NO_FILTER, useQueue } from "./queue";
import { Foot } from "./results";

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
  const amend = useAmend();
  const decisions = useDecisions(page.items, (ref) => amend({ ref }, { replace: true }));
  const { waiting } = decisions;
  const queue = useQueue(waiting);
  const corrections = useCorrections().all;
  const [, setView] = useView();
  const inbox = useRef<HTMLDivElement>(null);
  const focusList = () => takeKeys(inbox.current);

  function show(ref: string) {
    amend({ ...(!queue.shown.some(({ id }) => id === ref) && NO_FILTER), ref });
    focusList();
  }

  function decideAll(verdict: Verdict, proposals: Proposal[]) {
    focusList();
    queue.tick(proposals, false);
    decisions.decide({ verdict, proposals });
  }

  const waits = (id: string) => waiting.some((proposal) => proposal.id === id);
  const orphans = Object.entries(corrections).filter(([id]) => id !== queue.current?.id && !waits(id));
  return (
    <KeyArea ref={inbox} className="wb-view wb-inbox" onKey={(event) => workQueue(event, queue, setView)}>
      {waiting.length > 0 && (
        <Toolbar waiting={waiting} queue={queue} decideAll={decideAll} focusList={focusList} />
      )}
      {page.waiting > page.items.length && (
        <Notice>
          These are the oldest {number(page.items.length)}. The others follow as you decide on these.
        </Notice>
      )}
      {orphans.map(([id, { text }]) => (
        <Notice key={id} tone="warn" action={<Button onClick={() => show(id)}>Open it</Button>}>
          <p className="wb-clamp">Your text for a proposal that no longer waits is not stored: {text}</p>
        </Notice>
      ))}
      {queue.missing ? (
        <NoLongerWaits />
      ) : queue.current ? (
        <Split revealed>
          <div>
            <ListHead queue={queue} total={waiting.length} decideAll={decideAll} />
            {queue.shown.length > 0 && <ProposalList queue={queue} />}
          </div>
          <ProposalPane
            proposal={queue.current}
            waits={waits(queue.current.id)}
            sliding={queue.sliding}
            next={queue.shown[queue.index + 1]}
            decide={decisions.decide}
            show={show}
            focusList={focusList}
          />
        </Split>
      ) : waiting.length ? (
        <Empty
          icon="search"
          title="No proposal matches"
          action={<Button onClick={() => queue.narrow(NO_FILTER)}>Clear the filters</Button>}
        />
      ) : (
        <NothingWaits approval={page.write_approval} />
      )}
      <Foot decisions={decisions} queue={queue} show={show} focusList={focusList} />
    </KeyArea>
  );
}

function NoLongerWaits() {
  const [, go] = usePlace();
  return (
    <Empty
      title="That proposal no longer waits"
      action={
        <div className="wb-row">
          <Button onClick={() => go({ tab: "history" })}>Open History</Button>
          <Button onClick={() => go({ tab: "memory", view: "pending" })}>See what waits</Button>
        </div>
      }
    >
      History shows what became of it.
    </Empty>
  );
}

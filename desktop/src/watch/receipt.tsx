import type { ReactNode } from "react";
import { useChange, usePulse, useRead } from "../api/hooks";
import type { Receipt, Run, RunToolCall, RunUndo } from "../api/schema";
import { sideNotes, useAnnounce } from "../history/announce";
import { ChangeDiffs } from "../history/change-diffs";
import { usePlace } from "../place";
import { useMount } from "../shell";
import {
  Badge,
  Button,
  ChangeLink,
  ChatLink,
  count,
  dateTime,
  duration,
  ErrorNotice,
  Facts,
  Loaded,
  label,
  Notice,
  number,
  Scroll,
} from "../ui";
import { Archived, Merge } from "./curator";
import { titleOf, toneOf } from "./status";

export function RunState({ run }: { run: Run }) {
  return (
    <>
      <Badge tone={toneOf(run.state, run)}>{label(run.state)}</Badge>
      {run.undone && <Badge>{run.stayed.length ? "Partly undone" : "Undone"}</Badge>}
    </>
  );
}

export function RunReceipt({ id }: { id: string }) {
  const receipt = useRead("/watch/show", { run: id });
  return <Loaded reading={receipt}>{(run) => <Shown run={run} />}</Loaded>;
}

function Shown({ run }: { run: Receipt }) {
  const undo = useRunUndo();
  const { changes, chat, proposals, refused, tools } = run;
  const cached = run.cached_tokens ? ` (and ${number(run.cached_tokens)} cached)` : "";
  return (
    <>
      <div className="wb-bar">
        <div className="wb-row wb-grow">
          <h2 className="wb-clip">{titleOf(run)}</h2>
          <RunState run={run} />
        </div>
        {run.undo && (
          <Button
            title="Reverse its changes and reject what it staged"
            disabled={undo.busy}
            onClick={() => undo.run(String(run.id), titleOf(run).toLowerCase())}
          >
            Undo
          </Button>
        )}
      </div>
      <Scroll label="Receipt" className="wb-padded wb-stack">
        <ErrorNotice error={undo.error} />
        {run.cause && <Notice tone="warn">{run.cause}</Notice>}
        {run.stayed.map((change) => (
          <Notice key={change}>
            You approved one of its proposals, and that still stands: <ChangeLink id={change} />.
          </Notice>
        ))}
        <Facts
          rows={{
            Result: run.summary,
            "Failure class": run.failure_class !== run.summary && run.failure_class,
            Chat: chat && <ChatLink id={chat} title={run.chat_title} />,
            Started: dateTime(run.started_at),
            Took: run.ended_at && duration(run.seconds),
            Model: [run.model, run.calls !== null && count(run.calls, "call")].filter(Boolean).join(", "),
            Tokens:
              run.calls !== null &&
              `${number(run.input_tokens)} in${cached}, ${number(run.output_tokens)} out`,
          }}
        />
        <Part title="Merged" size={run.merges.length}>
          {run.merges.map((merge) => (
            <Merge key={merge.skill} merge={merge} />
          ))}
        </Part>
        <Part title="Archived" size={run.archived.length}>
          <Archived names={run.archived} />
        </Part>
        <Part title="Changed" size={changes.length + run.forgotten}>
          {changes.map((change) => (
            <div key={change.id} className="wb-stack wb-tight">
              <ChangeDiffs change={change} />
              {change.undone_by && (
                <p className="wb-dim wb-small">
                  Undone by <ChangeLink id={change.undone_by} />.
                </p>
              )}
            </div>
          ))}
          {run.forgotten > 0 && (
            <p className="wb-dim">History no longer has {count(run.forgotten, "change")} of this run.</p>
          )}
        </Part>
        <Part title="Staged for approval" size={proposals.length}>
          {proposals.map((proposal) => (
            <Staged key={proposal.id} proposal={proposal} />
          ))}
        </Part>
        <Calls title="Tried, and was refused" calls={refused} />
        <Calls title="Other tools that it called" calls={tools} />
      </Scroll>
    </>
  );
}

export function useRunUndo() {
  const { profile } = useMount();
  const announce = useAnnounce();
  const undo = useChange("/watch/undo", { inline: true });

  function tell(done: RunUndo, title: string) {
    const parts = [
      done.reversed.length && `reversed ${count(done.reversed.length, "change")}`,
      done.rejected.length && `rejected ${count(done.rejected.length, "proposal")}`,
      done.decided.length && `left ${count(done.decided.length, "proposal")} as decided`,
    ];
    const text = `Undid ${title}: ${parts.filter(Boolean).join(", ")}. ${sideNotes(done, profile)}`;
    announce(text, done.change?.id, ...done.rejections);
  }

  // Its request takes no further argument, so a step with one leads to that change in History.
  const error = undo.error && { advice: undo.error.advice };
  return {
    busy: undo.busy,
    error,
    run: (run: string, title = `run ${run}`) => undo.run({ run }, (done) => tell(done, title)),
  };
}

function Part({ title, size, children }: { title: string; size: number; children: ReactNode }) {
  return size ? (
    <section className="wb-stack wb-receipt-part">
      <h3 className="wb-heading">{title}</h3>
      {children}
    </section>
  ) : null;
}

function Staged({ proposal }: { proposal: Receipt["proposals"][number] }) {
  const [, go] = usePlace();
  const reviewable = usePulse().data?.features.memory_review && proposal.waiting;
  return (
    <div className="wb-stack wb-tight">
      <div className="wb-row">
        <span className="wb-dim wb-clip">{label(proposal.subsystem)}</span>
        <Badge tone={proposal.waiting ? "warn" : "neutral"}>
          {proposal.waiting ? "Waiting" : proposal.approved_in ? "Approved" : "Decided"}
        </Badge>
        {reviewable && (
          <Button look="quiet" onClick={() => go({ tab: "memory", view: "pending", ref: proposal.id })}>
            Review it
          </Button>
        )}
      </div>
      <pre className="wb-code">{proposal.arguments}</pre>
    </div>
  );
}

function Calls({ title, calls }: { title: string; calls: RunToolCall[] }) {
  return (
    <Part title={title} size={calls.length}>
      {calls.map((call, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: calls have only their order.
        <div key={index} className="wb-code">
          <strong>{call.tool}</strong> {call.arguments}
          {call.reason && (
            <p className="wb-toned" data-tone="bad">
              {call.reason}
            </p>
          )}
        </div>
      ))}
    </Part>
  );
}

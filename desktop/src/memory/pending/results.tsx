/** What came of the decisions: those that were refused, and the last one with its Undo. */

import { roomMade } from "../../history/announce";
import {
  AdviceText,
  Button,
  count,
  ErrorNotice,
  IconButton,
  Notice,
  number,
  Remedies,
  TextLink,
} from "../../ui";
import type { Decisions, Outcome } from "./decisions";
import type { Queue } from "./queue";

const REFUSALS_SHOWN = 3;
const KEYS = [
  ["↑↓", "move"],
  ["a", "approve"],
  ["e", "edit"],
  ["r", "reject"],
  ["x", "select"],
  ["1–5", "views"],
  ["f", "filter"],
];

function Refusals({ decisions, show }: { decisions: Decisions; show(id: string): void }) {
  const { refused, dismissRefused, decide, undoError, skip, last } = decisions;
  const moved = roomMade(last?.done.flatMap(({ archived }) => archived) ?? []);
  return (
    <>
      <ErrorNotice error={undoError}>
        <Button title="The next Undo takes back the decision before it" onClick={skip}>
          Leave it as decided
        </Button>
      </ErrorNotice>
      {last?.done
        .flatMap(({ warning_advice }) => warning_advice)
        .slice(0, REFUSALS_SHOWN)
        .map((warning) => (
          <Notice key={warning.text} tone="warn" action={<Remedies of={{ advice: warning }} />}>
            <AdviceText advice={warning} />
          </Notice>
        ))}
      {moved && <Notice>{moved}</Notice>}
      {refused.length > 0 && (
        <Notice tone="bad" action={<IconButton icon="close" label="Dismiss" onClick={dismissRefused} />}>
          {refused.slice(0, REFUSALS_SHOWN).map(({ decision: { id, summary, error }, choice }) => {
            const proposals = choice.proposals.filter((proposal) => proposal.id === id);
            const again = () => decide({ ...choice, proposals, makeRoom: true });
            return (
              <div key={id} className="wb-row wb-wrap">
                <p className="wb-line-words">
                  <TextLink onClick={() => show(id)}>{summary || proposals[0]?.summary}</TextLink> was
                  refused. {error && <AdviceText advice={error.advice} />}
                </p>
                {error && <Remedies of={{ ...error, again }} />}
              </div>
            );
          })}
          {refused.length > REFUSALS_SHOWN && (
            <p>So were {number(refused.length - REFUSALS_SHOWN)} more, which still wait.</p>
          )}
        </Notice>
      )}
    </>
  );
}

function describe({ verdict, done, correction }: Outcome): string {
  if (correction) return `Approved your text: ${correction.text}`;
  const verb = verdict === "approve" ? "Approved" : "Rejected";
  return done.length === 1 ? `${verb}: ${done[0]?.summary}` : `${verb} ${count(done.length, "proposal")}`;
}

function describeUndone({ verdict, done }: Outcome): string {
  const decision = verdict === "approve" ? "approval" : "rejection";
  return `Undid the ${decision}: ${done.length === 1 ? "it waits" : `${number(done.length)} wait`} again.`;
}

/** In a narrow window the proposal's buttons stick just above the foot, whose height depends on what it says. */
function measure(foot: HTMLDivElement) {
  const observer = new ResizeObserver(() =>
    foot.parentElement?.style.setProperty("--wb-foot", `${foot.offsetHeight}px`),
  );
  observer.observe(foot);
  return () => observer.disconnect();
}

interface FootProps {
  decisions: Decisions;
  queue: Queue;
  show(id: string): void;
  focusList(): void;
}

/** Always in view, below the buttons whose results it tells. */
export function Foot(props: FootProps) {
  return (
    <div ref={measure} className="wb-stack wb-tight wb-inbox-foot">
      <Refusals decisions={props.decisions} show={props.show} />
      <LastDecision {...props} />
    </div>
  );
}

function LastDecision({ decisions, queue, focusList }: FootProps) {
  const { last, undone, busy, undo, refused, undoError } = decisions;
  const said = [
    queue.missedKey && "A key did nothing, so the keys after it were stopped. Go on from this proposal.",
    undoError && "Nothing was undone.",
    refused[0] && `${count(refused.length, "decision")} refused.`,
    undone?.latest && describeUndone(undone.outcome),
  ];
  return (
    <div className="wb-row wb-small wb-last-decision">
      <div className="wb-row wb-grow">
        <span className="wb-clip" role="status">
          {busy
            ? "Working…"
            : [said.find(Boolean), last && describe(last)].filter(Boolean).join(" Before that: ")}
        </span>
        {(last || busy) && (
          <Button
            aria-keyshortcuts="u"
            title="Undo (u)"
            subject={undone?.outcome}
            onClick={() => {
              focusList();
              void undo();
            }}
          >
            Undo
          </Button>
        )}
      </div>
      {queue.shown.length > 0 &&
        !queue.missedKey &&
        KEYS.map(([key, meaning]) => (
          <span key={key} className="wb-dim wb-key-hint">
            <kbd>{key}</kbd> {meaning}
          </span>
        ))}
    </div>
  );
}

/** The five ways to look at one proposal. */

import { type Reading, useRead } from "../../api/hooks";
import type { Proposal, ProposalDetail, ProposalDiff, ProposalStep } from "../../api/schema";
import { asksFor } from "../../remedies";
import {
  AdviceText,
  Ago,
  Badge,
  count,
  Diff,
  dateTime,
  Facts,
  Loaded,
  label,
  Notice,
  Prose,
  Remedies,
  TextLink,
} from "../../ui";
import { storeName } from "../stores";
import { STATE_TONES } from "./queue";

export const VIEWS = ["overview", "proposal", "diff", "raw", "verify"] as const;
export type View = (typeof VIEWS)[number];

const ORIGINS: Record<string, string> = { chat: "The agent, in a chat", review: "A background review" };

export interface Readings {
  detail: Reading<ProposalDetail>;
  diff: Reading<ProposalDiff>;
}

interface Props extends Readings {
  view: View;
  proposal: Proposal;
}

export function ProposalView({ view, proposal, detail, diff }: Props) {
  switch (view) {
    case "overview":
      return <Loaded reading={detail}>{(loaded) => <Overview detail={loaded} diff={diff.data} />}</Loaded>;
    case "proposal":
      return (
        <Loaded reading={detail}>
          {({ steps }) => <Steps steps={steps} subsystem={proposal.subsystem} whole />}
        </Loaded>
      );
    case "diff":
      return <Loaded reading={diff}>{(loaded) => <Edits diff={loaded} />}</Loaded>;
    case "raw":
      return <Raw id={proposal.id} />;
    case "verify":
      return <Verify id={proposal.id} />;
  }
}

export function Status({
  proposal,
  detail,
  show,
}: {
  proposal: Proposal;
  detail?: ProposalDetail;
  show(id: string): void;
}) {
  const { state, reason, rivals } = proposal;
  return (
    <Notice tone={STATE_TONES[state]} action={detail && <Remedies of={detail} />}>
      {state === "ready" ? <Prose>{reason}</Prose> : detail ? <AdviceText advice={detail.advice} /> : "…"}
      {asksFor(detail?.advice, "text") && " Edit it to correct the text, or reject it."}
      {proposal.warning_advice.map((warning) => (
        <p key={warning.text} className="wb-toned" data-tone="warn">
          <AdviceText advice={warning} />
        </p>
      ))}
      {rivals.length > 0 && (
        <div className="wb-row wb-wrap wb-small">
          <span className="wb-dim">Compare with</span>
          {rivals.map((id, index) => (
            <TextLink key={id} onClick={() => show(id)}>
              {rivals.length > 1 ? `rival ${index + 1}` : "its rival"}
            </TextLink>
          ))}
        </div>
      )}
    </Notice>
  );
}

function Overview({ detail, diff }: { detail: ProposalDetail; diff?: ProposalDiff }) {
  return (
    <>
      {detail.steps.length > 0 && diff?.edits.length !== 0 && (
        <section className="wb-stack wb-tight">
          <h3 className="wb-heading">{detail.intent}</h3>
          {diff && <Edits diff={diff} />}
        </section>
      )}
      {detail.steps.length > 0 && (
        <section className="wb-stack wb-tight">
          <h3 className="wb-heading">{count(detail.steps.length, "operation")}</h3>
          <Steps steps={detail.steps} subsystem={detail.subsystem} />
        </section>
      )}
      <div className="wb-small">
        <Facts
          rows={{
            Proposed: (
              <>
                {dateTime(detail.created_at)} (<Ago at={detail.created_at} />)
              </>
            ),
            By: ORIGINS[detail.origin] ?? detail.origin,
            For: storeName(detail),
          }}
        />
      </div>
    </>
  );
}

function Steps({ steps, subsystem, whole }: { steps: ProposalStep[]; subsystem: string; whole?: boolean }) {
  if (!steps.length)
    return <p className="wb-dim">Its operations can't be read. Raw shows the file as it is.</p>;
  const text = (value: string | null) =>
    value && <div className={whole ? "wb-text" : "wb-text wb-clamp"}>{value}</div>;
  return steps.map((step, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: steps are known by their place.
    <div key={index} className="wb-card wb-step wb-stack wb-tight">
      <div className="wb-row">
        <Badge>{label(step.action) || "Unknown"}</Badge>
        <span className="wb-clip">
          {[storeName({ subsystem, target: step.target }), step.file].filter(Boolean).join(" · ")}
        </span>
      </div>
      {whole && (
        <p className="wb-dim">
          <Prose>{step.intent}</Prose>
        </p>
      )}
      <Facts
        rows={{
          Finds: text(step.old_text),
          "In the entry": whole && text(step.entry),
          Writes: text(step.new_text),
        }}
      />
    </div>
  ));
}

function Edits({ diff }: { diff: ProposalDiff }) {
  if (!diff.edits.length) {
    return <p className="wb-dim">It would change nothing.</p>;
  }
  return diff.edits.map(({ label: name, before, after }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two edits can have one label.
    <section key={index} className="wb-stack wb-tight">
      {diff.subsystem === "skills" && (
        <p className="wb-mono wb-dim">
          {name} {(before === null || after === null) && <Badge>{before === null ? "New" : "Deleted"}</Badge>}
        </p>
      )}
      <Diff before={before ?? ""} after={after ?? ""} />
    </section>
  ));
}

function Raw({ id }: { id: string }) {
  return (
    <Loaded reading={useRead("/memory/raw", { ref: id })}>
      {({ path, raw }) => (
        <>
          <p className="wb-dim wb-mono wb-text">{path}</p>
          <pre className="wb-code">{raw}</pre>
        </>
      )}
    </Loaded>
  );
}

function Verify({ id }: { id: string }) {
  return (
    <Loaded reading={useRead("/memory/verify", { ref: id })}>
      {({ items }) =>
        items.map((proposal) => (
          <div key={proposal.id} className="wb-stack">
            <p className="wb-dim">Tried against what is stored now, without writing anything.</p>
            <Facts
              rows={{
                State: label(proposal.state),
                "Can be approved": proposal.state === "ready" ? "Yes" : "Not as it is",
                "Space to free": proposal.free && count(proposal.free, "character"),
                Rivals: proposal.rivals.length || "None",
              }}
            />
          </div>
        ))
      }
    </Loaded>
  );
}

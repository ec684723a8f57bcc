import type { KeyboardEvent } from "react";
import { useRead } from "../../api/hooks";
import type { Proposal } from "../../api/schema";
import { useKept } from "../../kept";
import {
  Button,
  ConfirmButton,
  characters,
  count,
  Diff,
  label,
  Scroll,
  Tabs,
  TextArea,
  useSettled,
} from "../../ui";
import type { Decisions } from "./decisions";
import { StateBadge } from "./proposal-list";
import { ProposalView, type Readings, Status, VIEWS, type View } from "./proposal-views";
import { type Correction, useCorrections } from "./queue";

const SETTLE_MS = 60;

export const useView = () => useKept<View>("pending/view", "overview");

function useReadings(proposal: Proposal | undefined): Readings {
  const ref = proposal?.id ?? "";
  const enabled = useSettled(ref, SETTLE_MS) === ref && ref !== "";
  return {
    detail: useRead("/memory/show", { ref }, { enabled }) as Readings["detail"],
    diff: useRead("/memory/diff", { ref }, { enabled }) as Readings["diff"],
  };
}

function focusAtEnd(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}

interface Props {
  proposal: Proposal;
  next: Proposal | undefined;
  decide: Decisions["decide"];
  show(id: string): void;
  focusList(): void;
}

export function ProposalPane({ proposal: listed, next, decide, show, focusList }: Props) {
  const readings = useReadings(listed);
  // Read ahead, so that the next one is whole as soon as it is selected.
  useReadings(next);
  const [view, setView] = useView();
  const [corrections, setCorrections] = useCorrections();
  const correction = corrections[listed.id];
  const { editable = null } = readings.detail.data ?? {};
  const { anyway, fingerprint = listed.fingerprint } = readings.diff.data ?? {};
  // An approval vouches for the diff that is on screen.
  const proposal = { ...listed, fingerprint };
  const correct = (to: Correction | undefined) => setCorrections((all) => ({ ...all, [listed.id]: to }));

  function act(verdict: "approve" | "reject", on = proposal) {
    focusList();
    void decide(verdict, [on]);
  }

  function stopCorrecting() {
    correct(undefined);
    focusList();
  }

  async function approveCorrected({ text }: Correction) {
    if (text.trim() && (await decide("approve", [proposal], text))) stopCorrecting();
  }

  function editorKey(event: KeyboardEvent) {
    if (event.key === "Escape") stopCorrecting();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && correction)
      void approveCorrected(correction);
  }

  return (
    <div>
      <div className="wb-proposal-head">
        <div className="wb-row">
          <h2 className="wb-grow wb-clamp">{proposal.summary}</h2>
          <StateBadge state={proposal.state} />
        </div>
        {!correction && (
          <Tabs
            label="Views of the proposal"
            options={VIEWS.map((id) => ({ id, label: label(id) }))}
            value={view}
            onChange={setView}
          />
        )}
      </div>
      <Scroll key={proposal.id} label="Selected proposal" className="wb-padded wb-stack">
        {correction ? (
          <>
            {proposal.state !== "ready" && <Status proposal={proposal} show={show} />}
            <TextArea
              ref={focusAtEnd}
              aria-label="Text to store"
              value={correction.text}
              onChange={(event) => correct({ ...correction, text: event.target.value })}
              onKeyDown={editorKey}
            />
            <p className="wb-dim wb-small">
              {count(characters(correction.text.trim()), "character")}. This is stored as the whole entry.
            </p>
            <Diff before={readings.diff.data?.removed.join("\n") ?? ""} after={correction.text} />
          </>
        ) : (
          <ProposalView view={view} proposal={proposal} show={show} {...readings} />
        )}
      </Scroll>
      {correction ? (
        <div key="correcting" className="wb-bar">
          <Button
            look="primary"
            disabled={!correction.text.trim()}
            onClick={() => approveCorrected(correction)}
          >
            Approve this text
          </Button>
          <Button onClick={stopCorrecting}>Cancel</Button>
          <span className="wb-dim wb-small">
            <kbd>Ctrl</kbd> <kbd>Enter</kbd> approves, <kbd>Esc</kbd> cancels
          </span>
        </div>
      ) : (
        <div className="wb-bar">
          <Button
            look="primary"
            aria-keyshortcuts="a"
            disabled={proposal.state !== "ready"}
            onClick={() => act("approve")}
          >
            Approve
          </Button>
          <Button
            aria-keyshortcuts="e"
            disabled={editable === null || proposal.state === "obsolete" || proposal.state === "invalid"}
            onClick={() => correct({ proposal, text: editable ?? "" })}
          >
            Edit
          </Button>
          <Button aria-keyshortcuts="r" onClick={() => act("reject")}>
            Reject
          </Button>
          {anyway && (
            <ConfirmButton
              key={proposal.id}
              look="quiet"
              confirm="Apply this diff?"
              shown={{ ...proposal, fingerprint: anyway }}
              onConfirm={(shown) => act("approve", shown)}
            >
              Approve anyway
            </ConfirmButton>
          )}
        </div>
      )}
    </div>
  );
}

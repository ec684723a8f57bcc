import { type KeyboardEvent, useRef } from "react";
import { useChange, useRead } from "../../api/hooks";
import type { Proposal } from "../../api/schema";
import { useAnnounce } from "../../history/announce";
import { useAmend, usePlace } from "../../place";
import { asksFor } from "../../remedies";
import {
  accepts,
  Button,
  ConfirmButton,
  cancels,
  characters,
  count,
  Diff,
  label,
  Notice,
  Scroll,
  Tabs,
  TextArea,
  useSettled,
} from "../../ui";
import { storeName } from "../stores";
import { type Correction, useCorrections } from "./corrections";
import type { Decisions } from "./decisions";
import { StateBadge } from "./proposal-list";
import { ProposalView, type Readings, Status, VIEWS, type View } from "./proposal-views";

const SETTLE_MS = 60;

export function useView(): [View, (view: View) => void] {
  const [{ part }] = usePlace();
  const amend = useAmend();
  return [
    VIEWS.find((view) => view === part) ?? "overview",
    (view) => amend({ part: view }, { replace: true }),
  ];
}

function useReadings(proposal: Proposal | undefined): Readings {
  const ref = proposal?.id ?? "";
  const enabled = useSettled(ref, SETTLE_MS) === ref && ref !== "";
  return {
    detail: useRead("/memory/show", { ref }, { enabled }) as Readings["detail"],
    diff: useRead("/memory/diff", { ref }, { enabled }) as Readings["diff"],
  };
}

interface Props {
  proposal: Proposal;
  /** False for one that has left while it was being corrected. */
  waits: boolean;
  /** It has only just come into view, and not by the user's choice. */
  sliding: boolean;
  next: Proposal | undefined;
  decide: Decisions["decide"];
  show(id: string): void;
  focusList(): void;
}

export function ProposalPane({ proposal: listed, waits, sliding, next, decide, show, focusList }: Props) {
  const readings = useReadings(waits ? listed : undefined);
  // Read ahead, so that the next one is whole as soon as it is selected.
  useReadings(next);
  const [view, setView] = useView();
  const corrections = useCorrections();
  const add = useChange("/memory/add");
  const announce = useAnnounce();
  const wantsField = useRef(false);
  const correction = corrections.all[listed.id];
  const { editable = null, advice } = readings.detail.data ?? {};
  const { anyway, fingerprint = listed.fingerprint } = readings.diff.data ?? {};
  // An approval vouches for the diff that is on screen.
  const proposal = { ...listed, fingerprint };

  function act(verdict: "approve" | "reject", on = proposal, makeRoom = false) {
    focusList();
    decide({ verdict, proposals: [on], makeRoom });
  }

  function edit() {
    wantsField.current = true;
    corrections.set({ proposal: listed, original: editable ?? "", text: editable ?? "", ...correction });
  }

  /** Only when asked for: moving onto a row with an open correction leaves the keys with the list. */
  function focusIfWanted(field: HTMLTextAreaElement | null) {
    if (!field || !wantsField.current) return;
    wantsField.current = false;
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }

  function cancel(typed: Correction) {
    corrections.discard(typed);
    focusList();
  }

  function store({ text }: Correction) {
    if (!text.trim()) return;
    focusList();
    // The diff under the field shows what the text replaces now, which settles a conflict.
    if (waits)
      return decide({
        verdict: "approve",
        proposals: [{ ...proposal, fingerprint: anyway ?? fingerprint }],
        text,
      });
    void add.run({ target: listed.target === "user" ? "user" : "memory", text }, ({ change }) => {
      corrections.stored(listed.id, text);
      announce("Saved as a new entry.", change?.id);
    });
  }

  function editorKey(event: KeyboardEvent, typed: Correction) {
    if (cancels(event)) cancel(typed);
    if (accepts(event)) store(typed);
  }

  return (
    <div>
      <div className="wb-proposal-head">
        <div className="wb-row">
          <h2 className="wb-grow wb-clamp">
            {proposal.subsystem === "skills" && `${storeName(proposal)}: `}
            {proposal.summary}
          </h2>
          {waits && <StateBadge state={proposal.state} />}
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
            {!waits && <Notice tone="warn">This proposal no longer waits. Your text is not stored.</Notice>}
            {waits && proposal.state !== "ready" && (
              <Status proposal={proposal} detail={readings.detail.data} show={show} />
            )}
            <TextArea
              ref={focusIfWanted}
              aria-label="Text to store"
              aria-keyshortcuts="e"
              value={correction.text}
              onChange={(event) => corrections.set({ ...correction, text: event.target.value })}
              onKeyDown={(event) => editorKey(event, correction)}
            />
            <p className="wb-dim wb-small">
              {count(characters(correction.text.trim()), "character")}. This is stored as the whole entry.
            </p>
            <Diff before={readings.diff.data?.removed.join("\n") ?? ""} after={correction.text} />
          </>
        ) : (
          <>
            {/* Every view says why it isn't ready, and so what Make room would move. */}
            {(proposal.state !== "ready" || view === "overview" || view === "verify") && (
              <Status proposal={proposal} detail={readings.detail.data} show={show} />
            )}
            <ProposalView view={view} proposal={proposal} {...readings} />
          </>
        )}
      </Scroll>
      {correction ? (
        <div key="correcting" className="wb-bar">
          <Button
            look="primary"
            aria-keyshortcuts="a"
            disabled={!correction.text.trim()}
            paused={sliding}
            onClick={() => store(correction)}
          >
            {waits ? "Approve this text" : "Save as a new entry"}
          </Button>
          <Button onClick={() => cancel(correction)}>Cancel</Button>
          <span className="wb-dim wb-small wb-wide-only">
            <kbd>Ctrl</kbd> <kbd>Enter</kbd> stores it, <kbd>Esc</kbd> cancels
          </span>
        </div>
      ) : (
        <div className="wb-bar">
          <Button
            look="primary"
            aria-keyshortcuts="a"
            disabled={proposal.state !== "ready"}
            paused={sliding}
            onClick={() => act("approve")}
          >
            Approve
          </Button>
          {asksFor(advice, "make_room") && (
            <Button
              look="primary"
              subject={advice?.text}
              paused={sliding}
              onClick={() => act("approve", proposal, true)}
            >
              Make room
            </Button>
          )}
          <Button
            aria-keyshortcuts="e"
            disabled={editable === null || proposal.state === "obsolete"}
            onClick={edit}
          >
            Edit
          </Button>
          <Button aria-keyshortcuts="r" paused={sliding} onClick={() => act("reject")}>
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

/** What stands around the queue: its counts, filters and bulk actions. */

import { useMemo } from "react";
import type { Proposal, WriteApproval } from "../../api/schema";
import { ApprovalSwitches } from "../../settings/approval";
import { ConfirmButton, count, Empty, label, number, Search, Select, Stat } from "../../ui";
import { useCorrections } from "./corrections";
import type { Verdict } from "./decisions";
import { type Filter, inState, type Queue, STATE_TONES } from "./queue";

const STATES = Object.keys(STATE_TONES) as Proposal["state"][];

interface BulkProps {
  queue: Queue;
  decideAll(verdict: Verdict, proposals: Proposal[]): void;
}

export function Toolbar({
  waiting,
  queue,
  decideAll,
  focusList,
}: BulkProps & { waiting: Proposal[]; focusList(): void }) {
  // Counted once for each list, as every key that moves the selection renders this again.
  const states = useMemo(
    () =>
      STATES.map((id) => ({
        id,
        label: label(id),
        count: waiting.filter(({ state }) => state === id).length,
      })),
    [waiting],
  );
  const attention = useMemo(() => waiting.filter((one) => inState(one, "attention")).length, [waiting]);
  const obsolete = useMemo(() => queue.shown.filter(({ state }) => state === "obsolete"), [queue.shown]);
  return (
    <div className="wb-row wb-wrap">
      <div className="wb-stats wb-inbox-counts">
        <Stat label="waiting">{number(waiting.length)}</Stat>
        <Stat label="ready" tone="good">
          {number(waiting.length - attention)}
        </Stat>
        <Stat
          label={attention === 1 ? "needs attention" : "need attention"}
          tone={attention ? "warn" : undefined}
        >
          {number(attention)}
        </Stat>
      </div>
      <Search
        label="Filter proposals"
        aria-keyshortcuts="f"
        value={queue.filter.search}
        onChange={(search) => queue.narrow({ search })}
        onKeyDown={({ key }) => (key === "Enter" || key === "ArrowDown") && focusList()}
      />
      <Select<Filter["state"]>
        label="State"
        options={[
          { id: "all", label: "Any state" },
          { id: "attention", label: "Needs attention", count: attention },
          ...states,
        ]}
        value={queue.filter.state}
        onChange={(state) => queue.narrow({ state })}
      />
      <Select<Filter["subsystem"]>
        label="Subsystem"
        options={[
          { id: "all", label: "Memory and skills" },
          { id: "memory", label: "Memory" },
          { id: "skills", label: "Skills" },
        ]}
        value={queue.filter.subsystem}
        onChange={(subsystem) => queue.narrow({ subsystem })}
      />
      {obsolete.length > 0 && (
        <ConfirmButton
          confirm={`Delete ${number(obsolete.length)} obsolete?`}
          shown={obsolete}
          onConfirm={(shown) => decideAll("reject", shown)}
        >
          Delete obsolete
        </ConfirmButton>
      )}
    </div>
  );
}

/** Its two buttons act on the ticked proposals, or with none ticked on all that the filters show. */
export function ListHead({ queue, total, decideAll }: BulkProps & { total: number }) {
  const { shown, ticked } = queue;
  const corrections = useCorrections().all;
  const meant = ticked.length ? ticked : shown;
  // Deciding one that is being corrected would store the original, or strand the correction.
  const chosen = useMemo(() => meant.filter(({ id }) => !corrections[id]), [meant, corrections]);
  const left = chosen.length < meant.length ? `, not the ${number(meant.length - chosen.length)} edited` : "";
  const ready = useMemo(() => chosen.filter(({ state }) => state === "ready"), [chosen]);
  const which = ticked.length ? "selected" : "all";
  const listed =
    shown.length < total ? `${number(shown.length)} of ${number(total)}` : count(total, "proposal");
  return (
    <div className="wb-bar wb-list-head">
      <label className="wb-row wb-check-all">
        <input
          type="checkbox"
          aria-label="Select all shown"
          ref={(box) => {
            if (box) box.indeterminate = ticked.length > 0 && ticked.length < shown.length;
          }}
          checked={ticked.length > 0}
          onChange={() => queue.tick(shown, !ticked.length)}
        />
      </label>
      <span className="wb-dim wb-small" role="status">
        {ticked.length ? `${number(ticked.length)} selected` : listed}
      </span>
      <div className="wb-row wb-tight">
        <ConfirmButton
          look="quiet"
          aria-keyshortcuts="Shift+a"
          confirm={`Approve ${number(ready.length)} ready${left}?`}
          disabled={!ready.length}
          shown={ready}
          onConfirm={(proposals) => decideAll("approve", proposals)}
        >
          Approve {which}
        </ConfirmButton>
        <ConfirmButton
          look="quiet"
          aria-keyshortcuts="Shift+r"
          confirm={`Reject ${number(chosen.length)}${left}?`}
          disabled={!chosen.length}
          shown={chosen}
          onConfirm={(proposals) => decideAll("reject", proposals)}
        >
          Reject {which}
        </ConfirmButton>
      </div>
    </div>
  );
}

export function NothingWaits({ approval }: { approval: WriteApproval }) {
  const off = (["memory", "skills"] as const).filter((subsystem) => !approval[subsystem]);
  return (
    <Empty icon="check" title="Nothing waits for you" action={<ApprovalSwitches />}>
      {off.length
        ? `The agent changes ${off.join(" and ")} without asking, and History shows what it did.`
        : "When the agent wants to change its memory or a skill, its proposal appears here."}
    </Empty>
  );
}

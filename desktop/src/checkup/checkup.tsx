/** The Overview's first section: the findings in a list, and the selected one beside it. */

import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef, useState } from "react";
import type { Reading } from "../api/hooks";
import type { Checkup } from "../api/schema";
import { useAmend, usePlace } from "../place";
import { useShell } from "../shell";
import {
  Button,
  count,
  Icon,
  KeyArea,
  LIST_STEPS,
  Loaded,
  Marked,
  number,
  pressControl,
  Split,
  takeKeys,
  useSteady,
} from "../ui";
import { CloserLook } from "./closer-look";
import { CoveragePicture } from "./coverage";
import { FindingPane } from "./finding";
import { KindBadge } from "./findings";
import { FixAll, Reminders, useReminders } from "./fixing";
import { type Finding, titleOf } from "./names";
import "./checkup.css";

const FIX_ALL = "fixes";
// As many as a narrow window has room for.
const ROWS_IN_VIEW = 3;
const KEYS = { "j k": "move", f: "fix", e: "edit", r: "keep" };

/** `aside` stands beside the heading. */
export function CheckupSection({ reading, aside }: { reading: Reading<Checkup>; aside: ReactNode }) {
  return (
    <section className="wb-stack wb-checkup" aria-label="Checkup">
      <Loaded reading={reading}>
        {(checkup) => (
          <>
            <Findings checkup={checkup} aside={aside} />
            <div className="wb-cards">
              <CoveragePicture checkup={checkup} />
              <CloserLook deep={checkup.deep} />
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}

/** The finding that the address names. When it goes, the next takes its place; a new one never does. */
function useCurrent(findings: Finding[]): number {
  const [{ ref }] = usePlace();
  const last = useRef({ id: "", index: 0 });
  const places = [ref, last.current.id].map((wanted) => findings.findIndex(({ id }) => id === wanted));
  const index = places.find((at) => at >= 0) ?? Math.min(last.current.index, findings.length - 1);
  useEffect(() => {
    last.current = { id: findings[index]?.id ?? "", index: Math.max(index, 0) };
  });
  return index;
}

function Findings({ checkup: { items, total }, aside }: { checkup: Checkup; aside: ReactNode }) {
  const [{ view }] = usePlace();
  const amend = useAmend();
  const index = useCurrent(items);
  const current = items[index];
  const fixingAll = view === FIX_ALL && current !== undefined;
  // A second click on Keep must not land on the finding that has taken its place.
  const steady = useSteady(items.map(({ id }) => id).join());
  const section = useRef<HTMLDivElement>(null);
  const [unfolded, setUnfolded] = useState(false);

  // Whoever has scrolled down to one finding's buttons must see the next from its start.
  const actedHere = useRef(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only when another takes its place.
  useEffect(() => {
    if (actedHere.current)
      section.current?.querySelector(".wb-evidence")?.scrollIntoView({ block: "nearest" });
    actedHere.current = false;
  }, [current?.id]);

  // Otherwise the page stays scrolled to where the list of fixes ended, or past a new reminder.
  const heading = `${fixingAll} ${useReminders()[0].length}`;
  const top = useRef<HTMLDivElement>(null);
  const headingBefore = useRef(heading);
  useEffect(() => {
    if (headingBefore.current !== heading) top.current?.scrollIntoView({ block: "nearest" });
    headingBefore.current = heading;
  }, [heading]);

  function onKey(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey) return false;
    const step = fixingAll ? undefined : LIST_STEPS[event.key.toLowerCase()];
    if (!step || !current) return pressControl(event, event.key);
    takeKeys(section.current);
    amend({ ref: items[Math.max(0, Math.min(index + step, items.length - 1))]?.id }, { replace: true });
    return true;
  }

  return (
    <KeyArea ref={section} className="wb-stack wb-tight wb-findings" onKey={onKey}>
      <div ref={top} className="wb-row wb-wrap">
        <h2 className="wb-heading wb-grow">Checkup{total > 0 && ` · ${count(total, "finding")}`}</h2>
        {aside}
        {current &&
          !fixingAll &&
          Object.entries(KEYS).map(([key, meaning]) => (
            <span key={key} className="wb-dim wb-small wb-wide-only">
              <kbd>{key}</kbd> {meaning}
            </span>
          ))}
        {!fixingAll && items.filter(({ fix }) => fix).length > 1 && (
          <Button onClick={() => amend({ view: FIX_ALL })}>Fix all…</Button>
        )}
      </div>
      <Reminders />
      {fixingAll ? (
        <FixAll findings={items} close={() => amend({ view: undefined }, { replace: true })} />
      ) : current ? (
        <Split className={unfolded ? "wb-unfolded" : ""}>
          <div>
            <ul className="wb-scroll wb-list" aria-label="Findings">
              {items.map((finding) => (
                <Row key={finding.id} finding={finding} isCurrent={finding === current} />
              ))}
              {total > items.length && (
                <li className="wb-line wb-dim">{number(total - items.length)} more follow these.</li>
              )}
            </ul>
            {items.length > ROWS_IN_VIEW && (
              <button
                type="button"
                className="wb-unfold"
                aria-expanded={unfolded}
                onClick={() => setUnfolded(!unfolded)}
              >
                {unfolded ? "Show fewer" : `Show all ${count(items.length, "finding")}`}
              </button>
            )}
          </div>
          <FindingPane
            key={current.id}
            finding={current}
            sliding={!steady}
            onAct={() => {
              actedHere.current = true;
            }}
          />
        </Split>
      ) : (
        <p className="wb-card wb-row wb-line">
          <Icon name="check" /> No findings.
        </p>
      )}
    </KeyArea>
  );
}

// Of hundreds of rows, a key changes only two.
const Row = memo(({ finding, isCurrent }: { finding: Finding; isCurrent: boolean }) => {
  const amend = useAmend();
  const row = useRef<HTMLLIElement>(null);
  const { address } = useShell();
  useEffect(() => {
    if (isCurrent && address.get().ref === finding.id) row.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent, address, finding.id]);
  return (
    <li ref={row} className="wb-finding-row">
      <button
        type="button"
        className="wb-item"
        aria-current={isCurrent}
        onClick={() => amend({ ref: finding.id })}
      >
        <span className="wb-row">
          <KindBadge finding={finding} />
          <span className="wb-clip wb-dim wb-small">
            {titleOf(finding.subject)}
            {finding.also.length > 0 && ` and ${number(finding.also.length)} more`}
          </span>
        </span>
        <span className="wb-clip wb-finding-line">
          <Marked text={finding.text} parts={finding.at_fault} />
        </span>
      </button>
    </li>
  );
});

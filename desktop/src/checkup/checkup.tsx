/** The Overview's first section: the findings in a list, and the selected one beside it. */

import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { type Reading, usePulse, useRead } from "../api/hooks";
import type { Checkup } from "../api/schema";
import { useAmend, useMarked, usePlace } from "../place";
import { Badge, Button, count, Icon, Loaded, label, number, Split } from "../ui";
import { CloserLook } from "./closer-look";
import { CoveragePicture } from "./coverage";
import { FindingPane, Marked } from "./finding";
import { FixAll } from "./fixing";
import { type Finding, titleOf, toneOf } from "./names";
import "./checkup.css";

const MAX_LISTED = 500;
const RUNNING_POLL_MS = 1_500;
// A file that goes and a day that passes don't show in the pulse.
const IDLE_POLL_MS = 60_000;
const FIX_ALL = "fixes";
const STEPS: Record<string, number> = {
  j: 1,
  k: -1,
  ArrowDown: 1,
  ArrowUp: -1,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};
const KEYS = { "j k": "move", f: "fix", e: "edit", "r r": "keep" };

/** Nothing while its feature is off. */
export function useCheckup(): Reading<Checkup> | undefined {
  const enabled = Boolean(usePulse().data?.features.freshness);
  const [everyMs, setEveryMs] = useState(IDLE_POLL_MS);
  const reading = useRead("/check", { limit: MAX_LISTED }, { enabled, everyMs });
  const running = reading.data?.deep.state === "running";
  useEffect(() => setEveryMs(running ? RUNNING_POLL_MS : IDLE_POLL_MS), [running]);
  return enabled ? reading : undefined;
}

export function CheckupSection({ reading }: { reading: Reading<Checkup> }) {
  return (
    <section className="wb-stack wb-checkup" aria-label="Checkup">
      <Loaded reading={reading}>
        {(checkup) => (
          <>
            <Findings checkup={checkup} />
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

function Findings({ checkup: { items, total } }: { checkup: Checkup }) {
  const [{ view }] = usePlace();
  const amend = useAmend();
  const index = useCurrent(items);
  const current = items[index];
  const fixingAll = view === FIX_ALL && current !== undefined;
  const section = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(false);
  const takeKeys = () => section.current?.focus({ preventScroll: true });

  // The keys work at once. Someone who is typing, or arrowing through the tabs, keeps the focus.
  // biome-ignore lint/correctness/useExhaustiveDependencies: only on arriving.
  useEffect(() => {
    const busy = "[role=tab]:focus-visible, input, textarea, [contenteditable]";
    if (current && !document.activeElement?.matches(busy)) takeKeys();
  }, []);
  // The focused button goes with its finding, and would take the keys with it.
  useEffect(() => {
    if (focused && document.activeElement === document.body) takeKeys();
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = fixingAll ? undefined : STEPS[event.key];
    const control = [...event.currentTarget.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
      (element) => element.getAttribute("aria-keyshortcuts") === event.key,
    );
    if (!step && !control) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) {
      takeKeys();
      amend({ ref: items[Math.max(0, Math.min(index + step, items.length - 1))]?.id }, { replace: true });
    } else if (!event.repeat) {
      // A key works its button, so it obeys the same guards as a click.
      control?.focus();
      control?.click();
    }
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it.
    <div
      ref={section}
      tabIndex={-1}
      className="wb-stack wb-tight wb-findings"
      onKeyDown={onKeyDown}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      {/* While there is one of these, Desktop doesn't send letters to its composer. */}
      {focused && <span role="listbox" hidden />}
      <div className="wb-row wb-wrap">
        <h2 className="wb-heading wb-grow">Checkup{total > 0 && ` · ${count(total, "finding")}`}</h2>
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
      {fixingAll ? (
        <FixAll close={() => amend({ view: undefined }, { replace: true })} />
      ) : current ? (
        <Split>
          <div>
            <ul className="wb-scroll wb-list" aria-label="Findings">
              {items.map((finding) => (
                <Row key={finding.id} finding={finding} isCurrent={finding === current} />
              ))}
              {total > items.length && (
                <li className="wb-line wb-dim">{number(total - items.length)} more follow these.</li>
              )}
            </ul>
          </div>
          <FindingPane key={current.id} finding={current} />
        </Split>
      ) : (
        <p className="wb-card wb-row wb-line">
          <Icon name="check" /> No findings.
        </p>
      )}
    </div>
  );
}

function Row({ finding, isCurrent }: { finding: Finding; isCurrent: boolean }) {
  const amend = useAmend();
  return (
    <li>
      <button
        type="button"
        className="wb-item"
        {...useMarked(finding.id)}
        aria-current={isCurrent}
        onClick={() => amend({ ref: finding.id })}
      >
        <span className="wb-row">
          <Badge tone={toneOf(finding)}>{label(finding.kind)}</Badge>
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
}

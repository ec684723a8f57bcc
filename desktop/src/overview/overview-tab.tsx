import { useState } from "react";
import { useChange, useRead } from "../api/hooks";
import type { Attention, Check, FeatureLine } from "../api/schema";
import { useAnnounce } from "../memory/announce";
import { type Place, type Tab, usePlace } from "../place";
import type { Tone } from "../shell";
import { Button, Empty, Icon, Loaded, Prose } from "../ui";
import "./overview.css";

const FEATURE_TABS: Record<string, Tab> = {
  memory_review: "memory",
  scratchpad: "scratch",
  freshness: "fresh",
  background_watch: "watch",
};
// By the word after `wb memory` in an item's command. The other words are about proposals.
const MEMORY_VIEWS: Record<string, [view: string, action: string]> = {
  entries: ["stored", "Open entry"],
  confirm: ["stored", "Open entry"],
  unbind: ["stored", "Open entry"],
  compact: ["stored", "Make room"],
  preview: ["stored", "Open"],
  recover: ["stored", "Open"],
  refused: ["archive", "Open"],
  history: ["history", "See changes"],
  show: ["history", "See change"],
  undo: ["history", "See change"],
};
const CHECK_TONES: Record<Check["status"], Tone> = { ok: "good", note: "warn", problem: "bad" };

const toneOf = (urgency: number): Tone => (urgency >= 80 ? "bad" : urgency >= 45 ? "warn" : "neutral");

/** Where the panel does what an item's command does; nowhere for the doctor's, which is on this tab. */
function destination({ command, feature, ref }: Attention): { action: string; place?: Place } {
  const [, word, operation = ""] = command.split(" ");
  if (word === "doctor") return { action: "Check" };
  if (word !== "memory") return { action: "Open", place: { tab: FEATURE_TABS[feature] ?? "settings", ref } };
  const [view, action] = MEMORY_VIEWS[operation] ?? ["pending", "Review"];
  return { action, place: view === "history" ? { tab: "history", ref } : { tab: "memory", view, ref } };
}

export function OverviewTab() {
  const overview = useRead("/overview");
  const [examining, setExamining] = useState(false);
  return (
    <Loaded reading={overview}>
      {({ items, features }) => (
        <div className="wb-stack wb-overview">
          <div className="wb-features">
            {features.map((feature) => (
              <FeatureCard key={feature.name} feature={feature} />
            ))}
          </div>
          <section className="wb-stack wb-tight">
            <h2 className="wb-heading">Needs attention</h2>
            {items.length ? (
              <ul className="wb-card wb-list">
                {items.map((item) => (
                  <AttentionRow
                    key={`${item.kind} ${item.ref ?? item.text}`}
                    item={item}
                    examine={() => setExamining(true)}
                  />
                ))}
              </ul>
            ) : (
              <div className="wb-card">
                <Empty icon="check" title="Nothing needs attention">
                  {features.length
                    ? "Proposals, a store that is nearly full, outdated notes and failed runs will show here."
                    : "Every feature is off. Turn one on in Settings."}
                </Empty>
              </div>
            )}
          </section>
          <section className="wb-stack wb-tight">
            <h2 className="wb-heading">
              <button
                type="button"
                className="wb-link wb-row wb-tight"
                aria-expanded={examining}
                onClick={() => setExamining(!examining)}
              >
                Health check <Icon name={examining ? "down" : "next"} />
              </button>
            </h2>
            {examining && <Diagnosis />}
          </section>
        </div>
      )}
    </Loaded>
  );
}

function FeatureCard({ feature }: { feature: FeatureLine }) {
  const [, setPlace] = usePlace();
  return (
    <button
      type="button"
      className="wb-item wb-feature"
      onClick={() => setPlace({ tab: FEATURE_TABS[feature.name] ?? "overview" })}
    >
      <span className="wb-row">
        <strong className="wb-grow">{feature.title}</strong>
        <Icon name="next" />
      </span>
      <span className="wb-dim wb-small">
        <Prose>{feature.summary}</Prose>
      </span>
    </button>
  );
}

function AttentionRow({ item, examine }: { item: Attention; examine(): void }) {
  const [, setPlace] = usePlace();
  const undo = useChange("/memory/undo");
  const announce = useAnnounce();
  const { action, place } = destination(item);

  async function takeBack(change: string) {
    const outcome = await undo.run({ change });
    if (outcome) announce(`Change ${change} is undone.`, outcome.change?.id);
  }

  return (
    <li className="wb-row wb-wrap wb-line">
      <span className="wb-dot" data-tone={toneOf(item.urgency)} />
      <p className="wb-line-words">
        <Prose>{item.text}</Prose>
      </p>
      {item.command === `wb memory undo ${item.ref}` && (
        <Button disabled={undo.busy} onClick={() => takeBack(item.ref ?? "")}>
          Undo
        </Button>
      )}
      <Button onClick={() => (place ? setPlace(place) : examine())}>{action}</Button>
    </li>
  );
}

function Diagnosis() {
  return (
    <Loaded reading={useRead("/doctor")}>
      {({ items }) => (
        <ul className="wb-card wb-list" ref={reveal}>
          {items.map(({ name, status, detail, remedy }) => (
            <li key={`${name} ${detail}`} className="wb-row wb-line wb-check" data-tone={CHECK_TONES[status]}>
              <span className="wb-toned" role="img" aria-label={status}>
                <Icon name={status === "ok" ? "check" : "alert"} />
              </span>
              <div className="wb-line-words">
                <strong>{name.charAt(0).toUpperCase() + name.slice(1)}</strong> <Prose>{detail}</Prose>
                {remedy && (
                  <p className="wb-dim">
                    <Prose>{remedy}</Prose>
                  </p>
                )}
              </div>
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

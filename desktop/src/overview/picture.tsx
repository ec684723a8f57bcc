/** The Overview's cards. Each reads for itself, so that one which fails leaves the others. */

import type { ReactNode } from "react";
import { useRead } from "../api/hooks";
import type { FeatureLine, RequestPart, StoreUsage } from "../api/schema";
import { DayChart } from "../history/day-chart";
import { lastDays, seconds } from "../history/days";
import { byAuthor } from "../history/names";
import { fullness, STORE_NAMES } from "../memory/stores";
import { type Place, type Tab, usePlace } from "../place";
import { ApprovalSwitches } from "../settings/approval";
import { count, Icon, Loaded, number, Prose, sum } from "../ui";

function Link({ to, children }: { to: Place; children: ReactNode }) {
  const [, go] = usePlace();
  return (
    <button type="button" className="wb-link" onClick={() => go(to)}>
      {children}
    </button>
  );
}

function Card({ title, to, children }: { title: string; to?: Place; children: ReactNode }) {
  return (
    <section className="wb-card wb-overview-card" aria-label={title}>
      <h2 className="wb-heading">
        {to ? (
          <Link to={to}>
            {title} <Icon name="next" />
          </Link>
        ) : (
          title
        )}
      </h2>
      {children}
    </section>
  );
}

function Figure({ value, rough, children }: { value: number; rough?: boolean; children: ReactNode }) {
  return (
    <p className="wb-figure wb-dim">
      {rough && "About "}
      <strong>{number(value)}</strong> {children}
    </p>
  );
}

const PLACES: Partial<Record<RequestPart["part"], Place>> = {
  memory: { tab: "memory", view: "stored" },
  skill_index: { tab: "skills", order: "cost" },
  auto_loaded_skills: { tab: "skills", order: "cost" },
  workbench: { tab: "settings" },
};

export function CostCard() {
  const stores = useRead("/memory/entries").data?.stores ?? [];
  return (
    <Card title="On every request">
      <Loaded reading={useRead("/request")}>
        {({ items }) => {
          const parts = items.filter(({ tokens }) => tokens);
          return (
            <>
              <Figure rough value={sum(parts.map(({ tokens }) => tokens))}>
                tokens, beside Hermes' own
              </Figure>
              <div className="wb-meter wb-shares wb-request" aria-hidden>
                {parts.map(({ part, tokens }) => (
                  <div key={part} data-colour={part} style={{ flexGrow: tokens }} />
                ))}
              </div>
              <ul className="wb-small">
                {parts.map(({ part, title, detail, tokens }) => (
                  <li key={part} className="wb-row">
                    <span className="wb-dot" data-colour={part} />
                    {PLACES[part] ? <Link to={PLACES[part]}>{title}</Link> : title}
                    <span className="wb-dim wb-grow">{detail}</span>
                    {number(tokens)}
                  </li>
                ))}
              </ul>
              <p className="wb-row wb-wrap wb-small">
                {stores.map((store) => (
                  <Fullness key={store.target} store={store} />
                ))}
              </p>
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

function Fullness({
  store: { target, enabled, problem, percent, characters, limit },
}: {
  store: StoreUsage;
}) {
  return (
    <span className="wb-toned" data-tone={fullness(characters, limit) ?? "neutral"}>
      {STORE_NAMES[target]} {problem ? "can't be read" : enabled ? `is ${percent}% full` : "is turned off"}.
    </span>
  );
}

export function ChangesCard() {
  const [, go] = usePlace();
  const days = lastDays();
  return (
    <Card title="Changes" to={{ tab: "history" }}>
      <Loaded reading={useRead("/timeline", { limit: 1, midnights: days.map(seconds) })}>
        {(timeline) => (
          <>
            <Figure value={sum(timeline.days.flatMap(Object.values))}>in {days.length} days</Figure>
            <DayChart
              label="Changes by day and author"
              days={days}
              series={byAuthor(timeline.days)}
              empty="Each change shows here, by who made it."
              onPick={(when) => go({ tab: "history", when })}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function ReviewsCard() {
  const days = lastDays();
  return (
    <Card title="Background reviews" to={{ tab: "watch" }}>
      <Loaded reading={useRead("/watch/spending", { midnights: days.map(seconds) })}>
        {({ days: spent }) => (
          <>
            <Figure value={sum(spent.map(({ tokens }) => tokens))}>
              tokens in {count(sum(spent.map(({ reviews }) => reviews)), "review")}
            </Figure>
            <DayChart
              label="Tokens that reviews spent each day"
              empty="Hermes reviews a chat every few turns."
              days={days}
              series={[
                {
                  name: "With a change",
                  colour: "review",
                  values: spent.map((day) => day.tokens - day.fruitless_tokens),
                },
                {
                  name: "Without",
                  colour: "outside",
                  values: spent.map((day) => day.fruitless_tokens),
                },
              ]}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function ApprovalCard() {
  return (
    <Card title="Write approval">
      <ApprovalSwitches />
    </Card>
  );
}

export function FeatureCard({ tab, feature }: { tab: Tab; feature?: FeatureLine }) {
  return feature ? (
    <Card title={feature.title} to={{ tab }}>
      <p className="wb-feature-line">
        <Prose>{feature.summary}</Prose>
      </p>
    </Card>
  ) : null;
}

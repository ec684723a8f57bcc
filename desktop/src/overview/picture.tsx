/** The Overview's cards. Each reads for itself, so that one which fails leaves the others. */

import type { ReactNode } from "react";
import { useRead } from "../api/hooks";
import type { FeatureLine, StoreUsage } from "../api/schema";
import { DayChart } from "../history/day-chart";
import { lastDays, seconds } from "../history/days";
import { byAuthor } from "../history/names";
import { fullness, STORE_NAMES } from "../memory/stores";
import { type Place, type Tab, usePlace } from "../place";
import { ApprovalSwitches } from "../settings/approval";
import { count, Icon, Loaded, Meter, number, Prose, sum } from "../ui";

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

export function CostCard() {
  const entries = useRead("/memory/entries");
  const skills = useRead("/skills/list", { limit: 1 }).data;
  return (
    <Card title="On every request">
      <Loaded reading={entries}>
        {({ stores }) => {
          const tokens = sum(stores.map((store) => (store.enabled ? store.tokens : 0)));
          return (
            <>
              <Figure rough value={tokens + (skills?.prompt_tokens ?? 0)}>
                tokens
              </Figure>
              {stores.map((store) => (
                <Budget key={store.target} store={store} />
              ))}
              {skills && (
                <Cost name="Skills" to={{ tab: "skills" }} tokens={skills.prompt_tokens}>
                  {number(skills.active)} active
                </Cost>
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

function Cost({
  name,
  to,
  tokens,
  children,
}: {
  name: string;
  to: Place;
  tokens: number;
  children: ReactNode;
}) {
  return (
    <div className="wb-row wb-small">
      <Link to={to}>{name}</Link>
      <span className="wb-dim wb-grow">{children}</span>
      {count(tokens, "token")}
    </div>
  );
}

function Budget({
  store: { target, enabled, problem, percent, characters, limit, tokens },
}: {
  store: StoreUsage;
}) {
  const name = STORE_NAMES[target];
  return (
    <div className="wb-stack wb-tight" title={`${number(characters)} of ${count(limit, "character")}`}>
      <Cost name={name} to={{ tab: "memory", view: "stored", ref: target }} tokens={enabled ? tokens : 0}>
        {problem ? "can't be read" : enabled ? `${percent}% full` : "turned off"}
      </Cost>
      <Meter label={`${name} budget`} value={characters} max={limit} tone={fullness(characters, limit)} />
    </div>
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

import { useState } from "react";
import { useRead } from "../api/hooks";
import type { ReviewTotals, Run, RunHistory } from "../api/schema";
import { useFilter, useSelection } from "../place";
import { Ago, Button, count, duration, Empty, Facts, Loaded, number, Scroll, Split, Tabs } from "../ui";
import { CurrentState } from "./current-state";
import { RunReceipt, RunState } from "./receipt";
import { titleOf } from "./status";
import "./watch.css";

const RUNS_AT_A_TIME = 50;
const KINDS = [
  { id: "all", label: "All" },
  { id: "review", label: "Reviews" },
  { id: "compaction", label: "Compactions" },
] as const;
type Kind = (typeof KINDS)[number]["id"];

const tokens = (spent: Run | ReviewTotals) =>
  count(spent.input_tokens + spent.cached_tokens + spent.output_tokens, "token");

export function WatchTab() {
  const [kind, setKind] = useFilter<Kind>("kind", "all");
  const [limit, setLimit] = useState(RUNS_AT_A_TIME);
  const history = useRead(
    "/watch/history",
    { limit, kind: kind === "all" ? null : kind },
    { keepPrevious: true },
  );
  const [ref, select] = useSelection(history.outdated ? undefined : history.data?.items[0]?.id.toString());
  return (
    <>
      <CurrentState />
      <Loaded reading={history}>
        {(runs) =>
          ref || runs.total || kind !== "all" ? (
            <>
              <Costs history={runs} />
              <Split className="wb-runs">
                <div>
                  <div className="wb-bar">
                    <Tabs<Kind>
                      label="Kind of run"
                      look="segments"
                      options={KINDS}
                      value={kind}
                      onChange={setKind}
                    />
                  </div>
                  <Scroll label="Runs">
                    {!runs.total && <Empty icon="clock" title="None of this kind yet" />}
                    <ol className="wb-list">
                      {runs.items.map((run) => (
                        <RunRow key={run.id} run={run} current={String(run.id) === ref} onSelect={select} />
                      ))}
                    </ol>
                    {runs.items.length < runs.total && (
                      <div className="wb-padded">
                        <Button onClick={() => setLimit(limit + RUNS_AT_A_TIME)}>Show older runs</Button>
                      </div>
                    )}
                  </Scroll>
                </div>
                <div>{ref && <RunReceipt key={ref} id={ref} />}</div>
              </Split>
            </>
          ) : (
            <Empty icon="clock" title="No run is recorded yet">
              Every few turns Hermes reviews a chat in the background, and may change memory and skills. Each
              review, curator pass and compaction gets a receipt here: keep chatting.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function RunRow({ run, current, onSelect }: { run: Run; current: boolean; onSelect(id: string): void }) {
  const onlyFailed = run.state === "failed" && !run.changed && !run.staged;
  const facts = [run.ended_at && duration(run.seconds), run.calls !== null && tokens(run), run.chat_title];
  return (
    <li>
      <button
        type="button"
        className="wb-item"
        aria-current={current}
        onClick={() => onSelect(String(run.id))}
      >
        <span className="wb-row">
          <strong>{titleOf(run)}</strong>
          <RunState run={run} />
          <span className="wb-dim wb-small wb-clip wb-watch-aside">
            <Ago at={run.started_at} />
          </span>
        </span>
        <span className="wb-clip wb-run-line">{onlyFailed ? (run.cause ?? run.summary) : run.summary}</span>
        <span className="wb-clip wb-run-line wb-dim wb-small">{facts.filter(Boolean).join(" · ")}</span>
      </button>
    </li>
  );
}

function Costs({ history: { day, week, throttles } }: { history: RunHistory }) {
  const totals = (spent: ReviewTotals) =>
    `${count(spent.reviews, "review")} (${number(spent.unchanged)} changed nothing, ` +
    `${number(spent.failures)} failed), ${duration(spent.seconds)}, ${tokens(spent)}`;
  return (
    <details className="wb-costs">
      <summary>
        <span className="wb-dim">Last 7 days:</span> {totals(week)}
      </summary>
      <div className="wb-stack wb-card wb-padded">
        <Facts rows={{ "Last 24 hours": totals(day), "Model calls in 7 days": number(week.calls) }} />
        <p>
          To spend less, change these in Hermes' <code>config.yaml</code>:
        </p>
        <ul className="wb-stack wb-tight">
          {throttles.map(({ key, value, effect }) => (
            <li key={key}>
              <code>{key}</code>{" "}
              <span className="wb-dim">
                (now {value}): {effect}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}

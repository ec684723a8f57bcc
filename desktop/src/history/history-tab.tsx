import { useState } from "react";
import { useRead } from "../api/hooks";
import type { Change, Timeline } from "../api/schema";
import { type Place, useAmend, useFilter, usePlace, useSelection } from "../place";
import { Badge, Button, count, Empty, Loaded, Scroll, Search, Select, Split, sum, useSettled } from "../ui";
import { headline } from "./announce";
import { ChangePane } from "./change-pane";
import { DayChart } from "./day-chart";
import { dayAfter, dayId, dayName, lastDays, seconds } from "./days";
import { ACTORS, type Actor, author, byAuthor, SUBSYSTEMS, type Subsystem, subject } from "./names";
import { NetPane } from "./net-pane";
import { NO_REWIND, RewindPreview } from "./rewind-preview";
import "./history.css";

const PAGE = 100;
const PERIODS = { "1h": "Last hour", "24h": "Last 24 hours", "7d": "Last 7 days", "30d": "Last 30 days" };

const dayOf = ({ at }: Change) => new Date(at).toLocaleDateString(undefined, { dateStyle: "full" });
const timeOf = ({ at }: Change) => new Date(at).toLocaleTimeString(undefined, { timeStyle: "short" });

/** In local time, as a time field takes it. */
const anHourAgo = () => new Date(Date.now() - 3_600_000).toLocaleString("sv").slice(0, 16).replace(" ", "T");

/** `when` is one day, or a time to list from as `wb history --since` takes it. */
function period(when?: string | null) {
  const day = new Date(`${when}T00:00`);
  if (Number.isNaN(day.getTime())) return { since: when || null };
  return { since: day.toISOString(), until: seconds(dayAfter(day)) };
}

export function HistoryTab() {
  const [{ actor, subsystem, chat, source, net, rewind, rewindTime, rewindChat, rewindSource, room }, go] =
    usePlace();
  const amend = useAmend();
  const [search, setSearch] = useFilter("search", "");
  const [when, setWhen] = useFilter("when", "");
  const [limit, setLimit] = useState(PAGE);
  const text = useSettled(search.trim());
  const days = lastDays();
  const { since, until } = period(when);
  const filters = {
    text: text || null,
    actor: (actor || null) as Actor | null,
    subsystem: (subsystem || null) as Subsystem | null,
    chat: chat || null,
    source: source || null,
    since,
  };
  const timeline = useRead(
    "/timeline",
    // The net difference reaches from its day until now, and so must the list beside it.
    { ...filters, until: net ? null : until, limit, midnights: days.map(seconds) },
    { keepPrevious: true },
  );
  const { data } = timeline;
  const current = !timeline.outdated && text === search.trim();
  const [ref] = useSelection(current ? data?.items[0]?.id.toString() : undefined);
  const open = (pane: Partial<Place>) => amend({ ...NO_REWIND, net: null, ...pane });
  const select = (ref: string) => open({ ref });
  const pickedDay = until ? when : undefined;
  const firstDay = rewindTime?.split("T")[0] ?? (net && pickedDay);
  const rewindToDay = (day: string) => amend({ rewindTime: `${day}T00:00` }, { replace: true });
  const isRewinding = Boolean(rewind || rewindTime || rewindChat || rewindSource);
  const filtered = Boolean(search || actor || subsystem || chat || source || when);
  if (current && data?.total === 0 && !filtered && !ref) {
    return (
      <Empty icon="clock" title="Nothing has changed yet">
        Each change to memory, a skill, SOUL.md, a job, a script or a setting appears here, whoever makes it,
        and can be undone.
      </Empty>
    );
  }
  return (
    <>
      <div className="wb-row wb-wrap wb-filters">
        <Search label="Search history" maxLength={1000} value={search} onChange={setSearch} />
        <Filter name="actor" label="Changed by" any="Anyone" choices={ACTORS} />
        <Filter name="subsystem" label="Kind" any="Everything" choices={SUBSYSTEMS} />
        <Filter name="when" label="When" any="Any time" choices={{ ...PERIODS, ...busyDays(days, data) }} />
        <Filter
          name="chat"
          label="Chat"
          any="Any chat"
          choices={Object.fromEntries(
            data?.chats.map(({ id, title }) => [id, title ?? `Untitled (${id})`]) ?? [],
          )}
        />
        {source && <Filter name="source" label="Source" any="Any source" choices={{}} />}
      </div>
      <Loaded reading={timeline}>
        {({ items, total, days: counts, chats }) => (
          <>
            <DayChart
              label="Changes by day and author"
              days={days}
              series={byAuthor(counts)}
              empty={`None in the last ${days.length} days.`}
              isPicked={
                firstDay ? (day) => day >= firstDay : pickedDay ? (day) => day === pickedDay : undefined
              }
              onPick={rewindTime ? rewindToDay : (day) => setWhen(day === when ? "" : day)}
            />
            <div className="wb-row wb-wrap wb-tight">
              <span className="wb-dim wb-change-count" role="status">
                {count(total, "change")}
              </span>
              {filtered && (
                <Button look="quiet" onClick={() => go({ tab: "history" })}>
                  Clear filters
                </Button>
              )}
              <Button
                title="What these changes come to, without the steps between"
                onClick={() => open({ net: "true" })}
              >
                Net difference
              </Button>
              <Button onClick={() => open({ rewindTime: pickedDay ? `${pickedDay}T00:00` : anHourAgo() })}>
                Rewind to a time
              </Button>
            </div>
            <Split className="wb-history" opened={isRewinding ? "rewind" : net}>
              <div>
                <Scroll label="Changes" className="wb-rows">
                  {!total && (
                    <Empty icon="search" title="No change matches">
                      {search && "The search looks at the text that a change added or removed."}
                    </Empty>
                  )}
                  {items.map((change, index) => (
                    <div key={change.id}>
                      {(!index || dayOf(change) !== dayOf(items[index - 1] ?? change)) && (
                        <h2 className="wb-heading wb-day">{dayOf(change)}</h2>
                      )}
                      <ChangeRow change={change} current={String(change.id) === ref} onSelect={select} />
                    </div>
                  ))}
                  {total > items.length && (
                    <div className="wb-line">
                      <Button onClick={() => setLimit(limit + PAGE)}>Show older</Button>
                    </div>
                  )}
                </Scroll>
              </div>
              <div>
                {isRewinding ? (
                  <RewindPreview key={`${rewind} ${rewindChat} ${rewindSource} ${room}`} chats={chats} />
                ) : net ? (
                  <NetPane filters={filters} close={() => open({})} />
                ) : (
                  ref && <ChangePane key={ref} id={ref} />
                )}
              </div>
            </Split>
          </>
        )}
      </Loaded>
    </>
  );
}

function busyDays(days: Date[], timeline?: Timeline): Record<string, string> {
  const busy = days.filter((_, index) => sum(Object.values(timeline?.days[index] ?? {})));
  return Object.fromEntries(busy.reverse().map((day) => [dayId(day), dayName(day)]));
}

function Filter(props: { name: string; label: string; any: string; choices: Record<string, string> }) {
  const [value, setValue] = useFilter(props.name, "");
  // A link can name a chat or a day that is not among the choices.
  const options = Object.entries({ "": props.any, ...props.choices }).map(([id, label]) => ({ id, label }));
  if (value && !props.choices[value]) options.push({ id: value, label: value });
  return <Select label={props.label} options={options} value={value} onChange={setValue} />;
}

function ChangeRow(props: { change: Change; current: boolean; onSelect(id: string): void }) {
  const { change, current, onSelect } = props;
  return (
    <button
      type="button"
      className="wb-item"
      aria-current={current}
      onClick={() => onSelect(String(change.id))}
    >
      <span className="wb-row">
        <span className="wb-clip wb-grow">{subject(change)}</span>
        {change.sources.some(({ in_project }) => !in_project) && <Badge tone="warn">Copied</Badge>}
        {change.around_approval && <Badge tone="warn">Around approval</Badge>}
        {change.undone_by && <Badge>Undone</Badge>}
        <span className="wb-dim wb-small">#{change.id}</span>
      </span>
      <span className="wb-row wb-dim wb-small">
        <span className="wb-dot" data-colour={change.actor} />
        <span className="wb-clip wb-grow">
          {author(change)} · {headline(change)}
        </span>
        <time dateTime={change.at}>{timeOf(change)}</time>
      </span>
    </button>
  );
}

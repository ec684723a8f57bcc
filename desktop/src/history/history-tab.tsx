import { useState } from "react";
import { useChange, useRead } from "../api/hooks";
import type { Change } from "../api/schema";
import { useAnnounce } from "../memory/announce";
import { ChangeDiffs } from "../memory/change-detail";
import { storeName } from "../memory/names";
import { useFilter, useSelection } from "../place";
import { useShell } from "../shell";
import {
  Ago,
  Badge,
  Button,
  count,
  dateTime,
  Empty,
  ErrorNotice,
  Facts,
  Loaded,
  label,
  number,
  Scroll,
  Search,
  Select,
  Split,
  useSettled,
} from "../ui";

const PAGE = 100;
const ACTORS: Record<Change["actor"], string> = {
  user: "You",
  agent: "Agent",
  review: "Background review",
  outside: "Outside",
};

const gist = (change: Change) =>
  change.added[0] ??
  change.removed[0] ??
  (change.files.join(", ") || change.note || (change.purged ? "Purged" : "Reordered"));
const day = ({ at }: Change) => new Date(at).toLocaleDateString(undefined, { dateStyle: "full" });

export function HistoryTab() {
  const [search, setSearch] = useFilter("search", "");
  const [actor, setActor] = useFilter<Change["actor"] | "all">("actor", "all");
  const [limit, setLimit] = useState(PAGE);
  const text = useSettled(search.trim());
  const history = useRead(
    "/memory/history",
    { limit, text: text || null, actor: actor === "all" ? null : actor },
    { keepPrevious: true },
  );
  const filtered = text !== "" || actor !== "all";
  return (
    <>
      <div className="wb-row wb-wrap">
        <Search label="Search history" maxLength={1000} value={search} onChange={setSearch} />
        <Select<Change["actor"] | "all">
          label="Changed by"
          options={[
            { id: "all", label: "Anyone" },
            ...Object.entries(ACTORS).map(([id, name]) => ({ id: id as Change["actor"], label: name })),
          ]}
          value={actor}
          onChange={setActor}
        />
        <span className="wb-dim wb-small" role="status">
          {history.data && count(history.data.total, "change")}
        </span>
      </div>
      <Loaded reading={history}>
        {({ items, total }) =>
          items.length ? (
            <Timeline
              changes={items}
              current={!history.outdated && text === search.trim()}
              more={total > items.length ? () => setLimit(limit + PAGE) : undefined}
            />
          ) : filtered ? (
            <Empty icon="search" title="No change matches">
              The search looks at the text that a change added or removed.
            </Empty>
          ) : (
            <Empty icon="clock" title="Nothing has changed yet">
              Each change to memory or a skill appears here, whoever makes it, and can be undone.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Timeline({ changes, current, more }: { changes: Change[]; current: boolean; more?(): void }) {
  const [ref, select] = useSelection(current ? changes[0]?.id.toString() : undefined);
  const shownId = Number(ref);
  return (
    <Split>
      <div>
        <Scroll label="Changes" className="wb-rows">
          {changes.map((change, index) => (
            <div key={change.id}>
              {(index === 0 || day(change) !== day(changes[index - 1] ?? change)) && (
                <h3 className="wb-heading wb-day">{day(change)}</h3>
              )}
              <button
                type="button"
                className="wb-item"
                aria-current={change.id === shownId}
                onClick={() => select(String(change.id))}
              >
                <span className="wb-row">
                  <span className="wb-clip wb-grow">{gist(change)}</span>
                  {change.undone_by && <Badge>Undone</Badge>}
                  <Tally change={change} />
                </span>
                <span className="wb-dim wb-small">
                  {ACTORS[change.actor]} · {label(change.action)} · {storeName(change)} ·{" "}
                  <Ago at={change.at} />
                </span>
              </button>
            </div>
          ))}
          {more && (
            <div className="wb-line">
              <Button onClick={more}>Show older</Button>
            </div>
          )}
        </Scroll>
      </div>
      <div>
        {shownId > 0 && (
          <ChangePane key={shownId} id={shownId} listed={changes.find(({ id }) => id === shownId)} />
        )}
      </div>
    </Split>
  );
}

function Tally({ change: { added, removed } }: { change: Change }) {
  return (
    <span className="wb-row wb-tight wb-mono wb-tally">
      {added.length > 0 && (
        <span className="wb-toned" data-tone="good">
          +{number(added.length)}
        </span>
      )}
      {removed.length > 0 && (
        <span className="wb-toned" data-tone="bad">
          −{number(removed.length)}
        </span>
      )}
    </span>
  );
}

function ChangePane({ id, listed }: { id: number; listed?: Change }) {
  const shell = useShell();
  const undo = useChange("/memory/undo", { inline: true });
  const restore = useChange("/memory/restore", { inline: true });
  const announce = useAnnounce();
  const enabled = !listed || listed.diffs.some(({ cut }) => cut);
  const whole = useRead("/memory/show", { ref: String(id) }, { enabled });

  async function takeBack({ action, proposal }: Change) {
    if (action === "reject" && proposal) {
      if (await restore.run({ id: proposal })) announce("The proposal waits again.", null);
      return;
    }
    const outcome = await undo.run({ change: String(id) });
    if (outcome) announce(`Change ${id} is undone.`, outcome.change?.id);
  }

  return (
    <Loaded reading={{ data: (enabled && (whole.data as Change | undefined)) || listed, error: whole.error }}>
      {(change) => (
        <>
          <div className="wb-bar wb-editor-head">
            <h2 className="wb-grow wb-clip">
              {label(change.action)} · {storeName(change)}
            </h2>
            {change.undone_by && <Badge>Undone by change {change.undone_by}</Badge>}
            {change.undo && (
              <Button disabled={undo.busy || restore.busy} onClick={() => takeBack(change)}>
                Undo
              </Button>
            )}
          </div>
          <Scroll label="Selected change" className="wb-padded wb-stack">
            <ErrorNotice error={undo.error ?? restore.error} />
            <ChangeDiffs change={change} />
            <div className="wb-small">
              <Facts
                rows={{
                  When: dateTime(change.at),
                  By: change.actor === "outside" ? "Something outside Workbench" : ACTORS[change.actor],
                  Chat: change.chat && (
                    <button
                      type="button"
                      className="wb-link"
                      onClick={() => shell.openChat(change.chat ?? "")}
                    >
                      {change.chat_title ?? change.chat} →
                    </button>
                  ),
                  Proposal: change.proposal,
                  Undoes: change.undoes.map((undone) => `change ${undone}`).join(", "),
                  Change: change.id,
                }}
              />
            </div>
          </Scroll>
        </>
      )}
    </Loaded>
  );
}

import { useState } from "react";
import { useRead } from "../api/hooks";
import type { Note, NoteList } from "../api/schema";
import { useAmend, useFilter, usePlace } from "../place";
import { Button, count, Empty, Icon, Loaded, matches, number, Search, Select, Stat } from "../ui";
import { AddNote } from "./add-note";
import { EntryRow, ForgottenRow, NoteRow } from "./rows";
import { factOf, isNote, type Sourced, statusName, TONES, useCheck } from "./sourced";
import "./freshness.css";

const NOTES_AT_A_TIME = 100;
const STATUSES = Object.keys(TONES) as Note["status"][];

export function FreshnessTab() {
  const notes = useRead("/fresh/list", { all: true });
  return <Loaded reading={notes}>{(list) => <Notes list={list} />}</Loaded>;
}

function Notes({ list: { items, entries, forgotten } }: { list: NoteList }) {
  const notes: Sourced[] = [...entries, ...items];
  const [{ view }, go] = usePlace();
  const amend = useAmend();
  const adding = view === "new";
  const [search, setSearch] = useFilter("search", "");
  const [status, setStatus] = useFilter<Note["status"] | "all">("status", "all");
  const closeForm = (added?: number) =>
    added ? go({ tab: "fresh", ref: String(added) }) : amend({ view: undefined });

  const add = (
    <Button look="primary" disabled={adding} onClick={() => amend({ view: "new" })}>
      Add note
    </Button>
  );
  if (!notes.length && !forgotten.length && !adding) {
    return (
      <Empty icon="link" title="No notes yet" action={add}>
        A note ties a fact to the file that supports it, and the agent is warned when that source changes. Ask
        the agent to “save a freshness note”, or add one here.
      </Empty>
    );
  }
  const counts = STATUSES.map((id) => ({
    id,
    label: statusName(id),
    count: notes.filter((n) => n.status === id).length,
  }));
  const found = notes.filter(
    (note) =>
      (status === "all" || note.status === status) &&
      matches(
        `${isNote(note) ? note.id : ""} ${factOf(note)} ${note.workspace}/${note.source_path} ${note.key ?? ""}`,
        search,
      ),
  );
  return (
    <div className="wb-stack wb-notes">
      <div className="wb-stats">
        <Stat label={items.length === 1 ? "note" : "notes"}>{number(items.length)}</Stat>
        {entries.length > 0 && (
          <Stat label={entries.length === 1 ? "bound entry" : "bound entries"}>{number(entries.length)}</Stat>
        )}
        {counts.map(
          ({ id, count }) =>
            count > 0 && (
              <Stat key={id} label={statusName(id).toLowerCase()} tone={TONES[id]}>
                {number(count)}
              </Stat>
            ),
        )}
        <span className="wb-dim wb-small">
          Fresh means that the source is unchanged, not that the fact is true.
        </span>
      </div>
      <div className="wb-row wb-wrap">
        <Search label="Search notes" value={search} onChange={setSearch} />
        <Select<typeof status>
          label="Status"
          options={[{ id: "all", label: "Any status" }, ...counts]}
          value={status}
          onChange={setStatus}
        />
        {add}
      </div>
      {adding && <AddNote onClose={closeForm} />}
      {notes.length > 0 && !found.length && (
        <Empty icon="search" title="No note matches">
          Try fewer words, or another status.
        </Empty>
      )}
      {[...new Set(found.map((note) => note.workspace))].map((path) => (
        <Workspace key={path} path={path} notes={found.filter((note) => note.workspace === path)} />
      ))}
      {forgotten.length > 0 && (
        <section className="wb-stack wb-tight">
          <h2 className="wb-heading">Forgotten</h2>
          <ul className="wb-card wb-list">
            {forgotten.map((note) => (
              <ForgottenRow key={note.id} note={note} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

const newness = (sourced: Sourced) => (isNote(sourced) ? sourced.id : Number.MAX_SAFE_INTEGER);

function Workspace({ path, notes }: { path: string; notes: Sourced[] }) {
  const [{ ref }] = usePlace();
  const [limit, setLimit] = useState(NOTES_AT_A_TIME);
  const check = useCheck({ workspace: path });
  const isMarked = (note: Sourced) => String(note.id) === ref;
  const shown = notes
    .toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || newness(b) - newness(a))
    .filter((note, index) => index < limit || isMarked(note));
  return (
    <section className="wb-card" aria-label={path}>
      <div className="wb-bar wb-workspace">
        <Icon name="folder" />
        <h2 className="wb-clip">{path.split(/[\\/]/).at(-1) || path}</h2>
        <span className="wb-dim wb-small wb-clip wb-grow" title={path}>
          {count(notes.length, "fact")} · {path}
        </span>
        <Button look="quiet" disabled={check.busy} onClick={check.run}>
          Check all
        </Button>
      </div>
      <ul className="wb-list">
        {shown.map((note) =>
          isNote(note) ? <NoteRow key={note.id} note={note} /> : <EntryRow key={note.id} entry={note} />,
        )}
      </ul>
      {shown.length < notes.length && (
        <div className="wb-bar">
          <Button onClick={() => setLimit(limit + NOTES_AT_A_TIME)}>Show more notes</Button>
        </div>
      )}
    </section>
  );
}

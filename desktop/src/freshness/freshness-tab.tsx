import { useState } from "react";
import { useRead } from "../api/hooks";
import type { Note } from "../api/schema";
import { useKept, usePlace } from "../kept";
import { Button, count, Empty, Icon, Loaded, label, matches, number, Search, Select, Stat } from "../ui";
import { AddNote } from "./add-note";
import { NoteRow, TONES, useCheck } from "./note-row";
import "./freshness.css";

const NOTES_AT_A_TIME = 100;
// What needs a look comes first.
const STATUSES = Object.keys(TONES) as Note["status"][];

export function FreshnessTab() {
  const notes = useRead("/fresh/list", { all: true });
  return <Loaded reading={notes}>{({ items }) => <Notes notes={items} />}</Loaded>;
}

function Notes({ notes }: { notes: Note[] }) {
  const [, setPlace] = usePlace();
  const [adding, setAdding] = useKept("adding a note", false);
  const [search, setSearch] = useState("");
  const [status, setStatus] = useState<Note["status"] | "all">("all");

  function closeForm(added?: number) {
    setAdding(false);
    if (!added) return;
    setSearch("");
    setStatus("all");
    setPlace({ tab: "fresh", ref: String(added) });
  }

  const add = (
    <Button look="primary" disabled={adding} onClick={() => setAdding(true)}>
      Add note
    </Button>
  );
  if (!notes.length && !adding) {
    return (
      <Empty icon="link" title="No notes yet" action={add}>
        A note ties a fact to the file that supports it, and the agent is warned when that source changes. Ask
        the agent to “save a freshness note”, or add one here.
      </Empty>
    );
  }
  const counts = STATUSES.map((id) => ({
    id,
    label: label(id),
    count: notes.filter((n) => n.status === id).length,
  }));
  const found = notes.filter(
    (note) =>
      (status === "all" || note.status === status) &&
      matches(`#${note.id} ${note.fact} ${note.workspace}/${note.source_path} ${note.key ?? ""}`, search),
  );
  return (
    <div className="wb-stack wb-notes">
      <div className="wb-stats">
        <Stat label={notes.length === 1 ? "note" : "notes"}>{number(notes.length)}</Stat>
        {counts.map(
          ({ id, count }) =>
            count > 0 && (
              <Stat key={id} label={id.toLowerCase()} tone={TONES[id]}>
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
    </div>
  );
}

function Workspace({ path, notes }: { path: string; notes: Note[] }) {
  const [{ ref }] = usePlace();
  const [limit, setLimit] = useState(NOTES_AT_A_TIME);
  const check = useCheck({ workspace: path });
  const isMarked = (note: Note) => String(note.id) === ref;
  const shown = notes
    .toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || b.id - a.id)
    .filter((note, index) => index < limit || isMarked(note));
  return (
    <section className="wb-card" aria-label={path}>
      <div className="wb-bar wb-workspace">
        <Icon name="folder" />
        <h3 className="wb-clip">{path.split(/[\\/]/).at(-1) || path}</h3>
        <span className="wb-dim wb-small wb-clip wb-grow" title={path}>
          {count(notes.length, "note")} · {path}
        </span>
        <Button look="quiet" disabled={check.busy} onClick={check.run}>
          Check all
        </Button>
      </div>
      <ul className="wb-list">
        {shown.map((note) => (
          <NoteRow key={note.id} note={note} marked={isMarked(note)} />
        ))}
      </ul>
      {shown.length < notes.length && (
        <div className="wb-bar">
          <Button onClick={() => setLimit(limit + NOTES_AT_A_TIME)}>Show more notes</Button>
        </div>
      )}
    </section>
  );
}

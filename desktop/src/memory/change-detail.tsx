import type { Change } from "../api/schema";
import { Badge, EntryDiff, label, Patch } from "../ui";

/** What a change did to each store and file. */
export function ChangeDiffs({ change }: { change: Change }) {
  if (!change.diffs.length) {
    return (
      <p className="wb-dim wb-text">
        {change.purged ? "Its text was purged." : change.note || "It changed no store."}
      </p>
    );
  }
  return change.diffs.map(({ name, target, status, removed, added, diff, cut }) => (
    <section key={name} className="wb-stack wb-tight">
      <div className="wb-row">
        <span className="wb-mono wb-dim wb-clip">{name}</span>
        {status !== "changed" && <Badge>{label(status)}</Badge>}
      </div>
      {target && status !== "reordered" ? (
        <EntryDiff removed={removed} added={added} />
      ) : diff ? (
        <Patch text={diff} />
      ) : (
        <p className="wb-dim">It has no diff to show.</p>
      )}
      {cut && <p className="wb-dim wb-small">This is only the start of the diff.</p>}
    </section>
  ));
}

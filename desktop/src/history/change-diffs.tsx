import type { ReactNode } from "react";
import { masked } from "../api/masks";
import type { Change, ChangeDiff, TouchedThing } from "../api/schema";
import { Badge, count, EntryDiff, label, Patch } from "../ui";
import { fateName } from "./names";

type Effect = Pick<Change, "diffs" | "touched">;

/** An entry, a file or a whole skill, which can be taken back by itself. */
export interface Part {
  /** As `/undo` takes it. */
  only: string;
  name: string;
  /** What taking it back does. */
  verb: string;
}

const SKILL_VERBS: Record<string, string> = { created: "Remove", unarchived: "Archive" };

// These have no file to compare.
const RECORDS: Partial<Record<TouchedThing["kind"], string>> = {
  plugins: "Plugins",
  skill_pins: "Pins of skills",
  pins: "Pins",
  bindings: "Bindings",
  archive: "Archive",
  proposals: "Proposals",
};

type PartAction = (part: Part) => ReactNode;

/** What a change did to each store and file. */
export function ChangeDiffs({ change, action }: { change: Change; action?: PartAction }) {
  if (change.diffs.length || change.touched.length) {
    return <EffectDiffs effect={change} action={action} />;
  }
  return (
    <p className="wb-dim wb-text">
      {change.purged ? "Its text was purged." : masked(change.note) || "It changed no store."}
    </p>
  );
}

export function EffectDiffs({ effect, action }: { effect: Effect; action?: PartAction }) {
  const { diffs } = effect;
  // Half a skill is of no use, so one that came, went or moved is a single part.
  const wholes = effect.touched.filter(({ kind, fate }) => kind === "skills" && fate !== "edited");
  const relatedTo = (diff: ChangeDiff) =>
    effect.touched.find(({ kind, name }) => kind === diff.kind && name === diff.name)?.related;
  const isOf = (skill: TouchedThing, { kind, name }: ChangeDiff) =>
    kind === "skills" && name.startsWith(`${skill.name}/`);
  return (
    <>
      {wholes.map((skill) => (
        <WholeSkill
          key={`${skill.name} ${skill.fate}`}
          skill={skill}
          files={diffs.filter((diff) => isOf(skill, diff))}
          action={action}
        />
      ))}
      {diffs
        .filter((diff) => !wholes.some((skill) => isOf(skill, diff)))
        .map((diff) =>
          diff.target && diff.status !== "reordered" ? (
            <StoreDiff key={diff.name} store={diff} action={action} />
          ) : (
            <FileDiff key={diff.place ?? diff.name} file={diff} related={relatedTo(diff)} action={action} />
          ),
        )}
      {Object.entries(RECORDS).map(([kind, title]) => (
        <Records key={kind} title={title} things={effect.touched.filter((thing) => thing.kind === kind)} />
      ))}
    </>
  );
}

function Records({ title, things }: { title: string; things: TouchedThing[] }) {
  return things.length ? (
    <section className="wb-stack wb-tight">
      <h3 className="wb-heading">{title}</h3>
      {things.map((thing, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: both stores can hold the same text.
        <div key={index} className="wb-row">
          <Badge>{fateName(thing)}</Badge>
          <p className="wb-text">{masked(thing.name)}</p>
        </div>
      ))}
    </section>
  ) : null;
}

function WholeSkill({
  skill,
  files,
  action,
}: {
  skill: TouchedThing;
  files: ChangeDiff[];
  action?: PartAction;
}) {
  const { name, fate } = skill;
  return (
    <section className="wb-stack wb-tight">
      <div className="wb-row">
        <span className="wb-row wb-grow">
          <h3 className="wb-clip">Skill {name}</h3>
          <Badge>{fateName(skill)}</Badge>
        </span>
        {action?.({ only: name, name, verb: SKILL_VERBS[fate] ?? "Restore" })}
      </div>
      {files.length > 0 && (
        <details className="wb-skill-files">
          <summary className="wb-dim">{count(files.length, "file")}</summary>
          {files.map((file) => (
            <FileDiff key={file.place} file={file} />
          ))}
        </details>
      )}
    </section>
  );
}

function StoreDiff({ store, action }: { store: ChangeDiff; action?: PartAction }) {
  const { name, removed, added, rewordings } = store;
  const successors = new Map(Object.entries(rewordings));
  const reworded = new Set(successors.values());
  const entries = [
    ...removed.map((text) => ({
      text,
      was: [text],
      is: added.filter((one) => one === successors.get(text)),
    })),
    ...added.filter((text) => !reworded.has(text)).map((text) => ({ text, was: [], is: [text] })),
  ];
  return (
    <section className="wb-stack wb-tight">
      <span className="wb-mono wb-dim">{name}</span>
      {entries.map(({ text, was, is }) => (
        <div key={text} className={action && "wb-part"}>
          <EntryDiff removed={was} added={is} />
          {action?.({ only: text, name: masked(text), verb: was.length ? "Restore" : "Remove" })}
        </div>
      ))}
    </section>
  );
}

interface FileProps {
  file: ChangeDiff;
  /** A script's jobs, or a job's scripts. */
  related?: string[];
  action?: PartAction;
}

export function FileDiff({ file, related = [], action }: FileProps) {
  const { name, status, cut, place } = file;
  const diff = file.in_words || file.diff;
  return (
    <section className="wb-stack wb-tight">
      <div className="wb-row">
        <span className="wb-row wb-grow">
          <span className="wb-mono wb-dim wb-clip">{name}</span>
          {status !== "changed" && <Badge>{label(status)}</Badge>}
        </span>
        {place && action?.({ only: place, name, verb: status === "created" ? "Remove" : "Restore" })}
      </div>
      {related.length > 0 && (
        <p className="wb-dim wb-small wb-text">
          {file.kind === "cron" ? "It runs" : "It is run by"} {related.join(", ")}.
        </p>
      )}
      {diff ? <Patch text={diff} /> : !cut && <p className="wb-dim">It has no diff to show.</p>}
      {cut && <p className="wb-dim wb-small">The rest of its diff is left out here.</p>}
    </section>
  );
}

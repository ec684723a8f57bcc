import type { Receipt } from "../api/schema";
import { usePlace } from "../place";
import { Literals, Notice } from "../ui";

function SkillLink({ name }: { name: string }) {
  const [, go] = usePlace();
  return (
    <button type="button" className="wb-link" onClick={() => go({ tab: "skills", ref: name })}>
      <u>{name}</u>
    </button>
  );
}

export function Archived({ names }: { names: string[] }) {
  return (
    <ul className="wb-row wb-wrap">
      {names.map((name) => (
        <li key={name}>
          <SkillLink name={name} />
        </li>
      ))}
    </ul>
  );
}

export function Merge({ merge: { skill, into, lost, files_left } }: { merge: Receipt["merges"][number] }) {
  const placeOf = ({ file, number }: (typeof lost)[number]) => `${file}:${number}`;
  const lines = new Map(lost.map((loss) => [placeOf(loss), loss.entry]));
  return (
    <div className="wb-stack wb-tight">
      <p>
        <SkillLink name={skill} /> into <SkillLink name={into} />
      </p>
      {[...lines].map(([place, line]) => (
        <Notice key={place} tone="warn">
          Lost <Literals reports={lost.filter((loss) => placeOf(loss) === place)} />
          <p className="wb-small wb-text">
            <span className="wb-dim">{place}</span> {line}
          </p>
        </Notice>
      ))}
      {files_left.length > 0 && <Notice tone="warn">Not carried over: {files_left.join(", ")}</Notice>}
      {!lost.length && !files_left.length && <p className="wb-dim">No number, name or path was lost.</p>}
    </div>
  );
}

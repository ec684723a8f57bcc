import type { Receipt } from "../api/schema";
import { usePlace } from "../place";
import { Loss, Notice, TextLink } from "../ui";

function SkillLink({ name }: { name: string }) {
  const [, go] = usePlace();
  return <TextLink onClick={() => go({ tab: "skills", ref: name })}>{name}</TextLink>;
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

type Line = { file: string; number: number; entry: string };

const placeOf = ({ file, number }: Line) => `${file}:${number}`;

/** Each line that loses something, once, the worst first. */
export function Merge({ merge }: { merge: Receipt["merges"][number] }) {
  const { skill, into, dropped, negations, lost, files_left } = merge;
  const lines = new Map([...dropped, ...negations, ...lost].map((line) => [placeOf(line), line.entry]));
  return (
    <div className="wb-stack wb-tight">
      <p>
        <SkillLink name={skill} /> into <SkillLink name={into} />
      </p>
      {[...lines].map(([place, line]) => {
        const here = (loss: Line) => placeOf(loss) === place;
        return (
          <Notice key={place} tone="warn">
            <Loss dropped={dropped.some(here)} negation={negations.some(here)} literals={lost.filter(here)} />
            <p className="wb-small wb-text">
              <span className="wb-dim">{place}</span> {line}
            </p>
          </Notice>
        );
      })}
      {files_left.length > 0 && <Notice tone="warn">Not carried over: {files_left.join(", ")}</Notice>}
      {!lines.size && !files_left.length && <p className="wb-dim">No line, number, name or path was lost.</p>}
    </div>
  );
}

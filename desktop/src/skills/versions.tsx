import { useRead } from "../api/hooks";
import type { ChangeSource, Skill, SkillHistory } from "../api/schema";
import { FileDiff } from "../history/change-diffs";
import { author } from "../history/names";
import { Sources } from "../history/sources";
import { useAmend, usePlace } from "../place";
import { Ago, Badge, Button, Empty, Loaded, Scroll, Select } from "../ui";
import type { SkillChanges } from "./changes";
import { exactly } from "./names";

const MOST = 500;
const WHOLE = "text";

interface Version {
  /** The skill as it was just after this change. */
  change: number;
  name: string;
  summary: string;
  by?: string;
  at?: string;
  restorable: boolean;
  sources?: ChangeSource[];
}

interface VersionsProps {
  skill: Skill;
  changes: SkillChanges;
}

export function Versions({ skill, changes }: VersionsProps) {
  return (
    <Loaded reading={useRead("/skills/history", { name: exactly(skill.path), limit: MOST })}>
      {(history) => {
        const [newest, ...older] = versionsIn(history);
        return newest ? (
          <VersionList skill={skill} changes={changes} versions={[newest, ...older]} />
        ) : (
          <Empty icon="clock" title="It has only this version">
            It hasn't changed since Workbench first saw it.
          </Empty>
        );
      }}
    </Loaded>
  );
}

function versionsIn({ items, first }: SkillHistory): Version[] {
  const versions: Version[] = items.map((item) => ({
    change: item.change,
    name: `Change ${item.change}`,
    summary: item.summary,
    by: author(item),
    at: item.at,
    sources: item.sources,
    restorable: item.restore !== null,
  }));
  if (first === null) return versions;
  return [
    ...versions,
    { change: first, name: "First version", summary: "as Workbench first saw it", restorable: true },
  ];
}

function VersionList({ skill, changes, versions }: VersionsProps & { versions: [Version, ...Version[]] }) {
  const [newest] = versions;
  const [{ version: chosen, against }] = usePlace();
  const amend = useAmend();
  const version = versions.find(({ change }) => String(change) === chosen) ?? newest;
  const previous = versions[versions.indexOf(version) + 1];
  const other =
    against === WHOLE
      ? undefined
      : (versions.find((one) => one !== version && String(one.change) === against) ?? previous);
  const options = versions
    .filter((one) => one !== version)
    .map((one) => ({
      id: String(one.change),
      label: `Against ${one === newest ? "the current one" : one === previous ? "the one before" : one.name.toLowerCase()}`,
    }));

  return (
    <>
      <ol className="wb-list wb-skill-versions" aria-label="Versions">
        {versions.map(({ change, name, summary, by, at }) => (
          <li key={change}>
            <button
              type="button"
              className="wb-item"
              aria-current={change === version.change}
              onClick={() => amend({ version: String(change), against: null }, { replace: true })}
            >
              <span className="wb-row">
                <strong className="wb-grow">{name}</strong>
                {change === newest.change && <Badge>Current</Badge>}
                {at && (
                  <span className="wb-dim wb-small">
                    {by} · <Ago at={at} />
                  </span>
                )}
              </span>
              <span className="wb-row wb-dim wb-small">
                <span className="wb-clip">{summary}</span>
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div className="wb-bar">
        <div className="wb-pane-title">
          <Select
            label="Compare"
            options={[{ id: WHOLE, label: "Its whole text" }, ...options]}
            value={other ? String(other.change) : WHOLE}
            onChange={(id) => amend({ against: id }, { replace: true })}
          />
        </div>
        <Button
          disabled={changes.busy || !version.restorable}
          onClick={() => changes.restore(version.change)}
        >
          Restore this version
        </Button>
      </div>
      <Comparison skill={skill} one={version} other={other} />
    </>
  );
}

/** Always from the older to the newer, so that a plus is what came later. */
function Comparison({ skill, one, other = one }: { skill: Skill; one: Version; other?: Version }) {
  const [older, newer] = one.change < other.change ? [one, other] : [other, one];
  const comparison = useRead("/skills/compare", {
    name: exactly(skill.path),
    old: older.change,
    new: newer.change,
  });
  return (
    <Scroll label="Comparison" className="wb-padded wb-stack">
      <Sources sources={one.sources ?? []} />
      <Loaded reading={comparison}>
        {({ diffs, text }) =>
          one !== other ? (
            <>
              <p className="wb-dim wb-small">
                From {older.name.toLowerCase()} to {newer.name.toLowerCase()}
                {diffs.length ? ":" : ", no file changed."}
              </p>
              {diffs.map((file) => (
                <FileDiff key={file.place} file={file} />
              ))}
            </>
          ) : text === null ? (
            <p className="wb-dim">There is no text of this version.</p>
          ) : (
            <pre className="wb-code">{text}</pre>
          )
        }
      </Loaded>
    </Scroll>
  );
}

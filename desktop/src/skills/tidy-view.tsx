import { useRead } from "../api/hooks";
import type { Findings } from "../api/schema";
import { usePlace } from "../place";
import { Button, count, Empty, ErrorNotice, Loaded, Prose, useSteady } from "../ui";
import { useSkillChanges } from "./changes";
import { exactly } from "./names";

type Finding = Findings["items"][number];

const MOST = 1_000;
const HEADINGS: Record<Finding["kind"], string> = {
  duplicate: "Near copies",
  same_name: "Skills of one name",
  broken_link: "Links to files that are gone",
  unused: "Never used",
};

export function TidyView() {
  return (
    <Loaded reading={useRead("/skills/tidy", { limit: MOST })}>{(all) => <FindingList all={all} />}</Loaded>
  );
}

function FindingList({ all: { items, total, checked, prompt_tokens } }: { all: Findings }) {
  const steady = useSteady(items.map(({ paths }) => paths).join());
  if (!total) {
    return (
      <Empty icon="check" title={`Nothing to tidy in ${count(checked, "skill")}`}>
        Near copies, skills that are never used and links to missing files would show here.
      </Empty>
    );
  }
  return (
    <div className="wb-stack wb-tidy">
      <p className="wb-dim">
        {count(total, "finding")} in {count(checked, "skill")}.
        {prompt_tokens > 0 && ` Acting on all saves about ${count(prompt_tokens, "token")} a request.`} An
        archived skill can be restored.
      </p>
      {[...new Set(items.map(({ kind }) => kind))].map((kind) => (
        <section key={kind} className="wb-stack wb-tight">
          <h2 className="wb-heading">{HEADINGS[kind]}</h2>
          <ul className="wb-card wb-list">
            {items
              .filter((finding) => finding.kind === kind)
              .map((finding) => (
                <FindingRow key={finding.paths.join()} finding={finding} paused={!steady} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function FindingRow({ finding, paused }: { finding: Finding; paused: boolean }) {
  const { reason, paths, archive, prompt_tokens } = finding;
  const [, go] = usePlace();
  // Of two, the one to keep comes first.
  const path = paths.at(-1) ?? "";
  const changes = useSkillChanges(path);
  return (
    <li className="wb-stack wb-line">
      <div className="wb-row wb-wrap">
        <p className="wb-line-words">
          <Prose>{reason}</Prose>
          {prompt_tokens > 0 && <span className="wb-dim"> Saves {count(prompt_tokens, "token")}.</span>}
        </p>
        <div className="wb-row">
          {archive && (
            <Button
              aria-label={`Archive ${archive}`}
              paused={paused}
              disabled={changes.busy}
              onClick={changes.archive}
            >
              Archive
            </Button>
          )}
          <Button onClick={() => go({ tab: "skills", ref: exactly(path) })}>Open</Button>
        </div>
      </div>
      <ErrorNotice error={changes.error} />
    </li>
  );
}

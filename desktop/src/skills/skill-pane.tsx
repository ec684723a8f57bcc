import { useRead } from "../api/hooks";
import type { SkillDetail } from "../api/schema";
import { FindingNotices, useFindings } from "../checkup/findings";
import { author } from "../history/names";
import { useAmend, usePlace } from "../place";
import { hasStep } from "../remedies";
import { useShell } from "../shell";
import {
  Ago,
  Badge,
  Button,
  ChangeLink,
  count,
  ErrorNotice,
  Facts,
  fileSize,
  Loaded,
  label,
  Notice,
  Scroll,
  Tabs,
} from "../ui";
import { useSkillChanges } from "./changes";
import { exactly, ORIGINS } from "./names";
import { Versions } from "./versions";

const PARTS = [
  { id: "text", label: "Text" },
  { id: "versions", label: "Versions" },
] as const;

export function SkillPane({ name }: { name: string }) {
  return <Loaded reading={useRead("/skills/show", { name })}>{(skill) => <Shown skill={skill} />}</Loaded>;
}

function Shown({ skill }: { skill: SkillDetail }) {
  const amend = useAmend();
  const { address } = useShell();
  const [place] = usePlace();
  const part = place.part === "versions" ? "versions" : "text";
  const changes = useSkillChanges(skill.path, (name) => {
    // A path no longer names a skill that has moved. The user may have gone elsewhere meanwhile.
    const { ref } = address.get();
    if (ref === exactly(skill.path)) amend({ ref: name }, { replace: true });
  });
  const { name, path, state, pinned, fault } = skill;

  return (
    <>
      <div className="wb-bar wb-editor-head">
        <div className="wb-row wb-pane-title">
          <h2 className="wb-clip">{name}</h2>
          {state !== "active" && <Badge>{label(state)}</Badge>}
        </div>
        <Tabs
          label="Skill"
          look="segments"
          options={PARTS}
          value={part}
          onChange={(id) => amend({ part: id })}
        />
        {(state === "active" || pinned) && (
          <Button
            subject={pinned}
            disabled={changes.busy}
            title="A pin keeps the curator and the agent from changing it"
            onClick={pinned ? changes.unpin : changes.pin}
          >
            {pinned ? "Unpin" : "Pin"}
          </Button>
        )}
        <Button
          subject={path + state}
          disabled={changes.busy}
          look={state === "active" ? undefined : "primary"}
          onClick={() => (state === "active" ? changes.archive() : changes.restore())}
        >
          {state === "active" ? "Archive" : "Restore"}
        </Button>
      </div>
      <ErrorNotice error={changes.error}>
        {hasStep(changes.error?.advice, "skills unpin") && <Button onClick={changes.unpin}>Unpin it</Button>}
      </ErrorNotice>
      {fault && <Notice tone="warn">Its {fault}.</Notice>}
      {part === "versions" ? <Versions skill={skill} changes={changes} /> : <Text skill={skill} />}
    </>
  );
}

function Text({ skill }: { skill: SkillDetail }) {
  const { uses, last_used_at, prompt_tokens, change, changed_at, changed_by, changed_via, files } = skill;
  const findingsOn = useFindings();
  return (
    <Scroll label="Selected skill" className="wb-padded wb-stack">
      {skill.state === "active" && <FindingNotices findings={findingsOn("skill", skill.name)} />}
      <div className="wb-small">
        <Facts
          rows={{
            Origin: ORIGINS[skill.origin],
            Folder: skill.path,
            Cost: prompt_tokens ? `${count(prompt_tokens, "token")} on every request` : "Not in the prompt",
            Used: uses ? (
              <>
                {count(uses, "time")}
                {last_used_at && (
                  <>
                    , last <Ago at={last_used_at} />
                  </>
                )}
              </>
            ) : (
              skill.state !== "deleted" && "Never"
            ),
            Changed: change && changed_at && changed_by && (
              <>
                <Ago at={changed_at} /> · {author({ actor: changed_by, via: changed_via })} ·{" "}
                <ChangeLink id={change} />
              </>
            ),
          }}
        />
      </div>
      {skill.content && <pre className="wb-code">{skill.content}</pre>}
      {files.length > 0 && (
        <section className="wb-stack wb-tight">
          <h3 className="wb-heading">Its other files</h3>
          <ul className="wb-small">
            {files.map(({ path, bytes }) => (
              <li key={path} className="wb-row">
                <span className="wb-mono wb-clip wb-grow">{path}</span>
                <span className="wb-dim">{fileSize(bytes)}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Scroll>
  );
}

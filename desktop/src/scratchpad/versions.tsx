import { useState } from "react";
import { useRead } from "../api/hooks";
import type { DraftVersion } from "../api/schema";
import { Ago, Badge, Button, Loaded, Patch, Scroll } from "../ui";
import { type DraftRef, fileSize, useDraftChanges } from "./drafts";

const DONE: Partial<Record<DraftVersion["action"], string>> = {
  write: "Written",
  patch: "Patched",
  edit: "Edited on disk",
  restore: "Restored",
};

export function Versions({ draft }: { draft: DraftRef }) {
  const history = useRead("/scratch/history", draft);
  return <Loaded reading={history}>{({ items }) => <VersionList draft={draft} versions={items} />}</Loaded>;
}

function VersionList({ draft, versions }: { draft: DraftRef; versions: DraftVersion[] }) {
  const newest = versions[0]?.version ?? 1;
  const [chosen, setChosen] = useState(newest);
  const diff = useRead("/scratch/diff", { ...draft, to: chosen });
  const { restore, busy } = useDraftChanges(draft);
  return (
    <>
      <ol className="wb-list wb-versions" aria-label="Versions">
        {versions.map(({ version, action, author, at, size }) => (
          <li key={version}>
            <button
              type="button"
              className="wb-item wb-row"
              aria-current={version === chosen}
              onClick={() => setChosen(version)}
            >
              <strong>v{version}</strong>
              <span className="wb-clip">
                {DONE[action] ?? "Added"} by {author === "user" ? "you" : "the agent"}
              </span>
              {version === newest && <Badge>Current</Badge>}
              <span className="wb-dim wb-small wb-draft-version">
                {fileSize(size)} · <Ago at={at} />
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div className="wb-bar">
        <h3 className="wb-grow">What version {chosen} changed</h3>
        <Button disabled={busy || chosen === newest} onClick={() => restore(chosen, newest)}>
          Restore
        </Button>
      </div>
      <Scroll label="Changes" className="wb-padded">
        <Loaded reading={diff}>{(answer) => <Patch text={answer.diff} />}</Loaded>
      </Scroll>
    </>
  );
}

import { useState } from "react";
import { useRead } from "../api/hooks";
import type { DraftVersion } from "../api/schema";
import { Ago, Badge, Button, fileSize, Loaded, Patch, Scroll, Tabs } from "../ui";
import { type DraftRef, useDraftChanges } from "./drafts";
import { textOf } from "./editing";
import { Source } from "./source";

const DONE: Partial<Record<DraftVersion["action"], string>> = {
  write: "Written",
  patch: "Patched",
  edit: "Edited on disk",
  restore: "Restored",
};

const VIEWS = [
  { id: "changes", label: "What it changed" },
  { id: "text", label: "Its text" },
  { id: "current", label: "Against current" },
] as const;
type View = (typeof VIEWS)[number]["id"];

export interface ChosenVersion {
  version: number | undefined;
  setVersion(version: number): void;
}
type Props = ChosenVersion & { draft: DraftRef };

export function Versions(props: Props) {
  const history = useRead("/scratch/history", props.draft);
  return <Loaded reading={history}>{({ items }) => <VersionList {...props} versions={items} />}</Loaded>;
}

function VersionList({ draft, versions, version: wanted, setVersion }: Props & { versions: DraftVersion[] }) {
  const newest = versions[0]?.version ?? 1;
  // A version that arrives must not take the place of the one being read.
  const [newestOnOpening] = useState(newest);
  const chosen = versions.find(({ version }) => version === wanted)?.version ?? newestOnOpening;
  const [view, setView] = useState<View>("changes");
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
              onClick={() => setVersion(version)}
            >
              <strong>v{version}</strong>
              <span className="wb-clip">
                {action === "import"
                  ? "Copied from a file"
                  : `${DONE[action]} by ${author === "user" ? "you" : "the agent"}`}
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
        <div className="wb-grow wb-draft-views">
          <Tabs<View>
            label={`Version ${chosen}`}
            look="segments"
            options={VIEWS}
            value={view}
            onChange={setView}
          />
        </div>
        <Button disabled={busy || chosen === newest} onClick={() => restore(chosen, newest)}>
          Restore v{chosen}
        </Button>
      </div>
      {view === "text" ? (
        <Text draft={draft} version={chosen} />
      ) : (
        <Changes {...draft} {...(view === "changes" ? { to: chosen } : { version: chosen, to: newest })} />
      )}
    </>
  );
}

function Text({ draft, version }: { draft: DraftRef; version: number }) {
  return (
    <Loaded reading={useRead("/scratch/read", { ...draft, version })}>
      {(stored) => <Source name={draft.name} text={textOf(stored)} />}
    </Loaded>
  );
}

function Changes(between: DraftRef & { version?: number; to: number }) {
  return (
    <Scroll label="Changes" className="wb-padded">
      <Loaded reading={useRead("/scratch/diff", between)}>{({ diff }) => <Patch text={diff} />}</Loaded>
    </Scroll>
  );
}

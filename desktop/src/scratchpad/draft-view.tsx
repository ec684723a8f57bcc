import type { ReactNode } from "react";
import { useRead } from "../api/hooks";
import type { ApiError } from "../api/request";
import type { DraftContent } from "../api/schema";
import { Ago, Badge, Button, Empty, ErrorNotice, fileSize, Loaded, Notice, Patch, Scroll, Tabs } from "../ui";
import { type DraftRef, type Edit, extensionOf, keyOf, useDraftChanges, useEdits } from "./drafts";
import { type Editing, useEditing } from "./editing";
import { PREVIEWED, Preview } from "./preview";
import { Sharing } from "./sharing";
import { Source } from "./source";
import { type ChosenVersion, Versions } from "./versions";

const VIEWS = [
  { id: "source", label: "Source" },
  { id: "preview", label: "Preview" },
  { id: "versions", label: "Versions" },
] as const;

interface Props extends ChosenVersion {
  draft: DraftRef;
  view: string;
  setView(view: string): void;
}

/** One draft: beside the list on the page, or as a tab of its own in Desktop's workspace. */
export function DraftView(props: Props) {
  const reading = useRead("/scratch/read", props.draft);
  const [edits] = useEdits();
  const { error } = reading;
  const deleted = error?.code === "not_found";
  // Text that is being edited stays, even when its draft has gone.
  if (deleted && !edits[keyOf(props.draft)]) return <Deleted draft={props.draft} />;
  if (error?.code === "invalid" && !edits[keyOf(props.draft)]) return <Unreadable {...props} error={error} />;
  return (
    <Loaded reading={deleted ? { data: null, error: null } : reading}>
      {(stored) => <OpenDraft {...props} stored={stored} />}
    </Loaded>
  );
}

function Deleted({ draft }: { draft: DraftRef }) {
  const { restore, busy } = useDraftChanges(draft);
  const chat = useRead("/scratch/chats").data?.items.find(({ id }) => id === draft.chat);
  const kept = chat?.deleted.find(({ name }) => name === draft.name);
  const action = kept && (
    <Button disabled={busy} onClick={() => restore(kept.version, 0)}>
      Bring it back
    </Button>
  );
  return <Empty icon="trash" title={`${draft.name} is deleted`} action={action} />;
}

function Unreadable({ draft, error, version, setVersion }: Props & { error: ApiError }) {
  return (
    <>
      <Heading draft={draft} stored={null} />
      <div className="wb-draft-notice">
        <ErrorNotice error={error} />
      </div>
      <Versions draft={draft} version={version} setVersion={setVersion} />
    </>
  );
}

function OpenDraft({
  draft,
  stored,
  view: wanted,
  setView,
  ...chosen
}: Props & { stored: DraftContent | null }) {
  const editing = useEditing(draft, stored);
  const { edit, text, open } = editing;
  const views = VIEWS.filter(({ id }) => id !== "preview" || PREVIEWED.includes(extensionOf(draft.name)));
  const view = views.find(({ id }) => id === wanted)?.id ?? "source";

  function startEditing() {
    setView("source");
    editing.start();
  }

  return (
    <>
      <Heading draft={draft} stored={stored} edit={edit}>
        <Sharing draft={draft} stored={stored} text={text} unsaved={edit !== undefined} />
      </Heading>
      <div className="wb-bar">
        <div className="wb-grow wb-draft-views">
          <Tabs<string> label="Draft" look="segments" options={views} value={view} onChange={setView} />
        </div>
        {open ? (
          <>
            <Button look="quiet" onClick={editing.close}>
              {edit ? "Discard" : "Done"}
            </Button>
            <Button
              look="primary"
              title="Ctrl+S or ⌘S saves and goes on editing"
              disabled={!edit || editing.busy}
              onClick={editing.saveAndClose}
            >
              Save
            </Button>
          </>
        ) : (
          <Button onClick={startEditing}>Edit</Button>
        )}
      </div>
      {edit && editing.overtaken && <Overtaken edit={edit} editing={editing} stored={stored} />}
      {editing.error && !(editing.overtaken && editing.overlapping) && (
        <div className="wb-draft-notice">
          <ErrorNotice error={editing.error} />
        </div>
      )}
      {view === "source" && (
        <Source
          name={draft.name}
          text={text}
          editing={open ? { onChange: editing.type, onSave: editing.save } : undefined}
        />
      )}
      {view === "preview" && <Preview draft={draft} text={text} />}
      {view === "versions" && <Versions draft={draft} {...chosen} />}
    </>
  );
}

function Heading({
  draft,
  stored,
  edit,
  children,
}: {
  draft: DraftRef;
  stored: DraftContent | null;
  edit?: Edit;
  children?: ReactNode;
}) {
  return (
    <div className="wb-bar">
      <div className="wb-line-words">
        <div className="wb-row">
          <h2 className="wb-clip" title={stored?.path}>
            {draft.name}
          </h2>
          {edit && <Badge tone="warn">Unsaved</Badge>}
        </div>
        {stored && (
          <p className="wb-dim wb-small">
            Version {stored.version} by {stored.author === "user" ? "you" : "the agent"},{" "}
            <Ago at={stored.updated_at} /> · {fileSize(stored.size)}
          </p>
        )}
      </div>
      {children}
    </div>
  );
}

/** The draft changed under the editor. Saving over it loses nothing, as that version stays in its history. */
function Overtaken({ edit, editing, stored }: { edit: Edit; editing: Editing; stored: DraftContent | null }) {
  if (!stored) {
    return (
      <div className="wb-draft-notice">
        <Notice tone="warn">
          This draft was deleted while you were editing. Save brings it back with your text.
        </Notice>
      </div>
    );
  }
  const choices = editing.overlapping && (
    <>
      <Button look="primary" title="Save your text as another draft" onClick={editing.keepBoth}>
        Keep both
      </Button>
      <Button subject={stored.version} title="Theirs stays under Versions" onClick={editing.replace}>
        Replace it with mine
      </Button>
    </>
  );
  return (
    <div className="wb-stack wb-tight wb-draft-notice">
      <Notice tone="warn" action={choices}>
        {stored.author === "agent" ? "The agent" : "You"} saved version {stored.version} while you were
        editing.{" "}
        {editing.overlapping
          ? "You both changed the same lines, so nothing was written."
          : "Save keeps both edits, unless they touch the same lines."}
      </Notice>
      <Meanwhile stored={stored} since={edit.version} />
    </div>
  );
}

function Meanwhile({ stored: { chat, name, version }, since }: { stored: DraftContent; since: number }) {
  return (
    <Scroll label="What changed meanwhile" className="wb-draft-meanwhile">
      <Loaded reading={useRead("/scratch/diff", { chat, name, version: since, to: version })}>
        {({ diff }) => <Patch text={diff} />}
      </Loaded>
    </Scroll>
  );
}

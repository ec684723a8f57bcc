import { useChange, useRead } from "../api/hooks";
import type { DraftContent } from "../api/schema";
import { useKept } from "../kept";
import { useShell } from "../shell";
import { Ago, Badge, Button, ConfirmButton, Diff, ErrorNotice, Loaded, Notice, Scroll, Tabs } from "../ui";
import { type DraftRef, type Edit, extensionOf, fileSize, isUnsaved, keyOf, useEdit } from "./drafts";
import { PREVIEWED, Preview } from "./preview";
import { Source } from "./source";
import { Versions } from "./versions";

const VIEWS = [
  { id: "source", label: "Source" },
  { id: "preview", label: "Preview" },
  { id: "versions", label: "Versions" },
] as const;
type View = (typeof VIEWS)[number]["id"];

// A text area knows only this line end. The backend gives the file its own again.
const textOf = ({ content }: DraftContent) => content.replace(/\r\n?/g, "\n");

/** One draft: beside the list on the page, or as a tab of its own in Desktop's workspace. */
export function DraftView({ draft }: { draft: DraftRef }) {
  const reading = useRead("/scratch/read", draft);
  const [edit] = useEdit(draft);
  const deleted = reading.error?.code === "not_found";
  // Text that is being edited stays, even when its draft has gone.
  if (deleted && !edit) return <Loaded reading={{ ...reading, data: undefined }}>{() => null}</Loaded>;
  if (deleted) return <OpenDraft draft={draft} stored={null} />;
  return <Loaded reading={reading}>{(stored) => <OpenDraft draft={draft} stored={stored} />}</Loaded>;
}

function OpenDraft({ draft, stored }: { draft: DraftRef; stored: DraftContent | null }) {
  const [view, setView] = useKept<View>(`view/${keyOf(draft)}`, "source");
  const [edit, setEdit] = useEdit(draft);
  const write = useChange("/scratch/write", { inline: true });
  const [version, storedText] = stored ? [stored.version, textOf(stored)] : [0, ""];
  const text = edit?.text ?? storedText;
  const overtaken = edit !== null && edit.version !== version && !write.busy;

  async function save(base: number, { close }: { close: boolean }) {
    if (write.busy) return;
    const saved = await write.run({ ...draft, content: text, base_version: base });
    if (!saved) return;
    // More may have been typed while it was saved.
    setEdit((now) =>
      !now || (close && now.text === text) ? null : { ...now, original: text, version: saved.version },
    );
  }

  function startEditing() {
    setView("source");
    setEdit({ text, original: text, version });
  }

  function stopEditing() {
    write.clearError();
    setEdit(null);
  }

  const views = VIEWS.filter(({ id }) => id !== "preview" || PREVIEWED.includes(extensionOf(draft.name)));
  const editing = edit && {
    onChange: (typed: string) => setEdit({ ...edit, text: typed }),
    onSave: () => save(edit.version, { close: false }),
  };
  return (
    <>
      <Heading draft={draft} stored={stored} edit={edit} />
      <div className="wb-bar">
        <div className="wb-grow wb-draft-views">
          <Tabs<View> label="Draft" look="segments" options={views} value={view} onChange={setView} />
        </div>
        {!edit && <Button onClick={startEditing}>Edit</Button>}
        {edit && isUnsaved(edit) && (
          <ConfirmButton look="quiet" confirm="Discard your edit?" onConfirm={stopEditing}>
            Discard
          </ConfirmButton>
        )}
        {edit && !isUnsaved(edit) && (
          <Button look="quiet" onClick={stopEditing}>
            Done
          </Button>
        )}
        {edit && (
          <Button
            look="primary"
            title="Ctrl+S or ⌘S saves and goes on editing"
            disabled={!isUnsaved(edit) || overtaken || write.busy}
            onClick={() => save(edit.version, { close: true })}
          >
            Save
          </Button>
        )}
      </div>
      {overtaken && <Overtaken edit={edit} stored={stored} onKeep={() => save(version, { close: true })} />}
      {write.error && write.error.code !== "stale" && (
        <div className="wb-draft-notice">
          <ErrorNotice error={write.error} />
        </div>
      )}
      {view === "source" && <Source name={draft.name} text={text} editing={editing ?? undefined} />}
      {view === "preview" && <Preview name={draft.name} html={text} />}
      {view === "versions" && <Versions draft={draft} />}
    </>
  );
}

function Heading({
  draft,
  stored,
  edit,
}: {
  draft: DraftRef;
  stored: DraftContent | null;
  edit: Edit | null;
}) {
  const shell = useShell();
  const chat = useRead("/scratch/chats").data?.items.find(({ id }) => id === draft.chat);
  return (
    <div className="wb-bar">
      <div className="wb-grow">
        <div className="wb-row">
          <h2 className="wb-clip" title={stored?.path}>
            {draft.name}
          </h2>
          {isUnsaved(edit) && <Badge tone="warn">Unsaved</Badge>}
        </div>
        {stored && (
          <p className="wb-dim wb-small">
            Version {stored.version} by {stored.author === "user" ? "you" : "the agent"},{" "}
            <Ago at={stored.updated_at} /> · {fileSize(stored.size)}
          </p>
        )}
      </div>
      {chat && chat.exists !== false && (
        <Button look="quiet" title={chat.title ?? undefined} onClick={() => shell.openChat(chat.session)}>
          Open chat
        </Button>
      )}
    </div>
  );
}

/** The draft changed under the editor. Saving over it loses nothing, as that version stays in its history. */
function Overtaken({ edit, stored, onKeep }: { edit: Edit; stored: DraftContent | null; onKeep(): void }) {
  const how = stored?.author === "agent" ? "The agent saved" : "Another editor saved";
  return (
    <div className="wb-stack wb-tight wb-draft-notice">
      <Notice tone="warn" action={<Button onClick={onKeep}>Save mine</Button>}>
        {stored ? `${how} version ${stored.version}` : "This draft was deleted"} while you were editing.
      </Notice>
      {stored && (
        <Scroll label="What changed meanwhile" className="wb-draft-meanwhile">
          <Diff before={edit.original} after={textOf(stored)} />
        </Scroll>
      )}
    </div>
  );
}

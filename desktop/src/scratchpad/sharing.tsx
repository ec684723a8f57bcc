/** The ways out of the scratchpad: the clipboard, a download, or a file on the backend's machine. */

import { type FormEvent, useState } from "react";
import { useChange, useRead } from "../api/hooks";
import type { DraftContent, DraftPromotion } from "../api/schema";
import { useTyped } from "../lasting";
import { useShell } from "../shell";
import { Button, download, ErrorNotice, Field, Notice, plain, useSettled } from "../ui";
import type { DraftRef } from "./drafts";

interface Props {
  draft: DraftRef;
  stored: DraftContent | null;
  text: string;
  unsaved: boolean;
}

export function Sharing({ draft, stored, text, unsaved }: Props) {
  const { notify, copy, openChat } = useShell();
  const [choosing, setChoosing] = useState(false);
  const chat = useRead("/scratch/chats").data?.items.find(({ id }) => id === draft.chat);

  async function copyText() {
    const copied = await copy(text);
    notify(
      copied
        ? { kind: "success", text: "Copied." }
        : { kind: "error", text: "The browser didn't allow copying. Download it instead." },
    );
  }

  return (
    <>
      <div className="wb-row wb-wrap wb-tight">
        <Button look="quiet" onClick={copyText}>
          Copy
        </Button>
        <Button look="quiet" onClick={() => download(draft.name, unsaved ? text : (stored?.content ?? ""))}>
          Download
        </Button>
        <Button
          look="quiet"
          aria-expanded={choosing}
          title={unsaved ? "Save your edit first" : undefined}
          disabled={unsaved}
          onClick={() => setChoosing(!choosing)}
        >
          Save to a folder
        </Button>
        {chat && chat.exists !== false && (
          <Button look="quiet" title={chat.title ?? undefined} onClick={() => openChat(chat.session)}>
            Open chat
          </Button>
        )}
      </div>
      {choosing && stored && !unsaved && <SaveToFolder stored={stored} close={() => setChoosing(false)} />}
    </>
  );
}

/** A path that was copied from a file manager or a shell may come in quotes. */
const unquoted = (typed: string) => typed.trim().replace(/^(["'])(.*)\1$/, "$2");

function SaveToFolder({ stored, close }: { stored: DraftContent; close(): void }) {
  const { chat, name, version } = stored;
  const { notify } = useShell();
  // The next draft is likely to go to the same folder.
  const [typedFolder, setFolder] = useTyped<string | null>("folder", null);
  const [file, setFile] = useState(name);
  const workspace = useRead("/scratch/destination", { chat, name, path: "." }).data?.folder;
  const folder = typedFolder ?? workspace ?? "";
  const path = `${unquoted(folder).replace(/[\\/]$/, "")}/${unquoted(file)}`;
  const settled = useSettled(path) === path && unquoted(folder) !== "" && unquoted(file) !== "";
  const destination = useRead("/scratch/destination", { chat, name, path }, { enabled: settled });
  const promote = useChange("/scratch/promote", { inline: true, typed: path });
  const putBack = useChange("/scratch/promote");
  const ready = settled && !promote.busy ? destination.data : undefined;

  function saved({ path, kept_version, note }: DraftPromotion) {
    close();
    const kept = kept_version ? `The file that it replaced is kept as version ${kept_version}.` : "";
    const undo = () => putBack.run({ chat, name, path, version: kept_version, overwrite: true });
    notify({
      kind: "success",
      text: `Saved as ${path}. ${note ? plain(note) : kept}`,
      action: kept_version && !note ? { label: "Undo", run: undo } : undefined,
    });
  }
  const save = () => promote.run({ chat, name, version, path }, saved);

  function submit(event: FormEvent) {
    event.preventDefault();
    if (ready?.folder_exists) void save();
  }

  return (
    <form className="wb-stack wb-draft-folder" aria-label="Save to a folder" onSubmit={submit}>
      <div className="wb-form-fields">
        <Field
          autoFocus
          label="Folder"
          placeholder="Its full path, on the machine that runs Hermes"
          value={folder}
          onText={setFolder}
        />
        <Field label="File name" value={file} onText={setFile} />
      </div>
      {ready?.folder_exists === false && (
        <Notice
          tone="warn"
          action={
            <Button subject={path} onClick={save}>
              Make it and save
            </Button>
          }
        >
          There is no folder <code>{ready.folder}</code>.
        </Notice>
      )}
      <ErrorNotice error={promote.error ?? destination.error}>
        <Button onClick={() => download(unquoted(file), stored.content)}>Download instead</Button>
      </ErrorNotice>
      <div className="wb-row">
        <Button type="submit" look="primary" disabled={!ready?.folder_exists}>
          Save there
        </Button>
        <Button look="quiet" onClick={close}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

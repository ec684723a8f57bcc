/** The ways out of the scratchpad: the clipboard, a download, or a file on the backend's machine. */

import { type FormEvent, useState } from "react";
import { useChange, useRead } from "../api/hooks";
import type { DraftContent } from "../api/schema";
import { useTyped } from "../lasting";
import { useShell } from "../shell";
import { Button, download, ErrorNotice, Field, plain } from "../ui";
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

function SaveToFolder({ stored: { chat, name, version }, close }: { stored: DraftContent; close(): void }) {
  const { notify } = useShell();
  const promote = useChange("/scratch/promote", { inline: true });
  // The next draft is likely to go to the same folder.
  const [folder, setFolder] = useTyped("folder", "");

  function submit(event: FormEvent) {
    event.preventDefault();
    const path = `${folder.trim().replace(/[\\/]$/, "")}/${name}`;
    void promote.run({ chat, name, version, path }, (saved) => {
      close();
      const kept = saved.kept_version
        ? `The file that it replaced is kept as version ${saved.kept_version}.`
        : plain(saved.note ?? "");
      notify({ kind: "success", text: `Saved as ${saved.path}. ${kept}` });
    });
  }

  function type(typed: string) {
    // Its remedy would still go to the earlier folder.
    promote.clearError();
    setFolder(typed);
  }

  return (
    <form className="wb-stack wb-draft-folder" aria-label="Save to a folder" onSubmit={submit}>
      <Field
        autoFocus
        label="Folder"
        placeholder="Its full path, on the machine that runs Hermes"
        value={folder}
        onText={type}
      />
      <ErrorNotice error={promote.error} />
      <div className="wb-row">
        <Button type="submit" look="primary" disabled={promote.busy}>
          Save there
        </Button>
        <Button look="quiet" onClick={close}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

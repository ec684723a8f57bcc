import { usePulse, useRead } from "../api/hooks";
import { openPlace } from "../kept";
import { useShell } from "../shell";
import { Button, Empty, Loaded } from "../ui";
import { ChatList, NoDrafts } from "./chat-list";
import { DraftView } from "./draft-view";
import { type DraftRef, keyOf, useShownDraft } from "./drafts";
import "./scratchpad.css";

/** The list alone, beside Desktop's Files. */
export function ScratchpadPane() {
  const shell = useShell();
  const enabled = !!usePulse().data?.features.scratchpad;
  const chats = useRead("/scratch/chats", undefined, { enabled });
  const [, showOnPage] = useShownDraft();

  function open(draft: DraftRef) {
    if (shell.openWorkspaceTab) {
      shell.openWorkspaceTab({
        id: keyOf(draft),
        title: draft.name,
        render: () => <DraftView draft={draft} />,
      });
    } else {
      showOnPage(draft);
      openPlace(shell, { tab: "scratch" });
    }
  }

  if (!enabled) {
    const settings = <Button onClick={() => openPlace(shell, { tab: "settings" })}>Open settings</Button>;
    return (
      <Empty icon="file" title="The scratchpad is off" action={settings}>
        Its drafts are kept.
      </Empty>
    );
  }
  return (
    <Loaded reading={chats}>
      {({ items }) => (items.length ? <ChatList chats={items} onOpen={open} /> : <NoDrafts />)}
    </Loaded>
  );
}

import { useState } from "react";
import { usePulse, useRead } from "../api/hooks";
import { useLasting } from "../lasting";
import { openPlace } from "../place";
import { useMount } from "../shell";
import { Button, Empty, Loaded } from "../ui";
import { ChatList, NoDrafts } from "./chat-list";
import { DraftView } from "./draft-view";
import { type DraftRef, keyOf } from "./drafts";
import "./scratchpad.css";

/** The list alone, beside Desktop's Files. */
export function ScratchpadPane() {
  const { shell, home } = useMount();
  const enabled = !!usePulse().data?.features.scratchpad;
  const chats = useRead("/scratch/chats", undefined, { enabled });
  const [search, setSearch] = useState("");

  function open(draft: DraftRef) {
    if (shell.openWorkspaceTab) {
      shell.openWorkspaceTab({
        id: keyOf(draft),
        title: draft.name,
        home,
        render: () => <DraftTab draft={draft} />,
      });
    } else {
      openPlace(shell, { tab: "scratch", ref: keyOf(draft) });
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
      {({ items }) =>
        items.length ? (
          <ChatList
            label="Scratchpad pane"
            chats={items}
            search={search}
            setSearch={setSearch}
            onOpen={open}
          />
        ) : (
          <NoDrafts />
        )
      }
    </Loaded>
  );
}

function DraftTab({ draft }: { draft: DraftRef }) {
  const [view, setView] = useLasting(`view/${keyOf(draft)}`, "source");
  const [version, setVersion] = useState<number>();
  return <DraftView draft={draft} view={view} setView={setView} version={version} setVersion={setVersion} />;
}

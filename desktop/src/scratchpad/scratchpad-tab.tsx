import { useEffect } from "react";
import { useRead } from "../api/hooks";
import type { DraftChat } from "../api/schema";
import { usePlace } from "../kept";
import { Empty, Loaded } from "../ui";
import { ChatList, NoDrafts } from "./chat-list";
import { DraftView } from "./draft-view";
import { keyOf, useEdit, useShownDraft } from "./drafts";
import "./scratchpad.css";

const NO_DRAFT = { chat: "", name: "" };

export function ScratchpadTab() {
  const chats = useRead("/scratch/chats");
  return <Loaded reading={chats}>{({ items }) => <Drafts chats={items} />}</Loaded>;
}

function Drafts({ chats }: { chats: DraftChat[] }) {
  const [{ ref: askedChat }, setPlace] = usePlace();
  const [chosen, choose] = useShownDraft();
  const [edit] = useEdit(chosen ?? NO_DRAFT);
  const drafts = chats.flatMap((chat) => chat.drafts);
  const stands = chosen && (edit || drafts.some((draft) => keyOf(draft) === keyOf(chosen)));
  const shown = drafts.find(({ chat }) => chat === askedChat) ?? (stands ? chosen : drafts[0]);
  // Holding on to it keeps a newer draft from taking its place.
  useEffect(() => {
    if (shown && shown !== chosen) choose({ chat: shown.chat, name: shown.name });
    if (askedChat) setPlace({ tab: "scratch" });
  }, [shown, chosen, choose, askedChat, setPlace]);
  if (!chats.length && !shown) return <NoDrafts />;
  return (
    <div className="wb-split wb-scratchpad">
      <div>
        <ChatList chats={chats} shown={shown} onOpen={choose} />
      </div>
      <div>
        {shown ? (
          <DraftView key={keyOf(shown)} draft={{ chat: shown.chat, name: shown.name }} />
        ) : (
          <Empty icon="trash" title="Every draft is deleted">
            For 7 days, the arrow beside one brings it back.
          </Empty>
        )}
      </div>
    </div>
  );
}

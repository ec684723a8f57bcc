import { useRead } from "../api/hooks";
import type { DraftChat } from "../api/schema";
import { useAmend, usePlace, useSettledPlace } from "../place";
import { Button, Empty, Loaded, Notice, Split } from "../ui";
import { ChatList, NoDrafts } from "./chat-list";
import { DraftView } from "./draft-view";
import { draftAt, keyOf, useEdits } from "./drafts";
import "./scratchpad.css";

export function ScratchpadTab() {
  const chats = useRead("/scratch/chats");
  return <Loaded reading={chats}>{({ items }) => <Drafts chats={items} />}</Loaded>;
}

/** The address names a draft as `chat/name`. A link may name just the chat. */
function Drafts({ chats }: { chats: DraftChat[] }) {
  const [{ ref, view = "source", version, search }] = usePlace();
  const amend = useAmend();
  const [edits] = useEdits();
  const drafts = chats.flatMap((chat) => chat.drafts);
  const first = drafts.find(({ chat }) => !ref || chat === ref);
  const key = ref?.includes("/") ? ref : first && keyOf(first);
  // Holding on to it keeps a newer draft from taking its place.
  useSettledPlace({ ref: key ?? ref });
  const orphans = Object.keys(edits).filter(
    (each) => edits[each] && each !== key && !drafts.some((draft) => keyOf(draft) === each),
  );
  const shown = key ? draftAt(key) : undefined;
  return (
    <>
      {orphans.map((each) => (
        <Notice
          key={each}
          tone="warn"
          action={<Button onClick={() => amend({ ref: each, version: null })}>Open it</Button>}
        >
          <code>{draftAt(each).name}</code> was deleted, and your edit of it is not saved.
        </Notice>
      ))}
      {chats.length || (key && edits[key]) ? (
        <Split className="wb-scratchpad">
          <div>
            <ChatList
              chats={chats}
              search={search ?? ""}
              setSearch={(text) => amend({ search: text }, { replace: true })}
              shown={shown}
              onOpen={(draft) => amend({ ref: keyOf(draft), view: undefined, version: null })}
            />
          </div>
          <div>
            {shown ? (
              <DraftView
                key={key}
                draft={shown}
                view={view}
                setView={(next) => amend({ view: next, version: null })}
                version={Number(version)}
                setVersion={(chosen) => amend({ version: String(chosen) }, { replace: true })}
              />
            ) : (
              <Empty icon="trash" title="These drafts are deleted">
                For 7 days, the arrow beside one brings it back.
              </Empty>
            )}
          </div>
        </Split>
      ) : (
        <NoDrafts />
      )}
    </>
  );
}

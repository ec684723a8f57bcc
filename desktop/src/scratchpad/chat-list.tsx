import { type ReactNode, useState } from "react";
import { useChange } from "../api/hooks";
import type { ChangeArgs } from "../api/request";
import type { DeletedDraft, Draft, DraftChat, DraftClearing } from "../api/schema";
import { useShell } from "../shell";
import {
  Button,
  chatName,
  count,
  dateTime,
  Empty,
  fileSize,
  Icon,
  IconButton,
  matches,
  Scroll,
  Search,
  useNow,
  useSteady,
} from "../ui";
import { type DraftRef, keyOf, periodOf, useDraftChanges, useEdits } from "./drafts";

const CHATS_AT_A_TIME = 60;

interface Choosing {
  shown?: DraftRef | null;
  onOpen(draft: DraftRef): void;
}

export function NoDrafts() {
  return (
    <Empty icon="file" title="No drafts yet">
      Ask the agent to “put that in the scratchpad”. Each chat's drafts show here, with all their versions.
    </Empty>
  );
}

interface ListProps extends Choosing {
  /** The page and the pane can show at once, and a screen reader tells them apart by this. */
  label?: string;
  chats: DraftChat[];
  search: string;
  setSearch(search: string): void;
}

export function ChatList({ label = "Drafts by chat", chats, search, setSearch, ...choosing }: ListProps) {
  const [limit, setLimit] = useState(CHATS_AT_A_TIME);
  const [askToClear, question] = useClearing({ all: true }, "in all");
  const now = useNow();
  const found = search.trim() ? chats.flatMap((chat) => narrowed(chat, search)) : chats;
  const live = found.filter((chat) => chat.exists !== false);
  const periods = new Map<string, DraftChat[]>();
  for (const chat of live.slice(0, limit)) {
    const period = periodOf(chat.active_at, now);
    periods.set(period, [...(periods.get(period) ?? []), chat]);
  }
  const gone = found.filter((chat) => chat.exists === false);
  const rows = (group: DraftChat[]) => group.map((chat) => <Chat key={chat.id} chat={chat} {...choosing} />);
  return (
    <>
      <div className="wb-bar wb-drafts-top">
        <Search label="Search drafts" value={search} onChange={setSearch} />
        <Button look="quiet" onClick={askToClear}>
          Clear all
        </Button>
      </div>
      {question}
      <Scroll label={label} className="wb-drafts">
        {!found.length && <Empty icon="search" title="No draft or chat has that name" />}
        {[...periods].map(([period, group]) => (
          <section key={period}>
            <h2 className="wb-heading wb-period">{period}</h2>
            {rows(group)}
          </section>
        ))}
        {gone.length > 0 && <DeletedChats>{rows(gone.slice(0, limit))}</DeletedChats>}
        {Math.max(live.length, gone.length) > limit && (
          <div className="wb-padded">
            <Button onClick={() => setLimit(limit + CHATS_AT_A_TIME)}>Show more chats</Button>
          </div>
        )}
      </Scroll>
    </>
  );
}

function narrowed(chat: DraftChat, search: string): DraftChat[] {
  const fits = ({ name }: DraftRef) => matches(`${chat.title ?? ""} ${name}`, search);
  const [drafts, deleted] = [chat.drafts.filter(fits), chat.deleted.filter(fits)];
  return drafts.length || deleted.length ? [{ ...chat, drafts, deleted }] : [];
}

function DeletedChats({ children }: { children: ReactNode }) {
  const [askToClear, question] = useClearing({ deleted: true }, "of deleted chats");
  return (
    <section>
      <div className="wb-row wb-period">
        <h2 className="wb-heading wb-grow">Deleted chats</h2>
        <Button look="quiet" onClick={askToClear}>
          Clear
        </Button>
      </div>
      {question}
      {children}
    </section>
  );
}

function Chat({ chat, shown, onOpen }: Choosing & { chat: DraftChat }) {
  const shell = useShell();
  const [askToClear, question] = useClearing({ chat: chat.id }, "of this chat");
  const title = chatName(chat.title);
  return (
    <div className="wb-draft-chat">
      <div className="wb-draft-row wb-draft-title">
        <Icon name="chat" />
        {chat.exists === false ? (
          <span className="wb-grow wb-clip wb-dim">{title}</span>
        ) : (
          <button
            type="button"
            className="wb-link wb-grow wb-clip"
            title={`Open the chat “${title}”`}
            onClick={() => shell.openChat(chat.session)}
          >
            {title}
          </button>
        )}
        <IconButton icon="close" label={`Clear the drafts of ${title}`} onClick={askToClear} />
      </div>
      {question}
      <ul>
        {chat.drafts.map((draft) => (
          <DraftRow key={draft.name} draft={draft} shown={shown} onOpen={onOpen} />
        ))}
        {chat.deleted.map((draft) => (
          <DeletedRow key={draft.name} draft={draft} />
        ))}
      </ul>
    </div>
  );
}

function DraftRow({ draft, shown, onOpen }: Choosing & { draft: Draft }) {
  const { chat, name, version } = draft;
  const { remove, busy } = useDraftChanges(draft);
  const [edits] = useEdits();
  const current = !!shown && keyOf(shown) === keyOf(draft);
  return (
    <li className="wb-draft-row wb-draft-file" data-current={current}>
      <button
        type="button"
        className="wb-row wb-grow"
        aria-current={current}
        title={`${name}: ${fileSize(draft.size)}, by the ${draft.author}, ${dateTime(draft.updated_at)}`}
        onClick={() => onOpen({ chat, name })}
      >
        <Icon name="file" />
        <span className="wb-clip">{name}</span>
        {edits[keyOf(draft)] && <span className="wb-dot" data-tone="warn" role="img" aria-label="unsaved" />}
        <span className="wb-dim wb-small wb-draft-version">v{version}</span>
      </button>
      <IconButton icon="close" label={`Delete ${name}`} disabled={busy} onClick={() => remove(version)} />
    </li>
  );
}

function DeletedRow({ draft }: { draft: DeletedDraft }) {
  const { restore, busy } = useDraftChanges(draft);
  return (
    <li className="wb-draft-row wb-draft-file wb-dim">
      <span className="wb-row wb-grow" title={`Kept until ${dateTime(draft.restorable_until)}`}>
        <Icon name="trash" />
        <s className="wb-clip">{draft.name}</s>
      </span>
      <IconButton
        icon="undo"
        label={`Restore ${draft.name}`}
        disabled={busy}
        onClick={() => restore(draft.version, 0)}
      />
    </li>
  );
}

/** Clearing is for good, so the backend first says what would go, and then removes only that. */
function useClearing(scope: ChangeArgs<"/scratch/clear">, whose: string): [() => void, ReactNode] {
  const shell = useShell();
  const clearing = useChange("/scratch/clear", { eager: true });
  const [offer, setOffer] = useState<DraftClearing>();

  const steady = useSteady(offer);

  async function clear() {
    const done = await clearing.run({ confirm: offer?.confirm });
    setOffer(undefined);
    if (!done) return;
    const kept = done.kept.length ? ` Kept ${count(done.kept.length, "draft")} that changed meanwhile.` : "";
    shell.notify({ kind: "success", text: `Removed ${count(done.total, "draft")}.${kept}` });
  }

  const question = offer?.confirm && (
    <div className="wb-notice wb-wrap wb-clearing" data-tone="warn" role="alert">
      <p>
        Remove {count(offer.total, "draft")} {whose}, with every version? This can't be undone.
      </p>
      <Button look="danger" disabled={clearing.busy} paused={!steady} onClick={clear}>
        Remove
      </Button>
      <Button look="quiet" autoFocus onClick={() => setOffer(undefined)}>
        Cancel
      </Button>
    </div>
  );
  return [async () => setOffer(await clearing.run(scope)), question];
}

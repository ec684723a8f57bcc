import type { ReactNode } from "react";
import { useRead } from "../api/hooks";
import type { ChangeInParts, FindingSubject, TouchedThing } from "../api/schema";
import { FindingNotices, useFindings } from "../checkup/findings";
import { useAmend } from "../place";
import {
  Badge,
  Button,
  ChangeLink,
  ChatLink,
  dateTime,
  ErrorNotice,
  Facts,
  Loaded,
  Notice,
  Scroll,
} from "../ui";
import { headline, useUndo } from "./announce";
import { ChangeDiffs, type Part } from "./change-diffs";
import { author } from "./names";
import { Sources } from "./sources";

const LINKED = 20;
const CHECKED_AS: Partial<Record<TouchedThing["kind"], FindingSubject["type"]>> = {
  skills: "skill",
  cron: "job",
  soul: "soul",
  scripts: "script",
  settings: "setting",
};

export function ChangePane({ id }: { id: string }) {
  return <Loaded reading={useRead("/parts", { change: id })}>{(change) => <Shown change={change} />}</Loaded>;
}

function Shown({ change }: { change: ChangeInParts }) {
  const amend = useAmend();
  const undo = useUndo({ inline: true });
  const { id, chat, undone_by } = change;
  const changes = [String(id)];
  const findingsOn = useFindings();
  const entries = useRead("/memory/entries", undefined, {
    enabled: change.added.length > 0,
    secondary: true,
  }).data;
  const findings = [
    ...(entries?.items ?? []).flatMap((entry) =>
      change.added.includes(entry.text) ? findingsOn("entry", entry.id) : [],
    ),
    ...change.touched.flatMap(({ kind, name }) =>
      CHECKED_AS[kind] ? findingsOn(CHECKED_AS[kind], name) : [],
    ),
  ];

  function partAction({ only, name, verb }: Part): ReactNode {
    if (!change.undo) return null;
    if (change.taken_back.includes(only)) return <Badge>Undone</Badge>;
    return (
      <Button aria-label={`${verb} ${name}`} disabled={undo.busy} onClick={() => undo.run({ changes, only })}>
        {verb}
      </Button>
    );
  }

  return (
    <>
      <div className="wb-bar wb-editor-head">
        <h2 className="wb-pane-title wb-text">{headline(change)}</h2>
        <div className="wb-row">
          <Button
            title="See what putting everything back as it was just after this change would do"
            onClick={() => amend({ rewind: String(id) })}
          >
            Rewind to here
          </Button>
          {change.undo && (
            <Button
              title="Take back this change, and keep every later one"
              disabled={undo.busy}
              onClick={() => undo.run({ changes })}
            >
              Undo
            </Button>
          )}
        </div>
      </div>
      <ErrorNotice error={undo.error} />
      <Scroll label="Selected change" className="wb-padded wb-stack">
        {undone_by && (
          <Notice>
            This was undone by <ChangeLink id={undone_by} />.
          </Notice>
        )}
        {change.around_approval && (
          <Notice tone="warn">The agent wrote this directly, past write approval or a pin.</Notice>
        )}
        <ChangeDiffs change={change} action={partAction} />
        <Sources sources={change.sources} />
        <FindingNotices findings={findings.filter(({ kind }) => kind !== "copied")} />
        <div className="wb-small">
          <Facts
            rows={{
              Change: id,
              When: dateTime(change.at),
              By: change.actor === "outside" ? "Something outside Workbench" : author(change),
              Through: change.via !== "curator" && change.via && <code>{change.via}</code>,
              Chat: chat && <ChatLink id={chat} title={change.chat_title} />,
              Undoes: links(change.undoes),
              "Undoes part of": links(change.undoes_part),
            }}
          />
        </div>
        {chat && change.actor !== "user" && (
          <div>
            <Button onClick={() => amend({ rewindChat: chat })}>Rewind this chat</Button>
          </div>
        )}
      </Scroll>
    </>
  );
}

function links(ids: number[]): ReactNode {
  if (!ids.length) return null;
  return (
    <span className="wb-row wb-wrap">
      {ids.slice(0, LINKED).map((id) => (
        <ChangeLink key={id} id={id} />
      ))}
      {ids.length > LINKED && `and ${ids.length - LINKED} more`}
    </span>
  );
}

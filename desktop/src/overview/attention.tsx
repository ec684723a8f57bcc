import type { ReactNode } from "react";
import { useChange } from "../api/hooks";
import type { Attention, Step } from "../api/schema";
import { useNoteRestore } from "../freshness/sourced";
import { useOutcome, useUndo } from "../history/announce";
import { usePlace } from "../place";
import { flag, type Link, linkOf } from "../remedies";
import { type Action, type Tone, useShell } from "../shell";
import { AdviceText, Button, ErrorNotice, Icon, IconButton, useSteady } from "../ui";
import { useRunUndo } from "../watch/receipt";

const toneOf = (urgency: number): Tone => (urgency >= 80 ? "bad" : urgency >= 45 ? "warn" : "neutral");
export const keyOf = ({ kind, ref, text }: Attention): string => `${kind} ${ref ?? text}`;

interface ListProps {
  items: Attention[];
  besidesFindings: boolean;
  allOff: boolean;
}

export function AttentionList({ items, besidesFindings, allOff }: ListProps) {
  const steady = useSteady(items.map((item) => keyOf(item) + item.id).join());
  return (
    <section className="wb-stack wb-tight wb-attention" aria-label="Needs attention">
      <h2 className="wb-heading">Needs attention</h2>
      {items.length ? (
        <ul className="wb-card wb-list">
          {items.map((item) => (
            <AttentionRow key={keyOf(item)} item={item} paused={!steady} />
          ))}
        </ul>
      ) : (
        <p className="wb-card wb-row wb-line">
          <Icon name="check" />
          {allOff
            ? "Every feature is off. Turn one on in Settings."
            : `Nothing ${besidesFindings ? "else " : ""}needs attention.`}
        </p>
      )}
    </section>
  );
}

export function Need({ item, children }: { item: Attention; children: ReactNode }) {
  return (
    <p className="wb-line-words wb-need">
      <span className="wb-dot" data-tone={toneOf(item.urgency)} />
      <span>{children}</span>
    </p>
  );
}

function AttentionRow({ item, paused }: { item: Attention; paused: boolean }) {
  const [, go] = usePlace();
  // Not inline: an item that has changed is a new row.
  const seen = useChange("/seen");
  const unseen = useChange("/unseen");
  const { notify } = useShell();
  const dismiss = (id: string) =>
    seen.run({ items: [id] }, ({ undo_token: token }) =>
      notify({
        kind: "success",
        text: "Dismissed.",
        action: { label: "Undo", run: () => unseen.run({ token }) },
      }),
    );
  const step = item.steps[0];
  const { action, busy, error } = useWayBack(step);
  const link = linkTo(item, step);
  const { id } = item;
  return (
    <li className="wb-stack wb-line">
      <div className="wb-row wb-wrap">
        <Need item={item}>
          <AdviceText advice={item.advice} />
        </Need>
        <div className="wb-row wb-need-actions" data-stays={!id}>
          {action && (
            <Button paused={paused} disabled={busy} onClick={action.run}>
              {action.label}
            </Button>
          )}
          {link && <Button onClick={() => go(link.place)}>{link.label}</Button>}
          {id && (
            <IconButton
              icon="close"
              label="Dismiss"
              aria-disabled={paused}
              onClick={() => paused || dismiss(id)}
            />
          )}
        </div>
      </div>
      <ErrorNotice error={error} />
    </li>
  );
}

/** An item's command may name only a list, while `ref` names the thing itself. */
function linkTo({ kind, ref }: Attention, step?: Step): Link | undefined {
  if (kind === "pin_missing") return { label: "Open the store", place: { tab: "memory", view: "stored" } };
  if (kind === "entry_outdated")
    return { label: "Open entry", place: { tab: "memory", view: "stored", ref } };
  // Its Restore may use the archive, but the item is about the change.
  if (kind === "removed_this_week" && ref && step?.command === "memory recover")
    return { label: "See change", place: { tab: "history", ref } };
  if (!step) return undefined;
  const link = linkOf(step);
  if (!link || !ref) return link;
  const place = { ...link.place, ref };
  if (place.tab === "history" && step.command !== "history") return { label: "See change", place };
  return ["history", "fresh", "scratch"].includes(place.tab) ? { ...link, place } : link;
}

/** Where an item's command brings back what was lost, the row does that itself. */
function useWayBack(step?: Step) {
  const tell = useOutcome();
  const undo = useUndo({ inline: true });
  const undoRun = useRunUndo();
  const recover = useChange("/memory/recover", { inline: true });
  const restoreNote = useNoteRestore({ inline: true });

  function wayOf(step: Step): Action | undefined {
    const [id = ""] = step.arguments;
    const only = [step.flags.only ?? []].flat().map(String);
    const ways: Record<string, () => unknown> = {
      undo: () => undo.run({ changes: step.arguments, only }),
      "watch undo": () => undoRun.run(id),
      "memory recover": () => recover.run({ id }, tell),
      "fresh restore": () => restoreNote.run({ note_id: Number(id), workspace: flag(step, "workspace") }),
    };
    const run = ways[step.command];
    return run && { label: step.command === "undo" && !only.length ? "Undo" : "Restore", run };
  }

  const all = [undo, undoRun, recover, restoreNote];
  return {
    action: step && wayOf(step),
    busy: all.some(({ busy }) => busy),
    error: all.find(({ error }) => error)?.error,
  };
}

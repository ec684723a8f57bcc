import { useChange } from "../api/hooks";
import type { Advice, Attention } from "../api/schema";
import { useOutcome, useUndo } from "../history/outcomes";
import { usePlace } from "../place";
import { flagValue, type Link, linkOf } from "../remedies";
import type { Action, Tone } from "../shell";
import { Button, ErrorNotice, Icon, IconButton, Prose, useSteady } from "../ui";

const toneOf = (urgency: number): Tone => (urgency >= 80 ? "bad" : urgency >= 45 ? "warn" : "neutral");
export const keyOf = ({ kind, ref, text }: Attention): string => `${kind} ${ref ?? text}`;

export function AttentionList({ items, allOff }: { items: Attention[]; allOff: boolean }) {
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
          {allOff ? "Every feature is off. Turn one on in Settings." : "Nothing needs attention."}
        </p>
      )}
    </section>
  );
}

export function Need({ item }: { item: Attention }) {
  return (
    <p className="wb-line-words wb-need">
      <span className="wb-dot" data-tone={toneOf(item.urgency)} />
      <span>
        <Prose>{item.advice.text}</Prose>
      </span>
    </p>
  );
}

function AttentionRow({ item, paused }: { item: Attention; paused: boolean }) {
  const [, go] = usePlace();
  // Not inline: an item that has changed is a new row.
  const seen = useChange("/seen");
  const step = item.advice.steps.at(-1) ?? [];
  const { action, busy, error } = useWayBack(step);
  const link = linkTo(item, step);
  const { id } = item;
  return (
    <li className="wb-stack wb-line">
      <div className="wb-row wb-wrap">
        <Need item={item} />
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
              onClick={() => paused || seen.run({ items: [id] })}
            />
          )}
        </div>
      </div>
      <ErrorNotice error={error} />
    </li>
  );
}

/** An item's command may name only a list, while `ref` names the thing itself. */
function linkTo({ kind, ref }: Attention, step: string[]): Link | undefined {
  if (kind === "pin_missing") return linkOf(["memory", "entries"]);
  if (kind === "entry_outdated")
    return { label: "Open entry", place: { tab: "memory", view: "stored", ref } };
  const link = linkOf(step);
  if (!link || !ref) return link;
  if (link.place.tab === "history") return { label: "See change", place: { tab: "history", ref } };
  return link.place.tab === "fresh" ? { ...link, place: { tab: "fresh", ref } } : link;
}

/** Where an item's command brings back what was lost, the row does that itself. */
function useWayBack(step: string[]) {
  const tell = useOutcome();
  const undo = useUndo({ inline: true });
  const undoRun = useChange("/watch/undo", { inline: true });
  const recover = useChange("/memory/recover", { inline: true });
  const restoreNote = useChange("/fresh/restore", { inline: true });
  const [word, verb, id = ""] = step;
  const restored = (advice: Advice[] = []) => tell("Restored.", { change: null, advice });

  function undoing(): Action {
    const flag = step.indexOf("--only");
    const changes = step.slice(1, flag < 0 ? undefined : flag);
    const only = step.filter((_, index) => step[index - 1] === "--only");
    return { label: only.length ? "Restore" : "Undo", run: () => undo.run({ changes, only }) };
  }

  const ways: Record<string, () => unknown> = {
    "watch undo": () => undoRun.run({ run: id }, ({ advice }) => restored(advice)),
    "memory recover": () => recover.run({ id }, () => restored()),
    "fresh restore": () =>
      restoreNote.run({ note_id: Number(id), workspace: flagValue(step, "--workspace") }, () => restored()),
  };
  const run = ways[`${word} ${verb}`];
  const all = [undo, undoRun, recover, restoreNote];
  return {
    action: word === "undo" ? undoing() : run && { label: "Restore", run },
    busy: all.some(({ busy }) => busy),
    error: all.find(({ error }) => error)?.error,
  };
}

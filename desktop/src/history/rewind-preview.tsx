import { useEffect, useRef, useState } from "react";
import { useChange } from "../api/hooks";
import type { Rewind, Timeline } from "../api/schema";
import { type Place, useAmend, usePlace } from "../place";
import { useShell } from "../shell";
import {
  AdviceText,
  Button,
  chatName,
  count,
  Empty,
  ErrorNotice,
  Loading,
  Notice,
  Remedies,
  Scroll,
  Select,
} from "../ui";
import { useOutcome } from "./announce";
import { EffectDiffs } from "./change-diffs";
import { SUBSYSTEMS, type Subsystem } from "./names";

/**
 * The address names a preview by `rewind`, the change to go back to, or by a time, a chat or a source; by its
 * `scope`; and by `room`, if it may move entries to the archive.
 */
export const NO_REWIND = {
  rewind: null,
  rewindTime: null,
  rewindChat: null,
  rewindSource: null,
  scope: null,
  room: null,
};

function titleOf({ rewind, rewindTime, rewindChat, rewindSource }: Place, chats: Timeline["chats"]): string {
  if (rewindSource) return `Take back what came from ${rewindSource}`;
  if (rewindChat)
    return `Take back what “${chatName(chats.find(({ id }) => id === rewindChat)?.title)}” changed`;
  if (rewindTime) return "Rewind to a time";
  return rewind === "0" ? "Rewind to before every change" : `Rewind to just after change ${rewind}`;
}

type Scope = Subsystem | "";
const SCOPES = Object.entries({ "": "All but your own settings", ...SUBSYSTEMS }).map(([id, label]) => ({
  id: id as Scope,
  label,
}));

export function RewindPreview({ chats }: { chats: Timeline["chats"] }) {
  const [place] = usePlace();
  const { rewind: to, rewindTime: time, rewindChat: chat, rewindSource: source, scope: named, room } = place;
  const scope = SCOPES.find(({ id }) => id === named)?.id ?? "";
  const { address } = useShell();
  const amend = useAmend();
  const tell = useOutcome();
  const ask = useChange("/rewind", { inline: true, eager: true, typed: [scope, time] });
  const rewind = useChange("/rewind", { inline: true });
  // By scope and time, so that a late answer can't stand under another's name.
  const [previews, setPreviews] = useState<Record<string, Rewind>>({});
  const error = rewind.error ?? ask.error;
  const key = `${scope} ${time}`;
  const preview = previews[key];

  function look() {
    rewind.clearError();
    setPreviews({});
    void ask.run(
      {
        to,
        time: time && new Date(time).toJSON(),
        chat,
        source,
        subsystem: scope || null,
        make_room: !!room,
      },
      (answer) => setPreviews((others) => ({ ...others, [key]: answer })),
    );
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: a preview stays as it was shown until asked for again.
  useEffect(look, [key]);

  // Not a controlled field, which would undo a half-typed time. But a click on the chart sets it too.
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (time && field.current && field.current.value !== time) field.current.value = time;
  }, [time]);

  const makeRoom = () => amend({ room: "make" });
  const confirm = () =>
    rewind.run({ confirm: preview?.confirm }, (done) => {
      tell(done);
      // Unless the user has gone elsewhere meanwhile.
      const here = address.get();
      if (
        here.rewind === to &&
        here.rewindTime === time &&
        here.rewindChat === chat &&
        here.rewindSource === source
      )
        amend({ ...NO_REWIND, ref: done.change?.id.toString() ?? here.ref }, { replace: true });
    });

  return (
    <>
      <div className="wb-bar wb-editor-head">
        <h2 className="wb-pane-title wb-text">{titleOf(place, chats)}</h2>
        <Select<Scope>
          label="What to rewind"
          options={SCOPES}
          value={scope}
          onChange={(id) => amend({ scope: id }, { replace: true })}
        />
      </div>
      {time && (
        <div className="wb-bar">
          <input
            type="datetime-local"
            className="wb-field"
            aria-label="Time to go back to"
            ref={field}
            onChange={({ target }) => target.value && amend({ rewindTime: target.value }, { replace: true })}
          />
          <Button look="quiet" onClick={() => amend({ rewindTime: null, rewind: "0" })}>
            Before every change
          </Button>
          <span className="wb-dim wb-small">Or choose a day on the chart.</span>
        </div>
      )}
      <ErrorNotice error={error}>
        <Button onClick={look}>Preview again</Button>
      </ErrorNotice>
      <Scroll label="What the rewind would do" className="wb-padded wb-stack">
        {preview?.advice.map((advice) => (
          <Notice key={advice.text} tone="warn" action={<Remedies of={{ advice, again: makeRoom }} />}>
            <AdviceText advice={advice} />
          </Notice>
        ))}
        {preview?.confirm ? (
          <>
            <p className="wb-dim">What is marked + comes back, and what is marked − goes.</p>
            <EffectDiffs effect={preview} />
          </>
        ) : preview ? (
          <Empty icon="check" title={preview.message ?? ""} />
        ) : (
          !error && <Loading />
        )}
      </Scroll>
      <div className="wb-bar">
        <span className="wb-dim wb-small wb-pane-title">Nothing is written yet. A rewind can be undone.</span>
        <div className="wb-row">
          <Button onClick={() => amend(NO_REWIND)}>Cancel</Button>
          {/* The subject is null until there is a preview, so the button pauses when one arrives. */}
          <Button
            look="primary"
            subject={preview?.confirm ?? null}
            disabled={!preview?.confirm || rewind.busy || error !== null}
            onClick={confirm}
          >
            {preview?.confirm ? `Rewind ${count(preview.changes.length, "change")}` : "Rewind"}
          </Button>
        </div>
      </div>
    </>
  );
}

/** A fix is shown first, and its button confirms just what was shown. */

import { useEffect, useState } from "react";
import { useChange, usePulse } from "../api/hooks";
import { type ApiError, change } from "../api/request";
import type { Fixed } from "../api/schema";
import { sideNotes, useAnnounce } from "../history/announce";
import { useTyped } from "../lasting";
import { type ButtonProps, useMount } from "../shell";
import {
  AdviceText,
  Button,
  ConfirmButton,
  count,
  ErrorNotice,
  Loading,
  label,
  Marked,
  Notice,
  Patch,
  Prose,
  Remedies,
  useSteady,
} from "../ui";
import { type Finding, titleOf } from "./names";

// Each preview is a whole checkup, so a finding that is only passed on the way gets none.
const SETTLE_MS = 120;
const ALL = "all";
// Their separators are left out of a diff.
const STORE_FILES = ["MEMORY.md", "USER.md"];

type Fix = ReturnType<typeof useFix>;

interface FixOptions {
  enabled?: boolean;
  /** Preview it again whenever the profile changes. Otherwise only a refusal brings a new preview. */
  follows?: boolean;
  /** The view shows `error` itself, in place of a toast. */
  inline?: boolean;
  onDone?(): void;
}

const NO_REMINDERS: string[] = [];
export const useReminders = () => useTyped("fix reminders", NO_REMINDERS);

/** What a fix has left for the user to do, such as replacing a key. It stays until they say that it is done. */
export function Reminders() {
  const [reminders, set] = useReminders();
  return reminders.map((text) => (
    <Notice
      key={text}
      tone="warn"
      action={<Button onClick={() => set(reminders.filter((one) => one !== text))}>Done</Button>}
    >
      {text}
    </Notice>
  ));
}

/** `items` are findings' ids, or `all`. */
export function useFix(items: string[], { enabled = true, follows = false, inline, onDone }: FixOptions) {
  const mount = useMount();
  const announce = useAnnounce();
  const [, remind] = useReminders();
  const asked = items.join();
  const apply = useChange("/check/fix", { inline, typed: asked });
  const revisions = usePulse().data?.revisions;
  const revision = follows && JSON.stringify(revisions);
  const [attempts, setAttempts] = useState(0);
  const [answer, setAnswer] = useState<{ asked: string; preview?: Fixed; failure?: ApiError }>();
  const { preview, failure } = (answer?.asked === asked && answer) || {};
  const again = () => setAttempts((made) => made + 1);

  // biome-ignore lint/correctness/useExhaustiveDependencies: these are the reasons to ask again.
  useEffect(() => {
    if (!enabled || apply.busy) return;
    let wanted = true;
    // The first step is a POST, but it changes nothing, so it must not close a toast or refresh the views.
    const timer = setTimeout(async () => {
      const outcome = await change(mount, "/check/fix", { items }).then(
        (preview) => ({ preview }),
        (failure: ApiError) => ({ failure }),
      );
      if (wanted) setAnswer({ asked, ...outcome });
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, enabled, revision, attempts, apply.busy]);

  async function run(confirm: string) {
    const done = await apply.run({ items, confirm });
    // A token works once.
    setAnswer(undefined);
    if (!done) return;
    // The notes of `all` say what it leaves, and those findings are still on screen.
    const notes = asked === ALL ? "" : sideNotes(done, mount.profile);
    const said = done.change_id ? `Fixed ${count(done.items.length, "finding")}.` : "Nothing to fix.";
    if (done.is_final && notes) remind((earlier) => [...new Set([...earlier, `${said} ${notes}`])]);
    else announce(`${said} ${notes}`.trim(), done.undo ? done.change_id : null);
    onDone?.();
  }

  return { preview, failure, again, run, busy: apply.busy, error: apply.error };
}

export function FixPreview({ fix: { preview, failure, again }, brief }: { fix: Fix; brief?: boolean }) {
  if (failure) {
    return (
      <ErrorNotice error={failure}>
        <Button onClick={again}>Try again</Button>
      </ErrorNotice>
    );
  }
  if (!preview) return <Loading />;
  const diffs = (
    <>
      {filesIn(preview.diff).map(({ name, patch }) => (
        <div key={name} className="wb-stack wb-tight">
          <p className="wb-dim wb-small">{name}</p>
          <Patch text={patch} />
        </div>
      ))}
      {preview.items.some(({ kind }) => kind === "expired") && (
        <p className="wb-dim">Read what stays: it may have depended on the clause that goes.</p>
      )}
    </>
  );
  // Those about the findings that are left, which come up next anyway.
  const notes = preview.advice.filter(
    ({ steps }) => !(brief && preview.confirm && steps.some(({ command }) => command.startsWith("check"))),
  );
  return (
    <>
      {brief
        ? preview.diff && (
            <details>
              <summary>Show the exact changes</summary>
              <div className="wb-stack">{diffs}</div>
            </details>
          )
        : diffs}
      {notes.map((advice) => (
        <Notice
          key={advice.text}
          tone={preview.is_final ? "warn" : "neutral"}
          action={<Remedies of={{ advice }} />}
        >
          <AdviceText advice={advice} />
        </Notice>
      ))}
    </>
  );
}

function filesIn(diff: string): { name: string; patch: string }[] {
  const patches = diff.split(/^(?=--- .*\n\+\+\+ .*\n@@)/m).filter(Boolean);
  return patches.map((patch) => {
    const name = patch.slice("--- ".length, patch.indexOf("\n"));
    return { name, patch: STORE_FILES.includes(name) ? patch.replace(/^[ +-]§\n/gm, "") : patch };
  });
}

export function FixButton({ fix, ...props }: ButtonProps & { fix: Fix }) {
  const token = fix.preview?.confirm;
  // A preview that has only just come hasn't been read.
  const steady = useSteady(fix.preview?.diff);
  if (fix.failure || (fix.preview && !token)) return null;
  if (token && fix.preview?.is_final && steady) {
    return (
      <ConfirmButton look="primary" confirm="Fix it for good?" shown={token} onConfirm={fix.run} {...props} />
    );
  }
  return (
    <Button
      look="primary"
      paused={!token || !steady || fix.busy}
      onClick={() => token && fix.run(token)}
      {...props}
    />
  );
}

export function FixAll({ findings, close }: { findings: Finding[]; close(): void }) {
  // What `all` would fix. It stays while some of it is left out.
  const [offered, setOffered] = useState<Finding[]>([]);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const listed = leftOut.length ? offered.filter(({ id }) => findings.some((one) => one.id === id)) : offered;
  const chosen = listed.map(({ id }) => id).filter((id) => !leftOut.includes(id));
  const left = findings.length - chosen.length;
  const items = leftOut.length ? chosen : [ALL];
  const fix = useFix(items, { enabled: items.length > 0, inline: true, onDone: close });
  if (!leftOut.length && fix.preview && fix.preview.items !== offered) setOffered(fix.preview.items);
  return (
    <section className="wb-card wb-all-fixes" aria-label="All fixes">
      <div className="wb-stack wb-padded">
        <h3>
          {fix.preview?.confirm === null ? "Nothing can be fixed as one change" : "One change, with one Undo"}
        </h3>
        <ul className="wb-list">
          {listed.map(({ id, subject, text, at_fault, fix: does, kind }) => (
            <li key={id}>
              <label className="wb-row wb-choice">
                <input
                  type="checkbox"
                  checked={chosen.includes(id)}
                  onChange={({ target }) =>
                    setLeftOut(target.checked ? leftOut.filter((one) => one !== id) : [...leftOut, id])
                  }
                />
                <span className="wb-grow">
                  <span className="wb-clamp">
                    {subject.type !== "entry" && `${titleOf(subject)}: `}
                    <Marked text={text} parts={at_fault} />
                  </span>
                  <span className="wb-dim wb-small wb-text">
                    {label(kind)}: <Prose>{does ?? ""}</Prose>
                  </span>
                </span>
              </label>
            </li>
          ))}
        </ul>
        {fix.preview?.confirm && left > 0 && (
          <p className="wb-dim">That leaves {count(left, "finding")} to decide one by one.</p>
        )}
        {items.length ? <FixPreview fix={fix} brief /> : <p className="wb-dim">Tick what is to be fixed.</p>}
      </div>
      <div className="wb-bar">
        <ErrorNotice error={fix.error} />
        <FixButton fix={fix}>{fix.preview ? `Fix ${count(chosen.length, "finding")}` : "Fix"}</FixButton>
        <Button onClick={close}>Cancel</Button>
      </div>
    </section>
  );
}

import { Fragment, type ReactNode, useEffect, useState } from "react";
import { type Reading, usePulse } from "../api/hooks";
import type { ApiError } from "../api/request";
import type { Advice, LiteralReport } from "../api/schema";
import { openPlace } from "../place";
import { remediesOf } from "../remedies";
import { type Tone, useMount, useShell } from "../shell";
import { Button } from "./controls";
import { ago, dateTime, spans } from "./format";
import { Icon, type IconName } from "./icon";

/** A message of the backend's, with its code spans set as code and its changes as links. The rest is text. */
export function Prose({ children }: { children: string }) {
  const { profile } = useMount();
  // What only a terminal can do must not be done to another profile.
  const inProfile = (code: string) =>
    code.replace(/^hermes (?=(config|doctor|model|plugins)\b)/, profile ? `hermes -p ${profile} ` : "$&");
  return spans(children).map((part, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the parts have nothing but their place.
    <Fragment key={index}>{index % 2 ? <code>{inProfile(part)}</code> : linkChanges(part)}</Fragment>
  ));
}

function linkChanges(text: string): ReactNode {
  return text.split(/\b([Cc]hange \d+)\b/).map((part, index) =>
    index % 2 ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: as above.
      <ChangeLink key={index} id={Number(part.split(" ")[1])}>
        {part}
      </ChangeLink>
    ) : (
      part
    ),
  );
}

export function ChangeLink({ id, children }: { id: number; children?: ReactNode }) {
  const shell = useShell();
  return (
    <button
      type="button"
      className="wb-link"
      onClick={() => openPlace(shell, { tab: "history", ref: String(id) })}
    >
      <u>{children ?? `change ${id}`}</u>
    </button>
  );
}

/** The time, in milliseconds, moving on at the given pace. */
export function useNow(everyMs = 30_000): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}

/** The value once it has stopped changing, so that typing or a held key doesn't send a request per step. */
export function useSettled<T>(value: T, afterMs = 200): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), afterMs);
    return () => clearTimeout(timer);
  }, [value, afterMs]);
  return settled;
}

export function Ago({ at }: { at: string | number }) {
  return (
    <time dateTime={new Date(at).toISOString()} title={dateTime(at)}>
      {ago(at, useNow())}
    </time>
  );
}

export function Notice({
  tone = "neutral",
  action,
  children,
}: {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="wb-notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      {tone === "neutral" ? null : <Icon name={tone === "good" ? "check" : "alert"} />}
      <div className="wb-line-words">{children}</div>
      {action}
    </div>
  );
}

/** An `ApiError`, or anything of the backend's that has `advice`. */
interface Advised {
  advice: Advice;
  again?: ApiError["again"];
}

export function Remedies({ of }: { of: Advised }) {
  return remediesOf(useShell(), of).map(({ label, run }) => (
    <Button key={label} onClick={run}>
      {label}
    </Button>
  ));
}

/** A refusal, with its remedies as buttons. Children are further buttons. */
export function ErrorNotice({
  error,
  children,
}: {
  error: Advised | null | undefined;
  children?: ReactNode;
}) {
  return error ? (
    <Notice
      tone="bad"
      action={
        <>
          <Remedies of={error} />
          {children}
        </>
      }
    >
      <Prose>{error.advice.text}</Prose>
    </Notice>
  ) : null;
}

interface EmptyProps {
  icon?: IconName;
  title: string;
  /** What to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon = "inbox", title, children, action }: EmptyProps) {
  return (
    <div className="wb-empty">
      <Icon name={icon} />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function Loading({ children = "Loading…" }: { children?: ReactNode }) {
  return (
    <div className="wb-empty wb-loading" role="status">
      <span className="wb-spinner" />
      {children}
    </div>
  );
}

const FAILURE_TITLES: Partial<Record<ApiError["code"], string>> = {
  no_backend: "Workbench is off",
  disabled: "This is turned off",
  unreachable: "Waiting for Hermes",
  not_found: "This is no longer there",
};

/** Renders a read's data; until there is some, that it is loading or why it failed. */
export function Loaded<T>({ reading, children }: { reading: Reading<T>; children(data: T): ReactNode }) {
  const { data, error } = reading;
  // When the poll fails too, the top of the page says so for every view.
  const alreadySaid = usePulse().error !== null;
  if (data !== undefined) {
    return (
      <>
        {error && !alreadySaid && (
          <Notice tone="warn">
            Showing old data. <Prose>{error.advice.text}</Prose>
          </Notice>
        )}
        {children(data)}
      </>
    );
  }
  if (!error) return <Loading />;
  return (
    <Empty
      icon="alert"
      title={FAILURE_TITLES[error.code] ?? "This couldn't be loaded"}
      action={<Remedies of={error} />}
    >
      <Prose>{error.advice.text}</Prose>
    </Empty>
  );
}

export function Meter({
  label,
  value,
  max,
  tone,
}: {
  label: string;
  value: number;
  max: number;
  tone?: Tone;
}) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter can't take the host's colours.
    <div
      className="wb-meter"
      data-tone={tone}
      role="meter"
      aria-label={label}
      aria-valuenow={Math.min(value, max)}
      aria-valuemax={max}
    >
      <div style={{ width: `${Math.min(100, (100 * value) / (max || 1))}%` }} />
    </div>
  );
}

export function Stat({ label, tone, children }: { label: string; tone?: Tone; children: ReactNode }) {
  return (
    <div className="wb-stat" data-tone={tone}>
      <strong>{children}</strong> <span>{label}</span>
    </div>
  );
}

/** Names and values in two columns. A row without a value is left out. */
export function Facts({ rows }: { rows: Record<string, ReactNode> }) {
  return (
    <dl className="wb-facts">
      {Object.entries(rows).map(([name, value]) =>
        value || value === 0 ? (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ) : null,
      )}
    </dl>
  );
}

/** The numbers, names and paths that a rewritten text has lost or gained. */
export function Literals({ reports }: { reports: LiteralReport[] }) {
  return reports.map(({ text, certain }) => (
    <span key={text} title={certain ? undefined : "This may be an ordinary word"}>
      <code>{text}</code>
      {certain ? " " : "? "}
    </span>
  ));
}

/** What a rewritten text has lost of one original. */
export function Loss({
  dropped,
  negation,
  literals,
}: {
  dropped: boolean;
  negation: boolean;
  literals: LiteralReport[];
}) {
  if (dropped) return <strong>Dropped</strong>;
  return (
    <>
      Loses {negation && <strong>a “not” or a “never” </strong>}
      <Literals reports={literals} />
    </>
  );
}

import { Fragment, type ReactNode, type Ref, useEffect, useRef } from "react";
import type { Advice } from "../api/schema";
import { type Advised, commandsOf, remediesOf } from "../remedies";
import { type Tone, useMount, useShell } from "../shell";
import { Button } from "./controls";
import { spans } from "./format";
import { Icon } from "./icon";

/** A message of the backend's, with its code spans set as code. The rest is text. */
export function Prose({ children }: { children: string }) {
  return spans(children).map((part, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the parts have nothing but their place.
    <Fragment key={index}>{index % 2 ? <code>{part}</code> : part}</Fragment>
  ));
}

/** What is the matter, and the steps that only a terminal can take. `Remedies` has the others. */
export function AdviceText({ advice }: { advice: Advice }) {
  const { profile } = useMount();
  return (
    <>
      <Prose>{advice.text}</Prose>
      {commandsOf(advice, profile).map(({ lead, typed }) => (
        <Fragment key={typed}>
          {" "}
          {lead} <code>{typed}</code>.
        </Fragment>
      ))}
    </>
  );
}

export function Notice({
  tone = "neutral",
  action,
  ref,
  children,
}: {
  ref?: Ref<HTMLDivElement>;
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div ref={ref} className="wb-notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      {tone === "neutral" ? null : <Icon name={tone === "good" ? "check" : "alert"} />}
      <div className="wb-line-words">{children}</div>
      {action}
    </div>
  );
}

export function Remedies({ of }: { of: Advised }) {
  return remediesOf(useShell(), of).map(({ label, run }) => (
    <Button key={label} onClick={run}>
      {label}
    </Button>
  ));
}

/** A refusal, with its remedies as buttons. It scrolls into view. Children are further buttons. */
export function ErrorNotice({
  error,
  children,
}: {
  error: Advised | null | undefined;
  children?: ReactNode;
}) {
  const notice = useRef<HTMLDivElement>(null);
  const text = error?.advice.text;
  useEffect(() => {
    if (text) notice.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return error ? (
    <Notice
      ref={notice}
      tone="bad"
      action={
        <>
          <Remedies of={error} />
          {children}
        </>
      }
    >
      <AdviceText advice={error.advice} />
    </Notice>
  ) : null;
}

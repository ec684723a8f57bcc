import { Fragment, type ReactNode } from "react";
import type { ApiError } from "../api/request";
import type { Advice } from "../api/schema";
import { MAKE_ROOM, MAKE_ROOM_DOES, remediesOf } from "../remedies";
import { type Tone, useMount, useShell } from "../shell";
import { Button } from "./controls";
import { spans } from "./format";
import { Icon } from "./icon";
import { ChangeLink } from "./links";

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
  const shell = useShell();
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
      {remediesOf(shell, error).some(({ label }) => label === MAKE_ROOM) && ` ${MAKE_ROOM_DOES}`}
    </Notice>
  ) : null;
}

import type { ReactNode } from "react";
import { type Reading, usePulse } from "../api/hooks";
import type { ApiError } from "../api/request";
import { Icon, type IconName } from "./icon";
import { AdviceText, Notice, Remedies } from "./messages";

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

export function Loading() {
  return (
    <div className="wb-empty wb-loading" role="status">
      <span className="wb-spinner" />
      Loading…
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
            Showing old data. <AdviceText advice={error.advice} />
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
      <AdviceText advice={error.advice} />
    </Empty>
  );
}

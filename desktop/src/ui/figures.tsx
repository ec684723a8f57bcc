import { Fragment, type ReactNode } from "react";
import type { Tone } from "../shell";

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

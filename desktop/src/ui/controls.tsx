import {
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useId,
  useState,
} from "react";
import { type BadgeProps, type ButtonProps, type SwitchProps, useShell } from "../shell";
import { number } from "./format";
import { Icon, type IconName } from "./icon";
import { cancels } from "./keys";
import { useSteady } from "./steady";

const DISARM_MS = 10_000;
// A disabled button would lose the focus.
const PAUSED = { "aria-disabled": true, onClick: (event: MouseEvent) => event.preventDefault() };

interface SteadyProps extends ButtonProps {
  /** The id of what it acts on, where that can change under the user's hand. It then pauses for a moment. */
  subject?: unknown;
  paused?: boolean;
}

export function Button({ subject, paused, ...props }: SteadyProps) {
  const Host = useShell().ui.Button;
  const steady = useSteady(subject);
  return <Host type="button" {...props} {...((paused || !steady) && PAUSED)} />;
}

export function Badge(props: BadgeProps) {
  const Host = useShell().ui.Badge;
  return <Host {...props} />;
}

export function Switch(props: SwitchProps) {
  const Host = useShell().ui.Switch;
  return <Host {...props} />;
}

/** Not the host's, which has no outline against a card in a dark theme. */
export function Input(props: ComponentProps<"input">) {
  return <input className="wb-field wb-input" {...props} />;
}

export function Field({
  label,
  onText,
  ...props
}: ComponentProps<"input"> & { label: string; onText(text: string): void }) {
  const id = useId();
  return (
    <div className="wb-form-field">
      <label htmlFor={id}>{label}</label>
      <Input required id={id} onChange={(event) => onText(event.target.value)} {...props} />
    </div>
  );
}

export function TextArea(props: ComponentProps<"textarea">) {
  return <textarea className="wb-field wb-textarea" {...props} />;
}

export function IconButton({
  icon,
  label,
  ...props
}: ComponentProps<"button"> & { icon: IconName; label: string }) {
  return (
    <button type="button" className="wb-icon-button" aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </button>
  );
}

interface ConfirmProps<T> extends Omit<ButtonProps, "onClick"> {
  /** What the button says after the first click. */
  confirm: string;
  /** What is on screen. The second click acts on it as it was at the first. */
  shown?: T;
  onConfirm(shown: T): void;
}

/** Acts on a second click, though not on a double click. Escape, leaving it or waiting takes the first one back. */
export function ConfirmButton<T = undefined>({
  confirm,
  shown,
  onConfirm,
  look,
  children,
  ...props
}: ConfirmProps<T>) {
  const [armed, setArmed] = useState<{ confirm: string; shown: T } | null>(null);
  useEffect(() => {
    if (!armed) return;
    const timer = setTimeout(() => setArmed(null), DISARM_MS);
    return () => clearTimeout(timer);
  }, [armed]);
  const steady = useSteady(armed);
  const shared = {
    ...props,
    "aria-label": armed ? undefined : props["aria-label"],
    onClick() {
      setArmed(armed ? null : { confirm, shown: shown as T });
      if (armed) onConfirm(armed.shown);
    },
    ...(armed && !steady && PAUSED),
    onBlur: () => setArmed(null),
    onKeyDown: (event: KeyboardEvent) => cancels(event) && setArmed(null),
  };
  return (
    <Button look={armed && look !== "primary" ? "danger" : look} {...shared}>
      {armed?.confirm ?? children}
    </Button>
  );
}

interface SearchProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  value: string;
  onChange(text: string): void;
}

export function Search({ label, onChange, onKeyDown, ...props }: SearchProps) {
  return (
    <label className="wb-field wb-search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => (cancels(event) ? onChange("") : onKeyDown?.(event))}
        {...props}
      />
    </label>
  );
}

export interface Option<Id> {
  id: Id;
  label: string;
  count?: number;
}

interface ChoiceProps<Id> {
  label: string;
  options: readonly Option<Id>[];
  value: Id;
  onChange(id: NoInfer<Id>): void;
}

export function Select<Id extends string>({
  id,
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Id> & { id?: string }) {
  return (
    <select
      id={id}
      className="wb-field"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.target.value as Id)}
    >
      {options.map((option) => (
        <option key={option.id} value={option.id}>
          {option.count === undefined ? option.label : `${option.label} (${number(option.count)})`}
        </option>
      ))}
    </select>
  );
}

const TAB_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A strip of tabs, worked with the arrow keys. */
export function Tabs<Id extends string>({
  label,
  options,
  value,
  onChange,
  look = "line",
}: ChoiceProps<Id> & { look?: "line" | "segments" }) {
  const inTabOrder = Math.max(
    0,
    options.findIndex(({ id }) => id === value),
  );
  function step(event: KeyboardEvent, index: number) {
    const by = TAB_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    const next = event.currentTarget.parentElement?.children[(index + by + options.length) % options.length];
    (next as HTMLElement).focus();
    (next as HTMLElement).click();
  }
  return (
    <div role="tablist" aria-label={label} className={`wb-tabs wb-tabs-${look}`}>
      {options.map((option, index) => (
        <button
          key={option.id}
          type="button"
          role="tab"
          aria-selected={option.id === value}
          tabIndex={index === inTabOrder ? 0 : -1}
          onClick={() => onChange(option.id)}
          onKeyDown={(event) => step(event, index)}
        >
          {option.label}
          {option.count ? <span className="wb-count">{number(option.count)}</span> : null}
        </button>
      ))}
    </div>
  );
}

/** An area that scrolls by itself, which the keyboard can therefore reach. */
export function Scroll({
  label,
  className = "",
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: without focus, the arrow keys couldn't scroll it.
    <section aria-label={label} tabIndex={0} className={`wb-scroll ${className}`}>
      {children}
    </section>
  );
}

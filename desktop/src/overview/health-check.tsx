import { useRead } from "../api/hooks";
import type { Check } from "../api/schema";
import { usePlace } from "../place";
import type { Tone } from "../shell";
import { AdviceText, capitalized, Icon, Loaded, Remedies } from "../ui";

const TONES: Record<Check["status"], Tone> = { ok: "good", note: "warn", problem: "bad" };

export function HealthCheck() {
  const [{ view }, go] = usePlace();
  const open = view === "health";
  return (
    <section className="wb-stack wb-tight">
      <h2 className="wb-heading">
        <button
          type="button"
          className="wb-link"
          aria-expanded={open}
          onClick={() => go({ tab: "overview", view: open ? undefined : "health" })}
        >
          Health check <Icon name={open ? "down" : "next"} />
        </button>
      </h2>
      {open && <Diagnosis />}
    </section>
  );
}

function Diagnosis() {
  return (
    <Loaded reading={useRead("/doctor")}>
      {({ items }) => (
        <ul className="wb-card wb-list" ref={reveal}>
          {items.map((check) => (
            <CheckRow key={`${check.name} ${check.detail}`} check={check} />
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function CheckRow({ check }: { check: Check }) {
  const { name, status, advice } = check;
  return (
    <li className="wb-row wb-wrap wb-line wb-check" data-tone={TONES[status]}>
      <span className="wb-toned" role="img" aria-label={status}>
        <Icon name={status === "ok" ? "check" : "alert"} />
      </span>
      <p className="wb-line-words">
        <strong>{capitalized(name)}</strong> <AdviceText advice={advice} />
      </p>
      <Remedies of={check} />
    </li>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

import type { Checkup, Coverage } from "../api/schema";
import { count, number, Prose } from "../ui";

const NAMES: Record<Coverage["type"], string> = {
  entry: "Memory",
  skill: "Skills",
  soul: "SOUL.md",
  job: "Jobs",
  script: "Scripts",
  note: "Notes",
  setting: "Settings",
};

const sharesOf = ({ total, holding, with_findings }: Coverage) =>
  [
    { tone: "good", amount: holding, words: "verified" },
    { tone: "warn", amount: with_findings, words: "with a finding" },
    { tone: "neutral", amount: total - holding - with_findings, words: "not verified" },
  ].filter(({ amount }) => amount > 0);

export function CoveragePicture({ checkup: { coverage, not_checked, kept } }: { checkup: Checkup }) {
  const there = coverage.filter(({ total }) => total > 0);
  return (
    <section className="wb-card wb-overview-card" aria-label="Coverage">
      <h3 className="wb-heading">Coverage</h3>
      {there.map((one) => (
        <div key={one.type} className="wb-stack wb-tight">
          <p className="wb-row wb-wrap wb-small">
            <span className="wb-grow wb-coverage-name">{NAMES[one.type]}</span>
            {sharesOf(one).map(({ tone, amount, words }) => (
              <span key={tone} className="wb-toned" data-tone={tone}>
                {number(amount)} {words}
              </span>
            ))}
          </p>
          <div className="wb-meter wb-shares" aria-hidden>
            {sharesOf(one).map(({ tone, amount }) => (
              <div key={tone} data-tone={tone} style={{ flexGrow: amount }} />
            ))}
          </div>
        </div>
      ))}
      <p className="wb-dim wb-small wb-text">
        <Prose>
          {[
            there.length
              ? "Code can verify a text that names a path, a day, a skill or a source."
              : "There is nothing to check yet.",
            ...not_checked,
            kept ? `Not shown: ${count(kept, "finding")} that you kept.` : "",
          ].join(" ")}
        </Prose>
      </p>
    </section>
  );
}

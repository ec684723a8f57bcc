import type { LiteralReport } from "../api/schema";

/** The numbers, names and paths that a rewritten text has lost or gained. */
export function Literals({ reports }: { reports: Pick<LiteralReport, "text" | "certain">[] }) {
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

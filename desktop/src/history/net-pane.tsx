import { useRead } from "../api/hooks";
import type { ReadArgs } from "../api/request";
import { AdviceText, Button, count, dateTime, Empty, Loaded, Notice, Scroll } from "../ui";
import { EffectDiffs } from "./change-diffs";

/** What the listed changes come to, without the steps between. */
export function NetPane({ filters, close }: { filters: ReadArgs<"/history">; close(): void }) {
  const reading = useRead("/history", { ...filters, net: true });
  return (
    <>
      <div className="wb-bar wb-editor-head">
        <h2 className="wb-pane-title">What is different now</h2>
        <Button onClick={close}>Close</Button>
      </div>
      <Scroll label="Net difference" className="wb-padded wb-stack">
        <Loaded reading={reading}>
          {({ net }) =>
            net && (
              <>
                <p className="wb-dim">
                  Since {net.since ? dateTime(net.since) : "history began"}, after{" "}
                  {count(net.changes, "change")}. For another start, choose a day on the chart.
                </p>
                {net.advice.map((advice) => (
                  <Notice key={advice.text} tone="warn">
                    <AdviceText advice={advice} />
                  </Notice>
                ))}
                {net.differences ? (
                  <EffectDiffs effect={net} />
                ) : (
                  <Empty icon="check" title="Nothing is different" />
                )}
              </>
            )
          }
        </Loaded>
      </Scroll>
    </>
  );
}

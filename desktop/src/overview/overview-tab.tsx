import { useRead } from "../api/hooks";
import { useTyped } from "../lasting";
import { Button, Loaded } from "../ui";
import { AttentionList } from "./attention";
import { HealthCheck } from "./health-check";
import { OtherProfiles } from "./other-profiles";
import { ApprovalCard, ChangesCard, CostCard, FeatureCard, ReviewsCard } from "./picture";
import "./overview.css";

export function OverviewTab() {
  return (
    <Loaded reading={useRead("/overview")}>
      {({ items, features }) => {
        const line = (name: string) => features.find((feature) => feature.name === name);
        const [memory, watch] = [line("memory_review"), line("background_watch")];
        return (
          <div className="wb-stack wb-overview">
            <Welcome />
            <div className="wb-cards wb-picture">
              {memory && <CostCard />}
              {memory && <ChangesCard />}
              {watch && <ReviewsCard />}
            </div>
            <AttentionList items={items} allOff={!features.length} />
            <div className="wb-cards">
              {memory && <ApprovalCard />}
              <FeatureCard tab="scratch" feature={line("scratchpad")} />
              <FeatureCard tab="fresh" feature={line("freshness")} />
            </div>
            <HealthCheck />
            <OtherProfiles />
          </div>
        );
      }}
    </Loaded>
  );
}

function Welcome() {
  const [read, setRead] = useTyped("welcome read", false);
  return read ? null : (
    <div className="wb-card wb-row wb-wrap wb-line wb-welcome">
      <div className="wb-line-words">
        <p>
          <strong>Workbench shows what your agent keeps, and whether it still holds.</strong>
        </p>
        <p className="wb-dim">
          From now on, every change to its memory and skills is recorded and can be undone.
        </p>
      </div>
      <Button onClick={() => setRead(true)}>Got it</Button>
    </div>
  );
}

import type { MouseEvent } from "react";
import { useRead } from "../api/hooks";
import { CheckupSection } from "../checkup/checkup";
import { useCheckup } from "../checkup/findings";
import { useTyped } from "../lasting";
import { Button, Loaded, Loading } from "../ui";
import { AttentionList } from "./attention";
import { HealthCheck } from "./health-check";
import { OtherProfiles } from "./other-profiles";
import { ApprovalCard, ChangesCard, CostCard, FeatureCard, ReviewsCard } from "./picture";
import "./overview.css";

const URGENCY_OF_FINDINGS = 94;

export function OverviewTab() {
  const checkup = useCheckup();
  // The rest waits, or it would keep the backend from the findings, which would then push its buttons down.
  if (checkup && !checkup.data && !checkup.error) return <Loading />;
  return (
    <div className="wb-stack wb-overview">
      <Welcome />
      {checkup && <CheckupSection reading={checkup} aside={<UrgentBelow />} />}
      <BelowCheckup showsCheckup={checkup?.data !== undefined} />
    </div>
  );
}

function BelowCheckup({ showsCheckup }: { showsCheckup: boolean }) {
  return (
    <Loaded reading={useRead("/overview")}>
      {({ items, features }) => {
        const line = (name: string) => features.find((feature) => feature.name === name);
        const [memory, watch] = [line("memory_review"), line("background_watch")];
        const others = items.filter(({ is_finding }) => !(showsCheckup && is_finding));
        return (
          <>
            <AttentionList
              items={others}
              besidesFindings={others.length < items.length}
              allOff={!features.length}
            />
            <div className="wb-cards wb-picture">
              {memory && <CostCard />}
              {memory && <ChangesCard />}
              {watch && <ReviewsCard />}
            </div>
            <div className="wb-cards">
              {memory && <ApprovalCard />}
              <FeatureCard tab="scratch" feature={line("scratchpad")} />
              <FeatureCard tab="fresh" feature={line("freshness")} />
            </div>
            <HealthCheck />
            <OtherProfiles />
          </>
        );
      }}
    </Loaded>
  );
}

/** What outranks the findings is listed below them, as it comes later. This says that it is there. */
function UrgentBelow() {
  const urgent =
    useRead("/overview").data?.items.filter(({ urgency }) => urgency > URGENCY_OF_FINDINGS) ?? [];
  const reveal = ({ currentTarget }: MouseEvent) =>
    currentTarget.closest(".wb-overview")?.querySelector(".wb-attention")?.scrollIntoView();
  return urgent.length ? (
    <Button look="danger" onClick={reveal}>
      {urgent.length} urgent below
    </Button>
  ) : null;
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

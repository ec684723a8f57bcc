import { useState } from "react";
import { usePulse } from "../api/hooks";
import { usePlace } from "../kept";
import { Tabs } from "../ui";
import { HistoryView } from "./history/history-view";
import { PendingView } from "./pending/pending-view";
import { StoredView } from "./stored/stored-view";
import "./memory.css";

export function MemoryTab() {
  const waiting = usePulse().data?.waiting ?? 0;
  const [place, setPlace] = usePlace();
  // Chosen once: a proposal that comes or goes must not change the view under the user's hands.
  const [opensOn] = useState(waiting ? "pending" : "stored");
  const view = place.view ?? opensOn;
  return (
    <>
      <Tabs
        label="Memory"
        look="segments"
        options={[
          { id: "pending", label: "Pending", count: waiting },
          { id: "stored", label: "Stored" },
          { id: "history", label: "History" },
        ]}
        value={view}
        onChange={(next) => setPlace({ tab: "memory", view: next })}
      />
      {view === "pending" && <PendingView />}
      {view === "stored" && <StoredView />}
      {view === "history" && <HistoryView />}
    </>
  );
}

import { usePulse } from "../api/hooks";
import { usePlace, useSettledPlace } from "../place";
import { useShell } from "../shell";
import { Tabs } from "../ui";
import { ArchiveView } from "./archive/archive-view";
import { PendingView } from "./pending/pending-view";
import { StoredView } from "./stored/stored-view";
import "./memory.css";

const VIEWS = [
  { id: "pending", label: "Pending", View: PendingView },
  { id: "stored", label: "Stored", View: StoredView },
  { id: "archive", label: "Archive", View: ArchiveView },
] as const;

export function MemoryTab() {
  const waiting = usePulse().data?.waiting ?? 0;
  const { address } = useShell();
  const [place] = usePlace();
  const { id, View } = VIEWS.find((view) => view.id === place.view) ?? VIEWS[waiting ? 0 : 1];
  // A proposal that comes or goes must not change the view under the user's hands.
  useSettledPlace({ view: id });
  return (
    <>
      <Tabs
        label="Memory"
        look="segments"
        options={VIEWS.map((view) => ({ ...view, count: view.id === "pending" ? waiting : 0 }))}
        value={id}
        onChange={(view) => address.resume("memory", view)}
      />
      <View />
    </>
  );
}

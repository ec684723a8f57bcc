import { type ComponentType, useLayoutEffect } from "react";
import { usePulse } from "../api/hooks";
import { FreshnessTab } from "../freshness/freshness-tab";
import { HistoryTab } from "../history/history-tab";
import { MemoryTab } from "../memory/memory-tab";
import { OverviewTab } from "../overview/overview-tab";
import { type Tab, usePlace } from "../place";
import { ScratchpadTab } from "../scratchpad/scratchpad-tab";
import { SettingsTab } from "../settings/settings-tab";
import { useShell } from "../shell";
import { SkillsTab } from "../skills/skills-tab";
import { Notice, Tabs } from "../ui";
import { WatchTab } from "../watch/watch-tab";
import { Boundary } from "./boundary";
import "./page.css";

interface PageTab {
  id: Tab;
  label: string;
  View: ComponentType;
  toggle?: string;
}

const OVERVIEW: PageTab = { id: "overview", label: "Overview", View: OverviewTab };
export const TABS: PageTab[] = [
  OVERVIEW,
  { id: "memory", label: "Memory", View: MemoryTab, toggle: "memory_review" },
  { id: "skills", label: "Skills", View: SkillsTab, toggle: "memory_review" },
  { id: "history", label: "History", View: HistoryTab, toggle: "memory_review" },
  { id: "scratch", label: "Scratchpad", View: ScratchpadTab, toggle: "scratchpad" },
  { id: "fresh", label: "Freshness", View: FreshnessTab, toggle: "freshness" },
  { id: "watch", label: "Watch", View: WatchTab, toggle: "background_watch" },
  { id: "settings", label: "Settings", View: SettingsTab },
];

export function Page() {
  const pulse = usePulse().data;
  const { address } = useShell();
  const [place] = usePlace();
  useLayoutEffect(() => address.follow(), [address]);
  if (!pulse) return null;
  const tabs = TABS.filter(({ toggle }) => !toggle || pulse.features[toggle]);
  const { id, label, View } = tabs.find((tab) => tab.id === place.tab) ?? OVERVIEW;
  return (
    <div className="wb-page">
      <div className="wb-page-top">
        <Tabs
          label="Workbench"
          options={tabs.map((tab) => ({ ...tab, count: tab.id === "memory" ? pulse.waiting : 0 }))}
          value={id}
          onChange={(tab) => address.resume(tab)}
        />
        <span className="wb-dim wb-small wb-clip wb-wide-only">Profile: {pulse.profile}</span>
      </div>
      {pulse.home_override && (
        <Notice tone="warn">
          Memory is that of another Hermes home: <code>{pulse.home_override}</code>
        </Notice>
      )}
      <div key={id} role="tabpanel" aria-label={label} className="wb-view wb-page-tab">
        <Boundary>
          <View />
        </Boundary>
      </div>
    </div>
  );
}

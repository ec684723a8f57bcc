import { type ComponentType, type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import { usePulse } from "../api/hooks";
import { FreshnessTab } from "../freshness/freshness-tab";
import { HistoryTab } from "../history/history-tab";
import { MemoryTab } from "../memory/memory-tab";
import { OverviewTab } from "../overview/overview-tab";
import { type Place, type Tab, usePlace } from "../place";
import { ScratchpadTab } from "../scratchpad/scratchpad-tab";
import { SearchView } from "../search/search-view";
import { SettingsTab } from "../settings/settings-tab";
import { useShell } from "../shell";
import { SkillsTab } from "../skills/skills-tab";
import { Icon, Notice, Tabs, TEXT_FIELDS } from "../ui";
import { WatchTab } from "../watch/watch-tab";
import { Boundary } from "./boundary";
import { isShowing } from "./root";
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
  const page = useRef<HTMLDivElement>(null);
  useSearchKey(page);
  const searching = place.tab === "search";
  const beforeSearch = useRef<Place>({ tab: "overview" });
  useEffect(() => {
    if (!searching) beforeSearch.current = place;
  });
  if (!pulse) return null;
  const tabs = TABS.filter(({ toggle }) => !toggle || pulse.features[toggle]);
  const { id, label, View } = tabs.find((tab) => tab.id === place.tab) ?? OVERVIEW;
  return (
    <div ref={page} className="wb-page">
      <div className="wb-page-top">
        <Tabs
          label="Workbench"
          options={tabs.map((tab) => ({ ...tab, count: tab.id === "memory" ? pulse.waiting : 0 }))}
          value={searching ? "search" : id}
          onChange={(tab) => address.resume(tab)}
        />
        <span className="wb-dim wb-small wb-clip wb-wide-only wb-profile">Profile: {pulse.profile}</span>
        <button
          type="button"
          className="wb-icon-button wb-page-search"
          aria-label="Search everything"
          aria-keyshortcuts="/"
          aria-pressed={searching}
          onClick={() => address.resume("search")}
        >
          <Icon name="search" />
          <span className="wb-wide-only">
            Search <kbd>/</kbd>
          </span>
        </button>
      </div>
      {pulse.home_override && (
        <Notice tone="warn">
          Memory is that of another Hermes home: <code>{pulse.home_override}</code>
        </Notice>
      )}
      {searching ? (
        <search className="wb-view wb-page-tab">
          <Boundary>
            <SearchView close={() => address.go(beforeSearch.current)} />
          </Boundary>
        </search>
      ) : (
        <div key={id} role="tabpanel" aria-label={label} className="wb-view wb-page-tab">
          <Boundary>
            <View />
          </Boundary>
        </div>
      )}
    </div>
  );
}

/** Heard on the document, as the focus is often on the host's sidebar, or on nothing. */
function useSearchKey(page: RefObject<HTMLElement | null>) {
  const { address } = useShell();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const target = event.target as Element;
      if (event.key !== "/" || event.ctrlKey || event.metaKey || target.matches(TEXT_FIELDS)) return;
      // Beside a chat, Desktop has by now moved the focus to its composer, and the key is for that.
      if (event.defaultPrevented || document.activeElement !== target || !isShowing(page.current)) return;
      event.preventDefault();
      address.resume("search");
      page.current?.querySelector<HTMLElement>("search input")?.focus();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [address, page]);
}

/** The entry of desktop/plugin.js. It may import only names that every Desktop version exports. */

import styles from "workbench:styles";
import {
  host,
  PALETTE_AREA,
  PANES_AREA,
  type PluginContext,
  queryClient,
  ROUTES_AREA,
  SIDEBAR_NAV_AREA,
  STATUSBAR_AREAS,
} from "@hermes/plugin-sdk";
import { Page, TABS } from "../page/page";
import { ChipRoot, Root } from "../page/root";
import { openPlace } from "../place";
import { ScratchpadPane } from "../scratchpad/scratchpad-pane";
import { SettingsTab } from "../settings/settings-tab";
import type { Shell } from "../shell";
import { number } from "../ui";
import { Chip } from "../watch/chip";
import { claimKeys } from "./desktop-keys";
import { keepLooking } from "./desktop-pulse";
import { desktopShell, PAGE_PATH } from "./desktop-shell";

export default {
  id: "workbench",
  name: "Workbench",
  description: "See what your agent keeps, know whether it still holds, and undo any change.",
  // Turning the plugin off and on calls this again on the same module, so all state starts here.
  register(ctx: PluginContext): void {
    const shell = desktopShell(ctx);
    addStyles(ctx);
    addViews(ctx, shell);
    addCommands(ctx, shell);
    ctx.onDispose(claimKeys());
    keepLooking(ctx, shell, sidebarEntry(ctx));
    ctx.onDispose(() => queryClient.removeQueries({ queryKey: ["workbench"] }));
  },
};

function addStyles(ctx: PluginContext): void {
  const sheet = document.createElement("style");
  sheet.textContent = styles;
  document.head.append(sheet);
  ctx.onDispose(() => sheet.remove());
}

/** An entry has no badge, so the count goes in its label; the same id replaces it. */
function sidebarEntry(ctx: PluginContext): (waiting: number) => void {
  let shown: number | undefined;
  function show(waiting: number) {
    if (waiting === shown) return;
    shown = waiting;
    const label = waiting ? `Workbench (${number(waiting)})` : "Workbench";
    ctx.register({
      id: "sidebar",
      area: SIDEBAR_NAV_AREA,
      data: { path: PAGE_PATH, label, codicon: "tools" },
    });
  }
  show(0);
  return show;
}

function addViews(ctx: PluginContext, shell: Shell): void {
  ctx.register({
    id: "page",
    area: ROUTES_AREA,
    title: "Workbench",
    data: { path: PAGE_PATH },
    render: () => (
      <Root shell={shell}>
        <Page />
      </Root>
    ),
  });
  ctx.register({
    id: "scratchpad",
    area: PANES_AREA,
    title: "Scratchpad",
    // Closing a plugin's only pane would turn the whole plugin off.
    data: {
      placement: "right",
      dock: { pane: "files", pos: "center" },
      hideOnly: true,
      // Without these it shrinks to a strip when Files is hidden.
      collapsible: true,
      width: "237px",
      minWidth: "10rem",
      maxWidth: "20rem",
      uncloseable: !host.openWorkspace,
    },
    render: () => (
      <Root shell={shell}>
        <ScratchpadPane />
      </Root>
    ),
  });
  ctx.register({
    id: "chip",
    area: STATUSBAR_AREAS.right,
    order: 100,
    render: () => (
      <ChipRoot shell={shell}>
        <Chip />
      </ChipRoot>
    ),
  });
  ctx.registerSettingsPage?.({
    id: "settings",
    title: "Workbench",
    icon: "tools",
    render: () => (
      <Root shell={shell}>
        <SettingsTab />
      </Root>
    ),
  });
}

function addCommands(ctx: PluginContext, shell: Shell): void {
  for (const { id, label } of [...TABS, { id: "search", label: "Search" } as const]) {
    ctx.register({
      id: `open-${id}`,
      area: PALETTE_AREA,
      data: { id: `workbench.${id}`, label: `Workbench: ${label}`, run: () => openPlace(shell, { tab: id }) },
    });
  }
}

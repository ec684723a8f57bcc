/** A stand-in for `@hermes/plugin-sdk`, with exactly the names that every Desktop version exports. */

import { useStore } from "@nanostores/react";
import { QueryClient, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { atom, computed } from "nanostores";

// Using one of these fails the test, until the stand-in learns to play it.
const UNPLAYED = `useI18n usePluginI18n useGrabScroll Contribute KEYBINDS_AREA THEMES_AREA TITLEBAR_AREAS
  COMPOSER_AREAS Checkbox Codicon ConfirmDialog ContextMenu ContextMenuContent ContextMenuItem
  ContextMenuSeparator ContextMenuTrigger CopyButton DecodeText Dialog DialogContent DialogDescription
  DialogFooter DialogHeader DialogTitle DialogTrigger DropdownMenu DropdownMenuContent DropdownMenuItem
  DropdownMenuSeparator DropdownMenuTrigger EmptyState ErrorState FadeScroll GlyphSpinner Kbd KbdGroup Loader
  LogView ModelCatalogMenu ModelMenuCloseContext Popover PopoverContent PopoverTrigger ScrollArea SearchField
  SegmentedControl Select SelectContent SelectItem SelectTrigger SelectValue Separator Skeleton StatusDot Tabs
  TabsList TabsTrigger Textarea Tip Tooltip TooltipContent TooltipProvider TooltipTrigger cn icons haptic
  compactNumber coarseElapsed fmtDateTime fmtDayTime relativeTime profileColor profileColorSoft
  evaluateRuntimeReadiness reasoningEffortLabel DEFAULT_REASONING_EFFORT REASONING_EFFORTS
  REASONING_EFFORT_VALUES`.split(/\s+/);

const unplayed = (name) => () => {
  throw new Error(`The stand-in shell doesn't play ${name}.`);
};

const components = {
  Button: ({ variant, size, ...props }) => <button data-button={variant} {...props} />,
  Badge: ({ variant, ...props }) => <span data-badge={variant} {...props} />,
  Input: (props) => <input data-input {...props} />,
  Switch: ({ onCheckedChange, ...props }) => (
    <input type="checkbox" onChange={(event) => onCheckedChange(event.target.checked)} {...props} />
  ),
};

export const sdkFor = (host) => ({
  ...Object.fromEntries(UNPLAYED.map((name) => [name, unplayed(name)])),
  host,
  atom,
  computed,
  useValue: useStore,
  useQuery,
  useMutation,
  useQueryClient,
  queryClient: new QueryClient({
    defaultOptions: { queries: { staleTime: 60_000, refetchOnWindowFocus: false } },
  }),
  PANES_AREA: "panes",
  ROUTES_AREA: "routes",
  SIDEBAR_NAV_AREA: "sidebar",
  PALETTE_AREA: "palette",
  STATUSBAR_AREAS: { left: "status.left", right: "status.right" },
  ...components,
});

/** Loads a plugin as the oldest app does: it finds imports in plain text, and points them at its own modules. */
export function importPlugin(source, modules) {
  const urlOf = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  globalThis.lentModules = modules;
  const rewritten = source.replace(/(from\s*|import\s*\(\s*|import\s+)['"]([^'"]*)['"]/g, (_, lead, name) => {
    if (!modules[name]) throw new Error(`A plugin may not import ${name}.`);
    const names = Object.keys(modules[name]).filter((key) => key !== "default");
    return `${lead}"${urlOf(`export const {${names}} = lentModules["${name}"];`)}"`;
  });
  return import(urlOf(rewritten));
}

/* Written by `npm run build`. The sources are in desktop/src. */

// workbench:styles
var styles_default = `/* Written by \`npm run build\`. The sources are in desktop/src. */
/* desktop/src/ui/theme.css */
.wb {
  --wb-text: var( --ui-text-primary, oklch(from var(--midground-base) calc(l - clamp(0, (0.65 - l) * 1000, 0.1)) c h) );
  --wb-ink: oklch(from var(--wb-text) clamp(0, (l - 0.65) * 1000, 1) 0 0 / 1);
  --wb-dim: oklch(from var(--wb-text) clamp(0.44, (l - 0.65) * 1000, 0.8) calc(c * 0.5) h / 1);
  --wb-outline: color-mix(in srgb, var(--wb-ink) 45%, transparent);
  --wb-surface: var(--ui-bg-editor, var(--background-base));
  --wb-border: var(--ui-stroke-secondary, var(--color-border));
  --wb-card: var(--ui-bg-card, var(--color-card));
  --wb-hover: var(--ui-row-hover-background, color-mix(in srgb, var(--wb-text) 5%, transparent));
  --wb-accent: var(--ui-accent, var(--color-primary));
  --wb-mark: color-mix(in oklab, var(--wb-accent) 65%, var(--wb-ink));
  --wb-selected: color-mix(in srgb, var(--wb-mark) 17%, transparent);
  --wb-red: var(--ui-red, var(--color-destructive));
  --wb-yellow: var(--ui-yellow, var(--color-warning));
  --wb-green: var(--ui-green, var(--color-success));
  --wb-bad: oklch( from color-mix(in oklab, var(--wb-red) 30%, var(--wb-ink)) clamp(0.44, l, 0.78) calc(c * 2.3) h );
  --wb-warn: oklch( from color-mix(in oklab, var(--wb-yellow) 30%, var(--wb-ink)) clamp(0.44, l, 0.84) calc(c * 2.6) h );
  --wb-good: oklch( from color-mix(in oklab, var(--wb-green) 30%, var(--wb-ink)) clamp(0.42, l, 0.82) calc(c * 2.6) h );
  --wb-mono: var(--dt-font-mono, var(--theme-font-mono, monospace));
  --wb-radius: 4px;
  --wb-small: 0.9em;
  --wb-ease: 120ms ease-out;
  color: var(--wb-text);
  font-size: 0.8125rem;
  line-height: 1.5;
  scrollbar-color: color-mix(in srgb, var(--wb-text) 25%, transparent) transparent;
}
.wb [data-tone=neutral] {
  --wb-tone: var(--wb-dim);
}
.wb [data-tone=good] {
  --wb-tone: var(--wb-good);
}
.wb [data-tone=warn] {
  --wb-tone: var(--wb-warn);
}
.wb [data-tone=bad] {
  --wb-tone: var(--wb-bad);
}
.wb-fill {
  container: wb / inline-size;
  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
  min-height: 0;
  min-width: 0;
}
.wb-fill:focus-visible,
.wb .wb-key-area:focus-visible {
  outline: 0;
}
.wb-shield {
  position: absolute;
  z-index: 70;
  cursor: pointer;
}
:where(.wb) :where(*) {
  box-sizing: border-box;
  scrollbar-width: thin;
}
:where(.wb) :where(h2, h3, h4, p, ul, ol, dl, dd, pre) {
  margin: 0;
  padding: 0;
}
:where(.wb) :where(ul, ol) {
  list-style: none;
}
.wb h2 {
  font-size: 1.15em;
  font-weight: 600;
}
.wb h3 {
  font-size: 1em;
  font-weight: 600;
}
.wb :is(code, kbd, pre),
.wb-mono {
  font-family: var(--wb-mono);
  font-size: 0.92em;
}
.wb code {
  padding: 0.05em 0.3em;
  border-radius: 3px;
  background: color-mix(in srgb, var(--wb-text) 6%, transparent);
  color: inherit;
  overflow-wrap: anywhere;
}
.wb kbd {
  padding: 0 0.35em;
  border: 1px solid var(--wb-border);
  border-radius: 3px;
}
.wb :focus-visible {
  outline: 1.5px solid var(--wb-mark);
  outline-offset: -1.5px;
}
.wb-row {
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 0;
}
.wb-wrap {
  flex-wrap: wrap;
}
.wb-stack {
  display: flex;
  flex-direction: column;
  gap: 12px;
  min-width: 0;
}
.wb-tight {
  gap: 4px;
}
.wb-grow {
  flex: 1;
  min-width: 0;
}
.wb-dim {
  color: var(--wb-dim);
}
.wb-toned {
  color: var(--wb-tone);
}
.wb-small {
  font-size: var(--wb-small);
}
.wb-clip {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.wb-text {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.wb-scroll {
  flex: 1;
  min-height: 0;
  overflow: auto;
}
.wb-scroll.wb-stack > * {
  flex-shrink: 0;
}
.wb-padded {
  padding: 14px 16px;
}
.wb-column {
  width: 100%;
  max-width: 920px;
}
.wb .wb-heading {
  color: var(--wb-dim);
  font-size: 0.85em;
  font-weight: 600;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
.wb-view {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 12px;
  min-height: 0;
  min-width: 0;
}
.wb-card {
  border: 1px solid var(--wb-border);
  border-radius: var(--wb-radius);
  background: var(--wb-card);
}
.wb-list > * + * {
  border-top: 1px solid var(--wb-border);
}
.wb-split {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(260px, 2fr) minmax(0, 3fr);
  min-height: 260px;
  overflow: hidden;
  border: 1px solid var(--wb-border);
  border-radius: var(--wb-radius);
}
.wb-split > * {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.wb-split > :last-child:not(:first-child) {
  border-left: 1px solid var(--wb-border);
}
.wb-bar {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  padding: 8px 12px;
}
.wb-bar:not(:last-child) {
  border-bottom: 1px solid var(--wb-border);
}
.wb-bar:last-child:not(:first-child) {
  border-top: 1px solid var(--wb-border);
}
.wb-item {
  display: block;
  width: 100%;
  padding: 8px 12px;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: left;
  cursor: pointer;
  transition: background-color var(--wb-ease);
}
.wb-item:hover {
  background: var(--wb-hover);
}
.wb-item[aria-current=true] {
  background: var(--wb-selected);
  box-shadow: inset 3px 0 var(--wb-mark);
}
@container wb (width < 680px) {
  .wb-split {
    flex: 1 0 auto;
    overflow: clip;
    grid-template: auto minmax(320px, auto) / minmax(0, 1fr);
  }
  .wb-split > :first-child {
    max-height: 240px;
  }
  .wb-split > :last-child:not(:first-child) {
    border-top: 1px solid var(--wb-border);
    border-left: 0;
  }
  .wb-split > :last-child > .wb-bar:last-child:not(:first-child) {
    position: sticky;
    bottom: var(--wb-foot, 0);
    background: var(--wb-surface);
  }
  .wb-wide-only {
    display: none;
  }
}
@media (prefers-reduced-motion: reduce) {
  .wb,
  .wb *,
  .wb ::before,
  .wb ::after {
    animation: none !important;
    transition: none !important;
  }
}

/* desktop/src/ui/controls.css */
.wb-icon {
  flex: none;
  width: 14px;
  height: 14px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.wb-icon-button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  min-width: 24px;
  height: 24px;
  padding: 0;
  border: 0;
  border-radius: var(--wb-radius);
  background: none;
  color: var(--wb-dim);
  font: inherit;
  cursor: pointer;
  transition: background-color var(--wb-ease), color var(--wb-ease);
}
.wb-icon-button:hover {
  background: var(--wb-selected);
  color: var(--wb-text);
}
.wb-icon-button:disabled {
  opacity: 0.5;
  pointer-events: none;
}
.wb-link {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: left;
  cursor: pointer;
}
.wb-link:hover {
  text-decoration: underline;
  text-underline-offset: 3px;
}
.wb .wb-badge {
  flex: none;
  border: 1px solid color-mix(in srgb, var(--wb-tone) 28%, transparent);
  background: color-mix(in srgb, var(--wb-tone) 8%, var(--wb-surface));
  color: var(--wb-tone);
  white-space: nowrap;
}
.wb .wb-badge[data-tone=warn] {
  border-color: color-mix(in srgb, var(--wb-yellow) 60%, transparent);
  background: color-mix(in srgb, var(--wb-yellow) 26%, var(--wb-surface));
}
.wb-dot {
  display: inline-block;
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--wb-tone, var(--wb-dim));
}
.wb-field {
  min-width: 0;
  min-height: 28px;
  padding: 0 8px;
  border: 1px solid var(--wb-outline);
  border-radius: var(--wb-radius);
  background: transparent;
  color: inherit;
  font: inherit;
  transition: border-color var(--wb-ease);
}
.wb .wb-field:focus-within {
  border-color: var(--wb-mark);
  outline: 1px solid var(--wb-mark);
}
.wb-field option {
  background: var(--wb-surface);
  color: var(--wb-text);
}
.wb ::-webkit-calendar-picker-indicator {
  filter: invert(0.55);
}
.wb ::placeholder {
  color: var(--wb-dim);
}
.wb input[type=checkbox] {
  flex: none;
  width: 14px;
  height: 14px;
  margin: 0;
  border: 1px solid color-mix(in srgb, var(--wb-text) 40%, transparent);
  border-radius: 2px;
  appearance: none;
  accent-color: var(--wb-accent);
  cursor: pointer;
}
.wb input[type=checkbox]:is(:checked, :indeterminate) {
  appearance: auto;
}
.wb-input {
  width: 100%;
}
.wb-textarea {
  display: block;
  width: 100%;
  min-height: 96px;
  padding: 8px 10px;
  resize: vertical;
  field-sizing: content;
}
.wb-search {
  display: flex;
  flex: 1 1 160px;
  align-items: center;
  gap: 6px;
  color: var(--wb-dim);
}
.wb .wb-search input {
  flex: 1;
  width: 0;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--wb-text);
  font: inherit;
}
.wb-search ::-webkit-search-cancel-button {
  width: 10px;
  height: 10px;
  appearance: none;
  background: var(--wb-dim);
  clip-path: polygon(10% 0, 50% 40%, 90% 0, 100% 10%, 60% 50%, 100% 90%, 90% 100%, 50% 60%, 10% 100%, 0 90%, 40% 50%, 0 10%);
  cursor: pointer;
}
.wb-tabs {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  max-width: 100%;
}
.wb-tabs > button {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  border: 0;
  background: none;
  color: var(--wb-dim);
  font: inherit;
  font-weight: 500;
  cursor: pointer;
  transition:
    color var(--wb-ease),
    background-color var(--wb-ease),
    box-shadow var(--wb-ease);
}
.wb-tabs > button:is(:hover, [aria-selected=true]) {
  color: var(--wb-text);
}
.wb-tabs-line > button {
  padding: 8px 12px;
}
.wb-tabs-line > [aria-selected=true] {
  box-shadow: inset 0 -2px var(--wb-mark);
}
.wb-tabs-segments {
  width: fit-content;
  padding: 2px;
  border: 1px solid var(--wb-border);
  border-radius: var(--wb-radius);
}
.wb-tabs-segments > button {
  padding: 2px 12px;
  border-radius: calc(var(--wb-radius) - 1px);
}
.wb-tabs-segments > button[aria-selected=true] {
  background: var(--wb-selected);
}
.wb-count {
  padding: 0 6px;
  border-radius: 9px;
  background: var(--wb-text);
  color: var(--wb-surface);
  font-size: 0.82em;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
.wb button[aria-disabled=true] {
  cursor: default;
  filter: opacity(0.75);
}

/* desktop/src/ui/display.css */
.wb-notice {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  padding: 7px 10px;
  border: 1px solid color-mix(in srgb, var(--wb-tone) 30%, transparent);
  border-radius: var(--wb-radius);
  background: color-mix(in srgb, var(--wb-tone) 5%, transparent);
  overflow-wrap: anywhere;
  animation: wb-appear var(--wb-ease);
}
.wb-notice > .wb-icon {
  color: var(--wb-tone);
}
.wb-empty {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 8px;
  padding: 40px 20px;
  text-align: center;
}
.wb-empty > .wb-icon {
  width: 28px;
  height: 28px;
  color: var(--wb-dim);
  stroke-width: 0.9;
}
.wb-empty > p {
  max-width: 52ch;
  color: var(--wb-dim);
}
.wb-loading {
  color: var(--wb-dim);
  animation: wb-appear var(--wb-ease) 200ms backwards;
}
.wb-spinner {
  flex: none;
  width: 16px;
  height: 16px;
  border: 2px solid var(--wb-border);
  border-top-color: var(--wb-accent);
  border-radius: 50%;
  animation: wb-spin 0.9s linear infinite;
}
.wb mark {
  border-radius: 2px;
  background: color-mix(in srgb, var(--wb-yellow) 24%, transparent);
  box-shadow: 0 1.5px var(--wb-warn);
  color: inherit;
}
.wb-meter {
  flex: none;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: color-mix(in srgb, var(--wb-text) 12%, transparent);
}
.wb-meter > div {
  height: 100%;
  background: var(--wb-accent);
  transition: width var(--wb-ease), background-color var(--wb-ease);
}
.wb-meter[data-tone] > div {
  background: var(--wb-tone);
}
.wb-stat {
  color: var(--wb-dim);
  white-space: nowrap;
}
.wb-stat > strong {
  color: var(--wb-text);
  font-size: 1.1em;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
.wb-stat[data-tone] > strong {
  color: var(--wb-tone);
}
.wb-stats {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px 16px;
}
.wb-facts {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  align-items: baseline;
  gap: 4px 20px;
}
.wb-facts > dt {
  color: var(--wb-dim);
}
.wb-facts > dd {
  overflow-wrap: anywhere;
}
.wb-code,
.wb-diff {
  flex: none;
  border: 1px solid var(--wb-border);
  border-radius: var(--wb-radius);
  font-family: var(--wb-mono);
  font-size: 0.92em;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.wb .wb-code {
  padding: 8px 10px;
}
.wb-diff {
  overflow: hidden;
}
.wb-diff > div {
  position: relative;
  min-height: 1.5em;
  padding: 3px 10px 3px 26px;
}
.wb-diff > div::before {
  position: absolute;
  left: 10px;
}
.wb-diff > [data-line=same] {
  color: var(--wb-dim);
}
.wb-diff > [data-line=gap] {
  background: var(--wb-card);
  color: var(--wb-dim);
  font-style: italic;
}
.wb-diff > [data-line=added] {
  background: color-mix(in srgb, var(--wb-green) 10%, transparent);
  color: var(--wb-good);
}
.wb-diff > [data-line=added]::before {
  content: "+";
}
.wb-diff > [data-line=removed] {
  background: color-mix(in srgb, var(--wb-red) 9%, transparent);
  color: var(--wb-bad);
}
.wb-diff > [data-line=removed]::before {
  content: "−";
}
.wb-diff :is(ins, del) {
  border-radius: 2px;
  text-decoration: none;
}
.wb-diff ins {
  background: color-mix(in srgb, var(--wb-green) 22%, transparent);
}
.wb-diff del {
  background: color-mix(in srgb, var(--wb-red) 20%, transparent);
}
@keyframes wb-appear {
  0% {
    opacity: 0;
  }
}
@keyframes wb-spin {
  100% {
    rotate: 1turn;
  }
}
.wb-line {
  padding: 9px 14px;
}
.wb-line-words {
  flex: 1 1 200px;
  min-width: 0;
  overflow-wrap: anywhere;
}
.wb-form-fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
  gap: 12px;
}
.wb-form-field {
  display: flex;
  flex-direction: column;
  gap: 3px;
  min-width: 0;
}
.wb-form-field > label {
  color: var(--wb-dim);
  font-size: var(--wb-small);
}
.wb-markable[aria-current=true] {
  box-shadow: inset 3px 0 var(--wb-mark);
}

/* desktop/src/freshness/freshness.css */
.wb-notes {
  max-width: 1100px;
}
.wb-bar.wb-workspace {
  flex-wrap: nowrap;
}
.wb-note {
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr) auto;
  align-items: start;
  gap: 6px 12px;
  padding: 10px 12px;
}
.wb-note-form {
  margin-top: 6px;
  padding-left: 12px;
  border-left: 2px solid var(--wb-border);
}
@container wb (width < 680px) {
  .wb-note {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
  }
  .wb-note > :nth-child(2) {
    grid-area: 2 / span 2;
  }
  .wb-note > :last-child {
    justify-content: end;
    gap: 2px;
  }
}

/* desktop/src/history/day-chart.css */
.wb [data-colour] {
  --wb-tone: oklch(from var(--wb-ink) calc(var(--wb-level) + l * 0.14) var(--wb-hue));
  fill: var(--wb-tone);
}
.wb :is([data-colour=user], [data-colour=memory]) {
  --wb-level: 0.64;
  --wb-hue: 0.11 185;
}
.wb :is([data-colour=agent], [data-colour=skill_index]) {
  --wb-level: 0.5;
  --wb-hue: 0.14 262;
}
.wb :is([data-colour=review], [data-colour=soul]) {
  --wb-level: 0.63;
  --wb-hue: 0.13 335;
}
.wb [data-colour=auto_loaded_skills] {
  --wb-level: 0.68;
  --wb-hue: 0.09 240;
}
.wb :is([data-colour=outside], [data-colour=workbench]) {
  --wb-level: 0.5;
  --wb-hue: 0.02 80;
}
.wb-chart {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 4px;
  font-variant-numeric: tabular-nums;
}
.wb-chart-plot {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  column-gap: 6px;
  color: var(--wb-dim);
}
.wb-chart-scale {
  line-height: 1;
}
.wb-chart svg {
  width: 100%;
  height: 64px;
  border-top: 1px dotted var(--wb-border);
  border-bottom: 1px solid var(--wb-outline);
}
.wb-chart-day {
  fill: transparent;
}
.wb-chart g:is(:hover, [data-picked=true]) > .wb-chart-day {
  fill: var(--wb-selected);
}
.wb-chart [data-picked=false]:not(:hover) {
  opacity: 0.4;
}
.wb-chart-dates {
  display: flex;
  grid-column: 2;
  justify-content: space-between;
}
.wb-chart-legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
  min-height: 1.5em;
}
.wb-chart-table {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

/* desktop/src/history/history.css */
.wb-filters > select {
  flex: 0 1 auto;
  max-width: 190px;
}
.wb-change-count {
  flex: 1 1 auto;
}
.wb-day {
  padding: 10px 12px 4px;
  border-bottom: 1px solid var(--wb-border);
}
.wb-part {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(5.5em, auto);
  align-items: start;
  gap: 8px;
}
.wb-part > :nth-child(2) {
  justify-self: end;
}
.wb-skill-files > summary {
  width: fit-content;
  cursor: pointer;
}
.wb-skill-files > section {
  margin-top: 8px;
}
.wb-pane-title {
  flex: 1 1 160px;
}
@container wb (width >= 680px) {
  .wb-split.wb-history {
    min-height: 320px;
  }
}
@container wb (width < 680px) {
  .wb-filters > .wb-search {
    flex-basis: 100%;
  }
  .wb-filters > select {
    flex: 1 1 40%;
    max-width: none;
  }
}

/* desktop/src/memory/memory.css */
.wb-clamp {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.wb .wb-proposals:focus-visible {
  outline: 0;
}
.wb-inbox-counts {
  margin-right: 12px;
}
.wb-inbox-foot {
  position: sticky;
  bottom: 0;
  background: var(--wb-surface);
  flex: none;
  margin-top: -4px;
}
.wb-last-decision {
  min-height: 28px;
}
.wb-inbox-foot .wb-notice {
  max-height: 35vh;
  overflow-y: auto;
}
.wb-key-hint {
  white-space: nowrap;
}
.wb-list-head > :last-child {
  margin-left: auto;
}
.wb-proposals {
  overflow-anchor: none;
}
.wb-item.wb-proposal {
  display: flex;
  align-items: center;
  gap: 0;
  padding: 0 12px 0 0;
  border-bottom: 1px solid var(--wb-border);
  user-select: none;
}
.wb-proposal > .wb-badge {
  margin-left: 8px;
}
.wb-proposal[aria-selected=true] {
  background: var(--wb-selected);
  box-shadow: inset 3px 0 var(--wb-mark);
}
.wb-proposals:focus .wb-proposal[aria-selected=true] {
  box-shadow: inset 5px 0 var(--wb-mark);
}
.wb-proposal:is([data-state=obsolete], [data-state=invalid]) .wb-proposal-summary {
  color: var(--wb-dim);
}
.wb-proposal[data-state=obsolete] .wb-proposal-summary {
  text-decoration: line-through;
}
.wb-proposal[data-state=invalid] .wb-proposal-summary {
  font-style: italic;
}
.wb-tick {
  display: flex;
  align-items: center;
  align-self: stretch;
  padding: 0 10px 0 12px;
}
.wb-tick > .wb-icon {
  border: 1px solid color-mix(in srgb, var(--wb-text) 40%, transparent);
  border-radius: 2px;
  color: transparent;
  stroke-width: 2.2;
}
[aria-checked=true] > .wb-tick > .wb-icon {
  border-color: var(--wb-accent);
  background: var(--wb-accent);
  color: var(--wb-surface);
}
.wb-proposal-head {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 2px;
  box-shadow: inset 0 -1px var(--wb-border);
}
.wb-proposal-head > .wb-row {
  padding: 12px 16px 4px;
}
.wb-proposal-head > .wb-row:last-child {
  padding-bottom: 12px;
}
.wb-proposal-head > .wb-tabs {
  padding: 0 4px;
}
.wb-step {
  padding: 8px 10px;
}
@container wb (width < 940px) {
  .wb-key-hint {
    display: none;
  }
}
.wb-rows .wb-item {
  border-bottom: 1px solid var(--wb-border);
}
.wb-editor-head {
  min-height: 45px;
  padding-left: 16px;
}
.wb-editor-title {
  flex: none;
  min-height: 28px;
}
.wb-stores {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
  gap: 12px;
}
.wb-store {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 6px;
  padding: 10px 14px;
  background: none;
  transition: border-color var(--wb-ease), background-color var(--wb-ease);
}
.wb-store:hover {
  background: var(--wb-hover);
}
.wb-store[data-current=true] {
  border-color: color-mix(in srgb, var(--wb-accent) 60%, transparent);
  background: var(--wb-card);
}
.wb-store .wb-link::after {
  content: "";
  position: absolute;
  inset: 0;
}
.wb-store .wb-link:hover {
  text-decoration: none;
}
.wb-compaction-figures {
  flex-basis: 300px;
  margin-left: 8px;
}
.wb-compaction .wb-textarea {
  min-height: 0;
  padding: 6px 10px;
  resize: none;
}
.wb-compaction .wb-textarea:read-only {
  background: var(--wb-card);
  color: var(--wb-dim);
}
@container wb (width >= 680px) {
  .wb-compaction {
    grid-template-columns: minmax(0, 3fr) minmax(260px, 2fr);
  }
}
.wb-entry-facts {
  row-gap: 0;
}
@container wb (width < 680px) {
  .wb-store > .wb-stats,
  .wb-stats.wb-inbox-counts {
    display: none;
  }
  .wb-inbox > .wb-split > :first-child {
    max-height: 200px;
  }
  .wb-split.wb-compaction {
    display: flex;
    flex-direction: column-reverse;
  }
  .wb-split.wb-compaction > * {
    flex: none;
    max-height: none;
  }
}
.wb-editor-head > [role=status] {
  min-width: fit-content;
}

/* desktop/src/checkup/checkup.css */
.wb-finding-row {
  content-visibility: auto;
  contain-intrinsic-size: auto 64px;
}
.wb-finding-line {
  display: block;
  padding: 2px 0;
}
.wb-pair {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(140px, 100%), 1fr));
  gap: 8px;
}
.wb-quote .wb-grow,
.wb-coverage-name.wb-grow {
  flex-basis: auto;
}
.wb-all-fixes > .wb-bar {
  position: sticky;
  bottom: 0;
  background: var(--wb-surface);
}
.wb-all-fixes > .wb-bar > .wb-notice {
  width: 100%;
}
.wb-choice {
  gap: 12px;
  padding-block: 4px;
  cursor: pointer;
}
.wb-finding-id {
  margin-left: auto;
}
.wb-meter.wb-shares {
  display: flex;
  gap: 2px;
  background: none;
}
.wb-meter.wb-shares > div {
  background: var(--wb-tone);
}
.wb-meter.wb-shares > [data-tone=neutral] {
  opacity: 0.35;
}
@container wb (width >= 680px) {
  .wb-findings > .wb-split {
    flex: none;
    height: clamp(340px, 52vh, 560px);
  }
}
.wb .wb-unfold {
  display: none;
}
@container wb (width < 680px) {
  .wb .wb-unfold {
    display: block;
    flex: none;
    padding: 6px;
    border-top: 1px solid var(--wb-border);
    text-align: center;
    text-decoration: underline;
    cursor: pointer;
  }
  .wb-split.wb-unfolded > :first-child {
    max-height: none;
  }
}

/* desktop/src/overview/overview.css */
.wb-overview {
  gap: 16px;
  max-width: 1200px;
}
.wb-overview strong {
  font-weight: 600;
}
.wb-overview .wb-heading > button {
  display: flex;
  align-items: center;
  gap: 4px;
  letter-spacing: inherit;
  text-transform: inherit;
}
.wb-welcome {
  box-shadow: inset 3px 0 var(--wb-mark);
}
.wb-cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr));
  gap: 12px;
}
.wb-cards:empty {
  display: none;
}
.wb-overview-card {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-width: 0;
  padding: 12px 14px;
}
.wb-picture > .wb-overview-card {
  min-height: 15.5em;
}
.wb-picture .wb-chart svg {
  height: 72px;
}
.wb-meter.wb-request {
  height: 14px;
}
.wb-request > div {
  min-width: 2px;
}
.wb-figure > strong {
  margin-right: 2px;
  color: var(--wb-text);
  font-size: 1.6em;
  font-variant-numeric: tabular-nums;
  line-height: 1.2;
}
.wb-feature-line {
  overflow-wrap: anywhere;
}
.wb-feature-line::first-letter {
  text-transform: uppercase;
}
.wb-need {
  display: flex;
  align-items: baseline;
  gap: 8px;
}
.wb-need > .wb-dot {
  translate: 0 -1px;
}
.wb-need-actions {
  margin-left: auto;
}
.wb-need-actions[data-stays=true] {
  padding-right: 32px;
}
.wb-other-profile {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
  overflow-wrap: anywhere;
}
.wb-other-profile > strong {
  flex: 0 1 120px;
}
.wb-check strong {
  margin-right: 4px;
}

/* desktop/src/scratchpad/scratchpad.css */
@container wb (width >= 680px) {
  .wb-split.wb-scratchpad {
    grid-template-columns: minmax(260px, 1fr) minmax(0, 2.4fr);
  }
}
@container wb (width < 680px) {
  .wb-split.wb-scratchpad {
    grid-template-rows: auto 720px;
  }
}
.wb-bar.wb-drafts-top {
  flex-wrap: nowrap;
}
.wb-drafts {
  padding-bottom: 8px;
}
.wb .wb-period {
  padding: 12px 12px 2px;
}
.wb-draft-chat {
  margin-top: 2px;
}
.wb-draft-row {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 28px;
  padding: 0 6px 0 12px;
}
.wb-draft-row .wb-icon {
  color: var(--wb-dim);
}
.wb-draft-title {
  font-weight: 600;
}
.wb-draft-file {
  gap: 2px;
  padding-left: 0;
  transition: background-color var(--wb-ease);
}
.wb-draft-file > :first-child {
  align-self: stretch;
  padding: 0 4px 0 26px;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
}
.wb-draft-file > button {
  cursor: pointer;
}
.wb-draft-file:hover {
  background: var(--wb-hover);
}
.wb-draft-file[data-current=true] {
  background: var(--wb-selected);
  box-shadow: inset 3px 0 var(--wb-mark);
}
.wb-draft-version {
  flex: none;
  margin-left: auto;
  font-variant-numeric: tabular-nums;
}
@media (hover: hover) {
  .wb-draft-row:not(:hover, :focus-within, [data-current=true], .wb-dim) > .wb-icon-button {
    opacity: 0;
  }
}
.wb-clearing {
  margin: 6px 12px;
}
.wb-clearing > p {
  flex-basis: 100%;
}
.wb-grow.wb-draft-views {
  min-width: fit-content;
}
.wb-draft-notice {
  flex: none;
  padding: 8px 12px;
  border-bottom: 1px solid var(--wb-border);
}
.wb-scroll.wb-draft-meanwhile {
  flex: none;
  max-height: 140px;
}
.wb-versions {
  flex: none;
  max-height: 34%;
  overflow-y: auto;
  border-bottom: 1px solid var(--wb-border);
}
.wb-versions .wb-item {
  display: flex;
  padding-block: 6px;
}
.wb-preview {
  flex: 1;
  width: 100%;
  min-height: 0;
  border: 0;
  background: white;
  color-scheme: light;
}
.wb-source {
  --wb-gutter: calc(var(--wb-digits) * 1ch + 28px);
  position: relative;
  min-height: 100%;
  padding: 8px 12px 8px 0;
  font-family: var(--wb-mono);
  font-size: 0.92em;
  font-variant-ligatures: none;
  line-height: 20px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 4;
}
.wb-source[data-plain=true] {
  width: max-content;
  min-width: 100%;
  white-space: pre;
}
.wb-source [data-number] {
  contain: content;
  display: grid;
  grid-template-columns: var(--wb-gutter) minmax(0, 1fr);
}
.wb-source [data-number]::before {
  content: attr(data-number);
  padding-right: 16px;
  color: var(--wb-dim);
  text-align: right;
}
.wb .wb-source > textarea {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  padding: 8px 12px 8px var(--wb-gutter);
  overflow: hidden;
  border: 0;
  outline: 0;
  background: none;
  color: var(--wb-text);
  -webkit-text-fill-color: transparent;
  font: inherit;
  letter-spacing: inherit;
  white-space: inherit;
  overflow-wrap: inherit;
  resize: none;
}
.wb .wb-source > textarea::selection {
  background: color-mix(in srgb, var(--wb-accent) 25%, transparent);
  color: transparent;
}
.wb-source:has(> textarea) {
  background: color-mix(in srgb, var(--wb-text) 3%, transparent);
}
.wb-source [data-token] {
  color: oklch(from var(--wb-ink) clamp(0.45, l, 0.8) 0.12 var(--wb-hue));
}
.wb-source :is([data-token*=keyword], [data-token*=important], [data-token*=rule]) {
  --wb-hue: 310;
}
.wb-source :is([data-token*=string], [data-token*=attr-value], [data-token*=inserted]) {
  --wb-hue: 150;
}
.wb-source :is([data-token*=number], [data-token*=boolean], [data-token*=attr-name]) {
  --wb-hue: 65;
}
.wb-source :is([data-token*=function], [data-token*=property], [data-token*=class-name]) {
  --wb-hue: 250;
}
.wb-source :is([data-token~=tag], [data-token*=selector], [data-token*=deleted]) {
  --wb-hue: 20;
}
.wb-source :is([data-token*=comment], [data-token*=punctuation], [data-token*=doctype]) {
  color: var(--wb-dim);
}
.wb-draft-folder {
  flex-basis: 100%;
}

/* desktop/src/settings/settings.css */
.wb-setting > label {
  font-weight: 500;
}
.wb-setting-int {
  width: 110px;
}
.wb-setting-str {
  width: 260px;
}
.wb-approval {
  text-align: left;
}

/* desktop/src/skills/skills.css */
.wb-skills-head {
  justify-content: space-between;
}
.wb-skill strong,
.wb-skill-versions strong {
  font-weight: 600;
}
.wb-skill-versions {
  flex: none;
  max-height: 190px;
  overflow-y: auto;
  border-bottom: 1px solid var(--wb-border);
}
.wb-skill-versions .wb-item {
  padding: 4px 16px;
}
.wb-tidy {
  gap: 16px;
  max-width: 1200px;
}
.wb-tidy .wb-line-words {
  flex-basis: 280px;
}

/* desktop/src/watch/watch.css */
.wb-watch-cards {
  display: grid;
  flex: none;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 12px;
}
.wb-watch-cards > section {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-width: 0;
  padding: 10px 12px 12px;
}
.wb-watch-cards h2 {
  flex: none;
}
.wb-watch-state {
  font-size: 1.2em;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
.wb-watch-detail {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.wb-watch-aside {
  margin-left: auto;
}
.wb-dot[data-running=true] {
  animation: wb-pulse 1.4s ease-in-out infinite;
}
.wb-costs > summary {
  width: fit-content;
  cursor: pointer;
}
.wb-costs > div {
  margin-top: 8px;
}
@container wb (width >= 680px) {
  .wb-split.wb-runs {
    min-height: 300px;
  }
}
.wb-runs .wb-bar {
  min-height: 48px;
}
.wb-run-line {
  display: block;
}
.wb-stack.wb-receipt-part {
  gap: 6px;
  margin-top: 6px;
}
.wb-chip {
  display: inline-flex;
  align-items: center;
  gap: 6px;
  height: 20px;
  padding: 0 6px;
  border: 0;
  border-radius: var(--wb-radius);
  background: none;
  color: var(--wb-dim);
  font: inherit;
  font-size: 0.6875rem;
  font-variant-numeric: tabular-nums;
  vertical-align: top;
  white-space: nowrap;
  cursor: pointer;
  transition: background-color var(--wb-ease);
}
.wb-chip:hover {
  background: var(--wb-hover);
}
.wb-chip-part {
  display: inline-flex;
  align-items: center;
  gap: 5px;
}
.wb-chip-part + .wb-chip-part {
  margin-left: 4px;
}
.wb-chip-part:is([data-tone=warn], [data-tone=bad]) {
  color: var(--wb-tone);
}
.wb-chip .wb-dot {
  width: 6px;
  height: 6px;
}
.wb-chip-bar {
  width: 28px;
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: color-mix(in srgb, var(--wb-text) 16%, transparent);
}
.wb-chip-bar > span {
  display: block;
  height: 100%;
  background: var(--wb-accent);
  transition: width var(--wb-ease);
}
.wb-chip-tip {
  max-width: min(420px, 100vw - 16px);
  margin: 0;
  padding: 8px 12px;
  border: 1px solid var(--wb-border);
  border-radius: var(--wb-radius);
  background: var(--wb-surface, Canvas);
  box-shadow: 0 4px 16px #0003;
  color: var(--wb-text);
  font-size: 0.75rem;
  white-space: normal;
  pointer-events: none;
  animation: wb-appear var(--wb-ease);
}
.wb-chip-tip > p {
  margin-bottom: 6px;
}
@keyframes wb-pulse {
  50% {
    opacity: 0.3;
  }
}

/* desktop/src/page/page.css */
.wb-page {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 12px;
  min-height: 0;
  padding: var(--wb-page-padding, 8px 20px 16px);
}
.wb-page-top {
  display: flex;
  align-items: center;
  gap: 16px;
  box-shadow: inset 0 -1px var(--wb-border);
}
.wb-page-top > .wb-tabs {
  flex: 1 1 auto;
}
.wb-page-top > .wb-profile {
  flex-shrink: 1000;
}
.wb-icon-button.wb-page-search {
  gap: 6px;
  padding-inline: 6px;
}
.wb-page-search[aria-pressed=true] {
  background: var(--wb-selected);
  color: var(--wb-text);
}
@container wb (width < 560px) {
  .wb-page-top {
    gap: 0;
  }
  .wb-page .wb-tabs-line > button {
    padding-inline: 6px;
  }
}
.wb-page-tab {
  overflow-y: auto;
  animation: wb-appear var(--wb-ease);
}
.wb-fill > .wb-notice {
  margin: 8px;
}
`;

// desktop/src/hosts/desktop.tsx
import {
  host as host3,
  PALETTE_AREA,
  PANES_AREA,
  queryClient as queryClient2,
  ROUTES_AREA,
  SIDEBAR_NAV_AREA,
  STATUSBAR_AREAS
} from "@hermes/plugin-sdk";

// desktop/src/page/page.tsx
import { useEffect as useEffect23, useLayoutEffect as useLayoutEffect2, useRef as useRef18 } from "react";

// desktop/src/api/hooks.ts
import { useQuery, useQueryClient } from "@hermes/plugin-sdk";
import { useEffect as useEffect2, useState } from "react";

// desktop/src/place.ts
import { useEffect, useRef } from "react";

// desktop/src/shell.ts
import {
  createContext,
  useContext,
  useSyncExternalStore
} from "react";
var readingMs = (text) => Math.max(1e4, 100 * text.length);
var ShellContext = createContext(null);
function useMount() {
  const mount = useContext(ShellContext);
  if (!mount) throw new Error("A Workbench view must be inside <Root>.");
  return mount;
}
var useShell = () => useMount().shell;
function useWatched(watched2) {
  return useSyncExternalStore(watched2.subscribe, watched2.get);
}

// desktop/src/place.ts
var REPLACES_AT_ONCE = 12;
var REPLACE_EVERY_MS = 350;
var queryOf = (place) => String(new URLSearchParams(Object.entries(place).filter(([, value]) => value)));
var placeIn = (query) => ({
  tab: "overview",
  ...Object.fromEntries(new URLSearchParams(query))
});
var Address = class {
  constructor(url) {
    this.url = url;
    this.#place = placeIn(url.read());
  }
  url;
  #place;
  #visited = /* @__PURE__ */ new Map();
  #listeners = /* @__PURE__ */ new Set();
  #pause;
  #replaces = 0;
  #unwritten = false;
  /** Whether the user came back by a tab, and so not for the thing that is selected there. */
  resumed = false;
  get = () => this.#place;
  subscribe = (listener) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
  /** With `replace`, Back skips the place that is left. */
  go = (place, { replace: replace2 = false } = {}) => {
    if (queryOf(place) === queryOf(this.#place)) return;
    if (!replace2) {
      this.resumed = false;
      this.#flush();
      this.url.write(queryOf(place), false);
    }
    this.#arrive(place);
    this.#unwritten = replace2;
    if (!replace2) return;
    if (++this.#replaces <= REPLACES_AT_ONCE) this.#flush();
    this.#pause ??= setTimeout(this.#catchUp, REPLACE_EVERY_MS);
  };
  /** Goes to a tab or a view as it was left. A link uses `go`, which no earlier filter survives. */
  resume = (tab, view) => {
    const left = this.#visited.get(`${tab}/${view}`);
    this.go(left ?? { tab, view });
    this.resumed = Boolean(left);
  };
  /** Follows Back and Forward while the page is mounted. */
  follow() {
    const adopt = () => {
      this.#unwritten = false;
      this.#arrive(placeIn(this.url.read()));
    };
    adopt();
    this.url.write(queryOf(this.#place), true);
    addEventListener("popstate", adopt);
    return () => {
      this.#flush();
      removeEventListener("popstate", adopt);
    };
  }
  #arrive(place) {
    this.#place = place;
    this.#visited.set(`${place.tab}/undefined`, place).set(`${place.tab}/${place.view}`, place);
    for (const listener of this.#listeners) listener();
  }
  #catchUp = () => {
    this.#pause = void 0;
    this.#replaces = this.#unwritten ? REPLACES_AT_ONCE : 0;
    this.#flush();
    if (this.#replaces) this.#pause = setTimeout(this.#catchUp, REPLACE_EVERY_MS);
  };
  #flush() {
    if (this.#unwritten) this.url.write(queryOf(this.#place), true);
    this.#unwritten = false;
  }
};
function usePlace() {
  const { address } = useShell();
  return [useWatched(address), address.go];
}
function useAmend() {
  const { address } = useShell();
  return (parts, options) => address.go({ ...address.get(), ...parts }, options);
}
function useSettledPlace(parts) {
  const { address } = useShell();
  const [place] = usePlace();
  useEffect(() => {
    if (address.get() === place) address.go({ ...place, ...parts }, { replace: true });
  });
}
function useFilter(name2, initial) {
  const [place] = usePlace();
  const amend = useAmend();
  return [
    place[name2] || initial,
    (value) => amend(
      { [name2]: value === initial ? null : value, ref: null, version: null, against: null },
      { replace: true }
    )
  ];
}
function useSelection(first) {
  const [{ ref }] = usePlace();
  const amend = useAmend();
  useSettledPlace({ ref: ref || first });
  return [ref || first, (id) => amend({ ref: id })];
}
function useMarked(id) {
  const row = useRef(null);
  const marked = usePlace()[0].ref === String(id);
  useEffect(() => {
    if (marked) row.current?.scrollIntoView({ block: "nearest" });
  }, [marked]);
  return {
    "aria-current": marked,
    ref(element) {
      row.current = element;
    }
  };
}
function openPlace(shell, place) {
  shell.address.go(place);
  shell.showPage();
}

// desktop/src/ui/format.ts
var number = (value) => value.toLocaleString("en");
function count(value, noun, plural = `${noun}s`) {
  return `${number(value)} ${value === 1 ? noun : plural}`;
}
function fileSize(bytes) {
  return bytes < 1e3 ? `${bytes} B` : `${number(Math.round(bytes / 100) / 10)} kB`;
}
var sum = (values) => values.reduce((total, value) => total + value, 0);
var characters = (text) => [...text].length;
function duration(seconds2) {
  const whole = Math.max(0, Math.floor(seconds2));
  if (whole < 60) return `${whole}s`;
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${whole % 60}s`;
  if (whole < 86400) return `${Math.floor(whole / 3600)}h ${Math.floor(whole % 3600 / 60)}m`;
  return `${Math.floor(whole / 86400)}d ${Math.floor(whole % 86400 / 3600)}h`;
}
function ago(moment, now) {
  return `${duration((now - new Date(moment).getTime()) / 1e3).split(" ")[0]} ago`;
}
function dateTime(moment) {
  return new Date(moment).toLocaleString(void 0, { dateStyle: "medium", timeStyle: "short" });
}
var capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
var sentence = (text) => capitalized(/[.!?…。]`*$/.test(text) ? text : `${text}.`);
var chatName = (title) => title ?? "Untitled chat";
function label(word) {
  return capitalized(word.replaceAll("_", " ").toLowerCase());
}
var matches = (text, search) => matcher(search)(fold(text));
function matcher(search) {
  const words = fold(search).split(/\s+/);
  return (folded) => words.every((word) => folded.includes(word));
}
var fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
function spans(message) {
  return message.split(/(`+)([^`](?:.*?[^`])??)\1(?=[^`]|$)/s).filter((_, index) => index % 3 !== 1).map((part, index) => index % 2 ? part.replace(/^ (.*) $/s, "$1") : part);
}
var plain = (message) => spans(message ?? "").join("");

// desktop/src/remedies.ts
var flag = ({ flags }, name2) => flags[name2]?.toString();
var showing = (label2, place) => ({ arguments: [ref] }) => ({ label: label2, place: { ...place, ref } });
var history2 = (step) => ({
  label: "Open History",
  place: {
    tab: "history",
    search: step.arguments.join(" "),
    when: flag(step, "since"),
    subsystem: flag(step, "subsystem"),
    source: flag(step, "source"),
    net: flag(step, "net")
  }
});
var change = (step) => {
  const [ref] = step.arguments;
  return ref ? { label: `See change ${ref}`, place: { tab: "history", ref } } : history2(step);
};
var rewind = (step) => ({
  label: "Preview that",
  place: {
    tab: "history",
    rewind: flag(step, "to"),
    rewindSource: flag(step, "source"),
    scope: flag(step, "subsystem")
  }
});
var proposals = (step) => ({
  label: "Review",
  place: { tab: "memory", view: "pending", ref: step.arguments[0], state: flag(step, "state") }
});
var drafts = (step) => ({
  label: "Open Scratchpad",
  place: { tab: "scratch", ref: [flag(step, "chat"), step.arguments[0]].filter(Boolean).join("/") }
});
var store = showing("Open the store", { tab: "memory", view: "stored" });
var entry = showing("Open the entry", { tab: "memory", view: "stored" });
var preview = showing("Open the preview", { tab: "memory", view: "stored" });
var archive = showing("Open Archive", { tab: "memory", view: "archive" });
var skill = showing("Open the skill", { tab: "skills" });
var notes = showing("Open Freshness", { tab: "fresh" });
var receipt = showing("Open the receipt", { tab: "watch" });
var watch = showing("Open Watch", { tab: "watch" });
var DESTINATIONS = {
  history: history2,
  show: change,
  undo: change,
  rewind,
  doctor: () => ({ label: "Run the health check", place: { tab: "overview", view: "health" } }),
  check: showing("Open the checkup", { tab: "overview" }),
  "check fix": showing("Open the finding", { tab: "overview" }),
  search: ({ arguments: words }) => ({ label: "Search", place: { tab: "search", search: words.join(" ") } }),
  settings: showing("Open Settings", { tab: "settings" }),
  "memory list": proposals,
  "memory show": proposals,
  "memory diff": proposals,
  "memory entries": store,
  "memory compact": store,
  "memory bind": entry,
  "memory confirm": entry,
  "memory remove": entry,
  "memory unbind": entry,
  "memory unpin": entry,
  "memory why": entry,
  "memory discard": preview,
  "memory preview": preview,
  "memory previews": store,
  "memory revise": preview,
  "memory recall": archive,
  "memory recover": archive,
  "memory refused": archive,
  "skills list": showing("Open Skills", { tab: "skills" }),
  "skills archive": skill,
  "skills restore": skill,
  "skills show": skill,
  "skills unpin": skill,
  "skills history": showing("See its versions", { tab: "skills", part: "versions" }),
  "skills tidy": showing("See what could go", { tab: "skills", view: "tidy" }),
  "scratch clear": drafts,
  "scratch delete": drafts,
  "scratch history": drafts,
  "scratch list": drafts,
  "scratch read": drafts,
  "scratch restore": drafts,
  "fresh add": () => ({ label: "Add a note", place: { tab: "fresh", view: "new" } }),
  "fresh check": notes,
  "fresh confirm": notes,
  "fresh edit": notes,
  "fresh forget": notes,
  "fresh list": notes,
  "fresh restore": notes,
  watch,
  "watch history": watch,
  "watch status": watch,
  "watch show": receipt,
  "watch undo": receipt
};
var SWITCHES = ["memory.write_approval", "skills.write_approval"];
function linkOf(step) {
  if (step.program === "wb") return DESTINATIONS[step.command]?.(step);
  const hasSwitch = step.command === "config set" && SWITCHES.includes(step.arguments[0] ?? "");
  return hasSwitch ? { label: "Open Settings", place: { tab: "settings" } } : void 0;
}
function commandsOf({ steps }, profile) {
  const quoted = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
  return steps.filter((step) => step.program === "hermes" && !linkOf(step)).map(({ lead, command, arguments: words, flags }) => {
    const options = Object.entries(flags).flatMap(
      ([name2, value]) => [value].flat().flatMap((one) => [`--${name2.replaceAll("_", "-")}`, ...one === true ? [] : [`${one}`]])
    );
    const inProfile = profile && !command.startsWith("-p ") && `-p ${quoted(profile)}`;
    const typed = ["hermes", inProfile, command, ...[...words, ...options].map(quoted)];
    return { lead, typed: typed.filter(Boolean).join(" ") };
  });
}
var hasStep = (advice, command) => advice?.steps.some((step) => step.command === command) ?? false;
var asksFor = (advice, name2) => advice?.steps.some(({ flags }) => name2 in flags) ?? false;
var REPEATS = { make_room: "Make room", overwrite: "Replace the file" };
function remediesOf(shell, { advice, again }) {
  const here = shell.address.get();
  const isHere = ({ ref, ...parts }) => Object.entries(parts).every(([name2, value]) => !value || value === here[name2]) && (!ref || ref === here.ref || ref === here.store);
  const repeats = Object.entries(REPEATS).flatMap(
    ([name2, label2]) => again && asksFor(advice, name2) ? [{ label: label2, run: () => again({ [name2]: true }) }] : []
  );
  const links2 = advice.steps.flatMap((step) => linkOf(step) ?? []).filter(({ place }) => !isHere(place));
  return [
    ...repeats,
    ...links2.filter(({ label: label2 }, index) => links2.findIndex((other) => other.label === label2) === index).map(({ label: label2, place }) => ({ label: label2, run: () => openPlace(shell, place) }))
  ];
}
var worded = (advice, profile) => [plain(advice.text), ...commandsOf(advice, profile).map(({ lead, typed }) => `${lead} ${typed}.`)].join(
  " "
);

// desktop/src/api/masks.ts
var QUOTING_ENTRIES = /^\/(history|parts|undo|rewind|fresh\/list|memory\/(entries|why|recall))$/;
var masks = /* @__PURE__ */ new Map();
var quotesEntries = (route) => QUOTING_ENTRIES.test(route);
function learnMasks(answer) {
  const given = answer?.masks ?? {};
  for (const [text, shown] of Object.entries(given)) masks.set(text, shown);
}
var masked = (text) => masks.get(text) ?? text;

// desktop/src/api/request.ts
var READ_TIMEOUT_MS = 8e3;
var CHANGE_TIMEOUT_MS = 3e5;
var ENABLE = {
  lead: "Restart Hermes after you run",
  program: "hermes",
  command: "plugins enable",
  arguments: ["workbench"],
  flags: {}
};
var ApiError = class extends Error {
  constructor(code, message, advice = { text: message, steps: [] }) {
    super(message);
    this.code = code;
    this.advice = advice;
  }
  code;
  advice;
  /** Repeats the change that failed, with more arguments. */
  again;
};
function read(mount, path, args) {
  return send(mount, path, args);
}
function change2(mount, path, args) {
  return send(mount, path, {}, args);
}
async function send(mount, route, args = {}, body) {
  requireActive(mount);
  const query = new URLSearchParams();
  for (const [name2, value] of Object.entries({ ...args, home_id: mount.home || null })) {
    for (const item of [value ?? []].flat()) query.append(name2, String(item));
  }
  if (quotesEntries(route)) query.append("masks", "true");
  const path = query.size ? `${route}?${query}` : route;
  const [method, timeoutMs] = body ? ["POST", CHANGE_TIMEOUT_MS] : ["GET", READ_TIMEOUT_MS];
  let timer;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("Timed out")), timeoutMs);
  });
  try {
    const answer = await Promise.race([mount.shell.rest(path, { method, body, timeoutMs }), timeout]);
    if (method === "GET") requireActive(mount);
    learnMasks(answer);
    return answer;
  } catch (cause) {
    throw cause instanceof ApiError ? cause : explain(cause, method);
  } finally {
    clearTimeout(timer);
  }
}
function requireActive({ shell, profile }) {
  if (shell.profile.get() !== profile) {
    throw new ApiError(
      "other_profile",
      `This belongs to the profile \`${profile}\`. Switch back to it first.`
    );
  }
}
function explain(cause, method) {
  const [, status, body = ""] = /(\d{3}): (.*)/s.exec(cause instanceof Error ? cause.message : "") ?? [];
  const failure = failureIn(body);
  if (failure) return new ApiError(failure.code, failure.message, failure.advice);
  if (status === "404") {
    const text = "Workbench's Agent half isn't enabled in this profile.";
    return new ApiError("no_backend", text, { text, steps: [ENABLE] });
  }
  const problem = status ? `Hermes answered with status ${status}.` : "Hermes isn't answering.";
  const next = method === "GET" ? "Workbench keeps trying." : "Check whether the change was made, then try again.";
  return new ApiError("unreachable", `${problem} ${next}`);
}
function failureIn(body) {
  try {
    const { error } = JSON.parse(body);
    return error?.code ? error : void 0;
  } catch {
    return void 0;
  }
}

// desktop/src/api/hooks.ts
var POLL_MS = 5e3;
var ALWAYS = { networkMode: "always", retry: false };
var pulseKey = (profile) => ["workbench", profile, "pulse"];
var readsKey = (profile) => ["workbench", profile, "read"];
var pulseQuery = (shell, profile) => ({
  ...ALWAYS,
  queryKey: pulseKey(profile),
  queryFn: () => read({ shell, profile, home: "" }, "/pulse"),
  staleTime: 0
});
function usePulse(pollMs) {
  const { shell, profile } = useMount();
  const query = useQuery({
    ...pulseQuery(shell, profile),
    enabled: pollMs !== void 0,
    refetchInterval: pollMs,
    refetchOnWindowFocus: true
  });
  const error = useLastError(query, profile);
  return {
    data: query.data,
    error,
    // Read lazily, so that a poll which changed nothing renders nothing.
    get answeredAt() {
      return query.dataUpdatedAt;
    }
  };
}
function useRead(path, args, { enabled = true, keepPrevious = false, everyMs, secondary } = {}) {
  const mount = useMount();
  const { profile, home } = mount;
  const client = useQueryClient();
  const revision = revisionOf(usePulse().data, path);
  const queryKey = [...readsKey(profile), home, path, args];
  const query = useQuery({
    ...ALWAYS,
    queryKey,
    queryFn: async () => ({
      revision: revisionOf(client.getQueryData(pulseKey(profile)), path),
      answer: await read(mount, path, args)
    }),
    enabled,
    meta: { secondary },
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval: ({ state }) => state.error ? POLL_MS : everyMs ?? false,
    placeholderData: keepPrevious ? (previous) => previous : void 0
  });
  const { data, dataUpdatedAt, refetch } = query;
  const behind = enabled && data !== void 0 && data.revision !== revision;
  useEffect2(() => {
    if (behind) void refetch({ cancelRefetch: false });
  }, [behind, revision, dataUpdatedAt, refetch]);
  return {
    data: data?.answer,
    error: useLastError(query, JSON.stringify(queryKey)),
    outdated: query.isPlaceholderData
  };
}
function revisionOf(pulse, path) {
  const revisions = pulse?.revisions ?? {};
  const own = path === "/check" ? void 0 : revisions[path.split("/")[1] ?? ""];
  return own ?? Object.values(revisions).join();
}
function useLastError(query, key) {
  const [last, setLast] = useState({ key, error: query.error });
  const error = query.error ?? (query.isSuccess || last.key !== key ? null : last.error);
  if (error !== last.error || key !== last.key) setLast({ key, error });
  return error;
}
async function refresh(client, profile, coalesce = false) {
  await client.refetchQueries({ queryKey: pulseKey(profile) });
  const readAgain = (secondary) => client.invalidateQueries(
    { queryKey: readsKey(profile), predicate: ({ meta }) => Boolean(meta?.secondary) === secondary },
    { cancelRefetch: !coalesce }
  );
  await readAgain(false);
  void readAgain(true);
  await new Promise((next) => setTimeout(next));
}
var underWay = /* @__PURE__ */ new WeakMap();
function changesOf(client) {
  const changes = underWay.get(client) ?? /* @__PURE__ */ new Map();
  underWay.set(client, changes);
  return changes;
}
var changesEnded = (client) => Promise.all(changesOf(client).values());
function useChange(path, { inline = false, eager = false, typed } = {}) {
  const mount = useMount();
  const { shell, profile } = mount;
  const client = useQueryClient();
  const [running, setRunning] = useState(0);
  const onScreen = JSON.stringify(typed);
  const [refusal, setRefusal] = useState(null);
  if (refusal && refusal.of !== onScreen) setRefusal(null);
  const error = refusal?.error ?? null;
  const setError = (next) => setRefusal(next && { error: next, of: onScreen });
  async function send2(args, shown) {
    if (!shown) return change2(mount, path, args);
    return change2(mount, path, { ...args, make_room: false }).catch(
      (now) => now.message === shown.message ? change2(mount, path, args) : Promise.reject(now)
    );
  }
  const attempt = async (args, onDone, shown) => {
    let result;
    try {
      result = await send2(args, shown);
    } catch (cause) {
      const failure = cause;
      failure.again = (more) => run(
        { ...args, ...more },
        onDone,
        "make_room" in more ? failure : void 0
      );
      setError(failure);
      if (!inline)
        shell.notify({
          kind: "error",
          text: worded(failure.advice, profile),
          action: remediesOf(shell, failure)[0]
        });
      void refresh(client, profile);
      return void 0;
    }
    const refreshed = refresh(client, profile, eager);
    if (!eager) await refreshed;
    onDone?.(result);
    return result;
  };
  const run = async (args, onDone, shown) => {
    const [changes, request] = [changesOf(client), JSON.stringify([mount.home, path, args])];
    if (changes.has(request)) return void 0;
    setRunning((count2) => count2 + 1);
    setError(null);
    shell.withdrawToast();
    const attempted = attempt(args, onDone, shown).finally(() => {
      changes.delete(request);
      setRunning((count2) => count2 - 1);
    });
    changes.set(request, attempted);
    return attempted;
  };
  return { run, busy: running > 0, error, clearError: () => setError(null) };
}

// desktop/src/freshness/freshness-tab.tsx
import { useState as useState9 } from "react";

// desktop/src/ui/controls.tsx
import {
  useEffect as useEffect4,
  useId,
  useState as useState3
} from "react";

// desktop/src/ui/icon.tsx
import { jsx } from "react/jsx-runtime";
var PATHS = {
  alert: "M8 2.2 14.2 13.3H1.8ZM8 6.5v3M8 11.4v.1",
  chat: "M2.5 3h11v8h-6l-3 2.5V11h-2Z",
  check: "m3 8.5 3.2 3.2L13 4.5",
  clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM8 5v3.2l2 1.3",
  close: "m4 4 8 8M12 4l-8 8",
  down: "M3.5 6 8 10.5 12.5 6",
  file: "M4 2h5l3.5 3.5V14H4ZM9 2v3.5h3.5",
  folder: "M2 3.5h4.2L7.7 5H14v7.5H2Z",
  inbox: "M2 9 4 3h8l2 6v4H2ZM2 9h3.5l1 1.7h3l1-1.7H14",
  link: "m6.5 9.5 3-3M7 4.5l1.2-1.2a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
  next: "M6 3.5 10.5 8 6 12.5",
  pin: "M5.5 2h5M6.3 2v4L4 9.5h8L9.7 6V2M8 9.5V14",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.3 10.3 14 14",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H6"
};
function Icon({ name: name2 }) {
  return /* @__PURE__ */ jsx("svg", { className: "wb-icon", viewBox: "0 0 16 16", "aria-hidden": "true", children: /* @__PURE__ */ jsx("path", { d: PATHS[name2] }) });
}

// desktop/src/ui/keys.ts
var cancels = ({ key }) => key === "Escape" || key === "Cancel";
var accepts = ({ key, ctrlKey, metaKey }) => key === "Accept" || key === "Enter" && (ctrlKey || metaKey);
var saves = ({ key, ctrlKey, metaKey }) => key.toLowerCase() === "s" && (ctrlKey || metaKey);
var TEXT_FIELDS = "input:not([type=checkbox]), textarea, select, [contenteditable]";
var LIST_STEPS = {
  j: 1,
  k: -1,
  arrowdown: 1,
  arrowup: -1,
  pagedown: 10,
  pageup: -10,
  end: Number.POSITIVE_INFINITY,
  home: Number.NEGATIVE_INFINITY
};

// desktop/src/ui/steady.ts
import { useEffect as useEffect3, useState as useState2 } from "react";
var STEADY_MS = 500;
var SHIELD_PX = 40;
var ACTS = "button:not([role=tab], .wb-item)";
function useSteady(subject2, forMs = STEADY_MS) {
  const [steady, setSteady] = useState2(subject2);
  useEffect3(() => {
    if (steady === subject2) return;
    const timer = setTimeout(() => setSteady(subject2), forMs);
    return () => clearTimeout(timer);
  }, [steady, subject2, forMs]);
  return steady === subject2;
}
function guardClicks(root, changesEnded2) {
  const shield = Object.assign(document.createElement("div"), { className: "wb-shield" });
  let raised = 0;
  async function raise({ clientX, clientY }) {
    const turn = ++raised;
    const { left, top } = root.getBoundingClientRect();
    const [x, y] = [clientX - left - SHIELD_PX / 2, clientY - top - SHIELD_PX / 2];
    shield.style.cssText = `left: ${x}px; top: ${y}px; width: ${SHIELD_PX}px; height: ${SHIELD_PX}px`;
    root.append(shield);
    await new Promise((next) => setTimeout(next));
    await changesEnded2();
    setTimeout(() => turn === raised && shield.remove(), STEADY_MS);
  }
  function onClick(event) {
    if (!event.detail || !event.target.closest(ACTS)) return;
    if (event.detail === 1) return void raise(event);
    event.preventDefault();
    event.stopPropagation();
  }
  function onKeyDown(event) {
    if (event.repeat && event.key === "Enter" && event.target.closest(ACTS))
      event.preventDefault();
  }
  shield.onmousedown = (event) => event.preventDefault();
  shield.onpointerleave = ({ pointerType }) => pointerType === "mouse" && shield.remove();
  root.addEventListener("click", onClick, true);
  root.addEventListener("keydown", onKeyDown, true);
  return () => {
    root.removeEventListener("click", onClick, true);
    root.removeEventListener("keydown", onKeyDown, true);
  };
}

// desktop/src/ui/controls.tsx
import { jsx as jsx2, jsxs } from "react/jsx-runtime";
var DISARM_MS = 1e4;
var PAUSED = { "aria-disabled": true, onClick: (event) => event.preventDefault() };
function Button({ subject: subject2, paused, ...props }) {
  const Host = useShell().ui.Button;
  const steady = useSteady(subject2);
  return /* @__PURE__ */ jsx2(Host, { type: "button", ...props, ...(paused || !steady) && PAUSED });
}
function Badge(props) {
  const Host = useShell().ui.Badge;
  return /* @__PURE__ */ jsx2(Host, { ...props });
}
function Switch(props) {
  const Host = useShell().ui.Switch;
  return /* @__PURE__ */ jsx2(Host, { ...props });
}
function Input(props) {
  return /* @__PURE__ */ jsx2("input", { className: "wb-field wb-input", ...props });
}
function Field({
  label: label2,
  onText,
  ...props
}) {
  const id = useId();
  return /* @__PURE__ */ jsxs("div", { className: "wb-form-field", children: [
    /* @__PURE__ */ jsx2("label", { htmlFor: id, children: label2 }),
    /* @__PURE__ */ jsx2(Input, { required: true, id, onChange: (event) => onText(event.target.value), ...props })
  ] });
}
function TextArea(props) {
  return /* @__PURE__ */ jsx2("textarea", { className: "wb-field wb-textarea", ...props });
}
function IconButton({
  icon,
  label: label2,
  ...props
}) {
  return /* @__PURE__ */ jsx2("button", { type: "button", className: "wb-icon-button", "aria-label": label2, title: label2, ...props, children: /* @__PURE__ */ jsx2(Icon, { name: icon }) });
}
function ConfirmButton({
  confirm,
  shown,
  onConfirm,
  look,
  children,
  ...props
}) {
  const [armed, setArmed] = useState3(null);
  useEffect4(() => {
    if (!armed) return;
    const timer = setTimeout(() => setArmed(null), DISARM_MS);
    return () => clearTimeout(timer);
  }, [armed]);
  const steady = useSteady(armed);
  const shared = {
    ...props,
    "aria-label": armed ? void 0 : props["aria-label"],
    onClick() {
      setArmed(armed ? null : { confirm, shown });
      if (armed) onConfirm(armed.shown);
    },
    ...armed && !steady && PAUSED,
    onBlur: () => setArmed(null),
    onKeyDown: (event) => cancels(event) && setArmed(null)
  };
  return /* @__PURE__ */ jsx2(Button, { look: armed && look !== "primary" ? "danger" : look, ...shared, children: armed?.confirm ?? children });
}
function Search({ label: label2, onChange, onKeyDown, ...props }) {
  return /* @__PURE__ */ jsxs("label", { className: "wb-field wb-search", children: [
    /* @__PURE__ */ jsx2(Icon, { name: "search" }),
    /* @__PURE__ */ jsx2(
      "input",
      {
        type: "search",
        "aria-label": label2,
        placeholder: label2,
        onChange: (event) => onChange(event.target.value),
        onKeyDown: (event) => cancels(event) ? onChange("") : onKeyDown?.(event),
        ...props
      }
    )
  ] });
}
function Select({
  id,
  label: label2,
  options,
  value,
  onChange
}) {
  return /* @__PURE__ */ jsx2(
    "select",
    {
      id,
      className: "wb-field",
      "aria-label": label2,
      value,
      onChange: (event) => onChange(event.target.value),
      children: options.map((option) => /* @__PURE__ */ jsx2("option", { value: option.id, children: option.count === void 0 ? option.label : `${option.label} (${number(option.count)})` }, option.id))
    }
  );
}
var TAB_STEPS = { ArrowLeft: -1, ArrowRight: 1 };
function Tabs({
  label: label2,
  options,
  value,
  onChange,
  look = "line"
}) {
  const inTabOrder = Math.max(
    0,
    options.findIndex(({ id }) => id === value)
  );
  function step(event, index) {
    const by = TAB_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    const next = event.currentTarget.parentElement?.children[(index + by + options.length) % options.length];
    next.focus();
    next.click();
  }
  return /* @__PURE__ */ jsx2("div", { role: "tablist", "aria-label": label2, className: `wb-tabs wb-tabs-${look}`, children: options.map((option, index) => /* @__PURE__ */ jsxs(
    "button",
    {
      type: "button",
      role: "tab",
      "aria-selected": option.id === value,
      tabIndex: index === inTabOrder ? 0 : -1,
      onClick: () => onChange(option.id),
      onKeyDown: (event) => step(event, index),
      children: [
        option.label,
        option.count ? /* @__PURE__ */ jsx2("span", { className: "wb-count", children: number(option.count) }) : null
      ]
    },
    option.id
  )) });
}
function Scroll({
  label: label2,
  className: className2 = "",
  children
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: without focus, the arrow keys couldn't scroll it.
    /* @__PURE__ */ jsx2("section", { "aria-label": label2, tabIndex: 0, className: `wb-scroll ${className2}`, children })
  );
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count2, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count2; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count2) {
        out.push({ added, removed, count: count2 });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// desktop/src/ui/diff.tsx
import { useMemo } from "react";
import { jsx as jsx3 } from "react/jsx-runtime";
var CONTEXT_LINES = 3;
var MAX_EDITS = 600;
var WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+(?:[.:'’_-][\p{L}\p{M}\p{N}]+)*|\s+|./gu;
function Diff2({ before, after }) {
  const blocks = useMemo(() => compare(linesOf(before), linesOf(after)), [before, after]);
  return /* @__PURE__ */ jsx3(Blocks, { blocks });
}
function EntryDiff({ removed, added }) {
  const blocks = useMemo(() => changed(removed.map(masked), added.map(masked), "\n§\n"), [removed, added]);
  return /* @__PURE__ */ jsx3(Blocks, { blocks });
}
function Patch({ text }) {
  const blocks = useMemo(() => parsePatch(masked(text)), [text]);
  return /* @__PURE__ */ jsx3(Blocks, { blocks });
}
var linesOf = (text) => text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
var wordsOf = (text) => text.match(WORD) ?? [];
function changed(removed, added, separator) {
  return [
    ...removed.length ? [{ kind: "removed", text: removed.join(separator) }] : [],
    ...added.length ? [{ kind: "added", text: added.join(separator) }] : []
  ];
}
function compare(before, after) {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return changed(before, after, "\n");
  return parts.flatMap(({ added, removed, value }, index) => {
    if (added || removed) return [{ kind: added ? "added" : "removed", text: value.join("\n") }];
    const head = index > 0 ? CONTEXT_LINES : 0;
    const tail = index < parts.length - 1 ? CONTEXT_LINES : 0;
    const hidden = value.length - head - tail;
    if (hidden < 2) return [{ kind: "same", text: value.join("\n") }];
    return [
      ...value.slice(0, head).map((text) => ({ kind: "same", text })),
      { kind: "gap", text: count(hidden, "unchanged line") },
      ...value.slice(value.length - tail).map((text) => ({ kind: "same", text }))
    ];
  });
}
var SIGNS = { "+": "added", "-": "removed", " ": "same" };
function parsePatch(patch) {
  const blocks = [];
  for (const line of linesOf(patch.replace(/^--- .*\n\+\+\+ .*\n(?=@@)/, ""))) {
    const kind = SIGNS[line.charAt(0)] ?? "gap";
    const text = kind === "gap" ? line.replace(/^@@ -\S+ \+(\d+).*/, "From line $1") : line.slice(1);
    const last = blocks.at(-1);
    if (last?.kind === kind) last.text += `
${text}`;
    else blocks.push({ kind, text });
  }
  return blocks[0]?.text === "From line 1" ? blocks.slice(1) : blocks;
}
function Blocks({ blocks }) {
  const rows = useMemo(
    () => blocks.map((block, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a diff's blocks have nothing but their place.
      /* @__PURE__ */ jsx3("div", { "data-line": block.kind, children: markWords(block, blocks[index - 1], blocks[index + 1]) }, index)
    )),
    [blocks]
  );
  if (!blocks.some(({ kind }) => kind === "added" || kind === "removed")) {
    return /* @__PURE__ */ jsx3("p", { className: "wb-dim", children: "No difference." });
  }
  return /* @__PURE__ */ jsx3("div", { className: "wb-diff", children: rows });
}
function markWords(block, previous, next) {
  const [old, updated] = block.kind === "removed" ? [block, next] : [previous, block];
  if (old?.kind !== "removed" || updated?.kind !== "added") return block.text;
  const words = diffArrays(wordsOf(old.text), wordsOf(updated.text), { maxEditLength: MAX_EDITS });
  if (!words) return block.text;
  const [Mark, other] = block === old ? ["del", "added"] : ["ins", "removed"];
  const runs = [];
  words.filter((word) => !word[other]).forEach((word, index, own) => {
    const text = word.value.join("");
    const last = runs.at(-1);
    const following = own[index + 1];
    const bridge = text === " " && last?.marked && (following?.added || following?.removed);
    const marked = Boolean(word.added || word.removed || bridge);
    if (last?.marked === marked) last.text += text;
    else runs.push({ marked, text });
  });
  return runs.map(({ marked, text }, index) => marked ? /* @__PURE__ */ jsx3(Mark, { children: text }, index) : text);
}

// desktop/src/ui/download.ts
function download(name2, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name2;
  link.click();
  URL.revokeObjectURL(link.href);
}

// desktop/src/ui/figures.tsx
import { Fragment } from "react";
import { jsx as jsx4, jsxs as jsxs2 } from "react/jsx-runtime";
function Meter({
  label: label2,
  value,
  max,
  tone
}) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter can't take the host's colours.
    /* @__PURE__ */ jsx4(
      "div",
      {
        className: "wb-meter",
        "data-tone": tone,
        role: "meter",
        "aria-label": label2,
        "aria-valuenow": Math.min(value, max),
        "aria-valuemax": max,
        children: /* @__PURE__ */ jsx4("div", { style: { width: `${Math.min(100, 100 * value / (max || 1))}%` } })
      }
    )
  );
}
function Stat({ label: label2, tone, children }) {
  return /* @__PURE__ */ jsxs2("div", { className: "wb-stat", "data-tone": tone, children: [
    /* @__PURE__ */ jsx4("strong", { children }),
    " ",
    /* @__PURE__ */ jsx4("span", { children: label2 })
  ] });
}
function Facts({ rows }) {
  return /* @__PURE__ */ jsx4("dl", { className: "wb-facts", children: Object.entries(rows).map(
    ([name2, value]) => value || value === 0 ? /* @__PURE__ */ jsxs2(Fragment, { children: [
      /* @__PURE__ */ jsx4("dt", { children: name2 }),
      /* @__PURE__ */ jsx4("dd", { children: value })
    ] }, name2) : null
  ) });
}

// desktop/src/ui/key-area.tsx
import { useEffect as useEffect5, useState as useState4 } from "react";
import { jsx as jsx5, jsxs as jsxs3 } from "react/jsx-runtime";
function takeKeys(area) {
  (area?.querySelector("[data-takes-keys]") ?? area)?.focus({ preventScroll: true });
}
function KeyArea({ ref, className: className2, onKey, children }) {
  const [focused, setFocused] = useState4(false);
  useEffect5(() => {
    if (!document.activeElement?.matches(`[role=tab]:focus-visible, ${TEXT_FIELDS}`)) takeKeys(ref.current);
  }, [ref]);
  useEffect5(() => {
    if (focused && document.activeElement === document.body) takeKeys(ref.current);
  });
  function onKeyDown(event) {
    if (event.altKey || event.target.matches(TEXT_FIELDS) || !onKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it.
    /* @__PURE__ */ jsxs3(
      "div",
      {
        ref,
        tabIndex: -1,
        className: `wb-key-area ${className2}`,
        onKeyDown,
        onFocus: () => setFocused(true),
        onBlur: () => setFocused(false),
        children: [
          focused && /* @__PURE__ */ jsx5("span", { role: "listbox", hidden: true }),
          children
        ]
      }
    )
  );
}
function pressControl(event, shortcut, onPaused) {
  const control = [...event.currentTarget.querySelectorAll("[aria-keyshortcuts]")].find(
    (element) => element.getAttribute("aria-keyshortcuts") === shortcut
  );
  if (!control || event.repeat) return control !== void 0;
  if (control.matches(":disabled, [aria-disabled=true]")) onPaused?.();
  else {
    control.focus();
    control.click();
  }
  return true;
}

// desktop/src/ui/links.tsx
import { jsx as jsx6 } from "react/jsx-runtime";
function TextLink({ children, ...props }) {
  return /* @__PURE__ */ jsx6("button", { type: "button", className: "wb-link", ...props, children: /* @__PURE__ */ jsx6("u", { children }) });
}
function ChangeLink({ id, children }) {
  const shell = useShell();
  return /* @__PURE__ */ jsx6(TextLink, { onClick: () => openPlace(shell, { tab: "history", ref: String(id) }), children: children ?? `change ${id}` });
}
function ChatLink({ id, title }) {
  const { openChat } = useShell();
  return /* @__PURE__ */ jsx6(TextLink, { title: "Open the chat", onClick: () => openChat(id), children: chatName(title) });
}

// desktop/src/ui/messages.tsx
import { Fragment as Fragment2, useEffect as useEffect6, useRef as useRef2 } from "react";
import { Fragment as Fragment3, jsx as jsx7, jsxs as jsxs4 } from "react/jsx-runtime";
function Prose({ children }) {
  return spans(children).map((part, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the parts have nothing but their place.
    /* @__PURE__ */ jsx7(Fragment2, { children: index % 2 ? /* @__PURE__ */ jsx7("code", { children: part }) : part }, index)
  ));
}
function AdviceText({ advice }) {
  const { profile } = useMount();
  return /* @__PURE__ */ jsxs4(Fragment3, { children: [
    /* @__PURE__ */ jsx7(Prose, { children: advice.text }),
    commandsOf(advice, profile).map(({ lead, typed }) => /* @__PURE__ */ jsxs4(Fragment2, { children: [
      " ",
      lead,
      " ",
      /* @__PURE__ */ jsx7("code", { children: typed }),
      "."
    ] }, typed))
  ] });
}
function Notice({
  tone = "neutral",
  action,
  ref,
  children
}) {
  return /* @__PURE__ */ jsxs4("div", { ref, className: "wb-notice", "data-tone": tone, role: tone === "bad" ? "alert" : "status", children: [
    tone === "neutral" ? null : /* @__PURE__ */ jsx7(Icon, { name: tone === "good" ? "check" : "alert" }),
    /* @__PURE__ */ jsx7("div", { className: "wb-line-words", children }),
    action
  ] });
}
function Remedies({ of }) {
  return remediesOf(useShell(), of).map(({ label: label2, run }) => /* @__PURE__ */ jsx7(Button, { onClick: run, children: label2 }, label2));
}
function ErrorNotice({
  error,
  children
}) {
  const notice = useRef2(null);
  const text = error?.advice.text;
  useEffect6(() => {
    if (text) notice.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return error ? /* @__PURE__ */ jsx7(
    Notice,
    {
      ref: notice,
      tone: "bad",
      action: /* @__PURE__ */ jsxs4(Fragment3, { children: [
        /* @__PURE__ */ jsx7(Remedies, { of: error }),
        children
      ] }),
      children: /* @__PURE__ */ jsx7(AdviceText, { advice: error.advice })
    }
  ) : null;
}

// desktop/src/ui/loading.tsx
import { Fragment as Fragment4, jsx as jsx8, jsxs as jsxs5 } from "react/jsx-runtime";
function Empty({ icon = "inbox", title, children, action }) {
  return /* @__PURE__ */ jsxs5("div", { className: "wb-empty", children: [
    /* @__PURE__ */ jsx8(Icon, { name: icon }),
    /* @__PURE__ */ jsx8("strong", { children: title }),
    children && /* @__PURE__ */ jsx8("p", { children }),
    action
  ] });
}
function Loading() {
  return /* @__PURE__ */ jsxs5("div", { className: "wb-empty wb-loading", role: "status", children: [
    /* @__PURE__ */ jsx8("span", { className: "wb-spinner" }),
    "Loading…"
  ] });
}
var FAILURE_TITLES = {
  no_backend: "Workbench is off",
  disabled: "This is turned off",
  unreachable: "Waiting for Hermes",
  not_found: "This is no longer there"
};
function Loaded({ reading, children }) {
  const { data, error } = reading;
  const alreadySaid = usePulse().error !== null;
  if (data !== void 0) {
    return /* @__PURE__ */ jsxs5(Fragment4, { children: [
      error && !alreadySaid && /* @__PURE__ */ jsxs5(Notice, { tone: "warn", children: [
        "Showing old data. ",
        /* @__PURE__ */ jsx8(AdviceText, { advice: error.advice })
      ] }),
      children(data)
    ] });
  }
  if (!error) return /* @__PURE__ */ jsx8(Loading, {});
  return /* @__PURE__ */ jsx8(
    Empty,
    {
      icon: "alert",
      title: FAILURE_TITLES[error.code] ?? "This couldn't be loaded",
      action: /* @__PURE__ */ jsx8(Remedies, { of: error }),
      children: /* @__PURE__ */ jsx8(AdviceText, { advice: error.advice })
    }
  );
}

// desktop/src/ui/loss.tsx
import { Fragment as Fragment5, jsx as jsx9, jsxs as jsxs6 } from "react/jsx-runtime";
function Literals({ reports }) {
  return reports.map(({ text, certain }) => /* @__PURE__ */ jsxs6("span", { title: certain ? void 0 : "This may be an ordinary word", children: [
    /* @__PURE__ */ jsx9("code", { children: text }),
    certain ? " " : "? "
  ] }, text));
}
function Loss({
  dropped,
  negation,
  literals
}) {
  if (dropped) return /* @__PURE__ */ jsx9("strong", { children: "Dropped" });
  return /* @__PURE__ */ jsxs6(Fragment5, { children: [
    "Loses ",
    negation && /* @__PURE__ */ jsx9("strong", { children: "a “not” or a “never” " }),
    /* @__PURE__ */ jsx9(Literals, { reports: literals })
  ] });
}

// desktop/src/ui/marked.tsx
import { jsx as jsx10 } from "react/jsx-runtime";
function Marked({ text, parts, anyCase }) {
  if (!parts.length) return text;
  const anyPart = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return text.split(new RegExp(`(${anyPart})`, anyCase ? "i" : "")).map(
    (piece, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: the pieces have nothing but their place.
      index % 2 ? /* @__PURE__ */ jsx10("mark", { children: piece }, index) : piece
    )
  );
}

// desktop/src/ui/saving.ts
import { useEffect as useEffect7, useRef as useRef3 } from "react";
function useQueuedSave(busy, save) {
  const wanted = useRef3(false);
  useEffect7(() => {
    if (busy || !wanted.current) return;
    wanted.current = false;
    save();
  });
  return () => {
    if (busy) wanted.current = true;
    else save();
  };
}

// desktop/src/ui/split.tsx
import { useEffect as useEffect8, useRef as useRef4 } from "react";
import { jsx as jsx11 } from "react/jsx-runtime";
function Split({ className: className2 = "", revealed = false, opened, children }) {
  const split = useRef4(null);
  const { address } = useShell();
  const named = useRef4((revealed || Boolean(address.get().ref)) && !address.resumed);
  function reveal2() {
    const [list, detail] = split.current?.children ?? [];
    if (list && detail && detail.offsetTop > list.offsetTop) detail.scrollIntoView({ block: "start" });
  }
  useEffect8(() => {
    if (named.current) reveal2();
  }, []);
  useEffect8(() => {
    if (opened) reveal2();
  }, [opened]);
  function onClick({ target, currentTarget }) {
    const row = target.closest(".wb-item, .wb-tick, [aria-current]");
    if (row && !row.matches(".wb-tick") && currentTarget.firstElementChild?.contains(row)) setTimeout(reveal2);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it only hears its rows.
    /* @__PURE__ */ jsx11("div", { ref: split, className: `wb-split ${className2}`, onClick, children })
  );
}

// desktop/src/ui/time.tsx
import { useEffect as useEffect9, useState as useState5 } from "react";
import { jsx as jsx12 } from "react/jsx-runtime";
function useNow(everyMs = 3e4) {
  const [, setTicks] = useState5(0);
  useEffect9(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}
function useSettled(value, afterMs = 200) {
  const [settled, setSettled] = useState5(value);
  useEffect9(() => {
    const timer = setTimeout(() => setSettled(value), afterMs);
    return () => clearTimeout(timer);
  }, [value, afterMs]);
  return settled;
}
function Ago({ at }) {
  return /* @__PURE__ */ jsx12("time", { dateTime: new Date(at).toISOString(), title: dateTime(at), children: ago(at, useNow()) });
}

// desktop/src/lasting.ts
import { useQueryClient as useQueryClient2 } from "@hermes/plugin-sdk";
import { useState as useState6, useSyncExternalStore as useSyncExternalStore2 } from "react";
var STORED = "workbench:typed:";
var Lasting = class {
  #values = /* @__PURE__ */ new Map();
  #listeners = /* @__PURE__ */ new Set();
  #unstored = /* @__PURE__ */ new Set();
  get(slot, initial) {
    if (!this.#values.has(slot)) this.#values.set(slot, slot.startsWith(STORED) ? load(slot) : void 0);
    const value = this.#values.get(slot);
    return value === void 0 ? initial : value;
  }
  set(slot, value) {
    this.#values.set(slot, value);
    for (const listener of this.#listeners) listener();
  }
  /** Puts a value in the browser's storage, or with `undefined` takes it out. Calls `onFull` once. */
  store(slot, value, onFull) {
    try {
      if (value === void 0) localStorage.removeItem(slot);
      else localStorage.setItem(slot, JSON.stringify(value));
      this.#unstored.delete(slot);
    } catch {
      if (!this.#unstored.has(slot)) onFull();
      this.#unstored.add(slot);
    }
  }
  subscribe = (listener) => {
    if (!this.#listeners.size) addEventListener("storage", this.#adopt);
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      if (!this.#listeners.size) removeEventListener("storage", this.#adopt);
    };
  };
  // Otherwise two windows would each store their own copy over the other's.
  #adopt = ({ key }) => {
    if (key?.startsWith(STORED)) this.set(key, load(key));
  };
};
function load(slot) {
  try {
    return JSON.parse(localStorage.getItem(slot) ?? "");
  } catch {
    return void 0;
  }
}
function useSlot(prefix2, key, initial, onSet) {
  const { shell, home } = useMount();
  const slot = `${prefix2}${home}/${key}`;
  const [fallback] = useState6(initial);
  const get = () => shell.lasting.get(slot, fallback);
  const set = (next) => {
    const value = next instanceof Function ? next(get()) : next;
    shell.lasting.set(slot, value);
    onSet?.(slot, value);
  };
  return [useSyncExternalStore2(shell.lasting.subscribe, get), set];
}
var useLasting = (key, initial) => useSlot("", key, initial);
function useTyped(key, initial) {
  const { shell } = useMount();
  const warn = () => shell.notify({
    kind: "error",
    text: "The browser has no room to keep this text. Save it before you reload."
  });
  return useSlot(
    STORED,
    key,
    initial,
    (slot, value) => shell.lasting.store(slot, JSON.stringify(value) === JSON.stringify(initial) ? void 0 : value, warn)
  );
}
function useDiscarded() {
  const { notify } = useMount().shell;
  const client = useQueryClient2();
  return async (bringBack) => {
    let isBack = false;
    function run() {
      isBack = true;
      bringBack();
    }
    const offer = () => notify({ kind: "info", text: "Your text was discarded.", action: { label: "Undo", run } });
    offer();
    if ((await changesEnded(client)).length && !isBack) offer();
  };
}

// desktop/src/freshness/source-fields.tsx
import { useId as useId2 } from "react";
import { Fragment as Fragment6, jsx as jsx13, jsxs as jsxs7 } from "react/jsx-runtime";
var NO_ANCHOR = { kind: "none", text: "" };
var KINDS = [
  { id: "quote", label: "Quoted text", example: "port = 8000" },
  { id: "lines", label: "Lines", example: "12-14" },
  { id: "key", label: "Key or name", example: "server.port" }
];
var anchorArgs = ({ kind, text }) => kind === "none" ? {} : { [kind]: text };
function AnchorFields({ none, anchor, onChange }) {
  const id = useId2();
  const chosen = KINDS.find((kind) => kind.id === anchor.kind);
  return /* @__PURE__ */ jsxs7("div", { className: "wb-form-field", children: [
    /* @__PURE__ */ jsx13("label", { htmlFor: id, children: "Anchor" }),
    /* @__PURE__ */ jsxs7("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsx13(
        Select,
        {
          id,
          label: "Anchor",
          options: [{ id: "none", label: none }, ...KINDS],
          value: anchor.kind,
          onChange: (kind) => onChange({ ...anchor, kind })
        }
      ),
      chosen && /* @__PURE__ */ jsx13("div", { className: "wb-grow", children: /* @__PURE__ */ jsx13(
        Input,
        {
          required: true,
          "aria-label": chosen.label,
          placeholder: `Such as ${chosen.example}`,
          value: anchor.text,
          onChange: (event) => onChange({ ...anchor, text: event.target.value })
        }
      ) })
    ] })
  ] });
}
var NO_SOURCE = { workspace: null, file: "", anchor: NO_ANCHOR };
function useSource(source) {
  const known = useRead("/fresh/workspaces", void 0, { enabled: source !== null }).data?.items ?? [];
  const { workspace: typed, file, anchor } = source ?? NO_SOURCE;
  const workspace = typed ?? known[0]?.path ?? "";
  return {
    known,
    workspace,
    args: { workspace: workspace.trim(), source_path: file.trim(), ...anchorArgs(anchor) }
  };
}
function SourceFields({
  source,
  onChange
}) {
  const suggestions = useId2();
  const { known, workspace } = useSource(source);
  const set = (typed) => onChange({ ...source, workspace: workspace || null, ...typed });
  return /* @__PURE__ */ jsxs7(Fragment6, { children: [
    /* @__PURE__ */ jsxs7("div", { className: "wb-form-fields", children: [
      /* @__PURE__ */ jsx13(
        Field,
        {
          label: "Workspace",
          placeholder: "The folder's full path",
          list: suggestions,
          value: workspace,
          onText: (typed) => set({ workspace: typed })
        }
      ),
      /* @__PURE__ */ jsx13(
        Field,
        {
          label: "File",
          placeholder: "Its path inside the workspace",
          value: source.file,
          onText: (file) => set({ file })
        }
      )
    ] }),
    /* @__PURE__ */ jsx13("datalist", { id: suggestions, children: known.map(({ path }) => /* @__PURE__ */ jsx13("option", { value: path }, path)) }),
    /* @__PURE__ */ jsx13(AnchorFields, { none: "The whole file", anchor: source.anchor, onChange: (anchor) => set({ anchor }) })
  ] });
}
function sourcePlace({ source_path, line, end_line, key }) {
  const lines = line ? `:${line}${end_line && end_line !== line ? `-${end_line}` : ""}` : "";
  return `${source_path}${lines}${key ? `, key ${key}` : ""}`;
}

// desktop/src/freshness/add-note.tsx
import { jsx as jsx14, jsxs as jsxs8 } from "react/jsx-runtime";
function AddNote({ onClose }) {
  const shell = useShell();
  const [fact, setFact] = useTyped("note/fact", "");
  const [source, setSource] = useTyped("note/source", NO_SOURCE);
  const { workspace, args } = useSource(source);
  const forget = useChange("/fresh/forget");
  const add = useChange("/fresh/add", { inline: true, typed: [fact, source] });
  async function submit(event) {
    event.preventDefault();
    const note = await add.run({ ...args, fact });
    if (!note) return;
    const undo = { label: "Undo", run: () => forget.run({ workspace: note.workspace, note_id: note.id }) };
    shell.notify(
      note.created ? { kind: "success", text: `Saved as note ${note.id}.`, action: undo } : { kind: "info", text: `That is note ${note.id} already.` }
    );
    setFact((now) => now === fact ? "" : now);
    setSource({ ...NO_SOURCE, workspace });
    onClose(note.id);
  }
  return /* @__PURE__ */ jsxs8("form", { className: "wb-card wb-padded wb-stack", "aria-label": "New note", onSubmit: submit, children: [
    /* @__PURE__ */ jsx14(
      Field,
      {
        autoFocus: true,
        label: "Fact",
        placeholder: "Such as: the API listens on port 8000",
        value: fact,
        onText: setFact
      }
    ),
    /* @__PURE__ */ jsx14(SourceFields, { source, onChange: setSource }),
    /* @__PURE__ */ jsx14(ErrorNotice, { error: add.error }),
    /* @__PURE__ */ jsxs8("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsx14(Button, { type: "submit", look: "primary", disabled: add.busy, children: "Save note" }),
      /* @__PURE__ */ jsx14(Button, { look: "quiet", onClick: () => onClose(), children: "Cancel" }),
      /* @__PURE__ */ jsx14("span", { className: "wb-dim wb-small", children: "With an anchor, edits elsewhere in the file leave the note fresh." })
    ] })
  ] });
}

// desktop/src/checkup/findings.tsx
import { useEffect as useEffect10, useState as useState7 } from "react";

// desktop/src/checkup/names.ts
var TONES = {
  secret: "bad",
  blocked: "bad",
  damaged: "bad",
  duplicate: "neutral",
  passing: "neutral"
};
var toneOf = ({ kind }) => TONES[kind] ?? "warn";
function titleOf({ type, name: name2 }) {
  if (type === "entry") return "Memory entry";
  return type === "soul" ? name2 : `${capitalized(type)} ${name2}`;
}
var isUnsaid = ({ kind }) => kind !== "changed" && kind !== "blocked";

// desktop/src/checkup/findings.tsx
import { jsx as jsx15, jsxs as jsxs9 } from "react/jsx-runtime";
var MAX_LISTED = 500;
var RUNNING_POLL_MS = 1500;
var IDLE_POLL_MS = 6e4;
function useCheckup({ secondary = false } = {}) {
  const enabled = Boolean(usePulse().data?.features.freshness);
  const [everyMs, setEveryMs] = useState7(IDLE_POLL_MS);
  const reading = useRead("/check", { limit: MAX_LISTED }, { enabled, everyMs, secondary });
  const running = reading.data?.deep.state === "running";
  useEffect10(() => setEveryMs(running ? RUNNING_POLL_MS : IDLE_POLL_MS), [running]);
  return enabled ? reading : void 0;
}
var indexes = /* @__PURE__ */ new WeakMap();
function bySubject(checkup) {
  const known = indexes.get(checkup);
  if (known) return known;
  const index = /* @__PURE__ */ new Map();
  for (const finding of checkup.items) {
    for (const subject2 of [
      finding.subject,
      finding.other_subject,
      ...finding.also.map((one) => one.subject)
    ]) {
      const key = `${subject2?.type} ${subject2?.name}`;
      if (subject2) index.set(key, (index.get(key) ?? /* @__PURE__ */ new Set()).add(finding));
    }
  }
  indexes.set(checkup, index);
  return index;
}
function useFindings() {
  const checkup = useCheckup({ secondary: true })?.data;
  return (type, name2) => [...(checkup && bySubject(checkup).get(`${type} ${name2}`)) ?? []];
}
function KindBadge({ finding }) {
  return /* @__PURE__ */ jsx15(Badge, { tone: toneOf(finding), children: label(finding.kind) });
}
function FindingBadges({ findings }) {
  const byKind = new Map(findings.map((finding) => [finding.kind, finding]));
  return [...byKind.values()].map((finding) => /* @__PURE__ */ jsx15(KindBadge, { finding }, finding.kind));
}
function FindingNotices({ findings }) {
  const [, go] = usePlace();
  return [...new Set(findings)].map((finding) => /* @__PURE__ */ jsxs9(
    Notice,
    {
      tone: toneOf(finding) === "neutral" ? "neutral" : "warn",
      action: /* @__PURE__ */ jsx15(Button, { onClick: () => go({ tab: "overview", ref: finding.id }), children: "Open the finding" }),
      children: [
        /* @__PURE__ */ jsxs9("strong", { children: [
          label(finding.kind),
          "."
        ] }),
        " ",
        /* @__PURE__ */ jsx15(Prose, { children: finding.evidence })
      ]
    },
    finding.id
  ));
}

// desktop/src/history/announce.ts
var NAMED_CHARACTERS = 50;
function useAnnounce() {
  const { shell, profile } = useMount();
  const undo = useChange("/undo");
  function announce(text, ...made) {
    const changes = made.filter(Boolean).map(String);
    const takeBack = () => undo.run({ changes }, (done) => announce(`Undone. ${sideNotes(done, profile)}`));
    shell.notify({
      kind: "success",
      text,
      action: changes[0] ? { label: "Undo", run: takeBack } : void 0
    });
  }
  return announce;
}
function useOutcome() {
  const { profile } = useMount();
  const announce = useAnnounce();
  return (outcome, more = "") => {
    const { change: change3 } = outcome;
    const said = [change3 && sentence(headline(change3)), plain(more), sideNotes(outcome, profile)];
    announce(said.filter(Boolean).join(" "), change3?.undo ? change3.id : null);
  };
}
function useUndo(options) {
  const undo = useChange("/undo", options);
  const tell = useOutcome();
  return { ...undo, run: (args) => undo.run(args, tell) };
}
var headline = ({ summary }) => capitalized(plain(masked(summary)));
var sideNotes = ({ archived = [], advice }, profile) => [roomMade(archived), ...advice.map((one) => worded(one, profile))].join(" ");
function roomMade(archived) {
  const named = archived.map(
    ({ text }) => `“${text.length > NAMED_CHARACTERS ? `${text.slice(0, NAMED_CHARACTERS)}…` : text}”`
  );
  return named.length ? `To make room, ${count(named.length, "entry", "entries")} went to the archive (${named.join(", ")}).` : "";
}

// desktop/src/freshness/edit-note.tsx
import { jsx as jsx16, jsxs as jsxs10 } from "react/jsx-runtime";
function EditNote({ note, edit, setEdit }) {
  const change3 = useChange("/fresh/edit", { inline: true, typed: edit });
  const putBack = useChange("/fresh/edit");
  const { notify } = useShell();
  const discarded = useDiscarded();
  const { fact, file, anchor = NO_ANCHOR } = edit;
  const touched = Object.keys(edit).length > 0;
  function submit(event) {
    event.preventDefault();
    const named = { workspace: note.workspace, note_id: note.id };
    void change3.run({ ...named, fact, file: file?.trim(), ...anchorArgs(anchor) }, ({ undo }) => {
      setEdit(null);
      const back = { ...named, fact: note.fact, file: file && note.source_path };
      notify({
        kind: "success",
        text: "Saved.",
        action: undo ? { label: "Undo", run: () => putBack.run(back) } : void 0
      });
    });
  }
  function cancel() {
    setEdit(null);
    if (touched) discarded(() => setEdit(edit));
  }
  return /* @__PURE__ */ jsxs10("form", { className: "wb-stack wb-note-form", "aria-label": `Edit note ${note.id}`, onSubmit: submit, children: [
    /* @__PURE__ */ jsx16(
      Field,
      {
        label: "Fact",
        readOnly: change3.busy,
        value: fact ?? note.fact,
        onText: (text) => setEdit({ ...edit, fact: text })
      }
    ),
    /* @__PURE__ */ jsx16(
      Field,
      {
        label: "File",
        readOnly: change3.busy,
        value: file ?? note.source_path,
        onText: (text) => setEdit({ ...edit, file: text })
      }
    ),
    /* @__PURE__ */ jsx16(
      AnchorFields,
      {
        none: "Keep the anchor",
        anchor,
        onChange: (chosen) => setEdit({ ...edit, anchor: chosen })
      }
    ),
    /* @__PURE__ */ jsx16(ErrorNotice, { error: change3.error }),
    /* @__PURE__ */ jsxs10("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsx16(Button, { type: "submit", look: "primary", disabled: change3.busy || !touched, children: "Save note" }),
      /* @__PURE__ */ jsx16(Button, { look: "quiet", onClick: cancel, children: "Cancel" })
    ] })
  ] });
}

// desktop/src/freshness/source-state.tsx
import { Fragment as Fragment7, jsx as jsx17, jsxs as jsxs11 } from "react/jsx-runtime";
function SourceNow({ source: { reason, current, status } }) {
  return /* @__PURE__ */ jsxs11(Fragment7, { children: [
    reason && /* @__PURE__ */ jsxs11("p", { className: "wb-small wb-toned", "data-tone": status === "UNKNOWN" ? "neutral" : "warn", children: [
      /* @__PURE__ */ jsx17(Prose, { children: sentence(reason) }),
      current !== null && " It now reads:"
    ] }),
    current !== null && /* @__PURE__ */ jsx17("pre", { className: "wb-code", children: current })
  ] });
}
function ConfirmSource({ id, source, change: change3, onConfirm }) {
  const announce = useAnnounce();
  const { notify } = useShell();
  const [anchor, setAnchor] = useTyped(`anchor/${id}`, NO_ANCHOR);
  if (source.status === "FRESH" || source.status === "MISSING") return null;
  const lost = source.anchor !== "file" && source.current === null;
  const accept = () => onConfirm(anchorArgs(anchor), (undo) => {
    setAnchor(NO_ANCHOR);
    const text = "Confirmed. It is now checked against the file as it is.";
    if (typeof undo === "function") notify({ kind: "success", text, action: { label: "Undo", run: undo } });
    else announce(text, undo);
  });
  function submit(event) {
    event.preventDefault();
    accept();
  }
  return /* @__PURE__ */ jsxs11("form", { className: "wb-stack wb-tight", onSubmit: submit, children: [
    (lost || change3.error || anchor.kind !== "none") && /* @__PURE__ */ jsx17(AnchorFields, { none: "Keep the anchor", anchor, onChange: setAnchor }),
    /* @__PURE__ */ jsx17(ErrorNotice, { error: change3.error }),
    /* @__PURE__ */ jsx17("div", { children: /* @__PURE__ */ jsx17(
      ConfirmButton,
      {
        type: "button",
        confirm: "Accept the file as it is now?",
        disabled: change3.busy,
        onConfirm: accept,
        children: "It still holds"
      },
      source.current
    ) })
  ] });
}

// desktop/src/freshness/sourced.ts
import { useQueryClient as useQueryClient3 } from "@hermes/plugin-sdk";
import { useState as useState8 } from "react";
var TONES2 = {
  STALE: "warn",
  MISSING: "bad",
  UNKNOWN: "neutral",
  FRESH: "good"
};
var statusName = (status) => status === "STALE" ? "Changed" : label(status);
var isNote = (sourced) => "fact" in sourced;
var factOf = (sourced) => isNote(sourced) ? sourced.fact : sourced.text;
function useCheck(args) {
  const mount = useMount();
  const { shell, profile } = mount;
  const client = useQueryClient3();
  const [busy, setBusy] = useState8(false);
  async function run() {
    setBusy(true);
    try {
      const { items, entries } = await read(mount, "/fresh/check", args);
      const checked = [
        items.length && count(items.length, "note"),
        entries.length && count(entries.length, "bound entry", "bound entries")
      ];
      const doubted = [...items, ...entries].filter(({ status }) => status !== "FRESH").length;
      const found = doubted ? `${doubted} may no longer hold` : "no source has changed";
      shell.notify({
        kind: doubted ? "info" : "success",
        text: `Checked ${checked.filter(Boolean).join(" and ") || "nothing"}: ${found}.`
      });
    } catch (error) {
      shell.notify({ kind: "error", text: worded(error.advice, profile) });
    }
    await client.refetchQueries({ queryKey: pulseKey(profile) });
    setBusy(false);
  }
  return { run, busy };
}
function useNoteRestore(options) {
  const { shell } = useMount();
  const restore = useChange("/fresh/restore", options);
  const forget = useChange("/fresh/forget");
  const restored = ({ id: note_id, workspace }) => shell.notify({
    kind: "success",
    text: "The note is back.",
    action: { label: "Undo", run: () => forget.run({ workspace, note_id }) }
  });
  return { ...restore, run: (note) => restore.run(note, restored) };
}

// desktop/src/freshness/rows.tsx
import { Fragment as Fragment8, jsx as jsx18, jsxs as jsxs12 } from "react/jsx-runtime";
function Row({ sourced, actions, children }) {
  const kind = isNote(sourced) ? `Note ${sourced.id}` : sourced.automatic ? "Memory entry, bound automatically" : "Memory entry";
  const findings = useFindings()(isNote(sourced) ? "note" : "entry", String(sourced.id));
  return /* @__PURE__ */ jsxs12("li", { className: "wb-note wb-markable", "aria-label": kind, ...useMarked(sourced.id), children: [
    /* @__PURE__ */ jsx18("div", { children: /* @__PURE__ */ jsx18(Badge, { tone: TONES2[sourced.status], children: statusName(sourced.status) }) }),
    /* @__PURE__ */ jsxs12("div", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsx18("p", { className: "wb-text", children: masked(factOf(sourced)) }),
      /* @__PURE__ */ jsxs12("p", { className: "wb-dim wb-small wb-text", children: [
        kind,
        " · ",
        /* @__PURE__ */ jsx18("code", { children: sourcePlace(sourced) }),
        sourced.anchor === "file" && " · the whole file",
        isNote(sourced) && sourced.reason && /* @__PURE__ */ jsxs12(Fragment8, { children: [
          " ",
          "· noticed ",
          /* @__PURE__ */ jsx18(Ago, { at: sourced.changed_at })
        ] })
      ] }),
      /* @__PURE__ */ jsx18(SourceNow, { source: sourced }),
      /* @__PURE__ */ jsx18(FindingNotices, { findings: findings.filter(isUnsaid) }),
      children
    ] }),
    /* @__PURE__ */ jsx18("div", { className: "wb-row wb-wrap wb-tight", children: actions })
  ] });
}
function NoteRow({ note }) {
  const { notify } = useShell();
  const { id: note_id, workspace } = note;
  const check = useCheck({ workspace, note_id });
  const unconfirm = useChange("/fresh/unconfirm");
  const confirm = useChange("/fresh/confirm", { inline: true });
  const forget = useChange("/fresh/forget");
  const restore = useChange("/fresh/restore");
  const [edit, setEdit] = useTyped(`note/${note_id}`, null);
  const forgotten = () => notify({
    kind: "success",
    text: "The note is forgotten.",
    action: { label: "Undo", run: () => restore.run({ workspace, note_id }) }
  });
  const actions = /* @__PURE__ */ jsxs12(Fragment8, { children: [
    /* @__PURE__ */ jsx18(Button, { look: "quiet", disabled: edit !== null, onClick: () => setEdit({}), children: "Edit" }),
    /* @__PURE__ */ jsx18(Button, { look: "quiet", disabled: check.busy, onClick: check.run, children: "Check" }),
    /* @__PURE__ */ jsx18(
      ConfirmButton,
      {
        look: "quiet",
        confirm: "Forget it?",
        onConfirm: () => forget.run({ workspace, note_id }, forgotten),
        children: "Forget"
      }
    )
  ] });
  return /* @__PURE__ */ jsx18(Row, { sourced: note, actions, children: edit ? /* @__PURE__ */ jsx18(EditNote, { note, edit, setEdit }) : /* @__PURE__ */ jsx18(
    ConfirmSource,
    {
      id: `note/${note_id}`,
      source: note,
      change: confirm,
      onConfirm: (anchor, onDone) => confirm.run(
        { workspace, note_id, shown: note.current, ...anchor },
        (done) => onDone("undo_token" in done ? () => unconfirm.run({ token: done.undo_token }) : null)
      )
    }
  ) });
}
function EntryRow({ entry: entry2 }) {
  const [, go] = usePlace();
  const confirm = useChange("/memory/confirm", { inline: true });
  const unbind = useChange("/memory/unbind");
  const announce = useAnnounce();
  const actions = /* @__PURE__ */ jsxs12(Fragment8, { children: [
    /* @__PURE__ */ jsx18(Button, { look: "quiet", onClick: () => go({ tab: "memory", view: "stored", ref: entry2.id }), children: "Edit" }),
    /* @__PURE__ */ jsx18(
      ConfirmButton,
      {
        look: "quiet",
        confirm: "Unbind it?",
        onConfirm: () => unbind.run({ entry: entry2.id }, ({ change: change3 }) => announce("Unbound.", change3)),
        children: "Unbind"
      }
    )
  ] });
  return /* @__PURE__ */ jsx18(Row, { sourced: entry2, actions, children: /* @__PURE__ */ jsx18(
    ConfirmSource,
    {
      id: `entry/${entry2.id}`,
      source: entry2,
      change: confirm,
      onConfirm: (anchor, onDone) => confirm.run({ entry: entry2.id, shown: entry2.current, ...anchor }, ({ change: change3 }) => onDone(change3))
    }
  ) });
}
function ForgottenRow({ note }) {
  const restore = useNoteRestore();
  return /* @__PURE__ */ jsxs12("li", { className: "wb-row wb-wrap wb-line wb-markable", ...useMarked(note.id), children: [
    /* @__PURE__ */ jsxs12("div", { className: "wb-line-words", children: [
      /* @__PURE__ */ jsx18("p", { className: "wb-text", children: masked(note.fact) }),
      /* @__PURE__ */ jsxs12("p", { className: "wb-dim wb-small", children: [
        "Forgotten by ",
        note.forgotten_by === "user" ? "you" : "the agent",
        " ",
        /* @__PURE__ */ jsx18(Ago, { at: note.forgotten_at }),
        " · kept until ",
        dateTime(note.restorable_until)
      ] })
    ] }),
    /* @__PURE__ */ jsx18(Button, { onClick: () => restore.run({ workspace: note.workspace, note_id: note.id }), children: "Restore" })
  ] });
}

// desktop/src/freshness/freshness-tab.tsx
import { jsx as jsx19, jsxs as jsxs13 } from "react/jsx-runtime";
var NOTES_AT_A_TIME = 100;
var STATUSES = Object.keys(TONES2);
function FreshnessTab() {
  const notes2 = useRead("/fresh/list", { all: true });
  return /* @__PURE__ */ jsx19(Loaded, { reading: notes2, children: (list) => /* @__PURE__ */ jsx19(Notes, { list }) });
}
function Notes({ list: { items, entries, forgotten } }) {
  const notes2 = [...entries, ...items];
  const [{ view }, go] = usePlace();
  const amend = useAmend();
  const adding = view === "new";
  const [search, setSearch] = useFilter("search", "");
  const [status, setStatus] = useFilter("status", "all");
  const closeForm = (added) => added ? go({ tab: "fresh", ref: String(added) }) : amend({ view: void 0 });
  const add = /* @__PURE__ */ jsx19(Button, { look: "primary", disabled: adding, onClick: () => amend({ view: "new" }), children: "Add note" });
  if (!notes2.length && !forgotten.length && !adding) {
    return /* @__PURE__ */ jsx19(Empty, { icon: "link", title: "No notes yet", action: add, children: "A note ties a fact to the file that supports it, and the agent is warned when that source changes. Ask the agent to “save a freshness note”, or add one here." });
  }
  const counts = STATUSES.map((id) => ({
    id,
    label: statusName(id),
    count: notes2.filter((n) => n.status === id).length
  }));
  const found = notes2.filter(
    (note) => (status === "all" || note.status === status) && matches(
      `${isNote(note) ? note.id : ""} ${factOf(note)} ${note.workspace}/${note.source_path} ${note.key ?? ""}`,
      search
    )
  );
  return /* @__PURE__ */ jsxs13("div", { className: "wb-stack wb-notes", children: [
    /* @__PURE__ */ jsxs13("div", { className: "wb-stats", children: [
      /* @__PURE__ */ jsx19(Stat, { label: items.length === 1 ? "note" : "notes", children: number(items.length) }),
      entries.length > 0 && /* @__PURE__ */ jsx19(Stat, { label: entries.length === 1 ? "bound entry" : "bound entries", children: number(entries.length) }),
      counts.map(
        ({ id, count: count2 }) => count2 > 0 && /* @__PURE__ */ jsx19(Stat, { label: statusName(id).toLowerCase(), tone: TONES2[id], children: number(count2) }, id)
      ),
      /* @__PURE__ */ jsx19("span", { className: "wb-dim wb-small", children: "Fresh means that the source is unchanged, not that the fact is true." })
    ] }),
    /* @__PURE__ */ jsxs13("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsx19(Search, { label: "Search notes", value: search, onChange: setSearch }),
      /* @__PURE__ */ jsx19(
        Select,
        {
          label: "Status",
          options: [{ id: "all", label: "Any status" }, ...counts],
          value: status,
          onChange: setStatus
        }
      ),
      add
    ] }),
    adding && /* @__PURE__ */ jsx19(AddNote, { onClose: closeForm }),
    notes2.length > 0 && !found.length && /* @__PURE__ */ jsx19(Empty, { icon: "search", title: "No note matches", children: "Try fewer words, or another status." }),
    [...new Set(found.map((note) => note.workspace))].map((path) => /* @__PURE__ */ jsx19(Workspace, { path, notes: found.filter((note) => note.workspace === path) }, path)),
    forgotten.length > 0 && /* @__PURE__ */ jsxs13("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsx19("h2", { className: "wb-heading", children: "Forgotten" }),
      /* @__PURE__ */ jsx19("ul", { className: "wb-card wb-list", children: forgotten.map((note) => /* @__PURE__ */ jsx19(ForgottenRow, { note }, note.id)) })
    ] })
  ] });
}
var newness = (sourced) => isNote(sourced) ? sourced.id : Number.MAX_SAFE_INTEGER;
function Workspace({ path, notes: notes2 }) {
  const [{ ref }] = usePlace();
  const [limit, setLimit] = useState9(NOTES_AT_A_TIME);
  const check = useCheck({ workspace: path });
  const isMarked = (note) => String(note.id) === ref;
  const shown = notes2.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || newness(b) - newness(a)).filter((note, index) => index < limit || isMarked(note));
  return /* @__PURE__ */ jsxs13("section", { className: "wb-card", "aria-label": path, children: [
    /* @__PURE__ */ jsxs13("div", { className: "wb-bar wb-workspace", children: [
      /* @__PURE__ */ jsx19(Icon, { name: "folder" }),
      /* @__PURE__ */ jsx19("h2", { className: "wb-clip", children: path.split(/[\\/]/).at(-1) || path }),
      /* @__PURE__ */ jsxs13("span", { className: "wb-dim wb-small wb-clip wb-grow", title: path, children: [
        count(notes2.length, "fact"),
        " · ",
        path
      ] }),
      /* @__PURE__ */ jsx19(Button, { look: "quiet", disabled: check.busy, onClick: check.run, children: "Check all" })
    ] }),
    /* @__PURE__ */ jsx19("ul", { className: "wb-list", children: shown.map(
      (note) => isNote(note) ? /* @__PURE__ */ jsx19(NoteRow, { note }, note.id) : /* @__PURE__ */ jsx19(EntryRow, { entry: note }, note.id)
    ) }),
    shown.length < notes2.length && /* @__PURE__ */ jsx19("div", { className: "wb-bar", children: /* @__PURE__ */ jsx19(Button, { onClick: () => setLimit(limit + NOTES_AT_A_TIME), children: "Show more notes" }) })
  ] });
}

// desktop/src/history/history-tab.tsx
import { useState as useState11 } from "react";

// desktop/src/history/names.ts
var ACTORS = {
  user: "You",
  agent: "Agent",
  review: "Background review",
  outside: "Outside"
};
var SUBSYSTEMS = {
  memory: "Memory",
  skills: "Skills",
  soul: "SOUL.md",
  cron: "Cron jobs",
  scripts: "Scripts",
  hooks: "Hooks",
  plugins: "Plugins",
  settings: "Settings",
  pins: "Pins and bindings",
  archive: "Archive"
};
var author = ({ actor, via, person }) => via === "curator" ? "Curator" : actor === "user" && person || ACTORS[actor];
var byAuthor = (days) => Object.entries(ACTORS).map(([actor, name2]) => ({
  name: name2,
  colour: actor,
  values: days.map((day) => day[actor] ?? 0)
}));
var fateName = ({ fate }) => fate === "unarchived" ? "Brought back" : label(fate);
function subject({ added, removed, touched, files, note, purged }) {
  const things = touched.filter(({ kind }) => kind !== "proposals").map(({ name: name2 }) => masked(name2));
  const names = things.length ? [...new Set(things)] : files;
  if (things.length && (added.length || removed.length)) return ["Memory", ...names].join(", ");
  return masked(added[0] ?? removed[0] ?? (names.join(", ") || note || (purged ? "Purged text" : "Memory")));
}

// desktop/src/history/change-diffs.tsx
import { Fragment as Fragment9, jsx as jsx20, jsxs as jsxs14 } from "react/jsx-runtime";
var SKILL_VERBS = { created: "Remove", unarchived: "Archive" };
var RECORDS = {
  plugins: "Plugins",
  skill_pins: "Pins of skills",
  pins: "Pins",
  bindings: "Bindings",
  archive: "Archive",
  proposals: "Proposals"
};
function ChangeDiffs({ change: change3, action }) {
  if (change3.diffs.length || change3.touched.length) {
    return /* @__PURE__ */ jsx20(EffectDiffs, { effect: change3, action });
  }
  return /* @__PURE__ */ jsx20("p", { className: "wb-dim wb-text", children: change3.purged ? "Its text was purged." : masked(change3.note) || "It changed no store." });
}
function EffectDiffs({ effect, action }) {
  const { diffs } = effect;
  const wholes = effect.touched.filter(({ kind, fate }) => kind === "skills" && fate !== "edited");
  const relatedTo = (diff2) => effect.touched.find(({ kind, name: name2 }) => kind === diff2.kind && name2 === diff2.name)?.related;
  const isOf = (skill2, { kind, name: name2 }) => kind === "skills" && name2.startsWith(`${skill2.name}/`);
  return /* @__PURE__ */ jsxs14(Fragment9, { children: [
    wholes.map((skill2) => /* @__PURE__ */ jsx20(
      WholeSkill,
      {
        skill: skill2,
        files: diffs.filter((diff2) => isOf(skill2, diff2)),
        action
      },
      `${skill2.name} ${skill2.fate}`
    )),
    diffs.filter((diff2) => !wholes.some((skill2) => isOf(skill2, diff2))).map(
      (diff2) => diff2.target && diff2.status !== "reordered" ? /* @__PURE__ */ jsx20(StoreDiff, { store: diff2, action }, diff2.name) : /* @__PURE__ */ jsx20(FileDiff, { file: diff2, related: relatedTo(diff2), action }, diff2.place ?? diff2.name)
    ),
    Object.entries(RECORDS).map(([kind, title]) => /* @__PURE__ */ jsx20(Records, { title, things: effect.touched.filter((thing) => thing.kind === kind) }, kind))
  ] });
}
function Records({ title, things }) {
  return things.length ? /* @__PURE__ */ jsxs14("section", { className: "wb-stack wb-tight", children: [
    /* @__PURE__ */ jsx20("h3", { className: "wb-heading", children: title }),
    things.map((thing, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: both stores can hold the same text.
      /* @__PURE__ */ jsxs14("div", { className: "wb-row", children: [
        /* @__PURE__ */ jsx20(Badge, { children: fateName(thing) }),
        /* @__PURE__ */ jsx20("p", { className: "wb-text", children: masked(thing.name) })
      ] }, index)
    ))
  ] }) : null;
}
function WholeSkill({
  skill: skill2,
  files,
  action
}) {
  const { name: name2, fate } = skill2;
  return /* @__PURE__ */ jsxs14("section", { className: "wb-stack wb-tight", children: [
    /* @__PURE__ */ jsxs14("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsxs14("span", { className: "wb-row wb-grow", children: [
        /* @__PURE__ */ jsxs14("h3", { className: "wb-clip", children: [
          "Skill ",
          name2
        ] }),
        /* @__PURE__ */ jsx20(Badge, { children: fateName(skill2) })
      ] }),
      action?.({ only: name2, name: name2, verb: SKILL_VERBS[fate] ?? "Restore" })
    ] }),
    files.length > 0 && /* @__PURE__ */ jsxs14("details", { className: "wb-skill-files", children: [
      /* @__PURE__ */ jsx20("summary", { className: "wb-dim", children: count(files.length, "file") }),
      files.map((file) => /* @__PURE__ */ jsx20(FileDiff, { file }, file.place))
    ] })
  ] });
}
function StoreDiff({ store: store2, action }) {
  const { name: name2, removed, added, rewordings } = store2;
  const successors = new Map(Object.entries(rewordings));
  const reworded = new Set(successors.values());
  const entries = [
    ...removed.map((text) => ({
      text,
      was: [text],
      is: added.filter((one) => one === successors.get(text))
    })),
    ...added.filter((text) => !reworded.has(text)).map((text) => ({ text, was: [], is: [text] }))
  ];
  return /* @__PURE__ */ jsxs14("section", { className: "wb-stack wb-tight", children: [
    /* @__PURE__ */ jsx20("span", { className: "wb-mono wb-dim", children: name2 }),
    entries.map(({ text, was, is }) => /* @__PURE__ */ jsxs14("div", { className: action && "wb-part", children: [
      /* @__PURE__ */ jsx20(EntryDiff, { removed: was, added: is }),
      action?.({ only: text, name: masked(text), verb: was.length ? "Restore" : "Remove" })
    ] }, text))
  ] });
}
function FileDiff({ file, related = [], action }) {
  const { name: name2, status, cut, place } = file;
  const diff2 = file.in_words || file.diff;
  return /* @__PURE__ */ jsxs14("section", { className: "wb-stack wb-tight", children: [
    /* @__PURE__ */ jsxs14("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsxs14("span", { className: "wb-row wb-grow", children: [
        /* @__PURE__ */ jsx20("span", { className: "wb-mono wb-dim wb-clip", children: name2 }),
        status !== "changed" && /* @__PURE__ */ jsx20(Badge, { children: label(status) })
      ] }),
      place && action?.({ only: place, name: name2, verb: status === "created" ? "Remove" : "Restore" })
    ] }),
    related.length > 0 && /* @__PURE__ */ jsxs14("p", { className: "wb-dim wb-small wb-text", children: [
      file.kind === "cron" ? "It runs" : "It is run by",
      " ",
      related.join(", "),
      "."
    ] }),
    diff2 ? /* @__PURE__ */ jsx20(Patch, { text: diff2 }) : !cut && /* @__PURE__ */ jsx20("p", { className: "wb-dim", children: "It has no diff to show." }),
    cut && /* @__PURE__ */ jsx20("p", { className: "wb-dim wb-small", children: "The rest of its diff is left out here." })
  ] });
}

// desktop/src/history/sources.tsx
import { jsx as jsx21, jsxs as jsxs15 } from "react/jsx-runtime";
function Sources({ sources }) {
  const [, go] = usePlace();
  return sources.map(({ name: name2, type, in_project, lines }) => /* @__PURE__ */ jsxs15("section", { className: "wb-card wb-line wb-stack wb-tight", "aria-label": `Source ${name2}`, children: [
    /* @__PURE__ */ jsxs15("p", { className: "wb-text", children: [
      /* @__PURE__ */ jsx21(Badge, { children: in_project ? "Your project" : label(type) }),
      " Source: ",
      /* @__PURE__ */ jsx21("code", { children: name2 })
    ] }),
    lines.length > 0 && /* @__PURE__ */ jsx21("pre", { className: "wb-code", children: lines.join("\n") }),
    /* @__PURE__ */ jsxs15("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsx21(Button, { onClick: () => go({ tab: "history", source: name2, rewindSource: name2 }), children: "Take back all from it…" }),
      /* @__PURE__ */ jsx21(Button, { look: "quiet", onClick: () => go({ tab: "history", source: name2 }), children: "List its changes" })
    ] })
  ] }, name2));
}

// desktop/src/history/change-pane.tsx
import { Fragment as Fragment10, jsx as jsx22, jsxs as jsxs16 } from "react/jsx-runtime";
var LINKED = 20;
var CHECKED_AS = {
  skills: "skill",
  cron: "job",
  soul: "soul",
  scripts: "script",
  settings: "setting"
};
function ChangePane({ id }) {
  return /* @__PURE__ */ jsx22(Loaded, { reading: useRead("/parts", { change: id }), children: (change3) => /* @__PURE__ */ jsx22(Shown, { change: change3 }) });
}
function Shown({ change: change3 }) {
  const amend = useAmend();
  const undo = useUndo({ inline: true });
  const { id, chat, undone_by } = change3;
  const changes = [String(id)];
  const findingsOn = useFindings();
  const entries = useRead("/memory/entries", void 0, {
    enabled: change3.added.length > 0,
    secondary: true
  }).data;
  const findings = [
    ...(entries?.items ?? []).flatMap(
      (entry2) => change3.added.includes(entry2.text) ? findingsOn("entry", entry2.id) : []
    ),
    ...change3.touched.flatMap(
      ({ kind, name: name2 }) => CHECKED_AS[kind] ? findingsOn(CHECKED_AS[kind], name2) : []
    )
  ];
  function partAction({ only, name: name2, verb }) {
    if (!change3.undo) return null;
    if (change3.taken_back.includes(only)) return /* @__PURE__ */ jsx22(Badge, { children: "Undone" });
    return /* @__PURE__ */ jsx22(Button, { "aria-label": `${verb} ${name2}`, disabled: undo.busy, onClick: () => undo.run({ changes, only }), children: verb });
  }
  return /* @__PURE__ */ jsxs16(Fragment10, { children: [
    /* @__PURE__ */ jsxs16("div", { className: "wb-bar wb-editor-head", children: [
      /* @__PURE__ */ jsx22("h2", { className: "wb-pane-title wb-text", children: headline(change3) }),
      /* @__PURE__ */ jsxs16("div", { className: "wb-row", children: [
        /* @__PURE__ */ jsx22(
          Button,
          {
            title: "See what putting everything back as it was just after this change would do",
            onClick: () => amend({ rewind: String(id) }),
            children: "Rewind to here"
          }
        ),
        change3.undo && /* @__PURE__ */ jsx22(
          Button,
          {
            title: "Take back this change, and keep every later one",
            disabled: undo.busy,
            onClick: () => undo.run({ changes }),
            children: "Undo"
          }
        )
      ] })
    ] }),
    /* @__PURE__ */ jsx22(ErrorNotice, { error: undo.error }),
    /* @__PURE__ */ jsxs16(Scroll, { label: "Selected change", className: "wb-padded wb-stack", children: [
      undone_by && /* @__PURE__ */ jsxs16(Notice, { children: [
        "This was undone by ",
        /* @__PURE__ */ jsx22(ChangeLink, { id: undone_by }),
        "."
      ] }),
      change3.around_approval && /* @__PURE__ */ jsx22(Notice, { tone: "warn", children: "The agent wrote this directly, past write approval or a pin." }),
      /* @__PURE__ */ jsx22(ChangeDiffs, { change: change3, action: partAction }),
      /* @__PURE__ */ jsx22(Sources, { sources: change3.sources }),
      /* @__PURE__ */ jsx22(FindingNotices, { findings: findings.filter(({ kind }) => kind !== "copied") }),
      /* @__PURE__ */ jsx22("div", { className: "wb-small", children: /* @__PURE__ */ jsx22(
        Facts,
        {
          rows: {
            Change: id,
            When: dateTime(change3.at),
            By: change3.actor === "outside" ? "Something outside Workbench" : author(change3),
            Through: change3.via !== "curator" && change3.via && /* @__PURE__ */ jsx22("code", { children: change3.via }),
            Chat: chat && /* @__PURE__ */ jsx22(ChatLink, { id: chat, title: change3.chat_title }),
            Undoes: links(change3.undoes),
            "Undoes part of": links(change3.undoes_part)
          }
        }
      ) }),
      chat && change3.actor !== "user" && /* @__PURE__ */ jsx22("div", { children: /* @__PURE__ */ jsx22(Button, { onClick: () => amend({ rewindChat: chat }), children: "Rewind this chat" }) })
    ] })
  ] });
}
function links(ids) {
  if (!ids.length) return null;
  return /* @__PURE__ */ jsxs16("span", { className: "wb-row wb-wrap", children: [
    ids.slice(0, LINKED).map((id) => /* @__PURE__ */ jsx22(ChangeLink, { id }, id)),
    ids.length > LINKED && `and ${ids.length - LINKED} more`
  ] });
}

// desktop/src/history/days.ts
var DAYS = 30;
var dayAfter = (day, days = 1) => new Date(day.getFullYear(), day.getMonth(), day.getDate() + days);
var lastDays = () => Array.from({ length: DAYS }, (_, index) => dayAfter(/* @__PURE__ */ new Date(), index + 1 - DAYS));
var seconds = (day) => day.getTime() / 1e3;
var dayId = (day) => day.toLocaleDateString("sv");
var dayName = (day) => day.toLocaleDateString(void 0, { month: "short", day: "numeric" });

// desktop/src/history/day-chart.tsx
import { jsx as jsx23, jsxs as jsxs17 } from "react/jsx-runtime";
var HEIGHT = 100;
var BAR = 0.72;
var LEAST_HEIGHT = 3;
var short = new Intl.NumberFormat("en", { notation: "compact" }).format;
function DayChart({ label: label2, days, series, empty, isPicked, onPick }) {
  const columns = days.map((day, index) => {
    const parts = series.map(({ name: name2, colour, values }) => ({ name: name2, colour, value: values[index] ?? 0 }));
    return { day, index, parts, total: sum(parts.map(({ value }) => value)) };
  });
  const busy = columns.filter(({ total }) => total);
  const most = Math.max(0, ...busy.map(({ total }) => total));
  return /* @__PURE__ */ jsxs17("div", { className: "wb-chart wb-small", children: [
    /* @__PURE__ */ jsxs17("div", { className: "wb-chart-plot", "aria-hidden": "true", children: [
      /* @__PURE__ */ jsx23("span", { className: "wb-chart-scale", children: most ? short(most) : "" }),
      /* @__PURE__ */ jsx23("svg", { viewBox: `0 0 ${days.length} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true", children: busy.map(({ day, index, parts, total }) => {
        const unit = Math.max(HEIGHT / most, LEAST_HEIGHT / total);
        const present = parts.filter(({ value }) => value);
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard picks a day in History's filter.
          /* @__PURE__ */ jsxs17(
            "g",
            {
              "data-day": dayId(day),
              "data-picked": isPicked?.(dayId(day)),
              cursor: onPick && "pointer",
              onClick: () => onPick?.(dayId(day)),
              children: [
                /* @__PURE__ */ jsx23("title", { children: [dayName(day), ...present.map(({ name: name2, value }) => `${name2}: ${number(value)}`)].join(
                  "\n"
                ) }),
                /* @__PURE__ */ jsx23("rect", { className: "wb-chart-day", x: index, width: 1, height: HEIGHT }),
                present.map(({ colour, value }, place) => /* @__PURE__ */ jsx23(
                  "rect",
                  {
                    "data-colour": colour,
                    x: index + (1 - BAR) / 2,
                    y: HEIGHT - unit * sum(present.slice(0, place + 1).map((part) => part.value)),
                    width: BAR,
                    height: unit * value
                  },
                  colour
                ))
              ]
            },
            dayId(day)
          )
        );
      }) }),
      /* @__PURE__ */ jsxs17("div", { className: "wb-chart-dates", children: [
        /* @__PURE__ */ jsx23("span", { children: days[0] && dayName(days[0]) }),
        /* @__PURE__ */ jsx23("span", { children: "Today" })
      ] })
    ] }),
    /* @__PURE__ */ jsxs17("ul", { className: "wb-chart-legend", children: [
      !most && /* @__PURE__ */ jsx23("li", { className: "wb-dim", children: empty }),
      series.filter(({ values }) => sum(values)).map(({ name: name2, colour, values }) => /* @__PURE__ */ jsxs17("li", { className: "wb-row wb-tight", children: [
        /* @__PURE__ */ jsx23("span", { className: "wb-dot", "data-colour": colour }),
        /* @__PURE__ */ jsx23("span", { className: "wb-dim wb-grow", children: name2 }),
        " ",
        short(sum(values))
      ] }, name2))
    ] }),
    /* @__PURE__ */ jsx23("div", { className: "wb-chart-table", children: /* @__PURE__ */ jsx23("table", { "aria-label": label2, children: /* @__PURE__ */ jsxs17("tbody", { children: [
      /* @__PURE__ */ jsx23("tr", { children: ["Day", ...series.map(({ name: name2 }) => name2)].map((name2) => /* @__PURE__ */ jsx23("th", { scope: "col", children: name2 }, name2)) }),
      busy.map(({ day, parts }) => /* @__PURE__ */ jsxs17("tr", { children: [
        /* @__PURE__ */ jsx23("th", { scope: "row", children: dayName(day) }),
        parts.map(({ name: name2, value }) => /* @__PURE__ */ jsx23("td", { children: number(value) }, name2))
      ] }, dayId(day)))
    ] }) }) })
  ] });
}

// desktop/src/history/net-pane.tsx
import { Fragment as Fragment11, jsx as jsx24, jsxs as jsxs18 } from "react/jsx-runtime";
function NetPane({ filters, close }) {
  const reading = useRead("/history", { ...filters, net: true });
  return /* @__PURE__ */ jsxs18(Fragment11, { children: [
    /* @__PURE__ */ jsxs18("div", { className: "wb-bar wb-editor-head", children: [
      /* @__PURE__ */ jsx24("h2", { className: "wb-pane-title", children: "What is different now" }),
      /* @__PURE__ */ jsx24(Button, { onClick: close, children: "Close" })
    ] }),
    /* @__PURE__ */ jsx24(Scroll, { label: "Net difference", className: "wb-padded wb-stack", children: /* @__PURE__ */ jsx24(Loaded, { reading, children: ({ net }) => net && /* @__PURE__ */ jsxs18(Fragment11, { children: [
      /* @__PURE__ */ jsxs18("p", { className: "wb-dim", children: [
        "Since ",
        net.since ? dateTime(net.since) : "history began",
        ", after",
        " ",
        count(net.changes, "change"),
        ". For another start, choose a day on the chart."
      ] }),
      net.advice.map((advice) => /* @__PURE__ */ jsx24(Notice, { tone: "warn", children: /* @__PURE__ */ jsx24(AdviceText, { advice }) }, advice.text)),
      net.differences ? /* @__PURE__ */ jsx24(EffectDiffs, { effect: net }) : /* @__PURE__ */ jsx24(Empty, { icon: "check", title: "Nothing is different" })
    ] }) }) })
  ] });
}

// desktop/src/history/rewind-preview.tsx
import { useEffect as useEffect11, useRef as useRef5, useState as useState10 } from "react";
import { Fragment as Fragment12, jsx as jsx25, jsxs as jsxs19 } from "react/jsx-runtime";
var NO_REWIND = {
  rewind: null,
  rewindTime: null,
  rewindChat: null,
  rewindSource: null,
  scope: null,
  room: null
};
function titleOf2({ rewind: rewind2, rewindTime, rewindChat, rewindSource }, chats) {
  if (rewindSource) return `Take back what came from ${rewindSource}`;
  if (rewindChat)
    return `Take back what “${chatName(chats.find(({ id }) => id === rewindChat)?.title)}” changed`;
  if (rewindTime) return "Rewind to a time";
  return rewind2 === "0" ? "Rewind to before every change" : `Rewind to just after change ${rewind2}`;
}
var SCOPES = Object.entries({ "": "All but your own settings", ...SUBSYSTEMS }).map(([id, label2]) => ({
  id,
  label: label2
}));
function RewindPreview({ chats }) {
  const [place] = usePlace();
  const { rewind: to, rewindTime: time, rewindChat: chat, rewindSource: source, scope: named, room } = place;
  const scope = SCOPES.find(({ id }) => id === named)?.id ?? "";
  const { address } = useShell();
  const amend = useAmend();
  const tell = useOutcome();
  const ask = useChange("/rewind", { inline: true, eager: true, typed: [scope, time] });
  const rewind2 = useChange("/rewind", { inline: true });
  const [previews, setPreviews] = useState10({});
  const error = rewind2.error ?? ask.error;
  const key = `${scope} ${time}`;
  const preview2 = previews[key];
  function look() {
    rewind2.clearError();
    setPreviews({});
    void ask.run(
      {
        to,
        time: time && new Date(time).toJSON(),
        chat,
        source,
        subsystem: scope || null,
        make_room: !!room
      },
      (answer) => setPreviews((others) => ({ ...others, [key]: answer }))
    );
  }
  useEffect11(look, [key]);
  const field = useRef5(null);
  useEffect11(() => {
    if (time && field.current && field.current.value !== time) field.current.value = time;
  }, [time]);
  const makeRoom = () => amend({ room: "make" });
  const confirm = () => rewind2.run({ confirm: preview2?.confirm }, (done) => {
    tell(done);
    const here = address.get();
    if (here.rewind === to && here.rewindTime === time && here.rewindChat === chat && here.rewindSource === source)
      amend({ ...NO_REWIND, ref: done.change?.id.toString() ?? here.ref }, { replace: true });
  });
  return /* @__PURE__ */ jsxs19(Fragment12, { children: [
    /* @__PURE__ */ jsxs19("div", { className: "wb-bar wb-editor-head", children: [
      /* @__PURE__ */ jsx25("h2", { className: "wb-pane-title wb-text", children: titleOf2(place, chats) }),
      /* @__PURE__ */ jsx25(
        Select,
        {
          label: "What to rewind",
          options: SCOPES,
          value: scope,
          onChange: (id) => amend({ scope: id }, { replace: true })
        }
      )
    ] }),
    time && /* @__PURE__ */ jsxs19("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsx25(
        "input",
        {
          type: "datetime-local",
          className: "wb-field",
          "aria-label": "Time to go back to",
          ref: field,
          onChange: ({ target }) => target.value && amend({ rewindTime: target.value }, { replace: true })
        }
      ),
      /* @__PURE__ */ jsx25(Button, { look: "quiet", onClick: () => amend({ rewindTime: null, rewind: "0" }), children: "Before every change" }),
      /* @__PURE__ */ jsx25("span", { className: "wb-dim wb-small", children: "Or choose a day on the chart." })
    ] }),
    /* @__PURE__ */ jsx25(ErrorNotice, { error, children: /* @__PURE__ */ jsx25(Button, { onClick: look, children: "Preview again" }) }),
    /* @__PURE__ */ jsxs19(Scroll, { label: "What the rewind would do", className: "wb-padded wb-stack", children: [
      preview2?.advice.map((advice) => /* @__PURE__ */ jsx25(Notice, { tone: "warn", action: /* @__PURE__ */ jsx25(Remedies, { of: { advice, again: makeRoom } }), children: /* @__PURE__ */ jsx25(AdviceText, { advice }) }, advice.text)),
      preview2?.confirm ? /* @__PURE__ */ jsxs19(Fragment12, { children: [
        /* @__PURE__ */ jsx25("p", { className: "wb-dim", children: "What is marked + comes back, and what is marked − goes." }),
        /* @__PURE__ */ jsx25(EffectDiffs, { effect: preview2 })
      ] }) : preview2 ? /* @__PURE__ */ jsx25(Empty, { icon: "check", title: preview2.message ?? "" }) : !error && /* @__PURE__ */ jsx25(Loading, {})
    ] }),
    /* @__PURE__ */ jsxs19("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsx25("span", { className: "wb-dim wb-small wb-pane-title", children: "Nothing is written yet. A rewind can be undone." }),
      /* @__PURE__ */ jsxs19("div", { className: "wb-row", children: [
        /* @__PURE__ */ jsx25(Button, { onClick: () => amend(NO_REWIND), children: "Cancel" }),
        /* @__PURE__ */ jsx25(
          Button,
          {
            look: "primary",
            subject: preview2?.confirm ?? null,
            disabled: !preview2?.confirm || rewind2.busy || error !== null,
            onClick: confirm,
            children: preview2?.confirm ? `Rewind ${count(preview2.changes.length, "change")}` : "Rewind"
          }
        )
      ] })
    ] })
  ] });
}

// desktop/src/history/history-tab.tsx
import { Fragment as Fragment13, jsx as jsx26, jsxs as jsxs20 } from "react/jsx-runtime";
var PAGE = 100;
var PERIODS = { "1h": "Last hour", "24h": "Last 24 hours", "7d": "Last 7 days", "30d": "Last 30 days" };
var dayOf = ({ at }) => new Date(at).toLocaleDateString(void 0, { dateStyle: "full" });
var timeOf = ({ at }) => new Date(at).toLocaleTimeString(void 0, { timeStyle: "short" });
var anHourAgo = () => new Date(Date.now() - 36e5).toLocaleString("sv").slice(0, 16).replace(" ", "T");
function period(when) {
  const day = /* @__PURE__ */ new Date(`${when}T00:00`);
  if (Number.isNaN(day.getTime())) return { since: when || null };
  return { since: day.toISOString(), until: seconds(dayAfter(day)) };
}
function HistoryTab() {
  const [{ actor, subsystem, chat, source, net, rewind: rewind2, rewindTime, rewindChat, rewindSource, room }, go] = usePlace();
  const amend = useAmend();
  const [search, setSearch] = useFilter("search", "");
  const [when, setWhen] = useFilter("when", "");
  const [limit, setLimit] = useState11(PAGE);
  const text = useSettled(search.trim());
  const days = lastDays();
  const { since, until } = period(when);
  const filters = {
    text: text || null,
    actor: actor || null,
    subsystem: subsystem || null,
    chat: chat || null,
    source: source || null,
    since
  };
  const timeline = useRead(
    "/timeline",
    // The net difference reaches from its day until now, and so must the list beside it.
    { ...filters, until: net ? null : until, limit, midnights: days.map(seconds) },
    { keepPrevious: true }
  );
  const { data } = timeline;
  const current = !timeline.outdated && text === search.trim();
  const [ref] = useSelection(current ? data?.items[0]?.id.toString() : void 0);
  const open = (pane) => amend({ ...NO_REWIND, net: null, ...pane });
  const select = (ref2) => open({ ref: ref2 });
  const pickedDay = until ? when : void 0;
  const firstDay = rewindTime?.split("T")[0] ?? (net && pickedDay);
  const rewindToDay = (day) => amend({ rewindTime: `${day}T00:00` }, { replace: true });
  const isRewinding = Boolean(rewind2 || rewindTime || rewindChat || rewindSource);
  const filtered = Boolean(search || actor || subsystem || chat || source || when);
  if (current && data?.total === 0 && !filtered && !ref) {
    return /* @__PURE__ */ jsx26(Empty, { icon: "clock", title: "Nothing has changed yet", children: "Each change to memory, a skill, SOUL.md, a job, a script or a setting appears here, whoever makes it, and can be undone." });
  }
  return /* @__PURE__ */ jsxs20(Fragment13, { children: [
    /* @__PURE__ */ jsxs20("div", { className: "wb-row wb-wrap wb-filters", children: [
      /* @__PURE__ */ jsx26(Search, { label: "Search history", maxLength: 1e3, value: search, onChange: setSearch }),
      /* @__PURE__ */ jsx26(Filter, { name: "actor", label: "Changed by", any: "Anyone", choices: ACTORS }),
      /* @__PURE__ */ jsx26(Filter, { name: "subsystem", label: "Kind", any: "Everything", choices: SUBSYSTEMS }),
      /* @__PURE__ */ jsx26(Filter, { name: "when", label: "When", any: "Any time", choices: { ...PERIODS, ...busyDays(days, data) } }),
      /* @__PURE__ */ jsx26(
        Filter,
        {
          name: "chat",
          label: "Chat",
          any: "Any chat",
          choices: Object.fromEntries(
            data?.chats.map(({ id, title }) => [id, title ?? `Untitled (${id})`]) ?? []
          )
        }
      ),
      source && /* @__PURE__ */ jsx26(Filter, { name: "source", label: "Source", any: "Any source", choices: {} })
    ] }),
    /* @__PURE__ */ jsx26(Loaded, { reading: timeline, children: ({ items, total, days: counts, chats }) => /* @__PURE__ */ jsxs20(Fragment13, { children: [
      /* @__PURE__ */ jsx26(
        DayChart,
        {
          label: "Changes by day and author",
          days,
          series: byAuthor(counts),
          empty: `None in the last ${days.length} days.`,
          isPicked: firstDay ? (day) => day >= firstDay : pickedDay ? (day) => day === pickedDay : void 0,
          onPick: rewindTime ? rewindToDay : (day) => setWhen(day === when ? "" : day)
        }
      ),
      /* @__PURE__ */ jsxs20("div", { className: "wb-row wb-wrap wb-tight", children: [
        /* @__PURE__ */ jsx26("span", { className: "wb-dim wb-change-count", role: "status", children: count(total, "change") }),
        filtered && /* @__PURE__ */ jsx26(Button, { look: "quiet", onClick: () => go({ tab: "history" }), children: "Clear filters" }),
        /* @__PURE__ */ jsx26(
          Button,
          {
            title: "What these changes come to, without the steps between",
            onClick: () => open({ net: "true" }),
            children: "Net difference"
          }
        ),
        /* @__PURE__ */ jsx26(Button, { onClick: () => open({ rewindTime: pickedDay ? `${pickedDay}T00:00` : anHourAgo() }), children: "Rewind to a time" })
      ] }),
      /* @__PURE__ */ jsxs20(Split, { className: "wb-history", opened: isRewinding ? "rewind" : net, children: [
        /* @__PURE__ */ jsx26("div", { children: /* @__PURE__ */ jsxs20(Scroll, { label: "Changes", className: "wb-rows", children: [
          !total && /* @__PURE__ */ jsx26(Empty, { icon: "search", title: "No change matches", children: search && "The search looks at the text that a change added or removed." }),
          items.map((change3, index) => /* @__PURE__ */ jsxs20("div", { children: [
            (!index || dayOf(change3) !== dayOf(items[index - 1] ?? change3)) && /* @__PURE__ */ jsx26("h2", { className: "wb-heading wb-day", children: dayOf(change3) }),
            /* @__PURE__ */ jsx26(ChangeRow, { change: change3, current: String(change3.id) === ref, onSelect: select })
          ] }, change3.id)),
          total > items.length && /* @__PURE__ */ jsx26("div", { className: "wb-line", children: /* @__PURE__ */ jsx26(Button, { onClick: () => setLimit(limit + PAGE), children: "Show older" }) })
        ] }) }),
        /* @__PURE__ */ jsx26("div", { children: isRewinding ? /* @__PURE__ */ jsx26(RewindPreview, { chats }, `${rewind2} ${rewindChat} ${rewindSource} ${room}`) : net ? /* @__PURE__ */ jsx26(NetPane, { filters, close: () => open({}) }) : ref && /* @__PURE__ */ jsx26(ChangePane, { id: ref }, ref) })
      ] })
    ] }) })
  ] });
}
function busyDays(days, timeline) {
  const busy = days.filter((_, index) => sum(Object.values(timeline?.days[index] ?? {})));
  return Object.fromEntries(busy.reverse().map((day) => [dayId(day), dayName(day)]));
}
function Filter(props) {
  const [value, setValue] = useFilter(props.name, "");
  const options = Object.entries({ "": props.any, ...props.choices }).map(([id, label2]) => ({ id, label: label2 }));
  if (value && !props.choices[value]) options.push({ id: value, label: value });
  return /* @__PURE__ */ jsx26(Select, { label: props.label, options, value, onChange: setValue });
}
function ChangeRow(props) {
  const { change: change3, current, onSelect } = props;
  return /* @__PURE__ */ jsxs20(
    "button",
    {
      type: "button",
      className: "wb-item",
      "aria-current": current,
      onClick: () => onSelect(String(change3.id)),
      children: [
        /* @__PURE__ */ jsxs20("span", { className: "wb-row", children: [
          /* @__PURE__ */ jsx26("span", { className: "wb-clip wb-grow", children: subject(change3) }),
          change3.sources.some(({ in_project }) => !in_project) && /* @__PURE__ */ jsx26(Badge, { tone: "warn", children: "Copied" }),
          change3.around_approval && /* @__PURE__ */ jsx26(Badge, { tone: "warn", children: "Around approval" }),
          change3.undone_by && /* @__PURE__ */ jsx26(Badge, { children: "Undone" }),
          /* @__PURE__ */ jsxs20("span", { className: "wb-dim wb-small", children: [
            "#",
            change3.id
          ] })
        ] }),
        /* @__PURE__ */ jsxs20("span", { className: "wb-row wb-dim wb-small", children: [
          /* @__PURE__ */ jsx26("span", { className: "wb-dot", "data-colour": change3.actor }),
          /* @__PURE__ */ jsxs20("span", { className: "wb-clip wb-grow", children: [
            author(change3),
            " · ",
            headline(change3)
          ] }),
          /* @__PURE__ */ jsx26("time", { dateTime: change3.at, children: timeOf(change3) })
        ] })
      ]
    }
  );
}

// desktop/src/memory/archive/archive-view.tsx
import { useState as useState12 } from "react";

// desktop/src/memory/stores.ts
var NEARLY_FULL = 0.9;
var STORE_NAMES = { memory: "Memory", user: "User" };
function storeName({ subsystem, target }) {
  if (subsystem === "skills") return target ? `Skill ${target}` : "Skills";
  return STORE_NAMES[target] ?? (target || "Memory");
}
var fullness = (size, limit) => size > limit ? "bad" : size >= limit * NEARLY_FULL ? "warn" : void 0;

// desktop/src/memory/archive/archive-view.tsx
import { Fragment as Fragment14, jsx as jsx27, jsxs as jsxs21 } from "react/jsx-runtime";
var FACTS_AT_A_TIME = 50;
var REASONS = {
  evicted: "Left to make room",
  refused: "Refused because the store was full",
  compacted: "Shortened or dropped by a compaction",
  archived: "Archived",
  imported: "Imported"
};
var SILENCED = {
  user: "It was hidden from the agent.",
  agent: "The agent was asked to forget it.",
  removal: "An entry that said the same was removed or corrected.",
  approval: "It was never approved.",
  newer: "There is a newer value.",
  reset: "Its store was reset.",
  forgotten: "It was to be forgotten.",
  outdated: "It no longer holds.",
  unanswered: "Your model hasn't said why it left memory"
};
function whyWithheld({ silenced, unanswered, flagged }) {
  const why = silenced && [SILENCED[silenced], unanswered].filter(Boolean).join(": ");
  return [why, flagged].flatMap((text) => text ? sentence(text) : []).join(" ");
}
function ArchiveView() {
  const [search, setSearch] = useFilter("search", "");
  const [limit, setLimit] = useState12(FACTS_AT_A_TIME);
  const text = useSettled(search.trim());
  const facts = useRead("/memory/recall", { text: text || null, limit }, { keepPrevious: true });
  const [{ ref }] = usePlace();
  const isBeyond = Boolean(ref && facts.data && !facts.data.items.some(({ id }) => id === ref));
  const linked = useRead("/memory/recall", { text: ref }, { enabled: isBeyond }).data?.items;
  const named = linked?.filter(({ id }) => isBeyond && id === ref) ?? [];
  return /* @__PURE__ */ jsxs21("div", { className: "wb-stack wb-column", children: [
    /* @__PURE__ */ jsx27("p", { className: "wb-dim", children: "Facts that memory had no room for. They cost nothing until a message is about one, and then the agent is told it. Hide keeps one from the agent, Release lets it be told again, and Dismiss takes it out." }),
    /* @__PURE__ */ jsxs21("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsx27(Search, { label: "Search the archive", maxLength: 1e3, value: search, onChange: setSearch }),
      /* @__PURE__ */ jsx27("span", { className: "wb-dim wb-small", role: "status", children: facts.data && count(facts.data.total, "fact") })
    ] }),
    /* @__PURE__ */ jsx27(Loaded, { reading: facts, children: ({ items, total }) => items.length ? /* @__PURE__ */ jsxs21(Fragment14, { children: [
      /* @__PURE__ */ jsx27("ul", { className: "wb-card wb-list", "aria-label": "Archived facts", children: [...named, ...items].map((fact) => /* @__PURE__ */ jsx27(Fact, { fact }, fact.id)) }),
      total > items.length && /* @__PURE__ */ jsx27("div", { children: /* @__PURE__ */ jsx27(Button, { onClick: () => setLimit(limit + FACTS_AT_A_TIME), children: "Show more" }) })
    ] }) : text ? /* @__PURE__ */ jsx27(Empty, { icon: "search", title: "No archived fact has those words" }) : /* @__PURE__ */ jsx27(Empty, { title: "The archive is empty", children: "What a full store pushes out or refuses comes here, and so does an entry that you archive." }) })
  ] });
}
function Fact({ fact }) {
  const { id, target, silenced, replaces, person } = fact;
  const recover = useChange("/memory/recover", { inline: true });
  const dismiss = useChange("/memory/dismiss");
  const silence = useChange("/memory/silence");
  const unsilence = useChange("/memory/unsilence");
  const announce = useAnnounce();
  const storeAgain = () => recover.run(
    { id },
    ({ change: change3, archived }) => announce(`Stored in ${STORE_NAMES[target]}. ${roomMade(archived)}`, change3?.id)
  );
  return /* @__PURE__ */ jsxs21("li", { className: "wb-line wb-stack wb-tight wb-markable", ...useMarked(id), children: [
    /* @__PURE__ */ jsxs21("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsxs21("div", { className: "wb-line-words", children: [
        /* @__PURE__ */ jsx27("p", { className: "wb-text", children: masked(fact.text) }),
        /* @__PURE__ */ jsxs21("p", { className: "wb-dim wb-small", children: [
          STORE_NAMES[target],
          " · ",
          REASONS[fact.reason],
          " · ",
          /* @__PURE__ */ jsx27(Ago, { at: fact.at }),
          " ·",
          " ",
          person ? /* @__PURE__ */ jsxs21(Fragment14, { children: [
            "Recalled only for ",
            /* @__PURE__ */ jsx27("code", { children: person })
          ] }) : "Yours"
        ] })
      ] }),
      /* @__PURE__ */ jsxs21("div", { className: "wb-row wb-wrap wb-tight", children: [
        /* @__PURE__ */ jsx27(Button, { subject: replaces, disabled: recover.busy, onClick: storeAgain, children: replaces ? "Replace the entry" : "Store again" }),
        /* @__PURE__ */ jsx27(
          Button,
          {
            look: "quiet",
            onClick: () => (silenced ? unsilence : silence).run(
              { id },
              ({ change: change3 }) => announce(silenced ? "The agent can be told it again." : "Hidden from the agent.", change3)
            ),
            children: silenced ? "Release" : "Hide"
          }
        ),
        /* @__PURE__ */ jsx27(
          Button,
          {
            look: "quiet",
            disabled: dismiss.busy,
            onClick: () => dismiss.run({ id }, ({ change: change3 }) => announce("Dismissed.", change3)),
            children: "Dismiss"
          }
        )
      ] })
    ] }),
    replaces && /* @__PURE__ */ jsxs21(Fragment14, { children: [
      /* @__PURE__ */ jsx27("p", { className: "wb-dim wb-small", children: "It was meant to replace a stored entry, and storing it does that:" }),
      /* @__PURE__ */ jsx27(Diff2, { before: masked(replaces), after: masked(fact.text) })
    ] }),
    (silenced || fact.flagged || fact.outdated) && /* @__PURE__ */ jsxs21("p", { className: "wb-dim wb-small", children: [
      /* @__PURE__ */ jsx27(Badge, { children: "Not recalled" }),
      " ",
      /* @__PURE__ */ jsx27(Prose, { children: whyWithheld(fact) })
    ] }),
    fact.outdated && /* @__PURE__ */ jsx27(SourceNow, { source: fact.outdated }),
    /* @__PURE__ */ jsx27(ErrorNotice, { error: recover.error })
  ] });
}

// desktop/src/memory/pending/pending-view.tsx
import { useRef as useRef10 } from "react";

// desktop/src/memory/pending/bars.tsx
import { useMemo as useMemo3 } from "react";

// desktop/src/settings/approval.tsx
import { useId as useId3 } from "react";
import { jsx as jsx28, jsxs as jsxs22 } from "react/jsx-runtime";
var LABELS = { memory: "Ask me before memory changes", skills: "Ask me before a skill changes" };
function ApprovalSwitches() {
  const id = useId3();
  const approval = useRead("/approval").data;
  const change3 = useChange("/approval");
  const tell = useAnnounce();
  return /* @__PURE__ */ jsx28("div", { className: "wb-stack wb-approval", children: ["memory", "skills"].map((subsystem) => /* @__PURE__ */ jsxs22("div", { className: "wb-row", children: [
    /* @__PURE__ */ jsx28("label", { className: "wb-grow", htmlFor: id + subsystem, children: LABELS[subsystem] }),
    /* @__PURE__ */ jsx28(
      Switch,
      {
        id: id + subsystem,
        checked: approval?.[subsystem] ?? false,
        disabled: !approval,
        onChange: (on) => change3.run(
          { subsystem, on },
          (done) => tell(`Write approval for ${subsystem} is ${on ? "on" : "off"}.`, done.change)
        )
      }
    )
  ] }, subsystem)) });
}

// desktop/src/memory/pending/corrections.ts
function useCorrections() {
  const [all, setAll] = useTyped("corrections", {});
  const discarded = useDiscarded();
  const set = (correction) => setAll((now) => ({ ...now, [correction.proposal.id]: correction }));
  const remove = (id, text) => setAll(
    (now) => Object.fromEntries(Object.entries(now).filter(([key, each]) => key !== id || each.text !== text))
  );
  return {
    all,
    set,
    /** What was typed since this text was sent stays. */
    stored: remove,
    discard(correction) {
      remove(correction.proposal.id, correction.text);
      if (correction.text !== correction.original) discarded(() => set(correction));
    }
  };
}

// desktop/src/memory/pending/queue.ts
import { useEffect as useEffect12, useMemo as useMemo2, useRef as useRef6, useState as useState13 } from "react";
var STATE_TONES = {
  ready: "good",
  conflict: "warn",
  over_limit: "warn",
  blocked: "bad",
  invalid: "bad",
  obsolete: "neutral"
};
var NO_FILTER = { search: null, state: null, subsystem: null };
function inState(proposal, state) {
  return state === "all" || (state === "attention" ? proposal.state !== "ready" : proposal.state === state);
}
var REST_MS = 1500;
var searchTexts = /* @__PURE__ */ new WeakMap();
function searchText(proposal) {
  const { id, action, target, summary, text, origin } = proposal;
  const folded = searchTexts.get(proposal) ?? fold([id, action, target, summary, text, origin].join(" "));
  searchTexts.set(proposal, folded);
  return folded;
}
var versionOf = (proposal) => proposal && `${proposal.id} ${proposal.fingerprint}`;
function useQueue(waiting) {
  const [{ ref }] = usePlace();
  const amend = useAmend();
  const [search] = useFilter("search", "");
  const [state] = useFilter("state", "all");
  const [subsystem] = useFilter("subsystem", "all");
  const filter = useMemo2(() => ({ search, state, subsystem }), [search, state, subsystem]);
  const corrections = useCorrections().all;
  const [tickedIds, setTickedIds] = useState13(/* @__PURE__ */ new Set());
  const shown = useMemo2(() => {
    const found2 = matcher(filter.search);
    return waiting.filter(
      (proposal) => inState(proposal, filter.state) && (filter.subsystem === "all" || proposal.subsystem === filter.subsystem) && (!filter.search || found2(searchText(proposal)))
    );
  }, [waiting, filter]);
  const ticked = useMemo2(() => shown.filter(({ id }) => tickedIds.has(id)), [shown, tickedIds]);
  const last = useRef6({ index: 0 });
  const found = shown.findIndex(({ id }) => id === ref);
  const index = found >= 0 ? found : ref ? Math.max(0, Math.min(last.current.index, shown.length - 1)) : 0;
  const named = shown[found] ?? waiting.find(({ id }) => id === ref) ?? corrections[ref ?? ""]?.proposal;
  const missing = Boolean(ref) && !named && last.current.id !== ref;
  const current = named ?? (missing ? void 0 : shown[index]);
  useEffect12(() => {
    last.current = { id: current?.id, index };
  });
  useSettledPlace({ ref: missing ? ref : current?.id });
  const [goneTo, setGoneTo] = useState13();
  const version = versionOf(current);
  const [missed, setMissed] = useState13();
  const stopped = !useSteady(missed, REST_MS);
  const sliding = !useSteady(version) && goneTo !== version || stopped;
  if (goneTo && goneTo !== version) setGoneTo(void 0);
  function tick(proposals2, on) {
    setTickedIds((ids) => {
      const next = new Set(ids);
      for (const { id } of proposals2) on ? next.add(id) : next.delete(id);
      return next;
    });
  }
  return {
    filter,
    shown,
    index,
    current,
    ticked,
    tickedIds,
    tick,
    missing,
    sliding,
    /** A key for a decision did nothing, and this proposal is still the one that it met. */
    missedKey: missed !== void 0 && missed.version === version,
    missKey: () => setMissed({ version }),
    narrow: (change3) => amend({ ...change3, ref: null }, { replace: true }),
    /** Go to a row; with `ticking`, tick every row on the way. Back returns to a clicked row only. */
    goTo(wanted, { ticking = false, clicked = false }) {
      const to = Math.max(0, Math.min(wanted, shown.length - 1));
      if (ticking) tick(shown.slice(Math.min(index, to), Math.max(index, to) + 1), true);
      if (shown[to] !== current) setGoneTo(versionOf(shown[to]));
      amend({ ref: shown[to]?.id }, { replace: !clicked });
    }
  };
}

// desktop/src/memory/pending/bars.tsx
import { jsx as jsx29, jsxs as jsxs23 } from "react/jsx-runtime";
var STATES = Object.keys(STATE_TONES);
function Toolbar({
  waiting,
  queue,
  decideAll,
  focusList
}) {
  const states = useMemo3(
    () => STATES.map((id) => ({
      id,
      label: label(id),
      count: waiting.filter(({ state }) => state === id).length
    })),
    [waiting]
  );
  const attention = useMemo3(() => waiting.filter((one) => inState(one, "attention")).length, [waiting]);
  const obsolete = useMemo3(() => queue.shown.filter(({ state }) => state === "obsolete"), [queue.shown]);
  return /* @__PURE__ */ jsxs23("div", { className: "wb-row wb-wrap", children: [
    /* @__PURE__ */ jsxs23("div", { className: "wb-stats wb-inbox-counts", children: [
      /* @__PURE__ */ jsx29(Stat, { label: "waiting", children: number(waiting.length) }),
      /* @__PURE__ */ jsx29(Stat, { label: "ready", tone: "good", children: number(waiting.length - attention) }),
      /* @__PURE__ */ jsx29(
        Stat,
        {
          label: attention === 1 ? "needs attention" : "need attention",
          tone: attention ? "warn" : void 0,
          children: number(attention)
        }
      )
    ] }),
    /* @__PURE__ */ jsx29(
      Search,
      {
        label: "Filter proposals",
        "aria-keyshortcuts": "f",
        value: queue.filter.search,
        onChange: (search) => queue.narrow({ search }),
        onKeyDown: ({ key }) => (key === "Enter" || key === "ArrowDown") && focusList()
      }
    ),
    /* @__PURE__ */ jsx29(
      Select,
      {
        label: "State",
        options: [
          { id: "all", label: "Any state" },
          { id: "attention", label: "Needs attention", count: attention },
          ...states
        ],
        value: queue.filter.state,
        onChange: (state) => queue.narrow({ state })
      }
    ),
    /* @__PURE__ */ jsx29(
      Select,
      {
        label: "Subsystem",
        options: [
          { id: "all", label: "Memory and skills" },
          { id: "memory", label: "Memory" },
          { id: "skills", label: "Skills" }
        ],
        value: queue.filter.subsystem,
        onChange: (subsystem) => queue.narrow({ subsystem })
      }
    ),
    obsolete.length > 0 && /* @__PURE__ */ jsx29(
      ConfirmButton,
      {
        confirm: `Delete ${number(obsolete.length)} obsolete?`,
        shown: obsolete,
        onConfirm: (shown) => decideAll("reject", shown),
        children: "Delete obsolete"
      }
    )
  ] });
}
function ListHead({ queue, total, decideAll }) {
  const { shown, ticked } = queue;
  const corrections = useCorrections().all;
  const meant = ticked.length ? ticked : shown;
  const chosen = useMemo3(() => meant.filter(({ id }) => !corrections[id]), [meant, corrections]);
  const left = chosen.length < meant.length ? `, not the ${number(meant.length - chosen.length)} edited` : "";
  const ready = useMemo3(() => chosen.filter(({ state }) => state === "ready"), [chosen]);
  const which = ticked.length ? "selected" : "all";
  const listed = shown.length < total ? `${number(shown.length)} of ${number(total)}` : count(total, "proposal");
  return /* @__PURE__ */ jsxs23("div", { className: "wb-bar wb-list-head", children: [
    /* @__PURE__ */ jsx29("label", { className: "wb-row wb-check-all", children: /* @__PURE__ */ jsx29(
      "input",
      {
        type: "checkbox",
        "aria-label": "Select all shown",
        ref: (box) => {
          if (box) box.indeterminate = ticked.length > 0 && ticked.length < shown.length;
        },
        checked: ticked.length > 0,
        onChange: () => queue.tick(shown, !ticked.length)
      }
    ) }),
    /* @__PURE__ */ jsx29("span", { className: "wb-dim wb-small", role: "status", children: ticked.length ? `${number(ticked.length)} selected` : listed }),
    /* @__PURE__ */ jsxs23("div", { className: "wb-row wb-tight", children: [
      /* @__PURE__ */ jsxs23(
        ConfirmButton,
        {
          look: "quiet",
          "aria-keyshortcuts": "Shift+a",
          confirm: `Approve ${number(ready.length)} ready${left}?`,
          disabled: !ready.length,
          shown: ready,
          onConfirm: (proposals2) => decideAll("approve", proposals2),
          children: [
            "Approve ",
            which
          ]
        }
      ),
      /* @__PURE__ */ jsxs23(
        ConfirmButton,
        {
          look: "quiet",
          "aria-keyshortcuts": "Shift+r",
          confirm: `Reject ${number(chosen.length)}${left}?`,
          disabled: !chosen.length,
          shown: chosen,
          onConfirm: (proposals2) => decideAll("reject", proposals2),
          children: [
            "Reject ",
            which
          ]
        }
      )
    ] })
  ] });
}
function NothingWaits({ approval }) {
  const off = ["memory", "skills"].filter((subsystem) => !approval[subsystem]);
  return /* @__PURE__ */ jsx29(Empty, { icon: "check", title: "Nothing waits for you", action: /* @__PURE__ */ jsx29(ApprovalSwitches, {}), children: off.length ? `The agent changes ${off.join(" and ")} without asking, and History shows what it did.` : "When the agent wants to change its memory or a skill, its proposal appears here." });
}

// desktop/src/memory/pending/decisions.ts
import { useEffect as useEffect13, useMemo as useMemo4, useRef as useRef7, useState as useState14 } from "react";
function useDecisions(listed, show) {
  const approve = useChange("/memory/approve", { eager: true });
  const reject = useChange("/memory/reject", { eager: true });
  const undoing = useChange("/undo", { inline: true });
  const corrections = useCorrections();
  const [outcomes, setOutcomes] = useLasting("pending/announce", []);
  const [undone, setUndone] = useState14();
  const [refused, setRefused] = useState14([]);
  const [leaving, setLeaving] = useState14(/* @__PURE__ */ new Set());
  const underWay2 = useRef7(void 0);
  const waiting = useMemo4(() => listed.filter(({ id }) => !leaving.has(id)), [listed, leaving]);
  useEffect13(() => {
    setLeaving((ids) => ids.size ? new Set(listed.map(({ id }) => id).filter((id) => ids.has(id))) : ids);
  }, [listed]);
  const hide = (gone) => setLeaving((ids) => /* @__PURE__ */ new Set([...ids, ...gone.map(({ id }) => id)]));
  function bringBack(back) {
    const returning = new Set(back.map(({ id }) => id));
    setLeaving((ids) => new Set([...ids].filter((id) => !returning.has(id))));
    if (back[0]) show(back[0].id);
  }
  async function send2(choice) {
    const { verdict, proposals: proposals2, text } = choice;
    const shown = {
      refs: proposals2.map(({ id }) => id),
      seen: proposals2.map(({ fingerprint }) => fingerprint)
    };
    if (text === void 0) hide(proposals2);
    const answer = await (verdict === "approve" ? approve.run({ ...shown, text, make_room: choice.makeRoom }) : reject.run(shown));
    const done = answer?.items.filter(({ ok }) => ok) ?? [];
    const failed = answer?.items.filter(({ ok }) => !ok) ?? [];
    bringBack(answer ? failed : proposals2);
    setRefused((earlier) => [...earlier, ...failed.map((decision) => ({ decision, choice }))]);
    if (!done[0]) return void 0;
    if (text !== void 0) {
      hide(done);
      corrections.stored(done[0].id, text);
    }
    const outcome = {
      verdict,
      done,
      correction: text === void 0 ? void 0 : corrections.all[done[0].id]
    };
    setOutcomes((earlier) => [...earlier, outcome]);
    return outcome;
  }
  function decide(choice) {
    setRefused([]);
    setUndone((was) => was && { ...was, latest: false });
    undoing.clearError();
    const sent = send2(choice).finally(() => {
      if (underWay2.current === sent) underWay2.current = void 0;
    });
    underWay2.current = sent;
  }
  const last = outcomes.at(-1);
  const drop = (gone) => setOutcomes((earlier) => earlier.filter((outcome) => outcome !== gone));
  async function undo() {
    const outcome = await (underWay2.current ?? last);
    if (!outcome) return;
    void undoing.run({ changes: outcome.done.map(({ change: change3 }) => String(change3)) }, () => {
      drop(outcome);
      if (outcome.correction) corrections.set(outcome.correction);
      setUndone({ outcome, latest: true });
      bringBack(outcome.done);
    });
  }
  return {
    waiting,
    decide,
    undo,
    last,
    undone,
    busy: [approve, reject, undoing].some((change3) => change3.busy),
    undoError: undoing.error,
    /** One that can't be undone must not bar the way to the earlier ones. History still has it. */
    skip() {
      drop(last);
      undoing.clearError();
    },
    // A refusal is about the text that was sent. Its Make room must not store that in place of a newer one.
    refused: refused.filter(({ decision, choice }) => choice.text === corrections.all[decision.id]?.text),
    dismissRefused: () => setRefused([])
  };
}

// desktop/src/memory/pending/proposal-views.tsx
import { Fragment as Fragment15, jsx as jsx30, jsxs as jsxs24 } from "react/jsx-runtime";
var VIEWS = ["overview", "proposal", "diff", "raw", "verify"];
var ORIGINS = { chat: "The agent, in a chat", review: "A background review" };
function ProposalView({ view, proposal, detail, diff: diff2 }) {
  switch (view) {
    case "overview":
      return /* @__PURE__ */ jsx30(Loaded, { reading: detail, children: (loaded) => /* @__PURE__ */ jsx30(Overview, { detail: loaded, diff: diff2.data }) });
    case "proposal":
      return /* @__PURE__ */ jsx30(Loaded, { reading: detail, children: ({ steps }) => /* @__PURE__ */ jsx30(Steps, { steps, subsystem: proposal.subsystem, whole: true }) });
    case "diff":
      return /* @__PURE__ */ jsx30(Loaded, { reading: diff2, children: (loaded) => /* @__PURE__ */ jsx30(Edits, { diff: loaded }) });
    case "raw":
      return /* @__PURE__ */ jsx30(Raw, { id: proposal.id });
    case "verify":
      return /* @__PURE__ */ jsx30(Verify, { id: proposal.id });
  }
}
function Status({
  proposal,
  detail,
  show
}) {
  const { state, reason, rivals } = proposal;
  return /* @__PURE__ */ jsxs24(Notice, { tone: STATE_TONES[state], action: detail && /* @__PURE__ */ jsx30(Remedies, { of: detail }), children: [
    state === "ready" ? /* @__PURE__ */ jsx30(Prose, { children: reason }) : detail ? /* @__PURE__ */ jsx30(AdviceText, { advice: detail.advice }) : "…",
    asksFor(detail?.advice, "text") && " Edit it to correct the text, or reject it.",
    proposal.warning_advice.map((warning) => /* @__PURE__ */ jsx30("p", { className: "wb-toned", "data-tone": "warn", children: /* @__PURE__ */ jsx30(AdviceText, { advice: warning }) }, warning.text)),
    rivals.length > 0 && /* @__PURE__ */ jsxs24("div", { className: "wb-row wb-wrap wb-small", children: [
      /* @__PURE__ */ jsx30("span", { className: "wb-dim", children: "Compare with" }),
      rivals.map((id, index) => /* @__PURE__ */ jsx30(TextLink, { onClick: () => show(id), children: rivals.length > 1 ? `rival ${index + 1}` : "its rival" }, id))
    ] })
  ] });
}
function Overview({ detail, diff: diff2 }) {
  return /* @__PURE__ */ jsxs24(Fragment15, { children: [
    detail.steps.length > 0 && diff2?.edits.length !== 0 && /* @__PURE__ */ jsxs24("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsx30("h3", { className: "wb-heading", children: detail.intent }),
      diff2 && /* @__PURE__ */ jsx30(Edits, { diff: diff2 })
    ] }),
    detail.steps.length > 0 && /* @__PURE__ */ jsxs24("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsx30("h3", { className: "wb-heading", children: count(detail.steps.length, "operation") }),
      /* @__PURE__ */ jsx30(Steps, { steps: detail.steps, subsystem: detail.subsystem })
    ] }),
    /* @__PURE__ */ jsx30("div", { className: "wb-small", children: /* @__PURE__ */ jsx30(
      Facts,
      {
        rows: {
          Proposed: /* @__PURE__ */ jsxs24(Fragment15, { children: [
            dateTime(detail.created_at),
            " (",
            /* @__PURE__ */ jsx30(Ago, { at: detail.created_at }),
            ")"
          ] }),
          By: ORIGINS[detail.origin] ?? detail.origin,
          For: storeName(detail)
        }
      }
    ) })
  ] });
}
function Steps({ steps, subsystem, whole }) {
  if (!steps.length)
    return /* @__PURE__ */ jsx30("p", { className: "wb-dim", children: "Its operations can't be read. Raw shows the file as it is." });
  const text = (value) => value && /* @__PURE__ */ jsx30("div", { className: whole ? "wb-text" : "wb-text wb-clamp", children: value });
  return steps.map((step, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: steps are known by their place.
    /* @__PURE__ */ jsxs24("div", { className: "wb-card wb-step wb-stack wb-tight", children: [
      /* @__PURE__ */ jsxs24("div", { className: "wb-row", children: [
        /* @__PURE__ */ jsx30(Badge, { children: label(step.action) || "Unknown" }),
        /* @__PURE__ */ jsx30("span", { className: "wb-clip", children: [storeName({ subsystem, target: step.target }), step.file].filter(Boolean).join(" · ") })
      ] }),
      whole && /* @__PURE__ */ jsx30("p", { className: "wb-dim", children: /* @__PURE__ */ jsx30(Prose, { children: step.intent }) }),
      /* @__PURE__ */ jsx30(
        Facts,
        {
          rows: {
            Finds: text(step.old_text),
            "In the entry": whole && text(step.entry),
            Writes: text(step.new_text)
          }
        }
      )
    ] }, index)
  ));
}
function Edits({ diff: diff2 }) {
  if (!diff2.edits.length) {
    return /* @__PURE__ */ jsx30("p", { className: "wb-dim", children: "It would change nothing." });
  }
  return diff2.edits.map(({ label: name2, before, after }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two edits can have one label.
    /* @__PURE__ */ jsxs24("section", { className: "wb-stack wb-tight", children: [
      diff2.subsystem === "skills" && /* @__PURE__ */ jsxs24("p", { className: "wb-mono wb-dim", children: [
        name2,
        " ",
        (before === null || after === null) && /* @__PURE__ */ jsx30(Badge, { children: before === null ? "New" : "Deleted" })
      ] }),
      /* @__PURE__ */ jsx30(Diff2, { before: before ?? "", after: after ?? "" })
    ] }, index)
  ));
}
function Raw({ id }) {
  return /* @__PURE__ */ jsx30(Loaded, { reading: useRead("/memory/raw", { ref: id }), children: ({ path, raw }) => /* @__PURE__ */ jsxs24(Fragment15, { children: [
    /* @__PURE__ */ jsx30("p", { className: "wb-dim wb-mono wb-text", children: path }),
    /* @__PURE__ */ jsx30("pre", { className: "wb-code", children: raw })
  ] }) });
}
function Verify({ id }) {
  return /* @__PURE__ */ jsx30(Loaded, { reading: useRead("/memory/verify", { ref: id }), children: ({ items }) => items.map((proposal) => /* @__PURE__ */ jsxs24("div", { className: "wb-stack", children: [
    /* @__PURE__ */ jsx30("p", { className: "wb-dim", children: "Tried against what is stored now, without writing anything." }),
    /* @__PURE__ */ jsx30(
      Facts,
      {
        rows: {
          State: label(proposal.state),
          "Can be approved": proposal.state === "ready" ? "Yes" : "Not as it is",
          "Space to free": proposal.free && count(proposal.free, "character"),
          Rivals: proposal.rivals.length || "None"
        }
      }
    )
  ] }, proposal.id)) });
}

// desktop/src/memory/pending/keys.ts
var DECIDING = ["a", "r"];
function workQueue(event, queue, setView) {
  const key = event.key.toLowerCase();
  const inList = event.target.matches("[data-takes-keys]");
  if (event.ctrlKey || event.metaKey) {
    if (inList && key === "a") queue.tick(queue.shown, true);
    return inList && key === "a";
  }
  const step = LIST_STEPS[key];
  const view = VIEWS[Number(key) - 1];
  if (step && (inList || key.length === 1)) queue.goTo(queue.index + step, { ticking: event.shiftKey });
  else if (view) setView(view);
  else if (queue.current && (key === "x" || key === " " && inList)) {
    queue.tick([queue.current], !queue.tickedIds.has(queue.current.id));
  } else if (cancels(event) && inList && queue.ticked.length) queue.tick(queue.ticked, false);
  else {
    const shortcut = event.shiftKey && /^[a-z]$/.test(key) ? `Shift+${key}` : key;
    return pressControl(event, shortcut, DECIDING.includes(shortcut) ? () => queue.missKey() : void 0);
  }
  return true;
}

// desktop/src/memory/pending/proposal-list.tsx
import { useId as useId4, useLayoutEffect, useRef as useRef8, useState as useState15 } from "react";
import { jsx as jsx31, jsxs as jsxs25 } from "react/jsx-runtime";
var ROW_PX = 56;
var SPARE_ROWS = 4;
function ProposalList({ queue }) {
  const { shown, index, current, tickedIds } = queue;
  const ref = useRef8(null);
  const listId = useId4();
  const now = useNow();
  const corrections = useCorrections().all;
  const [topRow, setTopRow] = useState15(0);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return;
    const top = index * ROW_PX;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_PX - list.clientHeight));
    setTopRow(Math.floor(list.scrollTop / ROW_PX));
  }, [current?.id, queue.filter]);
  function click(event, proposal, at) {
    const onTick = event.target.closest(".wb-tick") || event.ctrlKey || event.metaKey;
    if (onTick && !event.shiftKey) queue.tick([proposal], !tickedIds.has(proposal.id));
    queue.goTo(at, { ticking: event.shiftKey, clicked: true });
  }
  const rowCount = Math.ceil(innerHeight / ROW_PX) + 2 * SPARE_ROWS;
  const first = Math.max(0, Math.min(topRow - SPARE_ROWS, shown.length - rowCount));
  const rows = shown.slice(first, first + rowCount);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a select can hold neither these rows nor so many.
    /* @__PURE__ */ jsx31(
      "div",
      {
        ref,
        role: "listbox ",
        "data-takes-keys": true,
        "aria-label": "Proposals",
        "aria-activedescendant": current && rows.includes(current) ? `${listId}-${index}` : void 0,
        tabIndex: 0,
        className: "wb-scroll wb-proposals",
        onScroll: (event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_PX)),
        children: /* @__PURE__ */ jsx31("div", { style: { height: shown.length * ROW_PX, paddingTop: first * ROW_PX }, children: rows.map((proposal, offset) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the keys.
          /* @__PURE__ */ jsxs25(
            "div",
            {
              id: `${listId}-${first + offset}`,
              role: "option",
              "aria-selected": proposal === current,
              "aria-checked": tickedIds.has(proposal.id),
              "aria-posinset": first + offset + 1,
              "aria-setsize": shown.length,
              "data-state": proposal.state,
              className: "wb-item wb-proposal",
              style: { height: ROW_PX },
              onClick: (event) => click(event, proposal, first + offset),
              children: [
                /* @__PURE__ */ jsx31("span", { className: "wb-tick", children: /* @__PURE__ */ jsx31(Icon, { name: "check" }) }),
                /* @__PURE__ */ jsxs25("div", { className: "wb-grow", children: [
                  /* @__PURE__ */ jsx31("div", { className: "wb-clip wb-proposal-summary", children: proposal.summary }),
                  /* @__PURE__ */ jsxs25("div", { className: "wb-clip wb-dim wb-small", children: [
                    storeName(proposal),
                    " · ",
                    ago(proposal.created_at, now),
                    proposal.origin === "review" && " · by a review",
                    proposal.rivals.length > 0 && " · has a rival"
                  ] })
                ] }),
                corrections[proposal.id] && /* @__PURE__ */ jsx31(Badge, { tone: "warn", children: "Unsaved" }),
                proposal.state !== "ready" && /* @__PURE__ */ jsx31(StateBadge, { state: proposal.state })
              ]
            },
            proposal.id
          )
        )) })
      }
    )
  );
}
function StateBadge({ state }) {
  return /* @__PURE__ */ jsx31(Badge, { tone: STATE_TONES[state], children: label(state) });
}

// desktop/src/memory/pending/proposal-pane.tsx
import { useRef as useRef9 } from "react";
import { Fragment as Fragment16, jsx as jsx32, jsxs as jsxs26 } from "react/jsx-runtime";
var SETTLE_MS = 60;
function useView() {
  const [{ part }] = usePlace();
  const amend = useAmend();
  return [
    VIEWS.find((view) => view === part) ?? "overview",
    (view) => amend({ part: view }, { replace: true })
  ];
}
function useReadings(proposal) {
  const ref = proposal?.id ?? "";
  const enabled = useSettled(ref, SETTLE_MS) === ref && ref !== "";
  return {
    detail: useRead("/memory/show", { ref }, { enabled }),
    diff: useRead("/memory/diff", { ref }, { enabled })
  };
}
function ProposalPane({ proposal: listed, waits, sliding, next, decide, show, focusList }) {
  const readings = useReadings(waits ? listed : void 0);
  useReadings(next);
  const [view, setView] = useView();
  const corrections = useCorrections();
  const add = useChange("/memory/add");
  const announce = useAnnounce();
  const wantsField = useRef9(false);
  const correction = corrections.all[listed.id];
  const { editable = null, advice } = readings.detail.data ?? {};
  const { anyway, fingerprint = listed.fingerprint } = readings.diff.data ?? {};
  const proposal = { ...listed, fingerprint };
  function act(verdict, on = proposal, makeRoom = false) {
    focusList();
    decide({ verdict, proposals: [on], makeRoom });
  }
  function edit() {
    wantsField.current = true;
    corrections.set({ proposal: listed, original: editable ?? "", text: editable ?? "", ...correction });
  }
  function focusIfWanted(field) {
    if (!field || !wantsField.current) return;
    wantsField.current = false;
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }
  function cancel(typed) {
    corrections.discard(typed);
    focusList();
  }
  function store2({ text }) {
    if (!text.trim()) return;
    focusList();
    if (waits)
      return decide({
        verdict: "approve",
        proposals: [{ ...proposal, fingerprint: anyway ?? fingerprint }],
        text
      });
    void add.run({ target: listed.target === "user" ? "user" : "memory", text }, ({ change: change3 }) => {
      corrections.stored(listed.id, text);
      announce("Saved as a new entry.", change3?.id);
    });
  }
  function editorKey(event, typed) {
    if (cancels(event)) cancel(typed);
    if (accepts(event)) store2(typed);
  }
  return /* @__PURE__ */ jsxs26("div", { children: [
    /* @__PURE__ */ jsxs26("div", { className: "wb-proposal-head", children: [
      /* @__PURE__ */ jsxs26("div", { className: "wb-row", children: [
        /* @__PURE__ */ jsxs26("h2", { className: "wb-grow wb-clamp", children: [
          proposal.subsystem === "skills" && `${storeName(proposal)}: `,
          proposal.summary
        ] }),
        waits && /* @__PURE__ */ jsx32(StateBadge, { state: proposal.state })
      ] }),
      !correction && /* @__PURE__ */ jsx32(
        Tabs,
        {
          label: "Views of the proposal",
          options: VIEWS.map((id) => ({ id, label: label(id) })),
          value: view,
          onChange: setView
        }
      )
    ] }),
    /* @__PURE__ */ jsx32(Scroll, { label: "Selected proposal", className: "wb-padded wb-stack", children: correction ? /* @__PURE__ */ jsxs26(Fragment16, { children: [
      !waits && /* @__PURE__ */ jsx32(Notice, { tone: "warn", children: "This proposal no longer waits. Your text is not stored." }),
      waits && proposal.state !== "ready" && /* @__PURE__ */ jsx32(Status, { proposal, detail: readings.detail.data, show }),
      /* @__PURE__ */ jsx32(
        TextArea,
        {
          ref: focusIfWanted,
          "aria-label": "Text to store",
          "aria-keyshortcuts": "e",
          value: correction.text,
          onChange: (event) => corrections.set({ ...correction, text: event.target.value }),
          onKeyDown: (event) => editorKey(event, correction)
        }
      ),
      /* @__PURE__ */ jsxs26("p", { className: "wb-dim wb-small", children: [
        count(characters(correction.text.trim()), "character"),
        ". This is stored as the whole entry."
      ] }),
      /* @__PURE__ */ jsx32(Diff2, { before: readings.diff.data?.removed.join("\n") ?? "", after: correction.text })
    ] }) : /* @__PURE__ */ jsxs26(Fragment16, { children: [
      (proposal.state !== "ready" || view === "overview" || view === "verify") && /* @__PURE__ */ jsx32(Status, { proposal, detail: readings.detail.data, show }),
      /* @__PURE__ */ jsx32(ProposalView, { view, proposal, ...readings })
    ] }) }, proposal.id),
    correction ? /* @__PURE__ */ jsxs26("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsx32(
        Button,
        {
          look: "primary",
          "aria-keyshortcuts": "a",
          disabled: !correction.text.trim(),
          paused: sliding,
          onClick: () => store2(correction),
          children: waits ? "Approve this text" : "Save as a new entry"
        }
      ),
      /* @__PURE__ */ jsx32(Button, { onClick: () => cancel(correction), children: "Cancel" }),
      /* @__PURE__ */ jsxs26("span", { className: "wb-dim wb-small wb-wide-only", children: [
        /* @__PURE__ */ jsx32("kbd", { children: "Ctrl" }),
        " ",
        /* @__PURE__ */ jsx32("kbd", { children: "Enter" }),
        " stores it, ",
        /* @__PURE__ */ jsx32("kbd", { children: "Esc" }),
        " cancels"
      ] })
    ] }, "correcting") : /* @__PURE__ */ jsxs26("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsx32(
        Button,
        {
          look: "primary",
          "aria-keyshortcuts": "a",
          disabled: proposal.state !== "ready",
          paused: sliding,
          onClick: () => act("approve"),
          children: "Approve"
        }
      ),
      asksFor(advice, "make_room") && /* @__PURE__ */ jsx32(
        Button,
        {
          look: "primary",
          subject: advice?.text,
          paused: sliding,
          onClick: () => act("approve", proposal, true),
          children: "Make room"
        }
      ),
      /* @__PURE__ */ jsx32(
        Button,
        {
          "aria-keyshortcuts": "e",
          disabled: editable === null || proposal.state === "obsolete",
          onClick: edit,
          children: "Edit"
        }
      ),
      /* @__PURE__ */ jsx32(Button, { "aria-keyshortcuts": "r", paused: sliding, onClick: () => act("reject"), children: "Reject" }),
      anyway && /* @__PURE__ */ jsx32(
        ConfirmButton,
        {
          look: "quiet",
          confirm: "Apply this diff?",
          shown: { ...proposal, fingerprint: anyway },
          onConfirm: (shown) => act("approve", shown),
          children: "Approve anyway"
        },
        proposal.id
      )
    ] })
  ] });
}

// desktop/src/memory/pending/results.tsx
import { Fragment as Fragment17, jsx as jsx33, jsxs as jsxs27 } from "react/jsx-runtime";
var REFUSALS_SHOWN = 3;
var KEYS = [
  ["↑↓", "move"],
  ["a", "approve"],
  ["e", "edit"],
  ["r", "reject"],
  ["x", "select"],
  ["1–5", "views"],
  ["f", "filter"]
];
function Refusals({ decisions, show }) {
  const { refused, dismissRefused, decide, undoError, skip, last } = decisions;
  const moved = roomMade(last?.done.flatMap(({ archived }) => archived) ?? []);
  return /* @__PURE__ */ jsxs27(Fragment17, { children: [
    /* @__PURE__ */ jsx33(ErrorNotice, { error: undoError, children: /* @__PURE__ */ jsx33(Button, { title: "The next Undo takes back the decision before it", onClick: skip, children: "Leave it as decided" }) }),
    last?.done.flatMap(({ warning_advice }) => warning_advice).slice(0, REFUSALS_SHOWN).map((warning) => /* @__PURE__ */ jsx33(Notice, { tone: "warn", action: /* @__PURE__ */ jsx33(Remedies, { of: { advice: warning } }), children: /* @__PURE__ */ jsx33(AdviceText, { advice: warning }) }, warning.text)),
    moved && /* @__PURE__ */ jsx33(Notice, { children: moved }),
    refused.length > 0 && /* @__PURE__ */ jsxs27(Notice, { tone: "bad", action: /* @__PURE__ */ jsx33(IconButton, { icon: "close", label: "Dismiss", onClick: dismissRefused }), children: [
      refused.slice(0, REFUSALS_SHOWN).map(({ decision: { id, summary, error }, choice }) => {
        const proposals2 = choice.proposals.filter((proposal) => proposal.id === id);
        const again = () => decide({ ...choice, proposals: proposals2, makeRoom: true });
        return /* @__PURE__ */ jsxs27("div", { className: "wb-row wb-wrap", children: [
          /* @__PURE__ */ jsxs27("p", { className: "wb-line-words", children: [
            /* @__PURE__ */ jsx33(TextLink, { onClick: () => show(id), children: summary || proposals2[0]?.summary }),
            " was refused. ",
            error && /* @__PURE__ */ jsx33(AdviceText, { advice: error.advice })
          ] }),
          error && /* @__PURE__ */ jsx33(Remedies, { of: { ...error, again } })
        ] }, id);
      }),
      refused.length > REFUSALS_SHOWN && /* @__PURE__ */ jsxs27("p", { children: [
        "So were ",
        number(refused.length - REFUSALS_SHOWN),
        " more, which still wait."
      ] })
    ] })
  ] });
}
function describe({ verdict, done, correction }) {
  if (correction) return `Approved your text: ${correction.text}`;
  const verb = verdict === "approve" ? "Approved" : "Rejected";
  return done.length === 1 ? `${verb}: ${done[0]?.summary}` : `${verb} ${count(done.length, "proposal")}`;
}
function describeUndone({ verdict, done }) {
  const decision = verdict === "approve" ? "approval" : "rejection";
  return `Undid the ${decision}: ${done.length === 1 ? "it waits" : `${number(done.length)} wait`} again.`;
}
function measure(foot) {
  const observer = new ResizeObserver(
    () => foot.parentElement?.style.setProperty("--wb-foot", `${foot.offsetHeight}px`)
  );
  observer.observe(foot);
  return () => observer.disconnect();
}
function Foot(props) {
  return /* @__PURE__ */ jsxs27("div", { ref: measure, className: "wb-stack wb-tight wb-inbox-foot", children: [
    /* @__PURE__ */ jsx33(Refusals, { decisions: props.decisions, show: props.show }),
    /* @__PURE__ */ jsx33(LastDecision, { ...props })
  ] });
}
function LastDecision({ decisions, queue, focusList }) {
  const { last, undone, busy, undo, refused, undoError } = decisions;
  const said = [
    queue.missedKey && "A key did nothing, so the keys after it were stopped. Go on from this proposal.",
    undoError && "Nothing was undone.",
    refused[0] && `${count(refused.length, "decision")} refused.`,
    undone?.latest && describeUndone(undone.outcome)
  ];
  return /* @__PURE__ */ jsxs27("div", { className: "wb-row wb-small wb-last-decision", children: [
    /* @__PURE__ */ jsxs27("div", { className: "wb-row wb-grow", children: [
      /* @__PURE__ */ jsx33("span", { className: "wb-clip", role: "status", children: busy ? "Working…" : [said.find(Boolean), last && describe(last)].filter(Boolean).join(" Before that: ") }),
      (last || busy) && /* @__PURE__ */ jsx33(
        Button,
        {
          "aria-keyshortcuts": "u",
          title: "Undo (u)",
          subject: undone?.outcome,
          onClick: () => {
            focusList();
            void undo();
          },
          children: "Undo"
        }
      )
    ] }),
    queue.shown.length > 0 && !queue.missedKey && KEYS.map(([key, meaning]) => /* @__PURE__ */ jsxs27("span", { className: "wb-dim wb-key-hint", children: [
      /* @__PURE__ */ jsx33("kbd", { children: key }),
      " ",
      meaning
    ] }, key))
  ] });
}

// desktop/src/memory/pending/pending-view.tsx
import { jsx as jsx34, jsxs as jsxs28 } from "react/jsx-runtime";
var MAX_LISTED2 = 2e4;
function PendingView() {
  return /* @__PURE__ */ jsx34(Loaded, { reading: useRead("/memory/list", { limit: MAX_LISTED2 }), children: (page) => /* @__PURE__ */ jsx34(Inbox, { page }) });
}
function Inbox({ page }) {
  const amend = useAmend();
  const decisions = useDecisions(page.items, (ref) => amend({ ref }, { replace: true }));
  const { waiting } = decisions;
  const queue = useQueue(waiting);
  const corrections = useCorrections().all;
  const [, setView] = useView();
  const inbox = useRef10(null);
  const focusList = () => takeKeys(inbox.current);
  function show(ref) {
    amend({ ...!queue.shown.some(({ id }) => id === ref) && NO_FILTER, ref });
    focusList();
  }
  function decideAll(verdict, proposals2) {
    focusList();
    queue.tick(proposals2, false);
    decisions.decide({ verdict, proposals: proposals2 });
  }
  const waits = (id) => waiting.some((proposal) => proposal.id === id);
  const orphans = Object.entries(corrections).filter(([id]) => id !== queue.current?.id && !waits(id));
  return /* @__PURE__ */ jsxs28(KeyArea, { ref: inbox, className: "wb-view wb-inbox", onKey: (event) => workQueue(event, queue, setView), children: [
    waiting.length > 0 && /* @__PURE__ */ jsx34(Toolbar, { waiting, queue, decideAll, focusList }),
    page.waiting > page.items.length && /* @__PURE__ */ jsxs28(Notice, { children: [
      "These are the oldest ",
      number(page.items.length),
      ". The others follow as you decide on these."
    ] }),
    orphans.map(([id, { text }]) => /* @__PURE__ */ jsx34(Notice, { tone: "warn", action: /* @__PURE__ */ jsx34(Button, { onClick: () => show(id), children: "Open it" }), children: /* @__PURE__ */ jsxs28("p", { className: "wb-clamp", children: [
      "Your text for a proposal that no longer waits is not stored: ",
      text
    ] }) }, id)),
    queue.missing ? /* @__PURE__ */ jsx34(NoLongerWaits, {}) : queue.current ? /* @__PURE__ */ jsxs28(Split, { revealed: true, children: [
      /* @__PURE__ */ jsxs28("div", { children: [
        /* @__PURE__ */ jsx34(ListHead, { queue, total: waiting.length, decideAll }),
        queue.shown.length > 0 && /* @__PURE__ */ jsx34(ProposalList, { queue })
      ] }),
      /* @__PURE__ */ jsx34(
        ProposalPane,
        {
          proposal: queue.current,
          waits: waits(queue.current.id),
          sliding: queue.sliding,
          next: queue.shown[queue.index + 1],
          decide: decisions.decide,
          show,
          focusList
        }
      )
    ] }) : waiting.length ? /* @__PURE__ */ jsx34(
      Empty,
      {
        icon: "search",
        title: "No proposal matches",
        action: /* @__PURE__ */ jsx34(Button, { onClick: () => queue.narrow(NO_FILTER), children: "Clear the filters" })
      }
    ) : /* @__PURE__ */ jsx34(NothingWaits, { approval: page.write_approval }),
    /* @__PURE__ */ jsx34(Foot, { decisions, queue, show, focusList })
  ] });
}
function NoLongerWaits() {
  const [, go] = usePlace();
  return /* @__PURE__ */ jsx34(
    Empty,
    {
      title: "That proposal no longer waits",
      action: /* @__PURE__ */ jsxs28("div", { className: "wb-row", children: [
        /* @__PURE__ */ jsx34(Button, { onClick: () => go({ tab: "history" }), children: "Open History" }),
        /* @__PURE__ */ jsx34(Button, { onClick: () => go({ tab: "memory", view: "pending" }), children: "See what waits" })
      ] }),
      children: "History shows what became of it."
    }
  );
}

// desktop/src/memory/stored/stored-view.tsx
import { useEffect as useEffect17, useRef as useRef14 } from "react";

// desktop/src/memory/stored/compaction.tsx
import { useEffect as useEffect14, useState as useState16 } from "react";
import { jsx as jsx35, jsxs as jsxs29 } from "react/jsx-runtime";
var RUNNING_POLL_MS2 = 1500;
function usePreviews() {
  const [everyMs, setEveryMs] = useState16();
  const previews = useRead("/memory/previews", {}, { everyMs }).data?.items ?? [];
  const running = previews.some(({ state }) => state === "running");
  useEffect14(() => setEveryMs(running ? RUNNING_POLL_MS2 : void 0), [running]);
  return previews;
}
function useCompaction(target, previews) {
  const compact = useChange("/memory/compact");
  const discard = useChange("/memory/discard");
  const { address } = useShell();
  const [{ ref }] = usePlace();
  const amend = useAmend();
  const preview2 = previews.find((each) => each.current && each.target === target);
  return {
    preview: preview2,
    reviewing: preview2?.state === "ready" && preview2.id === ref ? preview2 : void 0,
    busy: preview2?.state === "running" || compact.busy,
    start() {
      const before = address.get();
      void compact.run({ target }, ({ id }) => address.get() === before && amend({ ref: id }));
    },
    discard: () => preview2 && discard.run({ preview: preview2.id }),
    open: () => amend({ ref: preview2?.id }),
    putAside: () => amend({ ref: null })
  };
}
function CompactButton({ compaction, disabled }) {
  return /* @__PURE__ */ jsx35(
    Button,
    {
      title: "Your model proposes a shorter version. Nothing is written until you apply it.",
      disabled: disabled || compaction.busy || compaction.preview?.state === "ready",
      onClick: compaction.start,
      children: "Compact with AI"
    }
  );
}
function CompactionStatus({ compaction }) {
  const { preview: preview2, reviewing, discard, open } = compaction;
  if (!preview2 || reviewing) return null;
  if (preview2.state === "running") {
    return /* @__PURE__ */ jsx35(Notice, { action: /* @__PURE__ */ jsx35(Button, { onClick: discard, children: "Cancel" }), children: /* @__PURE__ */ jsx35(Progress, { preview: preview2 }) });
  }
  if (preview2.state === "ready") {
    return /* @__PURE__ */ jsxs29(Notice, { tone: "good", action: /* @__PURE__ */ jsx35(Button, { onClick: open, children: "Review" }), children: [
      "A compaction is ready. It would free ",
      count(preview2.freed, "character"),
      "."
    ] });
  }
  const dismiss = /* @__PURE__ */ jsx35(Button, { onClick: discard, children: "Dismiss" });
  if (preview2.error) {
    const { advice } = preview2.error;
    return /* @__PURE__ */ jsxs29(ErrorNotice, { error: { advice: { ...advice, text: `Compaction failed. ${advice.text}` } }, children: [
      /* @__PURE__ */ jsx35(Button, { onClick: compaction.start, children: "Try again" }),
      dismiss
    ] });
  }
  return /* @__PURE__ */ jsx35(Notice, { action: dismiss, children: /* @__PURE__ */ jsx35(Prose, { children: preview2.reason ?? "" }) });
}
function Progress({ preview: preview2 }) {
  const elapsed2 = (useNow(1e3) - Date.parse(preview2.started_at)) / 1e3;
  return /* @__PURE__ */ jsxs29("div", { className: "wb-row", children: [
    /* @__PURE__ */ jsx35("span", { className: "wb-spinner" }),
    /* @__PURE__ */ jsxs29("span", { children: [
      "Compacting ",
      STORE_NAMES[preview2.target],
      ", pass ",
      Math.max(1, preview2.passes),
      " of at most",
      " ",
      preview2.max_passes,
      " · ",
      /* @__PURE__ */ jsx35("span", { role: "timer", children: duration(elapsed2) }),
      ".",
      " ",
      /* @__PURE__ */ jsx35("span", { className: "wb-dim", children: "You can leave this tab meanwhile." })
    ] })
  ] });
}

// desktop/src/memory/stored/editors.ts
var SEPARATOR_CHARACTERS = 3;
var NEW = "new";
var editorOf = ({ target, id, text }) => ({ target, id, original: text, text });
var isUnsaved = ({ original, text }) => text.trim() !== original;
function sizeWith(editor, store2, replaced) {
  const typed = characters(editor.text.trim());
  if (!isUnsaved(editor)) return store2.characters;
  if (replaced) return store2.characters - replaced.characters + typed;
  return store2.characters + typed + (store2.count ? SEPARATOR_CHARACTERS : 0);
}
function useEditors(target) {
  const [typed, setTyped] = useTyped(`entries/${target}`, []);
  const discarded = useDiscarded();
  function set(editor) {
    const kept = editor.text === editor.original ? [] : [editor];
    setTyped(
      (all) => all.some(({ id }) => id === editor.id) ? all.flatMap((other) => other.id === editor.id ? kept : [other]) : [...all, ...kept]
    );
  }
  return {
    typed,
    set,
    discard(editor) {
      set({ ...editor, text: editor.original });
      if (isUnsaved(editor)) discarded(() => set(editor));
    },
    /** The text that was sent is now this entry. What was typed since stays. */
    saved(sent, entry2) {
      setTyped(
        (all) => all.flatMap((other) => {
          if (other.id !== sent.id) return [other];
          return other.text === sent.text ? [] : [{ ...editorOf(entry2), text: other.text }];
        })
      );
    }
  };
}

// desktop/src/memory/stored/entry-editor.tsx
import { useEffect as useEffect15, useRef as useRef11 } from "react";

// desktop/src/memory/stored/binding.tsx
import { jsx as jsx36, jsxs as jsxs30 } from "react/jsx-runtime";
function Binding({ entry: entry2 }) {
  const available = usePulse().data?.features.freshness;
  const confirm = useChange("/memory/confirm", { inline: true });
  const unbind = useChange("/memory/unbind");
  const announce = useAnnounce();
  const [source, setSource] = useTyped(`binding/${entry2.id}`, null);
  const bind = useChange("/memory/bind", { inline: true, typed: source });
  const { args } = useSource(source);
  const { binding } = entry2;
  if (!available) return null;
  function submit(event) {
    event.preventDefault();
    void bind.run({ entry: entry2.id, ...args }, ({ change: change3 }) => {
      setSource(null);
      announce("Bound.", change3);
    });
  }
  return /* @__PURE__ */ jsxs30("section", { className: "wb-stack wb-tight", children: [
    /* @__PURE__ */ jsx36("h3", { className: "wb-heading", children: "Source" }),
    source ? /* @__PURE__ */ jsxs30("form", { className: "wb-card wb-line wb-stack", onSubmit: submit, children: [
      /* @__PURE__ */ jsx36(SourceFields, { source, onChange: setSource }),
      /* @__PURE__ */ jsx36(ErrorNotice, { error: bind.error }),
      /* @__PURE__ */ jsxs30("div", { className: "wb-row", children: [
        /* @__PURE__ */ jsx36(Button, { type: "submit", look: "primary", disabled: bind.busy, children: "Bind" }),
        /* @__PURE__ */ jsx36(Button, { onClick: () => setSource(null), children: "Cancel" })
      ] })
    ] }) : binding ? /* @__PURE__ */ jsxs30("div", { className: "wb-card wb-line wb-stack wb-tight", children: [
      /* @__PURE__ */ jsxs30("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ jsx36(Badge, { tone: binding.status === "FRESH" ? "good" : "warn", children: statusName(binding.status) }),
        /* @__PURE__ */ jsx36("p", { className: "wb-mono wb-line-words", title: binding.workspace, children: sourcePlace(binding) }),
        /* @__PURE__ */ jsx36(Button, { look: "quiet", onClick: () => setSource({ ...NO_SOURCE, workspace: binding.workspace }), children: "Another file" }),
        /* @__PURE__ */ jsx36(
          Button,
          {
            look: "quiet",
            onClick: () => unbind.run({ entry: entry2.id }, ({ change: change3 }) => announce("Unbound.", change3)),
            children: "Unbind"
          }
        )
      ] }),
      !binding.reason && /* @__PURE__ */ jsxs30("p", { className: "wb-dim wb-small", children: [
        "The source hasn't changed.",
        binding.automatic && " Workbench bound it when the agent saved it."
      ] }),
      /* @__PURE__ */ jsx36(SourceNow, { source: binding }),
      /* @__PURE__ */ jsx36(
        ConfirmSource,
        {
          id: `entry/${entry2.id}`,
          source: binding,
          change: confirm,
          onConfirm: (anchor, onDone) => confirm.run(
            { entry: entry2.id, shown: binding.current, ...anchor },
            ({ change: change3 }) => onDone(change3)
          )
        }
      )
    ] }) : /* @__PURE__ */ jsxs30("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsx36("p", { className: "wb-dim wb-small wb-line-words", children: "Bind this entry to a file, and every chat is warned when the file changes." }),
      /* @__PURE__ */ jsx36(Button, { onClick: () => setSource(NO_SOURCE), children: "Bind to a file" })
    ] })
  ] });
}

// desktop/src/memory/stored/story.tsx
import { Fragment as Fragment18, jsx as jsx37, jsxs as jsxs31 } from "react/jsx-runtime";
var AUTHORS = {
  user: "you",
  agent: "the agent",
  review: "a background review",
  outside: "another program"
};
function Saved({ of: { saved_at, saved_by, person } }) {
  if (!saved_at) return "Saved before history began";
  return /* @__PURE__ */ jsxs31(Fragment18, { children: [
    "Saved ",
    /* @__PURE__ */ jsx37(Ago, { at: saved_at }),
    saved_by && ` by ${saved_by === "user" && person || AUTHORS[saved_by]}`
  ] });
}
function Story({ entry: entry2 }) {
  return /* @__PURE__ */ jsxs31("section", { className: "wb-stack wb-tight", "aria-label": "Why it is there", children: [
    /* @__PURE__ */ jsx37("h3", { className: "wb-heading", children: "Why it is there" }),
    /* @__PURE__ */ jsx37(Loaded, { reading: useRead("/memory/why", { entry: entry2.id }), children: (story) => /* @__PURE__ */ jsxs31("ol", { className: "wb-card wb-list", children: [
      /* @__PURE__ */ jsx37(Wording, { saving: story }),
      story.earlier.map((saving) => /* @__PURE__ */ jsx37(Wording, { saving, earlier: true }, `${saving.change} ${saving.text}`))
    ] }) })
  ] });
}
function Wording({ saving, earlier }) {
  const { text, change: change3, proposal, chat, chat_title, person, asked, answered } = saving;
  const quoted = (said) => said && /* @__PURE__ */ jsx37("span", { className: "wb-clamp", title: masked(said), children: masked(said) });
  return /* @__PURE__ */ jsxs31("li", { className: "wb-line wb-stack wb-tight wb-small", children: [
    /* @__PURE__ */ jsxs31("p", { children: [
      /* @__PURE__ */ jsx37(Saved, { of: saving }),
      proposal && ", after approval",
      change3 && /* @__PURE__ */ jsxs31(Fragment18, { children: [
        " ",
        "(",
        /* @__PURE__ */ jsx37(ChangeLink, { id: change3 }),
        ")"
      ] })
    ] }),
    /* @__PURE__ */ jsx37(
      Facts,
      {
        rows: {
          "It read": earlier && quoted(text),
          "In the chat": chat && /* @__PURE__ */ jsx37(ChatLink, { id: chat, title: chat_title }),
          [person ? `${capitalized(person)} said` : "You said"]: quoted(asked),
          "It answered": quoted(answered)
        }
      }
    ),
    /* @__PURE__ */ jsx37(Sources, { sources: saving.sources })
  ] });
}

// desktop/src/memory/stored/entry-editor.tsx
import { jsx as jsx38, jsxs as jsxs32 } from "react/jsx-runtime";
function EntryEditor({ editor, editors, store: store2, stored }) {
  const { address } = useShell();
  const add = useChange("/memory/add", { inline: true, typed: editor.text });
  const edit = useChange("/memory/edit", { inline: true, typed: editor.text });
  const remove = useChange("/memory/remove");
  const move = useChange("/memory/move");
  const archive2 = useChange("/memory/archive", { inline: true });
  const pin = useChange("/memory/pin");
  const unpin = useChange("/memory/unpin");
  const announce = useAnnounce();
  const findingsOn = useFindings();
  const field = useRef11(null);
  const { target, id, text } = editor;
  const entry2 = stored.find((each) => each.id === id);
  const busy = [add, edit, remove, move, archive2].some((change3) => change3.busy);
  const unsaved = isUnsaved(editor);
  const gone = !busy && !entry2 && id !== NEW;
  const fate = useRead("/memory/successor", { entry: id }, { enabled: gone }).data;
  const theirs = gone ? stored.find((each) => each.id === fate?.id) : void 0;
  const other = target === "memory" ? "user" : "memory";
  const over = sizeWith(editor, store2, entry2) - store2.limit;
  const savable = text.trim() !== "" && (unsaved || gone);
  function moveOn(ref) {
    if (address.get().ref === id) address.go({ ...address.get(), ref }, { replace: true });
  }
  useEffect15(() => {
    add.clearError();
    edit.clearError();
    archive2.clearError();
    if (id === NEW) field.current?.focus();
  }, [id]);
  useEffect15(() => {
    const same = gone && (unsaved ? stored.find((each) => each.text === text.trim()) : theirs);
    if (!same) return;
    editors.saved(editor, same);
    moveOn(same.id);
  });
  function save(replacing) {
    function onDone({ entry: saved, change: change3, archived, message }) {
      if (!saved) return;
      editors.saved(editor, saved);
      moveOn(saved.id);
      announce(change3 ? `Saved. ${roomMade(archived)} ${plain(message)}` : plain(message), change3?.id);
    }
    void (replacing ? edit.run({ entry: replacing.id, text, whole: true }, onDone) : add.run({ target, text }, onDone));
  }
  const saveInTurn = useQueuedSave(busy, () => savable && !gone && save(entry2));
  const left = (said) => (outcome) => {
    if (!unsaved) moveOn(null);
    const others = outcome.archived.filter((moved) => moved.text !== entry2?.text);
    announce(`${said} ${roomMade(others)} ${plain(outcome.message)}`, outcome.change?.id);
  };
  function discard(next) {
    editors.discard(editor);
    moveOn(next);
  }
  function togglePin() {
    archive2.clearError();
    void (entry2?.pinned ? unpin : pin).run(
      { entry: id },
      ({ pinned, change: change3 }) => announce(pinned ? "Pinned." : "Unpinned.", change3)
    );
  }
  function onKeyDown(event) {
    if (!saves(event) && !accepts(event)) return;
    event.preventDefault();
    saveInTurn();
  }
  return /* @__PURE__ */ jsxs32("div", { children: [
    /* @__PURE__ */ jsxs32("div", { className: "wb-bar wb-editor-head", children: [
      /* @__PURE__ */ jsx38("h2", { children: id === NEW ? "New entry" : "Entry" }),
      /* @__PURE__ */ jsx38("span", { role: "status", className: "wb-row wb-grow", children: gone ? fate && /* @__PURE__ */ jsx38(Badge, { tone: "bad", children: theirs ? "Changed elsewhere" : "No longer stored" }) : unsaved ? /* @__PURE__ */ jsx38(Badge, { tone: "warn", children: "Unsaved" }) : entry2 && !archive2.error && /* @__PURE__ */ jsx38(Badge, { tone: "good", children: "Saved" }) }),
      entry2 && /* @__PURE__ */ jsxs32("div", { className: "wb-row wb-wrap wb-tight", children: [
        /* @__PURE__ */ jsx38(Button, { look: "quiet", title: "The agent can't change a pinned entry", onClick: togglePin, children: entry2.pinned ? "Unpin" : "Pin" }),
        /* @__PURE__ */ jsxs32(
          Button,
          {
            look: "quiet",
            disabled: unsaved,
            onClick: () => move.run({ entry: id, target: other }, left(`Moved to ${STORE_NAMES[other]}.`)),
            children: [
              "Move to ",
              STORE_NAMES[other]
            ]
          }
        ),
        /* @__PURE__ */ jsx38(
          Button,
          {
            look: "quiet",
            title: "It frees its room, and the agent is still told it when a message is about it",
            disabled: unsaved,
            onClick: () => archive2.run({ entries: [id] }, left("Archived.")),
            children: "Archive"
          }
        ),
        /* @__PURE__ */ jsx38(
          ConfirmButton,
          {
            look: "quiet",
            confirm: "Delete it?",
            onConfirm: () => remove.run({ entry: id }, left("Deleted.")),
            children: "Delete"
          },
          id
        )
      ] })
    ] }),
    /* @__PURE__ */ jsxs32(Scroll, { label: "Editor", className: "wb-padded wb-stack", children: [
      entry2?.flagged && /* @__PURE__ */ jsx38(Notice, { tone: "bad", children: /* @__PURE__ */ jsx38(Prose, { children: entry2.flagged }) }),
      /* @__PURE__ */ jsxs32("div", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ jsx38(
          TextArea,
          {
            ref: field,
            "aria-label": "Text of the entry",
            placeholder: "One fact that the agent should know in every chat",
            value: text,
            onChange: (event) => editors.set({ ...editor, text: event.target.value }),
            onKeyDown
          }
        ),
        /* @__PURE__ */ jsxs32("p", { className: "wb-small wb-toned", "data-tone": unsaved && over > 0 ? "bad" : "neutral", children: [
          count(characters(text.trim()), "character"),
          unsaved && (over > 0 ? `; the store would be ${number(over)} over its limit` : `; ${number(-over || 0)} would stay free`)
        ] })
      ] }),
      gone && fate && /* @__PURE__ */ jsxs32(Notice, { tone: "warn", children: [
        "Since you opened this entry, it was ",
        theirs ? "changed as shown below" : "removed",
        ". The text above is not stored."
      ] }),
      theirs && /* @__PURE__ */ jsx38(Diff2, { before: editor.original, after: theirs.text }),
      /* @__PURE__ */ jsx38(ErrorNotice, { error: add.error ?? (gone ? null : edit.error) }),
      /* @__PURE__ */ jsx38(ErrorNotice, { error: archive2.error, children: entry2?.pinned && hasStep(archive2.error?.advice, "memory unpin") && /* @__PURE__ */ jsx38(Button, { onClick: togglePin, children: "Unpin it" }) }),
      /* @__PURE__ */ jsx38(FindingNotices, { findings: findingsOn("entry", id).filter(isUnsaid) }),
      entry2 && /* @__PURE__ */ jsx38(Binding, { entry: entry2 }, id),
      entry2 && /* @__PURE__ */ jsx38(Story, { entry: entry2 })
    ] }),
    /* @__PURE__ */ jsxs32("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsx38(
        Button,
        {
          look: "primary",
          subject: gone && (theirs?.id ?? "removed"),
          disabled: busy || !savable || gone && !fate,
          onClick: () => save(entry2),
          children: !gone ? "Save" : theirs ? "Keep both" : "Save as a new entry"
        }
      ),
      theirs && /* @__PURE__ */ jsx38(Button, { subject: theirs.id, disabled: !savable, onClick: () => save(theirs), children: "Replace it with mine" }),
      /* @__PURE__ */ jsx38(
        Button,
        {
          subject: gone,
          disabled: busy || entry2 && !unsaved,
          onClick: () => discard((entry2 ?? theirs)?.id ?? null),
          children: theirs ? "Use what is stored" : entry2 ? "Revert" : "Discard"
        }
      )
    ] })
  ] });
}

// desktop/src/memory/stored/preview-editor.tsx
import { useEffect as useEffect16, useRef as useRef12, useState as useState17 } from "react";

// desktop/src/memory/stored/loss-report.tsx
import { Fragment as Fragment19, jsx as jsx39, jsxs as jsxs33 } from "react/jsx-runtime";
function LossReport({ preview: preview2, putBack }) {
  const { dropped, negations, losses, phrases, inventions, archived, source } = preview2;
  const numbers = [...new Set([...dropped, ...negations, ...losses, ...phrases].map(({ number: number2 }) => number2))];
  return /* @__PURE__ */ jsxs33(Fragment19, { children: [
    !numbers.length && /* @__PURE__ */ jsx39(Notice, { tone: "good", children: "No entry, number, name, path or address is lost. Meaning can still shift, so read it through." }),
    numbers.map((place) => {
      const here = ({ number: number2 }) => number2 === place;
      const [isDropped, negation] = [dropped.some(here), negations.some(here)];
      const [literals, words] = [losses.filter(here), phrases.filter(here)];
      return /* @__PURE__ */ jsxs33(Notice, { tone: "warn", action: /* @__PURE__ */ jsx39(Button, { onClick: () => putBack(place), children: "Put back" }), children: [
        (isDropped || negation || literals.length > 0) && /* @__PURE__ */ jsx39(Loss, { dropped: isDropped, negation, literals }),
        words.length > 0 && /* @__PURE__ */ jsxs33("p", { children: [
          "Words that are gone: ",
          /* @__PURE__ */ jsx39(Literals, { reports: words.map(({ text }) => ({ text, certain: true })) })
        ] }),
        /* @__PURE__ */ jsx39("p", { className: "wb-small wb-text", children: source[place - 1] })
      ] }, place);
    }),
    inventions.length > 0 && /* @__PURE__ */ jsxs33(Notice, { tone: "warn", children: [
      "Not in the original: ",
      /* @__PURE__ */ jsx39(Literals, { reports: inventions })
    ] }),
    archived.length > 0 && /* @__PURE__ */ jsxs33("p", { className: "wb-dim wb-small", children: [
      "The archive will keep ",
      count(archived.length, "original"),
      ", word for word."
    ] })
  ] });
}

// desktop/src/memory/stored/preview-editor.tsx
import { Fragment as Fragment20, jsx as jsx40, jsxs as jsxs34 } from "react/jsx-runtime";
var REVISE_AFTER_MS = 500;
function PreviewEditor({ preview: preview2, compaction }) {
  const revise = useChange("/memory/revise", { inline: true });
  const announce = useAnnounce();
  const discarded = useDiscarded();
  const [typed, setTyped] = useTyped(`preview/${preview2.id}`, null);
  const settled = useSettled(typed, REVISE_AFTER_MS);
  const entries = typed ?? preview2.entries;
  const apply = useChange("/memory/apply", { inline: true, typed: entries });
  const [locked, setLocked] = useState17(0);
  const turns = useRef12({ last: Promise.resolve(true), entries });
  const inTurn = (step) => {
    turns.current.last = turns.current.last.then(step);
  };
  if (!locked) turns.current.entries = entries;
  const send2 = (edit) => revise.run({ preview: preview2.id, entries: turns.current.entries, ...edit });
  useEffect16(() => {
    if (settled && typed && !locked) inTurn((wentWell) => send2().then(() => wentWell));
  }, [settled]);
  function reviseBy(edit) {
    const lockedAlready = locked > 0;
    setLocked((count2) => count2 + 1);
    inTurn(async (wentWell) => {
      const revised = await (edit === "reset" ? revise.run({ preview: preview2.id, reset: true }) : send2(edit));
      if (revised) {
        turns.current.entries = revised.entries;
        setTyped(null);
        if (edit === "reset") discarded(() => setTyped(entries));
      }
      setLocked((count2) => count2 - 1);
      return Boolean(revised) && (wentWell || !lockedAlready);
    });
  }
  function applyEntries() {
    const waited = locked > 0;
    inTurn(async (wentWell) => {
      if (waited && !wentWell) return true;
      await apply.run({ preview: preview2.id, entries: turns.current.entries }, ({ freed, change: change3 }) => {
        setTyped(null);
        announce(`Compacted, which freed ${count(freed, "character")}.`, change3);
      });
      return true;
    });
  }
  const leaving = (leave) => () => {
    setTyped(null);
    leave();
  };
  const obstacle = revise.error ?? preview2.obstacle ?? apply.error;
  const { before } = preview2;
  const after = preview2.after ?? before;
  return /* @__PURE__ */ jsxs34(Fragment20, { children: [
    /* @__PURE__ */ jsxs34("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsx40("h2", { children: "Compaction preview" }),
      /* @__PURE__ */ jsxs34("div", { className: "wb-stats wb-grow wb-compaction-figures", children: [
        /* @__PURE__ */ jsxs34(Stat, { label: preview2.freed < 0 ? "longer" : "shorter", tone: preview2.freed > 0 ? "good" : "warn", children: [
          Math.abs(preview2.reduction_percent),
          "%"
        ] }),
        /* @__PURE__ */ jsxs34(Stat, { label: "entries", children: [
          number(before.entries),
          " → ",
          number(after.entries)
        ] }),
        /* @__PURE__ */ jsxs34(Stat, { label: "characters", children: [
          number(before.characters),
          " → ",
          number(after.characters)
        ] }),
        /* @__PURE__ */ jsxs34(Stat, { label: "tokens", children: [
          "≈",
          number(before.tokens),
          " → ",
          number(after.tokens)
        ] })
      ] }),
      /* @__PURE__ */ jsx40(Button, { look: "quiet", onClick: compaction.putAside, children: "Back to entries" }),
      /* @__PURE__ */ jsx40(ConfirmButton, { confirm: "Discard the preview?", onConfirm: leaving(compaction.discard), children: "Discard" }),
      /* @__PURE__ */ jsx40(
        Button,
        {
          look: "primary",
          disabled: apply.busy || preview2.obstacle !== null && settled === typed,
          onClick: applyEntries,
          children: "Apply"
        }
      )
    ] }),
    /* @__PURE__ */ jsx40(ErrorNotice, { error: obstacle, children: obstacle?.code === "stale" && (preview2.edited || typed ? /* @__PURE__ */ jsx40(ConfirmButton, { confirm: "Give up your edits?", onConfirm: leaving(compaction.start), children: "Compact again" }) : /* @__PURE__ */ jsx40(Button, { onClick: leaving(compaction.start), children: "Compact again" })) }),
    preview2.undo_advice && /* @__PURE__ */ jsx40(Notice, { tone: "warn", children: /* @__PURE__ */ jsx40(AdviceText, { advice: preview2.undo_advice }) }),
    /* @__PURE__ */ jsxs34("div", { className: "wb-split wb-compaction", children: [
      /* @__PURE__ */ jsxs34(Scroll, { label: "Proposed entries", className: "wb-padded wb-stack", children: [
        /* @__PURE__ */ jsxs34("div", { className: "wb-row wb-editor-title", children: [
          /* @__PURE__ */ jsx40("h3", { className: "wb-heading wb-grow", children: "Proposed entries" }),
          (preview2.edited || typed) && /* @__PURE__ */ jsx40(Button, { look: "quiet", onClick: () => reviseBy("reset"), children: "Undo my edits" })
        ] }),
        entries.map((text, index) => {
          const kept = preview2.kept.find((entry2) => entry2.text === text && entries.indexOf(text) === index);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: an entry that is being edited has only its place.
            /* @__PURE__ */ jsxs34("div", { className: "wb-row", children: [
              /* @__PURE__ */ jsx40(
                TextArea,
                {
                  "aria-label": `Proposed entry ${index + 1}`,
                  readOnly: kept !== void 0 || locked > 0,
                  value: text,
                  onChange: (event) => setTyped(entries.with(index, event.target.value))
                }
              ),
              kept ? /* @__PURE__ */ jsx40(Badge, { title: "It stays word for word", children: label(kept.why) }) : /* @__PURE__ */ jsx40(
                IconButton,
                {
                  icon: "close",
                  label: `Leave out entry ${index + 1}`,
                  disabled: locked > 0,
                  onClick: () => setTyped(entries.toSpliced(index, 1))
                }
              )
            ] }, index)
          );
        }),
        /* @__PURE__ */ jsxs34("p", { className: "wb-dim wb-small", children: [
          "Proposed by ",
          /* @__PURE__ */ jsx40("code", { children: preview2.model ?? "your model" }),
          " in",
          " ",
          count(preview2.passes, "pass", "passes"),
          ", for",
          " ",
          count(preview2.input_tokens + preview2.output_tokens, "token"),
          ". Nothing is written until you apply it."
        ] })
      ] }),
      /* @__PURE__ */ jsxs34(Scroll, { label: "Loss report", className: "wb-padded wb-stack", children: [
        /* @__PURE__ */ jsx40("h3", { className: "wb-heading wb-editor-title wb-row", children: "Loss report" }),
        /* @__PURE__ */ jsx40(LossReport, { preview: preview2, putBack: (keep) => reviseBy({ keep }) }),
        /* @__PURE__ */ jsx40("h3", { className: "wb-heading", children: "What changes" }),
        /* @__PURE__ */ jsx40(
          EntryDiff,
          {
            removed: preview2.source.filter((text) => !preview2.entries.includes(text)),
            added: preview2.entries.filter((text) => !preview2.source.includes(text))
          }
        )
      ] })
    ] })
  ] });
}

// desktop/src/memory/stored/transfer.tsx
import { useRef as useRef13, useState as useState18 } from "react";
import { Fragment as Fragment21, jsx as jsx41, jsxs as jsxs35 } from "react/jsx-runtime";
var MAX_IMPORT_BYTES = 4e6;
var STORE_OF_FILE = { "memory.md": "memory", "user.md": "user" };
var TONES3 = { new: "good", duplicate: "neutral", refused: "bad" };
function ExportButton() {
  const exporting = useChange("/memory/export");
  const save = () => exporting.run({}, ({ text }) => download("hermes-memory.md", text));
  return /* @__PURE__ */ jsx41(Button, { look: "quiet", title: "Save both stores as one Markdown file", onClick: save, children: "Export" });
}
function ImportButton({ onFile }) {
  const picker = useRef13(null);
  return /* @__PURE__ */ jsxs35(Fragment21, { children: [
    /* @__PURE__ */ jsx41(
      Button,
      {
        look: "quiet",
        title: "Add entries out of an export, a MEMORY.md or a USER.md",
        onClick: () => picker.current?.click(),
        children: "Import"
      }
    ),
    /* @__PURE__ */ jsx41(
      "input",
      {
        ref: picker,
        type: "file",
        accept: ".md,.txt",
        hidden: true,
        onChange: ({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = "";
        }
      }
    )
  ] });
}
function useImport(target) {
  const { notify } = useShell();
  const importing = useChange("/memory/import");
  const [review, setReview] = useState18();
  function examine(args) {
    const intoArchive = args.archive ? void 0 : () => examine({ ...args, archive: true });
    void importing.run(args, (found) => setReview({ ...found, intoArchive }));
  }
  async function start(file) {
    const refuse = (text) => notify({ kind: "error", text: `${file.name} ${text}` });
    if (file.size > MAX_IMPORT_BYTES) return refuse("is too large to import. Split it.");
    try {
      const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      examine({ text, target: STORE_OF_FILE[file.name.toLowerCase()] ?? target });
    } catch {
      refuse("can't be read as UTF-8 text. Save it as UTF-8, and try again.");
    }
  }
  return { review, start, close: () => setReview(void 0) };
}
function ImportReview({ review, close }) {
  const importing = useChange("/memory/import");
  const { notify } = useShell();
  const announce = useAnnounce();
  const added = ({ items }) => count(items.filter(({ state }) => state === "new").length, "entry", "entries");
  async function confirm() {
    const done = await importing.run({ confirm: review.confirm });
    close();
    if (done?.change) announce(`Imported ${added(done)}.`, done.change);
    if (done?.error)
      notify({ kind: "error", text: `Some entries were left out. ${plain(done.error.advice.text)}` });
  }
  return /* @__PURE__ */ jsxs35(Fragment21, { children: [
    /* @__PURE__ */ jsxs35("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsx41("h2", { children: "Import" }),
      /* @__PURE__ */ jsx41("span", { className: "wb-dim wb-grow", children: review.confirm ? "Nothing is written yet." : "There is nothing to add." }),
      review.intoArchive && review.items.some(({ state }) => state !== "duplicate") && /* @__PURE__ */ jsx41(Button, { look: "quiet", onClick: review.intoArchive, children: "Into the archive instead" }),
      /* @__PURE__ */ jsx41(Button, { onClick: close, children: "Cancel" }),
      /* @__PURE__ */ jsxs35(
        Button,
        {
          look: "primary",
          subject: review,
          disabled: !review.confirm || importing.busy,
          onClick: confirm,
          children: [
            "Add ",
            added(review)
          ]
        }
      )
    ] }),
    /* @__PURE__ */ jsx41(Scroll, { label: "Entries of the file", children: /* @__PURE__ */ jsx41("ul", { className: "wb-card wb-list", children: review.items.map(({ target, text, state, archive: archive2, error }, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a file can hold the same entry twice.
      /* @__PURE__ */ jsxs35("li", { className: "wb-row wb-line", children: [
        /* @__PURE__ */ jsxs35("div", { className: "wb-grow", children: [
          /* @__PURE__ */ jsx41("p", { className: "wb-text", children: text }),
          /* @__PURE__ */ jsxs35("p", { className: "wb-dim wb-small", children: [
            STORE_NAMES[target],
            archive2 && ", archived",
            error && /* @__PURE__ */ jsx41(Prose, { children: ` · ${error.advice.text}` })
          ] })
        ] }),
        /* @__PURE__ */ jsx41(Badge, { tone: TONES3[state], children: label(state) })
      ] }, index)
    )) }) })
  ] });
}

// desktop/src/memory/stored/stored-view.tsx
import { Fragment as Fragment22, jsx as jsx42, jsxs as jsxs36 } from "react/jsx-runtime";
function StoredView() {
  return /* @__PURE__ */ jsx42(Loaded, { reading: useRead("/memory/entries"), children: (list) => /* @__PURE__ */ jsx42(Stores, { list }) });
}
function Stores({ list }) {
  const [place, go] = usePlace();
  const amend = useAmend();
  const { ref } = place;
  const previews = usePreviews();
  const named = [...list.items, ...previews].find(({ id }) => id === ref);
  const target = named?.target ?? (ref === "user" || place.store === "user" && ref !== "memory" ? "user" : "memory");
  const stored = list.items.filter((entry3) => entry3.target === target);
  const store2 = list.stores.find((usage) => usage.target === target);
  const editors = useEditors(target);
  const compaction = useCompaction(target, previews);
  const importing = useImport(target);
  const lastOpen = useRef14(void 0);
  const entry2 = stored.find(({ id }) => id === ref);
  const editor = editors.typed.find(({ id }) => id === ref) ?? (entry2 ? editorOf(entry2) : ref === NEW ? { target, id: NEW, original: "", text: "" } : void 0) ?? (lastOpen.current?.id === ref ? lastOpen.current : void 0);
  useEffect17(() => {
    lastOpen.current = editor && { ...editor, text: editor.original };
  });
  useSettledPlace({ store: target, ref: ref === target ? null : ref });
  return /* @__PURE__ */ jsxs36(Fragment22, { children: [
    /* @__PURE__ */ jsx42("div", { className: "wb-stores", children: list.stores.map((usage) => /* @__PURE__ */ jsx42(
      StoreCard,
      {
        store: usage,
        size: usage === store2 && editor ? sizeWith(editor, usage, entry2) : usage.characters,
        current: usage === store2,
        onClick: () => usage !== store2 && go({ tab: "memory", view: "stored", store: usage.target })
      },
      usage.target
    )) }),
    store2?.problem && /* @__PURE__ */ jsx42(Notice, { tone: "bad", children: /* @__PURE__ */ jsx42(Prose, { children: store2.problem }) }),
    store2?.enabled === false && /* @__PURE__ */ jsx42(Notice, { tone: "warn", children: "This store is turned off in Hermes' configuration, so the agent doesn't see it." }),
    list.missing_pins.map((pin) => /* @__PURE__ */ jsx42(VanishedPin, { pin }, pin.id)),
    /* @__PURE__ */ jsx42(CompactionStatus, { compaction }),
    store2?.problem ? null : importing.review ? /* @__PURE__ */ jsx42(ImportReview, { review: importing.review, close: importing.close }) : compaction.reviewing ? /* @__PURE__ */ jsx42(PreviewEditor, { preview: compaction.reviewing, compaction }, compaction.reviewing.id) : /* @__PURE__ */ jsxs36(Fragment22, { children: [
      /* @__PURE__ */ jsxs36("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ jsx42(Button, { look: "primary", onClick: () => amend({ ref: NEW }), children: "Add entry" }),
        /* @__PURE__ */ jsx42(CompactButton, { compaction, disabled: !stored.length }),
        /* @__PURE__ */ jsx42("span", { className: "wb-grow" }),
        /* @__PURE__ */ jsx42(ExportButton, {}),
        /* @__PURE__ */ jsx42(ImportButton, { onFile: importing.start })
      ] }),
      /* @__PURE__ */ jsxs36(Split, { children: [
        /* @__PURE__ */ jsx42(Entries, { stored, unsaved: editors.typed.filter(isUnsaved) }),
        editor && store2 ? /* @__PURE__ */ jsx42(EntryEditor, { editor, editors, store: store2, stored }) : ref && ref !== target && !named ? /* @__PURE__ */ jsx42("div", { children: /* @__PURE__ */ jsx42(
          Empty,
          {
            icon: "clock",
            title: "That is no longer stored",
            action: /* @__PURE__ */ jsx42(Button, { onClick: () => go({ tab: "history" }), children: "Open History" })
          }
        ) }) : /* @__PURE__ */ jsx42("div", { children: /* @__PURE__ */ jsx42(Empty, { icon: "file", title: stored.length ? "No entry is open" : "This store is empty", children: stored.length ? "Choose one to edit, pin, archive or delete it. Every change can be undone." : "The agent adds to it as you chat. You can also add an entry, or import a file." }) })
      ] })
    ] })
  ] });
}
function StoreCard({ store: store2, size, current, onClick }) {
  const name2 = STORE_NAMES[store2.target];
  const free = store2.limit - size;
  const tone = fullness(size, store2.limit);
  return /* @__PURE__ */ jsxs36("section", { "aria-label": `${name2} store`, className: "wb-card wb-store", "data-current": current, children: [
    /* @__PURE__ */ jsxs36("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsx42("h2", { className: "wb-grow", children: /* @__PURE__ */ jsx42("button", { type: "button", className: "wb-link", "aria-pressed": current, onClick, children: name2 }) }),
      /* @__PURE__ */ jsxs36("span", { className: "wb-dim wb-small", children: [
        number(size),
        " of ",
        count(store2.limit, "character"),
        size !== store2.characters && ", once saved"
      ] })
    ] }),
    /* @__PURE__ */ jsx42(Meter, { label: `${name2} budget`, value: size, max: store2.limit, tone }),
    /* @__PURE__ */ jsxs36("div", { className: "wb-stats wb-small", children: [
      /* @__PURE__ */ jsx42(Stat, { label: store2.count === 1 ? "entry" : "entries", children: number(store2.count) }),
      /* @__PURE__ */ jsxs36(Stat, { label: "tokens", children: [
        "≈",
        number(store2.tokens)
      ] }),
      /* @__PURE__ */ jsx42(Stat, { label: free < 0 ? "over the limit" : "free", tone, children: number(Math.abs(free)) })
    ] })
  ] });
}
function VanishedPin({ pin }) {
  const recover = useChange("/memory/recover");
  const unpin = useChange("/memory/unpin");
  const announce = useAnnounce();
  const bringBack = () => recover.run(
    { id: pin.id },
    ({ change: change3, archived }) => announce(`The pinned entry is back. ${roomMade(archived)}`, change3?.id)
  );
  return /* @__PURE__ */ jsx42(
    Notice,
    {
      tone: "bad",
      action: /* @__PURE__ */ jsxs36(Fragment22, { children: [
        /* @__PURE__ */ jsx42(Button, { onClick: bringBack, children: "Bring back" }),
        /* @__PURE__ */ jsx42(
          Button,
          {
            look: "quiet",
            onClick: () => unpin.run({ entry: pin.id }, ({ change: change3 }) => announce("Unpinned.", change3)),
            children: "Let go"
          }
        )
      ] }),
      children: /* @__PURE__ */ jsxs36("p", { className: "wb-clamp", children: [
        STORE_NAMES[pin.target],
        " has lost a pinned entry: ",
        /* @__PURE__ */ jsx42("code", { children: masked(pin.text) })
      ] })
    }
  );
}
function Entries({ stored, unsaved }) {
  const [place] = usePlace();
  const amend = useAmend();
  const [ref, search] = [place.ref, place.search ?? ""];
  const shown = stored.filter(({ text }) => matches(text, search));
  const findingsOn = useFindings();
  const unstored = unsaved.filter((editor) => !stored.some(({ id }) => id === editor.id));
  return /* @__PURE__ */ jsxs36("div", { children: [
    /* @__PURE__ */ jsxs36("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsx42(
        Search,
        {
          label: "Search entries",
          value: search,
          onChange: (words) => amend({ search: words }, { replace: true })
        }
      ),
      /* @__PURE__ */ jsx42("span", { className: "wb-dim wb-small", role: "status", children: search && `${number(shown.length)} of ${number(stored.length)}` })
    ] }),
    /* @__PURE__ */ jsxs36(Scroll, { label: "Entries", className: "wb-rows", children: [
      unstored.map((editor) => /* @__PURE__ */ jsxs36(
        "button",
        {
          type: "button",
          className: "wb-item",
          "aria-current": editor.id === ref,
          onClick: () => amend({ ref: editor.id }),
          children: [
            /* @__PURE__ */ jsx42("span", { className: "wb-clamp", children: editor.text }),
            /* @__PURE__ */ jsx42(Badge, { tone: "warn", children: "Unsaved" })
          ]
        },
        editor.id
      )),
      shown.map((entry2) => /* @__PURE__ */ jsxs36(
        "button",
        {
          type: "button",
          className: "wb-item",
          "aria-current": entry2.id === ref,
          onClick: () => amend({ ref: entry2.id }),
          children: [
            /* @__PURE__ */ jsx42("span", { className: "wb-clamp", children: masked(entry2.text) }),
            /* @__PURE__ */ jsxs36("span", { className: "wb-row wb-wrap wb-dim wb-small wb-entry-facts", children: [
              /* @__PURE__ */ jsxs36("span", { children: [
                count(entry2.characters, "character"),
                entry2.saved_at && /* @__PURE__ */ jsxs36(Fragment22, { children: [
                  " ",
                  "· ",
                  /* @__PURE__ */ jsx42(Saved, { of: entry2 })
                ] })
              ] }),
              entry2.pinned && /* @__PURE__ */ jsxs36("span", { className: "wb-row wb-tight", children: [
                /* @__PURE__ */ jsx42(Icon, { name: "pin" }),
                " Pinned"
              ] }),
              entry2.binding && /* @__PURE__ */ jsxs36("span", { className: "wb-row wb-tight", children: [
                /* @__PURE__ */ jsx42(Icon, { name: "link" }),
                " ",
                /* @__PURE__ */ jsx42("span", { className: "wb-clip", children: entry2.binding.source_path })
              ] }),
              /* @__PURE__ */ jsx42("span", { className: "wb-grow" }),
              /* @__PURE__ */ jsx42(Faults, { entry: entry2, findings: findingsOn("entry", entry2.id) }),
              unsaved.some(({ id }) => id === entry2.id) && /* @__PURE__ */ jsx42(Badge, { tone: "warn", children: "Unsaved" })
            ] })
          ]
        },
        entry2.id
      )),
      search && !shown.length && /* @__PURE__ */ jsx42(Empty, { icon: "search", title: "No entry matches" })
    ] })
  ] });
}
function Faults({ entry: { binding, flagged }, findings }) {
  return /* @__PURE__ */ jsxs36(Fragment22, { children: [
    binding && binding.status !== "FRESH" && /* @__PURE__ */ jsx42(Badge, { tone: "warn", children: statusName(binding.status) }),
    flagged && /* @__PURE__ */ jsx42(Badge, { tone: "bad", children: "Flagged" }),
    /* @__PURE__ */ jsx42(FindingBadges, { findings: findings.filter(isUnsaid) })
  ] });
}

// desktop/src/memory/memory-tab.tsx
import { Fragment as Fragment23, jsx as jsx43, jsxs as jsxs37 } from "react/jsx-runtime";
var VIEWS2 = [
  { id: "pending", label: "Pending", View: PendingView },
  { id: "stored", label: "Stored", View: StoredView },
  { id: "archive", label: "Archive", View: ArchiveView }
];
function MemoryTab() {
  const waiting = usePulse().data?.waiting ?? 0;
  const { address } = useShell();
  const [place] = usePlace();
  const { id, View } = VIEWS2.find((view) => view.id === place.view) ?? VIEWS2[waiting ? 0 : 1];
  useSettledPlace({ view: id });
  return /* @__PURE__ */ jsxs37(Fragment23, { children: [
    /* @__PURE__ */ jsx43(
      Tabs,
      {
        label: "Memory",
        look: "segments",
        options: VIEWS2.map((view) => ({ ...view, count: view.id === "pending" ? waiting : 0 })),
        value: id,
        onChange: (view) => address.resume("memory", view)
      }
    ),
    /* @__PURE__ */ jsx43(View, {})
  ] });
}

// desktop/src/checkup/checkup.tsx
import { memo, useEffect as useEffect19, useRef as useRef15, useState as useState20 } from "react";

// desktop/src/checkup/closer-look.tsx
import { Fragment as Fragment24, jsx as jsx44, jsxs as jsxs38 } from "react/jsx-runtime";
function CloserLook({ deep: { state, at, tokens: tokens2, advice } }) {
  const start = useChange("/check", { inline: true });
  const cancel = useChange("/check/cancel");
  const running = state === "running";
  if (!tokens2 && !running) return null;
  return /* @__PURE__ */ jsxs38("section", { className: "wb-card wb-overview-card", "aria-label": "A closer look", children: [
    /* @__PURE__ */ jsx44("h3", { className: "wb-heading", children: "A closer look" }),
    /* @__PURE__ */ jsxs38("p", { children: [
      "Contradictions, reworded repeats and passing states take a model to find. It reads memory and SOUL.md, with secrets masked, in one call of about ",
      /* @__PURE__ */ jsx44("strong", { children: count(tokens2, "token") }),
      "."
    ] }),
    running || start.busy ? /* @__PURE__ */ jsx44(Notice, { action: running && /* @__PURE__ */ jsx44(Button, { onClick: () => cancel.run({}), children: "Cancel" }), children: /* @__PURE__ */ jsx44(Progress2, { since: running ? at : null }) }) : /* @__PURE__ */ jsxs38(Fragment24, { children: [
      advice && !start.error && /* @__PURE__ */ jsxs38(Notice, { tone: "warn", action: /* @__PURE__ */ jsx44(Remedies, { of: { advice } }), children: [
        "The last look ",
        state === "failed" ? "didn't finish" : "partly failed",
        ".",
        " ",
        /* @__PURE__ */ jsx44(AdviceText, { advice })
      ] }),
      /* @__PURE__ */ jsx44(ErrorNotice, { error: start.error }),
      /* @__PURE__ */ jsxs38("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ jsx44(Button, { onClick: () => start.run({ deep: true, limit: 1 }), children: "Look closer with my model" }),
        state === "done" && at && /* @__PURE__ */ jsxs38("span", { className: "wb-dim wb-small", children: [
          "It last looked ",
          /* @__PURE__ */ jsx44(Ago, { at }),
          "."
        ] })
      ] })
    ] })
  ] });
}
function Progress2({ since }) {
  const now = useNow(1e3);
  return /* @__PURE__ */ jsxs38("div", { className: "wb-row", children: [
    /* @__PURE__ */ jsx44("span", { className: "wb-spinner" }),
    /* @__PURE__ */ jsxs38("span", { children: [
      "Your model is reading",
      since && /* @__PURE__ */ jsxs38("span", { role: "timer", children: [
        " · ",
        duration((now - Date.parse(since)) / 1e3)
      ] }),
      ".",
      " ",
      /* @__PURE__ */ jsx44("span", { className: "wb-dim", children: "You can leave this tab meanwhile." })
    ] })
  ] });
}

// desktop/src/checkup/coverage.tsx
import { jsx as jsx45, jsxs as jsxs39 } from "react/jsx-runtime";
var NAMES = {
  entry: "Memory",
  skill: "Skills",
  soul: "SOUL.md",
  job: "Jobs",
  script: "Scripts",
  note: "Notes",
  setting: "Settings"
};
var sharesOf = ({ total, holding, with_findings }) => [
  { tone: "good", amount: holding, words: "verified" },
  { tone: "warn", amount: with_findings, words: "with a finding" },
  { tone: "neutral", amount: total - holding - with_findings, words: "not verified" }
].filter(({ amount }) => amount > 0);
function CoveragePicture({ checkup: { coverage, not_checked, kept } }) {
  const there = coverage.filter(({ total }) => total > 0);
  return /* @__PURE__ */ jsxs39("section", { className: "wb-card wb-overview-card", "aria-label": "Coverage", children: [
    /* @__PURE__ */ jsx45("h3", { className: "wb-heading", children: "Coverage" }),
    there.map((one) => /* @__PURE__ */ jsxs39("div", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsxs39("p", { className: "wb-row wb-wrap wb-small", children: [
        /* @__PURE__ */ jsx45("span", { className: "wb-grow wb-coverage-name", children: NAMES[one.type] }),
        sharesOf(one).map(({ tone, amount, words }) => /* @__PURE__ */ jsxs39("span", { className: "wb-toned", "data-tone": tone, children: [
          number(amount),
          " ",
          words
        ] }, tone))
      ] }),
      /* @__PURE__ */ jsx45("div", { className: "wb-meter wb-shares", "aria-hidden": true, children: sharesOf(one).map(({ tone, amount }) => /* @__PURE__ */ jsx45("div", { "data-tone": tone, style: { flexGrow: amount } }, tone)) })
    ] }, one.type)),
    /* @__PURE__ */ jsx45("p", { className: "wb-dim wb-small wb-text", children: /* @__PURE__ */ jsx45(Prose, { children: [
      there.length ? "Code can verify a text that names a path, a day, a skill or a source." : "There is nothing to check yet.",
      ...not_checked,
      kept ? `Not shown: ${count(kept, "finding")} that you kept.` : ""
    ].join(" ") }) })
  ] });
}

// desktop/src/checkup/fixing.tsx
import { useEffect as useEffect18, useState as useState19 } from "react";
import { Fragment as Fragment25, jsx as jsx46, jsxs as jsxs40 } from "react/jsx-runtime";
var SETTLE_MS2 = 120;
var ALL = "all";
var STORE_FILES = ["MEMORY.md", "USER.md"];
var NO_REMINDERS = [];
var useReminders = () => useTyped("fix reminders", NO_REMINDERS);
function Reminders() {
  const [reminders, set] = useReminders();
  return reminders.map((text) => /* @__PURE__ */ jsx46(
    Notice,
    {
      tone: "warn",
      action: /* @__PURE__ */ jsx46(Button, { onClick: () => set(reminders.filter((one) => one !== text)), children: "Done" }),
      children: text
    },
    text
  ));
}
function useFix(items, { enabled = true, follows = false, inline, onDone }) {
  const mount = useMount();
  const announce = useAnnounce();
  const [, remind] = useReminders();
  const asked = items.join();
  const apply = useChange("/check/fix", { inline, typed: asked });
  const revisions = usePulse().data?.revisions;
  const revision = follows && JSON.stringify(revisions);
  const [attempts, setAttempts] = useState19(0);
  const [answer, setAnswer] = useState19();
  const { preview: preview2, failure } = answer?.asked === asked && answer || {};
  const again = () => setAttempts((made) => made + 1);
  useEffect18(() => {
    if (!enabled || apply.busy) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const outcome = await change2(mount, "/check/fix", { items }).then(
        (preview3) => ({ preview: preview3 }),
        (failure2) => ({ failure: failure2 })
      );
      if (wanted) setAnswer({ asked, ...outcome });
    }, SETTLE_MS2);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, enabled, revision, attempts, apply.busy]);
  async function run(confirm) {
    const done = await apply.run({ items, confirm });
    setAnswer(void 0);
    if (!done) return;
    const notes2 = asked === ALL ? "" : sideNotes(done, mount.profile);
    const said = done.change_id ? `Fixed ${count(done.items.length, "finding")}.` : "Nothing to fix.";
    if (done.is_final && notes2) remind((earlier) => [.../* @__PURE__ */ new Set([...earlier, `${said} ${notes2}`])]);
    else announce(`${said} ${notes2}`.trim(), done.undo ? done.change_id : null);
    onDone?.();
  }
  return { preview: preview2, failure, again, run, busy: apply.busy, error: apply.error };
}
function FixPreview({ fix: { preview: preview2, failure, again }, brief }) {
  if (failure) {
    return /* @__PURE__ */ jsx46(ErrorNotice, { error: failure, children: /* @__PURE__ */ jsx46(Button, { onClick: again, children: "Try again" }) });
  }
  if (!preview2) return /* @__PURE__ */ jsx46(Loading, {});
  const diffs = /* @__PURE__ */ jsxs40(Fragment25, { children: [
    filesIn(preview2.diff).map(({ name: name2, patch }) => /* @__PURE__ */ jsxs40("div", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsx46("p", { className: "wb-dim wb-small", children: name2 }),
      /* @__PURE__ */ jsx46(Patch, { text: patch })
    ] }, name2)),
    preview2.items.some(({ kind }) => kind === "expired") && /* @__PURE__ */ jsx46("p", { className: "wb-dim", children: "Read what stays: it may have depended on the clause that goes." })
  ] });
  const notes2 = preview2.advice.filter(
    ({ steps }) => !(brief && preview2.confirm && steps.some(({ command }) => command.startsWith("check")))
  );
  return /* @__PURE__ */ jsxs40(Fragment25, { children: [
    brief ? preview2.diff && /* @__PURE__ */ jsxs40("details", { children: [
      /* @__PURE__ */ jsx46("summary", { children: "Show the exact changes" }),
      /* @__PURE__ */ jsx46("div", { className: "wb-stack", children: diffs })
    ] }) : diffs,
    notes2.map((advice) => /* @__PURE__ */ jsx46(
      Notice,
      {
        tone: preview2.is_final ? "warn" : "neutral",
        action: /* @__PURE__ */ jsx46(Remedies, { of: { advice } }),
        children: /* @__PURE__ */ jsx46(AdviceText, { advice })
      },
      advice.text
    ))
  ] });
}
function filesIn(diff2) {
  const patches = diff2.split(/^(?=--- .*\n\+\+\+ .*\n@@)/m).filter(Boolean);
  return patches.map((patch) => {
    const name2 = patch.slice("--- ".length, patch.indexOf("\n"));
    return { name: name2, patch: STORE_FILES.includes(name2) ? patch.replace(/^[ +-]§\n/gm, "") : patch };
  });
}
function FixButton({ fix, ...props }) {
  const token = fix.preview?.confirm;
  const steady = useSteady(fix.preview?.diff);
  if (fix.failure || fix.preview && !token) return null;
  if (token && fix.preview?.is_final && steady) {
    return /* @__PURE__ */ jsx46(ConfirmButton, { look: "primary", confirm: "Fix it for good?", shown: token, onConfirm: fix.run, ...props });
  }
  return /* @__PURE__ */ jsx46(
    Button,
    {
      look: "primary",
      paused: !token || !steady || fix.busy,
      onClick: () => token && fix.run(token),
      ...props
    }
  );
}
function FixAll({ findings, close }) {
  const [offered, setOffered] = useState19([]);
  const [leftOut, setLeftOut] = useState19([]);
  const listed = leftOut.length ? offered.filter(({ id }) => findings.some((one) => one.id === id)) : offered;
  const chosen = listed.map(({ id }) => id).filter((id) => !leftOut.includes(id));
  const left = findings.length - chosen.length;
  const items = leftOut.length ? chosen : [ALL];
  const fix = useFix(items, { enabled: items.length > 0, inline: true, onDone: close });
  if (!leftOut.length && fix.preview && fix.preview.items !== offered) setOffered(fix.preview.items);
  return /* @__PURE__ */ jsxs40("section", { className: "wb-card wb-all-fixes", "aria-label": "All fixes", children: [
    /* @__PURE__ */ jsxs40("div", { className: "wb-stack wb-padded", children: [
      /* @__PURE__ */ jsx46("h3", { children: fix.preview?.confirm === null ? "Nothing can be fixed as one change" : "One change, with one Undo" }),
      /* @__PURE__ */ jsx46("ul", { className: "wb-list", children: listed.map(({ id, subject: subject2, text, at_fault, fix: does, kind }) => /* @__PURE__ */ jsx46("li", { children: /* @__PURE__ */ jsxs40("label", { className: "wb-row wb-choice", children: [
        /* @__PURE__ */ jsx46(
          "input",
          {
            type: "checkbox",
            checked: chosen.includes(id),
            onChange: ({ target }) => setLeftOut(target.checked ? leftOut.filter((one) => one !== id) : [...leftOut, id])
          }
        ),
        /* @__PURE__ */ jsxs40("span", { className: "wb-grow", children: [
          /* @__PURE__ */ jsxs40("span", { className: "wb-clamp", children: [
            subject2.type !== "entry" && `${titleOf(subject2)}: `,
            /* @__PURE__ */ jsx46(Marked, { text, parts: at_fault })
          ] }),
          /* @__PURE__ */ jsxs40("span", { className: "wb-dim wb-small wb-text", children: [
            label(kind),
            ": ",
            /* @__PURE__ */ jsx46(Prose, { children: does ?? "" })
          ] })
        ] })
      ] }) }, id)) }),
      fix.preview?.confirm && left > 0 && /* @__PURE__ */ jsxs40("p", { className: "wb-dim", children: [
        "That leaves ",
        count(left, "finding"),
        " to decide one by one."
      ] }),
      items.length ? /* @__PURE__ */ jsx46(FixPreview, { fix, brief: true }) : /* @__PURE__ */ jsx46("p", { className: "wb-dim", children: "Tick what is to be fixed." })
    ] }),
    /* @__PURE__ */ jsxs40("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsx46(ErrorNotice, { error: fix.error }),
      /* @__PURE__ */ jsx46(FixButton, { fix, children: fix.preview ? `Fix ${count(chosen.length, "finding")}` : "Fix" }),
      /* @__PURE__ */ jsx46(Button, { onClick: close, children: "Cancel" })
    ] })
  ] });
}

// desktop/src/checkup/finding.tsx
import { Fragment as Fragment26, jsx as jsx47, jsxs as jsxs41 } from "react/jsx-runtime";
var SHOWN_OTHERS = 20;
function useEditor() {
  const hasMemory = usePulse().data?.features.memory_review;
  return ({ type, name: ref }) => {
    if (type === "note") return { label: "Edit", place: { tab: "fresh", ref } };
    if (!hasMemory) return void 0;
    if (type === "entry") return { label: "Edit", place: { tab: "memory", view: "stored", ref } };
    return type === "skill" ? { label: "Open the skill", place: { tab: "skills", ref } } : void 0;
  };
}
function FindingPane({ finding, sliding, onAct }) {
  const { id, subject: subject2, other, other_subject, also } = finding;
  const [, go] = usePlace();
  const { notify } = useShell();
  const keep = useChange("/check/keep");
  const reopen = useChange("/check/reopen");
  const kept = () => notify({
    kind: "success",
    text: "Kept. The finding stays away until its text or its evidence changes.",
    action: { label: "Undo", run: () => reopen.run({ items: [id] }) }
  });
  const remove = useChange("/memory/remove");
  const announce = useAnnounce();
  const fix = useFix([id], { enabled: finding.fix !== null, follows: true });
  const editorOf2 = useEditor();
  const steps = finding.steps.filter(({ command }) => !command.startsWith("check "));
  const isStored = !steps.some(({ command }) => command === "memory entries");
  const editor = isStored ? editorOf2(subject2) : void 0;
  const links2 = steps.flatMap((step) => linkOf(step) ?? []).filter(({ place }) => !editor || place.ref !== editor.place.ref);
  return /* @__PURE__ */ jsxs41("section", { "aria-label": "Selected finding", children: [
    /* @__PURE__ */ jsxs41(Scroll, { label: "Evidence and fix", className: "wb-stack wb-padded", children: [
      /* @__PURE__ */ jsxs41("p", { className: "wb-text wb-evidence", children: [
        /* @__PURE__ */ jsx47(KindBadge, { finding }),
        " ",
        /* @__PURE__ */ jsx47(AdviceText, { advice: { text: finding.evidence, steps } })
      ] }),
      /* @__PURE__ */ jsxs41("div", { className: "wb-pair", children: [
        /* @__PURE__ */ jsx47(Quote, { ...finding }),
        other && /* @__PURE__ */ jsx47(
          Quote,
          {
            title: "The other",
            subject: other_subject ?? subject2,
            link: other_subject ? editorOf2(other_subject) : void 0,
            text: other,
            at_fault: [],
            saved_at: finding.other_saved_at
          }
        )
      ] }),
      also.slice(0, SHOWN_OTHERS).map((one) => /* @__PURE__ */ jsx47(Quote, { ...one, link: editorOf2(one.subject) }, `${one.subject.type} ${one.subject.name}`)),
      also.length > SHOWN_OTHERS && /* @__PURE__ */ jsxs41("p", { className: "wb-dim", children: [
        "And ",
        number(also.length - SHOWN_OTHERS),
        " more."
      ] }),
      finding.fix ? /* @__PURE__ */ jsxs41(Fragment26, { children: [
        /* @__PURE__ */ jsxs41("h3", { children: [
          "The fix: ",
          /* @__PURE__ */ jsx47(Prose, { children: finding.fix })
        ] }),
        /* @__PURE__ */ jsx47(FixPreview, { fix })
      ] }) : /* @__PURE__ */ jsxs41("p", { className: "wb-dim", children: [
        "No safe fix is known.",
        subject2.type === "soul" && " Change SOUL.md in an editor."
      ] })
    ] }),
    /* @__PURE__ */ jsxs41("div", { className: "wb-bar", onClickCapture: onAct, children: [
      finding.fix && /* @__PURE__ */ jsx47(FixButton, { fix, "aria-keyshortcuts": "f", children: "Fix" }),
      [editor ?? [], links2].flat().map((link, place) => /* @__PURE__ */ jsx47(Button, { "aria-keyshortcuts": place ? void 0 : "e", onClick: () => go(link.place), children: link.label }, link.label)),
      !finding.fix && editor && subject2.type === "entry" && /* @__PURE__ */ jsx47(
        Button,
        {
          paused: sliding,
          onClick: () => remove.run({ entry: subject2.name }, ({ change: change3 }) => announce("Deleted.", change3?.id)),
          children: other || also.length ? "Delete the first" : "Delete"
        }
      ),
      /* @__PURE__ */ jsx47(
        Button,
        {
          "aria-keyshortcuts": "r",
          title: "It is right as it is",
          paused: sliding,
          onClick: () => keep.run({ items: [id] }, kept),
          children: "Keep"
        }
      ),
      /* @__PURE__ */ jsx47("span", { className: "wb-dim wb-small wb-mono wb-wide-only wb-finding-id", children: id })
    ] })
  ] });
}
function Quote({
  title,
  subject: subject2,
  text,
  at_fault,
  saved_at,
  link
}) {
  const [, go] = usePlace();
  return /* @__PURE__ */ jsxs41("div", { className: "wb-card wb-line wb-quote", children: [
    /* @__PURE__ */ jsxs41("p", { className: "wb-row wb-wrap wb-dim wb-small", children: [
      /* @__PURE__ */ jsx47("span", { className: "wb-grow wb-text", children: title ?? titleOf(subject2) }),
      saved_at && /* @__PURE__ */ jsx47("time", { dateTime: saved_at, children: dateTime(saved_at) })
    ] }),
    /* @__PURE__ */ jsx47("p", { className: "wb-text", children: /* @__PURE__ */ jsx47(Marked, { text, parts: at_fault }) }),
    link && /* @__PURE__ */ jsx47(TextLink, { onClick: () => go(link.place), children: "Open" })
  ] });
}

// desktop/src/checkup/checkup.tsx
import { Fragment as Fragment27, jsx as jsx48, jsxs as jsxs42 } from "react/jsx-runtime";
var FIX_ALL = "fixes";
var ROWS_IN_VIEW = 3;
var KEYS2 = { "j k": "move", f: "fix", e: "edit", r: "keep" };
function CheckupSection({ reading, aside }) {
  return /* @__PURE__ */ jsx48("section", { className: "wb-stack wb-checkup", "aria-label": "Checkup", children: /* @__PURE__ */ jsx48(Loaded, { reading, children: (checkup) => /* @__PURE__ */ jsxs42(Fragment27, { children: [
    /* @__PURE__ */ jsx48(Findings, { checkup, aside }),
    /* @__PURE__ */ jsxs42("div", { className: "wb-cards", children: [
      /* @__PURE__ */ jsx48(CoveragePicture, { checkup }),
      /* @__PURE__ */ jsx48(CloserLook, { deep: checkup.deep })
    ] })
  ] }) }) });
}
function useCurrent(findings) {
  const [{ ref }] = usePlace();
  const last = useRef15({ id: "", index: 0 });
  const places = [ref, last.current.id].map((wanted) => findings.findIndex(({ id }) => id === wanted));
  const index = places.find((at) => at >= 0) ?? Math.min(last.current.index, findings.length - 1);
  useEffect19(() => {
    last.current = { id: findings[index]?.id ?? "", index: Math.max(index, 0) };
  });
  return index;
}
function Findings({ checkup: { items, total }, aside }) {
  const [{ view }] = usePlace();
  const amend = useAmend();
  const index = useCurrent(items);
  const current = items[index];
  const fixingAll = view === FIX_ALL && current !== void 0;
  const steady = useSteady(items.map(({ id }) => id).join());
  const section = useRef15(null);
  const [unfolded, setUnfolded] = useState20(false);
  const actedHere = useRef15(false);
  useEffect19(() => {
    if (actedHere.current)
      section.current?.querySelector(".wb-evidence")?.scrollIntoView({ block: "nearest" });
    actedHere.current = false;
  }, [current?.id]);
  const heading = `${fixingAll} ${useReminders()[0].length}`;
  const top = useRef15(null);
  const headingBefore = useRef15(heading);
  useEffect19(() => {
    if (headingBefore.current !== heading) top.current?.scrollIntoView({ block: "nearest" });
    headingBefore.current = heading;
  }, [heading]);
  function onKey(event) {
    if (event.ctrlKey || event.metaKey) return false;
    const step = fixingAll ? void 0 : LIST_STEPS[event.key.toLowerCase()];
    if (!step || !current) return pressControl(event, event.key);
    takeKeys(section.current);
    amend({ ref: items[Math.max(0, Math.min(index + step, items.length - 1))]?.id }, { replace: true });
    return true;
  }
  return /* @__PURE__ */ jsxs42(KeyArea, { ref: section, className: "wb-stack wb-tight wb-findings", onKey, children: [
    /* @__PURE__ */ jsxs42("div", { ref: top, className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsxs42("h2", { className: "wb-heading wb-grow", children: [
        "Checkup",
        total > 0 && ` · ${count(total, "finding")}`
      ] }),
      aside,
      current && !fixingAll && Object.entries(KEYS2).map(([key, meaning]) => /* @__PURE__ */ jsxs42("span", { className: "wb-dim wb-small wb-wide-only", children: [
        /* @__PURE__ */ jsx48("kbd", { children: key }),
        " ",
        meaning
      ] }, key)),
      !fixingAll && items.filter(({ fix }) => fix).length > 1 && /* @__PURE__ */ jsx48(Button, { onClick: () => amend({ view: FIX_ALL }), children: "Fix all…" })
    ] }),
    /* @__PURE__ */ jsx48(Reminders, {}),
    fixingAll ? /* @__PURE__ */ jsx48(FixAll, { findings: items, close: () => amend({ view: void 0 }, { replace: true }) }) : current ? /* @__PURE__ */ jsxs42(Split, { className: unfolded ? "wb-unfolded" : "", children: [
      /* @__PURE__ */ jsxs42("div", { children: [
        /* @__PURE__ */ jsxs42("ul", { className: "wb-scroll wb-list", "aria-label": "Findings", children: [
          items.map((finding) => /* @__PURE__ */ jsx48(Row2, { finding, isCurrent: finding === current }, finding.id)),
          total > items.length && /* @__PURE__ */ jsxs42("li", { className: "wb-line wb-dim", children: [
            number(total - items.length),
            " more follow these."
          ] })
        ] }),
        items.length > ROWS_IN_VIEW && /* @__PURE__ */ jsx48(
          "button",
          {
            type: "button",
            className: "wb-unfold",
            "aria-expanded": unfolded,
            onClick: () => setUnfolded(!unfolded),
            children: unfolded ? "Show fewer" : `Show all ${count(items.length, "finding")}`
          }
        )
      ] }),
      /* @__PURE__ */ jsx48(
        FindingPane,
        {
          finding: current,
          sliding: !steady,
          onAct: () => {
            actedHere.current = true;
          }
        },
        current.id
      )
    ] }) : /* @__PURE__ */ jsxs42("p", { className: "wb-card wb-row wb-line", children: [
      /* @__PURE__ */ jsx48(Icon, { name: "check" }),
      " No findings."
    ] })
  ] });
}
var Row2 = memo(({ finding, isCurrent }) => {
  const amend = useAmend();
  const row = useRef15(null);
  const { address } = useShell();
  useEffect19(() => {
    if (isCurrent && address.get().ref === finding.id) row.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent, address, finding.id]);
  return /* @__PURE__ */ jsx48("li", { ref: row, className: "wb-finding-row", children: /* @__PURE__ */ jsxs42(
    "button",
    {
      type: "button",
      className: "wb-item",
      "aria-current": isCurrent,
      onClick: () => amend({ ref: finding.id }),
      children: [
        /* @__PURE__ */ jsxs42("span", { className: "wb-row", children: [
          /* @__PURE__ */ jsx48(KindBadge, { finding }),
          /* @__PURE__ */ jsxs42("span", { className: "wb-clip wb-dim wb-small", children: [
            titleOf(finding.subject),
            finding.also.length > 0 && ` and ${number(finding.also.length)} more`
          ] })
        ] }),
        /* @__PURE__ */ jsx48("span", { className: "wb-clip wb-finding-line", children: /* @__PURE__ */ jsx48(Marked, { text: finding.text, parts: finding.at_fault }) })
      ]
    }
  ) });
});

// desktop/src/watch/curator.tsx
import { jsx as jsx49, jsxs as jsxs43 } from "react/jsx-runtime";
function SkillLink({ name: name2 }) {
  const [, go] = usePlace();
  return /* @__PURE__ */ jsx49(TextLink, { onClick: () => go({ tab: "skills", ref: name2 }), children: name2 });
}
function Archived({ names }) {
  return /* @__PURE__ */ jsx49("ul", { className: "wb-row wb-wrap", children: names.map((name2) => /* @__PURE__ */ jsx49("li", { children: /* @__PURE__ */ jsx49(SkillLink, { name: name2 }) }, name2)) });
}
var placeOf = ({ file, number: number2 }) => `${file}:${number2}`;
function Merge({ merge }) {
  const { skill: skill2, into, dropped, negations, lost, files_left } = merge;
  const lines = new Map([...dropped, ...negations, ...lost].map((line) => [placeOf(line), line.entry]));
  return /* @__PURE__ */ jsxs43("div", { className: "wb-stack wb-tight", children: [
    /* @__PURE__ */ jsxs43("p", { children: [
      /* @__PURE__ */ jsx49(SkillLink, { name: skill2 }),
      " into ",
      /* @__PURE__ */ jsx49(SkillLink, { name: into })
    ] }),
    [...lines].map(([place, line]) => {
      const here = (loss) => placeOf(loss) === place;
      return /* @__PURE__ */ jsxs43(Notice, { tone: "warn", children: [
        /* @__PURE__ */ jsx49(Loss, { dropped: dropped.some(here), negation: negations.some(here), literals: lost.filter(here) }),
        /* @__PURE__ */ jsxs43("p", { className: "wb-small wb-text", children: [
          /* @__PURE__ */ jsx49("span", { className: "wb-dim", children: place }),
          " ",
          line
        ] })
      ] }, place);
    }),
    files_left.length > 0 && /* @__PURE__ */ jsxs43(Notice, { tone: "warn", children: [
      "Not carried over: ",
      files_left.join(", ")
    ] }),
    !lines.size && !files_left.length && /* @__PURE__ */ jsx49("p", { className: "wb-dim", children: "No line, number, name or path was lost." })
  ] });
}

// desktop/src/watch/status.ts
var TONES4 = {
  idle: "neutral",
  unknown: "neutral",
  running: "good",
  done: "good",
  cancelled: "neutral",
  stale: "warn",
  interrupted: "warn",
  failed: "bad"
};
var clockLeads = /* @__PURE__ */ new WeakMap();
function useStatus(enabled = true) {
  const chat = useWatched(useShell().chat);
  const reading = useRead("/watch/status", { chat }, { enabled, keepPrevious: true });
  const status = reading.data;
  if (status && !clockLeads.has(status)) clockLeads.set(status, Date.parse(status.now) - Date.now());
  const counting = enabled && (status?.review.until || status?.compaction.until);
  const now = useNow(counting ? 1e3 : void 0) + (status ? clockLeads.get(status) ?? 0 : 0);
  return { reading, now, chat };
}
function phaseOf({ state, run, until, open, hidden }, now) {
  if (!until || now < Date.parse(until)) return { state, run };
  if (state === "running") return { state: "stale", run };
  return open[0] ? { state: "stale", run: open[0] } : { state: hidden ? "unknown" : "idle", run: null };
}
var alertsOf = ({ alerts }, now) => alerts.filter(({ until }) => now < Date.parse(until));
var elapsed = (run, now) => duration((now - Date.parse(run.started_at)) / 1e3);
var titleOf3 = ({ via, kind, id }) => `${via ? "Curator pass" : label(kind)} ${id}`;
var toneOf2 = (state, run) => state === "done" && run?.fallback ? "warn" : TONES4[state];
function resultOf(run, now) {
  const result = `${run.state} ${ago(run.ended_at ?? run.started_at, now)}: ${run.summary}`;
  return run.cause ? `${result}. ${run.cause}` : result;
}
function countdown({ left }, unit) {
  return left === null ? "off" : `after ${count(left, `more ${unit}`)}`;
}
function microResult({ at, outcome, messages_before, messages_after }, now) {
  const counts = messages_after ? `, ${messages_before} → ${messages_after} messages` : "";
  return `${ago(at, now)}: ${outcome}${counts}`;
}

// desktop/src/watch/receipt.tsx
import { Fragment as Fragment28, jsx as jsx50, jsxs as jsxs44 } from "react/jsx-runtime";
function RunState({ run }) {
  return /* @__PURE__ */ jsxs44(Fragment28, { children: [
    /* @__PURE__ */ jsx50(Badge, { tone: toneOf2(run.state, run), children: label(run.state) }),
    run.undone && /* @__PURE__ */ jsx50(Badge, { children: run.stayed.length ? "Partly undone" : "Undone" })
  ] });
}
function RunReceipt({ id }) {
  const receipt2 = useRead("/watch/show", { run: id });
  return /* @__PURE__ */ jsx50(Loaded, { reading: receipt2, children: (run) => /* @__PURE__ */ jsx50(Shown2, { run }) });
}
function Shown2({ run }) {
  const undo = useRunUndo();
  const { changes, chat, proposals: proposals2, refused, tools } = run;
  const cached = run.cached_tokens ? ` (and ${number(run.cached_tokens)} cached)` : "";
  return /* @__PURE__ */ jsxs44(Fragment28, { children: [
    /* @__PURE__ */ jsxs44("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsxs44("div", { className: "wb-row wb-grow", children: [
        /* @__PURE__ */ jsx50("h2", { className: "wb-clip", children: titleOf3(run) }),
        /* @__PURE__ */ jsx50(RunState, { run })
      ] }),
      run.undo && /* @__PURE__ */ jsx50(
        Button,
        {
          title: "Reverse its changes and reject what it staged",
          disabled: undo.busy,
          onClick: () => undo.run(String(run.id), titleOf3(run).toLowerCase()),
          children: "Undo"
        }
      )
    ] }),
    /* @__PURE__ */ jsxs44(Scroll, { label: "Receipt", className: "wb-padded wb-stack", children: [
      /* @__PURE__ */ jsx50(ErrorNotice, { error: undo.error }),
      run.cause && /* @__PURE__ */ jsx50(Notice, { tone: "warn", children: run.cause }),
      run.stayed.map((change3) => /* @__PURE__ */ jsxs44(Notice, { children: [
        "You approved one of its proposals, and that still stands: ",
        /* @__PURE__ */ jsx50(ChangeLink, { id: change3 }),
        "."
      ] }, change3)),
      /* @__PURE__ */ jsx50(
        Facts,
        {
          rows: {
            Result: run.summary,
            "Failure class": run.failure_class !== run.summary && run.failure_class,
            Chat: chat && /* @__PURE__ */ jsx50(ChatLink, { id: chat, title: run.chat_title }),
            Started: dateTime(run.started_at),
            Took: run.ended_at && duration(run.seconds),
            Model: [run.model, run.calls !== null && count(run.calls, "call")].filter(Boolean).join(", "),
            Tokens: run.calls !== null && `${number(run.input_tokens)} in${cached}, ${number(run.output_tokens)} out`
          }
        }
      ),
      /* @__PURE__ */ jsx50(Part, { title: "Merged", size: run.merges.length, children: run.merges.map((merge) => /* @__PURE__ */ jsx50(Merge, { merge }, merge.skill)) }),
      /* @__PURE__ */ jsx50(Part, { title: "Archived", size: run.archived.length, children: /* @__PURE__ */ jsx50(Archived, { names: run.archived }) }),
      /* @__PURE__ */ jsxs44(Part, { title: "Changed", size: changes.length + run.forgotten, children: [
        changes.map((change3) => /* @__PURE__ */ jsxs44("div", { className: "wb-stack wb-tight", children: [
          /* @__PURE__ */ jsx50(ChangeDiffs, { change: change3 }),
          change3.undone_by && /* @__PURE__ */ jsxs44("p", { className: "wb-dim wb-small", children: [
            "Undone by ",
            /* @__PURE__ */ jsx50(ChangeLink, { id: change3.undone_by }),
            "."
          ] })
        ] }, change3.id)),
        run.forgotten > 0 && /* @__PURE__ */ jsxs44("p", { className: "wb-dim", children: [
          "History no longer has ",
          count(run.forgotten, "change"),
          " of this run."
        ] })
      ] }),
      /* @__PURE__ */ jsx50(Part, { title: "Staged for approval", size: proposals2.length, children: proposals2.map((proposal) => /* @__PURE__ */ jsx50(Staged, { proposal }, proposal.id)) }),
      /* @__PURE__ */ jsx50(Calls, { title: "Tried, and was refused", calls: refused }),
      /* @__PURE__ */ jsx50(Calls, { title: "Other tools that it called", calls: tools })
    ] })
  ] });
}
function useRunUndo() {
  const { profile } = useMount();
  const announce = useAnnounce();
  const undo = useChange("/watch/undo", { inline: true });
  function tell(done, title) {
    const parts = [
      done.reversed.length && `reversed ${count(done.reversed.length, "change")}`,
      done.rejected.length && `rejected ${count(done.rejected.length, "proposal")}`,
      done.decided.length && `left ${count(done.decided.length, "proposal")} as decided`
    ];
    const text = `Undid ${title}: ${parts.filter(Boolean).join(", ")}. ${sideNotes(done, profile)}`;
    announce(text, done.change?.id, ...done.rejections);
  }
  const error = undo.error && { advice: undo.error.advice };
  return {
    busy: undo.busy,
    error,
    run: (run, title = `run ${run}`) => undo.run({ run }, (done) => tell(done, title))
  };
}
function Part({ title, size, children }) {
  return size ? /* @__PURE__ */ jsxs44("section", { className: "wb-stack wb-receipt-part", children: [
    /* @__PURE__ */ jsx50("h3", { className: "wb-heading", children: title }),
    children
  ] }) : null;
}
function Staged({ proposal }) {
  const [, go] = usePlace();
  const reviewable = usePulse().data?.features.memory_review && proposal.waiting;
  return /* @__PURE__ */ jsxs44("div", { className: "wb-stack wb-tight", children: [
    /* @__PURE__ */ jsxs44("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsx50("span", { className: "wb-dim wb-clip", children: label(proposal.subsystem) }),
      /* @__PURE__ */ jsx50(Badge, { tone: proposal.waiting ? "warn" : "neutral", children: proposal.waiting ? "Waiting" : proposal.approved_in ? "Approved" : "Decided" }),
      reviewable && /* @__PURE__ */ jsx50(Button, { look: "quiet", onClick: () => go({ tab: "memory", view: "pending", ref: proposal.id }), children: "Review it" })
    ] }),
    /* @__PURE__ */ jsx50("pre", { className: "wb-code", children: proposal.arguments })
  ] });
}
function Calls({ title, calls }) {
  return /* @__PURE__ */ jsx50(Part, { title, size: calls.length, children: calls.map((call, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: calls have only their order.
    /* @__PURE__ */ jsxs44("div", { className: "wb-code", children: [
      /* @__PURE__ */ jsx50("strong", { children: call.tool }),
      " ",
      call.arguments,
      call.reason && /* @__PURE__ */ jsx50("p", { className: "wb-toned", "data-tone": "bad", children: call.reason })
    ] }, index)
  )) });
}

// desktop/src/overview/attention.tsx
import { jsx as jsx51, jsxs as jsxs45 } from "react/jsx-runtime";
var toneOf3 = (urgency2) => urgency2 >= 80 ? "bad" : urgency2 >= 45 ? "warn" : "neutral";
var keyOf = ({ kind, ref, text }) => `${kind} ${ref ?? text}`;
function AttentionList({ items, besidesFindings, allOff }) {
  const steady = useSteady(items.map((item) => keyOf(item) + item.id).join());
  return /* @__PURE__ */ jsxs45("section", { className: "wb-stack wb-tight wb-attention", "aria-label": "Needs attention", children: [
    /* @__PURE__ */ jsx51("h2", { className: "wb-heading", children: "Needs attention" }),
    items.length ? /* @__PURE__ */ jsx51("ul", { className: "wb-card wb-list", children: items.map((item) => /* @__PURE__ */ jsx51(AttentionRow, { item, paused: !steady }, keyOf(item))) }) : /* @__PURE__ */ jsxs45("p", { className: "wb-card wb-row wb-line", children: [
      /* @__PURE__ */ jsx51(Icon, { name: "check" }),
      allOff ? "Every feature is off. Turn one on in Settings." : `Nothing ${besidesFindings ? "else " : ""}needs attention.`
    ] })
  ] });
}
function Need({ item, children }) {
  return /* @__PURE__ */ jsxs45("p", { className: "wb-line-words wb-need", children: [
    /* @__PURE__ */ jsx51("span", { className: "wb-dot", "data-tone": toneOf3(item.urgency) }),
    /* @__PURE__ */ jsx51("span", { children })
  ] });
}
function AttentionRow({ item, paused }) {
  const [, go] = usePlace();
  const seen = useChange("/seen");
  const unseen = useChange("/unseen");
  const { notify } = useShell();
  const dismiss = (id2) => seen.run(
    { items: [id2] },
    ({ undo_token: token }) => notify({
      kind: "success",
      text: "Dismissed.",
      action: { label: "Undo", run: () => unseen.run({ token }) }
    })
  );
  const step = item.steps[0];
  const { action, busy, error } = useWayBack(step);
  const link = linkTo(item, step);
  const { id } = item;
  return /* @__PURE__ */ jsxs45("li", { className: "wb-stack wb-line", children: [
    /* @__PURE__ */ jsxs45("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsx51(Need, { item, children: /* @__PURE__ */ jsx51(AdviceText, { advice: item.advice }) }),
      /* @__PURE__ */ jsxs45("div", { className: "wb-row wb-need-actions", "data-stays": !id, children: [
        action && /* @__PURE__ */ jsx51(Button, { paused, disabled: busy, onClick: action.run, children: action.label }),
        link && /* @__PURE__ */ jsx51(Button, { onClick: () => go(link.place), children: link.label }),
        id && /* @__PURE__ */ jsx51(
          IconButton,
          {
            icon: "close",
            label: "Dismiss",
            "aria-disabled": paused,
            onClick: () => paused || dismiss(id)
          }
        )
      ] })
    ] }),
    /* @__PURE__ */ jsx51(ErrorNotice, { error })
  ] });
}
function linkTo({ kind, ref }, step) {
  if (kind === "pin_missing") return { label: "Open the store", place: { tab: "memory", view: "stored" } };
  if (kind === "entry_outdated")
    return { label: "Open entry", place: { tab: "memory", view: "stored", ref } };
  if (kind === "removed_this_week" && ref && step?.command === "memory recover")
    return { label: "See change", place: { tab: "history", ref } };
  if (!step) return void 0;
  const link = linkOf(step);
  if (!link || !ref) return link;
  const place = { ...link.place, ref };
  if (place.tab === "history" && step.command !== "history") return { label: "See change", place };
  return ["history", "fresh", "scratch"].includes(place.tab) ? { ...link, place } : link;
}
function useWayBack(step) {
  const tell = useOutcome();
  const undo = useUndo({ inline: true });
  const undoRun = useRunUndo();
  const recover = useChange("/memory/recover", { inline: true });
  const restoreNote = useNoteRestore({ inline: true });
  function wayOf(step2) {
    const [id = ""] = step2.arguments;
    const only = [step2.flags.only ?? []].flat().map(String);
    const ways = {
      undo: () => undo.run({ changes: step2.arguments, only }),
      "watch undo": () => undoRun.run(id),
      "memory recover": () => recover.run({ id }, tell),
      "fresh restore": () => restoreNote.run({ note_id: Number(id), workspace: flag(step2, "workspace") })
    };
    const run = ways[step2.command];
    return run && { label: step2.command === "undo" && !only.length ? "Undo" : "Restore", run };
  }
  const all = [undo, undoRun, recover, restoreNote];
  return {
    action: step && wayOf(step),
    busy: all.some(({ busy }) => busy),
    error: all.find(({ error }) => error)?.error
  };
}

// desktop/src/overview/health-check.tsx
import { jsx as jsx52, jsxs as jsxs46 } from "react/jsx-runtime";
var TONES5 = { ok: "good", note: "warn", problem: "bad" };
function HealthCheck() {
  const [{ view }, go] = usePlace();
  const open = view === "health";
  return /* @__PURE__ */ jsxs46("section", { className: "wb-stack wb-tight", children: [
    /* @__PURE__ */ jsx52("h2", { className: "wb-heading", children: /* @__PURE__ */ jsxs46(
      "button",
      {
        type: "button",
        className: "wb-link",
        "aria-expanded": open,
        onClick: () => go({ tab: "overview", view: open ? void 0 : "health" }),
        children: [
          "Health check ",
          /* @__PURE__ */ jsx52(Icon, { name: open ? "down" : "next" })
        ]
      }
    ) }),
    open && /* @__PURE__ */ jsx52(Diagnosis, {})
  ] });
}
function Diagnosis() {
  return /* @__PURE__ */ jsx52(Loaded, { reading: useRead("/doctor"), children: ({ items }) => /* @__PURE__ */ jsx52("ul", { className: "wb-card wb-list", ref: reveal, children: items.map((check) => /* @__PURE__ */ jsx52(CheckRow, { check }, `${check.name} ${check.detail}`)) }) });
}
function CheckRow({ check }) {
  const { name: name2, status, advice } = check;
  return /* @__PURE__ */ jsxs46("li", { className: "wb-row wb-wrap wb-line wb-check", "data-tone": TONES5[status], children: [
    /* @__PURE__ */ jsx52("span", { className: "wb-toned", role: "img", "aria-label": status, children: /* @__PURE__ */ jsx52(Icon, { name: status === "ok" ? "check" : "alert" }) }),
    /* @__PURE__ */ jsxs46("p", { className: "wb-line-words", children: [
      /* @__PURE__ */ jsx52("strong", { children: capitalized(name2) }),
      " ",
      /* @__PURE__ */ jsx52(AdviceText, { advice })
    ] }),
    /* @__PURE__ */ jsx52(Remedies, { of: check })
  ] });
}
function reveal(element) {
  element?.scrollIntoView({ block: "nearest" });
}

// desktop/src/overview/other-profiles.tsx
import { useQuery as useQuery2 } from "@hermes/plugin-sdk";
import { useEffect as useEffect20, useState as useState21 } from "react";
import { jsx as jsx53, jsxs as jsxs47 } from "react/jsx-runtime";
var EVERY_MS = 6e4;
var AFTER_MS = 1e3;
var urgency = ({ attention, error }) => error ? 100 : attention[0]?.urgency ?? 0;
function OtherProfiles() {
  const mount = useMount();
  const [enabled, setEnabled] = useState21(false);
  useEffect20(() => {
    const timer = setTimeout(() => setEnabled(true), AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  const { data } = useQuery2({
    queryKey: ["workbench", mount.profile, "others", mount.home],
    queryFn: () => read(mount, "/others"),
    enabled,
    networkMode: "always",
    retry: false,
    staleTime: EVERY_MS,
    refetchInterval: EVERY_MS
  });
  const needy = data?.items.filter(({ attention, running, error }) => attention[0] || running[0] || error).sort((one, other) => urgency(other) - urgency(one));
  if (!needy?.length) return null;
  return /* @__PURE__ */ jsxs47("section", { className: "wb-stack wb-tight", "aria-label": "Other profiles", children: [
    /* @__PURE__ */ jsx53("h2", { className: "wb-heading", children: "Other profiles" }),
    /* @__PURE__ */ jsx53("ul", { className: "wb-card wb-list", children: needy.map(({ name: name2, attention, running, error }) => /* @__PURE__ */ jsxs47("li", { className: "wb-line wb-other-profile", children: [
      /* @__PURE__ */ jsx53("strong", { children: name2 }),
      /* @__PURE__ */ jsxs47("div", { className: "wb-line-words", children: [
        error && /* @__PURE__ */ jsxs47("p", { children: [
          "It can't be read. ",
          /* @__PURE__ */ jsx53(Prose, { children: error })
        ] }),
        attention.map((item) => /* @__PURE__ */ jsx53(Need, { item, children: /* @__PURE__ */ jsx53(Prose, { children: item.advice.text }) }, keyOf(item))),
        running.map(({ text, command }) => /* @__PURE__ */ jsx53("p", { className: "wb-dim", children: text }, command))
      ] })
    ] }, name2)) }),
    /* @__PURE__ */ jsx53("p", { className: "wb-dim wb-small", children: "Switch to a profile to deal with its items." })
  ] });
}

// desktop/src/overview/picture.tsx
import { Fragment as Fragment29, jsx as jsx54, jsxs as jsxs48 } from "react/jsx-runtime";
function Link({ to, children }) {
  const [, go] = usePlace();
  return /* @__PURE__ */ jsx54("button", { type: "button", className: "wb-link", onClick: () => go(to), children });
}
function Card({ title, to, children }) {
  return /* @__PURE__ */ jsxs48("section", { className: "wb-card wb-overview-card", "aria-label": title, children: [
    /* @__PURE__ */ jsx54("h2", { className: "wb-heading", children: to ? /* @__PURE__ */ jsxs48(Link, { to, children: [
      title,
      " ",
      /* @__PURE__ */ jsx54(Icon, { name: "next" })
    ] }) : title }),
    children
  ] });
}
function Figure({ value, rough, children }) {
  return /* @__PURE__ */ jsxs48("p", { className: "wb-figure wb-dim", children: [
    rough && "About ",
    /* @__PURE__ */ jsx54("strong", { children: number(value) }),
    " ",
    children
  ] });
}
var PLACES = {
  memory: { tab: "memory", view: "stored" },
  skill_index: { tab: "skills", order: "cost" },
  auto_loaded_skills: { tab: "skills", order: "cost" },
  workbench: { tab: "settings" }
};
function CostCard() {
  const stores = useRead("/memory/entries").data?.stores ?? [];
  return /* @__PURE__ */ jsx54(Card, { title: "On every request", children: /* @__PURE__ */ jsx54(Loaded, { reading: useRead("/request"), children: ({ items }) => {
    const parts = items.filter(({ tokens: tokens2 }) => tokens2);
    return /* @__PURE__ */ jsxs48(Fragment29, { children: [
      /* @__PURE__ */ jsx54(Figure, { rough: true, value: sum(parts.map(({ tokens: tokens2 }) => tokens2)), children: "tokens, beside Hermes' own" }),
      /* @__PURE__ */ jsx54("div", { className: "wb-meter wb-shares wb-request", "aria-hidden": true, children: parts.map(({ part, tokens: tokens2 }) => /* @__PURE__ */ jsx54("div", { "data-colour": part, style: { flexGrow: tokens2 } }, part)) }),
      /* @__PURE__ */ jsx54("ul", { className: "wb-small", children: parts.map(({ part, title, detail, tokens: tokens2 }) => /* @__PURE__ */ jsxs48("li", { className: "wb-row", children: [
        /* @__PURE__ */ jsx54("span", { className: "wb-dot", "data-colour": part }),
        PLACES[part] ? /* @__PURE__ */ jsx54(Link, { to: PLACES[part], children: title }) : title,
        /* @__PURE__ */ jsx54("span", { className: "wb-dim wb-grow", children: detail }),
        number(tokens2)
      ] }, part)) }),
      /* @__PURE__ */ jsx54("p", { className: "wb-row wb-wrap wb-small", children: stores.map((store2) => /* @__PURE__ */ jsx54(Fullness, { store: store2 }, store2.target)) })
    ] });
  } }) });
}
function Fullness({
  store: { target, enabled, problem, percent, characters: characters2, limit }
}) {
  return /* @__PURE__ */ jsxs48("span", { className: "wb-toned", "data-tone": fullness(characters2, limit) ?? "neutral", children: [
    STORE_NAMES[target],
    " ",
    problem ? "can't be read" : enabled ? `is ${percent}% full` : "is turned off",
    "."
  ] });
}
function ChangesCard() {
  const [, go] = usePlace();
  const days = lastDays();
  return /* @__PURE__ */ jsx54(Card, { title: "Changes", to: { tab: "history" }, children: /* @__PURE__ */ jsx54(Loaded, { reading: useRead("/timeline", { limit: 1, midnights: days.map(seconds) }), children: (timeline) => /* @__PURE__ */ jsxs48(Fragment29, { children: [
    /* @__PURE__ */ jsxs48(Figure, { value: sum(timeline.days.flatMap(Object.values)), children: [
      "in ",
      days.length,
      " days"
    ] }),
    /* @__PURE__ */ jsx54(
      DayChart,
      {
        label: "Changes by day and author",
        days,
        series: byAuthor(timeline.days),
        empty: "Each change shows here, by who made it.",
        onPick: (when) => go({ tab: "history", when })
      }
    )
  ] }) }) });
}
function ReviewsCard() {
  const days = lastDays();
  return /* @__PURE__ */ jsx54(Card, { title: "Background reviews", to: { tab: "watch" }, children: /* @__PURE__ */ jsx54(Loaded, { reading: useRead("/watch/spending", { midnights: days.map(seconds) }), children: ({ days: spent }) => /* @__PURE__ */ jsxs48(Fragment29, { children: [
    /* @__PURE__ */ jsxs48(Figure, { value: sum(spent.map(({ tokens: tokens2 }) => tokens2)), children: [
      "tokens in ",
      count(sum(spent.map(({ reviews }) => reviews)), "review")
    ] }),
    /* @__PURE__ */ jsx54(
      DayChart,
      {
        label: "Tokens that reviews spent each day",
        empty: "Hermes reviews a chat every few turns.",
        days,
        series: [
          {
            name: "With a change",
            colour: "review",
            values: spent.map((day) => day.tokens - day.fruitless_tokens)
          },
          {
            name: "Without",
            colour: "outside",
            values: spent.map((day) => day.fruitless_tokens)
          }
        ]
      }
    )
  ] }) }) });
}
function ApprovalCard() {
  return /* @__PURE__ */ jsx54(Card, { title: "Write approval", children: /* @__PURE__ */ jsx54(ApprovalSwitches, {}) });
}
function FeatureCard({ tab, feature }) {
  return feature ? /* @__PURE__ */ jsx54(Card, { title: feature.title, to: { tab }, children: /* @__PURE__ */ jsx54("p", { className: "wb-feature-line", children: /* @__PURE__ */ jsx54(Prose, { children: feature.summary }) }) }) : null;
}

// desktop/src/overview/overview-tab.tsx
import { Fragment as Fragment30, jsx as jsx55, jsxs as jsxs49 } from "react/jsx-runtime";
var URGENCY_OF_FINDINGS = 94;
function OverviewTab() {
  const checkup = useCheckup();
  if (checkup && !checkup.data && !checkup.error) return /* @__PURE__ */ jsx55(Loading, {});
  return /* @__PURE__ */ jsxs49("div", { className: "wb-stack wb-overview", children: [
    /* @__PURE__ */ jsx55(Welcome, {}),
    checkup && /* @__PURE__ */ jsx55(CheckupSection, { reading: checkup, aside: /* @__PURE__ */ jsx55(UrgentBelow, {}) }),
    /* @__PURE__ */ jsx55(BelowCheckup, { showsCheckup: checkup?.data !== void 0 })
  ] });
}
function BelowCheckup({ showsCheckup }) {
  return /* @__PURE__ */ jsx55(Loaded, { reading: useRead("/overview"), children: ({ items, features }) => {
    const line = (name2) => features.find((feature) => feature.name === name2);
    const [memory, watch2] = [line("memory_review"), line("background_watch")];
    const others = items.filter(({ is_finding }) => !(showsCheckup && is_finding));
    return /* @__PURE__ */ jsxs49(Fragment30, { children: [
      /* @__PURE__ */ jsx55(
        AttentionList,
        {
          items: others,
          besidesFindings: others.length < items.length,
          allOff: !features.length
        }
      ),
      /* @__PURE__ */ jsxs49("div", { className: "wb-cards wb-picture", children: [
        memory && /* @__PURE__ */ jsx55(CostCard, {}),
        memory && /* @__PURE__ */ jsx55(ChangesCard, {}),
        watch2 && /* @__PURE__ */ jsx55(ReviewsCard, {})
      ] }),
      /* @__PURE__ */ jsxs49("div", { className: "wb-cards", children: [
        memory && /* @__PURE__ */ jsx55(ApprovalCard, {}),
        /* @__PURE__ */ jsx55(FeatureCard, { tab: "scratch", feature: line("scratchpad") }),
        /* @__PURE__ */ jsx55(FeatureCard, { tab: "fresh", feature: line("freshness") })
      ] }),
      /* @__PURE__ */ jsx55(HealthCheck, {}),
      /* @__PURE__ */ jsx55(OtherProfiles, {})
    ] });
  } });
}
function UrgentBelow() {
  const urgent = useRead("/overview").data?.items.filter(({ urgency: urgency2 }) => urgency2 > URGENCY_OF_FINDINGS) ?? [];
  const reveal2 = ({ currentTarget }) => currentTarget.closest(".wb-overview")?.querySelector(".wb-attention")?.scrollIntoView();
  return urgent.length ? /* @__PURE__ */ jsxs49(Button, { look: "danger", onClick: reveal2, children: [
    urgent.length,
    " urgent below"
  ] }) : null;
}
function Welcome() {
  const [read2, setRead] = useTyped("welcome read", false);
  return read2 ? null : /* @__PURE__ */ jsxs49("div", { className: "wb-card wb-row wb-wrap wb-line wb-welcome", children: [
    /* @__PURE__ */ jsxs49("div", { className: "wb-line-words", children: [
      /* @__PURE__ */ jsx55("p", { children: /* @__PURE__ */ jsx55("strong", { children: "Workbench shows what your agent keeps, and whether it still holds." }) }),
      /* @__PURE__ */ jsx55("p", { className: "wb-dim", children: "From now on, every change to its memory and skills is recorded and can be undone." })
    ] }),
    /* @__PURE__ */ jsx55(Button, { onClick: () => setRead(true), children: "Got it" })
  ] });
}

// desktop/src/scratchpad/chat-list.tsx
import { useState as useState22 } from "react";

// desktop/src/scratchpad/drafts.ts
var keyOf2 = ({ chat, name: name2 }) => `${chat}/${name2}`;
var extensionOf = (name2) => name2.split(".").slice(1).at(-1)?.toLowerCase() ?? "";
var useEdits = () => useTyped("drafts", {});
function draftAt(key) {
  const cut = key.lastIndexOf("/");
  return { chat: key.slice(0, cut), name: key.slice(cut + 1) };
}
function useDraftChanges({ chat, name: name2 }) {
  const shell = useShell();
  const deletion = useChange("/scratch/delete");
  const restoration = useChange("/scratch/restore");
  const announce = (text, undo) => shell.notify({ kind: "success", text, action: { label: "Undo", run: undo } });
  return {
    busy: deletion.busy || restoration.busy,
    async remove(shown) {
      if (await deletion.run({ chat, name: name2, base_version: shown })) {
        announce(`Deleted ${name2}.`, () => restoration.run({ chat, name: name2, base_version: 0 }));
      }
    },
    /** `shown` is the version that the user takes for the newest: 0 for a deleted draft. */
    async restore(version, shown) {
      const restored = await restoration.run({ chat, name: name2, version, base_version: shown });
      if (!restored) return;
      if (restored.change === "unchanged") {
        return shell.notify({ kind: "info", text: `${name2} already has that text.` });
      }
      const base = { chat, name: name2, base_version: restored.version };
      const before = restored.undo_version;
      announce(
        `Restored version ${version} of ${name2}.`,
        () => before ? restoration.run({ ...base, version: before }) : deletion.run(base)
      );
    }
  };
}
function periodOf(moment, now) {
  const [then, today] = [new Date(moment), new Date(now)];
  const sinceMonday = (today.getDay() + 6) % 7;
  const periods = [
    ["Today", 0],
    ["Yesterday", 1],
    ["Earlier this week", sinceMonday],
    ["Last week", sinceMonday + 7]
  ];
  const midnight = (daysAgo) => new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo);
  const [recent] = periods.find(([, daysAgo]) => then >= midnight(daysAgo)) ?? [];
  return recent ?? then.toLocaleDateString("en", { month: "long", year: "numeric" });
}

// desktop/src/scratchpad/chat-list.tsx
import { Fragment as Fragment31, jsx as jsx56, jsxs as jsxs50 } from "react/jsx-runtime";
var CHATS_AT_A_TIME = 60;
function NoDrafts() {
  return /* @__PURE__ */ jsx56(Empty, { icon: "file", title: "No drafts yet", children: "Ask the agent to “put that in the scratchpad”. Each chat's drafts show here, with all their versions." });
}
function ChatList({ label: label2 = "Drafts by chat", chats, search, setSearch, ...choosing }) {
  const [limit, setLimit] = useState22(CHATS_AT_A_TIME);
  const [askToClear, question] = useClearing({ all: true }, "in all");
  const now = useNow();
  const found = search.trim() ? chats.flatMap((chat) => narrowed(chat, search)) : chats;
  const live = found.filter((chat) => chat.exists !== false);
  const periods = /* @__PURE__ */ new Map();
  for (const chat of live.slice(0, limit)) {
    const period2 = periodOf(chat.active_at, now);
    periods.set(period2, [...periods.get(period2) ?? [], chat]);
  }
  const gone = found.filter((chat) => chat.exists === false);
  const rows = (group) => group.map((chat) => /* @__PURE__ */ jsx56(Chat, { chat, ...choosing }, chat.id));
  return /* @__PURE__ */ jsxs50(Fragment31, { children: [
    /* @__PURE__ */ jsxs50("div", { className: "wb-bar wb-drafts-top", children: [
      /* @__PURE__ */ jsx56(Search, { label: "Search drafts", value: search, onChange: setSearch }),
      /* @__PURE__ */ jsx56(Button, { look: "quiet", onClick: askToClear, children: "Clear all" })
    ] }),
    question,
    /* @__PURE__ */ jsxs50(Scroll, { label: label2, className: "wb-drafts", children: [
      !found.length && /* @__PURE__ */ jsx56(Empty, { icon: "search", title: "No draft or chat has that name" }),
      [...periods].map(([period2, group]) => /* @__PURE__ */ jsxs50("section", { children: [
        /* @__PURE__ */ jsx56("h2", { className: "wb-heading wb-period", children: period2 }),
        rows(group)
      ] }, period2)),
      gone.length > 0 && /* @__PURE__ */ jsx56(DeletedChats, { children: rows(gone.slice(0, limit)) }),
      Math.max(live.length, gone.length) > limit && /* @__PURE__ */ jsx56("div", { className: "wb-padded", children: /* @__PURE__ */ jsx56(Button, { onClick: () => setLimit(limit + CHATS_AT_A_TIME), children: "Show more chats" }) })
    ] })
  ] });
}
function narrowed(chat, search) {
  const fits = ({ name: name2 }) => matches(`${chat.title ?? ""} ${name2}`, search);
  const [drafts2, deleted] = [chat.drafts.filter(fits), chat.deleted.filter(fits)];
  return drafts2.length || deleted.length ? [{ ...chat, drafts: drafts2, deleted }] : [];
}
function DeletedChats({ children }) {
  const [askToClear, question] = useClearing({ deleted: true }, "of deleted chats");
  return /* @__PURE__ */ jsxs50("section", { children: [
    /* @__PURE__ */ jsxs50("div", { className: "wb-row wb-period", children: [
      /* @__PURE__ */ jsx56("h2", { className: "wb-heading wb-grow", children: "Deleted chats" }),
      /* @__PURE__ */ jsx56(Button, { look: "quiet", onClick: askToClear, children: "Clear" })
    ] }),
    question,
    children
  ] });
}
function Chat({ chat, shown, onOpen }) {
  const shell = useShell();
  const [askToClear, question] = useClearing({ chat: chat.id }, "of this chat");
  const title = chatName(chat.title);
  return /* @__PURE__ */ jsxs50("div", { className: "wb-draft-chat", children: [
    /* @__PURE__ */ jsxs50("div", { className: "wb-draft-row wb-draft-title", children: [
      /* @__PURE__ */ jsx56(Icon, { name: "chat" }),
      chat.exists === false ? /* @__PURE__ */ jsx56("span", { className: "wb-grow wb-clip wb-dim", children: title }) : /* @__PURE__ */ jsx56(
        "button",
        {
          type: "button",
          className: "wb-link wb-grow wb-clip",
          title: `Open the chat “${title}”`,
          onClick: () => shell.openChat(chat.session),
          children: title
        }
      ),
      /* @__PURE__ */ jsx56(IconButton, { icon: "close", label: `Clear the drafts of ${title}`, onClick: askToClear })
    ] }),
    question,
    /* @__PURE__ */ jsxs50("ul", { children: [
      chat.drafts.map((draft) => /* @__PURE__ */ jsx56(DraftRow, { draft, shown, onOpen }, draft.name)),
      chat.deleted.map((draft) => /* @__PURE__ */ jsx56(DeletedRow, { draft }, draft.name))
    ] })
  ] });
}
function DraftRow({ draft, shown, onOpen }) {
  const { chat, name: name2, version } = draft;
  const { remove, busy } = useDraftChanges(draft);
  const [edits] = useEdits();
  const current = !!shown && keyOf2(shown) === keyOf2(draft);
  return /* @__PURE__ */ jsxs50("li", { className: "wb-draft-row wb-draft-file", "data-current": current, children: [
    /* @__PURE__ */ jsxs50(
      "button",
      {
        type: "button",
        className: "wb-row wb-grow",
        "aria-current": current,
        title: `${name2}: ${fileSize(draft.size)}, by the ${draft.author}, ${dateTime(draft.updated_at)}`,
        onClick: () => onOpen({ chat, name: name2 }),
        children: [
          /* @__PURE__ */ jsx56(Icon, { name: "file" }),
          /* @__PURE__ */ jsx56("span", { className: "wb-clip", children: name2 }),
          edits[keyOf2(draft)] && /* @__PURE__ */ jsx56("span", { className: "wb-dot", "data-tone": "warn", role: "img", "aria-label": "unsaved" }),
          /* @__PURE__ */ jsxs50("span", { className: "wb-dim wb-small wb-draft-version", children: [
            "v",
            version
          ] })
        ]
      }
    ),
    /* @__PURE__ */ jsx56(IconButton, { icon: "close", label: `Delete ${name2}`, disabled: busy, onClick: () => remove(version) })
  ] });
}
function DeletedRow({ draft }) {
  const { restore, busy } = useDraftChanges(draft);
  return /* @__PURE__ */ jsxs50("li", { className: "wb-draft-row wb-draft-file wb-dim", children: [
    /* @__PURE__ */ jsxs50("span", { className: "wb-row wb-grow", title: `Kept until ${dateTime(draft.restorable_until)}`, children: [
      /* @__PURE__ */ jsx56(Icon, { name: "trash" }),
      /* @__PURE__ */ jsx56("s", { className: "wb-clip", children: draft.name })
    ] }),
    /* @__PURE__ */ jsx56(
      IconButton,
      {
        icon: "undo",
        label: `Restore ${draft.name}`,
        disabled: busy,
        onClick: () => restore(draft.version, 0)
      }
    )
  ] });
}
function useClearing(scope, whose) {
  const shell = useShell();
  const clearing = useChange("/scratch/clear", { eager: true });
  const [offer, setOffer] = useState22();
  const steady = useSteady(offer);
  async function clear() {
    const done = await clearing.run({ confirm: offer?.confirm });
    setOffer(void 0);
    if (!done) return;
    const kept = done.kept.length ? ` Kept ${count(done.kept.length, "draft")} that changed meanwhile.` : "";
    shell.notify({ kind: "success", text: `Removed ${count(done.total, "draft")}.${kept}` });
  }
  const question = offer?.confirm && /* @__PURE__ */ jsxs50("div", { className: "wb-notice wb-wrap wb-clearing", "data-tone": "warn", role: "alert", children: [
    /* @__PURE__ */ jsxs50("p", { children: [
      "Remove ",
      count(offer.total, "draft"),
      " ",
      whose,
      ", with every version? This can't be undone."
    ] }),
    /* @__PURE__ */ jsx56(Button, { look: "danger", disabled: clearing.busy, paused: !steady, onClick: clear, children: "Remove" }),
    /* @__PURE__ */ jsx56(Button, { look: "quiet", autoFocus: true, onClick: () => setOffer(void 0), children: "Cancel" })
  ] });
  return [async () => setOffer(await clearing.run(scope)), question];
}

// desktop/src/scratchpad/editing.ts
var textOf = ({ content }) => content.replace(/\r\n?/g, "\n");
function useEditing(draft, stored) {
  const key = keyOf2(draft);
  const { notify } = useShell();
  const [edits, setEdits] = useEdits();
  const [opened, setOpened] = useLasting(`editing/${key}`, false);
  const write = useChange("/scratch/write", { inline: true });
  const discarded = useDiscarded();
  const edit = edits[key];
  const [version, storedText] = stored ? [stored.version, textOf(stored)] : [0, ""];
  const text = edit?.text ?? storedText;
  const setEdit = (next) => setEdits((all) => ({ ...all, [key]: next(all[key]) }));
  function saved({ version: made, merged, name: name2 }) {
    setEdit(
      (now) => !now || now.text === text ? void 0 : merged || name2 !== draft.name ? now : { ...now, version: made }
    );
    if (merged) notify({ kind: "success", text: "Saved. The edit that was made meanwhile is kept too." });
    if (name2 !== draft.name) notify({ kind: "success", text: `Your text is saved as ${name2}.` });
  }
  const send2 = (more) => write.run({ ...draft, content: text, ...more }, saved);
  const save = async () => edit && send2({ base_version: stored ? edit.version : 0, merge: true });
  return {
    edit,
    text,
    open: opened || edit !== void 0,
    busy: write.busy,
    overtaken: edit !== void 0 && edit.version !== version && edit.text !== storedText && !write.busy,
    /** The two edits touch the same lines. */
    overlapping: write.error?.code === "stale",
    error: write.error,
    start: () => setOpened(true),
    type(typed) {
      setOpened(true);
      const unchanged = typed === storedText && !write.busy;
      setEdit((now) => unchanged ? void 0 : { text: typed, version: now?.version ?? version });
    },
    save: useQueuedSave(write.busy, save),
    async saveAndClose() {
      if (await save()) setOpened(false);
    },
    keepBoth: () => send2({ base_version: 0, name: draft.name.replace(/(\.[^.]+)?$/, `-mine-v${version}$1`) }),
    replace: () => send2({ base_version: version }),
    close() {
      write.clearError();
      setOpened(false);
      setEdit(() => void 0);
      if (edit) discarded(() => setEdit(() => edit));
    }
  };
}

// desktop/src/scratchpad/preview.tsx
import { useQuery as useQuery3 } from "@hermes/plugin-sdk";
import { useMemo as useMemo5 } from "react";
import { Fragment as Fragment32, jsx as jsx57, jsxs as jsxs51 } from "react/jsx-runtime";
var MARKDOWN = ["md", "markdown"];
var PREVIEWED = ["html", "htm", "svg", ...MARKDOWN];
var READING_STYLE = `<style>
  body { max-width: 70ch; margin: 24px; font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
  pre { padding: 10px; overflow: auto }
  pre, code { background: #f2f2f4 }
  blockquote { margin-left: 0; padding-left: 14px; border-left: 3px solid #ccc }
  table { border-collapse: collapse }
  td, th { padding: 4px 10px; border: 1px solid #ccc }
</style>`;
var POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src data:; font-src data:";
var CONNECTING = "link, base, meta[http-equiv], iframe, frame, object, embed, template";
function Preview({ draft: { name: name2 }, text }) {
  const mount = useMount();
  const markdown = MARKDOWN.includes(extensionOf(name2));
  const { data, error } = useQuery3({
    queryKey: ["workbench", mount.profile, "markdown", text],
    queryFn: () => change2(mount, "/scratch/markdown", { text }),
    enabled: markdown,
    networkMode: "always",
    retry: false,
    gcTime: 0,
    placeholderData: (previous) => previous
  });
  if (!markdown) return /* @__PURE__ */ jsx57(InertPage, { name: name2, html: text });
  return /* @__PURE__ */ jsx57(Loaded, { reading: { data, error }, children: ({ html }) => /* @__PURE__ */ jsx57(InertPage, { name: name2, html: READING_STYLE + html }) });
}
function InertPage({ name: name2, html }) {
  const page = useMemo5(() => framed(disconnected(html), name2), [html, name2]);
  return /* @__PURE__ */ jsxs51(Fragment32, { children: [
    /* @__PURE__ */ jsx57("iframe", { className: "wb-preview", title: `Preview of ${name2}`, sandbox: "", srcDoc: page }),
    /* @__PURE__ */ jsx57("div", { className: "wb-bar wb-small wb-dim", children: "Sandboxed: scripts don't run, and nothing loads over the network." })
  ] });
}
function framed(html, title) {
  const attribute = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style><iframe title="${attribute(title)}" srcdoc="${attribute(html)}"></iframe>`;
}
function disconnected(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const element of page.querySelectorAll(`${CONNECTING}, script`)) element.remove();
  for (const link of page.querySelectorAll("a, area")) {
    for (const attribute of link.attributes) {
      if (attribute.localName === "href" && !attribute.value.startsWith("#")) attribute.value = "#!";
    }
  }
  page.head.prepend(Object.assign(page.createElement("base"), { href: "about:srcdoc" }));
  return page.documentElement.outerHTML;
}

// desktop/src/scratchpad/sharing.tsx
import { useState as useState23 } from "react";
import { Fragment as Fragment33, jsx as jsx58, jsxs as jsxs52 } from "react/jsx-runtime";
function Sharing({ draft, stored, text, unsaved }) {
  const { notify, copy, openChat } = useShell();
  const [choosing, setChoosing] = useState23(false);
  const chat = useRead("/scratch/chats").data?.items.find(({ id }) => id === draft.chat);
  async function copyText() {
    const copied = await copy(text);
    notify(
      copied ? { kind: "success", text: "Copied." } : { kind: "error", text: "The browser didn't allow copying. Download it instead." }
    );
  }
  return /* @__PURE__ */ jsxs52(Fragment33, { children: [
    /* @__PURE__ */ jsxs52("div", { className: "wb-row wb-wrap wb-tight", children: [
      /* @__PURE__ */ jsx58(Button, { look: "quiet", onClick: copyText, children: "Copy" }),
      /* @__PURE__ */ jsx58(Button, { look: "quiet", onClick: () => download(draft.name, unsaved ? text : stored?.content ?? ""), children: "Download" }),
      /* @__PURE__ */ jsx58(
        Button,
        {
          look: "quiet",
          "aria-expanded": choosing,
          title: unsaved ? "Save your edit first" : void 0,
          disabled: unsaved,
          onClick: () => setChoosing(!choosing),
          children: "Save to a folder"
        }
      ),
      chat && chat.exists !== false && /* @__PURE__ */ jsx58(Button, { look: "quiet", title: chat.title ?? void 0, onClick: () => openChat(chat.session), children: "Open chat" })
    ] }),
    choosing && stored && !unsaved && /* @__PURE__ */ jsx58(SaveToFolder, { stored, close: () => setChoosing(false) })
  ] });
}
var unquoted = (typed) => typed.trim().replace(/^(["'])(.*)\1$/, "$2");
function SaveToFolder({ stored, close }) {
  const { chat, name: name2, version } = stored;
  const { notify } = useShell();
  const [typedFolder, setFolder] = useTyped("folder", null);
  const [file, setFile] = useState23(name2);
  const workspace = useRead("/scratch/destination", { chat, name: name2, path: "." }).data?.folder;
  const folder = typedFolder ?? workspace ?? "";
  const path = `${unquoted(folder).replace(/[\\/]$/, "")}/${unquoted(file)}`;
  const settled = useSettled(path) === path && unquoted(folder) !== "" && unquoted(file) !== "";
  const destination = useRead("/scratch/destination", { chat, name: name2, path }, { enabled: settled });
  const promote = useChange("/scratch/promote", { inline: true, typed: path });
  const putBack = useChange("/scratch/promote");
  const ready = settled && !promote.busy ? destination.data : void 0;
  function saved({ path: path2, kept_version, note }) {
    close();
    const kept = kept_version ? `The file that it replaced is kept as version ${kept_version}.` : "";
    const undo = () => putBack.run({ chat, name: name2, path: path2, version: kept_version, overwrite: true });
    notify({
      kind: "success",
      text: `Saved as ${path2}. ${note ? plain(note) : kept}`,
      action: kept_version && !note ? { label: "Undo", run: undo } : void 0
    });
  }
  const save = () => promote.run({ chat, name: name2, version, path }, saved);
  function submit(event) {
    event.preventDefault();
    if (ready?.folder_exists) void save();
  }
  return /* @__PURE__ */ jsxs52("form", { className: "wb-stack wb-draft-folder", "aria-label": "Save to a folder", onSubmit: submit, children: [
    /* @__PURE__ */ jsxs52("div", { className: "wb-form-fields", children: [
      /* @__PURE__ */ jsx58(
        Field,
        {
          autoFocus: true,
          label: "Folder",
          placeholder: "Its full path, on the machine that runs Hermes",
          value: folder,
          onText: setFolder
        }
      ),
      /* @__PURE__ */ jsx58(Field, { label: "File name", value: file, onText: setFile })
    ] }),
    ready?.folder_exists === false && /* @__PURE__ */ jsxs52(
      Notice,
      {
        tone: "warn",
        action: /* @__PURE__ */ jsx58(Button, { subject: path, onClick: save, children: "Make it and save" }),
        children: [
          "There is no folder ",
          /* @__PURE__ */ jsx58("code", { children: ready.folder }),
          "."
        ]
      }
    ),
    /* @__PURE__ */ jsx58(ErrorNotice, { error: promote.error ?? destination.error, children: /* @__PURE__ */ jsx58(Button, { onClick: () => download(unquoted(file), stored.content), children: "Download instead" }) }),
    /* @__PURE__ */ jsxs52("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsx58(Button, { type: "submit", look: "primary", disabled: !ready?.folder_exists, children: "Save there" }),
      /* @__PURE__ */ jsx58(Button, { look: "quiet", onClick: close, children: "Cancel" })
    ] })
  ] });
}

// desktop/src/scratchpad/source.tsx
import { memo as memo2, useMemo as useMemo6 } from "react";

// node_modules/prism-code-editor/dist/core-Dr0o9A-8.js
var plainTextGrammar = {};
var rest = /* @__PURE__ */ Symbol();
var tokenize = /* @__PURE__ */ Symbol();
var resolve = (id) => typeof id == "string" ? languages[id] : id;
var languages = {
  plain: plainTextGrammar,
  plaintext: plainTextGrammar,
  text: plainTextGrammar,
  txt: plainTextGrammar
};
var tokenizeText = (text, grammar) => (grammar[tokenize] || withoutTokenizer)(text, grammar);
var withoutTokenizer = (text, grammar) => {
  var startNode = [text];
  var restGrammar;
  var array = [], i = 0;
  while (restGrammar = resolve(grammar[rest])) {
    delete grammar[rest];
    Object.assign(grammar, restGrammar);
  }
  matchGrammar(text, grammar, startNode, 0);
  while (array[i++] = startNode[0], startNode = startNode[1]) ;
  return array;
};
var matchGrammar = (text, grammar, startNode, startPos, rematch) => {
  for (var token in grammar) if (grammar[token]) for (var j = 0, p = grammar[token], patternObj, patterns = Array.isArray(p) ? p : [p]; patternObj = patterns[j]; j++) {
    if (rematch && rematch[0] == token && rematch[1] == j) return;
    var pattern = patternObj.pattern || patternObj;
    var inside2 = resolve(patternObj.inside);
    var lookbehind = patternObj.lookbehind;
    var greedy = pattern.global;
    var alias = patternObj.alias;
    for (var currentNode = startNode, pos = startPos; currentNode && (!rematch || pos < rematch[2]); pos += currentNode[0].length, currentNode = currentNode[1]) {
      var str = currentNode[0];
      var removeCount = 0;
      var match;
      if (str instanceof Token) continue;
      pattern.lastIndex = greedy ? pos : 0;
      match = pattern.exec(greedy ? text : str);
      if (!match && greedy) break;
      if (!(match && match[0])) continue;
      var lookbehindLength = lookbehind && match[1] ? match[1].length : 0;
      var from = match.index + lookbehindLength;
      var matchStr = match[0].slice(lookbehindLength);
      var to = from + matchStr.length;
      var k, p;
      if (greedy) {
        for (; p = pos + currentNode[0].length, from >= p; currentNode = currentNode[1], pos = p) ;
        if (currentNode[0] instanceof Token) continue;
        for (k = currentNode, p = pos; (p += k[0].length) < to; k = k[1], removeCount++) ;
        str = text.slice(pos, p);
        from -= pos;
        to -= pos;
      }
      var after = str.slice(to);
      var reach = pos + str.length;
      var newToken = new Token(token, inside2 ? tokenizeText(matchStr, inside2) : matchStr, matchStr, alias);
      var next = currentNode, i = 0;
      var nestedRematch;
      while (next = next[1], i++ < removeCount) ;
      if (after) {
        if (!next || next[0] instanceof Token) next = [after, next];
        else next[0] = after + next[0];
      }
      pos += from;
      currentNode[0] = from ? str.slice(0, from) : newToken;
      if (from) currentNode = currentNode[1] = [newToken, next];
      else currentNode[1] = next;
      if (removeCount) {
        matchGrammar(text, grammar, currentNode, pos, nestedRematch = [
          token,
          j,
          reach
        ]);
        reach = nestedRematch[2];
      }
      if (rematch && reach > rematch[2]) rematch[2] = reach;
    }
  }
};
function Token(type, content, matchedStr, alias) {
  this.type = type;
  this.content = content;
  this.alias = alias;
  this.length = matchedStr.length;
}

// node_modules/prism-code-editor/dist/language-CXbc22uF.js
var _clone = (o, visited) => {
  if (visited.has(o)) return visited.get(o);
  var copy = o, t = toString.call(o).slice(8, -1);
  if (t == "Object") {
    visited.set(o, copy = {});
    for (var key in o) copy[key] = _clone(o[key], visited);
    if (o[rest]) copy[rest] = _clone(o[rest], visited);
    if (o[tokenize]) copy[tokenize] = o[tokenize];
  } else if (t == "Array") {
    visited.set(o, copy = []);
    for (var i = 0, l = o.length; i < l; i++) copy[i] = _clone(o[i], visited);
  }
  return copy;
};
var clone = (o) => _clone(o, /* @__PURE__ */ new Map());
var extend = (id, redef) => Object.assign(clone(languages[id]), redef);
var insertBefore = (grammar, before, insert) => {
  var temp = {};
  for (var token in grammar) {
    temp[token] = grammar[token];
    delete grammar[token];
  }
  for (var token in temp) {
    if (token == before) Object.assign(grammar, insert);
    if (!insert.hasOwnProperty(token)) grammar[token] = temp[token];
  }
};
var toString = {}.toString;

// node_modules/prism-code-editor/dist/patterns-DSInPV_c.js
var clikeComment = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
var clikeString = /(["'])(?:\\[^]|(?!\1)[^\\\n])*\1/g;
var clikePunctuation = /[()[\]{}.,:;]/;
var boolean = /\b(?:false|true)\b/;
var dotPunctuation = { "punctuation": /\./ };

// node_modules/prism-code-editor/dist/shared-oTKIFAwH.js
var nested = (pattern, depthLog2) => {
  for (var i = 0; i < depthLog2; i++) pattern = pattern.replace(/<self>/g, `(?:${pattern})`);
  return pattern.replace(/<self>/g, "[]");
};
var replace = (pattern, replacements) => pattern.replace(/<(\d+)>/g, (m, index) => `(?:${replacements[+index]})`);
var re = (pattern, replacements, flags) => RegExp(replace(pattern, replacements), flags);

// node_modules/prism-code-editor/dist/prism/languages/c.js
var char = /'(?:\\[^]|[^\\\n']){0,32}'/g;
var comment = /\/\/(?:[^\\\n]|\\\n?)*|\/\*[^]*?(?:\*\/|$)/g;
var string = /"(?:\\[^]|[^\\\n"])*"/g;
var macroExpression = { pattern: /\S[^]*/ };
macroExpression.inside = languages.c = {
  "comment": comment,
  "char": char,
  "macro": {
    pattern: /(^[ 	]*)#\s*[a-z](?:[^\\\n/]|\/(?!\*)|\/\*(?:[^*]|\*(?!\/))*\*\/|\\[^])*/gim,
    lookbehind: true,
    alias: "property",
    inside: {
      "string": [{
        pattern: /^(#\s*include\s*)<[^>]+>/,
        lookbehind: true
      }, string],
      "char": char,
      "comment": comment,
      "macro-name": [{
        pattern: /(^#\s*define\s+)\w+\b(?!\()/i,
        lookbehind: true
      }, {
        pattern: /(^#\s*define\s+)\w+/i,
        lookbehind: true,
        alias: "function"
      }],
      "directive": {
        pattern: /^(#\s*)[a-z]+/,
        lookbehind: true,
        alias: "keyword"
      },
      "directive-hash": /^#/g,
      "punctuation": /##|\\(?=\n)/,
      "expression": macroExpression
    }
  },
  "string": string,
  "class-name": {
    pattern: /(\b(?:enum|struct)\s+(?:__attribute__\s*\(\([^]*?\)\)\s*)?)\w+|\b[a-z]\w*_t\b/,
    lookbehind: true
  },
  "keyword": /\b(?:_Alignas|_Alignof|_Atomic|_Bool|_Complex|_Generic|_Imaginary|_Noreturn|_Static_assert|_Thread_local|__attribute__|asm|auto|break|case|char|const|continue|default|do|double|else|enum|extern|float|for|goto|if|inline|int|long|register|return|short|signed|sizeof|static|struct|switch|typedef|typeof|union|unsigned|void|volatile|while)\b/,
  "constant": /\b(?:EOF|NULL|SEEK_CUR|SEEK_END|SEEK_SET|__DATE__|__FILE__|__LINE__|__TIMESTAMP__|__TIME__|__func__|stderr|stdin|stdout)\b/,
  "function": /\b[a-z_]\w*(?=\s*\()/i,
  "number": /(?:\b0x(?:[a-f\d]+(?:\.[a-f\d]*)?|\.[a-f\d]+)(?:p[+-]?\d+)?|(?:\b\d+(?:\.\d*)?|\B\.\d+)(?:e[+-]?\d+)?)[ful]{0,4}/i,
  "operator": /->|([&|:+-])\1|[?:~]|>>=?|<<=?|[%&|^!=<>/*+-]=?/,
  "punctuation": clikePunctuation
};

// node_modules/prism-code-editor/dist/prism/languages/cpp.js
var keyword = /\b(?:alignas|alignof|asm|auto|bool|break|case|catch|char|char16_t|char32_t|char8_t|class|co_await|co_return|co_yield|compl|concept|const|const_cast|consteval|constexpr|constinit|continue|decltype|default|delete|do|double|dynamic_cast|else|enum|explicit|export|extern|final|float|for|friend|goto|if|import|inline|int|int16_t|int32_t|int64_t|int8_t|long|module|mutable|namespace|new|noexcept|nullptr|operator|override|private|protected|public|register|reinterpret_cast|requires|return|short|signed|sizeof|static|static_assert|static_cast|struct|switch|template|this|thread_local|throw|try|typedef|typeid|typename|uint16_t|uint32_t|uint64_t|uint8_t|union|unsigned|using|virtual|void|volatile|wchar_t|while)\b/;
var cpp = languages.cpp = extend("c", {
  "class-name": [
    {
      pattern: RegExp(`(\\b(?:class|concept|enum|struct|typename)\\s+)(?!${keyword.source})\\w+`),
      lookbehind: true
    },
    /\b[A-Z]\w*(?=\s*::\s*\w+\s*\()/,
    /\b[a-z_]\w*(?=\s*::\s*~\w+\s*\()/i,
    /\b\w+(?=\s*<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>\s*::\s*\w+\s*\()/
  ],
  "keyword": keyword,
  "number": /(?:\b0b[01']+|\b0x(?:[a-f\d']+(?:\.[a-f\d']*)?|\.[a-f\d']+)(?:p[+-]?[\d']+)?|(?:\b[\d']+(?:\.[\d']*)?|\B\.[\d']+)(?:e[+-]?[\d']+)?)[ful]{0,4}/gi,
  "operator": /->|--|\+\+|&&|\|\||[?:~]|<=>|>>=?|<<=?|[%&|^!=<>/*+-]=?|\b(?:and|and_eq|bitand|bitor|not|not_eq|x?or|x?or_eq)\b/,
  "boolean": boolean
});
insertBefore(cpp, "string", {
  "module": {
    pattern: re('(\\b(?:import|module)\\s+)(?:"(?:\\\\[\\s\\S]|[^\\\\\n"])*"|<[^<>\n]*>|<0>(?:\\s*:\\s*<0>)?|:\\s*<0>)', [`\\b(?!${keyword.source})\\w+(?:\\s*\\.\\s*\\w+)*\\b`], "g"),
    lookbehind: true,
    inside: {
      "string": /^[<"][^]+/,
      "operator": /:/,
      "punctuation": /\./
    }
  },
  "raw-string": {
    pattern: /R"([^\\() ]{0,16})\([^]*?\)\1"/g,
    alias: "string"
  }
});
insertBefore(cpp, "keyword", { "generic-function": {
  pattern: /\b(?!operator\b)[a-z_]\w*\s*<(?:[^<>]|<[^<>]*>)*>(?=\s*\()/i,
  inside: {
    "function": /^\w+/,
    "generic": {
      pattern: /<[^]+/,
      alias: "class-name",
      inside: cpp
    }
  }
} });
insertBefore(cpp, "operator", { "double-colon": {
  pattern: /::/,
  alias: "punctuation"
} });
var baseClauseInside = Object.assign({}, cpp);
insertBefore(cpp, "class-name", { "base-clause": {
  pattern: /(\b(?:class|struct)\s+\w+\s*:\s*)[^;{}"'\s]+(?:\s+[^;{}"'\s]+)*(?=\s*[;{])/g,
  lookbehind: true,
  inside: baseClauseInside
} });
insertBefore(baseClauseInside, "double-colon", { "class-name": /\b[a-z_]\w*\b(?!\s*::)/i });

// node_modules/prism-code-editor/dist/prism/languages/css.js
var string2 = /"(?:\\[^]|[^\\\n"])*"|'(?:\\[^]|[^\\\n'])*'/g;
var stringSrc = string2.source;
var atruleInside = {
  "rule": /^@[\w-]+/,
  "selector-function-argument": {
    pattern: /(\bselector\s*\(\s*(?![\s)]))(?:[^()\s]|\s+(?![\s)])|\((?:[^()]|\([^)]*\))*\))+(?=\s*\))/,
    lookbehind: true,
    alias: "selector"
  },
  "keyword": {
    pattern: /(^|[^\w-])(?:and|not|only|or)(?![\w-])/,
    lookbehind: true
  }
};
atruleInside[rest] = languages.css = {
  "comment": /\/\*[^]*?\*\//,
  "atrule": {
    pattern: RegExp(`@[\\w-](?:[^\\s;{"']|\\s+(?!\\s)|${stringSrc})*?(?:;|(?=\\s*\\{))`),
    inside: atruleInside
  },
  "url": {
    pattern: RegExp(`\\burl\\((?:${stringSrc}|(?:[^\\\\
"')=]|\\\\[^])*)\\)`, "gi"),
    inside: {
      "function": /^url/i,
      "punctuation": /^\(|\)$/,
      "string": {
        pattern: /^["'][^]+/,
        alias: "url"
      }
    }
  },
  "selector": {
    pattern: RegExp(`(^|[{}\\s])[^\\s{}](?:[^\\s{};"']|\\s+(?![\\s{])|${stringSrc})*(?=\\s*\\{)`),
    lookbehind: true
  },
  "string": string2,
  "variable": {
    pattern: /(^|[^-\w\xa0-\uffff])--(?:(?!\s)[-\w\xa0-\uffff])*/,
    lookbehind: true
  },
  "property": {
    pattern: /(^|[^-\w\xa0-\uffff])(?!\d)(?:(?!\s)[-\w\xa0-\uffff])+(?=\s*:)/,
    lookbehind: true
  },
  "important": /!important\b/i,
  "function": {
    pattern: /(^|[^-a-z\d])[-a-z\d]+(?=\()/i,
    lookbehind: true
  },
  "punctuation": /[(){},:;]/
};

// node_modules/prism-code-editor/dist/prism/languages/diff.js
var diff = languages.diff = { "coord": /^(?:\*{3}|-{3}|\+{3}|\d).*$|^@@.*@@$/m };
var PREFIXES = {
  "deleted-sign": "-",
  "deleted-arrow": "<",
  "inserted-sign": "\\+",
  "inserted-arrow": ">",
  "unchanged": " ",
  "diff": "!"
};
for (name in PREFIXES) {
  prefix = name.split("-")[0];
  diff[name] = {
    pattern: RegExp("(?:^" + PREFIXES[name] + ".*\n?)+", "m"),
    alias: prefix != name ? prefix : name == "diff" ? "bold" : void 0,
    inside: { "prefix": {
      pattern: RegExp("^" + PREFIXES[name], "mg"),
      alias: prefix
    } }
  };
}
var prefix;
var name;

// node_modules/prism-code-editor/dist/prism/languages/go.js
languages.go = {
  "comment": clikeComment,
  "char": /'(?:\\.|[^\\\n']){0,10}'/g,
  "string": {
    pattern: /(^|[^\\])"(?:\\.|[^\\\n"])*"|`[^`]*`/g,
    lookbehind: true
  },
  "keyword": /\b(?:break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go(?:to)?|if|import|interface|map|package|range|return|select|struct|switch|type|var)\b/,
  "boolean": /\b(?:_|false|true|iota|nil)\b/,
  "function": /\b\w+(?=\()/,
  "number": [
    /\b0(?:b[01_]+|o[0-7_]+)i?\b/i,
    /\b0x(?:[a-f\d_]+(?:\.[a-f\d_]*)?|\.[a-f\d_]+)(?:p[+-]?\d+(?:_\d+)*)?i?(?!\w)/i,
    /(?:\b\d[\d_]*(?:\.[\d_]*)?|\B\.\d[\d_]*)(?:e[+-]?[\d_]+)?i?(?!\w)/i
  ],
  "operator": /--|\+\+|&&|\|\||&\^=?|<-|<<=?|>>=?|[%&|^!=<>/*+-]=?|:=|\.{3}/,
  "punctuation": clikePunctuation,
  "builtin": /\b(?:append|bool|byte|cap|close|complex|complex(?:64|128)|copy|delete|error|float(?:32|64)|u?int(?:8|16|32|64)?|imag|len|make|new|panic|print(?:ln)?|real|recover|rune|string|uintptr)\b/
};

// node_modules/prism-code-editor/dist/prism/languages/ini.js
languages.ini = {
  /**
  * The component mimics the behavior of the Win32 API parser.
  *
  * @see {@link https://github.com/PrismJS/prism/issues/2775#issuecomment-787477723}
  */
  "comment": {
    pattern: /(^[ \f	\v]*)[#;].*/m,
    lookbehind: true
  },
  "section": {
    pattern: /(^[ \f	\v]*)\[[^\n\]]*\]?/m,
    lookbehind: true,
    inside: {
      "section-name": {
        pattern: /(^\[[ \f	\v]*)[^ \f	\v\]]+(?:[ \f	\v]+[^ \f	\v\]]+)*/,
        lookbehind: true,
        alias: "selector"
      },
      "punctuation": /[[\]]/
    }
  },
  "key": {
    pattern: /(^[ \f	\v]*)[^ \f\n	\v=]+(?:[ \f	\v]+[^ \f\n	\v=]+)*(?=[ \f	\v]*=)/m,
    lookbehind: true,
    alias: "attr-name"
  },
  "value": {
    pattern: /(=[ \f	\v]*)[^ \f\n	\v]+(?:[ \f	\v]+[^ \f\n	\v]+)*/,
    lookbehind: true,
    alias: "attr-value",
    inside: { "inner-value": {
      pattern: /^(["']).+(?=\1$)/,
      lookbehind: true
    } }
  },
  "punctuation": /=/
};

// node_modules/prism-code-editor/dist/prism/languages/json.js
languages.webmanifest = languages.json = {
  "property": /"(?:\\.|[^\\\n"])*"(?=\s*:)/g,
  "string": /"(?:\\.|[^\\\n"])*"/g,
  "comment": clikeComment,
  "number": /-?\b\d+(?:\.\d+)?(?:e[+-]?\d+)?\b/i,
  "operator": /:/,
  "punctuation": /[[\]{},]/,
  "boolean": boolean,
  "null": {
    pattern: /\bnull\b/,
    alias: "keyword"
  }
};

// node_modules/prism-code-editor/dist/xml-shared-ONZRGEwv.js
var entity = [{
  pattern: /&[a-z\d]{1,8};/i,
  alias: "named-entity"
}, /&#x?[a-f\d]{1,8};/i];
var xmlComment = /<!--(?:(?!<!--)[^])*?-->/g;
var tag = {
  pattern: /<\/?(?!\d)[^\s/=>$<%]+(?:\s(?:\s*[^\s/=>]+(?:\s*=\s*(?!\s)(?:"[^"]*"|'[^']*'|[^\s"'=>]+(?=[\s>]))?|(?=[\s/>])))+)?\s*\/?>/g,
  inside: {
    "punctuation": /^<\/?|\/?>$/,
    "tag": {
      pattern: /^\S+/,
      inside: { "namespace": /^[^:]+:/ }
    },
    "attr-value": [{
      pattern: /(=\s*)(?:"[^"]*"|'[^']*'|[^\s"'>]+)/g,
      lookbehind: true,
      inside: {
        "punctuation": /^["']|["']$/g,
        entity
      }
    }],
    "attr-equals": /=/,
    "attr-name": {
      pattern: /\S+/,
      inside: { "namespace": /^[^:]+:/ }
    }
  }
};

// node_modules/prism-code-editor/dist/prism/languages/xml.js
languages.rss = languages.atom = languages.ssml = languages.xml = {
  "comment": xmlComment,
  "prolog": /<\?[^]+?\?>/g,
  "doctype": {
    pattern: /<!DOCTYPE(?:[^>"'[\]]|"[^"]*"|'[^']*')+(?:\[(?:[^<"'\]]|"[^"]*"|'[^']*'|<(?!!--)|<!--(?:[^-]|-(?!->))*-->)*\]\s*)?>/gi,
    inside: {
      "internal-subset": {
        pattern: /(\[)[^]+(?=\]\s*>$)/,
        lookbehind: true,
        inside: "xml"
      },
      "string": /"[^"]*"|'[^']*'/,
      "punctuation": /^<!|[>[\]]/,
      "doctype-tag": /^DOCTYPE/i,
      "name": /\S+/
    }
  },
  "cdata": /<!\[CDATA\[[^]*?\]\]>/gi,
  "tag": tag,
  "entity": entity,
  "markup-bracket": {
    pattern: /[()[\]{}]/,
    alias: "punctuation"
  }
};

// node_modules/prism-code-editor/dist/prism/languages/markup.js
var addLang = (grammar, lang) => {
  grammar["language-" + lang] = {
    pattern: /[^]+/,
    inside: lang
  };
  return grammar;
};
var addInlined = (tagName, lang) => ({
  pattern: RegExp(`(<${tagName}[^>]*>)(?!</${tagName}>)(?:<!\\[CDATA\\[(?:[^\\]]|\\](?!\\]>))*\\]\\]>|(?!<!\\[CDATA\\[)[^])+?(?=</${tagName}>)`, "gi"),
  lookbehind: true,
  inside: addLang({ "included-cdata": {
    pattern: /<!\[CDATA\[[^]*?\]\]>/i,
    inside: addLang({ "cdata": /^<!\[CDATA\[|\]\]>$/i }, lang)
  } }, lang)
});
var addAttribute = (attrName, lang, alias = attrName) => ({
  pattern: RegExp(`([\\s"']${attrName}\\s*=\\s*)(?:"[^"]*"|'[^']*'|[^\\s>]+)`, "gi"),
  lookbehind: true,
  alias,
  inside: addLang({ "punctuation": /^["']|["']$/g }, lang)
});
var markup = languages.svg = languages.mathml = languages.html = languages.markup = clone(languages.xml);
markup.tag.inside["attr-value"].unshift(addAttribute("style", "css"), addAttribute("on[a-z]+", "javascript", "script"));
insertBefore(markup, "cdata", {
  "style": addInlined("style", "css"),
  "script": addInlined("script", "javascript")
});

// node_modules/prism-code-editor/dist/prism/languages/python.js
var inside = {
  "format-spec": {
    pattern: /(:)[^(){}:]+(?=\}$)/,
    lookbehind: true
  },
  "conversion-option": {
    pattern: /![sra](?=[:}]$)/,
    alias: "punctuation"
  }
};
inside[rest] = languages.py = languages.python = {
  "comment": /#.*/g,
  "string-interpolation": {
    pattern: /(?:fr?|rf)(?:("""|''')[^]*?\1|(["'])(?:\\[^]|(?!\2)[^\\\n])*\2)/gi,
    inside: {
      "interpolation": {
        pattern: /((?:^|[^{])(?:\{\{)*)\{(?!\{)(?:[^{}]|\{(?:[^{}]|\{[^}]*\})*\})*\}/,
        lookbehind: true,
        inside
      },
      "string": /[^]+/
    }
  },
  "triple-quoted-string": {
    pattern: /(?:br?|rb?|u)?("""|''')[^]*?\1/gi,
    alias: "string"
  },
  "string": /(?:br?|rb?|u)?(["'])(?:\\[^]|(?!\1)[^\\\n])*\1/gi,
  "function": {
    pattern: /((?:^|\s)def[ 	]+)(?!\d)\w+(?=\s*\()/,
    lookbehind: true
  },
  "class-name": {
    pattern: /(\bclass\s+)\w+/i,
    lookbehind: true
  },
  "decorator": {
    pattern: /(^[ 	]*)@\w+(?:\.\w+)*/m,
    lookbehind: true,
    alias: "annotation punctuation",
    inside: dotPunctuation
  },
  "keyword": /\b(?:_(?=\s*:)|and|as|assert|async|await|break|case|class|continue|de[fl]|elif|else|except|exec|finally|f?or|from|global|i[fns]|import|lambda|match|nonlocal|not|pass|print|raise|return|try|while|with|yield)\b/,
  "builtin": /\b(?:__import__|abs|all|any|apply|ascii|basestring|bin|bool|buffer|bytearray|bytes|callable|chr|classmethod|cmp|coerce|compile|complex|delattr|dict|dir|divmod|enumerate|eval|execfile|file|filter|float|format|frozenset|getattr|globals|hasattr|hash|help|hex|id|input|int|intern|isinstance|issubclass|iter|len|list|locals|long|ma[px]|memoryview|min|next|object|oct|open|ord|pow|property|raw_input|reduce|reload|repr|reversed|round|set|setattr|slice|sorted|staticmethod|str|sum|super|tuple|type|unichr|unicode|vars|x?range|zip)\b/,
  "boolean": /\b(?:False|True|None)\b/,
  "number": /\b0(?:b(?:_?[01])+|o(?:_?[0-7])+|x(?:_?[a-f\d])+)\b|(?:\b\d+(?:_\d+)*(?:\.(?:\d+(?:_\d+)*)?)?|\B\.\d+(?:_\d+)*)(?:e[+-]?\d+(?:_\d+)*)?j?(?!\w)/i,
  "operator": /!=|:=|\*\*=?|\/\/=?|<>|>>|<<|[%=<>/*+-]=?|[&|^~]/,
  "punctuation": clikePunctuation
};

// node_modules/prism-code-editor/dist/prism/languages/rust.js
var multilineComment = nested("/\\*(?:[^*/]|\\*(?!/)|/(?!\\*)|<self>)*\\*/", 2);
var string3 = /b?"(?:\\[^]|[^\\"])*"|b?r(#*)"(?:[^"]|"(?!\1))*"\1/g;
var paramsInside = { "closure-punctuation": {
  pattern: /^\||\|$/,
  alias: "punctuation"
} };
paramsInside[rest] = languages.rust = {
  "comment": RegExp("//.*|" + multilineComment, "g"),
  "string": string3,
  "char": /b?'(?:\\(?:x[0-7][a-fA-F\d]|u\{(?:[a-fA-F\d]_*){1,6}\}|.)|[^\\\n	'])'/g,
  "attribute": {
    pattern: /#!?\[(?:[^[\]"]|"(?:\\[^]|[^\\"])*")*\]/g,
    alias: "attr-name",
    inside: { "string": string3 }
  },
  "closure-params": {
    pattern: /([=(,:]\s*|\bmove\s*)\|[^|]*\||\|[^|]*\|(?=\s*(?:\{|->))/g,
    lookbehind: true,
    inside: paramsInside
  },
  "lifetime-annotation": {
    pattern: /'\w+/,
    alias: "symbol"
  },
  "fragment-specifier": {
    pattern: /(\$\w+:)[a-z]+/,
    lookbehind: true,
    alias: "punctuation"
  },
  "variable": /\$\w+/,
  "function-definition": {
    pattern: /(\bfn\s+)\w+/,
    lookbehind: true,
    alias: "function"
  },
  "type-definition": {
    pattern: /(\b(?:enum|struct|trait|type|union)\s+)\w+/,
    lookbehind: true,
    alias: "class-name"
  },
  "module-declaration": [{
    pattern: /(\b(?:crate|mod)\s+)[a-z][a-z_\d]*/,
    lookbehind: true,
    alias: "namespace"
  }, {
    pattern: /(\b(?:crate|self|super)\s*)::\s*[a-z][a-z_\d]*\b(?:\s*::(?:\s*[a-z][a-z_\d]*\s*::)*)?/,
    lookbehind: true,
    alias: "namespace",
    inside: { "punctuation": /::/ }
  }],
  "keyword": /\b(?:Self|abstract|as|async|await|become|box|break|const|continue|crate|do|dyn|else|enum|extern|final|fn|for|if|impl|in|let|loop|macro|match|mod|move|mut|override|priv|pub|ref|return|self|static|struct|super|trait|try|type|typeof|union|unsafe|unsized|use|virtual|where|while|yield|bool|char|f(?:32|64)|[ui](?:8|16|32|64|128|size)|str)\b/,
  "function": /\b[a-z_]\w*(?=\s*(?:::\s*<|\())/,
  "macro": {
    pattern: /\b\w+!/,
    alias: "property"
  },
  "constant": /\b[A-Z_][A-Z_\d]+\b/,
  "class-name": /\b[A-Z]\w*\b/,
  "namespace": {
    pattern: /(?:\b[a-z][a-z_\d]*\s*::\s*)*\b[a-z][a-z_\d]*\s*::(?!\s*<)/,
    inside: { "punctuation": /::/ }
  },
  "number": /\b(?:0x[a-fA-F\d](?:_?[a-fA-F\d])*|0o[0-7](?:_?[0-7])*|0b[01](?:_?[01])*|(?:(?:\d(?:_?\d)*)?\.)?\d(?:_?\d)*(?:[Ee][+-]?\d+)?)(?:_?(?:f32|f64|[iu](?:8|16|32|64|size)?))?\b/,
  "boolean": boolean,
  "punctuation": /->|\.\.=|\.{1,3}|::|[()[\]{},:;]/,
  "operator": /&&|\|\||=>|>>=?|<<=?|[%&|^!=<>/*+-]=?|[@?]/
};

// node_modules/prism-code-editor/dist/prism/languages/sql.js
languages.sql = {
  "comment": /\/\*[^]*?\*\/|(?:--|\/\/|#).*/,
  "variable": /@(["'`])(?:\\[^]|(?!\1)[^\\])+\1|@[\w.$]+/g,
  "string": {
    pattern: /(^|[^\\@])(["'])(?:\\[^]|(?!\2)[^\\]|\2\2)*\2/g,
    lookbehind: true
  },
  "identifier": {
    pattern: /(^|[^\\@])`(?:\\[^]|[^\\`]|``)*`/g,
    lookbehind: true,
    inside: { "punctuation": /^`|`$/g }
  },
  "function": /\b(?:avg|count|first|format|last|[lu]case|len|max|mi[dn]|mod|now|round|sum)(?=\s*\()/i,
  "keyword": /\b(?:action|add|after|algorithm|alter|analyze|any|apply|asc?|authorization|auto_increment|backup|bdb|begin|berkeleydb|bigint|binary|bit|blob|bool|boolean|break|browse|[br]tree|bulk|by|c?all|cascaded?|case|chain|character|charset|check(?:point)?|close|clustered|coalesce|collate|columns?|comment|commit(?:ted)?|compute|connect|consistent|constraint|contains(?:table)?|continue|convert|create|cross|current(?:_date|_time|_timestamp|_user)?|cursor|cycle|data(?:bases?)?|date(?:time)?|day|dbcc|deallocate|dec|decimal|declare|default|definer|delayed|delete|delimiters?|deny|desc|describe|deterministic|disable|discard|disk|distinct|distinctrow|distributed|do|double|drop|dummy|dump(?:file)?|duplicate|else(?:if)?|enable|enclosed|end|engine|enum|errlvl|errors|escaped?|except|exec(?:ute)?|exists|exit|explain|extended|fetch|fields|file|fillfactor|first|fixed|float|following|for each row|for|force|foreign|freetexttable|freetext|from|full|function|geometry(?:collection)?|global|goto|grant|group|handler|hash|having|holdlock|hour|identity(?:col|_insert)?|if|ignore|import|index|infile|inner|innodb|inout|insert|integer|intersect|interval|into?|invoker|isolation|iterate|join|keys?|kill|language|last|leave|left|level|limit|lineno|lines|linestring|load|local|lock|long(?:blob|text)|loop|matched|match|(?:medium|tiny)(?:blob|int|text)|merge|middleint|minute|mode|modifies|modify|month|multi(?:linestring|point|polygon)|national|natural|n?char|next|no|nonclustered|nullif|numeric|off?|offsets?|on|open(?:datasource|query|rowset)?|optimize|option(?:ally)?|order|out(?:er|file)?|over|partial|partition|percent|pivot|plan|point|polygon|preceding|precision|prepare|prev|primary|print|privileges|proc(?:edure)?|public|purge|quick|raiserror|reads?|real|reconfigure|references|release|rename|repeat(?:able)?|replace|replication|require|resignal|restore|restrict|returning|returns?|revoke|right|rollback|routine|row(?:count|guidcol|s)?|rule|savepoint|save|schema|second|select|serializable|serial|session_user|session|setuser|set|share|show|shutdown|simple|smallint|snapshot|some|soname|sql|start(?:ing)?|statistics|status|striped|system_user|tables?|tablespace|temp(?:orary|table)?|terminated|textsize|text|[tw]hen|timestamp|time|top?|transactions?|tran|trigger|truncate|tsequal|types?|unbounded|uncommitted|undefined|union|unique|unlock|unpivot|unsigned|updatetext|update|usage|user?|using|values?|var(?:binary|char|character|ying)|view|waitfor|warnings|where|while|with(?: rollup|in)?|work|writetext|write|year)\b/i,
  "boolean": /\b(?:false|true|null)\b/i,
  "number": /\b0x[a-f\d]+\b|\b\d+(?:\.\d*)?|\B\.\d+\b/i,
  "operator": /[=%~^/*+-]|&&?|\|\|?|!=?|<<|<=?>?|>[>=]?|\b(?:and|between|div|[ir]?like|in|is|not|x?or|regexp|sounds like)\b/i,
  "punctuation": /[()[\].,;`]/
};

// node_modules/prism-code-editor/dist/prism/languages/toml.js
var insertKey = (pattern) => re(pattern, [`(?:[\\w-]+|'[^
']*'|"(?:\\\\.|[^\\\\"
])*")`], "mg");
languages.toml = {
  "comment": /#.*/g,
  "table": {
    pattern: insertKey("(^[ 	]*\\[\\s*(?:\\[\\s*)?)<0>(?:\\s*\\.\\s*<0>)*(?=\\s*\\])"),
    lookbehind: true,
    alias: "class-name"
  },
  "key": {
    pattern: insertKey("(^[ 	]*|[{,]\\s*)<0>(?:\\s*\\.\\s*<0>)*(?=\\s*=)"),
    lookbehind: true,
    alias: "property"
  },
  "string": /"""(?:\\[^]|[^\\])*?"""|'''[^]*?'''|'[^\n']*'|"(?:\\.|[^\\\n"])*"/g,
  "date": {
    pattern: /\b(?:\d{4}-\d\d-\d\d(?:[t\s]\d\d:\d\d:\d\d(?:\.\d+)?(?:z|[+-]\d\d:\d\d)?)?|\d\d:\d\d:\d\d(?:\.\d+)?)\b/i,
    alias: "number"
  },
  "number": /(?:\b0(?:x[a-zA-Z\d]+(?:_[a-zA-Z\d]+)*|o[0-7]+(?:_[0-7]+)*|b[10]+(?:_[10]+)*))\b|[+-]?\b\d+(?:_\d+)*(?:\.\d+(?:_\d+)*)?(?:[eE][+-]?\d+(?:_\d+)*)?\b|[+-]?\b(?:inf|nan)\b/,
  "boolean": boolean,
  "punctuation": /[[\]{}.,=]/
};

// node_modules/prism-code-editor/dist/jsx-shared-BgBgis07.js
var space = "\\s|//.*(?!.)|/\\*(?:[^*]|\\*(?!/))*\\*/";
var braces = "\\{(?:[^{}]|\\{(?:[^{}]|\\{(?:[^{}]|\\{[^}]*\\})*\\})*\\})*\\}";
var tokenizer = (code, grammar) => {
  var position = 0, tokens2 = withoutTokenizer(code, grammar);
  var i = 0, openedTags = [], l = 0;
  var token;
  var j = 0;
  var textStartPos;
  var content;
  var last;
  var addStoredText = () => {
    if (textStartPos) {
      content = code.slice(textStartPos, position);
      tokens2[j++] = new Token("plain-text", content, content);
      textStartPos = 0;
    }
  };
  for (; token = tokens2[i]; i++, position += length) {
    var length = token.length;
    var isNeverText = token.type;
    var tag4, start;
    if (isNeverText) {
      content = token.content;
      if (isNeverText == "tag") {
        start = content[0].length;
        tag4 = content[2] ? code.substr(position + start, content[1].length) : "";
        if (start > 1) {
          if (l && last[0] == tag4) last = openedTags[--l - 1];
        } else if (content[content.length - 1].length < 2) openedTags[l++] = last = [tag4, 0];
      } else if (l && isNeverText == "punctuation") {
        if (content == "{") last[1]++;
        else if (last[1] && content == "}") last[1]--;
        else isNeverText = "}()[]".includes(content);
      } else isNeverText = false;
    }
    if (!isNeverText && l && !last[1]) {
      if (!textStartPos) textStartPos = position;
    } else {
      addStoredText();
      tokens2[j++] = token;
    }
  }
  addStoredText();
  tokens2.length = j;
  return tokens2;
};
var addJsxTag = (grammar, name2) => {
  insertBefore(languages[name2] = grammar = clone(grammar), "regex", { "tag": {
    pattern: re(`</?(?:(?!\\d)[^\\s%=<>/]+(?:<0>(?:<0>*(?:[^\\s{=<>/*]+(?:<0>*=<0>*(?!\\s)(?:"[^"]*"|'[^']*'|<1>)?|(?=[\\s/>]))|<1>))*)?<0>*/?)?>`, [space, braces], "g"),
    inside: {
      "punctuation": /^<\/?|\/?>$/,
      "tag": {
        pattern: /^[^\s/<]+/,
        inside: {
          "namespace": /^[^:]+:/,
          "class-name": /^[A-Z]\w*(?:\.[A-Z]\w*)*$/
        }
      },
      "attr-value": {
        pattern: re(`(=<0>*)(?:"[^"]*"|'[^']*')`, [space]),
        lookbehind: true,
        inside: { "punctuation": /^["']|["']$/g }
      },
      "expression": {
        pattern: RegExp(braces, "g"),
        alias: "language-" + name2,
        inside: grammar
      },
      "comment": clikeComment,
      "attr-equals": /=/,
      "attr-name": {
        pattern: /\S+/,
        inside: { "namespace": /^[^:]+:/ }
      }
    }
  } });
  grammar[tokenize] = tokenizer;
  return grammar;
};

// node_modules/prism-code-editor/dist/prism/languages/javascript.js
var maybeClassName = { "maybe-class-name": /^[A-Z].*/ };
languages.js = languages.javascript = {
  "doc-comment": {
    pattern: /\/\*\*(?!\/)[^]*?(?:\*\/|$)/g,
    alias: "comment",
    inside: "jsdoc"
  },
  "comment": clikeComment,
  "hashbang": {
    pattern: /^#!.*/g,
    alias: "comment"
  },
  "template-string": {
    pattern: /`(?:\\[^]|\$\{(?:[^{}]|\{(?:[^{}]|\{[^}]*\})*\})*\}|(?!\$\{)[^\\`])*`/g,
    inside: {
      "template-punctuation": {
        pattern: /^`|`$/,
        alias: "string"
      },
      "interpolation": {
        pattern: /((?:^|[^\\])(?:\\\\)*)\$\{(?:[^{}]|\{(?:[^{}]|\{[^}]*\})*\})*\}/,
        lookbehind: true,
        inside: {
          "interpolation-punctuation": {
            pattern: /^..|\}$/g,
            alias: "punctuation"
          },
          [rest]: "js"
        }
      },
      "string": /[^]+/
    }
  },
  "string-property": {
    pattern: /((?:^|[,{])[ 	]*)(["'])(?:\\[^]|(?!\2)[^\\\n])*\2(?=\s*:)/gm,
    lookbehind: true,
    alias: "property"
  },
  "string": clikeString,
  "regex": {
    pattern: /((?:^|[^$\w\xa0-\uffff"'`.)\]\s]|\b(?:return|yield))\s*)\/(?:(?:\[(?:\\.|[^\\\n\]])*\]|\\.|[^\\\n/[])+\/[dgimyus]{0,7}|(?:\[(?:\\.|[^\\\n[\]]|\[(?:\\.|[^\\\n[\]]|\[(?:\\.|[^\\\n[\]])*\])*\])*\]|\\.|[^\\\n/[])+\/[dgimyus]{0,7}v[dgimyus]{0,7})(?=(?:\s|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?!\/\*|[^()[\]{}.,:;?`\n%&|^!=<>/*+-]))/g,
    lookbehind: true,
    inside: {
      "regex-flags": /\w+$/,
      "regex-delimiter": /^\/|\/$/,
      "regex-source": {
        pattern: /.+/,
        alias: "language-regex",
        inside: "regex"
      }
    }
  },
  "class-name": [{
    pattern: /(\b(?:class|extends|implements|instanceof|interface|new)\s+)(?!\d)(?:(?!\s)[$\w\xa0-\uffff.])+/,
    lookbehind: true,
    inside: dotPunctuation
  }, {
    pattern: /(^|[^$\w\xa0-\uffff]|\s)(?![a-z\d])(?:(?!\s)[$\w\xa0-\uffff])+(?=\.(?:constructor|prototype)\b)/,
    lookbehind: true
  }],
  "function-variable": {
    pattern: /#?(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+(?=\s*[=:]\s*(?:async\s*)?(?:\bfunction\b|(?:\((?:[^()]|\([^)]*\))*\)|(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+)\s*=>))/,
    alias: "function",
    inside: maybeClassName
  },
  "parameter": [
    /(function(?:\s+(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+)?\s*\(\s*)(?!\s)(?:[^()\s]|\s+(?![\s)])|\([^()]*\))+(?=\s*\))/,
    /(^|[^$\w\xa0-\uffff]|\s)(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+(?=\s*=>)/,
    /(\(\s*)(?!\s)(?:[^()\s]|\s+(?![\s)])|\([^()]*\))+(?=\s*\)\s*=>)/,
    /((?:\b|\s|^)(?!(?:as|async|await|break|case|catch|continue|default|do|else|finally|for|if|return|switch|throw|try|while|yield|class|const|debugger|delete|enum|extends|function|[gs]et|export|from|import|implements|in|instanceof|interface|let|new|null|of|package|private|protected|public|static|super|this|typeof|undefined|var|void|with)(?![$\w\xa0-\uffff]))(?:(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+\s*)\(\s*|\]\s*\(\s*)(?!\s)(?:[^()\s]|\s+(?![\s)])|\([^()]*\))+(?=\s*\)\s*\{)/
  ].map((pattern) => ({
    pattern,
    lookbehind: true,
    inside: "js"
  })),
  "constant": /\b[A-Z](?:[A-Z_]|\dx?)*\b/,
  "keyword": [
    {
      pattern: /(^|[^.]|\.{3}\s*)\b(?:as|assert(?=\s*\{)|export|from(?!\s*[^\s"'])|import)\b/,
      alias: "module",
      lookbehind: true
    },
    {
      pattern: /(^|[^.]|\.{3}\s*)\b(?:await|break|case|catch|continue|default|do|else|finally|for|if|return|switch|throw|try|while|yield)\b/,
      alias: "control-flow",
      lookbehind: true
    },
    {
      pattern: /(^|[^.]|\.{3}\s*)\b(?:async(?!\s*[^\s($\w\xa0-\uffff])|class|const|debugger|delete|enum|extends|function|[gs]et(?!\s*[^\s#[$\w\xa0-\uffff])|implements|in|instanceof|interface|let|new|null|of|package|private|protected|public|static|super|this|typeof|undefined|var|void|with)\b/,
      lookbehind: true
    }
  ],
  "boolean": boolean,
  "function": {
    pattern: /#?(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+(?=\s*(?:\.\s*(?:apply|bind|call)\s*)?\()/,
    inside: maybeClassName
  },
  "number": {
    pattern: /(^|[^$\w])(?:NaN|Infinity|0[bB][01]+(?:_[01]+)*n?|0[oO][0-7]+(?:_[0-7]+)*n?|0[xX][a-fA-F\d]+(?:_[a-fA-F\d]+)*n?|\d+(?:_\d+)*n|(?:\d+(?:_\d+)*(?:\.(?:\d+(?:_\d+)*)?)?|\.\d+(?:_\d+)*)(?:[Ee][+-]?\d+(?:_\d+)*)?)(?![$\w])/,
    lookbehind: true
  },
  "literal-property": {
    pattern: /([\n,{][ 	]*)(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+(?=\s*:)/,
    lookbehind: true,
    alias: "property"
  },
  "operator": [{
    pattern: /=>/,
    alias: "arrow"
  }, /--|\+\+|(?:\*\*|&&|\|\||[!=]=|>>>?|<<|[%&|^!=<>/*+-]|\?\?)=?|\.{3}|\?(?!\.)|~|:/],
  "property-access": {
    pattern: /(\.\s*)#?(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+/,
    lookbehind: true,
    inside: maybeClassName
  },
  "maybe-class-name": {
    pattern: /(^|[^$\w\xa0-\uffff])[A-Z][$\w\xa0-\uffff]+/,
    lookbehind: true
  },
  "punctuation": /\?\.|[()[\]{}.,:;]/
};

// node_modules/prism-code-editor/dist/prism/languages/typescript.js
var className = {
  pattern: /(\b(?:class|extends|implements|instanceof|interface|new|type)\s+)(?!keyof\b)(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+(?:\s*<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>)?/g,
  lookbehind: true
};
var ts = languages.ts = languages.typescript = extend("js", { "class-name": className });
insertBefore(ts, "operator", { "builtin": /\b(?:Array|Function|Promise|any|boolean|never|number|string|symbol|unknown)\b/ });
ts.keyword.push(/\b(?:abstract|declare|is|keyof|readonly|require)\b|\b(?:asserts|infer|interface|module|namespace|type)\b(?!\s*[^\s{_$a-zA-Z\xa0-\uffff])|\btype(?=\s*\*)/);
delete ts["parameter"];
delete ts["literal-property"];
var typeInside = className.inside = Object.assign({}, ts);
delete typeInside["class-name"];
delete typeInside["maybe-class-name"];
insertBefore(ts, "constant", {
  "decorator": {
    pattern: /@[$\w\xa0-\uffff]+/,
    inside: {
      "at": {
        pattern: /^@/,
        alias: "operator"
      },
      "function": /.+/
    }
  },
  "generic-function": {
    pattern: /#?(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+\s*<(?:[^<>=]|=[^<]|=?<(?:[^<>]|<[^<>]*>)*>)*>(?=\s*\()/g,
    inside: {
      "generic": {
        pattern: /<[^]+/,
        alias: "class-name",
        inside: typeInside
      },
      "function": /\S+/
    }
  }
});

// node_modules/prism-code-editor/dist/prism/languages/jsx.js
addJsxTag(languages.js, "jsx");

// node_modules/prism-code-editor/dist/prism/languages/tsx.js
var tsx = addJsxTag(languages.ts, "tsx");
var tag2 = tsx["tag"];
var bracket = "(?:^|(";
try {
  RegExp("(?<=)");
  bracket += "?<=";
} catch {
  tag2.lookbehind = true;
}
tag2.pattern = RegExp(bracket + `[^\\w$])|(?=</))${tag2.pattern.source.replace(space, space + `|(?:${space})*<(?:[^<>=]|=[^<]|=?<(?:[^<>]|<[^<>]*>)*>)*>`)}`, "g");
insertBefore(tag2.inside, "attr-value", { "generic": {
  pattern: re("(^<0>*)<(?:[^<>=]|=[^<]|=?<(?:[^<>]|<[^<>]*>)*>)*>", [space]),
  lookbehind: true,
  alias: "class-name",
  inside: tsx["class-name"].inside
} });

// node_modules/prism-code-editor/dist/prism/languages/yaml.js
var anchorOrAlias = /[*&][^\s[\]{},]+/;
var tag3 = /!(?:<[\w%#;/?:@&=$,.!~*'()[\]+-]+>|(?:[a-zA-Z\d-]*!)?[\w%#;/?:@&=$.~*'()+-]+)?/;
var properties = `(?:${tag3.source}(?:[ 	]+${anchorOrAlias.source})?|${anchorOrAlias.source}(?:[ 	]+${tag3.source})?)`;
var plainKey = replace("(?:[^\\s\0-\\x08\\x0e-\\x1f!\"#%&'*,:>?@[\\]{}`|\\x7f-\\x84\\x86-\\x9f\\ud800-\\udfff\\ufffe\\uffff-]|[?:-]<0>)(?:[ 	]*(?:(?![#:])<0>|:<0>))*", ["[^\\s\0-\\x08\\x0e-\\x1f,[\\]{}\\x7f-\\x84\\x86-\\x9f\\ud800-\\udfff\\ufffe\\uffff]"]);
var string4 = `"(?:\\\\.|[^\\\\
"])*"|'(?:\\\\.|[^\\\\
'])*'`;
var createValuePattern = (value, flags) => re("([:,[{-]\\s*(?:\\s<0>[ 	]+)?)<1>(?=[ 	]*(?:$|,|\\]|\\}|(?:\n\\s*)?#))", [properties, value], flags);
languages.yml = languages.yaml = {
  "scalar": {
    pattern: re("([:-]\\s*(?:\\s<0>[ 	]+)?[|>])[ 	]*(?:(\n[ 	]+)\\S.*(?:\\2.+)*)", [properties]),
    lookbehind: true,
    alias: "string"
  },
  "comment": /#.*/,
  "key": {
    pattern: re("((?:^|[:,[{\n?-])[ 	]*(?:<0>[ 	]+)?)<1>(?=\\s*:\\s)", [properties, "(?:" + plainKey + "|" + string4 + ")"], "g"),
    lookbehind: true,
    alias: "atrule"
  },
  "directive": {
    pattern: /(^[ 	]*)%.+/m,
    lookbehind: true,
    alias: "important"
  },
  "datetime": {
    pattern: createValuePattern("\\d{4}-\\d\\d?-\\d\\d?(?:[tT]|[ 	]+)\\d\\d?:\\d\\d:\\d\\d(?:\\.\\d*)?(?:[ 	]*(?:Z|[+-]\\d\\d?(?::\\d\\d)?))?|\\d{4}-\\d\\d-\\d\\d|\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d*)?)?", "m"),
    lookbehind: true,
    alias: "number"
  },
  "boolean": {
    pattern: createValuePattern("false|true", "im"),
    lookbehind: true,
    alias: "important"
  },
  "null": {
    pattern: createValuePattern("null|~", "im"),
    lookbehind: true,
    alias: "important"
  },
  "string": {
    pattern: createValuePattern(string4, "mg"),
    lookbehind: true
  },
  "number": {
    pattern: createValuePattern("[+-]?(?:0x[a-f\\d]+|0o[0-7]+|(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:e[+-]?\\d+)?|\\.inf|\\.nan)", "im"),
    lookbehind: true
  },
  "tag": tag3,
  "important": anchorOrAlias,
  "punctuation": /---|[:[\]{},|>?-]|\.{3}/
};

// desktop/src/scratchpad/highlight.ts
languages.md = {
  string: { pattern: /^\x60{3}.*\n[\s\S]*?^\x60{3}|\x60[^\x60\n]+\x60/gm },
  important: /^#{1,6} .*/m,
  comment: /^>.*/m,
  punctuation: /^[ \t]*(?:[-*+]|\d+\.)(?= )|^-{3,}$/m,
  property: /\[[^[\]\n]*\]\([^()\n]*\)/,
  "attr-name": /\*\*[^*\n]+\*\*/
};
languages.sh = {
  comment: { pattern: /(?<=^|\s)#.*/gm },
  string: { pattern: /"(?:\\.|[^"\\])*"|'[^']*'/g },
  property: /\$(?:\w+|\{[^}\n]*\})/,
  keyword: /\b(?:if|then|elif|else|fi|for|while|in|do|done|case|esac|function|return|local|export)\b/
};
var GRAMMARS = new Map(
  Object.entries({
    cjs: "js",
    h: "cpp",
    htm: "html",
    mjs: "js",
    patch: "diff",
    rs: "rust",
    zsh: "sh",
    bash: "sh",
    markdown: "md"
  })
);
function highlight(text, extension) {
  const name2 = GRAMMARS.get(extension) ?? extension;
  const grammar = Object.hasOwn(languages, name2) ? languages[name2] : void 0;
  const lines = [[]];
  function add(tokens2, kinds) {
    if (typeof tokens2 === "string") {
      tokens2.split("\n").forEach((part, index) => {
        if (index) lines.push([]);
        if (part) lines.at(-1)?.push({ text: part, kinds });
      });
      return;
    }
    for (const token of tokens2) {
      if (typeof token === "string") add(token, kinds);
      else add(token.content, `${token.type} ${token.alias ?? ""}`);
    }
  }
  add(grammar ? tokenizeText(text, grammar) : text);
  return lines;
}

// desktop/src/scratchpad/source.tsx
import { jsx as jsx59, jsxs as jsxs53 } from "react/jsx-runtime";
var MAX_RICH_CHARACTERS = 8e4;
var MAX_RICH_LINES = 2500;
var focusInPlace = (editor) => editor?.focus({ preventScroll: true });
function Source({ name: name2, text, editing }) {
  const shown = editing ? text : text.replace(/\n$/, "");
  const { lines, total, plain: plain2 } = useMemo6(() => render(shown, extensionOf(name2)), [shown, name2]);
  function saveOnShortcut(event) {
    if (!saves(event)) return;
    event.preventDefault();
    editing?.onSave();
  }
  const style = { "--wb-digits": Math.max(2, String(total).length) };
  return /* @__PURE__ */ jsx59(Scroll, { label: `Source of ${name2}`, children: /* @__PURE__ */ jsxs53("div", { className: "wb-source", "data-plain": plain2, style, children: [
    /* @__PURE__ */ jsx59("div", { "aria-hidden": !!editing, children: lines }),
    editing && /* @__PURE__ */ jsx59(
      "textarea",
      {
        ref: focusInPlace,
        "aria-label": `Text of ${name2}`,
        spellCheck: false,
        value: text,
        onChange: (event) => editing.onChange(event.target.value),
        onKeyDown: saveOnShortcut
      }
    )
  ] }) });
}
function render(text, extension) {
  const total = text.split("\n").length;
  const plain2 = text.length > MAX_RICH_CHARACTERS || total > MAX_RICH_LINES;
  const lines = plain2 ? /* @__PURE__ */ jsx59("div", { "data-number": Array.from({ length: total }, (_, index) => index + 1).join("\n"), children: /* @__PURE__ */ jsx59("div", { children: `${text}
` }) }) : highlight(text, extension).map((pieces, line) => /* @__PURE__ */ jsx59(Line, { number: line + 1, pieces }, line));
  return { lines, total, plain: plain2 };
}
var Line = memo2(
  ({ number: number2, pieces }) => /* @__PURE__ */ jsx59("div", { "data-number": number2, children: /* @__PURE__ */ jsxs53("div", { children: [
    pieces.map(
      ({ text, kinds }, index) => kinds ? /* @__PURE__ */ jsx59("span", { "data-token": kinds, children: text }, index) : text
    ),
    "\n"
  ] }) }),
  ({ pieces: old }, { pieces }) => old.length === pieces.length && old.every(({ text, kinds }, index) => text === pieces[index]?.text && kinds === pieces[index]?.kinds)
);

// desktop/src/scratchpad/versions.tsx
import { useState as useState24 } from "react";
import { Fragment as Fragment34, jsx as jsx60, jsxs as jsxs54 } from "react/jsx-runtime";
var DONE = {
  write: "Written",
  patch: "Patched",
  edit: "Edited on disk",
  restore: "Restored"
};
var VIEWS3 = [
  { id: "changes", label: "What it changed" },
  { id: "text", label: "Its text" },
  { id: "current", label: "Against current" }
];
function Versions(props) {
  const history3 = useRead("/scratch/history", props.draft);
  return /* @__PURE__ */ jsx60(Loaded, { reading: history3, children: ({ items }) => /* @__PURE__ */ jsx60(VersionList, { ...props, versions: items }) });
}
function VersionList({ draft, versions, version: wanted, setVersion }) {
  const newest = versions[0]?.version ?? 1;
  const [newestOnOpening] = useState24(newest);
  const chosen = versions.find(({ version }) => version === wanted)?.version ?? newestOnOpening;
  const [view, setView] = useState24("changes");
  const { restore, busy } = useDraftChanges(draft);
  return /* @__PURE__ */ jsxs54(Fragment34, { children: [
    /* @__PURE__ */ jsx60("ol", { className: "wb-list wb-versions", "aria-label": "Versions", children: versions.map(({ version, action, author: author2, at, size }) => /* @__PURE__ */ jsx60("li", { children: /* @__PURE__ */ jsxs54(
      "button",
      {
        type: "button",
        className: "wb-item wb-row",
        "aria-current": version === chosen,
        onClick: () => setVersion(version),
        children: [
          /* @__PURE__ */ jsxs54("strong", { children: [
            "v",
            version
          ] }),
          /* @__PURE__ */ jsx60("span", { className: "wb-clip", children: action === "import" ? "Copied from a file" : `${DONE[action]} by ${author2 === "user" ? "you" : "the agent"}` }),
          version === newest && /* @__PURE__ */ jsx60(Badge, { children: "Current" }),
          /* @__PURE__ */ jsxs54("span", { className: "wb-dim wb-small wb-draft-version", children: [
            fileSize(size),
            " · ",
            /* @__PURE__ */ jsx60(Ago, { at })
          ] })
        ]
      }
    ) }, version)) }),
    /* @__PURE__ */ jsxs54("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsx60("div", { className: "wb-grow wb-draft-views", children: /* @__PURE__ */ jsx60(
        Tabs,
        {
          label: `Version ${chosen}`,
          look: "segments",
          options: VIEWS3,
          value: view,
          onChange: setView
        }
      ) }),
      /* @__PURE__ */ jsxs54(Button, { disabled: busy || chosen === newest, onClick: () => restore(chosen, newest), children: [
        "Restore v",
        chosen
      ] })
    ] }),
    view === "text" ? /* @__PURE__ */ jsx60(Text, { draft, version: chosen }) : /* @__PURE__ */ jsx60(Changes, { ...draft, ...view === "changes" ? { to: chosen } : { version: chosen, to: newest } })
  ] });
}
function Text({ draft, version }) {
  return /* @__PURE__ */ jsx60(Loaded, { reading: useRead("/scratch/read", { ...draft, version }), children: (stored) => /* @__PURE__ */ jsx60(Source, { name: draft.name, text: textOf(stored) }) });
}
function Changes(between) {
  return /* @__PURE__ */ jsx60(Scroll, { label: "Changes", className: "wb-padded", children: /* @__PURE__ */ jsx60(Loaded, { reading: useRead("/scratch/diff", between), children: ({ diff: diff2 }) => /* @__PURE__ */ jsx60(Patch, { text: diff2 }) }) });
}

// desktop/src/scratchpad/draft-view.tsx
import { Fragment as Fragment35, jsx as jsx61, jsxs as jsxs55 } from "react/jsx-runtime";
var VIEWS4 = [
  { id: "source", label: "Source" },
  { id: "preview", label: "Preview" },
  { id: "versions", label: "Versions" }
];
function DraftView(props) {
  const reading = useRead("/scratch/read", props.draft);
  const [edits] = useEdits();
  const { error } = reading;
  const deleted = error?.code === "not_found";
  if (deleted && !edits[keyOf2(props.draft)]) return /* @__PURE__ */ jsx61(Deleted, { draft: props.draft });
  if (error?.code === "invalid" && !edits[keyOf2(props.draft)]) return /* @__PURE__ */ jsx61(Unreadable, { ...props, error });
  return /* @__PURE__ */ jsx61(Loaded, { reading: deleted ? { data: null, error: null } : reading, children: (stored) => /* @__PURE__ */ jsx61(OpenDraft, { ...props, stored }) });
}
function Deleted({ draft }) {
  const { restore, busy } = useDraftChanges(draft);
  const chat = useRead("/scratch/chats").data?.items.find(({ id }) => id === draft.chat);
  const kept = chat?.deleted.find(({ name: name2 }) => name2 === draft.name);
  const action = kept && /* @__PURE__ */ jsx61(Button, { disabled: busy, onClick: () => restore(kept.version, 0), children: "Bring it back" });
  return /* @__PURE__ */ jsx61(Empty, { icon: "trash", title: `${draft.name} is deleted`, action });
}
function Unreadable({ draft, error, version, setVersion }) {
  return /* @__PURE__ */ jsxs55(Fragment35, { children: [
    /* @__PURE__ */ jsx61(Heading, { draft, stored: null }),
    /* @__PURE__ */ jsx61("div", { className: "wb-draft-notice", children: /* @__PURE__ */ jsx61(ErrorNotice, { error }) }),
    /* @__PURE__ */ jsx61(Versions, { draft, version, setVersion })
  ] });
}
function OpenDraft({
  draft,
  stored,
  view: wanted,
  setView,
  ...chosen
}) {
  const editing = useEditing(draft, stored);
  const { edit, text, open } = editing;
  const views = VIEWS4.filter(({ id }) => id !== "preview" || PREVIEWED.includes(extensionOf(draft.name)));
  const view = views.find(({ id }) => id === wanted)?.id ?? "source";
  function startEditing() {
    setView("source");
    editing.start();
  }
  return /* @__PURE__ */ jsxs55(Fragment35, { children: [
    /* @__PURE__ */ jsx61(Heading, { draft, stored, edit, children: /* @__PURE__ */ jsx61(Sharing, { draft, stored, text, unsaved: edit !== void 0 }) }),
    /* @__PURE__ */ jsxs55("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsx61("div", { className: "wb-grow wb-draft-views", children: /* @__PURE__ */ jsx61(Tabs, { label: "Draft", look: "segments", options: views, value: view, onChange: setView }) }),
      open ? /* @__PURE__ */ jsxs55(Fragment35, { children: [
        /* @__PURE__ */ jsx61(Button, { look: "quiet", onClick: editing.close, children: edit ? "Discard" : "Done" }),
        /* @__PURE__ */ jsx61(
          Button,
          {
            look: "primary",
            title: "Ctrl+S or ⌘S saves and goes on editing",
            disabled: !edit || editing.busy,
            onClick: editing.saveAndClose,
            children: "Save"
          }
        )
      ] }) : /* @__PURE__ */ jsx61(Button, { onClick: startEditing, children: "Edit" })
    ] }),
    edit && editing.overtaken && /* @__PURE__ */ jsx61(Overtaken, { edit, editing, stored }),
    editing.error && !(editing.overtaken && editing.overlapping) && /* @__PURE__ */ jsx61("div", { className: "wb-draft-notice", children: /* @__PURE__ */ jsx61(ErrorNotice, { error: editing.error }) }),
    view === "source" && /* @__PURE__ */ jsx61(
      Source,
      {
        name: draft.name,
        text,
        editing: open ? { onChange: editing.type, onSave: editing.save } : void 0
      }
    ),
    view === "preview" && /* @__PURE__ */ jsx61(Preview, { draft, text }),
    view === "versions" && /* @__PURE__ */ jsx61(Versions, { draft, ...chosen })
  ] });
}
function Heading({
  draft,
  stored,
  edit,
  children
}) {
  return /* @__PURE__ */ jsxs55("div", { className: "wb-bar", children: [
    /* @__PURE__ */ jsxs55("div", { className: "wb-line-words", children: [
      /* @__PURE__ */ jsxs55("div", { className: "wb-row", children: [
        /* @__PURE__ */ jsx61("h2", { className: "wb-clip", title: stored?.path, children: draft.name }),
        edit && /* @__PURE__ */ jsx61(Badge, { tone: "warn", children: "Unsaved" })
      ] }),
      stored && /* @__PURE__ */ jsxs55("p", { className: "wb-dim wb-small", children: [
        "Version ",
        stored.version,
        " by ",
        stored.author === "user" ? "you" : "the agent",
        ",",
        " ",
        /* @__PURE__ */ jsx61(Ago, { at: stored.updated_at }),
        " · ",
        fileSize(stored.size)
      ] })
    ] }),
    children
  ] });
}
function Overtaken({ edit, editing, stored }) {
  if (!stored) {
    return /* @__PURE__ */ jsx61("div", { className: "wb-draft-notice", children: /* @__PURE__ */ jsx61(Notice, { tone: "warn", children: "This draft was deleted while you were editing. Save brings it back with your text." }) });
  }
  const choices = editing.overlapping && /* @__PURE__ */ jsxs55(Fragment35, { children: [
    /* @__PURE__ */ jsx61(Button, { look: "primary", title: "Save your text as another draft", onClick: editing.keepBoth, children: "Keep both" }),
    /* @__PURE__ */ jsx61(Button, { subject: stored.version, title: "Theirs stays under Versions", onClick: editing.replace, children: "Replace it with mine" })
  ] });
  return /* @__PURE__ */ jsxs55("div", { className: "wb-stack wb-tight wb-draft-notice", children: [
    /* @__PURE__ */ jsxs55(Notice, { tone: "warn", action: choices, children: [
      stored.author === "agent" ? "The agent" : "You",
      " saved version ",
      stored.version,
      " while you were editing.",
      " ",
      editing.overlapping ? "You both changed the same lines, so nothing was written." : "Save keeps both edits, unless they touch the same lines."
    ] }),
    /* @__PURE__ */ jsx61(Meanwhile, { stored, since: edit.version })
  ] });
}
function Meanwhile({ stored: { chat, name: name2, version }, since }) {
  return /* @__PURE__ */ jsx61(Scroll, { label: "What changed meanwhile", className: "wb-draft-meanwhile", children: /* @__PURE__ */ jsx61(Loaded, { reading: useRead("/scratch/diff", { chat, name: name2, version: since, to: version }), children: ({ diff: diff2 }) => /* @__PURE__ */ jsx61(Patch, { text: diff2 }) }) });
}

// desktop/src/scratchpad/scratchpad-tab.tsx
import { Fragment as Fragment36, jsx as jsx62, jsxs as jsxs56 } from "react/jsx-runtime";
function ScratchpadTab() {
  const chats = useRead("/scratch/chats");
  return /* @__PURE__ */ jsx62(Loaded, { reading: chats, children: ({ items }) => /* @__PURE__ */ jsx62(Drafts, { chats: items }) });
}
function Drafts({ chats }) {
  const [{ ref, view = "source", version, search }] = usePlace();
  const amend = useAmend();
  const [edits] = useEdits();
  const drafts2 = chats.flatMap((chat) => chat.drafts);
  const first = drafts2.find(({ chat }) => !ref || chat === ref);
  const key = ref?.includes("/") ? ref : first && keyOf2(first);
  useSettledPlace({ ref: key ?? ref });
  const orphans = Object.keys(edits).filter(
    (each) => edits[each] && each !== key && !drafts2.some((draft) => keyOf2(draft) === each)
  );
  const shown = key ? draftAt(key) : void 0;
  return /* @__PURE__ */ jsxs56(Fragment36, { children: [
    orphans.map((each) => /* @__PURE__ */ jsxs56(
      Notice,
      {
        tone: "warn",
        action: /* @__PURE__ */ jsx62(Button, { onClick: () => amend({ ref: each, version: null }), children: "Open it" }),
        children: [
          /* @__PURE__ */ jsx62("code", { children: draftAt(each).name }),
          " was deleted, and your edit of it is not saved."
        ]
      },
      each
    )),
    chats.length || key && edits[key] ? /* @__PURE__ */ jsxs56(Split, { className: "wb-scratchpad", children: [
      /* @__PURE__ */ jsx62("div", { children: /* @__PURE__ */ jsx62(
        ChatList,
        {
          chats,
          search: search ?? "",
          setSearch: (text) => amend({ search: text }, { replace: true }),
          shown,
          onOpen: (draft) => amend({ ref: keyOf2(draft), view: void 0, version: null })
        }
      ) }),
      /* @__PURE__ */ jsx62("div", { children: shown ? /* @__PURE__ */ jsx62(
        DraftView,
        {
          draft: shown,
          view,
          setView: (next) => amend({ view: next, version: null }),
          version: Number(version),
          setVersion: (chosen) => amend({ version: String(chosen) }, { replace: true })
        },
        key
      ) : /* @__PURE__ */ jsx62(Empty, { icon: "trash", title: "These drafts are deleted", children: "For 7 days, the arrow beside one brings it back." }) })
    ] }) : /* @__PURE__ */ jsx62(NoDrafts, {})
  ] });
}

// desktop/src/search/search-view.tsx
import { useEffect as useEffect21, useRef as useRef16, useState as useState25 } from "react";
import { Fragment as Fragment37, jsx as jsx63, jsxs as jsxs57 } from "react/jsx-runtime";
var PAGE2 = 50;
var TYPES = {
  entry: "Entries",
  fact: "Archive",
  change: "History",
  skill: "Skills",
  soul: "SOUL.md",
  job: "Jobs",
  script: "Scripts",
  setting: "Settings",
  proposal: "Proposals",
  note: "Notes",
  draft: "Drafts"
};
var NAMED = ["skill", "job", "script", "setting", "draft"];
var OPEN_IN_PLACE = ["soul", "job", "script", "setting"];
var ARROWS = { ArrowDown: 1, ArrowUp: -1 };
function SearchView({ close }) {
  const [typed, setTyped] = useFilter("search", "");
  const [type, setType] = useFilter("type", "");
  const [limit, setLimit] = useState25(PAGE2);
  const text = useSettled(typed.trim());
  const hits = useRead(
    "/search",
    { text, type: type || null, limit },
    { enabled: text !== "", keepPrevious: true }
  );
  const view = useRef16(null);
  const field = useRef16(null);
  useEffect21(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const [entered, setEntered] = useState25();
  const isAnswered = text === typed.trim() && !hits.outdated && hits.data !== void 0;
  useEffect21(() => {
    if (entered !== typed || !isAnswered) return;
    setEntered(void 0);
    view.current?.querySelector(".wb-item")?.click();
  });
  function onKeyDown(event) {
    const step = ARROWS[event.key];
    if (cancels(event)) return close();
    if (!step || event.target.matches("select")) return;
    event.preventDefault();
    const stops = [...event.currentTarget.querySelectorAll("input, .wb-item")];
    stops[stops.indexOf(event.target) + step]?.focus();
  }
  const counts = text && hits.data?.counts || {};
  const types = Object.keys(TYPES).filter((id) => counts[id] || id === type);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it.
    /* @__PURE__ */ jsxs57("div", { ref: view, className: "wb-stack wb-column", onKeyDown, children: [
      /* @__PURE__ */ jsxs57("div", { className: "wb-row wb-wrap wb-filters", children: [
        /* @__PURE__ */ jsx63(
          Search,
          {
            ref: field,
            label: "Search everything",
            maxLength: 1e3,
            value: typed,
            onChange: setTyped,
            onKeyDown: ({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && setEntered(typed)
          }
        ),
        /* @__PURE__ */ jsx63(
          Select,
          {
            label: "Where",
            options: [
              { id: "", label: "Everywhere", count: text ? sum(Object.values(counts)) : void 0 },
              ...types.map((id) => ({ id, label: TYPES[id], count: counts[id] ?? 0 }))
            ],
            value: type,
            onChange: setType
          }
        ),
        /* @__PURE__ */ jsx63(Button, { look: "quiet", onClick: close, children: "Close" })
      ] }),
      text ? /* @__PURE__ */ jsx63(Loaded, { reading: hits, children: (found) => /* @__PURE__ */ jsx63(Results, { hits: found, showMore: () => setLimit(limit + PAGE2) }) }) : /* @__PURE__ */ jsx63(Empty, { icon: "search", title: "Type words, or parts of words", children: "It looks in memory, the archive, history, skills, SOUL.md, jobs, proposals, notes and drafts." })
    ] })
  );
}
function Results({ hits, showMore }) {
  const { items, total, search, approximate, unsearched } = hits;
  return /* @__PURE__ */ jsxs57(Fragment37, { children: [
    /* @__PURE__ */ jsx63("p", { className: "wb-dim wb-small", role: "status", children: approximate ? "Nothing has all of those words. These come closest." : count(total, "hit") }),
    total > 0 && /* @__PURE__ */ jsx63("ul", { className: "wb-card wb-list", "aria-label": "Hits", children: items.map((hit) => /* @__PURE__ */ jsx63(HitRow, { hit, words: search.split(/\s+/) }, `${hit.type} ${hit.within} ${hit.name}`)) }),
    total > items.length && /* @__PURE__ */ jsx63("div", { children: /* @__PURE__ */ jsx63(Button, { onClick: showMore, children: "Show more" }) }),
    unsearched.map((advice) => /* @__PURE__ */ jsx63(Notice, { action: /* @__PURE__ */ jsx63(Remedies, { of: { advice } }), children: /* @__PURE__ */ jsx63(AdviceText, { advice }) }, advice.text))
  ] });
}
function HitRow({
  hit: { type, name: name2, within, label: label2, text, at, steps },
  words
}) {
  const [, go] = usePlace();
  const findingsOn = useFindings();
  const [isOpen, setOpen] = useState25(false);
  const inPlace = OPEN_IN_PLACE.includes(type);
  const link = steps[0] && linkOf(steps[0]);
  return /* @__PURE__ */ jsxs57("li", { children: [
    /* @__PURE__ */ jsxs57(
      "button",
      {
        type: "button",
        className: "wb-item",
        "aria-expanded": inPlace ? isOpen : void 0,
        onClick: () => inPlace ? setOpen(!isOpen) : link && go(link.place),
        children: [
          /* @__PURE__ */ jsxs57("span", { className: "wb-row wb-wrap wb-small", children: [
            NAMED.includes(type) && /* @__PURE__ */ jsx63("strong", { className: "wb-clip", children: name2 }),
            /* @__PURE__ */ jsxs57("span", { className: "wb-dim wb-text", children: [
              /* @__PURE__ */ jsx63(Prose, { children: capitalized(label2) }),
              at && /* @__PURE__ */ jsxs57(Fragment37, { children: [
                " ",
                "· ",
                /* @__PURE__ */ jsx63(Ago, { at })
              ] })
            ] }),
            /* @__PURE__ */ jsx63(FindingBadges, { findings: findingsOn(type, name2) })
          ] }),
          /* @__PURE__ */ jsx63("span", { className: "wb-text", children: /* @__PURE__ */ jsx63(Marked, { text, parts: words, anyCase: true }) })
        ]
      }
    ),
    isOpen && within && /* @__PURE__ */ jsxs57("div", { className: "wb-stack wb-line", children: [
      /* @__PURE__ */ jsx63(FindingNotices, { findings: findingsOn(type, name2) }),
      /* @__PURE__ */ jsx63(WholeText, { place: within }),
      link && /* @__PURE__ */ jsx63("div", { children: /* @__PURE__ */ jsx63(Button, { onClick: () => go(link.place), children: "Its changes" }) })
    ] })
  ] });
}
function WholeText({ place }) {
  return /* @__PURE__ */ jsx63(Loaded, { reading: useRead("/kept", { place }), children: ({ text }) => /* @__PURE__ */ jsx63("pre", { className: "wb-code", children: text }) });
}

// desktop/src/settings/settings-tab.tsx
import { useId as useId5, useState as useState26 } from "react";
import { jsx as jsx64, jsxs as jsxs58 } from "react/jsx-runtime";
var FEATURES = ["memory_review", "scratchpad", "freshness", "background_watch"];
var ADVANCED = ["home_override", "legacy_commands"];
var GROUPS = ["Features", "Limits and behaviour", "Advanced"];
var groupOf = ({ key }) => GROUPS[FEATURES.includes(key) ? 0 : ADVANCED.includes(key) ? 2 : 1];
var isChanged = (setting) => setting.value !== setting.default || setting.problem !== null;
var useTypedValues = () => useTyped("settings", {});
function rangeFault({ type, maximum }, typed) {
  const fits = !typed?.trim() || /^\s*\d+\s*$/.test(typed) && +typed >= 1 && +typed <= (maximum ?? Infinity);
  return type === "int" && !fits ? `This takes a whole number from 1 to ${number(maximum ?? 0)}.` : void 0;
}
function useAnnounceSettings() {
  const { notify } = useShell();
  const putBack = useChange("/settings");
  return (text, before, { changed: changed2 }) => {
    async function run() {
      for (const { key, value, default: usual } of before.filter(({ key: key2 }) => changed2.includes(key2))) {
        if (!await putBack.run(value === usual ? { key, reset: true } : { key, value })) return;
      }
      notify({ kind: "success", text: "Undone." });
    }
    if (changed2.length) notify({ kind: "success", text, action: { label: "Undo", run } });
  };
}
function SettingsTab() {
  const announce = useAnnounceSettings();
  const settings = useRead("/settings");
  const resetAll = useChange("/settings");
  const [typed, setTyped] = useTypedValues();
  const [resets, setResets] = useState26(0);
  function afterReset(done) {
    announce("Every setting is at its default.", settings.data?.items ?? [], done);
    setTyped({});
    setResets(resets + 1);
  }
  return /* @__PURE__ */ jsx64(Loaded, { reading: settings, children: ({ items }) => /* @__PURE__ */ jsxs58("div", { className: "wb-stack wb-column", children: [
    /* @__PURE__ */ jsxs58("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsxs58("p", { className: "wb-dim wb-grow", children: [
        "Changes apply at once, and are saved in this profile's ",
        /* @__PURE__ */ jsx64("code", { children: "config.yaml" }),
        ". A feature that is off keeps its data. A chat that is already open keeps the tools that it started with."
      ] }),
      /* @__PURE__ */ jsx64(
        ConfirmButton,
        {
          confirm: "Reset every setting?",
          disabled: !items.some((setting) => isChanged(setting) || typed[setting.key] !== void 0),
          onConfirm: () => resetAll.run({ reset: true }, afterReset),
          children: "Reset all"
        }
      )
    ] }),
    /* @__PURE__ */ jsxs58("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsx64("h2", { className: "wb-heading", children: "Write approval" }),
      /* @__PURE__ */ jsxs58("div", { className: "wb-card wb-line wb-stack", children: [
        /* @__PURE__ */ jsx64("p", { className: "wb-dim wb-small", children: "The agent's changes then wait under Memory until you decide. These two are Hermes' own settings, which Reset all leaves alone." }),
        /* @__PURE__ */ jsx64(ApprovalSwitches, {})
      ] })
    ] }),
    GROUPS.map((group) => /* @__PURE__ */ jsxs58("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsx64("h2", { className: "wb-heading", children: group }),
      /* @__PURE__ */ jsx64("div", { className: "wb-card wb-list", children: items.filter((setting) => groupOf(setting) === group).map((setting) => /* @__PURE__ */ jsx64(SettingRow, { setting }, setting.key)) }, resets)
    ] }, group))
  ] }) });
}
function SettingRow({ setting }) {
  const id = useId5();
  const announce = useAnnounceSettings();
  const [all, setAll] = useTypedValues();
  const typed = all[setting.key];
  const change3 = useChange("/settings", { inline: true, typed });
  const fault = rangeFault(setting, typed);
  const setTyped = (text) => setAll((now) => ({ ...now, [setting.key]: text }));
  function save(value) {
    const wanted = value === null || value === "" ? { reset: true } : { value };
    void change3.run({ key: setting.key, ...wanted }, (done) => {
      setAll((now) => now[setting.key] === typed ? { ...now, [setting.key]: void 0 } : now);
      announce(`Saved: ${setting.label}.`, [setting], done);
    });
  }
  const saveTyped = () => typed !== void 0 && !fault && save(typed.trim());
  function control() {
    if (setting.type === "bool") return /* @__PURE__ */ jsx64(Switch, { id, checked: setting.value === true, onChange: save });
    if (setting.choices.length) {
      const options = setting.choices.map((choice) => ({ id: choice, label: label(choice) }));
      return /* @__PURE__ */ jsx64(
        Select,
        {
          id,
          label: setting.label,
          options,
          value: String(setting.value),
          onChange: save
        }
      );
    }
    return /* @__PURE__ */ jsx64("div", { className: `wb-setting-${setting.type}`, children: /* @__PURE__ */ jsx64(
      Input,
      {
        id,
        inputMode: setting.type === "int" ? "numeric" : "text",
        placeholder: String(setting.default ?? "None"),
        value: typed ?? String(setting.value ?? ""),
        onChange: (event) => setTyped(event.target.value),
        "aria-invalid": fault !== void 0,
        onBlur: saveTyped,
        onKeyDown: (event) => {
          if (event.key === "Enter") saveTyped();
          if (cancels(event)) setTyped();
        }
      }
    ) });
  }
  return /* @__PURE__ */ jsxs58("div", { className: "wb-line wb-stack wb-tight wb-markable", ...useMarked(setting.key), children: [
    /* @__PURE__ */ jsxs58("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsxs58("div", { className: "wb-line-words wb-setting", children: [
        /* @__PURE__ */ jsx64("label", { htmlFor: id, children: setting.label }),
        /* @__PURE__ */ jsx64("p", { className: "wb-dim wb-small", children: /* @__PURE__ */ jsx64(Prose, { children: setting.description }) })
      ] }),
      isChanged(setting) && /* @__PURE__ */ jsx64(Button, { look: "quiet", "aria-label": `Reset ${setting.label}`, onClick: () => save(null), children: "Reset" }),
      control()
    ] }),
    setting.problem && /* @__PURE__ */ jsxs58(Notice, { tone: "warn", children: [
      /* @__PURE__ */ jsx64(Prose, { children: setting.problem }),
      " The default applies."
    ] }),
    fault && /* @__PURE__ */ jsx64(Notice, { tone: "bad", children: fault }),
    /* @__PURE__ */ jsx64(ErrorNotice, { error: change3.error })
  ] });
}

// desktop/src/skills/names.ts
var ORIGINS2 = {
  agent: "The agent's",
  user: "Yours",
  hub: "From the hub",
  bundled: "Bundled"
};
var exactly = (path) => `${path}/`;

// desktop/src/skills/changes.ts
function useSkillChanges(path, onMoved) {
  const name2 = exactly(path);
  const { notify } = useShell();
  const tell = useOutcome();
  const archive2 = useChange("/skills/archive", { inline: true });
  const restore = useChange("/skills/restore", { inline: true });
  const pin = useChange("/skills/pin", { inline: true });
  const unpin = useChange("/skills/unpin", { inline: true });
  const all = [archive2, restore, pin, unpin];
  const moved = (outcome) => {
    tell(outcome, outcome.message);
    onMoved?.(outcome.skills.join());
  };
  const said = (text, opposite) => () => notify({ kind: "success", text, action: { label: "Undo", run: () => opposite.run({ name: name2 }) } });
  function afresh(run) {
    for (const change3 of all) change3.clearError();
    run();
  }
  return {
    busy: all.some(({ busy }) => busy),
    error: all.find(({ error }) => error)?.error,
    archive: () => afresh(() => archive2.run({ names: [name2] }, moved)),
    restore: (change3) => afresh(() => restore.run({ name: name2, change: change3?.toString() }, moved)),
    pin: () => afresh(() => pin.run({ name: name2 }, said("Pinned. The curator and the agent now leave it alone.", unpin))),
    unpin: () => afresh(() => unpin.run({ name: name2 }, said("Unpinned.", pin)))
  };
}

// desktop/src/skills/versions.tsx
import { Fragment as Fragment38, jsx as jsx65, jsxs as jsxs59 } from "react/jsx-runtime";
var MOST = 500;
var WHOLE = "text";
function Versions2({ skill: skill2, changes }) {
  return /* @__PURE__ */ jsx65(Loaded, { reading: useRead("/skills/history", { name: exactly(skill2.path), limit: MOST }), children: (history3) => {
    const [newest, ...older] = versionsIn(history3);
    return newest ? /* @__PURE__ */ jsx65(VersionList2, { skill: skill2, changes, versions: [newest, ...older] }) : /* @__PURE__ */ jsx65(Empty, { icon: "clock", title: "It has only this version", children: "It hasn't changed since Workbench first saw it." });
  } });
}
function versionsIn({ items, first }) {
  const versions = items.map((item) => ({
    change: item.change,
    name: `Change ${item.change}`,
    summary: item.summary,
    by: author(item),
    at: item.at,
    sources: item.sources,
    restorable: item.restore !== null
  }));
  if (first === null) return versions;
  return [
    ...versions,
    { change: first, name: "First version", summary: "as Workbench first saw it", restorable: true }
  ];
}
function VersionList2({ skill: skill2, changes, versions }) {
  const [newest] = versions;
  const [{ version: chosen, against }] = usePlace();
  const amend = useAmend();
  const version = versions.find(({ change: change3 }) => String(change3) === chosen) ?? newest;
  const previous = versions[versions.indexOf(version) + 1];
  const other = against === WHOLE ? void 0 : versions.find((one) => one !== version && String(one.change) === against) ?? previous;
  const options = versions.filter((one) => one !== version).map((one) => ({
    id: String(one.change),
    label: `Against ${one === newest ? "the current one" : one === previous ? "the one before" : one.name.toLowerCase()}`
  }));
  return /* @__PURE__ */ jsxs59(Fragment38, { children: [
    /* @__PURE__ */ jsx65("ol", { className: "wb-list wb-skill-versions", "aria-label": "Versions", children: versions.map(({ change: change3, name: name2, summary, by, at }) => /* @__PURE__ */ jsx65("li", { children: /* @__PURE__ */ jsxs59(
      "button",
      {
        type: "button",
        className: "wb-item",
        "aria-current": change3 === version.change,
        onClick: () => amend({ version: String(change3), against: null }, { replace: true }),
        children: [
          /* @__PURE__ */ jsxs59("span", { className: "wb-row", children: [
            /* @__PURE__ */ jsx65("strong", { className: "wb-grow", children: name2 }),
            change3 === newest.change && /* @__PURE__ */ jsx65(Badge, { children: "Current" }),
            at && /* @__PURE__ */ jsxs59("span", { className: "wb-dim wb-small", children: [
              by,
              " · ",
              /* @__PURE__ */ jsx65(Ago, { at })
            ] })
          ] }),
          /* @__PURE__ */ jsx65("span", { className: "wb-row wb-dim wb-small", children: /* @__PURE__ */ jsx65("span", { className: "wb-clip", children: summary }) })
        ]
      }
    ) }, change3)) }),
    /* @__PURE__ */ jsxs59("div", { className: "wb-bar", children: [
      /* @__PURE__ */ jsx65("div", { className: "wb-pane-title", children: /* @__PURE__ */ jsx65(
        Select,
        {
          label: "Compare",
          options: [{ id: WHOLE, label: "Its whole text" }, ...options],
          value: other ? String(other.change) : WHOLE,
          onChange: (id) => amend({ against: id }, { replace: true })
        }
      ) }),
      /* @__PURE__ */ jsx65(
        Button,
        {
          disabled: changes.busy || !version.restorable,
          onClick: () => changes.restore(version.change),
          children: "Restore this version"
        }
      )
    ] }),
    /* @__PURE__ */ jsx65(Comparison, { skill: skill2, one: version, other })
  ] });
}
function Comparison({ skill: skill2, one, other = one }) {
  const [older, newer] = one.change < other.change ? [one, other] : [other, one];
  const comparison = useRead("/skills/compare", {
    name: exactly(skill2.path),
    old: older.change,
    new: newer.change
  });
  return /* @__PURE__ */ jsxs59(Scroll, { label: "Comparison", className: "wb-padded wb-stack", children: [
    /* @__PURE__ */ jsx65(Sources, { sources: one.sources ?? [] }),
    /* @__PURE__ */ jsx65(Loaded, { reading: comparison, children: ({ diffs, text }) => one !== other ? /* @__PURE__ */ jsxs59(Fragment38, { children: [
      /* @__PURE__ */ jsxs59("p", { className: "wb-dim wb-small", children: [
        "From ",
        older.name.toLowerCase(),
        " to ",
        newer.name.toLowerCase(),
        diffs.length ? ":" : ", no file changed."
      ] }),
      diffs.map((file) => /* @__PURE__ */ jsx65(FileDiff, { file }, file.place))
    ] }) : text === null ? /* @__PURE__ */ jsx65("p", { className: "wb-dim", children: "There is no text of this version." }) : /* @__PURE__ */ jsx65("pre", { className: "wb-code", children: text }) })
  ] });
}

// desktop/src/skills/skill-pane.tsx
import { Fragment as Fragment39, jsx as jsx66, jsxs as jsxs60 } from "react/jsx-runtime";
var PARTS = [
  { id: "text", label: "Text" },
  { id: "versions", label: "Versions" }
];
function SkillPane({ name: name2 }) {
  return /* @__PURE__ */ jsx66(Loaded, { reading: useRead("/skills/show", { name: name2 }), children: (skill2) => /* @__PURE__ */ jsx66(Shown3, { skill: skill2 }) });
}
function Shown3({ skill: skill2 }) {
  const amend = useAmend();
  const { address } = useShell();
  const [place] = usePlace();
  const part = place.part === "versions" ? "versions" : "text";
  const changes = useSkillChanges(skill2.path, (name3) => {
    const { ref } = address.get();
    if (ref === exactly(skill2.path)) amend({ ref: name3 }, { replace: true });
  });
  const { name: name2, path, state, pinned, fault } = skill2;
  return /* @__PURE__ */ jsxs60(Fragment39, { children: [
    /* @__PURE__ */ jsxs60("div", { className: "wb-bar wb-editor-head", children: [
      /* @__PURE__ */ jsxs60("div", { className: "wb-row wb-pane-title", children: [
        /* @__PURE__ */ jsx66("h2", { className: "wb-clip", children: name2 }),
        state !== "active" && /* @__PURE__ */ jsx66(Badge, { children: label(state) })
      ] }),
      /* @__PURE__ */ jsx66(
        Tabs,
        {
          label: "Skill",
          look: "segments",
          options: PARTS,
          value: part,
          onChange: (id) => amend({ part: id })
        }
      ),
      (state === "active" || pinned) && /* @__PURE__ */ jsx66(
        Button,
        {
          subject: pinned,
          disabled: changes.busy,
          title: "A pin keeps the curator and the agent from changing it",
          onClick: pinned ? changes.unpin : changes.pin,
          children: pinned ? "Unpin" : "Pin"
        }
      ),
      /* @__PURE__ */ jsx66(
        Button,
        {
          subject: path + state,
          disabled: changes.busy,
          look: state === "active" ? void 0 : "primary",
          onClick: () => state === "active" ? changes.archive() : changes.restore(),
          children: state === "active" ? "Archive" : "Restore"
        }
      )
    ] }),
    /* @__PURE__ */ jsx66(ErrorNotice, { error: changes.error, children: hasStep(changes.error?.advice, "skills unpin") && /* @__PURE__ */ jsx66(Button, { onClick: changes.unpin, children: "Unpin it" }) }),
    fault && /* @__PURE__ */ jsxs60(Notice, { tone: "warn", children: [
      "Its ",
      fault,
      "."
    ] }),
    part === "versions" ? /* @__PURE__ */ jsx66(Versions2, { skill: skill2, changes }) : /* @__PURE__ */ jsx66(Text2, { skill: skill2 })
  ] });
}
function Text2({ skill: skill2 }) {
  const { uses, last_used_at, prompt_tokens, change: change3, changed_at, changed_by, changed_via, files } = skill2;
  const findingsOn = useFindings();
  return /* @__PURE__ */ jsxs60(Scroll, { label: "Selected skill", className: "wb-padded wb-stack", children: [
    skill2.state === "active" && /* @__PURE__ */ jsx66(FindingNotices, { findings: findingsOn("skill", skill2.name) }),
    /* @__PURE__ */ jsx66("div", { className: "wb-small", children: /* @__PURE__ */ jsx66(
      Facts,
      {
        rows: {
          Origin: ORIGINS2[skill2.origin],
          Folder: skill2.path,
          Cost: prompt_tokens ? `${count(prompt_tokens, "token")} on every request` : "Not in the prompt",
          Used: uses ? /* @__PURE__ */ jsxs60(Fragment39, { children: [
            count(uses, "time"),
            last_used_at && /* @__PURE__ */ jsxs60(Fragment39, { children: [
              ", last ",
              /* @__PURE__ */ jsx66(Ago, { at: last_used_at })
            ] })
          ] }) : skill2.state !== "deleted" && "Never",
          Changed: change3 && changed_at && changed_by && /* @__PURE__ */ jsxs60(Fragment39, { children: [
            /* @__PURE__ */ jsx66(Ago, { at: changed_at }),
            " · ",
            author({ actor: changed_by, via: changed_via }),
            " ·",
            " ",
            /* @__PURE__ */ jsx66(ChangeLink, { id: change3 })
          ] })
        }
      }
    ) }),
    skill2.content && /* @__PURE__ */ jsx66("pre", { className: "wb-code", children: skill2.content }),
    files.length > 0 && /* @__PURE__ */ jsxs60("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsx66("h3", { className: "wb-heading", children: "Its other files" }),
      /* @__PURE__ */ jsx66("ul", { className: "wb-small", children: files.map(({ path, bytes }) => /* @__PURE__ */ jsxs60("li", { className: "wb-row", children: [
        /* @__PURE__ */ jsx66("span", { className: "wb-mono wb-clip wb-grow", children: path }),
        /* @__PURE__ */ jsx66("span", { className: "wb-dim", children: fileSize(bytes) })
      ] }, path)) })
    ] })
  ] });
}

// desktop/src/skills/tidy-view.tsx
import { jsx as jsx67, jsxs as jsxs61 } from "react/jsx-runtime";
var MOST2 = 1e3;
var HEADINGS = {
  duplicate: "Near copies",
  same_name: "Skills of one name",
  broken_link: "Links to files that are gone",
  unused: "Never used"
};
function TidyView() {
  return /* @__PURE__ */ jsx67(Loaded, { reading: useRead("/skills/tidy", { limit: MOST2 }), children: (all) => /* @__PURE__ */ jsx67(FindingList, { all }) });
}
function FindingList({ all: { items, total, checked, prompt_tokens } }) {
  const steady = useSteady(items.map(({ paths }) => paths).join());
  if (!total) {
    return /* @__PURE__ */ jsx67(Empty, { icon: "check", title: `Nothing to tidy in ${count(checked, "skill")}`, children: "Near copies, skills that are never used and links to missing files would show here." });
  }
  return /* @__PURE__ */ jsxs61("div", { className: "wb-stack wb-tidy", children: [
    /* @__PURE__ */ jsxs61("p", { className: "wb-dim", children: [
      count(total, "finding"),
      " in ",
      count(checked, "skill"),
      ".",
      prompt_tokens > 0 && ` Acting on all saves about ${count(prompt_tokens, "token")} a request.`,
      " An archived skill can be restored."
    ] }),
    [...new Set(items.map(({ kind }) => kind))].map((kind) => /* @__PURE__ */ jsxs61("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ jsx67("h2", { className: "wb-heading", children: HEADINGS[kind] }),
      /* @__PURE__ */ jsx67("ul", { className: "wb-card wb-list", children: items.filter((finding) => finding.kind === kind).map((finding) => /* @__PURE__ */ jsx67(FindingRow, { finding, paused: !steady }, finding.paths.join())) })
    ] }, kind))
  ] });
}
function FindingRow({ finding, paused }) {
  const { reason, paths, archive: archive2, prompt_tokens } = finding;
  const [, go] = usePlace();
  const path = paths.at(-1) ?? "";
  const changes = useSkillChanges(path);
  return /* @__PURE__ */ jsxs61("li", { className: "wb-stack wb-line", children: [
    /* @__PURE__ */ jsxs61("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ jsxs61("p", { className: "wb-line-words", children: [
        /* @__PURE__ */ jsx67(Prose, { children: reason }),
        prompt_tokens > 0 && /* @__PURE__ */ jsxs61("span", { className: "wb-dim", children: [
          " Saves ",
          count(prompt_tokens, "token"),
          "."
        ] })
      ] }),
      /* @__PURE__ */ jsxs61("div", { className: "wb-row", children: [
        archive2 && /* @__PURE__ */ jsx67(
          Button,
          {
            "aria-label": `Archive ${archive2}`,
            paused,
            disabled: changes.busy,
            onClick: changes.archive,
            children: "Archive"
          }
        ),
        /* @__PURE__ */ jsx67(Button, { onClick: () => go({ tab: "skills", ref: exactly(path) }), children: "Open" })
      ] })
    ] }),
    /* @__PURE__ */ jsx67(ErrorNotice, { error: changes.error })
  ] });
}

// desktop/src/skills/skills-tab.tsx
import { Fragment as Fragment40, jsx as jsx68, jsxs as jsxs62 } from "react/jsx-runtime";
var ALL2 = 1e4;
var VIEWS5 = [
  { id: "library", label: "Library" },
  { id: "tidy", label: "Tidy" }
];
var SHOWN = {
  all: { label: "All skills", test: () => true },
  own: {
    label: "Yours and the agent's",
    test: ({ origin }) => origin === "user" || origin === "agent"
  },
  pinned: { label: "Pinned", test: ({ pinned }) => pinned },
  gone: { label: "Archived and deleted", test: ({ state }) => state !== "active" }
};
var ORDERS = {
  own: { label: "Own first", rank: () => 0 },
  cost: { label: "Costliest first", rank: (skill2) => skill2.prompt_tokens },
  uses: { label: "Most used first", rank: (skill2) => skill2.uses },
  changed: { label: "Last changed first", rank: (skill2) => skill2.change ?? 0 }
};
var optionsOf = (table) => Object.keys(table).map((id) => ({ id, label: table[id].label }));
function SkillsTab() {
  const { address } = useShell();
  const view = usePlace()[0].view === "tidy" ? "tidy" : "library";
  const list = useRead("/skills/list", { archived: true, limit: ALL2 });
  return /* @__PURE__ */ jsxs62(Fragment40, { children: [
    /* @__PURE__ */ jsxs62("div", { className: "wb-row wb-wrap wb-skills-head", children: [
      /* @__PURE__ */ jsx68(
        Tabs,
        {
          label: "Skills",
          look: "segments",
          options: VIEWS5,
          value: view,
          onChange: (id) => address.resume("skills", id)
        }
      ),
      list.data && /* @__PURE__ */ jsxs62("div", { className: "wb-stats", children: [
        /* @__PURE__ */ jsx68(Stat, { label: "active", children: number(list.data.active) }),
        /* @__PURE__ */ jsx68(Stat, { label: "tokens on every request", children: number(list.data.prompt_tokens) })
      ] })
    ] }),
    view === "tidy" ? /* @__PURE__ */ jsx68(TidyView, {}) : /* @__PURE__ */ jsx68(Loaded, { reading: list, children: (all) => /* @__PURE__ */ jsx68(Library, { list: all }) })
  ] });
}
function withoutOlderCopies(skills) {
  const last = new Map(
    skills.filter(({ state }) => state === "archived").map((skill2) => [skill2.name, skill2])
  );
  return skills.filter((skill2) => skill2.state !== "archived" || last.get(skill2.name) === skill2);
}
function Library({ list }) {
  const [search, setSearch] = useFilter("search", "");
  const [show, setShow] = useFilter("show", "all");
  const [order, setOrder] = useFilter("order", "own");
  const [{ test }, { rank }] = [SHOWN[show] ?? SHOWN.all, ORDERS[order] ?? ORDERS.own];
  const skills = withoutOlderCopies(list.items);
  const shown = skills.filter((skill2) => test(skill2) && matches(`${skill2.name} ${skill2.path} ${skill2.description}`, search)).sort((one, other) => rank(other) - rank(one));
  const refOf = (skill2) => skills.some((other) => other !== skill2 && other.name === skill2.name) ? exactly(skill2.path) : skill2.name;
  const [ref] = useSelection(shown[0] && refOf(shown[0]));
  const amend = useAmend();
  const findingsOn = useFindings();
  const named = skills.filter(({ name: name2, path }) => ref === name2 || ref === exactly(path));
  const current = named.find(({ state }) => state === "active") ?? named[0];
  if (!skills.length && !ref) {
    return /* @__PURE__ */ jsx68(Empty, { icon: "file", title: "There are no skills yet", children: "A skill is a procedure that the agent saves to use again. Each appears here with its cost and its versions." });
  }
  return /* @__PURE__ */ jsxs62(Fragment40, { children: [
    /* @__PURE__ */ jsxs62("div", { className: "wb-row wb-wrap wb-filters", children: [
      /* @__PURE__ */ jsx68(Search, { label: "Search skills", value: search, onChange: setSearch }),
      /* @__PURE__ */ jsx68(Select, { label: "Show", options: optionsOf(SHOWN), value: show, onChange: setShow }),
      /* @__PURE__ */ jsx68(Select, { label: "Order", options: optionsOf(ORDERS), value: order, onChange: setOrder })
    ] }),
    /* @__PURE__ */ jsxs62(Split, { children: [
      /* @__PURE__ */ jsx68("div", { children: /* @__PURE__ */ jsxs62(Scroll, { label: "Skills", className: "wb-rows", children: [
        !shown.length && /* @__PURE__ */ jsx68(Empty, { icon: "search", title: "No skill matches" }),
        shown.map((skill2) => /* @__PURE__ */ jsx68(
          SkillRow,
          {
            skill: skill2,
            findings: skill2.state === "active" ? findingsOn("skill", skill2.name) : [],
            current: skill2 === current,
            onSelect: () => amend({ ref: refOf(skill2), version: null, against: null })
          },
          skill2.path
        ))
      ] }) }),
      /* @__PURE__ */ jsx68("div", { children: ref && /* @__PURE__ */ jsx68(SkillPane, { name: ref }, ref) })
    ] })
  ] });
}
function SkillRow({ skill: skill2, findings, current, onSelect }) {
  const { name: name2, description, state, origin, uses, pinned, fault, prompt_tokens } = skill2;
  const used = uses ? count(uses, "use") : state !== "deleted" && "never used";
  return /* @__PURE__ */ jsxs62("button", { type: "button", className: "wb-item wb-skill", "aria-current": current, onClick: onSelect, children: [
    /* @__PURE__ */ jsxs62("span", { className: "wb-row", children: [
      /* @__PURE__ */ jsxs62("span", { className: "wb-row wb-grow", children: [
        /* @__PURE__ */ jsx68("strong", { className: "wb-clip", children: name2 }),
        pinned && /* @__PURE__ */ jsx68("span", { role: "img", "aria-label": "Pinned", children: /* @__PURE__ */ jsx68(Icon, { name: "pin" }) })
      ] }),
      fault && /* @__PURE__ */ jsx68(Badge, { tone: "bad", children: "Broken" }),
      /* @__PURE__ */ jsx68(FindingBadges, { findings }),
      state === "active" ? /* @__PURE__ */ jsx68("span", { className: "wb-dim wb-small", children: prompt_tokens ? count(prompt_tokens, "token") : "not in the prompt" }) : /* @__PURE__ */ jsx68(Badge, { children: label(state) })
    ] }),
    /* @__PURE__ */ jsx68("span", { className: "wb-row wb-dim wb-small", children: /* @__PURE__ */ jsx68("span", { className: "wb-clip", children: [ORIGINS2[origin], used, description].filter(Boolean).join(" · ") }) })
  ] });
}

// desktop/src/watch/watch-tab.tsx
import { useState as useState27 } from "react";

// desktop/src/watch/current-state.tsx
import { Fragment as Fragment41, jsx as jsx69, jsxs as jsxs63 } from "react/jsx-runtime";
function CurrentState() {
  const { reading, now } = useStatus();
  return /* @__PURE__ */ jsx69(Loaded, { reading, children: (status) => /* @__PURE__ */ jsxs63(Fragment41, { children: [
    alertsOf(status, now).map((alert) => /* @__PURE__ */ jsxs63(Notice, { tone: "warn", children: [
      /* @__PURE__ */ jsxs63("strong", { children: [
        label(alert.label),
        "."
      ] }),
      " ",
      alert.text
    ] }, alert.kind)),
    /* @__PURE__ */ jsxs63("div", { className: "wb-watch-cards", children: [
      /* @__PURE__ */ jsx69(ActivityCard, { title: "Review", activity: status.review, now }),
      /* @__PURE__ */ jsx69(NudgeCard, { nudges: status.nudges }),
      /* @__PURE__ */ jsx69(ActivityCard, { title: "Compaction", activity: status.compaction, now, children: status.micro_compaction && /* @__PURE__ */ jsxs63("p", { className: "wb-dim wb-small", children: [
        "Micro-compaction ",
        microResult(status.micro_compaction, now)
      ] }) })
    ] })
  ] }) });
}
function ActivityCard({ title, activity, now, children }) {
  const { state, run } = phaseOf(activity, now);
  const { last, open, hidden } = activity;
  const unfinished = run && !run.ended_at;
  const detail = unfinished ? `In ${run.chat_title ?? "an untitled chat"}: ${run.summary}` : last && `Last one ${resultOf(last, now)}`;
  return /* @__PURE__ */ jsxs63("section", { className: "wb-card", "aria-label": title, children: [
    /* @__PURE__ */ jsx69("h2", { className: "wb-heading", children: title }),
    /* @__PURE__ */ jsxs63("p", { className: "wb-row wb-watch-state", "data-tone": toneOf2(state, run), children: [
      /* @__PURE__ */ jsx69("span", { className: "wb-dot", "data-running": state === "running" }),
      label(state),
      run && state === "running" && ` · ${elapsed(run, now)}`,
      open.length > 1 && /* @__PURE__ */ jsxs63("span", { className: "wb-dim wb-small", children: [
        open.length,
        " at once"
      ] })
    ] }),
    /* @__PURE__ */ jsx69("p", { className: "wb-dim wb-small wb-watch-detail", title: detail ?? void 0, children: detail ?? "None has run yet." }),
    state === "stale" && /* @__PURE__ */ jsxs63("p", { className: "wb-small", children: [
      "No end after ",
      number(activity.stale_minutes),
      " min. If the model is stuck, restart that Hermes."
    ] }),
    hidden && /* @__PURE__ */ jsx69("p", { className: "wb-small", children: hidden }),
    children
  ] });
}
function NudgeCard({ nudges }) {
  return /* @__PURE__ */ jsxs63("section", { className: "wb-card", "aria-label": "Next review", children: [
    /* @__PURE__ */ jsxs63("div", { className: "wb-row", children: [
      /* @__PURE__ */ jsx69("h2", { className: "wb-heading", children: "Next review" }),
      nudges && /* @__PURE__ */ jsx69("span", { className: "wb-dim wb-small wb-clip wb-watch-aside", children: nudges.chat_title })
    ] }),
    nudges ? /* @__PURE__ */ jsxs63(Fragment41, { children: [
      /* @__PURE__ */ jsx69(Countdown, { name: "Memory", nudge: nudges.memory, unit: "turn" }),
      /* @__PURE__ */ jsx69(Countdown, { name: "Skills", nudge: nudges.skills, unit: "tool iteration" })
    ] }) : /* @__PURE__ */ jsx69("p", { className: "wb-dim wb-small", children: "The countdowns start with a chat's first turn." })
  ] });
}
function Countdown({ name: name2, nudge, unit }) {
  return /* @__PURE__ */ jsxs63("div", { className: "wb-stack wb-tight wb-small", children: [
    /* @__PURE__ */ jsxs63("p", { className: "wb-row", children: [
      /* @__PURE__ */ jsxs63("span", { className: "wb-grow", children: [
        name2,
        ": ",
        countdown(nudge, unit)
      ] }),
      nudge.interval > 0 && /* @__PURE__ */ jsxs63("span", { className: "wb-dim", children: [
        nudge.count,
        "/",
        nudge.interval
      ] })
    ] }),
    nudge.interval > 0 && /* @__PURE__ */ jsx69(Meter, { label: `${name2} nudge`, value: nudge.count, max: nudge.interval })
  ] });
}

// desktop/src/watch/watch-tab.tsx
import { Fragment as Fragment42, jsx as jsx70, jsxs as jsxs64 } from "react/jsx-runtime";
var RUNS_AT_A_TIME = 50;
var KINDS2 = [
  { id: "all", label: "All" },
  { id: "review", label: "Reviews" },
  { id: "compaction", label: "Compactions" }
];
var tokens = (spent) => count(spent.input_tokens + spent.cached_tokens + spent.output_tokens, "token");
function WatchTab() {
  const [kind, setKind] = useFilter("kind", "all");
  const [limit, setLimit] = useState27(RUNS_AT_A_TIME);
  const history3 = useRead(
    "/watch/history",
    { limit, kind: kind === "all" ? null : kind },
    { keepPrevious: true }
  );
  const [ref, select] = useSelection(history3.outdated ? void 0 : history3.data?.items[0]?.id.toString());
  return /* @__PURE__ */ jsxs64(Fragment42, { children: [
    /* @__PURE__ */ jsx70(CurrentState, {}),
    /* @__PURE__ */ jsx70(Loaded, { reading: history3, children: (runs) => ref || runs.total || kind !== "all" ? /* @__PURE__ */ jsxs64(Fragment42, { children: [
      /* @__PURE__ */ jsx70(Costs, { history: runs }),
      /* @__PURE__ */ jsxs64(Split, { className: "wb-runs", children: [
        /* @__PURE__ */ jsxs64("div", { children: [
          /* @__PURE__ */ jsx70("div", { className: "wb-bar", children: /* @__PURE__ */ jsx70(
            Tabs,
            {
              label: "Kind of run",
              look: "segments",
              options: KINDS2,
              value: kind,
              onChange: setKind
            }
          ) }),
          /* @__PURE__ */ jsxs64(Scroll, { label: "Runs", children: [
            !runs.total && /* @__PURE__ */ jsx70(Empty, { icon: "clock", title: "None of this kind yet" }),
            /* @__PURE__ */ jsx70("ol", { className: "wb-list", children: runs.items.map((run) => /* @__PURE__ */ jsx70(RunRow, { run, current: String(run.id) === ref, onSelect: select }, run.id)) }),
            runs.items.length < runs.total && /* @__PURE__ */ jsx70("div", { className: "wb-padded", children: /* @__PURE__ */ jsx70(Button, { onClick: () => setLimit(limit + RUNS_AT_A_TIME), children: "Show older runs" }) })
          ] })
        ] }),
        /* @__PURE__ */ jsx70("div", { children: ref && /* @__PURE__ */ jsx70(RunReceipt, { id: ref }, ref) })
      ] })
    ] }) : /* @__PURE__ */ jsx70(Empty, { icon: "clock", title: "No run is recorded yet", children: "Every few turns Hermes reviews a chat in the background, and may change memory and skills. Each review, curator pass and compaction gets a receipt here: keep chatting." }) })
  ] });
}
function RunRow({ run, current, onSelect }) {
  const onlyFailed = run.state === "failed" && !run.changed && !run.staged;
  const facts = [run.ended_at && duration(run.seconds), run.calls !== null && tokens(run), run.chat_title];
  return /* @__PURE__ */ jsx70("li", { children: /* @__PURE__ */ jsxs64(
    "button",
    {
      type: "button",
      className: "wb-item",
      "aria-current": current,
      onClick: () => onSelect(String(run.id)),
      children: [
        /* @__PURE__ */ jsxs64("span", { className: "wb-row", children: [
          /* @__PURE__ */ jsx70("strong", { children: titleOf3(run) }),
          /* @__PURE__ */ jsx70(RunState, { run }),
          /* @__PURE__ */ jsx70("span", { className: "wb-dim wb-small wb-clip wb-watch-aside", children: /* @__PURE__ */ jsx70(Ago, { at: run.started_at }) })
        ] }),
        /* @__PURE__ */ jsx70("span", { className: "wb-clip wb-run-line", children: onlyFailed ? run.cause ?? run.summary : run.summary }),
        /* @__PURE__ */ jsx70("span", { className: "wb-clip wb-run-line wb-dim wb-small", children: facts.filter(Boolean).join(" · ") })
      ]
    }
  ) });
}
function Costs({ history: { day, week, throttles } }) {
  const totals = (spent) => `${count(spent.reviews, "review")} (${number(spent.unchanged)} changed nothing, ${number(spent.failures)} failed), ${duration(spent.seconds)}, ${tokens(spent)}`;
  return /* @__PURE__ */ jsxs64("details", { className: "wb-costs", children: [
    /* @__PURE__ */ jsxs64("summary", { children: [
      /* @__PURE__ */ jsx70("span", { className: "wb-dim", children: "Last 7 days:" }),
      " ",
      totals(week)
    ] }),
    /* @__PURE__ */ jsxs64("div", { className: "wb-stack wb-card wb-padded", children: [
      /* @__PURE__ */ jsx70(Facts, { rows: { "Last 24 hours": totals(day), "Model calls in 7 days": number(week.calls) } }),
      /* @__PURE__ */ jsxs64("p", { children: [
        "To spend less, change these in Hermes' ",
        /* @__PURE__ */ jsx70("code", { children: "config.yaml" }),
        ":"
      ] }),
      /* @__PURE__ */ jsx70("ul", { className: "wb-stack wb-tight", children: throttles.map(({ key, value, effect }) => /* @__PURE__ */ jsxs64("li", { children: [
        /* @__PURE__ */ jsx70("code", { children: key }),
        " ",
        /* @__PURE__ */ jsxs64("span", { className: "wb-dim", children: [
          "(now ",
          value,
          "): ",
          effect
        ] })
      ] }, key)) })
    ] })
  ] });
}

// desktop/src/page/boundary.tsx
import { Component } from "react";
import { jsx as jsx71, jsxs as jsxs65 } from "react/jsx-runtime";
var Boundary = class extends Component {
  state = { failed: false };
  static getDerivedStateFromError() {
    return { failed: true };
  }
  render() {
    if (!this.state.failed) return this.props.children;
    const retry = /* @__PURE__ */ jsx71(Button, { onClick: () => this.setState({ failed: false }), children: "Try again" });
    return this.props.fallback ?? /* @__PURE__ */ jsxs65(Empty, { icon: "alert", title: "This view has failed", action: retry, children: [
      "Workbench's two halves may differ in version. Run ",
      /* @__PURE__ */ jsx71("code", { children: "hermes plugins update workbench" }),
      ", then restart Hermes."
    ] });
  }
};

// desktop/src/page/root.tsx
import { useQueryClient as useQueryClient4 } from "@hermes/plugin-sdk";
import { useEffect as useEffect22, useMemo as useMemo7, useRef as useRef17, useState as useState28 } from "react";
import { jsx as jsx72, jsxs as jsxs66 } from "react/jsx-runtime";
var LOOK_MS = 1e3;
function Root({ shell, tiedTo, children }) {
  const active = useWatched(shell.profile);
  return /* @__PURE__ */ jsx72(Mounted, { shell, profile: tiedTo?.profile ?? active, home: "", children: /* @__PURE__ */ jsx72(Connected, { tiedTo, children }) });
}
function ChipRoot({ shell, children }) {
  return /* @__PURE__ */ jsx72(Mounted, { shell, profile: useWatched(shell.profile), home: "", children: /* @__PURE__ */ jsx72("span", { className: "wb", children: /* @__PURE__ */ jsx72(Boundary, { fallback: "workbench failed", children }) }) });
}
function Mounted({ shell, profile, home, children }) {
  const mount = useMemo7(() => ({ shell, profile, home }), [shell, profile, home]);
  return /* @__PURE__ */ jsx72(ShellContext, { value: mount, children }, `${profile}/${home}`);
}
function Connected({ tiedTo, children }) {
  const shell = useShell();
  const active = useWatched(shell.profile);
  const client = useQueryClient4();
  const [element, onScreen] = useOnScreen();
  const otherProfile = tiedTo !== void 0 && tiedTo.profile !== active;
  const pulse = usePulse(onScreen && !otherProfile ? POLL_MS : void 0);
  const { data, error } = pulse;
  const away = otherProfile || tiedTo && data && tiedTo.home !== data.home_id;
  useEffect22(
    () => element.current ? guardClicks(element.current, () => changesEnded(client)) : void 0,
    [element, client]
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hands the focus on.
    /* @__PURE__ */ jsxs66("div", { ref: element, className: "wb wb-fill", tabIndex: -1, "data-selectable-text": "true", onFocus: handOnFocus, children: [
      away && /* @__PURE__ */ jsxs66(Notice, { tone: "warn", children: [
        "This belongs to the profile ",
        /* @__PURE__ */ jsx72("code", { children: tiedTo?.profile }),
        !otherProfile && " of another connection",
        ". Switch back to it to go on; unsaved text is kept."
      ] }),
      !away && data && error && /* @__PURE__ */ jsxs66(Notice, { tone: "warn", children: [
        "Showing old data, last checked ",
        /* @__PURE__ */ jsx72(Ago, { at: pulse.answeredAt }),
        ". ",
        /* @__PURE__ */ jsx72(AdviceText, { advice: error.advice })
      ] }),
      !away && /* @__PURE__ */ jsx72(Loaded, { reading: { data, error: data ? null : error }, children: ({ home_id }) => /* @__PURE__ */ jsx72(Mounted, { shell, profile: active, home: home_id, children: /* @__PURE__ */ jsx72(Boundary, { children }) }) })
    ] })
  );
}
function handOnFocus({ target, currentTarget }) {
  if (target === currentTarget)
    currentTarget.querySelector("[data-takes-keys]")?.focus({ preventScroll: true });
}
function useOnScreen() {
  const element = useRef17(null);
  const [onScreen, setOnScreen] = useState28(true);
  useEffect22(() => {
    const look = () => setOnScreen(isShowing(element.current));
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return [element, onScreen];
}
var isShowing = (element) => element?.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) ?? element !== null;

// desktop/src/page/page.tsx
import { jsx as jsx73, jsxs as jsxs67 } from "react/jsx-runtime";
var OVERVIEW = { id: "overview", label: "Overview", View: OverviewTab };
var TABS = [
  OVERVIEW,
  { id: "memory", label: "Memory", View: MemoryTab, toggle: "memory_review" },
  { id: "skills", label: "Skills", View: SkillsTab, toggle: "memory_review" },
  { id: "history", label: "History", View: HistoryTab, toggle: "memory_review" },
  { id: "scratch", label: "Scratchpad", View: ScratchpadTab, toggle: "scratchpad" },
  { id: "fresh", label: "Freshness", View: FreshnessTab, toggle: "freshness" },
  { id: "watch", label: "Watch", View: WatchTab, toggle: "background_watch" },
  { id: "settings", label: "Settings", View: SettingsTab }
];
function Page() {
  const pulse = usePulse().data;
  const { address } = useShell();
  const [place] = usePlace();
  useLayoutEffect2(() => address.follow(), [address]);
  const page = useRef18(null);
  useSearchKey(page);
  const searching = place.tab === "search";
  const beforeSearch = useRef18({ tab: "overview" });
  useEffect23(() => {
    if (!searching) beforeSearch.current = place;
  });
  if (!pulse) return null;
  const tabs = TABS.filter(({ toggle }) => !toggle || pulse.features[toggle]);
  const { id, label: label2, View } = tabs.find((tab) => tab.id === place.tab) ?? OVERVIEW;
  return /* @__PURE__ */ jsxs67("div", { ref: page, className: "wb-page", children: [
    /* @__PURE__ */ jsxs67("div", { className: "wb-page-top", children: [
      /* @__PURE__ */ jsx73(
        Tabs,
        {
          label: "Workbench",
          options: tabs.map((tab) => ({ ...tab, count: tab.id === "memory" ? pulse.waiting : 0 })),
          value: searching ? "search" : id,
          onChange: (tab) => address.resume(tab)
        }
      ),
      /* @__PURE__ */ jsxs67("span", { className: "wb-dim wb-small wb-clip wb-wide-only wb-profile", children: [
        "Profile: ",
        pulse.profile
      ] }),
      /* @__PURE__ */ jsxs67(
        "button",
        {
          type: "button",
          className: "wb-icon-button wb-page-search",
          "aria-label": "Search everything",
          "aria-keyshortcuts": "/",
          "aria-pressed": searching,
          onClick: () => address.resume("search"),
          children: [
            /* @__PURE__ */ jsx73(Icon, { name: "search" }),
            /* @__PURE__ */ jsxs67("span", { className: "wb-wide-only", children: [
              "Search ",
              /* @__PURE__ */ jsx73("kbd", { children: "/" })
            ] })
          ]
        }
      )
    ] }),
    pulse.home_override && /* @__PURE__ */ jsxs67(Notice, { tone: "warn", children: [
      "Memory is that of another Hermes home: ",
      /* @__PURE__ */ jsx73("code", { children: pulse.home_override })
    ] }),
    searching ? /* @__PURE__ */ jsx73("search", { className: "wb-view wb-page-tab", children: /* @__PURE__ */ jsx73(Boundary, { children: /* @__PURE__ */ jsx73(SearchView, { close: () => address.go(beforeSearch.current) }) }) }) : /* @__PURE__ */ jsx73("div", { role: "tabpanel", "aria-label": label2, className: "wb-view wb-page-tab", children: /* @__PURE__ */ jsx73(Boundary, { children: /* @__PURE__ */ jsx73(View, {}) }) }, id)
  ] });
}
function useSearchKey(page) {
  const { address } = useShell();
  useEffect23(() => {
    function onKeyDown(event) {
      const target = event.target;
      if (event.key !== "/" || event.ctrlKey || event.metaKey || target.matches(TEXT_FIELDS)) return;
      if (event.defaultPrevented || document.activeElement !== target || !isShowing(page.current)) return;
      event.preventDefault();
      address.resume("search");
      page.current?.querySelector("search input")?.focus();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [address, page]);
}

// desktop/src/scratchpad/scratchpad-pane.tsx
import { useState as useState29 } from "react";
import { jsx as jsx74 } from "react/jsx-runtime";
function ScratchpadPane() {
  const { shell, home } = useMount();
  const enabled = !!usePulse().data?.features.scratchpad;
  const chats = useRead("/scratch/chats", void 0, { enabled });
  const [search, setSearch] = useState29("");
  function open(draft) {
    if (shell.openWorkspaceTab) {
      shell.openWorkspaceTab({
        id: keyOf2(draft),
        title: draft.name,
        home,
        render: () => /* @__PURE__ */ jsx74(DraftTab, { draft })
      });
    } else {
      openPlace(shell, { tab: "scratch", ref: keyOf2(draft) });
    }
  }
  if (!enabled) {
    const settings = /* @__PURE__ */ jsx74(Button, { onClick: () => openPlace(shell, { tab: "settings" }), children: "Open settings" });
    return /* @__PURE__ */ jsx74(Empty, { icon: "file", title: "The scratchpad is off", action: settings, children: "Its drafts are kept." });
  }
  return /* @__PURE__ */ jsx74(Loaded, { reading: chats, children: ({ items }) => items.length ? /* @__PURE__ */ jsx74(
    ChatList,
    {
      label: "Scratchpad pane",
      chats: items,
      search,
      setSearch,
      onOpen: open
    }
  ) : /* @__PURE__ */ jsx74(NoDrafts, {}) });
}
function DraftTab({ draft }) {
  const [view, setView] = useLasting(`view/${keyOf2(draft)}`, "source");
  const [version, setVersion] = useState29();
  return /* @__PURE__ */ jsx74(DraftView, { draft, view, setView, version, setVersion });
}

// desktop/src/watch/chip.tsx
import { useId as useId6, useRef as useRef19 } from "react";
import { Fragment as Fragment43, jsx as jsx75, jsxs as jsxs68 } from "react/jsx-runtime";
var RUNNING_POLL_MS3 = 2e3;
function Chip() {
  const pulse = usePulse();
  const watching = !!pulse.data?.features.background_watch;
  const { reading, now, chat } = useStatus(watching);
  const status = reading.data;
  usePulse(
    watching && (status?.review.open.length || status?.compaction.open.length) ? RUNNING_POLL_MS3 : void 0
  );
  const error = pulse.error ?? (watching ? reading.error : null);
  if (error) {
    const text = pulse.error ? "workbench off" : "review unknown";
    return /* @__PURE__ */ jsx75(ChipButton, { parts: [{ id: "off", text, tone: "neutral" }], tip: /* @__PURE__ */ jsx75(AdviceText, { advice: error.advice }) });
  }
  if (!watching || !status) return null;
  const nudge = status.nudges?.chat === chat ? status.nudges.memory : null;
  return /* @__PURE__ */ jsx75(ChipButton, { parts: partsOf(status, now), tip: /* @__PURE__ */ jsx75(Details, { status, now, chat }), children: nudge && nudge.interval > 0 && phaseOf(status.review, now).state !== "running" && /* @__PURE__ */ jsxs68(Fragment43, { children: [
    /* @__PURE__ */ jsxs68("span", { children: [
      nudge.count,
      "t"
    ] }),
    /* @__PURE__ */ jsx75("span", { className: "wb-chip-bar", "aria-hidden": "true", children: /* @__PURE__ */ jsx75("span", { style: { width: `${Math.min(100, 100 * nudge.count / nudge.interval)}%` } }) })
  ] }) });
}
function partsOf(status, now) {
  const [review, compaction] = [phaseOf(status.review, now), phaseOf(status.compaction, now)];
  const part = (id, text, { state, run }) => ({
    id,
    text,
    tone: toneOf2(state, run),
    running: state === "running"
  });
  return [
    ...alertsOf(status, now).map(({ kind, label: label2 }) => ({ id: kind, text: label2, tone: "warn" })),
    ...compaction.run ? [part("compaction", compactionText(compaction, now), compaction)] : [],
    part("review", reviewText(review, now), review)
  ];
}
function reviewText({ state, run }, now) {
  if (run && state === "running") return `review running · ${elapsed(run, now)}`;
  return run?.ended_at && state === "done" ? `review done ${ago(run.ended_at, now)}` : `review ${state}`;
}
function compactionText({ state, run }, now) {
  return run && state === "running" ? `compacting · ${elapsed(run, now)}` : `compact ${state}`;
}
function Details({ status, now, chat }) {
  const { review, compaction, nudges, micro_compaction: micro } = status;
  const inProgress = (activity) => {
    const { state, run } = phaseOf(activity, now);
    if (!run || run.ended_at) return activity.hidden;
    return state === "stale" ? `no end after ${activity.stale_minutes} min` : `running: ${run.summary}`;
  };
  return /* @__PURE__ */ jsxs68(Fragment43, { children: [
    alertsOf(status, now).map(({ kind, text }) => /* @__PURE__ */ jsx75("p", { className: "wb-toned", "data-tone": "warn", children: text }, kind)),
    /* @__PURE__ */ jsx75(
      Facts,
      {
        rows: {
          Review: inProgress(review),
          "Last review": review.last ? resultOf(review.last, now) : "none yet",
          "Counting for": nudges && nudges.chat !== chat && (nudges.chat_title ?? "the latest chat"),
          "Memory review": nudges && countdown(nudges.memory, "turn"),
          "Skill review": nudges && countdown(nudges.skills, "tool iteration"),
          Compaction: inProgress(compaction),
          "Last compaction": compaction.last && resultOf(compaction.last, now),
          "Micro-compaction": micro && microResult(micro, now)
        }
      }
    )
  ] });
}
function ChipButton({ parts, tip, children }) {
  const shell = useShell();
  const id = useId6();
  const popover = useRef19(null);
  const hide = () => popover.current?.togglePopover(false);
  function show({ currentTarget }) {
    if (!popover.current) return;
    const { top, right } = currentTarget.getBoundingClientRect();
    popover.current.style.inset = `auto ${Math.max(8, innerWidth - right)}px ${innerHeight - top + 6}px auto`;
    popover.current.togglePopover(true);
  }
  function openWatch() {
    hide();
    openPlace(shell, { tab: "watch" });
  }
  return /* @__PURE__ */ jsxs68(Fragment43, { children: [
    /* @__PURE__ */ jsxs68(
      "button",
      {
        type: "button",
        className: "wb-chip",
        "aria-describedby": id,
        onClick: openWatch,
        onPointerEnter: show,
        onPointerLeave: hide,
        onFocus: show,
        onBlur: hide,
        onKeyDown: (event) => cancels(event) && hide(),
        children: [
          parts.map(({ id: part, text, tone, running }) => /* @__PURE__ */ jsxs68("span", { className: "wb-chip-part", "data-tone": tone, children: [
            /* @__PURE__ */ jsx75("span", { className: "wb-dot", "data-running": running }),
            text,
            " "
          ] }, part)),
          children
        ]
      }
    ),
    /* @__PURE__ */ jsx75("div", { ref: popover, id, role: "tooltip", popover: "manual", className: "wb-chip-tip", children: tip })
  ] });
}

// desktop/src/hosts/desktop-keys.ts
function claimKeys() {
  let ours = false;
  function note({ target }) {
    ours = target instanceof Element && target.closest(".wb") !== null;
  }
  function claim(event) {
    const key = event.key === "Escape" ? "Cancel" : event.key === "Enter" && accepts(event) && "Accept";
    if (!key) return;
    if (event.target !== document.body) note(event);
    if (!ours) return;
    event.stopImmediatePropagation();
    if (event.isComposing) return;
    event.preventDefault();
    event.target?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  }
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("keydown", claim, options);
  addEventListener("focusin", note, options);
  addEventListener("pointerdown", note, options);
  return () => listening.abort();
}

// desktop/src/hosts/desktop-pulse.ts
import { host, queryClient } from "@hermes/plugin-sdk";
var SLOW_POLL_MS = 2e4;
var SECOND_LOOK_MS = 1500;
var HINTS = /^(gateway\.ready|message\.(start|complete)|tool\.complete|review\.summary|sessions\.changed|status\.update|plugin\.workbench\..*)$/;
function keepLooking(ctx, shell, showWaiting) {
  let secondLook;
  function look() {
    if (!document.hidden) void queryClient.prefetchQuery(pulseQuery(shell, shell.profile.get()));
  }
  function count2() {
    showWaiting(queryClient.getQueryData(pulseKey(shell.profile.get()))?.waiting ?? 0);
  }
  function onEvent({ type }) {
    if (!HINTS.test(type)) return;
    look();
    clearTimeout(secondLook);
    secondLook = setTimeout(look, SECOND_LOOK_MS);
  }
  const poll = setInterval(look, SLOW_POLL_MS);
  const stops = [
    host.onEvent("*", onEvent),
    // Registering an entry while React renders, which is when queries are added, would be an error.
    queryClient.getQueryCache().subscribe(({ type }) => type === "updated" && count2()),
    shell.profile.subscribe(look),
    host.state.connectionId?.subscribe(look)
  ];
  look();
  ctx.onDispose(() => {
    for (const stop of stops) stop?.();
    clearInterval(poll);
    clearTimeout(secondLook);
  });
}

// desktop/src/hosts/desktop-shell.tsx
import { Badge as Badge2, Button as Button2, host as host2, Switch as Switch2 } from "@hermes/plugin-sdk";
import { jsx as jsx76 } from "react/jsx-runtime";
var PAGE_PATH = "/workbench";
var FOCUS_AFTER_MS = 250;
var VARIANTS = { primary: "default", plain: "secondary", quiet: "ghost", danger: "destructive" };
var ui = {
  Button: ({ look = "plain", ...props }) => /* @__PURE__ */ jsx76(Button2, { variant: VARIANTS[look], size: "sm", ...props }),
  Badge: ({ tone = "neutral", ...props }) => /* @__PURE__ */ jsx76(Badge2, { variant: "outline", className: "wb-badge", "data-tone": tone, ...props }),
  Switch: ({ onChange, ...props }) => /* @__PURE__ */ jsx76(Switch2, { onCheckedChange: onChange, ...props })
};
function desktopShell(ctx) {
  const shell = {
    rest: (path, options) => ctx.rest(path, options),
    ui,
    profile: watched(host2.state.profile),
    chat: host2.state.focusedStoredSessionId ? focusedChat(host2.state.focusedStoredSessionId) : activeChat(ctx),
    lasting: new Lasting(),
    address: new Address(pageUrl(ctx)),
    ...oneToast(),
    copy: (text) => ctx.os.writeClipboard(text),
    showPage,
    async openChat(chat) {
      try {
        await (host2.openSession ? host2.openSession(chat) : host2.navigate(`/${encodeURIComponent(chat)}`));
      } catch {
        shell.notify({ kind: "error", text: "That chat couldn't be opened. It may have been deleted." });
      }
    }
  };
  if (host2.openWorkspace) shell.openWorkspaceTab = workspaceTabs(ctx, shell);
  return shell;
}
function oneToast() {
  let showing2;
  return {
    notify({ kind, text, action }) {
      showing2 = {
        id: "workbench",
        kind,
        message: text,
        onDismiss() {
          showing2 = void 0;
        },
        action: action && { label: action.label, onClick: action.run },
        durationMs: kind === "error" ? void 0 : readingMs(text)
      };
      host2.notify(showing2);
    },
    // A plugin can't close a toast, but it can let it run out.
    withdrawToast() {
      if (showing2) host2.notify({ ...showing2, durationMs: 1 });
      showing2 = void 0;
    }
  };
}
function pageUrl(ctx) {
  const route = `#${PAGE_PATH}`;
  const queryInUrl = () => {
    const [path, query = ""] = location.hash.split("?");
    return path === route ? query : void 0;
  };
  return {
    read: () => queryInUrl() || ctx.storage.get("place", ""),
    write(query, replace2) {
      ctx.storage.set("place", query);
      if (queryInUrl() !== void 0)
        history[replace2 ? "replaceState" : "pushState"](history.state, "", `${route}?${query}`);
    }
  };
}
function showPage() {
  const showing2 = () => [...document.getElementsByClassName("wb-page")].find(isShowing);
  if (!showing2()) host2.navigate(PAGE_PATH);
  setTimeout(() => {
    const root = showing2()?.closest(".wb-fill");
    if (!root?.contains(document.activeElement)) root?.focus({ preventScroll: true });
  }, FOCUS_AFTER_MS);
}
function watched(atom) {
  return { get: () => atom.get(), subscribe: (listener) => atom.subscribe(listener) };
}
function focusedChat(focused) {
  const { focusedSessionOwner, profile, connectionId } = host2.state;
  return {
    get() {
      const owner = focusedSessionOwner?.get();
      const connection = connectionId?.get() ?? owner?.connectionId;
      return !owner || owner.profile === profile.get() && owner.connectionId === connection ? focused.get() : null;
    },
    subscribe(listener) {
      const stops = [focused, focusedSessionOwner, connectionId].map((atom) => atom?.subscribe(listener));
      return () => {
        for (const stop of stops) stop?.();
      };
    }
  };
}
function activeChat(ctx) {
  const storedIds = /* @__PURE__ */ new Map();
  const listeners = /* @__PURE__ */ new Set();
  const changed2 = () => {
    for (const listener of listeners) listener();
  };
  ctx.onDispose(host2.state.activeSessionId.subscribe(changed2));
  ctx.onDispose(
    host2.onEvent("session.info", ({ session_id, payload }) => {
      if (payload?.stored_session_id) storedIds.set(session_id, payload.stored_session_id);
      changed2();
    })
  );
  return {
    get: () => storedIds.get(host2.state.activeSessionId.get()) ?? null,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    }
  };
}
function workspaceTabs(ctx, shell) {
  const closers = /* @__PURE__ */ new Map();
  ctx.onDispose(() => {
    for (const close of [...closers.values()]) close?.();
  });
  return ({ id, title, home, render: render2 }) => {
    const profile = shell.profile.get();
    const key = `workbench:${home}:${id}`;
    const close = host2.openWorkspace?.(key, {
      title,
      render: () => /* @__PURE__ */ jsx76(Root, { shell, tiedTo: { profile, home }, children: render2() }),
      onClose: () => closers.delete(key)
    });
    closers.set(key, close);
  };
}

// desktop/src/hosts/desktop.tsx
import { jsx as jsx77 } from "react/jsx-runtime";
var desktop_default = {
  id: "workbench",
  name: "Workbench",
  description: "See what your agent keeps, know whether it still holds, and undo any change.",
  // Turning the plugin off and on calls this again on the same module, so all state starts here.
  register(ctx) {
    const shell = desktopShell(ctx);
    addStyles(ctx);
    addViews(ctx, shell);
    addCommands(ctx, shell);
    ctx.onDispose(claimKeys());
    keepLooking(ctx, shell, sidebarEntry(ctx));
    ctx.onDispose(() => queryClient2.removeQueries({ queryKey: ["workbench"] }));
  }
};
function addStyles(ctx) {
  const sheet = document.createElement("style");
  sheet.textContent = styles_default;
  document.head.append(sheet);
  ctx.onDispose(() => sheet.remove());
}
function sidebarEntry(ctx) {
  let shown;
  function show(waiting) {
    if (waiting === shown) return;
    shown = waiting;
    const label2 = waiting ? `Workbench (${number(waiting)})` : "Workbench";
    ctx.register({
      id: "sidebar",
      area: SIDEBAR_NAV_AREA,
      data: { path: PAGE_PATH, label: label2, codicon: "tools" }
    });
  }
  show(0);
  return show;
}
function addViews(ctx, shell) {
  ctx.register({
    id: "page",
    area: ROUTES_AREA,
    title: "Workbench",
    data: { path: PAGE_PATH },
    render: () => /* @__PURE__ */ jsx77(Root, { shell, children: /* @__PURE__ */ jsx77(Page, {}) })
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
      uncloseable: !host3.openWorkspace
    },
    render: () => /* @__PURE__ */ jsx77(Root, { shell, children: /* @__PURE__ */ jsx77(ScratchpadPane, {}) })
  });
  ctx.register({
    id: "chip",
    area: STATUSBAR_AREAS.right,
    order: 100,
    render: () => /* @__PURE__ */ jsx77(ChipRoot, { shell, children: /* @__PURE__ */ jsx77(Chip, {}) })
  });
  ctx.registerSettingsPage?.({
    id: "settings",
    title: "Workbench",
    icon: "tools",
    render: () => /* @__PURE__ */ jsx77(Root, { shell, children: /* @__PURE__ */ jsx77(SettingsTab, {}) })
  });
}
function addCommands(ctx, shell) {
  for (const { id, label: label2 } of [...TABS, { id: "search", label: "Search" }]) {
    ctx.register({
      id: `open-${id}`,
      area: PALETTE_AREA,
      data: { id: `workbench.${id}`, label: `Workbench: ${label2}`, run: () => openPlace(shell, { tab: id }) }
    });
  }
}
export {
  desktop_default as default
};

/* diff

BSD 3-Clause License

Copyright (c) 2009-2015, Kevin Decker <kpdecker@gmail.com>
All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/

/* prism-code-editor

MIT License

Copyright (c) 2023 Jonas Pytte

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

"""
This license applies to parts of the `package/src/prism` subdirectory originating
from https://github.com/PrismJS/prism:

MIT LICENSE

Copyright (c) 2012 Lea Verou

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
"""
*/

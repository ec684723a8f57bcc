import { useId, useState } from "react";
import { useChange, useRead } from "../api/hooks";
import type { Setting, SettingList } from "../api/schema";
import { useTyped } from "../lasting";
import { useMarked } from "../place";
import { useShell } from "../shell";
import {
  Button,
  ConfirmButton,
  cancels,
  ErrorNotice,
  Input,
  Loaded,
  label,
  Notice,
  number,
  Prose,
  Select,
  Switch,
} from "../ui";
import { ApprovalSwitches } from "./approval";
import "./settings.css";

const FEATURES = ["memory_review", "scratchpad", "freshness", "background_watch"];
const ADVANCED = ["home_override", "legacy_commands"];
const GROUPS = ["Features", "Limits and behaviour", "Advanced"];

const groupOf = ({ key }: Setting) => GROUPS[FEATURES.includes(key) ? 0 : ADVANCED.includes(key) ? 2 : 1];
const isChanged = (setting: Setting) => setting.value !== setting.default || setting.problem !== null;

/** By key; a field without one follows the stored value. */
const useTypedValues = () => useTyped<Record<string, string | undefined>>("settings", {});

/** The backend would move such a number into range, and say nothing. */
function rangeFault({ type, maximum }: Setting, typed: string | undefined): string | undefined {
  const fits =
    !typed?.trim() || (/^\s*\d+\s*$/.test(typed) && +typed >= 1 && +typed <= (maximum ?? Infinity));
  return type === "int" && !fits ? `This takes a whole number from 1 to ${number(maximum ?? 0)}.` : undefined;
}

/** Says that settings were changed, and offers to give them the values that they had. */
function useAnnounceSettings() {
  const { notify } = useShell();
  const putBack = useChange("/settings");
  return (text: string, before: Setting[], { changed }: SettingList) => {
    async function run() {
      for (const { key, value, default: usual } of before.filter(({ key }) => changed.includes(key))) {
        if (!(await putBack.run(value === usual ? { key, reset: true } : { key, value }))) return;
      }
      notify({ kind: "success", text: "Undone." });
    }
    if (changed.length) notify({ kind: "success", text, action: { label: "Undo", run } });
  };
}

export function SettingsTab() {
  const announce = useAnnounceSettings();
  const settings = useRead("/settings");
  const resetAll = useChange("/settings");
  const [typed, setTyped] = useTypedValues();
  // A new key clears each row's refusal.
  const [resets, setResets] = useState(0);

  function afterReset(done: SettingList) {
    announce("Every setting is at its default.", settings.data?.items ?? [], done);
    setTyped({});
    setResets(resets + 1);
  }

  return (
    <Loaded reading={settings}>
      {({ items }) => (
        <div className="wb-stack wb-column">
          <div className="wb-row">
            <p className="wb-dim wb-grow">
              Changes apply at once, and are saved in this profile's <code>config.yaml</code>. A feature that
              is off keeps its data. A chat that is already open keeps the tools that it started with.
            </p>
            <ConfirmButton
              confirm="Reset every setting?"
              disabled={!items.some((setting) => isChanged(setting) || typed[setting.key] !== undefined)}
              onConfirm={() => resetAll.run({ reset: true }, afterReset)}
            >
              Reset all
            </ConfirmButton>
          </div>
          <section className="wb-stack wb-tight">
            <h2 className="wb-heading">Write approval</h2>
            <div className="wb-card wb-line wb-stack">
              <p className="wb-dim wb-small">
                The agent's changes then wait under Memory until you decide. These two are Hermes' own
                settings, which Reset all leaves alone.
              </p>
              <ApprovalSwitches />
            </div>
          </section>
          {GROUPS.map((group) => (
            <section key={group} className="wb-stack wb-tight">
              <h2 className="wb-heading">{group}</h2>
              <div key={resets} className="wb-card wb-list">
                {items
                  .filter((setting) => groupOf(setting) === group)
                  .map((setting) => (
                    <SettingRow key={setting.key} setting={setting} />
                  ))}
              </div>
            </section>
          ))}
        </div>
      )}
    </Loaded>
  );
}

function SettingRow({ setting }: { setting: Setting }) {
  const id = useId();
  const announce = useAnnounceSettings();
  const [all, setAll] = useTypedValues();
  const typed = all[setting.key];
  const change = useChange("/settings", { inline: true, typed });
  const fault = rangeFault(setting, typed);
  const setTyped = (text?: string) => setAll((now) => ({ ...now, [setting.key]: text }));

  function save(value: boolean | string | null) {
    const wanted = value === null || value === "" ? { reset: true } : { value };
    void change.run({ key: setting.key, ...wanted }, (done) => {
      setAll((now) => (now[setting.key] === typed ? { ...now, [setting.key]: undefined } : now));
      announce(`Saved: ${setting.label}.`, [setting], done);
    });
  }
  const saveTyped = () => typed !== undefined && !fault && save(typed.trim());

  function control() {
    if (setting.type === "bool") return <Switch id={id} checked={setting.value === true} onChange={save} />;
    if (setting.choices.length) {
      const options = setting.choices.map((choice) => ({ id: choice, label: label(choice) }));
      return (
        <Select
          id={id}
          label={setting.label}
          options={options}
          value={String(setting.value)}
          onChange={save}
        />
      );
    }
    return (
      <div className={`wb-setting-${setting.type}`}>
        <Input
          id={id}
          inputMode={setting.type === "int" ? "numeric" : "text"}
          placeholder={String(setting.default ?? "None")}
          value={typed ?? String(setting.value ?? "")}
          onChange={(event) => setTyped(event.target.value)}
          aria-invalid={fault !== undefined}
          onBlur={saveTyped}
          onKeyDown={(event) => {
            if (event.key === "Enter") saveTyped();
            if (cancels(event)) setTyped();
          }}
        />
      </div>
    );
  }

  return (
    <div className="wb-line wb-stack wb-tight wb-markable" {...useMarked(setting.key)}>
      <div className="wb-row wb-wrap">
        <div className="wb-line-words wb-setting">
          <label htmlFor={id}>{setting.label}</label>
          <p className="wb-dim wb-small">
            <Prose>{setting.description}</Prose>
          </p>
        </div>
        {isChanged(setting) && (
          <Button look="quiet" aria-label={`Reset ${setting.label}`} onClick={() => save(null)}>
            Reset
          </Button>
        )}
        {control()}
      </div>
      {setting.problem && (
        <Notice tone="warn">
          <Prose>{setting.problem}</Prose> The default applies.
        </Notice>
      )}
      {fault && <Notice tone="bad">{fault}</Notice>}
      <ErrorNotice error={change.error} />
    </div>
  );
}

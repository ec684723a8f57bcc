import { useId, useState } from "react";
import { useChange, useRead } from "../api/hooks";
import type { Setting } from "../api/schema";
import {
  Button,
  ConfirmButton,
  ErrorNotice,
  Input,
  Loaded,
  label,
  Notice,
  Prose,
  Select,
  Switch,
} from "../ui";
import "./settings.css";

const FEATURES = ["memory_review", "scratchpad", "freshness", "background_watch"];
const ADVANCED = ["home_override", "legacy_commands"];
const GROUPS = ["Features", "Limits and behaviour", "Advanced"];

const groupOf = ({ key }: Setting) => GROUPS[FEATURES.includes(key) ? 0 : ADVANCED.includes(key) ? 2 : 1];
const isChanged = (setting: Setting) => setting.value !== setting.default || setting.problem !== null;

export function SettingsTab() {
  const settings = useRead("/settings");
  const resetAll = useChange("/settings");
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
              disabled={!items.some(isChanged)}
              onConfirm={() => resetAll.run({ reset: true })}
            >
              Reset all
            </ConfirmButton>
          </div>
          {GROUPS.map((group) => (
            <section key={group} className="wb-stack wb-tight">
              <h3 className="wb-heading">{group}</h3>
              <div className="wb-card wb-list">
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
  const change = useChange("/settings", { inline: true });
  // Null while the field follows the stored value.
  const [typed, setTyped] = useState<string | null>(null);

  async function save(value: boolean | string | null) {
    const wanted = value === null || value === "" ? { reset: true } : { value };
    if (await change.run({ key: setting.key, ...wanted })) setTyped((now) => (now === typed ? null : now));
  }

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
          onBlur={() => typed !== null && save(typed.trim())}
          onKeyDown={({ key }) => {
            if (key === "Enter" && typed !== null) void save(typed.trim());
            if (key === "Escape") {
              setTyped(null);
              change.clearError();
            }
          }}
        />
      </div>
    );
  }

  return (
    <div className="wb-line wb-stack wb-tight">
      <div className="wb-row wb-wrap">
        <div className="wb-line-words wb-setting">
          <label htmlFor={id}>{setting.label}</label>
          <p className="wb-dim wb-small">{setting.description}</p>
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
      <ErrorNotice error={change.error} />
    </div>
  );
}

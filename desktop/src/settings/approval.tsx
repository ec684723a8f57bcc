import { useId } from "react";
import { useChange, useRead } from "../api/hooks";
import { useAnnounce } from "../history/announce";
import { Switch } from "../ui";

const LABELS = { memory: "Ask me before memory changes", skills: "Ask me before a skill changes" };

/** Hermes' own two write-approval settings. */
export function ApprovalSwitches() {
  const id = useId();
  const approval = useRead("/approval").data;
  const change = useChange("/approval");
  const tell = useAnnounce();
  return (
    <div className="wb-stack wb-approval">
      {(["memory", "skills"] as const).map((subsystem) => (
        <div key={subsystem} className="wb-row">
          <label className="wb-grow" htmlFor={id + subsystem}>
            {LABELS[subsystem]}
          </label>
          <Switch
            id={id + subsystem}
            checked={approval?.[subsystem] ?? false}
            disabled={!approval}
            onChange={(on) =>
              change.run({ subsystem, on }, (done) =>
                tell(`Write approval for ${subsystem} is ${on ? "on" : "off"}.`, done.change),
              )
            }
          />
        </div>
      ))}
    </div>
  );
}

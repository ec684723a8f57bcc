import { useId } from "react";
import { Input, Select } from "../ui";

export interface Anchor {
  kind: "none" | "quote" | "lines" | "key";
  text: string;
}

export const NO_ANCHOR: Anchor = { kind: "none", text: "" };

const KINDS = [
  { id: "quote", label: "Quoted text", example: "port = 8000" },
  { id: "lines", label: "Lines", example: "12-14" },
  { id: "key", label: "Key or name", example: "server.port" },
] as const;

export const anchorArgs = ({ kind, text }: Anchor) => (kind === "none" ? {} : { [kind]: text });

interface AnchorProps {
  /** What choosing no anchor means here. */
  none: string;
  anchor: Anchor;
  onChange(anchor: Anchor): void;
}

export function AnchorFields({ none, anchor, onChange }: AnchorProps) {
  const id = useId();
  const chosen = KINDS.find((kind) => kind.id === anchor.kind);
  return (
    <div className="wb-note-field">
      <label htmlFor={id}>Anchor</label>
      <div className="wb-row">
        <Select
          id={id}
          label="Anchor"
          options={[{ id: "none", label: none }, ...KINDS]}
          value={anchor.kind}
          onChange={(kind) => onChange({ ...anchor, kind })}
        />
        {chosen && (
          <div className="wb-grow">
            <Input
              required
              aria-label={chosen.label}
              placeholder={`Such as ${chosen.example}`}
              value={anchor.text}
              onChange={(event) => onChange({ ...anchor, text: event.target.value })}
            />
          </div>
        )}
      </div>
    </div>
  );
}

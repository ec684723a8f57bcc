import { useId } from "react";
import { useRead } from "../api/hooks";
import type { SourceState } from "../api/schema";
import { Field, Input, Select } from "../ui";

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
    <div className="wb-form-field">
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

/** A file in a workspace, and the part of it that a note or a bound entry rests on. */
export interface SourceChoice {
  /** Null until the user has typed one. */
  workspace: string | null;
  file: string;
  anchor: Anchor;
}

export const NO_SOURCE: SourceChoice = { workspace: null, file: "", anchor: NO_ANCHOR };

/** The workspaces to suggest, the one in force, and the choice as the backend takes it. */
export function useSource(source: SourceChoice | null) {
  const known = useRead("/fresh/workspaces", undefined, { enabled: source !== null }).data?.items ?? [];
  const { workspace: typed, file, anchor } = source ?? NO_SOURCE;
  const workspace = typed ?? known[0]?.path ?? "";
  return {
    known,
    workspace,
    args: { workspace: workspace.trim(), source_path: file.trim(), ...anchorArgs(anchor) },
  };
}

export function SourceFields({
  source,
  onChange,
}: {
  source: SourceChoice;
  onChange(source: SourceChoice): void;
}) {
  const suggestions = useId();
  const { known, workspace } = useSource(source);
  const set = (typed: Partial<SourceChoice>) =>
    onChange({ ...source, workspace: workspace || null, ...typed });
  return (
    <>
      <div className="wb-form-fields">
        <Field
          label="Workspace"
          placeholder="The folder's full path"
          list={suggestions}
          value={workspace}
          onText={(typed) => set({ workspace: typed })}
        />
        <Field
          label="File"
          placeholder="Its path inside the workspace"
          value={source.file}
          onText={(file) => set({ file })}
        />
      </div>
      <datalist id={suggestions}>
        {known.map(({ path }) => (
          <option key={path} value={path} />
        ))}
      </datalist>
      <AnchorFields none="The whole file" anchor={source.anchor} onChange={(anchor) => set({ anchor })} />
    </>
  );
}

/** As in `config.yaml:3-5, key server.port`. */
export function sourcePlace({ source_path, line, end_line, key }: SourceState): string {
  const lines = line ? `:${line}${end_line && end_line !== line ? `-${end_line}` : ""}` : "";
  return `${source_path}${lines}${key ? `, key ${key}` : ""}`;
}

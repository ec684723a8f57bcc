import { useId } from "react";
import { useRead } from "../api/hooks";
import type { SourceState } from "../api/schema";
import { Input, Select } from "./controls";

/** A file in a workspace, and the part of it that a note or a bound entry rests on. */
export interface SourceChoice {
  workspace: string;
  file: string;
  anchor: SourceState["anchor"];
  value: string;
}

export const NO_SOURCE: SourceChoice = { workspace: "", file: "", anchor: "file", value: "" };

const ANCHORS = [
  { id: "file", label: "The whole file", example: "" },
  { id: "quote", label: "A quote", example: "Exact text in the file" },
  { id: "lines", label: "Lines", example: "12-14" },
  { id: "key", label: "A key", example: "server.port" },
] as const;

export function sourceArgs({ workspace, file, anchor, value }: SourceChoice) {
  return {
    workspace: workspace.trim(),
    source_path: file.trim(),
    ...(anchor !== "file" && { [anchor]: value }),
  };
}

/** As in `config.yaml:3-5, key server.port`. */
export function sourcePlace({ source_path, line, end_line, key }: SourceState): string {
  const lines = line ? `:${line}${end_line && end_line !== line ? `-${end_line}` : ""}` : "";
  return `${source_path}${lines}${key ? `, key ${key}` : ""}`;
}

export function SourceFields({
  source,
  onChange,
}: {
  source: SourceChoice;
  onChange(source: SourceChoice): void;
}) {
  const id = useId();
  const workspaces = useRead("/fresh/workspaces").data?.items ?? [];
  const field = (name: "workspace" | "file" | "value") => ({
    id: `${id}-${name}`,
    required: true,
    value: source[name],
    onChange: ({ target }: { target: HTMLInputElement }) => onChange({ ...source, [name]: target.value }),
  });
  return (
    <div className="wb-form">
      <label htmlFor={`${id}-workspace`}>Workspace</label>
      <Input list={`${id}-known`} placeholder="The folder's full path" {...field("workspace")} />
      <label htmlFor={`${id}-file`}>File</label>
      <Input placeholder="config/app.yaml" {...field("file")} />
      <label htmlFor={`${id}-anchor`}>Anchor</label>
      <div className="wb-row">
        <Select
          id={`${id}-anchor`}
          label="Anchor"
          options={ANCHORS}
          value={source.anchor}
          onChange={(anchor) => onChange({ ...source, anchor })}
        />
        {source.anchor !== "file" && (
          <div className="wb-grow">
            <Input
              aria-label="What it covers"
              placeholder={ANCHORS.find((kind) => kind.id === source.anchor)?.example}
              {...field("value")}
            />
          </div>
        )}
      </div>
      <datalist id={`${id}-known`}>
        {workspaces.map(({ path }) => (
          <option key={path} value={path} />
        ))}
      </datalist>
    </div>
  );
}

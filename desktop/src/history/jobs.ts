import { label } from "../ui";

const FIELD = /^([ +-]) "(\w+)": (.*?),?$/;

/** A job is kept as JSON with a field on each line. This gives its diff with each field that is set in words. */
export function jobInWords(diff: string): string {
  return diff
    .split("\n")
    .flatMap((line) => {
      const [, sign, name = "", json = ""] = FIELD.exec(line) ?? [];
      const value = inWords(parsed(json));
      return value ? `${label(name)}: ${value}`.split("\n").map((part) => sign + part) : [];
    })
    .join("\n");
}

/** The last line of a diff that was cut is no JSON. */
function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

function inWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (!value || typeof value !== "object") return String(value ?? "");
  // Hermes words a schedule itself.
  if ("display" in value) return inWords(value.display);
  return Object.entries(value)
    .flatMap(([name, part]) => (inWords(part) ? `${label(name).toLowerCase()} ${inWords(part)}` : []))
    .join(", ");
}

import type { ChangeSource } from "../api/schema";
import { usePlace } from "../place";
import { Badge, Button, label } from "../ui";

/** Where a text came from. A name is foreign text, so it is never a link. */
export function Sources({ sources }: { sources: ChangeSource[] }) {
  const [, go] = usePlace();
  return sources.map(({ name, type, in_project, lines }) => (
    <section key={name} className="wb-card wb-line wb-stack wb-tight" aria-label={`Source ${name}`}>
      <p className="wb-text">
        <Badge>{in_project ? "Your project" : label(type)}</Badge> Source: <code>{name}</code>
      </p>
      {lines.length > 0 && <pre className="wb-code">{lines.join("\n")}</pre>}
      <div className="wb-row wb-wrap">
        <Button onClick={() => go({ tab: "history", source: name, rewindSource: name })}>
          Take back all from it…
        </Button>
        <Button look="quiet" onClick={() => go({ tab: "history", source: name })}>
          List its changes
        </Button>
      </div>
    </section>
  ));
}

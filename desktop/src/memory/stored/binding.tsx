import type { FormEvent } from "react";
import { useChange, usePulse } from "../../api/hooks";
import type { Entry } from "../../api/schema";
import {
  NO_SOURCE,
  type SourceChoice,
  SourceFields,
  sourcePlace,
  useSource,
} from "../../freshness/source-fields";
import { ConfirmSource, SourceNow } from "../../freshness/source-state";
import { statusName } from "../../freshness/sourced";
import { useAnnounce } from "../../history/announce";
import { useTyped } from "../../lasting";
import { Badge, Button, ErrorNotice } from "../../ui";

/** The file that an entry rests on. Bindings need Freshness. */
export function Binding({ entry }: { entry: Entry }) {
  const available = usePulse().data?.features.freshness;
  const confirm = useChange("/memory/confirm", { inline: true });
  const unbind = useChange("/memory/unbind");
  const announce = useAnnounce();
  const [source, setSource] = useTyped<SourceChoice | null>(`binding/${entry.id}`, null);
  const bind = useChange("/memory/bind", { inline: true, typed: source });
  const { args } = useSource(source);
  const { binding } = entry;
  if (!available) return null;

  function submit(event: FormEvent) {
    event.preventDefault();
    void bind.run({ entry: entry.id, ...args }, ({ change }) => {
      setSource(null);
      announce("Bound.", change);
    });
  }

  return (
    <section className="wb-stack wb-tight">
      <h3 className="wb-heading">Source</h3>
      {source ? (
        <form className="wb-card wb-line wb-stack" onSubmit={submit}>
          <SourceFields source={source} onChange={setSource} />
          <ErrorNotice error={bind.error} />
          <div className="wb-row">
            <Button type="submit" look="primary" disabled={bind.busy}>
              Bind
            </Button>
            <Button onClick={() => setSource(null)}>Cancel</Button>
          </div>
        </form>
      ) : binding ? (
        <div className="wb-card wb-line wb-stack wb-tight">
          <div className="wb-row wb-wrap">
            <Badge tone={binding.status === "FRESH" ? "good" : "warn"}>{statusName(binding.status)}</Badge>
            <p className="wb-mono wb-line-words" title={binding.workspace}>
              {sourcePlace(binding)}
            </p>
            <Button look="quiet" onClick={() => setSource({ ...NO_SOURCE, workspace: binding.workspace })}>
              Another file
            </Button>
            <Button
              look="quiet"
              onClick={() => unbind.run({ entry: entry.id }, ({ change }) => announce("Unbound.", change))}
            >
              Unbind
            </Button>
          </div>
          {!binding.reason && (
            <p className="wb-dim wb-small">
              The source hasn't changed.{binding.automatic && " Workbench bound it when the agent saved it."}
            </p>
          )}
          <SourceNow source={binding} />
          <ConfirmSource
            id={`entry/${entry.id}`}
            source={binding}
            change={confirm}
            onConfirm={(anchor, onDone) =>
              confirm.run({ entry: entry.id, shown: binding.current, ...anchor }, ({ change }) =>
                onDone(change),
              )
            }
          />
        </div>
      ) : (
        <div className="wb-row wb-wrap">
          <p className="wb-dim wb-small wb-line-words">
            Bind this entry to a file, and every chat is warned when the file changes.
          </p>
          <Button onClick={() => setSource(NO_SOURCE)}>Bind to a file</Button>
        </div>
      )}
    </section>
  );
}

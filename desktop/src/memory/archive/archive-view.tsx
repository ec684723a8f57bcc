import { useChange, useRead } from "../../api/hooks";
import type { RefusedSave } from "../../api/schema";
import { usePlace } from "../../place";
import { Ago, Button, ConfirmButton, count } from "../../ui";
import { useAnnounce } from "../announce";
import { STORE_NAMES } from "../names";

export function ArchiveView() {
  const saves = useRead("/memory/refused").data?.items ?? [];
  if (!saves.length) return null;
  return (
    <section className="wb-stack wb-tight wb-refused">
      <h3 className="wb-heading">Refused because memory was full</h3>
      <ul className="wb-card wb-list">
        {saves.map((save) => (
          <RefusedRow key={save.id} save={save} />
        ))}
      </ul>
    </section>
  );
}

function RefusedRow({ save }: { save: RefusedSave }) {
  const recover = useChange("/memory/recover");
  const dismiss = useChange("/memory/dismiss");
  const announce = useAnnounce();
  const [, setPlace] = usePlace();
  async function add() {
    const outcome = await recover.run({ id: save.id });
    if (outcome) announce(`Added to ${STORE_NAMES[save.target]}.`, outcome.change?.id);
  }
  return (
    <li className="wb-row wb-wrap wb-line">
      <div className="wb-line-words">
        <p className="wb-text">{save.text}</p>
        {save.replaces && <p className="wb-dim wb-small wb-clamp">In place of: {save.replaces}</p>}
        <p className="wb-dim wb-small">
          {STORE_NAMES[save.target]} · <Ago at={save.at} /> ·{" "}
          {save.needs ? `needs ${count(save.needs, "more character")}` : "fits now"}
        </p>
      </div>
      {save.needs > 0 && (
        <Button onClick={() => setPlace({ tab: "memory", view: "stored", ref: save.target })}>
          Make room
        </Button>
      )}
      <Button look="primary" disabled={save.needs > 0} onClick={add}>
        Add
      </Button>
      <ConfirmButton
        icon="close"
        aria-label="Dismiss this save"
        confirm="Dismiss it?"
        onConfirm={() => dismiss.run({ id: save.id })}
      />
    </li>
  );
}

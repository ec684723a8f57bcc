import { useChange, usePulse } from "../api/hooks";
import type { FindingSubject, Occurrence } from "../api/schema";
import { useAnnounce } from "../history/announce";
import { usePlace } from "../place";
import { type Link, linkOf } from "../remedies";
import { useShell } from "../shell";
import { AdviceText, Button, dateTime, Marked, number, Prose, Scroll, TextLink } from "../ui";
import { KindBadge } from "./findings";
import { FixButton, FixPreview, useFix } from "./fixing";
import { type Finding, titleOf } from "./names";

const SHOWN_OTHERS = 20;

/** Where the panel shows a subject. It has no place for SOUL.md, a job or one of Hermes' settings. */
function useEditor(): (subject: FindingSubject) => Link | undefined {
  const hasMemory = usePulse().data?.features.memory_review;
  return ({ type, name: ref }) => {
    if (type === "note") return { label: "Edit", place: { tab: "fresh", ref } };
    if (!hasMemory) return undefined;
    if (type === "entry") return { label: "Edit", place: { tab: "memory", view: "stored", ref } };
    return type === "skill" ? { label: "Open the skill", place: { tab: "skills", ref } } : undefined;
  };
}

interface PaneProps {
  finding: Finding;
  sliding: boolean;
  /** One of its buttons was pressed. */
  onAct(): void;
}

export function FindingPane({ finding, sliding, onAct }: PaneProps) {
  const { id, subject, other, other_subject, also } = finding;
  const [, go] = usePlace();
  const { notify } = useShell();
  // Refusals are toasts: a finding that has changed takes this pane with it.
  const keep = useChange("/check/keep");
  const reopen = useChange("/check/reopen");
  const kept = () =>
    notify({
      kind: "success",
      text: "Kept. The finding stays away until its text or its evidence changes.",
      action: { label: "Undo", run: () => reopen.run({ items: [id] }) },
    });
  const remove = useChange("/memory/remove");
  const announce = useAnnounce();
  const fix = useFix([id], { enabled: finding.fix !== null, follows: true });
  const editorOf = useEditor();
  const steps = finding.steps.filter(({ command }) => !command.startsWith("check "));
  // A text that Hermes refused to save is no entry, and its step leads to the store.
  const isStored = !steps.some(({ command }) => command === "memory entries");
  const editor = isStored ? editorOf(subject) : undefined;
  const links = steps
    .flatMap((step) => linkOf(step) ?? [])
    .filter(({ place }) => !editor || place.ref !== editor.place.ref);
  return (
    <section aria-label="Selected finding">
      <Scroll label="Evidence and fix" className="wb-stack wb-padded">
        <p className="wb-text wb-evidence">
          <KindBadge finding={finding} /> <AdviceText advice={{ text: finding.evidence, steps }} />
        </p>
        <div className="wb-pair">
          <Quote {...finding} />
          {other && (
            <Quote
              title="The other"
              subject={other_subject ?? subject}
              link={other_subject ? editorOf(other_subject) : undefined}
              text={other}
              at_fault={[]}
              saved_at={finding.other_saved_at}
            />
          )}
        </div>
        {also.slice(0, SHOWN_OTHERS).map((one) => (
          <Quote key={`${one.subject.type} ${one.subject.name}`} {...one} link={editorOf(one.subject)} />
        ))}
        {also.length > SHOWN_OTHERS && (
          <p className="wb-dim">And {number(also.length - SHOWN_OTHERS)} more.</p>
        )}
        {finding.fix ? (
          <>
            <h3>
              The fix: <Prose>{finding.fix}</Prose>
            </h3>
            <FixPreview fix={fix} />
          </>
        ) : (
          <p className="wb-dim">
            No safe fix is known.{subject.type === "soul" && " Change SOUL.md in an editor."}
          </p>
        )}
      </Scroll>
      <div className="wb-bar" onClickCapture={onAct}>
        {finding.fix && (
          <FixButton fix={fix} aria-keyshortcuts="f">
            Fix
          </FixButton>
        )}
        {[editor ?? [], links].flat().map((link, place) => (
          <Button key={link.label} aria-keyshortcuts={place ? undefined : "e"} onClick={() => go(link.place)}>
            {link.label}
          </Button>
        ))}
        {!finding.fix && editor && subject.type === "entry" && (
          <Button
            paused={sliding}
            onClick={() =>
              remove.run({ entry: subject.name }, ({ change }) => announce("Deleted.", change?.id))
            }
          >
            {other || also.length ? "Delete the first" : "Delete"}
          </Button>
        )}
        <Button
          aria-keyshortcuts="r"
          title="It is right as it is"
          paused={sliding}
          onClick={() => keep.run({ items: [id] }, kept)}
        >
          Keep
        </Button>
        <span className="wb-dim wb-small wb-mono wb-wide-only wb-finding-id">{id}</span>
      </div>
    </section>
  );
}

function Quote({
  title,
  subject,
  text,
  at_fault,
  saved_at,
  link,
}: Occurrence & { title?: string; link?: Link }) {
  const [, go] = usePlace();
  return (
    <div className="wb-card wb-line wb-quote">
      <p className="wb-row wb-wrap wb-dim wb-small">
        <span className="wb-grow wb-text">{title ?? titleOf(subject)}</span>
        {saved_at && <time dateTime={saved_at}>{dateTime(saved_at)}</time>}
      </p>
      <p className="wb-text">
        <Marked text={text} parts={at_fault} />
      </p>
      {link && <TextLink onClick={() => go(link.place)}>Open</TextLink>}
    </div>
  );
}

import { useRead } from "../../api/hooks";
import { masked } from "../../api/masks";
import type { Entry, Saving } from "../../api/schema";
import { Sources } from "../../history/sources";
import { Ago, ChangeLink, ChatLink, capitalized, Facts, Loaded } from "../../ui";

const AUTHORS: Record<NonNullable<Entry["saved_by"]>, string> = {
  user: "you",
  agent: "the agent",
  review: "a background review",
  outside: "another program",
};

export function Saved({ of: { saved_at, saved_by, person } }: { of: Entry | Saving }) {
  if (!saved_at) return "Saved before history began";
  return (
    <>
      Saved <Ago at={saved_at} />
      {saved_by && ` by ${(saved_by === "user" && person) || AUTHORS[saved_by]}`}
    </>
  );
}

/** Why an entry is there: the turn that saved it, and the same for each earlier wording. */
export function Story({ entry }: { entry: Entry }) {
  return (
    <section className="wb-stack wb-tight" aria-label="Why it is there">
      <h3 className="wb-heading">Why it is there</h3>
      <Loaded reading={useRead("/memory/why", { entry: entry.id })}>
        {(story) => (
          <ol className="wb-card wb-list">
            <Wording saving={story} />
            {story.earlier.map((saving) => (
              <Wording key={`${saving.change} ${saving.text}`} saving={saving} earlier />
            ))}
          </ol>
        )}
      </Loaded>
    </section>
  );
}

function Wording({ saving, earlier }: { saving: Saving; earlier?: boolean }) {
  const { text, change, proposal, chat, chat_title, person, asked, answered } = saving;
  const quoted = (said: string | null) =>
    said && (
      <span className="wb-clamp" title={masked(said)}>
        {masked(said)}
      </span>
    );
  return (
    <li className="wb-line wb-stack wb-tight wb-small">
      <p>
        <Saved of={saving} />
        {proposal && ", after approval"}
        {change && (
          <>
            {" "}
            (<ChangeLink id={change} />)
          </>
        )}
      </p>
      <Facts
        rows={{
          "It read": earlier && quoted(text),
          "In the chat": chat && <ChatLink id={chat} title={chat_title} />,
          [person ? `${capitalized(person)} said` : "You said"]: quoted(asked),
          "It answered": quoted(answered),
        }}
      />
      <Sources sources={saving.sources} />
    </li>
  );
}

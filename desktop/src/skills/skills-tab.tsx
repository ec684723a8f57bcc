import { useRead } from "../api/hooks";
import type { Skill, SkillList } from "../api/schema";
import { FindingBadges, useFindings } from "../checkup/findings";
import type { Finding } from "../checkup/names";
import { useAmend, useFilter, usePlace, useSelection } from "../place";
import { useShell } from "../shell";
import {
  Badge,
  count,
  Empty,
  Icon,
  Loaded,
  label,
  matches,
  number,
  Scroll,
  Search,
  Select,
  Split,
  Stat,
  Tabs,
} from "../ui";
import { exactly, ORIGINS } from "./names";
import { SkillPane } from "./skill-pane";
import { TidyView } from "./tidy-view";
import "./skills.css";

const ALL = 10_000;
const VIEWS = [
  { id: "library", label: "Library" },
  { id: "tidy", label: "Tidy" },
] as const;
const SHOWN = {
  all: { label: "All skills", test: () => true },
  own: {
    label: "Yours and the agent's",
    test: ({ origin }: Skill) => origin === "user" || origin === "agent",
  },
  pinned: { label: "Pinned", test: ({ pinned }: Skill) => pinned },
  gone: { label: "Archived and deleted", test: ({ state }: Skill) => state !== "active" },
};
// The highest rank comes first. Among equals the backend's order stays: your own skills, by name.
const ORDERS = {
  own: { label: "Own first", rank: () => 0 },
  cost: { label: "Costliest first", rank: (skill: Skill) => skill.prompt_tokens },
  uses: { label: "Most used first", rank: (skill: Skill) => skill.uses },
  changed: { label: "Last changed first", rank: (skill: Skill) => skill.change ?? 0 },
};

const optionsOf = <Id extends string>(table: Record<Id, { label: string }>) =>
  (Object.keys(table) as Id[]).map((id) => ({ id, label: table[id].label }));

export function SkillsTab() {
  const { address } = useShell();
  const view = usePlace()[0].view === "tidy" ? "tidy" : "library";
  const list = useRead("/skills/list", { archived: true, limit: ALL });
  return (
    <>
      <div className="wb-row wb-wrap wb-skills-head">
        <Tabs
          label="Skills"
          look="segments"
          options={VIEWS}
          value={view}
          onChange={(id) => address.resume("skills", id)}
        />
        {list.data && (
          <div className="wb-stats">
            <Stat label="active">{number(list.data.active)}</Stat>
            <Stat label="tokens on every request">{number(list.data.prompt_tokens)}</Stat>
          </div>
        )}
      </div>
      {view === "tidy" ? <TidyView /> : <Loaded reading={list}>{(all) => <Library list={all} />}</Loaded>}
    </>
  );
}

/** Of several archived copies only the last can be restored. The others are among its versions. */
function withoutOlderCopies(skills: Skill[]): Skill[] {
  const last = new Map(
    skills.filter(({ state }) => state === "archived").map((skill) => [skill.name, skill]),
  );
  return skills.filter((skill) => skill.state !== "archived" || last.get(skill.name) === skill);
}

function Library({ list }: { list: SkillList }) {
  const [search, setSearch] = useFilter("search", "");
  const [show, setShow] = useFilter<keyof typeof SHOWN>("show", "all");
  const [order, setOrder] = useFilter<keyof typeof ORDERS>("order", "own");
  const [{ test }, { rank }] = [SHOWN[show] ?? SHOWN.all, ORDERS[order] ?? ORDERS.own];
  const skills = withoutOlderCopies(list.items);
  const shown = skills
    .filter((skill) => test(skill) && matches(`${skill.name} ${skill.path} ${skill.description}`, search))
    .sort((one, other) => rank(other) - rank(one));
  // A name follows its skill into the archive and back, which a path doesn't.
  const refOf = (skill: Skill) =>
    skills.some((other) => other !== skill && other.name === skill.name) ? exactly(skill.path) : skill.name;
  const [ref] = useSelection(shown[0] && refOf(shown[0]));
  const amend = useAmend();
  const findingsOn = useFindings();
  const named = skills.filter(({ name, path }) => ref === name || ref === exactly(path));
  const current = named.find(({ state }) => state === "active") ?? named[0];
  if (!skills.length && !ref) {
    return (
      <Empty icon="file" title="There are no skills yet">
        A skill is a procedure that the agent saves to use again. Each appears here with its cost and its
        versions.
      </Empty>
    );
  }
  return (
    <>
      <div className="wb-row wb-wrap wb-filters">
        <Search label="Search skills" value={search} onChange={setSearch} />
        <Select label="Show" options={optionsOf(SHOWN)} value={show} onChange={setShow} />
        <Select label="Order" options={optionsOf(ORDERS)} value={order} onChange={setOrder} />
      </div>
      <Split>
        <div>
          <Scroll label="Skills" className="wb-rows">
            {!shown.length && <Empty icon="search" title="No skill matches" />}
            {shown.map((skill) => (
              <SkillRow
                key={skill.path}
                skill={skill}
                findings={skill.state === "active" ? findingsOn("skill", skill.name) : []}
                current={skill === current}
                onSelect={() => amend({ ref: refOf(skill), version: null, against: null })}
              />
            ))}
          </Scroll>
        </div>
        <div>{ref && <SkillPane key={ref} name={ref} />}</div>
      </Split>
    </>
  );
}

interface RowProps {
  skill: Skill;
  findings: Finding[];
  current: boolean;
  onSelect(): void;
}

function SkillRow({ skill, findings, current, onSelect }: RowProps) {
  const { name, description, state, origin, uses, pinned, fault, prompt_tokens } = skill;
  const used = uses ? count(uses, "use") : state !== "deleted" && "never used";
  return (
    <button type="button" className="wb-item wb-skill" aria-current={current} onClick={onSelect}>
      <span className="wb-row">
        <span className="wb-row wb-grow">
          <strong className="wb-clip">{name}</strong>
          {pinned && (
            <span role="img" aria-label="Pinned">
              <Icon name="pin" />
            </span>
          )}
        </span>
        {fault && <Badge tone="bad">Broken</Badge>}
        <FindingBadges findings={findings} />
        {state === "active" ? (
          <span className="wb-dim wb-small">
            {prompt_tokens ? count(prompt_tokens, "token") : "not in the prompt"}
          </span>
        ) : (
          <Badge>{label(state)}</Badge>
        )}
      </span>
      <span className="wb-row wb-dim wb-small">
        <span className="wb-clip">{[ORIGINS[origin], used, description].filter(Boolean).join(" · ")}</span>
      </span>
    </button>
  );
}

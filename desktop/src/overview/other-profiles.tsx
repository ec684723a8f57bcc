import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { read } from "../api/request";
import type { ProfileOverview } from "../api/schema";
import { useMount } from "../shell";
import { Prose } from "../ui";
import { keyOf, Need } from "./attention";

const EVERY_MS = 60_000;
// Reading every profile is costly, so it is not done for someone on the way to another tab.
const AFTER_MS = 1_000;

const urgency = ({ attention, error }: ProfileOverview) => (error ? 100 : (attention[0]?.urgency ?? 0));

export function OtherProfiles() {
  const mount = useMount();
  const [enabled, setEnabled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setEnabled(true), AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  // Not `useRead`: the pulse knows only this profile, and no change here should wait for the others.
  const { data } = useQuery({
    queryKey: ["workbench", mount.profile, "others", mount.home],
    queryFn: () => read(mount, "/others"),
    enabled,
    networkMode: "always",
    retry: false,
    staleTime: EVERY_MS,
    refetchInterval: EVERY_MS,
  });
  const needy = data?.items
    .filter(({ attention, running, error }) => attention[0] || running[0] || error)
    .sort((one, other) => urgency(other) - urgency(one));
  if (!needy?.length) return null;
  return (
    <section className="wb-stack wb-tight" aria-label="Other profiles">
      <h2 className="wb-heading">Other profiles</h2>
      <ul className="wb-card wb-list">
        {needy.map(({ name, attention, running, error }) => (
          <li key={name} className="wb-line wb-other-profile">
            <strong>{name}</strong>
            <div className="wb-line-words">
              {error && (
                <p>
                  It can't be read. <Prose>{error}</Prose>
                </p>
              )}
              {attention.map((item) => (
                <Need key={keyOf(item)} item={item}>
                  <Prose>{item.advice.text}</Prose>
                </Need>
              ))}
              {running.map(({ text, command }) => (
                <p key={command} className="wb-dim">
                  {text}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <p className="wb-dim wb-small">Switch to a profile to deal with its items.</p>
    </section>
  );
}

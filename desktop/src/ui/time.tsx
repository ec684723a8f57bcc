import { useEffect, useState } from "react";
import { ago, dateTime } from "./format";

/** The time, in milliseconds, moving on at the given pace. */
export function useNow(everyMs = 30_000): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}

/** The value once it has stopped changing, so that typing or a held key doesn't send a request per step. */
export function useSettled<T>(value: T, afterMs = 200): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), afterMs);
    return () => clearTimeout(timer);
  }, [value, afterMs]);
  return settled;
}

export function Ago({ at }: { at: string | number }) {
  return (
    <time dateTime={new Date(at).toISOString()} title={dateTime(at)}>
      {ago(at, useNow())}
    </time>
  );
}

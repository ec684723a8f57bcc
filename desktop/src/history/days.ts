/** The days that the charts show, in the reader's own time zone. */

const DAYS = 30;

export const dayAfter = (day: Date, days = 1) =>
  new Date(day.getFullYear(), day.getMonth(), day.getDate() + days);

/** The start of each, with today last. */
export const lastDays = (): Date[] =>
  Array.from({ length: DAYS }, (_, index) => dayAfter(new Date(), index + 1 - DAYS));

export const seconds = (day: Date): number => day.getTime() / 1000;

/** `2026-05-04`, for the address. */
export const dayId = (day: Date): string => day.toLocaleDateString("sv");

export const dayName = (day: Date): string =>
  day.toLocaleDateString(undefined, { month: "short", day: "numeric" });

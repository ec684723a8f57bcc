/** Numbers, times and the backend's messages, as people read them. */

export const number = (value: number): string => value.toLocaleString("en");

export function count(value: number, noun: string, plural = `${noun}s`): string {
  return `${number(value)} ${value === 1 ? noun : plural}`;
}

export function fileSize(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${number(Math.round(bytes / 100) / 10)} kB`;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Hermes counts characters as Python does, so an emoji is one. */
export const characters = (text: string): number => [...text].length;

/** `45s`, `2m 14s`, `3h 5m`, `2d 4h`. */
export function duration(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  if (whole < 60) return `${whole}s`;
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${whole % 60}s`;
  if (whole < 86400) return `${Math.floor(whole / 3600)}h ${Math.floor((whole % 3600) / 60)}m`;
  return `${Math.floor(whole / 86400)}d ${Math.floor((whole % 86400) / 3600)}h`;
}

/** `3s ago`, `5m ago`, `40d ago`. */
export function ago(moment: string | number, now: number): string {
  return `${duration((now - new Date(moment).getTime()) / 1000).split(" ")[0]} ago`;
}

export function dateTime(moment: string | number): string {
  return new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** With one full stop, whether or not it came with one. */
export const sentence = (text: string): string => capitalized(/[.!?…。]`*$/.test(text) ? text : `${text}.`);

export const chatName = (title: string | null | undefined): string => title ?? "Untitled chat";

/** `over_limit` becomes `Over limit`. */
export function label(word: string): string {
  return capitalized(word.replaceAll("_", " ").toLowerCase());
}

/** Whether every word of the search occurs in the text, in any case and with or without accents. */
export const matches = (text: string, search: string): boolean => matcher(search)(fold(text));

/** The same for a long list, whose texts are folded once and not for each key typed. */
export function matcher(search: string): (folded: string) => boolean {
  const words = fold(search).split(/\s+/);
  return (folded) => words.every((word) => folded.includes(word));
}

export const fold = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** A message's text and its code spans, in turn: the odd places hold the spans. */
export function spans(message: string): string[] {
  return message
    .split(/(`+)([^`](?:.*?[^`])??)\1(?=[^`]|$)/s)
    .filter((_, index) => index % 3 !== 1)
    .map((part, index) => (index % 2 ? part.replace(/^ (.*) $/s, "$1") : part));
}

/** A message without its backticks, for a toast or a tooltip. */
export const plain = (message: string | null): string => spans(message ?? "").join("");

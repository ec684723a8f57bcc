/** Secrets stay off the screen until their entry is opened to be edited. The backend says what they are. */

const QUOTING_ENTRIES = /^\/(history|parts|undo|rewind|fresh\/list|memory\/(entries|why|recall))$/;
const masks = new Map<string, string>();

export const quotesEntries = (route: string): boolean => QUOTING_ENTRIES.test(route);

export function learnMasks(answer: unknown): void {
  const given = (answer as { masks?: Record<string, string> } | null)?.masks ?? {};
  for (const [text, shown] of Object.entries(given)) masks.set(text, shown);
}

/** Takes a text just as the backend gave it. */
export const masked = (text: string): string => masks.get(text) ?? text;

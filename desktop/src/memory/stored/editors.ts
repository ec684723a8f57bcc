/** The entries that are open or have unsaved text. An entry's id derives from its text, so an edit changes it. */

import type { Entry, StoreUsage } from "../../api/schema";
import { useKept } from "../../kept";
import { characters } from "../../ui";
import type { Target } from "../names";

const SEPARATOR_CHARACTERS = 3;

export interface Editor {
  target: Target;
  /** As it was when it was opened; null for a new entry. */
  entry: Entry | null;
  text: string;
  /** The store's entries at that time, by which to tell what has taken its place. */
  neighbours: string[];
}

export const keyOf = ({ entry, target }: Editor) => entry?.id ?? `new-${target}`;
export const isUnsaved = ({ entry, text }: Editor) => text.trim() !== (entry?.text ?? "");
export const isGone = ({ entry }: Editor, stored: Entry[]) =>
  entry !== null && !stored.some(({ id }) => id === entry.id);

/** The entry that now stands where a vanished one stood, if it is new. */
export function successor({ entry, neighbours }: Editor, stored: Entry[]): Entry | undefined {
  const before = neighbours.slice(0, neighbours.indexOf(entry?.id ?? ""));
  const next = stored[stored.findLastIndex(({ id }) => before.includes(id)) + 1];
  return next && !neighbours.includes(next.id) ? next : undefined;
}

/** The store's size if the editor's text were saved. */
export function sizeWith(editor: Editor, store: StoreUsage, stored: Entry[]): number {
  const typed = characters(editor.text.trim());
  if (!isUnsaved(editor)) return store.characters;
  const replaced = isGone(editor, stored) ? successor(editor, stored) : editor.entry;
  if (replaced) return store.characters - replaced.characters + typed;
  return store.characters + typed + (store.count ? SEPARATOR_CHARACTERS : 0);
}

export type Editors = ReturnType<typeof useEditors>;

export function useEditors(target: Target, stored: Entry[]) {
  // The open one comes first.
  const [editors, setEditors] = useKept<Editor[]>(`stored/editors/${target}`, []);
  const [front] = editors;
  const fresh = (entry: Entry | null): Editor => ({
    target,
    entry,
    text: entry?.text ?? "",
    neighbours: stored.map(({ id }) => id),
  });

  function raise(editor: Editor) {
    setEditors((all) => [
      all.find((other) => keyOf(other) === keyOf(editor) && isUnsaved(other)) ?? editor,
      ...all.filter((other) => keyOf(other) !== keyOf(editor) && isUnsaved(other)),
    ]);
  }

  return {
    front,
    unsaved: editors.filter(isUnsaved),
    raise,
    open: (entry: Entry | null) => raise(fresh(entry)),
    type: (text: string) => setEditors((all) => all.map((editor, at) => (at ? editor : { ...editor, text }))),
    close: (editor: Editor) => setEditors((all) => all.filter((other) => keyOf(other) !== keyOf(editor))),
    /** The editor now stands for this entry. What was typed since `editor` was taken stays. */
    settle(editor: Editor, entry: Entry) {
      setEditors((all) =>
        all.map((other) => {
          if (keyOf(other) !== keyOf(editor)) return other;
          const neighbours = stored.map(({ id }) => (id === editor.entry?.id ? entry.id : id));
          const text = other.text === editor.text ? entry.text : other.text;
          return { target, entry, text, neighbours: [...new Set([...neighbours, entry.id])] };
        }),
      );
    },
  };
}

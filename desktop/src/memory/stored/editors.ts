/** The entries that have unsaved text. An entry's id derives from its text, so an edit changes it. */

import type { Entry, StoreUsage } from "../../api/schema";
import { useDiscarded, useTyped } from "../../lasting";
import { characters } from "../../ui";
import type { Target } from "../stores";

const SEPARATOR_CHARACTERS = 3;
export const NEW = "new";

export interface Editor {
  target: Target;
  /** The entry's id and text when it was opened; `NEW` and nothing for a new entry. */
  id: string;
  original: string;
  text: string;
}

export const editorOf = ({ target, id, text }: Entry): Editor => ({ target, id, original: text, text });
export const isUnsaved = ({ original, text }: Editor) => text.trim() !== original;

/** The store's size if the editor's text were saved. */
export function sizeWith(editor: Editor, store: StoreUsage, replaced: Entry | undefined): number {
  const typed = characters(editor.text.trim());
  if (!isUnsaved(editor)) return store.characters;
  if (replaced) return store.characters - replaced.characters + typed;
  return store.characters + typed + (store.count ? SEPARATOR_CHARACTERS : 0);
}

export type Editors = ReturnType<typeof useEditors>;

export function useEditors(target: Target) {
  const [typed, setTyped] = useTyped<Editor[]>(`entries/${target}`, []);
  const discarded = useDiscarded();

  function set(editor: Editor) {
    const kept = editor.text === editor.original ? [] : [editor];
    setTyped((all) =>
      all.some(({ id }) => id === editor.id)
        ? all.flatMap((other) => (other.id === editor.id ? kept : [other]))
        : [...all, ...kept],
    );
  }

  return {
    typed,
    set,
    discard(editor: Editor) {
      set({ ...editor, text: editor.original });
      if (isUnsaved(editor)) discarded(() => set(editor));
    },
    /** The text that was sent is now this entry. What was typed since stays. */
    saved(sent: Editor, entry: Entry) {
      setTyped((all) =>
        all.flatMap((other) => {
          if (other.id !== sent.id) return [other];
          return other.text === sent.text ? [] : [{ ...editorOf(entry), text: other.text }];
        }),
      );
    },
  };
}

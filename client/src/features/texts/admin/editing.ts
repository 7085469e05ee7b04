import type { Language } from '@shared/rules/language';
import { type Changes, editedTexts, flatten, type Lists, type Texts } from '@shared/rules/texts';
import { behindKeys, blankKeys, differingKeys } from '@shared/rules/texts-edits';
import { createContext, use, useMemo, useState } from 'react';
import { useSearch } from 'wouter';
import { enqueue, isSameText, type Pending, withPending } from './pending';
import { changeQueue, type PageView, useQueue } from './saving';

type Draft = {
  /** The saved draft with the unsaved edits on top. */
  changes: Changes;
  texts: Record<Language, Texts>;
  lists: Lists;
  defaults: Record<Language, { texts: Texts; lists: Lists }>;
  /** Keys that differ from what is published, whose English is behind, and that lack their Italian. */
  unpublished: string[];
  behind: string[];
  blank: string[];
};

/** `wantsFocus` is set when the text was chosen from elsewhere, until its field has taken the focus. */
type Selection = { key: string; wantsFocus: boolean };

export type Editing = Draft & {
  view: PageView;
  queue: Pending[];
  add(edit: Pending): void;
  type(key: string, language: Language, text: string | null): void;
  /** Forgets what was typed in a field and not saved. */
  drop(key: string, language: Language): void;
  selection: Selection | null;
  /** The language of the preview, which follows the field in use. */
  language: Language;
  setLanguage(language: Language): void;
  /** Opens a text's section and items, and moves the focus to its field. */
  goTo(key: string, language?: Language): void;
  select(key: string | null): void;
  isOpen(key: string): boolean;
  toggle(key: string): void;
};

export const isWithin = (key: string, outer: string): boolean => key === outer || key.startsWith(`${outer}.`);

const withOuterKeys = (key: string): string[] => key.split('.').map((_, i, parts) => parts.slice(0, i + 1).join('.'));

function draftOf(view: PageView, queue: Pending[]): Draft {
  const { definition, published } = view;
  const changes = withPending(view, queue);
  const { texts: it, lists } = editedTexts(definition, changes, 'it');
  return {
    changes,
    texts: { it, en: editedTexts(definition, changes, 'en').texts },
    lists,
    defaults: { it: flatten(definition.defaults.it), en: flatten(definition.defaults.en) },
    unpublished: differingKeys(changes, published),
    behind: behindKeys(definition, changes),
    blank: blankKeys(definition, changes),
  };
}

/** All that the parts of the editor share about one page. `?text=KEY` opens it on a text. */
export function useEditingState(view: PageView): Editing {
  const { page } = view;
  const queue = useQueue(page);
  const draft = useMemo(() => draftOf(view, queue), [view, queue]);
  const asked = new URLSearchParams(useSearch()).get('text');
  const [selection, setSelection] = useState<Selection | null>(asked ? { key: asked, wantsFocus: true } : null);
  const [language, setLanguage] = useState<Language>('it');
  const [open, setOpen] = useState(asked ? withOuterKeys(asked) : []);
  const add = (edit: Pending): void => changeQueue(page, (edits) => enqueue(edits, edit));

  return {
    ...draft,
    view,
    queue,
    add,
    type: (key, of, text) => add({ kind: 'text', key, language: of, text, replaces: [draft.texts[of][key] ?? ''] }),
    drop: (key, of) => changeQueue(page, (edits) => edits.filter((edit) => !isSameText(edit, key, of))),
    selection,
    language,
    setLanguage,
    goTo(key, to = language): void {
      setOpen(withOuterKeys(key));
      setLanguage(to);
      setSelection({ key, wantsFocus: true });
    },
    select: (key) => setSelection(key === null ? null : { key, wantsFocus: false }),
    isOpen: (key) => open.includes(key),
    toggle: (key) => setOpen(open.includes(key) ? open.filter((other) => other !== key) : [...open, key]),
  };
}

export const EditingContext = createContext<Editing | null>(null);

export const useEditing = (): Editing => use(EditingContext) as Editing;

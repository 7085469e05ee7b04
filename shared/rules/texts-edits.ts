import { LANGUAGES, type Language } from './language';
import { type Changes, editedTexts, flatten, isBody, isOptional, OWN_ID, shownTexts, type TextPage } from './texts';
import { placeholdersIn } from './texts-placeholders';

/** One save, in one language. Null takes a text or a list back to its default. Lists are shared by both languages. */
export type TextEdit = {
  texts?: Record<string, string | null>;
  lists?: Record<string, string[] | null>;
  /** Keys whose English is right as it stands, though the Italian has changed. */
  reviewed?: string[];
};

/** An edit that a release left without a place on the page. */
export type Orphan = { key: string; language: Language; text: string };

export function newItemId(): string {
  return `own-${Math.random().toString(36).slice(2, 10).padEnd(8, '0')}`;
}

/** The changes after an edit. Whatever equals its default is left out, so that a release can improve it. */
export function applyEdit(page: TextPage, before: Changes, language: Language, edit: TextEdit): Changes {
  const changes = structuredClone(before);
  const defaults = flatten(page.defaults[language]);

  for (const [key, order] of Object.entries(edit.lists ?? {})) {
    const defaultIds = defaults.lists[key] ?? [];
    if (order === null || order.join() === defaultIds.join()) delete changes.lists[key];
    else changes.lists[key] = { order, removed: defaultIds.filter((id) => !order.includes(id)) };
  }

  const italian = editedTexts(page, changes, 'it').texts;
  for (const [key, typed] of Object.entries(edit.texts ?? {})) {
    const text = typed === null || isBody(key) ? typed : typed.replace(/\s*[\n\t]\s*/g, ' ');
    const isDefault = text === null || text === (defaults.texts[key] ?? '');
    if (isDefault) delete changes[language][key];
    else changes[language][key] = text;
    if (language !== 'en') continue;
    if (isDefault) delete changes.translatedFrom[key];
    else if (text !== before.en[key]) changes.translatedFrom[key] = italian[key] ?? '';
  }
  for (const key of edit.reviewed ?? []) changes.translatedFrom[key] = italian[key] ?? '';
  return changes;
}

/** The id of the removed item that a key lies in, if any. */
function removedItem({ lists }: Changes, key: string): string | undefined {
  const parts = key.split('.');
  return parts.find((id, index) => {
    const list = parts.slice(0, index).join('.');
    const change = Object.hasOwn(lists, list) ? lists[list] : undefined;
    return OWN_ID.test(id) ? !change?.order.includes(id) : change?.removed.includes(id);
  });
}

export const isInRemovedItem = (changes: Changes, key: string): boolean => removedItem(changes, key) !== undefined;

/** A draft keeps the words of an item that was added and then removed, so that it can be put back. This drops them. */
export function withoutLeftovers(changes: Changes): Changes {
  const kept = <Value>(values: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(values).filter(([key]) => !OWN_ID.test(removedItem(changes, key) ?? '')));
  const { it, en, lists, translatedFrom } = changes;
  return { it: kept(it), en: kept(en), lists: kept(lists), translatedFrom: kept(translatedFrom) };
}

/** The keys of the texts and lists that differ between two states of a page. */
export function differingKeys(one: Changes, other: Changes): string[] {
  const [a, b] = [withoutLeftovers(one), withoutLeftovers(other)];
  const keys = new Set([a, b].flatMap(({ it, en, lists }) => Object.keys({ ...it, ...en, ...lists })));
  const state = ({ it, en, lists }: Changes, key: string): string =>
    JSON.stringify([it[key], en[key], lists[key]?.order]);
  return [...keys].filter((key) => state(a, key) !== state(b, key));
}

/** The keys whose Italian has changed since their English was written. */
export function behindKeys(page: TextPage, changes: Changes): string[] {
  const defaults = flatten(page.defaults.it).texts;
  return Object.entries(editedTexts(page, changes, 'it').texts)
    .filter(([key, text]) => text !== (changes.translatedFrom[key] ?? defaults[key] ?? ''))
    .map(([key]) => key);
}

/** The keys that need an Italian text before the page can be published. */
export function blankKeys(page: TextPage, changes: Changes): string[] {
  const { texts } = editedTexts(page, changes, 'it');
  return Object.keys(texts).filter((key) => !texts[key] && !isOptional(key));
}

/** The required placeholders that one language of the page no longer names. */
export function missingPlaceholders(page: TextPage, changes: Changes, language: Language): string[] {
  const { texts } = flatten(shownTexts(page, changes, language, (text) => text));
  const named = Object.values(texts).flatMap(placeholdersIn);
  return (page.requiredPlaceholders ?? []).filter((name) => !named.includes(name));
}

export function orphansOf(page: TextPage, changes: Changes): Orphan[] {
  const { texts } = editedTexts(page, changes, 'it');
  return LANGUAGES.flatMap((language) =>
    Object.entries(changes[language])
      .filter(([key]) => !Object.hasOwn(texts, key) && !isInRemovedItem(changes, key))
      .map(([key, text]) => ({ key, language, text })),
  );
}

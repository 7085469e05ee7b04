import type { Dictionary, Texts } from '@shared/rules/texts';
import { fillPlaceholders } from '@shared/rules/texts-placeholders';
import { useLanguage } from '@/lib/i18n';
import { useSite } from '@/lib/site';
import { isWithin, useEditing } from './editing';
import { useTextsMessages } from './messages';

const LABEL_LENGTH = 40;

const lastPart = (key: string): string => key.slice(key.lastIndexOf('.') + 1);

/** The key of the first text in a section or an item. */
export const firstKeyIn = (texts: Texts, outer: string): string | undefined =>
  Object.keys(texts).find((key) => isWithin(key, outer));

export const fieldsOf = (node: Dictionary, isItem: boolean): [string, Dictionary[string]][] =>
  Object.entries(node).filter(([name]) => !isItem || name !== 'id');

type Names = {
  /** What kind of text it is: "Titolo". */
  field(key: string): string;
  /** A section or group, by its role or its own title. */
  group(key: string): string | undefined;
  item(key: string): string;
  /** Section and field, to name a text or a list away from its place. */
  full(key: string): string;
};

/** Keys mean nothing to an editor, so things are named by their role or by their own words. */
export function useNames(): Names {
  const t = useTextsMessages();
  const language = useLanguage();
  const site = useSite();
  const { texts, lists, defaults } = useEditing();
  const fields: Record<string, string> = t.fields;
  const groups: Record<string, string> = t.groups;

  function words(key = ''): string {
    const text = texts[language][key] || texts.it[key] || defaults[language].texts[key] || '';
    return fillPlaceholders(text, site, language);
  }
  function field(key: string): string {
    const isShort = (defaults.it.texts[key]?.length ?? Infinity) <= LABEL_LENGTH;
    return fields[key] ?? fields[lastPart(key)] ?? groups[lastPart(key)] ?? (isShort ? t.fields.label : t.fields.text);
  }
  const group = (key: string): string | undefined => groups[lastPart(key)] ?? (words(`${key}.title`) || undefined);

  return {
    field,
    group,
    item: (key) => words(firstKeyIn(texts.it, key) ?? firstKeyIn(defaults.it.texts, key)) || t.list.untitled,
    full(key): string {
      const [section = '', ...rest] = key.split('.');
      const list = Object.keys(lists).findLast((each) => key.startsWith(`${each}.`));
      const position = list ? (lists[list] ?? []).indexOf(key.slice(list.length + 1).split('.')[0] ?? '') + 1 : 0;
      const isList = key in lists;
      const parts = [(rest.length > 0 || isList) && group(section), position > 0 && t.list.item(position)];
      return [...parts, isList ? t.list.name : field(key)].filter(Boolean).join(' › ');
    },
  };
}

import type { Language, Localized } from './language';

/** A page's words. Every array is a list that editors can change, and its items have the same fields. */
export type Dictionary = { [name: string]: string | Dictionary | Item[] };
export type Item = Dictionary & { id: string };

/** Texts by dotted key. A list item is named by its id: `faq.items.antivirus.question`. */
export type Texts = Record<string, string>;
/** The ids of each list's items, in order, by the list's key. */
export type Lists = Record<string, string[]>;

export type ListRule = { min?: number; max?: number /** Items that can't be removed. */; required?: string[] };

export type TextPage = {
  name: Localized;
  /** Null for the words that all pages show. */
  path: string | null;
  /** For a legal page: the day on which its defaults last changed. */
  legalSince?: string;
  /** Settings that the site acts on, and that the page must therefore name as placeholders, not in words of its own. */
  requiredPlaceholders?: string[];
  listRules?: Record<string, ListRule>;
  defaults: Record<Language, Dictionary>;
};

/** All that is stored of a page: how it differs from its defaults. */
export type Changes = Record<Language, Texts> & {
  /** `removed` tells a default item that an editor took out from one that a later release has added. */
  lists: Record<string, { order: string[]; removed: string[] }>;
  /** The Italian text as it was when its English was last written or confirmed. */
  translatedFrom: Texts;
};

export const NO_CHANGES: Changes = { it: {}, en: {}, lists: {}, translatedFrom: {} };

export const MAX_TEXT_LENGTH = 2000;
export const MAX_BODY_LENGTH = 20_000;
export const MAX_LIST_ITEMS = 40;

/** The id of an item that an editor added. No default has such an id. */
export const OWN_ID = /^own-[a-z\d]{4,16}$/;

/** Only a legal clause's body has several lines, and the marks that `clause-body.ts` reads. */
export const isBody = (key: string): boolean => key.endsWith('.body');

/** Whether the page is whole without this text. */
export const isOptional = (key: string): boolean => /(^|\.)(lead|caption|note)$/.test(key);

const join = (prefix: string, name: string): string => (prefix ? `${prefix}.${name}` : name);

/** A dictionary's texts and lists, in the order that it has them. */
export function flatten(dictionary: Dictionary): { texts: Texts; lists: Lists } {
  const texts: Texts = {};
  const lists: Lists = {};
  function visit(node: Dictionary, prefix: string): void {
    for (const [name, value] of Object.entries(node)) {
      const key = join(prefix, name);
      if (typeof value === 'string') texts[key] = value;
      else if (!Array.isArray(value)) visit(value, key);
      else {
        lists[key] = value.map(({ id }) => id);
        for (const { id, ...fields } of value) visit(fields, join(key, id));
      }
    }
  }
  visit(dictionary, '');
  return { texts, lists };
}

/** The editor's order. Default items that it doesn't know follow the one before them, and those that are gone drop out. */
function orderOf(defaultIds: string[], change: Changes['lists'][string] | undefined): string[] {
  if (!change) return defaultIds;
  const order = change.order.filter((id) => OWN_ID.test(id) || defaultIds.includes(id));
  let after = -1;
  for (const id of defaultIds) {
    if (!order.includes(id) && !change.removed.includes(id)) order.splice(after + 1, 0, id);
    if (order.includes(id)) after = order.indexOf(id);
  }
  return order;
}

/** The defaults with their lists rearranged, and each text replaced by what `textOf` answers. */
export function arrange(
  defaults: Dictionary,
  lists: Changes['lists'],
  textOf: (key: string, byDefault: string) => string,
): Dictionary {
  // An editor's item takes its fields from the list's first default, and none of its words or inner items.
  function build(node: Dictionary, prefix: string, isOwn: boolean): Dictionary {
    const built: Dictionary = {};
    for (const [name, value] of Object.entries(node)) {
      const key = join(prefix, name);
      if (typeof value === 'string') built[name] = textOf(key, isOwn ? '' : value);
      else if (!Array.isArray(value)) built[name] = build(value, key, isOwn);
      else {
        built[name] = orderOf(isOwn ? [] : value.map(({ id }) => id), lists[key]).map((id) => {
          const { id: _, ...fields } = value.find((item) => item.id === id) ?? (value[0] as Item);
          return { id, ...build(fields, join(key, id), OWN_ID.test(id)) };
        });
      }
    }
    return built;
  }
  return build(defaults, '', false);
}

/** What an editor sees in one language: placeholders unfilled, and a blank English left blank. */
export function editedTexts(page: TextPage, changes: Changes, language: Language): { texts: Texts; lists: Lists } {
  return flatten(arrange(page.defaults[language], changes.lists, (key, text) => changes[language][key] ?? text));
}

/**
 * What a visitor sees in one language. A blank English text shows the Italian. `finish` is given each text, to fill its
 * placeholders.
 */
export function shownTexts(
  page: TextPage,
  changes: Changes,
  language: Language,
  finish: (text: string, key: string) => string,
): Dictionary {
  const italian = editedTexts(page, changes, 'it').texts;
  return arrange(page.defaults[language], changes.lists, (key, text) =>
    finish((changes[language][key] ?? text) || (italian[key] ?? ''), key),
  );
}

export function listRule(page: TextPage, key: string): Required<ListRule> {
  const isInOwnItem = key.split('.').some((part) => OWN_ID.test(part));
  return { min: isInOwnItem ? 0 : 1, max: MAX_LIST_ITEMS, required: [], ...page.listRules?.[key] };
}

import type { Language, Localized } from './language';

export const REPLY_AREAS = ['sales', 'hiring'] as const;
export type ReplyArea = (typeof REPLY_AREAS)[number];

export const MAX_SIGNATURE = 1000;
export const MAX_SAVED_REPLIES = 100;

type Name = { firstName: string; lastName: string };

/** The text in this language, or in the other where only that was written. */
export function inEitherLanguage(text: Localized, language: Language): string {
  return text[language] || text.it || text.en;
}

/** Either language's placeholders work in both. */
export function fillName(text: string, { firstName, lastName }: Name): string {
  return text.replace(/\{\s*(?:(nome|name)|cognome|surname)\s*\}/gi, (_, isFirst) => (isFirst ? firstName : lastName));
}

/** Turns a message to one person into a saved reply, which must not greet the next one by their name. */
export function withPlaceholders(text: string, { firstName, lastName }: Name, language: Language): string {
  const [first, last] = language === 'it' ? ['{nome}', '{cognome}'] : ['{name}', '{surname}'];
  const literal = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const names = [firstName, lastName].filter(Boolean).toSorted((a, b) => b.length - a.length);
  if (names.length === 0) return text;
  const wholeName = new RegExp(`(?<![\\p{L}{])(?:${names.map(literal).join('|')})(?![\\p{L}}])`, 'gu');
  return text.replace(wholeName, (name) => (name === firstName ? first : last));
}

/** Addresses as people type or paste them: apart by commas, semicolons or spaces, or as Outlook's `Name <address>`. */
export function splitAddresses(typed: string): string[] {
  const withoutNames = typed.replace(/(?:"[^"]*"\s*|[^<>;"]*)<([^<>]*)>/g, (named, address: string) => {
    // What stands before the bracket may be more than a name, as in `a@b.it, Rossi, Mario <m@b.it>`.
    const before = named.startsWith('"') ? [] : named.slice(0, named.indexOf('<')).split(/[\s,]+/);
    return `,${before.filter((word) => word.includes('@'))},${address},`;
  });
  return [...new Set(withoutNames.split(/[\s,;"]+/))].filter(Boolean);
}

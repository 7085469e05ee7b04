import { companyFacts } from '@shared/rules/company';
import type { Language } from '@shared/rules/language';
import type { Settings } from '@shared/schema';

/** A row with no value is left out. */
export type Detail = { label: string; value: string | null | undefined; url?: string };
export type ListItem = { text: string; url?: string };

/** What a message is made of. Every string is plain text, and its line breaks are kept. */
export type Block =
  | { type: 'heading' | 'paragraph' | 'quote' | 'note'; text: string }
  | { type: 'details'; rows: Detail[] }
  | { type: 'list'; items: ListItem[] }
  | { type: 'button'; text: string; url: string };

export const heading = (text: string): Block => ({ type: 'heading', text });
export const paragraph = (text: string): Block => ({ type: 'paragraph', text });
/** Someone else's words, set apart so that they can't pass for ours. */
export const quote = (text: string): Block => ({ type: 'quote', text });
export const note = (text: string): Block => ({ type: 'note', text });
export const details = (rows: Detail[]): Block => ({ type: 'details', rows: rows.filter(({ value }) => value) });
export const list = (items: ListItem[]): Block => ({ type: 'list', items });
export const button = (text: string, url: string): Block => ({ type: 'button', text, url });

/** A whole message, ready for either renderer. */
export type Letter = { subject: string; language: Language; brand: string; blocks: Block[]; footer: string[] };

export function footerLines({ company, contacts }: Settings, language: Language, publicUrl: string): string[] {
  const reach = [new URL(publicUrl).host, contacts.email, contacts.phone].filter(Boolean);
  return [companyFacts(company, language).join(' · '), reach.join(' · ')];
}

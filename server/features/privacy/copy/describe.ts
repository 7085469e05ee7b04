import type { Language } from '@shared/rules/language';
import { SECTIONS, type Section } from '@shared/rules/privacy';
import type { HeldRecord, Holdings } from '@shared/schema';
import { inBatches } from '../../../platform/batches';
import type { HeldRow } from '../register/entry';
import type { Held } from '../register/register';
import { inWords } from './values';
import { LABELS } from './words';

/** Whoever has the link to a booking or an offer can act on it, and mail repeats those links. */
export function withoutSecrets(text: string): string {
  return text.replace(/(\/(?:booking|offers?)\/)[\w-]{43}/g, '$1…');
}

/** Of use to a program only, so left to the JSON. */
const TECHNICAL = /^(id|\w+Id|isDemo|updatedAt|endsAt|duration|reminderSent|needsNoOffer|closedFrom|cvFileSize)$/;

/** The fields that tell one record from the next. */
const LEADING = ['subject', 'title', 'fileName', 'event', 'kind', 'page', 'position', 'appointmentDate', 'createdAt'];

type Place = { href?: string; kind?: string };

const PLACES: Partial<Record<Section, Place>> = {
  profile: { href: '/admin/people/' },
  contacts: { href: '/admin/contacts?id=', kind: 'contact' },
  quotes: { href: '/admin/quotes?id=', kind: 'quote' },
  appointments: { href: '/admin/appointments?id=', kind: 'appointment' },
  applications: { href: '/admin/applications?id=', kind: 'application' },
  offers: { href: '/admin/offers/' },
  mail: { href: '/admin/mail?id=' },
  privacyRequests: { href: '/admin/privacy?id=' },
};

function describeRow(row: HeldRow, { href, kind }: Place, language: Language): HeldRecord {
  const reader = { language, kind: kind ?? String(row.subjectKind) };
  const names = new Set([...LEADING.filter((name) => name in row), ...Object.keys(row)]);
  const fields = [...names]
    .filter((name) => !TECHNICAL.test(name))
    .map((name) => ({
      // An appointment's notes are the customer's own; those of the other requests are the owner's.
      label: LABELS[name === 'notes' && kind !== 'appointment' ? 'internalNotes' : name]?.[language] ?? name,
      value: withoutSecrets(inWords(name, row[name], reader)).trim(),
    }));
  return { href: href ? `${href}${row.id}` : null, fields: fields.filter(({ value }) => value) };
}

export const heldSections = (held: Held): Section[] => SECTIONS.filter((section) => held[section].length > 0);

export function describeRows(section: Section, rows: HeldRow[], language: Language): HeldRecord[] {
  return rows.map((row) => describeRow(row, PLACES[section] ?? {}, language));
}

/** What the desk shows: the sections that hold something, in words, each with its `limit` newest records. */
export async function describeHeld(
  held: Held,
  language: Language,
  { limit = Number.POSITIVE_INFINITY, signal }: { limit?: number; signal: AbortSignal },
): Promise<Holdings['sections']> {
  const sections: Holdings['sections'] = [];
  for (const section of heldSections(held)) {
    const records: HeldRecord[] = [];
    for await (const rows of inBatches(held[section].slice(-limit), { signal })) {
      records.push(...describeRows(section, rows, language));
    }
    sections.push({ section, total: held[section].length, records });
  }
  return sections;
}

import type { Language } from '@shared/rules/language';
import { SECTIONS, type Section } from '@shared/rules/privacy';
import type { HeldRecord, Holdings } from '@shared/schema';
import { inBatches } from '../../../platform/batches';
import type { CopyPart, HeldRow } from '../../../platform/declarations/tables';
import type { Held } from '../held';
import { inWords } from './values';
import { LABELS } from './words';

/** Whoever has the link to a booking, an interview, an offer or a document can use it, and mail repeats those links. */
export function withoutSecrets(text: string): string {
  return text.replace(/(\/(?:booking|interview|offers?|documents)\/)[\w-]{43}/g, '$1…');
}

/** Of use to a program only, so left to the JSON. */
const TECHNICAL = /^(id|\w+Id|isDemo|updatedAt|endsAt|duration|reminderSent|needsNoOffer|closedFrom|cvFileSize)$/;

/** The fields that tell one record from the next. */
const LEADING = ['subject', 'title', 'fileName', 'event', 'kind', 'page', 'position', 'appointmentDate', 'createdAt'];

function describeRow(row: HeldRow, { href, kind, labels, formats }: Partial<CopyPart>, language: Language): HeldRecord {
  const reader = { language, kind: kind ?? row.subjectKind, formats };
  const names = new Set([...LEADING.filter((name) => name in row), ...Object.keys(row)]);
  const fields = [...names]
    .filter((name) => !TECHNICAL.test(name))
    .map((name) => ({
      label: (labels?.[name] ?? LABELS[name])?.[language] ?? name,
      value: withoutSecrets(inWords(name, row[name], reader)).trim(),
    }));
  return { href: href ? `${href}${row.id}` : null, fields: fields.filter(({ value }) => value) };
}

export const heldSections = (held: Held): Section[] => SECTIONS.filter((section) => held[section].length > 0);

export function describeRows(parts: CopyPart[], section: Section, rows: HeldRow[], language: Language): HeldRecord[] {
  const part = parts.find((each) => each.section === section) ?? {};
  return rows.map((row) => describeRow(row, part, language));
}

/** What the desk shows: the sections that hold something, in words, each with its `limit` newest records. */
export async function describeHeld(
  held: Held,
  parts: CopyPart[],
  language: Language,
  { limit = Number.POSITIVE_INFINITY, signal }: { limit?: number; signal: AbortSignal },
): Promise<Holdings['sections']> {
  const sections: Holdings['sections'] = [];
  for (const section of heldSections(held)) {
    const records: HeldRecord[] = [];
    for await (const rows of inBatches(held[section].slice(-limit), { signal })) {
      records.push(...describeRows(parts, section, rows, language));
    }
    sections.push({ section, total: held[section].length, records });
  }
  return sections;
}

import { romeDay } from '@shared/rules/rome-time';
import type { BodyOf } from '@/lib/contract';
import type { AdminPosition } from './api';

const TEXTS = [
  'title',
  'department',
  'level',
  'contractType',
  'location',
  'salaryMin',
  'salaryMax',
  'ccnl',
  'description',
  'expiryDate',
  'titleEn',
  'descriptionEn',
] as const;
const LISTS = ['requirements', 'benefits', 'requirementsEn', 'benefitsEn'] as const;

export type TextName = (typeof TEXTS)[number];
export type ListName = (typeof LISTS)[number];

/** A position as its form holds it: text everywhere, and at least one row in each list. */
export type PositionValues = Record<TextName, string> & Record<ListName, string[]>;

export type PositionBody = BodyOf<'POST', '/api/admin/job-positions'>;

export function valuesOf(position?: AdminPosition): PositionValues {
  return {
    ...Object.fromEntries(TEXTS.map((name) => [name, position?.[name] ?? ''])),
    ...Object.fromEntries(LISTS.map((name) => [name, position?.[name] ?? ['']])),
    expiryDate: position?.expiryDate ? romeDay(new Date(position.expiryDate)) : '',
  } as PositionValues;
}

/** The stored fields that the form replaces. */
export function editedFields(position?: AdminPosition): Partial<AdminPosition> {
  return Object.fromEntries([...TEXTS, ...LISTS].map((name) => [name, position?.[name]]));
}

/** Blank rows are dropped, and whatever is then empty is left out. */
export function bodyOf(values: PositionValues): PositionBody {
  const entries = Object.entries(values).map(([name, value]) => {
    return [name, Array.isArray(value) ? value.filter((row) => row.trim()) : value.trim()] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value.length > 0)) as PositionBody;
}

export function isIncomplete(values: PositionValues): boolean {
  const body = bodyOf(values);
  const { title, department, level, contractType, location, description, requirements } = body;
  return ![title, department, level, contractType, location, description, requirements].every(Boolean);
}

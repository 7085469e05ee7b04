import * as z from 'zod';
import { CONTRACT_TYPES, DEPARTMENTS, LEVELS } from '../rules/careers';
import { MAX_LENGTH, MAX_LIST_ROWS } from '../rules/limits';
import { parseEuros } from '../rules/numbers';
import { endOfRomeDay, romeDay } from '../rules/rome-time';
import { day, expected, instant, line, optional, paragraphs } from './fields';
import { problem } from './issues';

const title = line(MAX_LENGTH.title);
const description = paragraphs(MAX_LENGTH.description);

const rows = z
  .array(line(MAX_LENGTH.listRow))
  .overwrite((items) => items.filter(Boolean))
  .max(MAX_LIST_ROWS);
const optionalRows = rows.nullish().transform((items) => (items?.length ? items : null));

/** Free text, such as "35.000" or "35K". */
const salary = optional(line(MAX_LENGTH.name));

/** A position stays open to the end of its last day in Rome, whichever time of that day is sent. */
const expiryDate = z.union([day, instant.transform(romeDay)]).transform(endOfRomeDay);

export const positionForm = z
  .object({
    title: title.min(1),
    department: z.enum(DEPARTMENTS),
    level: z.enum(LEVELS),
    contractType: z.enum(CONTRACT_TYPES),
    location: title.min(1),
    salaryMin: salary,
    salaryMax: salary,
    ccnl: optional(title),
    description: description.min(1),
    requirements: rows.min(1),
    benefits: optionalRows,
    expiryDate: optional(expiryDate),
    titleEn: optional(title),
    descriptionEn: optional(description),
    requirementsEn: optionalRows,
    benefitsEn: optionalRows,
  })
  .refine(
    ({ salaryMin, salaryMax }) => (parseEuros(salaryMin ?? '') ?? 0) <= (parseEuros(salaryMax ?? '') ?? Infinity),
    {
      path: ['salaryMax'],
      ...problem({ it: 'è inferiore alla minima', en: 'is lower than the minimum' }),
    },
  );
export type PositionForm = z.output<typeof positionForm>;

export const positionEditForm = positionForm.safeExtend({ expected: expected(Object.keys(positionForm.shape)) });
export type PositionEditForm = z.output<typeof positionEditForm>;

export const positionToggleForm = z.object({ isActive: z.boolean() });

import * as z from 'zod';
import { MAX_LENGTH } from '../rules/limits';
import { COMMITMENTS, MAX_PROOF_ITEMS, PROOF_SERVICES } from '../rules/proof';
import { line, optional, paragraphs, recordId } from './fields';
import { problem } from './issues';
import { pictureRefView } from './pictures';

const name = line(MAX_LENGTH.name).min(1);
const pictureId = optional(recordId);
const service = z.enum(PROOF_SERVICES);

const required = (text: z.ZodString) => z.object({ it: text.min(1), en: text.default('') });

/** English alone is refused, since the Italian pages would have nothing to show. */
const blankable = (text: z.ZodString) =>
  z
    .object({ it: text, en: text.default('') })
    .refine(({ it, en }) => it !== '' || en === '', {
      path: ['it'],
      ...problem({ it: 'scrivi anche il testo italiano', en: 'enter the Italian text too' }),
    })
    .default({ it: '', en: '' });

export const siteProfileForm = z.object({
  name,
  pictureId,
  role: required(line(80)),
  bio: blankable(paragraphs(600)),
  certifications: z
    .array(line(60))
    .overwrite((names) => [...new Set(names.filter(Boolean))])
    .max(12)
    .default([]),
  services: z
    .array(service)
    .overwrite((chosen) => [...new Set(chosen)])
    .default([]),
  isBookingFace: z.boolean().default(false),
});

export const customerLogoForm = z.object({ name, pictureId });

export const quotationForm = z.object({
  text: required(paragraphs(500)),
  name,
  role: blankable(line(80)),
  firm: line(MAX_LENGTH.name).default(''),
  service: optional(service),
});

export const proofMoveForm = z.object({
  position: z
    .int()
    .min(0)
    .max(MAX_PROOF_ITEMS - 1),
});

const commitment = z
  .object({ value: blankable(line(40)), note: blankable(line(160)) })
  .refine(({ value, note }) => value.it !== '' || note.it === '', {
    path: ['value', 'it'],
    ...problem({ it: 'scrivi l’impegno, o togli il dettaglio', en: 'enter the commitment, or clear its detail' }),
  });

export const commitmentSettings = z.object({
  response: commitment,
  soc: commitment,
  data: commitment,
  // It becomes a link that dials, so words and extensions go in the note.
  emergencyPhone: optional(
    line(MAX_LENGTH.phone).refine(
      (number) => /^\+?([ ./-]*\d){6,15}$/.test(number),
      problem({
        it: 'scrivi solo il numero, come +39 02 0000 0000',
        en: 'enter only the number, such as +39 02 0000 0000',
      }),
    ),
  ),
  emergencyNote: blankable(line(80)),
  /** How soon a request from the site is answered. `response` is about customers' incidents. */
  replyTime: blankable(line(80)),
});

const item = { id: z.uuid(), name: z.string() };
const localized = z.object({ it: z.string(), en: z.string() });

export const siteProfileView = z.object({
  ...item,
  pictureId: z.uuid().nullable(),
  role: localized,
  bio: localized,
  certifications: z.string().array(),
  services: service.array(),
  isBookingFace: z.boolean(),
});

export const customerLogoView = z.object({ ...item, pictureId: z.uuid().nullable() });

export const quotationView = z.object({
  ...item,
  text: localized,
  role: localized,
  firm: z.string(),
  service: service.nullable(),
});

/** What one place of the site shows, in one language. */
export const proofView = z.object({
  people: z
    .object({
      ...item,
      picture: pictureRefView.nullable(),
      role: z.string(),
      bio: z.string(),
      certifications: z.string().array(),
    })
    .array(),
  customers: customerLogoView.array(),
  quotations: z.object({ ...item, text: z.string(), role: z.string(), firm: z.string() }).array(),
  commitments: z.object({ id: z.enum(COMMITMENTS), value: z.string(), note: z.string() }).array(),
  emergency: z.object({ phone: z.string(), note: z.string() }).nullable(),
  /** Only in `booking`, which every page arrives with, and only if the firm has set one. */
  replyTime: z.string().optional(),
});
export type Proof = z.output<typeof proofView>;

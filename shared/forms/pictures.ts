import * as z from 'zod';
import { isDescribed, MAX_ALT_LENGTH, type PictureRef } from '../rules/pictures';
import type { Json } from './api';
import { line, withExpected } from './fields';
import { problem } from './issues';

export const pictureRefView = z.object({
  id: z.uuid(),
  width: z.int(),
  height: z.int(),
  alt: z.string(),
  pass: z.string().optional(),
}) satisfies z.ZodType<PictureRef>;

const description = z.object({
  altIt: line(MAX_ALT_LENGTH),
  altEn: line(MAX_ALT_LENGTH),
  isDecorative: z.boolean(),
});
export type PictureDescription = z.output<typeof description>;

export const pictureDescriptionForm = withExpected(description).refine(isDescribed, {
  path: ['altIt'],
  ...problem({
    it: 'scrivi che cosa si vede, oppure indica che l’immagine è decorativa',
    en: 'say what the picture shows, or mark it as decorative',
  }),
});

export const pictureView = z.object({
  id: z.uuid(),
  fileName: z.string(),
  width: z.int(),
  height: z.int(),
  altIt: z.string(),
  altEn: z.string(),
  isDecorative: z.boolean(),
  createdAt: z.date(),
  /** Where it is shown, drafts included. */
  uses: z.array(
    z.object({ label: z.object({ it: z.string(), en: z.string() }), href: z.string(), isPublic: z.boolean() }),
  ),
});
export type LibraryPicture = Json<z.output<typeof pictureView>>;

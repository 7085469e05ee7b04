import * as z from 'zod';
import type { PictureRef } from '../rules/pictures';

export const pictureRefView = z.object({
  id: z.uuid(),
  width: z.int(),
  height: z.int(),
  alt: z.string(),
  pass: z.string().optional(),
}) satisfies z.ZodType<PictureRef>;

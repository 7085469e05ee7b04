import * as z from 'zod';
import { MAX_LENGTH } from '../rules/limits';
import { line } from './fields';

export const tokenForm = z.object({ name: line(MAX_LENGTH.name).min(1), readOnly: z.boolean().default(false) });
export type TokenForm = z.output<typeof tokenForm>;

export const newTokenView = z.object({ id: z.string(), token: z.string() });
export type NewToken = z.output<typeof newTokenView>;

export const tokenView = z.object({
  id: z.string(),
  name: z.string(),
  readOnly: z.boolean(),
  memberId: z.string(),
  memberName: z.string(),
  /** False for one that came back from a backup. */
  isActive: z.boolean(),
  lastUsedAt: z.date().nullable(),
  createdAt: z.date(),
});
export type ApiToken = z.output<typeof tokenView>;

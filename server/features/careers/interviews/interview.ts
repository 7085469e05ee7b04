import { localizedPath } from '@shared/rules/language';
import type { interviews } from '@shared/schema';
import type { RequestRow } from '../../../intake/requests';
import type { Context } from '../../../platform/context';

export type Interview = typeof interviews.$inferSelect;
export type Candidate = RequestRow<'application'>;

export function interviewUrl(
  { config }: Context,
  { token }: Interview,
  { language }: Pick<Candidate, 'language'>,
): string {
  return config.publicUrl + localizedPath(`/interview/${token}`, language);
}

import type { Site } from '@shared/forms/settings';
import { useSuspenseQuery } from '@tanstack/react-query';
import { apiQuery } from './query';

export const siteQuery = apiQuery('/api/site');

/** The public settings. Every page arrives with them, so there is no loading state to design. */
export function useSite(): Site {
  return useSuspenseQuery(siteQuery).data;
}

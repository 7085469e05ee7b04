import type { Json } from '@shared/forms/api';
import type { TeamMember } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { adminQuery } from '@/lib/admin/query';

export const TEAM = '/api/admin/team';

export type Teammate = Json<TeamMember>;

export const nameOf = ({ name, email }: Teammate): string => name ?? email;

/** True until the answer is in, so that no warning shows and then goes. */
export function useHasMailServer(): boolean {
  return useQuery(adminQuery('/api/admin/mail/summary')).data?.hasServer ?? true;
}

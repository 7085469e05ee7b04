import { type Area, hasArea } from '@shared/rules/roles';
import type { Colleague, UserView } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { userQuery } from '../user';
import { adminQuery } from './query';

/** Whoever is signed in, if they are on the team. */
export function useMember(): UserView['member'] {
  return useQuery(userQuery).data?.member ?? null;
}

/** Whether they may enter an area. This only decides what is shown: the server checks every call. */
export function useMay(): (area: Area) => boolean {
  const member = useMember();
  return (area) => member !== null && hasArea(member.role, area);
}

/** Everyone who is or was on the team. While there has only been one, nothing about assignment or authors is shown. */
export function useColleagues(): Colleague[] {
  return useQuery({ ...adminQuery('/api/admin/colleagues'), staleTime: 60_000 }).data ?? [];
}

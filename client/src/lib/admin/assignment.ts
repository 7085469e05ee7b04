import { ASSIGNEE_FILTERS, type AssigneeFilter } from '@shared/rules/assignment';
import { type Area, hasArea } from '@shared/rules/roles';
import type { Colleague } from '@shared/schema';
import { useColleagues } from './team';
import { useListParams } from './use-list-params';

/** Whether there is anyone to share the work with. */
export function useHasTeam(): boolean {
  return useColleagues().filter(({ role }) => role !== null).length > 1;
}

/** Those who can be given work of this area. */
export function useAssignees(area: Area): Colleague[] {
  return useColleagues().filter(({ role }) => role !== null && hasArea(role, area));
}

/** A member's name by their id, even after they have left. Nobody is named while there has only been one. */
export function useAuthorName(): (id: unknown) => string | undefined {
  const colleagues = useColleagues();
  return (id) => (colleagues.length > 1 ? colleagues.find((colleague) => colleague.id === id)?.name : undefined);
}

/** The filter in the address. It holds while the team is being read, so that no other list is shown first. */
export function useAssigneeFilter(): AssigneeFilter | undefined {
  const { assignee } = useListParams();
  const isAlone = useColleagues().filter(({ role }) => role !== null).length === 1;
  return isAlone ? undefined : ASSIGNEE_FILTERS.find((filter) => filter === assignee);
}

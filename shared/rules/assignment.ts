import type { Localized } from './language';

/** What a list, or Da fare, can be narrowed to. */
export const ASSIGNEE_FILTERS = ['mine', 'unassigned'] as const;
export type AssigneeFilter = (typeof ASSIGNEE_FILTERS)[number];

export const ASSIGNEE: Localized = { it: 'Responsabile', en: 'Assignee' };

/** Unassigned work is counted this far, so that counting costs the same however much waits. */
export const MAX_UNASSIGNED_COUNT = 100;

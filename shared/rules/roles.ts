export const ROLES = ['owner', 'sales', 'recruiter', 'editor'] as const;
export type Role = (typeof ROLES)[number];

/** A part of the back office. `team` is what every member has, and `owner` what only owners have. */
export const AREAS = ['team', 'sales', 'hiring', 'site', 'traffic', 'owner'] as const;
export type Area = (typeof AREAS)[number];

const ROLE_AREAS: Record<Role, Area[]> = {
  owner: ['team', 'sales', 'hiring', 'site', 'traffic', 'owner'],
  sales: ['team', 'sales', 'traffic'],
  recruiter: ['team', 'hiring'],
  editor: ['team', 'site', 'traffic'],
};

export function hasArea(role: Role, area: Area): boolean {
  return ROLE_AREAS[role].includes(area);
}

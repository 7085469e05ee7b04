/** The launch checklist's items that the owner can settle by confirming them as they stand. */
export const CONFIRMABLE_ITEMS = [
  'registry',
  'phone',
  'logo',
  'partner',
  'figures',
  'certifications',
  'milestones',
  'copy',
  'legal',
] as const;
export type ConfirmableItem = (typeof CONFIRMABLE_ITEMS)[number];

import { passkeyChallenges, passkeyRequirement, passkeys } from '@shared/schema';
import type { TableDeclaration } from '../../../platform/declarations/tables';

const WITH_MEMBERSHIP = 'Deleted when its member is removed from the team.';

export const passkeyTables: TableDeclaration[] = [
  {
    table: passkeys,
    merge: 'A member’s, and tied to no person.',
    copy: 'The firm’s own staff, who see theirs in their account.',
    erase: WITH_MEMBERSHIP,
    expire: WITH_MEMBERSHIP,
  },
  { table: passkeyChallenges, notPersonal: 'Random values that last a few minutes.' },
  { table: passkeyRequirement, notPersonal: 'One switch.' },
];

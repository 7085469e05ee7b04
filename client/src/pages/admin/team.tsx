import type { ReactNode } from 'react';
import { TeamPasskeys } from '@/features/auth/passkeys/team-passkeys';
import { TeamPanel } from '@/features/team/team-panel';

export function Screen(): ReactNode {
  return (
    <TeamPanel>
      <TeamPasskeys />
    </TeamPanel>
  );
}

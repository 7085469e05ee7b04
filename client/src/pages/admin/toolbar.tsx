import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { useFrameMessages } from './messages';
import { type AdminScreen, SCREENS, screenPath } from './screens';

export function Toolbar({ current }: { current: AdminScreen }): ReactNode {
  const t = useFrameMessages();
  return (
    <nav aria-label={t.toolbar} className="-mx-3 flex flex-wrap items-center">
      {SCREENS.filter(({ place }) => place === 'toolbar').map(({ name }) => (
        <LinkButton
          key={name}
          href={screenPath(name)}
          variant="ghost"
          size="sm"
          aria-current={name === current.name ? 'page' : undefined}
          className="aria-[current]:bg-accent-tint"
        >
          {t.screens[name]}
        </LinkButton>
      ))}
      <LinkButton href="/api/logout" variant="ghost" size="sm">
        {t.logout}
      </LinkButton>
    </nav>
  );
}

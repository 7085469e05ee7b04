import { type ReactNode, Suspense } from 'react';
import { useLocation } from 'wouter';
import { AdminGate } from '@/features/auth/admin-gate';
import { MailWarning } from '@/features/mail/admin/mail-warning';
import { PeopleSearch } from '@/features/people/search/people-search';
import { usePageHead } from '@/lib/page-head';
import { NotFound } from '@/ui/not-found';
import { Container } from '@/ui/section';
import { useFrameMessages } from './messages';
import { ScreenTabs } from './screen-tabs';
import { type AdminScreen, screenAt } from './screens';
import { Toolbar } from './toolbar';

function Frame({ screen }: { screen: AdminScreen }): ReactNode {
  const t = useFrameMessages();
  usePageHead({ title: `${t.screens[screen.name]} · ${t.title}` });
  return (
    <Container className="flex min-h-[80dvh] flex-wrap content-start items-center justify-between gap-x-6 pt-5 pb-16 *:not-[h1,nav,search]:w-full md:pt-8">
      <h1 className="type-h3 py-2">{t.title}</h1>
      <AdminGate>
        <Suspense>
          <PeopleSearch className="max-md:my-1 max-md:w-full md:max-w-md md:flex-1" />
        </Suspense>
        <Toolbar current={screen} />
        <Suspense>
          <MailWarning />
        </Suspense>
        <ScreenTabs current={screen} />
      </AdminGate>
    </Container>
  );
}

export function Page(): ReactNode {
  const [path] = useLocation();
  const screen = screenAt(path);
  return screen ? <Frame screen={screen} /> : <NotFound />;
}

import { type ReactNode, Suspense } from 'react';
import { Redirect, useLocation } from 'wouter';
import { AccessDenied } from '@/features/auth/access-denied';
import { AdminGate } from '@/features/auth/admin-gate';
import { MailWarning } from '@/features/mail/admin/mail-warning';
import { useMay } from '@/lib/admin/team';
import { useLanguage } from '@/lib/i18n';
import { usePageHead } from '@/lib/page-head';
import { NotFound } from '@/ui/not-found';
import { Container } from '@/ui/section';
import { screenAt } from './addresses';
import { MenuLayout } from './menu-layout';
import { useFrameMessages } from './messages';
import { ScreensContext, useScreensOf } from './offered-screens';
import type { AdminScreen } from './screen';
import { SCREENS } from './screens';
import { StackLayout } from './stack-layout';
import { TabsLayout } from './tabs-layout';
import { TopBar } from './top-bar';

const LAYOUTS = { tabs: TabsLayout, menu: MenuLayout, stack: StackLayout };

function OpenSection({ screen }: { screen: AdminScreen }): ReactNode {
  const may = useMay();
  const screensOf = useScreensOf();
  if (!screen.areas.some(may)) return <AccessDenied backTo="overview" />;
  const Layout = LAYOUTS[screen.section.layout];
  return (
    <div className="order-2 lg:mt-2">
      {may('owner') && (
        <Suspense>
          <MailWarning />
        </Suspense>
      )}
      <Layout key={screen.section.root} screens={screensOf(screen.section)} current={screen} />
    </div>
  );
}

function Frame({ screen }: { screen: AdminScreen }): ReactNode {
  const t = useFrameMessages();
  const language = useLanguage();
  const { title } = screen.section.layout === 'stack' ? screen.section : screen;
  usePageHead({ title: `${title[language]} · ${t.title}` });
  return (
    <Container className="min-h-[80dvh] pt-2 pb-16 md:pt-6">
      <div className="relative flex flex-wrap items-center *:not-[h1,nav,search]:w-full">
        <h1 className="flex min-h-11 items-center text-base font-semibold sm:type-h3">{t.title}</h1>
        <AdminGate>
          <TopBar current={screen.section} />
          <OpenSection screen={screen} />
        </AdminGate>
      </div>
    </Container>
  );
}

export function Page(): ReactNode {
  const [path] = useLocation();
  const found = screenAt(path);
  if (typeof found === 'string') return <Redirect to={found} replace />;
  if (!found) return <NotFound />;
  return (
    <ScreensContext value={SCREENS}>
      <Frame screen={found} />
    </ScreensContext>
  );
}

import type { ReactNode } from 'react';
import { useCommonMessages } from '@/lib/messages';
import { usePageHead } from '@/lib/page-head';
import { ContactButton } from './action-buttons';
import { LinkButton } from './button';
import { Fort } from './fort';
import { BASTION, onSide, trace } from './fort-plan';
import { Hero } from './section';

const TITLE = '404 Page Not Found';
const BREACHED_WALL = trace([2, 3, 4, 5, 6, 7, 8].flatMap((side) => onSide(BASTION, side)));
const MISSING_BASTION = trace([[150, 10], ...onSide(BASTION, 1), [150, 80]]);

/** The whole not-found page, for any page whose address leads nowhere. */
export function NotFound(): ReactNode {
  const t = useCommonMessages().notFound;
  usePageHead({ title: TITLE, description: t.text, status: 404 });
  return (
    <Hero
      title={<span lang="en">{TITLE}</span>}
      lead={t.text}
      actions={
        <>
          <LinkButton href="/">{t.home}</LinkButton>
          <ContactButton variant="secondary">{t.write}</ContactButton>
        </>
      }
      figure={
        <Fort wall={BREACHED_WALL}>
          <path d={MISSING_BASTION} strokeWidth="1.5" strokeDasharray="3 7" className="stroke-accent-ink" />
        </Fort>
      }
    />
  );
}

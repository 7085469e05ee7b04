import { MAIL_REASONS } from '@shared/rules/mail';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useLanguage } from '@/lib/i18n';
import { Icon } from '@/ui/icon';
import { Link } from '@/ui/link';
import { useMailSummary } from './api';
import { useMailMessages } from './messages';

const OUTBOX = '/admin/mail';

/** Shown while mail can't go or hasn't gone. */
export function MailWarning(): ReactNode {
  const t = useMailMessages().warning;
  const summary = useMailSummary();
  const language = useLanguage();
  const [path] = useLocation();
  if (!summary) return null;
  const problems = (['failed', summary.hasServer ? 'delayed' : 'waiting', 'held'] as const).filter(
    (name) => summary[name] > 0,
  );
  const sentences = [
    ...(summary.hasServer ? [] : [t.noServer]),
    ...(summary.fault ? [MAIL_REASONS[summary.fault][language]] : []),
    ...problems.map((name) => t[name](summary[name])),
  ];
  if (sentences.length === 0) return null;
  return (
    <div className="mt-2 flex items-center gap-2 rounded-panel border border-warning px-2 py-1.5 text-xs sm:mb-2 sm:gap-3 sm:px-4 sm:py-2.5 sm:text-sm">
      <Icon name="alert" className="shrink-0 text-warning" />
      <p>
        {sentences.join(' ')}{' '}
        {path !== OUTBOX && (
          <Link className="link" href={problems[0] === 'failed' ? `${OUTBOX}?status=failed` : OUTBOX}>
            {t.open}
          </Link>
        )}
      </p>
    </div>
  );
}

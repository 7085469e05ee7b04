import type { Json } from '@shared/forms/api';
import { isUnsentStatus, MAIL_REASONS } from '@shared/rules/mail';
import { REQUEST_KINDS, requestHref } from '@shared/rules/requests';
import type { OpenMail } from '@shared/schema';
import { type ReactNode, Suspense } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Fact, Facts, WrittenText } from '@/ui/admin/details';
import { Drawer } from '@/ui/admin/drawer';
import { MailActions } from '@/ui/admin/mail-actions';
import { Link } from '@/ui/link';
import { MAIL_PATH } from './api';
import { MailBadge } from './mail-badge';
import { useMailMessages } from './messages';

type Mail = Json<OpenMail>;

/** The plain-text part, which says all that the HTML does and can neither run nor load anything. */
function Message({ mail }: { mail: Mail }): ReactNode {
  const t = useMailMessages();
  const language = useLanguage();
  const when = (date: string | null): string | null => date && formatDate(date, language, 'dateTime');
  const why = mail.status === 'held' ? t.held : mail.reason && MAIL_REASONS[mail.reason][language];
  const kind = REQUEST_KINDS.find((candidate) => candidate === mail.aboutKind);
  return (
    <>
      <Facts>
        <Fact name={t.status}>
          <MailBadge mail={mail} />
          {why && <p className="mt-2">{why}</p>}
        </Fact>
        <Fact name={t.serverReply}>{mail.serverReply}</Fact>
        <Fact name={t.recipient}>{mail.recipient}</Fact>
        <Fact name={t.replyTo}>{mail.replyTo}</Fact>
        <Fact name={t.written}>{when(mail.createdAt)}</Fact>
        <Fact name={t.sent}>{when(mail.sentAt)}</Fact>
        <Fact name={t.expires}>{isUnsentStatus(mail.status) && when(mail.expiresAt)}</Fact>
        <Fact name={t.attempts}>{mail.attempts}</Fact>
        <Fact name={t.attachments}>{mail.attachments.join(', ')}</Fact>
      </Facts>
      {kind && mail.aboutId && (
        <Link className="link justify-self-start text-sm" href={requestHref(kind, mail.aboutId)}>
          {t.openRequest}
        </Link>
      )}
      {mail.kind === 'sign_in' && <p className="text-sm text-muted">{t.secretLink}</p>}
      <WrittenText title={t.text} text={mail.text} />
    </>
  );
}

export function MailDrawer({ canSend }: { canSend: boolean }): ReactNode {
  return (
    <Drawer<Mail>
      path={MAIL_PATH}
      title={(mail) => mail.subject}
      footer={(mail) =>
        isUnsentStatus(mail.status) && (
          <Suspense>
            <MailActions mail={mail} canSend={canSend} />
          </Suspense>
        )
      }
    >
      {(mail) => <Message mail={mail} />}
    </Drawer>
  );
}

import { describeScope } from '@shared/rules/scope';
import { SERVICE_NAMES } from '@shared/rules/services';
import { CONTACT_STATUSES } from '@shared/rules/statuses';
import type { Contact } from '@shared/schema';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { Fact, WrittenText } from '@/ui/admin/details';
import { Inbox, type InboxSlots } from '@/ui/admin/inbox';
import { StatusButtons } from '@/ui/admin/status';
import { useContactAdminMessages } from './messages';

export function ContactInbox(slots: InboxSlots<'contact'>): ReactNode {
  const t = useContactAdminMessages();
  const { request } = useAdminMessages();
  const { fields } = useCommonMessages();
  const language = useLanguage();
  const summary = ({ campaignTitle, message, scope }: Pick<Contact, 'campaignTitle' | 'message' | 'scope'>): string =>
    [campaignTitle && t.fromCampaign(campaignTitle), message?.slice(0, 200) ?? describeScope(scope, language)[0]?.value]
      .filter(Boolean)
      .join(' · ');
  return (
    <Inbox
      kind="contact"
      label={t.label}
      empty={t.empty}
      columns={[
        { header: fields.company, cell: ({ company }) => company ?? request.private },
        {
          header: fields.service,
          cell: ({ service }) => SERVICE_NAMES[service][language],
          width: 'w-40',
          isMinor: true,
        },
        { header: t.message, cell: summary, width: 'w-1/4', card: 'line' },
      ]}
      facts={({ service, campaignTitle, scope }) => (
        <>
          <Fact name={fields.service}>{SERVICE_NAMES[service][language]}</Fact>
          {campaignTitle && <Fact name={t.campaign}>{campaignTitle}</Fact>}
          {describeScope(scope, language).map(({ label, value }) => (
            <Fact key={label} name={label}>
              {value}
            </Fact>
          ))}
        </>
      )}
      content={({ message }) => <WrittenText title={t.message} text={message} />}
      footer={(contact) => <StatusButtons kind="contact" request={contact} statuses={CONTACT_STATUSES} />}
      {...slots}
    />
  );
}

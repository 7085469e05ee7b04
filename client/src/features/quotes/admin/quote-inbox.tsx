import { formatEuros, formatNumber } from '@shared/rules/numbers';
import type { ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { Fact, WrittenText } from '@/ui/admin/details';
import { Inbox, type InboxSlots } from '@/ui/admin/inbox';
import { ChosenModules } from './chosen-modules';
import { useQuoteAdminMessages } from './messages';
import { OutcomeChoices, QuoteSteps } from './quote-steps';

export function QuoteInbox(slots: InboxSlots<'quote'>): ReactNode {
  const t = useQuoteAdminMessages();
  const { request } = useAdminMessages();
  const { fields } = useCommonMessages();
  const language = useLanguage();
  return (
    <Inbox
      kind="quote"
      label={t.label}
      empty={t.empty}
      columns={[
        { header: fields.company, cell: ({ company }) => company ?? request.private },
        {
          header: t.modules,
          cell: ({ selectedModules }) => selectedModules.map(({ id }) => id.toUpperCase()).join(', '),
          card: 'line',
        },
        {
          header: t.endpoints,
          cell: ({ endpoints }) => (
            <>
              {formatNumber(endpoints, language)}
              <span className="lowercase lg:hidden"> {t.endpoints}</span>
            </>
          ),
          width: 'w-24',
          isNumeric: true,
        },
      ]}
      facts={({ endpoints, estimateCents }) => (
        <>
          <Fact name={t.endpoints}>{formatNumber(endpoints, language)}</Fact>
          <Fact name={t.estimate}>{estimateCents !== null && t.firstYear(formatEuros(estimateCents, language))}</Fact>
        </>
      )}
      content={(quote) => (
        <>
          <ChosenModules modules={quote.selectedModules} />
          <WrittenText title={t.requirements} text={quote.additionalRequirements} />
          {quote.status !== 'closed' && !quote.isSpam && <OutcomeChoices quote={quote} />}
        </>
      )}
      footer={(quote) => <QuoteSteps quote={quote} />}
      {...slots}
    />
  );
}

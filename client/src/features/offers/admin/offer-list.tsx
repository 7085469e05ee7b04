import { formatEuros } from '@shared/rules/numbers';
import { OFFER_WORDS } from '@shared/rules/offer-words';
import { offerReference } from '@shared/rules/offers';
import { OFFER_SORTS } from '@shared/rules/sorts';
import type { ReactNode } from 'react';
import { saveFile } from '@/lib/admin/download';
import { withParams } from '@/lib/admin/query';
import { OFFERS_SCREEN, offerHref } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { useListParams } from '@/lib/admin/use-list-params';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { List } from '@/ui/admin/list';
import { Button, LinkButton } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { type ListedOffer, OFFERS_PATH } from './api';
import { useOfferAdminMessages } from './messages';
import { OfferStateBadge } from './state-badge';

function customerName({ company, firstName, lastName }: ListedOffer): string {
  return [`${firstName} ${lastName}`.trim(), company].filter(Boolean).join(' · ');
}

export function OfferList(): ReactNode {
  const t = useOfferAdminMessages();
  const language = useLanguage();
  const words = OFFER_WORDS[language];
  const { q, status } = useListParams();
  const save = useChange({
    send: () => saveFile(withParams(`${OFFERS_PATH}/export`, { q, status })),
    failure: t.list.exportFailure,
  });
  return (
    <List<ListedOffer>
      path={OFFERS_PATH}
      label={t.listName}
      statuses={t.states}
      sortFields={OFFER_SORTS}
      empty={t.list.empty}
      searchHint={t.list.search}
      hrefOf={offerHref}
      actions={
        <>
          <Button variant="secondary" size="sm" busy={save.isPending} onClick={() => save.mutate()}>
            <Icon name="download" />
            {t.list.export}
          </Button>
          <LinkButton href={`${OFFERS_SCREEN}/new`} size="sm">
            <Icon name="plus" />
            {t.list.blank}
          </LinkButton>
        </>
      }
      columns={[
        { header: words.customer, sortsBy: 'lastName', cell: (offer) => customerName(offer) || t.list.noCustomer },
        { header: t.fields.title, card: 'line', cell: ({ title }) => title },
        { header: t.list.number, width: 'w-36', cell: offerReference },
        {
          header: words.net,
          sortsBy: 'netCents',
          width: 'w-36',
          isNumeric: true,
          cell: ({ netCents }) => formatEuros(netCents, language),
        },
        {
          header: words.validUntil,
          sortsBy: 'validUntil',
          width: 'w-32',
          isNumeric: true,
          cell: ({ validUntil }) => (
            <>
              <span className="lg:hidden">{words.validUntil} </span>
              {formatDate(validUntil, language, 'short')}
            </>
          ),
        },
        { header: t.list.status, width: 'w-36', card: 'corner', cell: (offer) => <OfferStateBadge {...offer} /> },
      ]}
    />
  );
}

import { isOpenStage, LOST_REASON_NAMES } from '@shared/rules/deals';
import { fullName } from '@shared/rules/names';
import type { ReactNode } from 'react';
import { personHref } from '@/lib/admin/requests';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { EmailLink } from '@/ui/admin/contact-links';
import { Fact, Facts } from '@/ui/admin/details';
import { Drawer } from '@/ui/admin/drawer';
import { Link } from '@/ui/link';
import { customerOf, DEALS_PATH, type Deal } from './api';
import { DropControl } from './drop-control';
import { useDealMessages } from './messages';
import { PlanForm } from './plan-form';
import { DealOffers, DealRequests, type OfferBadge } from './records';
import { StageChoices } from './stage-choices';
import { DealService, DealValue, StageBadge } from './summary';
import { useMove } from './use-move';

function LossFact({ deal }: { deal: Deal }): ReactNode {
  const t = useDealMessages().lost;
  const language = useLanguage();
  const { move, question } = useMove();
  return (
    <Fact name={t.reason}>
      <p>{deal.lostReason ? LOST_REASON_NAMES[deal.lostReason][language] : t.unknown}</p>
      <p className="whitespace-pre-wrap text-muted">{deal.lostNote}</p>
      <button type="button" className="link cursor-pointer py-1" onClick={() => move(deal, 'lost')}>
        {t.edit}
      </button>
      {question}
    </Fact>
  );
}

function DealFacts({ deal }: { deal: Deal }): ReactNode {
  const t = useDealMessages();
  const { fields } = useCommonMessages();
  const language = useLanguage();
  return (
    <Facts>
      <Fact name={t.drawer.person}>
        {deal.personId && (
          <Link href={personHref(deal.personId)} className="link">
            {fullName(deal)}
          </Link>
        )}
      </Fact>
      <Fact name={fields.email}>{deal.email && <EmailLink email={deal.email} />}</Fact>
      <Fact name={t.drawer.opened}>{formatDate(deal.createdAt, language)}</Fact>
      <Fact name={t.drawer.closed}>{deal.closedAt && formatDate(deal.closedAt, language)}</Fact>
      {deal.stage === 'lost' && <LossFact deal={deal} />}
      <Fact name={t.states.renewal}>
        {deal.contractId && (
          <Link href={`/admin/contracts?id=${deal.contractId}`} className="link">
            {t.drawer.contract}
          </Link>
        )}
      </Fact>
    </Facts>
  );
}

function StageControl({ deal }: { deal: Deal }): ReactNode {
  const { move, question } = useMove();
  return (
    <>
      <StageChoices current={deal.stage} onChoose={(stage) => move(deal, stage)} />
      {question}
    </>
  );
}

export function DealDrawer({ OfferBadge }: { OfferBadge: OfferBadge }): ReactNode {
  const t = useDealMessages();
  return (
    <Drawer<Deal>
      path={DEALS_PATH}
      title={(deal) => customerOf(deal) || t.erased}
      description={(deal) => (
        <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <StageBadge deal={deal} />
          <DealService deal={deal} />
          <span className="font-semibold text-text tabular-nums">
            <DealValue deal={deal} />
          </span>
        </span>
      )}
      footer={(deal) => (deal.droppedAt ? <DropControl deal={deal} /> : <StageControl deal={deal} />)}
    >
      {(deal) => (
        <>
          {deal.isDormant && isOpenStage(deal.stage) && !deal.droppedAt && (
            <p className="border-l-2 border-line-strong pl-4 text-sm text-muted">{t.drawer.dormant}</p>
          )}
          <DealFacts deal={deal} />
          <DealOffers deal={deal} OfferBadge={OfferBadge} />
          {!deal.droppedAt && <PlanForm deal={deal} />}
          <DealRequests deal={deal} />
          {!deal.droppedAt && !deal.offers.some(({ state }) => state === 'won') && <DropControl deal={deal} />}
        </>
      )}
    </Drawer>
  );
}

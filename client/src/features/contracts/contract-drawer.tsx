import { END_REASON_NAMES, expiryInWords } from '@shared/rules/contracts';
import { fullName } from '@shared/rules/names';
import { formatEuros } from '@shared/rules/numbers';
import { offerName } from '@shared/rules/offers';
import { SERVICE_NAMES } from '@shared/rules/services';
import { type ReactNode, useState } from 'react';
import { offerHref } from '@/lib/admin/requests';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection, Fact, Facts } from '@/ui/admin/details';
import { Drawer } from '@/ui/admin/drawer';
import { Button } from '@/ui/button';
import { Link } from '@/ui/link';
import { type AdminContract, CONTRACTS_PATH } from './api';
import { DatesDialog } from './dates-dialog';
import { Decision } from './decision';
import { useContractMessages } from './messages';
import { ContractStateBadge } from './state-badge';

type Props = { contract: AdminContract };

function Summary({ contract }: Props): ReactNode {
  const t = useContractMessages();
  const language = useLanguage();
  const { personId, state, renewal, endedAt, endReason } = contract;
  return (
    <Facts>
      <Fact name={t.status}>
        <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <ContractStateBadge {...contract} />
          {state !== 'ended' && expiryInWords(contract.daysLeft, language)}
        </span>
      </Fact>
      <Fact name={t.reason}>{endedAt && (endReason ? END_REASON_NAMES[endReason][language] : t.unknownReason)}</Fact>
      <Fact name={t.renewal.name}>
        {renewal && (
          <>
            <Link href={offerHref(renewal)} className="link">
              {offerName(renewal, language)}
            </Link>
            , {t.renewal.states[renewal.state]}
          </>
        )}
      </Fact>
      <Fact name={t.customer}>
        {personId ? (
          <Link href={`/admin/people/${personId}`} className="link">
            {fullName(contract)}
          </Link>
        ) : (
          `${fullName(contract)} (${t.erased})`
        )}
      </Fact>
      <Fact name={t.service}>{SERVICE_NAMES[contract.service][language]}</Fact>
      <Fact name={t.fee}>
        <strong className="tabular-nums">{formatEuros(contract.yearlyCents, language)}</strong>{' '}
        <span className="text-muted">{t.net}</span>
      </Fact>
      <Fact name={t.start}>{formatDate(contract.startDate, language)}</Fact>
      <Fact name={t.lastDay}>{formatDate(contract.endDate, language)}</Fact>
    </Facts>
  );
}

function Periods({ contract }: Props): ReactNode {
  const t = useContractMessages();
  const language = useLanguage();
  return (
    <DrawerSection title={t.periods}>
      <ol className="border-t text-sm">
        {contract.periods.map((period) => (
          <li key={period.offerId} className="flex items-baseline justify-between gap-4 border-b py-2.5 tabular-nums">
            <span className="flex flex-wrap gap-x-4 gap-y-1">
              {formatDate(period.startDate, language, 'short')} – {formatDate(period.endDate, language, 'short')}
              <Link href={offerHref({ id: period.offerId })} className="link">
                {offerName(period, language)}
              </Link>
            </span>
            <span className="shrink-0">{formatEuros(period.yearlyCents, language)}</span>
          </li>
        ))}
      </ol>
    </DrawerSection>
  );
}

function Details({ contract }: Props): ReactNode {
  const t = useContractMessages();
  const [isCorrecting, setCorrecting] = useState(false);
  return (
    <>
      <div>
        <Summary contract={contract} />
        <Button variant="secondary" size="sm" className="mt-3" onClick={() => setCorrecting(true)}>
          {t.dates.open}
        </Button>
      </div>
      <Periods contract={contract} />
      {isCorrecting && <DatesDialog contract={contract} onClose={() => setCorrecting(false)} />}
    </>
  );
}

export function ContractDrawer(): ReactNode {
  return (
    <Drawer<AdminContract>
      path={CONTRACTS_PATH}
      title={(contract) => contract.company ?? fullName(contract)}
      description={({ title }) => title}
      footer={(contract) => <Decision contract={contract} />}
    >
      {(contract) => <Details contract={contract} />}
    </Drawer>
  );
}

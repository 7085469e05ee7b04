import { formatEuros } from '@shared/rules/numbers';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import type { TimelineSource } from '@/ui/admin/timeline';
import { contractHref, type ListedContract } from './api';
import { useContractMessages } from './messages';
import { ContractStateBadge } from './state-badge';

function Title({ contract }: { contract: ListedContract }): ReactNode {
  return (
    <Link href={contractHref(contract)} className="link">
      {useContractMessages().contract}
    </Link>
  );
}

function Summary({ contract: { title, yearlyCents, endDate } }: { contract: ListedContract }): ReactNode {
  const t = useContractMessages();
  const language = useLanguage();
  const until = `${t.until} ${formatDate(endDate, language)}`;
  return <p>{[title, t.aYear(formatEuros(yearlyCents, language)), until].join(' · ')}</p>;
}

export const contractEntries: TimelineSource = ({ contracts }) =>
  contracts.map((contract) => ({
    id: contract.id,
    at: contract.createdAt,
    title: <Title contract={contract} />,
    aside: <ContractStateBadge {...contract} />,
    body: <Summary contract={contract} />,
  }));

import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { offerHref } from '@/lib/admin/requests';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Button } from '@/ui/button';
import { type AdminContract, contractPath } from './api';
import { EndDialog } from './end-dialog';
import { useContractMessages } from './messages';
import { useContractChange } from './use-contract-change';

/** Renew it or end it, and take an ending back. */
export function Decision({ contract }: { contract: AdminContract }): ReactNode {
  const t = useContractMessages();
  const [, navigate] = useLocation();
  const [isEnding, setEnding] = useState(false);
  const reopen = useContractChange(contract, t.end.reopened);
  const renew = useChange({
    send: () => api(`${contractPath(contract.id)}/renew`, { method: 'POST' }),
    failure: t.renewal.failure,
    onSuccess: (offer) => navigate(offerHref(offer)),
  });
  const { endedAt, personId, renewal, state } = contract;
  const isUnderWay = renewal?.state === 'draft' || renewal?.state === 'sent';
  return (
    <>
      <Button
        variant="secondary"
        busy={reopen.isPending}
        onClick={() => (endedAt ? reopen.mutate({ from: contract, to: { endReason: null } }) : setEnding(true))}
      >
        {endedAt ? t.end.reopen : t.end.open}
      </Button>
      {!endedAt && personId && (
        <Button
          variant={state === 'renewing' || state === 'lapsed' ? 'primary' : 'secondary'}
          busy={renew.isPending}
          onClick={() => renew.mutate()}
        >
          {isUnderWay ? t.renewal.open : renewal ? t.renewal.revise : t.renewal.draft}
        </Button>
      )}
      {isEnding && <EndDialog contract={contract} onClose={() => setEnding(false)} />}
    </>
  );
}

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { DrawerSection } from '@/ui/admin/details';
import { Button } from '@/ui/button';
import { Link } from '@/ui/link';
import { ErrorState } from '@/ui/states';
import { companyHref, membershipPath } from './api';
import { BillingProposal } from './billing';
import { CompanyNameField } from './company-picker';
import { useCustomerMessages } from './messages';

type Joining = { name: string; companyId?: string; withColleagues?: boolean };

/** On a person's page: their company, or the one that their address suggests. */
export function PersonCompany({ personId }: { personId: string }): ReactNode {
  const t = useCustomerMessages();
  const common = useCommonMessages();
  const path = membershipPath(personId);
  const { data, error, refetch } = useQuery(adminQuery(path));
  const [typed, setTyped] = useState<string | null>(null);
  const options = { updates: path, failure: t.failure, onSuccess: () => setTyped(null) };
  const join = useChange({ ...options, send: (body: Joining) => api(path, { method: 'PUT', body }) });
  const leave = useChange({ ...options, send: () => api(path, { method: 'DELETE' }) });
  if (!data) return error && <ErrorState error={error} onRetry={refetch} />;
  const { company, suggestion, proposedBilling } = data;

  const chooser = typed !== null && (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        join.mutate({ name: typed });
      }}
    >
      <CompanyNameField
        label={t.company}
        hideLabel
        hint={t.chooseHint}
        required
        autoFocus
        typed={typed}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="secondary" size="sm" busy={join.isPending}>
          {t.accept}
        </Button>
        <Button variant="ghost" size="sm" onClick={() => setTyped(null)}>
          {common.cancel}
        </Button>
        {company && (
          <Button variant="ghost" size="sm" className="ml-auto" busy={leave.isPending} onClick={() => leave.mutate()}>
            {t.leave}
          </Button>
        )}
      </div>
    </form>
  );

  return (
    <DrawerSection title={t.company}>
      <div className="grid grid-cols-1 gap-3">
        {chooser || (
          <div className="flex flex-wrap items-center gap-2 text-sm">
            {company && (
              <Link href={companyHref(company.id)} className="link mr-auto">
                {company.name}
              </Link>
            )}
            {suggestion && (
              <>
                <p className="w-full">
                  <span className="text-muted">{t.suggested}: </span>
                  {suggestion.name}
                  {suggestion.domain &&
                    suggestion.colleagues > 0 &&
                    `, ${t.withColleagues(suggestion.colleagues, suggestion.domain)}`}
                </p>
                <Button
                  variant="secondary"
                  size="sm"
                  busy={join.isPending}
                  onClick={() =>
                    join.mutate({
                      name: suggestion.name,
                      companyId: suggestion.companyId ?? undefined,
                      withColleagues: true,
                    })
                  }
                >
                  {t.accept}
                </Button>
              </>
            )}
            <Button variant={company || suggestion ? 'ghost' : 'secondary'} size="sm" onClick={() => setTyped('')}>
              {company ? t.change : t[suggestion ? 'another' : 'choose']}
            </Button>
          </div>
        )}
        {company && proposedBilling && (
          <BillingProposal personId={personId} stored={company} proposed={proposedBilling} />
        )}
      </div>
    </DrawerSection>
  );
}

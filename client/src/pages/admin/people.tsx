import type { ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { contractEntries } from '@/features/contracts/timeline';
import { PersonCompany } from '@/features/customers/person-company';
import { PersonDeals } from '@/features/deals/linked-deals';
import { mailEntries } from '@/features/mail/admin/timeline';
import { offerEntries } from '@/features/offers/admin/timeline';
import { PersonPage } from '@/features/people/person/person-page';

export function Screen(): ReactNode {
  const [path] = useLocation();
  const id = path.split('/')[3];
  if (!id) return <Redirect to="/admin/contacts" replace />;
  return (
    <PersonPage key={id} id={id} timeline={[mailEntries, contractEntries, offerEntries]}>
      <PersonDeals personId={id} />
      <PersonCompany personId={id} />
    </PersonPage>
  );
}

import type { ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { contractEntries } from '@/features/contracts/timeline';
import { personPath } from '@/features/conversations/api';
import { Reply } from '@/features/conversations/reply';
import { useMessageEntries } from '@/features/conversations/timeline';
import { PersonCompany } from '@/features/customers/person-company';
import { PersonDeals } from '@/features/deals/linked-deals';
import { mailEntries } from '@/features/mail/admin/timeline';
import { offerEntries } from '@/features/offers/admin/timeline';
import { PersonPage } from '@/features/people/person/person-page';

function Person({ id }: { id: string }): ReactNode {
  const path = personPath(id);
  const messages = useMessageEntries(path);
  return (
    <PersonPage
      id={id}
      timeline={[() => messages, mailEntries, contractEntries, offerEntries]}
      reply={({ firstName, lastName, email }) => <Reply recipient={{ path, firstName, lastName, email }} />}
    >
      <PersonDeals personId={id} />
      <PersonCompany personId={id} />
    </PersonPage>
  );
}

export function Screen(): ReactNode {
  const [path] = useLocation();
  const id = path.split('/')[3];
  return id ? <Person key={id} id={id} /> : <Redirect to="/admin/contacts" replace />;
}

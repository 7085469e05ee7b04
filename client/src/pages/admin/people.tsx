import type { ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { MailBadge } from '@/features/mail/admin/mail-badge';
import { OfferStateBadge } from '@/features/offers/admin/state-badge';
import { PersonPage } from '@/features/people/person/person-page';

export function Screen(): ReactNode {
  const [path] = useLocation();
  const id = path.split('/')[3];
  if (!id) return <Redirect to="/admin/contacts" replace />;
  return <PersonPage key={id} id={id} OfferBadge={OfferStateBadge} MailBadge={MailBadge} />;
}

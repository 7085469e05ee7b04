import type { ReactNode } from 'react';
import { ContactInbox } from '@/features/contact/admin/contact-inbox';

export function Screen(): ReactNode {
  return <ContactInbox />;
}

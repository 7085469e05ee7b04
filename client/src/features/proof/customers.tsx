import type { ProofPlace } from '@shared/rules/proof';
import type { ReactNode } from 'react';
import { useProof } from '@/lib/proof';
import { useTexts } from '@/lib/texts';
import { Section } from '@/ui/section';
import { LogoMark } from './logo-mark';

export function Customers({ place }: { place: ProofPlace }): ReactNode {
  const t = useTexts('common').proof;
  const { customers } = useProof(place);
  if (customers.length === 0) return null;
  return (
    <Section id="customers">
      <h2 className="border-b border-line-strong pb-3 text-base font-semibold">{t.customers}</h2>
      <ul className="grid grid-cols-2 items-center gap-x-8 gap-y-6 pt-6 sm:grid-cols-3 lg:grid-cols-6">
        {customers.map((customer) => (
          <li key={customer.id}>
            <LogoMark {...customer} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

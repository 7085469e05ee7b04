import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { CustomerOffer } from '@/features/offers/customer-offer';
import { CustomerSigning } from '@/features/signing/customer-signing';
import { Container } from '@/ui/section';

export function Page(): ReactNode {
  const { token = '' } = useParams();
  return (
    <Container className="py-10 md:py-20">
      <CustomerOffer key={token} token={token} whenWon={<CustomerSigning token={token} />} />
    </Container>
  );
}

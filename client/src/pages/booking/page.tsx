import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { OwnBooking } from '@/features/booking/own/own-booking';
import { Container } from '@/ui/section';

export function Page(): ReactNode {
  const { token = '' } = useParams();
  return (
    <Container className="py-10 md:py-20">
      <OwnBooking key={token} token={token} />
    </Container>
  );
}

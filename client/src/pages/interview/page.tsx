import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { OwnInterview } from '@/features/careers/interview/own-interview';
import { Container } from '@/ui/section';

export function Page(): ReactNode {
  const { token = '' } = useParams();
  return (
    <Container className="py-10 md:py-20">
      <OwnInterview key={token} token={token} />
    </Container>
  );
}

import type { ReactNode } from 'react';
import { Nis2Check } from '@/features/nis2/check';
import { usePageHead } from '@/lib/page-head';
import { useTexts } from '@/lib/texts';
import { Container } from '@/ui/section';
import { Explanation } from './explanation';

export function Page(): ReactNode {
  const { head, hero } = useTexts('nis2');
  usePageHead(head);
  return (
    <>
      <section className="py-8 md:py-12">
        <Container>
          <h1 className="type-h2">{hero.title}</h1>
          <p className="mt-3 mb-6 text-muted md:mb-8">{hero.lead}</p>
          <Nis2Check />
        </Container>
      </section>
      <Explanation />
    </>
  );
}

import type { ReactNode } from 'react';
import { People } from '@/features/proof/people';
import { useProof } from '@/lib/proof';
import { useTexts } from '@/lib/texts';
import { Section, SectionHeading } from '@/ui/section';

export function Team(): ReactNode {
  const t = useTexts('about').team;
  const { length } = useProof('about').people;
  if (length === 0) return null;
  // Rows of three wherever they leave fewer empty places than rows of four.
  const isInThrees = [1, 2, 3, 5, 6, 9].includes(length);
  return (
    <Section id="team">
      <SectionHeading {...t} />
      <People place="about" className={`gap-y-10 md:gap-y-14 ${isInThrees ? 'md:grid-cols-3' : 'lg:grid-cols-4'}`} />
    </Section>
  );
}
